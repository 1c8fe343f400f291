//! The smaller inputs near an input, boldest change first.
//!
//! A [`Step`] is a change that keeps the counts true to the data. Listing the steps takes about
//! as long as copying the input, and so does making one. A large input has only a few steps of
//! each boldness, so that one which is halved again and again costs about twice its size.
//!
//! Steps are ordered, and a list begins where the last step that worked was. So the list is gone
//! round until no step works, and those that have just failed are tried last.

pub(super) mod conform;
mod cut;
mod members;
mod values;
mod vertices;

use std::cmp::Reverse;

use super::data::{Data, Row};
use super::{NameId, Shape};
use crate::input::Rng;
use cut::Axis;
use values::Change;

/// An input of more values than this is changed only in whole parts.
const FEW_VALUES: usize = 200;
/// Of parts of one length, at most this many are tried.
const MOST_PARTS: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    /// How many longer parts of its axis there are to try, in a large input.
    fineness: usize,
    action: Action,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Action {
    /// Drops the vertices that no edge touches.
    Compact {
        size: NameId,
        row: usize,
    },
    Cut {
        axis: Axis,
        part: Part,
        way: Way,
    },
    Change(Change),
}

/// Some places in a row of places. Longer parts come first, and then later ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Part {
    length: Reverse<usize>,
    start: Reverse<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    /// What pointed at the part goes with it, and later indexes move down.
    Renumber,
    /// The part is of edges, and the ends of each become one vertex.
    Contract,
    /// Other values stay as they are, as far as they may.
    Plain,
    /// The part's numbers are added to those of a neighbour, so that sums stay.
    Fold,
}

impl Part {
    fn new(start: usize, length: usize) -> Self {
        Self { length: Reverse(length), start: Reverse(start) }
    }

    fn range(self) -> std::ops::Range<usize> {
        self.start.0..self.start.0 + self.length.0
    }

    /// The parts to try of `count` places, none longer than `most`: that much at either end, then
    /// halves, quarters and so on.
    fn all(count: usize, most: usize) -> Vec<Self> {
        let halves = std::iter::successors(Some(count / 2), |length| Some(length / 2));
        let halves = halves.take_while(|&length| length > 0).filter(|&length| length < most);
        // Two together keep a length odd, and brackets balanced.
        let pairs = (count <= 16 && most > 2).then_some(2);
        let mut parts = Vec::new();
        for length in [most].into_iter().chain(halves).chain(pairs).filter(|&it| it > 0) {
            let last = count - length;
            let stride = match count {
                ..=16 if length <= 2 => 1,
                ..=FEW_VALUES => length,
                _ => length.max(count / MOST_PARTS),
            };
            let starts = (0..last).step_by(stride).chain([last]);
            parts.extend(starts.map(|start| Self::new(start, length)));
        }
        parts
    }
}

/// Each run of a large input is slow. So every axis is cut boldly before any is trimmed, or else the
/// time would go on one that cannot be much shorter. The `actions` are in order.
fn coarsest_first(actions: Vec<Action>) -> Vec<Step> {
    let (mut steps, mut before, mut fineness) = (Vec::new(), None, 0);
    for action in actions {
        fineness = match (action, before) {
            (Action::Compact { .. }, _) => 0,
            (Action::Change(_), _) => usize::MAX,
            (
                Action::Cut { axis, part, .. },
                Some(Action::Cut { axis: same, part: longer, .. }),
            ) if axis == same => fineness + usize::from(part.length != longer.length),
            (Action::Cut { .. }, _) => 0,
        };
        steps.push(Step { fineness, action });
        before = Some(action);
    }
    steps.sort_unstable();
    steps
}

impl Shape {
    /// Each legal input that is one step away. Some may be no smaller. `last` made this one.
    pub fn steps_down(&self, data: Data, last: Option<Step>) -> impl Iterator<Item = (Step, Data)> {
        let is_small = self.measure(&data).values <= FEW_VALUES;
        let changes = values::changes(self, &data, is_small).into_iter().map(Action::Change);
        let mut actions: Vec<Action> =
            cut::cuts(self, &data, is_small).into_iter().chain(changes).collect();
        actions.sort_unstable();
        actions.dedup();
        let mut steps = if is_small {
            actions.into_iter().map(|action| Step { fineness: 0, action }).collect()
        } else {
            coarsest_first(actions)
        };
        let done = steps.partition_point(|&step| Some(step) < last);
        steps.rotate_left(done);
        let take = move |step: Step| Some((step, self.legal(self.apply(step.action, &data)?)?));
        steps.into_iter().filter_map(take)
    }

    fn apply(&self, action: Action, old: &Data) -> Option<Data> {
        let mut data = old.clone();
        match action {
            Action::Compact { size, row } => vertices::compact(
                self,
                &mut data,
                size,
                Row { level: self.names[size].level, index: row },
            )?,
            Action::Cut { axis, part, way } => cut::cut(self, &mut data, axis, part.range(), way)?,
            Action::Change(change) => values::change(self, &mut data, change)?,
        }
        members::follow_their_sources(self, old, &mut data);
        self.paint_borders(&mut data);
        Some(data)
    }

    /// An input with one part less and a value or two changed. Where no single step fails, such
    /// a mutation may.
    pub fn mutate(&self, data: &Data, rng: &mut Rng) -> Option<Data> {
        let mut cuts = cut::cuts(self, data, true);
        cuts.retain(|action| matches!(action, Action::Cut { part, .. } if part.length.0 <= 2));
        let mut data = self.apply(*cuts.get(rng.below(cuts.len()))?, data)?;
        (0..rng.between(1, 2)).for_each(|_| values::disturb(self, &mut data, rng));
        self.legal(data)
    }
}
