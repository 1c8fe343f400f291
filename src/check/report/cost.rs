//! What is known of a failure of time or memory.

use super::page::View;
use super::{Counterexample, Report, Seen, Spot};
use crate::check::verdict::Verdict;
use crate::text::page::Page;
use crate::text::phrases;

phrases! {
    trait Words;
    too_much_when_large() => "It passed smaller inputs. How fast does its work grow with the input?", "더 작은 입력은 통과했습니다. 입력이 커질 때 계산량이 얼마나 빨리 늘어나나요?";
}

/// A program that is stopped on an input of more bytes is more likely slow than stuck.
const LARGE_INPUT: usize = 2000;

#[derive(Debug, Clone, Default)]
pub struct Cost {
    /// It took far longer on some of the cases that it answered than on most.
    pub time_grows: bool,
}

impl Cost {
    /// For the JSON: an exponent, or `"exponential"`.
    pub fn growth(&self) -> Option<serde_json::Value> {
        None
    }
}

impl Report {
    pub fn is_slow_on_a_large_input(&self) -> bool {
        let is_large_timeout = |found: &Counterexample| {
            found.verdict == Verdict::TimeLimit && found.input.len() > LARGE_INPUT
        };
        self.counterexample().is_some_and(is_large_timeout) && self.passed() > 0
    }

    /// Whether it ran out of time or memory for the size of its input, and not for what is in it.
    pub(super) fn fails_by_size(&self) -> bool {
        self.passed() > 0
            && self.counterexample().is_some_and(|found| {
                matches!(found.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
                    && (found.diagnosis.cost.time_grows || found.input.len() > LARGE_INPUT)
            })
    }
}

impl View<'_> {
    pub(super) fn cost(&self, page: &mut Page, found: &Counterexample, report: &Report) {
        let diagnosis = &found.diagnosis;
        let has_other_cause = diagnosis.cause.is_some()
            || matches!(
                diagnosis.spot,
                Some(Spot { seen: Seen::Sanitized { may_be_harmless: false, .. }, .. })
            );
        if report.fails_by_size() && !has_other_cause {
            if !self.hides_case {
                page.gap();
            }
            page.paragraph(&self.lang.too_much_when_large());
        }
    }
}
