//! Works out the terms that rules use: sums, counts, lengths and indexed values.

use std::ops::Range;

use super::data::{Data, NO_VALUE, Row};
use super::{Formula, Name, NameId, Shape, Term, TermKind};

/// Where an indexed value is.
pub struct Cell {
    pub row: usize,
    /// Its place in the row's word, if it is a character.
    pub letter: Option<usize>,
}

impl Term {
    /// The names that must have values before it has.
    pub(super) fn needs(&self) -> Vec<NameId> {
        let mut names = vec![self.of];
        match &self.kind {
            TermKind::At(places) | TermKind::Is(places, _) => {
                names.extend(places.iter().flat_map(|place| &place.names))
            }
            TermKind::Formula(formula) => names.extend(&formula.names),
            _ => {}
        }
        names
    }
}

impl Data {
    pub(super) fn derive_all(&mut self, shape: &Shape) {
        shape.names_where(|name| name.term().is_some()).for_each(|name| self.derive(shape, name));
    }

    /// Fills a term's column.
    pub(super) fn derive(&mut self, shape: &Shape, name: NameId) {
        let Name { level, .. } = shape.names[name];
        let Some(term) = shape.names[name].term() else { return };
        let value = |row| self.term_at(shape, term, row).unwrap_or(NO_VALUE);
        self.numbers[name] = self.rows(level).map(value).collect();
    }

    fn term_at(&self, shape: &Shape, term: &Term, row: Row) -> Option<i128> {
        let (numbers, words) = (&self.numbers[term.of], &self.words[term.of]);
        let rows = || self.rows_in(shape, shape.names[term.of].level, row);
        Some(match &term.kind {
            TermKind::Sum => {
                numbers[rows()].iter().try_fold(0i128, |sum, &it| sum.checked_add(it))?
            }
            TermKind::Count => rows().len() as i128,
            TermKind::CountOf(wanted) => {
                self.cells(term.of, rows()).iter().filter(|&cell| cell == wanted).count() as i128
            }
            TermKind::Formula(formula) => self.value(shape, formula, row)?,
            TermKind::Length => words[row.index].len() as i128,
            TermKind::Is(places, word) => {
                (words[self.row_at(shape, term.of, places, row)?] == *word).into()
            }
            TermKind::At(places) => match self.locate(shape, term.of, places, row)? {
                Cell { row, letter: Some(letter) } => u32::from(words[row][letter]).into(),
                Cell { row, letter: None } => numbers[row],
            },
        })
    }

    /// The numbers of these rows, or the codes of their words' characters.
    pub(super) fn cells(&self, name: NameId, rows: Range<usize>) -> Vec<i128> {
        match self.words[name].get(rows.clone()) {
            Some(words) => words.iter().flatten().map(|&it| u32::from(it).into()).collect(),
            None => self.numbers[name].get(rows).unwrap_or_default().to_vec(),
        }
    }

    /// The cell that `name[place]...` means, as seen from `row`. `None` if it is out of range.
    pub(super) fn locate(
        &self,
        shape: &Shape,
        name: NameId,
        places: &[Formula],
        row: Row,
    ) -> Option<Cell> {
        let is_word = shape.names[name].pattern().is_some();
        let (of_rows, of_letter) = places.split_at(places.len() - usize::from(is_word));
        let index = self.row_at(shape, name, of_rows, row)?;
        let letter = match of_letter {
            [place] => Some(self.nth(shape, place, row, 0..self.words[name][index].len())?),
            _ => None,
        };
        Some(Cell { row: index, letter })
    }

    /// The same for a whole value, where no place is a character's.
    pub(super) fn row_at(
        &self,
        shape: &Shape,
        name: NameId,
        places: &[Formula],
        row: Row,
    ) -> Option<usize> {
        let levels: Vec<_> =
            shape.lineage(shape.names[name].level).take(places.len() + 1).collect();
        let mut index = self.holder(shape, row, levels[places.len()]).index;
        for (place, &level) in places.iter().zip(levels.iter().rev().skip(1)) {
            index = self.nth(shape, place, row, self.rows_of(level, index)?)?;
        }
        Some(index)
    }

    fn nth(
        &self,
        shape: &Shape,
        place: &Formula,
        row: Row,
        mut range: Range<usize>,
    ) -> Option<usize> {
        range.nth(usize::try_from(self.value(shape, place, row)?.checked_sub(1)?).ok()?)
    }
}
