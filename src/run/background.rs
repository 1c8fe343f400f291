//! Work that blocks, as a future. A class's checks share one thread, and go on meanwhile.

use std::thread::{self, JoinHandle};

use futures_channel::oneshot;

use super::error::RunError;
use super::interrupt;

/// Waits for its thread when it is dropped, so that the work never outlives the command.
struct JoinOnDrop(Option<JoinHandle<()>>);

impl Drop for JoinOnDrop {
    fn drop(&mut self) {
        // A panic there is reported by whoever waits for the result.
        let _ = self.0.take().map(JoinHandle::join);
    }
}

pub async fn run<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, RunError> + Send + 'static,
) -> Result<T, RunError> {
    let (sender, result) = oneshot::channel();
    let thread = thread::Builder::new().spawn(move || drop(sender.send(work())))?;
    let _thread = JoinOnDrop(Some(thread));
    let result = result.await.expect("a builder's thread has panicked");
    interrupt::halt_if_caught();
    result
}
