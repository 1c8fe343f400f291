//! The verdicts, and what a crash says of itself.

use std::time::Duration;

use super::host::{Ending, Execution};
use crate::text::{Lang, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Verdict {
    #[serde(rename = "AC")]
    Accepted,
    #[serde(rename = "WA")]
    WrongAnswer,
    #[serde(rename = "TLE")]
    TimeLimit,
    #[serde(rename = "MLE")]
    MemoryLimit,
    #[serde(rename = "OLE")]
    OutputLimit,
    #[serde(rename = "RE")]
    RuntimeError,
    #[serde(rename = "CE")]
    CompileError,
    /// Of a whole check, never of one run. Its report has the [`Doubt`](super::doubt::Doubt).
    #[serde(rename = "UNSURE")]
    Unsure,
}

impl Verdict {
    /// The most bytes that a program may print where `expected` is right, or where that is unknown.
    pub fn output_limit(expected: Option<&str>) -> u64 {
        expected.map_or(256 << 20, |expected| (1 << 20) + 4 * expected.len() as u64)
    }

    pub fn of(
        execution: &Execution,
        is_wrong: bool,
        expected: Option<&str>,
        limit: Duration,
    ) -> Self {
        // A slow writer can run out of time before its endless output fills the limit.
        let floods =
            expected.is_some_and(|it| execution.output_bytes > (32 << 10) + 4 * it.len() as u64);
        match execution.ending {
            Ending::SUCCESS if is_wrong => Self::WrongAnswer,
            Ending::SUCCESS if execution.cpu > limit => Self::TimeLimit,
            Ending::SUCCESS => Self::Accepted,
            Ending::Exited(_) if Crash::of(execution) == Some(Crash::Allocation) => {
                Self::MemoryLimit
            }
            Ending::Exited(_) => Self::RuntimeError,
            Ending::OutOfMemory => Self::MemoryLimit,
            Ending::TooMuchOutput => Self::OutputLimit,
            Ending::OutOfTime if floods => Self::OutputLimit,
            Ending::OutOfTime | Ending::Asleep => Self::TimeLimit,
        }
    }

    pub fn describe(self, lang: Lang) -> String {
        match self {
            Self::Accepted => say!(lang, "Accepted", "맞았습니다!!"),
            Self::WrongAnswer => say!(lang, "Wrong answer", "틀렸습니다"),
            Self::TimeLimit => say!(lang, "Time limit exceeded", "시간 초과"),
            Self::MemoryLimit => say!(lang, "Memory limit exceeded", "메모리 초과"),
            Self::OutputLimit => say!(lang, "Output limit exceeded", "출력 초과"),
            Self::RuntimeError => say!(lang, "Runtime error", "런타임 에러"),
            Self::CompileError => say!(lang, "Compile error", "컴파일 에러"),
            Self::Unsure => say!(lang, "Cannot tell", "판정 보류"),
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::Unsure => "UNSURE",
        }
    }
}

/// Why a program crashed, as far as its error output tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Crash {
    Allocation,
    Assertion,
    Recursion,
    MissingFile,
    EndOfInput,
    TooLarge,
    Index,
    DivisionByZero,
}

#[rustfmt::skip]
const MARKS: [(Crash, &[&str]); 7] = [
    (Crash::Allocation, &["MemoryError", "bad_alloc", "out of memory", "memory allocation of", "allocation failed"]),
    (Crash::Assertion, &["Assertion", "assertion"]),
    (Crash::Recursion, &["RecursionError", "StackOverflowError", "call stack size", "stack overflow"]),
    (Crash::MissingFile, &["FileNotFound", "NoSuchFileException", "ENOENT"]),
    (Crash::EndOfInput, &["EOFError", "No line found"]),
    (Crash::Index, &["IndexError", "IndexOutOfBounds", "index out of", "out_of_range"]),
    (Crash::DivisionByZero, &["ZeroDivisionError", "/ by zero", "divide by zero"]),
];

/// C++ throws the same for a number that is too large as for an index, and Java the same as for a
/// word that is no number.
fn read_too_large_a_number(errors: &str) -> bool {
    let in_cpp = errors.contains("out_of_range")
        && ["stoi", "stol", "stou"].iter().any(|function| errors.contains(function));
    let quoted = errors.split("For input string: \"").nth(1).and_then(|it| it.split('"').next());
    in_cpp
        || quoted.is_some_and(|word| word.parse::<i128>().is_ok())
        || errors.contains("PosOverflow")
}

impl Crash {
    pub fn of(execution: &Execution) -> Option<Self> {
        if read_too_large_a_number(&execution.errors) {
            return Some(Self::TooLarge);
        }
        let is_there = |mark: &&str| execution.errors.contains(mark);
        MARKS.iter().find(|(_, marks)| marks.iter().any(is_there)).map(|(crash, _)| *crash)
    }

    pub fn describe(self, lang: Lang) -> String {
        match self {
            Self::Allocation => say!(lang, "It ran out of memory.", "메모리가 모자랍니다."),
            Self::Assertion => say!(lang, "An assertion failed.", "assert 검사에 실패했습니다."),
            Self::Recursion => say!(lang, "Its recursion went too deep.", "재귀가 너무 깊습니다."),
            Self::MissingFile => {
                say!(lang, "It opened a file that is not there.", "없는 파일을 열었습니다.")
            }
            Self::EndOfInput => say!(
                lang,
                "It read past the end of the input.",
                "입력이 끝났는데 더 읽으려 했습니다."
            ),
            Self::TooLarge => say!(
                lang,
                "A number was too large for the type that it was converted to.",
                "변환하려는 수가 자료형의 범위보다 큽니다."
            ),
            Self::Index => {
                say!(lang, "An index was out of range.", "인덱스가 범위를 벗어났습니다.")
            }
            Self::DivisionByZero => say!(lang, "It divided by zero.", "0으로 나누었습니다."),
        }
    }
}
