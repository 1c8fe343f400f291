//! From values that the shape allows to instances that the rules allow, and from those to inputs.

use crate::input::shape::Data;
use crate::problems::moves::case::{Case, GROUP, Instance};
use crate::problems::moves::problem::MovesProblem;
use crate::solve::moves::best::Want;

impl MovesProblem {
    /// The instance of these values, unless the rules leave it out. One that exceeds a limit of ours
    /// stays, so that the check says that it could not be answered; but not under a promise of a
    /// route, since it is then not known to be legal.
    pub(super) fn instance(&self, data: Data) -> Option<Instance> {
        let is_legal = match self.bounded_question(&data) {
            Ok(question) => {
                !self.promises_route || matches!(self.search(&question, Want::Cost), Ok(Some(_)))
            }
            Err(refusal) => refusal.is_too_large && !self.promises_route,
        };
        is_legal.then(|| data.into())
    }

    /// An input of these instances, repeated if it must hold more. `None` if it may not hold so many.
    pub(in crate::problems::moves) fn grouped(&self, instances: &[Instance]) -> Option<Case> {
        let count = instances.len().max(self.counts.low as usize);
        let is_allowed = !instances.is_empty() && self.counts.contains(count as i128);
        is_allowed.then(|| Case(instances.iter().cycle().take(count).cloned().collect()))
    }

    /// An input of only these values, if the rules allow them.
    pub(in crate::problems::moves) fn alone(&self, data: Data) -> Option<Case> {
        self.grouped(&[self.instance(data)?])
    }

    /// How many instances an input of several holds.
    pub(super) fn group_size(&self) -> usize {
        (GROUP as i128).clamp(self.counts.low, self.most_cases.unwrap_or(self.counts.high)) as usize
    }

    /// Inputs of several instances each, where the problem has such.
    pub(super) fn groups(&self, values: impl IntoIterator<Item = Data>) -> Vec<Case> {
        let instances: Vec<Instance> =
            values.into_iter().filter_map(|it| self.instance(it)).collect();
        instances.chunks(self.group_size()).filter_map(|group| self.grouped(group)).collect()
    }

    /// Pairs of small instances, for a program that fails only after another instance.
    pub(super) fn pairs(&self) -> Vec<Case> {
        let smallest = self.smallest_values().filter_map(|data| self.instance(data));
        let few: Vec<Instance> = smallest.take(200).step_by(11).collect();
        let pairs = few.iter().flat_map(|a| few.iter().map(|b| [a.clone(), b.clone()]));
        let mut pairs: Vec<Case> = pairs.filter_map(|pair| self.grouped(&pair)).collect();
        pairs.sort_by_cached_key(|case| self.size_of(case));
        pairs
    }
}
