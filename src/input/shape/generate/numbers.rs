//! Draws a column of numbers.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::Drawing;
use super::builder::{Builder, Slot};
use super::style::{Palette, Texture, near};
use crate::input::shape::data::Row;
use crate::input::shape::{Demand, NameId, simplest};
use crate::solve::moves::interval::Interval;
use crate::solve::states::is_prime;

/// No two primes of 64 bits that follow each other are further apart.
const PRIME_GAP: i128 = 1550;
/// In a shorter column, draws that collide cost little.
const LONG_COLUMN: usize = 2000;

/// The values that a `distinct` rule has used up, in one scope.
pub struct Taken {
    /// The rule's other names.
    others: Vec<NameId>,
    hashes: FxHashSet<u64>,
}

impl Taken {
    /// `None` unless the name is the last to be filled of such a rule.
    pub fn new(builder: &Builder, name: NameId) -> Option<Self> {
        let groups = builder.shape.demands().filter_map(|demand| match demand {
            Demand::Permutation(it) if *it == name => Some(Vec::new()),
            Demand::Different(names) if names.contains(&name) => Some(Vec::new()),
            Demand::Distinct(names)
                if names.contains(&name)
                    && names.iter().all(|&it| it == name || builder.is_known(it)) =>
            {
                Some(names.clone())
            }
            _ => None,
        });
        // Where a column has no value twice, no pair with it comes twice either.
        let mut others = groups.min_by_key(Vec::len)?;
        others.retain(|&other| other != name);
        Some(Self { others, hashes: FxHashSet::default() })
    }

    /// Takes what the other names of a `different` rule have in this scope.
    fn take_rivals(&mut self, builder: &Builder, name: NameId, scope: Row) {
        let (shape, data) = (builder.shape, &builder.data);
        let rivals = shape.demands().flat_map(|demand| match demand {
            Demand::Different(names) if names.contains(&name) => &names[..],
            _ => &[],
        });
        for &rival in rivals.filter(|&&it| it != name && builder.is_known(it)) {
            for row in data.rows_in(shape, shape.names[rival].level, scope) {
                self.take(builder, row, data.numbers[rival][row]);
            }
        }
    }

    /// Takes the value for this row, if it is free.
    pub fn take(&mut self, builder: &Builder, row: usize, value: impl Hash) -> bool {
        let data = &builder.data;
        let others =
            self.others.iter().map(|&it| (data.numbers[it].get(row), data.words[it].get(row)));
        self.hashes.insert(FxBuildHasher.hash_one((value, others.collect::<Vec<_>>())))
    }
}

pub fn must_be_sorted(builder: &Builder, name: NameId) -> bool {
    builder.shape.demands().any(|demand| matches!(demand, Demand::Sorted(it) if *it == name))
}

/// Where a value comes more than `most` times, puts in the first of the `others` that still has room.
fn spread(values: &mut [i128], most: usize, others: impl Iterator<Item = i128>) -> Option<()> {
    let (mut counts, mut others) = (FxHashMap::default(), others.peekable());
    for value in values {
        let is_full = |it: &i128| counts.get(it) == Some(&most);
        if is_full(value) {
            while others.next_if(is_full).is_some() {}
            *value = *others.peek()?;
        }
        *counts.entry(*value).or_insert(0) += 1;
    }
    Some(())
}

impl Drawing<'_> {
    /// A graph that is built to be slow is so from its first vertex. So where single values name
    /// vertices, the first is that one, and any other is the last.
    fn end_of_route(&self, name: NameId, texture: Texture) -> Option<Palette> {
        let shape = self.builder.shape;
        if self.style.is_free() || !matches!(texture, Texture::Rising | Texture::Funnel) {
            return None;
        }
        let [from, _] = *shape.edge_lists().first()?;
        let vertices = shape.names[from].ceiling?;
        let mut singles = shape.names_where(|it| {
            it.is_number()
                && it.ceiling == Some(vertices)
                && it.level == shape.names[vertices].level
        });
        let place = singles.position(|it| it == name)?;
        Some(if place == 0 { Palette::Bottom(0) } else { Palette::Top(0) })
    }

    /// The values of a long column, all different, if they are nearly all that it may have. Drawn one
    /// by one, most would collide.
    fn nearly_all(&mut self, slot: &mut Slot, first: Row, count: usize) -> Option<Vec<i128>> {
        if count < LONG_COLUMN || !slot.is_range() || slot.varies_by_row(self.builder.shape) {
            return None;
        }
        let allowed = slot.at(&self.builder, first)?;
        allowed.count_up_to(count + count / 8).filter(|&choices| choices >= count)?;
        let mut values = Vec::from_iter(allowed.low..=allowed.high);
        while values.len() > count {
            values.swap_remove(self.rng.below(values.len()));
        }
        Some(values)
    }

    /// How often one value may come, where it is the first of pairs that must differ: as often as the
    /// second has choices. `None` if that is no limit for so many `rows`.
    fn most_repeats(&self, name: NameId, first: Row, rows: usize) -> Option<usize> {
        let Self { builder, .. } = self;
        let is_open = |&it: &NameId| {
            it != name && !builder.is_known(it) && builder.shape.names[it].is_number()
        };
        let second = builder.shape.demands().find_map(|demand| match demand {
            Demand::Distinct(pair) if pair.len() == 2 && pair.contains(&name) => {
                pair.iter().copied().find(is_open)
            }
            _ => None,
        })?;
        Slot::new(builder, second, &[]).at(builder, first)?.count_up_to(rows)
    }

    pub(super) fn numbers(&mut self, name: NameId) -> Option<()> {
        let shape = self.builder.shape;
        let mut slot = Slot::new(&self.builder, name, &shape.hints);
        let mut palette = self.style.palette(self.rng);
        // An index may point anywhere, whatever the values are like.
        let is_index = shape.names[name].ceiling.is_some_and(|it| shape.is_count(it));
        if is_index && self.style.is_free() && !self.rng.one_in(4) {
            palette = Palette::Uniform;
        }
        let texture = self.style.texture(self.rng);
        if let Some(end) = self.end_of_route(name, texture) {
            palette = end;
        }
        // Rising values may be 1, 2, 3 and so on, where no rule picks among them.
        let counts_up = slot.is_range() && (!self.style.is_free() || self.rng.one_in(4));
        let must_be_prime =
            shape.demands().any(|it| matches!(it, Demand::Prime(it) if *it == name));
        let suits = |value: i128| !must_be_prime || is_prime(value);
        for (scope, rows) in self.builder.data.scopes(shape, name) {
            let mut taken = Taken::new(&self.builder, name);
            if let Some(taken) = &mut taken {
                taken.take_rivals(&self.builder, name, scope);
            }
            let is_alone =
                taken.as_ref().is_some_and(|it| it.others.is_empty() && it.hashes.is_empty());
            let mut values = Vec::new();
            // Under one parent, every row is allowed the same values.
            let level = shape.names[name].level;
            let first_row = Row { level, index: rows.start };
            if is_alone && !must_be_prime && shape.levels[level].parent == scope.level {
                values = self.nearly_all(&mut slot, first_row, rows.len()).unwrap_or_default();
            }
            // Where draws keep colliding, the values are gone through in order, once in all.
            let most_in_order = 8 * rows.len() + 64;
            let mut in_order = 0..most_in_order as i128;
            for index in rows.clone().skip(values.len()) {
                let allowed = slot.at(&self.builder, Row { level, index })?;
                let drawn = slot.nearest(palette.draw(allowed, self.rng))?;
                let mut around = (0..=PRIME_GAP)
                    .flat_map(|by| [drawn.saturating_add(by), drawn.saturating_sub(by)]);
                let first = around.find(|&it| suits(it) && (it == drawn || slot.allows(it)))?;
                let Some(taken) = &mut taken else {
                    values.push(first);
                    continue;
                };
                let width = allowed.high.saturating_sub(allowed.low).saturating_add(1);
                let nearby = (0..6).map(|_| near(first, 2 * rows.len() as i128, allowed, self.rng));
                let rest = in_order.by_ref().map(|step| allowed.low + step % width);
                let is_free = |&it: &i128| {
                    slot.allows(it) && suits(it) && taken.take(&self.builder, index, it)
                };
                values.push([first].into_iter().chain(nearby).chain(rest).find(is_free)?);
            }
            let first = simplest(shape.names[name].bounds);
            let top = first.saturating_add(values.len() as i128 - 1);
            match (taken, texture) {
                _ if must_be_sorted(&self.builder, name) => values.sort_unstable(),
                _ if slot.varies_by_row(shape) => {}
                (None, Texture::Rising) if counts_up && !must_be_prime && slot.allows(top) => {
                    values = (first..=top).collect();
                }
                (None, _) => self.style.arrange(&mut values, texture, self.rng),
                (Some(taken), _) if !taken.others.is_empty() => {}
                (_, Texture::Rising) => values.sort_unstable(),
                (_, Texture::Falling | Texture::Funnel) => values.sort_unstable_by(|a, b| b.cmp(a)),
                _ => self.rng.shuffle(&mut values),
            }
            if !values.is_empty()
                && !slot.varies_by_row(shape)
                && let Some(most) = self.most_repeats(name, first_row, values.len())
            {
                let Interval { low, high } = slot.at(&self.builder, first_row)?;
                let lowest = (low..=high).take(most_in_order);
                spread(&mut values, most, lowest.filter(|&it| slot.allows(it) && suits(it)))?;
                if must_be_sorted(&self.builder, name) {
                    values.sort_unstable();
                }
            }
            self.builder.data.numbers[name].extend(values);
        }
        Some(())
    }
}
