//! Legal cases for a problem, from its shape and its moves alone.
//!
//! The shape makes, shrinks and validates every instance. What it cannot know is added here: where
//! the moves lead (`ends`), which instances a faulty program fails (`exposures`), which need a
//! single move (`needs`), which differ in one field (`twins`), and which cost a search most (`heavy`).

pub mod draw;
mod edges;
pub mod ends;
mod exposures;
mod grouping;
pub mod heavy;
mod needs;
pub mod numbers;
mod planting;
pub mod shrink;
mod size;
mod twins;
mod wrapping;

use rustc_hash::FxHashSet;

use super::case::{Case, Instance};
use super::problem::MovesProblem;
use crate::input::shape::Data;
use crate::input::{Rng, interleave};
use crate::problems::definition::{Definition as _, core_room};
use exposures::exposures;
use numbers::Numbers;

/// The most inputs that are gone through to list them all.
const MOST_LISTED: usize = 50_000;
/// So many edges run before any case that takes a search to find.
const FIRST_EDGES: usize = 12;

/// The cases that every program meets, right after the samples.
///
/// They expose the faulty programs that are known. The rest of the room goes to cases that have
/// always been worth a run: the corners, several instances together, and a few small ones. The
/// smallest come first, so that a program meets the slow ones last.
pub fn core(problem: &MovesProblem) -> Vec<Case> {
    let (shape, rng) = (&problem.shape, &mut Rng::new(1));
    let (corners, small): (Vec<Data>, Vec<Data>) = match Numbers::of(problem) {
        Some(numbers) => (numbers.extremes(), numbers.short_walks(rng)),
        None => (
            shape.largest(0).take(if shape.is_small() { usize::MAX } else { 0 }).collect(),
            (3..40).filter_map(|scale| draw::draw(problem, scale / 3 + 2, rng)).collect(),
        ),
    };
    let others = problem.smallest_values().take(2).chain(corners).chain(small);
    let others: Vec<Instance> = others.filter_map(|data| problem.instance(data)).collect();
    let firsts = exposures(problem).iter().filter(|it| it.is_first).map(|it| &it.case);

    // What one instance leaves behind shows in the next, above all in the same one again.
    let mixed = firsts.clone().rev().map(|Case(instances)| &instances[0]).chain(&others);
    let mixed: Vec<Instance> = mixed.take(problem.group_size()).cloned().collect();
    let twice = mixed.iter().take(2).flat_map(|it| [it.clone(), it.clone()]);
    let twice: Vec<Instance> = twice.take(problem.group_size()).collect();

    let rest = [&twice[..], &mixed].into_iter().chain(others.chunks(1));
    let by_worth = firsts.cloned().chain(rest.filter_map(|instances| problem.grouped(instances)));
    let mut seen = FxHashSet::from_iter(problem.samples());
    let room = core_room(problem.about.samples.len());
    let mut core: Vec<Case> = by_worth.filter(|it| seen.insert(it.clone())).take(room).collect();
    core.sort_by_cached_key(|case| problem.size_of(case));
    core
}

/// What follows the core. The kinds take turns, so that a slow program meets some of each.
pub fn sweep<'a>(problem: &'a MovesProblem, rng: &mut Rng) -> impl Iterator<Item = Case> + use<'a> {
    let exposing = exposures(problem).iter().map(|it| it.case.clone()).collect();
    let smallest =
        problem.smallest_values().take(problem.rules.effort().smallest * problem.group_size());
    let edges = Numbers::of(problem).map_or_else(Vec::new, |numbers| numbers.edges(rng));
    let mut listed = interleave([problem.groups(smallest), problem.groups(edges), exposing]);
    let first: Vec<Case> = listed.by_ref().take(FIRST_EDGES).collect();
    let mut sought = twins::twins(problem).chain(needs::slices(problem));
    let turns = std::iter::from_fn(move || match (sought.next(), listed.next()) {
        (None, None) => None,
        (found, edge) => Some(found.into_iter().flatten().chain(edge)),
    });
    first.into_iter().chain(turns.flatten())
}

/// Every legal input of a problem on one number, if they are few.
pub fn every_case(problem: &MovesProblem) -> Option<&[Case]> {
    problem.number_rules().filter(|_| problem.counts.high == 1)?;
    let list = || Some(problem.groups(problem.shape.every_input(MOST_LISTED)?));
    problem.found.every.get_or_init(list).as_deref()
}
