//! Finds where a tool is really installed.
//!
//! A launcher such as pyenv's or rustup's reads the user's settings, which a confined process cannot.
//! So it is asked first, once, unconfined and with no source, where the real tool is.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy as _;

use super::snap::Snap;
use crate::run::error::RunError;
use crate::run::runtime::{CacheFolder, Query, Runtime, ToolsCache};
use crate::run::tools;

/// Where a tool is installed: the folder above its `bin`.
pub fn prefix(tool: &Path) -> Option<PathBuf> {
    let folder = tool.parent()?;
    Some(if folder.ends_with("bin") { folder.parent()? } else { folder }.to_owned())
}

/// The paths on the lines that start with the label.
fn labelled<'a>(printed: &'a str, label: &'a str) -> impl Iterator<Item = PathBuf> {
    let paths = printed.lines().filter_map(move |line| line.trim().strip_prefix(label));
    paths.map(PathBuf::from).filter(|path| path.is_absolute())
}

/// Where the tool keeps its own cache, when it runs with the user's settings.
pub fn cache_folder(
    tool: &Path,
    cache: Option<ToolsCache>,
    scratch: &Path,
) -> Result<Option<PathBuf>, RunError> {
    let Some(ToolsCache { folder, variable, .. }) = cache else { return Ok(None) };
    Ok(match folder {
        CacheFolder::Asked(Query { arguments, label, .. }) => {
            labelled(&tools::ask(tool, arguments, scratch)?.unwrap_or_default(), label).next()
        }
        CacheFolder::Named(name) => {
            let set = env::var_os(variable).and_then(|folder| std::path::absolute(folder).ok());
            set.or_else(|| Some(etcetera::choose_base_strategy().ok()?.cache_dir().join(name)))
        }
    })
}

/// A tool, and what it may need.
pub struct Installed {
    pub tool: PathBuf,
    pub homes: Vec<PathBuf>,
    pub prefixes: Vec<PathBuf>,
    /// Where it looks for the user's packages.
    pub libraries: Vec<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
}

impl Installed {
    pub fn find(runtime: &'static Runtime, scratch: &Path) -> Result<Self, RunError> {
        for found in tools::on_path(runtime) {
            let query = runtime.home.filter(|it| !(it.only_for_launchers && is_real(&found)));
            let printed = match query {
                Some(query) => tools::ask(&found, query.arguments, scratch)?,
                None => Some(String::new()),
            };
            // A compiler that does not answer is still tried, as it is outside the sandbox.
            if printed.is_some() || runtime.probe.is_empty() {
                return Self::new(runtime, found, &printed.unwrap_or_default());
            }
        }
        Err(RunError::MissingTool(runtime))
    }

    /// `printed` is its answer to the language's `home`.
    fn new(runtime: &Runtime, found: PathBuf, printed: &str) -> Result<Self, RunError> {
        let home = runtime.home.and_then(|query| labelled(printed, query.label).next());
        let snap = Snap::behind(&found);
        // What an interpreter tells may be a virtual environment's, which is not in its home.
        let tool = labelled(printed, "tool = ")
            .chain(home.iter().map(|home| home.join("bin").join(runtime.tools[0])))
            .chain(snap.as_ref().and_then(|snap| snap.tool.clone()))
            .find(|tool| tool.is_file())
            .unwrap_or_else(|| found.clone());
        let homes = [home, prefix(&tool.canonicalize()?), snap.map(|snap| snap.mounts)];
        let launchers = runtime.tools.iter().filter_map(|name| which::which(name).ok());
        let prefixes = launchers.chain([found, tool.clone()]).filter_map(|it| prefix(&it));
        let value = |name| labelled(printed, &format!("{name} = ")).next();
        let names = runtime.home.iter().flat_map(|query| query.variables);
        Ok(Self {
            homes: homes.into_iter().flatten().collect(),
            prefixes: prefixes.collect(),
            libraries: labelled(printed, "library = ").collect(),
            variables: names.filter_map(|&name| Some((name, value(name)?.into()))).collect(),
            tool,
        })
    }
}

/// Whether it leads to machine code of the same name in a `bin`. A launcher is a script, or a link
/// to its manager, or is kept in a folder of shims.
pub fn is_real(tool: &Path) -> bool {
    let (Ok(real), Some(name)) = (tool.canonicalize(), tool.file_name()) else { return false };
    let mut start = [0; 4];
    real.ends_with(Path::new("bin").join(name))
        && File::open(real).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"\x7fELF"
}
