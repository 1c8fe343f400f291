//! The languages, as one table: how each is built and run.

pub mod instrumentation;
pub mod recipe;
mod remedy;
mod row;
mod table;

use std::path::Path;

use crate::source::Language;
pub use row::{Query, Runtime, Standard};
pub use table::{JVM, NODE, RUNTIMES};

impl Runtime {
    /// `None` for a language that is recognised, but not built.
    pub fn of(language: Language) -> Option<&'static Self> {
        RUNTIMES.iter().find(|runtime| runtime.language == language)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::of(Language::named(name)?)
    }

    /// Java, if this language runs on its virtual machine.
    pub fn jdk(&self) -> Option<&'static Self> {
        Self::of(Language::Java).filter(|_| self.run.contains(&"{java}"))
    }

    pub fn of_source(path: &Path) -> Option<&'static Self> {
        Self::of(Language::of_file(&path.file_name()?.to_string_lossy())?)
    }

    /// The language whose allowance a command such as `python3.12 a.py` gets.
    pub fn of_command(program: &Path) -> Option<&'static Self> {
        Self::named(
            program
                .file_stem()?
                .to_str()?
                .trim_end_matches(|c: char| c.is_ascii_digit() || c == '.'),
        )
    }
}
