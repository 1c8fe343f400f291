//! Runs a program's jobs side by side, each in a [`Slot`] with a thread of its own.
//!
//! A slot is made when a job finds none free, so there are as many as the caller has ever run
//! jobs at once. The one freed last is used first.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::{self, JoinHandle};

use futures_channel::oneshot;
use futures_util::FutureExt;

use super::error::RunError;
use super::interrupt;
use super::program::Program;
use super::slot::Slot;
use crate::check::host::{Execution, Job, Pending, Runner};

pub struct Pool {
    program: Arc<Program>,
    free: RefCell<Vec<Worker>>,
}

/// A slot's thread. It outlives every process that it starts, since Linux ties a process's
/// life to the thread that started it.
struct Worker {
    orders: mpsc::Sender<Order>,
    /// Locked while a job runs.
    slot: Arc<Mutex<Slot>>,
    thread: JoinHandle<()>,
}

struct Order {
    job: Job,
    reply: oneshot::Sender<Result<Execution, RunError>>,
}

/// A job that a worker has been given. Dropping it ends the job and frees the worker.
struct Running<'a> {
    pool: &'a Pool,
    worker: Option<Worker>,
    reply: oneshot::Receiver<Result<Execution, RunError>>,
}

impl Pool {
    pub fn new(program: Arc<Program>) -> Self {
        Self { program, free: RefCell::default() }
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    fn start(&self, job: Job) -> Result<Running<'_>, RunError> {
        let worker = match self.free.borrow_mut().pop() {
            Some(worker) => worker,
            None => Worker::new(Slot::new(self.program.clone())?)?,
        };
        let (sender, reply) = oneshot::channel();
        worker.orders.send(Order { job, reply: sender }).expect("a slot's thread has panicked");
        Ok(Running { pool: self, worker: Some(worker), reply })
    }
}

impl Runner for Pool {
    fn run(&self, job: Job) -> Pending<'_, Execution> {
        async move {
            let result = match self.start(job) {
                Ok(mut running) => {
                    (&mut running.reply).await.expect("a slot's thread has panicked")
                }
                Err(error) => Err(error),
            };
            interrupt::halt_if_caught();
            Ok(result?)
        }
        .boxed_local()
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        for Worker { orders, slot, thread } in self.free.take() {
            drop(slot);
            drop(orders);
            // A panic there has been reported to whoever waited for the job.
            let _ = thread.join();
        }
    }
}

impl Worker {
    fn new(slot: Slot) -> Result<Self, RunError> {
        let slot = Arc::new(Mutex::new(slot));
        let (orders, inbox) = mpsc::channel();
        let shared = slot.clone();
        let thread = thread::Builder::new().spawn(move || {
            for Order { job, reply } in inbox {
                let mut slot = shared.lock().unwrap_or_else(PoisonError::into_inner);
                if !reply.is_canceled() {
                    let result = slot.run(&job, &|| reply.is_canceled());
                    drop(slot);
                    // Nobody may be waiting by now.
                    let _ = reply.send(result);
                }
            }
        })?;
        Ok(Self { orders, slot, thread })
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.reply.close();
        if let Some(worker) = self.worker.take() {
            // Once the lock is had, the job is over, or will see that it need not begin.
            drop(worker.slot.lock());
            self.pool.free.borrow_mut().push(worker);
        }
    }
}
