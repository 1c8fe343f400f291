//! Reads the pattern of a word.

use std::str::Chars;

use super::{Parsed, fail, formula, scan};
use crate::input::shape::error::ShapeErrorKind as Wrong;
use crate::input::shape::pattern::{Atom, Pattern};
use crate::input::shape::{Formula, LevelId, Shape};
use crate::solve::moves::expr::Expr;

/// Enough for all of Hangul.
const MOST_LETTERS: usize = 12_000;

/// Its lengths may use the values that `level` can see.
pub fn parse<'t>(shape: &mut Shape, text: &'t str, level: LevelId) -> Parsed<'t, Pattern> {
    if is_range(text.trim()) {
        return fail(text.trim(), Wrong::RangeAsPattern);
    }
    let (mut alternatives, mut atoms, mut rest) = (Vec::new(), Vec::new(), text.trim_start());
    loop {
        let mut chars = rest.chars();
        let first = chars.next();
        let at = &rest[..first.map_or(0, char::len_utf8)];
        let letters = match first {
            None | Some('|') if atoms.is_empty() => None,
            None | Some('|') => {
                alternatives.push(std::mem::take(&mut atoms));
                if first.is_none() {
                    return Ok(Pattern { alternatives, is_quoted: shape.call().is_some() });
                }
                rest = chars.as_str().trim_start();
                continue;
            }
            Some('*' | '+') => return fail(at, Wrong::EndlessPattern),
            Some('(' | ')' | ']' | '{' | '}' | '?' | '"') => None,
            Some('[') => class(&mut chars),
            Some('\\') => escaped(&mut chars).map(|letter| vec![letter]),
            Some(letter) => Some(vec![letter]),
        };
        let is_printable = |it: &char| *it == ' ' || !(it.is_whitespace() || it.is_control());
        let Some(letters) = letters.filter(|all| all.iter().all(is_printable)) else {
            return fail(at, Wrong::BadPattern);
        };
        let ([least, most], after) = lengths(shape, chars.as_str(), level)?;
        atoms.push(Atom { letters, least, most });
        // A space that is no letter may stand only around a `|`.
        rest = after.trim_start();
        if rest.len() < after.len() && !rest.is_empty() && !rest.starts_with('|') {
            return fail(rest, Wrong::BadPattern);
        }
    }
}

/// Whether it is `1..100`, `[1,100]` or `[1-100]`, which are meant as numbers. `[1-9]` is a pattern.
fn is_range(text: &str) -> bool {
    let inside = text.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    let is_number = |end: &str| end.trim().parse::<i128>().is_ok();
    let are_ends = |separator| {
        inside
            .unwrap_or(text)
            .rsplit_once(separator)
            .is_some_and(|(a, b)| is_number(a) && is_number(b))
    };
    inside.is_none_or(|it| it.len() > 3 || it.contains(','))
        && ["..", ",", "-", "~"].into_iter().any(are_ends)
}

/// `\d` and its like would silently mean a letter.
fn escaped(chars: &mut Chars) -> Option<char> {
    chars.next().filter(|letter| !letter.is_alphanumeric())
}

/// Reads up to and past the `]`.
fn class(chars: &mut Chars) -> Option<Vec<char>> {
    let mut letters: Vec<char> = Vec::new();
    if chars.as_str().starts_with('^') {
        return None;
    }
    loop {
        match chars.next()? {
            ']' => return (!letters.is_empty()).then_some(letters),
            '\\' => letters.push(escaped(chars)?),
            // Only letters and digits make a range, so `[+-*/]` is four characters.
            '-' if letters.last().is_some_and(|it| it.is_alphanumeric())
                && chars.as_str().starts_with(char::is_alphanumeric) =>
            {
                let (first, last) = (letters.pop()?, chars.next()?);
                letters.extend((first <= last).then_some(first..=last)?);
            }
            letter => letters.push(letter),
        }
        if letters.len() > MOST_LETTERS {
            return None;
        }
    }
}

/// The least and the most of `?`, `{n}` or `{a,b}`, and what follows.
fn lengths<'t>(
    shape: &mut Shape,
    text: &'t str,
    level: LevelId,
) -> Parsed<'t, ([Formula; 2], &'t str)> {
    let constants = |ends: [i128; 2]| ends.map(|end| Formula::new(Expr::Number(end)));
    if let Some(rest) = text.strip_prefix('?') {
        return Ok((constants([0, 1]), rest));
    }
    let Some(inside) = text.strip_prefix('{') else { return Ok((constants([1, 1]), text)) };
    let Some((inside, rest)) = inside.split_once('}') else {
        return fail(&text[..1], Wrong::Unclosed);
    };
    let (least, most) = match scan::split(inside, &[','])?[..] {
        [_, ""] => return fail(inside, Wrong::EndlessPattern),
        [exactly] => (exactly, exactly),
        [least, most] => (least, most),
        _ => return fail(inside, Wrong::BadPattern),
    };
    Ok(([formula::count(shape, least, level)?, formula::count(shape, most, level)?], rest))
}
