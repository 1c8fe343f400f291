//! Finds the input that differs least from the counterexample, and passes.
//!
//! The candidates are the counterexample with one value nudged, its steps down, and the cases that
//! have passed already. They are run nearest first, so the first that passes is the nearest of them.

use std::time::Duration;

use rustc_hash::FxHashSet;

use super::examiner::Examiner;
use super::host::HostError;
use super::pace::Pace;
use super::subject::Subject;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::text::pieces;

/// No one would compare two longer inputs by eye.
const MOST_BYTES: usize = 400;
const MOST_STEPS_DOWN: usize = 60;
const MOST_RUNS: usize = 40;
/// Where each run that fails is waited for.
const MOST_COSTLY_RUNS: usize = 4;
const TIME: Duration = Duration::from_secs(2);

/// The verdict is already certain, so if the host fails now, only this is lost.
pub async fn passing_input<S: Subject>(
    examiner: &Examiner<'_, S>,
    failure: &Trial<S>,
) -> Result<Option<String>, HostError> {
    let subject = examiner.subject;
    let input = subject.render(&failure.case);
    if input.len() > MOST_BYTES {
        return Ok(None);
    }
    let passes =
        |trial: &Trial<S>| trial.verdict == Verdict::Accepted && S::is_known(&trial.answer);
    let (passed, failed): (Vec<_>, Vec<_>) =
        examiner.trials().into_iter().partition(|trial| passes(trial));
    // A program that fails everything has no edge to show.
    if passed.is_empty() {
        return Ok(None);
    }
    let mut seen = FxHashSet::from_iter(failed.iter().map(|trial| trial.case.clone()));
    let nudged = nudged(&input).into_iter().filter_map(|it| subject.legal(&it, &failure.case));
    let mut candidates: Vec<(S::Case, String)> = nudged
        .chain(subject.steps_down(&failure.case).take(MOST_STEPS_DOWN))
        .chain(passed.iter().map(|trial| trial.case.clone()))
        .filter(|case| subject.may_replace(&failure.case, case) && seen.insert(case.clone()))
        .map(|case| (case.clone(), subject.render(&case)))
        .filter(|(_, text)| text.len() <= 2 * input.len() + 8)
        .collect();
    candidates.sort_by_cached_key(|(_, text)| distance(&input, text));

    let mut runs = if failure.is_costly() { MOST_COSTLY_RUNS } else { MOST_RUNS };
    let deadline = examiner.deadline(TIME);
    let is_affordable = |case: &S::Case| {
        let may_run = runs > 0 && !deadline.has_passed();
        let is_known = examiner.has_tried(case);
        runs -= usize::from(may_run && !is_known);
        may_run || is_known
    };
    let cases = candidates.into_iter().map(|(case, _)| case).filter(is_affordable);
    let Some(found) = examiner.find(cases, Pace::QuickSearch, |it| passes(it)).await? else {
        return Ok(None);
    };
    let fresh = examiner.ensure(&found, Pace::ToTheLimit).await?;
    Ok(passes(&fresh).then(|| subject.render(&fresh.case)))
}

/// How many values differ; and then by how much, those that stand in one place.
fn distance(input: &str, other: &str) -> (usize, u128) {
    let (input, other) = (pieces(input), pieces(other));
    let apart = |(a, b): (&&str, &&str)| {
        let letters = strsim::levenshtein(a, b) as u128;
        match (a.parse::<i128>(), b.parse::<i128>()) {
            // A row of a grid may look like a number.
            (Ok(a), Ok(b)) => a.abs_diff(b).min(2 + 100 * letters),
            _ => letters,
        }
    };
    (
        strsim::generic_levenshtein::<Vec<&str>, Vec<&str>, _, _>(&input, &other),
        input.iter().zip(&other).map(apart).sum(),
    )
}

/// The input with a number made a little larger or smaller, or with one character made another.
/// Many of them will be illegal.
fn nudged(input: &str) -> Vec<String> {
    let pieces = pieces(input);
    let mut letters = Vec::from_iter(input.chars().filter(|it| !" \n,[]\"".contains(*it)));
    letters.sort_unstable();
    letters.dedup();
    let mut inputs = Vec::new();
    for (at, piece) in pieces.iter().enumerate() {
        let mut others: Vec<String> = Vec::new();
        if let Ok(number) = piece.parse::<i64>() {
            others.extend([1, -1, 2, -2].map(|step| (i128::from(number) + step).to_string()));
        }
        for (place, old) in piece.char_indices().filter(|(_, it)| letters.contains(it)) {
            let (before, after) = (&piece[..place], &piece[place + old.len_utf8()..]);
            let next = [u32::from(old) + 1, u32::from(old).saturating_sub(1)];
            let next =
                next.into_iter().filter_map(char::from_u32).filter(|it| it.is_alphanumeric());
            let news = next.chain(letters.iter().copied().take(4));
            others.extend(news.map(|new| format!("{before}{new}{after}")));
        }
        let (before, after) = (pieces[..at].concat(), pieces[at + 1..].concat());
        inputs.extend(others.iter().map(|other| format!("{before}{other}{after}")));
    }
    inputs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nudge_changes_one_value_or_one_cell() {
        let inputs = nudged("2 -1\n.#\n[10,3]\n");
        for wanted in
            ["3 -1\n.#\n[10,3]\n", "2 0\n.#\n[10,3]\n", "2 -1\n##\n[10,3]\n", "2 -1\n.#\n[9,3]\n"]
        {
            assert!(inputs.iter().any(|it| it == wanted), "{wanted}");
        }
        assert!(inputs.iter().all(|it| distance("2 -1\n.#\n[10,3]\n", it).0 <= 1));
    }

    #[test]
    fn one_small_change_is_nearest() {
        let mut inputs = ["1\n5\n", "2\n5 90\n", "2\n6 8\n", "2\n5 10\n"];
        inputs.sort_by_key(|it| distance("2\n5 9\n", it));
        assert_eq!(inputs, ["2\n5 10\n", "2\n5 90\n", "2\n6 8\n", "1\n5\n"]);
    }
}
