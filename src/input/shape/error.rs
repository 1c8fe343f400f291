//! What can be wrong with a shape or its rules, and the remedy.

use std::ops::Range;

use super::{MOST_BYTES, MOST_DEPTH, MOST_GENERATED, MOST_NAMES, MOST_RULES};
use crate::input::reader::Place;
use crate::input::words::formula_error;
use crate::solve::moves::parser::ParseErrorKind;
use crate::text::{Lang, say};

#[derive(Debug, Clone)]
pub struct ShapeError {
    pub kind: ShapeErrorKind,
    pub part: ShapeText,
    /// The bytes of that part that are at fault.
    pub span: Range<usize>,
}

/// One of the texts that a shape is made from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ShapeText {
    Input,
    Rules(usize),
    AllRules,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ShapeErrorKind {
    Formula(ParseErrorKind),
    TooComplex,
    Empty,
    BadPiece,
    BadName,
    BadArgument,
    BadTemplate,
    BadHeader,
    MissingColon,
    Unclosed,
    Unopened,
    TwoCounts,
    UnknownInCount,
    NotLast,
    SameTag,
    UnknownName(String),
    UnknownFunction,
    /// The function is called like this.
    Arguments(&'static str),
    BadPattern,
    EndlessPattern,
    TypedTwice,
    WantNumber,
    WantWord,
    WantLetter,
    WantGrid,
    NotInPattern,
    WantDecimals,
    DecimalArithmetic,
    DoesNotRepeat,
    RepeatsApart,
    Thousands,
    BadIndex,
    RangeAsPattern,
    UnequalInChain,
    Unsatisfiable,
    /// With these bounds, which were assumed.
    AssumedTooLittle(String),
    HugeNumber,
    NoneFound,
    TooLarge,
}

impl ShapeError {
    /// Where it is, if each of the `rules` is a line. `None` if no one rule is at fault.
    pub fn place(&self, input: &str, rules: &[&str]) -> Option<Place> {
        let within = |text| Place::within(text, self.span.clone());
        match self.part {
            ShapeText::Input => Some(within(input)),
            ShapeText::Rules(index) => {
                Some(Place { line: index as u64 + 1, ..within(rules[index]) })
            }
            ShapeText::AllRules => None,
        }
    }
}

impl ShapeErrorKind {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Formula(ParseErrorKind::Unexpected) => say!(
                lang,
                "this does not belong here; separate rules with ; and write |A| <= 5 as -5 <= A <= 5, and |S| as len(S)",
                "여기에 올 수 없는 내용입니다. 제한은 ; 기호로 나누고, 절댓값은 -5 <= A <= 5 꼴로, 문자열 길이는 len(S) 꼴로 써 주세요"
            ),
            Self::Formula(kind) => formula_error(*kind, lang),
            Self::TooComplex => say!(
                lang,
                "a shape may have {MOST_BYTES} bytes, {MOST_NAMES} names, {MOST_RULES} rules and {MOST_DEPTH} levels of nesting at most",
                "입력 형식은 {MOST_BYTES}바이트, 이름 {MOST_NAMES}개, 제한 {MOST_RULES}개, 중첩 {MOST_DEPTH}단계까지만 쓸 수 있습니다"
            ),
            Self::Empty => say!(
                lang,
                "the names of some values are missing here; write them as in N M; A[N]",
                "여기에 값의 이름이 와야 합니다. N M; A[N] 꼴로 써 주세요"
            ),
            Self::BadPiece => say!(
                lang,
                "this is not a name, an array or a quoted word; separate values with spaces and lines with ; as in N M; A[N]",
                "이름도, 배열도, 따옴표로 묶은 문자열도 아닙니다. N M; A[N] 꼴로 값은 공백으로, 줄은 ; 기호로 나눠 주세요"
            ),
            Self::BadName => say!(
                lang,
                "a value needs a name of its own in ASCII letters and digits, and not a keyword",
                "값의 이름은 영문자와 숫자로 서로 다르게 짓습니다. 예약어는 쓸 수 없습니다"
            ),
            Self::BadArgument => say!(
                lang,
                "this is not an argument; write them with commas between, as in n, A[], grid[][], edges[]: u v, root: TreeNode",
                "인자 형식이 아닙니다. n, A[], grid[][], edges[]: u v, root: TreeNode 꼴로 쉼표로 나눠 써 주세요"
            ),
            Self::BadTemplate => say!(
                lang,
                "a part of a string looks like {{name}}, {{hour:02}} for two digits, or {{word[] }} for several with a space between",
                "문자열의 한 부분은 {{name}}, 두 자리 수라면 {{hour:02}}, 공백으로 이은 여러 개라면 {{word[] }} 꼴로 씁니다"
            ),
            Self::BadHeader => say!(
                lang,
                "before a colon comes a repetition, such as M times: or until 0 0: or until end:; a ; ends the line before it",
                "콜론 앞에는 M times: 또는 until 0 0: 또는 until end: 같은 반복이 옵니다. 그 앞 줄은 ; 기호로 끝내 주세요"
            ),
            Self::MissingColon => say!(
                lang,
                "a colon is missing; write a repetition as in M times: u v",
                "콜론이 빠졌습니다. 반복은 M times: u v 꼴로 씁니다"
            ),
            Self::Unclosed => {
                say!(
                    lang,
                    "this is never closed; add its other half",
                    "짝이 되는 닫는 기호가 없습니다"
                )
            }
            Self::Unopened => say!(
                lang,
                "this bracket closes nothing; a group looks like T times: (N; A[N])",
                "여는 괄호가 없습니다. 여러 줄의 반복은 T times: (N; A[N]) 꼴로 씁니다"
            ),
            Self::TwoCounts => say!(
                lang,
                "an array is one line; write a grid as N times: A[M]",
                "배열은 한 줄만 나타냅니다. 격자는 N times: A[M] 꼴로 써 주세요"
            ),
            Self::UnknownInCount => say!(
                lang,
                "a count may use only values that come before it, with the same capitals; name this one first, as in N; A[N], and put lines that repeat together in parentheses, as in T; T times: (N; A[N])",
                "개수에는 앞에서 읽은 값만 쓸 수 있습니다 (대소문자 구분). N; A[N] 꼴로 그 값을 먼저 적고, 함께 반복되는 줄은 T; T times: (N; A[N]) 꼴로 괄호로 묶어 주세요"
            ),
            Self::NotLast => say!(
                lang,
                "this takes all the rest, so nothing can follow it; put it last, or give it a count",
                "남은 것을 모두 읽으므로 뒤에 다른 것이 올 수 없습니다. 맨 뒤에 두거나 개수를 정해 주세요"
            ),
            Self::SameTag => say!(
                lang,
                "each kind of line must begin with a number or word of its own, as in 1 i v | 2 l r",
                "줄의 종류마다 서로 다른 수나 문자열로 시작해야 합니다 (예: 1 i v | 2 l r)"
            ),
            Self::UnknownName(known) => say!(
                lang,
                "unknown name; the names are {known}; an array's needs no subscript, and a character goes in double quotes",
                "알 수 없는 이름입니다 (쓸 수 있는 이름: {known}). 배열은 첨자 없이 이름만 쓰고, 문자는 큰따옴표로 묶어 주세요"
            ),
            Self::UnknownFunction => say!(
                lang,
                "unknown function; a rule may be distinct, different, prime, sorted, permutation, tree, simple, connected, acyclic, forest, border or decimals, and a condition may use sum, count, len, min, max and digits",
                "알 수 없는 함수입니다. distinct, different, prime, sorted, permutation, tree, simple, connected, acyclic, forest, border, decimals는 단독으로 쓰고, sum, count, len, min, max, digits는 조건 안에 씁니다"
            ),
            Self::Arguments(usage) => {
                say!(lang, "write it as {usage}", "다음과 같이 써 주세요: {usage}")
            }
            Self::BadPattern => say!(
                lang,
                "a pattern looks like [a-z]{{1,100}}, [.#]{{M}} or push|pop; put \\ before a bracket that is a character",
                "패턴은 [a-z]{{1,100}}, [.#]{{M}}, push|pop 꼴로 씁니다. 괄호 문자 자체는 앞에 \\ 기호를 붙여 주세요"
            ),
            Self::EndlessPattern => say!(
                lang,
                "a word needs a greatest length, as in [a-z]{{1,100}}",
                "문자열의 최대 길이가 필요합니다 (예: [a-z]{{1,100}})"
            ),
            Self::TypedTwice => say!(
                lang,
                "this name already has a pattern, decimal places or a type; keep one",
                "이 이름에는 이미 패턴, 소수 자릿수, 자료형 중 하나가 있습니다. 하나만 남겨 주세요"
            ),
            Self::WantNumber => say!(
                lang,
                "this is a word, and a number is needed; use len(S), S[1], count(S, \"a\") or S == \"abc\"",
                "문자열이 아니라 수가 와야 합니다. len(S), S[1], count(S, \"a\"), S == \"abc\" 꼴로 써 주세요"
            ),
            Self::WantWord => say!(
                lang,
                "this is a number; a word needs a rule such as S ~ [a-z]{{1,100}}, and a list is written A[]",
                "문자열이 아닙니다. 문자열에는 S ~ [a-z]{{1,100}} 같은 제한이 필요하고, 배열은 A[] 꼴로 씁니다"
            ),
            Self::WantLetter => say!(
                lang,
                "a character can only be compared with another, as in S[1] == \"a\"",
                "문자는 문자와만 비교할 수 있습니다 (예: S[1] == \"a\")"
            ),
            Self::WantGrid => say!(
                lang,
                "this is not a grid; write one as N times: A[M], or as N times: row with the rule row ~ [.#]{{M}}",
                "격자가 아닙니다. 격자는 N times: A[M] 꼴로 쓰거나, N times: row 꼴로 쓰고 row ~ [.#]{{M}} 제한을 추가해 주세요"
            ),
            Self::NotInPattern => say!(
                lang,
                "the word's pattern does not have this character; add it there",
                "문자열의 패턴에 없는 문자입니다. 패턴에 추가해 주세요"
            ),
            Self::WantDecimals => say!(
                lang,
                "these are whole numbers; for a value with two decimal places, add the rule decimals(x, 2)",
                "이 값들은 정수입니다. 소수 둘째 자리까지 있는 값이라면 decimals(x, 2) 제한을 추가해 주세요"
            ),
            Self::DecimalArithmetic => say!(
                lang,
                "decimals can only be added, subtracted, multiplied and compared, and cannot be counts",
                "소수는 더하기, 빼기, 곱하기, 비교만 할 수 있고 개수로는 쓸 수 없습니다"
            ),
            Self::DoesNotRepeat => say!(
                lang,
                "this needs a name that repeats, as A does in A[N]; for single values write a != b or a <= b",
                "A[N]의 A처럼 반복되는 이름이 와야 합니다. 값 하나끼리는 a != b, a <= b 꼴로 써 주세요"
            ),
            Self::RepeatsApart => say!(
                lang,
                "these names do not repeat together, so their values cannot be paired; give each a rule of its own, or give both one count, as in A[n] and B[n]",
                "함께 반복되는 이름이 아니어서 값을 짝지을 수 없습니다. 제한을 따로 쓰거나, A[n], B[n]처럼 개수를 같게 적어 주세요"
            ),
            Self::Thousands => say!(
                lang,
                "this comma could mark thousands or separate two rules; leave it out, or separate rules with ;",
                "이 쉼표는 천 단위 구분으로도, 두 제한을 나누는 것으로도 읽힙니다. 쉼표를 빼거나 ; 기호로 나눠 주세요"
            ),
            Self::BadIndex => say!(
                lang,
                "an index is a place from 1, as in A[1] or A[N]; for all the values, leave it out, as in 1 <= A <= 9, or name the place in the layout, as in A[N as i]",
                "인덱스는 A[1], A[N]처럼 1부터 셉니다. 모든 값에 대한 제한이라면 1 <= A <= 9 꼴로 인덱스 없이 쓰고, 위치가 필요하면 입력 형식에 A[N as i] 꼴로 적어 주세요"
            ),
            Self::RangeAsPattern => say!(
                lang,
                "~ is for the pattern of a word; write a range of numbers as in 1 <= A <= 100",
                "~ 기호는 문자열의 패턴에 씁니다. 수의 범위는 1 <= A <= 100 꼴로 써 주세요"
            ),
            Self::UnequalInChain => say!(
                lang,
                "this bounds each value on one side only; write it as in 1 <= a, b <= N; a != b",
                "이렇게 쓰면 각 값의 한쪽 범위만 정해집니다. 1 <= a, b <= N; a != b 꼴로 써 주세요"
            ),
            Self::AssumedTooLittle(bounds) => say!(
                lang,
                "this rule cannot be met within the bounds that were assumed, {bounds}; give those values bounds of their own",
                "범위가 없는 값에 가정한 범위({bounds})로는 이 제한을 만족할 수 없습니다. 그 값의 범위를 직접 적어 주세요"
            ),
            Self::HugeNumber => say!(
                lang,
                "a number in the rules is too large, since numbers go up to 10^38; describe a longer one as a word, as in N ~ [1-9][0-9]{{0,99}}",
                "제한에 쓴 수가 너무 큽니다. 수는 10^38까지만 다룰 수 있으므로, 더 긴 수는 N ~ [1-9][0-9]{{0,99}} 같은 문자열로 적어 주세요"
            ),
            Self::Unsatisfiable => say!(
                lang,
                "no input meets this rule, alone or with the others",
                "이 제한을 만족하는 입력이 없습니다. 다른 제한과 모순되지 않는지도 확인해 주세요"
            ),
            Self::NoneFound => say!(
                lang,
                "no input was found that meets all these rules; if they do not contradict each other, make the inputs with --generator",
                "이 제한을 모두 만족하는 입력을 찾지 못했습니다. 제한끼리 모순이 없다면 --generator 옵션으로 입력을 직접 만들어 주세요"
            ),
            Self::TooLarge => say!(
                lang,
                "even the smallest input has more than {MOST_GENERATED} values; allow smaller counts",
                "가장 작은 입력도 값이 {MOST_GENERATED}개를 넘습니다. 개수의 하한을 낮춰 주세요"
            ),
        }
    }
}
