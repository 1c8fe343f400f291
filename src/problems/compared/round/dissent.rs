//! Puts the reference to the test, before a verdict rests on what it printed.

use futures_util::{StreamExt, TryStreamExt, stream};

use super::Round;
use super::answers::Answer;
use crate::check::host::{Ending, Execution, HostError, Start};
use crate::check::subject::{Ask, Dissent, Inputs, Oracle};
use crate::problems::compared::programs::Program;
use crate::text::phrase;

/// Warm runs cost almost nothing, so they look for a reason to make many fresh ones. Their process
/// is another than the answer's, so they also differ where each process has its own order of hashes.
const WARM_RUNS: usize = 8;
const FEW_FRESH_RUNS: usize = 1;
const MANY_FRESH_RUNS: usize = 16;
/// A reference that prints nothing on so many inputs never prints.
const SILENT_INPUTS: usize = 100;

impl Round<'_> {
    /// An output that contradicts the answer. A run that gives none says nothing.
    pub(super) async fn find_dissent(&self, answer: &Answer) -> Result<Option<Dissent>, HostError> {
        self.demand_some_output().await?;
        let Some(reference) = &self.programs.reference else { return Ok(None) };
        if self.is_the_package_s_own(answer) {
            return Ok(None);
        }
        if answer.as_ref().lines().any(|line| line.starts_with("? "))
            && let Some(why) = reference.source.interaction()
        {
            return Err(HostError { why });
        }
        let dissent = |run: Execution| {
            Some(Dissent { reference: reference.name.into(), output: Some(run.output) })
        };
        // An answer that is slow to find is found again only once.
        let warm_runs = if answer.is_quick { WARM_RUNS } else { 0 };
        let fresh_runs = match self.contradiction(reference, answer, Start::Warm, warm_runs).await?
        {
            Some(run) if run.start == Start::Cold => return Ok(dissent(run)),
            Some(_) => MANY_FRESH_RUNS,
            None => FEW_FRESH_RUNS,
        };
        if let Some(run) = self.contradiction(reference, answer, Start::Cold, fresh_runs).await? {
            return Ok(dissent(run));
        }
        self.second_opinion(answer).await
    }

    /// The reference has been held to such an answer, so it is the word of two.
    pub(super) fn is_the_package_s_own(&self, answer: &Answer) -> bool {
        answer.given.is_some() && self.programs.is_package()
    }

    /// One is enough, from the first of the other right programs that has one.
    pub(super) async fn second_opinion(
        &self,
        answer: &Answer,
    ) -> Result<Option<Dissent>, HostError> {
        for other in &self.programs.other_references {
            if !self.programs.is_usable(other).await {
                continue;
            }
            let run =
                other.run(other.job(&answer.input, other.allowance.time, Start::Cold)).await?;
            let reference = other.name.into();
            match run.ending {
                Ending::SUCCESS if self.grade(answer, &run.output).await?.is_none() => break,
                Ending::SUCCESS => {
                    return Ok(Some(Dissent { reference, output: Some(run.output) }));
                }
                // It has passed the judge's inputs, so those probably have nothing like this one.
                Ending::Exited(_) if self.programs.is_package() => {
                    return Ok(Some(Dissent { reference, output: None }));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// The first of so many runs whose output would be a wrong answer.
    async fn contradiction(
        &self,
        program: &Program<'_>,
        answer: &Answer,
        start: Start,
        runs: usize,
    ) -> Result<Option<Execution>, HostError> {
        let run = |_| program.run(program.job(&answer.input, program.allowance.time, start));
        let mut runs = stream::iter(0..runs).map(run).buffered(self.programs.jobs);
        while let Some(run) = runs.try_next().await? {
            if run.ending == Ending::SUCCESS && self.grade(answer, &run.output).await?.is_some() {
                return Ok(Some(run));
            }
        }
        Ok(None)
    }

    /// Fails if the reference never prints. Any program that is as silent would pass.
    pub async fn demand_some_output(&self) -> Result<(), HostError> {
        let Some(reference) = &self.programs.reference else { return Ok(()) };
        let mut batches = self.cases(self.seed);
        let mut asked = 0;
        while !self.has_printed.get()
            && asked < SILENT_INPUTS
            && let Some(batch) = batches.try_next().await?
        {
            for (_, case) in batch {
                asked += 1;
                let _ = self.answer(&case, Ask { start: Start::Warm, is_deciding: false }).await?;
            }
        }
        if self.has_printed.get() {
            return Ok(());
        }
        let (name, count) = (reference.name, asked.max(1));
        let why = match reference.source.only_defines_a_function() {
            _ if self.setup.has_call() => phrase!(
                "the reference, {name}, returned nothing on any input (tried: {count}), so there is nothing to compare; it must return its answer, and not print it",
                "기준 프로그램({name})이 입력 {count}개에서 아무것도 반환하지 않아 비교할 답이 없습니다. 답을 출력하지 말고 반환해야 합니다"
            ),
            true => phrase!(
                "the reference, {name}, only defines a function, and prints nothing; to have it called, describe its arguments with --call",
                "기준 프로그램({name})이 함수만 정의하고 아무것도 출력하지 않습니다. 함수를 호출하려면 --call 옵션으로 인자를 설명해 주세요"
            ),
            false => phrase!(
                "the reference, {name}, printed nothing on any input (tried: {count}), so there is nothing to compare; it must print its answer on standard output",
                "기준 프로그램({name})이 입력 {count}개에서 아무것도 출력하지 않아 비교할 답이 없습니다. 답을 표준 출력으로 내보내야 합니다"
            ),
        };
        Err(HostError { why })
    }
}
