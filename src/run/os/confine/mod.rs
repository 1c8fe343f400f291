//! Confines a process and all that it starts, on Linux, with no privilege.
//!
//! - Landlock decides which files it can open.
//! - The seccomp `filter` refuses the calls that reach anything else.
//! - The `supervisor` answers the few calls that have to be counted: new processes, new files and
//!   signals. `RLIMIT_NPROC` could not do that, since it counts all of a user's processes and
//!   none of root's. Where it cannot be had, `polling` holds a program to the same `quota`.
//!
//! Nothing here needs more than the first version of Landlock, from Linux 5.13, so one set of
//! guards serves every kernel. `tests/cli/sandbox.rs` tries each of them.

mod calls;
mod filter;
mod polling;
mod quota;
mod resources;
mod supervisor;
mod tracee;

use std::ffi::OsString;
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};

use landlock::{
    ABI, Access as _, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    path_beneath_rules,
};
use rustix::io::Errno;
use rustix::process::{Resource, Rlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs};

use super::access::{Access, Needs, ProcessKind};
use super::linux::{Prelude, spawn_after};
use super::streams::Streams;
use super::unix::Process;
use calls::Supervision;
use filter::Filter;
use quota::DiskQuota;
use supervisor::Supervisor;

/// A program's largest file, unless its output may be longer.
const PROGRAM_FILE: u64 = 64 << 20;
/// An array with a first value takes its whole size in the executable.
const COMPILER_FILE: u64 = 1 << 30;

/// False once a listener has been refused. That follows from the filters which this process is
/// under, so it holds for every program.
static HAS_LISTENERS: AtomicBool = AtomicBool::new(true);

pub struct Confinement {
    ruleset: OwnedFd,
    kind: ProcessKind,
    writable: Arc<[PathBuf]>,
    environment: Vec<(&'static str, OsString)>,
}

impl Confinement {
    pub fn new(access: Access) -> io::Result<Self> {
        let ruleset = ruleset(&access).map_err(io::Error::other)?;
        let Access { kind, writable, environment, .. } = access;
        Ok(Self {
            ruleset: ruleset.ok_or(io::ErrorKind::Unsupported)?,
            kind,
            writable: writable.into(),
            environment,
        })
    }

    /// Whether a supervisor answers for each program, as far as has been found out.
    pub fn is_supervised() -> bool {
        HAS_LISTENERS.load(Ordering::Relaxed)
    }

    /// As [`Process::spawn`].
    pub(super) fn spawn(
        &self,
        command: &mut Command,
        streams: Streams,
        needs: Needs,
    ) -> io::Result<Process> {
        command.envs(self.environment.iter().cloned());
        if Self::is_supervised() {
            let wanted =
                if needs.exact_memory { Supervision::WithExits } else { Supervision::Usual };
            match self.spawn_under(wanted, command, streams, needs) {
                Err(error) if error.kind() == io::ErrorKind::ResourceBusy => {
                    HAS_LISTENERS.store(false, Ordering::Relaxed);
                }
                started => return started,
            }
        }
        self.spawn_under(Supervision::None, command, streams, needs)
    }

    fn spawn_under(
        &self,
        supervision: Supervision,
        command: &mut Command,
        streams: Streams,
        needs: Needs,
    ) -> io::Result<Process> {
        let largest_file = match self.kind {
            ProcessKind::Compiler => COMPILER_FILE,
            ProcessKind::Program | ProcessKind::Debugged => PROGRAM_FILE.max(needs.output + 1),
        };
        let listens = supervision != Supervision::None;
        let filter = Filter::new(&calls::rules(self.kind, supervision));
        let threads = if listens { None } else { polling::thread_limit() };
        let listener = AtomicI32::new(-1);
        let prelude: Prelude = &|| {
            limit_self(largest_file, threads);
            self.enter(&filter, listens.then_some(&listener))
        };
        let started = Process::start(|| spawn_after(Some(prelude), command, streams, needs.stack));
        let listener = Some(listener.into_inner()).filter(|&fd| fd >= 0);
        // SAFETY: the child opened it among our descriptors, and nothing else knows of it.
        let listener = listener.map(|fd| unsafe { OwnedFd::from_raw_fd(fd) });
        let process = started?;
        let quota = (self.kind != ProcessKind::Compiler)
            .then(|| DiskQuota { folders: self.writable.clone(), bytes: 2 * largest_file });
        match listener {
            Some(it) => Supervisor::start(it, process.id(), quota, process.seen.clone())?,
            None => polling::start(process.id(), quota, process.seen.clone())?,
        }
        Ok(process)
    }

    /// Confines the child that calls it, which may not allocate or lock. The `listener` is where
    /// the filter's questions arrive. The error is `EBUSY` if it cannot be had.
    fn enter(&self, filter: &Filter, listener: Option<&AtomicI32>) -> Result<(), Errno> {
        // Without new privileges, even root does not get its capabilities back from `execve`.
        set_no_new_privs(true)?;
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        // SAFETY: the call takes no pointer. The crate's own method would use up the ruleset.
        checked(unsafe {
            libc::syscall(libc::SYS_landlock_restrict_self, self.ruleset.as_raw_fd(), 0)
        })?;
        match (checked(filter.install(listener.is_some())), listener) {
            (Ok(descriptor), Some(listener)) => {
                listener.store(descriptor as i32, Ordering::Release)
            }
            (Ok(_), None) => {}
            // A container may allow filters, and refuse only this kind.
            (Err(Errno::INVAL | Errno::PERM | Errno::NOSYS), Some(_)) => return Err(Errno::BUSY),
            (Err(error), _) => return Err(error),
        }
        // The child now takes descriptors of its own, and keeps none that our shell left open.
        let flags = libc::CLOSE_RANGE_UNSHARE | libc::CLOSE_RANGE_CLOEXEC;
        // SAFETY: the call takes no pointer, and closes nothing before `execve`.
        checked(unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, flags) }).map(drop)
    }
}

/// Setting a limit fails only where it is lower already.
fn limit_self(largest_file: u64, threads: Option<Rlimit>) {
    let size = Some(largest_file);
    let _ = setrlimit(Resource::Fsize, Rlimit { current: size, maximum: size });
    if let Some(threads) = threads {
        let _ = setrlimit(Resource::Nproc, threads);
    }
    // SAFETY: this installs no handler. A write past the limit then fails, and does not kill.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

fn checked(result: libc::c_long) -> Result<libc::c_long, Errno> {
    match result {
        0.. => Ok(result),
        _ => Err(Errno::from_io_error(&io::Error::last_os_error()).unwrap_or(Errno::INVAL)),
    }
}

/// `None` if the kernel has no Landlock.
fn ruleset(access: &Access) -> Result<Option<OwnedFd>, RulesetError> {
    use AccessFs::{MakeDir, MakeReg, ReadDir, Refer, RemoveDir, RemoveFile, Truncate, WriteFile};

    let read = AccessFs::from_read(ABI::V3);
    // No links or pipes: we use these folders too, unconfined, and must not be led out of them.
    let write = read | WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer;
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(ABI::V3))?
        .create()?
        .add_rules(path_beneath_rules(&access.readable, read))?
        .add_rules(path_beneath_rules(&access.listable, ReadDir))?
        .add_rules(path_beneath_rules(&access.writable, write))?
        .add_rules(path_beneath_rules(["/dev/null"], write))?;
    Ok(ruleset.into())
}
