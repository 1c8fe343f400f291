//! A program in the style of Programmers and LeetCode: a function that the judge calls.
//!
//! `signature` lists the functions that a file offers, with their types, and `choice` picks the one
//! that is meant. A [`driver`](super::driver) then calls it.

mod choice;
mod signature;
mod statements;
#[cfg(test)]
mod tests;
mod trouble;
mod types;

pub use choice::Wanted;
pub use statements::own_trials;
pub use trouble::Uncallable;
pub use types::Type;

use super::Language;

/// What Programmers calls every function.
const SOLUTION: &str = "solution";
/// The class that holds it on LeetCode, and in Java and Kotlin.
const CLASS: &str = "Solution";

/// The function that is called, in place of running a file from its start.
#[derive(Debug, Clone, PartialEq)]
pub struct Callee {
    pub language: Language,
    pub name: String,
    /// The classes that it lies in, outermost first.
    pub classes: Vec<String>,
    pub parameters: Vec<Parameter>,
    pub returns: Type,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Parameter {
    pub name: Option<String>,
    pub kind: Type,
    /// Its type, as the file has it.
    pub spelling: String,
    /// In C, how many further parameters hold its lengths.
    pub lengths: usize,
}

impl Callee {
    /// LeetCode names a function for its problem, and imports libraries for it.
    pub fn is_for_leetcode(&self) -> bool {
        self.name != SOLUTION
    }

    /// The place of the argument that holds the answer, if the function returns none.
    pub fn answer_in(&self) -> Option<usize> {
        let can_change = |it: &Parameter| it.kind.depth() > 0 || it.kind.has_nodes();
        self.parameters.iter().position(can_change).filter(|_| self.returns == Type::Nothing)
    }

    /// An array of C's does not say how long it is.
    pub fn returns_no_length(&self) -> bool {
        self.language == Language::C && self.returns.depth() > 0
    }
}
