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
}

const NUMBER: Effort =
    Effort { small_search: 600, counted_values: 4000, smallest: 200, long_search: None };

const STATES: Effort =
    Effort { small_search: 2500, counted_values: 12_000, smallest: 40, long_search: Some(10_000) };

impl Rules {
    pub fn effort(&self) -> &'static Effort {
        match self {
            Self::Number(_) => &NUMBER,
            Self::States(_) => &STATES,
        }
    }
}
