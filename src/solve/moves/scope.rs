//! The grammar of moves on one number: `x`, a problem's fields, and three functions.

use super::expr::{Expr, Op};
use super::lexer::Token;
use super::parser::{Grammar, Kind, ParseError, ParseErrorKind, Parsed, Parser, Tree};

pub(crate) const FUNCTIONS: [&str; 4] = ["min", "max", "digits", "ndigits"];

/// The names that an expression may use.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub x: bool,
    pub fields: &'a [String],
}

impl Tree for Expr {
    fn number(number: i128) -> Self {
        Self::Number(number)
    }

    fn binary(op: Op, left: Self, right: Self) -> Self {
        Self::binary(op, left, right)
    }

    fn size(&self) -> usize {
        self.size()
    }
}

impl<'a> Grammar<'a> for Scope<'a> {
    type Tree = Expr;

    fn operand(parser: &mut Parser<'a, Self>, token: Token<'a>) -> Option<Parsed<(Expr, Kind)>> {
        let (first, Scope { x, fields }) = (parser.next - 1, parser.grammar);
        let field = |name: &str| fields.iter().position(|field| field == name).map(Expr::Field);
        let number = match token {
            Token::Word("x") if x => Ok(Expr::X),
            Token::Word(name) if FUNCTIONS.contains(&name) => parser.call(first, name),
            Token::Word(name) => match field(name) {
                Some(field) => Ok(field),
                None if name == "x" => parser.fail_since(first, ParseErrorKind::NoX),
                None => parser.fail_since(first, ParseErrorKind::UnknownName),
            },
            _ => return None,
        };
        Some(number.map(|number| (number, Kind::Number)))
    }
}

/// Reads a whole text as one expression.
#[cfg(feature = "cli")]
pub(crate) fn expression(text: &str, kind: Kind, scope: Scope) -> Result<Expr, ParseError> {
    let mut parser = Parser::new(text, scope)?;
    let expr = parser.typed(kind, 0)?;
    parser.finish().map(|()| expr)
}

impl<'a, G: Grammar<'a, Tree = Expr>> Parser<'a, G> {
    /// Reads the arguments of one of the [`FUNCTIONS`], whose name is token `first`.
    pub fn call(&mut self, first: usize, name: &str) -> Result<Expr, ParseError> {
        if !self.eat("(") {
            return self.fail_since(first, ParseErrorKind::Arguments);
        }
        let (mut result, mut count) = (self.typed(Kind::Number, 0)?, 1);
        while self.eat(",") {
            let op = if name == "min" { Op::Min } else { Op::Max };
            result = Expr::binary(op, result, self.typed(Kind::Number, 0)?);
            count += 1;
        }
        match (name, count) {
            _ if !self.eat(")") => self.fail(ParseErrorKind::Unclosed),
            ("min" | "max", 2..) => Ok(result),
            ("digits" | "ndigits", 1) => Ok(Expr::Digits(Box::new(result))),
            _ => self.fail_since(first, ParseErrorKind::Arguments),
        }
    }
}
