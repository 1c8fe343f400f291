//! A host for tests. Its programs are closures, and its clock moves only when they say so.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use super::host::{
    Allowance, BatchBuilder, Build, Edited, Ending, Execution, Exit, Host, Job, Pending, Runner,
    Start,
};
use crate::source::{Source, Splice};

/// What a program is given, and what it could find out about how it is run.
pub struct Attempt<'a> {
    pub job: &'a Job,
    /// The text that it was built from.
    pub source: &'a str,
    /// No other run overlapped with it.
    pub is_alone: bool,
    /// Other checks are going on.
    pub shares_machine: bool,
}

/// What a program would do if nothing stopped it.
#[derive(Debug, Clone)]
pub struct Act {
    pub output: String,
    pub errors: String,
    pub exit: Exit,
    pub cpu: Duration,
    pub asleep: Duration,
    pub memory_mb: u64,
}

impl Act {
    pub fn prints(output: impl ToString) -> Self {
        Self {
            output: output.to_string(),
            errors: String::new(),
            exit: Exit::Code(0),
            cpu: Duration::from_millis(1),
            asleep: Duration::ZERO,
            memory_mb: 1,
        }
    }

    pub fn crashes(errors: &str) -> Self {
        Self { errors: errors.into(), exit: Exit::Code(1), ..Self::prints("") }
    }

    pub fn hangs() -> Self {
        Self::prints("").taking(1e9)
    }

    pub fn taking(self, seconds: f64) -> Self {
        Self { cpu: Duration::from_secs_f64(seconds), ..self }
    }
}

pub struct Pretend<'a> {
    program: Box<dyn Fn(Attempt) -> Act + 'a>,
    pub jobs: usize,
    pub compile_error: Option<&'static str>,
    pub shares_machine: bool,
    others_are_paused: Cell<bool>,
    /// Runs take their time one after another, however many jobs there are.
    clock: Cell<Duration>,
    running: Cell<usize>,
    started: Cell<usize>,
    /// The input and the result of each run that came to an end.
    pub log: RefCell<Vec<(String, Execution)>>,
}

impl<'a> Pretend<'a> {
    pub fn new(program: impl Fn(Attempt) -> Act + 'a) -> Self {
        Self {
            program: Box::new(program),
            jobs: 2,
            compile_error: None,
            shares_machine: false,
            others_are_paused: Cell::new(false),
            clock: Cell::default(),
            running: Cell::new(0),
            started: Cell::new(0),
            log: RefCell::default(),
        }
    }

    pub fn with_jobs(self, jobs: usize) -> Self {
        Self { jobs, ..self }
    }
}

impl Host for Pretend<'_> {
    fn build<'a>(&'a self, source: &'a Source, _: Allowance) -> Pending<'a, Build<'a>> {
        let runner = match self.compile_error {
            Some(errors) => Err(errors.into()),
            None => Ok(Box::new(Built::of(self, source)) as Box<dyn Runner>),
        };
        Box::pin(std::future::ready(Ok(Build { runner, notes: Vec::new() })))
    }

    fn can_supply(&self, _: &str) -> bool {
        true
    }

    fn shares_machine(&self) -> bool {
        self.shares_machine && !self.others_are_paused.get()
    }

    fn pause_others(&self) -> Pending<'_, ()> {
        self.others_are_paused.set(true);
        Box::pin(std::future::ready(Ok(())))
    }

    fn resume_others(&self) {
        self.others_are_paused.set(false);
    }

    fn batch_builder<'a>(
        &'a self,
        source: &'a Source,
        _: Allowance,
        sanitized: bool,
    ) -> Pending<'a, Option<Box<dyn BatchBuilder + 'a>>> {
        let builder = Box::new(Built::of(self, source)) as Box<dyn BatchBuilder>;
        Box::pin(std::future::ready(Ok((!sanitized).then_some(builder))))
    }

    fn jobs(&self, _: Allowance) -> usize {
        self.jobs
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }
}

struct Built<'a, 'b> {
    host: &'a Pretend<'b>,
    source: String,
}

impl<'a, 'b> Built<'a, 'b> {
    fn of(host: &'a Pretend<'b>, source: &Source) -> Self {
        let source = source.files().map_or(String::new(), |files| files.entry.text.clone());
        Self { host, source }
    }
}

impl BatchBuilder for Built<'_, '_> {
    fn build(&self, edits: Vec<Splice>) -> Pending<'_, Vec<Edited<'_>>> {
        let built = |edit: &Splice| Built { host: self.host, source: edit.applied(&self.source) };
        let all = edits.iter().map(|edit| Edited::Built(Box::new(built(edit))));
        Box::pin(std::future::ready(Ok(all.collect())))
    }
}

/// Counts a run as going on until it is dropped.
struct Running<'a>(&'a Cell<usize>);

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.0.set(self.0.get() - 1);
    }
}

impl Runner for Built<'_, '_> {
    fn run(&self, job: Job) -> Pending<'_, Execution> {
        let host = self.host;
        Box::pin(async move {
            let others = host.running.replace(host.running.get() + 1);
            let number = host.started.replace(host.started.get() + 1);
            let _running = Running(&host.running);
            let_others_start().await;
            let is_alone = others == 0 && host.started.get() == number + 1;
            let execution = within_limits(
                (host.program)(Attempt {
                    shares_machine: host.shares_machine(),
                    job: &job,
                    source: &self.source,
                    is_alone,
                }),
                &job,
            );
            host.clock.set(host.clock.get() + execution.cpu + execution.asleep);
            host.log.borrow_mut().push((job.input, execution.clone()));
            Ok(execution)
        })
    }
}

async fn let_others_start() {
    let mut has_waited = false;
    poll_fn(|context| {
        context.waker().wake_by_ref();
        if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
}

fn within_limits(act: Act, &Job { limits, start, .. }: &Job) -> Execution {
    let (memory, output_bytes) = (act.memory_mb << 20, act.output.len() as u64);
    let stops = [
        (memory > limits.memory, Ending::OutOfMemory),
        (output_bytes > limits.output, Ending::TooMuchOutput),
        (act.cpu > limits.cpu, Ending::OutOfTime),
        (act.asleep > limits.asleep, Ending::Asleep),
    ];
    let stop = stops.into_iter().find_map(|(holds, ending)| holds.then_some(ending));
    Execution {
        start,
        ending: stop.unwrap_or(Ending::Exited(act.exit)),
        cpu: act.cpu.min(limits.cpu),
        asleep: act.asleep.min(limits.asleep),
        memory,
        output: if stop.is_some() { String::new() } else { act.output },
        output_bytes,
        refused: None,
        was_growing: false,
        record: String::new(),
        errors: act.errors,
    }
}

impl Attempt<'_> {
    pub fn is_warm(&self) -> bool {
        self.job.start == Start::Warm
    }

    /// The numbers of the input, without their signs.
    pub fn values(&self) -> Vec<u64> {
        self.job
            .input
            .split_whitespace()
            .map(|word| word.trim_start_matches('-').parse().unwrap())
            .collect()
    }
}
