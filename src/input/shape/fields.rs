//! An input as the rules of states see it: single values, lists and grids.

use super::data::Data;
use super::{Demand, Formula, Name, NameId, ROOT, Shape};
use crate::solve::moves::expr::{Expr, Op};
use crate::solve::states::{Field, Table};
use crate::text::{Phrase, phrase};

/// An input is small if no count can pass this.
const SMALL_COUNT: i128 = 20;

fn repaint<T: Copy + PartialEq>(cell: &mut T, two: &[T], rank: usize) {
    if two.contains(cell) {
        *cell = two[rank];
    }
}

/// How many numbers a name has, and how long each of its words is.
fn lengths(data: &Data, id: NameId) -> (usize, Vec<usize>) {
    (data.numbers[id].len(), data.words[id].iter().map(Vec::len).collect())
}

impl Shape {
    /// How many indexes lead to one of its values.
    fn rank(&self, name: &Name) -> usize {
        self.lineage(name.level).count() - 1 + usize::from(name.pattern().is_some())
    }

    /// The names that rules can use, in the order of [`Self::fields`].
    fn usable(&self) -> impl Iterator<Item = NameId> {
        self.names_where(|name| name.is_in_input() && name.decimals() == 0 && self.rank(name) <= 2)
    }

    fn grids(&self) -> impl Iterator<Item = NameId> {
        self.usable().filter(|&id| self.rank(&self.names[id]) == 2 && !self.is_permutation(id))
    }

    pub fn has_grid(&self) -> bool {
        self.grids().next().is_some()
    }

    /// The rows and the columns of the first grid.
    pub fn grid_size(&self, data: &Data) -> Option<[usize; 2]> {
        let Table { rows, columns, .. } = self.table(data, self.grids().next()?).ok()?;
        Some([rows, columns])
    }

    /// Whether even its largest inputs are short.
    pub fn is_small(&self) -> bool {
        let is_long = |id: NameId| self.is_count(id) && self.names[id].bounds.high > SMALL_COUNT;
        !(0..self.names.len()).any(is_long)
    }

    pub fn fields(&self) -> Vec<Field> {
        let field = |name: &Name| Field {
            name: name.text.clone(),
            rank: self.rank(name),
            letters: name.pattern().map(|pattern| pattern.letters()),
        };
        self.usable().map(|id| field(&self.names[id])).collect()
    }

    /// The values of each field.
    pub fn tables(&self, data: &Data) -> Result<Vec<Table>, Phrase> {
        self.usable().map(|id| self.table(data, id)).collect()
    }

    fn table(&self, data: &Data, id: NameId) -> Result<Table, Phrase> {
        let (Name { text, level, .. }, words, numbers) =
            (&self.names[id], &data.words[id], &data.numbers[id]);
        let lengths: Vec<usize> = match self.names[id].pattern() {
            Some(_) => words.iter().map(Vec::len).collect(),
            None => {
                let parents = data.rows(self.levels[*level].parent);
                parents.map(|parent| data.rows_in(self, *level, parent).len()).collect()
            }
        };
        let (rows, columns) = (lengths.len(), lengths.first().copied().unwrap_or(0));
        if lengths.iter().any(|&length| length != columns) {
            return Err(phrase!(
                "the rows of {text} must all have the same length",
                "{text} 격자는 모든 줄의 길이가 같아야 합니다"
            ));
        }
        if numbers.iter().any(|&number| i64::try_from(number).is_err()) {
            return Err(phrase!(
                "{text} does not fit 64 bits",
                "{text} 값이 64비트 범위를 넘습니다"
            ));
        }
        let mut values = Vec::with_capacity(rows * columns);
        values.extend(numbers.iter().map(|&number| number as i64));
        words.iter().for_each(|word| {
            values.extend(word.iter().map(|&letter| i64::from(u32::from(letter))))
        });
        Ok(Table { values: values.into(), rows, columns })
    }

    /// The input with other values for some fields of numbers, if that is legal.
    pub fn with_values(&self, data: &Data, changes: &[(usize, Vec<i128>)]) -> Option<Data> {
        let mut data = data.clone();
        for (field, values) in changes {
            let id = self.usable().nth(*field).filter(|&id| !self.is_count(id))?;
            if data.numbers[id].len() != values.len() {
                return None;
            }
            data.numbers[id].clone_from(values);
        }
        self.legal(data)
    }

    /// The input with one field as the donor has it, if that is legal.
    pub fn with_field_of(&self, data: &Data, donor: &Data, field: usize) -> Option<Data> {
        let id = self.usable().nth(field).filter(|&id| !self.is_count(id))?;
        if lengths(data, id) != lengths(donor, id) {
            return None;
        }
        let mut data = data.clone();
        data.numbers[id].clone_from(&donor.numbers[id]);
        data.words[id].clone_from(&donor.words[id]);
        self.legal(data)
    }

    /// The pairs of fields whose numbers a program could take for each other, since they repeat alike.
    pub fn exchangeable(&self) -> Vec<[usize; 2]> {
        let numbers = self.usable().map(|id| &self.names[id]).enumerate();
        let numbers = Vec::from_iter(numbers.filter(|(_, name)| name.is_number()));
        let pairs = numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b)));
        pairs
            .filter(|(a, b)| a.0 < b.0 && a.1.level == b.1.level)
            .map(|(a, b)| [a.0, b.0])
            .collect()
    }

    /// The input's text with such a pair in each other's places. What they count stays as it is.
    pub fn render_exchanged(&self, data: &Data, [a, b]: [usize; 2]) -> String {
        let (ids, mut data) = (Vec::from_iter(self.usable()), data.clone());
        data.numbers.swap(ids[a], ids[b]);
        self.render(&data)
    }

    /// The one field in which two inputs differ. If that is a count, what it counts may differ too.
    pub fn only_difference(&self, a: &Data, b: &Data) -> Option<usize> {
        let differs = |id: NameId| a.numbers[id] != b.numbers[id] || a.words[id] != b.words[id];
        let different = self.usable().enumerate().filter(|&(_, id)| differs(id));
        let (resized, changed): (Vec<_>, Vec<_>) =
            different.partition(|&(_, id)| lengths(a, id) != lengths(b, id));
        match (&changed[..], &resized[..]) {
            (&[(field, _)], []) | ([], &[(field, _)]) => Some(field),
            (&[(field, id)], _) if self.is_count(id) => Some(field),
            _ => None,
        }
    }

    /// The input with each grid painted, if that is legal. `paint` is given a cell's row and column
    /// from 0, and how many there are. It picks the simplest value or the next, as 0 or 1, or leaves
    /// the cell as it is. A cell with a third value, such as a key or a door, always stays.
    pub fn painted(
        &self,
        data: &Data,
        mut paint: impl FnMut([usize; 2], [usize; 2]) -> Option<usize>,
    ) -> Option<Data> {
        let mut data = data.clone();
        for id in self.grids() {
            let (name, Table { rows, columns, .. }) =
                (&self.names[id], self.table(&data, id).ok()?);
            let (letters, least) =
                (name.pattern().map(|it| it.letters()), super::simplest(name.bounds));
            for (row, column) in (0..rows * columns).map(|at| (at / columns, at % columns)) {
                let Some(rank) = paint([row, column], [rows, columns]) else { continue };
                match &letters {
                    Some(letters) => {
                        repaint(&mut data.words[id][row][column], letters.get(..2)?, rank)
                    }
                    None => repaint(
                        &mut data.numbers[id][row * columns + column],
                        &[least, least + 1],
                        rank,
                    ),
                }
            }
        }
        self.paint_borders(&mut data);
        self.legal(data)
    }

    /// The same shape for reading, but a single number may pass the constant that bounds it above.
    pub fn without_tops(&self) -> Self {
        let is_top = |demand: &Demand| {
            let Demand::Holds(
                Formula { expr: Expr::Binary(Op::AtMost | Op::Less, value, top), .. },
                ROOT,
            ) = demand
            else {
                return false;
            };
            matches!(**value, Expr::Field(name) if self.names[name].is_number())
                && top.constant().is_some()
        };
        let mut shape = self.clone();
        shape.rules.retain(|rule| !is_top(&rule.demand));
        shape
    }
}
