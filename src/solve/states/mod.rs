//! Moves on a state of several numbers or short lists. `docs/problem-files.md` has the notation.
//!
//! **The idea.** A state is packed into one number, a few bits for each part, and that number is a
//! value of a [`Graph`](super::moves::graph::Graph). So the searches for moves on one number serve
//! here unchanged. Rules go through three forms:
//!
//! 1. text, which `parse` reads into [`Rules`], once for a problem;
//! 2. [`Rules`], which `bind` joins with one input's values. That fixes the size of each part,
//!    spells out a move for each value of its parameters, and works out all that is constant;
//! 3. a [`Puzzle`], whose expressions read the parts straight from the packed state.
//!
//! **Verified** in `tests/states/`: each built-in problem against a plain search of its own.

mod bind;
mod function;
mod parse;
mod puzzle;
mod route;
mod rules;
mod space;
#[cfg(test)]
mod tests;
mod text;
mod value;

pub use bind::{MOST_MOVES, Unbound};
pub use function::{FUNCTIONS, Function, Numeric, is_prime};
pub use parse::Notation;
pub use puzzle::{Puzzle, Searcher};
pub use route::{Walk, replay};
pub use rules::{Field, Part, Rule, Rules, Source, Term};
pub use space::{MOST_BITS, MOST_ITEMS, Slot, State};
pub use text::Legend;
pub use value::Table;
