//! One running server. Each case in it is held to its limits by the watch that holds a process.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::exchange::Exchange;
use super::protocol::{REQUEST, Reply, STREAMS};
use crate::check::host::{Ending, Execution, Job, Limits, Start};
use crate::run::error::RunError;
use crate::run::os::{self, Needs, Process, Streams};
use crate::run::program::Program;
use crate::run::runtime::recipe::Recipe;
use crate::run::slot_folders::SlotFolders;
use crate::run::watch::watch;
use crate::run::working_folder::WorkingFolder;

/// Starting runs none of the learner's code.
const START_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(10),
    asleep: Duration::from_secs(10),
    memory: 1 << 30,
    output: 1 << 20,
    errors: Limits::FEW_ERRORS,
};
/// A server that is still starting is worth more than the job that started it.
const START_GRACE: Duration = Duration::from_secs(1);

/// Dropping it kills the server, and the case that it is running.
pub struct Server {
    process: Process,
    requests: File,
    replies: Receiver<Reply>,
    streams: PathBuf,
    working_folder: PathBuf,
    grace: Duration,
}

/// What came of a job. Only after `Ended` can the server take another.
pub enum Answer {
    Ended(Execution),
    /// At a limit on time or output.
    Stopped(Execution),
    /// The memory limit was passed, but the server and earlier cases have a share in that.
    Full,
    Declined,
    Lost,
}

impl Server {
    /// None if it declines the program, or does not come up.
    pub fn start(
        program: &Program,
        recipe: &Recipe,
        folders: &SlotFolders,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Self>, RunError> {
        let streams = folders.streams.clone();
        let [output, errors] = new_streams(&streams, "")?;
        let Some(unit) = program.unit() else { return Ok(None) };
        let mut command = unit.command(recipe.run, &[], program.folder(), "..");
        command.arg(Path::new("..").join(streams.file_name().unwrap_or_default()));
        command.current_dir(&folders.work);

        let (its_input, requests) = os::pipe()?;
        let (reply_pipe, its_output) = os::pipe()?;
        let replies = read_replies(reply_pipe)?;
        let its_streams = Streams { input: &its_input, output: &its_output, errors: &errors };
        let needs =
            Needs { stack: program.stack(), output: START_LIMITS.output, exact_memory: false };
        let spawned = os::spawn(&mut command, its_streams, needs, folders.confinement.as_ref());
        let Ok(mut process) = spawned else {
            return Ok(None);
        };
        // While we hold the server's ends of the pipes, its death cannot be seen.
        drop((its_input, its_output));

        let mut exchange = Exchange::new(&mut process, &replies, START_LIMITS);
        watch(&mut exchange, &output, &errors, START_LIMITS, &after_grace(START_GRACE, cancelled))?;
        if exchange.reply != Some(Reply::Ready) || folders.clear_streams().is_err() {
            return Ok(None);
        }
        let (working_folder, grace) = (folders.work.clone(), recipe.grace);
        Ok(Some(Self { process, requests, replies, streams, working_folder, grace }))
    }

    pub fn works_in(&self, place: &WorkingFolder) -> bool {
        self.working_folder == place.path
    }

    pub fn run(&mut self, job: &Job, cancelled: &dyn Fn() -> bool) -> Result<Answer, RunError> {
        let Ok([output, errors]) = new_streams(&self.streams, &job.input) else {
            return Ok(Answer::Lost);
        };
        if self.requests.write_all(REQUEST).is_err() {
            return Ok(Answer::Lost);
        }
        let cancelled = after_grace(self.grace, cancelled);
        let mut exchange = Exchange::new(&mut self.process, &self.replies, job.limits);
        let watched = watch(&mut exchange, &output, &errors, job.limits, &cancelled)?;
        let execution = Execution { start: Start::Warm, ..watched };
        Ok(match exchange.reply {
            _ if execution.ending == Ending::OutOfMemory => Answer::Full,
            None => Answer::Stopped(execution),
            Some(Reply::Ended { .. }) => Answer::Ended(execution),
            Some(Reply::Declined) => Answer::Declined,
            Some(Reply::Ready | Reply::Lost) => Answer::Lost,
        })
    }
}

/// The output and error files. All are made anew in the emptied folder, since on ext4 a file that
/// has been truncated is written out to the disk when it is next closed.
fn new_streams(folder: &Path, input: &str) -> io::Result<[File; 2]> {
    let [input_file, output, errors] = STREAMS.map(|name| File::create_new(folder.join(name)));
    input_file?.write_all(input.as_bytes())?;
    Ok([output?, errors?])
}

/// A pipe cannot be read with a timeout on every system, but a channel can.
fn read_replies(pipe: File) -> io::Result<Receiver<Reply>> {
    let (sender, replies) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut lines = BufReader::new(pipe).lines().map_while(Result::ok);
        lines.try_for_each(|line| sender.send(Reply::parse(&line)))
    })?;
    Ok(replies)
}

/// `cancelled`, but not before `grace` from now. Runs are dropped one after another, so a grace
/// that began only then would be paid once for each.
fn after_grace(grace: Duration, cancelled: &dyn Fn() -> bool) -> impl Fn() -> bool {
    let started = Instant::now();
    move || cancelled() && started.elapsed() >= grace
}
