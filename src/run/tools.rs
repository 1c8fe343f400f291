//! Finds a language's compiler or interpreter, and runs it.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::error::RunError;
use super::os::Confinement;
use super::runtime::Runtime;
use super::scratch::Scratch;
use super::{interrupt, watch};
use crate::check::host::{Ending, Execution, Limits};
use crate::source::Language;

pub const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(120),
    asleep: Duration::from_secs(60),
    memory: 4 << 30,
    output: 1 << 20,
    errors: 2 << 20,
};

/// Compilers recurse deeply.
const STACK: u64 = 256 << 20;
/// Room for a few warnings, and then an error.
const RESERVED_ERRORS: usize = 16 << 10;

/// It runs unconfined in the user's folder, so it looks for nothing there, and imports only what
/// Python has loaded already.
const FIND_PACKAGE: &str = "import os, sys; \
    folders = [os.path.join(it, sys.argv[1]) for it in sys.path[1:]]; \
    os.write(1, os.fsencode(next(filter(os.path.isdir, folders))))";

/// Runs a tool so that what it leaves behind lands in `scratch`.
pub fn run(
    command: &mut Command,
    scratch: &Path,
    confinement: Option<&Confinement>,
) -> Result<Execution, RunError> {
    run_unless(command, scratch, confinement, LIMITS, &|| false)
}

/// The same, for a language's `build`.
pub fn build(
    runtime: &Runtime,
    command: &mut Command,
    scratch: &Path,
    confinement: Option<&Confinement>,
) -> Result<Execution, RunError> {
    let limits = runtime.first_build.map_or(LIMITS, |it| Limits { cpu: it, asleep: it, ..LIMITS });
    run_unless(command, scratch, confinement, limits, &|| false)
}

/// The tool is stopped once it is `unwanted`.
pub fn run_unless(
    command: &mut Command,
    scratch: &Path,
    confinement: Option<&Confinement>,
    limits: Limits,
    unwanted: &dyn Fn() -> bool,
) -> Result<Execution, RunError> {
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch)));
    let options = watch::RunOptions {
        input: b"",
        scratch,
        stack: STACK,
        limits,
        exact_memory: false,
        reserved_errors: RESERVED_ERRORS,
        confinement,
    };
    let execution = watch::run(command, options, unwanted);
    interrupt::halt_if_caught();
    execution
}

/// What the tool prints for these arguments, if it works.
pub fn ask(
    tool: &Path,
    arguments: &[impl AsRef<OsStr>],
    scratch: &Path,
) -> Result<Option<String>, RunError> {
    answer(Command::new(tool).args(arguments), scratch, None)
}

/// What the command prints, if it works.
pub fn answer(
    command: &mut Command,
    scratch: &Path,
    confinement: Option<&Confinement>,
) -> Result<Option<String>, RunError> {
    match run(command, scratch, confinement) {
        Ok(run) => {
            let text = if run.output.trim().is_empty() { run.errors } else { run.output };
            Ok((run.ending == Ending::SUCCESS).then(|| text.trim().to_owned()))
        }
        Err(RunError::CannotStart { .. }) => Ok(None),
        Err(error) => Err(error),
    }
}

pub struct Found {
    pub path: PathBuf,
    /// Its probe compiled the source without an error.
    pub compiled: bool,
}

/// The first of the language's tools that works. An interpreter has to be started to learn that,
/// so it is shown the `source` too, which saves starting it again.
pub fn find(
    runtime: &'static Runtime,
    source: Option<&Path>,
    scratch: &Path,
) -> Result<Found, RunError> {
    for path in on_path(runtime) {
        if runtime.probe.is_empty() {
            return Ok(Found { path, compiled: false });
        } else if let Some(found) = probe(runtime, &path, source, scratch, None)? {
            return Ok(found);
        }
    }
    Err(RunError::MissingTool(runtime))
}

/// Every file that may be the language's tool, likeliest first.
pub fn on_path(runtime: &Runtime) -> impl Iterator<Item = PathBuf> {
    let paths = runtime.tools.iter().flat_map(|name| which::which_all(name).into_iter().flatten());
    let packaged = runtime.python_package.into_iter().flat_map(|it| in_a_package(it, runtime));
    // The tool will run in another folder.
    paths.chain(packaged).filter_map(|path| std::path::absolute(path).ok())
}

/// The Python that this command was installed into is asked first, and need not be on the PATH.
fn in_a_package(package: &str, runtime: &Runtime) -> Option<PathBuf> {
    let beside = env::current_exe().map(|own| own.with_file_name(format!("python{EXE_SUFFIX}")));
    let pythons = Vec::from_iter(beside.into_iter().chain(on_path(Runtime::of(Language::Python)?)));
    let scratch = Scratch::new().ok()?;
    pythons.iter().find_map(|python| {
        let folder = ask(python, &["-E", "-c", FIND_PACKAGE, package], scratch.path()).ok()??;
        let tool = Path::new(&folder).join(format!("{}{EXE_SUFFIX}", runtime.tools[0]));
        tool.is_file().then_some(tool)
    })
}

/// Starts an interpreter with the language's probe. `None` if it does not work.
pub fn probe(
    runtime: &Runtime,
    tool: &Path,
    source: Option<&Path>,
    scratch: &Path,
    confinement: Option<&Confinement>,
) -> Result<Option<Found>, RunError> {
    let mut command = Command::new(tool);
    command.args(runtime.probe).args(source);
    // A launcher looks for settings in the user's folder, which is closed to a confined tool.
    if confinement.is_some() {
        command.current_dir(scratch);
    }
    Ok(answer(&mut command, scratch, confinement)?.map(|answer| {
        let mut lines = answer.lines();
        let real = lines.next().map(PathBuf::from).filter(|real| real.is_file());
        Found { path: real.unwrap_or(tool.to_owned()), compiled: lines.next() == Some("compiled") }
    }))
}

/// The first line of the tool's version. A stand-in that only offers to install the real tool,
/// as macOS has for `gcc` and `javac`, counts as missing.
pub fn version(runtime: &'static Runtime, tool: &Path, scratch: &Path) -> Result<String, RunError> {
    let text = ask(tool, &[runtime.version], scratch)?.ok_or(RunError::MissingTool(runtime))?;
    Ok(text.lines().next().unwrap_or_default().to_owned())
}
