//! A learner's program, built in a temporary folder and ready to run.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use super::cache::Cache;
use super::compile::{Compiled, compile};
use super::error::RunError;
pub use super::input_file::InputFile;
use super::installation::Installation;
use super::os;
use super::prepare::{Prepared, PreparedFile, STDIN_STAND_IN};
use super::runtime::Runtime;
use super::runtime::instrumentation::Instrumentation;
use super::sandbox::Sandbox;
use super::scratch::{Scratch, executable};
use super::unit::Unit;
use super::working_folder::WorkingFolder;
use crate::check::host::{Allowance, Start};
use crate::source::Source;
use crate::text::{Phrase, phrase};

/// Node's own limit needs this much stack, however small the memory limit is.
const LEAST_STACK_MB: u64 = 128;

/// How a program is to be built and run.
#[derive(Clone)]
pub struct BuildOptions {
    pub allowance: Allowance,
    /// Warm, unless no job will ask for that.
    pub start: Start,
    pub sandbox: Option<Arc<Sandbox>>,
    pub cache: Option<Arc<Cache>>,
}

impl BuildOptions {
    pub fn cold(&self) -> Self {
        Self { start: Start::Cold, ..self.clone() }
    }
}

pub struct Program {
    kind: Kind,
    /// Dropped before the folder that its compiler works in.
    warm: Option<Installation>,
    scratch: Scratch,
    stack: u64,
}

enum Kind {
    Source(Box<Unit>),
    Command(Vec<OsString>),
}

pub struct Built {
    /// The compiler's words, if it refused the source.
    pub program: Result<Program, String>,
    pub notes: Vec<Phrase>,
}

impl Program {
    pub fn build(source: &Source, options: &BuildOptions) -> Result<Built, RunError> {
        Self::lay_out(source, options, None)?.compile()
    }

    /// Writes the program into a new folder. It cannot run until it is compiled.
    pub fn lay_out(
        source: &Source,
        BuildOptions { allowance, start, sandbox, cache }: &BuildOptions,
        instrumentation: Option<&'static Instrumentation>,
    ) -> Result<Self, RunError> {
        let scratch = Scratch::new()?;
        let stack = allowance.memory_mb.max(LEAST_STACK_MB) << 20;
        let (kind, warm) = match source {
            Source::Command { words, .. } => (Kind::Command(words.clone()), None),
            Source::Files(files) => {
                let runtime = Runtime::here(files.language)
                    .ok_or(RunError::UnknownLanguage(files.language))?;
                let source = Prepared::new(files, std::env::consts::OS);
                let unit = Unit::new(
                    source,
                    runtime,
                    instrumentation,
                    sandbox.as_deref(),
                    cache.clone(),
                    scratch.path(),
                )?;
                let warm = match start {
                    Start::Warm => Installation::begin(&unit, scratch.path())?,
                    Start::Cold => None,
                };
                (Kind::Source(Box::new(unit)), warm)
            }
        };
        Ok(Self { kind, warm, scratch, stack })
    }

    pub fn compile(self) -> Result<Built, RunError> {
        let Some(unit) = self.unit() else {
            return Ok(Built { program: Ok(self), notes: Vec::new() });
        };
        Ok(match compile(unit, self.folder())? {
            Compiled::Accepted(later_standard) => {
                self.reserve_stack()?;
                let note = later_standard.map(|name| {
                    phrase!(
                        "it compiles only as {name} or later, so choose that language on the online judge",
                        "{name} 이상에서만 컴파일됩니다. 온라인 저지에 제출할 때도 그 언어를 선택하세요"
                    )
                });
                Built { program: Ok(self), notes: Vec::from_iter(note) }
            }
            Compiled::Refused(words) => Built { program: Err(words), notes: Vec::new() },
        })
    }

    /// On some systems, an executable that has just been built must be told how much stack it gets.
    pub fn reserve_stack(&self) -> Result<(), RunError> {
        if executable(self.folder()).is_file() {
            os::reserve_stack(&executable(self.folder()), self.stack)?;
        }
        Ok(())
    }

    pub fn folder(&self) -> &Path {
        self.scratch.path()
    }

    /// The bytes that its stack may grow to.
    pub fn stack(&self) -> u64 {
        self.stack
    }

    /// None for a command of the user's.
    pub fn unit(&self) -> Option<&Unit> {
        match &self.kind {
            Kind::Source(unit) => Some(unit),
            Kind::Command(_) => None,
        }
    }

    /// None if it can only run fresh.
    pub fn warm(&self) -> Option<&Installation> {
        self.warm.as_ref()
    }

    /// The source, if it is the source that runs.
    pub fn script(&self) -> Option<&PreparedFile> {
        self.unit()
            .filter(|unit| unit.runtime.run.contains(&"{source}"))
            .map(|unit| &unit.source.entry)
    }

    pub fn stdin_stand_in(&self) -> Option<InputFile> {
        self.unit()
            .filter(|unit| unit.source.needs_stdin_stand_in)
            .and_then(|_| InputFile::new(STDIN_STAND_IN.as_ref()))
    }

    /// The command that runs the program once.
    pub fn command(&self, place: &WorkingFolder) -> Command {
        match &self.kind {
            Kind::Source(unit) => {
                let built = format!("{}.", "../".repeat(place.depth));
                let run = unit.instrumentation.and_then(|it| it.run).unwrap_or(unit.runtime.run);
                let mut command = unit.command(run, &[], self.folder(), &built);
                command.current_dir(&place.path);
                command
            }
            Kind::Command(words) => {
                // Away from the user's folder, the paths in the command must still lead there.
                let anchored = |word: &OsString| match std::path::absolute(word) {
                    Ok(path) if place.has_input_file && path.exists() => path.into(),
                    _ => word.clone(),
                };
                let mut command = Command::new(anchored(&words[0]));
                command.args(words[1..].iter().map(anchored));
                if place.has_input_file {
                    command.current_dir(&place.path);
                }
                command
            }
        }
    }

    pub fn with_original_names(&self, message: &str) -> String {
        self.unit().map_or_else(
            || message.to_owned(),
            |unit| unit.source.with_original_names(message, self.folder()),
        )
    }
}
