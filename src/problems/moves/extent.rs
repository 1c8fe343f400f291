//! How large a problem's numbers and moves are.

use super::question::Question;
use super::rules::{NumberRules, Rules};
use crate::solve::moves::Move;
use crate::solve::moves::expr::Expr;
use crate::solve::moves::graph::Graph as _;
use crate::solve::moves::interval::Interval;
use crate::solve::states::Term;

/// A probe of a hash map takes about as long as this many operations.
const PROBE: usize = 10;

impl Rules {
    /// The cost of each move, where it is the same on every input.
    pub fn constant_costs(&self) -> Vec<Option<u64>> {
        let constant = |cost: &Term| match cost {
            Term::Number(cost) => u64::try_from(*cost).ok(),
            _ => None,
        };
        match self {
            Self::Number(rules) => rules.moves.iter().map(Move::constant_cost).collect(),
            Self::States(rules) => rules.moves.iter().map(|rule| constant(&rule.cost)).collect(),
        }
    }

    /// Whether these two fields are the tops of a state's first two parts, as a grid's sides are.
    pub fn are_sides(&self, fields: [usize; 2]) -> bool {
        let Self::States(rules) = self else { return false };
        let is_side = |field| rules.parts.iter().take(2).any(|it| it.high == Term::Field(field));
        fields.into_iter().all(is_side)
    }

    pub fn costs_are_equal(&self) -> bool {
        let costs = self.constant_costs();
        costs.iter().all(|cost| cost.is_some() && *cost == costs[0])
    }
}

impl NumberRules {
    pub fn are_ends(&self, fields: [usize; 2]) -> bool {
        fields.into_iter().all(|it| [&self.start, &self.target].contains(&&Expr::Field(it)))
    }

    pub fn largest_target(&self) -> i128 {
        self.target.bounds(Interval::ALL, &self.bounds).high
    }

    /// The largest start or target.
    pub fn largest_end(&self) -> i128 {
        self.start.bounds(Interval::ALL, &self.bounds).high.max(self.largest_target())
    }

    /// Whether the ends fit 32 bits, and yet a move from below the target may not.
    pub fn can_wrap(&self) -> bool {
        let values = Interval::new(0, self.largest_target());
        let overflows = |it: &Move| it.to().bounds(values, &self.bounds).high > i32::MAX.into();
        self.largest_end() <= i32::MAX.into() && self.moves.iter().any(overflows)
    }
}

/// About how many operations a search under these moves spends on each value that it keeps.
pub fn work_per_value(moves: &[Move]) -> usize {
    moves.iter().map(|action| PROBE + action.parts().map(Expr::size).sum::<usize>()).sum()
}

impl Question {
    pub fn work_per_value(&self) -> usize {
        match self {
            Self::Number(it) => work_per_value(&it.rules.moves),
            Self::States(it) => it.puzzle.work(),
        }
    }
}
