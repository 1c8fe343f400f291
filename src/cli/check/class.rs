//! Checks several programs side by side, and prints a row as each one ends.
//!
//! Much of a check is one thing at a time, such as compiling, so a core for each of several checks
//! gets through a class sooner than all the cores for one.

use std::pin::pin;

use futures_util::{StreamExt, stream};

use super::checker::{Checker, exit_code, print_json, unless_unread};
use super::progress::Bar;
use super::records::Records;
use super::roster::{Entry, safe_name, unreadable};
use crate::check::Lines;
use crate::check::host::Host as _;
use crate::check::report::Report;
use crate::check::report::row::{Finding, Row, Table};
use crate::cli::Failure;
use crate::cli::files::print;
use crate::run::Processes;
use crate::run::lane::Lanes;
use crate::source::Source;

/// What came of one entry.
struct Checked {
    source: Option<Source>,
    /// Or else why there is none.
    report: Result<Report, String>,
}

pub fn check(checker: &Checker, host: &Processes, entries: &[Entry]) -> Result<u8, Failure> {
    pollster::block_on(check_all(checker, host, entries))
}

async fn check_all(
    checker: &Checker<'_>,
    host: &Processes,
    entries: &[Entry],
) -> Result<u8, Failure> {
    let Checker { call, arguments, problem, ref view, .. } = *checker;
    let students = entries.iter().map(|entry| entry.student.as_str());
    let mut records = Records::open(arguments, problem, view, students)?;
    let table = Table::new(view, entries.iter().map(Entry::file));
    if !arguments.json {
        unless_unread(print(&table.heading()))?;
    }
    let bar = Bar::of_class(entries.len(), call.lang);

    let count = lane_count(checker, host, entries);
    let lanes = Lanes::new(host, count);
    let checks = stream::iter(entries.iter().enumerate())
        .map(async |(place, entry)| (place, entry, check_one(checker, &lanes, entry).await));
    let mut checks = pin!(checks.buffer_unordered(count));
    let (mut is_any_wrong, mut is_any_unfinished) = (false, false);
    while let Some((place, entry, Checked { source, report })) = checks.next().await {
        let row = Row {
            student: entry.student.clone(),
            file: entry.file(),
            language: entry.work.as_ref().ok().map(|work| work.language.name()),
            finding: report.as_ref().map(|it| Finding::new(it, view)).map_err(String::clone),
        };
        let report = report.ok();
        is_any_wrong |= report.as_ref().is_some_and(|report| exit_code(report) != 0);
        is_any_unfinished |= report.is_none();
        let (line, whose) = (table.row(&row), format!("{}: ", row.file));
        let json = checker.json(&row, report.as_ref());
        // A row that has been seen is in the files already.
        let recorded = records.add(place, row, source.as_ref(), report.as_ref());
        bar.around(|| -> Result<(), Failure> {
            unless_unread(if arguments.json { print_json(&json) } else { print(&line) })?;
            let folder = arguments.save.as_ref().map(|it| it.join(safe_name(&entry.student)));
            let saved =
                report.map_or(Ok(()), |it| checker.follow_up(&whose, &it, folder.as_deref()));
            for failure in [recorded, saved].into_iter().filter_map(Result::err) {
                failure.report(call.lang);
                is_any_unfinished = true;
            }
            Ok(())
        })?;
        bar.advance();
    }
    drop(bar);
    if !arguments.json {
        unless_unread(print(&table.tally(&records.rows(), arguments.report.is_some())))?;
    }
    checker.tell_of(&records);
    Ok(match (is_any_wrong, is_any_unfinished) {
        (true, _) => 1,
        (false, true) => 3,
        (false, false) => 0,
    })
}

/// As many as the hungriest program leaves room for. The search for an edit goes by the clock, so it
/// gets the whole machine.
fn lane_count(checker: &Checker, host: &Processes, entries: &[Entry]) -> usize {
    if checker.lines(false) >= Lines::FromAnEdit {
        return 1;
    }
    let works = entries.iter().filter_map(|entry| entry.work.as_ref().ok());
    let jobs: Vec<usize> =
        works.map(|work| host.jobs(checker.allowance(Some(work.language)))).collect();
    jobs.iter().min().map_or(1, |&least| least.min(jobs.len()))
}

async fn check_one(checker: &Checker<'_>, lanes: &Lanes<'_>, entry: &Entry) -> Checked {
    let lang = checker.call.lang;
    let source = entry.work.as_ref().map_err(String::clone).and_then(|work| {
        work.read(&entry.path).map_err(|(path, error)| unreadable(path, &error, lang))
    });
    match source {
        Err(why) => Checked { source: None, report: Err(why) },
        Ok(source) => {
            let lane = lanes.lane();
            let report = checker.check(&source, &lane, checker.lines(false), &|_| {}).await;
            let report = report.map_err(|error| lang.pick(&error.why).into());
            Checked { source: Some(source), report }
        }
    }
}
