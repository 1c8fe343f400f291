//! What is taken to be known of a problem's input, in a form that a person can correct.
//!
//! A corrected reading replaces the problem's own, whether that came from a statement, from samples or
//! from a file. What is still marked as guessed or unread keeps a failure in doubt, as it did before.

use serde::{Deserialize, Serialize};

use super::error::{Error, Text};
use super::problem::Problem;
use super::stress::shape_error;
use crate::check::subject::Gaps;
use crate::input::reader::Validation;
use crate::input::shape::{Notation, Shape};
use crate::problems::allowance::Judge;
use crate::problems::compared::{Description, Fact, Setup};
use crate::text::{Phrase, say};

/// Nobody reads through more.
const MOST_EXCLUDING: usize = 8;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    /// The layout is a function's arguments.
    pub is_call: bool,
    /// Empty if it is not known.
    pub layout: String,
    pub is_layout_guessed: bool,
    /// Each is a line of the notation.
    pub rules: Vec<MarkedRule>,
    /// The sentences about the input that were not understood.
    pub unread: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MarkedRule {
    pub text: String,
    pub basis: Basis,
}

/// Where a rule comes from.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Basis {
    Read,
    Guessed,
    /// Every sample obeys it. A first hunt keeps to it, and a second does not.
    Implied,
    Yours,
}

impl Basis {
    fn is_guess(self) -> bool {
        matches!(self, Self::Guessed | Self::Implied)
    }
}

impl Reading {
    pub fn of(setup: &Setup) -> Self {
        let (gaps, all) = (setup.gaps.clone().unwrap_or_default(), &setup.descriptions.value);
        let is_all_guessed = setup.descriptions.is_guessed();
        let mut rules = Vec::new();
        if let (Some(cautious), Some(widest)) = (all.first(), all.last()) {
            // A name has one pattern only, so it keeps the cautious one.
            let declares = |rule: &&String| rule.contains(" ~ ");
            let is_kept = |rule: &&String| !declares(rule) || cautious.rules.contains(rule);
            for rule in widest.rules.iter().filter(is_kept) {
                let is_guessed = is_all_guessed || gaps.guessed.contains(rule);
                rules.push((rule, if is_guessed { Basis::Guessed } else { Basis::Read }));
            }
            for rule in cautious.rules.iter().filter(|it| !widest.rules.contains(it)) {
                rules.push((rule, if declares(&rule) { Basis::Guessed } else { Basis::Implied }));
            }
        }
        let marked = |(text, basis): (&String, Basis)| MarkedRule { text: text.clone(), basis };
        Self {
            is_call: setup.has_call(),
            layout: all.first().map(|it| it.input.clone()).unwrap_or_default(),
            is_layout_guessed: is_all_guessed || gaps.is_layout_guessed,
            rules: rules.into_iter().map(marked).collect(),
            unread: gaps.unread,
        }
    }

    pub fn notation(&self) -> Notation {
        if self.is_call { Notation::Call } else { Notation::Lines }
    }

    fn rules_where(&self, is_wanted: impl Fn(Basis) -> bool) -> Vec<&str> {
        self.rules.iter().filter(|it| is_wanted(it.basis)).map(|it| it.text.as_str()).collect()
    }

    fn rules_that_are(&self, basis: Basis) -> Vec<String> {
        self.rules_where(|it| it == basis).into_iter().map(String::from).collect()
    }

    /// The shape of the layout and these rules, if they make one.
    fn shape(&self, rules: &[&str]) -> Option<Shape> {
        Shape::parse_as(self.notation(), &self.layout, rules).ok()
    }

    /// The guesses that a sample breaks. It may have been added after they were made.
    pub fn refuted_guesses(&self, setup: &Setup) -> Vec<String> {
        let Some(shape) = self.shape(&self.rules_where(|_| true)) else { return Vec::new() };
        let samples = setup.about.samples.iter();
        let broken = Vec::from_iter(samples.filter_map(|(it, _)| shape.broken_rules(it)).flatten());
        let guesses = self.rules_where(Basis::is_guess).into_iter();
        guesses.filter(|it| broken.contains(it)).map(String::from).collect()
    }

    /// The first keeps to the implied rules, and the last does not.
    fn descriptions(&self, has_samples: bool) -> Result<Vec<Description>, Error> {
        if self.layout.trim().is_empty() {
            return Ok(Vec::new());
        }
        // A sample shows that the rules can be met.
        let parse = if has_samples { Description::of_sampled } else { Description::parse };
        let parse = |rules: Vec<&str>| {
            parse(self.notation(), &self.layout, &rules)
                .map_err(|error| shape_error(error, self.notation(), &self.layout, &rules))
        };
        // With them all, a mistake is on the line at which the user sees it.
        parse(self.rules_where(|_| true))?;
        let widest = parse(self.rules_where(|it| it != Basis::Implied))?;
        Ok(widest.after_a_cautious_one(&self.rules_that_are(Basis::Implied)))
    }
}

impl Problem {
    /// The problem with this reading in place of its own.
    pub fn corrected(mut self, reading: &Reading) -> Result<Self, Error> {
        let Some(setup) = self.setup_mut() else { return Ok(self) };
        let (mut reading, refuted) = (reading.clone(), reading.refuted_guesses(setup));
        reading.rules.retain(|it| !(it.basis.is_guess() && refuted.contains(&it.text)));
        let has_samples = !setup.about.samples.is_empty();
        setup.descriptions = Fact::stated(reading.descriptions(has_samples)?);
        // A bound that no rule gives is a guess too.
        let assumed = setup.descriptions.value.last().map_or(&[][..], |it| it.shape.assumed());
        setup.gaps = Some(Gaps {
            unread: reading.unread.clone(),
            guessed: [&reading.rules_that_are(Basis::Guessed), assumed].concat(),
            is_layout_guessed: reading.is_layout_guessed,
            cautious: reading.rules_that_are(Basis::Implied),
        });
        setup.about.extras.has_call = reading.is_call;
        if reading.is_call {
            setup.about.extras.judge = Judge::Other;
        }
        refuse_a_broken_rule(setup)?;
        Ok(self)
    }

    /// The problem, where a failure on one of these inputs is a verdict. One that a rule has since
    /// excluded is left out.
    pub fn confirming(mut self, inputs: &[String]) -> Self {
        if let Some(setup) = self.setup_mut() {
            let is_admitted =
                |input: &&String| setup.inputs(input.as_bytes(), Validation::Legal, false).is_ok();
            setup.confirmed = inputs.iter().filter(is_admitted).cloned().collect();
        }
        self
    }

    /// Rules that the input breaks, and that the samples and the confirmed inputs obey.
    pub fn rules_that_exclude(&self, input: &str) -> Vec<String> {
        let Some(setup) = self.setup() else { return Vec::new() };
        let reading = Reading::of(setup);
        let rules = reading.rules_where(|it| it != Basis::Implied);
        let with = |rule: &str| reading.shape(&[&rules[..], &[rule]].concat());
        let Some(shape) = with("") else { return Vec::new() };
        let samples = setup.about.samples.iter().map(|(input, _)| input);
        let legal = Vec::from_iter(samples.chain(&setup.confirmed).map(String::as_str));

        let mut excluding = reading.rules_that_are(Basis::Implied);
        excluding.retain(|rule| {
            let breaks =
                |it: Shape| it.broken_rules(input).is_some_and(|all| all.contains(&&**rule));
            with(rule).is_some_and(breaks)
        });
        for rule in shape.rules_that_exclude(input, &legal, with) {
            if !excluding.contains(&rule) {
                excluding.push(rule);
            }
        }
        excluding.truncate(MOST_EXCLUDING);
        excluding
    }
}

/// A sample is always legal, so a rule that one breaks is the user's mistake.
pub(super) fn refuse_a_broken_rule(setup: &Setup) -> Result<(), Error> {
    let Some(description) = setup.descriptions.value.last() else { return Ok(()) };
    let samples = (1..).zip(setup.about.samples.iter().map(|(input, _)| input));
    for (number, input) in samples.filter(|(_, input)| !input.trim().is_empty()) {
        if let Err(error) = description.shape.read_all(input.as_bytes(), Validation::Legal) {
            let error = error.with_rule_in_words();
            let why = |lang| {
                let why = error.kind.describe(lang);
                say!(
                    lang,
                    "sample {number} does not obey it: {why}",
                    "예제 {number}에 맞지 않습니다: {why}"
                )
            };
            return Err(Error::invalid(Text::Rules, Phrase::of(why), None));
        }
    }
    Ok(())
}
