//! What can be wrong with a problem file.

use super::schema::FORMAT;
use crate::input::reader::{InputErrorKind, Place};
use crate::input::shape::ShapeErrorKind;
use crate::input::words::RangeWords as _;
use crate::input::words::{formula_error, parse_error};
use crate::problems::allowance::languages;
use crate::solve::moves::parser;
use crate::text::{Lang, Phrase, cut, say};

#[derive(Debug)]
pub struct FileError {
    pub kind: FileErrorKind,
    pub place: Place,
}

#[derive(Debug)]
pub enum FileErrorKind {
    Toml(String),
    Format(i64),
    /// The key needs this format, and the file states an earlier one.
    LaterKey(String, i64),
    Move(parser::ParseErrorKind),
    Expression(parser::ParseErrorKind),
    Shape(ShapeErrorKind),
    Missing(&'static str),
    /// The key is for the other kind of problem.
    OtherKind {
        key: String,
        has_reference: bool,
    },
    /// Of these keys, a file may have one.
    OneOf(&'static str),
    Tolerance,
    NotFlat,
    NeedsState(String),
    /// This has no meaning in a problem with a state.
    NotWithState(&'static str),
    MoveName,
    /// The drawing needs a state like this.
    Undrawable(&'static str),
    Id,
    FieldName,
    /// The list must have from 1 to this many items.
    Count(usize),
    Range,
    CaseCount,
    MostCases,
    Limit,
    Language,
    Placeholder,
    Letters,
    RouteNotApart,
    Unbounded(String),
    NoneFound,
    SampleInput(InputErrorKind),
    /// Programs would be given this line in place of the sample's.
    SampleLayout(String),
    SampleOutput(String),
    /// The same, where the rules of a state find no route.
    SampleNoRoute(String),
    SampleSearch(Phrase),
    /// The rules fit no input, for this reason.
    NoPuzzle(Phrase),
}

impl FileErrorKind {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Toml(message) => toml_message(message, lang),
            Self::Format(found) => say!(
                lang,
                "this file has format {found}, and this version of fewest reads formats 1 to {FORMAT}",
                "이 파일은 {found}번 형식인데, 이 버전의 fewest는 1번부터 {FORMAT}번 형식까지만 읽습니다"
            ),
            Self::LaterKey(key, format) => say!(
                lang,
                "{key} is a key of format {format}; write format = {format} to use it",
                "{key} 키는 {format}번 형식부터 쓸 수 있습니다. format 값을 바꿔 주세요: format = {format}"
            ),
            Self::Move(kind) => parse_error(*kind, lang),
            Self::Expression(kind) => formula_error(*kind, lang),
            Self::Shape(kind) => kind.describe(lang),
            Self::Missing(key) => missing(&format!("`{key}`"), lang),
            Self::OtherKind { key, has_reference: true } => say!(
                lang,
                "{key} is for a problem with moves, and this one names a reference, or has no moves; several cases go in input, as T; T times: (...)",
                "{key} 키는 연산을 적는 문제에만 쓰는데, 이 파일에는 reference 키가 있거나 moves 키가 없습니다. 테스트 케이스가 여러 개라면 input에 T; T times: (...) 꼴로 적어 주세요"
            ),
            Self::OtherKind { key, .. } => say!(
                lang,
                "{key} needs the key reference, in place of the moves",
                "{key} 키는 연산 대신 reference 키를 적은 문제에만 쓸 수 있습니다"
            ),
            Self::OneOf(keys) => say!(
                lang,
                "a file may have only one of these keys: {keys}",
                "다음 키는 하나만 쓸 수 있습니다: {keys}"
            ),
            Self::Tolerance => say!(
                lang,
                "a tolerance is a number from 0 to 1, such as 1e-6",
                "허용 오차는 1e-6처럼 0 이상 1 이하의 수로 씁니다"
            ),
            Self::NotFlat => say!(
                lang,
                "a problem with moves has only single whole numbers and conditions on them; for more, add the key state, or name a reference in place of the moves",
                "연산을 적는 문제에는 정수 값과 그 조건만 쓸 수 있습니다. 배열이나 문자열이 필요하면 state 키를 추가하거나 연산 대신 reference 키를 써 주세요"
            ),
            Self::NeedsState(key) => {
                say!(lang, "{key} needs the key state", "{key} 키는 state 키와 함께 써야 합니다")
            }
            Self::NotWithState(what) => say!(
                lang,
                "a problem with the key state cannot have this: {what}",
                "state 키가 있는 문제에는 쓸 수 없습니다: {what}"
            ),
            Self::MoveName => say!(
                lang,
                "a move begins with its name and a colon, as in step: r += 1",
                "연산은 걷기: r += 1처럼 이름과 콜론으로 시작합니다"
            ),
            Self::Undrawable(example) => say!(
                lang,
                "this drawing needs something like: {example}",
                "이 그림을 그리려면 다음과 같이 써야 합니다: {example}"
            ),
            Self::Id => say!(
                lang,
                "an id is 1 to 64 letters, digits, - and _",
                "id는 영문자, 숫자, -, _ 문자로 64자까지 쓸 수 있습니다"
            ),
            Self::FieldName => say!(
                lang,
                "a field needs a name of its own in ASCII letters and digits, and not x or a keyword",
                "입력 값의 이름은 영문자와 숫자로 서로 다르게 짓습니다. x와 예약어는 쓸 수 없습니다"
            ),
            Self::Count(most) => say!(
                lang,
                "this must list from 1 to {most} items",
                "항목은 1개부터 {most}개까지 쓸 수 있습니다"
            ),
            Self::Range => lang.want_range(),
            Self::CaseCount => say!(
                lang,
                "the number of cases must be a range such as 1..10 that starts from 1 to 1000",
                "테스트 케이스의 수는 1..10 같은 범위로 쓰고, 하한은 1 이상 1000 이하여야 합니다"
            ),
            Self::MostCases => say!(
                lang,
                "most_cases needs the key cases, and must lie in its range",
                "most_cases는 cases 키와 함께 쓰고, 그 범위 안의 수여야 합니다"
            ),
            Self::Limit => say!(
                lang,
                "time_limit is 0.001 to 3600 seconds, and memory_limit is 1 to 1048576 MB",
                "time_limit은 0.001초부터 3600초까지, memory_limit은 1MB부터 1048576MB까지입니다"
            ),
            Self::Language => {
                let known = languages().map(|it| it.name()).collect::<Vec<_>>().join(", ");
                say!(
                    lang,
                    "unknown language; the languages are {known}",
                    "알 수 없는 언어입니다 (쓸 수 있는 언어: {known})"
                )
            }
            Self::Placeholder => say!(
                lang,
                "a template may use {{cost}}, {{cost+1}}, {{ways}}, {{path}} and {{letters}}",
                "template에 쓸 수 있는 것: {{cost}}, {{cost+1}}, {{ways}}, {{path}}, {{letters}}"
            ),
            Self::Letters => say!(
                lang,
                "output.letters must give one different character for each move",
                "output.letters에는 연산마다 서로 다른 문자를 하나씩 써야 합니다"
            ),
            Self::RouteNotApart => say!(
                lang,
                "any_best needs a template with one {{path}} or {{letters}}, set apart by white space",
                "any_best를 쓰려면 template에 {{path}} 또는 {{letters}} 하나가 공백으로 구분되어 있어야 합니다"
            ),
            Self::Unbounded(name) => say!(
                lang,
                "the constraints must give {name} a least and a greatest value",
                "제한에 {name} 값의 하한과 상한이 모두 있어야 합니다"
            ),
            Self::NoneFound => say!(
                lang,
                "no input was found that meets these constraints and starts and ends in the range; if there is one, add it as a sample",
                "이 제한을 만족하고 시작과 목표가 범위 안에 있는 입력을 찾지 못했습니다. 그런 입력이 있다면 예제로 추가해 주세요"
            ),
            Self::SampleInput(kind) => {
                let why = kind.describe(lang);
                say!(
                    lang,
                    "this sample is not a legal input: {why}",
                    "이 예제는 올바른 입력이 아닙니다: {why}"
                )
            }
            Self::SampleOutput(right) => {
                let right = cut(&right.replace('\n', " / "), 40);
                say!(
                    lang,
                    "the file's own rules contradict this sample; they give {right}",
                    "이 예제는 파일의 규칙과 맞지 않습니다. 규칙에 따른 답: {right}"
                )
            }
            Self::SampleLayout(line) => {
                let line = cut(line, 40);
                say!(
                    lang,
                    "this sample is not written as programs would be given it, with the line \"{line}\"; its lines must be those of the key input, and its numbers have no leading zeros",
                    "이 예제는 프로그램이 받게 될 입력과 모양이 다릅니다 (프로그램이 받는 줄: \"{line}\"). 줄은 input 키에 적은 대로 나누고, 수 앞에는 0을 붙이지 않아야 합니다"
                )
            }
            Self::SampleNoRoute(right) => {
                let what = Self::SampleOutput(right.clone()).describe(lang);
                say!(
                    lang,
                    "{what}, since they find no route. Places count from 1, and a move cannot leave a part's range or use a place that is not there",
                    "{what} (경로 없음). 위치는 1부터 세며, 범위를 벗어나거나 없는 칸을 가리키는 연산은 할 수 없습니다"
                )
            }
            Self::NoPuzzle(why) => lang.pick(why).into(),
            Self::SampleSearch(error) => {
                let error = lang.pick(error);
                say!(
                    lang,
                    "this sample cannot be solved: {error}",
                    "이 예제를 풀 수 없습니다: {error}"
                )
            }
        }
    }
}

/// The TOML reader speaks English only.
fn toml_message(message: &str, lang: Lang) -> String {
    if let Some(rest) = message.strip_prefix("unknown field ") {
        let (key, known) = found_and_known(rest);
        say!(
            lang,
            "unknown key {key}; the keys here are {known}",
            "알 수 없는 키입니다: {key} (쓸 수 있는 키: {known})"
        )
    } else if let Some(rest) = message.strip_prefix("unknown variant ") {
        let (value, known) = found_and_known(rest);
        say!(
            lang,
            "unknown value {value}; the values here are {known}",
            "알 수 없는 값입니다: {value} (쓸 수 있는 값: {known})"
        )
    } else if let Some(key) = message.strip_prefix("missing field ") {
        missing(key, lang)
    } else {
        say!(lang, "{message}", "TOML 형식에 맞지 않습니다: {message}")
    }
}

fn missing(key: &str, lang: Lang) -> String {
    say!(lang, "the key {key} is missing", "필요한 키가 없습니다: {key}")
}

fn found_and_known(message: &str) -> (&str, String) {
    let (found, known) = message.split_once(", expected ").unwrap_or((message, ""));
    (found, known.trim_start_matches("one of ").replace('`', "").replace(" or ", ", "))
}
