//! Finds a case on which a program prints one thing, and then another. Where only one output is
//! right, that shows a fault with no answer known.

use super::examiner::{Examiner, Feed};
use super::host::{Ending, HostError};
use super::pace::Pace;
use super::passed::Passed;
use super::shrink::smallest_where;
use super::subject::{Mismatch, Subject};
use super::trial::Trial;
use super::verdict::Verdict;
use crate::text::{excerpt, phrase};

/// So many of the cases that passed are run again, evenly spread among them.
const CASES: usize = 12;

/// The later of two fresh runs that differ, as a wrong answer.
pub async fn find<S: Subject>(
    examiner: &Examiner<'_, S>,
    passed: &[Passed<S::Case>],
) -> Result<Option<Trial<S>>, HostError> {
    let quick = examiner.request.allowance.time / 10;
    let cases = Vec::from_iter(passed.iter().filter(|it| !it.is_compared && it.cpu < quick));
    let spread = cases.iter().step_by(cases.len().div_ceil(CASES).max(1));
    for passed in examiner.deadline(examiner.budget.hunt_time).limit(spread) {
        if let Some(first) = varies_on(examiner, &passed.case).await? {
            let test = async |case: &S::Case| varies_on(examiner, case).await;
            return Ok(Some(smallest_where(examiner, (passed.case.clone(), first), test).await?.1));
        }
    }
    Ok(None)
}

async fn varies_on<S: Subject>(
    examiner: &Examiner<'_, S>,
    case: &S::Case,
) -> Result<Option<Trial<S>>, HostError> {
    let Some(first) = examiner.trial(case, Pace::InFull).await?.filter(|it| it.is_right()) else {
        return Ok(None);
    };
    let again = examiner.run_again(&first, Feed::default()).await?;
    let (before, now) = (&first.execution.output, &again.execution.output);
    if again.execution.ending != Ending::SUCCESS
        || !examiner.subject.cannot_both_be_right(before, now)
    {
        return Ok(None);
    }
    let before = excerpt(before);
    let why = phrase!(
        "On the same input, the run before this one gave '{before}'. The two cannot both be right.",
        "같은 입력으로 바로 전에 실행했을 때는 결과가 달랐습니다: '{before}'. 둘 다 맞을 수는 없습니다."
    );
    let mismatch = Some(Mismatch { why: Some(why), ..Mismatch::default() });
    Ok(Some(Trial { mismatch, verdict: Verdict::WrongAnswer, ..again }))
}
