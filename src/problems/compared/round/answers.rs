//! Asks the reference, as far as it can be asked, and grades outputs against what it printed.

use std::cell::Cell;
use std::rc::Rc;

use super::Round;
use crate::check::host::{Allowance, Ending, HostError, Start};
use crate::check::subject::{Ask, Mismatch, Oracle, Skip};
use crate::problems::compared::case::Case;
use crate::text::{cut, one_line, phrase};

pub struct Answer {
    input: Rc<str>,
    /// `None` if the case is beyond the reference's reach.
    output: Option<String>,
    start: Start,
    /// No other reference has contradicted it, when asked.
    is_confirmed: Cell<bool>,
}

impl Answer {
    fn new(input: Rc<str>, output: Option<String>, start: Start) -> Self {
        Self { input, output, start, is_confirmed: Cell::new(false) }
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
        if !case.is_given && self.sources.objection(case).await?.is_some() {
            return Ok(Err(Skip::Unwanted));
        }
        if !case.is_given && self.reach.borrow_mut().skips(case.measure) {
            // Under a guess, a case that the reference cannot answer is probably too large to be legal.
            return Ok(match self.setup.descriptions.is_guessed() {
                true => Err(Skip::Unwanted),
                false => Ok(Answer::new(input, None, Start::Cold)),
            });
        }
        let short = self
            .reach
            .borrow()
            .search_wait(ask.start)
            .filter(|_| !case.is_given && !ask.is_deciding);
        let limit = reference.allowance.time;
        let run = reference
            .run(reference.job(&input, short.map_or(limit, |it| it.min(limit)), ask.start))
            .await?;
        self.reach.borrow_mut().record(case, &run, short.is_none_or(|it| it >= limit));
        if run.ending != Ending::SUCCESS {
            return Ok(Err(Skip::Unsolved(reference.failure(&input, &run))));
        }
        let output = Some(run.output.trim_end_matches(['\r', '\n']).to_owned());
        Ok(Ok(Answer::new(input, output, run.start)))
    }

    fn is_known(answer: &Answer) -> bool {
        answer.output.is_some()
    }

    fn is_warm(answer: &Answer) -> bool {
        answer.start == Start::Warm
    }

    fn crashes(&self, known: usize) -> Option<(Vec<Case>, Allowance)> {
        Some((self.reach.borrow().crashes[known..].to_vec(), self.programs.reference.allowance))
    }

    /// A verdict rests only on a cold answer, so the other references are asked only about those.
    async fn grade(&self, answer: &Answer, output: &str) -> Result<Option<Mismatch>, HostError> {
        let mismatch = self.mismatch(answer, output).await?;
        if mismatch.is_some() && answer.start == Start::Cold && !answer.is_confirmed.get() {
            self.confirm(answer).await?;
        }
        Ok(mismatch)
    }
}

impl Round<'_> {
    async fn mismatch(&self, answer: &Answer, output: &str) -> Result<Option<Mismatch>, HostError> {
        let Some(expected) = &answer.output else { return Ok(None) };
        let mismatch = self.setup.comparison.compare(expected, output);
        self.programs.overrule(mismatch, [&answer.input, output, &format!("{expected}\n")]).await
    }

    /// Fails if another reference contradicts the answer. One that gives no answer says nothing.
    async fn confirm(&self, answer: &Answer) -> Result<(), HostError> {
        for other in &self.programs.other_references {
            let run =
                other.run(other.job(&answer.input, other.allowance.time, Start::Cold)).await?;
            if run.ending == Ending::SUCCESS && self.mismatch(answer, &run.output).await?.is_some()
            {
                let (first, second) = (self.programs.reference.name, other.name);
                let input = cut(&one_line(&answer.input), 60);
                let why = phrase!(
                    "the references, {first} and {second}, disagree on '{input}', so one of the two is wrong",
                    "두 기준 프로그램({first}, {second})의 답이 서로 다르므로 둘 중 하나가 틀렸습니다. 입력: '{input}'"
                );
                return Err(HostError { why });
            }
        }
        answer.is_confirmed.set(true);
        Ok(())
    }
}
