//! Reads the formulas of a shape. They are the expressions of moves, in a [`Grammar`] with more
//! operands: terms such as `sum(A)`, characters, and numbers such as `0.5`, `1e9` and `100,000`.
//!
//! Each of those is one token, so `1 <= len(S), len(T) <= 9` is a list like any other.

mod literals;
mod signs;
mod terms;
mod words;

use super::units::{Value, WHOLE, resolve, value_of};
use super::{Fault, KEYWORDS, Parsed, fail, lists, offset, scan};
use crate::input::shape::error::ShapeErrorKind as Wrong;
use crate::input::shape::{Formula, LevelId, Meaning, Name, NameId, ROOT, Role, Shape};
use crate::solve::moves::expr::Expr;
use crate::solve::moves::lexer::{Special, Token};
use crate::solve::moves::parser::{self, Grammar, Kind, ParseErrorKind, Parser};
use crate::solve::moves::scope::FUNCTIONS;
pub use signs::in_usual_spelling;

/// The names that a formula can see. Where a name is in several kinds of line, it sees one.
pub type View = Vec<NameId>;

/// A count in the layout, which sees the single values before it.
pub fn count<'t>(shape: &mut Shape, text: &'t str, level: LevelId) -> Parsed<'t, Formula> {
    if shape.call().is_some() {
        name_the_lengths(shape, text)?;
    }
    let view = shape.names_where(|name| shape.encloses(name.level, level) && name.term().is_none());
    let view: View = view.collect();
    let formula = whole_number(shape, text, &view).map_err(|fault| match fault.kind {
        Wrong::UnknownName(_) => Fault { kind: Wrong::UnknownInCount, ..fault },
        _ => fault,
    })?;
    if formula.names.iter().any(|&name| !view.contains(&name)) {
        return fail(text, Wrong::UnknownInCount);
    }
    Ok(formula)
}

pub fn whole_number<'t>(shape: &mut Shape, text: &'t str, view: &View) -> Parsed<'t, Formula> {
    match read(shape, text, view, Kind::Number)? {
        Value { expr, unit: WHOLE } => Ok(Formula::new(expr)),
        _ => fail(text, Wrong::DecimalArithmetic),
    }
}

pub fn condition<'t>(shape: &mut Shape, text: &'t str, view: &View) -> Parsed<'t, Expr> {
    Ok(read(shape, text, view, Kind::Condition)?.expr)
}

pub fn name<'t>(shape: &Shape, text: &'t str, view: &View) -> Parsed<'t, NameId> {
    let found = view.iter().find(|&&name| shape.names[name].text == text);
    found.copied().ok_or_else(|| unknown(shape, text, view))
}

/// Makes each new name in a count, as in `grid[n][m]`, a number that no argument holds.
fn name_the_lengths<'t>(shape: &mut Shape, count: &'t str) -> Parsed<'t, ()> {
    let mut rest = count;
    while let Some(start) = rest.find(|it: char| it.is_ascii_alphanumeric()) {
        let (name, after) = scan::name(&rest[start..]);
        rest = match scan::bracketed(after, '(') {
            _ if name.is_empty() => after.trim_start_matches(|it: char| it.is_ascii_alphanumeric()),
            Some((_, after)) if name == "len" => after,
            None if !KEYWORDS.contains(&name) && shape.names.iter().all(|it| it.text != name) => {
                let number = Name::new(name.into(), ROOT, Meaning::Number { decimals: 0 });
                shape.add_name(Name { role: Role::Length, ..number }, name)?;
                after
            }
            _ => after,
        };
    }
    Ok(())
}

fn unknown<'t>(shape: &Shape, at: &'t str, view: &View) -> Fault<'t> {
    let names = view.iter().map(|&name| &shape.names[name]).filter(|name| name.role != Role::Key);
    let known = Vec::from_iter(names.map(|name| name.text.as_str()));
    Fault { kind: Wrong::UnknownName(known.join(", ")), at }
}

fn read<'t>(shape: &mut Shape, text: &'t str, view: &View, kind: Kind) -> Parsed<'t, Value> {
    let spellings = view.iter().map(|&name| shape.names[name].text.clone()).collect();
    let values = view.iter().map(|&name| value_of(shape, name)).collect();
    let operands = Operands { shape, view, text, spellings, values, fault: None };
    let mut parser = Parser::new(text, operands)
        .or_else(|it| fail(&text[it.span()], Wrong::Formula(it.kind)))?;
    if let Some(fault) = parser.grammar.fault.take() {
        return Err(fault);
    }
    parser.tokens.retain(|(_, span)| !signs::is_typesetting(&text[span.clone()]));
    let expr = match kind {
        Kind::Condition => lists::conditions(&mut parser),
        Kind::Number => parser.typed(kind, 0).and_then(|expr| parser.finish().map(|()| expr)),
    };
    let mut operands = parser.grammar;
    let expr = expr.map_err(|error| match error.kind {
        ParseErrorKind::UnknownName => unknown(operands.shape, &text[error.span()], view),
        kind => Fault { kind: Wrong::Formula(kind), at: &text[error.span()] },
    })?;
    let expr = operands.compare_words(expr)?;
    let value = resolve(&expr, &operands.values).or_else(|kind| fail(text, kind))?;
    Ok(Value { expr: value.expr.bind(&[]), ..value })
}

/// The grammar of one formula.
struct Operands<'s, 't> {
    shape: &'s mut Shape,
    view: &'s View,
    text: &'t str,
    /// The names in view, and then the terms and literals met so far. [`Expr::Field`] counts in
    /// these, until their `values` are put in.
    spellings: Vec<String>,
    values: Vec<Value>,
    /// What was wrong with a term or a literal. No token follows it.
    fault: Option<Fault<'t>>,
}

/// The operand that a text begins with, and what follows it. `None` leaves it to the lexer.
type Found<'t> = Parsed<'t, Option<(Value, &'t str)>>;

impl<'t> Grammar<'t> for Operands<'_, 't> {
    type Tree = Expr;

    fn special(&mut self, rest: &'t str) -> Special<'t> {
        let first = rest.chars().next()?;
        let found = match first {
            '"' | '\'' => literals::quoted(rest),
            '0'..='9' => literals::number(self.text, offset(rest, self.text), &self.spellings),
            'a'..='z' | 'A'..='Z' => self.term(rest),
            _ => return signs::token(rest),
        };
        let (value, after) = match found {
            Ok(found) => found?,
            Err(fault) => {
                self.fault = Some(fault);
                return Some((Token::Stray, rest.len()));
            }
        };
        let spelling = &rest[..rest.len() - after.len()];
        self.spellings.push(spelling.into());
        self.values.push(value);
        let token = if first.is_ascii_alphabetic() { Token::Word } else { Token::Number };
        Some((token(spelling), spelling.len()))
    }

    fn operand(
        parser: &mut Parser<'t, Self>,
        token: Token<'t>,
    ) -> Option<parser::Parsed<(Expr, Kind)>> {
        let (Token::Word(spelling) | Token::Number(spelling)) = token else { return None };
        let first = parser.next - 1;
        let number = match parser.grammar.spellings.iter().position(|it| it == spelling) {
            Some(field) => Ok(Expr::Field(field)),
            None if matches!(token, Token::Number(_)) => return None,
            None if FUNCTIONS.contains(&spelling) => parser.call(first, spelling),
            None => parser.fail_since(first, ParseErrorKind::UnknownName),
        };
        Some(number.map(|number| (number, Kind::Number)))
    }
}
