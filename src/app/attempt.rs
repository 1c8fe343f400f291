//! One try at a drill: runs its program on the learner's input, and says how small that input is.

use serde::Serialize;

use super::error::{Error, Text};
use super::problem::Problem;
use super::settings::Settings;
use crate::check::host::{Execution, Host, Job, Limits, Start};
use crate::check::verdict::Verdict;
use crate::problems::{LegalInput, Solvable};
use crate::source::Source;
use crate::text::Phrase;

pub struct Attempt {
    pub verdict: Verdict,
    pub expected: String,
    pub execution: Execution,
    pub nearness: Nearness,
}

/// How an input compares with the drill's smallest counterexample.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Nearness {
    /// It takes no more work to trace, and is no longer to read. Its values may be larger.
    Smallest,
    /// It is one step more work to trace, such as by a digit; or as much, but longer.
    Near,
    Far,
}

impl Nearness {
    fn of(problem: &Solvable, input: &LegalInput, smallest: &LegalInput) -> Self {
        let effort = |input| problem.size(input).effort;
        if (effort(input), input.text().len()) <= (effort(smallest), smallest.text().len()) {
            Self::Smallest
        } else if effort(input) <= effort(smallest) + 1 {
            Self::Near
        } else {
            Self::Far
        }
    }
}

pub async fn attempt(
    problem: &Problem,
    settings: &Settings,
    source: &Source,
    [input, smallest]: [&str; 2],
    host: &dyn Host,
) -> Result<Attempt, Error> {
    let solvable = problem.solvable()?;
    let problem = solvable.checkable();
    let admit =
        |text: &str| problem.admit(text.as_bytes()).map_err(|it| Error::input(Text::Case, *it));
    let (input, smallest) = (admit(input)?, admit(smallest)?);
    let expected = problem.right_output(&input).await?;

    let allowance = settings.allowance(problem.about(), source.language());
    let runner = host.build(source, allowance).await?.runner;
    let runner = runner.map_err(|errors| Error::Unfinished(Phrase::of(|_| errors.clone())))?;
    let limits = Limits::new(allowance, Verdict::output_limit(Some(&expected)));
    let execution = runner.run(Job::new(input.text().into(), limits, Start::Cold)).await?;
    let is_wrong = problem.vouch_for(&input, &execution.output, "").await?.is_some();
    let verdict = Verdict::of(&execution, is_wrong, Some(&expected), allowance.time);
    Ok(Attempt {
        verdict,
        expected,
        execution,
        nearness: Nearness::of(solvable, &input, &smallest),
    })
}
