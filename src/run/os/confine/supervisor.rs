//! A thread that answers the calls which the filter cannot decide, for one confined program.
//!
//! It decides by a call's number and its plain arguments, never by the program's memory, so nothing
//! can change between its answer and the call. It reads a path only to take note of what Landlock
//! will refuse, and for `tracee`. A program cannot leave its process group, and so that group is exactly the program
//! and all that it has started.
//!
//! Counting takes a fraction of a millisecond. So between counts, every call that was let through
//! is taken to have succeeded, and nothing to have ended. A count is made before any refusal.

use std::ffi::c_int;
use std::os::fd::{AsRawFd, OwnedFd};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use libc::{seccomp_notif, seccomp_notif_resp};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, PidfdFlags, pidfd_open};

use super::calls::{LOCAL_SOCKETS, SHARING, SIGNALLING, STARTING, path_argument};
use super::quota::{BETWEEN_COUNTS, DiskQuota, MOST_FILES, MOST_PROCESSES, MOST_THREADS};
use super::resources::{Resources, is_in_group};
use super::tracee;
use crate::run::os::linux::procfs;
use crate::run::os::refusal::Refusal;
use crate::run::os::seen::Seen;

const AT_ONCE: Duration = Duration::from_millis(5);
/// `SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP`: a question and its answer stay on one core.
const SYNC_WAKE_UP: u64 = 1;

pub struct Supervisor {
    listener: OwnedFd,
    group: Pid,
    quota: Option<DiskQuota>,
    /// At least what the program holds, but for the bytes that it has written since.
    held: Resources,
    counted_at: Instant,
    /// Until it has, it can write only to the few files that it was given, so the disk is not watched.
    has_made_a_file: bool,
    seen: Arc<Seen>,
}

/// Most small programs end before they ask anything, and a thread would cost a third of their time.
/// One that has asked nothing has started nothing.
fn ends_at_once(leader: Pid, listener: &OwnedFd) -> io::Result<bool> {
    let ended = pidfd_open(leader, PidfdFlags::empty())?;
    let mut watched = [&ended, listener].map(|it| PollFd::new(it, PollFlags::IN));
    let _ = poll(&mut watched, Timespec::try_from(AT_ONCE).ok().as_ref());
    let [ended, questions] = watched.map(|it| it.revents());
    Ok(ended.contains(PollFlags::IN) || questions.contains(PollFlags::HUP))
}

impl Supervisor {
    /// The thread ends when the last process of the group has.
    pub fn start(
        listener: OwnedFd,
        group: Pid,
        quota: Option<DiskQuota>,
        seen: Arc<Seen>,
    ) -> io::Result<()> {
        if ends_at_once(group, &listener)? {
            return Ok(());
        }
        // SAFETY: this control takes no pointer. Before Linux 6.6 it fails, which costs only time.
        unsafe {
            libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SET_FLAGS, SYNC_WAKE_UP)
        };
        let held = Resources { processes: 1, threads: 1, ..Resources::default() };
        let counted_at = Instant::now();
        let supervisor =
            Self { listener, group, quota, held, counted_at, has_made_a_file: false, seen };
        thread::Builder::new().spawn(|| supervisor.serve()).map(drop)
    }

    fn serve(mut self) {
        loop {
            let wait = Timespec::try_from(BETWEEN_COUNTS).ok().filter(|_| self.has_made_a_file);
            let mut watched = [PollFd::new(&self.listener, PollFlags::IN)];
            // If a signal cuts the wait short, the loop waits again.
            let _ = poll(&mut watched, wait.as_ref());
            match watched[0].revents() {
                events if events.contains(PollFlags::IN) => self.answer(),
                events if events.contains(PollFlags::HUP) => return,
                _ => {}
            }
            if self.has_made_a_file && self.counted_at.elapsed() >= BETWEEN_COUNTS {
                self.count();
            }
        }
    }

    /// Either control fails only if the caller has been killed or interrupted meanwhile.
    fn answer(&mut self) {
        let listener = self.listener.as_raw_fd();
        // SAFETY: all zeros is a valid question, and the kernel wants it so.
        let mut question: seccomp_notif = unsafe { mem::zeroed() };
        // SAFETY: this control fills in a value of that type.
        if unsafe { libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut question) } < 0 {
            return;
        }
        let (val, error, flags) = match tracee::open_memory(&self.listener, &question) {
            Some(descriptor) => (descriptor, 0, 0),
            None => match self.decide(&question) {
                Ok(()) => (0, 0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
                Err(error) => (0, -error, 0),
            },
        };
        let mut answer = seccomp_notif_resp { id: question.id, val, error, flags };
        // SAFETY: this control reads a value of that type.
        unsafe { libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_SEND, &raw mut answer) };
    }

    /// The error is the one that the call gets.
    fn decide(&mut self, question: &seccomp_notif) -> Result<(), c_int> {
        let (number, arguments) = (question.data.nr.into(), question.data.args);
        let (caller, first) = (Pid::from_raw(question.pid as i32), arguments[0] as c_int);
        if number == libc::SYS_exit_group {
            let peak = caller.and_then(procfs::peak_memory).unwrap_or(0);
            self.seen.peak_memory.fetch_max(peak, Ordering::AcqRel);
            Ok(())
        } else if SIGNALLING.contains(&number) {
            self.is_within(first).then_some(()).ok_or(libc::EPERM)
        } else if STARTING.contains(&number) {
            self.start_one(number != libc::SYS_clone || first & libc::CLONE_THREAD == 0)
        } else if SHARING.contains(&number) {
            self.refuse(Refusal::SharedMemory, libc::EPERM)
        } else if LOCAL_SOCKETS.contains(&number) {
            self.refuse(Refusal::LocalSocket, libc::EPERM)
        } else {
            let path = caller.and_then(|it| procfs::path_at(it, arguments[path_argument(number)]));
            if let Some(refusal) = path.as_deref().and_then(Refusal::of_creating) {
                self.seen.refusal.get_or_init(|| refusal);
            }
            self.make_file()
        }
    }

    fn start_one(&mut self, is_process: bool) -> Result<(), c_int> {
        if is_process && !self.holds(|it| it.held.processes < MOST_PROCESSES) {
            return self.refuse(Refusal::MoreProcesses, libc::EAGAIN);
        } else if !self.holds(|it| it.held.threads < MOST_THREADS) {
            return self.refuse(Refusal::MoreThreads, libc::EAGAIN);
        }
        self.held.threads += 1;
        self.held.processes += usize::from(is_process);
        Ok(())
    }

    fn make_file(&mut self) -> Result<(), c_int> {
        self.has_made_a_file = true;
        if !self.holds(|it| it.held.files < MOST_FILES) {
            return self.refuse(Refusal::MoreFiles, libc::ENOSPC);
        } else if !self.holds(|it| !it.quota.as_ref().is_some_and(|disk| disk.is_used_up(&it.held)))
        {
            return Err(libc::ENOSPC);
        }
        self.held.files += 1;
        Ok(())
    }

    fn refuse(&self, refusal: Refusal, error: c_int) -> Result<(), c_int> {
        self.seen.refusal.get_or_init(|| refusal);
        Err(error)
    }

    fn holds(&mut self, has_room: impl Fn(&Self) -> bool) -> bool {
        if !has_room(self) {
            self.count();
        }
        has_room(self)
    }

    /// Whether a target, as `kill` takes it, is part of the program.
    fn is_within(&self, target: c_int) -> bool {
        match target {
            0 => true,
            ..0 => target == -self.group.as_raw_pid(),
            1.. => Pid::from_raw(target).is_some_and(|pid| is_in_group(pid, self.group)),
        }
    }

    fn count(&mut self) {
        let quota = self.quota.as_ref().filter(|_| self.has_made_a_file);
        self.held = Resources::count(self.group, quota.map_or(&[], |quota| &quota.folders));
        self.counted_at = Instant::now();
        if let Some(quota) = quota {
            quota.enforce(&self.held);
        }
    }
}
