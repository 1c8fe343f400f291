//! The stand-in for `confine` on the systems that it does not know.

use std::io;
use std::process::Command;

use super::access::{Access, Needs};
use super::streams::Streams;
#[cfg(unix)]
use super::unix::Process;
#[cfg(windows)]
use super::windows::Process;

pub enum Confinement {}

impl Confinement {
    pub fn new(_: Access) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn is_supervised() -> bool {
        false
    }

    pub(super) fn spawn(&self, _: &mut Command, _: Streams, _: Needs) -> io::Result<Process> {
        match *self {}
    }
}
