//! `fewest doctor`

use super::{Call, Failure};
use crate::judge::runtime::RUNTIMES;
use crate::judge::{JudgeError, catch_interrupts, tools};
use crate::page::Page;

pub fn run(call: &Call) -> Result<(), Failure> {
    let lang = call.lang;
    catch_interrupts();
    let scratch = tempfile::tempdir().map_err(|error| Failure::Judge(error.into()))?;
    let mut rows = vec![vec![lang.language(), lang.found_version()]];
    for runtime in &RUNTIMES {
        let found = tools::find(runtime, scratch.path())
            .and_then(|tool| Ok((tools::version(runtime, &tool, scratch.path())?, tool)));
        let (first, second) = match found {
            Ok((version, tool)) => (version, tool.display().to_string()),
            Err(JudgeError::MissingTool(_)) => {
                (lang.not_installed(), lang.to_install(runtime.install.here()))
            }
            Err(error) => return Err(Failure::Judge(error)),
        };
        rows.extend([vec![runtime.name().into(), first], vec![String::new(), second]]);
    }
    let mut page = Page::default();
    // A command to install with must not be cut short.
    crate::text::columns(&rows).iter().for_each(|line| page.verbatim(line));
    Ok(page.print()?)
}
