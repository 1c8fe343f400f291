//! A working folder, laid out for one run.

use std::io;
use std::path::{Path, PathBuf};

use super::input_file::InputFile;
use super::scratch::{create_below, write_below};

pub struct WorkingFolder {
    pub path: PathBuf,
    /// How many folders below the program's own it is.
    pub depth: usize,
    pub has_input_file: bool,
}

impl WorkingFolder {
    /// Puts `input` at each of `files`. `empty` is a folder directly inside the program's own.
    pub fn new(empty: &Path, files: &[InputFile], input: &str) -> io::Result<Self> {
        let climbs = files.iter().map(InputFile::climbs).max().unwrap_or(0);
        let folder = create_below(empty, &PathBuf::from_iter(vec!["in"; climbs]))?;
        for file in files {
            write_below(&folder, file.path(), input)?;
        }
        Ok(Self { path: folder, depth: 1 + climbs, has_input_file: !files.is_empty() })
    }
}
