//! What follows the opening: the smallest inputs in full, taking turns with the edges so that a slow
//! program meets some of each. The edges come most telling first.

use super::Declared;
use super::case::{Case, Instance};
use super::cases::{at_edges, corner, draw, group_size, groups, legal, small_instances, walked};
use super::edges::{magnitudes, wrapped};
use super::question::{Engine, Question};
use crate::input::{Rng, interleave, varied_first};
use crate::solve::moves::best::Want;
use crate::solve::moves::interval::Interval;

/// How many values a search may keep while it only ranks an instance.
const GLANCE: usize = 300;
/// How many inputs are made of the smallest instances, and how many of the edges.
const SMALLEST: usize = 200;
const EDGES: usize = 700;

pub fn sweep(problem: &Declared, rng: &mut Rng) -> Vec<Case> {
    let smallest: Vec<_> = small_instances(problem).take(SMALLEST * group_size(problem)).collect();
    interleave([groups(problem, &smallest), groups(problem, &edges(problem, rng))]).collect()
}

fn edges(problem: &Declared, rng: &mut Rng) -> Vec<Instance> {
    let corners =
        (0..1 << problem.shape.names.len().min(5)).filter_map(|bits| corner(problem, bits, None));
    let power =
        |rng: &mut Rng, left: Interval| 1 << rng.between(0, left.high.max(1).ilog2().into());
    let lists: [Vec<Instance>; 6] = [
        small_instances(problem).take(500).collect(),
        corners.chain((0..500).filter_map(|_| at_edges(problem, rng))).collect(),
        (0..500).filter_map(|_| walked(problem, rng)).collect(),
        (0..500).filter_map(|_| legal(problem, draw(problem, rng, power)?)).collect(),
        magnitudes(problem),
        wrapped(problem, rng).take(30).collect(),
    ];
    let all: Vec<Instance> = interleave(lists).collect();
    let telling = varied_first(all.clone(), 100 * group_size(problem), |instance| {
        signature(problem, instance)
    });
    interleave([telling, all]).take(EDGES * group_size(problem)).collect()
}

fn signature(problem: &Declared, instance: &Instance) -> [u8; 7] {
    let Some(mut question) = problem.question(instance) else { return [0; 7] };
    question.rules.budget = GLANCE;
    let runs =
        |question: &Question| Some(Engine::default().search(question, Want::Route).ok()??.runs);
    let route = runs(&question).unwrap_or_default();
    // Where the moves' order picks another route, there is a tie for a program to break wrongly.
    question.rules.moves.reverse();
    let rival = if route.is_empty() { None } else { runs(&question) };
    let size = |value: i128| {
        (value.unsigned_abs().max(1).ilog10() * 2 + u32::from(value.count_ones() == 1)).min(63)
            as u8
    };
    [
        route.first().map_or(63, |run| run.by as u8),
        rival.and_then(|runs| Some(runs.first()?.by as u8)).unwrap_or(63),
        route.last().map_or(63, |run| run.by as u8),
        route.iter().fold(0, |used, run| used | 1 << (run.by % 6)),
        route.len().min(9) as u8,
        size(question.from) / 2,
        size(question.to),
    ]
}
