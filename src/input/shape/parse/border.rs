//! Reads the rule `border(row, "#")`, or `border(A, 1)`.

use super::formula::{self, View};
use super::{Parsed, fail, scan};
use crate::input::shape::error::ShapeErrorKind as Wrong;
use crate::input::shape::{Border, Count, Shape};

pub const USAGE: &str = "border(row, \"#\"), border(A, 1)";

pub fn parse<'t>(shape: &mut Shape, arguments: &'t str, view: &View) -> Parsed<'t, Border> {
    let [grid, cell] = scan::split(arguments, &[','])?[..] else {
        return fail(arguments, Wrong::Arguments(USAGE));
    };
    let name = formula::name(shape, grid, view)?;
    let pattern = shape.names[name].pattern();
    let has_words_for_rows = pattern.is_some_and(|it| !it.is_one_character());
    let repeats =
        |level: &usize| !matches!(shape.levels[*level].count, Count::Once | Count::OneOf(_));
    let sides = shape.lineage(shape.names[name].level).take_while(repeats).count()
        + usize::from(has_words_for_rows);
    if sides < 2
        || !shape.names[name].is_in_input()
        || (has_words_for_rows && pattern.is_some_and(|it| !it.has_one_length()))
    {
        return fail(grid, Wrong::WantGrid);
    }
    let Some(pattern) = pattern else {
        let is_whole = shape.names[name].decimals() == 0;
        if scan::quoted(cell).is_some() {
            return fail(grid, Wrong::WantWord);
        }
        return match formula::whole_number(shape, cell, view)?.expr.constant() {
            Some(value) if is_whole => Ok(Border { name, value, has_words_for_rows }),
            _ => fail(arguments, Wrong::Arguments(USAGE)),
        };
    };
    // A shell may have taken the quotes away.
    match scan::quoted(cell).unwrap_or(cell).parse::<char>() {
        Ok(letter) if pattern.letters().contains(&letter) => {
            Ok(Border { name, value: u32::from(letter).into(), has_words_for_rows })
        }
        Ok(_) => fail(cell, Wrong::NotInPattern),
        Err(_) => fail(cell, Wrong::Arguments(USAGE)),
    }
}
