//! All that the checker knows of a problem: its inputs, their answers, and its known mistakes.

mod inputs;

use serde::{Deserialize, Serialize};

use super::doubt::Doubt;
use super::host::{Allowance, HostError, Start};
use super::mistake::{Contradiction, Exchange, Feature, Model, Part};
use super::verdict::Verdict;
use crate::text::{Phrase, shell_word};
pub use inputs::*;

/// A source of right answers. It may be a program, so it is waited for.
pub trait Oracle: Inputs {
    /// A right output without its last newline, and whatever else grading needs.
    type Answer: AsRef<str>;

    async fn answer(
        &self,
        case: &Self::Case,
        ask: Ask,
    ) -> Result<Result<Self::Answer, Skip>, HostError>;

    /// False for a case that is run only to see whether the program crashes or is too slow.
    fn is_known(_: &Self::Answer) -> bool {
        true
    }

    /// False if no answer is known but those that came with the problem.
    fn has_answers(&self) -> bool {
        true
    }

    /// Whether two outputs for one case show a fault, whatever the answer is.
    fn cannot_both_be_right(&self, _output: &str, _other: &str) -> bool {
        false
    }

    /// Whether it came from a warm run, so that no verdict may rest on it.
    fn is_warm(_: &Self::Answer) -> bool {
        false
    }

    /// The cases that it has crashed on so far, in order and less the first `known`, and the limits
    /// that it had.
    fn crashes(&self, _known: usize) -> Option<(Vec<Self::Case>, Allowance)> {
        None
    }

    async fn grade(
        &self,
        answer: &Self::Answer,
        output: &str,
    ) -> Result<Option<Mismatch>, HostError>;
}

/// A problem that can be checked: what it knows of the ways in which programs go wrong.
pub trait Subject: Oracle {
    /// The known mistakes, each in every variant that real programs have.
    fn models(&self) -> Vec<Model<'_, Self::Case, Self::Answer>>;

    /// What is notable about the case, most specific first.
    fn features(&self, case: &Self::Case) -> Vec<Feature>;

    /// Inputs that are no special case, unless the generated ones of [`Inputs::cases`] serve. It may
    /// repeat itself without end.
    fn ordinary(&self, _seed: u64) -> Option<Cases<'_, Self::Case>> {
        None
    }

    /// Each instance of the case as an input of its own, where it holds a few.
    fn instances(&self, _: &Self::Case) -> Vec<Self::Case> {
        Vec::new()
    }

    /// The input as a case, if it is as sure to be legal as the one that it was made from.
    fn legal(&self, input: &str, from: &Self::Case) -> Option<Self::Case>;

    fn parts(&self) -> Vec<Part<'_, Self::Case>> {
        Vec::new()
    }

    fn exchanges(&self) -> Vec<Exchange<'_, Self::Case>> {
        Vec::new()
    }

    /// Why this wrong output would contradict right answers to neighbouring legal cases.
    fn contradiction(&self, _: &Self::Case, _output: &str) -> Option<Contradiction<Self::Case>> {
        None
    }

    /// False for a case that was made from a guess, and that nothing has vetted.
    fn is_surely_legal(&self, _: &Self::Case) -> bool {
        true
    }

    /// Whether a failure on `other` may be reported in place of one on `case`.
    fn may_replace(&self, case: &Self::Case, other: &Self::Case) -> bool {
        self.is_surely_legal(other) || !self.is_surely_legal(case)
    }

    /// Puts the answer to the test, before a program gets this verdict on its case.
    async fn dissent(&self, _: &Self::Answer, _: Verdict) -> Result<Option<Dissent>, HostError> {
        Ok(None)
    }

    /// What is in doubt, if the case may break a promise of the statement that nothing has checked.
    /// `output` is the program's, if that is what was wrong.
    async fn broken_promise(
        &self,
        _: &Self::Answer,
        _output: Option<&str>,
    ) -> Result<Option<Doubt>, HostError> {
        Ok(None)
    }

    /// A best route on one line, where the case has one to show.
    fn route(&self, case: &Self::Case) -> Option<Phrase>;

    /// Lines that draw the case, with a best route on it.
    fn sketch(&self, _: &Self::Case) -> Option<Phrase> {
        None
    }

    /// `None` if the answers are a solver's of ours.
    fn against(&self, _failing: Option<&Self::Case>) -> Option<Against> {
        None
    }
}

/// How an oracle that is a program should be run.
#[derive(Debug, Clone, Copy)]
pub struct Ask {
    pub start: Start,
    /// A verdict may rest on the answer, so it is worth a long wait.
    pub is_deciding: bool,
}

/// Why a case is left out.
#[derive(Debug, Clone)]
pub enum Skip {
    /// It is no case after all, and is not counted.
    Unwanted,
    Unsolved(Phrase),
}

/// The answers are those of a program of the user's, which may be wrong too.
#[derive(Debug, Clone)]
pub struct Against {
    /// `None` if there is none, so that only the answers which come with the problem are known.
    pub reference: Option<String>,
    /// How a command names the package, if the problem is one. Its programs are not the user's.
    pub package: Option<String>,
    /// Several outputs are right, and there is no checker to tell which.
    pub has_many_answers: bool,
    /// The inputs are a function's arguments.
    pub has_call: bool,
    pub guess: Option<Guessed>,
    pub gaps: Option<Gaps>,
    /// The rules of an earlier, more cautious hunt that the counterexample breaks.
    pub broken: Vec<String>,
    /// The most values in an input that it has answered, where larger ones may be legal.
    pub reach: Option<usize>,
}

impl Against {
    /// Why a failing input may be illegal, if it may.
    pub fn doubt_of_the_input(&self) -> Doubt {
        match &self.gaps {
            Some(gaps) if !gaps.has_guesses() && !gaps.unread.is_empty() => Doubt::UnreadStatement,
            _ => Doubt::GuessedInput,
        }
    }
}

/// An output that contradicts an answer, from the reference that gave it or from another.
#[derive(Debug, Clone)]
pub struct Dissent {
    pub reference: String,
    /// `None` if it crashed.
    pub output: Option<String>,
}

/// The shape of the input was guessed, so a case may be illegal.
#[derive(Debug, Clone)]
pub struct Guessed {
    pub is_call: bool,
    pub input: String,
    pub rules: Vec<String>,
    /// A validator has passed each case, so that it is legal all the same.
    pub is_vetted: bool,
    /// An earlier guess with more rules found nothing.
    pub is_loosened: bool,
}

/// What the reading of a statement left open. A problem file keeps it, under these keys.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Gaps {
    /// The sentences about the input that were not understood.
    pub unread: Vec<String>,
    /// The rules that were guessed. They may allow too much, or too little.
    pub guessed: Vec<String>,
    pub is_layout_guessed: bool,
    /// Further rules that the samples obey. A first hunt keeps to them, and a second does not.
    pub cautious: Vec<String>,
}

impl Gaps {
    pub fn has_guesses(&self) -> bool {
        self.is_layout_guessed || !self.guessed.is_empty()
    }

    /// Whether an input that meets all the rules, the cautious ones too, is legal.
    pub fn leave_no_doubt(&self) -> bool {
        self.unread.is_empty() && !self.has_guesses()
    }
}

impl Guessed {
    pub fn flags(&self) -> String {
        shape_flags(self.is_call, &self.input, &self.rules)
    }
}

/// A shape as `stress` takes it.
pub fn shape_flags(is_call: bool, input: &str, rules: &[String]) -> String {
    let flag = if is_call { "--call" } else { "--input" };
    format!("{flag} {} --where {}", shell_word(input), shell_word(&rules.join("; ")))
}

/// An output is wrong.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Mismatch {
    /// What is wrong with it, if there is more to say than that it differs.
    pub why: Option<Phrase>,
    /// What to look for in the code. It gives nothing of the case away, so two mismatches with the
    /// same advice are of one kind.
    pub advice: Option<Phrase>,
    /// Only order or letter case differs, which the problem may allow.
    pub is_only_form: bool,
    /// How many values come before the first that is wrong or lacking, where one can be singled out.
    pub right_values: Option<usize>,
}

impl Mismatch {
    /// Only order or letter case differs, as these words say.
    pub fn of_form(why: Phrase) -> Self {
        Self { advice: Some(why.clone()), why: Some(why), is_only_form: true, right_values: None }
    }
}
