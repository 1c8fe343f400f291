//! Stands in for the supervisor where no listener can be had. Linux gives one to a process and all
//! its descendants, and WSL 2 with mirrored networking holds that one itself.
//!
//! Nothing can then be refused for its number. So a thread counts what the program holds, and ends
//! it if that is too much.

use std::sync::Arc;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, PidfdFlags, Rlimit, pidfd_open};

use super::quota::{BETWEEN_COUNTS, DiskQuota, MOST_FILES, MOST_PROCESSES, MOST_THREADS};
use super::resources::Resources;
use crate::run::os::linux::procfs;
use crate::run::os::posix;
use crate::run::os::refusal::Refusal;
use crate::run::os::seen::Seen;

/// A limit on the user's threads that bounds what a program starts between two counts. It leaves
/// room for the other programs that run beside it.
pub fn thread_limit() -> Option<Rlimit> {
    let most = Some(procfs::all_threads()? + 4 * MOST_THREADS as u64);
    Some(Rlimit { current: most, maximum: most })
}

/// The thread ends when the group's leader has.
pub fn start(group: Pid, quota: Option<DiskQuota>, seen: Arc<Seen>) -> io::Result<()> {
    let ended = pidfd_open(group, PidfdFlags::empty())?;
    let wait = Timespec::try_from(BETWEEN_COUNTS).ok();
    let goes_on = move || {
        !poll(&mut [PollFd::new(&ended, PollFlags::IN)], wait.as_ref()).is_ok_and(|it| it > 0)
    };
    let watch = move || {
        while goes_on() {
            let held = Resources::count(group, quota.as_ref().map_or(&[], |it| &it.folders));
            if let Some(refusal) = excess(&held) {
                seen.refusal.get_or_init(|| refusal);
                posix::kill_with_group(group);
            } else if let Some(quota) = &quota {
                quota.enforce(&held);
            }
        }
    };
    thread::Builder::new().spawn(watch).map(drop)
}

fn excess(held: &Resources) -> Option<Refusal> {
    let bounds = [
        (held.processes > MOST_PROCESSES, Refusal::MoreProcesses),
        (held.threads > MOST_THREADS, Refusal::MoreThreads),
        (held.files > MOST_FILES, Refusal::MoreFiles),
    ];
    bounds.into_iter().find_map(|(is_passed, refusal)| is_passed.then_some(refusal))
}
