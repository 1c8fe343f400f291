//! What is notable about a case.

use super::case::{Case, GROUP};
use super::problem::MovesProblem;
use super::question::Question;
use crate::check::mistake::Feature;
use crate::input::shape::Data;
use crate::problems::common;
use crate::text::Phrase;

const TARGET_IS_BELOW: Feature =
    Feature::new("the target is below the start", "목표가 시작보다 작음");

pub fn features(problem: &MovesProblem, Case(instances): &Case) -> Vec<Feature> {
    let mut features = Vec::new();
    if instances.len() > 1 {
        features.push(common::SEVERAL_CASES);
    }
    for instance in instances.iter().take(GROUP) {
        let Some((question, best)) = problem.best_route(instance) else { continue };
        if question.starts_on_target() {
            features.push(common::STARTS_ON_TARGET);
        }
        match &question {
            Question::Number(it) => {
                features.extend(of_numbers(problem, instance));
                features.extend((it.to < it.from).then_some(TARGET_IS_BELOW));
            }
            Question::States(_) => features.extend(problem.shape.features(instance)),
        }
        features.push(if best.is_some() { common::REACHABLE } else { common::UNREACHABLE });
        // Where there is only one move, every route uses it.
        let Some(best) = best.filter(|_| problem.move_names.len() > 1) else { continue };
        for (rule, name) in problem.move_names.iter().enumerate() {
            if best.runs.iter().any(|run| question.origin(run.by).0 == rule) {
                features.push(Phrase::of(|lang| lang.pick(&common::uses(&lang.pick(name))).into()));
            }
        }
    }
    features
}

/// The numbers that are at a bound, or too large for a small table or a narrow type.
fn of_numbers(problem: &MovesProblem, data: &Data) -> Vec<Feature> {
    let (names, bounds) = (problem.shape.flat_names(), problem.shape.all_bounds());
    let mut features = Vec::new();
    for ((name, bounds), value) in names.iter().zip(bounds).zip(data.flat_values()) {
        if value == bounds.low || value == bounds.high {
            features.push(common::equals(name, value));
        }
        let passed = [1 << 53, 1 << 31, 10_000, 100].into_iter().filter(|&least| value >= least);
        features.extend(passed.map(|least| common::at_least(name, least)));
    }
    features
}
