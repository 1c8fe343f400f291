//! What the check of one program and that of a class have in common.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::problem_key::ProblemKey;
use super::saved;
use super::words::Words as _;
use crate::app::report::Report;
use crate::app::report::page::View;
use crate::app::report::row::Row;
use crate::app::{Checker, Error};
use crate::cli::arguments::Checking;
use crate::cli::{Call, Failure, progress};
use crate::source::Source;
use crate::text::escaped_json;

pub struct Session<'a> {
    pub call: &'a Call,
    pub arguments: &'a Checking,
    pub checker: Checker<'a>,
    /// As [`Problem::runnable`](crate::app::Problem::runnable).
    pub runnable: &'a dyn Fn(Source) -> Result<Source, Error>,
    pub key: ProblemKey,
    pub view: View<'a>,
}

/// It is no error if nobody reads the text: the verdict is still the exit code.
pub fn unless_unread(printed: io::Result<()>) -> io::Result<()> {
    printed.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

impl Session<'_> {
    pub fn print_json(&self, row: &Row, report: Option<&Report>) -> io::Result<()> {
        let line = self.checker.json(&row.file, report);
        let json = match self.checker.settings.is_class {
            true => serde_json::to_string(&line.in_class(row)),
            false => serde_json::to_string(&line),
        };
        let line = escaped_json(&json?);
        progress::around(|| writeln!(io::stdout(), "{line}"))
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
        let Some(folder) = folder else { return Ok(()) };
        let saved = saved::save(folder, &self.checker.about().id, report)
            .map_err(|error| Failure::unwritable(folder, &error))?;
        if let Some(path) = saved {
            let note = match report.doubt {
                None => lang.saved(path.display()),
                Some(_) if report.counterexample().is_some_and(|it| it.may_be_illegal) => {
                    lang.saved_unsure(path.display())
                }
                Some(_) => lang.saved_input(path.display()),
            };
            call.note(&format!("{whose}{note}"));
        }
        Ok(())
    }
}
