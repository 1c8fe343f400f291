//! An error as the page shows it.

use serde::Serialize;

use super::advice::for_the_page;
use super::both::Both;
use crate::app::report::relevant_lines;
use crate::app::{Error, Text};
use crate::input::reader::Place;
use crate::text::page::abridged;
use crate::text::{Lang, escaped, phrases, system_error};

const MOST_ERROR_LINES: usize = 12;

/// Why there is no result. It is never a verdict on the program.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    kind: RefusalKind,
    message: Both<String>,
    place: Option<Box<Fault>>,
    /// What the compiler said of one of the problem's own programs.
    errors: Option<String>,
    /// The input on which the program did not end in time, if that is why there is no verdict.
    slow_input: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum RefusalKind {
    BadInput,
    CannotTell,
    Unfinished,
}

/// The line at fault, in three parts.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Fault {
    of: FaultyText,
    line: u64,
    before: String,
    fault: String,
    after: String,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum FaultyText {
    File,
    Layout,
    Rules,
    Input,
}

impl Refusal {
    pub fn with_slow_input(self, input: String) -> Self {
        Self { slow_input: Some(input), ..self }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let kind = match error {
            Error::CannotTell(_) => RefusalKind::CannotTell,
            Error::Unfinished(_) | Error::Output(_) => RefusalKind::Unfinished,
            _ => RefusalKind::BadInput,
        };
        let place = match &error {
            Error::Invalid(invalid) => {
                invalid.place.as_ref().map(|it| Box::new(Fault::at(&invalid.text, it)))
            }
            _ => None,
        };
        let errors = match &error {
            Error::NotCompiled { errors, .. } => {
                Some(abridged(relevant_lines(errors), MOST_ERROR_LINES, 0, 300))
            }
            _ => None,
        };
        let message = Both::of(|lang| escaped(&for_the_page(&message(&error, lang))));
        Self { kind, message, place, errors, slow_input: None }
    }
}

fn message(error: &Error, lang: Lang) -> String {
    match error {
        Error::UnknownProblem(name) => lang.unknown_problem(name),
        Error::NoGuess(why) => lang.describe_it_instead(lang.pick(why)),
        Error::NothingToExplain => lang.nothing_to_explain(),
        Error::Unchosen { why, .. } => lang.rename_the_others(lang.pick(why)),
        Error::Invalid(invalid) => lang.pick(&invalid.why).into(),
        Error::BadInput(why)
        | Error::WhichProblem { why, .. }
        | Error::NotCompiled { why, .. }
        | Error::CannotTell(why)
        | Error::FaultyPackage(why)
        | Error::Unfinished(why) => lang.pick(why).into(),
        Error::Output(error) => system_error(error, lang),
    }
}

impl Fault {
    fn at(of: &Text, Place { line, text, span }: &Place) -> Self {
        let of = match of {
            Text::Named(_) => FaultyText::File,
            Text::Layout(_) => FaultyText::Layout,
            Text::Rules => FaultyText::Rules,
            Text::Case => FaultyText::Input,
        };
        let [start, end] = [span.start, span.end].map(|at| text.floor_char_boundary(at));
        let [before, fault, after] = [&text[..start], &text[start..end], &text[end..]].map(escaped);
        Self { of, line: *line, before, fault, after }
    }
}

phrases! {
    trait Words;
    unknown_problem(id) => "there is no problem {id}", "그런 문제는 없습니다: {id}";
    describe_it_instead(why) => "{why}; describe the input instead, or add a sample of another size", "{why}. 입력 형식을 직접 적거나, 크기가 다른 예제를 더 넣어 주세요";
    rename_the_others(why) => "{why}. Remove those that the site does not call, or begin their names with _", "{why}. 사이트가 호출하지 않는 함수는 지우거나 이름 앞에 _ 기호를 붙여 주세요";
    nothing_to_explain() => "this problem's answers come from its reference program, so there is nothing to explain", "이 문제의 답은 기준 프로그램이 구하므로 풀이를 보여 줄 수 없습니다";
}
