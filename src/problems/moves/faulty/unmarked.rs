//! A search that visits a value once for each route to it: whether it would ever finish.
//!
//! Its visits can be counted without being made. Those that wait at one value are merged, and go
//! on together. A queue takes them level by level, up to the goal. A recursion makes all of them in
//! the end, so any order gives the same count, and taking the farthest from the goal first merges
//! the most.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::search::{Frontier, Search};
use super::walker::Walker;
use crate::problems::moves::question::Question;
use crate::solve::moves::Move;

/// No judge allows this many visits.
pub const TOO_MANY: u128 = 1_000_000_000;
/// Trying this many moves is in time in any language.
const HARMLESS_MOVES: u128 = 90_000;

/// Such searches differ in how much they leave out, so this is a range of them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Unmarked {
    /// With a stack, it is a recursion that tries every route and keeps the best.
    pub frontier: Frontier,
    /// The search of the range that visits the fewest values, and the one that visits the most.
    pub leanest: Pruning,
    pub fullest: Pruning,
}

/// What a search leaves out, which is how it passes the samples.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pruning {
    None,
    /// It marks a value when it is taken, and so follows only the shortest routes.
    Taken,
    /// Above the goal, it only goes down.
    NeverFurther,
    /// It works out the steps to the next exact division, and visits only the quotient.
    OnlyDivisions,
}

impl Unmarked {
    pub fn is_harmless(self, question: &Question, budget: usize) -> bool {
        let most = match self.fullest {
            Pruning::OnlyDivisions => HARMLESS_MOVES,
            _ => HARMLESS_MOVES / question.move_count().max(1) as u128,
        };
        self.exceeds(self.fullest, question, most, budget, &mut 0) == Some(false)
    }

    /// Whether it makes more than `most` visits. `None` if `budget` merged visits do not tell. Adds
    /// those to `spent`.
    pub fn exceeds(
        self,
        pruning: Pruning,
        question: &Question,
        most: u128,
        budget: usize,
        spent: &mut usize,
    ) -> Option<bool> {
        let (sound, recurses) = (Search::SOUND, self.frontier == Frontier::Stack);
        let walker = Walker::new(&sound, 0, question);
        // By turn and value, how many visits are waiting.
        let mut waiting = BTreeMap::from([((0, walker.start), 1)]);
        let mut first_turns = FxHashMap::from_iter([(walker.start, 0)]);
        let (mut visits, mut steps) = (0u128, Vec::new());
        for _ in 0..budget {
            let Some(((turn, value), count)) = waiting.pop_first() else { return Some(false) };
            *spent += 1;
            let is_goal = walker.is_goal(value);
            if is_goal && !recurses {
                return Some(false);
            }
            visits += count;
            if visits > most {
                return Some(true);
            } else if is_goal {
                continue;
            }
            walker.steps(value, &mut steps);
            let mut next: Vec<i128> = steps.iter().map(|step| step.to).collect();
            match pruning {
                Pruning::None => {}
                Pruning::Taken => {
                    next.retain(|&to| *first_turns.entry(to).or_insert(turn + 1) > turn)
                }
                Pruning::NeverFurther => next.retain(|&to| Some(value) < walker.goal || to < value),
                Pruning::OnlyDivisions => next = quotients(question, value),
            }
            for to in next {
                let turn = if recurses { u128::MAX - walker.distance(to) } else { turn + 1 };
                *waiting.entry((turn, to)).or_default() += count;
            }
        }
        None
    }
}

/// The value divided by each divisor among the moves, as long as that is not past the target.
fn quotients(question: &Question, value: i128) -> Vec<i128> {
    let Question::Number(question) = question else { return Vec::new() };
    let divisors = question.rules.moves.iter().filter_map(Move::exact_divisor).filter(|&it| it > 1);
    divisors.map(|it| value / it).filter(|it| (question.to..value).contains(it)).collect()
}
