//! Makes a problem of what the user brought.

use std::path::Path;

use super::error::{Error, Text};
use super::files::FileSystem;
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
        Brought::Name(name) => by_name(name, files),
        Brought::File(path) => from_file(path, files),
        Brought::Stress(stress) => {
            let stated = Stated::Compared(Box::new(stress.setup(files)?));
            Ok(Problem::new(stated, StatedIn::Flags))
        }
    }
}

fn by_name(name: &Path, files: &impl FileSystem) -> Result<Problem, Error> {
    let written = name.to_string_lossy();
    // A title is made of everyday words, so a file of that name comes first.
    let titled = || catalog::titled(&written).filter(|_| !files.is_file(name));
    if let Some(problem) = catalog::find(&written).or_else(titled) {
        return Ok(Problem::new(Stated::Solvable(problem), StatedIn::Catalog));
    }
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
