//! A language's tools, found in a way that lets them run confined.
//!
//! A launcher such as pyenv's or rustup's reads the user's settings, which a confined process cannot.
//! So it is asked first, unconfined and with no source, where the real tool is.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs, io};

use super::readable::Private;
use crate::run::error::RunError;
use crate::run::os::{Access, Confinement, Occupant};
use crate::run::runtime::{Query, Runtime};
use crate::run::tools;

/// The variables that a confined process inherits, besides a part of the PATH.
const INHERITED: [&str; 4] = ["LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH"];

pub struct Toolchain {
    pub tool: PathBuf,
    /// Empty for a language that needs no JVM.
    pub java: PathBuf,
    /// Whether it has built and run a trivial program, once that has been tried.
    pub works: OnceLock<bool>,
    readable: Vec<PathBuf>,
    /// Go's. Without it, each build would compile the standard library again.
    cache: Option<PathBuf>,
    environment: Vec<(&'static str, OsString)>,
}

/// Where a tool is installed: the folder above its `bin`.
fn prefix(tool: &Path) -> Option<PathBuf> {
    let folder = tool.parent()?;
    Some(if folder.ends_with("bin") { folder.parent()? } else { folder }.to_owned())
}

fn answer(tool: &Path, query: Option<Query>, scratch: &Path) -> Result<Option<PathBuf>, RunError> {
    let Some(Query { arguments, label }) = query else { return Ok(None) };
    let printed = tools::ask(tool, arguments, scratch)?.unwrap_or_default();
    let path = printed.lines().find_map(|line| line.trim().strip_prefix(label));
    Ok(path.map(PathBuf::from).filter(|path| path.is_absolute()))
}

/// A tool, and the folders that it may need.
struct Installed {
    tool: PathBuf,
    homes: Vec<PathBuf>,
    prefixes: Vec<PathBuf>,
}

impl Installed {
    fn find(runtime: &'static Runtime, scratch: &Path) -> Result<Self, RunError> {
        let found = tools::find(runtime, None, scratch)?.path;
        let home = answer(&found, runtime.home, scratch)?;
        // An interpreter has told its real path already, which may be a virtual environment's.
        let at_home = home.iter().filter(|_| runtime.probe.is_empty());
        let mut at_home = at_home.map(|home| home.join("bin").join(runtime.tools[0]));
        let tool = at_home.find(|tool| tool.is_file()).unwrap_or_else(|| found.clone());
        let homes = home.into_iter().chain(prefix(&tool.canonicalize()?)).collect();
        let launchers = runtime.tools.iter().filter_map(|name| which::which(name).ok());
        let prefixes = launchers.chain([found]).filter_map(|tool| prefix(&tool)).collect();
        Ok(Self { tool, homes, prefixes })
    }
}

impl Toolchain {
    pub(super) fn find(
        runtime: &'static Runtime,
        private: &Private,
        scratch: &Path,
    ) -> Result<Self, RunError> {
        let Installed { tool, mut homes, mut prefixes } = Installed::find(runtime, scratch)?;
        let mut environment: Vec<_> =
            INHERITED.into_iter().filter_map(|name| Some((name, env::var_os(name)?))).collect();
        let mut java = PathBuf::new();
        if let Some(jdk) = runtime.jdk() {
            let mut compiler = tool.clone();
            if jdk.language != runtime.language {
                let jdk = Installed::find(jdk, scratch)?;
                homes.extend(jdk.homes);
                prefixes.extend(jdk.prefixes);
                compiler = jdk.tool;
            }
            java = tools::java(&compiler).ok_or(RunError::MissingTool(jdk))?;
            environment.extend(prefix(&java).map(|home| ("JAVA_HOME", home.into())));
        }
        let cache = answer(&tool, runtime.cache, scratch)?;
        let cache = cache.filter(|cache| fs::create_dir_all(cache).is_ok());
        environment.extend(cache.iter().map(|cache| ("GOCACHE", cache.into())));

        let readable = private.readable_with(&homes, &prefixes);
        environment.push(("PATH", usable_path(&readable)));
        Ok(Self { tool, java, works: OnceLock::new(), readable, cache, environment })
    }

    /// For its compiler, at work in this folder.
    pub fn for_compiler(&self, folder: &Path) -> io::Result<Confinement> {
        let mut access = self.access(Occupant::Compiler, folder);
        access.writable.extend(self.cache.clone());
        Confinement::new(access)
    }

    /// For a program that was built in one folder, works in a second, and has its streams in a third.
    pub fn for_program(
        &self,
        built: &Path,
        work: &Path,
        streams: &Path,
    ) -> io::Result<Confinement> {
        let mut access = self.access(Occupant::Program, work);
        access.readable.push(built.to_owned());
        access.writable.push(streams.to_owned());
        Confinement::new(access)
    }

    fn access(&self, occupant: Occupant, folder: &Path) -> Access {
        let mut environment = self.environment.clone();
        environment.extend(["HOME", "TMPDIR"].map(|name| (name, folder.into())));
        environment.extend([
            // Each try at saving a library's byte code would be a question for the supervisor.
            ("PYTHONDONTWRITEBYTECODE", "1".into()),
            // C code inside Go could include what the cache holds of other programs.
            ("CGO_ENABLED", "0".into()),
        ]);
        let (readable, writable) = (self.readable.clone(), vec![folder.to_owned()]);
        Access { occupant, readable, writable, environment }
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
