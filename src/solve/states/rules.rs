//! A problem's rules as they are written, before any input is known.

use super::function::Function;
use crate::solve::moves::expr::Op;
use crate::solve::moves::parser::Tree;

/// One name of the input.
#[derive(Debug, Clone)]
pub struct Field {
    pub name: String,
    /// How many indexes lead to one value: 0, 1 for a list or a word, 2 for a grid.
    pub rank: usize,
    /// The characters that it may hold, if it is text.
    pub letters: Option<Vec<char>>,
}

/// A number, a condition or a list. The parser has made sure that each stands where it may.
#[derive(Debug, Clone, PartialEq)]
pub enum Term {
    Number(i128),
    Field(usize),
    Part(usize),
    Parameter(usize),
    Binary(Op, Box<[Term; 2]>),
    /// The condition, and the value if it holds and if not.
    Choice(Box<[Term; 3]>),
    Call(Function, Vec<Term>),
    List(Vec<Term>),
}

#[derive(Debug, Clone)]
pub struct Part {
    pub name: String,
    /// `None` for a single number.
    pub length: Option<Term>,
    pub low: Term,
    pub high: Term,
}

/// What the parameters of one `for` run through.
#[derive(Debug, Clone, PartialEq)]
pub enum Source {
    Range(Term, Term),
    List(Term),
    /// Each row has a value for each of several parameters.
    Rows(Vec<Vec<Term>>),
}

#[derive(Debug, Clone)]
pub struct Rule {
    pub sources: Vec<Source>,
    /// The names that those give values to, in their order.
    pub parameters: Vec<String>,
    /// Parts and their new values, all worked out from the state before.
    pub changes: Vec<(usize, Term)>,
    pub guard: Option<Term>,
    pub cost: Term,
}

#[derive(Debug, Clone)]
pub struct Rules {
    pub parts: Vec<Part>,
    /// A value for each part, in their order.
    pub start: Vec<Term>,
    pub target: Term,
    pub forbidden: Option<Term>,
    pub moves: Vec<Rule>,
    pub max_cost: Option<Term>,
}

impl Tree for Term {
    fn number(number: i128) -> Self {
        Self::Number(number)
    }

    fn binary(op: Op, left: Self, right: Self) -> Self {
        Self::Binary(op, Box::new([left, right]))
    }

    fn size(&self) -> usize {
        1 + self.children().iter().map(Self::size).sum::<usize>()
    }
}

impl From<i128> for Term {
    fn from(number: i128) -> Self {
        Self::Number(number)
    }
}

impl Source {
    /// How many parameters it gives values to.
    pub fn width(&self) -> usize {
        if let Self::Rows(rows) = self { rows[0].len() } else { 1 }
    }
}

impl Term {
    pub fn children(&self) -> &[Self] {
        match self {
            Self::Binary(_, both) => &both[..],
            Self::Choice(all) => &all[..],
            Self::Call(_, all) | Self::List(all) => all,
            _ => &[],
        }
    }

    /// The term with another in the place of one of its children.
    pub fn with_child(&self, place: usize, child: Self) -> Self {
        let mut term = self.clone();
        match &mut term {
            Self::Binary(_, both) => both[place] = child,
            Self::Choice(all) => all[place] = child,
            Self::Call(_, all) | Self::List(all) => all[place] = child,
            _ => {}
        }
        term
    }

    pub fn mentions_state(&self) -> bool {
        matches!(self, Self::Part(_)) || self.children().iter().any(Self::mentions_state)
    }

    /// The conditions that `and` joins in it.
    pub fn conjuncts(&self) -> Vec<&Self> {
        match self {
            Self::Binary(Op::And, both) => both.iter().flat_map(Self::conjuncts).collect(),
            _ => vec![self],
        }
    }

    /// The part and its value, if this says that a part equals what the input alone decides.
    pub(super) fn pin(&self) -> Option<(usize, &Self)> {
        let (Self::Binary(Op::Equal, _) | Self::Call(Function::Same, _)) = self else {
            return None;
        };
        match self.children() {
            [Self::Part(part), value] | [value, Self::Part(part)] if !value.mentions_state() => {
                Some((*part, value))
            }
            _ => None,
        }
    }
}

impl Rules {
    /// The parts whose value the target fixes, each with that value.
    pub fn pins(&self) -> impl Iterator<Item = (usize, &Term)> {
        self.target.conjuncts().into_iter().filter_map(Term::pin)
    }
}
