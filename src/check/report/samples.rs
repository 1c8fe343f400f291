//! The samples' results, and a failed one as a sample runner shows it.

use super::marked::Marked;
use super::page::{Medium, View};
use super::words::Words as _;
use super::{Counterexample, Report};
use crate::check::verdict::Verdict;
use crate::text::page::{BAD, BOLD, GOOD, Page};
use crate::text::{Lang, phrases};

/// People debug a sample by printing to the error output.
const MOST_ERROR_LINES: usize = 20;

#[derive(Debug, Clone)]
pub enum SampleName {
    /// Among the problem's own, from 1.
    Number(usize),
    File(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SampleResult {
    Passed,
    /// It ended well, but no answer is known.
    Unanswered,
    Failed(Verdict),
    /// It was not waited for in full.
    Stopped,
    /// It did not pass here, but might on the judge.
    Undecided,
}

#[derive(Debug, Clone)]
pub struct FailedSample {
    pub name: SampleName,
    pub run: Counterexample,
}

/// What a preview found.
pub struct SampleRuns {
    /// That of the input which the last check showed.
    pub last: Option<SampleResult>,
    pub samples: Vec<(SampleName, SampleResult)>,
    /// The first that fails, with a report of its run alone.
    pub failed: Option<(SampleName, Report)>,
}

impl SampleName {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Number(number) => lang.sample(number),
            Self::File(name) => name.clone(),
        }
    }
}

impl SampleResult {
    fn describe(self, lang: Lang) -> String {
        match self {
            Self::Passed => lang.passes(),
            Self::Unanswered => lang.unanswered(),
            Self::Failed(verdict) => verdict.code().into(),
            Self::Stopped => lang.stopped(),
            Self::Undecided => lang.undecided(),
        }
    }
}

impl View<'_> {
    /// `is_last_sure` if the last check's input was a counterexample beyond doubt.
    pub fn preview(&self, runs: &SampleRuns, is_last_sure: bool) -> Page {
        let (mut page, lang) = (Page::default(), self.lang);
        match runs.last {
            None => {}
            Some(SampleResult::Passed) => say_that_it_passes(&mut page, is_last_sure, lang),
            Some(SampleResult::Failed(verdict)) if is_last_sure => {
                page.styled(BAD, &lang.last_still_fails(verdict.code()));
            }
            Some(SampleResult::Failed(_)) => page.paragraph(&lang.last_is_still_in_doubt()),
            Some(result) => page.paragraph(&lang.last_input(result.describe(lang))),
        }
        let others = runs.samples.iter().filter(|(_, result)| *result != SampleResult::Passed);
        let others = Vec::from_iter(
            others.map(|(name, it)| format!("{}: {}", name.describe(lang), it.describe(lang))),
        );
        let all = runs.samples.len();
        match &others[..] {
            _ if all == 0 => {}
            [] => page.styled(GOOD, &lang.samples_passed(all, all)),
            _ => {
                page.styled(BOLD, &lang.samples_passed(all - others.len(), all));
                others.iter().for_each(|line| page.indented(line));
            }
        }
        if let Some((name, report)) = runs.failed.as_ref().filter(|_| !self.hides_case)
            && let Some(run) = report.counterexample()
        {
            page.heading(&lang.it_fails(name.describe(lang)));
            self.failed_sample(&mut page, run, report);
        }
        page.gap();
        page
    }

    /// The line for a last counterexample whose result a preview left open.
    pub fn last_passes(&self) -> Page {
        let mut page = Page::default();
        say_that_it_passes(&mut page, true, self.lang);
        page
    }

    /// Shows the sample that fails, if one does. True if that is the counterexample too.
    pub(super) fn sample_in_place_of(
        &self,
        page: &mut Page,
        found: &Counterexample,
        report: &Report,
    ) -> bool {
        let Some(FailedSample { name, run }) = found.failed_sample.as_deref() else { return false };
        let is_a_file = matches!(name, SampleName::File(_));
        let (lang, name) = (self.lang, name.describe(self.lang));
        let is_the_counterexample = run.input == found.input;
        if self.medium == Medium::Browser && is_the_counterexample {
            page.paragraph(&lang.the_sample_is_below(&name));
        }
        if self.medium != Medium::Terminal {
            return false;
        }
        match (self.has_shown_the_sample, is_the_counterexample) {
            (true, true) => page.paragraph(&lang.the_sample_is_above(name)),
            (true, false) => {}
            (false, true) => {
                // A problem's only sample has been mentioned already.
                if found.failed_samples != 1 || is_a_file {
                    page.paragraph(&lang.the_sample_is_below(name));
                }
                page.heading(&lang.counterexample());
                self.failed_sample(page, found, report);
            }
            (false, false) => {
                page.heading(&lang.it_fails(name));
                self.failed_sample(page, run, report);
            }
        }
        is_the_counterexample
    }

    fn failed_sample(&self, page: &mut Page, run: &Counterexample, report: &Report) {
        if report.callee.is_some() {
            self.counterexample(page, run, report);
        } else {
            self.input(page, run);
            self.outputs(page, run, report, Marked::of(run));
        }
        self.how_it_ended(page, run, report);
        self.error_output(page, run, MOST_ERROR_LINES);
    }
}

fn say_that_it_passes(page: &mut Page, was_sure: bool, lang: Lang) {
    page.styled(
        GOOD,
        &if was_sure { lang.last_now_passes() } else { lang.last_input_now_passes() },
    );
}

phrases! {
    trait SampleWords;
    sample(number) => "sample {number}", "예제 {number}";
    passes() => "passed", "통과";
    unanswered() => "ran to its end, but its answer is not known", "끝까지 실행됨 (정답은 알 수 없음)";
    stopped() => "has not ended yet", "아직 끝나지 않음";
    undecided() => "not decided yet", "아직 판정하지 않음";
    samples_passed(passed, all) => "Samples passed: {passed} of {all}", "예제 {all}개 중 {passed}개 통과";
    it_fails(name) => "It fails {name}", "틀린 예제: {name}";
    the_sample_is_above(name) => "The counterexample is {name}, which is shown above.", "반례는 위에 보인 예제입니다 ({name}).";
    the_sample_is_below(name) => "The counterexample is {name}.", "예제가 곧 반례입니다 ({name}).";
    last_now_passes() => "The last counterexample now passes.", "지난번 반례를 이제 통과합니다.";
    last_input_now_passes() => "The input that was in doubt now passes.", "판정을 보류했던 입력을 이제 통과합니다.";
    last_still_fails(verdict) => "The last counterexample still fails ({verdict}).", "지난번 반례에서 여전히 틀립니다 ({verdict}).";
    last_is_still_in_doubt() => "The input that was in doubt still does not pass.", "판정을 보류했던 입력은 여전히 통과하지 못합니다.";
    last_input(result) => "The input shown last time: {result}.", "지난번에 보인 입력: {result}";
}
