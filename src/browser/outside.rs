//! What the core needs of the JavaScript around it.

use std::time::Duration;

use futures_util::future::LocalBoxFuture;

/// Each text is JSON, of a type in `web/src/rust-types.ts`.
pub trait Outside {
    /// From a `Source` to an `Execution`.
    fn compile(&self, source: String) -> LocalBoxFuture<'_, String>;

    /// From a `Job` to an `Execution`. Dropping the future abandons the run.
    fn run(&self, job: String) -> LocalBoxFuture<'_, String>;

    fn jobs(&self) -> usize;

    fn now(&self) -> Duration;

    /// Takes a `Progress`.
    fn tell(&self, progress: String);
}
