//! Finds the learner's own line at which a run crashed, went astray or was stuck.
//!
//! Preparing a source never adds or removes a line, so a tool's numbers are the learner's.

mod busy;
mod container;
mod faults;
mod samples;
mod stuck;
mod undefined;

use std::time::Duration;

use super::examiner::Examiner;
use super::host::{
    Allowance, Ending, Execution, Exit, HostError, Instrument, Job, Limits, Runner, Start,
};
use super::report::{Seen, Spot};
use super::stack_trace;
use super::subject::Subject;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::source::{File, Files, Source, Syntax};
use faults::{Fault, Finding};

/// An instrument needs room of its own.
const MORE_MEMORY: u64 = 3;
const REPORT_BYTES: u64 = 512 << 10;

pub struct Located {
    pub spot: Spot,
    /// A signed integer overflowed on each of several failures, and on none of several passes.
    pub overflow_explains_it: bool,
    /// An index was out of range on a timeout, and on none of several passes.
    is_stray_index: bool,
}

/// Looks into one source.
pub struct Locator<'a, S: Subject> {
    examiner: &'a Examiner<'a, S>,
    source: &'a Source,
    files: &'a Files,
}

impl<'a, S: Subject> Locator<'a, S> {
    /// `None` for a command, which has no source to point at.
    pub fn new(examiner: &'a Examiner<'a, S>, source: &'a Source) -> Option<Self> {
        Some(Self { examiner, source, files: source.files()? })
    }

    pub async fn locate(&self, failure: &Trial<S>) -> Result<Option<Located>, HostError> {
        let at = |spot| Located { spot, overflow_explains_it: false, is_stray_index: false };
        let crash = || self.crash_spot(&failure.execution);
        if let (Verdict::RuntimeError, Some(spot)) = (failure.verdict, crash()) {
            return Ok(Some(at(spot)));
        }
        let sanitized = self.locate_with_sanitizers(failure).await?;
        // A stray index can make a loop endless that is not so without it.
        if matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            || sanitized.as_ref().is_some_and(|it| it.is_stray_index)
        {
            return Ok(sanitized);
        }
        Ok(self.sampled_spot(failure).await?.or_else(crash).map(at).or(sanitized))
    }

    fn spot(&self, line: usize, seen: Seen) -> Option<Spot> {
        let text = self.files.entry.text.lines().nth(line.checked_sub(1)?)?;
        Some(Spot { line, text: text.to_owned(), seen, busiest: None })
    }

    fn crash_spot(&self, execution: &Execution) -> Option<Spot> {
        self.spot(stack_trace::crash_line(&execution.errors, self.files)?, Seen::Crash)
    }

    async fn runner(
        &self,
        instrument: Instrument,
    ) -> Result<Option<Box<dyn Runner + 'a>>, HostError> {
        let Examiner { host, request, .. } = *self.examiner;
        host.instrumented(self.source, request.allowance, instrument).await
    }

    async fn run(&self, runner: &dyn Runner, case: &S::Case) -> Result<Execution, HostError> {
        let Examiner { request, budget, .. } = *self.examiner;
        let time = match self.examiner.slowest() * budget.waits.margin {
            Duration::ZERO => request.allowance.time,
            well_past => well_past.min(request.allowance.time),
        };
        self.run_for(time.max(budget.locate.sampling_time), runner, case).await
    }

    async fn run_for(
        &self,
        time: Duration,
        runner: &dyn Runner,
        case: &S::Case,
    ) -> Result<Execution, HostError> {
        let Examiner { subject, request, .. } = *self.examiner;
        let allowance = Allowance { time, memory_mb: request.allowance.memory_mb * MORE_MEMORY };
        let limits =
            Limits { errors: REPORT_BYTES, ..Limits::new(allowance, Verdict::output_limit(None)) };
        let job = Job::new(subject.render(case), limits, Start::Cold);
        runner.run(Job { input_file: request.input_file.map(str::to_owned), ..job }).await
    }

    /// Where it stays, and where its time goes.
    async fn sampled_spot(&self, failure: &Trial<S>) -> Result<Option<Spot>, HostError> {
        let (code, File { name, text }) = (self.files.code(), &self.files.entry);
        if !code.is_searchable() {
            return Ok(None);
        }
        let Some(runner) = self.runner(Instrument::Sampler).await? else { return Ok(None) };
        let Execution { record, ending, .. } = self.run(&*runner, &failure.case).await?;
        let (samples, loops) = (samples::read(&record, name, text.lines().count()), code.loops());
        let spot =
            |place: Option<(usize, Seen)>| place.and_then(|(line, seen)| self.spot(line, seen));

        // The first half may be reading and setting up.
        let later = Vec::from_iter(samples[samples.len() / 2..].iter().map(|it| it.lines.clone()));
        let is_stuck =
            ending != Ending::SUCCESS && later.len() >= self.examiner.budget.locate.least_samples;
        let stuck = spot(is_stuck.then(|| stuck::place(&later, &loops)).flatten());
        let is_recursion = |it: &Spot| matches!(it.seen, Seen::Recursion);
        // Python's own handler can crash on a call that is just returning, and so cut a run short.
        if ending == Ending::Exited(Exit::BadAccess) && code.syntax == Syntax::Python {
            return Ok(stuck.filter(is_recursion));
        }
        let is_timeout = failure.verdict == Verdict::TimeLimit;
        let mut busiest = spot(is_timeout.then(|| busy::place(&samples, &loops)).flatten());
        // What a recursion repeats is seldom at fault itself.
        busiest.take_if(|_| stuck.as_ref().is_some_and(is_recursion));
        Ok(match stuck {
            Some(stuck) => Some(Spot { busiest: busiest.map(Box::new), ..stuck }),
            None => busiest,
        })
    }

    async fn findings(
        &self,
        runner: &dyn Runner,
        case: &S::Case,
    ) -> Result<Vec<Finding>, HostError> {
        Ok(faults::findings(&self.run(runner, case).await?.errors, &self.files.entry.name))
    }

    /// The lines at which the sanitizers find a fault on any of these cases.
    pub async fn faulty_lines(&self, cases: &[S::Case]) -> Result<Vec<usize>, HostError> {
        let Some(runner) = self.runner(Instrument::Sanitizers).await? else {
            return Ok(Vec::new());
        };
        let mut lines = Vec::new();
        for case in cases {
            lines.extend(self.findings(&*runner, case).await?.iter().map(|it| it.line));
        }
        Ok(lines)
    }

    /// Many a program reads a stray index to no effect. So unless the run ends at a fault, what the
    /// sanitizers find on the counterexample is compared with what they find on other cases.
    async fn locate_with_sanitizers(
        &self,
        failure: &Trial<S>,
    ) -> Result<Option<Located>, HostError> {
        let Some(runner) = self.runner(Instrument::Sanitizers).await? else { return Ok(None) };
        let execution = self.run(&*runner, &failure.case).await?;
        let mut found = faults::findings(&execution.errors, &self.files.entry.name);
        let Some(&last) = found.last() else { return Ok(None) };
        let is_fatal = failure.verdict != Verdict::WrongAnswer
            && matches!(execution.ending, Ending::Exited(_))
            && execution.errors.contains("ABORTING");
        if is_fatal {
            found.retain(|finding| finding.line == last.line);
        }

        let mut trials = self.examiner.trials();
        trials.retain(|trial| !trial.is_costly() && trial.case != failure.case);
        trials.sort_by_cached_key(|trial| self.examiner.subject.size(&trial.case));
        let (passes, failures): (Vec<_>, Vec<_>) = trials.iter().partition(|it| it.is_right());
        let count = self.examiner.budget.locate.compared;
        let mut harmless = Vec::new();
        // The smallest, and the largest.
        for trial in passes.iter().take(count).chain(passes.iter().skip(count).rev().take(count)) {
            harmless.extend(self.findings(&*runner, &trial.case).await?);
        }
        let finding = *found.iter().find(|it| !harmless.contains(it)).unwrap_or(&found[0]);

        let overflows =
            |findings: &[Finding]| findings.iter().any(|it| it.fault == Fault::Overflow);
        let mut overflow_explains_it = finding.fault == Fault::Overflow
            && !overflows(&harmless)
            && passes.len().min(failures.len() + 1) >= self.examiner.budget.diagnose.support;
        for trial in failures.iter().take(count) {
            overflow_explains_it =
                overflow_explains_it && overflows(&self.findings(&*runner, &trial.case).await?);
        }
        let may_be_harmless = !is_fatal && (passes.is_empty() || harmless.contains(&finding));
        let seen = Seen::Sanitized { what: finding.fault.describe(), may_be_harmless };
        let is_stray_index =
            finding.fault == Fault::Index && !may_be_harmless && failure.was_stopped_for_time();
        let spot = self.spot(finding.line, seen);
        Ok(spot.map(|spot| Located { spot, overflow_explains_it, is_stray_index }))
    }
}
