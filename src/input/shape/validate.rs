//! Checks an input's values against the rules, in time that is linear in the input or nearly.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::components::Components;
use super::cycles::{Forest, edge_on_a_cycle};
use super::data::{Data, Row};
use super::stock::Stock;
use super::{Demand, Edges, Formula, Membership, NameId, Shape};
use crate::input::reader::Validation;
use crate::solve::states::is_prime;

/// A rule that is broken, and the first row that breaks it.
pub(super) struct Violation {
    pub rule: String,
    pub row: Row,
}

impl Shape {
    /// The data must have as many rows as its counts say.
    pub(super) fn violation(&self, data: &mut Data) -> Option<Violation> {
        data.derive_all(self);
        let broken = self.rules.iter().find_map(|rule| {
            Some(Violation { row: self.breach(&rule.demand, data)?, rule: rule.text.clone() })
        });
        broken.or_else(|| {
            let (marker, row) = self.false_end(data, self.lines())?;
            Some(Violation { rule: format!("until {marker}"), row })
        })
    }

    /// The rules that an input breaks, if it has this shape at all.
    pub fn broken_rules(&self, text: &str) -> Option<Vec<&str>> {
        let mut data = self.read_all(text.as_bytes(), Validation::Lenient).ok()?;
        data.derive_all(self);
        let broken = self.rules.iter().filter(|rule| self.breach(&rule.demand, &data).is_some());
        let mut texts: Vec<&str> = broken.map(|rule| rule.text.as_str()).collect();
        texts.dedup();
        Some(texts)
    }

    pub(super) fn legal(&self, mut data: Data) -> Option<Data> {
        self.violation(&mut data).is_none().then_some(data)
    }

    fn breach(&self, demand: &Demand, data: &Data) -> Option<Row> {
        match demand {
            Demand::Holds(condition, level) => {
                data.rows(*level).find(|&row| data.value(self, condition, row) != Some(1))
            }
            &Demand::Matches(name) => {
                let pattern = self.names[name].pattern()?;
                data.rows(self.names[name].level).find(|&row| {
                    !pattern.matches(&data.words[name][row.index], |it| data.value(self, it, row))
                })
            }
            Demand::Distinct(names) => self.in_each_scope(names[0], data, |mut rows| {
                let mut seen = FxHashSet::default();
                rows.find(|&row| !seen.insert(Tuple { data, names, row }))
            }),
            Demand::Different(names) => data.rows(self.names[names[0]].scope).find_map(|scope| {
                let mut seen = FxHashSet::default();
                names.iter().find_map(|&name| {
                    let level = self.names[name].level;
                    let mut rows = data.rows_in(self, level, scope);
                    Some(Row {
                        level,
                        index: rows.find(|&row| !seen.insert(data.numbers[name][row]))?,
                    })
                })
            }),
            &Demand::Among(membership) => self.stranger(membership, data),
            &Demand::Unlike([a, b]) => data
                .rows(self.common_level(&[a, b])?)
                .find(|&row| data.word(self, a, row) == data.word(self, b, row)),
            &Demand::Prime(name) => data
                .rows(self.names[name].level)
                .find(|row| !is_prime(data.numbers[name][row.index])),
            &Demand::Sorted(name) => self.in_each_scope(name, data, |rows| {
                let key = |row: usize| (data.numbers[name].get(row), data.words[name].get(row));
                rows.skip(1).find(|&row| key(row - 1) > key(row))
            }),
            &Demand::Permutation(name) => self.in_each_scope(name, data, |mut rows| {
                let (mut is_free, first) = (vec![true; rows.len()], self.first_label(name));
                rows.find(|&row| {
                    let place = usize::try_from(data.numbers[name][row].saturating_sub(first)).ok();
                    !place.and_then(|it| is_free.get_mut(it)).is_some_and(std::mem::take)
                })
            }),
            &Demand::Simple(edges) => self.in_each_scope(edges[0], data, |mut rows| {
                let mut seen = FxHashSet::default();
                rows.find(|&row| {
                    let [u, v] = edges.map(|end| data.numbers[end][row]);
                    u == v || !seen.insert((u.min(v), u.max(v)))
                })
            }),
            &Demand::Acyclic(edges) => self.in_each_scope(edges[0], data, |rows| {
                let ends = rows.clone().map(|row| edges.map(|end| data.numbers[end][row]));
                Some(rows.start + edge_on_a_cycle(ends)?)
            }),
            &Demand::Forest(edges) => self.in_each_scope(edges[0], data, |mut rows| {
                let mut forest = Forest::default();
                rows.find(|&row| !forest.add(edges.map(|end| data.numbers[end][row])))
            }),
            Demand::Border(border) => border.gap(self, data),
            Demand::Connected(vertices, edges) => self.apart(vertices, *edges, data, |_, _| true),
            Demand::Tree(vertices, edges) => {
                self.apart(vertices, *edges, data, |vertices, edges| edges + 1 == vertices)
            }
        }
    }

    /// A row whose `member` is not in the `source`.
    fn stranger(&self, membership: Membership, data: &Data) -> Option<Row> {
        let Membership { member, source, uses_up } = membership;
        let level = self.names[member].level;
        data.scopes(self, source).into_iter().find_map(|(scope, values)| {
            let mut rows = data.rows_in(self, level, scope);
            let index = if self.names[source].is_single() {
                let whole = String::from_iter(&data.words[source][values.start]);
                rows.find(|&row| !whole.contains(&String::from_iter(&data.words[member][row])))
            } else {
                let [member, source] = [[member], [source]];
                let mut stock = Stock::of(values.map(|row| Tuple { data, names: &source, row }));
                rows.find(|&row| !stock.take(&Tuple { data, names: &member, row }, uses_up))
            };
            Some(Row { level, index: index? })
        })
    }

    fn in_each_scope(
        &self,
        name: NameId,
        data: &Data,
        breach: impl Fn(Range<usize>) -> Option<usize>,
    ) -> Option<Row> {
        let index = data.scopes(self, name).into_iter().find_map(|(_, rows)| breach(rows))?;
        Some(Row { level: self.names[name].level, index })
    }

    /// A scope whose graph is not connected, or whose counts of vertices and edges do not `fit`.
    fn apart(
        &self,
        vertices: &Formula,
        edges: Edges,
        data: &Data,
        fit: fn(usize, usize) -> bool,
    ) -> Option<Row> {
        let first = self.first_label(edges[0]);
        let is_connected = |scope: Row, rows: Range<usize>| {
            let count = usize::try_from(data.value(self, vertices, scope)?).ok();
            let count = count.filter(|&count| count <= rows.len() + 1 && fit(count, rows.len()))?;
            let (mut parts, mut left) = (Components::new(count), count);
            for row in rows {
                let vertex = |end: NameId| {
                    usize::try_from(data.numbers[end][row] - first).ok().filter(|&it| it < count)
                };
                left -= usize::from(parts.join(vertex(edges[0])?, vertex(edges[1])?));
            }
            Some(left <= 1)
        };
        let mut scopes = data.scopes(self, edges[0]).into_iter();
        scopes.find_map(|(scope, rows)| (is_connected(scope, rows) != Some(true)).then_some(scope))
    }
}

/// The values of some names in one row.
struct Tuple<'a> {
    data: &'a Data,
    names: &'a [NameId],
    row: usize,
}

impl Tuple<'_> {
    fn values(&self) -> impl Iterator<Item = (Option<&i128>, Option<&Vec<char>>)> {
        let Self { data, names, row } = self;
        names.iter().map(|&name| (data.numbers[name].get(*row), data.words[name].get(*row)))
    }
}

impl PartialEq for Tuple<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.values().eq(other.values())
    }
}

impl Eq for Tuple<'_> {}

impl std::hash::Hash for Tuple<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.values().for_each(|value| value.hash(state));
    }
}
