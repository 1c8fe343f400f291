//! Turns a run that looks like a failure into a small counterexample that failed fresh and alone,
//! or shows that it was a false alarm.

use std::rc::Rc;

use super::examiner::{Examiner, Feed};
use super::host::HostError;
use super::pace::{Caution, Pace};
use super::request::{Event, Stage};
use super::shrink::Shrinker;
use super::subject::Subject;
use super::trial::Trial;
use super::verdict::Verdict;

type Decided<S> = Result<Rc<Trial<S>>, HostError>;

/// Gives a fresh trial: of a counterexample, or of the suspect's own case with a right answer.
/// `later` are the cases that the hunt would run next.
pub async fn pursue<S: Subject>(
    examiner: &Examiner<'_, S>,
    suspect: &Rc<Trial<S>>,
    later: impl Iterator<Item = S::Case>,
) -> Decided<S> {
    (examiner.request.listener)(Event::Began(Stage::Shrinking));
    examiner.subject.prepare_to_shrink().await?;
    if !suspect.was_stopped_for_time() {
        return confirm_and_shrink(examiner, suspect).await;
    }
    // A wrong answer outranks a case that had to be stopped.
    let waits = &examiner.budget.waits;
    let later =
        examiner.deadline_within_limit(waits.after_hang).limit(later.take(waits.cases_after_hang));
    let is_wrong = |trial: &Rc<Trial<S>>| trial.verdict == Verdict::WrongAnswer;
    if let Some(wrong) = examiner.find(later, Pace::QuickSearch, is_wrong).await? {
        let decided = confirm_and_shrink(examiner, &wrong).await?;
        if !decided.is_right() {
            return Ok(decided);
        }
    }
    shrink_and_wait(examiner, suspect).await
}

/// For a run that ended by itself, or was stopped for its memory or its output.
async fn confirm_and_shrink<S: Subject>(
    examiner: &Examiner<'_, S>,
    suspect: &Rc<Trial<S>>,
) -> Decided<S> {
    let failure = confirm(examiner, suspect).await?;
    if failure.is_right() || failure.was_stopped_for_time() {
        return Ok(failure);
    }
    let pace =
        if failure.verdict == Verdict::MemoryLimit { Pace::MemoryTest } else { Pace::Search };
    // Each smaller case that proves false makes the next search more careful, so this ends.
    loop {
        let deadline = examiner.deadline(examiner.budget.shrink.time);
        let small = Shrinker::new(examiner, &failure, pace, deadline).shrink().await?;
        let fresh = confirm(examiner, &small).await?;
        if !fresh.is_right() {
            return Ok(fresh);
        }
    }
}

/// Runs the case fresh and alone. If that comes out otherwise, later searches take more care.
async fn confirm<S: Subject>(examiner: &Examiner<'_, S>, suspect: &Rc<Trial<S>>) -> Decided<S> {
    let fresh = examiner.ensure(suspect, Pace::InFull).await?;
    if suspect.is_warm() && !fresh.agrees_with(suspect) {
        examiner.distrust(Caution::Cold);
    } else if fresh.is_right() {
        examiner.distrust(Caution::ColdAndAlone);
    }
    if !fresh.is_right() {
        return Ok(fresh);
    }
    // Or else the program is wrong at random.
    for _ in 0..examiner.budget.retries {
        let again = Rc::new(examiner.run_again(&fresh, Feed::default()).await?);
        if !again.is_right() {
            examiner.is_erratic.set(true);
            examiner.remember(&again);
            return Ok(again);
        }
    }
    Ok(fresh)
}

/// For a run that was stopped for its time. Waiting in full is what costs, so the case is first
/// shrunk with short waits, and only the smallest is waited for.
async fn shrink_and_wait<S: Subject>(
    examiner: &Examiner<'_, S>,
    suspect: &Rc<Trial<S>>,
) -> Decided<S> {
    if suspect.serves_as(examiner.manner(Pace::ToTheLimit)) {
        return narrow(examiner, suspect, None).await;
    }
    let small = shrink_hang(examiner, suspect).await?;
    let smallest = wait_for(examiner, &small).await?;
    if !smallest.is_right() || small.case == suspect.case {
        return Ok(smallest);
    }
    // The smaller case was only slow, and so the suspect may be.
    let fresh = wait_for(examiner, suspect).await?;
    if fresh.was_stopped_for_time() {
        narrow(examiner, &fresh, Some(smallest)).await
    } else {
        Ok(fresh)
    }
}

/// Looks for a smaller case than a confirmed timeout, and larger than the one that was `only_slow`.
/// A short wait finds a smaller hang. Where the time grows with the case, only a full wait can tell.
async fn narrow<S: Subject>(
    examiner: &Examiner<'_, S>,
    timeout: &Rc<Trial<S>>,
    only_slow: Option<Rc<Trial<S>>>,
) -> Decided<S> {
    let only_slow = match only_slow {
        Some(trial) => trial,
        None => examiner.ensure(&shrink_hang(examiner, timeout).await?, Pace::ToTheLimit).await?,
    };
    if !only_slow.is_right() {
        return Ok(only_slow);
    }
    let waits = &examiner.budget.waits;
    let deadline = examiner.deadline_within_limit(waits.shrink_in_full * waits.sure_timeout);
    let shrinker = Shrinker::new(examiner, timeout, Pace::ToTheLimit, deadline);
    shrinker.above(examiner.subject.size(&only_slow.case)).shrink().await
}

async fn shrink_hang<S: Subject>(examiner: &Examiner<'_, S>, stopped: &Rc<Trial<S>>) -> Decided<S> {
    let deadline = examiner.deadline_within_limit(examiner.budget.waits.shrink);
    Shrinker::new(examiner, stopped, Pace::QuickSearch, deadline).shrink().await
}

/// Waits in full for a case that was stopped.
async fn wait_for<S: Subject>(examiner: &Examiner<'_, S>, stopped: &Rc<Trial<S>>) -> Decided<S> {
    let fresh = examiner.ensure(stopped, Pace::InFull).await?;
    if fresh.was_stopped_for_time() {
        return Ok(fresh);
    }
    if stopped.is_warm() && fresh.execution.duration() < stopped.manner.stop_at / 2 {
        examiner.distrust(Caution::Cold);
    }
    if fresh.is_right() { Ok(fresh) } else { confirm_and_shrink(examiner, &fresh).await }
}
