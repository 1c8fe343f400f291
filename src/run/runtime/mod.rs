//! The languages, as one table: how each is built and run.

pub mod instrumentation;
pub mod recipe;
mod row;
mod table;

use std::path::Path;

use crate::text::code::Language;
pub use row::{Query, Runtime, Standard};
pub use table::{JVM, NODE, RUNTIMES};

impl Runtime {
    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        RUNTIMES
            .iter()
            .find(|runtime| runtime.names.iter().any(|known| known.eq_ignore_ascii_case(name)))
    }

    /// Java, if this language runs on its virtual machine.
    pub fn jdk(&self) -> Option<&'static Self> {
        Self::named("java").filter(|_| self.run.contains(&"{java}"))
    }

    pub fn of_source(path: &Path) -> Option<&'static Self> {
        Self::named(Language::of_extension(path.extension()?.to_str()?)?.name)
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
