//! Linux and macOS: a program runs in a process group of its own, which is killed as a whole.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::Ordering;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use rustix::io::retry_on_intr;
use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(target_os = "macos")]
use super::macos as system;
use super::posix::{self, Reaped};
use super::seen::Seen;
use super::streams::Streams;
use super::usage::{Finished, Usage};
use super::watchdog::Watchdog;
pub use system::available_memory;

/// A sweep lists every process, which takes about a millisecond.
const BETWEEN_SWEEPS: Duration = Duration::from_millis(100);

/// The processes that we started and have not reaped.
struct Children {
    programs: Vec<Pid>,
    /// There is none between checks, or where no shell can be started.
    watchdog: Option<Watchdog>,
    orphans: system::Orphans,
    last_sweep: Instant,
}

static CHILDREN: LazyLock<Mutex<Children>> = LazyLock::new(|| {
    posix::keep_ended_children();
    let orphans = system::Orphans::adopt();
    Mutex::new(Children {
        programs: Vec::new(),
        watchdog: None,
        orphans,
        last_sweep: Instant::now(),
    })
});

/// Held for reading while a program starts, so that a sweep never takes it for an orphan. It is
/// taken before [`CHILDREN`].
static STARTING: RwLock<()> = RwLock::new(());

fn children() -> MutexGuard<'static, Children> {
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Children {
    fn tell_watchdog(&self) {
        if let Some(watchdog) = &self.watchdog {
            watchdog.guard(&self.programs);
        }
    }

    fn sweep(&mut self) {
        let watchdog = self.watchdog.as_ref().map(Watchdog::pid);
        self.orphans.end(&Vec::from_iter(self.programs.iter().copied().chain(watchdog)));
        self.last_sweep = Instant::now();
    }
}

pub struct Process {
    pid: Pid,
    tree: system::ProcessTree,
    is_reaped: bool,
    pub(super) seen: Arc<Seen>,
}

impl Process {
    /// Starts the command with room for `stack` bytes of stack. On Linux it is killed when the
    /// calling thread ends.
    pub(super) fn spawn(command: &mut Command, streams: Streams, stack: u64) -> io::Result<Self> {
        Self::start(|| system::spawn(command, streams, stack))
    }

    /// `spawn` starts the leader of a new process group.
    pub(super) fn start(spawn: impl FnOnce() -> io::Result<Pid>) -> io::Result<Self> {
        let _starting = STARTING.read();
        if let none @ None = &mut children().watchdog {
            *none = Watchdog::start().ok();
        }
        let pid = spawn()?;
        let mut children = children();
        children.programs.push(pid);
        children.tell_watchdog();
        Ok(Self { pid, tree: system::ProcessTree::of(pid), is_reaped: false, seen: Arc::default() })
    }

    /// Its process group has the same.
    #[cfg(target_os = "linux")]
    pub(super) fn id(&self) -> Pid {
        self.pid
    }

    /// Whether the program has ended, waiting up to `timeout` for that.
    pub fn wait(&mut self, timeout: Duration) -> bool {
        if let Some(ended) = self.tree.wait_for_leader(timeout) {
            return ended;
        }
        let mut naps =
            (0..).map(|n| Duration::from_micros(100 << n)).take_while(|&nap| nap < timeout);
        while !self.has_ended(WaitIdOptions::NOHANG) {
            let Some(nap) = naps.next() else { return false };
            thread::sleep(nap);
        }
        true
    }

    /// The process is not reaped, so its id cannot be reused before its group is killed.
    fn has_ended(&self, options: WaitIdOptions) -> bool {
        let options = options | WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        !matches!(retry_on_intr(|| waitid(WaitId::Pid(self.pid), options)), Ok(None))
    }

    pub fn sample(&mut self) -> Usage {
        self.tree.sample()
    }

    /// Kills whatever is left of the program.
    pub fn finish(mut self) -> io::Result<Finished> {
        let Reaped { exit, cpu, peak_memory, touched_memory } = self.end()?;
        // A child's peak starts at its parent's, so it tells something only above that.
        let is_its_own = peak_memory > posix::own_peak_memory() + (1 << 20);
        let memory =
            if is_its_own { peak_memory } else { self.seen.peak_memory.load(Ordering::Acquire) };
        Ok(Finished {
            exit,
            usage: Usage { cpu, memory, busy: false },
            estimated_memory: touched_memory.min(peak_memory),
            refusal: self.seen.refusal.get().copied(),
        })
    }

    fn end(&mut self) -> io::Result<Reaped> {
        self.is_reaped = true;
        posix::kill_with_group(self.pid);
        // Freeing a large program's memory takes a while, and the lock need not wait for that.
        self.has_ended(WaitIdOptions::empty());
        let mut locked = children();
        locked.programs.retain(|&pid| pid != self.pid);
        locked.tell_watchdog();
        let reaped = posix::reap(self.pid);
        let is_sweep_due = locked.last_sweep.elapsed() > BETWEEN_SWEEPS;
        drop(locked);
        if is_sweep_due {
            let _no_starts = STARTING.write();
            children().sweep();
        }
        reaped
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.end();
        }
    }
}

/// Ends what finished programs left behind.
pub fn end_orphans() {
    let _no_starts = STARTING.write();
    let mut children = children();
    children.sweep();
    if children.programs.is_empty() {
        children.watchdog = None;
    }
}

/// Ends every program. A thread that starts or finishes one from now on waits for ever.
pub fn end_all_for_good() {
    let no_starts = STARTING.write();
    let mut children = children();
    children.programs.iter().copied().for_each(posix::kill_with_group);
    children.watchdog = None;
    for pid in mem::take(&mut children.programs) {
        let _ = posix::reap(pid);
    }
    children.sweep();
    mem::forget((no_starts, children));
}

/// The stack's size is no part of the file here: [`Process::spawn`] sets it.
pub fn reserve_stack(_executable: &Path, _bytes: u64) -> io::Result<()> {
    Ok(())
}
