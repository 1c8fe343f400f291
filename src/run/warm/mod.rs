//! Runs jobs in a runtime that is already started, which spares a small program most of its cost.
//!
//! A `Recipe` says how a language's server is built and started. Its files are installed once
//! for a program, and each slot keeps one server running. A warm run is only a likeness of a fresh
//! one, so wherever the likeness is in doubt, the job is left to a fresh process.
//!
//! Verified by running the habits under `tests/` both ways, and comparing.

mod exchange;
mod protocol;
mod server;
#[cfg(test)]
mod tests;

use server::{Answer, Server};

use super::error::RunError;
use super::program::Program;
use super::slot_folders::SlotFolders;
use super::working_folder::WorkingFolder;
use crate::check::host::{Execution, Job};

/// A slot's server. One is started when a job finds none.
#[derive(Default)]
pub struct WarmRunner {
    server: Option<Server>,
}

impl WarmRunner {
    /// None if the job has to be run fresh. It may have left files in `place` by then.
    pub fn run(
        &mut self,
        program: &Program,
        folders: &SlotFolders,
        place: &WorkingFolder,
        job: &Job,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Execution>, RunError> {
        // A deeper folder is made anew for each job, and a running JVM cannot follow it there.
        let Some(installation) = program.warm().filter(|_| place.depth == 1) else {
            return Ok(None);
        };
        if !installation.is_usable(cancelled)? {
            return Ok(None);
        }
        let kept = self.server.take().filter(|server| server.works_in(place));
        let is_proven = kept.is_some();
        let started = || Server::start(program, installation.recipe(), folders, cancelled);
        let Some(mut server) = kept.map_or_else(started, |server| Ok(Some(server)))? else {
            installation.give_up();
            return Ok(None);
        };
        match server.run(job, cancelled)? {
            Answer::Ended(execution) => {
                self.server = Some(server);
                return Ok(Some(execution));
            }
            Answer::Stopped(execution) => return Ok(Some(execution)),
            Answer::Full => {}
            Answer::Lost if is_proven => {}
            Answer::Lost | Answer::Declined => installation.give_up(),
        }
        Ok(None)
    }
}
