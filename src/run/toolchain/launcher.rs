//! Finds where a tool is really installed.
//!
//! A launcher such as pyenv's or rustup's reads the user's settings, which a confined process cannot.
//! So it is asked first, unconfined and with no source, where the real tool is.

use std::path::{Path, PathBuf};

use crate::run::error::RunError;
use crate::run::runtime::{Query, Runtime};
use crate::run::tools;

/// Where a tool is installed: the folder above its `bin`.
pub fn prefix(tool: &Path) -> Option<PathBuf> {
    let folder = tool.parent()?;
    Some(if folder.ends_with("bin") { folder.parent()? } else { folder }.to_owned())
}

pub fn ask_for_path(
    tool: &Path,
    query: Option<Query>,
    scratch: &Path,
) -> Result<Option<PathBuf>, RunError> {
    let Some(Query { arguments, label }) = query else { return Ok(None) };
    let printed = tools::ask(tool, arguments, scratch)?.unwrap_or_default();
    let path = printed.lines().find_map(|line| line.trim().strip_prefix(label));
    Ok(path.map(PathBuf::from).filter(|path| path.is_absolute()))
}

/// A tool, and the folders that it may need.
pub struct Installed {
    pub tool: PathBuf,
    pub homes: Vec<PathBuf>,
    pub prefixes: Vec<PathBuf>,
}

impl Installed {
    pub fn find(runtime: &'static Runtime, scratch: &Path) -> Result<Self, RunError> {
        let found = tools::find(runtime, None, scratch)?.path;
        let home = ask_for_path(&found, runtime.home, scratch)?;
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
