//! The second way to lay out a shape: as the arguments of a function, each a JSON value.
//!
//! It makes the same levels and names as lines do, so rules, generating and shrinking know no
//! difference. `n, edges[]: u v` is `n M; M times: u v`, where M is called `len(edges)` and is not
//! written. `docs/functions.md` is the notation's manual.

mod lengths;
mod read;
mod tree;
mod write;

use super::template::Segment;
use super::{Formula, Layout, LevelId, NameId, Role, Shape};
use crate::solve::moves::interval::Interval;

#[derive(Debug, Clone, Default)]
pub(super) struct Call {
    pub arguments: Vec<Argument>,
    pub lengths: Vec<Length>,
}

#[derive(Debug, Clone)]
pub(super) struct Argument {
    pub name: String,
    pub part: Part,
}

/// What `len(A)` stands for, or with a `depth` of 1, `len(A[])`.
#[derive(Debug, Clone)]
pub(super) struct Length {
    pub list: String,
    pub depth: usize,
    pub count: Formula,
}

/// An argument, or something in one.
#[derive(Debug, Clone)]
pub(super) enum Part {
    /// A number, a boolean or a word.
    Value(NameId),
    Constant(i128),
    /// A string that is made of these.
    Text(Vec<Segment>),
    /// A list whose places each have a meaning of their own.
    Row(Vec<Part>),
    /// It has an element for each row of the level.
    List(LevelId, Box<Part>),
    /// The rows of these names are the nodes of a binary tree, as [`tree`] says.
    Tree {
        value: NameId,
        key: NameId,
    },
    /// One of several kinds. Each has a level, with a row where the part is of that kind.
    Choice(Vec<(LevelId, Part)>),
}

/// All that an argument may hold, to be held against a function's types.
#[derive(Debug, Clone, PartialEq)]
pub enum Contents {
    /// Whole numbers of this name, or else a constant.
    Whole(String, Interval),
    Decimal,
    Boolean,
    /// Strings, which may all be of one character.
    Text {
        is_character: bool,
    },
    /// Its elements are each one of these.
    List(Vec<Contents>),
    Linked(Box<Contents>),
    Tree(Box<Contents>),
}

impl Shape {
    pub(super) fn call(&self) -> Option<&Call> {
        if let Layout::Call(call) = &self.layout { Some(call) } else { None }
    }

    /// The name of each argument, and the kinds of value that it may have. Lines have none.
    pub fn arguments(&self) -> Vec<(&str, Vec<Contents>)> {
        let arguments = self.call().into_iter().flat_map(|call| &call.arguments);
        arguments.map(|it| (it.name.as_str(), self.contents(&it.part))).collect()
    }

    fn contents(&self, part: &Part) -> Vec<Contents> {
        vec![match part {
            Part::Value(name) => self.contents_of(*name),
            Part::Constant(value) => Contents::Whole(value.to_string(), Interval::point(*value)),
            Part::Text(segments) => {
                let is_character =
                    matches!(&segments[..], [Segment::Literal(it)] if it.chars().count() == 1);
                Contents::Text { is_character }
            }
            Part::Row(parts) => {
                Contents::List(parts.iter().flat_map(|it| self.contents(it)).collect())
            }
            Part::List(_, element) => match **element {
                Part::Value(node) if self.names[node].role == Role::Node => {
                    Contents::Linked(Box::new(self.contents_of(node)))
                }
                _ => Contents::List(self.contents(element)),
            },
            Part::Tree { value, .. } => Contents::Tree(Box::new(self.contents_of(*value))),
            Part::Choice(kinds) => {
                return kinds.iter().flat_map(|(_, it)| self.contents(it)).collect();
            }
        }]
    }

    fn contents_of(&self, name: NameId) -> Contents {
        let name = &self.names[name];
        match name.pattern() {
            Some(pattern) => Contents::Text { is_character: pattern.is_one_character() },
            None if name.role == Role::Boolean => Contents::Boolean,
            None if name.decimals() > 0 => Contents::Decimal,
            None => Contents::Whole(name.text.clone(), name.bounds),
        }
    }
}
