//! All that the checker knows of the world outside: how to build a program, how to run it, and
//! what time it is.

use std::future::ready;
use std::time::Duration;

use futures_util::future::LocalBoxFuture;

use crate::source::{Language, Source, Splice};
use crate::text::{Lang, Phrase};

/// Work that a host is doing. Dropping it ends the work.
pub type Pending<'a, T> = LocalBoxFuture<'a, Result<T, HostError>>;

pub trait Host {
    /// Makes the program ready to run within this allowance.
    fn build<'a>(&'a self, source: &'a Source, allowance: Allowance) -> Pending<'a, Build<'a>>;

    /// The program under an instrument. `None` where the host has no such instrument for the
    /// language; an error says what to install for one.
    fn instrumented<'a>(
        &'a self,
        _: &'a Source,
        _: Allowance,
        _: Instrument,
    ) -> Pending<'a, Option<Box<dyn Runner + 'a>>> {
        Box::pin(ready(Ok(None)))
    }

    /// `None` where the host cannot build edits of the program quickly. With `sanitized`, each
    /// ends at the first fault that [`Instrument::Sanitizers`] would report.
    fn batch_builder<'a>(
        &'a self,
        _: &'a Source,
        _: Allowance,
        _sanitized: bool,
    ) -> Pending<'a, Option<Box<dyn BatchBuilder + 'a>>> {
        Box::pin(ready(Ok(None)))
    }

    /// Whether [`Job::input_file`] can name this path.
    fn can_supply(&self, _path: &str) -> bool {
        false
    }

    /// How many runs may go on at once.
    fn jobs(&self, allowance: Allowance) -> usize;

    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// Whether other checks go on beside this one, and may slow its runs.
    fn shares_machine(&self) -> bool {
        false
    }

    /// Waits until their runs are over, and lets them start no more until [`Self::resume_others`].
    fn pause_others(&self) -> Pending<'_, ()> {
        Box::pin(ready(Ok(())))
    }

    fn resume_others(&self) {}
}

pub trait Runner {
    /// Starts the run when it is first polled. Once the future is dropped, the run is over: it
    /// no longer competes with the next one.
    fn run(&self, job: Job) -> Pending<'_, Execution>;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Instrument {
    /// Each stray index or overflow is reported with a trace, and the run goes on if it can.
    Sanitizers,
    /// Every few milliseconds, it records a line [`SAMPLE`], and then the calls that are going on.
    Sampler,
    /// If a limit that the program cannot raise ends its recursion, it records the interpreter's version.
    Depth,
    /// It records each line that runs, and what that changed, as `check/trace/record.rs` reads it.
    Tracer,
    /// It records the lines that could run, and each that does, in the same form.
    Coverage,
    /// It records one number: how many steps the run took, or had taken when it was stopped. A step is
    /// a round of a loop or a call, and a built-in function's work on a long list counts for some too.
    Counter,
}

pub const SAMPLE: &str = "fewest-sample";

/// Where times are not the judge's, a run is waited for at least so many times the judge's limit.
pub const HANG_FACTOR: u32 = 3;

/// How many steps a usual program takes in this time, outside a browser. `web/test/step-rate.js`
/// measures it. A program's own rate may be several times more, or less.
pub fn steps_in(time: Duration, language: Language) -> u64 {
    let rate = if language == Language::JavaScript { 50e6 } else { 5e6 };
    (rate * time.as_secs_f64()) as u64
}

/// Steps are not equally quick, so a count within this factor of [`steps_in`] decides nothing.
/// JavaScript's differ more, since a tight loop is compiled to a few instructions.
pub fn step_margin(language: Language) -> u64 {
    if language == Language::JavaScript { 20 } else { 5 }
}

/// Builds many edits of one program at once. Like a warm run, each is only a likeness.
pub trait BatchBuilder {
    /// A result for each edit. It gets to at least the first.
    fn build(&self, edits: Vec<Splice>) -> Pending<'_, Vec<Edited<'_>>>;
}

pub enum Edited<'a> {
    Built(Box<dyn Runner + 'a>),
    Refused,
    /// It takes a build of its own, for which there was no time. Ask again.
    Later,
}

/// Why a check could not finish. It is never the program's fault.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HostError {
    pub why: Phrase,
}

impl HostError {
    /// With sentences before it that may explain it.
    pub fn after(self, reasons: impl IntoIterator<Item = Phrase>) -> Self {
        let all = Vec::from_iter(reasons.into_iter().chain([self.why]));
        let join = |lang: Lang| Vec::from_iter(all.iter().map(|it| lang.pick(it))).join(". ");
        Self { why: Phrase::of(join) }
    }
}

/// The limits that the judge holds one program to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Allowance {
    pub time: Duration,
    pub memory_mb: u64,
}

pub struct Build<'a> {
    /// The compiler's words, if it refused the program.
    pub runner: Result<Box<dyn Runner + 'a>, String>,
    /// What the online judge would have to be told, such as a later standard.
    pub notes: Vec<Phrase>,
}

/// One run of a program.
#[derive(Debug, Clone)]
pub struct Job {
    pub input: String,
    /// A relative path at which the program also finds its input.
    pub input_file: Option<String>,
    /// A job with any always starts cold.
    pub arguments: Vec<String>,
    /// The names and the contents of further files in its working folder.
    pub files: Vec<(String, String)>,
    pub limits: Limits,
    pub start: Start,
}

impl Job {
    pub fn new(input: String, limits: Limits, start: Start) -> Self {
        Self { input, input_file: None, arguments: Vec::new(), files: Vec::new(), limits, start }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// In a runtime that is already running, where the host has one. Quick, but only a likeness.
    Warm,
    /// In a fresh process, as the judge would.
    Cold,
}

/// Where a run is stopped.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    /// Time spent neither running nor waiting for a core. A busy machine adds nothing to it.
    pub asleep: Duration,
    pub memory: u64,
    pub output: u64,
    /// It stops nothing, but only this much of each end of a longer error output is kept.
    pub errors: u64,
}

impl Limits {
    /// Enough for the trace of a crash.
    pub const FEW_ERRORS: u64 = 8 << 10;

    /// For a run that may take the whole allowance, and print `output` bytes.
    pub fn new(Allowance { time, memory_mb }: Allowance, output: u64) -> Self {
        Self { cpu: time, asleep: time, memory: memory_mb << 20, output, errors: Self::FEW_ERRORS }
    }
}

/// What came of a [`Job`].
#[derive(Debug, Clone)]
pub struct Execution {
    /// How it really started: a host that has no warm runtime runs every job cold.
    pub start: Start,
    pub ending: Ending,
    pub cpu: Duration,
    pub asleep: Duration,
    /// Its peak, in bytes, which is estimated for a very short run. It passes the limit only if the program did.
    pub memory: u64,
    /// Only its start, unless the program exited.
    pub output: String,
    pub output_bytes: u64,
    /// Without its middle, if it is long.
    pub errors: String,
    /// What an instrument wrote on its own channel. A run that was stopped may leave half a line.
    pub record: String,
    /// What the sandbox refused it, if a judge might have allowed that. It follows "refused it".
    pub refused: Option<Phrase>,
    /// It was stopped for its time, and its memory was still growing then.
    pub was_growing: bool,
}

impl Execution {
    /// How long it took, less any wait for a core.
    pub fn duration(&self) -> Duration {
        self.cpu + self.asleep
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(Exit),
    OutOfTime,
    Asleep,
    OutOfMemory,
    TooMuchOutput,
}

impl Ending {
    pub const SUCCESS: Self = Self::Exited(Exit::Code(0));
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Code(i32),
    BadAccess,
    Aborted,
    Arithmetic,
    IllegalInstruction,
    #[cfg_attr(unix, expect(dead_code, reason = "Unix reports it as a bad access"))]
    StackOverflow,
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no signals"))]
    Signal(i32),
}
