//! What a confined toolchain, and the programs that it builds, may reach.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, io};

use super::readable::Readable;
use crate::run::os::{Access, Confinement, ProcessKind};
use crate::run::runtime::Runtime;

/// The variables that a confined process inherits, besides its search paths and a part of the PATH.
const INHERITED: [&str; 5] = ["LANG", "LC_ALL", "LC_CTYPE", "TZ", "PYTHONNOUSERSITE"];

pub struct Grants {
    readable: Readable,
    /// Only the compiler may use it.
    pub cache: Option<PathBuf>,
    environment: Vec<(&'static str, OsString)>,
}

impl Grants {
    pub fn new(
        runtime: &Runtime,
        readable: Readable,
        cache: Option<PathBuf>,
        mut environment: Vec<(&'static str, OsString)>,
    ) -> Self {
        environment.extend(INHERITED.iter().filter_map(|&name| Some((name, env::var_os(name)?))));
        environment.push(("PATH", usable_path(&readable.paths)));
        environment.extend(runtime.when_confined.iter().map(|&(name, value)| (name, value.into())));
        if let (Some(own), Some(folder)) = (runtime.cache, &cache) {
            environment.push((own.variable, folder.into()));
        }
        Self { readable, cache, environment }
    }

    /// For its compiler, at work in this folder.
    pub fn for_compiler(&self, folder: &Path) -> io::Result<Confinement> {
        let mut access = self.access(ProcessKind::Compiler, folder);
        access.writable.extend(self.cache.clone());
        Confinement::new(access)
    }

    /// For a program that was built in one folder, works in a second, and has its streams in a third.
    pub fn for_program(
        &self,
        kind: ProcessKind,
        built: &Path,
        work: &Path,
        streams: &Path,
    ) -> io::Result<Confinement> {
        let mut access = self.access(kind, work);
        access.readable.push(built.to_owned());
        access.writable.push(streams.to_owned());
        Confinement::new(access)
    }

    fn access(&self, kind: ProcessKind, folder: &Path) -> Access {
        let mut environment = self.environment.clone();
        environment.extend(["HOME", "TMPDIR"].map(|name| (name, folder.into())));
        let Readable { paths: readable, listable } = self.readable.clone();
        Access { kind, readable, listable, writable: vec![folder.to_owned()], environment }
    }
}

/// The user's PATH, without the folders from which nothing could be run.
fn usable_path(readable: &[PathBuf]) -> OsString {
    let is_usable = |folder: &PathBuf| {
        folder.canonicalize().is_ok_and(|real| readable.iter().any(|it| real.starts_with(it)))
    };
    let path = env::var_os("PATH").unwrap_or_default();
    let usual = ["/usr/bin", "/bin"].map(PathBuf::from);
    env::join_paths(env::split_paths(&path).filter(is_usable).chain(usual)).unwrap_or_default()
}
