//! One reader's place in the stream. The sources take turns, so that no generator crowds out another.

use std::collections::VecDeque;

use super::Sources;
use super::progress::Progress;
use super::source::{CaseSource, Offer};
use crate::check::host::HostError;
use crate::check::subject::Origin;
use crate::problems::compared::case::Case;

/// So many of the first cases that are made join the opening.
const CORE: usize = 8;
/// A source is given up after this much work in a row that was of no use.
const MOST_WASTED: usize = 300;
/// Cases are kept, the illegal ones too, so no more are made once they take this much.
const MOST_BYTES: usize = 64 << 20;

pub struct Cursor<'a, InReach> {
    sources: &'a Sources<'a>,
    /// The next to be asked is first. Each has the work that it has wasted since its last legal case.
    turns: VecDeque<(CaseSource<'a>, usize)>,
    in_reach: InReach,
    bytes: usize,
    pub progress: Progress,
}

impl<'a, InReach: Fn(&Case) -> bool> Cursor<'a, InReach> {
    pub fn new(sources: &'a Sources<'a>, list: Vec<CaseSource<'a>>, in_reach: InReach) -> Self {
        let turns = list.into_iter().map(|source| (source, 0)).collect();
        Self { sources, turns, in_reach, bytes: 0, progress: Progress::default() }
    }

    /// The first batch goes on until it has a core. A later one may be empty. A package's own cases
    /// are its core, and do not wait for the programs that make more.
    pub async fn next_batch(&mut self) -> Result<Option<Vec<(Origin, Case)>>, HostError> {
        if self.progress.turns > 0 || self.sources.programs.is_package() {
            return self.take_turn().await;
        }
        let mut opening = Vec::new();
        while self.progress.legal == 0
            && let Some(cases) = self.take_turn().await?
        {
            opening.extend(cases);
        }
        for (origin, _) in opening.iter_mut().filter(|it| it.0 == Origin::Random).take(CORE) {
            *origin = Origin::Core;
        }
        Ok(Some(opening))
    }

    /// The legal cases that the next source gives. `None` once no source is left.
    async fn take_turn(&mut self) -> Result<Option<Vec<(Origin, Case)>>, HostError> {
        let next = self.turns.pop_front().filter(|_| self.bytes < MOST_BYTES);
        let Some((mut source, wasted)) = next else { return Ok(None) };
        let Offer { cases, cost, total } = source.next(self.sources, &self.in_reach).await?;
        self.progress.turns += 1;
        self.progress.total = self.progress.total.or(total);
        let cases = match source {
            CaseSource::Given(_) => cases,
            _ => self.keep_legal(cases).await?,
        };
        let wasted = if cases.is_empty() { wasted + cost } else { 0 };
        if wasted >= MOST_WASTED {
            self.progress.has_given_up_a_generator |=
                matches!(source, CaseSource::Generator { .. });
        } else if cost > 0 {
            self.turns.push_back((source, wasted));
        }
        self.progress.has_sources_left = !self.turns.is_empty();
        Ok(Some(cases))
    }

    async fn keep_legal(
        &mut self,
        offered: Vec<(Origin, Case)>,
    ) -> Result<Vec<(Origin, Case)>, HostError> {
        let cases = Vec::from_iter(offered.iter().map(|(_, case)| case.clone()));
        let objections = self.sources.objections(&cases).await?;
        let mut legal = Vec::new();
        for ((origin, case), objection) in offered.into_iter().zip(objections) {
            self.bytes += case.text.len();
            match objection {
                Some(objection) => self.progress.add_illegal(objection),
                None => {
                    self.progress.add_legal(&case);
                    legal.push((origin, case));
                }
            }
        }
        Ok(legal)
    }
}
