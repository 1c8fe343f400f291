//! What a hunt keeps of each right answer. It may pass a million cases, so that is little.

use std::time::Duration;

use super::subject::{Oracle, Origin};
use super::trial::Trial;

pub struct Passed<Case> {
    pub origin: Origin,
    pub case: Case,
    pub cpu: Duration,
    pub memory: u64,
    pub is_warm: bool,
    /// It ran fresh and alone, so its time and memory count.
    pub is_fresh: bool,
    pub is_late: bool,
    /// False if no answer was known, so that only a crash or a timeout could have shown.
    pub is_compared: bool,
    pub has_leading_space: bool,
    pub has_other_lines: bool,
}

impl<Case: Clone> Passed<Case> {
    pub fn new<O: Oracle<Case = Case>>(origin: Origin, trial: &Trial<O>) -> Self {
        Self {
            origin,
            case: trial.case.clone(),
            cpu: trial.execution.cpu,
            memory: trial.execution.memory,
            is_warm: trial.is_warm(),
            is_fresh: trial.is_fresh(),
            is_late: trial.is_late(),
            is_compared: O::is_known(&trial.answer),
            has_leading_space: trial.has_leading_space(),
            has_other_lines: trial.has_other_lines(),
        }
    }
}
