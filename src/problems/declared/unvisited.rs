//! The models of a search that keeps no visited set or memo. It is right, until it blows up.

use super::Declared;
use super::case::{Case, MOST_SIMULATED};
use super::cases::{corner, grouped};
use super::faulty::{Frontier, Pruning, exceeds};
use super::output::{Answer, Answers};
use super::shrink::between;
use crate::check::mistake::{Basis, Model, Prediction, Symptom};
use crate::problems::simulated::mistakes::NO_VISITED;
use crate::text::Phrase;

/// No judge allows this many visits.
const TOO_MANY: u128 = 1_000_000_000;
/// How far the visits are counted, on most cases and on a witness.
const BUDGET: usize = 4000;
const WITNESS_BUDGET: usize = 400_000;

/// Searches with no marks differ in how much they leave out, so each model covers a range of them.
struct Unmarked {
    frontier: Frontier,
    /// The search of the range that visits the fewest values, and the one that visits the most.
    leanest: Pruning,
    fullest: Pruning,
    /// So many visits are in time in any language.
    harmless: u128,
}

const UNMARKED: [Unmarked; 4] = {
    use Frontier::{Queue, Stack};
    use Pruning::{NeverFurther, None, OnlyDivisions};
    [
        Unmarked { frontier: Queue, leanest: None, fullest: None, harmless: 30_000 },
        Unmarked { frontier: Queue, leanest: NeverFurther, fullest: None, harmless: 30_000 },
        Unmarked { frontier: Stack, leanest: None, fullest: None, harmless: 30_000 },
        Unmarked {
            frontier: Stack,
            leanest: OnlyDivisions,
            fullest: OnlyDivisions,
            harmless: 100_000,
        },
    ]
};

pub fn models<'a>(problem: &Declared) -> impl Iterator<Item = Model<'a, Case, Answers>> {
    let witnesses = witnesses(problem);
    UNMARKED.iter().map(move |range| model(range, witnesses.clone()))
}

/// Long climbs, which swamp even a search that leaves out much. A visited list that is slow to
/// search fails on those too, so there is also a short way at the top of the range. That has few
/// values, however many routes it has.
fn witnesses(problem: &Declared) -> Vec<Case> {
    let (top, instance) = (problem.largest_target(), corner(problem, usize::MAX, None));
    let ends = [
        (top.saturating_sub(100), top),
        (top / 10 + 1, top - 1),
        (top / 20, top / 2 - 1),
        (top / 40, top / 5 * 4 + 1),
    ];
    let case = |(from, to)| grouped(problem, &[between(problem, instance.as_ref()?, from, to)?]);
    ends.into_iter().filter_map(case).collect()
}

fn model<'a>(range: &'static Unmarked, witnesses: Vec<Case>) -> Model<'a, Case, Answers> {
    let blows_up = |right: &Answers, budget| {
        let mut few = right.each.iter().take(MOST_SIMULATED);
        few.any(|it| {
            exceeds(range.frontier, range.leanest, &it.question, TOO_MANY, budget) == Some(true)
        })
    };
    let is_harmless = |it: &Answer| {
        exceeds(range.frontier, range.fullest, &it.question, range.harmless, BUDGET) == Some(false)
    };
    let counted_further = witnesses.clone();
    let predict = move |case: &Case, right: &Answers| {
        if blows_up(right, if counted_further.contains(case) { WITNESS_BUDGET } else { BUDGET }) {
            // A recursion that runs out of stack or memory would do so with a memo too.
            let recurses = range.frontier == Frontier::Stack;
            Prediction::Will(if recurses { Symptom::OutOfTime } else { Symptom::NeverEnds })
        } else if right.each.len() <= MOST_SIMULATED && right.each.iter().all(is_harmless) {
            Prediction::Right
        } else {
            Prediction::Perhaps(Symptom::NeverEnds)
        }
    };
    let parting = move |_: &Case, right: &Answers| {
        blows_up(right, WITNESS_BUDGET).then_some(Phrase::new(
            "Here, such a search makes over a billion visits, where one with marks visits each value once.",
            "이 입력에서 그런 탐색은 10억 번 넘게 방문합니다. 방문 표시를 하면 값마다 한 번이면 됩니다.",
        ))
    };
    Model {
        basis: Basis::Simulation,
        witnesses,
        divergence: Box::new(parting),
        ..Model::new(NO_VISITED, predict)
    }
}
