//! Asks the reference, as far as it can be asked, and grades outputs against what it printed.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use super::Round;
use crate::check::host::{Allowance, Ending, HostError, Start};
use crate::check::subject::{Ask, Mismatch, Oracle, Skip, Subject};
use crate::problems::compared::case::Case;
use crate::problems::compared::programs::Vetting;

/// An answer that takes no longer may be asked for many times.
const QUICK: Duration = Duration::from_millis(300);

pub struct Answer {
    pub(super) input: Rc<str>,
    /// `None` if the case is beyond the reference's reach.
    output: Option<String>,
    start: Start,
    pub(super) is_quick: bool,
    may_be_illegal: bool,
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
        let (reference, input) = (&self.programs.reference, case.text.clone());
        if let Some(given) = self.programs.given_answers.borrow().get(&input) {
            self.has_printed.set(true);
            return Ok(Ok(Answer::new(input, Some(given.clone()), Start::Cold)));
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
        if !case.is_given && self.reach.borrow_mut().skips(case.measure) {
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
        let limit = reference.allowance.time;
        let run = reference
            .run(reference.job(&input, short.map_or(limit, |it| it.min(limit)), ask.start))
            .await?;
        self.reach.borrow_mut().record(case, &run, short.is_none_or(|it| it >= limit));
        if run.ending != Ending::SUCCESS {
            return Ok(Err(Skip::Unsolved(reference.failure(&input, &run))));
        }
        let output = Some(run.output.trim_end_matches(['\r', '\n']).to_owned());
        if !run.output.trim().is_empty() {
            self.has_printed.set(true);
        }
        Ok(Ok(Answer {
            is_quick: run.duration() <= QUICK,
            may_be_illegal: !self.is_surely_legal(case),
            ..Answer::new(input, output, run.start)
        }))
    }

    fn is_known(answer: &Answer) -> bool {
        answer.output.is_some() && !answer.is_void.get()
    }

    fn is_warm(answer: &Answer) -> bool {
        answer.start == Start::Warm
    }

    fn crashes(&self, known: usize) -> Option<(Vec<Case>, Allowance)> {
        Some((self.reach.borrow().crashes[known..].to_vec(), self.programs.reference.allowance))
    }

    async fn grade(&self, answer: &Answer, output: &str) -> Result<Option<Mismatch>, HostError> {
        let Some(expected) = &answer.output else { return Ok(None) };
        let mismatch = self.setup.compare(expected, output);
        let (input, expected) = (&answer.input, format!("{expected}\n"));
        let graded = self.programs.overrule(mismatch, [input, output, &expected]).await;
        // An illegal input may have no right output, and that is no fault of either program.
        if graded.is_err()
            && answer.may_be_illegal
            && self.programs.is_beyond_checker(input, &expected).await?
        {
            answer.is_void.set(true);
            self.first_beyond_checker.get_or_init(|| input.clone());
            return Ok(None);
        }
        graded
    }
}
