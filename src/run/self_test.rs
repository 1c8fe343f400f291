//! A toolchain that lacks something in the sandbox fails with every source, and that is nobody's
//! compile error or crash. So each must first build and run a trivial program there.

use std::sync::Arc;

use super::error::RunError;
use super::program::{BuildOptions, Program};
use super::runtime::Runtime;
use super::slot::Slot;
use super::tools;
use crate::check::host::{Ending, Job, Start};
use crate::source::Source;

pub fn test_toolchain(source: &Source, options: &BuildOptions) -> Result<(), RunError> {
    let runtime = source.language().and_then(Runtime::of);
    let (Some(runtime), Some(sandbox)) = (runtime, &options.sandbox) else { return Ok(()) };
    let toolchain = sandbox.toolchain(runtime)?;
    let works = match toolchain.works.get() {
        Some(&works) => works,
        None => runs_trivial(runtime, options)?,
    };
    toolchain.works.get_or_init(|| works).then_some(()).ok_or(RunError::ToolNeedsMore(runtime))
}

fn runs_trivial(runtime: &Runtime, options: &BuildOptions) -> Result<bool, RunError> {
    let source = Source::text("", runtime.trivial, runtime.language);
    let Ok(program) = Program::build(&source, &options.cold())?.program else { return Ok(false) };
    let job = Job::new(String::new(), tools::LIMITS, Start::Cold);
    Ok(Slot::new(Arc::new(program))?.run(&job, &|| false)?.ending == Ending::SUCCESS)
}
