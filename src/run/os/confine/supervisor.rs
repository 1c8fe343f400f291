//! A thread that answers the calls which the filter cannot decide, for one confined program.
//!
//! It goes by a call's number and its plain arguments, never by the program's memory, so nothing
//! can change between its answer and the call. A program cannot leave its process group, and so
//! that group is exactly the program and all that it has started.
//!
//! Counting takes a fraction of a millisecond. So between counts, every call that was let through
//! is taken to have succeeded, and nothing to have ended. A count is made before any refusal.

use std::ffi::c_int;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use libc::{seccomp_data, seccomp_notif, seccomp_notif_resp};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, PidfdFlags, Resource, Rlimit, pidfd_open, prlimit};

use super::calls::{SIGNALLING, STARTING};
use super::resources::{Resources, is_in_group};
use crate::run::os::posix;

const MOST_PROCESSES: usize = 32;
/// A compiler on the JVM starts about two for each core.
const MOST_THREADS: usize = 512;
const MOST_FILES: usize = 128;
/// How far a file can grow once the quota is used up. It leaves room to print an answer.
const LAST_BYTES: u64 = 1 << 20;
/// A program that holds this many times its quota all the same is killed. It has to make many
/// files long at one stroke.
const KILLED_AT: u64 = 8;
const BETWEEN_COUNTS: Duration = Duration::from_millis(20);
const AT_ONCE: Duration = Duration::from_millis(5);

/// Where a program can write, and how much.
pub struct DiskQuota {
    pub folders: Arc<[PathBuf]>,
    pub bytes: u64,
}

pub struct Supervisor {
    listener: OwnedFd,
    group: Pid,
    quota: Option<DiskQuota>,
    /// At least what the program holds, but for the bytes that it has written since.
    held: Resources,
    counted_at: Instant,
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
    pub fn start(listener: OwnedFd, group: Pid, quota: Option<DiskQuota>) -> io::Result<()> {
        if ends_at_once(group, &listener)? {
            return Ok(());
        }
        let held = Resources { processes: 1, threads: 1, ..Resources::default() };
        let supervisor = Self { listener, group, quota, held, counted_at: Instant::now() };
        thread::Builder::new().spawn(|| supervisor.serve()).map(drop)
    }

    fn serve(mut self) {
        let wait = self.quota.as_ref().and_then(|_| Timespec::try_from(BETWEEN_COUNTS).ok());
        loop {
            let mut watched = [PollFd::new(&self.listener, PollFlags::IN)];
            // If a signal cuts the wait short, the loop waits again.
            let _ = poll(&mut watched, wait.as_ref());
            match watched[0].revents() {
                events if events.contains(PollFlags::IN) => self.answer(),
                events if events.contains(PollFlags::HUP) => return,
                _ => {}
            }
            if self.quota.is_some() && self.counted_at.elapsed() >= BETWEEN_COUNTS {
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
        let (error, flags) = match self.decide(&question.data) {
            Ok(()) => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
            Err(error) => (-error, 0),
        };
        let mut answer = seccomp_notif_resp { id: question.id, val: 0, error, flags };
        // SAFETY: this control reads a value of that type.
        unsafe { libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_SEND, &raw mut answer) };
    }

    /// The error is the one that the call gets.
    fn decide(&mut self, call: &seccomp_data) -> Result<(), c_int> {
        let (number, first) = (call.nr.into(), call.args[0] as c_int);
        if SIGNALLING.contains(&number) {
            return self.is_within(first).then_some(()).ok_or(libc::EPERM);
        }
        if STARTING.contains(&number) {
            let is_process = number != libc::SYS_clone || first & libc::CLONE_THREAD == 0;
            self.require(libc::EAGAIN, |it| {
                it.held.threads < MOST_THREADS
                    && (!is_process || it.held.processes < MOST_PROCESSES)
            })?;
            self.held.threads += 1;
            self.held.processes += usize::from(is_process);
        } else {
            self.require(libc::ENOSPC, |it| it.held.files < MOST_FILES && !it.is_full())?;
            self.held.files += 1;
        }
        Ok(())
    }

    fn require(&mut self, error: c_int, has_room: impl Fn(&Self) -> bool) -> Result<(), c_int> {
        if !has_room(self) {
            self.count();
        }
        has_room(self).then_some(()).ok_or(error)
    }

    /// Whether a target, as `kill` takes it, is part of the program.
    fn is_within(&self, target: c_int) -> bool {
        match target {
            0 => true,
            ..0 => target == -self.group.as_raw_pid(),
            1.. => Pid::from_raw(target).is_some_and(|pid| is_in_group(pid, self.group)),
        }
    }

    fn is_full(&self) -> bool {
        self.held.has_hidden || self.quota.as_ref().is_some_and(|it| self.held.bytes > it.bytes)
    }

    fn count(&mut self) {
        let folders = self.quota.as_ref().map_or(&[][..], |quota| &quota.folders);
        (self.held, self.counted_at) = (Resources::count(self.group, folders), Instant::now());
        if !self.is_full() {
            return;
        }
        let is_far_over =
            self.quota.as_ref().is_some_and(|quota| self.held.bytes > KILLED_AT * quota.bytes);
        let last = Rlimit { current: Some(LAST_BYTES), maximum: Some(LAST_BYTES) };
        for &member in &self.held.members {
            // It fails only if the process has just ended.
            let _ = prlimit(Some(member), Resource::Fsize, last);
            if is_far_over {
                posix::kill(member);
            }
        }
    }
}
