//! What the tests of whole checks share: the command, and the two ways to share the machine.

#![allow(dead_code, reason = "each test uses a part of this")]

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::RwLock;
use std::time::{Duration, Instant};

use libtest_mimic::Failed;
use serde::de::DeserializeOwned;

/// How a check uses the machine.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sharing {
    /// Counts alone end each of its stages, so it finds the same whatever runs beside it.
    SideBySide,
    /// As a user's check runs: by the clock, and on every core.
    Alone,
}

static MACHINE: RwLock<()> = RwLock::new(());

pub struct Checked {
    pub output: Output,
    pub time: Duration,
}

pub fn fewest() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.env("XDG_CACHE_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"));
    command
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn sorted(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

impl Checked {
    /// Runs a `check` or a `stress`, for its JSON. No test that comes here reads an edit.
    pub fn run(command: &mut Command, sharing: Sharing) -> Self {
        command.args(["--json", "--no-fix"]);
        let (_shared, _whole);
        match sharing {
            Sharing::SideBySide => {
                command.env("FEWEST_COUNTS_ONLY", "1").args(["--jobs", "1"]);
                _shared = MACHINE.read().unwrap();
            }
            Sharing::Alone => _whole = MACHINE.write().unwrap(),
        }
        let started = Instant::now();
        let output = command.output().unwrap();
        Self { output, time: started.elapsed() }
    }

    /// The report, or else the message that stands in its place.
    pub fn report<T: DeserializeOwned>(&self) -> Result<T, Failed> {
        serde_json::from_slice(&self.output.stdout)
            .map_err(|_| String::from_utf8_lossy(&self.output.stderr).into())
    }
}
