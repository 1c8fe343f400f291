//! A language's tools on this machine.

mod grants;
mod launcher;
mod readable;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::error::RunError;
use super::runtime::Runtime;
use grants::Grants;
use launcher::{Installed, ask_for_path, prefix};
pub use readable::Private;

pub struct Toolchain {
    pub tool: PathBuf,
    /// Empty for a language that needs no JVM.
    pub java: PathBuf,
    /// `None` outside a sandbox.
    pub grants: Option<Grants>,
    /// Whether it has built and run a trivial program, once that has been tried.
    pub works: OnceLock<bool>,
}

impl Toolchain {
    /// Of a tool that was found on the PATH, and runs with the user's rights.
    pub fn unconfined(runtime: &Runtime, tool: PathBuf) -> Result<Self, RunError> {
        Ok(Self { java: jvm(runtime, &tool)?, tool, grants: None, works: OnceLock::new() })
    }

    /// Finds the tools in a way that lets them run confined.
    pub fn confined(
        runtime: &'static Runtime,
        private: &Private,
        scratch: &Path,
    ) -> Result<Self, RunError> {
        let Installed { tool, mut homes, mut prefixes } = Installed::find(runtime, scratch)?;
        let mut beside_jvm = tool.clone();
        if let Some(jdk) = runtime.jdk().filter(|jdk| jdk.language != runtime.language) {
            let jdk = Installed::find(jdk, scratch)?;
            homes.extend(jdk.homes);
            prefixes.extend(jdk.prefixes);
            beside_jvm = jdk.tool;
        }
        let java = jvm(runtime, &beside_jvm)?;
        let cache = ask_for_path(&tool, runtime.cache.map(|it| it.query), scratch)?;
        let cache = cache.filter(|cache| fs::create_dir_all(cache).is_ok());
        let readable = private.readable_with(&homes, &prefixes);
        let grants = Grants::new(runtime, readable, cache, prefix(&java));
        Ok(Self { tool, java, grants: Some(grants), works: OnceLock::new() })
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
