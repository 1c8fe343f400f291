//! The cases of a hunt, or of an export, in order and without repeats.
//!
//! A plan reads its problem's stream only as far as it is asked to. Most wrong programs fail in the
//! opening, and then no other case is made before the counterexample is shown.

use futures_util::stream::Fuse;
use futures_util::{StreamExt, TryStreamExt};
use rustc_hash::FxHashSet;

use super::host::HostError;
use super::subject::{Batch, CaseStream, Inputs, Origin};

/// A problem may have few legal inputs: this many repeats in a row end a batch.
const MOST_REPEATS: usize = 2000;

pub struct Plan<'a, I: Inputs> {
    inputs: &'a I,
    count: usize,
    least: usize,
    listed: Vec<(Origin, I::Case)>,
    opening_count: usize,
    /// Also those that are listed as the user's own.
    pub samples: Vec<I::Case>,
    seen: FxHashSet<I::Case>,
    /// What is left of the stream's latest batch.
    batch: Batch<'a, I::Case>,
    stream: Fuse<CaseStream<'a, I::Case>>,
    /// The heaviest cases that were not listed before them, once they have been made.
    heavy: Option<Vec<I::Case>>,
}

impl<'a, I: Inputs> Plan<'a, I> {
    /// A plan of `count` cases in all, or more if the opening and the heaviest ones are more. The
    /// `given` ones come first.
    pub async fn new(
        inputs: &'a I,
        given: Vec<I::Case>,
        seed: u64,
        count: usize,
    ) -> Result<Self, HostError> {
        let mut stream = inputs.cases(seed).fuse();
        let mut batch = stream.try_next().await?.into_iter().flatten().peekable();
        let opening = std::iter::from_fn(|| batch.next_if(|(origin, _)| *origin <= Origin::Core));
        let opening = Vec::from_iter(opening);
        let samples = opening.iter().filter(|(origin, _)| *origin == Origin::Sample);
        let samples = samples.map(|(_, case)| case.clone()).collect();
        let opening = given.into_iter().map(|case| (Origin::User, case)).chain(opening);
        let mut seen = FxHashSet::default();
        let listed: Vec<_> = opening.filter(|(_, case)| seen.insert(case.clone())).collect();
        Ok(Self {
            inputs,
            count,
            least: 0,
            opening_count: listed.len(),
            samples,
            listed,
            seen,
            batch: Box::new(batch),
            stream,
            heavy: None,
        })
    }

    /// The same, but with this many cases before the heaviest ones, whatever its count is.
    pub fn with_at_least(self, least: usize) -> Self {
        Self { least, ..self }
    }

    /// How many cases no budget cuts: the opening, or more.
    pub fn opening_count(&self) -> usize {
        self.opening_count.max(self.least)
    }

    /// A plan that lists the cases which come last in this one, and no others.
    pub fn only_heavy(mut self) -> Self {
        let listed = self.heavy().iter().map(|case| (Origin::Heavy, case.clone())).collect();
        Self { listed, count: 0, least: 0, opening_count: 0, heavy: Some(Vec::new()), ..self }
    }

    /// The heaviest cases take up at most half of the count.
    fn is_full(&mut self) -> bool {
        let heavy = self.inputs.heaviest_count().unwrap_or_else(|| self.heavy().len());
        self.listed.len() >= self.least.max(self.count - heavy.min(self.count / 2))
    }

    /// The case at this place, among those that come before the heavy ones, if it needs no waiting.
    pub fn ready(&mut self, place: usize) -> Option<(Origin, I::Case)> {
        let mut repeats = 0;
        while self.listed.len() <= place {
            if self.is_full() {
                return None;
            }
            let (origin, case) = self.batch.next()?;
            if self.seen.insert(case.clone()) {
                self.listed.push((origin, case));
            } else if origin == Origin::Random {
                repeats += 1;
                if repeats == MOST_REPEATS {
                    self.batch = Box::new(std::iter::empty());
                }
            }
        }
        Some(self.listed[place].clone())
    }

    /// Waits for the next batch, once no more cases are [`Self::ready`]. False at the plan's end.
    pub async fn next_batch(&mut self) -> Result<bool, HostError> {
        if self.is_full() {
            return Ok(false);
        }
        let Some(batch) = self.stream.try_next().await? else { return Ok(false) };
        self.batch = batch;
        Ok(true)
    }

    /// The case at this place, among those that come before the heavy ones.
    pub async fn get(&mut self, place: usize) -> Result<Option<(Origin, I::Case)>, HostError> {
        loop {
            let case = self.ready(place);
            if case.is_some() || !self.next_batch().await? {
                return Ok(case);
            }
        }
    }

    /// The first `count` cases, or all that come before the heavy ones.
    pub async fn first(&mut self, count: usize) -> Result<Vec<I::Case>, HostError> {
        if let Some(last) = count.checked_sub(1) {
            self.get(last).await?;
        }
        Ok(self.listed.iter().take(count).map(|(_, case)| case.clone()).collect())
    }

    /// The cases that come last.
    pub fn heavy(&mut self) -> &[I::Case] {
        self.heavy.get_or_insert_with(|| {
            let heaviest = self.inputs.heaviest().into_iter();
            heaviest.filter(|case| self.seen.insert(case.clone())).collect()
        })
    }
}

/// The samples and the core.
pub async fn opening<I: Inputs>(inputs: &I, seed: u64) -> Result<Vec<I::Case>, HostError> {
    let mut plan = Plan::new(inputs, Vec::new(), seed, 0).await?;
    plan.first(plan.opening_count).await
}

/// A whole plan, each case made when it is reached.
#[cfg(test)]
pub fn planned<I: Inputs>(inputs: &I, seed: u64, count: usize) -> impl Iterator<Item = I::Case> {
    use pollster::block_on;
    let mut plan = block_on(Plan::new(inputs, Vec::new(), seed, count)).unwrap();
    let mut last = None;
    (0..).map_while(move |place| match block_on(plan.get(place)).unwrap() {
        Some((_, case)) => Some(case),
        None => plan.heavy().get(place - *last.get_or_insert(place)).cloned(),
    })
}
