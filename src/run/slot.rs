//! A place where one job runs at a time, in a working folder that no other run can see.

use std::fs::{self, File};
use std::path::MAIN_SEPARATOR;
use std::sync::Arc;

use super::error::RunError;
use super::installation::Installation;
use super::program::{InputFile, Program};
use super::slot_folders::SlotFolders;
use super::warm::WarmRunner;
use super::watch;
use super::working_folder::WorkingFolder;
use crate::check::host::{Execution, Job, Start};

/// The file in the working folder that an instrument writes to.
const RECORD: &str = "fewest-record";
const MOST_RECORD_BYTES: u64 = 8 << 20;

pub struct Slot {
    /// Dropped before the program, whose folder its server works in.
    warm: WarmRunner,
    program: Arc<Program>,
    folders: SlotFolders,
}

impl Slot {
    pub fn new(program: Arc<Program>) -> Result<Self, RunError> {
        Ok(Self { warm: WarmRunner::default(), folders: SlotFolders::new(&program)?, program })
    }

    pub fn run(&mut self, job: &Job, cancelled: &dyn Fn() -> bool) -> Result<Execution, RunError> {
        let may_be_warm = job.start == Start::Warm && job.arguments.is_empty();
        if may_be_warm && self.program.warm().is_some_and(Installation::is_wanted) {
            let place = self.set_up_folder(job)?;
            if let Some(execution) =
                self.warm.run(&self.program, &self.folders, &place, job, cancelled)?
            {
                return Ok(self.with_original_names(execution, &place));
            }
        }
        let place = self.set_up_folder(job)?;
        let mut execution = watch::run(
            self.program.command(&place).args(&job.arguments),
            watch::RunOptions {
                input: job.input.as_bytes(),
                scratch: &self.folders.streams,
                stack: self.program.stack(),
                limits: job.limits,
                exact_memory: job.start == Start::Cold,
                reserved_errors: 0,
                confinement: self.folders.confinement.as_ref(),
            },
            cancelled,
        )?;
        let record = place.path.join(RECORD);
        if self.program.unit().is_some_and(|it| it.instrumentation.is_some()) && record.is_file() {
            execution.record = watch::read(&File::open(record)?, 0, MOST_RECORD_BYTES)?;
        }
        Ok(self.with_original_names(execution, &place))
    }

    fn with_original_names(&self, mut execution: Execution, place: &WorkingFolder) -> Execution {
        let renamed = |text: &str| {
            let folder = format!("{}{MAIN_SEPARATOR}", place.path.display());
            self.program.with_original_names(&text.replace(&folder, ""))
        };
        if !execution.errors.is_empty() {
            execution.errors = renamed(&execution.errors);
        }
        if self.program.unit().and_then(|it| it.instrumentation).is_some_and(|it| it.names_files) {
            execution.record = renamed(&execution.record);
        }
        execution
    }

    /// Leaves in the working folder only what this job should find there.
    fn set_up_folder(&mut self, job: &Job) -> Result<WorkingFolder, RunError> {
        if self.folders.clear().is_err() {
            // The last run has removed the folder itself, or left something that is still in use.
            self.folders = SlotFolders::new(&self.program)?;
        }
        let named = job.input_file.as_ref().map(|name| {
            InputFile::new(name.as_ref()).ok_or_else(|| RunError::InputFileOutside(name.clone()))
        });
        let files: Vec<InputFile> =
            named.transpose()?.into_iter().chain(self.program.stdin_stand_in()).collect();

        let place = WorkingFolder::new(&self.folders.work, &files, &job.input)?;
        for (name, contents) in &job.files {
            fs::write(place.path.join(name), contents)?;
        }
        // A script may read and write beside itself. A job may bring an edited one.
        let is_given = |name: &str| job.files.iter().any(|(given, _)| given == name);
        if let Some(script) = self.program.script().filter(|it| !is_given(&it.path)) {
            fs::write(place.path.join(&script.path), &script.text)?;
        }
        Ok(place)
    }
}
