//! Keeps the toolchains of one command, each with what it may reach. `os` holds them to it.

use std::io::ErrorKind;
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
    /// Where launchers are asked.
    scratch: Scratch,
    /// Each is found once, since a launcher can take longer than a check.
    toolchains: Mutex<Vec<(Language, Arc<Toolchain>)>>,
}

impl Sandbox {
    /// The inner error says why this system cannot confine. A passing trouble, such as a full disk,
    /// is the outer one, so that it never lets a program run unconfined.
    pub fn new(private: Private) -> Result<Result<Self, Phrase>, RunError> {
        let sandbox = Self { private, scratch: Scratch::new()?, toolchains: Mutex::default() };
        let refusals =
            [ErrorKind::Unsupported, ErrorKind::PermissionDenied, ErrorKind::InvalidInput];
        match sandbox.try_out() {
            Ok(()) => Ok(Ok(sandbox)),
            Err(RunError::Io(error)) if error.kind() == ErrorKind::Unsupported => {
                Ok(Err(Phrase::new(
                    "it takes Linux 5.13 or later with Landlock, on x86-64 or ARM64",
                    "Landlock을 지원하는 리눅스 5.13 이상(x86-64 또는 ARM64)이 필요합니다",
                )))
            }
            Err(RunError::CannotStart { error, .. }) if refusals.contains(&error.kind()) => {
                Ok(Err(phrase!(
                    "the system refused Landlock or seccomp: {error}",
                    "시스템이 Landlock 또는 seccomp 사용을 거부했습니다: {error}"
                )))
            }
            Err(error) => Err(error),
        }
    }

    /// Whether a program is refused more than its share of processes and files, and not ended for it.
    pub fn is_supervised(&self) -> bool {
        Confinement::is_supervised()
    }

    /// A container may refuse what its kernel has, so only a real process can tell. It need not
    /// get as far as a program: one that is found to be missing has been confined.
    fn try_out(&self) -> Result<(), RunError> {
        let folder = self.scratch.path();
        let confinement = Confinement::new(Access {
            kind: ProcessKind::Program,
            readable: Vec::new(),
            listable: Vec::new(),
            writable: vec![folder.to_owned()],
            environment: Vec::new(),
        })?;
        match tools::run(&mut Command::new(folder.join("missing")), folder, Some(&confinement)) {
            Err(RunError::CannotStart { error, .. }) if error.kind() == ErrorKind::NotFound => {
                Ok(())
            }
            other => other.map(drop),
        }
    }

    pub fn toolchain(&self, runtime: &'static Runtime) -> Result<Arc<Toolchain>, RunError> {
        let mut known = self.toolchains.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, toolchain)) = known.iter().find(|(it, _)| *it == runtime.language) {
            return Ok(toolchain.clone());
        }
        let toolchain = Arc::new(Toolchain::confined(runtime, &self.private, self.scratch.path())?);
        known.push((runtime.language, toolchain.clone()));
        Ok(toolchain)
    }
}
