//! Mistakes that need no model: they show in how the program's own outputs on related inputs compare.

use std::rc::Rc;
use std::time::Duration;

use rustc_hash::FxHashSet;

use crate::check::examiner::Examiner;
use crate::check::general::IGNORES_INPUT;
use crate::check::host::{Ending, HostError};
use crate::check::mistake::{Mistake, Part, same_tokens, tokens};
use crate::check::pace::Pace;
use crate::check::report::Cause;
use crate::check::subject::Subject;
use crate::check::trial::Trial;
use crate::check::verdict::{Crash, Verdict};
use crate::text::{Phrase, phrase, say};

const STALE_STATE: Mistake = Mistake {
    id: "stale-state",
    mended_by: &[],
    does: Phrase::new(
        "carries something over from one case of the input to the next",
        "앞 테스트 케이스에서 쓰던 값이 다음 케이스에 남습니다",
    ),
    hint: Phrase::new(
        "What is still in your queue, your marks and your totals when the next case begins?",
        "다음 테스트 케이스를 시작할 때 큐, 방문 표시, 누적 값에 무엇이 남아 있나요?",
    ),
};

/// Instances that take this part of the time limit between them may simply be too slow together.
const SLOW: f64 = 0.25;
/// A program that prints fewer different outputs than this might be overlooking everything.
const LEAST_OUTPUTS: usize = 3;

pub async fn name<S: Subject>(
    examiner: &Examiner<'_, S>,
    counterexample: &Rc<Trial<S>>,
    ordinary: &[Rc<Trial<S>>],
) -> Result<Option<Cause>, HostError> {
    if let Some(cause) = stale_state(examiner, counterexample, ordinary).await? {
        return Ok(Some(cause));
    }
    if counterexample.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }
    for part in examiner.subject.parts() {
        if is_ignored(examiner, &part, ordinary).await? {
            let does = Phrase::of(|lang| {
                let part = lang.pick(&part.name);
                say!(
                    lang,
                    "ignores {part}: with only that changed, its output stayed the same each time",
                    "입력의 일부({part})를 쓰지 않습니다. 그 부분만 바꿔 보아도 출력이 매번 그대로였습니다"
                )
            });
            return Ok(Some(Cause::of(Mistake { does, ..IGNORES_INPUT })));
        }
    }
    Ok(None)
}

/// Each instance of the counterexample is right alone.
async fn stale_state<S: Subject>(
    examiner: &Examiner<'_, S>,
    together: &Trial<S>,
    ordinary: &[Rc<Trial<S>>],
) -> Result<Option<Cause>, HostError> {
    let instances = examiner.subject.instances(&together.case);
    let count = instances.len();
    if count < 2 || Crash::of(&together.execution) == Some(Crash::EndOfInput) {
        return Ok(None);
    }
    let (mut expected, mut printed) = (String::new(), String::new());
    let mut first_output = None;
    let mut time = Duration::ZERO;
    for instance in &instances {
        let alone = examiner.trial(instance, Pace::InFull).await?.filter(|it| it.is_right());
        let Some(alone) = alone else { return Ok(None) };
        time += alone.execution.cpu;
        expected += &format!("{}\n", alone.expected());
        printed.extend(tokens(&alone.execution.output));
        first_output.get_or_insert_with(|| alone.execution.output.clone());
    }
    // Answers that run together, or stop early, are a fault of printing or of reading.
    let output = &together.execution.output;
    let is_only_misprinted = together.verdict == Verdict::WrongAnswer
        && printed.starts_with(&tokens(output).collect::<String>())
        && output.lines().count() < expected.lines().count();
    // Nothing can have been carried over into the first case.
    let first_output = first_output.unwrap_or_default();
    let begins_rightly = together.verdict != Verdict::WrongAnswer
        || tokens(output).take(tokens(&first_output).count()).eq(tokens(&first_output));
    let are_independent = begins_rightly
        && same_tokens(&expected, together.expected())
        && are_answered_one_by_one(examiner, ordinary).await?;
    let is_only_slow = together.is_costly() && time > examiner.request.allowance.time.mul_f64(SLOW);
    Ok((are_independent && !is_only_slow && !is_only_misprinted).then(|| Cause {
        divergence: Some(phrase!(
            "Each of the {count} cases of this input is answered correctly when it is given alone.",
            "이 입력의 테스트 케이스 {count}개를 하나씩 따로 주면 모두 맞게 풉니다."
        )),
        ..Cause::of(STALE_STATE)
    }))
}

/// Whether the answer to each of these is those of its instances, one after another. The rows of a
/// list that is to be sorted can look like cases, on one input.
async fn are_answered_one_by_one<S: Subject>(
    examiner: &Examiner<'_, S>,
    ordinary: &[Rc<Trial<S>>],
) -> Result<bool, HostError> {
    for whole in ordinary {
        let mut joined = String::new();
        let instances = examiner.subject.instances(&whole.case);
        for instance in &instances {
            let Some(answer) = examiner.answer(instance).await? else { return Ok(false) };
            joined += &format!("{}\n", (*answer).as_ref());
        }
        if !instances.is_empty() && !same_tokens(&joined, whole.expected()) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether changing the part, so that the right answer changes, never changes the output.
async fn is_ignored<S: Subject>(
    examiner: &Examiner<'_, S>,
    part: &Part<'_, S::Case>,
    ordinary: &[Rc<Trial<S>>],
) -> Result<bool, HostError> {
    let (mut pairs, mut outputs) = (0, FxHashSet::default());
    for base in ordinary.iter().filter(|trial| trial.execution.ending == Ending::SUCCESS) {
        let mut changed = None;
        for case in ordinary.iter().filter_map(|donor| (part.swapped)(&base.case, &donor.case)) {
            if examiner.answer(&case).await?.is_some_and(|it| (*it).as_ref() != base.expected()) {
                changed = examiner.trial(&case, Pace::InFull).await?;
                break;
            }
        }
        let Some(changed) = changed else { continue };
        if changed.execution.output != base.execution.output {
            return Ok(false);
        }
        pairs += 1;
        outputs.insert(&base.execution.output);
        if pairs >= examiner.budget.diagnose.ignored_pairs && outputs.len() >= LEAST_OUTPUTS {
            return Ok(true);
        }
    }
    Ok(false)
}
