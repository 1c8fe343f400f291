//! One instance, as a graph of packed states, and its search.

use super::space::{Bits, MOST_BITS, Slot, State};
use super::value::{List, Number};
use crate::solve::moves::SearchError;
use crate::solve::moves::best::{Best, Want};
use crate::solve::moves::error::Unanswered;
use crate::solve::moves::expr::NoValue;
use crate::solve::moves::general::{General, Query, settled};
use crate::solve::moves::graph::{Edge, Graph};
use crate::solve::moves::interval::Interval;

#[derive(Debug, Clone)]
pub struct Puzzle {
    pub slots: Vec<Slot>,
    /// Each part with its range, as text.
    pub(super) space: String,
    pub start: u64,
    pub(super) goal: Goal,
    pub(super) forbidden: Option<Number>,
    pub moves: Vec<Action>,
    /// A route that costs more than this does not count.
    pub max_cost: Option<i64>,
    /// The most states that a search may keep, if that is fewer than its memory allows.
    pub budget: usize,
}

/// A state is a target if it has these bits under the mask, and meets the other conditions.
#[derive(Debug, Clone)]
pub struct Goal {
    pub mask: u64,
    pub bits: u64,
    pub rest: Vec<Number>,
    /// It asks for a value outside a part's range, so no search is needed.
    pub is_out_of_range: bool,
}

/// A move, with one value for each of its parameters.
#[derive(Debug, Clone, PartialEq)]
pub struct Action {
    /// Which of the rules' moves it is, and which of that move's choices of parameters.
    pub rule: usize,
    pub ordinal: usize,
    pub parameters: Vec<i64>,
    pub(super) shifts: Vec<Shift>,
    pub(super) guard: Option<Number>,
    pub(super) changes: Vec<Change>,
    pub(super) cost: Number,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Number(Slot, Number),
    List(Slot, List),
}

/// A change that adds a constant to a part, and so to the key.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shift {
    /// How far above its lowest value the part will be, and how far it may be.
    height: Bits,
    span: u64,
    addend: u64,
}

impl Shift {
    pub fn of(change: &Change) -> Option<Self> {
        let &Change::Number(slot, Number::Part(bits)) = change else { return None };
        let (own, step) = (slot.bits(0), bits.offset - slot.low);
        ((bits.shift, bits.mask) == (own.shift, own.mask)).then(|| Self {
            height: Bits { offset: step, ..own },
            span: slot.high.abs_diff(slot.low),
            addend: (step as u64) << own.shift,
        })
    }
}

impl Change {
    /// The key `to`, with the part's new value after the state `from`. `None` if that is outside
    /// its range.
    #[inline(always)]
    pub fn apply(&self, from: u64, to: u64) -> Result<Option<u64>, NoValue> {
        match self {
            Self::Number(slot, number) => Ok(slot.write(to, &[number.value(from)?])),
            Self::List(slot, list) => list.with(from, |items| slot.write(to, items)),
        }
    }
}

impl Puzzle {
    /// Where a move leads; [`NoValue::Undefined`] where it cannot be made.
    #[inline(always)]
    pub fn apply(&self, by: usize, from: u64) -> Result<u64, NoValue> {
        let (action, mut to) = (&self.moves[by], from);
        for shift in &action.shifts {
            if shift.height.read(from) as u64 > shift.span {
                return Err(NoValue::Undefined);
            }
            to = to.wrapping_add(shift.addend);
        }
        if let Some(guard) = &action.guard
            && guard.value(from)? == 0
        {
            return Err(NoValue::Undefined);
        }
        for change in &action.changes {
            to = change.apply(from, to)?.ok_or(NoValue::Undefined)?;
        }
        match &self.forbidden {
            Some(forbidden) if forbidden.value(to)? == 1 => Err(NoValue::Undefined),
            _ => Ok(to),
        }
    }

    pub fn is_forbidden(&self, key: u64) -> bool {
        self.forbidden.as_ref().is_some_and(|forbidden| forbidden.value(key) == Ok(1))
    }

    /// A condition that has no value does not hold.
    #[inline]
    pub fn is_target(&self, key: u64) -> Result<bool, SearchError> {
        if key & self.goal.mask != self.goal.bits {
            return Ok(false);
        }
        for condition in &self.goal.rest {
            match condition.value(key) {
                Ok(1) => {}
                Err(NoValue::Overflow) => return Err(SearchError::Overflow),
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    pub fn starts_on_target(&self) -> bool {
        self.is_target(self.start) == Ok(true)
    }

    /// The target, if only one state is.
    pub fn only_target(&self) -> Option<u64> {
        let is_whole = self.goal.mask == self.slots.iter().map(Slot::mask).sum::<u64>();
        (is_whole && self.goal.rest.is_empty()).then_some(self.goal.bits)
    }

    /// The cost of every move, if they all cost the same.
    pub fn same_cost(&self) -> Option<u64> {
        let first = self.moves.first().map_or(Some(1), |action| action.cost.constant())?;
        let is_same = self.moves.iter().all(|action| action.cost.constant() == Some(first));
        u64::try_from(first).ok().filter(|_| is_same)
    }

    pub fn affords(&self, cost: u128) -> bool {
        self.max_cost.is_none_or(|most| u128::try_from(most).is_ok_and(|most| cost <= most))
    }

    pub fn state(&self, key: u64) -> State {
        State { key, parts: self.slots.iter().map(|slot| slot.read(key).collect()).collect() }
    }

    /// The states that can be reached, cheapest first, each with its cost. It ends with an error
    /// if the search cannot go on.
    pub fn settled(&self) -> impl Iterator<Item = Result<(i128, u128), SearchError>> {
        settled(self, self.start.into(), self.range())
    }

    /// A search of its own. See [`Searcher`] for many.
    pub fn search(&self, want: Want) -> Result<Found, Unanswered> {
        self.search_with(&mut General::default(), want)
    }

    fn search_with(&self, general: &mut General, want: Want) -> Result<Found, Unanswered> {
        if self.goal.is_out_of_range {
            return Ok(Found { best: None, seen: 0 });
        }
        let query = Query {
            from: self.start.into(),
            window: self.range(),
            same_cost: self.same_cost(),
            want,
            max_cost: self.max_cost.map_or(u128::MAX, |most| most.max(0).unsigned_abs().into()),
        };
        let best = match self.only_target() {
            Some(to) => general.search(self, query, to.into()),
            None => general.search_where(self, query, |key| self.is_target(key as u64)),
        };
        let best = best.map_err(|error| Unanswered::States { error, space: self.space.clone() })?;
        Ok(Found { best: best.filter(|best| self.affords(best.cost)), seen: general.seen_count() })
    }
}

pub struct Found {
    /// `None` if it is proved that there is no route.
    pub best: Option<Best>,
    /// How many states the search saw.
    pub seen: usize,
}

/// Keeps the last search, which serves the next puzzle if only its start and target differ.
#[derive(Default)]
pub struct Searcher(Option<(Puzzle, General)>);

impl Searcher {
    pub fn search(&mut self, puzzle: &Puzzle, want: Want) -> Result<Option<Best>, Unanswered> {
        self.0.take_if(|(last, _)| {
            (&last.slots, &last.moves, &last.forbidden)
                != (&puzzle.slots, &puzzle.moves, &puzzle.forbidden)
        });
        let (_, general) = self.0.get_or_insert_with(|| (puzzle.clone(), General::default()));
        Ok(puzzle.search_with(general, want)?.best)
    }
}

impl Graph for Puzzle {
    fn range(&self) -> Interval {
        let bits: u32 = self.slots.iter().map(Slot::bit_count).sum();
        Interval::new(0, u64::MAX.unbounded_shr(MOST_BITS - bits).into())
    }

    fn move_count(&self) -> usize {
        self.moves.len()
    }

    fn work(&self) -> usize {
        let of_change = |change: &Change| match change {
            Change::Number(_, number) => 1 + number.work(),
            Change::List(_, list) => 2 * list.work(),
        };
        let of_move = |action: &Action| {
            let numbers = [&action.cost].into_iter().chain(&action.guard).chain(&self.forbidden);
            1 + numbers.map(Number::work).chain(action.changes.iter().map(of_change)).sum::<usize>()
        };
        self.moves.iter().map(of_move).chain(self.goal.rest.iter().map(Number::work)).sum()
    }

    fn budget(&self) -> usize {
        self.budget
    }

    /// The window is always the whole range, which no move leaves.
    #[inline(always)]
    fn edge(&self, by: usize, key: i128, _: Interval) -> Edge {
        match self.apply(by, key as u64) {
            Ok(to) => Edge::To(to.into()),
            Err(NoValue::Undefined) => Edge::Dropped,
            Err(NoValue::Overflow) => Edge::Unknown,
        }
    }

    fn cost(&self, by: usize, key: i128) -> Option<u64> {
        u64::try_from(self.moves[by].cost.value(key as u64).ok()?).ok()
    }
}
