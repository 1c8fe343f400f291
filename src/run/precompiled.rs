//! Precompiles the two headers that take GCC far longer than the programs which include them.
//!
//! That costs as much as two or three builds, so it is done for a header only when a second command
//! needs it, and for one header in a command. GCC itself checks that a precompiled header fits the
//! flags, and reads the header's text if it does not.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use super::cache::{Cache, Kept};
use super::error::RunError;
use super::scratch::{Scratch, create_below, executable};
use super::unit::Unit;
use crate::check::host::{Ending, Execution};
use crate::source::{Code, Language, Syntax};

struct Header {
    /// As a source's first line has it.
    included_as: &'static str,
    /// It is one of the source's own files, and may include the others.
    is_own: bool,
    /// Where GCC looks for it once it is precompiled, given the flags.
    path: &'static str,
    /// With `-fpch-deps`, the headers that are in it count among those that the compiler has read.
    flags: &'static [&'static str],
}

static HEADERS: [Header; 2] = [
    Header {
        included_as: "<bits/stdc++.h>",
        is_own: false,
        path: "precompiled/bits/stdc++.h.gch",
        flags: &["-Iprecompiled", "-fpch-deps"],
    },
    Header {
        included_as: "\"testlib.h\"",
        is_own: true,
        path: "testlib.h.gch",
        flags: &["-fpch-deps"],
    },
];

/// A precompiled header in a build folder. It is large, so it is removed when this is dropped.
pub struct Provided {
    header: &'static Header,
    file: PathBuf,
}

type Compiler = fn(&Unit, &Path, &[&str]) -> Result<Execution, RunError>;

/// For a source in `folder` that is about to be built with these flags. `None` if it must do without.
pub fn provide(
    cache: &Cache,
    unit: &Unit,
    folder: &Path,
    flags: &[&str],
    compiler: Compiler,
) -> Option<Provided> {
    if unit.runtime.language != Language::Cpp || !unit.is_gcc(folder) {
        return None;
    }
    // Even a `#pragma` before it would change what the header means.
    let first = Code::new(&unit.source.start().text, Syntax::C).opening_include()?;
    let header = HEADERS.iter().find(|header| header.included_as == first)?;
    let source = unit.source.as_header(format!("#include {first}\n"), header.is_own);
    let unit =
        Unit { source, toolchain: unit.toolchain.clone(), debugger: None, cache: None, ..*unit };
    let scratch = Scratch::new().ok()?;
    unit.source.write(scratch.path()).ok()?;
    let flags = [flags, unit.runtime.kept_with?, &["-c"]].concat();
    let key = unit.build_key(scratch.path(), &flags).ok()?;
    if cache.restore(&key, scratch.path()).is_none() {
        if !cache.was_wanted_before(&key) || cache.has_precompiled.swap(true, Ordering::Relaxed) {
            return None;
        }
        compiler(&unit, scratch.path(), &flags).ok().filter(|run| run.ending == Ending::SUCCESS)?;
        cache.keep(&key, scratch.path(), Kept::default());
    }
    create_below(folder, Path::new(header.path).parent()?).ok()?;
    let file = folder.join(header.path);
    if !header.is_own {
        // A second `#include` of it looks in the same folder, and no further.
        fs::write(file.with_extension(""), format!("#include_next {first}\n")).ok()?;
    }
    // It has landed where a program would.
    fs::rename(executable(scratch.path()), &file).ok()?;
    Some(Provided { header, file })
}

impl Provided {
    pub fn flags(&self) -> &'static [&'static str] {
        self.header.flags
    }
}

impl Drop for Provided {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.file);
    }
}
