//! A line that the run itself points at.

use super::cause::quote;
use super::page::View;
use crate::text::page::Page;
use crate::text::{Phrase, phrases};

phrases! {
    trait Words;
    crashed_at(line) => "It crashed at line {line}:", "{line}번째 줄에서 에러가 났습니다:";
    sanitized_at(what, line) => "When run again with the compiler's checks on, it {what} at line {line}:", "컴파일러의 검사 기능을 켜고 다시 실행하니 {line}번째 줄에서 {what}:";
    may_be_harmless() => "That needs fixing, but it could not be shown to be the cause of this failure.", "고쳐야 할 부분이지만, 이번 실패의 원인인지는 확인하지 못했습니다.";
    stuck_at(line) => "When run again, it stayed in the loop at line {line}:", "다시 실행해 지켜보니 {line}번째 줄의 반복문을 벗어나지 못했습니다:";
    recursing_at(line) => "When run again, it stayed in the recursion at line {line}:", "다시 실행해 지켜보니 {line}번째 줄의 재귀 호출에서 돌아오지 못했습니다:";
}

/// A line at which something was seen to happen on the counterexample.
#[derive(Debug, Clone)]
pub struct Spot {
    /// From 1.
    pub line: usize,
    pub text: String,
    pub seen: Seen,
}

#[derive(Debug, Clone)]
pub enum Seen {
    Crash,
    Sanitized { what: Phrase, may_be_harmless: bool },
    Loop { last_line: usize },
    Recursion,
}

impl Spot {
    /// The word for it in the JSON.
    pub fn evidence(&self) -> &'static str {
        match self.seen {
            Seen::Crash | Seen::Sanitized { .. } => "crash",
            Seen::Loop { .. } | Seen::Recursion => "loop",
        }
    }

    /// Whether what was seen there may be beside the point.
    pub fn is_doubtful(&self) -> bool {
        matches!(self.seen, Seen::Sanitized { may_be_harmless: true, .. })
    }
}

impl View<'_> {
    pub(super) fn spot(&self, page: &mut Page, Spot { line, text, seen }: &Spot) {
        let lang = self.lang;
        page.gap();
        page.paragraph(&match seen {
            Seen::Crash => lang.crashed_at(line),
            Seen::Sanitized { what, .. } => lang.sanitized_at(lang.pick(what), line),
            Seen::Loop { .. } => lang.stuck_at(line),
            Seen::Recursion => lang.recursing_at(line),
        });
        quote(page, &line.to_string(), text.trim());
        if let Seen::Sanitized { may_be_harmless: true, .. } = seen {
            page.paragraph(&lang.may_be_harmless());
        }
    }
}
