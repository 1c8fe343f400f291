//! Work that blocks, as a future.

use std::io;
use std::thread::{self, JoinHandle};

use futures_channel::oneshot;

/// Waits for its thread when it is dropped, so that the work never outlives the command.
struct Joining(Option<JoinHandle<()>>);

impl Drop for Joining {
    fn drop(&mut self) {
        // A panic there is reported by whoever waits for the result.
        let _ = self.0.take().map(JoinHandle::join);
    }
}

pub async fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> io::Result<T> {
    let (sender, result) = oneshot::channel();
    let _thread = Joining(Some(thread::Builder::new().spawn(move || drop(sender.send(work())))?));
    Ok(result.await.expect("a builder's thread has panicked"))
}
