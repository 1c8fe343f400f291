//! The built-in problems with moves, and their cases.

mod early;
mod number;
mod states;

use super::case::{Case, Instance};
use super::faulty::{Faulty, Known, Simulator};
use super::file;
use super::problem::MovesProblem;
use crate::problems::catalog::FILES;
use crate::problems::definition::parse;

pub fn built_in() -> impl Iterator<Item = MovesProblem> {
    FILES.iter().map(|text| file::parse(text).unwrap())
}

pub fn named(alias: &str) -> MovesProblem {
    built_in().find(|problem| problem.about.aliases.iter().any(|it| it == alias)).unwrap()
}

pub fn case(problem: &MovesProblem, input: &str) -> Case {
    parse(problem, input.as_bytes()).unwrap()
}

pub fn known(problem: &MovesProblem, instances: &[Instance], budget: usize) -> Option<Vec<Known>> {
    instances.iter().map(|instance| Known::within(problem, instance, budget)).collect()
}

/// Takes from `hidden` the programs that an input of these instances exposes.
fn expose(
    problem: &MovesProblem,
    hidden: &mut Vec<Faulty>,
    instances: &[Instance],
    budget: usize,
) -> Vec<Faulty> {
    let Some(input) = known(problem, instances, budget) else { return Vec::new() };
    hidden.extract_if(.., |faulty| Simulator::new(problem).is_exposed(faulty, &input)).collect()
}
