//! Gives a debugger the file of its own child's memory.
//!
//! gdb 12 can write a breakpoint only through `/proc/ID/task/ID/mem`, and Landlock could open that for
//! writing only with all of `/proc`. A tracer can already write that memory with `ptrace`, so it gains
//! nothing. The file is opened here, by the number alone, so a path that changes meanwhile misleads nobody.

use std::fs::File;
use std::os::fd::{AsRawFd, OwnedFd};

use libc::{seccomp_notif, seccomp_notif_addfd};
use rustix::process::Pid;

use crate::run::os::linux::procfs;

/// The caller's new descriptor, if it asks for the memory of a process that it traces.
pub fn open_memory(listener: &OwnedFd, question: &seccomp_notif) -> Option<i64> {
    let [_, path, flags, ..] = question.data.args;
    if libc::c_long::from(question.data.nr) != libc::SYS_openat
        || flags as i32 & (libc::O_ACCMODE | libc::O_CREAT) != libc::O_RDWR
    {
        return None;
    }
    let caller = Pid::from_raw(question.pid as i32)?;
    let path = procfs::path_at(caller, path)?;
    let number = path.to_str()?.strip_prefix("/proc/")?.strip_suffix("/mem")?.rsplit('/').next()?;
    let tracee = Pid::from_raw(number.parse::<i32>().ok()?.max(0))?;
    let is_its_own = || procfs::tracer(tracee) == Some(caller);
    let own_path = format!("/proc/{}/mem", tracee.as_raw_pid());
    let memory =
        is_its_own().then(|| File::options().read(true).write(true).open(own_path))?.ok()?;
    // The file reads nothing once its process is gone, and only then can the number be another's.
    if !is_its_own() {
        return None;
    }
    let (srcfd, newfd_flags) = (memory.as_raw_fd() as u32, libc::O_CLOEXEC as u32);
    let gift = seccomp_notif_addfd { id: question.id, flags: 0, srcfd, newfd: 0, newfd_flags };
    // SAFETY: this control reads a value of that type.
    let given = unsafe {
        libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_ADDFD, &raw const gift)
    };
    (given >= 0).then_some(given.into())
}
