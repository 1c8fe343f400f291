//! One try at a drill: runs its program on the learner's input, and says how small that input is.

use serde::{Deserialize, Serialize};

use super::both::Both;
use super::check::limits;
use super::outside::Outside;
use super::problem::built_in;
use super::program::Program;
use super::refusal::Refusal;
use super::workers::Workers;
use crate::check::host::{Host, Job, Limits, Start};
use crate::check::report::telling_lines;
use crate::check::verdict::Verdict;
use crate::input::reader::{Reader, Validation};
use crate::input::words::RangeSetting;
use crate::problems::{LegalInput, Solvable, read_input};
use crate::text::page::folded;
use crate::text::{Phrase, cut, escaped};

#[derive(Deserialize)]
pub struct Question {
    id: String,
    program: Program,
    input: String,
    /// The drill's own counterexample.
    smallest: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    verdict: &'static str,
    verdict_words: Both<String>,
    expected: String,
    output: String,
    errors: String,
    nearness: Nearness,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Nearness {
    /// It takes no more work to trace, and is no longer to read. Its values may be larger.
    Smallest,
    /// It is one step more work to trace, such as by a digit; or as much, but longer.
    Near,
    Far,
}

impl Nearness {
    fn of(problem: &dyn Solvable, input: &LegalInput, smallest: &LegalInput) -> Self {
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

pub async fn attempt(question: &Question, outside: &dyn Outside) -> Result<Attempt, Refusal> {
    let (problem, host) = (built_in(&question.id)?, Workers::new(outside));
    let input = problem.admit(question.input.as_bytes())?;
    let smallest = problem.admit(question.smallest.as_bytes())?;
    let expected = right_output(&*problem, &input)?;

    let source = question.program.source("main")?;
    let (_, allowance) = limits(problem.about(), &source);
    let build = host.build(&source, allowance).await.map_err(|error| host.refusal(error))?;
    let runner =
        build.runner.map_err(|errors| Refusal::unfinished(Phrase::of(|_| errors.clone())))?;
    let limits = Limits {
        cpu: allowance.time,
        asleep: allowance.time,
        memory: allowance.memory_mb << 20,
        output: Verdict::output_limit(Some(&expected)),
        errors: Limits::FEW_ERRORS,
    };
    let job = Job::new(input.text().into(), limits, Start::Cold);
    let execution = runner.run(job).await.map_err(|error| host.refusal(error))?;

    let is_wrong = problem.correction(&input, &execution.output).await?.is_some();
    let verdict = Verdict::of(&execution, is_wrong, Some(&expected), allowance.time);
    Ok(Attempt {
        verdict: verdict.code(),
        verdict_words: Both::of(|lang| verdict.describe(lang)),
        expected: shown(expected.lines().collect()),
        output: shown(execution.output.lines().collect()),
        errors: shown(telling_lines(&execution.errors)),
        nearness: Nearness::of(&*problem, &input, &smallest),
    })
}

fn right_output(problem: &dyn Solvable, input: &LegalInput) -> Result<String, Refusal> {
    let (mut reader, mut output) =
        (Reader::new(input.text().as_bytes(), Validation::Legal), Vec::new());
    for answered in read_input(&mut *problem.solver(""), &mut reader, |it| it.answer(&mut output))?
    {
        answered.map_err(|error| Refusal::unsolved(&error, RangeSetting::Fixed))?;
    }
    Ok(String::from_utf8_lossy(&output).into_owned())
}

/// A few lines of a text, none of them long.
fn shown(lines: Vec<&str>) -> String {
    let lines = folded(lines, 10, 2, |_| "...");
    Vec::from_iter(lines.into_iter().map(|line| cut(&escaped(line), 200))).join("\n")
}
