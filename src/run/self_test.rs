//! A toolchain that lacks something in the sandbox fails with every source, and that is nobody's
//! compile error. So its refusal counts only once it has built some program there, if only a trivial one.
//!
//! A compiler or an interpreter may read all that its programs may. One that builds has thus shown
//! that they can start, and a sound source costs no test.

use super::error::RunError;
use super::program::{BuildOptions, Built, Program};
use super::runtime::Runtime;
use crate::source::Source;

/// As [`Program::build`], but it is an error if the sandbox is why the source was refused.
pub fn build_with_tested_toolchain(
    source: &Source,
    options: &BuildOptions,
) -> Result<Built, RunError> {
    let built = Program::build(source, options)?;
    let runtime = source.language().filter(|_| source.files().is_some()).and_then(Runtime::here);
    let (Some(runtime), Some(sandbox)) = (runtime, &options.sandbox) else { return Ok(built) };
    let toolchain = sandbox.toolchain(runtime)?;
    let works = match toolchain.works.get() {
        _ if built.program.is_ok() => true,
        Some(&works) => works,
        None => {
            let trivial = Source::text("", runtime.trivial, runtime.language);
            Program::build(&trivial, &options.cold())?.program.is_ok()
        }
    };
    toolchain.works.get_or_init(|| works);
    if works { Ok(built) } else { Err(RunError::ToolNeedsMore(runtime)) }
}
