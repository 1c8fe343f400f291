//! What a program's failing cases have in common.

use crate::check::evidence::Evidence;
use crate::check::examiner::Examiner;
use crate::check::mistake::Feature;
use crate::check::report::Pattern;
use crate::check::subject::Subject;

/// More features than this would be too much to take in.
const MOST_TOLD: usize = 2;

/// `None` if too few cases ran to tell, or there was no time to look at every failure.
pub fn pattern<S: Subject>(examiner: &Examiner<S>, evidence: &Evidence<S>) -> Option<Pattern> {
    let (first, rest) = evidence.failures.split_first()?;
    match (rest.len(), evidence.passes.len()) {
        (0, _) => return None,
        (_, 0) => return Some(Pattern::Always),
        _ => {}
    }
    let (subject, time) = (examiner.subject, examiner.budget.diagnose.pattern_time);
    let (mut common, deadline) = (subject.features(&first.case), examiner.deadline(time));
    for trial in rest {
        if deadline.has_passed() {
            return None;
        }
        let features = subject.features(&trial.case);
        common.retain(|feature| features.contains(feature));
    }

    // Much that is true of any large input is false of a small one, and has no part in the failure.
    let least = match subject.against(None) {
        Some(_) => subject.size(&evidence.counterexample.case).effort,
        None => 0,
    };
    let passes = evidence.passes.iter().filter(|trial| subject.size(&trial.case).effort >= least);
    let passes = examiner.deadline(time).limit(passes);
    let mut alike: Vec<Vec<Feature>> = passes.map(|trial| subject.features(&trial.case)).collect();
    let mut told = Vec::new();
    // Each feature that is told must rule out a quarter of the passing cases that are left.
    while told.len() < MOST_TOLD {
        let left = |feature: &Feature| alike.iter().filter(|case| case.contains(feature)).count();
        let best = common.iter().min_by_key(|feature| left(feature));
        let Some(best) = best.filter(|feature| left(feature) * 4 < alike.len() * 3) else { break };
        alike.retain(|case| case.contains(best));
        told.push(best.clone());
    }
    // They are told in the problem's own order.
    told.sort_by_key(|feature| common.iter().position(|other| other == feature));
    Some(Pattern::OnlyWhen(told))
}
