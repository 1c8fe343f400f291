//! Finds the debugger in which a program of C or C++ is traced.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::error::RunError;
use super::os::Confinement;
use super::tools;

/// An instrument with this as its whole command is run in a debugger.
pub const PLACEHOLDER: &str = "{debugger}";

struct Row {
    name: &'static str,
    /// With these it reads no settings of the user's, and asks no server for symbols.
    quiet: &'static [&'static str],
    /// It prints [`ANSWER`] if it has Python.
    probe: &'static [&'static str],
    trace: &'static [&'static str],
}

const ANSWER: &str = "42";

const GDB: Row = Row {
    name: "gdb",
    quiet: &["-nx", "-batch", "-iex", "set auto-load off", "-iex", "set auto-solib-add off"],
    probe: &["-ex", "python print(6 * 7)"],
    trace: &["-x", "{built}/debugger/fewest_gdb.py"],
};

const LLDB: Row = Row {
    name: "lldb",
    quiet: &["--no-lldbinit", "--batch", "--source-quietly"],
    probe: &["-o", "script print(6 * 7)"],
    trace: &["-o", "command script import {built}/debugger/fewest_lldb.py"],
};

/// On macOS, gdb cannot start a program until the user has signed it.
const ROWS: [Row; 2] = if cfg!(target_os = "macos") { [LLDB, GDB] } else { [GDB, LLDB] };

pub struct Debugger {
    row: &'static Row,
    pub path: PathBuf,
}

impl Debugger {
    /// The first that works, under this confinement.
    pub fn find(folder: &Path, confinement: Option<&Confinement>) -> Result<Self, RunError> {
        for row in &ROWS {
            for path in which::which_all(row.name).into_iter().flatten() {
                let debugger = Self { row, path: std::path::absolute(path)? };
                let mut probe = debugger.quiet();
                probe.args(row.probe).current_dir(folder);
                let said = tools::answer(&mut probe, folder, confinement)?;
                if said.is_some_and(|text| text.lines().any(|line| line == ANSWER)) {
                    return Ok(debugger);
                }
            }
        }
        Err(RunError::MissingDebugger)
    }

    /// The command that traces the program. `built` leads to the build folder.
    pub fn command(&self, built: &str) -> Command {
        let mut command = self.quiet();
        command.args(self.row.trace.iter().map(|word| word.replace("{built}", built)));
        command
    }

    fn quiet(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(self.row.quiet).envs(environment(&self.path));
        command
    }
}

/// The Python inside a debugger must not take the settings of the user's own.
fn environment(debugger: &Path) -> Vec<(&'static str, OsString)> {
    let mut variables = vec![
        ("PYTHONPATH", env::join_paths(own_modules(debugger)).unwrap_or_default()),
        ("PYTHONHOME", OsString::new()),
        ("PYTHONDONTWRITEBYTECODE", "1".into()),
        ("DEBUGINFOD_URLS", OsString::new()),
    ];
    if cfg!(unix) {
        // gdb starts a program through the shell, and Python seeks its library along the PATH.
        variables.extend([("SHELL", "/bin/sh".into()), ("PATH", "/usr/bin:/bin".into())]);
    }
    variables
}

/// The lldb of Debian 12 and Ubuntu 22.04 seeks its Python module in the wrong folder.
fn own_modules(debugger: &Path) -> Option<PathBuf> {
    let libraries = debugger.canonicalize().ok()?.parent()?.with_file_name("lib");
    let mut folders =
        libraries.read_dir().ok()?.flatten().map(|it| it.path().join("dist-packages"));
    folders.find(|folder| folder.join("lldb/embedded_interpreter.py").is_file())
}
