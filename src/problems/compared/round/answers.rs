//! Asks the reference, as far as it can be asked, and grades outputs against what it printed.

use std::rc::Rc;

use super::Round;
use crate::check::host::{Ending, HostError, Start};
use crate::check::subject::{Ask, Mismatch, Oracle, Skip};
use crate::problems::compared::case::Case;

pub struct Answer {
    input: Rc<str>,
    /// `None` if the case is beyond the reference's reach.
    output: Option<String>,
    start: Start,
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
        if !case.is_given && !self.stock.is_legal(case).await? {
            return Ok(Err(Skip::Unwanted));
        }
        if !case.is_given && self.reach.borrow_mut().skips(case.measure) {
            // Under a guess, a case that the reference cannot answer is probably too large to be legal.
            let unknown = Answer { input, output: None, start: Start::Cold };
            let is_suspect = self.setup.descriptions.is_guessed() || self.shares_a_crash().await?;
            return Ok(if is_suspect { Err(Skip::Unwanted) } else { Ok(unknown) });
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
        Ok(Ok(Answer { input, output, start: run.start }))
    }

    fn is_known(answer: &Answer) -> bool {
        answer.output.is_some()
    }

    fn is_warm(answer: &Answer) -> bool {
        answer.start == Start::Warm
    }

    async fn grade(&self, answer: &Answer, output: &str) -> Result<Option<Mismatch>, HostError> {
        let Some(expected) = &answer.output else { return Ok(None) };
        let mismatch = self.setup.comparison.compare(expected, output);
        self.programs.overrule(mismatch, [&answer.input, output, &format!("{expected}\n")]).await
    }
}

impl Round<'_> {
    /// Whether the program fails a case that the reference crashed on. If so, they share a limit that
    /// the rules leave out, and a larger case that the reference has not seen says nothing.
    async fn shares_a_crash(&self) -> Result<bool, HostError> {
        let (reference, crashes) =
            (&self.programs.reference, self.reach.borrow_mut().take_crashes());
        let Some(program) = self.program else { return Ok(false) };
        for input in &crashes {
            let run =
                program.run(reference.job(input, reference.allowance.time, Start::Warm)).await?;
            self.has_shared_crash.set(self.has_shared_crash.get() || run.ending != Ending::SUCCESS);
        }
        Ok(self.has_shared_crash.get())
    }
}
