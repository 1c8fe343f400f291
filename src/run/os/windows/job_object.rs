//! A Job Object holds a program and all that it starts, and counts what they use.

use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::process::Child;
use std::time::{Duration, Instant};
use std::{io, ptr, thread};

use windows_sys::Win32::System::JobObjects as jobs;

use super::handle::{check, owned_handle};

pub struct JobObject {
    handle: OwnedHandle,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the ids.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

impl JobObject {
    pub fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null.
        let job = owned_handle(unsafe { jobs::CreateJobObjectW(ptr::null(), ptr::null()) })?;
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // The job ends even if we are killed, and a crash opens no dialog.
        limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (jobs::JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the pointer and the size are those of the struct that the class names.
        check(unsafe {
            jobs::SetInformationJobObject(
                job.as_raw_handle(),
                class,
                (&raw const limits).cast(),
                size,
            )
        })?;
        Ok(Self { handle: job })
    }

    pub fn admit(&self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        check(unsafe {
            jobs::AssignProcessToJobObject(self.handle.as_raw_handle(), child.as_raw_handle())
        })
    }

    /// The ids of its processes.
    pub fn members(&self) -> Vec<usize> {
        let empty = Members { assigned: 0, listed: 0, ids: [0; 256] };
        let members = self.query(jobs::JobObjectBasicProcessIdList, empty);
        members.ids.into_iter().take(members.listed as usize).collect()
    }

    /// The CPU time of all that have been members, in steps of 100 ns.
    pub fn cpu_steps(&self) -> u64 {
        let accounts = self.accounts();
        (accounts.TotalUserTime + accounts.TotalKernelTime) as u64
    }

    /// Kills the members. Until they are gone, they keep the temporary folder from being removed.
    pub fn end(&self) -> io::Result<()> {
        // SAFETY: the handle is open.
        check(unsafe { jobs::TerminateJobObject(self.handle.as_raw_handle(), 1) })?;
        let longest_wait = Instant::now() + Duration::from_secs(2);
        while self.accounts().ActiveProcesses > 0 && Instant::now() < longest_wait {
            thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }

    /// Fills `info`, which must be the struct that `class` names. A failure leaves it as it is.
    fn query<T>(&self, class: jobs::JOBOBJECTINFOCLASS, mut info: T) -> T {
        let (job, size) = (self.handle.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: at most `size` bytes are written, and each `T` used here is plain integers.
        unsafe {
            jobs::QueryInformationJobObject(
                job,
                class,
                (&raw mut info).cast(),
                size,
                ptr::null_mut(),
            )
        };
        info
    }

    fn accounts(&self) -> jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        self.query(jobs::JobObjectBasicAccountingInformation, Default::default())
    }
}
