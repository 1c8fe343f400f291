//! How much a confined program may hold.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use rustix::process::{Resource, Rlimit, prlimit};

use super::resources::Resources;
use crate::run::os::posix;

pub const MOST_PROCESSES: usize = 32;
/// A compiler on the JVM starts about two for each core.
pub const MOST_THREADS: usize = 512;
pub const MOST_FILES: usize = 128;
pub const BETWEEN_COUNTS: Duration = Duration::from_millis(20);
/// How far a file can grow once the quota is used up. It leaves room to print an answer.
const LAST_BYTES: u64 = 1 << 20;
/// A program that holds this many times its quota all the same is killed. It has to make many
/// files long at one stroke.
const KILLED_AT: u64 = 8;

/// Where a program can write, and how much.
pub struct DiskQuota {
    pub folders: Arc<[PathBuf]>,
    pub bytes: u64,
}

impl DiskQuota {
    pub fn is_used_up(&self, held: &Resources) -> bool {
        held.has_hidden || held.bytes > self.bytes
    }

    /// Keeps a program that has used it up from writing more.
    pub fn enforce(&self, held: &Resources) {
        if !self.is_used_up(held) {
            return;
        }
        let last = Rlimit { current: Some(LAST_BYTES), maximum: Some(LAST_BYTES) };
        for &member in &held.members {
            // It fails only if the process has just ended.
            let _ = prlimit(Some(member), Resource::Fsize, last);
            if held.bytes > KILLED_AT * self.bytes {
                posix::kill(member);
            }
        }
    }
}
