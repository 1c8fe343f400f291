//! What the sandbox saw of one program. Its thread writes this, and the program's owner reads it.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;

use super::refusal::Refusal;

#[derive(Default)]
pub struct Seen {
    /// The first.
    pub refusal: OnceLock<Refusal>,
    /// In bytes, or 0 if it was not read.
    pub peak_memory: AtomicU64,
}
