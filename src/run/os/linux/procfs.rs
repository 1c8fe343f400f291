//! What `/proc` tells.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

/// The fields of proc_pid_stat(5) that matter here.
pub struct Stat {
    pub pid: Pid,
    pub busy: bool,
    pub parent: Option<Pid>,
    pub group: Option<Pid>,
    /// With that of the children that it has reaped.
    pub cpu: Duration,
    pub memory: u64,
}

pub fn all_pids() -> impl Iterator<Item = Pid> {
    numbered("/proc")
}

pub fn stat(pid: Pid) -> Option<Stat> {
    stat_in("/proc", pid)
}

/// Those of its first thread. Some kernels do not tell.
pub fn children(pid: Pid) -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/{0}/task/{0}/children", pid.as_raw_pid()));
    let list = list.unwrap_or_default();
    list.split_whitespace().filter_map(|word| Pid::from_raw(word.parse().ok()?)).collect()
}

pub fn has_busy_thread(pid: Pid) -> bool {
    let threads = format!("/proc/{}/task", pid.as_raw_pid());
    numbered(&threads).any(|id| stat_in(&threads, id).is_some_and(|thread| thread.busy))
}

pub fn threads(pid: Pid) -> impl Iterator<Item = Pid> {
    numbered(&format!("/proc/{}/task", pid.as_raw_pid()))
}

/// The most that it has held since it became the program that it is.
pub fn peak_memory(pid: Pid) -> Option<u64> {
    let status = fs::read(format!("/proc/{}/status", pid.as_raw_pid())).ok()?;
    bytes_after("\nVmHWM:", &String::from_utf8_lossy(&status))
}

/// The thread that traces it.
pub fn tracer(pid: Pid) -> Option<Pid> {
    let status = fs::read(format!("/proc/{}/status", pid.as_raw_pid())).ok()?;
    let status = String::from_utf8_lossy(&status);
    Pid::from_raw(status.split_once("\nTracerPid:")?.1.split_whitespace().next()?.parse().ok()?)
}

/// The path at this address in its memory, unless that is a long one.
pub fn path_at(pid: Pid, address: u64) -> Option<PathBuf> {
    let memory = fs::File::open(format!("/proc/{}/mem", pid.as_raw_pid())).ok()?;
    let mut bytes = [0; 512];
    let length = memory.read_at(&mut bytes, address).ok()?;
    let end = bytes[..length].iter().position(|&byte| byte == 0)?;
    Some(OsStr::from_bytes(&bytes[..end]).into())
}

/// Of every process on the machine.
pub fn all_threads() -> Option<u64> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    load.split_once('/')?.1.split_whitespace().next()?.parse().ok()
}

/// The figure after a label, which is given in kibibytes.
fn bytes_after(label: &str, table: &str) -> Option<u64> {
    let kib: u64 = table.split_once(label)?.1.split_whitespace().next()?.parse().ok()?;
    Some(kib * 1024)
}

pub fn open_files(pid: Pid) -> impl Iterator<Item = fs::Metadata> {
    let entries = fs::read_dir(format!("/proc/{}/fd", pid.as_raw_pid())).into_iter().flatten();
    entries.filter_map(|entry| fs::metadata(entry.ok()?.path()).ok())
}

fn numbered(folder: &str) -> impl Iterator<Item = Pid> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.filter_map(|entry| Pid::from_raw(entry.ok()?.file_name().to_str()?.parse().ok()?))
}

fn stat_in(folder: &str, pid: Pid) -> Option<Stat> {
    let bytes = fs::read(format!("{folder}/{}/stat", pid.as_raw_pid())).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    // The name in brackets may hold anything. Field 3 is the first after it.
    let (_, after_name) = text.rsplit_once(')')?;
    let fields: Vec<&str> = after_name.split_whitespace().collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks: u64 = (14..=17).filter_map(field).sum();
    Some(Stat {
        pid,
        busy: matches!(*fields.first()?, "R" | "D"),
        parent: Pid::from_raw(field(4)? as i32),
        group: Pid::from_raw(field(5)? as i32),
        cpu: Duration::from_millis(ticks * 1000 / clock_ticks_per_second().max(1)),
        memory: field(24)? * page_size() as u64,
    })
}

pub fn available_memory() -> Option<u64> {
    let available = bytes_after("MemAvailable:", &fs::read_to_string("/proc/meminfo").ok()?)?;
    let container_limits =
        ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"];
    container_limits
        .iter()
        .filter_map(|path| fs::read_to_string(path).ok()?.trim().parse().ok())
        .chain([available])
        .min()
}
