//! What the sanitizers' reports say went wrong, and where.

use crate::check::stack_trace;
use crate::text::Phrase;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Overflow,
    Index,
    Empty,
    DivisionByZero,
    NoReturn,
    Recursion,
    Undefined,
    Crash,
}

/// The first row that has a mark in a report's heading counts.
#[rustfmt::skip]
const MARKS: [(Fault, &[&str]); 8] = [
    (Fault::Overflow, &["signed integer overflow"]),
    (Fault::Index, &["out of bounds", "-buffer-overflow", "-buffer-underflow", "insufficient space", "< this->size()"]),
    (Fault::Empty, &["!this->empty()", "!empty()"]),
    (Fault::DivisionByZero, &["division by zero"]),
    (Fault::NoReturn, &["without returning a value"]),
    (Fault::Recursion, &["Sanitizer: stack-overflow"]),
    (Fault::Undefined, &["runtime error:"]),
    (Fault::Crash, &["ERROR: AddressSanitizer"]),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Finding {
    pub line: usize,
    pub fault: Fault,
}

/// A line with one of these begins a report.
const HEADINGS: [&str; 3] = ["runtime error:", "ERROR: AddressSanitizer", "Assertion '"];

/// In the order that they happened.
pub fn findings(errors: &str, file_name: &str) -> Vec<Finding> {
    let lines: Vec<&str> = errors.lines().collect();
    let reports = lines.chunk_by(|_, next| !HEADINGS.iter().any(|it| next.contains(it)));
    let (mut findings, mut fault) = (Vec::new(), None);
    for report in reports {
        // The library's own assertion has no trace, but the abort that follows it has.
        fault = fault.or(Fault::of(report[0]));
        if let Some(line) =
            report.iter().find_map(|text| stack_trace::lines(text, file_name).next())
        {
            findings.extend(fault.take().map(|fault| Finding { line, fault }));
        }
    }
    findings
}

impl Fault {
    fn of(errors: &str) -> Option<Self> {
        let is_there = |mark: &&str| errors.contains(mark);
        MARKS.iter().find(|(_, marks)| marks.iter().any(is_there)).map(|(fault, _)| *fault)
    }

    /// It follows "it".
    pub fn describe(self) -> Phrase {
        match self {
            Self::Overflow => {
                Phrase::new("overflowed a signed integer", "정수 오버플로가 났습니다")
            }
            Self::Index => {
                Phrase::new("used an index out of range", "범위를 벗어난 인덱스를 썼습니다")
            }
            Self::Empty => {
                Phrase::new("took from an empty container", "빈 컨테이너에서 값을 꺼냈습니다")
            }
            Self::DivisionByZero => Phrase::new("divided by zero", "0으로 나누었습니다"),
            Self::NoReturn => Phrase::new(
                "left the function without returning a value",
                "값을 반환하지 않고 함수가 끝났습니다",
            ),
            Self::Recursion => Phrase::new("ran out of stack", "스택이 넘쳤습니다"),
            Self::Undefined => Phrase::new(
                "did something that the language leaves undefined",
                "정의되지 않은 동작(UB)을 했습니다",
            ),
            Self::Crash => Phrase::new("crashed", "비정상 종료했습니다"),
        }
    }
}
