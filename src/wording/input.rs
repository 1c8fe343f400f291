//! Prompts for input, and what is wrong with an input, a move or a problem file.

use super::{Lang, counted};
use crate::moves::parser::{self, MOST_BYTES, MOST_DEPTH};
use crate::problem::family::file::{FORMAT, FileFlaw};
use crate::problem::reader::{Awaited, Flaw, Gap, MOST_DIGITS};
use crate::text::{cut, range};

phrases! {
    at_line(source, line, what) => "{source}, line {line}: {what}", "{source}, {line}번째 줄: {what}";
    the_input() => "input", "입력";
    type_instance(layout) => "Type the input: {layout}", "입력을 넣어 주세요: {layout}";
    illegal_case() => "the case is not a legal input, so it was not run", "올바른 입력이 아니어서 실행하지 않았습니다";
}

impl Lang {
    pub fn prompt(self, awaited: Awaited) -> String {
        match awaited {
            Awaited::Instance => {
                say!(self, "next (end of input stops)> ", "다음 입력 (끝내려면 EOF)> ")
            }
            Awaited::Value(name) => format!("{name}> "),
            Awaited::Digits(left) => {
                say!(self, "broken digits ({left} more)> ", "고장난 버튼 ({left}개 더)> ")
            }
        }
    }

    pub fn input_flaw(self, flaw: &Flaw) -> String {
        match flaw {
            Flaw::Unreadable(error) => self.system_error(error),
            Flaw::NotText => say!(
                self,
                "these bytes are not text; save the input as UTF-8",
                "텍스트가 아닌 바이트가 있습니다. UTF-8로 저장해 주세요"
            ),
            Flaw::NotANumber => say!(self, "this is not a whole number", "정수가 아닙니다"),
            Flaw::Sign => say!(
                self,
                "this number takes no sign: it must be 0 or more",
                "부호 없이 0 이상의 정수를 써 주세요"
            ),
            Flaw::Fraction => say!(
                self,
                "this is a fraction, but a whole number is needed",
                "소수나 분수가 아닌 정수가 필요합니다"
            ),
            Flaw::Comma => say!(
                self,
                "a comma here can only mark thousands; put spaces between values",
                "여기서 쉼표는 천 단위 구분에만 쓸 수 있습니다. 값은 공백으로 구분해 주세요"
            ),
            Flaw::TooLong => say!(
                self,
                "this number has more than {MOST_DIGITS} digits",
                "수가 {MOST_DIGITS}자리를 넘습니다"
            ),
            Flaw::TooWide(name) => {
                say!(self, "{name} does not fit 128 bits", "{name} 값이 128비트 범위를 넘습니다")
            }
            Flaw::Missing(name) => say!(
                self,
                "too few values: the input ends before {name}",
                "값이 모자랍니다: {name} 값이 나오기 전에 입력이 끝났습니다"
            ),
            Flaw::Extra => say!(
                self,
                "too many values: the instance ends before this one",
                "값이 너무 많습니다: 입력은 이 값 앞에서 끝나야 합니다"
            ),
            Flaw::NotOneDigit => say!(
                self,
                "a broken key is one digit; put spaces between them, as in 6 7 8",
                "고장난 버튼은 한 자리 숫자입니다. 6 7 8처럼 띄어 써 주세요"
            ),
            Flaw::RepeatedDigit(digit) => {
                say!(self, "the digit {digit} is listed twice", "{digit}번 버튼이 두 번 나옵니다")
            }
            Flaw::FewDigits { said, found } => {
                let digits = counted(found, "digit", "digits");
                match self {
                    Self::En => format!("too few values: M is {said}, but the list has {digits}"),
                    Self::Ko => format!(
                        "값이 모자랍니다: 고장난 버튼이 {said}개라고 했는데 {found}개뿐입니다"
                    ),
                }
            }
            Flaw::ManyDigits { said } => say!(
                self,
                "too many values: M is {said}, so the instance ends before this one",
                "값이 너무 많습니다: 고장난 버튼이 {said}개라고 했으므로 입력은 이 값 앞에서 끝나야 합니다"
            ),
            Flaw::Impossible(rule) => {
                say!(self, "the problem needs {rule}", "다음 조건을 만족해야 합니다: {rule}")
            }
            Flaw::Constraint(rule) => say!(
                self,
                "this breaks the judge's constraint {rule}",
                "문제의 제한을 벗어납니다: {rule}"
            ),
            Flaw::OutOfRange(value, within) => self.out_of_range(value, range(*within)),
            Flaw::NoValue => say!(
                self,
                "one of the problem's formulas overflows or divides by zero here",
                "이 입력에서는 문제의 식이 범위를 넘거나 0으로 나누게 됩니다"
            ),
            Flaw::Layout(Gap::Nothing) => say!(
                self,
                "the judge would give no blank here",
                "채점 입력에는 이 자리에 공백이나 빈 줄이 없습니다"
            ),
            Flaw::Layout(Gap::Space) => say!(
                self,
                "the judge would give one space here",
                "채점 입력에는 이 자리에 공백 하나가 옵니다"
            ),
            Flaw::Layout(Gap::Line) => say!(
                self,
                "the judge would end the line here, with LF alone",
                "채점 입력에는 이 자리에 줄바꿈(LF) 하나만 옵니다"
            ),
            Flaw::NotPlain => say!(
                self,
                "the judge would give plain digits, with no leading zero",
                "채점 입력의 수는 앞에 0이나 다른 문자 없이 숫자로만 씁니다"
            ),
        }
    }

    pub fn expression_flaw(self, flaw: parser::Flaw) -> String {
        use parser::Flaw::*;
        match flaw {
            MissingValue => {
                say!(self, "a number or a name is missing here", "여기에 수나 이름이 와야 합니다")
            }
            Unclosed => {
                say!(self, "a closing bracket is missing here", "여기에 닫는 괄호가 와야 합니다")
            }
            Unexpected => say!(
                self,
                "this does not belong here; a move looks like x/3 if x%3==0 costs 2",
                "여기에 올 수 없는 내용입니다. 연산은 x/3 if x%3==0 costs 2 꼴로 씁니다"
            ),
            UnknownName => say!(
                self,
                "unknown name; a move may use x, min, max, digits and the input's fields",
                "알 수 없는 이름입니다. 연산에는 x, min, max, digits와 입력 값의 이름을 쓸 수 있습니다"
            ),
            HugeNumber => {
                say!(self, "this number does not fit 128 bits", "수가 128비트 범위를 넘습니다")
            }
            WantNumber => say!(
                self,
                "a number is needed here, not a condition",
                "조건이 아니라 수가 와야 합니다"
            ),
            WantCondition => say!(
                self,
                "a condition is needed here, such as x%2==0",
                "x%2==0 같은 조건이 와야 합니다"
            ),
            Ambiguous => say!(
                self,
                "this could be read in two ways; add * and brackets",
                "두 가지로 읽힐 수 있습니다. 곱셈 기호와 괄호를 써 주세요"
            ),
            Arguments => say!(
                self,
                "min and max take two or more values in brackets, and digits takes one",
                "min과 max는 괄호 안에 값을 둘 이상, digits는 하나를 받습니다"
            ),
            TooComplex => say!(
                self,
                "an expression may have {MOST_BYTES} bytes and {MOST_DEPTH} levels of nesting at most",
                "식은 {MOST_BYTES}바이트, 중첩 {MOST_DEPTH}단계까지만 쓸 수 있습니다"
            ),
        }
    }

    pub fn file_flaw(self, flaw: &FileFlaw) -> String {
        match flaw {
            FileFlaw::Toml(message) => self.toml_message(message),
            FileFlaw::Format(found) => say!(
                self,
                "this file has format {found}, and this version of fewest reads format {FORMAT}",
                "이 파일은 {found}번 형식인데, 이 버전의 fewest는 {FORMAT}번 형식만 읽습니다"
            ),
            FileFlaw::Expression(flaw) => self.expression_flaw(*flaw),
            FileFlaw::Id => say!(
                self,
                "an id is 1 to 64 letters, digits, - and _",
                "id는 영문자, 숫자, -, _ 문자로 64자까지 쓸 수 있습니다"
            ),
            FileFlaw::FieldName => say!(
                self,
                "a field needs a name of its own in ASCII letters and digits, and not x or a keyword",
                "입력 값의 이름은 영문자와 숫자로 서로 다르게 짓습니다. x와 예약어는 쓸 수 없습니다"
            ),
            FileFlaw::Count(most) => say!(
                self,
                "this must list from 1 to {most} items",
                "항목은 1개부터 {most}개까지 쓸 수 있습니다"
            ),
            FileFlaw::Range => self.want_range(),
            FileFlaw::CaseCount => say!(
                self,
                "the number of cases must be a range such as 1..10 that starts from 1 to 1000",
                "테스트 케이스의 수는 1..10 같은 범위로 쓰고, 하한은 1 이상 1000 이하여야 합니다"
            ),
            FileFlaw::Limit => say!(
                self,
                "time_limit is 0.001 to 3600 seconds, and memory_limit is 1 to 1048576 MB",
                "time_limit은 0.001초부터 3600초까지, memory_limit은 1MB부터 1048576MB까지입니다"
            ),
            FileFlaw::Placeholder => say!(
                self,
                "a template may use {{cost}}, {{cost+1}}, {{ways}}, {{path}} and {{letters}}",
                "template에 쓸 수 있는 것: {{cost}}, {{cost+1}}, {{ways}}, {{path}}, {{letters}}"
            ),
            FileFlaw::Letters => say!(
                self,
                "output.letters must give one different character for each move",
                "output.letters에는 연산마다 서로 다른 문자를 하나씩 써야 합니다"
            ),
            FileFlaw::RouteNotApart => say!(
                self,
                "any_best needs a template with one {{path}} or {{letters}}, set apart by white space",
                "any_best를 쓰려면 template에 {{path}} 또는 {{letters}} 하나가 공백으로 구분되어 있어야 합니다"
            ),
            FileFlaw::Unbounded(name) => say!(
                self,
                "the constraints must give {name} a least and a greatest value",
                "제한에 {name} 값의 하한과 상한이 모두 있어야 합니다"
            ),
            FileFlaw::Unsatisfiable => {
                say!(self, "no input meets these constraints", "이 제한을 만족하는 입력이 없습니다")
            }
            FileFlaw::NoneFound => say!(
                self,
                "no input was found that meets these constraints and starts and ends in the range; if there is one, add it as a sample",
                "이 제한을 만족하고 시작과 목표가 범위 안에 있는 입력을 찾지 못했습니다. 그런 입력이 있다면 예제로 넣어 주세요"
            ),
            FileFlaw::SampleInput(flaw) => {
                let flaw = self.input_flaw(flaw);
                say!(
                    self,
                    "this sample is not a legal input: {flaw}",
                    "이 예제는 올바른 입력이 아닙니다: {flaw}"
                )
            }
            FileFlaw::SampleOutput(right) => {
                let right = cut(&right.replace('\n', " / "), 40);
                say!(
                    self,
                    "the file's own rules contradict this sample; they give {right}",
                    "이 예제는 파일의 규칙과 맞지 않습니다. 규칙에 따른 답: {right}"
                )
            }
            FileFlaw::SampleSearch(error) => {
                let error = self.search_error(error);
                say!(
                    self,
                    "this sample cannot be solved: {error}",
                    "이 예제를 풀 수 없습니다: {error}"
                )
            }
        }
    }

    /// The TOML reader speaks English only.
    fn toml_message(self, message: &str) -> String {
        if let Some(rest) = message.strip_prefix("unknown field ") {
            let (key, known) = rest.split_once(", expected ").unwrap_or((rest, ""));
            let known = known.trim_start_matches("one of ").replace('`', "").replace(" or ", ", ");
            say!(
                self,
                "unknown key {key}; the keys here are {known}",
                "알 수 없는 키입니다: {key} (쓸 수 있는 키: {known})"
            )
        } else if let Some(key) = message.strip_prefix("missing field ") {
            say!(self, "the key {key} is missing", "필요한 키가 없습니다: {key}")
        } else {
            say!(self, "{message}", "TOML 형식에 맞지 않습니다: {message}")
        }
    }
}
