//! Values drawn from the problem's shape, and bent towards those that have a route to find.

use super::ends::near;
use super::numbers::Numbers;
use crate::input::Rng;
use crate::input::shape::{Data, Shape};
use crate::problems::moves::case::Case;
use crate::problems::moves::problem::MovesProblem;

/// Of the draws whose search is long, one in this many is kept.
const LONG_SEARCH_SHARE: usize = 12;

/// The instance with about this share of its cells set to one value. Of a grid's two simplest
/// values one is what a route can cross, so this opens a maze up, or closes it.
pub fn flooded(
    shape: &Shape,
    data: &Data,
    rank: usize,
    percent: usize,
    rng: &mut Rng,
) -> Option<Data> {
    shape.painted(data, |_, _| (rng.below(100) < percent).then_some(rank))
}

/// Every other row, or along axis 1 every other column, is a wall with a gap at one end. So a route
/// must turn back, and is as long as one can be.
pub fn winding(shape: &Shape, data: &Data, open: usize, axis: usize) -> Option<Data> {
    shape.painted(data, |cell, size| {
        let (line, along) = (cell[axis], cell[1 - axis]);
        let gap = if line % 4 == 1 { size[1 - axis] - 1 } else { 0 };
        let is_wall = line % 2 == 1 && line + 1 < size[axis] && along != gap;
        Some(if is_wall { 1 - open } else { open })
    })
}

/// A maze with a few walls or many. Its first and last cells, which rules often fix, stay.
fn scattered(shape: &Shape, data: &Data, rng: &mut Rng) -> Option<Data> {
    let percent = rng.pick(&[15, 30, 40, 50, 60, 70, 85]);
    shape.painted(data, |cell, [rows, columns]| {
        let is_end = cell == [0, 0] || cell == [rows - 1, columns - 1];
        (!is_end).then(|| usize::from(rng.below(100) < percent))
    })
}

/// The largest counts, and values drawn evenly, as a judge's are.
pub fn any_largest(shape: &Shape, rng: &mut Rng) -> Option<Data> {
    shape.largest(rng.below(1 << 30) as u64).next()
}

/// The same, if even the largest input is short.
pub fn evenly(shape: &Shape, rng: &mut Rng) -> Option<Data> {
    shape.is_small().then(|| any_largest(shape, rng))?
}

/// Values whose counts are about `scale`. The rules may yet refuse them.
pub fn draw(problem: &MovesProblem, scale: usize, rng: &mut Rng) -> Option<Data> {
    let shape = &problem.shape;
    let data = shape.draw_at(scale, rng)?;
    let bent = if rng.one_in(3) {
        None
    } else if shape.has_grid() && rng.one_in(10) {
        winding(shape, &data, rng.below(2), rng.below(2))
    } else if shape.has_grid() {
        scattered(shape, &data, rng)
    } else {
        near(problem, &data, rng.spread(0, 16) as usize, 0, rng)
    };
    Some(bent.unwrap_or(data))
}

/// Values that are no special case.
pub fn ordinary(problem: &MovesProblem, rng: &mut Rng) -> Option<Data> {
    match Numbers::of(problem) {
        Some(numbers) => numbers.middling(rng),
        None => draw(problem, rng.between(5, 12) as usize, rng),
    }
}

/// Most are small, where failures are cheap to find and to shrink.
pub fn random(problem: &MovesProblem, rng: &mut Rng) -> Option<Case> {
    let full = problem.group_size() as i128;
    let count = if problem.rules.effort().fills_groups {
        full
    } else if rng.one_in(3) {
        rng.spread(1, full)
    } else {
        1
    };
    let is_quick = |data: &Data| {
        let budget = problem.rules.effort().long_search;
        budget.is_none_or(|budget| problem.best_route_within(data, budget).is_some())
    };
    let mut one = || {
        let (low, high) = if rng.one_in(8) { (10, 60) } else { (3, 9) };
        let even = rng.one_in(6).then(|| evenly(&problem.shape, rng)).flatten();
        let data = even.or_else(|| draw(problem, rng.between(low, high) as usize, rng))?;
        (rng.one_in(LONG_SEARCH_SHARE) || is_quick(&data)).then(|| problem.instance(data))?
    };
    problem.grouped(&Vec::from_iter((0..count).filter_map(|_| one())))
}
