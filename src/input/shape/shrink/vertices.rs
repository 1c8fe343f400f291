//! Drops and merges vertices, or whatever else values point at, and keeps the counts true.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::conform::{conform, keep_first};
use crate::input::shape::components::Components;
use crate::input::shape::data::{Data, Row};
use crate::input::shape::{Count, Demand, Edges, LevelId, NameId, Shape};
use crate::solve::moves::expr::{Expr, Op};

/// What becomes of each vertex, counted from 0.
pub enum Renumbering {
    Without(Range<usize>),
    /// These stay, in order.
    Only(Vec<usize>),
    /// Each one's new number. Of those that share one, the first stays.
    Merged {
        numbers: Vec<usize>,
        stays: Vec<bool>,
    },
}

impl Renumbering {
    /// The error is the number of a neighbour, where the vertex itself is gone.
    fn of(&self, vertex: usize) -> Result<usize, usize> {
        match self {
            Self::Without(gone) if gone.contains(&vertex) => Err(gone.start.saturating_sub(1)),
            Self::Without(gone) => {
                Ok(if vertex < gone.start { vertex } else { vertex - gone.len() })
            }
            Self::Only(kept) => kept.binary_search(&vertex).map_err(|at| at.saturating_sub(1)),
            Self::Merged { numbers, .. } => numbers.get(vertex).copied().ok_or(0),
        }
    }

    fn stays(&self, vertex: usize) -> bool {
        match self {
            Self::Merged { stays, .. } => stays.get(vertex) == Some(&true),
            _ => self.of(vertex).is_ok(),
        }
    }

    fn left_of(&self, count: usize) -> usize {
        match self {
            Self::Without(gone) => count - gone.len(),
            Self::Only(kept) => kept.len(),
            Self::Merged { stays, .. } => stays.iter().filter(|&&it| it).count(),
        }
    }
}

/// The names that may point at one of `size` things. A permutation is relabelled by itself.
pub fn indexes(shape: &Shape, size: NameId) -> impl Iterator<Item = NameId> {
    let names = shape.names_where(move |name| name.is_number() && name.ceiling == Some(size));
    names.filter(|&name| !shape.is_permutation(name) && !shape.is_count(name))
}

pub fn edges(shape: &Shape, size: NameId) -> Option<Edges> {
    shape.edge_lists().into_iter().find(|&[u, _]| shape.names[u].ceiling == Some(size))
}

/// Whether the number of edges follows from that of the vertices, as in a tree.
pub fn counts_its_edges(shape: &Shape, size: NameId) -> bool {
    edges(shape, size).is_some_and(|[u, _]| {
        matches!(&shape.levels[shape.names[u].level].count, Count::Stated(it) if it.names.contains(&size))
    })
}

/// The name that is the level's count, and stands in the row just above it.
pub fn count_name(shape: &Shape, level: LevelId) -> Option<NameId> {
    let Count::Stated(count) = &shape.levels[level].count else { return None };
    let Expr::Field(name) = count.expr else { return None };
    (shape.names[name].is_number() && shape.names[name].level == shape.levels[level].parent)
        .then_some(name)
}

/// The number of the first vertex: 0 or 1.
fn base(shape: &Shape, size: NameId) -> i128 {
    let starts_at_zero = |name: NameId| shape.names[name].bounds.low <= 0;
    let first = edges(shape, size).map(|[u, _]| u).or_else(|| indexes(shape, size).next());
    (!first.is_some_and(starts_at_zero)).into()
}

pub fn compact(shape: &Shape, data: &mut Data, size: NameId, row: Row) -> Option<()> {
    let (base, count) = (base(shape, size), usize::try_from(data.numbers[size][row.index]).ok()?);
    // A problem often starts at the first vertex, or ends at the last.
    let mut kept = vec![0, count.checked_sub(1)?];
    for name in indexes(shape, size) {
        let values = &data.numbers[name][data.rows_in(shape, shape.names[name].level, row)];
        kept.extend(values.iter().filter_map(|value| usize::try_from(value - base).ok()));
    }
    kept.sort_unstable();
    kept.dedup();
    renumber(shape, data, size, row, &Renumbering::Only(kept))
}

/// Makes one vertex of the two ends of each of these edges, and drops the edges.
pub fn contract(
    shape: &Shape,
    data: &mut Data,
    size: NameId,
    row: Row,
    part: Range<usize>,
) -> Option<()> {
    let (ends, base) = (edges(shape, size)?, base(shape, size));
    let level = Some(shape.names[ends[0]].level).filter(|&it| line_level(shape, it) > row.level)?;
    let rows = data.rows_in(shape, level, row);
    let count = usize::try_from(data.numbers[size][row.index])
        .ok()
        .filter(|&it| it <= 2 * rows.len() + 2)?;
    // The parts are of the vertices, which may be more than the edges.
    let start = rows.start + part.start.min(rows.len().checked_sub(part.len())?);
    let (gone, mut parts) = (start..start + part.len(), Components::new(count));
    for edge in gone.clone() {
        let vertex = |end: NameId| {
            usize::try_from(data.numbers[end][edge] - base).ok().filter(|&it| it < count)
        };
        parts.join(vertex(ends[0])?, vertex(ends[1])?);
    }
    let stays: Vec<bool> = (0..count).map(|vertex| parts.find(vertex) == vertex).collect();
    let (mut numbers, mut next) = (Vec::new(), 0..);
    for (vertex, &is_first) in stays.iter().enumerate() {
        numbers.push(if is_first { next.next()? } else { numbers[parts.find(vertex)] });
    }
    drop_rows(
        shape,
        data,
        level,
        &data.rows(level).map(|it| !gone.contains(&it.index)).collect::<Vec<_>>(),
    );
    renumber(shape, data, size, row, &Renumbering::Merged { numbers, stays })
}

pub fn renumber(
    shape: &Shape,
    data: &mut Data,
    size: NameId,
    row: Row,
    new: &Renumbering,
) -> Option<()> {
    let (base, count) = (base(shape, size), usize::try_from(data.numbers[size][row.index]).ok()?);
    for name in indexes(shape, size) {
        let level = shape.names[name].level;
        // An edge or a query goes with its vertex. Anything else points at a neighbour.
        let line = line_level(shape, level);
        let can_go = line > row.level && count_name(shape, line).is_some_and(|it| it != size);
        let mut keep = vec![true; data.row_count(level)];
        for index in data.rows_in(shape, level, row) {
            let value = &mut data.numbers[name][index];
            let Ok(vertex) = usize::try_from(value.saturating_sub(base)) else { continue };
            let (Ok(number) | Err(number)) = new.of(vertex);
            (*value, keep[index]) = (base + number as i128, !can_go || new.of(vertex).is_ok());
        }
        drop_rows(shape, data, level, &keep);
    }
    data.numbers[size][row.index] = new.left_of(count) as i128;
    if let Some(ends) = edges(shape, size).filter(|_| matches!(new, Renumbering::Merged { .. })) {
        tidy_edges(shape, data, ends, row);
    }
    conform(shape, data, &|old, excess| match old == count {
        true => (0..old).map(|vertex| new.stays(vertex)).collect(),
        false => keep_first(old, excess),
    })
}

/// Merging vertices may turn an edge round, or make a loop or a twin of it, which the rules forbid.
fn tidy_edges(shape: &Shape, data: &mut Data, [u, v]: Edges, row: Row) {
    let states = |op| shape.states(&Expr::binary(op, Expr::Field(u), Expr::Field(v)));
    let is_simple = shape.demands().any(|it| matches!(it, Demand::Simple(ends) if *ends == [u, v]));
    let is_ordered = states(Op::Less) || states(Op::AtMost);
    let has_no_cycle = shape
        .demands()
        .any(|it| matches!(it, Demand::Acyclic(ends) | Demand::Forest(ends) if *ends == [u, v]));
    let has_no_loop = is_simple || has_no_cycle || states(Op::Less) || states(Op::Unequal);
    let level = shape.names[u].level;
    let (mut keep, mut seen) = (vec![true; data.row_count(level)], FxHashSet::default());
    for edge in data.rows_in(shape, level, row) {
        let [a, b] = [u, v].map(|end| data.numbers[end][edge]);
        let ordered = (a.min(b), a.max(b));
        if is_ordered {
            (data.numbers[u][edge], data.numbers[v][edge]) = ordered;
        }
        keep[edge] = !(has_no_loop && a == b) && (!is_simple || seen.insert(ordered));
    }
    drop_rows(shape, data, level, &keep);
}

/// Lowers the indexes that a smaller size has left out of range.
pub fn clamp(shape: &Shape, data: &mut Data, size: NameId, row: Row) {
    for name in indexes(shape, size) {
        let slack = shape.names[size].bounds.high.saturating_sub(shape.names[name].bounds.high);
        let top = data.numbers[size][row.index] - i128::from(slack == 1);
        let rows = data.rows_in(shape, shape.names[name].level, row);
        data.numbers[name][rows].iter_mut().for_each(|value| *value = top.min(*value));
    }
}

/// A line cannot lose its kind and stay, so the level of a kind stands for that of its lines.
fn line_level(shape: &Shape, level: LevelId) -> LevelId {
    let this = &shape.levels[level];
    if matches!(this.count, Count::OneOf(_)) { this.parent } else { level }
}

/// Drops rows, and lowers their count where that is a name of its own.
fn drop_rows(shape: &Shape, data: &mut Data, level: LevelId, keep: &[bool]) {
    let line = line_level(shape, level);
    if line != level {
        let is_kept = |row| data.rows_in(shape, level, row).all(|index| keep[index]);
        let keep: Vec<bool> = data.rows(line).map(is_kept).collect();
        drop_rows(shape, data, line, &keep);
    } else if keep.contains(&false) {
        data.retain(shape, level, keep);
        if let Some(count) = count_name(shape, level) {
            let parents = data.rows(shape.levels[level].parent);
            data.numbers[count] =
                parents.map(|it| data.rows_in(shape, level, it).len() as i128).collect();
        }
    }
}
