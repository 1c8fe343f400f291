//! What was understood of a problem that the user has brought, in words and with examples.

use serde::Serialize;

use super::about::About;
use super::both::Both;
use super::problem::Problem;
use super::refusal::Refusal;
use crate::app::overview::{EXAMPLES, describe_answers};
use crate::app::{Error, Reading, Setup};
use crate::input::shape::{each_rule, layout_in_words, rule_in_words};
use crate::input::statement;
use crate::text::page::abridged;

const LONGEST_EXAMPLE_LINE: usize = 200;
const MOST_EXAMPLE_LINES: usize = 30;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Understanding {
    about: About,
    /// The statement without its markup.
    statement: String,
    /// The problem's own, before any correction. There is none where a solver or a generator has its place.
    reading: Option<Reading>,
    /// How outputs are compared, where that is not word for word.
    answers: Both<Vec<String>>,
    /// The guesses in the corrected reading that a sample has since broken. They no longer count.
    refuted: Vec<String>,
    /// Of the corrected reading, if there is one and it has no `fault`.
    words: Option<Words>,
    fault: Option<Refusal>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Words {
    layout: Both<Vec<String>>,
    rules: Vec<RuleInWords>,
    /// The bounds that the rules leave open, and that making inputs needs.
    assumed: Vec<RuleInWords>,
    examples: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleInWords {
    text: String,
    words: Both<String>,
}

impl RuleInWords {
    pub fn of(text: &str) -> Self {
        let words =
            |lang| Vec::from_iter(each_rule(text).map(|it| rule_in_words(it, lang))).join("; ");
        Self { text: text.into(), words: Both::of(words) }
    }
}

pub fn understand(brought: &Problem) -> Result<Understanding, Error> {
    let problem = brought.load_uncorrected()?;
    let setup = problem.setup();
    let about = About::new(problem.about(), setup.map_or(&[], |it| &it.programs));
    let answers = Both::of(|lang| setup.map(|it| describe_answers(it, lang)).unwrap_or_default());
    let is_generated =
        |it: &Setup| matches!(brought, Problem::File { .. }) && it.descriptions.value.is_empty();
    let reading = setup.filter(|it| !is_generated(it)).map(Reading::of);
    let statement = match brought {
        Problem::Described { described, .. } => statement::without_markup(&described.statement),
        _ => Ok(String::new()),
    };

    let correction = brought.corrections().and_then(|it| it.reading.as_ref());
    let refuted = correction.zip(setup).map(|(it, setup)| it.refuted_guesses(setup));
    let (words, fault) = match correction {
        None => (setup.zip(reading.as_ref()).and_then(|(setup, it)| Words::of(setup, it)), None),
        Some(correction) => match problem.corrected(correction) {
            Ok(problem) => (problem.setup().and_then(|setup| Words::of(setup, correction)), None),
            Err(error) => (None, Some(error.into())),
        },
    };
    Ok(Understanding {
        about,
        statement: statement.unwrap_or_default(),
        reading,
        answers,
        refuted: refuted.unwrap_or_default(),
        words,
        fault,
    })
}

impl Words {
    fn of(setup: &Setup, reading: &Reading) -> Option<Self> {
        let shape = &setup.descriptions.value.first()?.shape;
        Some(Self {
            layout: Both::of(|lang| layout_in_words(reading.notation(), &reading.layout, lang)),
            rules: reading.rules.iter().map(|it| RuleInWords::of(&it.text)).collect(),
            assumed: shape.assumed().iter().map(|it| RuleInWords::of(it)).collect(),
            examples: shape.examples(EXAMPLES).iter().map(|it| shortened(it)).collect(),
        })
    }
}

fn shortened(input: &str) -> String {
    abridged(input.lines().collect(), MOST_EXAMPLE_LINES, 0, LONGEST_EXAMPLE_LINE)
}
