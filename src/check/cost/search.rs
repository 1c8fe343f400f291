//! Looks for a slower input than any that a hunt has passed: it changes the costliest case, and goes
//! on from a change that costs more.
//!
//! A change is first only timed, which needs neither a validator nor a reference. Only one that costs
//! more is tried as any case is, so nothing rests on an input that has not been vetted and answered.

use std::cmp::Reverse;
use std::rc::Rc;
use std::time::Duration;

use crate::check::examiner::Examiner;
use crate::check::host::{Ending, HostError};
use crate::check::pace::Pace;
use crate::check::passed::Passed;
use crate::check::subject::{Origin, Subject};
use crate::check::trial::Trial;
use crate::check::verdict::Verdict;

/// A change costs more if it takes so many times as long, and this much longer. Less may be noise.
const GAIN: f64 = 1.6;
const LEAST_GAIN: Duration = Duration::from_millis(40);

/// The costliest trial that was found, fresh and alone. It may be a failure.
pub async fn slowest<S: Subject>(
    examiner: &Examiner<'_, S>,
    passed: &[Passed<S::Case>],
) -> Result<Option<Rc<Trial<S>>>, HostError> {
    let (subject, budget) = (examiner.subject, &examiner.budget.cost);
    let worst = passed.iter().map(|it| it.cpu).max().unwrap_or_default();
    // Of the cases that cost about as much as any, the longest has most room for a change to tell.
    let costly = passed.iter().filter(|it| more_than(it.cpu) >= worst && it.origin != Origin::User);
    let Some(start) = costly.min_by_key(|it| Reverse(subject.size(&it.case).length)) else {
        return Ok(None);
    };
    let mut deadline = examiner.deadline(budget.search_time + worst * budget.search_margin);
    let (mut best, mut cost) = (start.case.clone(), worst);
    let (mut slowest, mut changes_left) = (None, budget.changes);
    'climb: while changes_left > 0 && !deadline.has_passed() {
        let limit = examiner.request.allowance.time;
        let least_times = limit.div_duration_f64(cost.max(Duration::from_millis(1))) as usize;
        let mut changes = subject.heavier(&best, least_times / 2);
        while changes_left > 0
            && !deadline.has_passed()
            && let Some(case) = changes.next()
        {
            changes_left -= 1;
            if examiner.measure(&case, more_than(cost)).await?.ending == Ending::SUCCESS {
                continue;
            }
            let Some(trial) = examiner.trial(&case, Pace::ToTheLimit).await? else { continue };
            if trial.verdict != Verdict::Accepted {
                return Ok(Some(trial));
            }
            if trial.execution.cpu >= more_than(cost) {
                (best, cost) = (case, trial.execution.cpu);
                deadline = deadline.at_least(cost * budget.search_margin / 2);
                slowest = Some(trial);
                continue 'climb;
            }
        }
        break;
    }
    Ok(slowest)
}

fn more_than(cost: Duration) -> Duration {
    cost.mul_f64(GAIN) + LEAST_GAIN
}
