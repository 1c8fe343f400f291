//! Runs one program once, under limits.
//!
//! Its input and outputs are temporary files, not pipes. So unread input blocks nobody, a child
//! that keeps them open cannot hang the run, and `/dev/stdin` can be opened again.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use super::disk;
use super::error::RunError;
use super::growth::Growth;
use super::os::{self, Confinement, Finished, Needs, Process, Refusal, Streams, Usage};
use crate::check::host::{Ending, Execution, Limits, Start};
use crate::text;

/// How often a running program is looked at. It can take some tens of megabytes in that time.
const TICK: Duration = Duration::from_millis(10);
/// How much is kept of the output of a run that was stopped.
const KEPT: u64 = 8 * 1024;
const BUSY_TRIES: usize = 50;
const MOST_ERRORS: u64 = 4 << 20;

pub struct RunOptions<'a> {
    pub input: &'a [u8],
    /// Where the files behind its streams are made.
    pub scratch: &'a Path,
    pub stack: u64,
    pub limits: Limits,
    /// As in [`Needs`].
    pub exact_memory: bool,
    /// Bytes of its error output that get their room beforehand, so that it can tell of a full disk.
    pub reserved_errors: usize,
    pub confinement: Option<&'a Confinement>,
}

/// A process, or one case in a warm server.
pub trait Watched {
    /// Whether it has ended, waiting up to `timeout` for that.
    fn wait(&mut self, timeout: Duration) -> bool;
    fn sample(&mut self) -> Usage;
    fn finish(self) -> io::Result<Finished>;
}

impl Watched for Process {
    fn wait(&mut self, timeout: Duration) -> bool {
        Process::wait(self, timeout)
    }

    fn sample(&mut self) -> Usage {
        Process::sample(self)
    }

    fn finish(self) -> io::Result<Finished> {
        Process::finish(self)
    }
}

pub fn run(
    command: &mut Command,
    RunOptions { input, scratch, stack, limits, exact_memory, reserved_errors, confinement }: RunOptions,
    cancelled: &dyn Fn() -> bool,
) -> Result<Execution, RunError> {
    let [mut stdin, stdout, mut stderr] = [
        tempfile::tempfile_in(scratch)?,
        tempfile::tempfile_in(scratch)?,
        tempfile::tempfile_in(scratch)?,
    ];
    stdin.write_all(input)?;
    stdin.rewind()?;
    if reserved_errors > 0 {
        stderr.write_all(&vec![b' '; reserved_errors])?;
        stderr.rewind()?;
    }
    let streams = Streams { input: &stdin, output: &stdout, errors: &stderr };

    let needs = Needs { stack, output: limits.output, exact_memory };
    let mut process = os::spawn(command, streams, needs, confinement);
    // Another thread's child holds each of our files until it starts its own program, and may so hold
    // one that has just been copied from the cache.
    for _ in 0..BUSY_TRIES {
        if process.as_ref().is_err_and(|it| it.kind() == io::ErrorKind::ExecutableFileBusy) {
            std::thread::sleep(TICK);
            process = os::spawn(command, streams, needs, confinement);
        }
    }
    let process = process
        .map_err(|error| RunError::CannotStart { program: command.get_program().into(), error })?;
    let mut execution = watch(process, &stdout, &stderr, limits, cancelled)?;
    if reserved_errors > 0 {
        execution.errors.truncate(execution.errors.trim_end_matches(' ').len());
    }
    if confinement.is_some() && !Confinement::is_supervised() && execution.refused.is_none() {
        execution.refused = Refusal::told_in(&execution.errors).map(Refusal::phrase);
    }
    Ok(execution)
}

/// Holds a run that has just begun to its limits, and collects what it wrote.
pub fn watch(
    mut process: impl Watched,
    stdout: &File,
    mut stderr: &File,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
) -> Result<Execution, RunError> {
    let size = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
    let (mut cpu, mut asleep, mut growth) = (Duration::ZERO, Duration::ZERO, Growth::default());
    let (started, mut looked) = (Instant::now(), Instant::now());
    // Past this, the machine is too busy for any verdict to be fair.
    let longest_wait = (limits.cpu + limits.asleep) * 20 + Duration::from_secs(60);
    let mut stopped = None;
    while stopped.is_none() && !process.wait(TICK) {
        let usage = process.sample();
        cpu = cpu.max(usage.cpu);
        growth.record(cpu, usage.memory);
        // A long gap means that we were not running either, so it says nothing of the program.
        let gap = std::mem::replace(&mut looked, Instant::now()).elapsed().min(TICK * 3);
        asleep += if usage.busy { Duration::ZERO } else { gap };
        if cancelled() || started.elapsed() > longest_wait {
            process.finish()?;
            return Err(if cancelled() { RunError::Cancelled } else { RunError::Starved });
        }
        let reasons = [
            (growth.peak() > limits.memory, Ending::OutOfMemory),
            (size(stdout) > limits.output, Ending::TooMuchOutput),
            (cpu > limits.cpu, Ending::OutOfTime),
            (asleep > limits.asleep, Ending::Asleep),
        ];
        stopped = reasons.into_iter().find_map(|(holds, ending)| holds.then_some(ending));
        if stopped.is_none() && size(stderr) > MOST_ERRORS {
            // The program shares this file's position.
            let _ = stderr.set_len(0).and_then(|()| stderr.rewind());
        }
    }
    let finished = process.finish()?;

    let (memory, output_bytes) = (growth.peak().max(finished.usage.memory), size(stdout));
    let ending = match stopped {
        Some(ending) => ending,
        None if memory > limits.memory => Ending::OutOfMemory,
        None if output_bytes > limits.output => Ending::TooMuchOutput,
        None => Ending::Exited(finished.exit),
    };
    let wanted =
        if matches!(ending, Ending::Exited(_)) { output_bytes } else { output_bytes.min(KEPT) };
    let end = limits.errors;
    let errors = match size(stderr) {
        short if short <= 2 * end => read(stderr, 0, short)?,
        long => format!("{}\n...\n{}", read(stderr, 0, end)?, read(stderr, long - end, end)?),
    };
    // What it wrote may have been cut short, and it may have failed for that.
    if !matches!(ending, Ending::OutOfMemory | Ending::TooMuchOutput) && disk::is_full(stderr) {
        return Err(RunError::DiskFull);
    }
    Ok(Execution {
        start: Start::Cold,
        ending,
        cpu: cpu.max(finished.usage.cpu),
        asleep,
        memory: if memory > 0 { memory } else { finished.estimated_memory.min(limits.memory) },
        output: read(stdout, 0, wanted)?,
        output_bytes,
        refused: finished.refusal.map(Refusal::phrase),
        was_growing: ending == Ending::OutOfTime && growth.goes_on(limits.memory),
        errors,
        record: String::new(),
    })
}

pub fn read(mut file: &File, start: u64, length: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if length > 0 {
        file.seek(SeekFrom::Start(start))?;
        file.take(length).read_to_end(&mut bytes)?;
    }
    // A tail may begin inside a character, which would hide its encoding; a line cannot.
    let line_end = bytes.iter().position(|&byte| byte == b'\n');
    let first = line_end.filter(|&end| start > 0 && end + 1 < bytes.len()).map_or(0, |end| end + 1);
    Ok(text::decode_output(&bytes[first..]))
}
