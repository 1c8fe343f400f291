//! Scores a program on the first cases of the plan, which are the same for everyone in a class.
//!
//! The hunt stops at the first failure, so its count of passes cannot compare two programs.

use std::rc::Rc;

use super::budget::Budget;
use super::examiner::Examiner;
use super::host::HostError;
use super::pace::Pace;
use super::plan::Plan;
use super::report::Score;
use super::subject::Subject;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::text::{Phrase, say};

pub async fn common_cases<S: Subject>(
    mut plan: Plan<'_, S>,
    budget: &Budget,
) -> Result<Vec<S::Case>, HostError> {
    plan.first(budget.common).await
}

/// After a timeout, the rest count as failed: each could take as long. A case that has no known
/// answer is held against nobody.
pub async fn score<S: Subject>(
    examiner: &Examiner<'_, S>,
    cases: &[S::Case],
    failure: Option<&Trial<S>>,
) -> Result<Option<Score>, HostError> {
    // No budget keeps a hunt from these cases, so one that found nothing has passed them.
    let Some(failure) = failure else { return Ok(Score::of(cases.len(), cases.len())) };
    let pace =
        if failure.verdict == Verdict::MemoryLimit { Pace::MemoryTest } else { Pace::Search };
    let (mut failed, mut next) = (0, 0);
    let limit = examiner.request.allowance.time;
    let mut time_for_memory = limit.mul_f64(examiner.budget.waits.filling_memory);
    while next < cases.len() {
        let rest = cases.iter().cloned().enumerate().skip(next);
        // A warm run is believed if it fails as the counterexample did, which a fresh one confirmed.
        let is_in_doubt = |_: &usize, trial: &Rc<Trial<S>>| {
            let is_believed = match trial.verdict {
                Verdict::Accepted => return false,
                Verdict::TimeLimit | Verdict::MemoryLimit => false,
                verdict => !trial.is_warm() || verdict == failure.verdict,
            };
            failed += usize::from(is_believed);
            !is_believed
        };
        let Some((place, doubtful)) = examiner.until(rest, pace, is_in_doubt).await? else { break };
        let decided = decide(examiner, doubtful, failure).await?;
        if decided.verdict == Verdict::MemoryLimit {
            time_for_memory = time_for_memory.saturating_sub(decided.execution.duration());
        }
        let is_timeout = decided.verdict == Verdict::TimeLimit || time_for_memory.is_zero();
        next = if is_timeout { cases.len() } else { place + 1 };
        failed += if decided.verdict == Verdict::Accepted { 0 } else { next - place };
    }
    Ok(Score::of(cases.len() - failed, cases.len()))
}

/// A run of the doubtful case that can be believed.
async fn decide<S: Subject>(
    examiner: &Examiner<'_, S>,
    doubtful: Rc<Trial<S>>,
    failure: &Trial<S>,
) -> Result<Rc<Trial<S>>, HostError> {
    if doubtful.verdict == Verdict::MemoryLimit && !doubtful.is_warm() {
        return Ok(doubtful);
    }
    let fresh = examiner.ensure(&doubtful, Pace::ToTheLimit).await?;
    // It has not been seen to run out of time with the machine to itself.
    let is_news = fresh.verdict == Verdict::TimeLimit && failure.verdict != Verdict::TimeLimit;
    if !(is_news && examiner.host.shares_machine()) {
        return Ok(fresh);
    }
    let alone = examiner.run_with_others_paused(&fresh).await;
    examiner.host.resume_others();
    alone.map(Rc::new)
}

pub fn unscored(why: &Phrase) -> Phrase {
    Phrase::of(|lang| {
        let why = lang.pick(why);
        say!(
            lang,
            "it could not be scored on the common cases: {why}",
            "공통 케이스의 점수는 매기지 못했습니다: {why}"
        )
    })
}
