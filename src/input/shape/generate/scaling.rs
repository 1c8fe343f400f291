//! Makes one input smaller by a ratio, and keeps it as like itself as it can be, so that a program's
//! times on the results show how its work grows.
//!
//! Rows are thinned out evenly and indexes shrink in proportion, which keeps an order, the phases of a
//! list of queries and the lengths of ranges. That would break a tree or a period, so a start of the
//! input is offered next, and last of all a graph that is drawn anew.

use super::builder::is_size;
use super::large::ROOM;
use super::sizes::is_count_of_cases;
use super::style::{Palette, Sizes, Style, Texture};
use crate::input::Rng;
use crate::input::shape::data::Data;
use crate::input::shape::shrink::conform::{conform, keep_first};
use crate::input::shape::{Demand, Labels, LevelId, MOST_NAMES, NameId, Shape, TermKind};

/// Nothing shorter can be timed at several sizes.
const LEAST_EXTENT: u64 = 6;
/// A word of fewer letters is a name, and no sequence, unless it is the input's only one.
const LEAST_LETTERS: u64 = 64;
/// A size of this much, or of half the greatest, shrinks in step with the greatest.
const LARGE_EXTENT: u64 = 200;

/// Something that can be made smaller.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Axis {
    /// All the values of a name. If it is a count, what it counts follows.
    Number(NameId),
    Letters(NameId),
    /// The rows of a level that has no count.
    Rows(LevelId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Thinned,
    Start,
    Drawn(Texture),
}

/// Some axes of one input that shrink in step.
pub struct Scaling {
    axes: Vec<Axis>,
    way: Way,
    /// The extent of the first.
    pub size: u64,
}

impl Shape {
    /// Sizes come before values, and the plainest way to shrink them before the others.
    pub fn scalings(&self, data: &Data) -> Vec<Scaling> {
        let extent = |axis: &Axis| self.extent(*axis, data);
        let numbers = || self.names_where(|it| it.is_number() && it.decimals() == 0);
        let words = self.names_where(|it| it.pattern().is_some_and(|it| !it.has_one_length()));
        let letters = words
            .filter(|&it| data.words[it].len() == 1 || extent(&Axis::Letters(it)) >= LEAST_LETTERS);
        let free = (0..self.levels.len()).filter(|&it| self.levels[it].count.is_free());
        let sizes = numbers().filter(|&it| is_size(self, it)).map(Axis::Number);
        let sizes = sizes.chain(letters.map(Axis::Letters)).chain(free.map(Axis::Rows));
        let (cases, sizes): (Vec<Axis>, Vec<Axis>) =
            sizes.filter(|it| extent(it) >= LEAST_EXTENT).partition(|axis| match *axis {
                Axis::Number(name) => is_count_of_cases(self, name),
                Axis::Letters(_) => false,
                Axis::Rows(level) => self.levels[level].is_case,
            });
        let greatest = sizes.iter().map(extent).max().unwrap_or(0);
        let (large, small): (Vec<Axis>, Vec<Axis>) =
            sizes.into_iter().partition(|it| extent(it) >= LARGE_EXTENT.min(greatest / 2));

        let is_index = |name: NameId| self.names[name].ceiling.is_some_and(|it| is_size(self, it));
        let values = numbers().filter(|&it| !is_size(self, it) && !is_index(it));
        let (mut singles, lists): (Vec<NameId>, Vec<NameId>) = values
            .filter(|&it| extent(&Axis::Number(it)) >= LEAST_EXTENT)
            .partition(|&it| self.names[it].is_single());
        singles.sort_by_key(|&it| std::cmp::Reverse(extent(&Axis::Number(it))));
        let [singles, lists] =
            [singles, lists].map(|it| Vec::from_iter(it.into_iter().map(Axis::Number)));

        let mut all = vec![(large.clone(), Way::Thinned)];
        // The last count is most often that of the edges or the queries.
        let alone = large.iter().rev().filter(|_| large.len() > 1).copied();
        all.extend(small.into_iter().chain(alone).map(|it| (vec![it], Way::Thinned)));
        all.push((singles.clone(), Way::Thinned));
        all.extend(
            singles.iter().filter(|_| singles.len() > 1).map(|&it| (vec![it], Way::Thinned)),
        );
        all.push((large.clone(), Way::Start));
        if !self.edge_lists().is_empty() && large.iter().all(|it| extent(it) >= greatest / 2) {
            let textures = [Texture::Rising, Texture::Mixed];
            all.extend(textures.map(|it| (large.clone(), Way::Drawn(it))));
        }
        all.extend([(lists, Way::Thinned), (cases, Way::Thinned)]);
        let scaling = |(axes, way): (Vec<Axis>, Way)| {
            Some(Scaling { size: extent(axes.first()?), axes, way })
        };
        all.into_iter().filter_map(scaling).collect()
    }

    fn extent(&self, axis: Axis, data: &Data) -> u64 {
        let greatest = match axis {
            Axis::Number(name) => data.numbers[name].iter().map(|it| it.unsigned_abs()).max(),
            Axis::Letters(name) => data.words[name].iter().map(|it| it.len() as u128).max(),
            Axis::Rows(level) => {
                let parents = data.rows(self.levels[level].parent);
                parents.map(|row| data.rows_in(self, level, row).len() as u128).max()
            }
        };
        greatest.and_then(|it| it.try_into().ok()).unwrap_or(0)
    }

    /// The legal input whose first axis has this extent.
    pub fn scaled(&self, old: &Data, scaling: &Scaling, size: u64) -> Option<Data> {
        let keep: fn(usize, usize) -> Vec<bool> = match scaling.way {
            Way::Thinned => keep_evenly,
            Way::Start => keep_first,
            Way::Drawn(texture) => {
                let sizes = Sizes::All(size.try_into().ok()?);
                let style = Style { sizes, room: ROOM, palette: Palette::Uniform, texture };
                let drawn = self.draw(&style, &mut Rng::new(0));
                return drawn.filter(|it| self.extent(scaling.axes[0], it) == size);
            }
        };
        let shrunk = |value: i128| Some(value.checked_mul(size.into())? / i128::from(scaling.size));
        let mask = |count: usize| {
            let kept = usize::try_from(shrunk(count as i128)?).ok()?.max(1).min(count);
            Some(keep(count, count - kept))
        };
        let mut data = old.clone();
        for &axis in &scaling.axes {
            match axis {
                Axis::Number(name) => {
                    for row in data.rows(self.names[name].level) {
                        let before = data.numbers[name][row.index];
                        let after = shrunk(before)?.max(self.names[name].bounds.low);
                        data.numbers[name][row.index] = after;
                        for index in self
                            .indexes_of(name)
                            .filter(|&it| !scaling.axes.contains(&Axis::Number(it)))
                        {
                            let rows = data.rows_in(self, self.names[index].level, row);
                            let low = self.names[index].bounds.low.max(0);
                            for value in
                                data.numbers[index][rows].iter_mut().filter(|it| **it > low)
                            {
                                *value = match scaling.way {
                                    Way::Start => after.min(*value),
                                    _ => low + (*value - low).checked_mul(after)? / before.max(1),
                                };
                            }
                        }
                    }
                }
                Axis::Letters(name) => {
                    for word in &mut data.words[name] {
                        let mut mask = mask(word.len())?.into_iter();
                        word.retain(|_| mask.next() == Some(true));
                    }
                }
                Axis::Rows(level) => {
                    let parents = data.rows(self.levels[level].parent);
                    let masks = parents.map(|row| mask(data.rows_in(self, level, row).len()));
                    let masks: Vec<Vec<bool>> = masks.collect::<Option<_>>()?;
                    data.retain(self, level, &masks.concat());
                }
            }
        }
        conform(self, &mut data, &keep)?;
        self.paint_borders(&mut data);
        self.legal(data).filter(|it| self.extent(scaling.axes[0], it) == size)
    }

    /// The names that point at one of so many things. A permutation is relabelled by itself.
    fn indexes_of(&self, size: NameId) -> impl Iterator<Item = NameId> {
        let below = self.names_where(move |it| it.is_number() && it.ceiling == Some(size));
        below.filter(move |&it| {
            !self.is_permutation(it) && self.encloses(self.names[size].level, self.names[it].level)
        })
    }

    /// What the axes are called, or nothing unless each has a name. Without `labels`, the shape's own
    /// names are the problem's.
    pub fn names_of(&self, scaling: &Scaling, labels: Option<&Labels>) -> Vec<String> {
        let name = |id: NameId| match labels {
            Some(labels) => Some(labels.of(id)?.name.clone()),
            None => Some(self.names[id].text.clone()),
        };
        let names = scaling.axes.iter().map(|axis| match *axis {
            Axis::Number(id) => name(id),
            Axis::Letters(id) => Some(format!("len({})", name(id)?)),
            Axis::Rows(_) => None,
        });
        names.collect::<Option<_>>().unwrap_or_default()
    }

    /// How far the first axis may grow with the others in step, where that is sure. A validator may
    /// have rules on several values that its `labels` do not show.
    pub fn limit_of(&self, data: &Data, scaling: &Scaling, labels: Option<&Labels>) -> Option<u64> {
        let high = |axis: Axis| match (axis, labels) {
            (Axis::Number(id), Some(labels))
                if scaling.axes.len() == 1 && data.numbers[id].len() == 1 =>
            {
                labels.of(id)?.high
            }
            (Axis::Number(id), None) => {
                Some(self.names[id].bounds.high).filter(|_| !self.names[id].is_assumed)
            }
            (Axis::Letters(id), None) if !self.names[id].is_assumed => {
                Some(self.names[id].pattern()?.longest(|it| it.expr.constant()))
            }
            _ => None,
        };
        let reach = |&axis: &Axis| {
            high(axis)?
                .checked_mul(scaling.size.into())?
                .checked_div(self.extent(axis, data).into())
        };
        let most = scaling.axes.iter().map(reach).collect::<Option<Vec<_>>>()?.into_iter().min()?;

        let is_scaled = |name: NameId| scaling.axes.contains(&Axis::Number(name));
        let mut fields = [0; MOST_NAMES];
        for (name, values) in data.numbers.iter().enumerate() {
            let term = self.names[name].term();
            let grows = is_scaled(name)
                || term.is_some_and(|it| it.kind == TermKind::Sum && is_scaled(it.of));
            let value = values.iter().copied().max().unwrap_or(0);
            fields[name] =
                if grows { value.checked_mul(most)? / i128::from(scaling.size) } else { value };
        }
        let is_one = |&name: &NameId| data.numbers[name].len() == 1 || is_scaled(name);
        let holds = |demand: &Demand| match demand {
            Demand::Holds(rule, _) if rule.names.iter().all(is_one) => {
                rule.expr.value(0, &fields).ok() == Some(1)
            }
            _ => true,
        };
        (labels.is_some() || self.demands().all(holds)).then(|| most.try_into().ok())?
    }
}

/// The first of each equal stretch stays.
fn keep_evenly(old: usize, excess: usize) -> Vec<bool> {
    let (old, kept) = (old as u64, (old - excess) as u64);
    (0..old).map(|at| at * kept % old < kept).collect()
}
