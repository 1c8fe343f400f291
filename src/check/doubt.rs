//! Why a check can neither pass a program nor fail it.

use serde::Serialize;

use crate::text::{Lang, say};

/// Where several apply, the first counts. Scripts rely on their names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Doubt {
    /// It failed on an input from a guessed shape, and on none that was given or validated.
    GuessedInput,
    /// The same, for a statement with a sentence about the input that was not understood.
    UnreadStatement,
    /// Nothing failed, and only the answers that come with the problem could be checked.
    NoReference,
    /// It passed, but few answers were compared, though more inputs are legal and were asked for.
    FewCases,
    /// The reference's output varies or may have overflowed, or two references disagree.
    Reference,
    /// The outputs differ, but several are right, and there is no checker.
    ManyAnswers,
    /// The outputs differ on an input with an empty line, which the reference may misread.
    EmptyLine,
    /// The reference prints an infinity, so the statement may rule the input out.
    NoAnswer,
    /// The program has overflowed, and the statement may promise a smaller answer.
    WideAnswer,
    /// A right answer came late, but not so late that any judge would refuse it.
    CloseToLimit,
    /// No answer was seen to be wrong, but the sanitizers found a fault that could make one so.
    UndefinedBehaviour,
    /// It failed after the sandbox refused it something that a judge might allow.
    Sandbox,
}

impl Doubt {
    pub fn id(self) -> &'static str {
        match self {
            Self::GuessedInput => "guessed-input",
            Self::UnreadStatement => "unread-statement",
            Self::NoReference => "no-reference",
            Self::FewCases => "few-cases",
            Self::Reference => "reference",
            Self::ManyAnswers => "many-answers",
            Self::EmptyLine => "empty-line",
            Self::NoAnswer => "no-answer",
            Self::WideAnswer => "wide-answer",
            Self::CloseToLimit => "close-to-limit",
            Self::UndefinedBehaviour => "undefined-behaviour",
            Self::Sandbox => "sandbox",
        }
    }

    /// What was seen, in a few words that give nothing of the input away.
    pub fn describe(self, lang: Lang) -> String {
        match self {
            Self::GuessedInput | Self::UnreadStatement => say!(
                lang,
                "it failed on an input that may be illegal",
                "제한에 어긋날 수도 있는 입력에서 실패했습니다"
            ),
            Self::NoReference => say!(
                lang,
                "there is no right program to compare with",
                "비교할 정답 프로그램이 없습니다"
            ),
            Self::ManyAnswers => say!(
                lang,
                "its output differs, but several are right",
                "출력이 다르지만 정답이 여러 개인 문제입니다"
            ),
            Self::EmptyLine => say!(
                lang,
                "it differs on an input with an empty line",
                "빈 줄이 있는 입력에서 출력이 다릅니다"
            ),
            Self::NoAnswer => say!(
                lang,
                "it failed where there may be no answer",
                "답이 없을 수도 있는 입력에서 실패했습니다"
            ),
            Self::WideAnswer => say!(
                lang,
                "it overflowed, perhaps on an illegal input",
                "제한에 어긋날 수도 있는 입력에서 오버플로가 났습니다"
            ),
            Self::FewCases => {
                say!(lang, "too few answers were compared", "비교한 답이 너무 적습니다")
            }
            Self::Reference => {
                say!(
                    lang,
                    "the reference cannot be relied on",
                    "기준 프로그램의 답을 믿을 수 없습니다"
                )
            }
            Self::CloseToLimit => {
                say!(
                    lang,
                    "a right answer came a little late",
                    "답은 맞았지만 제한 시간을 조금 넘겼습니다"
                )
            }
            Self::UndefinedBehaviour => say!(
                lang,
                "it does something that the language leaves undefined",
                "정의되지 않은 동작(UB)이 있습니다"
            ),
            Self::Sandbox => say!(
                lang,
                "it failed after the sandbox refused it something",
                "샌드박스가 막은 동작 이후에 실패했습니다"
            ),
        }
    }
}
