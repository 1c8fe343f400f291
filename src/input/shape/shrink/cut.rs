//! Drops elements, rows, columns, cases and letters. The counts follow.

use std::ops::Range;

use super::conform::{conform, keep_first};
use super::vertices::{self, Renumbering};
use super::{Action, MOST_PARTS, Part, Way};
use crate::input::shape::data::{Data, Row};
use crate::input::shape::{LevelId, NameId, Shape, simplest};

/// Something that can be shortened. Outer things come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Axis {
    level: LevelId,
    of: Of,
    row: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Of {
    /// The rows of this level, which has no count.
    Rows(LevelId),
    /// All that this name counts or bounds.
    Size(NameId),
    Letters(NameId),
}

pub fn cuts(shape: &Shape, data: &Data, is_small: bool) -> Vec<Action> {
    let mut actions = Vec::new();
    let mut add = |row: Row, of, count: usize, least: i128, ways: &[Way]| {
        let axis = Axis { level: row.level, of, row: row.index };
        let most = count.saturating_sub(least.clamp(0, count as i128) as usize);
        for part in Part::all(count, most) {
            let is_worth = |way: &&Way| **way != Way::Fold || (is_small && part.length.0 == 1);
            actions.extend(ways.iter().filter(is_worth).map(|&way| Action::Cut {
                axis,
                part,
                way,
            }));
        }
    };
    // Where there are many rows, they are cut before what they hold is.
    let rows = |level| data.rows(level).take(if is_small { usize::MAX } else { MOST_PARTS / 8 });
    let mut compacts = Vec::new();

    for (level, this) in shape.levels.iter().enumerate() {
        if this.count.is_free() {
            for row in rows(this.parent) {
                let count = data.rows_in(shape, level, row).len();
                add(row, Of::Rows(level), count, this.free_count.low, &[Way::Plain, Way::Fold]);
            }
        }
    }
    for (id, name) in shape.names.iter().enumerate().filter(|(_, name)| name.is_in_input()) {
        if let Some(pattern) = name.pattern() {
            for row in rows(name.level).filter(|_| !pattern.has_one_length()) {
                let least = (!pattern.is_quoted).into();
                add(row, Of::Letters(id), data.words[id][row.index].len(), least, &[Way::Plain]);
            }
            continue;
        }
        let has_indexes = vertices::indexes(shape, id).next().is_some();
        let has_edges = vertices::edges(shape, id).is_some();
        if !shape.is_count(id) && !has_edges {
            continue;
        }
        let is_tree = vertices::counts_its_edges(shape, id);
        let ways = [
            (has_indexes && !is_tree, Way::Renumber),
            (has_edges, Way::Contract),
            (!has_edges, Way::Plain),
            (!has_edges, Way::Fold),
        ];
        let ways: Vec<Way> =
            ways.into_iter().filter_map(|(is_of_use, way)| is_of_use.then_some(way)).collect();
        for row in rows(name.level) {
            compacts.extend(has_edges.then_some(Action::Compact { size: id, row: row.index }));
            if let Ok(count) = usize::try_from(data.numbers[id][row.index]) {
                add(row, Of::Size(id), count, simplest(name.bounds), &ways);
            }
        }
    }
    actions.extend(compacts);
    actions
}

pub fn cut(shape: &Shape, data: &mut Data, axis: Axis, part: Range<usize>, way: Way) -> Option<()> {
    let row = Row { level: axis.level, index: axis.row };
    match (axis.of, way) {
        (Of::Letters(name), _) => drop(data.words[name][row.index].drain(part)),
        (Of::Rows(level), _) => {
            let first = data.rows_in(shape, level, row).start;
            let gone = first + part.start..first + part.end;
            if way == Way::Fold {
                fold(shape, data, level, row, part.start)?;
            }
            data.retain(
                shape,
                level,
                &data.rows(level).map(|it| !gone.contains(&it.index)).collect::<Vec<_>>(),
            );
        }
        (Of::Size(size), Way::Contract) => return vertices::contract(shape, data, size, row, part),
        (Of::Size(size), Way::Renumber) => {
            return vertices::renumber(shape, data, size, row, &Renumbering::Without(part));
        }
        (Of::Size(size), _) => {
            if way == Way::Fold {
                let counted = shape
                    .children(row.level)
                    .find(|&it| vertices::count_name(shape, it) == Some(size));
                fold(shape, data, counted?, row, part.start)?;
            }
            data.numbers[size][row.index] -= part.len() as i128;
            vertices::clamp(shape, data, size, row);
            return conform(shape, data, &|old, excess| {
                // Where each place is several rows, as under a count of `2*N`, so is each cut.
                let start = (part.start * (excess / part.len()).max(1)).min(old - excess);
                (0..old).map(|at| !(start..start + excess).contains(&at)).collect()
            });
        }
    }
    conform(shape, data, &keep_first)
}

/// Adds the numbers of one of the parent's rows to those of the row before it.
fn fold(shape: &Shape, data: &mut Data, level: LevelId, parent: Row, at: usize) -> Option<()> {
    let gone = data.rows_in(shape, level, parent).nth(at).filter(|_| at > 0)?;
    let mut is_changed = false;
    for name in shape.names_where(|it| it.level == level && it.is_number()) {
        let (column, this) = (&mut data.numbers[name], &shape.names[name]);
        let sum = column[gone - 1].checked_add(column[gone])?;
        if this.bounds.contains(sum) && this.ceiling.is_none() && !shape.is_count(name) {
            is_changed |= column[gone] != 0;
            column[gone - 1] = sum;
        }
    }
    is_changed.then_some(())
}
