//! The one reader for all input: numbers as judges give them, and as people paste them.
//!
//! It streams, so memory does not grow with the input, and it never looks past a line end, so
//! an instance can be answered while the next is still being typed.

mod error;
mod source;

use std::io::Read;
use std::ops::Range;

use crate::Natural;
pub use error::{Flaw, InputError, Place};
use source::{Source, Symbol};

pub const MOST_DIGITS: usize = 1_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rigour {
    /// Any layout, and values of any size.
    Lenient,
    /// Any layout, but the problem's constraints hold.
    Legal,
    /// Only what the judge could give.
    Strict,
}

/// What the judge puts before a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    Nothing,
    Space,
    Line,
}

/// What the reader is waiting for.
#[derive(Debug, Clone, Copy)]
pub enum Awaited<'a> {
    Instance,
    Value(&'a str),
    Digits(usize),
}

type Prompt<'a> = Box<dyn Fn(Awaited) + 'a>;

pub struct Reader<'a> {
    source: Source<'a>,
    pub rigour: Rigour,
    /// Whether more instances may follow, so that a list must not run on to the next line.
    pub batch: bool,
    /// Called before waiting for a person to type.
    pub prompt: Option<Prompt<'a>>,
    /// The bytes and the line of the last value read.
    token: (Range<u64>, u64),
}

impl<'a> Reader<'a> {
    pub fn new(input: impl Read + 'a, rigour: Rigour) -> Self {
        let source = Source::new(Box::new(input), rigour != Rigour::Strict);
        Self { source, rigour, batch: false, prompt: None, token: (0..0, 1) }
    }

    /// An error at the last value read.
    #[cold]
    pub fn error(&self, flaw: Flaw) -> InputError {
        InputError::new(flaw, self.source.place(self.token.0.clone(), self.token.1))
    }

    /// An error at the word that the reader is in, which starts at byte `start`.
    #[cold]
    fn error_from(&self, start: u64, flaw: Flaw) -> InputError {
        InputError::new(flaw, self.source.place(start..self.source.word_end(), self.source.line))
    }

    /// Passes the gap before a value, and says whether one comes. Unless `cross_lines`, a line
    /// end means that none does.
    #[inline(always)]
    fn reach(&mut self, gap: Gap, awaited: Awaited, cross_lines: bool) -> Result<bool, InputError> {
        Ok(self.source.pass_plain_gap(gap) || self.reach_slowly(gap, awaited, cross_lines)?)
    }

    #[inline(never)]
    fn reach_slowly(
        &mut self,
        gap: Gap,
        awaited: Awaited,
        cross_lines: bool,
    ) -> Result<bool, InputError> {
        let (strict, mut expected) = (self.rigour == Rigour::Strict, gap);
        loop {
            if let Some(prompt) = self.prompt.as_ref().filter(|_| self.source.is_drained()) {
                prompt(awaited);
            }
            let symbol = self.source.peek()?;
            let plain =
                [(Gap::Space, b' '), (Gap::Line, b'\n')].contains(&(expected, self.source.byte()));
            match symbol {
                Symbol::End => return Ok(false),
                Symbol::LineEnd if !cross_lines => return Ok(false),
                Symbol::Space | Symbol::LineEnd | Symbol::Invisible if !strict || plain => {
                    expected = Gap::Nothing
                }
                Symbol::Space | Symbol::LineEnd | Symbol::Invisible => {
                    return Err(self.error_from(self.source.offset(), Flaw::Layout(expected)));
                }
                _ => return Ok(true),
            }
            self.source.advance(symbol);
        }
    }

    /// Reads a whole number that is 0 or more.
    #[inline(always)]
    pub fn natural(&mut self, name: &str, gap: Gap) -> Result<Natural, InputError> {
        if !self.reach(gap, Awaited::Value(name), true)? {
            return Err(self.error(Flaw::Missing(name.to_owned())));
        }
        self.number(true)
    }

    /// Reads a whole number that fits 128 bits, with a minus sign only if `signed`.
    pub fn integer(&mut self, name: &str, gap: Gap, signed: bool) -> Result<i128, InputError> {
        if !self.reach(gap, Awaited::Value(name), true)? {
            return Err(self.error(Flaw::Missing(name.to_owned())));
        }
        let start = self.source.offset();
        let negative = signed && self.source.peek()? == Symbol::Minus;
        if negative {
            self.source.advance(Symbol::Minus);
        }
        let size = self.number(true)?.to_u128().and_then(|size| i128::try_from(size).ok());
        self.token.0.start = start;
        match size {
            Some(0) if negative && self.rigour == Rigour::Strict => Err(self.error(Flaw::NotPlain)),
            Some(size) => Ok(if negative { -size } else { size }),
            None => Err(self.error(Flaw::TooWide(name.to_owned()))),
        }
    }

    /// Reads the next of a list of digits, of which `left` are still to come.
    #[inline(always)]
    pub fn digit(&mut self, gap: Gap, left: usize) -> Result<Option<u8>, InputError> {
        let Some(digit) = self.source.plain_digit(gap) else { return self.digit_slowly(gap, left) };
        self.token = (self.source.offset() - 1..self.source.offset(), self.source.line);
        Ok(Some(digit))
    }

    #[inline(never)]
    fn digit_slowly(&mut self, gap: Gap, left: usize) -> Result<Option<u8>, InputError> {
        let one_line = self.batch || self.rigour == Rigour::Strict;
        let (awaited, cross_lines) = (Awaited::Digits(left), gap == Gap::Line || !one_line);
        let mut found = self.reach(gap, awaited, cross_lines)?;
        if found
            && gap == Gap::Space
            && self.rigour != Rigour::Strict
            && self.source.peek()? == Symbol::Comma
        {
            self.source.advance(Symbol::Comma);
            found = self.reach(Gap::Nothing, awaited, cross_lines)?;
        }
        match found.then(|| self.number(false)).transpose()?.map(|number| number.to_u64()) {
            None => Ok(None),
            Some(Some(digit @ 0..=9)) => Ok(Some(digit as u8)),
            Some(_) => Err(self.error(Flaw::NotOneDigit)),
        }
    }

    /// With `grouped`, commas may mark thousands; without, a comma ends the number.
    #[inline(always)]
    fn number(&mut self, grouped: bool) -> Result<Natural, InputError> {
        let start = self.source.offset();
        let number = match self.source.plain_number() {
            Some(word) => word.into(),
            None => self.number_slowly(start, grouped)?,
        };
        self.token = (start..self.source.offset(), self.source.line);
        Ok(number)
    }

    #[inline(never)]
    fn number_slowly(&mut self, start: u64, grouped: bool) -> Result<Natural, InputError> {
        let strict = self.rigour == Rigour::Strict;
        // The digits, and how many of them came before the last comma.
        let (mut digits, mut comma) = (Vec::new(), None::<usize>);
        let flaw = loop {
            let symbol = self.source.peek()?;
            let group_is_whole = comma.is_none_or(|before| digits.len() - before == 3);
            let may_open_group =
                comma.is_some() || (digits.len() <= 3 && digits.first() > Some(&0));
            match symbol {
                Symbol::Digit(_) | Symbol::Invisible | Symbol::Comma
                    if strict && !self.source.byte().is_ascii_digit() =>
                {
                    break Flaw::NotPlain;
                }
                Symbol::Digit(_) if strict && digits == [0] => break Flaw::NotPlain,
                Symbol::Digit(_) if digits.len() == MOST_DIGITS => break Flaw::TooLong,
                Symbol::Digit(digit) => digits.push(digit),
                Symbol::Invisible => {}
                Symbol::Comma if grouped && group_is_whole && may_open_group => {
                    comma = Some(digits.len())
                }
                Symbol::Comma if grouped || digits.is_empty() => break Flaw::Comma,
                Symbol::Space | Symbol::LineEnd | Symbol::End | Symbol::Comma => {
                    match group_is_whole {
                        true if digits.is_empty() => break Flaw::NotANumber,
                        true => return Ok(Natural::from_digits(&digits)),
                        false => break Flaw::Comma,
                    }
                }
                Symbol::Minus | Symbol::Plus if digits.is_empty() => break Flaw::Sign,
                Symbol::Point => break Flaw::Fraction,
                Symbol::NotText => break Flaw::NotText,
                Symbol::Minus | Symbol::Plus | Symbol::Other => break Flaw::NotANumber,
            }
            self.source.advance(symbol);
        };
        Err(self.error_from(start, flaw))
    }

    /// Passes the end of the line. A value before it is the flaw that `excess` gives.
    #[inline]
    pub fn end_line(&mut self, excess: impl FnOnce() -> Flaw) -> Result<(), InputError> {
        if self.source.pass_plain_line_end() {
            return Ok(());
        }
        let (start, strict) = (self.source.offset(), self.rigour == Rigour::Strict);
        loop {
            match self.source.peek()? {
                Symbol::LineEnd
                    if !strict
                        || (self.source.byte() == b'\n' && self.source.offset() == start) =>
                {
                    self.source.advance(Symbol::LineEnd);
                    return Ok(());
                }
                Symbol::LineEnd | Symbol::End if strict => {
                    return Err(self.error_from(start, Flaw::Layout(Gap::Line)));
                }
                Symbol::End => return Ok(()),
                symbol @ (Symbol::Space | Symbol::Invisible) => self.source.advance(symbol),
                _ => return Err(self.unwanted(excess())),
            }
        }
    }

    /// Ends an instance that `left` more follow in the same input. Those may share its line,
    /// since their number is known.
    #[inline]
    pub fn end_instance(
        &mut self,
        left: u64,
        excess: impl FnOnce() -> Flaw,
    ) -> Result<(), InputError> {
        if left == 0 || self.rigour == Rigour::Strict { self.end_line(excess) } else { Ok(()) }
    }

    /// Whether another instance comes.
    #[inline]
    pub fn has_more(&mut self) -> Result<bool, InputError> {
        self.reach(Gap::Nothing, Awaited::Instance, true)
    }

    /// Checks that no value is left.
    pub fn end_input(&mut self, excess: Flaw) -> Result<(), InputError> {
        if self.has_more()? { Err(self.unwanted(excess)) } else { Ok(()) }
    }

    /// The error for what stands where the input should end.
    fn unwanted(&mut self, excess: Flaw) -> InputError {
        let flaw = match self.source.peek() {
            Ok(Symbol::NotText) => Flaw::NotText,
            Ok(Symbol::Other) => Flaw::NotANumber,
            _ => excess,
        };
        self.error_from(self.source.offset(), flaw)
    }
}
