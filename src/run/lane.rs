//! A share of the machine, for one of several checks that go on side by side.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use async_lock::{RwLock, RwLockWriteGuard};
use futures_util::FutureExt;

use super::host::Processes;
use crate::check::host::{
    Allowance, BatchBuilder, Build, Edited, Execution, Host, Instrument, Job, Pending, Runner,
};
use crate::source::{Source, Splice};

/// The whole machine, in equal shares.
pub struct Lanes<'a> {
    host: &'a Processes,
    count: usize,
    /// Each build and each run holds it for reading, and a check that pauses the others holds it for
    /// writing. A writer that waits keeps new readers out.
    turns: RwLock<()>,
}

pub struct Lane<'a> {
    lanes: &'a Lanes<'a>,
    pause_of_others: RefCell<Option<RwLockWriteGuard<'a, ()>>>,
    /// How long it has been paused in all. Its clock stands still meanwhile.
    paused: Cell<Duration>,
    last_resumed: Cell<Duration>,
}

/// A runner or a batch builder that waits for its lane's turn.
struct InLane<'a, 'l, T: ?Sized> {
    lane: &'a Lane<'l>,
    inner: Box<T>,
}

impl<'a> Lanes<'a> {
    pub fn new(host: &'a Processes, count: usize) -> Self {
        Self { host, count, turns: RwLock::new(()) }
    }

    /// The caller keeps to the count.
    pub fn lane(&'a self) -> Lane<'a> {
        let (paused, last_resumed) = Default::default();
        Lane { lanes: self, pause_of_others: RefCell::default(), paused, last_resumed }
    }
}

impl Lane<'_> {
    /// Does the work once no other check wants the machine to itself.
    async fn in_turn<T>(&self, work: impl Future<Output = T>) -> T {
        let _turn = match self.shares_machine() {
            true => Some(self.off_the_clock(self.lanes.turns.read()).await),
            false => None,
        };
        work.await
    }

    fn runner<'a>(&'a self, inner: Box<dyn Runner + 'a>) -> Box<dyn Runner + 'a> {
        Box::new(InLane { lane: self, inner })
    }

    async fn off_the_clock<T>(&self, wait: impl Future<Output = T>) -> T {
        let began = self.lanes.host.now();
        let (result, now) = (wait.await, self.lanes.host.now());
        // Several of its runs may have waited at once.
        let uncounted = now - began.max(self.last_resumed.replace(now));
        self.paused.set(self.paused.get() + uncounted);
        result
    }
}

impl Runner for InLane<'_, '_, dyn Runner + '_> {
    fn run(&self, job: Job) -> Pending<'_, Execution> {
        self.lane.in_turn(self.inner.run(job)).boxed_local()
    }
}

impl BatchBuilder for InLane<'_, '_, dyn BatchBuilder + '_> {
    fn build(&self, edits: Vec<Splice>) -> Pending<'_, Vec<Edited<'_>>> {
        async move {
            let batch = self.lane.in_turn(self.inner.build(edits)).await?;
            let in_lane = |edited| match edited {
                Edited::Built(runner) => Edited::Built(self.lane.runner(runner)),
                unbuilt => unbuilt,
            };
            Ok(batch.into_iter().map(in_lane).collect())
        }
        .boxed_local()
    }
}

impl Host for Lane<'_> {
    fn build<'a>(&'a self, source: &'a Source, allowance: Allowance) -> Pending<'a, Build<'a>> {
        async move {
            let build = self.in_turn(self.lanes.host.build(source, allowance)).await?;
            let runner = build.runner.map(|runner| self.runner(runner));
            Ok(Build { runner, ..build })
        }
        .boxed_local()
    }

    fn instrumented<'a>(
        &'a self,
        source: &'a Source,
        allowance: Allowance,
        instrument: Instrument,
    ) -> Pending<'a, Option<Box<dyn Runner + 'a>>> {
        async move {
            let building = self.lanes.host.instrumented(source, allowance, instrument);
            let runner = self.in_turn(building).await?;
            Ok(runner.map(|runner| self.runner(runner)))
        }
        .boxed_local()
    }

    fn batch_builder<'a>(
        &'a self,
        source: &'a Source,
        allowance: Allowance,
        sanitized: bool,
    ) -> Pending<'a, Option<Box<dyn BatchBuilder + 'a>>> {
        async move {
            let opening = self.lanes.host.batch_builder(source, allowance, sanitized);
            let builder = self.in_turn(opening).await?;
            Ok(builder.map(|inner| Box::new(InLane { lane: self, inner }) as _))
        }
        .boxed_local()
    }

    fn can_supply(&self, path: &str) -> bool {
        self.lanes.host.can_supply(path)
    }

    fn jobs(&self, allowance: Allowance) -> usize {
        (self.lanes.host.jobs(allowance) / self.lanes.count).max(1)
    }

    fn now(&self) -> Duration {
        self.lanes.host.now() - self.paused.get()
    }

    fn shares_machine(&self) -> bool {
        self.lanes.count > 1 && self.pause_of_others.borrow().is_none()
    }

    fn pause_others(&self) -> Pending<'_, ()> {
        async move {
            let pause = self.off_the_clock(self.lanes.turns.write()).await;
            self.pause_of_others.replace(Some(pause));
            Ok(())
        }
        .boxed_local()
    }

    fn resume_others(&self) {
        self.pause_of_others.take();
    }
}
