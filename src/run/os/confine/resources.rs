//! Counts what a confined program holds.

use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

use rustix::process::Pid;
use walkdir::WalkDir;

use crate::run::os::linux::procfs;

/// Of a process or a thread. rustix's call cannot report the group 0 of the kernel's own threads.
pub fn is_in_group(pid: Pid, group: Pid) -> bool {
    // SAFETY: the call takes no pointer.
    unsafe { libc::getpgid(pid.as_raw_pid()) == group.as_raw_pid() }
}

#[derive(Default)]
pub struct Resources {
    pub members: Vec<Pid>,
    pub processes: usize,
    /// Each process is one too.
    pub threads: usize,
    /// With folders.
    pub files: usize,
    pub bytes: u64,
    /// A folder could not be looked into, so there may be any amount in it.
    pub has_hidden: bool,
}

impl Resources {
    /// Of the processes in a group, and of what they keep in these folders, if any.
    pub fn count(group: Pid, folders: &[PathBuf]) -> Self {
        let is_member = |pid: &Pid| is_in_group(*pid, group);
        let members: Vec<Pid> = procfs::all_pids().filter(is_member).collect();
        let threads = members.iter().map(|&pid| procfs::threads(pid).count()).sum();
        let mut held = Self { processes: members.len(), threads, members, ..Self::default() };
        if !folders.is_empty() {
            held.count_files(folders);
        }
        held
    }

    fn count_files(&mut self, folders: &[PathBuf]) {
        let mut sizes = Vec::new();
        for entry in folders.iter().flat_map(|folder| WalkDir::new(folder).min_depth(1)) {
            match entry.and_then(|entry| entry.metadata()) {
                Ok(file) => sizes.push(file.len()),
                Err(error) => {
                    let is_gone =
                        error.io_error().is_some_and(|it| it.kind() == ErrorKind::NotFound);
                    self.has_hidden |= !is_gone;
                }
            }
        }
        // A file that is deleted takes its room for as long as it is open.
        let open = self.members.iter().flat_map(|&pid| procfs::open_files(pid));
        let deleted = open.filter(|file| file.is_file() && file.nlink() == 0);
        let mut deleted: Vec<(u64, u64)> = deleted.map(|file| (file.ino(), file.len())).collect();
        deleted.sort_unstable();
        deleted.dedup_by_key(|(inode, _)| *inode);
        sizes.extend(deleted.into_iter().map(|(_, size)| size));
        (self.files, self.bytes) = (sizes.len(), sizes.iter().sum());
    }
}
