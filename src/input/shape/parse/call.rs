//! Reads the arguments of a call: lists, rows, strings with parts, and nodes.

use super::layout::{NUMBER, Parser, with_counter};
use super::{Parsed, fail, formula, scan};
use crate::input::shape::call::{Argument, Length, Part};
use crate::input::shape::error::ShapeErrorKind as Wrong;
use crate::input::shape::{
    Count, Demand, Formula, Layout, LevelId, Name, NameId, ROOT, Role, Rule, Shape,
};
use crate::solve::moves::expr::{Expr, Op};

/// The rules tell these types, so after a colon they are a mistake and no column's name.
const TYPE_NAMES: [&str; 9] =
    ["int", "long", "float", "double", "char", "str", "string", "String", "boolean"];

/// What an empty pair of brackets means.
#[derive(Clone, Copy, PartialEq)]
enum Unstated {
    /// All these lists are equally long, as the rows of a grid are.
    OneLength,
    OwnLength,
}

pub fn parse<'t>(shape: &mut Shape, text: &'t str) -> Parsed<'t, ()> {
    shape.layout = Layout::Call(Default::default());
    let mut texts = scan::split(text, &[',', ';', '\n'])?;
    texts.retain(|text| !text.is_empty());
    let mut texts = Vec::from_iter(texts.into_iter().enumerate());
    // A list's length may be an argument that comes after it.
    texts.sort_by_key(|(_, text)| text.contains('['));
    let (mut parser, mut arguments) = (Parser::new(shape), Vec::<(usize, Argument)>::new());
    for (place, text) in texts {
        let argument = parser.argument(text)?;
        if arguments.iter().any(|(_, other)| other.name == argument.name) {
            return fail(scan::name(text).0, Wrong::BadName);
        }
        arguments.push((place, argument));
    }
    arguments.sort_by_key(|(place, _)| *place);
    if let Layout::Call(call) = &mut shape.layout {
        call.arguments = arguments.into_iter().map(|(_, argument)| argument).collect();
    }
    if shape.names.is_empty() { fail(text, Wrong::BadArgument) } else { Ok(()) }
}

impl Parser<'_> {
    fn argument<'t>(&mut self, text: &'t str) -> Parsed<'t, Argument> {
        let (name, counts, rest) = scan::with_brackets(text);
        let element = match rest.trim_start().strip_prefix(':').map(str::trim) {
            _ if name.is_empty() => return fail(text, Wrong::BadArgument),
            None if rest.is_empty() => None,
            Some(element) if !element.is_empty() => Some(element),
            _ => return fail(rest.trim_start(), Wrong::BadArgument),
        };
        let part = self.lists(name, &counts, ROOT, Unstated::OneLength, |this, level| {
            this.element(name, counts.len(), element, level)
        })?;
        Ok(Argument { name: name.into(), part })
    }

    /// A list in a list for each of the `counts`, around what `inner` makes at their level.
    fn lists<'t>(
        &mut self,
        name: &'t str,
        counts: &[&'t str],
        mut level: LevelId,
        unstated: Unstated,
        inner: impl FnOnce(&mut Self, LevelId) -> Parsed<'t, Part>,
    ) -> Parsed<'t, Part> {
        let (open, mut levels) = (self.cases.len(), Vec::new());
        for (depth, count) in counts.iter().enumerate() {
            level = self.list(name, depth, count, level, unstated)?.0;
            levels.push(level);
        }
        let element = inner(self, level)?;
        self.cases.truncate(open);
        Ok(levels.into_iter().rfold(element, |part, level| Part::List(level, Box::new(part))))
    }

    /// The level of a list's elements, and their count. A list with a length of its own is a case.
    fn list<'t>(
        &mut self,
        name: &'t str,
        depth: usize,
        text: &'t str,
        parent: LevelId,
        unstated: Unstated,
    ) -> Parsed<'t, (LevelId, Formula)> {
        let (count, counter) = with_counter(text)?;
        let has_own_length = count == "*" || (count.is_empty() && unstated == Unstated::OwnLength);
        let count = if count.is_empty() || has_own_length {
            let text = format!("len({name}{})", "[]".repeat(depth));
            let level = if has_own_length { parent } else { ROOT };
            Formula::new(Expr::Field(self.unwritten(text, level, Role::Length, name)?))
        } else {
            formula::count(self.shape, count, parent)?
        };
        if has_own_length && parent != ROOT {
            self.cases.push(parent);
        }
        if let Layout::Call(call) = &mut self.shape.layout {
            call.lengths.push(Length { list: name.into(), depth, count: count.clone() });
        }
        let level = self.level(parent, Count::Stated(count.clone()), name)?;
        if let Some(counter) = counter {
            self.counter(counter, level)?;
        }
        Ok((level, count))
    }

    /// What follows the colon, if there is one, for a name with `depth` pairs of brackets.
    fn element<'t>(
        &mut self,
        name: &'t str,
        depth: usize,
        text: Option<&'t str>,
        level: LevelId,
    ) -> Parsed<'t, Part> {
        match text {
            None => self.name(name, level, NUMBER).map(Part::Value),
            Some("bool") => {
                let id = self.whole_number(name, level, Role::Boolean)?;
                self.bound(id, Expr::Number(2));
                Ok(Part::Value(id))
            }
            Some(text) if TYPE_NAMES.contains(&text) => fail(text, Wrong::BadArgument),
            Some(nodes @ ("ListNode" | "TreeNode" | "BST")) => {
                self.nodes(name, depth, nodes, level)
            }
            Some(text) => match &scan::split(text, &['|'])?[..] {
                [only] => self.kind(only, level),
                kinds => {
                    let levels = self.kind_levels(kinds, level)?;
                    let kind =
                        |(level, text): (LevelId, &&'t str)| Ok((level, self.kind(text, level)?));
                    levels.into_iter().zip(kinds).map(kind).collect::<Parsed<_>>().map(Part::Choice)
                }
            },
        }
    }

    fn nodes<'t>(
        &mut self,
        name: &'t str,
        depth: usize,
        kind: &str,
        parent: LevelId,
    ) -> Parsed<'t, Part> {
        let (level, count) = self.list(name, depth, "*", parent, Unstated::OwnLength)?;
        let value = self.whole_number(name, level, Role::Node)?;
        Ok(match kind {
            "ListNode" => Part::List(level, Box::new(Part::Value(value))),
            "BST" => {
                let (text, demand) = (format!("{name}: BST"), Demand::Distinct(vec![value]));
                self.shape.rules.push(Rule { text, demand });
                Part::Tree { value, key: value }
            }
            _ => {
                let key = self.unwritten(format!("key({name})"), level, Role::Key, name)?;
                self.bound(key, count.expr);
                Part::Tree { value, key }
            }
        })
    }

    /// A string, or else the columns of a row.
    fn kind<'t>(&mut self, text: &'t str, level: LevelId) -> Parsed<'t, Part> {
        match scan::words(text)?[..] {
            [] => fail(text, Wrong::BadArgument),
            [only] if scan::quoted(only).is_some() => self.column(only, level),
            ref words => {
                let columns = words.iter().map(|word| self.column(word, level));
                columns.collect::<Parsed<_>>().map(Part::Row)
            }
        }
    }

    fn column<'t>(&mut self, word: &'t str, level: LevelId) -> Parsed<'t, Part> {
        if let Some(template) = scan::quoted(word) {
            return self.segments(template, level).map(Part::Text);
        }
        if let Ok(constant) = word.parse() {
            return Ok(Part::Constant(constant));
        }
        match scan::with_brackets(word) {
            (name, counts, "") if !name.is_empty() => self.values(name, &counts, level),
            _ => fail(word, Wrong::BadArgument),
        }
    }

    pub fn values<'t>(
        &mut self,
        name: &'t str,
        counts: &[&'t str],
        level: LevelId,
    ) -> Parsed<'t, Part> {
        self.lists(name, counts, level, Unstated::OwnLength, |this, level| {
            this.name(name, level, NUMBER).map(Part::Value)
        })
    }

    pub fn whole_number<'t>(
        &mut self,
        name: &'t str,
        level: LevelId,
        role: Role,
    ) -> Parsed<'t, NameId> {
        let id = self.name(name, level, NUMBER)?;
        self.shape.names[id].role = role;
        Ok(id)
    }

    /// A number that the user has not named. `at` is what it belongs to.
    fn unwritten<'t>(
        &mut self,
        text: String,
        level: LevelId,
        role: Role,
        at: &'t str,
    ) -> Parsed<'t, NameId> {
        let name = self.new_name(text, level, NUMBER);
        self.shape.add_name(Name { role, ..name }, at)
    }

    /// Adds the rule `0 <= name < end`.
    fn bound(&mut self, name: NameId, end: Expr) {
        let (text, level) = (self.shape.names[name].text.clone(), self.shape.names[name].level);
        let low = Expr::binary(Op::AtMost, Expr::Number(0), Expr::Field(name));
        for condition in [low, Expr::binary(Op::Less, Expr::Field(name), end)] {
            let demand = Demand::Holds(Formula::new(condition), level);
            self.shape.rules.push(Rule { text: text.clone(), demand });
        }
    }
}
