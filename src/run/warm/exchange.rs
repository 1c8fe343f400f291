//! A server from a request to its reply, seen as a process that started with the request.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use super::protocol::Reply;
use crate::check::host::{Exit, Limits};
use crate::run::os::{Finished, Process, Usage};
use crate::run::watch::Watched;

pub struct Exchange<'a> {
    server: &'a mut Process,
    replies: &'a Receiver<Reply>,
    memory_limit: u64,
    /// The first sample. Most cases end before one is taken, and their reply says what they used.
    baseline: Option<Usage>,
    /// None if the watch stopped the case. Whoever owns the server then has to end it.
    pub reply: Option<Reply>,
}

impl<'a> Exchange<'a> {
    pub fn new(server: &'a mut Process, replies: &'a Receiver<Reply>, limits: Limits) -> Self {
        Self { server, replies, memory_limit: limits.memory, baseline: None, reply: None }
    }
}

impl Watched for &mut Exchange<'_> {
    fn wait(&mut self, timeout: Duration) -> bool {
        self.reply = match self.replies.recv_timeout(timeout) {
            Ok(reply) => Some(reply),
            Err(RecvTimeoutError::Disconnected) => Some(Reply::Lost),
            Err(RecvTimeoutError::Timeout) => None,
        };
        self.reply.is_some()
    }

    fn sample(&mut self) -> Usage {
        let whole = self.server.sample();
        let baseline = *self.baseline.get_or_insert(whole);
        // The limit protects the machine, so it holds for the server as a whole.
        let earlier = if whole.memory > self.memory_limit { 0 } else { baseline.memory };
        Usage {
            cpu: whole.cpu.saturating_sub(baseline.cpu),
            memory: whole.memory.saturating_sub(earlier),
            busy: whole.busy,
        }
    }

    fn finish(self) -> io::Result<Finished> {
        let (status, usage) = match self.reply {
            Some(Reply::Ended { status, cpu, memory }) => {
                (status, Usage { cpu, memory, busy: false })
            }
            _ => (1, Usage::default()),
        };
        Ok(Finished {
            exit: Exit::Code(status),
            usage,
            estimated_memory: usage.memory,
            refusal: None,
        })
    }
}
