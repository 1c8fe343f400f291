//! Reads the samples of a program's stack out of the sampler's record.
//!
//! Each is a line [`SAMPLE`], and then the calls that were going on, innermost first. Most runtimes
//! can be stopped only at certain places, such as the end of a loop's round, so a sample's last line is
//! only near to where the time went. A sampler that knows better adds the word `exact`.

use crate::check::host::SAMPLE;
use crate::check::stack_trace;

/// Python's `faulthandler` begins an exact sample so.
const PYTHON_SAMPLE: &str = "Stack (most recent call first):";

pub struct Sample {
    /// The learner's own, outermost call first. There is at least one.
    pub lines: Vec<usize>,
    pub is_exact: bool,
}

pub fn begins_a_sample(line: &str) -> bool {
    line.starts_with(SAMPLE) || line == PYTHON_SAMPLE
}

/// A driver of JavaScript follows the file's `last_line`.
pub fn read(record: &str, file_name: &str, last_line: usize) -> Vec<Sample> {
    let mut samples: Vec<Sample> = Vec::new();
    for line in record.lines() {
        if begins_a_sample(line) {
            samples.push(Sample { lines: Vec::new(), is_exact: line != SAMPLE });
        } else if let Some(sample) = samples.last_mut() {
            sample.lines.extend(stack_trace::lines(line, file_name).filter(|&it| it <= last_line));
        }
    }
    // The run may have been stopped in the middle of the last.
    samples.pop();
    samples.retain(|sample| !sample.lines.is_empty());
    samples.iter_mut().for_each(|sample| sample.lines.reverse());
    samples
}
