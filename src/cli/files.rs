//! Reading files and printing pages.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::arguments::runtime_names;
use super::headers;
use crate::app::{Error, FileSystem, Role, folder_of, read_at_most};
use crate::run::runtime::Runtime;
use crate::source::{self, Language, Source, Syntax};
use crate::text::page::Page;
use crate::text::{decode, say};

pub const MOST_SOURCE_BYTES: usize = 1 << 20;
const TESTLIB: &str = "testlib.h";

/// The user's files, where they are.
pub struct Disk;

impl FileSystem for Disk {
    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn read(&self, path: &Path, most: usize) -> Result<Vec<u8>, Error> {
        read_file(path, most).map_err(|error| Error::unreadable(path, &error))
    }

    fn read_text(&self, path: &Path, most: usize) -> Result<String, Error> {
        Ok(decode(&self.read(path, most)?))
    }

    fn under(&self, folder: &Path) -> Result<Vec<PathBuf>, Error> {
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let mut paths = Vec::new();
        for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown) {
            let entry = entry.map_err(|error| {
                let path = error.path().unwrap_or(folder).to_owned();
                Error::unreadable(&path, &error.into())
            })?;
            if entry.path().is_file() {
                paths.push(entry.into_path());
            }
        }
        Ok(paths)
    }

    fn program(&self, path: &Path, _: Role) -> Result<Source, Error> {
        let mut files = with_headers(source_file(path)?, path, language_of(path)?)?;
        // It is also included in brackets, or from another folder.
        if files.includes(TESTLIB)
            && files.auxiliary.iter().all(|header| header.name != TESTLIB)
            && let Ok(real) = folder_of(path).join(TESTLIB).canonicalize()
            // A link could lead to any file of the user's, which a compiler's error would quote.
            && real.ends_with(TESTLIB)
            && let Ok(header) = source_file(&real)
        {
            files.auxiliary.push(header);
        }
        Ok(Source::Files(files))
    }
}

/// A program whose entry point was read from `path`, with the headers that it has beside it.
pub fn with_headers(
    entry: source::File,
    path: &Path,
    language: Language,
) -> Result<source::Files, Error> {
    let mut files = source::Files::new(entry, language);
    if language.syntax() == Syntax::C {
        let read = |header: &Path| Disk.read_text(header, MOST_SOURCE_BYTES);
        files.auxiliary = headers::beside(&files.entry, folder_of(path), read)?;
    }
    Ok(files)
}

pub fn source_file(path: &Path) -> Result<source::File, Error> {
    let text = Disk.read_text(path, MOST_SOURCE_BYTES)?;
    Ok(source::File::new(path.file_name().unwrap_or_default().to_string_lossy(), text))
}

fn language_of(path: &Path) -> Result<Language, Error> {
    let unknown = |lang| {
        let (path, names) = (path.display(), runtime_names());
        say!(
            lang,
            "cannot tell the language of {path}; give it the usual extension of one of {names}",
            "언어를 알 수 없습니다: {path} (다음 언어의 확장자를 붙여 주세요: {names})"
        )
    };
    Ok(Runtime::of_source(path).ok_or_else(|| Error::bad_input(unknown))?.language)
}

/// A file's bytes, or an error if there are more than `most`.
pub fn read_file(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    read_at_most(File::open(path)?, most)
}

pub fn print(page: &Page) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(page.to_string().as_bytes()).and_then(|()| out.flush())
}
