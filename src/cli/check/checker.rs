//! What the check of one program and that of a class have in common.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::files;
use super::records::Records;
use super::words::Words as _;
use crate::check::host::{Allowance, Host, HostError};
use crate::check::report::page::View;
use crate::check::report::row::Row;
use crate::check::report::{Report, json};
use crate::check::verdict::Verdict;
use crate::check::{Budget, Event, Given, Lines, Request};
use crate::cli::arguments::Checking;
use crate::cli::{Call, Failure};
use crate::problems::allowance::Judge;
use crate::problems::{LegalInput, Problem};
use crate::source::{Language, Source};
use crate::text::escaped_json;

pub struct Checker<'a> {
    pub call: &'a Call,
    pub arguments: &'a Checking,
    pub problem: &'a dyn Problem,
    /// `None` for a problem that is stated by flags.
    pub id: Option<&'a str>,
    pub is_class: bool,
    pub given: Given<LegalInput>,
    pub view: View<'a>,
}

/// It is no error if nobody reads the text: the verdict is still the exit code.
pub fn unless_unread(printed: io::Result<()>) -> io::Result<()> {
    printed.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

pub fn print_json(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

pub fn exit_code(report: &Report) -> u8 {
    (report.verdict() != Verdict::Accepted).into()
}

impl Checker<'_> {
    /// Edits are tried `by_default`, or else only for a page or for the fix.
    pub fn lines(&self, by_default: bool) -> Lines {
        if self.arguments.hint {
            Lines::None
        } else if self.arguments.fix {
            Lines::WithTheFix
        } else if (by_default || self.arguments.report.is_some()) && !self.arguments.no_fix {
            Lines::FromAnEdit
        } else if self.is_only_a_row() && self.arguments.csv.is_none() {
            Lines::ForTheCause
        } else {
            Lines::FromTheRun
        }
    }

    /// Whether nothing will show more of a report than the table and the sheet do.
    fn is_only_a_row(&self) -> bool {
        self.is_class && !self.arguments.json && self.arguments.report.is_none()
    }

    pub fn allowance(&self, language: Option<Language>) -> Allowance {
        let usual = self.problem.about().allowance(language);
        Allowance {
            time: self.arguments.time_limit.unwrap_or(usual.time),
            memory_mb: self.arguments.memory_limit.unwrap_or(usual.memory_mb),
        }
    }

    pub async fn check(
        &self,
        source: &Source,
        host: &dyn Host,
        lines: Lines,
        listener: &dyn Fn(Event),
    ) -> Result<Report, HostError> {
        let arguments = self.arguments;
        let is_timed = std::env::var_os("FEWEST_COUNTS_ONLY").is_none();
        let budget = Budget { is_timed, ..Budget::new(arguments.cases, arguments.budget) };
        let budget = if self.is_only_a_row() { budget.for_a_row() } else { budget };
        let is_scored = self.is_class || arguments.csv.is_some() || arguments.report.is_some();
        let request = Request {
            source,
            allowance: self.allowance(source.language()),
            budget: if is_scored { budget.for_a_class() } else { budget },
            seed: arguments.seed,
            cold: arguments.cold,
            input_file: arguments.input_file.as_deref(),
            minds_leading_space: self.problem.about().extras.judge == Judge::Boj,
            lines,
            listener,
        };
        self.problem.check(&self.given, host, &request).await
    }

    pub fn json(&self, row: &Row, report: Option<&Report>) -> String {
        let line =
            json::Line::new(self.id, &row.file, self.arguments.seed, report, self.view.hides_case);
        let line = if self.is_class { line.in_class(row) } else { line };
        escaped_json(&serde_json::to_string(&line).expect("a line has only plain values"))
    }

    /// Gives the report's notes, each after `whose`, and saves its counterexample in `folder`.
    pub fn follow_up(
        &self,
        whose: &str,
        report: &Report,
        folder: Option<&Path>,
    ) -> Result<(), Failure> {
        let (call, lang) = (self.call, self.call.lang);
        for note in &report.notes {
            call.note(&format!("{whose}{}", lang.pick(note)));
        }
        if let (Some(folder), Some(found)) = (folder, report.counterexample()) {
            let saved = files::save(folder, self.problem, found)
                .map_err(|error| Failure::unwritable(folder, &error, lang))?;
            call.note(&format!("{whose}{}", lang.saved(saved.display())));
        }
        Ok(())
    }

    pub fn tell_of(&self, records: &Records) {
        records.written().for_each(|path| self.call.note(&self.call.lang.wrote(path.display())));
    }
}
