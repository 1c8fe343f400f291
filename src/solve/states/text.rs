//! Writes a term in the notation that it was read from, so that a message can quote a rule.
//!
//! **Verified** in `problems/moves/faulty/misread/tests.rs`: each condition of a built-in problem
//! reads back as the same term.

use super::function::{FUNCTIONS, Function, Numeric, Survey};
use super::rules::{Field, Part, Term};
use crate::solve::moves::expr::Op;

// How tightly each form binds.
const CHOICE: u8 = 0;
const NOT: u8 = 3;
const COMPARE: u8 = 4;
const SUM: u8 = 5;
const POWER: u8 = 7;
const OPERAND: u8 = 8;

/// The names that a term's places stand for.
#[derive(Clone, Copy)]
pub struct Legend<'a> {
    pub fields: &'a [Field],
    pub parts: &'a [Part],
    pub parameters: &'a [String],
}

/// The sign, the sign once the operands have changed places, and how tightly it binds.
fn sign(op: Op) -> (&'static str, Option<&'static str>, u8) {
    match op {
        Op::Or => (" or ", None, 1),
        Op::And => (" and ", None, 2),
        Op::Less => (" < ", Some(" > "), COMPARE),
        Op::AtMost => (" <= ", Some(" >= "), COMPARE),
        Op::Equal => (" == ", None, COMPARE),
        Op::Unequal => (" != ", None, COMPARE),
        Op::Add => ("+", None, SUM),
        Op::Sub => ("-", None, SUM),
        Op::Mul => ("*", None, 6),
        Op::Div => ("/", None, 6),
        Op::Rem => ("%", None, 6),
        Op::Pow => ("^", None, POWER),
        Op::Min => ("min", None, OPERAND),
        Op::Max => ("max", None, OPERAND),
    }
}

impl Term {
    pub fn is_condition(&self) -> bool {
        match self {
            Self::Binary(op, _) => sign(*op).2 <= COMPARE,
            Self::Choice(all) => all[1].is_condition(),
            Self::Call(function, _) => matches!(
                function,
                Function::Same
                    | Function::Numeric(Numeric::Prime)
                    | Function::Survey(Survey::Contains | Survey::Sorted)
            ),
            _ => false,
        }
    }
}

impl Legend<'_> {
    pub fn text(&self, term: &Term) -> String {
        self.form(term).0
    }

    /// The characters that the term may be, if it is one of the input's.
    pub fn letters(&self, term: &Term) -> Option<&[char]> {
        let Term::Call(Function::Item | Function::Square, arguments) = term else { return None };
        let Term::Field(field) = arguments[0] else { return None };
        self.fields[field].letters.as_deref()
    }

    /// In brackets, unless it binds at least so tightly.
    fn operand(&self, term: &Term, least: u8) -> String {
        let (text, binding) = self.form(term);
        if binding >= least { text } else { format!("({text})") }
    }

    fn listed(&self, terms: &[Term], between: &str) -> String {
        Vec::from_iter(terms.iter().map(|it| self.text(it))).join(between)
    }

    fn form(&self, term: &Term) -> (String, u8) {
        let text = match term {
            Term::Number(number @ ..0) => return (number.to_string(), SUM),
            Term::Number(number) => number.to_string(),
            Term::Field(field) => self.fields[*field].name.clone(),
            Term::Part(part) => self.parts[*part].name.clone(),
            Term::Parameter(parameter) => self.parameters[*parameter].clone(),
            Term::List(items) => format!("[{}]", self.listed(items, ", ")),
            Term::Binary(op, both) => return self.binary(*op, both),
            Term::Choice(all) => {
                let [condition, then, other] = all.each_ref().map(|it| self.operand(it, 1));
                return (format!("{then} if {condition} else {other}"), CHOICE);
            }
            Term::Call(Function::Same, both) => return (self.listed(both, " == "), COMPARE),
            Term::Call(Function::Item | Function::Square, all) => {
                format!("{}[{}]", self.text(&all[0]), self.listed(&all[1..], "]["))
            }
            Term::Call(function, arguments) => {
                let usage = FUNCTIONS.iter().find(|it| it.1 == *function).map_or("", |it| it.0);
                let name = usage.split('(').next().unwrap_or_default();
                format!("{name}({})", self.listed(arguments, ", "))
            }
        };
        (text, OPERAND)
    }

    fn binary(&self, op: Op, both: &[Term; 2]) -> (String, u8) {
        let ([left, right], (sign, turned, binding)) = (both, sign(op));
        let text = match (op, left, right) {
            (Op::Min | Op::Max, ..) => format!("{sign}({})", self.listed(both, ", ")),
            (Op::Sub, Term::Number(0), _) => format!("-{}", self.operand(right, POWER)),
            (Op::Equal, _, Term::Number(0)) if left.is_condition() => {
                return match left {
                    Term::Binary(Op::Equal, both) if !both[0].is_condition() => {
                        self.binary(Op::Unequal, both)
                    }
                    _ => (format!("not {}", self.operand(left, OPERAND)), NOT),
                };
            }
            (_, _, &Term::Number(code)) if self.letters(left).is_some() => {
                let letter = u32::try_from(code).ok().and_then(char::from_u32).unwrap_or('?');
                format!("{}{sign}'{letter}'", self.text(left))
            }
            (_, Term::Number(_), _) if turned.is_some() => {
                let [left, right] = both.each_ref().map(|it| self.operand(it, SUM));
                format!("{right}{}{left}", turned.unwrap_or(sign))
            }
            _ => {
                let (of_left, of_right) = if op == Op::Pow { (1, 0) } else { (0, 1) };
                let left = self.operand(left, binding + of_left);
                format!("{left}{sign}{}", self.operand(right, binding + of_right))
            }
        };
        (text, binding)
    }
}
