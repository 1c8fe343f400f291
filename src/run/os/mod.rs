//! The operating system's part of running a program. All `unsafe` code lives under here.
//!
//! Each system gives the same few things:
//! - `Process`, a program and all that it starts: `wait`, `sample` and `finish`;
//! - `Confinement`, which starts one in a sandbox, or cannot be had;
//! - `reserve_stack`, `available_memory`, `end_orphans` and `end_all_for_good`.
//!
//! `unix` is built on `linux` or `macos`, and all three on `posix`.

#![allow(unsafe_code)]

mod access;
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "unconfinable.rs"
)]
mod confine;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod posix;
mod refusal;
#[cfg(unix)]
mod seen;
mod streams;
#[cfg(unix)]
mod unix;
mod usage;
#[cfg(unix)]
mod watchdog;
#[cfg(windows)]
mod windows;

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
compile_error!(
    "the `cli` feature needs Linux, macOS or Windows; the library alone builds anywhere"
);

use std::io;
use std::process::Command;

pub use access::{Access, Needs, ProcessKind};
pub use confine::Confinement;
pub use refusal::Refusal;
pub use streams::{Streams, pipe};
#[cfg(unix)]
pub use unix::{Process, available_memory, end_all_for_good, end_orphans, reserve_stack};
pub use usage::{Finished, Usage};
#[cfg(windows)]
pub use windows::{Process, available_memory, end_all_for_good, end_orphans, reserve_stack};

pub fn spawn(
    command: &mut Command,
    streams: Streams,
    needs: Needs,
    confinement: Option<&Confinement>,
) -> io::Result<Process> {
    match confinement {
        Some(confinement) => confinement.spawn(command, streams, needs),
        None => Process::spawn(command, streams, needs.stack),
    }
}
