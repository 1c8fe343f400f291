//! The rule `border(grid, value)`: the first and last rows of a grid, and both ends of each other row,
//! have that value.

use super::data::{Data, Row};
use super::{Demand, NameId, Shape};

#[derive(Debug, Clone, Copy)]
pub struct Border {
    pub name: NameId,
    /// A number, or a character's code.
    pub value: i128,
    /// Each row of the grid is one word. Otherwise each cell is a value of its own.
    pub has_words_for_rows: bool,
}

impl Border {
    /// For one value of the name, which has `length` cells, whether each is on the edge.
    pub fn covers(
        self,
        shape: &Shape,
        data: &Data,
        row: Row,
        length: usize,
    ) -> impl Iterator<Item = bool> + use<> {
        let parent = |row: Row| data.holder(shape, row, shape.levels[row.level].parent);
        let is_outermost = |row: Row| {
            let rows = data.rows_in(shape, row.level, parent(row));
            row.index == rows.start || row.index + 1 == rows.end
        };
        let is_all = is_outermost(row) || (!self.has_words_for_rows && is_outermost(parent(row)));
        (0..length)
            .map(move |at| is_all || (self.has_words_for_rows && (at == 0 || at + 1 == length)))
    }

    pub fn letter(self) -> Option<char> {
        char::from_u32(u32::try_from(self.value).ok()?)
    }

    /// The first row that has something else on the edge.
    pub fn gap(self, shape: &Shape, data: &Data) -> Option<Row> {
        data.rows(shape.names[self.name].level).find(|&row| {
            let Some(word) = data.words[self.name].get(row.index) else {
                return data.numbers[self.name][row.index] != self.value
                    && self.covers(shape, data, row, 1).any(|is_edge| is_edge);
            };
            let mut cells = word.iter().zip(self.covers(shape, data, row, word.len()));
            cells.any(|(&letter, is_edge)| is_edge && Some(letter) != self.letter())
        })
    }

    pub fn paint(self, shape: &Shape, data: &mut Data) {
        for row in data.rows(shape.names[self.name].level) {
            let word = data.words[self.name].get(row.index);
            let edge = self.covers(shape, data, row, word.map_or(1, Vec::len));
            for (at, _) in edge.enumerate().filter(|&(_, is_edge)| is_edge) {
                match data.words[self.name].get_mut(row.index) {
                    Some(word) => word[at] = self.letter().unwrap_or(word[at]),
                    None => data.numbers[self.name][row.index] = self.value,
                }
            }
        }
    }
}

impl Shape {
    fn borders(&self) -> impl Iterator<Item = Border> {
        self.demands().filter_map(|it| if let Demand::Border(it) = *it { Some(it) } else { None })
    }

    pub(super) fn border_of(&self, name: NameId) -> Option<Border> {
        self.borders().find(|border| border.name == name)
    }

    pub(super) fn paint_borders(&self, data: &mut Data) {
        self.borders().for_each(|border| border.paint(self, data));
    }
}
