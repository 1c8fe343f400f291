//! Compares what two functions returned, as values.

use std::cmp::Ordering;

use super::comparison::Comparison;
use super::fact::Fact;
use super::leniency::{self, Leniency};
use crate::check::subject::Mismatch;
use crate::input::json::{Json, Value};
use crate::text::{Phrase, cut, phrase};

/// Two ways to one decimal round differently, so this much is allowed unless the user says.
const ROUNDING: f64 = 1e-9;
/// From here on, a decimal cannot tell two neighbouring integers apart.
const INEXACT: f64 = (1u64 << 53) as f64;
/// A deeper list is compared as text.
const MOST_DEPTH: usize = 16;
/// A difference between shorter texts is easy to see.
const SHORT: usize = 24;

const NOTHING: Phrase = Phrase::new(
    "It returned nothing. Only the returned value counts, and not what is printed.",
    "아무것도 반환하지 않았습니다. 출력한 내용이 아니라 반환한 값으로 채점합니다.",
);
const NOT_A_VALUE: Phrase = Phrase::new(
    "What it returned is no number, boolean, string or list.",
    "반환한 값이 수, 불리언, 문자열, 배열 중 어느 것도 아닙니다.",
);
const CLOSE: Phrase = Phrase::new(
    "The numbers are close. If the problem allows an error, give it as --tolerance 1e-5.",
    "두 값의 차이가 작습니다. 오차를 허용하는 문제라면 --tolerance 1e-5 꼴로 지정해 주세요.",
);
const ORDER_WITHIN_LISTS: Phrase = Phrase::new(
    "Only the order within its inner lists differs. If every such order is right, give --any-inner-order; if only some are, give a --checker.",
    "안쪽 배열의 순서만 다릅니다. 어떤 순서든 정답이라면 --any-inner-order 옵션을, 일부 순서만 정답이라면 --checker 옵션을 주세요.",
);

#[derive(Clone, PartialEq, PartialOrd)]
enum Returned<'t> {
    Number(Number<'t>),
    Text(String),
    List(Vec<Returned<'t>>),
    /// A boolean, null, or whatever is not JSON.
    Other(&'t str),
}

#[derive(Clone, PartialEq, PartialOrd)]
struct Number<'t> {
    value: f64,
    text: &'t str,
}

impl Number<'_> {
    fn is_decimal(&self) -> bool {
        self.text.contains(['.', 'e', 'E'])
    }

    /// Its digits, if it is whole.
    fn whole(&self) -> Option<String> {
        match self.is_decimal() {
            _ if self.value == 0.0 => Some("0".into()),
            true => (self.value.fract() == 0.0).then(|| format!("{:.0}", self.value)),
            false => Some(self.text.into()),
        }
    }

    /// `self` is the right one. `tolerance` is `None` unless the user gave one.
    fn allows(&self, other: &Self, tolerance: Option<f64>) -> bool {
        let is_near = || {
            // However large an integer is, half more is no rounding.
            let is_relative = tolerance.is_some() || self.is_decimal();
            let scale = if is_relative { self.value.abs().max(1.0) } else { 1.0 };
            let allowed = tolerance.unwrap_or(ROUNDING) * scale;
            (self.value - other.value).abs() <= allowed * (1.0 + 1e-9)
        };
        match self.whole().zip(other.whole()) {
            Some((right, given)) if right == given => true,
            Some(_) if tolerance.is_some() => {
                (self.is_decimal() || other.is_decimal()) && is_near()
            }
            Some(_) => self.is_decimal() && self.value.abs() >= INEXACT && is_near(),
            None => is_near(),
        }
    }
}

impl<'t> Returned<'t> {
    fn of(text: &'t str, leniency: Leniency) -> Self {
        let text = text.trim();
        let mut value =
            Json::parse(text).map_or(Self::Other(text), |it| Self::read(it, leniency, 0));
        value.sort(leniency.any_order, leniency.any_inner_order);
        value
    }

    fn read(json: Json<'t>, leniency: Leniency, depth: usize) -> Self {
        match json.value() {
            Value::Number(text) => {
                Self::Number(Number { value: text.parse().unwrap_or(0.0), text })
            }
            Value::Text(text) if leniency.ignore_case => Self::Text(text.to_lowercase()),
            Value::Text(text) => Self::Text(text),
            Value::List(items) if depth < MOST_DEPTH => Self::List(
                items.into_iter().map(|it| Self::read(it, leniency, depth + 1)).collect(),
            ),
            _ => Self::Other(json.text()),
        }
    }

    fn sort(&mut self, itself: bool, inner_lists: bool) {
        if let Self::List(items) = self {
            items.iter_mut().for_each(|item| item.sort(inner_lists, inner_lists));
            if itself {
                items.sort_by(Self::order);
            }
        }
    }

    /// How a number is spelled has no part in it, unless two large ones are one decimal.
    fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) if a.value != b.value => a.value.total_cmp(&b.value),
            (Self::Number(a), Self::Number(b)) => a.whole().cmp(&b.whole()),
            (Self::List(a), Self::List(b)) => {
                let first = a.iter().zip(b).map(|(a, b)| a.order(b)).find(|it| it.is_ne());
                first.unwrap_or(a.len().cmp(&b.len()))
            }
            _ => self.partial_cmp(other).unwrap_or(Ordering::Equal),
        }
    }

    /// The indexes that lead to the first difference, and the two values there.
    fn difference<'s>(
        &'s self,
        other: &'s Self,
        tolerance: Option<f64>,
    ) -> Option<(String, [&'s Self; 2])> {
        let is_same = match (self, other) {
            (Self::Number(right), Self::Number(given)) => right.allows(given, tolerance),
            (Self::List(right), Self::List(given)) if right.len() == given.len() => {
                return right.iter().zip(given).enumerate().find_map(|(index, (right, given))| {
                    let (path, values) = right.difference(given, tolerance)?;
                    Some((format!("[{index}]{path}"), values))
                });
            }
            _ => self == other,
        };
        (!is_same).then(|| (String::new(), [self, other]))
    }

    fn shown(&self) -> String {
        match self {
            Self::Number(Number { text, .. }) | Self::Other(text) => cut(text, SHORT),
            Self::Text(text) => format!("\"{}\"", cut(text, SHORT)),
            Self::List(_) => "[...]".into(),
        }
    }
}

/// Whether the function gave no value at all.
pub fn is_nothing(output: &str) -> bool {
    ["", "null"].contains(&output.trim())
}

pub fn compare(by: Fact<Comparison>, leniency: Leniency, texts: [&str; 2]) -> Option<Mismatch> {
    let [expected, output] = texts;
    if expected.trim() == output.trim() {
        return None;
    }
    let tolerance = match by.value {
        Comparison::Within(tolerance) => Some(tolerance),
        Comparison::Exact => Some(0.0),
        _ => None,
    };
    let [right, given] = texts.map(|text| Returned::of(text, leniency));
    let (path, values) = right.difference(&given, tolerance)?;

    let agree = |more: Leniency| {
        let [right, given] = texts.map(|text| Returned::of(text, leniency.or(more)));
        right.difference(&given, tolerance).is_none()
    };
    let every_order = Leniency { any_order: true, any_inner_order: true, ..leniency };
    let within_lists = || agree(every_order).then_some(ORDER_WITHIN_LISTS);
    if let Some(why) = leniency::excuse(agree).or_else(within_lists) {
        return Some(Mismatch::of_form(why));
    }
    let why = match values {
        _ if is_nothing(output) => Some(NOTHING),
        _ if Json::parse(output).is_none() => Some(NOT_A_VALUE),
        _ if by.is_guessed() && right.difference(&given, Some(1e-3)).is_none() => Some(CLOSE),
        _ if expected.len().max(output.len()) <= SHORT => None,
        [Returned::List(right), Returned::List(given)] => {
            let (at, theirs, yours) = (
                if path.is_empty() { path } else { format!(" ({path})") },
                right.len(),
                given.len(),
            );
            Some(phrase!(
                "The length of your list{at} is {yours}, and the reference's is {theirs}.",
                "내 배열{at}의 길이는 {yours}인데 기준 프로그램은 {theirs}입니다."
            ))
        }
        _ if leniency.any_order => Some(leniency::NOT_ONLY_ORDER),
        _ if path.is_empty() => None,
        _ => {
            let [theirs, yours] = values.map(Returned::shown);
            Some(phrase!(
                "They first differ at {path}: the reference has {theirs}, and you have {yours}.",
                "{path} 위치부터 다릅니다 (기준: {theirs}, 내 답: {yours})."
            ))
        }
    };
    Some(Mismatch { why, ..Mismatch::default() })
}

#[cfg(test)]
mod tests {
    use super::*;

    const STRICT: Leniency =
        Leniency { any_order: false, any_inner_order: false, ignore_case: false };
    const ANY_ORDER: Leniency = Leniency { any_order: true, ..STRICT };

    fn usual(leniency: Leniency, expected: &str, output: &str) -> Option<Mismatch> {
        compare(Fact::guessed(Comparison::Tokens), leniency, [expected, output])
    }

    #[test]
    fn values_are_compared_and_not_their_texts() {
        for (expected, output, is_same) in [
            ("3", "3.0", true),
            ("[1,[2.50]]", "[1.0, [2.5]]\n", true),
            ("0", "-0.0", true),
            ("0.3", "0.30000000000000004", true),
            ("\"가\"", "\"\\uac00\"", true),
            ("1e+21", "1000000000000000000001", true),
            ("3000000000.0", "3000000001", false),
            ("9007199254740993", "9007199254740992.0", false),
            ("100000000000000000001", "100000000000000000002", false),
            ("0.5", "0.500001", false),
            ("1", "0.9999999999999", true),
            ("10000000000", "10000000000.5", false),
            ("3", "\"3\"", false),
            ("1", "true", false),
            ("\"a b\"", "\"a  b\"", false),
            ("[]", "null", false),
            ("[[1],[2]]", "[[1,2]]", false),
        ] {
            assert_eq!(usual(STRICT, expected, output).is_none(), is_same, "{expected} {output}");
        }
    }

    #[test]
    fn a_tolerance_is_for_decimals_alone() {
        let within =
            |texts| compare(Fact::stated(Comparison::Within(1e-5)), STRICT, texts).is_none();
        assert!(within(["[0.5,2]", "[0.500001,2.000001]"]));
        assert!(!within(["0.5", "0.5001"]) && !within(["1000000", "1000001"]));
    }

    #[test]
    fn the_outer_order_and_the_inner_one_are_allowed_apart() {
        let inner = Leniency { any_inner_order: true, ..STRICT };
        assert_eq!(usual(inner, "[[1,2],[3]]", "[[2,1],[3]]"), None);
        assert!(usual(inner, "[[1,2],[3]]", "[[3],[2,1]]").is_some());
        assert_eq!(usual(inner.or(ANY_ORDER), "[[1,2],[3]]", "[[3],[2,1]]"), None);
        assert_eq!(usual(ANY_ORDER, "[[1.0,3],[1,2],10,9]", "[9,10,[1,2],[1,3]]"), None);
        assert!(usual(ANY_ORDER, "[1,1,2]", "[1,2,2]").is_some_and(|it| !it.is_only_form));
        for (leniency, output) in [(STRICT, "[[3],[1,2]]"), (ANY_ORDER, "[[3],[2,1]]")] {
            assert!(usual(leniency, "[[1,2],[3]]", output).is_some_and(|it| it.is_only_form));
        }
    }
}
