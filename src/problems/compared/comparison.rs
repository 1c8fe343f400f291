//! Compares an output with the reference's, and says where they part.

use super::fact::Fact;
use crate::check::mistake::tokens;
use crate::check::subject::Mismatch;
use crate::problems::file::FileErrorKind;
use crate::problems::grading::Difference;
use crate::text::{Phrase, cut, cut_apart, phrase};

/// A difference among no more values than this is easy to see.
const FEW_VALUES: usize = 3;
/// A report may cut a line before so many columns of a value.
const LONG_VALUE: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Comparison {
    Tokens,
    /// Numbers may differ by this much, or by this part of the reference's.
    Within(f64),
    /// The same, but whole numbers may differ too, and the two allowances are apart.
    AsFloats {
        absolute: f64,
        relative: f64,
    },
    /// Every character counts, but for the kind of line end and those at the very end.
    Exact,
}

impl Comparison {
    pub fn within(tolerance: f64) -> Option<Self> {
        (0.0..=1.0).contains(&tolerance).then_some(Self::Within(tolerance))
    }

    /// The same, but with no part of the reference's number allowed.
    pub fn absolute_only(self) -> Self {
        self.tolerance().map_or(self, |absolute| Self::AsFloats { absolute, relative: 0.0 })
    }

    /// The absolute error that is allowed.
    pub fn tolerance(self) -> Option<f64> {
        match self {
            Self::Within(absolute) | Self::AsFloats { absolute, .. } => Some(absolute),
            Self::Tokens | Self::Exact => None,
        }
    }

    fn are_near(self, expected: &str, output: &str) -> bool {
        // Large whole numbers would look equal as floats.
        let are_whole = || [expected, output].iter().all(|it| !it.contains(['.', 'e', 'E']));
        let (absolute, relative) = match self {
            Self::Within(tolerance) if !are_whole() => (tolerance, tolerance),
            Self::AsFloats { absolute, relative } => (absolute, relative),
            _ => return false,
        };
        let number = |token: &str| token.parse::<f64>().ok().filter(|it| it.is_finite());
        // A difference of just the tolerance must not fail by the rounding of floats.
        let is_near = |(a, b): (f64, f64)| {
            (a - b).abs() <= absolute.max(relative * a.abs()) + 1e-15 * a.abs().max(1.0)
        };
        number(expected).zip(number(output)).is_some_and(is_near)
    }

    pub fn parse_tolerance(typed: &str) -> Result<Self, Phrase> {
        let comparison = typed.parse().ok().and_then(Self::within);
        comparison.ok_or_else(|| Phrase::of(|lang| FileErrorKind::Tolerance.describe(lang)))
    }
}

impl Fact<Comparison> {
    pub fn compare(self, expected: &str, output: &str) -> Option<Mismatch> {
        let mismatch = match self.value {
            Comparison::Exact => exact(expected, output)?,
            _ => by_tokens(expected, output, self)?,
        };
        Some(if output.trim().is_empty() { Difference::Empty.into() } else { mismatch })
    }
}

fn because(why: Phrase) -> Mismatch {
    Mismatch { why: Some(why), ..Mismatch::default() }
}

fn by_tokens(expected: &str, output: &str, by: Fact<Comparison>) -> Option<Mismatch> {
    let differs = |(a, b): &(&str, &str)| a != b && !by.value.are_near(a, b);
    let first = (1..).zip(tokens(expected).zip(tokens(output))).find(|(_, pair)| differs(pair));
    let (theirs, yours) = (tokens(expected).count(), tokens(output).count());
    let Some((place, (a, b))) = first else {
        return (theirs != yours).then(|| Mismatch {
            right_values: Some(theirs.min(yours)),
            ..because(phrase!(
                "The number of values printed is {yours}, and the reference's is {theirs}.",
                "출력한 값이 {yours}개인데 기준 출력은 {theirs}개입니다."
            ))
        });
    };
    if by.is_guessed() && Comparison::Within(1e-2).are_near(a, b) {
        return Some(because(Phrase::new(
            "The numbers are close. If the problem allows an error, give it as --tolerance 1e-6.",
            "두 값의 차이가 작습니다. 오차를 허용하는 문제라면 --tolerance 1e-6 꼴로 지정해 주세요.",
        )));
    }
    let is_hard_to_see = theirs.max(yours) > FEW_VALUES || cut(a, LONG_VALUE) == cut(b, LONG_VALUE);
    let [a, b] = cut_apart(a, b, 24);
    let why = is_hard_to_see.then(|| {
        phrase!(
            "They first differ at value {place}: the reference has {a}, and you have {b}.",
            "{place}번째 값부터 다릅니다 (기준 출력: {a}, 내 출력: {b})."
        )
    });
    Some(Mismatch { why, right_values: Some(place - 1), ..Mismatch::default() })
}

fn exact(expected: &str, output: &str) -> Option<Mismatch> {
    let [theirs, yours] = [expected, output]
        .map(|text| text.trim_end_matches(['\r', '\n']).lines().collect::<Vec<_>>());
    let index = (0..theirs.len().max(yours.len())).find(|&at| theirs.get(at) != yours.get(at))?;
    let [a, b] = [theirs, yours].map(|lines| lines.get(index).copied().unwrap_or(""));
    // Wrapping would hide the very spaces that differ.
    let (line, [a, b]) = (index + 1, cut_apart(a, b, 60).map(|text| text.replace(' ', "·")));
    Some(because(phrase!(
        "Line {line} differs: the reference has \"{a}\", and you have \"{b}\". A · is a space.",
        "{line}번째 줄이 다릅니다 (기준 출력: \"{a}\", 내 출력: \"{b}\"). · 기호는 공백입니다."
    )))
}
