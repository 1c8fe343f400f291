//! Names a build by all that it is made of: its files, its compiler and its flags.

use std::io;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

use super::stamp::Stamp;
use super::{files_in, hash_of};

pub struct Key {
    hash: blake3::Hash,
    made: SystemTime,
}

impl Key {
    /// For a compiler of this `version`, which is to be run so on the files in `folder`.
    pub fn of_command(command: &Command, version: &str, folder: &Path) -> io::Result<Self> {
        let made = SystemTime::now();
        let compiler = Path::new(command.get_program()).canonicalize().and_then(Stamp::of).ok();
        let words = Vec::from_iter(command.get_args());
        let variables = Vec::from_iter(command.get_envs());
        let mut files = Vec::new();
        for path in files_in(folder)? {
            files.push((hash_of(&folder.join(&path))?, path));
        }
        // This form quotes each text, so no two lists read alike.
        let all = format!(
            "{:?}",
            (env!("CARGO_PKG_VERSION"), compiler, version, words, variables, files)
        );
        Ok(Self { hash: blake3::hash(all.as_bytes()), made })
    }

    pub(super) fn name(&self) -> String {
        self.hash.to_string()
    }

    /// A moment before its build began.
    pub(super) fn made(&self) -> SystemTime {
        self.made
    }
}
