//! How much work the cases and the simulations get, where that depends on the solver.
//!
//! One number has thousands of faulty programs, one for each order of its moves, and they go wrong
//! within a few values. A state has a few dozen, which may need a whole grid to go wrong.

use super::rules::Rules;

pub struct Effort {
    /// The most values that one search may keep while cases that expose a program are sought.
    pub small_search: usize,
    /// For how many values the visits of a search with no marks are counted.
    pub counted_values: usize,
    /// How many inputs of the smallest instances every check runs.
    pub smallest: usize,
    /// A search of more values is slow for us and for the program, so few such draws are kept.
    pub long_search: Option<usize>,
    /// Instances are cheap, so each random input holds as many as a group does.
    pub fills_groups: bool,
    /// The heaviest input holds at most so many instances, whose searches keep so many values in all.
    pub most_instances: usize,
    pub most_kept: usize,
}

const NUMBER: Effort = Effort {
    small_search: 600,
    counted_values: 4000,
    smallest: 200,
    long_search: None,
    fills_groups: true,
    most_instances: 10_000,
    most_kept: usize::MAX,
};

const STATES: Effort = Effort {
    small_search: 2500,
    counted_values: 12_000,
    smallest: 40,
    long_search: Some(10_000),
    fills_groups: false,
    most_instances: 1000,
    most_kept: 1 << 24,
};

impl Rules {
    pub fn effort(&self) -> &'static Effort {
        match self {
            Self::Number(_) => &NUMBER,
            Self::States(_) => &STATES,
        }
    }
}
