//! The threads of other processes.

use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};

use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::Threading as threading;

use super::handle::{check, owned_handle};

/// The threads of these processes, opened for `access`.
fn threads(processes: &[usize], access: u32) -> io::Result<Vec<OwnedHandle>> {
    let mut entry =
        THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    let mut found = Vec::new();
    // SAFETY: the snapshot is open throughout, and `entry` is live with its size set.
    unsafe {
        let snapshot = owned_handle(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        let mut more = Thread32First(snapshot.as_raw_handle(), &raw mut entry);
        while more != 0 {
            if processes.contains(&(entry.th32OwnerProcessID as usize)) {
                found.extend(owned_handle(threading::OpenThread(access, 0, entry.th32ThreadID)));
            }
            more = Thread32Next(snapshot.as_raw_handle(), &raw mut entry);
        }
    }
    Ok(found)
}

/// std keeps the main thread's handle to itself, so the thread is looked up.
pub fn resume(pid: u32) -> io::Result<()> {
    // SAFETY: the handle is open.
    let resumed = |thread: &&OwnedHandle| unsafe { threading::ResumeThread(thread.as_raw_handle()) } != u32::MAX;
    check(
        threads(&[pid as usize], threading::THREAD_SUSPEND_RESUME)?.iter().filter(resumed).count()
            as i32,
    )
}

/// A thread's CPU time, in steps of 100 ns.
fn thread_time(thread: &OwnedHandle) -> u64 {
    let [mut created, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: each pointer is to a live value of the right type. A failure leaves zeros.
    unsafe {
        threading::GetThreadTimes(
            thread.as_raw_handle(),
            &raw mut created,
            &raw mut ended,
            &raw mut kernel,
            &raw mut user,
        )
    };
    [kernel, user]
        .iter()
        .map(|time| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime))
        .sum()
}

/// The CPU time of these processes' living threads, in steps of 100 ns.
pub fn cpu_steps(processes: &[usize]) -> u64 {
    threads(processes, threading::THREAD_QUERY_INFORMATION).iter().flatten().map(thread_time).sum()
}
