//! macOS: there is no `/proc` and memory limits do not hold, so usage is polled through libproc.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use libc::pid_t;
use rustix::process::Pid;

use super::posix;
use super::streams::Streams;
use super::usage::Usage;

/// A program and its descendants.
pub struct ProcessTree {
    leader: Pid,
    /// Those that were there when it was last sampled.
    members: Vec<Member>,
}

struct Member {
    pid: pid_t,
    /// It tells the member from a later process with the same id.
    started: u64,
}

pub fn spawn(command: &mut Command, streams: Streams, stack: u64) -> io::Result<Pid> {
    let limit = move || {
        posix::limit_self(stack);
        Ok(())
    };
    // SAFETY: the hook makes only system calls.
    unsafe { command.pre_exec(limit) };
    Ok(Pid::from_child(&streams.spawn(command.process_group(0))?))
}

type Lister = unsafe extern "C" fn(pid_t, *mut libc::c_void, libc::c_int) -> libc::c_int;

fn list(lister: Lister, of: pid_t) -> impl Iterator<Item = pid_t> {
    let mut pids: [pid_t; 512] = [0; 512];
    // SAFETY: the size is the buffer's, in bytes.
    unsafe { lister(of, pids.as_mut_ptr().cast(), size_of_val(&pids) as libc::c_int) };
    pids.into_iter().filter(|&pid| pid > 0)
}

fn info(pid: pid_t) -> Option<libc::proc_taskallinfo> {
    let size = size_of::<libc::proc_taskallinfo>() as libc::c_int;
    // SAFETY: all zeros is a valid value of this plain struct, and `size` is its size.
    unsafe {
        let mut info: libc::proc_taskallinfo = std::mem::zeroed();
        (libc::proc_pidinfo(pid, libc::PROC_PIDTASKALLINFO, 0, (&raw mut info).cast(), size)
            == size)
            .then_some(info)
    }
}

fn started(info: &libc::proc_taskallinfo) -> u64 {
    info.pbsd.pbi_start_tvsec * 1_000_000 + info.pbsd.pbi_start_tvusec
}

/// Task times are in the hardware's ticks, which are not nanoseconds on Apple silicon.
/// `mach_timebase_info` would give the wrong rate under Rosetta.
fn duration(ticks: u64) -> Duration {
    let (mut per_second, mut size) = (1_000_000_000u64, size_of::<u64>());
    let (name, value) = (c"hw.tbfrequency".as_ptr(), (&raw mut per_second).cast());
    // SAFETY: `size` is the value's size, and no new value is given.
    unsafe { libc::sysctlbyname(name, value, &raw mut size, std::ptr::null_mut(), 0) };
    Duration::from_secs_f64(ticks as f64 / per_second.max(1) as f64)
}

impl ProcessTree {
    pub fn of(leader: Pid) -> Self {
        Self { leader, members: Vec::new() }
    }

    /// The caller has to poll.
    pub fn wait_for_leader(&self, _timeout: Duration) -> Option<bool> {
        None
    }

    fn living(&self) -> impl Iterator<Item = pid_t> + '_ {
        let lives = |it: &&Member| info(it.pid).is_some_and(|info| started(&info) == it.started);
        self.members.iter().filter(lives).map(|it| it.pid)
    }

    pub fn sample(&mut self) -> Usage {
        let leader = self.leader.as_raw_pid();
        let mut waiting: Vec<pid_t> =
            list(libc::proc_listpgrppids, leader).chain(self.living()).chain([leader]).collect();
        let mut usage = Usage::default();
        self.members.clear();
        while let Some(pid) = waiting.pop() {
            let Some(info) =
                info(pid).filter(|_| self.members.iter().all(|known| known.pid != pid))
            else {
                continue;
            };
            usage.cpu += duration(info.ptinfo.pti_total_user + info.ptinfo.pti_total_system);
            usage.memory += info.ptinfo.pti_resident_size;
            usage.busy |= info.ptinfo.pti_numrunning > 0;
            self.members.push(Member { pid, started: started(&info) });
            waiting.extend(list(libc::proc_listchildpids, pid));
        }
        usage
    }
}

impl Drop for ProcessTree {
    /// Ends the descendants that left the process group.
    fn drop(&mut self) {
        self.living().filter_map(Pid::from_raw).for_each(posix::kill);
    }
}

/// Orphans cannot be adopted here; each program's known descendants end with it.
pub struct Orphans;

impl Orphans {
    pub fn adopt() -> Self {
        Self
    }

    pub fn end(&self, _spared: &[Pid]) {}
}

/// Half of the machine's memory: macOS keeps little of it free.
pub fn available_memory() -> Option<u64> {
    // SAFETY: `sysconf` takes no pointers.
    let [pages, size] = [libc::_SC_PHYS_PAGES, libc::_SC_PAGESIZE]
        .map(|name| u64::try_from(unsafe { libc::sysconf(name) }).ok());
    Some(pages? * size? / 2)
}
