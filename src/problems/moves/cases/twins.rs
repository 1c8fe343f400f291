//! Inputs of two instances that differ in one field, and in their answers.
//!
//! A program that remembers answers under a key which leaves that field out, or reads the field only
//! once, gives the second instance the first one's answer. Instances that are drawn apart almost never
//! agree in all else, so one is made from the other: it gets another draw's field, or a smaller one.

use super::draw::draw;
use crate::input::Rng;
use crate::input::shape::Data;
use crate::problems::moves::case::{Case, Instance};
use crate::problems::moves::output::Answer;
use crate::problems::moves::problem::MovesProblem;

/// In operations: the search for one field's twins, since the answer may not depend on the field;
/// and making one instance.
const MOST_WORK: usize = 40_000_000;
const INSTANCE_WORK: usize = 2000;
/// How many of the smaller instances near a draw are looked at.
const STEPS: usize = 40;

/// For each field, its twins in both orders. Each is sought when it is reached.
pub fn twins(problem: &MovesProblem) -> impl Iterator<Item = Vec<Case>> {
    let count = if problem.counts.high > 1 { problem.shape.fields().len() } else { 0 };
    (0..count).map(|field| {
        let Some([a, b]) = find(problem, field) else { return Vec::new() };
        let orders = [[a.clone(), b.clone()], [b, a]];
        orders.iter().filter_map(|pair| problem.grouped(pair)).collect()
    })
}

fn find(problem: &MovesProblem, field: usize) -> Option<[Instance; 2]> {
    let (shape, rng, mut work) = (&problem.shape, &mut Rng::new(3), 0);
    let is_wrong_for =
        |answer: &Answer, other: &Answer| problem.output.grade([other], &answer.text).is_some();
    while work < MOST_WORK {
        work += STEPS * INSTANCE_WORK;
        let [Some(first), Some(donor)] =
            [3, 8].map(|scale| draw(problem, scale + rng.below(4), rng))
        else {
            continue;
        };
        let Some(answer) = quick_answer(problem, &first, &mut work) else { continue };
        let smaller = shape.steps_down(first.clone(), None).take(STEPS).map(|(_, data)| data);
        for second in shape.with_field_of(&first, &donor, field).into_iter().chain(smaller) {
            if shape.only_difference(&first, &second) == Some(field)
                && let Some(other) = quick_answer(problem, &second, &mut work)
                && is_wrong_for(&answer, &other)
                && is_wrong_for(&other, &answer)
            {
                return Some([first.into(), second.into()]);
            }
        }
    }
    None
}

/// `None` unless the rules allow the instance, and its search is small.
fn quick_answer(problem: &MovesProblem, data: &Data, work: &mut usize) -> Option<Answer> {
    let question = problem.question(data).ok()?.with_budget(problem.rules.effort().small_search);
    let mut kept = 0;
    let found = problem.search_counting(&question, problem.output.want(), &mut kept);
    *work += kept * question.work_per_value();
    let best = found.ok().filter(|best| best.is_some() || !problem.promises_route)?;
    problem.output.answer(&question, best.as_ref()).ok()
}
