//! A host whose programs run in web workers.
//!
//! Where the browser cannot do what the judge's machine would, a run has no result, and the check
//! ends without a verdict. The same goes for a run that only the clock calls too long, since the
//! machine may be slow or busy: a hang must also have taken more steps than even a tight loop takes
//! within the judge's limit.

pub mod messages;
mod obstacle;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::future::ready;
use std::rc::Rc;
use std::time::Duration;

use super::outside::Outside;
use super::to_json;
use crate::app::Error;
use crate::app::host::{
    Allowance, BatchBuilder, Build, Edited, Ending, Execution, HANG_FACTOR, Host, HostError,
    Instrument, Job, Pending, Runner, step_margin, steps_in,
};
use crate::source::{Files, Source, Splice};
use crate::text::{Lang, Phrase};
use messages::{Reply, SentJob, SentSource};
use obstacle::FEW_STEPS;

pub struct Workers<'a> {
    outside: &'a dyn Outside,
    /// The name of the reference, if there is one.
    reference_name: RefCell<Option<String>>,
    /// The latest error that was the browser's own limit.
    obstacle: RefCell<Option<HostError>>,
    /// The input of the latest run that ran out of time, but not of steps.
    slow_input: RefCell<Option<String>>,
}

struct Program<'a> {
    workers: &'a Workers<'a>,
    files: Rc<Files>,
    source: SentSource,
    instrument: Option<Instrument>,
    /// A run that may take this long can end in a verdict of a hang.
    hang_time: Duration,
    /// Whether a run that meets an obstacle counts as a crash. It may, where that accuses nobody:
    /// an edit is then dropped, and a reference is kept to smaller cases.
    may_crash: bool,
}

fn files_of(source: &Source) -> &Files {
    source.files().expect("the page has no commands to run")
}

/// A check may have put more words around an error.
fn holds(whole: &Phrase, part: &Phrase) -> bool {
    Lang::En.pick(whole).contains(Lang::En.pick(part))
}

impl<'a> Workers<'a> {
    pub fn new(outside: &'a dyn Outside) -> Self {
        Self {
            outside,
            reference_name: None.into(),
            obstacle: None.into(),
            slow_input: None.into(),
        }
    }

    /// One case that a reference cannot run here need not end the check.
    pub fn mark_as_reference(&self, reference: &Source) {
        self.reference_name.replace(Some(files_of(reference).entry.name.clone()));
    }

    /// The error, as the browser's own limit if it is one.
    pub fn with_obstacle(&self, error: Error) -> Error {
        match (error, self.obstacle.take()) {
            (Error::Unfinished(why), Some(obstacle)) if holds(&why, &obstacle.why) => {
                Error::CannotTell(why)
            }
            (error, _) => error,
        }
    }

    /// The input, if the error is that a run on it took long, but few steps.
    pub fn slow_input(&self, error: &Error) -> Option<String> {
        self.slow_input
            .take()
            .filter(|_| matches!(error, Error::CannotTell(why) if holds(why, &FEW_STEPS)))
    }

    fn program(&self, source: &Source, allowance: Allowance) -> Program<'_> {
        let files = Rc::new(files_of(source).clone());
        let source = SentSource::of(&files);
        let may_crash = self.reference_name.borrow().as_ref() == Some(&source.file_name);
        Program {
            workers: self,
            files,
            source,
            instrument: None,
            hang_time: allowance.time,
            may_crash,
        }
    }

    fn remember_obstacle<T>(&self, result: Result<T, HostError>) -> Result<T, HostError> {
        result.inspect_err(|error| drop(self.obstacle.replace(Some(error.clone()))))
    }
}

impl Host for Workers<'_> {
    fn build<'a>(&'a self, source: &'a Source, allowance: Allowance) -> Pending<'a, Build<'a>> {
        Box::pin(async move {
            let program = self.program(source, allowance);
            let reply = self.outside.compile(to_json(&program.source)).await;
            let file = &program.source.file_name;
            let reply = self.remember_obstacle(Reply::read(&reply, file))?;
            let ending = self.remember_obstacle(reply.ending(file, false))?;
            Ok(Build {
                notes: Vec::new(),
                runner: match ending {
                    Ending::SUCCESS => Ok(Box::new(program)),
                    _ => Err(reply.errors),
                },
            })
        })
    }

    fn instrumented<'a>(
        &'a self,
        source: &'a Source,
        allowance: Allowance,
        instrument: Instrument,
    ) -> Pending<'a, Option<Box<dyn Runner + 'a>>> {
        let is_here =
            matches!(instrument, Instrument::Sampler | Instrument::Tracer | Instrument::Counter);
        let program = Program {
            instrument: Some(instrument),
            may_crash: true,
            ..self.program(source, allowance)
        };
        Box::pin(ready(Ok(is_here.then(|| Box::new(program) as _))))
    }

    fn batch_builder<'a>(
        &'a self,
        source: &'a Source,
        allowance: Allowance,
        sanitized: bool,
    ) -> Pending<'a, Option<Box<dyn BatchBuilder + 'a>>> {
        let original = Program { may_crash: true, ..self.program(source, allowance) };
        Box::pin(ready(Ok((!sanitized).then(|| Box::new(original) as _))))
    }

    fn jobs(&self, _: Allowance) -> usize {
        self.outside.jobs()
    }

    fn now(&self) -> Duration {
        self.outside.now()
    }
}

impl Program<'_> {
    /// How many steps the job's run must have taken, if it is to be called a hang.
    fn least_steps(&self, job: &Job) -> u64 {
        if self.may_crash || job.limits.cpu < self.hang_time {
            return 0;
        }
        let language = self.source.language;
        step_margin(language) * steps_in(self.hang_time / HANG_FACTOR, language)
    }

    async fn ask(
        &self,
        job: &Job,
        instrument: Option<Instrument>,
        least_steps: u64,
    ) -> Result<Reply, HostError> {
        let sent = to_json(&SentJob::new(&self.source, job, instrument, least_steps));
        Reply::read(&self.workers.outside.run(sent).await, &self.source.file_name)
    }

    async fn execution(&self, mut job: Job) -> Result<Execution, HostError> {
        let least_steps = self.least_steps(&job);
        let reply = self.ask(&job, self.instrument, least_steps).await?;
        let steps = reply.steps;
        let mut execution = reply.execution(&job, &self.source.file_name, self.may_crash)?;
        if execution.ending == Ending::OutOfTime && steps < least_steps {
            // Its work may be inside built-ins, which only a counter sees.
            job.limits.cpu /= 2;
            if self.ask(&job, Some(Instrument::Counter), least_steps).await?.steps < least_steps {
                self.workers.slow_input.replace(Some(job.input));
                return Err(HostError { why: FEW_STEPS });
            }
        }
        match self.instrument {
            Some(Instrument::Sampler) => execution.record = std::mem::take(&mut execution.errors),
            Some(Instrument::Counter) => execution.record = steps.to_string(),
            _ => {}
        }
        Ok(execution)
    }
}

impl Runner for Program<'_> {
    fn run(&self, job: Job) -> Pending<'_, Execution> {
        Box::pin(async move { self.workers.remember_obstacle(self.execution(job).await) })
    }
}

impl BatchBuilder for Program<'_> {
    /// An edit that does not compile fails its first run.
    fn build(&self, edits: Vec<Splice>) -> Pending<'_, Vec<Edited<'_>>> {
        let edited = |edit: &Splice| {
            let source = SentSource::of(&self.files.edited(edit));
            Edited::Built(Box::new(Program { source, files: self.files.clone(), ..*self }))
        };
        Box::pin(ready(Ok(edits.iter().map(edited).collect())))
    }
}
