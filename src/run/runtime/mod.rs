//! The languages, as one table: how each is built and run.

pub mod instrumentation;
pub mod recipe;
mod recorders;
mod remedy;
mod row;
mod table;

use std::path::Path;

use crate::source::Language;
use crate::text::{Lang, say};
pub use recorders::INSTALL_DEBUGGER;
pub use row::{CacheFolder, DEPENDENCIES, Query, Runtime, Standard, ToolsCache};
pub use table::{JVM, NODE, RUNTIMES, WITH_ZIG};

impl Runtime {
    /// `None` for a language that is recognised, but not built.
    pub fn of(language: Language) -> Option<&'static Self> {
        RUNTIMES.iter().find(|runtime| runtime.language == language)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::of(Language::named(name)?)
    }

    pub fn is_zig(&self) -> bool {
        self.tools == WITH_ZIG[0].tools
    }

    pub fn how_to_install(&self, lang: Lang) -> String {
        let usual = self.install.here();
        match WITH_ZIG.iter().any(|zig| zig.language == self.language) {
            true => {
                say!(lang, "{usual}, or pip install ziglang", "{usual} 또는 pip install ziglang")
            }
            false => usual.into(),
        }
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
