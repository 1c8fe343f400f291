//! Counts a program's steps at several sizes of one input, where its times would not be the judge's.
//!
//! A count is the same on every machine, so no run is repeated, and even a small input says
//! something. The sizes rise by one factor up to the input's own, or until a run has to be stopped.
//! The gap below a stopped run is then narrowed, since a steep growth shows only there.

use std::cell::Cell;
use std::cmp::Reverse;

use super::fit::{self, Curve, Point, Reading};
use super::{STEEP, scales};
use crate::check::budget::Deadline;
use crate::check::examiner::Examiner;
use crate::check::host::{Ending, Host, HostError, Instrument};
use crate::check::report::{Count, Counts};
use crate::check::request::{Event, Request};
use crate::check::subject::{Scale, Subject};
use crate::check::tracing::NOT_COMPILED;
use crate::text::Phrase;

const SIZES: u32 = 12;
/// How often the gap below a stopped run is halved.
const NARROWINGS: usize = 4;
/// The sizes from the wanted one up that are tried, since some may not be legal.
const TRIES: u64 = 3;
/// Fewer steps than this, beyond those of the smallest input, show no law.
const LEAST_STEPS: f64 = 200.0;
/// The law is that of the greatest sizes, where the terms that grow more slowly matter least.
const FITTED: usize = 5;
/// How many points of the fitted curve are given.
const FORECASTS: u32 = 24;

const NOTHING_COUNTED: Phrase = Phrase::new(
    "there is no large input that the program ran to its end or ran long on, so nothing was counted",
    "프로그램이 에러 없이 실행되는 큰 입력을 찾지 못해서 연산 횟수를 세지 못했습니다",
);

struct Counter<'a, S: Subject> {
    examiner: Examiner<'a, S>,
    deadline: Deadline<'a>,
    runs: Cell<usize>,
}

/// On inputs like `case`, or else like the costliest of the problem's heaviest. Each run is told as
/// [`Event::Passed`].
pub async fn count_steps<S: Subject>(
    subject: &S,
    case: Option<S::Case>,
    host: &dyn Host,
    request: &Request<'_>,
) -> Result<Counts, HostError> {
    let Request { source, allowance, .. } = *request;
    if host.build(source, allowance).await?.runner.is_err() {
        return Err(HostError { why: NOT_COMPILED });
    }
    let runner = host.instrumented(source, allowance, Instrument::Counter).await?;
    let runner = runner.ok_or(HostError { why: NOTHING_COUNTED })?;
    let examiner = Examiner::new(subject, host, &*runner, request);
    let deadline = examiner.deadline(request.budget.cost.counting_time);
    let counter = Counter { examiner, deadline, runs: Cell::new(0) };
    let (case, whole) = counter.costliest(case).await?.ok_or(HostError { why: NOTHING_COUNTED })?;

    let mut best = Counts::of_one_input(whole);
    let scales = scales(subject, &case).await?;
    for (index, scale) in scales.iter().take(request.budget.cost.counted_scales).enumerate() {
        if steepness(&best) >= STEEP || (index > 0 && deadline.has_passed()) {
            break;
        }
        let counts = counter.along(scale, whole).await?;
        if counts.points.len() > 1
            && (best.points.len() < 2 || steepness(&counts) > steepness(&best))
        {
            best = counts;
        }
    }
    Ok(best)
}

fn steepness(counts: &Counts) -> f64 {
    counts.law.map_or(0.0, |law| law.steepness())
}

impl<S: Subject> Counter<'_, S> {
    /// `None` if it crashes.
    async fn count(&self, case: &S::Case, size: u64) -> Result<Option<Count>, HostError> {
        let run = self.examiner.measure(case, self.examiner.budget.cost.counted_run).await?;
        (self.examiner.request.listener)(Event::Passed(self.runs.replace(self.runs.get() + 1) + 1));
        let was_stopped = match run.ending {
            Ending::SUCCESS => false,
            Ending::OutOfTime | Ending::OutOfMemory => true,
            _ => return Ok(None),
        };
        Ok(run.record.parse().ok().map(|steps| Count { size, steps, was_stopped }))
    }

    async fn costliest(
        &self,
        given: Option<S::Case>,
    ) -> Result<Option<(S::Case, Count)>, HostError> {
        let Examiner { subject, budget, .. } = self.examiner;
        let cases = match given {
            Some(case) => vec![case],
            None => {
                subject.make_heaviest().await?;
                let mut heaviest = subject.heaviest();
                heaviest.sort_by_cached_key(|case| Reverse(subject.size(case)));
                heaviest
            }
        };
        let mut costliest: Option<(S::Case, Count)> = None;
        for case in cases.into_iter().take(budget.cost.counted_inputs) {
            if !subject.is_allowed(&case).await? {
                continue;
            }
            let Some(count) = self.count(&case, 0).await? else { continue };
            if count.was_stopped {
                return Ok(Some((case, count)));
            }
            if costliest.as_ref().is_none_or(|(_, most)| most.steps < count.steps) {
                costliest = Some((case, count));
            }
        }
        Ok(costliest)
    }

    /// At the first size from this one up that has a legal input, and is less than `below`.
    async fn at(
        &self,
        scale: &Scale<'_, S::Case>,
        size: u64,
        below: u64,
    ) -> Result<Option<Count>, HostError> {
        for size in self.deadline.limit((size..below).take(TRIES as usize)) {
            if let Some(case) = (scale.at)(size)
                && self.examiner.subject.is_allowed(&case).await?
            {
                return self.count(&case, size).await;
            }
        }
        Ok(None)
    }

    /// `whole` is the count of the input that is scaled.
    async fn along(&self, scale: &Scale<'_, S::Case>, whole: Count) -> Result<Counts, HostError> {
        let mut points: Vec<Count> = Vec::new();
        let mut top = Count { size: scale.size, ..whole };
        for size in spread(1, scale.size, SIZES) {
            if points.last().is_some_and(|last| last.size >= size) {
                continue;
            }
            match self.at(scale, size, top.size).await? {
                Some(count) if count.was_stopped => top = count,
                count => points.extend(count),
            }
        }
        for _ in 0..NARROWINGS {
            let is_wide = |low: &u64| top.was_stopped && top.size > low + low / 8;
            let Some(low) = points.last().map(|it| it.size).filter(is_wide) else { break };
            let middle = (low as f64 * top.size as f64).sqrt().round() as u64;
            match self.at(scale, middle.max(low + 1), top.size).await? {
                Some(count) if count.was_stopped => top = count,
                Some(count) => points.push(count),
                None => break,
            }
        }
        points.push(top);

        let law = fitted(&points, fit::curve);
        let curve = law.or_else(|| fitted(&points, fit::trend));
        let is_uneven = law.is_none();
        let last = points.iter().rfind(|it| !it.was_stopped).map_or(1, |it| it.size);
        let end = scale.most.unwrap_or(0).max(scale.size);
        let forecast = curve.filter(|_| end > last).map_or_else(Vec::new, |curve| {
            spread(last, end, FORECASTS).map(|size| (size, curve.at(size))).collect()
        });
        let (names, law) = (scale.names.clone(), curve.map(|it| it.law));
        Ok(Counts { names, points, law, is_uneven, forecast })
    }
}

/// From one size to the other, both included, by equal factors. Small ones may repeat.
fn spread(from: u64, to: u64, gaps: u32) -> impl Iterator<Item = u64> {
    let ratio = to as f64 / from as f64;
    let size = move |at| (from as f64 * ratio.powf(f64::from(at) / f64::from(gaps))).round() as u64;
    (0..gaps).map(size).chain([to])
}

fn fitted(counts: &[Count], fit: fn(&[Point], f64) -> Option<Curve>) -> Option<Curve> {
    let base = counts.first()?.steps as f64;
    let point = |count: &Count| {
        let cost = count.steps as f64 - base;
        let reading = match count.was_stopped {
            true => Reading::AtLeast,
            false if cost < LEAST_STEPS => Reading::AtMost,
            false => Reading::Measured,
        };
        Point { size: count.size, cost: cost.max(LEAST_STEPS), reading }
    };
    let points = Vec::from_iter(counts.iter().map(point));
    // Narrowing leaves sizes that are too close together to show a law, so more may be needed.
    let last = |count: usize| &points[points.len().saturating_sub(count)..];
    (FITTED..=points.len().max(FITTED)).find_map(|count| fit(last(count), base))
}
