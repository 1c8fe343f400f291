//! An input that is partly built, and what the rules leave to its next value.

use crate::input::domain::{may_hold, narrowed};
use crate::input::shape::data::{Data, NO_VALUE, Row};
use crate::input::shape::{Count, Demand, Formula, LevelId, NameId, ROOT, Shape};
use crate::solve::moves::expr::{Expr, Op};
use crate::solve::moves::interval::Interval;

/// A greater number that bounds pairs is a range of coordinates, not a count of vertices.
const MOST_VERTICES: i128 = 1_000_000;
/// How far from a wanted value one is sought that meets a rule such as `u != v`.
const REACH: i128 = 1000;
/// How many values may be tried in vain, in one column.
const MOST_REFUSALS: usize = 500_000;

pub enum Task {
    Rows(LevelId),
    Fill(NameId),
}

/// Outer levels first, and within each, sizes before other values. What is taken from another
/// name comes last.
pub fn tasks(shape: &Shape) -> Vec<Task> {
    let of_level = |level| {
        let names = shape.names_where(|name| name.level == level && name.is_in_input());
        let mut names: Vec<NameId> = names.collect();
        names.sort_by_key(|&name| !is_size(shape, name));
        [Task::Rows(level)].into_iter().chain(names.into_iter().map(Task::Fill))
    };
    let mut tasks = Vec::from_iter((0..shape.levels.len()).flat_map(of_level));
    tasks.sort_by_key(|task| matches!(*task, Task::Fill(name) if shape.source_of(name).is_some()));
    tasks
}

/// Whether the name says how large the input is: a count, or a number of vertices.
pub fn is_size(shape: &Shape, name: NameId) -> bool {
    let bounds_edges = |&[u, _]: &[NameId; 2]| shape.names[u].ceiling == Some(name);
    shape.is_count(name)
        || (shape.names[name].bounds.high <= MOST_VERTICES
            && shape.edge_lists().iter().any(bounds_edges))
}

pub struct Builder<'a> {
    pub shape: &'a Shape,
    pub data: Data,
    known: Vec<bool>,
    /// How many more values it may have. `None` once it has been refused some.
    room: Option<usize>,
}

impl<'a> Builder<'a> {
    pub fn new(shape: &'a Shape, room: usize) -> Self {
        let known = shape.names.iter().map(|it| it.is_counter()).collect();
        Self { shape, data: Data::new(shape), known, room: Some(room) }
    }

    pub fn is_known(&self, name: NameId) -> bool {
        self.known[name]
    }

    pub fn is_too_large(&self) -> bool {
        self.room.is_none()
    }

    pub fn spend(&mut self, values: usize) -> Option<()> {
        self.room = self.room?.checked_sub(values);
        self.room.map(drop)
    }

    /// Gives the level its rows. `choose` picks from an interval where the shape leaves a choice.
    pub fn rows(&mut self, level: LevelId, mut choose: impl FnMut(Interval) -> i128) -> Option<()> {
        let (shape, parent) = (self.shape, self.shape.levels[level].parent);
        let is_done = level == ROOT || self.data.rows_of(level, 0).is_some();
        for row in self.data.rows(parent).filter(|_| !is_done) {
            match &shape.levels[level].count {
                Count::OneOf(kinds) => {
                    let chosen = choose(Interval::new(0, kinds.len() as i128 - 1));
                    for (index, &kind) in (0..).zip(kinds) {
                        self.add_rows(kind, (index == chosen).into())?;
                    }
                }
                Count::Stated(count) => {
                    self.add_rows(level, self.data.value(shape, count, row)?)?
                }
                _ => self.add_rows(level, choose(shape.levels[level].free_count))?,
            }
        }
        Some(())
    }

    fn add_rows(&mut self, level: LevelId, count: i128) -> Option<()> {
        let count = usize::try_from(count.min(usize::MAX as i128)).ok()?;
        self.spend(count.saturating_mul(self.shape.width(level)))?;
        self.data.open(level);
        self.data.grow(self.shape, level, count);
        Some(())
    }

    /// The name's column is full, or has changed. Works out the terms that can be.
    pub fn finish(&mut self, name: NameId) {
        let mut changed = vec![name];
        self.known[name] = true;
        for (id, term) in self.shape.names.iter().map(|name| name.term()).enumerate() {
            let needs = term.map(|term| term.needs()).unwrap_or_default();
            if needs.iter().any(|it| changed.contains(it)) && needs.iter().all(|&it| self.known[it])
            {
                self.data.derive(self.shape, id);
                self.known[id] = true;
                changed.push(id);
            }
        }
    }
}

/// What the conditions leave to one name, row by row.
pub struct Slot {
    name: NameId,
    conditions: Vec<Expr>,
    /// The known names in those conditions.
    context: Vec<NameId>,
    /// The unknown ones. For `u` in `u < v <= N`, it is `v` that brings in N.
    partners: Vec<NameId>,
    bounds: Vec<Interval>,
    /// For the row that was asked about last.
    interval: Option<Interval>,
    /// The `m` and the `r` of a condition `name % m == r`.
    remainder: Option<[i128; 2]>,
    refusals: usize,
}

impl Slot {
    pub fn new(builder: &Builder, name: NameId, hints: &[(Formula, LevelId)]) -> Self {
        let (shape, level) = (builder.shape, builder.shape.names[name].level);
        let rules = shape.demands().filter_map(|demand| match demand {
            Demand::Holds(condition, at) => Some((condition, *at)),
            _ => None,
        });
        let all = rules.chain(hints.iter().map(|(hint, at)| (hint, *at)));
        let mut waiting: Vec<&Formula> = all.filter(|it| it.1 == level).map(|it| it.0).collect();

        let (mut open, mut context, mut conditions) = (vec![name], Vec::new(), Vec::new());
        while let Some(next) =
            waiting.iter().position(|it| it.names.iter().any(|it| open.contains(it)))
        {
            let condition = waiting.remove(next);
            for &other in condition.names.iter().filter(|&&other| other != name) {
                let list = if builder.is_known(other) { &mut context } else { &mut open };
                list.extend((!list.contains(&other)).then_some(other));
            }
            conditions.push(condition.expr.clone());
        }
        let partners = open.split_off(1);
        let (bounds, remainder) =
            (shape.all_bounds(), conditions.iter().find_map(|it| remainder(it, name)));
        Self { name, conditions, context, partners, bounds, interval: None, remainder, refusals: 0 }
    }

    /// Whether it depends on another value of the same row.
    pub fn varies_by_row(&self, shape: &Shape) -> bool {
        self.context.iter().any(|&it| shape.names[it].level == shape.names[self.name].level)
    }

    /// Whether it allows every value of its interval.
    pub fn is_range(&self) -> bool {
        let is_leaf = |side: &Expr| !matches!(side, Expr::Binary(..) | Expr::Digits(_));
        let is_bound = |condition: &Expr| matches!(condition, Expr::Binary(Op::Less | Op::AtMost, a, b) if is_leaf(a) && is_leaf(b));
        self.conditions.iter().all(is_bound)
    }

    /// Moves to this row, and gives an interval that holds all the values allowed there.
    pub fn at(&mut self, builder: &Builder, row: Row) -> Option<Interval> {
        let shape = builder.shape;
        for &known in &self.context {
            let value =
                Some(builder.data.number(shape, known, row)).filter(|&it| it != NO_VALUE)?;
            if self.bounds[known] != Interval::point(value) {
                (self.bounds[known], self.interval) = (Interval::point(value), None);
            }
        }
        if self.interval.is_none() {
            let open = || self.partners.iter().rev().chain([&self.name]).copied();
            open().for_each(|name| self.bounds[name] = shape.names[name].bounds);
            for name in open() {
                self.bounds[name] = narrowed(&self.conditions, &mut self.bounds, name)?;
            }
            self.interval = Some(self.bounds[self.name]);
        }
        self.interval
    }

    pub fn allows(&mut self, value: i128) -> bool {
        self.bounds[self.name] = Interval::point(value);
        self.interval.is_some_and(|it| it.contains(value))
            && may_hold(&self.conditions, &self.bounds)
    }

    /// Whether it allows the value, where another name has this one.
    pub fn allows_beside(&mut self, value: i128, other: NameId, its_value: i128) -> bool {
        let before = std::mem::replace(&mut self.bounds[other], Interval::point(its_value));
        let is_allowed = self.allows(value);
        self.bounds[other] = before;
        is_allowed
    }

    /// The allowed value that is nearest to this one.
    pub fn nearest(&mut self, wanted: i128) -> Option<i128> {
        let Interval { low, high } = self.interval?;
        let (wanted, [step, rest]) = (wanted.clamp(low, high), self.remainder.unwrap_or([1, 0]));
        let start = wanted.saturating_sub(wanted.saturating_sub(rest).rem_euclid(step));
        let reach = (high.saturating_sub(low) / step).min(REACH) + 1;
        let around = |by: i128| [by, -by].map(|by| start.saturating_add(by.saturating_mul(step)));
        let mut values =
            (0..=reach).flat_map(around).take(MOST_REFUSALS.saturating_sub(self.refusals));
        values.find(|&value| {
            let is_allowed = self.allows(value);
            self.refusals += usize::from(!is_allowed && (low..=high).contains(&value));
            is_allowed
        })
    }
}

fn remainder(condition: &Expr, name: NameId) -> Option<[i128; 2]> {
    let Expr::Binary(Op::Equal, left, rest) = condition else { return None };
    let Expr::Binary(Op::Rem, value, modulus) = &**left else { return None };
    let modulus = modulus.constant().filter(|&it| it > 0 && **value == Expr::Field(name))?;
    Some([modulus, rest.constant()?])
}
