//! Reads operators and brackets, and tells numbers from conditions. A [`Grammar`] reads the names.

use std::ops::Range;

use super::expr::Op;
use super::lexer::{Special, Token, tokens};

pub(crate) const MOST_BYTES: usize = 500;
pub(crate) const MOST_DEPTH: usize = 32;
/// Comparing in a chain repeats the middle, so a short text could make a large expression.
pub(crate) const MOST_SIZE: usize = 2000;

/// The text is not a move.
///
/// ```
/// let error = "x*(2+".parse::<fewest::moves::Move>().unwrap_err();
/// assert_eq!(error.span(), 5..5);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{kind}, at byte {}", span.start)]
pub struct ParseError {
    pub(crate) kind: ParseErrorKind,
    pub(crate) span: Range<usize>,
}

impl ParseError {
    /// The bytes of the text that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ParseErrorKind {
    #[error("a number or a name is missing")]
    MissingValue,
    #[error("a closing bracket is missing")]
    Unclosed,
    #[error("unexpected text")]
    Unexpected,
    #[error("unknown name")]
    UnknownName,
    #[error("x cannot be used here")]
    NoX,
    #[error("the number does not fit 128 bits")]
    HugeNumber,
    #[error("expected a number, found a condition")]
    WantNumber,
    #[error("expected a condition, such as x%2==0")]
    WantCondition,
    #[error("a product without * is ambiguous here")]
    Ambiguous,
    #[cfg(feature = "cli")]
    #[error("this comma could list names or part two conditions")]
    AmbiguousComma,
    #[error("wrong number of arguments")]
    Arguments,
    #[error("the expression is too long or too deeply nested")]
    TooComplex,
    #[cfg(feature = "cli")]
    #[error("a mistake in the rules of states")]
    States(Misuse),
}

/// What can be wrong in the rules of states, besides arithmetic.
#[cfg(feature = "cli")]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Misuse {
    UnknownName,
    NameTaken,
    /// A name has a character that names cannot have.
    NameLetters,
    /// The text does not belong here, in something like this.
    Stray(&'static str),
    /// The text does not have this form.
    Form(&'static str),
    WantPart,
    SetTwice,
    StartIncomplete,
    /// Only the input may decide this, and no part of the state.
    WantInput,
    WantList,
    /// A list or a grid stands where a number should.
    WantIndex,
    /// A character can only be compared with another.
    WantLetter,
    /// The input can never hold this character there.
    StrangeLetter,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Number,
    Condition,
}

pub(crate) type Parsed<T> = Result<T, ParseError>;

/// What an expression is read into.
pub(crate) trait Tree: Clone {
    fn number(number: i128) -> Self;
    fn binary(op: Op, left: Self, right: Self) -> Self;
    fn size(&self) -> usize;
}

/// The names that an expression may use, and whatever else it may have besides arithmetic.
pub(crate) trait Grammar<'a>: Sized {
    type Tree: Tree;

    /// A token of its own, if the text begins with one. It is asked once at the start of each token.
    fn special(&mut self, _text: &'a str) -> Special<'a> {
        None
    }

    /// Reads the operand that begins with `token`, which has just been passed. `None` leaves it to
    /// the parser.
    fn operand(
        parser: &mut Parser<'a, Self>,
        token: Token<'a>,
    ) -> Option<Parsed<(Self::Tree, Kind)>>;
}

pub(crate) struct Parser<'a, G> {
    pub tokens: Vec<(Token<'a>, Range<usize>)>,
    /// The number of the next token.
    pub next: usize,
    pub depth: usize,
    pub grammar: G,
}

// How tightly each operator binds.
const OR: u8 = 1;
const AND: u8 = 2;
const COMPARE: u8 = 3;
const SUM: u8 = 4;
const PRODUCT: u8 = 5;
const POWER: u8 = 6;

fn operator(sign: &str) -> Option<(Op, u8)> {
    Some(match sign {
        "or" => (Op::Or, OR),
        "and" => (Op::And, AND),
        "<" | ">" => (Op::Less, COMPARE),
        "<=" | ">=" => (Op::AtMost, COMPARE),
        "==" => (Op::Equal, COMPARE),
        "!=" => (Op::Unequal, COMPARE),
        "+" => (Op::Add, SUM),
        "-" => (Op::Sub, SUM),
        "*" => (Op::Mul, PRODUCT),
        "/" => (Op::Div, PRODUCT),
        "%" => (Op::Rem, PRODUCT),
        "^" => (Op::Pow, POWER),
        _ => return None,
    })
}

impl<'a, G: Grammar<'a>> Parser<'a, G> {
    pub fn new(text: &'a str, mut grammar: G) -> Result<Self, ParseError> {
        if text.len() > MOST_BYTES {
            return Err(ParseError { kind: ParseErrorKind::TooComplex, span: 0..0 });
        }
        Ok(Self { tokens: tokens(text, |rest| grammar.special(rest)), next: 0, depth: 0, grammar })
    }

    /// Where the next token starts.
    pub fn offset(&self) -> usize {
        self.tokens[self.next].1.start
    }

    pub fn eat(&mut self, sign: &'static str) -> bool {
        let found = self.tokens[self.next].0 == Token::Sign(sign);
        self.next += usize::from(found);
        found
    }

    pub fn finish(&self) -> Result<(), ParseError> {
        if self.tokens[self.next].0 == Token::End {
            Ok(())
        } else {
            self.fail(ParseErrorKind::Unexpected)
        }
    }

    pub fn fail<T>(&self, error: ParseErrorKind) -> Result<T, ParseError> {
        Err(ParseError { kind: error, span: self.tokens[self.next].1.clone() })
    }

    /// Fails at all that was read from token `first` on.
    pub fn fail_since<T>(&self, first: usize, error: ParseErrorKind) -> Result<T, ParseError> {
        Err(ParseError {
            kind: error,
            span: self.tokens[first].1.start..self.tokens[self.next - 1].1.end,
        })
    }

    pub fn expect(&self, first: usize, found: Kind, wanted: Kind) -> Result<(), ParseError> {
        match wanted {
            _ if found == wanted => Ok(()),
            Kind::Number => self.fail_since(first, ParseErrorKind::WantNumber),
            Kind::Condition => self.fail_since(first, ParseErrorKind::WantCondition),
        }
    }

    /// An expression of this kind whose operators all bind at least as tightly as `least`.
    pub fn typed(&mut self, kind: Kind, least: u8) -> Result<G::Tree, ParseError> {
        let first = self.next;
        let (expr, found) = self.climb(least)?;
        self.expect(first, found, kind).map(|()| expr)
    }

    pub fn climb(&mut self, least: u8) -> Result<(G::Tree, Kind), ParseError> {
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            return self.fail(ParseErrorKind::TooComplex);
        }
        let first = self.next;
        let (mut left, mut kind) = self.operand()?;
        // In `a < b < c`, the `b` that the second comparison needs.
        let mut middle = None;
        loop {
            let (sign, implied) = match self.tokens[self.next].0 {
                Token::Sign(sign) if sign != "(" => (sign, false),
                Token::Word(_) | Token::Sign(_) if self.implies_product()? => ("*", true),
                _ => break,
            };
            let Some((op, binding)) = operator(sign).filter(|&(_, binding)| binding >= least)
            else {
                break;
            };
            let operands = if binding < COMPARE { Kind::Condition } else { Kind::Number };
            let chained = middle.take().filter(|_| binding == COMPARE);
            if chained.is_none() {
                self.expect(first, kind, operands)?;
            }
            self.next += usize::from(!implied);
            let right = self.typed(operands, if op == Op::Pow { POWER } else { binding + 1 })?;
            middle = (binding == COMPARE).then(|| right.clone());
            let join = |left| match sign {
                ">" | ">=" => G::Tree::binary(op, right, left),
                _ => G::Tree::binary(op, left, right),
            };
            left = match chained {
                Some(middle) => G::Tree::binary(Op::And, left, join(middle)),
                None => join(left),
            };
            kind = if binding <= COMPARE { Kind::Condition } else { Kind::Number };
            if left.size() > MOST_SIZE {
                return self.fail_since(first, ParseErrorKind::TooComplex);
            }
        }
        self.depth -= 1;
        Ok((left, kind))
    }

    /// Whether a number was just read, so that a name or a bracket next makes a product: `2x`.
    fn implies_product(&self) -> Result<bool, ParseError> {
        match &self.tokens[..self.next] {
            // People read `x/2x` and `2^3x` both ways.
            [.., (Token::Sign("/" | "%" | "^"), _), (Token::Number(_), _)] => {
                self.fail(ParseErrorKind::Ambiguous)
            }
            [.., (Token::Number(_), _)] => Ok(true),
            _ => Ok(false),
        }
    }

    fn operand(&mut self) -> Result<(G::Tree, Kind), ParseError> {
        let first = self.next;
        let token = self.tokens[first].0;
        if token == Token::End {
            return self.fail(ParseErrorKind::MissingValue);
        }
        self.next += 1;
        if let Some(operand) = G::operand(self, token) {
            return operand;
        }
        let number = match token {
            Token::Number(digits) => match digits.parse() {
                Ok(number) => G::Tree::number(number),
                Err(_) => return self.fail_since(first, ParseErrorKind::HugeNumber),
            },
            Token::Sign("-") => {
                G::Tree::binary(Op::Sub, G::Tree::number(0), self.typed(Kind::Number, POWER)?)
            }
            Token::Sign("not") => {
                let inner = self.typed(Kind::Condition, COMPARE)?;
                return Ok((
                    G::Tree::binary(Op::Equal, inner, G::Tree::number(0)),
                    Kind::Condition,
                ));
            }
            Token::Sign("(") => {
                let inner = self.climb(0)?;
                return if self.eat(")") { Ok(inner) } else { self.fail(ParseErrorKind::Unclosed) };
            }
            Token::Stray => return self.fail_since(first, ParseErrorKind::Unexpected),
            _ => return self.fail_since(first, ParseErrorKind::MissingValue),
        };
        Ok((number, Kind::Number))
    }
}
