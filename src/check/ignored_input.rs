//! A program that never looks at standard input fails on any case, so none is a counterexample.

use super::examiner::{Examiner, Feed};
use super::host::{HostError, Start};
use super::pace::Pace;
use super::plan::opening;
use super::subject::Subject;
use super::trial::{Manner, Trial};
use super::verdict::Crash;
use crate::source::function::Uncallable;
use crate::source::{Files, Source, driver};
use crate::text::{Phrase, phrase, shell_word};

pub const ONLY_SOLUTION: Phrase = Phrase::new(
    "it defines a function but reads no input, as is usual on Programmers and LeetCode; here a program must read standard input and print its answer. To have the function called, give its statement as the problem, or use `fewest stress` with --call",
    "함수만 정의하고 입력을 읽지 않습니다. 프로그래머스나 LeetCode와 달리, 여기서는 표준 입력을 직접 읽고 답을 출력해야 합니다. 함수를 호출해서 채점하려면 문제 본문을 주거나 `fewest stress` 명령에 --call 옵션을 주세요",
);

/// Why the program did not see its input, if that is why it failed its first case.
pub async fn reason<S: Subject>(
    examiner: &Examiner<'_, S>,
    failure: &Trial<S>,
) -> Result<Option<Phrase>, HostError> {
    let source = examiner.request.source;
    if failure.execution.output.trim().is_empty() && source.only_defines_a_function() {
        return Ok(Some(ONLY_SOLUTION));
    }
    if failure.is_right() || examiner.request.input_file.is_some() {
        return Ok(None);
    }
    for name in source.input_files() {
        if examiner.host.can_supply(name) {
            if needs_file(examiner, name).await? {
                let word = shell_word(name);
                return Ok(Some(phrase!(
                    "it reads the file {name}, but a judge gives only standard input; to check it as it is, add --input-file {word}",
                    "프로그램이 파일({name})을 읽지만 채점할 때는 표준 입력만 주어집니다. 그대로 채점하려면 다음 옵션을 붙이세요: --input-file {word}"
                )));
            }
        } else if misses_file(failure) {
            return Ok(Some(phrase!(
                "it reads the file {name}, but a judge gives only standard input",
                "프로그램이 파일({name})을 읽지만 채점할 때는 표준 입력만 주어집니다"
            )));
        }
    }
    Ok(None)
}

/// Neither is a verdict: the function was not found after all, or its driver gave up.
pub fn why_not_called<S: Subject>(source: &Source, failure: &Trial<S>) -> Option<Phrase> {
    let Files { entry, callee, .. } = source.files()?;
    match callee {
        Some(callee) => driver::why_not_called(callee, &failure.execution.errors, &entry.name),
        None => Some(Uncallable::NoFunction.describe(&entry.name)),
    }
}

fn misses_file<S: Subject>(trial: &Trial<S>) -> bool {
    Crash::of(&trial.execution) == Some(Crash::MissingFile)
}

/// Whether the file's presence mends the first sample, which even a wrong program usually passes.
async fn needs_file<S: Subject>(examiner: &Examiner<'_, S>, name: &str) -> Result<bool, HostError> {
    let opening = opening(examiner.subject, examiner.request.seed).await?;
    let Some(sample) = opening.first() else { return Ok(false) };
    let Some(without) = examiner.trial(sample, Pace::Search).await? else { return Ok(false) };
    if without.is_right() {
        return Ok(false);
    }
    let manner = Manner { start: Start::Cold, alone: true, ..examiner.manner(Pace::Search) };
    let feed = Feed { input: None, file: Some(name) };
    let with = examiner.run(sample, without.answer.clone(), feed, manner).await?;
    Ok(with.is_right() || misses_file(&without) != misses_file(&with))
}
