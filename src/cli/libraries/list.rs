//! The file that lists the user's libraries. A later version must still read it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::app::{Error, Text};
use crate::cli::files::read_file;
use crate::cli::folders;
use crate::cli::writing::Draft;
use crate::input::reader::Place;
use crate::text::{Phrase, decode, phrase};

const FILE: &str = "libraries.toml";
const FORMAT: u32 = 1;
const MOST_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct List {
    format: u32,
    #[serde(default)]
    libraries: Vec<Library>,
}

#[derive(Serialize, Deserialize)]
pub struct Library {
    /// From the root, and through no link.
    pub path: PathBuf,
    /// Where nothing can confine its programs, they may run with the user's rights.
    #[serde(default, rename = "no_sandbox")]
    pub is_trusted: bool,
}

pub fn read() -> Result<Vec<Library>, Error> {
    let Some(path) = folders::data().map(|folder| folder.join(FILE)).filter(|it| it.exists())
    else {
        return Ok(Vec::new());
    };
    let text =
        decode(&read_file(&path, MOST_BYTES).map_err(|error| Error::unreadable(&path, &error))?);
    let list: List = toml::from_str(&text).map_err(|error| {
        let (words, place) = (error.message(), error.span().map(|span| Place::within(&text, span)));
        let why = phrase!(
            "{words}; mend this file, or delete it and add your libraries again",
            "{words}. 이 파일을 고치거나, 지운 뒤 라이브러리를 다시 등록해 주세요"
        );
        Error::invalid(Text::file(&path), why, place)
    })?;
    if list.format > FORMAT {
        let why = Phrase::new(
            "a later version of fewest has written it",
            "더 최신 버전의 fewest가 만든 파일입니다",
        );
        return Err(Error::invalid(Text::file(&path), why, None));
    }
    Ok(list.libraries)
}

/// Another command that changes the list meanwhile waits, and so neither change is lost.
pub fn change(change: impl FnOnce(&mut Vec<Library>)) -> Result<(), Error> {
    let no_home = || Error::unwritable("~".as_ref(), &ErrorKind::NotFound.into());
    let folder = folders::data().ok_or_else(no_home)?;
    let unwritable = |error| Error::unwritable(&folder, &error);
    let lock = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("lock")));
    let lock = lock.map_err(unwritable)?;
    lock.lock().map_err(unwritable)?;
    let mut libraries = read()?;
    change(&mut libraries);
    let text = toml::to_string(&List { format: FORMAT, libraries }).map_err(io::Error::other);
    let path = folder.join(FILE);
    text.and_then(|text| Draft::beside(&path, text.as_bytes())?.replace(&path)).map_err(unwritable)
}
