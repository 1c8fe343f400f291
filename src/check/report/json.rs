//! A report as one line of JSON.

use serde::Serialize;

use super::row::Row;
use super::{Counterexample, Outcome, Rate, Report, Score, Stopped, telling_lines};

/// The most bytes of an output, or of the end of an error output.
const MOST_BYTES: usize = 4096;

#[derive(Serialize)]
pub struct Line<'a> {
    problem: Option<&'a str>,
    program: &'a str,
    verdict: Option<&'a str>,
    seed: String,
    passed: Option<usize>,
    input: Option<&'a str>,
    expected: Option<String>,
    output: Option<&'a str>,
    errors: Option<String>,
    mistake: Option<&'a str>,
    stopped: Option<Stopped>,
    /// Whether a further run of the counterexample came out otherwise.
    varies: bool,
    line: Option<usize>,
    evidence: Option<&'a str>,
    fix: Option<&'a str>,
    ordinary: Option<Rate>,
    others: Vec<Other<'a>>,
    /// The shape as flags, if it was guessed.
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<String>,
    #[serde(flatten)]
    in_class: Option<InClass<'a>>,
}

#[derive(Serialize)]
struct InClass<'a> {
    student: &'a str,
    language: Option<&'a str>,
    common: Option<Score>,
    /// Why there is no verdict.
    reason: Option<&'a str>,
}

/// A counterexample of another kind.
#[derive(Serialize)]
struct Other<'a> {
    verdict: &'a str,
    input: &'a str,
    expected: Option<String>,
    output: &'a str,
}

fn expected(found: &Counterexample) -> Option<String> {
    Some(format!("{}\n", found.expected.as_ref()?))
}

fn output(found: &Counterexample) -> &str {
    let (output, expected) =
        (&found.execution.output, found.expected.as_ref().map_or(0, String::len));
    &output[..output.floor_char_boundary(MOST_BYTES + 2 * expected)]
}

fn end_of(errors: &str) -> Option<String> {
    let start = errors.ceil_char_boundary(errors.len().saturating_sub(MOST_BYTES));
    (!errors.is_empty()).then(|| errors[start..].to_owned())
}

fn crash_message(errors: &str) -> Option<String> {
    end_of(&telling_lines(errors).iter().flat_map(|line| [line, "\n"]).collect::<String>())
}

impl<'a> Line<'a> {
    /// There is no `report` of a program that could not be checked.
    pub fn new(
        problem: Option<&'a str>,
        program: &'a str,
        seed: u64,
        report: Option<&'a Report>,
        hides_case: bool,
    ) -> Self {
        let diagnosis = report.and_then(Report::counterexample).map(|found| &found.diagnosis);
        let shown = report.and_then(Report::counterexample).filter(|_| !hides_case);
        let line = shown.and_then(|found| found.diagnosis.line());
        let other = |it: &'a Counterexample| Other {
            verdict: it.verdict.code(),
            input: &it.input,
            expected: expected(it),
            output: output(it),
        };
        Self {
            problem,
            program,
            verdict: report.map(|it| it.verdict().code()),
            seed: seed.to_string(),
            passed: report.map(Report::passed),
            input: shown.map(|found| found.input.as_str()),
            expected: shown.and_then(expected),
            output: shown.map(output),
            errors: match report.map(|it| &it.outcome) {
                Some(Outcome::NotCompiled(errors)) => end_of(errors),
                Some(Outcome::IgnoresInput { errors, .. }) if !hides_case => crash_message(errors),
                _ => shown.and_then(|found| crash_message(&found.execution.errors)),
            },
            mistake: diagnosis.and_then(|it| Some(it.cause.as_ref()?.mistake.id)),
            stopped: report.map(|it| it.stopped),
            varies: diagnosis.is_some_and(|it| it.variation.is_some()),
            line: line.map(|(line, _)| line),
            evidence: line.map(|(_, evidence)| evidence),
            fix: shown.and_then(|found| found.diagnosis.fix()?.new.as_deref()),
            ordinary: diagnosis.and_then(|it| it.rate),
            others: shown.iter().flat_map(|found| &found.diagnosis.others).map(other).collect(),
            guess: report.and_then(|it| Some(it.against.as_ref()?.guess.as_ref()?.flags())),
            in_class: None,
        }
    }

    pub fn in_class(self, Row { student, language, finding, .. }: &'a Row) -> Self {
        let common = finding.as_ref().ok().and_then(|it| it.score);
        let reason = finding.as_ref().err().map(String::as_str);
        Self { in_class: Some(InClass { student, language: *language, common, reason }), ..self }
    }
}
