//! A shape in the making. The samples have the last word on each rule that is added to it.

use crate::input::reader::Validation;
use crate::input::shape::guess::Layout;
use crate::input::shape::{MOST_RULES, Notation, Shape};

#[derive(Debug, Clone, PartialEq)]
pub struct Rule {
    pub text: String,
    pub is_guessed: bool,
}

impl Rule {
    fn keeps_within_another(&self, name: &str) -> bool {
        let sides = self.text.split_once(" <");
        sides.is_some_and(|(low, high)| mentions(low, name) && high.contains(char::is_alphabetic))
    }
}

/// A layout, and the rules that it has so far. Every sample obeys them.
pub struct Draft<'a> {
    pub notation: Notation,
    pub layout: String,
    pub rules: Vec<Rule>,
    pub samples: &'a [String],
}

/// Whether a rule has this name, as a whole word.
pub fn mentions(rule: &str, name: &str) -> bool {
    let is_part = |it: char| it.is_alphanumeric() || it == '_';
    rule.match_indices(name).any(|(at, _)| {
        !rule[..at].ends_with(is_part) && !rule[at + name.len()..].starts_with(is_part)
    })
}

/// Whether it lacks a least value, and a greatest.
pub fn open_sides(shape: &Shape, name: &str) -> [bool; 2] {
    let ends = shape.open_ends().iter().find(|it| it.name == name);
    ends.map_or([false; 2], |it| [it.lacks_least, it.lacks_most])
}

impl<'a> Draft<'a> {
    pub fn new(layout: &Layout, samples: &'a [String]) -> Self {
        Self { notation: layout.notation, layout: layout.text.clone(), rules: Vec::new(), samples }
    }

    /// Whether some number or count lacks a bound.
    pub fn is_open(&self) -> bool {
        self.with(&[]).is_none_or(|shape| !shape.assumed().is_empty())
    }

    pub fn lacks_most(&self, name: &str) -> bool {
        self.with(&[]).is_none_or(|shape| open_sides(&shape, name)[1])
    }

    /// The shape with these rules too, if every sample obeys it.
    pub fn with(&self, more: &[&str]) -> Option<Shape> {
        let rules = Vec::from_iter(
            self.rules.iter().map(|it| it.text.as_str()).chain(more.iter().copied()),
        );
        let shape = Shape::parse_as(self.notation, &self.layout, &rules).ok()?;
        let obeys = |sample: &String| shape.read_all(sample.as_bytes(), Validation::Legal).is_ok();
        self.samples.iter().all(obeys).then_some(shape)
    }

    /// Whether a rule keeps the name within another, as a vertex is within N.
    pub fn keeps_within_another(&self, name: &str) -> bool {
        self.rules.iter().any(|it| it.keeps_within_another(name))
    }

    /// The same, where that is no guess.
    pub fn was_read_within_another(&self, name: &str) -> bool {
        self.rules.iter().any(|it| !it.is_guessed && it.keeps_within_another(name))
    }

    /// Whether the name is on one of several kinds of line.
    pub fn is_of_a_command(&self, name: &str) -> bool {
        self.layout.split("; ").any(|it| it.contains('|') && mentions(it, name))
    }

    pub fn has(&self, text: &str) -> bool {
        self.rules.iter().any(|rule| rule.text == text)
    }

    /// Whether some value has this greatest already, written as `<= 100`.
    pub fn has_most(&self, most: &str) -> bool {
        self.rules.iter().any(|rule| rule.text.ends_with(most))
    }

    pub fn add(&mut self, text: &str, is_guessed: bool) {
        for text in text.split("; ") {
            if !self.has(text) {
                self.rules.push(Rule { text: text.into(), is_guessed });
            }
        }
    }

    /// Adds the rule if the samples obey it, and says whether they do.
    pub fn try_add(&mut self, text: &str, is_guessed: bool) -> bool {
        let holds =
            self.has(text) || (self.rules.len() < MOST_RULES / 2 && self.with(&[text]).is_some());
        if holds {
            self.add(text, is_guessed);
        }
        holds
    }
}
