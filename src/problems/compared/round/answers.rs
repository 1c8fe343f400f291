//! Asks the reference, as far as it can be asked, and grades outputs against what it printed.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use super::Round;
use crate::check::host::{Allowance, Ending, HostError, Start};
use crate::check::subject::{Ask, Mismatch, Oracle, Skip, Subject};
use crate::problems::compared::case::Case;
use crate::problems::compared::programs::{Ruling, Vetting};
use crate::problems::compared::troubles::Severity;
use crate::text::{excerpt, phrase};

/// An answer that takes no longer may be asked for many times.
const QUICK: Duration = Duration::from_millis(300);

pub struct Answer {
    pub(super) input: Rc<str>,
    /// `None` if the case is beyond the reference's reach.
    output: Option<String>,
    start: Start,
    pub(super) is_quick: bool,
    may_be_illegal: bool,
    /// It came with the problem, and no program printed it.
    pub(super) is_given: bool,
    /// The checker did not accept it, so no output can be graded against it.
    is_void: Cell<bool>,
}

impl Answer {
    fn new(input: Rc<str>, output: Option<String>, start: Start) -> Self {
        Self {
            input,
            output,
            start,
            is_quick: false,
            may_be_illegal: false,
            is_given: false,
            is_void: Cell::new(false),
        }
    }
}

impl AsRef<str> for Answer {
    fn as_ref(&self) -> &str {
        self.output.as_deref().unwrap_or_default()
    }
}

impl Oracle for Round<'_> {
    type Answer = Answer;

    async fn answer(&self, case: &Case, ask: Ask) -> Result<Result<Answer, Skip>, HostError> {
        let (programs, input) = (self.programs, case.text.clone());
        if let Some(given) = programs.given_answer(&input).await? {
            self.has_printed.set(true);
            return Ok(Ok(Answer {
                is_given: true,
                ..Answer::new(input, Some(given), Start::Cold)
            }));
        }
        if !case.is_given {
            match self.sources.vet(case).await? {
                Vetting::Legal => {}
                Vetting::Crashed(why) if case.is_large => return Err(HostError { why }),
                // The stream's cases have been vetted. Another was made from a counterexample, which
                // stands whatever the validator does with its parts.
                Vetting::Illegal(_) | Vetting::Crashed(_) => return Ok(Err(Skip::Unwanted)),
            }
        }
        let Some(reference) = &programs.reference else {
            return Ok(Ok(Answer::new(input, None, Start::Cold)));
        };
        if !case.is_given && !programs.is_package() && self.reach.borrow_mut().skips(case.measure) {
            // Under a guess, a case that the reference cannot answer is probably too large to be legal.
            return Ok(match self.setup.descriptions.is_guessed() {
                true => Err(Skip::Unwanted),
                false => Ok(Answer::new(input, None, Start::Cold)),
            });
        }
        // A reference that is too slow for some case would use up the whole wait on many large ones.
        let is_worth_the_wait = case.is_given
            || ask.is_deciding
            || (case.is_large && !self.reach.borrow().has_timed_out);
        let short = self.reach.borrow().search_wait(ask.start).filter(|_| !is_worth_the_wait);
        // A validator may allow more than the judge's inputs ever have. So one of its largest counts
        // only if the package's right program keeps to the limits on it.
        let must_keep_to = (programs.is_package() && case.is_large)
            .then(|| programs.about.allowance(reference.source.language()));
        let limit = must_keep_to.unwrap_or(reference.allowance).time;
        let run = reference
            .run(reference.job(&input, short.map_or(limit, |it| it.min(limit)), ask.start))
            .await?;
        self.reach.borrow_mut().record(case, &run, short.is_none_or(|it| it >= limit));
        let is_within =
            |limits: Allowance| run.cpu <= limits.time && run.memory <= limits.memory_mb << 20;
        if run.ending != Ending::SUCCESS
            && (is_worth_the_wait || matches!(run.ending, Ending::Exited(_)))
        {
            programs.blame(reference, &input, &run);
        }
        if must_keep_to.is_some_and(|limits| run.ending != Ending::SUCCESS || !is_within(limits)) {
            return Ok(Err(Skip::Unwanted));
        }
        if run.ending != Ending::SUCCESS {
            return Ok(Err(Skip::Unsolved(reference.failure(&input, &run))));
        }
        let output = Some(run.output.trim_end_matches(['\r', '\n']).to_owned());
        if !run.output.trim().is_empty() {
            self.has_printed.set(true);
        }
        let answer = Answer {
            is_quick: run.duration() <= QUICK,
            may_be_illegal: !self.is_surely_legal(case),
            ..Answer::new(input, output, run.start)
        };
        let is_disputed = self.skips_disputed && self.second_opinion(&answer).await?.is_some();
        Ok(if is_disputed { Err(Skip::Unwanted) } else { Ok(answer) })
    }

    fn is_known(answer: &Answer) -> bool {
        answer.output.is_some() && !answer.is_void.get()
    }

    fn is_warm(answer: &Answer) -> bool {
        answer.start == Start::Warm
    }

    fn crashes(&self, known: usize) -> Option<(Vec<Case>, Allowance)> {
        Some((
            self.reach.borrow().crashes[known..].to_vec(),
            self.programs.reference.as_ref()?.allowance,
        ))
    }

    fn has_answers(&self) -> bool {
        self.programs.reference.is_some()
    }

    async fn grade(&self, answer: &Answer, output: &str) -> Result<Option<Mismatch>, HostError> {
        let Some(expected) = &answer.output else { return Ok(None) };
        let (programs, expected) = (self.programs, format!("{expected}\n"));
        let is_an_output = !(answer.is_given && programs.is_package());
        match programs.judge([&answer.input, output, &expected], is_an_output).await? {
            Ruling::Right => return Ok(None),
            Ruling::Wrong(mismatch) => return Ok(Some(mismatch)),
            // An illegal input may have no right output, and that is no fault of either program.
            Ruling::RefusesAnswer(_) if answer.may_be_illegal => {
                let input = excerpt(&answer.input);
                let why = phrase!(
                    "on some guessed inputs, such as '{input}', the checker does not accept the reference's own output; those are probably illegal, and were not compared",
                    "추측해서 만든 입력 중 일부에서는 체커가 기준 출력도 정답으로 인정하지 않습니다. 제한에 어긋난 입력으로 보고 비교하지 않았습니다 (예: '{input}')"
                );
                programs.troubles.add(Severity::Remark, "checker", why);
            }
            Ruling::RefusesAnswer(why) if programs.is_package() => {
                programs.troubles.add(Severity::Fault, "checker", why)
            }
            Ruling::RefusesAnswer(why) => return Err(HostError { why }),
        }
        answer.is_void.set(true);
        Ok(None)
    }
}
