//! Keeps the toolchains of one command, each with what it may reach. `os` holds them to it.

use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};

use super::error::RunError;
use super::os::{Access, Confinement, ProcessKind};
use super::runtime::Runtime;
use super::scratch::Scratch;
use super::toolchain::{Private, Toolchain};
use super::tools;
use crate::source::Language;
use crate::text::{Phrase, phrase};

pub struct Sandbox {
    private: Private,
    /// Each is found once, since a launcher can take longer than a check.
    toolchains: Mutex<Vec<(Language, Arc<Toolchain>)>>,
}

impl Sandbox {
    /// No program will read the `private` folders, even if they lie inside the system's or a
    /// toolchain's. The error says why this system cannot confine.
    pub fn new(private: &[PathBuf]) -> Result<Self, Phrase> {
        let sandbox = Self { private: Private::new(private), toolchains: Mutex::default() };
        match sandbox.try_out() {
            Ok(()) => Ok(sandbox),
            Err(RunError::Io(error)) if error.kind() == io::ErrorKind::Unsupported => {
                Err(Phrase::new(
                    "it takes Linux 5.13 or later with Landlock, on x86-64 or ARM64",
                    "Landlock을 지원하는 리눅스 5.13 이상(x86-64 또는 ARM64)이 필요합니다",
                ))
            }
            Err(RunError::CannotStart { error, .. }) => Err(phrase!(
                "the system refused Landlock or seccomp: {error}",
                "시스템이 Landlock 또는 seccomp 사용을 거부했습니다: {error}"
            )),
            Err(error) => Err(Phrase::of(|lang| error.describe(lang))),
        }
    }

    /// A container may refuse what its kernel has, so only a real process can tell.
    fn try_out(&self) -> Result<(), RunError> {
        let scratch = Scratch::new()?;
        let confinement = Confinement::new(Access {
            kind: ProcessKind::Program,
            readable: self.private.readable_with(&[], &[]),
            writable: vec![scratch.path().to_owned()],
            environment: Vec::new(),
        })?;
        let mut shell = Command::new("/bin/sh");
        tools::run(shell.args(["-c", ":"]), scratch.path(), Some(&confinement)).map(drop)
    }

    pub fn toolchain(&self, runtime: &'static Runtime) -> Result<Arc<Toolchain>, RunError> {
        let mut known = self.toolchains.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, toolchain)) = known.iter().find(|(it, _)| *it == runtime.language) {
            return Ok(toolchain.clone());
        }
        let toolchain =
            Arc::new(Toolchain::confined(runtime, &self.private, Scratch::new()?.path())?);
        known.push((runtime.language, toolchain.clone()));
        Ok(toolchain)
    }
}
