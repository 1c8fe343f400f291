//! The values of one input, a column for each name.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::pattern::Atom;
use super::{Count, Formula, LevelId, MOST_NAMES, NameId, ROOT, Shape};
use crate::input::reader::Validation;
use crate::solve::moves::expr::{Expr, Op};
use crate::solve::moves::interval::Interval;

pub type Word = Vec<char>;

/// In a term's column, where an index is out of range.
pub(super) const NO_VALUE: i128 = i128::MIN;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Data {
    /// For each level, where the rows of each row of its parent start; and then where they end.
    starts: Vec<Vec<usize>>,
    /// By name, then by row. A name has numbers or words, never both.
    pub(super) numbers: Vec<Vec<i128>>,
    pub(super) words: Vec<Vec<Word>>,
}

/// One row of one level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Row {
    pub level: LevelId,
    pub index: usize,
}

/// How large an input is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Measure {
    /// Its numbers, and the characters of its words.
    pub values: usize,
    /// The digits of its longest number.
    pub digits: u32,
    /// How far its values are from 0 and its characters from the simplest, in all.
    pub magnitude: u128,
}

impl Row {
    pub const WHOLE: Self = Self { level: ROOT, index: 0 };
}

impl Data {
    /// With no row yet but the whole input's.
    pub(super) fn new(shape: &Shape) -> Self {
        let mut starts = vec![vec![0]; shape.levels.len()];
        starts[ROOT].push(1);
        let names = shape.names.len();
        Self { starts, numbers: vec![Vec::new(); names], words: vec![Vec::new(); names] }
    }

    pub(super) fn row_count(&self, level: LevelId) -> usize {
        self.starts[level].last().copied().unwrap_or(0)
    }

    pub(super) fn rows(&self, level: LevelId) -> impl Iterator<Item = Row> + use<> {
        (0..self.row_count(level)).map(move |index| Row { level, index })
    }

    /// The rows that a row of the parent has. `None` if they are yet to be opened.
    pub(super) fn rows_of(&self, level: LevelId, parent: usize) -> Option<Range<usize>> {
        let starts = &self.starts[level];
        Some(*starts.get(parent)?..*starts.get(parent + 1)?)
    }

    /// The rows of `level` that `outer` holds, or is.
    pub(super) fn rows_in(&self, shape: &Shape, level: LevelId, outer: Row) -> Range<usize> {
        if level == outer.level {
            return outer.index..outer.index + 1;
        }
        let parents = self.rows_in(shape, shape.levels[level].parent, outer);
        self.starts[level][parents.start]..self.starts[level][parents.end]
    }

    /// The rows of the name, in the parts that count as "all its values".
    pub(super) fn scopes(&self, shape: &Shape, name: NameId) -> Vec<(Row, Range<usize>)> {
        let name = &shape.names[name];
        self.rows(name.scope).map(|row| (row, self.rows_in(shape, name.level, row))).collect()
    }

    /// The row of the `outer` level that holds `row`.
    pub(super) fn holder(&self, shape: &Shape, mut row: Row, outer: LevelId) -> Row {
        while row.level != outer {
            let index = self.starts[row.level].partition_point(|&start| start <= row.index) - 1;
            row = Row { level: shape.levels[row.level].parent, index };
        }
        row
    }

    /// The rows of the name that are in one scope with `row`.
    pub(super) fn beside(&self, shape: &Shape, name: NameId, row: Row) -> Range<usize> {
        let name = &shape.names[name];
        self.rows_in(shape, name.level, self.holder(shape, row, name.scope))
    }

    /// The name's value as seen from `row`.
    pub(super) fn number(&self, shape: &Shape, name: NameId, row: Row) -> i128 {
        self.numbers[name][self.holder(shape, row, shape.names[name].level).index]
    }

    /// The name's word as seen from `row`, if it has one yet.
    pub(super) fn word(&self, shape: &Shape, name: NameId, row: Row) -> Option<&Word> {
        self.words[name].get(self.holder(shape, row, shape.names[name].level).index)
    }

    pub(super) fn value(&self, shape: &Shape, formula: &Formula, row: Row) -> Option<i128> {
        if let Some(constant) = formula.expr.constant() {
            return Some(constant);
        }
        let mut fields = [0; MOST_NAMES];
        let mut is_whole = true;
        for &name in &formula.names {
            fields[name] = self.number(shape, name, row);
            is_whole &= fields[name] != NO_VALUE;
        }
        if is_whole {
            formula.expr.value(0, &fields).ok()
        } else {
            partial_value(&formula.expr, &fields)
        }
    }

    /// The lengths that an atom may have in this row, if there are any.
    pub(super) fn lengths(&self, shape: &Shape, atom: &Atom, row: Row) -> Option<Interval> {
        let [least, most] = [&atom.least, &atom.most].map(|it| self.value(shape, it, row));
        Some(Interval::new(least?.max(0), most?)).filter(|lengths| !lengths.is_empty())
    }

    /// Begins the rows of the parent's next row.
    pub(super) fn open(&mut self, level: LevelId) {
        let end = self.row_count(level);
        self.starts[level].push(end);
    }

    /// Adds rows to those opened last.
    pub(super) fn grow(&mut self, shape: &Shape, level: LevelId, count: usize) -> Range<usize> {
        let [.., start, end] = &mut self.starts[level][..] else { return 0..0 };
        let (start, added) = (*start, *end..*end + count);
        *end = added.end;
        for counter in shape.names_where(|it| it.level == level && it.is_counter()) {
            self.numbers[counter].extend(added.clone().map(|index| (index - start + 1) as i128));
        }
        added
    }

    /// Makes the rows of an outermost level, and all that they hold, come so many times.
    pub(super) fn repeat(&mut self, shape: &Shape, level: LevelId, times: usize) {
        for inner in (level..shape.levels.len()).filter(|&it| shape.encloses(level, it)) {
            let (count, starts) = (self.row_count(inner), &self.starts[inner]);
            let copies = if inner == level { 0..1 } else { 0..times };
            let firsts = &starts[..starts.len() - 1];
            let all = copies.flat_map(|copy| firsts.iter().map(move |start| start + copy * count));
            self.starts[inner] = all.chain([count * times]).collect();
            for name in shape.names_where(|name| name.level == inner) {
                self.numbers[name] = match shape.names[name].is_counter() && inner == level {
                    true => (1..=(count * times) as i128).collect(),
                    false => self.numbers[name].repeat(times),
                };
                let words = &self.words[name];
                self.words[name] =
                    words.iter().cycle().take(words.len() * times).cloned().collect();
            }
        }
    }

    /// Keeps only these rows of the level, and all that they hold.
    pub(super) fn retain(&mut self, shape: &Shape, level: LevelId, keep: &[bool]) {
        for child in shape.children(level) {
            let counts: Vec<usize> =
                self.starts[child].windows(2).map(|it| it[1] - it[0]).collect();
            let inherited = counts.iter().zip(keep).flat_map(|(&count, &kept)| vec![kept; count]);
            self.retain(shape, child, &inherited.collect::<Vec<_>>());
            let mut kept = [true].iter().chain(keep);
            self.starts[child].retain(|_| kept.next() == Some(&true));
        }
        let (mut seen, mut kept) = (0, 0);
        for start in &mut self.starts[level] {
            kept += keep[seen..*start].iter().filter(|&&it| it).count();
            (seen, *start) = (*start, kept);
        }
        for name in shape.names_where(|name| name.level == level) {
            let [mut numbers, mut words] = [keep.iter(), keep.iter()];
            self.numbers[name].retain(|_| numbers.next() == Some(&true));
            self.words[name].retain(|_| words.next() == Some(&true));
            if shape.names[name].is_counter() {
                let counts = self.starts[level].windows(2).map(|it| (it[1] - it[0]) as i128);
                self.numbers[name] = counts.flat_map(|count| 1..=count).collect();
            }
        }
    }
}

/// The value where some field has none. As in `i == 1 or A[i-1] < A`, it may not be needed.
fn partial_value(expr: &Expr, fields: &[i128]) -> Option<i128> {
    if let Expr::Binary(Op::Or, left, right) = expr {
        return partial_value(left, fields)
            .filter(|&it| it == 1)
            .or_else(|| partial_value(right, fields));
    }
    let is_missing = |name: usize| fields[name] == NO_VALUE && expr.mentions(&Expr::Field(name));
    expr.value(0, fields).ok().filter(|_| !(0..fields.len()).any(is_missing))
}

impl Shape {
    /// Each row as an input of its own, where the input is a few rows and at most their count.
    pub fn instances(&self, data: &Data) -> Vec<Data> {
        const MOST_INSTANCES: usize = 10;
        let (&[level], None) = (&Vec::from_iter(self.children(ROOT))[..], self.call()) else {
            return Vec::new();
        };
        let heading: Vec<NameId> =
            self.names_where(|it| it.level == ROOT && it.is_in_input()).collect();
        let count = match (&self.levels[level].count, &heading[..]) {
            (Count::Stated(count), &[name]) if count.expr == Expr::Field(name) => Some(name),
            (Count::Marker(_) | Count::ToInputEnd, []) => None,
            _ => return Vec::new(),
        };
        let rows = data.row_count(level);
        let alone = |row: usize| {
            let mut alone = data.clone();
            alone.retain(self, level, &(0..rows).map(|it| it == row).collect::<Vec<_>>());
            count.iter().for_each(|&name| alone.numbers[name][0] = 1);
            self.read_all(self.render(&alone).as_bytes(), Validation::Legal).ok()
        };
        let all = (rows <= MOST_INSTANCES).then(|| (0..rows).map(alone).collect::<Option<_>>());
        all.flatten().unwrap_or_default()
    }

    pub fn measure(&self, data: &Data) -> Measure {
        let (mut values, mut magnitude, mut largest) = (0, 0u128, 0);
        for name in self.names_where(|name| name.is_written()) {
            for &number in &data.numbers[name] {
                let distance = number.unsigned_abs().saturating_add((number < 0).into());
                magnitude = magnitude.saturating_add(distance);
                largest = largest.max(number.unsigned_abs());
            }
            let letters = self.names[name].pattern().map(|it| it.letters()).unwrap_or_default();
            let ranks: FxHashMap<char, usize> = letters.into_iter().zip(0..).collect();
            for letter in data.words[name].iter().flatten() {
                let rank = ranks.get(letter).copied().unwrap_or(ranks.len());
                magnitude = magnitude.saturating_add(rank as u128);
            }
            let letters = data.words[name].iter().map(|word| word.len().max(1));
            values += data.numbers[name].len() + letters.sum::<usize>();
        }
        let kinds =
            (0..self.levels.len()).filter(|&it| matches!(self.levels[it].count, Count::OneOf(_)));
        values += kinds.map(|level| data.row_count(level)).sum::<usize>();
        Measure { values, digits: largest.max(1).ilog10() + 1, magnitude }
    }
}
