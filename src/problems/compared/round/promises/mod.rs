//! A statement may promise that there is an answer, or that it fits in 32 or 64 bits. A validator does
//! not solve the problem, so it seldom checks that, and on an input that breaks the promise an accepted
//! program fails. That may be the learner's, or the reference. A validator may also let a word be
//! empty, and a program that reads by words then takes the next one for it.
//!
//! The package's own inputs were written with the statement at hand. So a failure is in doubt if its
//! case looks like a broken promise, and none of theirs looks the same.

mod infinity;
mod signature;
mod width;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::Round;
use super::answers::Answer;
use crate::check::doubt::Doubt;
use crate::check::host::{Ending, HostError, Start};
use crate::check::subject::Oracle;
use crate::problems::compared::case::Case;
use infinity::{infinities, infinity_in};
use width::{Overflow, Width};

/// What a package's own inputs, and their answers, have in them.
#[derive(Default)]
pub struct OwnCases {
    widest: Width,
    infinities: Vec<i64>,
    has_empty_line: bool,
}

fn has_empty_line(input: &str) -> bool {
    input.lines().any(|line| line.trim().is_empty())
}

impl OwnCases {
    fn with(mut self, answer: &str) -> Self {
        self.widest = self.widest.max(Width::of_text(answer));
        self.infinities.extend(infinities(answer));
        self.infinities.sort_unstable();
        self.infinities.dedup();
        self
    }
}

impl Round<'_> {
    /// `output` is the program's, if that is what was wrong.
    pub(super) async fn doubt_of_a_promise(
        &self,
        answer: &Answer,
        output: Option<&str>,
    ) -> Result<Option<Doubt>, HostError> {
        if !Self::is_known(answer) && output.is_some() {
            // Nothing was printed, which may be right.
            return Ok(Some(Doubt::NoReference));
        }
        if self.setup.has_call() {
            return Ok(self.doubt_of_a_type(answer, output));
        }
        if !self.programs.is_package() || answer.given.is_some() {
            return Ok(None);
        }
        if let Some(infinity) = infinity_in(answer.as_ref(), &answer.input)
            && !self.own_cases().await?.infinities.contains(&infinity)
        {
            return Ok(Some(Doubt::NoAnswer));
        }
        let Some(output) = output else { return Ok(None) };
        if has_empty_line(&answer.input) && !self.own_cases().await?.has_empty_line {
            return Ok(Some(Doubt::EmptyLine));
        }
        match Overflow::between(answer.as_ref(), output, &answer.input) {
            Some(overflow) if overflow.needed > self.own_cases().await?.widest => {
                Ok(Some(if overflow.is_the_reference_s {
                    Doubt::Reference
                } else {
                    Doubt::WideAnswer
                }))
            }
            _ => Ok(None),
        }
    }

    async fn own_cases(&self) -> Result<&OwnCases, HostError> {
        if let Some(known) = self.own_cases.get() {
            return Ok(known);
        }
        let programs = self.programs;
        let given = programs.cases.iter().filter_map(|case| case.answer.as_deref());
        let own = given.fold(OwnCases::default(), OwnCases::with);
        let short = programs.opening.iter().map(|(_, case)| case.clone()).collect();
        let cases =
            [short, programs.large_cases().await?, self.sources.generated().await?].concat();
        let outputs =
            stream::iter(&cases).map(|case| self.printed_for(case)).buffered(programs.jobs);
        let own = outputs.try_fold(own, async |own, output| Ok(own.with(&output))).await?;
        // A generator may be as lax as the validator, so it counts only if such lines are its rule.
        let with_one = Vec::from_iter(cases.iter().filter(|case| has_empty_line(&case.text)));
        let has_empty_line =
            with_one.iter().any(|case| case.is_given) || 2 * with_one.len() > cases.len();
        Ok(self.own_cases.get_or_init(|| OwnCases { has_empty_line, ..own }))
    }

    /// Nothing, if the reference fails.
    async fn printed_for(&self, case: &Case) -> Result<String, HostError> {
        let Some(reference) = &self.programs.reference else { return Ok(String::new()) };
        let job = reference.job(&case.text, reference.allowance.time, Start::Warm);
        let run = reference.run(job).await?;
        Ok(if run.ending == Ending::SUCCESS { run.output } else { String::new() })
    }
}
