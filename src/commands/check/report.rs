//! A report as one screen of text, or as a row of a table.

use std::path::Path;

use crate::judge::{Counterexample, Outcome, Report, Verdict};
use crate::page::{BAD, GOOD, Page, folded};
use crate::problem::Problem;
use crate::text::{columns, cut, escaped, one_line, shell_word, width};
use crate::wording::Lang;

pub struct View<'a> {
    pub problem: &'a dyn Problem,
    /// The problem as the user named it.
    pub problem_name: &'a Path,
    pub lang: Lang,
    pub is_guess: bool,
    pub hides_case: bool,
}

impl View<'_> {
    pub fn page(&self, name: &str, report: &Report) -> Page {
        let (lang, verdict, mut page) = (self.lang, report.verdict(), Page::default());
        let progress = match report.outcome {
            Outcome::Failed(_) if !self.is_guess => {
                format!(", {}", lang.after_passing(report.passed()))
            }
            _ => String::new(),
        };
        let headline = format!("{name}: {} ({}){progress}", lang.verdict(verdict), verdict.code());
        page.styled(if verdict == Verdict::Accepted { GOOD } else { BAD }, &headline);
        let time_limit = lang.seconds(report.allowance.time.as_millis() as f64 / 1000.0);

        match &report.outcome {
            // A compiler's first complaint is the one that matters.
            Outcome::NotCompiled(errors) => {
                folded(errors.trim().lines().collect(), 18, 1, |_| "...").iter().for_each(|line| {
                    page.verbatim(&cut(&escaped(line), 240));
                })
            }
            Outcome::Passed { .. } if self.is_guess => page.paragraph(&lang.guess_passes()),
            Outcome::Passed { worst_cpu, worst_memory, out_of_budget } => {
                let kinds: Vec<String> = report
                    .passed
                    .iter()
                    .map(|&(origin, count)| lang.origin(origin, count))
                    .collect();
                page.paragraph(&lang.passed_cases(report.passed(), kinds.join(", ")));
                let time = lang.seconds(format!("{:.3}", worst_cpu.as_secs_f64()));
                page.paragraph(&lang.worst_use(
                    time,
                    time_limit,
                    worst_memory.div_ceil(1 << 20),
                    report.allowance.memory_mb,
                ));
                if *out_of_budget {
                    page.paragraph(&lang.out_of_budget());
                }
                page.paragraph(&lang.not_a_proof());
            }
            Outcome::Failed(found) if self.hides_case => {
                let lines = [
                    Some(lang.hidden_case()),
                    lang.pattern(&found.pattern),
                    found.mistake.as_ref().map(|mistake| lang.hint(mistake)),
                    Some(lang.try_a_guess()),
                ];
                lines.iter().flatten().for_each(|line| page.paragraph(line));
            }
            Outcome::Failed(found) => {
                if self.is_guess {
                    page.paragraph(&lang.guess_breaks());
                }
                let ending = lang.ending(&found.trial, &time_limit, report.allowance.memory_mb);
                self.counterexample(&mut page, found, ending);
            }
        }
        page
    }

    fn counterexample(
        &self,
        page: &mut Page,
        Counterexample { trial, mistake, pattern }: &Counterexample,
        ending: Option<String>,
    ) {
        let (lang, input) = (self.lang, self.problem.input(&trial.case));
        page.heading(&lang.counterexample());
        input.lines().for_each(|line| page.verbatim(line));
        page.gap();

        let labels = [lang.expected(), lang.your_output(), lang.best_route()];
        let widest = labels.iter().map(|label| width(label)).max().unwrap_or(0);
        let [expected, output, route] =
            labels.map(|label| format!("{label}:{}", " ".repeat(widest - width(&label) + 1)));
        for (label, text) in [(&expected, &trial.expected), (&output, &trial.run.output)] {
            let nothing = lang.nothing();
            let lines = if text.trim().is_empty() {
                vec![nothing.as_str()]
            } else {
                text.trim().lines().collect()
            };
            for (index, line) in folded(lines, 2, 1, |_| "...").into_iter().enumerate() {
                page.clipped(&format!(
                    "{}{line}",
                    if index == 0 { label.clone() } else { " ".repeat(widest + 2) }
                ));
            }
        }
        if let Some(trail) = self.problem.trail(&trial.case) {
            page.hanging(&route, &lang.trail(&trail, 8));
        }
        ending
            .or(trial.fault.as_ref().and_then(|fault| lang.fault(fault)))
            .inspect(|why| page.paragraph(why));

        match mistake {
            Some(mistake) => {
                page.heading(&lang.mistake_heading(mistake.id()));
                page.paragraph(&format!(
                    "{} {}",
                    lang.your_program(lang.mistake(mistake)),
                    lang.hint(mistake)
                ));
            }
            None if trial.verdict == Verdict::TimeLimit => page.paragraph(&lang.only_slow()),
            None if self.is_guess => {}
            None => {
                page.gap();
                page.paragraph(&lang.no_known_mistake());
            }
        }
        lang.pattern(pattern).inspect(|shared| page.paragraph(shared));

        let errors = last_errors(&trial.run.errors);
        if !errors.is_empty() {
            page.heading(&lang.error_output());
            errors.iter().for_each(|line| page.clipped(line));
        }
        page.gap();
        page.paragraph(&lang.see_why());
        let values: Vec<&str> = input.split_whitespace().collect();
        page.verbatim(&format!(
            "fewest explain {} {}",
            shell_word(&self.problem_name.to_string_lossy()),
            values.join(" ")
        ));
    }

    pub fn row(&self, name: &str, report: &Report) -> Vec<String> {
        let mut row =
            vec![name.to_owned(), report.verdict().code().into(), report.passed().to_string()];
        match &report.outcome {
            Outcome::Failed(found) if !self.hides_case => {
                row.push(found.mistake.as_ref().map_or("-", |mistake| mistake.id()).into());
                row.push(cut(&one_line(&self.problem.input(&found.trial.case)), 44));
            }
            _ => {}
        }
        row
    }

    pub fn table(&self, mut rows: Vec<Vec<String>>, passed: usize) -> Page {
        let (lang, count, mut page) = (self.lang, rows.len(), Page::default());
        rows.iter_mut().for_each(|row| row[0] = escaped(&row[0]));
        let mut heading = vec![
            lang.program(),
            lang.verdict_column(),
            lang.passed_column(),
            lang.mistake_column(),
            lang.counterexample(),
        ];
        heading.truncate(if self.hides_case { 3 } else { 5 });
        rows.insert(0, heading);
        columns(&rows).iter().for_each(|line| page.verbatim(line));
        page.gap();
        page.paragraph(&lang.tally(passed, count));
        page
    }
}

/// The last lines of an error output. Java and Node put the message above a long stack trace,
/// so only the first frame of each trace is kept.
fn last_errors(errors: &str) -> Vec<&str> {
    let is_frame =
        |line: &str| line.starts_with([' ', '\t']) && line.trim_start().starts_with("at ");
    let is_library =
        |line: &str| is_frame(line) && (line.contains("java.base/") || line.contains("node:"));
    let mut lines: Vec<&str> =
        errors.lines().filter(|line| !line.trim().is_empty() && !is_library(line)).collect();
    lines.dedup_by(|later, earlier| is_frame(later) && is_frame(earlier));
    lines.split_off(lines.len().saturating_sub(6))
}
