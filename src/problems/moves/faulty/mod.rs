//! The faulty programs that learners write, and what each does on an input.
//!
//! **The idea.** Programs for these problems are nearly all the same search, and go wrong in the
//! same few places. A [`Faulty`] has a switch for each place, and knows nothing of any one problem.
//! Some programs misread the rules. If that is all, the real solver answers under their rules,
//! however large the numbers are. Others have a faulty search, which is then run step by step.
//!
//! **Why it is right.** What it prints is graded as a real program's output is. A simulation that
//! outruns its question's budget is [`Outcome::Unknown`], and never a claim.
//!
//! **Verified** against the real solvers with the switches off, against the inputs on which
//! published programs with these mistakes fail, and on the corpus.

mod divergence;
mod memory;
mod misread;
mod orders;
mod program;
mod search;
mod simulator;
#[cfg(test)]
mod tests;
mod unmarked;
mod usual;
mod walker;

pub use divergence::divergence;
pub use misread::rare;
pub use program::{Faulty, Method, Slip};
pub use search::{Frontier, Search, Stale};
pub use simulator::{Known, Outcome, Simulator, is_laborious};
pub use unmarked::{Pruning, TOO_MANY, Unmarked};
pub use usual::{DEEP_SEARCH, usual, variants};
pub use walker::undo;
