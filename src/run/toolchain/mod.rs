//! A language's tools on this machine.

mod grants;
mod launcher;
mod libraries;
mod readable;
mod snap;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{fs, io};

use super::error::RunError;
use super::os::Confinement;
use super::runtime::Runtime;
use super::tools;
use crate::source::Syntax;
use grants::Grants;
use launcher::{Installed, cache_folder, prefix};
pub use readable::Private;

pub struct Toolchain {
    pub tool: PathBuf,
    /// Empty for a language that needs no JVM.
    pub java: PathBuf,
    /// `None` outside a sandbox.
    pub grants: Option<Grants>,
    /// Whether it can build a program in the sandbox, once that has been tried.
    pub works: OnceLock<bool>,
    version: OnceLock<String>,
}

impl Toolchain {
    /// Of a tool that was found on the PATH, and runs with the user's rights.
    pub fn unconfined(runtime: &Runtime, tool: PathBuf) -> Result<Self, RunError> {
        let (works, version) = Default::default();
        Ok(Self { java: jvm(runtime, &tool)?, tool, grants: None, works, version })
    }

    /// Finds the tools in a way that lets them run confined.
    pub fn confined(
        runtime: &'static Runtime,
        private: &Private,
        scratch: &Path,
    ) -> Result<Self, RunError> {
        let Installed { tool, mut homes, mut prefixes, mut libraries, mut variables } =
            Installed::find(runtime, scratch)?;
        let mut beside_jvm = tool.clone();
        // A language on the JVM can do with one that has no compiler.
        let jdk = runtime.jdk().filter(|jdk| jdk.language != runtime.language);
        if let Some(jdk) = jdk.filter(|jdk| tools::on_path(jdk).next().is_some()) {
            let jdk = Installed::find(jdk, scratch)?;
            homes.extend(jdk.homes);
            prefixes.extend(jdk.prefixes);
            beside_jvm = jdk.tool;
        }
        let java = jvm(runtime, &beside_jvm)?;
        if let Some(home) = java.canonicalize().ok().and_then(|java| prefix(&java)) {
            variables.push(("JAVA_HOME", home.clone().into()));
            homes.push(home);
        }
        let cache = cache_folder(&tool, runtime.cache, scratch)?;
        let cache = cache.filter(|cache| fs::create_dir_all(cache).is_ok());
        let search_paths = libraries::search_paths(runtime);
        libraries.extend(libraries::folders(&search_paths));
        variables.extend(search_paths);
        let readable = private.readable_with(&homes, &prefixes, &libraries);
        let grants = Grants::new(runtime, readable, cache, variables);
        let (works, version) = Default::default();
        Ok(Self { tool, java, grants: Some(grants), works, version })
    }

    /// What the tool says of its version. That may take long, so it is asked only where its own file
    /// does not tell: a launcher may come to start another tool, and `g++` starts several.
    pub fn version(&self, runtime: &Runtime, scratch: &Path) -> &str {
        let is_needed = runtime.language.syntax() == Syntax::C
            || (runtime.home.is_some() && !launcher::is_real(&self.tool));
        let ask = || tools::ask(&self.tool, &[runtime.version], scratch).ok().flatten();
        self.version.get_or_init(|| is_needed.then(ask).flatten().unwrap_or_default())
    }

    /// What holds its compiler, at work in this folder. `None` outside a sandbox.
    pub fn for_compiler(&self, folder: &Path) -> io::Result<Option<Confinement>> {
        self.grants.as_ref().map(|grants| grants.for_compiler(folder)).transpose()
    }

    /// Where its compiler writes besides the build folder, if that is known.
    pub fn cache(&self) -> Option<&Path> {
        self.grants.as_ref()?.cache.as_deref()
    }

    /// Whether it is an interpreter whose probe compiles the source. That is quicker than its `build`.
    pub fn probe_accepts(
        &self,
        runtime: &Runtime,
        source: &Path,
        folder: &Path,
    ) -> Result<bool, RunError> {
        if runtime.probe.is_empty() {
            return Ok(false);
        }
        let confinement = self.for_compiler(folder)?;
        let found = tools::probe(runtime, &self.tool, Some(source), folder, confinement.as_ref())?;
        Ok(found.is_some_and(|found| found.compiled))
    }
}

/// The JVM beside the compiler, which is sure to be new enough; or else the one on the PATH.
fn jvm(runtime: &Runtime, compiler: &Path) -> Result<PathBuf, RunError> {
    let Some(jdk) = runtime.jdk() else { return Ok(PathBuf::new()) };
    let resolved = if cfg!(windows) { Ok(compiler.to_owned()) } else { compiler.canonicalize() };
    let beside =
        resolved.ok().and_then(|compiler| which::which(compiler.with_file_name("java")).ok());
    beside.or_else(|| which::which("java").ok()).ok_or(RunError::MissingTool(jdk))
}
