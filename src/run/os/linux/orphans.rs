//! What a program leaves running, even in a session of its own, becomes our child and is ended.

use std::collections::HashSet;

use rustix::process::{Pid, getpid, set_child_subreaper};

use super::procfs::{self, Stat};
use crate::run::os::posix::{kill, reap};

pub struct Orphans {
    /// Processes that were there before the first program. A shell can leave us some as children.
    strangers: HashSet<Pid>,
}

impl Orphans {
    /// From now on, orphans become our children and not init's.
    pub fn adopt() -> Self {
        // Without it, only those that leave their group are missed.
        let _ = set_child_subreaper(Some(getpid()));
        Self { strangers: procfs::all_pids().collect() }
    }

    /// Ends every child of ours but the `spared`, and those in their groups.
    pub fn end(&self, spared: &[Pid]) {
        let own = getpid();
        let is_orphan = |it: &Stat| {
            it.parent == Some(own)
                && !spared.contains(&it.pid)
                && !it.group.is_some_and(|group| spared.contains(&group))
        };
        loop {
            let newcomers = procfs::all_pids().filter(|pid| !self.strangers.contains(pid));
            let orphans: Vec<Pid> =
                newcomers.filter_map(procfs::stat).filter(is_orphan).map(|it| it.pid).collect();
            orphans.iter().copied().for_each(kill);
            // A thread that has asked its parent to trace it must be reaped before its process can be.
            for &pid in &orphans {
                procfs::threads(pid).filter(|&it| it != pid).for_each(|it| drop(reap(it)));
            }
            // Each one's children are ours once it is gone.
            if orphans.into_iter().filter(|&pid| reap(pid).is_ok()).count() == 0 {
                return;
            }
        }
    }
}
