//! The folders of one slot. In a sandbox, they are all that its runs can write.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::os::{Confinement, ProcessKind};
use super::program::Program;
use super::scratch;

/// Both folders are directly inside the program's own, and are removed with it.
pub struct SlotFolders {
    pub work: PathBuf,
    /// Where the files behind a run's standard streams are.
    pub streams: PathBuf,
    pub confinement: Option<Confinement>,
    has_server: bool,
}

impl SlotFolders {
    pub fn new(program: &Program) -> io::Result<Self> {
        let folder = |prefix| tempfile::Builder::new().prefix(prefix).tempdir_in(program.folder());
        let (work, streams) = (folder("slot-")?.keep(), folder("streams-")?.keep());
        let grants = program.unit().and_then(|unit| unit.toolchain.grants.as_ref());
        let is_debugged = program.unit().is_some_and(|unit| unit.debugger.is_some());
        let kind = if is_debugged { ProcessKind::Debugged } else { ProcessKind::Program };
        let confinement =
            grants.map(|it| it.for_program(kind, program.folder(), &work, &streams)).transpose()?;
        Ok(Self { work, streams, confinement, has_server: program.warm().is_some() })
    }

    /// Removes what the last run left.
    pub fn clear(&self) -> io::Result<()> {
        self.clear_streams()?;
        empty(&self.work)
    }

    /// A fresh run's streams have no names, but a server's have. And what a confined program leaves
    /// there would count against the next run's quota.
    pub fn clear_streams(&self) -> io::Result<()> {
        if self.has_server || self.confinement.is_some() { empty(&self.streams) } else { Ok(()) }
    }
}

/// Most programs leave nothing, and then this costs one listing.
fn empty(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            scratch::remove_folder(&entry.path())?;
        } else {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
