//! Problems on one number.

use super::{built_in, case, expose, named};
use crate::check::plan::planned;
use crate::check::subject::{Inputs, Origin};
use crate::input::Rng;
use crate::problems::Stated;
use crate::problems::definition::Definition;
use crate::problems::file::FileText;
use crate::problems::moves::case::{Case, Instance};
use crate::problems::moves::cases::draw::random;
use crate::problems::moves::cases::numbers::Numbers;
use crate::problems::moves::faulty::{Method, Pruning, Unmarked, usual};
use crate::problems::moves::file;
use crate::problems::moves::mistakes::MOVE_ORDER;
use crate::problems::moves::problem::MovesProblem;

const DIAL: &str = include_str!("../../../../tests/data/format-2.toml");
const FROG: &str = include_str!("../../../../examples/frog.toml");

fn opening_texts(problem: &MovesProblem) -> Vec<String> {
    problem.opening().iter().map(|(_, case)| problem.render(case)).collect()
}

/// The pool here is many times the derivation's, has other seeds, and allows longer searches.
#[test]
fn the_opening_exposes_every_usual_faulty_search_that_a_small_input_does() {
    let mut missed = Vec::new();
    for problem in built_in().chain([DIAL, FROG].map(|text| file::parse(text).unwrap())) {
        let Some(numbers) = Numbers::of(&problem) else { continue };
        let (mut hidden, id) = (usual(&problem), &problem.about.id);
        // One that prunes is right on small inputs, and has witnesses instead.
        hidden.retain(|it| !matches!(it.method, Method::Unmarked(Unmarked { leanest, .. }) if leanest != Pruning::None));
        let opening = problem.opening();
        assert!(opening.len() <= 30);
        let caught =
            opening.iter().map(|(_, it)| expose(&problem, &mut hidden, &it.0, 10_000).len());
        assert!(caught.sum::<usize>() >= 10, "{id}");

        let rng = &mut Rng::new(77);
        let mut pool: Vec<Instance> = problem.shape.smallest().take(1200).map(Into::into).collect();
        let walks = (0..600).filter_map(|n| numbers.nearby(n % 12, n as i128 % 3 - 1, rng));
        pool.extend(walks.map(Into::into));
        let drawn = (0..600).filter_map(|_| random(&problem, rng)?.0.pop());
        pool.extend(drawn.filter(|it| it.flat_values().iter().all(|value| value.abs() <= 200)));
        let pairs = pool.windows(2).step_by(10).filter(|_| problem.counts.high > 1);
        for input in pool.chunks(1).chain(pairs) {
            for faulty in expose(&problem, &mut hidden, input, 1500) {
                let (input, mistake) =
                    (problem.render(&Case(input.into())), faulty.mistake.map(|it| it.id));
                missed.push(format!("{id} {input:?} {mistake:?} {:?}", faulty.method));
            }
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn a_search_that_blows_up_meets_a_small_case_before_a_huge_one() {
    for (name, small, huge) in
        [("13913", "40 0\n", "100000 0\n"), ("27440", "1000\n", "1000000000000000000\n")]
    {
        let texts = opening_texts(&named(name));
        let place = |input| texts.iter().position(|text| text == input).expect(input);
        assert!(place(small) < place(huge));
    }
}

#[test]
fn the_opening_needs_the_last_slot_of_a_table() {
    let problem = named("16397");
    let climbs_to_the_top = |(_, case): &(Origin, Case)| {
        let is_reached = problem.solve(case).unwrap().each[0].cost.is_some_and(|cost| cost > 0);
        is_reached && case.0[0].flat_values()[2] == 99_999
    };
    assert!(problem.opening().iter().any(climbs_to_the_top));
}

#[test]
fn a_short_export_holds_the_exposing_cases_the_smallest_and_the_heaviest() {
    let problem = named("13549");
    let cases = planned(&problem, 0, 100);
    let texts: Vec<String> = cases.map(|case| problem.render(&case)).collect();
    let smallest = (0..25).map(|n| format!("{} {}\n", n / 5, n % 5));
    for input in smallest.chain(["4 6\n", "0 100000\n", "100000 0\n"].map(String::from)) {
        assert!(texts.contains(&input), "{input}");
    }
}

#[test]
fn the_heaviest_input_has_as_many_instances_as_are_known_to_be_given() {
    let most = |problem: MovesProblem| problem.heaviest().iter().map(|it| it.0.len()).max();
    assert_eq!(most(named("9019")), Some(10_000));
    assert_eq!(most(named("agc044-a")), Some(10));
    assert_eq!(most(file::parse(DIAL).unwrap()), Some(500));
    let few = file::parse(&DIAL.replace("most_cases = 500", "most_cases = 3")).unwrap();
    assert_eq!(planned(&few, 0, 100).map(|case| case.0.len()).max(), Some(3));
    let unstated = DIAL.replace("most_cases = 500", "");
    assert_eq!(most(file::parse(&unstated).unwrap()), Some(10));
    assert_eq!(most(file::parse(&unstated.replace("\"1..\"", "\"1..300\"")).unwrap()), Some(300));
    let lift = named("5014").heaviest()[0].0[0].flat_values();
    assert!(matches!(lift[..], [1_000_000, 1, 1_000_000, 1, _]), "{lift:?}");
}

#[test]
fn a_problem_with_few_inputs_lists_them_all() {
    let text = FROG
        .replace("1 <= S <= 1000", "-20 <= S < G")
        .replace("1 <= G <= 1000", "1 <= G <= 60")
        .replace("1..1000", "-20..1000");
    let problem = file::parse(&text).unwrap();
    let count = (1..=60).map(|target| target + 20).sum();
    assert_eq!(problem.count(), Some(count));
    assert_eq!(planned(&problem, 5, usize::MAX).count(), count);
    let sparse = FROG.split_once("[[samples]]").unwrap().0.replace("1 <= S <= 1000", "S == 1");
    let sparse = sparse.replace("1 <= G <= 1000", "1 <= G <= 40000\", \"G % 1000 == 0");
    assert_eq!(file::parse(&sparse.replace("1..1000", "1..40000")).unwrap().count(), Some(40));
    assert_eq!([named("1697").count(), named("9019").count()], [None, None]);
}

#[test]
fn a_sample_keeps_its_leading_zeros() {
    let text = FROG.replace("\"1 5\"", "\"001 05\"");
    let source = FileText(&text);
    let problem = file::read(&source, &source.file().unwrap()).unwrap();
    assert_eq!(opening_texts(&problem)[0], "001 05\n");
}

#[test]
fn a_range_that_is_narrower_than_the_constraints_still_has_cases() {
    let (rules, _) = FROG.split_once("[[samples]]").unwrap();
    let text = rules.replace("<= 1000", "<= 10^9").replace("1..1000", "77..78");
    assert!(Stated::parse(&text).is_ok());
    assert_eq!(file::parse(&text).unwrap().smallest_values().take(4).count(), 4);

    let far_from_zero = text.replace("77..78", "500000..1000000");
    assert!(Stated::parse(&far_from_zero).is_ok());
    assert!(planned(&file::parse(&far_from_zero).unwrap(), 0, 30).count() > 0);
}

#[test]
fn the_opening_has_a_tie_that_only_large_powers_of_two_make() {
    let problem = named("14395");
    let mut hidden = usual(&problem);
    hidden.retain(|faulty| faulty.mistake == Some(MOVE_ORDER));
    for (_, Case(instances)) in problem.opening() {
        expose(&problem, &mut hidden, &instances, 10_000);
    }
    let tie = case(&problem, "131072 16777216");
    assert_eq!(expose(&problem, &mut hidden, &tie.0, 10_000).len(), 0);
}

#[test]
fn a_case_shrinks_along_its_route() {
    let is_a_step = |name, from, to| {
        let problem = named(name);
        problem.steps_down(&case(&problem, from)).any(|step| step == case(&problem, to))
    };
    // The limit on the cost follows the start.
    assert!(is_a_step("16397", "99989 10 99999", "99998 1 99999"));
    // The target comes back to where a long walk ends.
    assert!(is_a_step("25418", "3000 40004", "3000 5000"));
}

#[test]
fn a_short_route_is_smaller_than_small_numbers() {
    let problem = named("9019");
    let case = |from, to| case(&problem, &format!("1 {from} {to}"));
    assert!(problem.size(&case(1234, 3412)) < problem.size(&case(0, 1)));
    let mut steps = problem.steps_down(&case(0, 1));
    assert!(steps.any(|step| problem.solve(&step).unwrap().as_ref().len() == 1));
    assert!(problem.smallest(&case(0, 1)).take(100).any(|it| it == case(1, 1000)));
}
