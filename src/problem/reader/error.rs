//! What can be wrong with an input, and where.

use std::io;
use std::ops::Range;

use super::Gap;
use crate::moves::interval::Interval;

#[derive(Debug)]
pub struct InputError(pub Box<(Flaw, Place)>);

impl InputError {
    pub(super) fn new(flaw: Flaw, place: Place) -> Self {
        Self(Box::new((flaw, place)))
    }
}

/// A line of a text, or the part of it around a fault.
#[derive(Debug, Clone, Default)]
pub struct Place {
    pub line: u64,
    pub text: String,
    /// The bytes of `text` that are at fault.
    pub span: Range<usize>,
}

impl Place {
    /// The place of these bytes in a whole text.
    pub fn within(text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let first = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[first..].lines().next().unwrap_or_default();
        let inside = |offset: usize| line.floor_char_boundary(offset.max(start) - first);
        let number = text[..first].matches('\n').count() as u64 + 1;
        Self { line: number, text: line.to_owned(), span: inside(start)..inside(span.end) }
    }
}

#[derive(Debug)]
pub enum Flaw {
    Unreadable(io::Error),
    NotText,
    NotANumber,
    Sign,
    Fraction,
    Comma,
    TooLong,
    /// The value of this name does not fit 128 bits.
    TooWide(String),
    Missing(String),
    Extra,
    NotOneDigit,
    RepeatedDigit(u8),
    FewDigits {
        said: usize,
        found: usize,
    },
    ManyDigits {
        said: usize,
    },
    /// The instance breaks this rule, without which it has no meaning.
    Impossible(String),
    /// The instance breaks this constraint of the judge's.
    Constraint(String),
    /// The start or the target lies outside the range.
    OutOfRange(i128, Interval),
    /// One of the problem's formulas overflows, or divides by zero.
    NoValue,
    /// The judge would put this gap here.
    Layout(Gap),
    /// The judge would write plain digits, with no leading zero.
    NotPlain,
}
