//! Instances for moves on one number. Its programs go wrong at the end of a table or of a type, so
//! each field is taken to its own edges, whatever the others are.

use super::ends::{End, anchors, free_end, moved, near};
use super::wrapping::wrapped;
use crate::input::Rng;
use crate::input::shape::Data;
use crate::input::shape::generate::Palette;
use crate::problems::moves::problem::MovesProblem;
use crate::problems::moves::rules::NumberRules;
use crate::solve::moves::best::Want;
use crate::solve::moves::expr::Expr;
use crate::solve::moves::interval::Interval;

/// The most values that are searched to fit a limit on the cost to the best route.
const AIMING_BUDGET: usize = 2000;

pub struct Numbers<'a> {
    pub(super) problem: &'a MovesProblem,
    pub(super) rules: &'a NumberRules,
}

impl<'a> Numbers<'a> {
    pub fn of(problem: &'a MovesProblem) -> Option<Self> {
        Some(Self { problem, rules: problem.number_rules()? })
    }

    /// The fields are set in a random order, so that each gets its whole range at times.
    pub fn draw(&self, rng: &mut Rng, choose: impl Fn(Interval, &mut Rng) -> i128) -> Option<Data> {
        let mut order: Vec<usize> = (0..self.rules.bounds.len()).collect();
        rng.shuffle(&mut order);
        self.problem.shape.pick(&order, |_, left| choose(left, rng))
    }

    /// Bit n of `tops` puts field n at its top, and otherwise at its bottom. The `fixed` field
    /// takes the value given instead.
    pub fn corner(&self, tops: usize, fixed: Option<(usize, i128)>) -> Option<Data> {
        let mut order: Vec<usize> = (0..self.rules.bounds.len()).collect();
        order.sort_by_key(|&field| fixed.is_none_or(|fixed| fixed.0 != field));
        self.problem.shape.pick(&order, |field, left| match fixed {
            Some((fixed, value)) if fixed == field => value,
            _ if tops >> field & 1 == 1 => left.high,
            _ => left.low,
        })
    }

    /// As [`near`]. A limit on the cost matters most when the best route just meets it or just
    /// misses, so one that is a field is set to that, or to its top.
    pub fn aimed(&self, data: &Data, moves: usize, miss: i128, rng: &mut Rng) -> Option<Data> {
        let data = match free_end(&self.problem.rules) {
            Some(_) => near(self.problem, data, moves, miss, rng)?,
            None => data.clone(),
        };
        let Some((limit, cost)) = self.limit_and_cost(&data) else { return Some(data) };
        let most = rng.pick(&[cost, cost - 1, self.rules.bounds[limit].high]);
        self.problem.shape.with_values(&data, &[(limit, vec![most])])
    }

    /// The instance with its limit on the cost just met, if that is a field.
    pub fn with_least_limit(&self, data: &Data) -> Option<Data> {
        let (limit, cost) = self.limit_and_cost(data)?;
        self.problem.shape.with_values(data, &[(limit, vec![cost])])
    }

    /// The field that limits the cost, and the least cost if that is quick to find.
    fn limit_and_cost(&self, data: &Data) -> Option<(usize, i128)> {
        let Some(Expr::Field(limit)) = self.rules.max_cost else { return None };
        let question = self.problem.question(data).ok()?.with_budget(AIMING_BUDGET);
        let start = question.start();
        let best = self.problem.search(&question.starting_at(start), Want::Cost).ok()??;
        Some((limit, i128::try_from(best.cost).ok()?))
    }

    /// A small instance whose target is `miss` away from where this many random moves lead.
    pub fn nearby(&self, moves: usize, miss: i128, rng: &mut Rng) -> Option<Data> {
        let palette = Palette::Positive(rng.pick(&[8, 40]));
        self.aimed(&self.draw(rng, |left, rng| palette.draw(left, rng))?, moves, miss, rng)
    }

    /// Small instances that need so many moves, or just miss them.
    pub fn short_walks(&self, rng: &mut Rng) -> Vec<Data> {
        let walks = [(0, 0), (1, 0), (2, 0), (3, 0), (3, -1), (5, 0), (8, -1)];
        let walk = |(moves, miss)| (0..9).find_map(|_| self.nearby(moves, miss, rng));
        walks.into_iter().filter_map(walk).collect()
    }

    /// Values away from the ends of their ranges. Half of the time the target is a few moves from
    /// the start, since one that is drawn blindly can seldom be reached in some problems.
    pub fn middling(&self, rng: &mut Rng) -> Option<Data> {
        let most = rng.pick(&[100, 1000, 10_000]);
        let mut data = self.draw(rng, |left, rng| {
            let low = 0.clamp(left.low, left.high);
            let high = left.high.min(low.saturating_add(most));
            rng.between(low + (high - low) / 20, high - (high - low) / 20)
        })?;
        if rng.one_in(2) {
            data = self.aimed(&data, rng.between(3, 12) as usize, 0, rng)?;
        }
        (!self.problem.question(&data).ok()?.starts_on_target()).then_some(data)
    }

    pub fn extremes(&self) -> Vec<Data> {
        let corners = [1, 2, 0b101, usize::MAX].map(|tops| self.corner(tops, None));
        let top = self.rules.largest_target();
        corners.into_iter().chain([self.between(top / 10 + 1, top - 1)]).flatten().collect()
    }

    /// With these ends, and all else at its top.
    fn between(&self, from: i128, to: i128) -> Option<Data> {
        let data = self.corner(usize::MAX, None)?;
        let ends = [(End::Start, from), (End::Target, to)];
        moved(self.problem, &data, &self.problem.question(&data).ok()?, &ends)
    }

    /// A best route tends to walk far before it multiplies, which swamps even a search with no
    /// marks that leaves out much. A visited list that is slow to search fails on those too, so
    /// there is also a short way at the top of the range. That has few values, however many routes.
    pub fn long_climbs(&self) -> Vec<Data> {
        let top = self.rules.largest_target();
        let ends = [
            (top.saturating_sub(100), top),
            (top / 10 + 1, top - 1),
            (top / 20, top / 2 - 1),
            (top / 40, top / 5 * 4 + 1),
        ];
        ends.into_iter().filter_map(|(from, to)| self.between(from, to)).collect()
    }

    /// With the start, or the target, at 10, 20, 40, 100, 200 and so on.
    pub fn rising(&self) -> Vec<Data> {
        let ends = [End::Start, End::Target].map(|end| anchors(&self.problem.rules, end)).concat();
        let values = (1..=6).flat_map(|power| [1, 2, 4].map(|digit| digit * 10i128.pow(power)));
        let fixed = values.flat_map(|value| ends.iter().map(move |&(_, field)| (field, value)));
        fixed.filter_map(|fixed| self.corner(0, Some(fixed))).collect()
    }

    /// With a power of 2 at each end. Doubling, halving and squaring all meet there.
    pub fn powers_of_two(&self) -> Vec<Data> {
        let powers =
            || (0..=self.rules.largest_end().clamp(1, 1 << 32).ilog2()).map(|bits| 1 << bits);
        powers().flat_map(|from| powers().filter_map(move |to| self.between(from, to))).collect()
    }

    /// The free end just past each power of 2, with one other field at odds with the rest.
    pub fn magnitudes(&self) -> Vec<Data> {
        let Some((_, end)) = free_end(&self.problem.rules) else { return Vec::new() };
        let bounds = &self.rules.bounds;
        let others = (0..bounds.len()).filter(|&field| field != end || bounds.len() == 1);
        let corners: Vec<usize> = others.flat_map(|field| [!(1 << field), 1 << field]).collect();
        let values = (2..127).map(|bits| (1 << bits) + 1).filter(|&it| bounds[end].contains(it));
        let at = |value| corners.iter().filter_map(move |&it| self.corner(it, Some((end, value))));
        values.flat_map(at).collect()
    }

    /// Instances for the bounds and the widths that no small one meets.
    pub fn large(&self, rng: &mut Rng) -> Vec<Data> {
        let near_an_end = |left: Interval, rng: &mut Rng| match rng.pick(&[0, 0, 1, 1, 2]) {
            inwards if rng.one_in(2) => left.low.saturating_add(inwards),
            inwards => left.high.saturating_sub(inwards),
        };
        let mut all: Vec<Data> = (0..200).filter_map(|_| self.draw(rng, near_an_end)).collect();
        all.extend((0..20).filter_map(|_| self.nearby(60, 0, rng)));
        all.extend(self.magnitudes());
        all.extend(wrapped(self.problem, self.rules, rng).take(4));
        all
    }
}
