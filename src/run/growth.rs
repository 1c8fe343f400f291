//! Whether a run's memory was still growing when it was stopped.
//!
//! It must have gained markedly in the last third of the time, and its peak in the last half. A table
//! that was filled at the start fails the first test, and a heap that is collected again and again
//! fails the second. An array that doubles passes both, though its peak rises only at each doubling.

use std::time::Duration;

/// A marked gain is this part of the peak, and this part of the limit.
const OF_PEAK: u64 = 8;
const OF_LIMIT: u64 = 32;

#[derive(Default)]
pub struct Growth {
    /// The CPU time and the memory at each look.
    looks: Vec<(Duration, u64)>,
    peak: u64,
}

impl Growth {
    pub fn record(&mut self, cpu: Duration, memory: u64) {
        self.looks.push((cpu, memory));
        self.peak = self.peak.max(memory);
    }

    pub fn peak(&self) -> u64 {
        self.peak
    }

    /// Of a run that may hold `limit` bytes.
    pub fn goes_on(&self, limit: u64) -> bool {
        let Some(&(cpu, memory)) = self.looks.last() else { return false };
        let until = |time| self.looks.iter().filter(move |it| it.0 <= time).map(|it| it.1);
        let marked = (self.peak / OF_PEAK).max(limit / OF_LIMIT);
        until(cpu * 2 / 3).next_back().is_some_and(|earlier| memory >= earlier + marked)
            && until(cpu / 2).max().is_some_and(|earlier| self.peak >= earlier + marked)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The function gives the megabytes at each of 100 looks.
    fn goes_on(megabytes: fn(u64) -> u64) -> bool {
        let mut growth = Growth::default();
        for look in 1..=100 {
            growth.record(Duration::from_millis(10 * look), megabytes(look) << 20);
        }
        growth.goes_on(256 << 20)
    }

    #[test]
    fn only_a_marked_gain_near_the_end_counts() {
        assert!(goes_on(|look| 10 + look));
        // While it doubles, an array is held twice.
        assert!(goes_on(|look| if [15, 30, 60].contains(&look) { 2 * look } else { look }));
        assert!(!goes_on(|look| 50 + 5 * ((look + 19) % 20)));
        assert!(!goes_on(|_| 200));
        assert!(!goes_on(|look| (4 * look).min(200)));
        assert!(!goes_on(|look| 1 + look / 20));
        assert!(!goes_on(|look| 200 + look / 3));
    }
}
