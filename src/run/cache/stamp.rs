//! Tells whether a file that a compiler has read has changed since, without reading it.

use std::io;
use std::path::{Component, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

/// A file system may round a file's time down by so much.
const ROUNDING: Duration = Duration::from_secs(2);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    path: PathBuf,
    bytes: u64,
    changed: SystemTime,
}

impl Stamp {
    pub fn of(path: PathBuf) -> io::Result<Self> {
        let metadata = path.metadata()?;
        Ok(Self { bytes: metadata.len(), changed: metadata.modified()?, path })
    }

    pub fn is_current(&self) -> bool {
        Self::of(self.path.clone()).is_ok_and(|now| now == *self)
    }

    /// Of the files in a rule for `make`, but for those in the build folder. It is an error if one
    /// may have changed while the compiler, which `began` then, was at work.
    pub fn of_dependencies(rule: &str, began: SystemTime) -> io::Result<Vec<Self>> {
        let mut stamps = Vec::new();
        for path in paths_in(rule) {
            if path.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir)) {
                continue;
            }
            let stamp = Self::of(path)?;
            if !stamp.path.is_absolute() || stamp.changed + ROUNDING >= began {
                return Err(io::ErrorKind::InvalidData.into());
            }
            stamps.push(stamp);
        }
        Ok(stamps)
    }
}

/// A word that ends in a colon is what is made of them.
fn paths_in(rule: &str) -> Vec<PathBuf> {
    let rule = rule.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let words =
        rule.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_ascii_whitespace);
    let paths = words.filter(|word| *word != "\\" && !word.ends_with(':'));
    paths.map(|path| path.replace('\0', " ").into()).collect()
}

#[cfg(test)]
#[test]
fn a_rule_names_each_file_as_it_is_called() {
    let rule = "Main: Main.cpp /a/my\\ lib/b.h \\\n /c\\#/$$d.h\n\nMain.cpp:\n# env-dep:E=/f";
    assert_eq!(paths_in(rule), ["Main.cpp", "/a/my lib/b.h", "/c#/$d.h"].map(PathBuf::from));
}
