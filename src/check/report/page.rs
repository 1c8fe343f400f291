//! A report as one screen of text.
//!
//! The screen comes in parts, so that a counterexample can be shown before its cause is known.
//! The later ones are in `cause.rs`.

use super::ending::{ending, time_limit};
use super::marked::Marked;
use super::words::{Words as _, after_passing};
use super::{Counterexample, Outcome, Report, Rerun, Stopped, relevant_lines};
use crate::check::host::Ending;
use crate::check::subject::{Against, Guessed};
use crate::check::verdict::Verdict;
use crate::text::page::{BAD, BOLD, GOOD, Page, WIDTH, folded};
use crate::text::{Lang, cut, seconds, width};

/// A pass on fewer cases than this is called thin.
pub(super) const THIN: usize = 300;
/// A longer input is folded, and is not offered as the arguments of a command.
pub(super) const MOST_INPUT_LINES: usize = 30;
pub(super) const MOST_INPUT_COLUMNS: usize = 400;

pub struct View<'a> {
    /// The command that explains an input of this problem, without the input.
    pub explain: &'a str,
    pub rerun: &'a Rerun,
    pub lang: Lang,
    pub is_own_case: bool,
    pub hides_case: bool,
    pub shows_fix: bool,
    pub medium: Medium,
    /// The source's, as the user gave it, where a terminal may link it.
    pub path: Option<&'a str>,
    /// A preview has shown the sample that fails.
    pub has_shown_the_sample: bool,
}

/// Where a report is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Terminal,
    /// A page that a teacher hands out.
    Handout,
    /// The page that ran the program itself, where neither time nor memory is the judge's.
    Browser,
}

impl View<'_> {
    /// Whether its reader can be told what to type next.
    pub(super) fn offers_commands(&self) -> bool {
        self.medium == Medium::Terminal
    }

    /// The verdict, and how far the program got.
    pub fn headline(&self, report: &Report) -> String {
        let verdict = report.verdict();
        let mut headline = format!("{} ({})", verdict.describe(self.lang), verdict.code());
        if report.counterexample().is_some() && report.doubt.is_none() && !self.is_own_case {
            headline += &format!(", {}", after_passing(report.passed(), self.lang));
        }
        headline
    }

    /// The verdict, and what was seen.
    pub fn findings(&self, name: &str, report: &Report) -> Page {
        let mut page = Page::default();
        let style = match report.verdict() {
            Verdict::Accepted => GOOD,
            Verdict::Unsure => BOLD,
            _ => BAD,
        };
        self.with_a_path(&mut page, style, &format!("{name}: {}", self.headline(report)));
        self.evidence(&mut page, report);
        page
    }

    /// What was seen.
    pub fn evidence(&self, page: &mut Page, report: &Report) {
        let lang = self.lang;
        self.failed_tests(page, report);
        if let Some(doubt) = report.doubt {
            return self.unsure(page, report, doubt);
        }
        match report.counterexample().map_or(0, |found| found.failed_samples) {
            0 => {}
            1 => page.paragraph(&lang.fails_the_sample()),
            count => page.paragraph(&lang.fails_every_sample(count)),
        }
        match &report.outcome {
            Outcome::NotCompiled(errors) => self.compile_errors(page, errors),
            Outcome::Passed { .. } if self.is_own_case => page.paragraph(&match report.against {
                Some(_) => lang.guess_agrees(),
                None => lang.guess_passes(),
            }),
            Outcome::Passed { worst_cpu, worst_memory, .. } => {
                let kinds: Vec<String> = report
                    .passed
                    .iter()
                    .map(|&(origin, count)| origin.counted(count, lang))
                    .collect();
                page.paragraph(&lang.passed_cases(report.passed(), kinds.join(", ")));
                page.paragraph(&match self.medium {
                    Medium::Browser => lang.speed_is_unchecked(),
                    _ => lang.worst_use(
                        seconds(format!("{:.3}", worst_cpu.as_secs_f64()), lang),
                        time_limit(report.allowance, lang),
                        worst_memory.div_ceil(1 << 20),
                        report.allowance.memory_mb,
                    ),
                });
                self.strength(page, report);
            }
            Outcome::IgnoresInput { .. } => {}
            Outcome::Failed(_) if self.hides_case => page.paragraph(&lang.hidden_case()),
            Outcome::Failed(found) => {
                if self.is_own_case {
                    page.paragraph(&match report.against {
                        Some(Against { guess: Some(Guessed { is_vetted: false, .. }), .. })
                        | None => lang.guess_breaks(),
                        Some(_) if found.is_as_given => lang.guess_breaks(),
                        Some(_) => lang.guess_shrunk(),
                    });
                }
                if !self.sample_in_place_of(page, found, report) {
                    page.heading(&lang.counterexample());
                    self.counterexample(page, found, report);
                    self.what_went_wrong(page, found, report);
                }
            }
        }
        report.against.iter().for_each(|against| self.caveats(page, against, report));
        page.trim_end();
    }

    /// What a comparison with another program cannot vouch for.
    fn caveats(&self, page: &mut Page, against: &Against, report: &Report) {
        let (lang, verdict) = (self.lang, report.verdict());
        let is_shown = report.counterexample().is_some() && !self.hides_case;
        // A teacher answers for the reference, and a student cannot look into it.
        if verdict == Verdict::WrongAnswer
            && report.counterexample().is_some()
            && self.medium != Medium::Handout
            && let Some(reference) = &against.reference
        {
            page.paragraph(&lang.reference_may_be_wrong(reference));
        }
        let has_only_samples = against.guess.is_some() && against.reference.is_none();
        if verdict == Verdict::WrongAnswer && is_shown && has_only_samples {
            page.gap();
            page.paragraph(&lang.others_may_be_right());
        }
        if let Some(gaps) = against.gaps.as_ref().filter(|_| verdict == Verdict::Accepted) {
            self.list_the_guesses(page, gaps);
        }
        let Some(guess) = &against.guess else { return };
        let mut sentences = vec![lang.guessed()];
        if verdict == Verdict::Accepted && guess.is_loosened {
            sentences.push(lang.guess_loosened());
        } else if is_shown && !guess.is_vetted {
            sentences.push(lang.so_not_shrunk());
        } else if verdict != Verdict::Accepted {
            return;
        }
        page.gap();
        page.paragraph(&sentences.join(" "));
        self.offer_the_guess(page, guess, &lang.correct_the_guess());
    }

    /// How much a pass is worth.
    fn strength(&self, page: &mut Page, report: &Report) {
        let lang = self.lang;
        if report.stopped == Stopped::Budget && self.offers_commands() {
            page.paragraph(&lang.out_of_budget());
        }
        page.paragraph(&match report.passed() {
            _ if report.own_tests.is_some() => lang.only_those_tests(),
            _ if report.stopped == Stopped::Exhausted => lang.exhausted(),
            few @ ..THIN => lang.thin(few),
            _ => lang.not_a_proof(),
        });
    }

    /// The input, and a gap.
    pub(super) fn input(&self, page: &mut Page, found: &Counterexample) {
        let lang = self.lang;
        let lines = found.input.lines().map(|line| cut(line, MOST_INPUT_COLUMNS)).collect();
        let fold = |count| match self.offers_commands() {
            true => lang.folded_lines(count),
            false => lang.more_lines(count),
        };
        folded(lines, MOST_INPUT_LINES, 0, fold).iter().for_each(|line| page.verbatim(line));
        if found.input.lines().any(|line| width(line) > MOST_INPUT_COLUMNS) {
            page.paragraph(&if self.offers_commands() {
                lang.cut_lines()
            } else {
                lang.lines_are_cut()
            });
        }
        page.gap();
    }

    pub(super) fn counterexample(&self, page: &mut Page, found: &Counterexample, report: &Report) {
        if let Some(callee) = &report.callee {
            return self.call(page, found, callee, report);
        }
        self.input(page, found);
        self.outputs(page, found, report, None);
    }

    /// Both outputs, and the best route. With a `marked` line, they are shown around that.
    pub(super) fn outputs(
        &self,
        page: &mut Page,
        found: &Counterexample,
        report: &Report,
        marked: Option<Marked>,
    ) {
        let (lang, is_compared) = (self.lang, report.against.is_some());
        let expected =
            if report.has_reference() { lang.reference_output() } else { lang.expected() };
        let labels = [expected, lang.your_output(), lang.best_route()];
        let widest = labels.iter().map(|label| width(label)).max().unwrap_or(0);
        let [expected, output, route] =
            labels.map(|label| format!("{label}:{}", " ".repeat(widest - width(&label) + 1)));
        let (nothing, indent) = (lang.nothing(), " ".repeat(widest + 2));
        let right = found.expected.clone().unwrap_or_else(|| report.no_answer(lang));
        let head = if is_compared { 8 } else { 2 };
        // Folding the outputs must not hide the line that differs.
        let marked = marked.or_else(|| Marked::past(head, found).filter(|_| is_compared));
        if let Some(marked) = marked {
            marked.show(page, [&expected, &output], [&right, &found.execution.output], lang);
        }
        let unmarked = [(&expected, &right), (&output, &found.execution.output)];
        for (label, text) in unmarked.into_iter().filter(|_| marked.is_none()) {
            // Spacing may be the very thing that differs from a reference.
            let shown = if is_compared { text.trim_end() } else { text.trim() };
            let lines = if shown.is_empty() { &nothing } else { shown }.lines().collect();
            for (index, line) in folded(lines, head, 1, |_| "...").into_iter().enumerate() {
                page.clipped(&format!("{}{line}", if index == 0 { label } else { &indent }));
            }
        }
        if let Some(best) = &found.route {
            page.hanging(&route, lang.pick(best));
        }
        if let Some(sketch) = &found.sketch {
            page.gap();
            lang.pick(sketch).lines().for_each(|line| page.clipped(line));
            page.gap();
        }
    }

    pub(super) fn what_went_wrong(&self, page: &mut Page, found: &Counterexample, report: &Report) {
        self.how_it_ended(page, found, report);
        self.error_output(page, found, 6);
    }

    pub(super) fn how_it_ended(&self, page: &mut Page, found: &Counterexample, report: &Report) {
        let lang = self.lang;
        if found.verdict == Verdict::TimeLimit && self.medium == Medium::Browser {
            page.paragraph(&lang.did_not_end(time_limit(report.allowance, lang)));
        } else if let Some(ending) = ending(found, report.allowance, lang) {
            page.paragraph(&ending);
        } else if let Some(why) = found.mismatch.as_ref().and_then(|it| it.why.as_ref()) {
            page.paragraph(lang.pick(why));
        }
        if found.verdict == Verdict::TimeLimit {
            let mut sentences = Vec::new();
            if matches!(found.execution.ending, Ending::Exited(_)) {
                sentences.push(lang.came_late());
            } else if found.execution.was_growing {
                let used = found.execution.memory.div_ceil(1 << 20);
                sentences.push(lang.memory_was_growing(used, report.allowance.memory_mb));
            }
            match self.medium {
                _ if report.doubt.is_some() => {}
                Medium::Terminal => sentences.push(lang.whose_time()),
                Medium::Handout => sentences.push(lang.not_the_judges_time()),
                Medium::Browser => sentences.push(lang.only_hangs()),
            }
            if !sentences.is_empty() {
                page.paragraph(&sentences.join(" "));
            }
        }
    }

    /// Its last lines, this many at `most`.
    pub(super) fn error_output(&self, page: &mut Page, found: &Counterexample, most: usize) {
        let errors = relevant_lines(&found.execution.errors);
        if !errors.is_empty() {
            page.heading(&self.lang.error_output());
            errors[errors.len().saturating_sub(most)..]
                .iter()
                .for_each(|line| self.tools_line(page, line, WIDTH));
        }
    }
}
