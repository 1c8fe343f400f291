//! A problem whose file declares moves: on one number, or on a state of several parts.
//!
//! **The idea.** Either way an instance is the values of a [`Shape`](crate::input::shape::Shape),
//! and the file's rules make a [`Question`](question::Question) of them: a start, a target, and
//! moves between values. A state is packed into one number, so it is a value too. Reading,
//! grading, the cases, the faulty programs and the story are written once, on questions. What only
//! one kind has stands apart: each has its notation, its misreadings and its picture, and one number
//! has edge values and overflows (`cases/{numbers,edges,wrapping}.rs`).
//!
//! | To explain | To check, besides |
//! |---|---|
//! | `file/` reads a file into `rules` and a `template` | `cases/` makes and shrinks inputs |
//! | `solver` reads instances, and `output` words and grades answers | `faulty/` simulates learners' programs |
//! | `story/` says why an answer is right | `models`, `mistakes`, `misreadings` and `features` name what went wrong |

mod case;
mod cases;
mod contradiction;
mod effort;
mod extent;
mod faulty;
mod features;
pub mod file;
mod misreadings;
pub mod mistakes;
mod models;
mod output;
mod problem;
mod question;
mod rules;
mod solver;
mod story;
mod subject;
mod template;
#[cfg(test)]
pub mod tests;

pub use problem::MovesProblem;
pub use story::MovesStory;
