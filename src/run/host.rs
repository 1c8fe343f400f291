//! The checker's [`Host`] on an operating system.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;

use super::error::RunError;
use super::input_file::InputFile;
use super::pool::Pool;
use super::program::{Program, Terms};
use super::proof::prove_toolchain;
use super::runtime::Runtime;
use super::sandbox::Sandbox;
use super::{background, batch_build, interrupt, os};
use crate::check::host::{
    Allowance, BatchBuilder, Build, Host, Instrument, Pending, Runner, Start,
};
use crate::source::Source;

const MOST_JOBS: usize = 16;
/// What a run may take beyond its limit before it is seen and stopped.
const OVERSHOOT_MB: u64 = 128;

pub struct Processes {
    jobs: Option<usize>,
    /// Warm, unless no job will ask for that.
    start: Start,
    sandbox: Option<Arc<Sandbox>>,
    created: Instant,
}

impl Processes {
    /// `jobs` is how many runs the user wants at once.
    pub fn new(jobs: Option<usize>) -> Self {
        Self { jobs, start: Start::Warm, sandbox: None, created: Instant::now() }
    }

    /// A host that runs every job fresh, and so spends nothing on building a server.
    pub fn cold(jobs: Option<usize>) -> Self {
        Self { start: Start::Cold, ..Self::new(jobs) }
    }

    pub fn within(self, sandbox: Option<Sandbox>) -> Self {
        Self { sandbox: sandbox.map(Arc::new), ..self }
    }

    /// Builds on a thread of its own, so that other checks go on meanwhile.
    async fn in_background<T: Send + 'static>(
        &self,
        source: &Source,
        allowance: Allowance,
        build: impl FnOnce(&Source, Terms) -> Result<T, RunError> + Send + 'static,
    ) -> Result<T, RunError> {
        let (source, start, sandbox) = (source.clone(), self.start, self.sandbox.clone());
        let work = move || build(&source, Terms { allowance, start, sandbox: sandbox.as_deref() });
        let built = background::run(work).await;
        interrupt::halt_if_caught();
        built?
    }
}

impl Host for Processes {
    fn build<'a>(&'a self, source: &'a Source, allowance: Allowance) -> Pending<'a, Build<'a>> {
        async move {
            let build = |source: &Source, terms: Terms| {
                prove_toolchain(source, terms).and_then(|()| Program::build(source, terms))
            };
            let built = self.in_background(source, allowance, build).await?;
            Ok(Build {
                runner: built.program.map(|it| Box::new(Pool::new(it)) as Box<dyn Runner>),
                notes: built.notes,
            })
        }
        .boxed_local()
    }

    /// A compiler that has no sanitizers refuses the program.
    fn instrumented<'a>(
        &'a self,
        source: &'a Source,
        allowance: Allowance,
        instrument: Instrument,
    ) -> Pending<'a, Option<Box<dyn Runner + 'a>>> {
        async move {
            let instrumentation =
                source.language().and_then(Runtime::of).and_then(|it| match instrument {
                    Instrument::Sanitizers => it.sanitizers,
                    Instrument::Sampler => it.sampler,
                });
            if instrumentation.is_none() {
                return Ok(None);
            }
            let build = move |source: &Source, terms: Terms| {
                Program::lay_out(source, terms.cold(), instrumentation)?.compile()
            };
            let built = self.in_background(source, allowance, build).await?;
            Ok(built.program.ok().map(|it| Box::new(Pool::new(it)) as Box<dyn Runner>))
        }
        .boxed_local()
    }

    fn batch_builder<'a>(
        &'a self,
        source: &'a Source,
        allowance: Allowance,
        sanitized: bool,
    ) -> Pending<'a, Option<Box<dyn BatchBuilder + 'a>>> {
        let order = batch_build::Order {
            source,
            terms: Terms { allowance, start: self.start, sandbox: self.sandbox.as_deref() },
            jobs: self.jobs(allowance),
            sanitized,
        };
        async move { Ok(batch_build::open(order)?) }.boxed_local()
    }

    fn can_supply(&self, path: &str) -> bool {
        InputFile::new(path.as_ref()).is_some()
    }

    /// As many as were asked for or as there are cores, but no more than memory allows.
    fn jobs(&self, allowance: Allowance) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let room = os::available_memory()
            .map_or(1, |bytes| (bytes >> 20) / (allowance.memory_mb + OVERSHOOT_MB));
        self.jobs.unwrap_or_else(cores).min(room as usize).clamp(1, MOST_JOBS)
    }

    fn now(&self) -> Duration {
        self.created.elapsed()
    }
}
