//! A shell that ends the programs if we are killed before we can.
//!
//! It sleeps on a pipe that only we can write to, so it wakes when we are gone, however we went.
//! Then it kills the process groups that are listed in a file. Keeping that list costs a run two
//! small writes, and never wakes the shell.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rustix::process::Pid;

/// The list is its standard output, which is open for reading too.
const SCRIPT: &str = "read -r _; read -r groups <&1; kill -s KILL -- $groups";

pub struct Watchdog {
    shell: Child,
    list: File,
}

impl Watchdog {
    pub fn start() -> io::Result<Self> {
        let list = tempfile::tempfile()?;
        // In a group of its own, it survives a signal that is sent to all of ours.
        let shell = Command::new("/bin/sh")
            .args(["-c", SCRIPT])
            .env_clear()
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(list.try_clone()?)
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Self { shell, list })
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.shell)
    }

    /// Only the first line is read, so what is left of a longer list does no harm.
    pub fn guard(&self, groups: &[Pid]) {
        let words: Vec<String> = groups.iter().map(|it| format!("-{}", it.as_raw_pid())).collect();
        // On a full disk the run itself fails, and says why.
        let _ = self.list.write_all_at((words.join(" ") + "\n").as_bytes(), 0);
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        let _ = self.shell.kill().and_then(|()| self.shell.wait());
    }
}
