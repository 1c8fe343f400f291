//! What the system tells of a program.

use std::time::Duration;

use super::refusal::Refusal;
use crate::check::host::Exit;

/// What a program and its children have used so far.
#[derive(Debug, Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Bytes that they are known to have held.
    pub memory: u64,
    /// Whether any of them is running, or waiting its turn to run.
    pub busy: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct Finished {
    pub exit: Exit,
    pub usage: Usage,
    /// For a program that ended before its memory was seen.
    pub estimated_memory: u64,
    pub refusal: Option<Refusal>,
}
