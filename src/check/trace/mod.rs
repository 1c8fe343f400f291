//! Runs one case under a tracer, to show what the program did on it.
//!
//! A tracer can change a run: a value that was never set may come out otherwise. So a trace is shown
//! only if the traced run printed what the plain one did. Only the learner's program is ever traced.

pub mod record;
mod steps;
#[cfg(test)]
mod tests;
mod value;

use std::time::Duration;

use super::examiner::{Examiner, Feed};
use super::host::{Allowance, Ending, Execution, HostError, Instrument, Runner, Start};
use super::locate::trace::crash_line;
use super::mistake::tokens;
use super::request::Request;
use super::subject::Subject;
use super::trial::{Manner, Trial};
use super::verdict::Verdict;
use crate::source::{Files, Language, Loop, Source};
use crate::text::Phrase;
pub use steps::{Change, Kind, Step};
pub use value::Value;

/// A traced run gets this long, and so many times as long as the plain one took.
const LEAST_TIME: Duration = Duration::from_secs(15);
const SLOWDOWN: u32 = 20;
const MOST_TIME: Duration = Duration::from_secs(60);
/// For a run that is not going to end anyway.
const TIME_FOR_A_HANG: Duration = Duration::from_secs(5);
/// A debugger needs room of its own.
const MORE_MEMORY_MB: u64 = 1024;

const NO_TRACER: Phrase = Phrase::new(
    "only a source in Python, Java, JavaScript, C or C++ can be traced, and this one could not be built for that",
    "Python, Java, JavaScript, C, C++ 소스만 추적할 수 있는데, 이 프로그램은 추적할 수 있게 빌드하지 못했습니다",
);
const TOO_LONG: Phrase = Phrase::new(
    "the run takes too long when it is traced; try a smaller input with --case",
    "추적하면서 실행하니 너무 오래 걸립니다. --case 옵션으로 더 작은 입력을 넣어 보세요",
);
const DIFFERS: Phrase = Phrase::new(
    "the traced run came out otherwise than the plain one, so it would mislead; look for a variable with no first value, an index out of range, or random numbers",
    "추적하면서 실행한 결과가 원래 결과와 달라서 보여 주지 않습니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수가 없는지 살펴보세요",
);
const NOTHING_RAN: Phrase =
    Phrase::new("none of the program's lines was seen to run", "실행된 줄을 찾지 못했습니다");

#[derive(Debug, Clone)]
pub struct Trace {
    /// Never empty.
    pub steps: Vec<Step>,
    pub end: End,
    /// The text of each line of the source.
    pub lines: Vec<String>,
    pub loops: Vec<Loop>,
}

/// What the last step is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum End {
    /// It printed the first value that is not the expected output's, which may have none there.
    Printed {
        value: String,
        expected: Option<String>,
    },
    /// The function returned a wrong answer.
    Returned,
    /// The program ended, and had not printed this value.
    Lacking(String),
    /// It is the line that the error output names.
    Crashed,
    /// The program ended with an error, which names none of the lines that were seen.
    Failed,
    /// For time, memory or output.
    Stopped,
    Finished,
}

pub fn is_traceable(source: &Source) -> bool {
    use Language::{C, Cpp, Java, JavaScript, PyPy, Python};
    source
        .files()
        .is_some_and(|it| matches!(it.language, C | Cpp | Java | JavaScript | PyPy | Python))
}

/// The trace of the `plain` trial's case, or why there is none.
pub async fn trace<S: Subject>(
    examiner: &Examiner<'_, S>,
    plain: &Trial<S>,
) -> Result<Trace, Phrase> {
    let Request { source, allowance, .. } = *examiner.request;
    let files = source.files().ok_or(NO_TRACER)?;
    let tracer = examiner.host.instrumented(source, allowance, Instrument::Tracer).await;
    let tracer = tracer.map_err(|it| it.why)?.ok_or(NO_TRACER)?;
    let time = match plain.was_stopped_for_time() {
        true => TIME_FOR_A_HANG,
        false => (LEAST_TIME + plain.execution.cpu * SLOWDOWN).min(MOST_TIME),
    };
    let traced = run_recorded(examiner, &*tracer, plain, time).await.map_err(|it| it.why)?;
    if traced.execution.record.is_empty() {
        return Err(NOTHING_RAN);
    }
    if !is_alike(&plain.execution, &traced.execution) {
        return Err(if traced.was_stopped_for_time() { TOO_LONG } else { DIFFERS });
    }
    let wrong = plain.mismatch.as_ref().map(|it| (plain.expected(), it.right_values));
    Trace::new(files, &traced.execution.record, &plain.execution, wrong).ok_or(NOTHING_RAN)
}

/// Runs the trial's case again, under an instrument that makes a record.
pub(super) async fn run_recorded<S: Subject>(
    examiner: &Examiner<'_, S>,
    recorder: &dyn Runner,
    plain: &Trial<S>,
    time: Duration,
) -> Result<Trial<S>, HostError> {
    let Examiner { subject, host, request, budget, .. } = *examiner;
    let allowance = Allowance { time, memory_mb: request.allowance.memory_mb + MORE_MEMORY_MB };
    // One that fills its memory must be stopped too, and need not get far.
    let allowance = match plain.verdict {
        Verdict::MemoryLimit => Allowance { time: time.min(TIME_FOR_A_HANG), ..allowance },
        _ => allowance,
    };
    let request = Request { allowance, budget: budget.clone(), ..*request };
    let manner = Manner { start: Start::Cold, alone: false, stop_at: allowance.time };
    let examiner = Examiner::new(subject, host, recorder, &request);
    examiner.run(&plain.case, plain.answer.clone(), Feed::default(), manner).await
}

/// A run that crashes or is stopped loses what it had not yet flushed.
fn is_alike(plain: &Execution, traced: &Execution) -> bool {
    let (output, other) = (&plain.output, &traced.output);
    let begin_alike = output.starts_with(other) || other.starts_with(output);
    match (plain.ending, traced.ending) {
        (Ending::SUCCESS, ending) => ending == Ending::SUCCESS && output == other,
        (Ending::Exited(_), Ending::SUCCESS) => false,
        (Ending::Exited(_), ending) => matches!(ending, Ending::Exited(_)) && begin_alike,
        _ => begin_alike,
    }
}

impl Trace {
    /// If the plain run's output was `wrong`, that has the expected one, and how many values were right.
    fn new(
        files: &Files,
        record: &str,
        plain: &Execution,
        wrong: Option<(&str, Option<usize>)>,
    ) -> Option<Self> {
        let lines = Vec::from_iter(files.entry.text.lines().map(str::to_owned));
        let mut steps = steps::steps(record::events(record));
        steps.retain(|step| (1..=lines.len()).contains(&step.line));
        let end = match (plain.ending, wrong) {
            (Ending::SUCCESS, Some(_)) if files.callee.is_some() => End::Returned,
            (Ending::SUCCESS, Some((expected, Some(right_values)))) => {
                end_at_the_wrong_value(&mut steps, &plain.output, expected, right_values)
            }
            (Ending::SUCCESS, _) => End::Finished,
            (Ending::Exited(_), _) => {
                end_at_the_crash(&mut steps, crash_line(&plain.errors, files))
            }
            _ => End::Stopped,
        };
        if files.callee.is_some() {
            // That is the driver's doing.
            steps.iter_mut().for_each(|step| step.printed.clear());
        }
        let code = files.code();
        let loops = if code.is_searchable() { code.loops() } else { Vec::new() };
        (!steps.is_empty()).then_some(Self { steps, end, lines, loops })
    }
}

/// Drops the steps after the one that printed the first wrong value.
fn end_at_the_wrong_value(
    steps: &mut Vec<Step>,
    output: &str,
    expected: &str,
    right_values: usize,
) -> End {
    let right = tokens(expected).nth(right_values).map(String::from);
    let Some(value) = tokens(output).nth(right_values) else {
        return right.map_or(End::Finished, End::Lacking);
    };
    let after =
        |end: usize, value: &str| end + output[end..].find(value).unwrap_or(0) + value.len();
    let end = tokens(output).take(right_values + 1).fold(0, after);
    let mut printed = 0;
    let has_printed_it = |step: &Step| {
        printed += step.printed.len();
        printed >= end
    };
    let Some(last) = steps.iter().position(has_printed_it) else { return End::Finished };
    steps.truncate(last + 1);
    End::Printed { value: value.into(), expected: right }
}

/// Drops what an exception runs on its way out, such as a `finally`. The error output names its `line`.
fn end_at_the_crash(steps: &mut Vec<Step>, line: Option<usize>) -> End {
    let is_leaving = |it: &mut Step| matches!(it.kind, Kind::Return(None) | Kind::Rest);
    while steps.pop_if(is_leaving).is_some() {}
    let since_a_gap = steps.iter().rposition(|it| it.kind == Kind::Gap).unwrap_or(0);
    let is_the_line = |it: &Step| it.kind == Kind::Line && Some(it.line) == line;
    let Some(last) = steps[since_a_gap..].iter().rposition(is_the_line) else { return End::Failed };
    steps.truncate(since_a_gap + last + 1);
    End::Crashed
}
