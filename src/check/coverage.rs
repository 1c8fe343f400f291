//! Watches which lines run on the cases that fail, and on those that pass.
//!
//! What it finds is a fact about the runs that it watched, and may be beside the point. So it is never
//! given as the line at fault.

use std::collections::{BTreeMap, BTreeSet};
use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::examiner::Examiner;
use super::host::{Ending, HostError, Instrument};
use super::pace::Pace;
use super::report::{Coverage, Runs};
use super::subject::Subject;
use super::trace::record::{Event, events};
use super::tracing::run_recorded;
use super::trial::Trial;
use super::verdict::Verdict;

const TIME: Duration = Duration::from_secs(3);
/// One run that takes longer is left out.
const TIME_FOR_A_RUN: Duration = Duration::from_secs(2);
const MOST_FAILURES: usize = 15;
const MOST_PASSES: usize = 45;
/// Fewer say nothing: fewer passes, of a line that ran on none; fewer runs, of one that never ran.
const LEAST_WATCHED: usize = 10;

/// The verdict is already certain, so if the host fails now, only this is lost.
pub async fn watch<S: Subject>(
    examiner: &Examiner<'_, S>,
    failure: &Rc<Trial<S>>,
) -> Result<Option<Coverage>, HostError> {
    let Examiner { host, request, .. } = *examiner;
    let Some(files) = request.source.files().filter(|it| it.code().is_searchable()) else {
        return Ok(None);
    };
    let recorder = host.instrumented(request.source, request.allowance, Instrument::Coverage);
    let Some(recorder) = recorder.await? else { return Ok(None) };
    let recorder = &*recorder;
    let runs = stream::iter(examiner.deadline(TIME).limit(chosen(examiner, failure)))
        .map(async |plain| (run_recorded(examiner, recorder, &plain, TIME_FOR_A_RUN).await, plain));
    let mut runs = pin!(runs.buffered(examiner.jobs(Pace::Search)));

    let mut tally = Tally { code: files.code().numbered_bare_lines(), ..Tally::default() };
    while let Some((watched, plain)) = runs.next().await {
        let watched = watched?;
        let is_whole = watched.execution.ending == Ending::SUCCESS && watched.agrees_with(&plain);
        if is_whole {
            tally.add(&watched.execution.record, watched.is_right());
        } else if Rc::ptr_eq(&plain, failure) {
            return Ok(None);
        }
        if tally.only_when_failing().is_none() && tally.never_run().is_none() {
            return Ok(None);
        }
    }
    let (failures, passes) = (tally.failures, tally.passes);
    let telling = tally.only_when_failing().filter(|_| passes >= LEAST_WATCHED);
    let found = match (telling, tally.never_run()) {
        (Some(line), _) => Some((line, Runs::OnlyWhenFailing)),
        (_, Some(line)) if failures + passes >= LEAST_WATCHED => Some((line, Runs::Never)),
        _ => None,
    };
    Ok(found.and_then(|(line, runs)| {
        let text = files.entry.text.lines().nth(line - 1)?.to_owned();
        Some(Coverage { line, text, runs, failures, passes })
    }))
}

/// The counterexample, and then quick passes and wrong answers by turns, spread over all that ran.
fn chosen<S: Subject>(examiner: &Examiner<'_, S>, failure: &Rc<Trial<S>>) -> Vec<Rc<Trial<S>>> {
    let mut trials = examiner.trials();
    trials.retain(|it| {
        it.case != failure.case && S::is_known(&it.answer) && it.execution.cpu < TIME_FOR_A_RUN / 4
    });
    let spread = |verdict: Verdict, most: usize| {
        let all = Vec::from_iter(trials.iter().filter(|it| it.verdict == verdict).cloned());
        // The first are the samples and the edges.
        let (first, rest) = all.split_at(all.len().min(most / 2));
        let stride = rest.len().div_ceil(most - most / 2).max(1);
        Vec::from_iter(first.iter().chain(rest.iter().step_by(stride)).cloned())
    };
    let passes = spread(Verdict::Accepted, MOST_PASSES);
    let mut failures = spread(Verdict::WrongAnswer, MOST_FAILURES - 1).into_iter();
    let mut chosen = vec![failure.clone()];
    for some in passes.chunks(MOST_PASSES / MOST_FAILURES) {
        chosen.extend(some.iter().cloned().chain(failures.next()));
    }
    chosen.extend(failures);
    chosen
}

#[derive(Default)]
struct Tally {
    /// The lines that have code, without their comments. No other is named.
    code: BTreeMap<usize, String>,
    could_run: BTreeSet<usize>,
    ran: BTreeSet<usize>,
    in_every_failure: BTreeSet<usize>,
    in_some_pass: BTreeSet<usize>,
    failures: usize,
    passes: usize,
}

impl Tally {
    fn add(&mut self, record: &str, is_pass: bool) {
        let mut ran = BTreeSet::new();
        for event in events(record) {
            match event {
                Event::Lines(lines) => self.could_run.extend(lines),
                Event::Line(line) => drop(ran.insert(line)),
                _ => {}
            }
        }
        self.ran.extend(&ran);
        if is_pass {
            self.passes += 1;
            self.in_some_pass.extend(ran);
        } else {
            self.failures += 1;
            self.in_every_failure =
                if self.failures == 1 { ran } else { &self.in_every_failure & &ran };
        }
    }

    fn only_when_failing(&self) -> Option<usize> {
        let mut lines = self.in_every_failure.difference(&self.in_some_pass).copied();
        lines.find(|line| self.code.contains_key(line))
    }

    /// The first line of a branch that was never taken, though its condition was tested. A function
    /// that is never called, or a `return` that is only there for the compiler, is no news.
    fn never_run(&self) -> Option<usize> {
        let is_a_branch = |line: &usize| {
            let Some(&before) = self.could_run.range(1..*line).next_back() else { return false };
            let mut above = self.code.range(before..*line).map(|(_, code)| code);
            let opens_a_branch = |code: &String| {
                let mut words = code.split(|it: char| !it.is_alphanumeric() && it != '_');
                let has_no_body =
                    code.trim_end().ends_with([':', '{', ')']) || code.trim_end().ends_with("else");
                has_no_body && words.any(|word| matches!(word, "if" | "elif" | "else" | "case"))
            };
            self.code.contains_key(line) && self.ran.contains(&before) && above.any(opens_a_branch)
        };
        self.could_run.difference(&self.ran).copied().find(is_a_branch)
    }
}
