//! Looks for one small edit that makes the program right.
//!
//! 1. `edits` lists them, the likeliest first.
//! 2. The host builds a batch at once. `screen` runs each on the counterexample, and then on the
//!    cases already known. Nearly all end there.
//! 3. One that is left goes to `confirm`, where it must pass a whole hunt with a new seed.
//!
//! Only the third step can make a claim. The learner's file is never touched, and no other source
//! is looked at.

mod confirm;
mod edits;
mod risky;
mod screen;

use std::collections::VecDeque;
use std::pin::pin;

use futures_util::{StreamExt, stream};

use super::budget::Deadline;
use super::examiner::Examiner;
use super::host::{BatchBuilder, Edited, HostError};
use super::report::{Diagnosis, Fix, Repair};
use super::request::Lines;
use super::subject::Subject;
use super::trial::Trial;
use crate::source::Splice;
use confirm::{Confirmation, Confirmer};
use edits::{Clues, Edit};
use screen::{Screen, Screened};

struct Search<'a, S: Subject> {
    examiner: &'a Examiner<'a, S>,
    builder: &'a dyn BatchBuilder,
    screen: Screen<'a, S>,
    confirmer: Confirmer<'a, S>,
    deadline: Deadline<'a>,
    waiting: VecDeque<Edit>,
    /// The edits whose runs were stopped early.
    slow: Vec<Edit>,
    /// How many have been run.
    tried: usize,
}

type Batch<'a> = Vec<(Edit, Edited<'a>)>;

pub async fn repair<S: Subject>(
    examiner: &Examiner<'_, S>,
    counterexample: &Trial<S>,
    diagnosis: &Diagnosis,
) -> Result<Repair, HostError> {
    let (request, budget) = (examiner.request, &examiner.budget.repair);
    let Some(files) = request.source.files() else { return Ok(Repair::Unable) };
    let code = files.code();
    if !code.is_searchable() {
        return Ok(Repair::Unable);
    }
    if risky::is_risky(&code) {
        return Ok(Repair::Risky);
    }
    let time =
        if request.lines == Lines::WithTheFix { budget.full_time } else { budget.brief_time };
    let deadline = examiner.deadline(time);
    let edits = edits::edits(&code, &Clues::new(counterexample, diagnosis));
    // Where a stray index or an overflow is the cause, another build may happen to pass.
    for sanitized in [false, true] {
        let builder =
            examiner.host.batch_builder(request.source, request.allowance, sanitized).await?;
        let Some(builder) = builder else { break };
        let mut search = Search {
            examiner,
            builder: &*builder,
            screen: Screen::new(examiner, counterexample),
            confirmer: Confirmer::new(examiner, counterexample, files, diagnosis),
            deadline,
            waiting: [Edit::default()].into_iter().chain(edits.iter().cloned()).collect(),
            slow: Vec::new(),
            tried: 0,
        };
        if let Some(first) = search.first_batch().await? {
            return search.run(first).await;
        }
    }
    Ok(Repair::Unable)
}

impl<'a, S: Subject> Search<'a, S> {
    /// Builds the next edits. Those that the builder leaves for later stay first in line.
    async fn build_batch(&mut self, size: usize) -> Result<Batch<'a>, HostError> {
        let edits: Vec<Edit> = self.waiting.drain(..size.min(self.waiting.len())).collect();
        let splices: Vec<Splice> = edits.iter().map(|edit| edit.splice.clone()).collect();
        let batch: Batch = edits.into_iter().zip(self.builder.build(splices).await?).collect();
        for (edit, _) in batch.iter().rev().filter(|(_, it)| matches!(it, Edited::Later)) {
            self.waiting.push_front(edit.clone());
        }
        Ok(batch)
    }

    /// It begins with the unedited program. `None` unless that still fails the counterexample.
    async fn first_batch(&mut self) -> Result<Option<Batch<'a>>, HostError> {
        let budget = &self.examiner.budget.repair;
        let mut batch = self.build_batch(budget.first_batch).await?;
        let (_, Edited::Built(unedited)) = batch.remove(0) else { return Ok(None) };
        let fails = !self.screen.passes_first(&*unedited).await?;
        self.deadline = self.deadline.at_least(budget.least_running_time);
        Ok(fails.then_some(batch))
    }

    async fn run(&mut self, first: Batch<'a>) -> Result<Repair, HostError> {
        let mut fix = match self.first_fix(&first, 1).await? {
            None => self.try_waiting(1).await?,
            found => found,
        };
        let tried = self.tried;
        if fix.is_none() {
            self.waiting.extend(self.slow.drain(..));
            fix = self.try_waiting(self.examiner.budget.repair.second_margin).await?;
        }
        Ok(fix
            .map_or(Repair::NotFound { tried, is_all: !self.deadline.has_passed() }, Repair::Found))
    }

    /// Tries the edits that are waiting, each for `wait_factor` times the usual wait.
    async fn try_waiting(&mut self, wait_factor: u32) -> Result<Option<Fix>, HostError> {
        while !self.waiting.is_empty() && !self.deadline.has_passed() {
            let batch = self.build_batch(self.examiner.budget.repair.batch).await?;
            if let Some(fix) = self.first_fix(&batch, wait_factor).await? {
                return Ok(Some(fix));
            }
        }
        Ok(None)
    }

    async fn first_fix(
        &mut self,
        built: &[(Edit, Edited<'_>)],
        wait_factor: u32,
    ) -> Result<Option<Fix>, HostError> {
        let runners = built.iter().filter_map(|(edit, edited)| match edited {
            Edited::Built(runner) => Some((edit, &**runner)),
            _ => None,
        });
        let mut rest = &runners.collect::<Vec<_>>()[..];
        while !rest.is_empty() && !self.deadline.has_passed() {
            // The runs end with this block, so that a hunt has the machine to itself.
            let survivor = {
                let (screen, deadline) = (&self.screen, self.deadline);
                let runs =
                    stream::iter(deadline.limit(rest.iter())).map(async |&(edit, runner)| {
                        (edit, screen.run(runner, wait_factor, deadline).await)
                    });
                let mut results = pin!(runs.buffered(screen.jobs()));
                loop {
                    let Some((edit, screened)) = results.next().await else { return Ok(None) };
                    (rest, self.tried) = (&rest[1..], self.tried + 1);
                    match screened? {
                        Screened::Passed => break edit,
                        Screened::Slow => self.slow.push(edit.clone()),
                        Screened::Failed => {}
                    }
                }
            };
            match self.confirmer.confirm(survivor, self.screen.failed_cases()).await? {
                Confirmation::Passed(fix) => return Ok(Some(fix)),
                Confirmation::Failed(failure) => self.screen.learn(&failure),
                Confirmation::Unproven => {}
            }
        }
        Ok(None)
    }
}
