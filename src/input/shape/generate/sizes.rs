//! Chooses the counts, so that the input has the style's scale and fits its room.

use super::Drawing;
use super::builder::{Slot, is_size};
use super::style::Sizes;
use crate::input::Rng;
use crate::input::domain::first_where;
use crate::input::shape::pattern::Atom;
use crate::input::shape::{Count, Formula, LevelId, NameId, Shape};
use crate::solve::moves::interval::Interval;

/// About the fewest values in one row of the level, with all that it holds.
pub fn weight(shape: &Shape, level: LevelId, bounds: &mut [Interval]) -> usize {
    let least = |formula: &Formula, bounds: &[Interval]| {
        formula.expr.bounds(Interval::ALL, bounds).low.clamp(0, usize::MAX as i128) as usize
    };
    let mut total = shape.width(level);
    for pattern in shape.names.iter().filter(|it| it.level == level).filter_map(|it| it.pattern()) {
        let length = |atoms: &Vec<Atom>| {
            atoms.iter().map(|atom| least(&atom.least, bounds)).fold(0, usize::saturating_add)
        };
        total = total.saturating_add(
            pattern.alternatives.iter().map(length).min().unwrap_or(0).saturating_sub(1),
        );
    }
    for child in shape.children(level) {
        let count = match &shape.levels[child].count {
            Count::Stated(count) => least(count, bounds),
            Count::OneOf(kinds) => (kinds[0] == child).into(),
            _ => shape.levels[child].free_count.low.min(usize::MAX as i128) as usize,
        };
        for counter in shape.names_where(|it| it.level == child && it.is_counter()) {
            bounds[counter] = Interval::point(count.div_ceil(2) as i128);
        }
        total = total.saturating_add(count.saturating_mul(weight(shape, child, bounds)));
    }
    total
}

/// The count that a style would like, of cases or of anything else.
pub fn wanted(sizes: Sizes, of_cases: bool, allowed: Interval, rng: &mut Rng) -> i128 {
    let scale = match (sizes, of_cases) {
        (Sizes::All(_) | Sizes::AllButFirst(_), true) => {
            return 1.max(allowed.low).min(allowed.high);
        }
        (Sizes::All(scale) | Sizes::AllButFirst(scale), false) | (Sizes::Cases(scale), true) => {
            return (scale as i128).max(allowed.low).min(allowed.high);
        }
        // Groups in brackets may as well be the records of one list.
        (Sizes::About(_), true) if !rng.one_in(5) => {
            return rng.pick(&[1, 2, 2, 3]).clamp(allowed.low, allowed.high);
        }
        (Sizes::Cases(_), false) => 5,
        (Sizes::About(scale), _) => scale as i128,
    };
    let count = match rng.below(16) {
        // One row or one column, no edge, no query.
        0 => allowed.low,
        1 | 2 => rng.spread(1, scale),
        3 => rng.between(scale, 2 * scale),
        _ => rng.between(scale - scale / 3, scale),
    };
    let above_least = allowed.low.saturating_add(rng.between(0, scale / 2));
    if count < allowed.low { above_least } else { count }.min(allowed.high)
}

pub fn is_count_of_cases(shape: &Shape, name: NameId) -> bool {
    let is_counted = |count: &Count| matches!(count, Count::Stated(it) if it.names == [name]);
    shape.levels.iter().any(|level| level.is_case && is_counted(&level.count))
}

impl Drawing<'_> {
    pub(super) fn rows(&mut self, level: LevelId) -> Option<()> {
        let Self { builder, style, rng, room } = self;
        let (shape, this) = (builder.shape, &builder.shape.levels[level]);
        let parents = builder.data.row_count(this.parent).max(1);
        let most = (*room / parents / weight(shape, level, &mut shape.all_bounds())) as i128;
        // Most lines may be of one kind, as when a stack fills up.
        let (favourite, loyalty) = (rng.below(64) as i128, rng.pick(&[1, 1, 2]));
        builder.rows(level, |allowed| match this.count {
            Count::OneOf(_) if rng.one_in(loyalty) => rng.between(allowed.low, allowed.high),
            Count::OneOf(_) => favourite % (allowed.high + 1),
            _ => wanted(style.sizes, this.is_case, allowed, rng).min(most).max(allowed.low),
        })
    }

    pub(super) fn sizes(&mut self, name: NameId) -> Option<()> {
        let Self { builder, style, rng, room } = self;
        let (shape, level) = (builder.shape, builder.shape.names[name].level);
        let counts_cases = is_count_of_cases(shape, name);
        let mut earlier: Vec<NameId> =
            shape.names_where(|it| shape.encloses(it.level, level)).collect();
        earlier.retain(|&it| builder.is_known(it) && is_size(shape, it));
        let is_first = !counts_cases && earlier.iter().all(|&it| is_count_of_cases(shape, it));
        let sizes = match style.sizes {
            Sizes::AllButFirst(_) if is_first && shape.edge_lists().is_empty() => Sizes::All(1),
            Sizes::AllButFirst(_) if is_first => Sizes::All(3),
            sizes => sizes,
        };
        let room = *room / builder.data.row_count(level).max(1);
        let (mut slot, mut bounds) = (Slot::new(builder, name, &shape.hints), shape.all_bounds());
        for row in builder.data.rows(level) {
            let allowed = slot.at(builder, row)?;
            for &size in &earlier {
                bounds[size] = Interval::point(builder.data.number(shape, size, row));
            }
            let wanted = wanted(sizes, counts_cases, allowed, rng);
            let is_too_large = |size: i128| {
                bounds[name] = Interval::point(size);
                size > wanted || weight(shape, level, &mut bounds) > room
            };
            let fitting = first_where(allowed.low, wanted + 1, is_too_large) - 1;
            builder.data.numbers[name].push(slot.nearest(fitting)?);
        }
        Some(())
    }
}
