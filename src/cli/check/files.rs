//! The files that `check` writes: saved counterexamples, and what the sheet and the pages share.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::words::Words as _;
use crate::app::report::Counterexample;
use crate::cli::Failure;
use crate::cli::files::read_file;
use crate::text::Lang;

/// Saves a counterexample under the first free name, unless the folder holds it already.
pub fn save(folder: &Path, id: &str, found: &Counterexample) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let answer = found.expected.as_ref().map(|expected| format!("{expected}\n"));
    let contents: Vec<String> = [found.input.clone()].into_iter().chain(answer).collect();
    for number in 1.. {
        let paths =
            ["in", "out"].map(|extension| folder.join(format!("{id}-{number}.{extension}")));
        let pairs = || paths.iter().zip(&contents);
        if !pairs()
            .all(|(path, text)| read_file(path, text.len()).is_ok_and(|old| old == text.as_bytes()))
        {
            if paths.iter().any(|path| path.symlink_metadata().is_ok()) {
                continue;
            }
            match pairs()
                .try_for_each(|(path, text)| File::create_new(path)?.write_all(text.as_bytes()))
            {
                // Another check took the name first.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                written => written?,
            }
        }
        let [input, _] = paths;
        return Ok(input);
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// Whether files can be made in the folder, once it has been made itself. It leaves nothing behind.
pub fn is_writable_folder(folder: &Path) -> io::Result<()> {
    let folder = Path::new(".").join(folder);
    let nearest = folder.ancestors().find(|it| it.symlink_metadata().is_ok()).unwrap_or(&folder);
    if !nearest.is_dir() {
        return Err(ErrorKind::NotADirectory.into());
    }
    tempfile::tempfile_in(nearest).map(drop)
}

pub fn refuse_to_replace(
    path: &Path,
    is_ours: fn(&Path) -> bool,
    lang: Lang,
) -> Result<(), Failure> {
    match path.symlink_metadata() {
        Ok(found) if !(found.is_file() && is_ours(path)) => {
            Err(Failure::usage(lang.not_ours(path.display())))
        }
        _ => Ok(()),
    }
}
