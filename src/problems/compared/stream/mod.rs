//! The cases of a compared problem: one stream over a list of sources, each case vetted by the
//! validator.
//!
//! The hunt, the score and the diagnosis each read a stream of their own from its start, and none
//! can disturb another. A shape makes the same cases again from the seed. What a generator printed
//! and what the validator said are remembered, so neither runs twice for one case.

mod cursor;
mod progress;
mod source;

use std::cell::{Ref, RefCell};
use std::ops::Range;

use futures_util::{StreamExt, TryStreamExt, stream};
use rustc_hash::FxHashMap;

use super::case::Case;
use super::programs::{Programs, Vetting};
use crate::check::host::HostError;
use crate::check::subject::{Batch, CaseStream};
use crate::input::shape::Shape;
use crate::text::Phrase;
use cursor::Cursor;
use progress::Progress;
use source::CaseSource;

pub struct Sources<'a> {
    programs: &'a Programs<'a>,
    shape: Option<&'a Shape>,
    /// That of the check. An edit is hunted under another, of which no progress is told.
    seed: u64,
    memory: RefCell<Memory>,
}

#[derive(Default)]
struct Memory {
    /// By the generator's number and its first argument.
    generated: FxHashMap<(usize, u64), Vec<Case>>,
    vettings: FxHashMap<Case, Vetting>,
    /// That of the reader that has come furthest.
    progress: Progress,
}

impl<'a> Sources<'a> {
    pub fn new(programs: &'a Programs<'a>, shape: Option<&'a Shape>, seed: u64) -> Self {
        Self { programs, shape, seed, memory: RefCell::default() }
    }

    /// The `given` cases are taken to be legal. Of the shape's, only those `in_reach` are kept.
    pub fn stream<'s>(
        &'s self,
        given: Vec<Case>,
        seed: u64,
        in_reach: impl Fn(&Case) -> bool + 's,
    ) -> CaseStream<'s, Case> {
        let mut list = vec![CaseSource::Given(given)];
        list.extend(self.shape.map(|shape| CaseSource::shape(shape, seed)));
        list.extend((0..self.programs.generators.len()).map(|it| CaseSource::generator(it, seed)));
        let cursor = Cursor::new(self, list, in_reach);
        Box::pin(stream::try_unfold(cursor, move |mut cursor| async move {
            let Some(cases) = cursor.next_batch().await? else { return Ok(None) };
            if seed == self.seed && cursor.progress.turns > self.progress().turns {
                self.memory.borrow_mut().progress = cursor.progress.clone();
            }
            Ok(Some((Box::new(cases.into_iter()) as Batch<Case>, cursor)))
        }))
    }

    pub fn progress(&self) -> Ref<'_, Progress> {
        Ref::map(self.memory.borrow(), |memory| &memory.progress)
    }

    pub async fn vet(&self, case: &Case) -> Result<Vetting, HostError> {
        if !self.programs.has_validator() {
            return Ok(Vetting::Legal);
        }
        if let Some(known) = self.memory.borrow().vettings.get(case) {
            return Ok(known.clone());
        }
        let vetting = self.programs.vet(&case.text).await?;
        // Shrinking may try thousands of large illegal cases.
        if matches!(vetting, Vetting::Legal) || case.step.is_none() {
            self.memory.borrow_mut().vettings.insert(case.clone(), vetting.clone());
        }
        Ok(vetting)
    }

    /// What the validator says against each case, if anything.
    async fn objections(&self, cases: &[Case]) -> Result<Vec<Option<Phrase>>, HostError> {
        let runs = stream::iter(cases).map(async |case| self.vet(case).await?.objection());
        runs.buffered(self.programs.jobs).try_collect().await
    }

    /// What this one of the generators prints for each of the arguments.
    async fn generate(&self, number: usize, arguments: Range<u64>) -> Result<Vec<Case>, HostError> {
        let key = (number, arguments.start);
        if let Some(known) = self.memory.borrow().generated.get(&key) {
            return Ok(known.clone());
        }
        let runs = stream::iter(arguments).map(|it| self.programs.generators[number].generate(it));
        let made = runs.buffered(self.programs.jobs).map_ok(|text| Case::of_text(&text));
        let cases: Vec<Case> = made.try_collect().await?;
        self.memory.borrow_mut().generated.insert(key, cases.clone());
        Ok(cases)
    }
}
