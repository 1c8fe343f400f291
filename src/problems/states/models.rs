//! The models of a problem's mistakes. Its faulty programs foretell what each one does.

use std::rc::Rc;

use super::case::{Answer, Answers, Case};
use super::faulty::{Cost, Fault, Faulty, Known, Repeats, TOO_MANY, usual};
use super::statement::{Posed, Statement};
use crate::check::mistake::{Basis, Model, Prediction, Symptom, tokens};
use crate::text::{Phrase, phrase};

/// The most states that one simulated search keeps.
const BUDGET: usize = 12_000;
/// So many visits are in time in any language.
const HARMLESS: u128 = 3000;

pub fn models(statement: &Statement) -> Vec<Model<'_, Case, Answers>> {
    let model = |Faulty { mistake, fault }| {
        let is_quick = matches!(fault, Fault::Adds(_) | Fault::FailsOnTarget);
        let (fault, known) = (Rc::new(fault), |right: &Answers| known(statement, right));
        let shown = fault.clone();
        Model {
            basis: if is_quick { Basis::Rules } else { Basis::Simulation },
            divergence: Box::new(move |_, right| {
                known(right)?.iter().find_map(|it| parting(statement, &shown, it))
            }),
            ..Model::new(mistake, move |_, right| {
                known(right)
                    .and_then(|known| predict(statement, &fault, &known))
                    .unwrap_or(Prediction::Unknown)
            })
        }
    };
    usual(statement).into_iter().map(model).collect()
}

fn known(statement: &Statement, right: &Answers) -> Option<Vec<Known>> {
    let one = |Answer { tables, cost, .. }: &Answer| {
        let tables = tables.clone()?;
        let mut puzzle = statement.rules.bind(&tables).ok()?;
        puzzle.budget = BUDGET;
        Some(Known { posed: Posed { tables, puzzle }, cost: *cost })
    };
    right.each.iter().map(one).collect()
}

fn predict(
    statement: &Statement,
    fault: &Fault,
    instances: &[Known],
) -> Option<Prediction<'static>> {
    if let Fault::Repeats(repeats) = fault {
        return Some(blow_up(*repeats, instances));
    }
    let (mut may_fail, mut must_fail, mut is_lost) = (false, false, false);
    let mut outputs = Vec::new();
    for known in instances {
        let costs: Vec<Cost> = fault.costs(known, &mut 0).collect::<Option<_>>()?;
        may_fail |= costs.iter().any(|&cost| cost != known.cost);
        must_fail |= !costs.contains(&known.cost);
        // With no words for a missing route, what it prints then is its own affair.
        let has_words =
            statement.output.unreachable.is_some() && !matches!(fault, Fault::FailsOnTarget);
        is_lost |= known.cost.is_some() && costs.contains(&None) && !has_words;
        outputs.push(
            costs.into_iter().map(|cost| statement.text(&known.posed.puzzle, cost)).collect(),
        );
    }
    let symptom = match is_lost {
        true => Symptom::AnyFailure,
        false => Symptom::Prints(Box::new(move |output| is_one_of_each(&outputs, output))),
    };
    Some(match (may_fail, must_fail) {
        (false, _) => Prediction::Right,
        (true, false) => Prediction::Perhaps(symptom),
        (true, true) => Prediction::Will(symptom),
    })
}

/// Whether the output is one of each instance's texts, in turn.
fn is_one_of_each(texts: &[Vec<String>], output: &str) -> bool {
    let printed: Vec<&str> = tokens(output).collect();
    let rest = texts.iter().try_fold(&printed[..], |rest, choices| {
        choices.iter().find_map(|text| rest.strip_prefix(&Vec::from_iter(tokens(text))[..]))
    });
    rest.is_some_and(<[_]>::is_empty)
}

fn blow_up(repeats: Repeats, instances: &[Known]) -> Prediction<'static> {
    let exceeds = |known: &Known, most| repeats.exceeds(&known.posed.puzzle, most, &mut 0);
    if instances.iter().any(|it| exceeds(it, TOO_MANY) == Some(true)) {
        Prediction::Will(Symptom::NeverEnds)
    } else if instances.iter().all(|it| exceeds(it, HARMLESS) == Some(false)) {
        Prediction::Right
    } else {
        Prediction::Perhaps(Symptom::NeverEnds)
    }
}

/// Where such a program parts from a right one.
fn parting(statement: &Statement, fault: &Fault, known: &Known) -> Option<Phrase> {
    let puzzle = &known.posed.puzzle;
    match fault {
        _ if !fault.is_exposed_by(known, &mut 0) => None,
        Fault::Walks(walker) => {
            let (part, legend) = (&statement.rules.parts[walker.forgets?].name, statement.legend());
            let (needed, taker) = walker.confusion(puzzle)?;
            let (needed, taker) = (puzzle.state(needed), puzzle.state(taker));
            Some(phrase!(
                "Here the best route needs the state {legend} = {needed}. A search whose marks leave out {part} has already been to {taker}, and takes the two for one.",
                "이 입력의 최단 경로는 {legend} = {needed} 상태를 지나야 합니다. 방문 표시에 {part} 값이 없으면, 먼저 방문한 {taker} 상태와 같은 것으로 보고 건너뜁니다."
            ))
        }
        Fault::Lacks { rules, ordinal } if rules.len() == 1 => {
            let action =
                puzzle.moves.iter().find(|it| (it.rule, it.ordinal) == (rules[0], *ordinal))?;
            Some(Phrase::of(|lang| {
                let name = statement.move_name(action, lang);
                lang.pick(&phrase!(
                    "Here every best route needs {name}.",
                    "이 입력의 최단 경로에는 {name} 연산이 꼭 필요합니다."
                ))
                .into()
            }))
        }
        Fault::Repeats(_) => Some(Phrase::new(
            "Here, such a search makes over a billion visits, where one that marks a state as it queues it visits each once.",
            "이 입력에서 그런 탐색은 10억 번 넘게 방문합니다. 큐에 넣을 때 방문 표시를 하면 상태마다 한 번이면 됩니다.",
        )),
        _ => None,
    }
}
