//! The user's libraries, and the way from a problem's name to its folder.
//!
//! A library is a folder of packages that the user has cloned or unpacked. It is only ever read.

pub mod index;
pub mod list;

use std::path::{Path, PathBuf};

use super::files::Disk;
use crate::app::library::{self, Entry};
use crate::app::{Error, FileSystem};
use index::Index;

/// The folders of all libraries.
pub fn folders() -> Vec<PathBuf> {
    list::read().unwrap_or_default().into_iter().map(|library| library.path).collect()
}

/// Whether the package is in a library that may run unconfined, where nothing can confine it.
pub fn trusts(package: &Path) -> bool {
    let real = Disk.real_path(package);
    list::read().is_ok_and(|all| all.iter().any(|it| it.is_trusted && real.starts_with(&it.path)))
}

/// Those of all libraries, in the order that the libraries were added.
pub fn entries() -> Result<Vec<Entry>, Error> {
    let indexes =
        list::read()?.iter().map(|it| Index::current(&it.path)).collect::<Result<Vec<_>, _>>()?;
    Ok(indexes.into_iter().flat_map(|index| index.entries).collect())
}

/// The folder of the package with this name. If `is_a_path` too, only an id or an alias counts.
pub fn find(name: &str, is_a_path: bool) -> Result<Option<PathBuf>, Error> {
    // Some titles are numbers, of other problems than those with that number.
    let (all, by_title) = (list::read()?, !is_a_path && name.trim().parse::<u64>().is_err());
    let find_with = |index_of: fn(&Path) -> Result<Index, Error>| {
        let indexes = all.iter().map(|it| index_of(&it.path)).collect::<Result<Vec<_>, _>>()?;
        let numbered = indexes.iter().enumerate();
        let entries =
            numbered.flat_map(|(number, index)| index.entries.iter().map(move |it| (number, it)));
        let found = library::find(entries, name, by_title)?;
        Ok(found.map(|(number, entry)| all[number].path.join(&entry.folder)))
    };
    match find_with(Index::current)? {
        // A package's title may have been changed since it was read.
        None if by_title => find_with(Index::renewed),
        found => Ok(found),
    }
}
