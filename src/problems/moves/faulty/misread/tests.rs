use super::*;
use crate::problems::moves::tests::{built_in, known};
use crate::solve::states::Notation;

#[test]
fn a_quoted_rule_reads_back_as_the_same_term() {
    let mut compared = 0;
    for problem in built_in() {
        let it = Original::of(&problem);
        let mut notation = Notation::new(&it.fields);
        notation.parts.clone_from(&it.rules.parts);
        for condition in [&it.rules.target].into_iter().chain(&it.rules.forbidden) {
            let text = it.legend(None).text(condition);
            assert_eq!(notation.condition(&text).as_ref(), Ok(condition), "{text}");
        }
        for (at, rule) in it.rules.moves.iter().enumerate() {
            let legend = it.legend(Some(at));
            let change = |(part, value): &(usize, Term)| {
                format!("{} = {}", it.rules.parts[*part].name, legend.text(value))
            };
            let mut text = Vec::from_iter(rule.changes.iter().map(change)).join(", ");
            text.extend(rule.parameters.iter().map(|name| format!(" for {name} in 0..1")));
            text.extend(rule.guard.iter().map(|guard| format!(" if {}", legend.text(guard))));
            let read = notation.rule(&text).expect(&text);
            assert_eq!((&read.changes, &read.guard), (&rule.changes, &rule.guard), "{text}");
            compared += 1;
        }
    }
    assert!(compared >= 60, "{compared}");
}

#[test]
fn a_variant_that_changes_nothing_asks_the_same_question() {
    use crate::problems::moves::question::Question::Number;
    for problem in built_in().filter(|it| it.number_rules().is_some()) {
        let same = Original::of(&problem).variant(None, |_| {}).rules.unwrap();
        for data in problem.smallest_values().take(20) {
            let both = [&same, &problem.rules].map(|it| it.bind(&problem.shape, &data).ok());
            assert!(matches!(both, [Some(Number(a)), Some(Number(b))] if a == b));
        }
    }
}

#[test]
fn most_rare_variants_of_each_problem_can_be_simulated() {
    use crate::problems::definition::Definition as _;
    use crate::problems::moves::faulty::{Outcome, Simulator};
    let (mut all, mut answered) = (0, 0);
    for problem in built_in() {
        let sample = problem.samples().find_map(|it| known(&problem, &it.0[..1], 12_000));
        let Some(sample) = sample else { continue };
        for faulty in rare(&problem) {
            let outcome = Simulator::new(&problem).outcomes(&faulty, &sample).next();
            (all, answered) =
                (all + 1, answered + u32::from(!matches!(outcome, Some(Outcome::Unknown))));
        }
    }
    assert!(all >= 500 && 3 * answered >= 2 * all, "{answered} of {all}");
}
