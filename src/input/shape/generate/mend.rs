//! Changes a column that has been drawn, so that its sums, counts, lengths and fixed cells are
//! as the rules ask.

use std::ops::Range;

use super::Drawing;
use super::builder::Slot;
use crate::input::shape::data::Row;
use crate::input::shape::terms::Cell;
use crate::input::shape::{Name, NameId, Term, TermKind, simplest};
use crate::solve::moves::interval::Interval;

/// Mending one term may spoil another.
const ROUNDS: usize = 3;

impl Drawing<'_> {
    pub(super) fn mend(&mut self, name: NameId) {
        let shape = self.builder.shape;
        let mut terms: Vec<NameId> =
            shape.names_where(|it| it.term().is_some_and(|it| it.of == name)).collect();
        terms.retain(|&term| self.builder.is_known(term));
        for _ in 0..ROUNDS {
            let mut is_mended = true;
            for &term in &terms {
                if self.mend_term(term) {
                    self.builder.finish(name);
                    is_mended = false;
                }
            }
            if is_mended {
                return;
            }
        }
    }

    /// Whether anything was changed.
    fn mend_term(&mut self, id: NameId) -> bool {
        let name = &self.builder.shape.names[id];
        let (mut slot, mut is_changed) = (Slot::new(&self.builder, id, &[]), false);
        for row in self.builder.data.rows(name.level) {
            let value = self.builder.data.numbers[id][row.index];
            if let Some(term) = name.term()
                && slot.at(&self.builder, row).is_some()
                && !slot.allows(value)
            {
                is_changed |= self.set(term, row, value, &mut slot).is_some();
            }
        }
        is_changed
    }

    /// Gives the term at this row a value that the slot allows, in place of `value`.
    fn set(&mut self, term: &Term, row: Row, value: i128, slot: &mut Slot) -> Option<()> {
        let (shape, data) = (self.builder.shape, &mut self.builder.data);
        let of = &shape.names[term.of];
        match &term.kind {
            TermKind::Count | TermKind::Formula(_) => return None,
            TermKind::Sum => {
                let (rows, gap) =
                    (data.rows_in(shape, of.level, row), slot.nearest(value)?.checked_sub(value)?);
                share(&mut data.numbers[term.of][rows], gap, of.bounds);
            }
            TermKind::Length => {
                let length = usize::try_from(slot.nearest(value)?)
                    .ok()
                    .filter(|it| (1..=self.room).contains(it))?;
                let word = &mut data.words[term.of][row.index];
                *word = word.iter().copied().cycle().take(length).collect();
            }
            &TermKind::CountOf(counted) => {
                let rows = data.rows_in(shape, of.level, row);
                self.recount(term.of, rows, counted, slot.nearest(value)? - value)?;
            }
            TermKind::Is(places, word) => {
                let index = data.row_at(shape, term.of, places, row)?;
                self.builder.data.words[term.of][index] = match slot.nearest(value)? {
                    1 => word.clone(),
                    _ => self.word_besides(of.pattern()?, Row { level: of.level, index }, word)?,
                };
            }
            TermKind::At(places) => match data.locate(shape, term.of, places, row)? {
                Cell { row, letter: None } => data.numbers[term.of][row] = slot.nearest(value)?,
                Cell { row, letter: Some(at) } => {
                    let mut letters = of.pattern()?.letters();
                    self.rng.shuffle(&mut letters);
                    let letter = letters.into_iter().find(|&it| slot.allows(u32::from(it).into()));
                    data.words[term.of][row][at] = letter?;
                }
            },
        }
        Some(())
    }

    /// Makes `more` further cells into `counted`, or that many fewer. Other counted values are spared,
    /// and so is a border.
    fn recount(
        &mut self,
        name: NameId,
        rows: Range<usize>,
        counted: i128,
        more: i128,
    ) -> Option<()> {
        let (shape, data) = (self.builder.shape, &mut self.builder.data);
        let is_counted = |value: &i128| {
            let counts = Term { of: name, kind: TermKind::CountOf(*value) };
            shape.names.iter().any(|it| it.term() == Some(&counts))
        };
        let mut cells = data.cells(name, rows.clone());
        let mut others: Vec<i128> = choices(&shape.names[name]);
        others.retain(|&other| other != counted);
        if !others.iter().all(is_counted) {
            others.retain(|other| !is_counted(other));
        }
        let mut places: Vec<usize> =
            (0..cells.len()).filter(|&at| (cells[at] == counted) == (more < 0)).collect();
        if let Some(border) = shape.border_of(name) {
            let covered = |index: usize| {
                let row = Row { level: shape.names[name].level, index };
                border.covers(shape, data, row, data.words[name].get(index).map_or(1, Vec::len))
            };
            let is_edge = Vec::from_iter(rows.clone().flat_map(covered));
            places.retain(|&at| !is_edge[at]);
        }
        self.rng.shuffle(&mut places);
        places.sort_by_key(|&at| !others.contains(&cells[at]));
        for &at in places.get(..usize::try_from(more.abs()).ok()?)? {
            cells[at] =
                if more > 0 { counted } else { *others.get(self.rng.below(others.len()))? };
        }
        if shape.names[name].pattern().is_none() {
            data.numbers[name][rows].copy_from_slice(&cells);
            return Some(());
        }
        for (letter, cell) in data.words[name][rows].iter_mut().flatten().zip(cells) {
            *letter = char::from_u32(u32::try_from(cell).ok()?)?;
        }
        Some(())
    }
}

/// A few of the simplest values that a cell may have.
fn choices(name: &Name) -> Vec<i128> {
    match name.pattern() {
        Some(pattern) => {
            pattern.letters().into_iter().take(8).map(|it| u32::from(it).into()).collect()
        }
        None => {
            let around = (-2..=2).map(|by| simplest(name.bounds).saturating_add(by));
            around.filter(|&it| name.bounds.contains(it)).collect()
        }
    }
}

/// Adds `gap` to the values' sum, as evenly as their bounds allow.
fn share(values: &mut [i128], mut gap: i128, bounds: Interval) {
    let end = if gap > 0 { bounds.high } else { bounds.low };
    // Each round closes the gap or brings a good part of the values to their end.
    for _ in 0..64 {
        let movable = values.iter().filter(|&&value| value != end).count() as i128;
        if gap == 0 || movable == 0 {
            return;
        }
        let each = (gap / movable).saturating_add(gap.signum()).saturating_abs();
        for value in values.iter_mut() {
            let step =
                end.saturating_sub(*value).saturating_abs().min(each).min(gap.saturating_abs())
                    * gap.signum();
            (*value, gap) = (*value + step, gap - step);
        }
    }
}
