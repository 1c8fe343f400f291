//! Counterexamples of other kinds than the first.
//!
//! Shrinking runs towards the edges, where a side bug is likeliest. So where the program also fails
//! on ordinary inputs, one of those is shrunk without being let near the edges of the first.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::check::evidence::Evidence;
use crate::check::examiner::Examiner;
use crate::check::host::HostError;
use crate::check::mistake::Feature;
use crate::check::pace::Pace;
use crate::check::report::Rate;
use crate::check::shrink::Shrinker;
use crate::check::subject::Subject;
use crate::check::trial::Trial;
use crate::check::verdict::{Crash, Verdict};

/// A feature that at most one ordinary input in this many has is an edge.
const RARE: usize = 5;

fn are_of_one_kind<S: Subject>(a: &Trial<S>, b: &Trial<S>) -> bool {
    let advice = |trial: &Trial<S>| trial.mismatch.as_ref().and_then(|it| it.advice.clone());
    a.verdict == b.verdict
        && advice(a) == advice(b)
        && Crash::of(&a.execution) == Crash::of(&b.execution)
}

/// Each has failed in a fresh process, alone. Where the failures `have_a_pattern`, the first is like
/// the ordinary ones already.
pub async fn others<S: Subject>(
    evidence: &Evidence<'_, S>,
    ordinary: &[Rc<Trial<S>>],
    have_a_pattern: bool,
) -> Result<Vec<Rc<Trial<S>>>, HostError> {
    let (examiner, first) = (evidence.examiner, &evidence.counterexample);
    let mut shown = vec![first.clone()];
    if !have_a_pattern && examiner.budget.diagnose.others > 0 {
        shown.extend(ordinary_failure(examiner, first, ordinary).await?);
    }

    let mut failures: Vec<_> = evidence.failures.iter().filter(|it| !it.cut_short).collect();
    failures.retain(|failure| examiner.subject.is_surely_legal(&failure.case));
    failures.sort_by_cached_key(|trial| examiner.subject.size(&trial.case));
    let mut tried: Vec<&Rc<Trial<S>>> = Vec::new();
    for failure in failures {
        let is_new =
            !shown.iter().chain(tried.iter().copied()).any(|it| are_of_one_kind(it, failure));
        // Time and memory run out in either order, from one cause.
        let repeats_cost = failure.is_costly() && shown.iter().any(|it| it.is_costly());
        if is_new && !repeats_cost && shown.len() <= examiner.budget.diagnose.others {
            tried.push(failure);
            shown.extend(shrunk(examiner, failure, &|it| are_of_one_kind(it, failure)).await?);
        }
    }
    // Two that looked different in warm runs may turn out to be one case, or one crash.
    let mut seen = FxHashSet::default();
    shown.retain(|trial| {
        let errors = &trial.execution.errors;
        let is_told_crash = trial.verdict == Verdict::RuntimeError && !errors.is_empty();
        seen.insert(if is_told_crash {
            errors.clone()
        } else {
            examiner.subject.render(&trial.case)
        })
    });
    Ok(shown.split_off(1))
}

/// A small failure with none of the first one's edges, where it has some and such failures abound.
async fn ordinary_failure<S: Subject>(
    examiner: &Examiner<'_, S>,
    first: &Trial<S>,
    ordinary: &[Rc<Trial<S>>],
) -> Result<Option<Rc<Trial<S>>>, HostError> {
    let subject = examiner.subject;
    let failures: Vec<_> = ordinary.iter().filter(|trial| !trial.is_right()).collect();
    if !(Rate { failed: failures.len(), tried: ordinary.len() }).is_high() {
        return Ok(None);
    }
    let usual: Vec<Vec<Feature>> = ordinary.iter().map(|it| subject.features(&it.case)).collect();
    let mut edges = subject.features(&first.case);
    edges.retain(|edge| usual.iter().filter(|it| it.contains(edge)).count() * RARE <= usual.len());
    let is_ordinary =
        |trial: &Trial<S>| !subject.features(&trial.case).iter().any(|it| edges.contains(it));
    let candidates = failures
        .into_iter()
        .filter(|it| !it.is_costly() && is_ordinary(it) && subject.is_surely_legal(&it.case));
    match candidates.min_by_key(|trial| subject.size(&trial.case)) {
        Some(failure) if !edges.is_empty() => {
            shrunk(examiner, failure, &|it| are_of_one_kind(it, failure) && is_ordinary(it)).await
        }
        _ => Ok(None),
    }
}

async fn shrunk<S: Subject>(
    examiner: &Examiner<'_, S>,
    failure: &Rc<Trial<S>>,
    is_alike: &dyn Fn(&Trial<S>) -> bool,
) -> Result<Option<Rc<Trial<S>>>, HostError> {
    let mut small = failure.clone();
    if !failure.is_costly() {
        let deadline = examiner.deadline(examiner.budget.diagnose.other_time);
        let shrinker = Shrinker::new(examiner, failure, Pace::Search, deadline);
        small = shrinker.keeping(is_alike).shrink().await?;
    }
    let fresh = examiner.ensure(&small, Pace::ToTheLimit).await?;
    Ok((!fresh.is_right() && is_alike(&fresh)).then_some(fresh))
}
