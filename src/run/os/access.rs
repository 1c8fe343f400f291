//! What a process needs, and what a confined one may reach.

use std::ffi::OsString;
use std::path::PathBuf;

#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux can confine"))]
pub struct Access {
    pub kind: ProcessKind,
    /// Files, and folders with all that is under them. One that is not there is left out.
    pub readable: Vec<PathBuf>,
    /// Folders under which it may see the names of files.
    pub listable: Vec<PathBuf>,
    /// At least one. What a program keeps in them counts towards its disk quota.
    pub writable: Vec<PathBuf>,
    /// All that it gets, besides what its command sets.
    pub environment: Vec<(&'static str, OsString)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ProcessKind {
    /// It reads the learner's text but runs none of it, so it may set the modes and times of
    /// files, and write more.
    Compiler,
    Program,
    /// A program in a debugger. Each of its processes may trace its own children.
    Debugged,
}

/// What one run needs.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux can confine"))]
pub struct Needs {
    /// Bytes.
    pub stack: u64,
    /// Bytes on its standard output.
    pub output: u64,
    /// It is held at its exit, where a sandbox can do that, so that its peak of memory is read.
    pub exact_memory: bool,
}
