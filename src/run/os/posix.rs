//! The calls that Linux and macOS share.

use std::io;
use std::time::Duration;

use rustix::param::page_size;
use rustix::process::{Pid, Resource, Rlimit, Signal};

use crate::check::host::Exit;

/// `ru_maxrss` is in bytes on macOS, and in kibibytes on Linux.
const MAXRSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };
/// It keeps a program from filling the disk while we are suspended.
const LARGEST_FILE: u64 = 1 << 30;

/// Lets the calling process grow its stack to `stack` bytes, or to the system's cap, and keeps
/// it from writing a core file or a huge one. It makes only system calls, so a child may call it
/// before `exec`.
pub fn limit_self(stack: u64) {
    for (resource, wanted) in
        [(Resource::Stack, stack), (Resource::Core, 0), (Resource::Fsize, LARGEST_FILE)]
    {
        let maximum = rustix::process::getrlimit(resource).maximum;
        let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
        // The limit then stays as it was, and most programs run well within it.
        let _ = rustix::process::setrlimit(resource, Rlimit { current, maximum });
    }
}

/// Fails only if the process is gone already.
pub fn kill(pid: Pid) {
    let _ = rustix::process::kill_process(pid, Signal::KILL);
}

/// Kills the group that `leader` began, and the leader even if it has left.
pub fn kill_with_group(leader: Pid) {
    let _ = rustix::process::kill_process_group(leader, Signal::KILL);
    kill(leader);
}

pub struct Reaped {
    pub exit: Exit,
    pub cpu: Duration,
    /// It starts at the peak of the process that it was started from.
    pub peak_memory: u64,
    /// The size of a page, for each time that it touched a new one.
    pub touched_memory: u64,
}

pub fn reap(pid: Pid) -> io::Result<Reaped> {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values of the right types.
    while unsafe { libc::wait4(pid.as_raw_pid(), &raw mut status, 0, &raw mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let exit = match libc::WTERMSIG(status) {
        _ if libc::WIFEXITED(status) => Exit::Code(libc::WEXITSTATUS(status)),
        libc::SIGSEGV | libc::SIGBUS => Exit::BadAccess,
        libc::SIGABRT => Exit::Aborted,
        libc::SIGFPE => Exit::Arithmetic,
        libc::SIGILL | libc::SIGTRAP => Exit::IllegalInstruction,
        other => Exit::Signal(other),
    };
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    Ok(Reaped {
        exit,
        cpu: time(usage.ru_utime) + time(usage.ru_stime),
        peak_memory: usage.ru_maxrss as u64 * MAXRSS_UNIT,
        touched_memory: (usage.ru_minflt + usage.ru_majflt) as u64 * page_size() as u64,
    })
}

pub fn own_peak_memory() -> u64 {
    // SAFETY: all zeros is a valid `rusage`, and `getrusage` writes only to it.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &raw mut usage);
        usage
    };
    usage.ru_maxrss as u64 * MAXRSS_UNIT
}

/// Whoever started us may have left SIGCHLD ignored, and then no child can be awaited.
pub fn keep_ended_children() {
    // SAFETY: this installs no handler.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
}
