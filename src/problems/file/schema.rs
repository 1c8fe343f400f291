//! The keys of a problem file. Users store these files, so a key never changes its meaning.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use crate::check::subject::Gaps;
use crate::problems::allowance::Judge;
use crate::text::{Lang, Phrase};

/// The latest format. Each one has all the keys of those before it.
pub const FORMAT: i64 = 3;

/// The keys that format 1 lacks, each with the format that brought it.
pub const LATER_KEYS: &[(&[&str], i64)] = &[
    (&["judge", "extra_time", "time_limits", "memory_limits", "most_cases"], 2),
    (LATER_REFERENCE_KEYS, 3),
    (REFERENCE_KEYS, 2),
    (STATE_KEYS, 2),
];

/// A file has keys of one of these lists, or of the other.
pub const MOVES_KEYS: &[&str] =
    &["moves", "start", "target", "within", "max_cost", "output", "cases", "most_cases"];
/// Only a file with moves may have these, and the first brings the others.
pub const STATE_KEYS: &[&str] = &["state", "forbidden", "draw", "wall"];
pub const REFERENCE_KEYS: &[&str] =
    &["reference", "validator", "checker", "generator", "tolerance", "exact", "guessed"];
pub const LATER_REFERENCE_KEYS: &[&str] = &[
    "any_order",
    "any_inner_order",
    "ignore_case",
    "call",
    "functions",
    "many_answers",
    "absolute_only",
    "gaps",
];

/// Whether no solver of ours gives a file's answers. From format 3, it need not name a reference.
pub fn is_compared(format: i64, has_reference: bool, has_moves: bool) -> bool {
    has_reference || (format >= 3 && !has_moves)
}

pub type Text = Spanned<String>;
pub type List = Spanned<Vec<Text>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    format: i64,
    pub id: Text,
    #[serde(default)]
    pub aliases: Vec<String>,
    pub url: Option<String>,
    pub title: Prose,
    pub rules: Prose,
    pub input: Option<Text>,
    pub call: Option<Text>,
    #[serde(default)]
    pub functions: Vec<String>,
    pub constraints: Option<List>,
    pub cases: Option<Text>,
    pub most_cases: Option<Spanned<i64>>,
    pub start: Option<Formula>,
    pub target: Option<Formula>,
    pub within: Option<Text>,
    pub moves: Option<List>,
    pub max_cost: Option<Formula>,
    pub state: Option<List>,
    pub forbidden: Option<Text>,
    pub draw: Option<Spanned<Drawing>>,
    pub wall: Option<Text>,
    pub reference: Option<String>,
    pub validator: Option<String>,
    pub checker: Option<Text>,
    pub generator: Option<Text>,
    pub tolerance: Option<Spanned<f64>>,
    pub exact: Option<Spanned<bool>>,
    #[serde(default)]
    pub any_order: bool,
    #[serde(default)]
    pub any_inner_order: bool,
    #[serde(default)]
    pub ignore_case: bool,
    #[serde(default)]
    pub guessed: bool,
    #[serde(default)]
    pub many_answers: bool,
    #[serde(default)]
    pub absolute_only: bool,
    pub gaps: Option<Gaps>,
    pub time_limit: Option<Spanned<f64>>,
    pub memory_limit: Option<Spanned<u64>>,
    pub judge: Option<Judge>,
    pub extra_time: Option<bool>,
    #[serde(default)]
    pub time_limits: BTreeMap<Text, Spanned<f64>>,
    #[serde(default)]
    pub memory_limits: BTreeMap<Text, Spanned<u64>>,
    #[serde(default)]
    pub output: Form,
    #[serde(default)]
    pub samples: Vec<Sample>,
}

impl File {
    pub fn is_compared(&self) -> bool {
        is_compared(
            self.format,
            self.reference.is_some(),
            self.moves.is_some() || self.start.is_some(),
        )
    }

    /// Of the input's lines, or of a function's arguments.
    pub fn layout(&self) -> Option<&Text> {
        self.input.as_ref().or(self.call.as_ref())
    }
}

/// How a problem's states are drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Drawing {
    Tree,
    Grid,
    Jugs,
    Board,
    Digits,
}

/// Text in one language or both. A reader of the missing language gets the other.
#[derive(Deserialize)]
#[serde(try_from = "Translations")]
pub struct Prose(pub Phrase);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "text under the keys en, ko or both")]
struct Translations {
    en: Option<String>,
    ko: Option<String>,
}

impl TryFrom<Translations> for Prose {
    type Error = &'static str;

    fn try_from(Translations { en, ko }: Translations) -> Result<Self, Self::Error> {
        let either = en.as_ref().or(ko.as_ref()).ok_or("missing field `en`")?;
        Ok(Self(Phrase::of(|lang| match lang {
            Lang::En => either.clone(),
            Lang::Ko => ko.as_ref().unwrap_or(either).clone(),
        })))
    }
}

pub type Formula = Spanned<NumberOrText>;

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a whole number, or an expression in quotes")]
pub enum NumberOrText {
    Number(i64),
    Text(String),
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Form {
    pub template: Option<Text>,
    pub letters: Option<Text>,
    pub unreachable: Option<String>,
    pub same: Option<String>,
    #[serde(default)]
    pub any_best: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sample {
    pub input: Text,
    pub output: Option<Text>,
}
