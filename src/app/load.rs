//! Makes a problem of what the user brought.

use std::path::{Path, PathBuf};

use super::error::{Error, Text};
use super::files::FileSystem;
use super::package;
use super::problem::{Problem, StatedIn};
use super::stress::Stress;
use crate::problems::{Stated, catalog, file};
use crate::text::Phrase;

pub enum Brought<'a> {
    /// The id, alias, address or title of a built-in problem, or else the path of a problem file.
    Name(&'a Path),
    File(&'a Path),
    Stress(Stress<'a>),
}

pub fn load(brought: Brought, files: &impl FileSystem) -> Result<Problem, Error> {
    match brought {
        Brought::Name(name) => built_in(name, files).map_or_else(|| by_path(name, files), Ok),
        Brought::File(path) => from_file(path, files),
        Brought::Stress(stress) => {
            let stated = Stated::Compared(Box::new(stress.setup(files)?));
            Ok(Problem::new(stated, StatedIn::Flags))
        }
    }
}

/// As [`Brought::Name`], where there may also be packages. A built-in problem comes first, then one
/// that is `in_libraries`, and then a path. That is told the name, and whether it is a path too.
pub fn find(
    name: &Path,
    files: &impl FileSystem,
    in_libraries: impl FnOnce(&str, bool) -> Result<Option<PathBuf>, Error>,
) -> Result<Problem, Error> {
    if let Some(problem) = built_in(name, files) {
        return Ok(problem);
    }
    match in_libraries(&name.to_string_lossy(), files.exists(name))? {
        Some(folder) => from_package(&folder, name, files),
        None if files.is_folder(name) => from_package(name, name, files),
        None => by_path(name, files),
    }
}

fn from_package(folder: &Path, name: &Path, files: &impl FileSystem) -> Result<Problem, Error> {
    let stated = Stated::Compared(Box::new(package::load(folder, name, files)?));
    Ok(Problem::new(stated, StatedIn::Package(folder.into())))
}

fn built_in(name: &Path, files: &impl FileSystem) -> Option<Problem> {
    let written = name.to_string_lossy();
    // A title is made of everyday words, so a file of that name comes first.
    let titled = || catalog::titled(&written).filter(|_| !files.is_file(name));
    Some(Problem::new(
        Stated::Solvable(catalog::find(&written).or_else(titled)?),
        StatedIn::Catalog,
    ))
}

fn by_path(name: &Path, files: &impl FileSystem) -> Result<Problem, Error> {
    let written = name.to_string_lossy();
    let is_path = files.exists(name) || written.to_lowercase().ends_with(".toml");
    if is_path { from_file(name, files) } else { Err(Error::UnknownProblem(written.into())) }
}

fn from_file(path: &Path, files: &impl FileSystem) -> Result<Problem, Error> {
    let stated = parse(path, &files.read_text(path, file::MOST_BYTES)?)?;
    Ok(Problem::new(stated, StatedIn::File(path.into())))
}

pub(super) fn parse(path: &Path, text: &str) -> Result<Stated, Error> {
    Stated::parse(text).map_err(|error| {
        let why = Phrase::of(|lang| error.kind.describe(lang));
        Error::invalid(Text::file(path), why, Some(error.place))
    })
}
