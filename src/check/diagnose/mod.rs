//! Finds out what lies behind a counterexample: the mistake, how often the program fails, and in
//! what other ways.

mod contradiction;
mod distinguishing;
mod kinds;
mod misreading;
mod naming;
mod pattern;
mod probes;

use std::rc::Rc;

use futures_util::TryStreamExt;
use rustc_hash::FxHashSet;

use super::evidence::Evidence;
use super::examiner::{Examiner, Feed};
use super::general::EXTRA_OUTPUT;
use super::host::HostError;
use super::mistake::tokens;
use super::report::{Cause, Counterexample, Diagnosis, Pattern, Rate, Variation};
use super::subject::{Origin, Subject, stream_of};
use super::trial::Trial;
use super::verdict::Verdict;
use naming::Inquiry;

/// The verdict is already certain, so if the host fails now, only the diagnosis is lost. The hunt
/// `passed` so many cases before the counterexample.
pub async fn diagnose<S: Subject>(
    examiner: &Examiner<'_, S>,
    counterexample: &Rc<Trial<S>>,
    passed: usize,
) -> Diagnosis {
    let variation = variation(examiner, counterexample).await.unwrap_or_default();
    // Where the failures come at random, they say nothing of the cases.
    if variation == Some(Variation::SometimesRight) {
        return Diagnosis { variation, ..Diagnosis::default() };
    }
    let cases = ordinary_cases(examiner).await.unwrap_or_default();
    let Ok(mut inquiry) = Inquiry::new(examiner, counterexample, passed).await else {
        return Diagnosis { variation, ..Diagnosis::default() };
    };
    let mut cause = inquiry.name(&cases).await.unwrap_or_default();
    // Text that is printed beside the answer fails every case. Without rules to go by, more output
    // on only some cases is as likely a wrong answer of another kind.
    let is_compared = examiner.subject.against(None).is_some();
    if is_compared && (passed > 0 || !has_foreign_word(examiner, counterexample)) {
        cause.take_if(|cause| cause.mistake == EXTRA_OUTPUT);
    }
    let evidence = &inquiry.evidence;
    let pattern = pattern::pattern(examiner, evidence);

    let all = evidence.failures.iter().chain(&evidence.passes);
    let ordinary: Vec<_> = all.filter(|trial| cases.contains(&trial.case)).cloned().collect();
    // Those that were left out are the ones that it would have failed.
    let is_fair =
        ordinary.len() == cases.len() && 2 * cases.len() >= examiner.budget.diagnose.ordinary;
    let failed = ordinary.iter().filter(|trial| !trial.is_right()).count();
    let rate = is_fair.then_some(Rate { failed, tried: ordinary.len() });

    // A model has had to explain every failure. A probe has looked at only a few.
    let mut explains_all = cause.as_ref().is_some_and(|cause| cause.second.is_none());
    let predicted = cause.as_ref().filter(|_| explains_all);
    if let Ok(Some(seen)) = misreading::name(evidence, predicted).await {
        (cause, explains_all) = (Some(seen), true);
    }
    if cause.is_none() {
        cause = probes::name(examiner, counterexample, &ordinary).await.unwrap_or_default();
        explains_all = cause.is_some() && failed == 0;
    }
    if cause.is_none() && !is_compared && always_chatters(evidence) {
        cause = Some(Cause::of(EXTRA_OUTPUT));
    }
    let have_a_pattern =
        pattern.as_ref().is_some_and(|it| it.has_features() || *it == Pattern::Always);
    let others = match explains_all {
        true => Vec::new(),
        false => kinds::others(evidence, &ordinary, have_a_pattern).await.unwrap_or_default(),
    };
    let others = others.iter().map(|trial| Counterexample::of(examiner.subject, trial)).collect();
    let contradiction = match cause {
        None => contradiction::find(examiner, counterexample).await.unwrap_or_default(),
        Some(_) => None,
    };
    Diagnosis { variation, cause, contradiction, pattern, rate, others, ..Diagnosis::default() }
}

/// Whether it printed a word that is no number, and is in no right output. One more value of the
/// usual kind is a wrong answer, and no prompt.
fn has_foreign_word<S: Subject>(examiner: &Examiner<'_, S>, counterexample: &Trial<S>) -> bool {
    let trials = examiner.trials();
    let usual: FxHashSet<&str> = trials.iter().flat_map(|it| tokens(it.expected())).collect();
    let is_foreign = |word: &str| word.parse::<f64>().is_err() && !usual.contains(word);
    tokens(&counterexample.execution.output).any(is_foreign)
}

/// Whether every output is longer than its answer, and has a sign that no answer has. That is text
/// beside the answer, even where the answer is wrong too.
fn always_chatters<S: Subject>(evidence: &Evidence<'_, S>) -> bool {
    let wrong = evidence.failures.iter().filter(|it| it.verdict == Verdict::WrongAnswer);
    let usual: FxHashSet<char> =
        evidence.failures.iter().flat_map(|it| it.expected().chars()).collect();
    let is_foreign = |c: char| {
        !usual.contains(&c) && !c.is_whitespace() && !c.is_ascii_digit() && !"-.".contains(c)
    };
    let chatters = |trial: &Rc<Trial<S>>| {
        let output = &trial.execution.output;
        tokens(output).count() > tokens(trial.expected()).count() && output.contains(is_foreign)
    };
    evidence.passes.is_empty()
        && evidence.counterexample.verdict == Verdict::WrongAnswer
        && wrong.clone().count() >= evidence.examiner.budget.diagnose.support
        && wrong.into_iter().all(chatters)
}

/// Runs the counterexample a few times more, to see whether the program always does the same.
async fn variation<S: Subject>(
    examiner: &Examiner<'_, S>,
    counterexample: &Trial<S>,
) -> Result<Option<Variation>, HostError> {
    if examiner.is_erratic.get() {
        return Ok(Some(Variation::SometimesRight));
    }
    if !matches!(counterexample.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(None);
    }
    let (budget, mut variation) = (&examiner.budget.diagnose, None);
    for _ in examiner.deadline(budget.repeat_time).limit(0..budget.repeats) {
        let again = examiner.run_again(counterexample, Feed::default()).await?;
        if again.is_right() {
            return Ok(Some(Variation::SometimesRight));
        }
        if !again.agrees_with(counterexample) {
            variation = Some(Variation::AlwaysWrong);
        }
    }
    Ok(variation)
}

/// A few different ordinary inputs whose answers are known.
async fn ordinary_cases<S: Subject>(examiner: &Examiner<'_, S>) -> Result<Vec<S::Case>, HostError> {
    let (subject, seed) = (examiner.subject, examiner.request.seed);
    let mut stream = match subject.ordinary(seed) {
        Some(cases) => stream_of(vec![Box::new(cases.map(|case| (Origin::Random, case)))]),
        None => subject.cases(seed),
    };
    let wanted = examiner.budget.diagnose.ordinary;
    let (mut cases, mut tries) = (Vec::new(), 0);
    while let Some(batch) = stream.try_next().await? {
        for (_, case) in batch.filter(|(origin, _)| *origin == Origin::Random) {
            if !cases.contains(&case)
                && examiner.answer(&case).await?.is_some_and(|it| S::is_known(&it))
            {
                cases.push(case);
            }
            tries += 1;
            if cases.len() >= wanted || tries >= 3 * wanted {
                return Ok(cases);
            }
        }
    }
    Ok(cases)
}
