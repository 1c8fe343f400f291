//! One run of the program on one case, and its verdict.

use std::rc::Rc;
use std::time::Duration;

use super::host::{Ending, Execution, Exit, Start};
use super::mistake::{same_tokens, tokens};
use super::subject::{Mismatch, Oracle};
use super::verdict::{Crash, Verdict};

/// How a case is to be run.
#[derive(Debug, Clone, Copy)]
pub struct Manner {
    pub start: Start,
    /// No other run goes on beside it.
    pub alone: bool,
    /// The CPU time at which it is stopped.
    pub stop_at: Duration,
}

pub struct Trial<O: Oracle> {
    /// No two trials of a check have the same.
    pub number: usize,
    pub case: O::Case,
    pub answer: Rc<O::Answer>,
    /// How it was really run. A failure counts as warm if its answer was.
    pub manner: Manner,
    pub execution: Execution,
    pub mismatch: Option<Mismatch>,
    pub verdict: Verdict,
    /// It was stopped before the time limit, so it might only be slow.
    pub cut_short: bool,
}

impl<O: Oracle> Trial<O> {
    pub fn expected(&self) -> &str {
        (*self.answer).as_ref()
    }

    /// The answer was right, whether or not it came in time.
    pub fn is_right(&self) -> bool {
        self.execution.ending == Ending::SUCCESS && self.mismatch.is_none()
    }

    pub fn is_warm(&self) -> bool {
        self.manner.start == Start::Warm
    }

    /// It ran as the judge would run it.
    pub fn is_fresh(&self) -> bool {
        !self.is_warm() && self.manner.alone
    }

    pub fn is_late(&self) -> bool {
        self.is_right() && self.verdict == Verdict::TimeLimit
    }

    pub fn was_stopped_for_time(&self) -> bool {
        matches!(self.execution.ending, Ending::OutOfTime | Ending::Asleep)
    }

    /// Whether the failure is one of time or memory, so that each case that shows it costs dearly.
    pub fn is_costly(&self) -> bool {
        self.was_stopped_for_time() || self.verdict == Verdict::MemoryLimit
    }

    /// Whether running the case in this manner would show nothing new.
    pub fn serves_as(&self, wanted: Manner) -> bool {
        (!self.is_warm() || wanted.start == Start::Warm)
            && (self.manner.alone || !wanted.alone)
            && (!self.was_stopped_for_time() || self.manner.stop_at >= wanted.stop_at)
    }

    /// Whether the two runs of one case came out the same.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.verdict == other.verdict
            && (self.verdict != Verdict::WrongAnswer
                || self.execution.output == other.execution.output)
    }

    pub fn never_ends(&self) -> bool {
        match self.execution.ending {
            Ending::Exited(Exit::BadAccess | Exit::StackOverflow) => true,
            Ending::Exited(_) => {
                matches!(Crash::of(&self.execution), Some(Crash::Recursion | Crash::Allocation))
            }
            _ => true,
        }
    }

    /// Whether white space stands before the output, or before a line of it, where the right
    /// output has none.
    pub fn has_leading_space(&self) -> bool {
        let has = |text: &str| {
            let text = text.trim_end();
            text.starts_with(['\n', '\r']) || text.lines().any(|line| line.starts_with([' ', '\t']))
        };
        O::is_known(&self.answer) && has(&self.execution.output) && !has(self.expected())
    }

    /// Whether it has the very values of the right output, but not on the same lines.
    pub fn has_other_lines(&self) -> bool {
        fn counts(text: &str) -> impl Iterator<Item = usize> {
            text.lines().map(|line| tokens(line).count()).filter(|&count| count > 0)
        }
        let (output, expected) = (&self.execution.output, self.expected());
        !counts(output).eq(counts(expected)) && same_tokens(output, expected)
    }
}
