//! A host whose programs run in web workers.
//!
//! Where the browser cannot do what the judge's machine would, a run has no result, and the check
//! ends without a verdict.

pub mod messages;
mod obstacle;

use std::cell::RefCell;
use std::future::ready;
use std::rc::Rc;
use std::time::Duration;

use super::outside::Outside;
use super::to_json;
use crate::app::Error;
use crate::app::host::{
    Allowance, BatchBuilder, Build, Edited, Ending, Execution, Host, HostError, Instrument, Job,
    Pending, Runner,
};
use crate::source::{Files, Source, Splice};
use messages::{Reply, SentJob, SentSource};

pub struct Workers<'a> {
    outside: &'a dyn Outside,
    /// The name of the reference, if there is one.
    reference_name: RefCell<Option<String>>,
    /// The latest error that was the browser's own limit.
    obstacle: RefCell<Option<HostError>>,
}

struct Program<'a> {
    workers: &'a Workers<'a>,
    files: Rc<Files>,
    source: SentSource,
    is_sampled: bool,
    /// Whether a run that meets an obstacle counts as a crash. It may, where that accuses nobody:
    /// an edit is then dropped, and a reference is kept to smaller cases.
    may_crash: bool,
}

fn files_of(source: &Source) -> &Files {
    source.files().expect("the page has no commands to run")
}

impl<'a> Workers<'a> {
    pub fn new(outside: &'a dyn Outside) -> Self {
        Self { outside, reference_name: None.into(), obstacle: None.into() }
    }

    /// One case that a reference cannot run here need not end the check.
    pub fn mark_as_reference(&self, reference: &Source) {
        self.reference_name.replace(Some(files_of(reference).entry.name.clone()));
    }

    /// The error, as the browser's own limit if it is one.
    pub fn with_obstacle(&self, error: Error) -> Error {
        match (error, self.obstacle.take()) {
            (Error::Unfinished(why), Some(obstacle)) if why == obstacle.why => {
                Error::CannotTell(why)
            }
            (error, _) => error,
        }
    }

    fn program(&self, source: &Source) -> Program<'_> {
        let files = Rc::new(files_of(source).clone());
        let source = SentSource::of(&files);
        let may_crash = self.reference_name.borrow().as_ref() == Some(&source.file_name);
        Program { workers: self, files, source, is_sampled: false, may_crash }
    }

    fn remember_obstacle<T>(&self, result: Result<T, HostError>) -> Result<T, HostError> {
        result.inspect_err(|error| drop(self.obstacle.replace(Some(error.clone()))))
    }
}

impl Host for Workers<'_> {
    fn build<'a>(&'a self, source: &'a Source, _: Allowance) -> Pending<'a, Build<'a>> {
        Box::pin(async {
            let program = self.program(source);
            let reply = self.outside.compile(to_json(&program.source)).await;
            let reply = self.remember_obstacle(Reply::read(&reply))?;
            let ending = self.remember_obstacle(reply.ending(false))?;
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
        _: Allowance,
        instrument: Instrument,
    ) -> Pending<'a, Option<Box<dyn Runner + 'a>>> {
        let sampled = Program { is_sampled: true, may_crash: true, ..self.program(source) };
        Box::pin(ready(Ok((instrument == Instrument::Sampler).then(|| Box::new(sampled) as _))))
    }

    fn batch_builder<'a>(
        &'a self,
        source: &'a Source,
        _: Allowance,
        sanitized: bool,
    ) -> Pending<'a, Option<Box<dyn BatchBuilder + 'a>>> {
        let original = Program { may_crash: true, ..self.program(source) };
        Box::pin(ready(Ok((!sanitized).then(|| Box::new(original) as _))))
    }

    fn jobs(&self, _: Allowance) -> usize {
        self.outside.jobs()
    }

    fn now(&self) -> Duration {
        self.outside.now()
    }
}

impl Runner for Program<'_> {
    fn run(&self, job: Job) -> Pending<'_, Execution> {
        Box::pin(async move {
            let sent = to_json(&SentJob::new(&self.source, &job, self.is_sampled));
            let reply = Reply::read(&self.workers.outside.run(sent).await);
            let execution = reply.and_then(|reply| reply.execution(&job, self.may_crash));
            let mut execution = self.workers.remember_obstacle(execution)?;
            // A worker has no folder to leave a record in.
            if self.is_sampled {
                execution.record = std::mem::take(&mut execution.errors);
            }
            Ok(execution)
        })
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
