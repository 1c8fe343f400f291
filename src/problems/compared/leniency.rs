//! Differences of order and of letter case, which a problem may allow.
//!
//! Both outputs are put into one order and one case, and are then compared as usual. Where that was
//! not asked for, but would make them agree, the report says so: the program may well be right.

use super::comparison::Comparison;
use super::fact::Fact;
use crate::check::mistake::tokens;
use crate::check::subject::Mismatch;
use crate::text::Phrase;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Leniency {
    /// Of the lines, or of the words where the right output has one line.
    pub any_order: bool,
    /// Of the words of each line, or of the lists inside a returned one.
    pub any_inner_order: bool,
    pub ignore_case: bool,
}

/// The further leniency under which two outputs agree, and what is then said.
const EXCUSES: [(Leniency, Phrase); 3] = [
    (
        Leniency { any_order: false, any_inner_order: false, ignore_case: true },
        Phrase::new(
            "Only the letter case differs. If the problem allows that, give --ignore-case.",
            "대소문자만 다릅니다. 문제에서 허용한다면 --ignore-case 옵션을 주세요.",
        ),
    ),
    (
        Leniency { any_order: true, any_inner_order: false, ignore_case: false },
        Phrase::new(
            "Only the order differs. If every order is right, give --any-order; if only some are, give a --checker.",
            "순서만 다릅니다. 어떤 순서든 정답이라면 --any-order 옵션을, 일부 순서만 정답이라면 --checker 옵션을 주세요.",
        ),
    ),
    (
        Leniency { any_order: true, any_inner_order: false, ignore_case: true },
        Phrase::new(
            "Only the order and the letter case differ. If the problem allows both, give --any-order and --ignore-case; if only some orders are right, give a --checker.",
            "순서와 대소문자만 다릅니다. 문제에서 둘 다 허용한다면 --any-order, --ignore-case 옵션을, 일부 순서만 정답이라면 --checker 옵션을 주세요.",
        ),
    ),
];

const ORDER_WITHIN_LINES: Phrase = Phrase::new(
    "Only the order within its lines differs. If every such order is right, give --any-inner-order; if only some are, give a --checker.",
    "각 줄 안에서의 순서만 다릅니다. 어떤 순서든 정답이라면 --any-inner-order 옵션을, 일부 순서만 정답이라면 --checker 옵션을 주세요.",
);

pub const NOT_ONLY_ORDER: Phrase =
    Phrase::new("They differ in more than their order.", "순서를 무시해도 서로 다릅니다.");

/// What to say, if two answers `agree` under some further leniency.
pub fn excuse(agree: impl Fn(Leniency) -> bool) -> Option<Phrase> {
    EXCUSES.into_iter().find(|(more, _)| agree(*more)).map(|(_, why)| why)
}

impl Leniency {
    pub fn or(self, other: Self) -> Self {
        Self {
            any_order: self.any_order || other.any_order,
            any_inner_order: self.any_inner_order || other.any_inner_order,
            ignore_case: self.ignore_case || other.ignore_case,
        }
    }

    /// Offers no excuse for a difference.
    pub fn compare_strictly(
        self,
        by: Fact<Comparison>,
        expected: &str,
        output: &str,
    ) -> Option<Mismatch> {
        let mismatch = by.compare(&self.normalised(expected), &self.normalised(output))?;
        (!self.any_order || !self.accepts(by, expected, output)).then_some(mismatch)
    }

    pub fn compare(self, by: Fact<Comparison>, expected: &str, output: &str) -> Option<Mismatch> {
        let mismatch = self.compare_strictly(by, expected, output)?;
        let excuse = excuse(|more| self.or(more).accepts(by, expected, output));
        let within_lines = || {
            let [expected, output] =
                [expected, output].map(|it| with_lines_sorted(&self.normalised(it)));
            let is_exact = by.value == Comparison::Exact;
            (!is_exact && by.compare(&expected, &output).is_none()).then_some(ORDER_WITHIN_LINES)
        };
        Some(match excuse.or_else(within_lines) {
            Some(why) => Mismatch::of_form(why),
            // The place of the first difference would mislead.
            None if self.any_order && !output.trim().is_empty() => {
                Mismatch { why: Some(NOT_ONLY_ORDER), ..Mismatch::default() }
            }
            None if self.any_inner_order => Mismatch { right_values: None, ..mismatch },
            None => mismatch,
        })
    }

    fn normalised(self, text: &str) -> String {
        let text = if self.ignore_case { text.to_lowercase() } else { text.to_owned() };
        if self.any_inner_order { with_lines_sorted(&text) } else { text }
    }

    fn accepts(self, by: Fact<Comparison>, expected: &str, output: &str) -> bool {
        let [expected, output] = [expected, output].map(|text| self.normalised(text));
        if !self.any_order {
            return by.compare(&expected, &output).is_none();
        }
        let has_one_line = lines(&expected).count() == 1;
        let in_order = |text: &str| {
            let mut items: Vec<&str> = match (has_one_line, by.value) {
                (true, Comparison::Exact) => {
                    text.trim_end_matches(['\r', '\n']).split(' ').collect()
                }
                (true, _) => tokens(text).collect(),
                (false, _) => lines(text).collect(),
            };
            items.sort_by_cached_key(|item| Vec::from_iter(tokens(item).map(sort_key)));
            items.into_iter().map(String::from).collect::<Vec<_>>()
        };
        let (expected, output) = (in_order(&expected), in_order(&output));
        expected.len() == output.len()
            && expected.iter().zip(&output).all(|(a, b)| by.compare(a, b).is_none())
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().is_empty())
}

fn with_lines_sorted(text: &str) -> String {
    let sorted = |line: &str| {
        let mut words: Vec<&str> = tokens(line).collect();
        words.sort_by_cached_key(|word| sort_key(word));
        words.join(" ") + "\n"
    };
    lines(text).map(sorted).collect()
}

/// A number sorts by its value, so that two which agree within a tolerance come to one place.
fn sort_key(word: &str) -> (Option<i128>, &str) {
    let value = word.parse::<f64>().ok().filter(|it| it.is_finite());
    (value.map(|it| (it * 1e12) as i128), word)
}
