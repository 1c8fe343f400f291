//! Reads characters, words, and numbers as statements write them.

use super::{Found, in_usual_spelling};
use crate::input::shape::decimals::parse_decimal;
use crate::input::shape::error::ShapeErrorKind as Wrong;
use crate::input::shape::parse::units::{Unit, Value};
use crate::input::shape::parse::{fail, scan};
use crate::solve::moves::expr::Expr;
use crate::solve::moves::lexer;
use crate::solve::moves::parser::ParseErrorKind;

/// What may stand between thousands.
const GROUP_MARKS: [&str; 3] = [",", r"\,", "{,}"];

/// The character or the word in the quotes that the text begins with. A word has no number.
pub fn quoted(text: &str) -> Found<'_> {
    let Some(letter) = lexer::letter(text) else {
        let (quote, inside) = text.split_at(1);
        let Some((_, after)) = inside.split_once(quote) else {
            return fail(quote, Wrong::Unclosed);
        };
        return Ok(Some((Value { expr: Expr::Number(0), unit: Unit::Word }, after)));
    };
    let value = Value { expr: Expr::Number(u32::from(letter).into()), unit: Unit::Letter };
    Ok(Some((value, &text[letter.len_utf8() + 2..])))
}

/// The number at this place of the formula, unless it is plain digits. `2e3` is a product if `e3`
/// is one of the `names`.
pub fn number<'t>(formula: &'t str, start: usize, names: &[String]) -> Found<'t> {
    let (before, text) = formula.split_at(start);
    let after = |end: usize, mark: &[char]| text[end..].strip_prefix(mark).map_or(0, digits);
    let (plain, grouped) = (digits(text), with_thousands(text));
    let mut end = plain;
    // In `max(1,100)` the comma parts two arguments, unless the formula has `1,100` elsewhere too.
    if grouped.len() > plain && !text[plain..].starts_with(',') {
        end = grouped.len();
    } else if grouped.len() > plain
        && (!is_in_call(formula, start) || is_outside_calls(grouped, formula))
    {
        end = grouped.len();
        let comparisons = ['<', '>', '=', '≤', '≥'];
        let [before, after] = [before, &text[end..]].map(in_usual_spelling);
        if before.trim_end().ends_with(comparisons) && after.trim().starts_with(comparisons) {
            return fail(grouped, Wrong::Thousands);
        }
    }
    if let fraction @ 1.. = after(end, &['.']) {
        end += 1 + fraction;
    }
    let (mantissa, mut exponent) = (text[..end].replace([',', '\\', '{', '}'], ""), Some(0));
    if let length @ 1.. = after(end, &['e', 'E'])
        && !names.iter().any(|name| name == scan::name(&text[end..]).0)
    {
        exponent = text[end + 1..][..length].parse().ok();
        end += 1 + length;
    }
    if end == plain {
        return Ok(None);
    }
    let scaled = |((number, places), exponent): ((i128, u32), u32)| {
        let number = number.checked_mul(10i128.checked_pow(exponent.saturating_sub(places))?)?;
        let unit = Unit::Places(places.saturating_sub(exponent));
        Some(Value { expr: Expr::Number(number), unit })
    };
    match parse_decimal(&mantissa).zip(exponent).and_then(scaled) {
        Some(value) => Ok(Some((value, &text[end..]))),
        None => fail(&text[..end], Wrong::Formula(ParseErrorKind::HugeNumber)),
    }
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The digits that the text begins with, and the groups of three that could go on from them.
fn with_thousands(text: &str) -> &str {
    let mut end = digits(text);
    while digits(text) <= 3
        && let Some(mark) =
            GROUP_MARKS.iter().find(|&mark| text[end..].strip_prefix(mark).map(digits) == Some(3))
    {
        end += mark.len() + 3;
    }
    &text[..end]
}

/// Whether the formula has this whole number somewhere outside `min` and `max`.
fn is_outside_calls(grouped: &str, formula: &str) -> bool {
    formula.match_indices(grouped).any(|(at, _)| {
        let is_tail = formula[..at].trim_end_matches(',').ends_with(|c: char| c.is_ascii_digit());
        !is_tail && with_thousands(&formula[at..]) == grouped && !is_in_call(formula, at)
    })
}

fn is_in_call(formula: &str, at: usize) -> bool {
    formula[..at].match_indices('(').any(|(open, _)| {
        let (function, inside) =
            (formula[..open].trim_end(), scan::bracketed(&formula[open..], '('));
        (function.ends_with("min") || function.ends_with("max"))
            && inside.is_none_or(|(inside, _)| open + inside.len() >= at)
    })
}
