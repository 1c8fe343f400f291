//! Runs the compiler unless the build is kept, and tries again where the fault may not be the program's.

use std::fs;
use std::path::Path;

use super::cache::Kept;
use super::error::RunError;
use super::first_error::FirstError;
use super::runtime::Standard;
use super::scratch::executable;
use super::unit::Unit;
use super::{disk, precompiled, tools};
use crate::check::host::{Ending, Execution};
use crate::source::TESTLIB;

/// Some Linux systems come without the static libraries, and a static libc++ may lack a part of itself.
const NO_STATIC_LIBRARY: [&str; 3] =
    ["cannot find -l", "libc++.a(", "undefined reference to `__cxa_"];

/// GCC would optimise all of testlib for each program that includes it. With these it keeps only
/// what is called, which builds in under half the time and runs as fast.
const FOR_TESTLIB: [&str; 2] = ["-O1", "-fwhole-program"];

pub enum Compiled {
    /// With the later standard that it needs, if it needs one.
    Accepted(Option<String>),
    /// With the compiler's words.
    Refused(String),
}

/// Takes the build from the cache, if it is there, and else puts it there.
pub fn compile(unit: &Unit, folder: &Path) -> Result<Compiled, RunError> {
    if unit.is_checked {
        return Ok(Compiled::Accepted(None));
    }
    let own_flags = own_flags(unit, folder);
    let flags = Vec::from_iter(own_flags.iter().map(String::as_str));
    // A build under an instrument holds the path of its folder.
    let cache = unit.cache.as_deref().filter(|_| unit.instrumentation.is_none());
    let Some((cache, listing)) = cache.zip(unit.runtime.kept_with) else {
        return compile_anew(unit, folder, &flags);
    };
    let key = unit.build_key(folder, &flags)?;
    if let Some(Kept { remark }) = cache.restore(&key, folder) {
        return Ok(Compiled::Accepted(remark));
    }
    let header = precompiled::provide(cache, unit, folder, &flags, run_compiler);
    let flags = [&flags[..], listing, header.as_ref().map_or(&[], |it| it.flags())].concat();
    let compiled = compile_anew(unit, folder, &flags)?;
    if let Compiled::Accepted(remark) = &compiled {
        cache.keep(&key, folder, Kept { remark: remark.clone() });
    }
    Ok(compiled)
}

/// Those that this source gets besides its language's.
fn own_flags(unit: &Unit, folder: &Path) -> Vec<String> {
    let mut flags = Vec::new();
    if let Some(year) = unit.source.standard {
        let name = format!("C++{year}");
        let later = unit.runtime.later_standards.iter().find(|standard| standard.name == name);
        flags.push(later.map_or_else(|| format!("-std=gnu++{year}"), |it| it.flag.into()));
    }
    if unit.source.has_header(TESTLIB) && unit.instrumentation.is_none() && unit.is_gcc(folder) {
        flags.extend(FOR_TESTLIB.map(String::from));
    }
    flags
}

fn compile_anew(unit: &Unit, folder: &Path, flags: &[&str]) -> Result<Compiled, RunError> {
    let first = run_compiler(unit, folder, flags)?;
    if first.ending == Ending::SUCCESS {
        return add_the_driver(unit, folder);
    }
    // It may be only a stand-in for the tool.
    tools::version(unit.runtime, &unit.toolchain.tool, folder)?;
    if !matches!(first.ending, Ending::Exited(_)) {
        return Err(RunError::CompilerStopped(unit.runtime));
    }
    if later_standard_may_help(unit, folder, &first.errors)?
        && let Some(standard) = build_as_later_standard(unit, folder, flags)?
    {
        return Ok(Compiled::Accepted(Some(standard.name.into())));
    }
    Ok(Compiled::Refused(unit.source.with_original_names(&(first.output + &first.errors), folder)))
}

fn add_the_driver(unit: &Unit, folder: &Path) -> Result<Compiled, RunError> {
    for step in unit.runtime.driver_build.iter().filter(|_| unit.source.has_driver()) {
        let (mut command, confinement) =
            (unit.command(step, &[], folder, "."), unit.toolchain.for_compiler(folder)?);
        let run = tools::run(command.current_dir(folder), folder, confinement.as_ref())?;
        if run.ending != Ending::SUCCESS {
            return Ok(Compiled::Refused(run.output + &run.errors));
        }
    }
    Ok(Compiled::Accepted(None))
}

/// One build, with `flags` after the table's own, which they override.
pub fn run_compiler(unit: &Unit, folder: &Path, flags: &[&str]) -> Result<Execution, RunError> {
    let mut link = if unit.instrumentation.is_some() { &[] } else { unit.runtime.link.here() };
    let (mut flags, mut own_cache) = (flags.to_vec(), None);
    let confinement = unit.toolchain.for_compiler(folder)?;
    let folders = Vec::from_iter([folder].into_iter().chain(unit.toolchain.cache()));
    // Each round changes something that no later one changes back, so this ends.
    loop {
        let mut command = unit.command(unit.runtime.build, link, folder, ".");
        command.args(unit.source.further_sources());
        // Under any other flags, Zig would spend minutes on another build of its libraries.
        let instrumentation = unit.instrumentation.filter(|_| !unit.runtime.is_zig());
        command.args(instrumentation.map_or(&[][..], |it| it.flags)).args(&flags);
        command.envs(own_cache.clone()).current_dir(folder);
        let built = tools::build(unit.runtime, &mut command, folder, confinement.as_ref())?;
        if built.ending == Ending::SUCCESS {
            return Ok(built);
        }
        if disk::stopped_compiler(&built.errors, &unit.source.entry.text, &folders) {
            return Err(RunError::DiskFull);
        }
        let says = |words: &str| built.errors.contains(words);
        let mut remedies =
            unit.runtime.remedies.iter().filter(|it| it.is_called_for(&built.errors));
        let count = flags.len();
        while let Some(remedy) = remedies.find(|it| !flags.contains(&it.flag)) {
            flags.push(remedy.flag);
        }
        if !link.is_empty() && NO_STATIC_LIBRARY.into_iter().any(says) {
            link = &[];
        } else if let Some(cache) = unit.runtime.cache.filter(|it| says(it.complaint))
            && own_cache.is_none()
        {
            // The compiler needs a cache, and this user has no home that can hold one.
            own_cache = Some((cache.variable, folder.join("cache")));
        } else if flags.len() == count {
            return Ok(built);
        }
    }
}

/// A second opinion takes longer than the first, so the commonest errors go without one.
fn later_standard_may_help(unit: &Unit, folder: &Path, errors: &str) -> Result<bool, RunError> {
    let Some(latest) = unit.runtime.later_standards.last() else { return Ok(false) };
    Ok(match FirstError::of(errors) {
        FirstError::Hopeless => false,
        FirstError::Undeclared(name) => {
            let later = count_mentions(unit, folder, &[latest.flag], &name)?;
            later.is_none() || later != count_mentions(unit, folder, &[], &name)?
        }
        FirstError::Other => true,
    })
}

/// How often `name` occurs once the headers are read in, which is far quicker than
/// compiling them. A standard that adds no mention of it does not declare it.
fn count_mentions(
    unit: &Unit,
    folder: &Path,
    flags: &[&str],
    name: &str,
) -> Result<Option<usize>, RunError> {
    if run_compiler(unit, folder, &[flags, &["-E", "-P"]].concat())?.ending != Ending::SUCCESS {
        return Ok(None);
    }
    // The text lands where the program would.
    let text = fs::read(executable(folder))?;
    fs::remove_file(executable(folder))?;
    let text = String::from_utf8_lossy(&text);
    let words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
    Ok(Some(words.filter(|&word| word == name).count()))
}

/// Builds it by the earliest standard that accepts it. The latest is asked first, and only
/// about the syntax, so a real error costs one short run however many standards there are.
fn build_as_later_standard(
    unit: &Unit,
    folder: &Path,
    flags: &[&str],
) -> Result<Option<&'static Standard>, RunError> {
    let standards = unit.runtime.later_standards;
    for Standard { flag, .. } in standards.iter().rev() {
        let asked = run_compiler(unit, folder, &[flag, "-fsyntax-only", "-Wfatal-errors"])?;
        if asked.ending == Ending::SUCCESS {
            break;
        }
        let is_unknown_flag = asked.errors.contains(flag);
        if !is_unknown_flag {
            return Ok(None);
        }
    }
    for standard in standards {
        let flags = [flags, &[standard.flag, "-Wfatal-errors"]].concat();
        if run_compiler(unit, folder, &flags)?.ending == Ending::SUCCESS {
            return Ok(Some(standard));
        }
    }
    Ok(None)
}
