//! Windows: a program runs in a Job Object, which is ended as a whole.

mod handle;
mod job_object;
mod memory;
mod stack;
mod threads;

use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, mem};

use windows_sys::Win32::Foundation::{self as status, WAIT_TIMEOUT};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading as threading;

use super::streams::Streams;
use super::usage::{Finished, Usage};
use crate::check::host::Exit;
use handle::owned_handle;
use job_object::JobObject;
pub use memory::available_memory;
use memory::working_set;
pub use stack::reserve_stack;

/// Windows does not say whether a thread is waiting its turn, but it runs a starved one about
/// every four seconds. A program that gets no CPU time for longer than this is asleep.
const QUIET: Duration = Duration::from_secs(5);

static RUNNING: Mutex<Vec<Arc<JobObject>>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<Arc<JobObject>>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Process {
    child: Child,
    job: Arc<JobObject>,
    /// The CPU time when it last grew by a scheduler's tick.
    cpu_at_progress: Duration,
    last_progress: Instant,
}

impl Process {
    /// The stack's size is in the program's file here: see [`reserve_stack`].
    pub(super) fn spawn(command: &mut Command, streams: Streams, _stack: u64) -> io::Result<Self> {
        // SAFETY: the call takes no pointers. Children inherit the mode, and so open no dialogs.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        let job = Arc::new(JobObject::new()?);
        // It joins the job before it can start anything, and its own group keeps Ctrl-C from it.
        command.creation_flags(threading::CREATE_SUSPENDED | threading::CREATE_NEW_PROCESS_GROUP);
        let mut running = running();
        let child = streams.spawn(command)?;
        let admitted = job.admit(&child);
        running.push(job.clone());
        drop(running);
        let process =
            Self { child, job, cpu_at_progress: Duration::ZERO, last_progress: Instant::now() };
        admitted.and_then(|()| threads::resume(process.child.id()))?;
        Ok(process)
    }

    pub fn wait(&mut self, timeout: Duration) -> bool {
        // SAFETY: the handle is open.
        unsafe {
            threading::WaitForSingleObject(self.child.as_raw_handle(), timeout.as_millis() as u32)
                != WAIT_TIMEOUT
        }
    }

    /// The job's own peak counts memory that is committed but never touched, such as all of a
    /// JVM's first heap. The judge counts memory in use, so that is summed over the members.
    pub fn sample(&mut self) -> Usage {
        let members = self.job.members();
        let (mut together, mut peak) = (0, working_set(self.child.as_raw_handle()).peak);
        for &id in &members {
            let access = threading::PROCESS_QUERY_LIMITED_INFORMATION | threading::PROCESS_VM_READ;
            // SAFETY: `OpenProcess` takes no pointers.
            let Ok(member) = owned_handle(unsafe { threading::OpenProcess(access, 0, id as u32) })
            else {
                continue;
            };
            let held = working_set(member.as_raw_handle());
            together += held.now;
            peak = peak.max(held.peak);
        }
        let mut steps = self.job.cpu_steps();
        // Wine keeps no accounts for a job, but it does for each thread.
        if steps == 0 && !members.is_empty() {
            steps = threads::cpu_steps(&members);
        }
        let cpu = Duration::from_nanos(steps * 100);
        if cpu >= self.cpu_at_progress + Duration::from_millis(15) {
            self.cpu_at_progress = cpu;
            self.last_progress = Instant::now();
        }
        Usage { cpu, memory: peak.max(together), busy: self.last_progress.elapsed() < QUIET }
    }

    /// Kills whatever is left of the program.
    pub fn finish(mut self) -> io::Result<Finished> {
        let usage = self.sample();
        self.job.end()?;
        let code = self.child.wait()?.code().unwrap_or(1);
        let exit = match code {
            status::STATUS_ACCESS_VIOLATION => Exit::BadAccess,
            status::STATUS_STACK_OVERFLOW => Exit::StackOverflow,
            status::STATUS_INTEGER_DIVIDE_BY_ZERO | status::STATUS_INTEGER_OVERFLOW => {
                Exit::Arithmetic
            }
            status::STATUS_ILLEGAL_INSTRUCTION => Exit::IllegalInstruction,
            // `abort` ends a process through this status.
            status::STATUS_STACK_BUFFER_OVERRUN => Exit::Aborted,
            code => Exit::Code(code),
        };
        Ok(Finished { exit, usage, estimated_memory: usage.memory, refusal: None })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if it has ended. One that never joined the job has to be killed itself.
        let _ = self.child.kill();
        let _ = self.job.end();
        running().retain(|job| !Arc::ptr_eq(job, &self.job));
    }
}

/// Nothing can leave a job.
pub fn end_orphans() {}

/// Ends every program. A thread that starts or finishes one from now on waits for ever.
pub fn end_all_for_good() {
    let running = running();
    for job in running.iter() {
        // Our exit closes the job, and that ends it too.
        let _ = job.end();
    }
    mem::forget(running);
}
