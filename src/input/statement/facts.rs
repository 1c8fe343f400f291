//! What sentences come to, before the samples have had their say.

use super::values::Quantity;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    AtMost,
    Less,
    Equal,
    Unequal,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Fact {
    Comparison(Quantity, Sign, Quantity),
    /// Readings of one rule. The first that the samples obey is taken.
    Rule(Vec<String>),
    /// A word may have these characters, written as the inside of a pattern's class.
    Letters(usize, String),
    /// The value is one of these, or each of its characters is.
    OneOf(usize, Vec<String>),
    /// The same, but the statement only explains this one, and may explain others.
    Code(usize, String),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Found {
    pub fact: Fact,
    /// The number of its sentence.
    pub sentence: usize,
    /// The words leave it open what it is about.
    pub is_guessed: bool,
}

impl Sign {
    pub fn written(self) -> &'static str {
        match self {
            Self::AtMost => "<=",
            Self::Less => "<",
            Self::Equal => "==",
            Self::Unequal => "!=",
        }
    }
}
