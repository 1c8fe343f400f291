//! A program and its descendants, and what they use.

use std::os::fd::OwnedFd;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, PidfdFlags, pidfd_open};

use super::procfs::{self, Stat};
use crate::run::os::usage::Usage;

/// Listing every process takes about a millisecond, so it is done no more often than this.
const RESCAN: Duration = Duration::from_millis(100);

pub struct ProcessTree {
    leader: Pid,
    /// Readable once the leader has ended. Kernels before 5.3 have none.
    ended: Option<OwnedFd>,
    members: Vec<Pid>,
    last_scan: Instant,
}

impl ProcessTree {
    pub fn of(leader: Pid) -> Self {
        let ended = pidfd_open(leader, PidfdFlags::empty()).ok();
        Self { leader, ended, members: vec![leader], last_scan: Instant::now() }
    }

    /// Whether it ended in that time, or `None` if the caller has to poll.
    pub fn wait_for_leader(&self, timeout: Duration) -> Option<bool> {
        let ended = PollFd::new(self.ended.as_ref()?, PollFlags::IN);
        let timeout = Timespec::try_from(timeout).ok()?;
        Some(poll(&mut [ended], Some(&timeout)).is_ok_and(|ready| ready > 0))
    }

    pub fn sample(&mut self) -> Usage {
        if self.last_scan.elapsed() > RESCAN {
            self.find_members();
        }
        // A fork server's case must be seen from its start, and not only from the next scan.
        for child in procfs::children(self.leader) {
            if !self.members.contains(&child) {
                self.members.push(child);
            }
        }
        let mut usage = Usage::default();
        for member in self.members.iter().copied().filter_map(procfs::stat) {
            usage.cpu += member.cpu;
            usage.memory += member.memory;
            // A JVM's first thread sleeps while another does the work.
            usage.busy = usage.busy || member.busy || procfs::has_busy_thread(member.pid);
        }
        usage
    }

    fn find_members(&mut self) {
        let all: Vec<Stat> = procfs::all_pids().filter_map(procfs::stat).collect();
        let in_group = |it: &&Stat| it.group == Some(self.leader) || it.pid == self.leader;
        let mut members: Vec<Pid> = all.iter().filter(in_group).map(|it| it.pid).collect();
        while let Some(child) = all.iter().find(|it| {
            it.parent.is_some_and(|parent| members.contains(&parent)) && !members.contains(&it.pid)
        }) {
            members.push(child.pid);
        }
        self.members = members;
        self.last_scan = Instant::now();
    }
}
