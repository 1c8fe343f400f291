//! Measures a program's cost at several sizes of one scale.
//!
//! What the smallest input costs is taken off the rest, since it is mostly the runtime's start. The
//! sizes are sought that cost a little more than can just be measured, then twice that, and so on. A
//! busy machine only ever adds time, so each is run again, and its least time counts.

use std::time::Duration;

use super::fit::{self, Curve, Point, Reading};
use crate::check::budget::Deadline;
use crate::check::examiner::Examiner;
use crate::check::host::{Ending, HostError};
use crate::check::report::{Law, Resource};
use crate::check::subject::{Scale, Subject};
use crate::check::trial::Trial;
use crate::check::verdict::Crash;

/// The least cost that can be measured, in seconds and in bytes, and as a part of the base.
const LEAST_SECONDS: f64 = 0.015;
const LEAST_BYTES: f64 = 4e6;
const OF_THE_BASE: f64 = 0.6;
/// The floor is no higher than this, so that a slow start leaves time for the top rung.
const MOST_FLOOR_SECONDS: f64 = 0.04;
/// The costs that are sought, as multiples of that floor.
const RUNGS: [f64; 5] = [1.7, 3.6, 7.5, 16.0, 32.0];
/// The last rung is left out if it would take longer than this, in seconds, and the others suffice.
const LONG_RUN: f64 = 0.8;
/// Any run that is long enough to time also pays for compiling its loops, which the smallest does not.
const WARMING_UP: f64 = 1.15;
/// A point serves for a rung that is within this factor of it.
const NEAR: f64 = 1.45;
/// A run is stopped at so many times its rung.
const OVERSHOOT: f64 = 3.5;
/// How long a run may take whose time is not known, or is not what is measured.
const BLIND_WAIT: Duration = Duration::from_millis(1500);
/// The sizes from the wanted one up that are tried, since some may not be legal.
const TRIES: u64 = 3;
/// The counterexample's own cost may be this far from the curve.
const AGREEMENT: f64 = 2.5;

pub struct Ladder<'a, 'b, S: Subject> {
    examiner: &'a Examiner<'a, S>,
    scale: &'a Scale<'b, S::Case>,
    resource: Resource,
    deadline: Deadline<'a>,
    base: f64,
    /// In order of size.
    runs: Vec<Run<S::Case>>,
}

struct Run<Case> {
    size: u64,
    case: Case,
    /// The least that was seen, with the base.
    cost: f64,
    was_stopped: bool,
}

impl<'a, 'b, S: Subject> Ladder<'a, 'b, S> {
    pub fn new(
        examiner: &'a Examiner<'a, S>,
        scale: &'a Scale<'b, S::Case>,
        resource: Resource,
        deadline: Deadline<'a>,
    ) -> Self {
        Self { examiner, scale, resource, deadline, base: 0.0, runs: Vec::new() }
    }

    /// The curve that the points fit, if it also accounts for the failure.
    pub async fn climb(mut self, failure: &Trial<S>) -> Result<Option<Curve>, HostError> {
        if !self.find_base().await? {
            return Ok(None);
        }
        let mut runs_left = self.examiner.budget.cost.runs;
        for rung in RUNGS.map(|it| it * self.floor()) {
            let is_long = self.resource == Resource::Time && rung > LONG_RUN;
            if is_long && self.curve(failure).is_some() {
                break;
            }
            while runs_left > 0
                && !self.deadline.has_passed()
                && let Some((size, below)) = self.next_size(rung)
            {
                runs_left -= 1;
                if !self.try_size(size..below, self.wait_for(OVERSHOOT * rung)).await? {
                    return Ok(None);
                }
            }
        }
        let repeats = if self.resource == Resource::Time { 3 } else { 0 };
        for repeat in 0..repeats {
            let points = self.points();
            if repeat > 0 && self.curve(failure).is_some() {
                break;
            }
            let is_measured = |&at: &usize| points[at].reading == Reading::Measured;
            for at in self.deadline.limit((0..points.len()).filter(is_measured)) {
                self.run_again(at).await?;
            }
        }
        Ok(self.curve(failure))
    }

    fn curve(&self, failure: &Trial<S>) -> Option<Curve> {
        let curve = fit::curve(&self.points(), self.base)?;
        let (foretold, seen) = (curve.at(self.scale.size), self.resource.of(&failure.execution));
        let agrees = match curve.law {
            Law::Exponential => true,
            Law::Power(_) if failure.is_right() && foretold > AGREEMENT * seen => false,
            Law::Power(_) => AGREEMENT * foretold >= seen,
        };
        agrees.then_some(curve)
    }

    async fn find_base(&mut self) -> Result<bool, HostError> {
        let sizes = (0..u64::BITS).map(|it| 1 << it).take_while(|&it| it <= self.scale.size / 2);
        for size in self.deadline.limit(sizes.take(8)) {
            if self.try_size(size..size + 1, BLIND_WAIT).await? {
                if self.runs[0].was_stopped {
                    break;
                }
                self.run_again(0).await?;
                let more = if self.resource == Resource::Time { WARMING_UP } else { 1.0 };
                self.base = more * self.runs[0].cost;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn floor(&self) -> f64 {
        match self.resource {
            Resource::Time => (OF_THE_BASE * self.base).clamp(LEAST_SECONDS, MOST_FLOOR_SECONDS),
            Resource::Memory => LEAST_BYTES.max(OF_THE_BASE * self.base),
        }
    }

    fn wait_for(&self, cost: f64) -> Duration {
        match self.resource {
            Resource::Time => Duration::from_secs_f64(1.5 * self.base + cost),
            Resource::Memory => BLIND_WAIT,
        }
    }

    /// One for each run.
    fn points(&self) -> Vec<Point> {
        let point = |run: &Run<S::Case>| {
            let (cost, floor) = (run.cost - self.base, self.floor());
            let reading = match run.was_stopped {
                true => Reading::AtLeast,
                false if cost < floor => Reading::AtMost,
                false => Reading::Measured,
            };
            // Noise may have hidden up to half the floor.
            let cost = if cost < floor { cost.max(0.0) + floor / 2.0 } else { cost };
            Point { size: run.size, cost, reading }
        };
        self.runs.iter().map(point).collect()
    }

    /// The size that is likeliest to cost this much, and one that is known to be too large. `None`
    /// if one that does has been run, or there is none left to try.
    fn next_size(&self, rung: f64) -> Option<(u64, u64)> {
        let points = self.points();
        let measured = Vec::from_iter(points.iter().filter(|it| it.reading == Reading::Measured));
        let distance = |point: &Point| (point.cost / rung).ln().abs();
        if measured.iter().any(|it| distance(it) <= NEAR.ln()) {
            return None;
        }
        let high = points.iter().find(|it| it.cost > rung).map_or(self.scale.size, |it| it.size);
        let low = points.iter().rfind(|it| it.size < high && it.reading != Reading::AtLeast)?.size;
        // The counterexample costs far more than any rung. A quick run near to it is of another kind.
        let is_unlike = measured.is_empty() && high == self.scale.size && low > 64.max(high / 3);
        if high - low <= 1.max(low / 50) || is_unlike {
            return None;
        }
        let middle = (low as f64 * high as f64).sqrt();
        let nearest = measured.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let guess = nearest.map(|&&nearest| {
            let slope = match measured[..] {
                [first, .., last] if last.cost > NEAR * first.cost => fit::slope(*first, *last),
                _ if nearest.size <= 64 => 8.0,
                _ => 2.0,
            };
            (nearest.size as f64 * (rung / nearest.cost).powf(1.0 / slope)).round()
        });
        let size = guess.filter(|it| (low as f64..=high as f64).contains(it)).unwrap_or(middle);
        Some(((size as u64).clamp(low + 1, high - 1), high))
    }

    /// Runs the first of these sizes that has a legal input. False if there is none, or it crashes.
    async fn try_size(
        &mut self,
        sizes: std::ops::Range<u64>,
        wait: Duration,
    ) -> Result<bool, HostError> {
        for size in self.deadline.limit(sizes.take(TRIES as usize)) {
            let Some(case) = (self.scale.at)(size) else { continue };
            if !self.examiner.subject.is_allowed(&case).await? {
                continue;
            }
            let Some((cost, was_stopped)) = self.measure(&case, wait).await? else { break };
            self.runs.retain(|run| run.size != size);
            let at = self.runs.partition_point(|run| run.size < size);
            self.runs.insert(at, Run { size, case, cost, was_stopped });
            return Ok(true);
        }
        // What has been measured may be enough.
        Ok(self.deadline.has_passed() && !self.runs.is_empty())
    }

    async fn run_again(&mut self, at: usize) -> Result<(), HostError> {
        let Run { case, cost, .. } = &self.runs[at];
        if let Some((again, false)) = self.measure(case, self.wait_for(*cost)).await? {
            self.runs[at].cost = again.min(self.runs[at].cost);
        }
        Ok(())
    }

    /// The cost, and whether the run was stopped. `None` if it crashed.
    async fn measure(
        &self,
        case: &S::Case,
        wait: Duration,
    ) -> Result<Option<(f64, bool)>, HostError> {
        let run = self.examiner.measure(case, wait).await?;
        let was_stopped = match run.ending {
            Ending::SUCCESS => false,
            Ending::OutOfTime | Ending::OutOfMemory => true,
            Ending::Exited(_) if Crash::of(&run) == Some(Crash::Allocation) => true,
            _ => return Ok(None),
        };
        Ok(Some((self.resource.of(&run), was_stopped)))
    }
}
