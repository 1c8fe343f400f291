//! Changes of a whole input that often make a program slower: its case many times over, a graph that
//! is slow to search, a column in order or all alike, a single value at its end.
//!
//! A shape that was guessed for a validator has bounds of its own invention. So the validator's `labels`
//! give the bounds then, and it is left to the validator to refuse a change.

use super::builder::is_size;
use super::graphs::directed;
use super::style::Texture;
use crate::input::shape::data::Data;
use crate::input::shape::{Count, Edges, Labels, LevelId, NameId, ROOT, Shape};
use crate::solve::moves::expr::Expr;

/// In an input that is made of copies.
const MOST_COPIED_VALUES: usize = 4_100_000;
/// No judge's input has very many cases that are all large, whatever its bounds allow. So a bound on
/// their number that is greater than the first of these gives way to the second.
const MOST_BELIEVED_CASES: i128 = 100;
const USUAL_CASES: i128 = 20;
/// A column of fewer values has no order to speak of.
const LEAST_COLUMN: usize = 8;

#[derive(Clone, Copy)]
enum Change {
    /// All the rows of an outermost level come again and again.
    Copies(LevelId),
    Graph(Edges, Texture),
    Column(NameId, Texture),
    Greatest(NameId),
    Least(NameId),
    /// Each value points at the next place, and the last at itself.
    Chain(NameId),
    /// All the words are one letter over and over.
    OneLetter,
}

impl Shape {
    /// Likeliest first. Copies are left out unless they make the input `least_times` as long.
    pub fn heavier<'a>(
        &'a self,
        data: Data,
        labels: Option<&'a Labels>,
        least_times: usize,
    ) -> impl Iterator<Item = Data> {
        self.changes(&data).into_iter().filter_map(move |change| {
            let changed =
                self.changed(&data, change, labels, least_times).filter(|it| *it != data)?;
            if labels.is_some() { Some(changed) } else { self.legal(changed) }
        })
    }

    fn changes(&self, data: &Data) -> Vec<Change> {
        let edges = self.edge_lists();
        let mut values = Vec::from_iter(self.names_where(|it| it.is_number()));
        values.retain(|it| !is_size(self, *it) && !edges.as_flattened().contains(it));
        let (singles, mut columns): (Vec<NameId>, Vec<NameId>) =
            values.into_iter().partition(|&it| self.names[it].is_single());
        columns.retain(|&it| data.numbers[it].len() >= LEAST_COLUMN);
        let indexes = columns.iter().filter(|&&it| self.names[it].ceiling.is_some());

        let mut changes = Vec::from_iter(self.children(ROOT).map(Change::Copies));
        for texture in [Texture::Funnel, Texture::Rising] {
            changes.extend(edges.iter().map(|&it| Change::Graph(it, texture)));
        }
        changes.extend(indexes.map(|&it| Change::Chain(it)));
        changes.extend(singles.iter().map(|&it| Change::Greatest(it)));
        changes.push(Change::OneLetter);
        changes.extend(columns.iter().map(|&it| Change::Greatest(it)));
        for texture in [Texture::Falling, Texture::Rising] {
            changes.extend(columns.iter().map(|&it| Change::Column(it, texture)));
        }
        changes.extend(singles.iter().chain(&columns).map(|&it| Change::Least(it)));
        changes
    }

    fn changed(
        &self,
        old: &Data,
        change: Change,
        labels: Option<&Labels>,
        least_times: usize,
    ) -> Option<Data> {
        let ends = |name: NameId| match labels {
            Some(labels) => labels.of(name).map_or([None; 2], |it| [it.low, it.high]),
            None if self.names[name].is_assumed => [None; 2],
            None => [self.names[name].bounds.low, self.names[name].bounds.high].map(Some),
        };
        let mut data = old.clone();
        match change {
            Change::Copies(level) => {
                let Count::Stated(count) = &self.levels[level].count else { return None };
                let Expr::Field(name) = count.expr else { return None };
                let label = labels.and_then(|it| it.of(name)).map(|it| it.name.to_lowercase());
                let is_of_cases =
                    self.levels[level].is_case || label.is_some_and(|it| it.starts_with('t'));
                let most = match ends(name)[1]? {
                    most if most > MOST_BELIEVED_CASES && is_of_cases => USUAL_CASES,
                    most => most,
                };
                let times = usize::try_from(most).ok()?.checked_div(data.row_count(level))?;
                let times = times.min(MOST_COPIED_VALUES / self.measure(old).values.max(1));
                if times < least_times.max(2) || self.counts_another(level, name) {
                    return None;
                }
                data.numbers[name][0] *= times as i128;
                data.repeat(self, level, times);
            }
            Change::Graph(edges, texture) => self.lay_graph(&mut data, edges, texture, ends)?,
            Change::Column(name, texture) => {
                for (_, rows) in old.scopes(self, name) {
                    let values = &mut data.numbers[name][rows];
                    values.sort_unstable();
                    if texture == Texture::Falling {
                        values.reverse();
                    }
                }
            }
            Change::Greatest(name) => {
                for row in old.rows(self.names[name].level) {
                    let ceiling = self.names[name].ceiling.map(|it| old.number(self, it, row));
                    data.numbers[name][row.index] =
                        ceiling.into_iter().chain(ends(name)[1]).min()?;
                }
            }
            Change::Least(name) => data.numbers[name].fill(ends(name)[0]?),
            Change::Chain(name) => {
                for (_, rows) in old.scopes(self, name) {
                    let (first, count) = (self.first_label(name), rows.len() as i128);
                    let next = (1..count).chain([count - 1]).map(|it| first + it);
                    data.numbers[name][rows]
                        .iter_mut()
                        .zip(next)
                        .for_each(|(value, next)| *value = next);
                }
            }
            Change::OneLetter => {
                let letter = *old.words.iter().flatten().flatten().next()?;
                data.words.iter_mut().flatten().for_each(|word| word.fill(letter));
            }
        }
        Some(data)
    }

    /// Whether the name also counts another level, as the side of a square does.
    fn counts_another(&self, level: LevelId, name: NameId) -> bool {
        (0..self.levels.len()).filter(|&it| it != level).any(|other| {
            matches!(&self.levels[other].count, Count::Stated(it) if it.names.contains(&name))
        })
    }

    /// The search begins at the first vertex and ends at the last, and the edges grow cheaper. So in a
    /// funnel each one improves on those before it, and leaves a stale entry in a queue.
    fn lay_graph(
        &self,
        data: &mut Data,
        [u, v]: Edges,
        texture: Texture,
        ends: impl Fn(NameId) -> [Option<i128>; 2],
    ) -> Option<()> {
        let (size, first) = (self.names[u].ceiling?, self.first_label(u));
        let beside = |name: NameId| {
            self.names_where(move |it| it.is_number() && it.level == self.names[name].level)
        };
        for (scope, rows) in data.scopes(self, u).into_iter().filter(|it| !it.1.is_empty()) {
            let row = data.rows(self.names[u].level).nth(rows.start)?;
            let vertices = usize::try_from(data.number(self, size, row)).ok()?;
            let edges = directed(vertices, rows.len(), texture);
            for (at, [from, to]) in rows.clone().zip(edges) {
                (data.numbers[u][at], data.numbers[v][at]) =
                    (first + from as i128, first + to as i128);
            }
            for weight in beside(u).filter(|it| ![u, v].contains(it) && !is_size(self, *it)) {
                let weights = &mut data.numbers[weight][rows.clone()];
                let high = ends(weight)[1].or(weights.iter().copied().max())?;
                let low = ends(weight)[0].unwrap_or(1).max(1).min(high);
                let step = ((high - low) / rows.len() as i128).max(1);
                weights
                    .iter_mut()
                    .zip(0..)
                    .for_each(|(value, at)| *value = low.max(high - at * step));
            }
            let is_end = |&it: &NameId| self.names[it].ceiling == Some(size) && !is_size(self, it);
            for (end, vertex) in
                beside(size).filter(is_end).zip([first, first + vertices as i128 - 1])
            {
                let is_own = self.names[end].level == scope.level;
                data.numbers[end][if is_own { scope.index } else { 0 }] = vertex;
            }
        }
        Some(())
    }
}
