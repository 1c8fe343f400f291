//! One try at a drill, as the page shows it.

use serde::{Deserialize, Serialize};

use super::both::Both;
use super::check::usual_settings;
use super::outside::Outside;
use super::problem::Problem;
use super::program::Program;
use super::workers::Workers;
use crate::app::attempt;
use crate::app::report::relevant_lines;
use crate::app::{Error, Verdict};
use crate::text::page::abridged;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AttemptTask {
    id: String,
    program: Program,
    /// An illegal one is refused as `bad-input`.
    input: String,
}

/// How a program did on one legal input.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Attempt {
    verdict: Verdict,
    verdict_words: Both<String>,
    expected: String,
    output: String,
    /// The end of its error output.
    errors: String,
}

impl AttemptTask {
    pub async fn perform(self, outside: &dyn Outside) -> Result<Attempt, Error> {
        let (problem, host) = (Problem::BuiltIn { id: self.id }.load()?, Workers::new(outside));
        let (source, input) = (self.program.source("main")?, &self.input);
        let attempt = attempt::attempt(&problem, &usual_settings(), &source, input, &host).await;
        let attempt::Attempt { verdict, expected, execution } =
            attempt.map_err(|error| host.with_obstacle(error))?;
        let shown = |lines| abridged(lines, 10, 2, 200);
        Ok(Attempt {
            verdict,
            verdict_words: Both::of(|lang| verdict.describe(lang)),
            expected: shown(expected.lines().collect()),
            output: shown(execution.output.lines().collect()),
            errors: shown(relevant_lines(&execution.errors)),
        })
    }
}
