//! Reads a shape and its rules from their text.

mod border;
mod call;
mod formula;
mod in_words;
mod layout;
mod lists;
mod members;
mod pattern;
mod rules;
mod scan;
mod units;

pub use in_words::{layout_in_words, rule_in_words};

use super::error::{ShapeError, ShapeErrorKind, ShapeText};
use super::{
    Count, Demand, Formula, Layout, Level, LevelId, MOST_BYTES, MOST_NAMES, MOST_RULES, Meaning,
    Name, NameId, Notation, ROOT, Role, Shape,
};
use crate::solve::moves::expr::{Expr, Op};
use crate::solve::moves::interval::Interval;

const KEYWORDS: [&str; 4] = ["and", "or", "not", "if"];
/// Formulas have a use for these too, but a function's parameters are often called so.
const SOFT_KEYWORDS: [&str; 5] = ["min", "max", "digits", "ndigits", "costs"];

/// A mistake, and the part of the text that is at fault.
struct Fault<'t> {
    kind: ShapeErrorKind,
    at: &'t str,
}

type Parsed<'t, T> = Result<T, Fault<'t>>;

fn fail<T>(at: &str, kind: ShapeErrorKind) -> Parsed<'_, T> {
    Err(Fault { kind, at })
}

/// Where a part of a text starts in it.
fn offset(part: &str, whole: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

impl Fault<'_> {
    /// `whole` is the text that it is a part of.
    fn within(self, whole: &str, part: ShapeText) -> ShapeError {
        let start = offset(self.at, whole);
        ShapeError { kind: self.kind, part, span: start..start + self.at.len() }
    }
}

impl Name {
    /// One that is in no case, and has no rules yet.
    fn new(text: String, level: LevelId, meaning: Meaning) -> Self {
        Self {
            text,
            level,
            case: ROOT,
            scope: ROOT,
            ends_line: false,
            meaning,
            role: Role::Plain,
            bounds: Interval::ALL,
            is_assumed: false,
            ceiling: None,
        }
    }
}

fn bounded(text: &str) -> Parsed<'_, &str> {
    if text.len() > MOST_BYTES { fail(&text[..0], ShapeErrorKind::TooComplex) } else { Ok(text) }
}

/// The rules of a text, one by one.
pub fn each_rule(text: &str) -> impl Iterator<Item = &str> {
    scan::split(text, &[';']).unwrap_or_else(|_| vec![text]).into_iter().filter(|it| !it.is_empty())
}

impl Shape {
    /// A shape of lines. Each text of `rules` may hold several, with `;` between.
    pub fn parse(input: &str, rules: &[&str]) -> Result<Self, ShapeError> {
        Self::parse_as(Notation::Lines, input, rules)
    }

    pub fn parse_as(notation: Notation, input: &str, rules: &[&str]) -> Result<Self, ShapeError> {
        let whole = Level::new(ROOT, Count::Once);
        let mut shape = Self {
            layout: Layout::Lines(Vec::new()),
            levels: vec![whole],
            names: Vec::new(),
            rules: Vec::new(),
            hints: Vec::new(),
            assumed: Vec::new(),
            open_ends: Vec::new(),
        };
        let layout = bounded(input).and_then(|input| match notation {
            Notation::Lines => layout::parse(&mut shape, input),
            Notation::Call => call::parse(&mut shape, input),
        });
        layout.map_err(|fault| fault.within(input, ShapeText::Input))?;

        let placed =
            |index: usize| move |fault: Fault| fault.within(rules[index], ShapeText::Rules(index));
        let mut texts = Vec::new();
        for (index, text) in rules.iter().enumerate() {
            let parts = bounded(text).and_then(|text| scan::split(text, &[';']));
            let parts = parts.map_err(placed(index))?.into_iter().filter(|it| !it.is_empty());
            texts.extend(parts.map(|part| (index, part, rules::Form::of(part))));
        }
        if let Some(&(index, at, _)) = texts.get(MOST_RULES) {
            return fail(at, ShapeErrorKind::TooComplex).map_err(placed(index));
        }
        texts.sort_by_key(|(_, _, form)| form.stage());
        // A call brings rules of its own, which have no text.
        let mut sources = vec![None; shape.rules.len()];
        for (index, text, form) in texts {
            rules::add(&mut shape, text, form).map_err(placed(index))?;
            sources.resize(shape.rules.len(), Some((index, text)));
        }
        let (rule, kind) = match shape.settle_bounds() {
            Ok(()) => match shape.half_bounded_pair() {
                Some(rule) => (rule, ShapeErrorKind::UnequalInChain),
                None => return Ok(shape),
            },
            Err(rule) => match shape.rule_with_a_huge_number() {
                Some(huge) => (huge, ShapeErrorKind::HugeNumber),
                None if shape.assumed.is_empty() => (rule, ShapeErrorKind::Unsatisfiable),
                None => (rule, ShapeErrorKind::AssumedTooLittle(shape.assumed.join("; "))),
            },
        };
        match sources[rule] {
            Some((index, text)) => fail(text, kind).map_err(placed(index)),
            None => Err(ShapeError { kind, part: ShapeText::AllRules, span: 0..0 }),
        }
    }

    /// A rule such as `1 <= a != b <= N`, where that has left `a` with no top.
    fn half_bounded_pair(&self) -> Option<usize> {
        self.rules.iter().position(|rule| {
            let Demand::Holds(Formula { expr: Expr::Binary(Op::Unequal, ..), names }, _) =
                &rule.demand
            else {
                return false;
            };
            let is_chain = formula::in_usual_spelling(&rule.text).matches(['<', '≤']).count() >= 2;
            is_chain && names.len() == 2 && names.iter().any(|&it| self.names[it].is_assumed)
        })
    }

    fn add_name<'t>(&mut self, name: Name, at: &'t str) -> Parsed<'t, NameId> {
        if self.names.len() == MOST_NAMES {
            return fail(at, ShapeErrorKind::TooComplex);
        }
        self.names.push(name);
        Ok(self.names.len() - 1)
    }
}

impl Level {
    fn new(parent: usize, count: Count) -> Self {
        Self { parent, count, is_case: false, free_count: Interval::ALL }
    }
}
