//! What the rules that quote a whole word, as `a[1] == "ICN"` does, ask of a column of words.

use super::builder::Builder;
use crate::input::shape::data::{Row, Word};
use crate::input::shape::{Demand, Formula, NameId, Shape, Term, TermKind};
use crate::solve::moves::expr::{Expr, Op};

/// Every word that a rule quotes.
pub fn all(shape: &Shape) -> Vec<&Word> {
    let kinds = shape.names.iter().filter_map(|name| Some(&name.term()?.kind));
    kinds
        .filter_map(|kind| if let TermKind::Is(_, word) = kind { Some(word) } else { None })
        .collect()
}

/// The word that this row must have.
pub fn demanded<'s>(builder: &Builder<'s>, name: NameId, row: Row) -> Option<&'s Word> {
    compared(builder, name, row, Op::Equal).next()
}

pub fn is_forbidden(builder: &Builder, name: NameId, row: Row, word: &[char]) -> bool {
    compared(builder, name, row, Op::Unequal).any(|it| it == word)
}

/// The words of the rules that are just this comparison, and are known to be about this row.
fn compared<'s>(
    builder: &Builder<'s>,
    name: NameId,
    row: Row,
    by: Op,
) -> impl Iterator<Item = &'s Word> {
    let (shape, data) = (builder.shape, &builder.data);
    shape.demands().filter_map(move |demand| {
        let Demand::Holds(Formula { expr: Expr::Binary(op, term, one), .. }, level) = demand else {
            return None;
        };
        let (&Expr::Field(term), Some(1)) = (&**term, one.constant()) else { return None };
        let Term { of, kind: TermKind::Is(places, word) } = shape.names[term].term()? else {
            return None;
        };
        let is_known = places.iter().flat_map(|it| &it.names).all(|&it| builder.is_known(it));
        if *op != by || *of != name || !is_known || !shape.encloses(*level, row.level) {
            return None;
        }
        let place = data.row_at(shape, name, places, data.holder(shape, row, *level))?;
        (place == row.index).then_some(word)
    })
}
