//! Confines a process and all that it starts, on Linux, with no privilege.
//!
//! - Landlock decides which files it can open.
//! - The seccomp `filter` refuses the calls that reach anything else.
//! - The `supervisor` answers the few calls that have to be counted: new processes, new files and
//!   signals. `RLIMIT_NPROC` could not do that, since it counts all of a user's processes and
//!   none of root's.
//!
//! Nothing here needs more than the first version of Landlock, from Linux 5.13, so one set of
//! guards serves every kernel. `tests/cli/sandbox.rs` tries each of them.

mod calls;
mod filter;
mod resources;
mod supervisor;

use std::ffi::OsString;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};
use std::{env, io};

use landlock::{
    ABI, Access as _, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    path_beneath_rules,
};
use rustix::io::Errno;
use rustix::process::{Resource, Rlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs};

use super::access::{Access, ProcessKind};
use super::linux::{Prelude, spawn_after};
use super::streams::Streams;
use super::unix::Process;
use filter::Filter;
use supervisor::{DiskQuota, Supervisor};

/// A program's largest file, unless its output may be longer.
const PROGRAM_FILE: u64 = 64 << 20;
/// An array with a first value takes its whole size in the executable.
const COMPILER_FILE: u64 = 1 << 30;

pub struct Confinement {
    ruleset: OwnedFd,
    filter: Filter,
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
            filter: Filter::new(&calls::rules(kind)),
            kind,
            writable: writable.into(),
            environment,
        })
    }

    /// As [`Process::spawn`]. There is room for `output` bytes on its standard output.
    pub(super) fn spawn(
        &self,
        command: &mut Command,
        streams: Streams,
        stack: u64,
        output: u64,
    ) -> io::Result<Process> {
        self.clean_environment(command);
        let largest_file = match self.kind {
            ProcessKind::Compiler => COMPILER_FILE,
            ProcessKind::Program => PROGRAM_FILE.max(output + 1),
        };
        let listener = AtomicI32::new(-1);
        let prelude: Prelude = &|| self.enter(largest_file, &listener);
        let started = Process::start(|| spawn_after(Some(prelude), command, streams, stack));
        let listener = Some(listener.into_inner()).filter(|&fd| fd >= 0);
        // SAFETY: the child opened it among our descriptors, and nothing else knows of it.
        let listener = listener.map(|fd| unsafe { OwnedFd::from_raw_fd(fd) });
        let (process, listener) = (started?, listener.ok_or(io::ErrorKind::Unsupported)?);
        let quota = (self.kind == ProcessKind::Program)
            .then(|| DiskQuota { folders: self.writable.clone(), bytes: 2 * largest_file });
        Supervisor::start(listener, process.id(), quota)?;
        Ok(process)
    }

    fn clean_environment(&self, command: &mut Command) {
        let set: Vec<OsString> = command.get_envs().map(|(name, _)| name.to_owned()).collect();
        for (name, _) in env::vars_os().filter(|(name, _)| !set.contains(name)) {
            command.env_remove(name);
        }
        command.envs(self.environment.iter().cloned());
    }

    /// Confines the child that calls it, which may not allocate or lock. The `listener` is where
    /// the filter's questions arrive.
    fn enter(&self, largest_file: u64, listener: &AtomicI32) -> Result<(), Errno> {
        let size = Some(largest_file);
        // It fails only where the limit is lower already.
        let _ = setrlimit(Resource::Fsize, Rlimit { current: size, maximum: size });
        // SAFETY: this installs no handler. A write past the limit then fails, and does not kill.
        unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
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
        listener.store(checked(self.filter.install())? as i32, Ordering::Release);
        // The child now takes descriptors of its own, and keeps none that our shell left open.
        let flags = libc::CLOSE_RANGE_UNSHARE | libc::CLOSE_RANGE_CLOEXEC;
        // SAFETY: the call takes no pointer, and closes nothing before `execve`.
        checked(unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, flags) }).map(drop)
    }
}

fn checked(result: libc::c_long) -> Result<libc::c_long, Errno> {
    match result {
        0.. => Ok(result),
        _ => Err(Errno::from_io_error(&io::Error::last_os_error()).unwrap_or(Errno::INVAL)),
    }
}

/// `None` if the kernel has no Landlock.
fn ruleset(access: &Access) -> Result<Option<OwnedFd>, RulesetError> {
    use AccessFs::{MakeDir, MakeReg, Refer, RemoveDir, RemoveFile, Truncate, WriteFile};

    let read = AccessFs::from_read(ABI::V3);
    // No links or pipes: we use these folders too, unconfined, and must not be led out of them.
    let write = read | WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer;
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(ABI::V3))?
        .create()?
        .add_rules(path_beneath_rules(&access.readable, read))?
        .add_rules(path_beneath_rules(&access.writable, write))?
        .add_rules(path_beneath_rules(["/dev/null"], write))?;
    Ok(ruleset.into())
}
