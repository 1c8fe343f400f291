//! Zig's compiler builds C and C++ too, and `pip` can install it. It serves where there is no other.

use std::sync::OnceLock;

use super::runtime::{Runtime, WITH_ZIG};
use super::scratch::Scratch;
use super::tools;
use crate::source::Language;

impl Runtime {
    /// As [`Runtime::of`], but with Zig if that is the only compiler here.
    pub fn here(language: Language) -> Option<&'static Self> {
        static CHOSEN: [OnceLock<&Runtime>; 2] = [const { OnceLock::new() }; 2];
        let usual = Self::of(language)?;
        let Some(place) = WITH_ZIG.iter().position(|zig| zig.language == language) else {
            return Some(usual);
        };
        let zig = &WITH_ZIG[place];
        let choose = || if !is_installed(usual) && is_installed(zig) { zig } else { usual };
        Some(CHOSEN[place].get_or_init(choose))
    }
}

/// macOS has a `g++` that only offers to install the real one.
fn is_installed(runtime: &'static Runtime) -> bool {
    tools::on_path(runtime).next().is_some_and(|tool| {
        !cfg!(target_os = "macos")
            || Scratch::new().is_ok_and(|it| tools::version(runtime, &tool, it.path()).is_ok())
    })
}
