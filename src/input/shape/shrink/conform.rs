//! Makes an input's data follow counts that have been lowered.

use crate::input::shape::data::Data;
use crate::input::shape::{Count, Demand, Formula, Shape};
use crate::solve::moves::expr::{Expr, Op};

/// Which of `old` rows or letters stay, when `excess` of them must go.
pub type Keep<'a> = &'a dyn Fn(usize, usize) -> Vec<bool>;

pub fn keep_first(old: usize, excess: usize) -> Vec<bool> {
    (0..old).map(|at| at < old - excess).collect()
}

/// Drops the rows and letters that lowered counts have left over, and relabels permutations.
/// `None` if some count asks for more than there is.
pub fn conform(shape: &Shape, data: &mut Data, keep: Keep) -> Option<()> {
    let kept = |old: usize, wanted: i128| {
        let excess = old.checked_sub(usize::try_from(wanted).ok()?)?;
        let mask = if excess == 0 { vec![true; old] } else { keep(old, excess) };
        (mask.iter().filter(|&&it| !it).count() == excess).then_some(mask)
    };
    for (level, this) in shape.levels.iter().enumerate() {
        let Count::Stated(count) = &this.count else { continue };
        let mut mask = Vec::new();
        for row in data.rows(this.parent) {
            mask.extend(kept(
                data.rows_in(shape, level, row).len(),
                data.value(shape, count, row)?,
            )?);
        }
        if mask.contains(&false) {
            data.retain(shape, level, &mask);
        }
    }
    for (id, name) in shape.names.iter().enumerate() {
        let Some(pattern) = name.pattern() else { continue };
        for row in data.rows(name.level) {
            let longest = pattern.longest(|it| data.value(shape, it, row));
            let word = &mut data.words[id][row.index];
            let mut mask = kept(word.len(), longest.min(word.len() as i128))?.into_iter();
            word.retain(|_| mask.next() == Some(true));
        }
    }
    for name in (0..shape.names.len()).filter(|&name| shape.is_permutation(name)) {
        for (_, rows) in data.scopes(shape, name) {
            let values = &mut data.numbers[name][rows];
            let mut order: Vec<usize> = (0..values.len()).collect();
            order.sort_unstable_by_key(|&at| values[at]);
            (shape.first_label(name)..).zip(order).for_each(|(rank, at)| values[at] = rank);
        }
    }
    lower_to_their_places(shape, data);
    Some(())
}

/// Keeps a rule such as `P <= i` true of the values that have moved to an earlier place.
fn lower_to_their_places(shape: &Shape, data: &mut Data) {
    for demand in shape.demands() {
        let Demand::Holds(rule, level) = demand else { continue };
        let Expr::Binary(op @ (Op::Less | Op::AtMost), value, top) = &rule.expr else { continue };
        let Expr::Field(id) = **value else { continue };
        let (name, top) = (&shape.names[id], Formula::new((**top).clone()));
        let is_place =
            !top.names.is_empty() && top.names.iter().all(|&it| shape.names[it].is_counter());
        if !is_place || !name.is_number() || name.level != *level || shape.is_count(id) {
            continue;
        }
        for row in data.rows(*level) {
            let Some(top) = data.value(shape, &top, row) else { continue };
            let value = &mut data.numbers[id][row.index];
            *value = top.saturating_sub((*op == Op::Less).into()).min(*value);
        }
    }
}
