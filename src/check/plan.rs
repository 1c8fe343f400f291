//! The cases of a hunt, or of an export, in order and without repeats.

use rustc_hash::FxHashSet;

use super::host::HostError;
use super::subject::{Cases, Inputs, Origin};

/// A problem may have few legal inputs: this many repeats in a row end the list.
const MOST_REPEATS: usize = 2000;

pub struct Plan<'a, I: Inputs> {
    inputs: &'a I,
    seed: u64,
    count: usize,
    least: usize,
    listed: Vec<(Origin, I::Case)>,
    opening_count: usize,
    seen: FxHashSet<I::Case>,
    /// Most wrong programs fail in the opening, so the rest is made only when it is reached.
    rest: Option<Rest<'a, I::Case>>,
}

struct Rest<'a, Case> {
    further: Cases<'a, (Origin, Case)>,
    /// The heaviest cases that are not in the opening, unless they are yet to be made.
    heavy: Option<Vec<Case>>,
    heavy_count: usize,
}

impl<'a, I: Inputs> Plan<'a, I> {
    /// A plan of `count` cases in all, or more if the opening and the heaviest ones are more.
    pub fn new(inputs: &'a I, given: Vec<I::Case>, seed: u64, count: usize) -> Self {
        let mut seen = FxHashSet::default();
        let opening = given.into_iter().map(|case| (Origin::User, case)).chain(inputs.opening());
        let listed: Vec<_> = opening.filter(|(_, case)| seen.insert(case.clone())).collect();
        Self {
            inputs,
            seed,
            count,
            least: 0,
            opening_count: listed.len(),
            listed,
            seen,
            rest: None,
        }
    }

    /// The same, but with this many cases before the heaviest ones, whatever its count is.
    pub fn with_at_least(self, least: usize) -> Self {
        Self { least, ..self }
    }

    /// How many cases no budget cuts: the opening, or more.
    pub fn opening_count(&self) -> usize {
        self.opening_count.max(self.least)
    }

    fn rest(&mut self) -> &mut Rest<'a, I::Case> {
        self.rest.get_or_insert_with(|| {
            let promised = self.inputs.heaviest_count();
            let heavy = promised.is_none().then(|| unseen_heavy(self.inputs, &mut self.seen));
            let heavy_count = promised.or(heavy.as_ref().map(Vec::len)).unwrap_or(0);
            Rest { further: self.inputs.further(self.seed), heavy, heavy_count }
        })
    }

    fn is_full(&mut self) -> bool {
        self.listed.len() >= self.least && self.listed.len() + self.rest().heavy_count >= self.count
    }

    /// Waits for more cases, if the plan wants some before this place. Says whether it may have some.
    pub async fn restock(&mut self, end: usize) -> Result<bool, HostError> {
        Ok(self.listed.len() < end && !self.is_full() && self.inputs.restock().await?)
    }

    /// The case at this place, among those that come before the heavy ones.
    pub fn get(&mut self, index: usize) -> Option<(Origin, I::Case)> {
        let mut repeats = 0;
        while self.listed.len() <= index {
            if self.is_full() {
                return None;
            }
            let (origin, case) = self.rest().further.next()?;
            if self.seen.insert(case.clone()) {
                self.listed.push((origin, case));
            } else if origin == Origin::Random {
                repeats += 1;
                if repeats == MOST_REPEATS {
                    self.rest().further = Box::new(std::iter::empty());
                }
            }
        }
        Some(self.listed[index].clone())
    }

    /// The cases from this place on, up to the heavy ones.
    pub fn from(&mut self, first: usize) -> impl Iterator<Item = (Origin, I::Case)> {
        (first..).map_while(|index| self.get(index))
    }

    /// The cases that come last.
    pub fn heavy(&mut self) -> Vec<I::Case> {
        let made = self.rest().heavy.clone();
        made.unwrap_or_else(|| unseen_heavy(self.inputs, &mut self.seen))
    }

    /// The whole plan, where no case has to be waited for.
    #[cfg(test)]
    pub fn into_cases(mut self) -> impl Iterator<Item = (Origin, I::Case)> {
        let heavy = self.heavy().into_iter().map(|case| (Origin::Heavy, case));
        (0..).map_while(move |index| self.get(index)).chain(heavy)
    }
}

fn unseen_heavy<I: Inputs>(inputs: &I, seen: &mut FxHashSet<I::Case>) -> Vec<I::Case> {
    inputs.heaviest().into_iter().filter(|case| seen.insert(case.clone())).collect()
}
