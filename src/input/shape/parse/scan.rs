//! Finds the characters of a text that no bracket, quote or pattern hides.

use super::{Parsed, fail, offset};
use crate::input::shape::error::ShapeErrorKind;

/// The places of the characters outside all brackets and quotes, the outermost brackets included.
/// From a `~` to the next `;`, only a pattern's `[` and `\` hide anything.
pub fn outside(text: &str) -> Parsed<'_, Vec<(usize, char)>> {
    let (mut found, mut open) = (Vec::new(), Vec::<(usize, char)>::new());
    let (mut chars, mut is_pattern) = (text.char_indices(), false);
    while let Some((at, character)) = chars.next() {
        let awaited = open.last().map(|&(_, closer)| closer);
        let is_literal = matches!(awaited, Some('"' | '\'')) || (is_pattern && awaited.is_some());
        let was_outside = open.is_empty();
        match character {
            '\\' if is_pattern => drop(chars.next()),
            _ if Some(character) == awaited => drop(open.pop()),
            _ if is_literal => {}
            '[' => open.push((at, ']')),
            ';' if was_outside => is_pattern = false,
            _ if is_pattern => {}
            '~' if was_outside => is_pattern = true,
            '(' => open.push((at, ')')),
            '"' | '\'' => open.push((at, character)),
            ')' | ']' if was_outside => return fail(&text[at..=at], ShapeErrorKind::Unopened),
            _ => {}
        }
        if was_outside || open.is_empty() {
            found.push((at, character));
        }
    }
    open.last().map_or(Ok(found), |&(at, _)| fail(&text[at..=at], ShapeErrorKind::Unclosed))
}

/// The trimmed parts between the separators that nothing hides.
pub fn split<'t>(text: &'t str, separators: &[char]) -> Parsed<'t, Vec<&'t str>> {
    split_where(text, |character| separators.contains(&character))
}

pub fn words(text: &str) -> Parsed<'_, Vec<&str>> {
    let mut words = split_where(text, char::is_whitespace)?;
    words.retain(|word| !word.is_empty());
    Ok(words)
}

fn split_where(text: &str, separates: impl Fn(char) -> bool) -> Parsed<'_, Vec<&str>> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, separator) in outside(text)?.into_iter().filter(|&(_, it)| separates(it)) {
        parts.push(text[start..at].trim());
        start = at + separator.len_utf8();
    }
    parts.push(text[start..].trim());
    Ok(parts)
}

/// What is inside the bracket that the text begins with, and what follows it.
pub fn bracketed(text: &str, opener: char) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(opener)?;
    // Seen from inside, its other half is the first bracket that closes nothing.
    let end = outside(inside).err().filter(|fault| fault.kind == ShapeErrorKind::Unopened)?.at;
    let (inside, rest) = inside.split_at(offset(end, inside));
    Some((inside, &rest[1..]))
}

/// The name that the text begins with, which may be empty, and what follows it.
pub fn name(text: &str) -> (&str, &str) {
    let is_named = text.starts_with(|c: char| c.is_ascii_alphabetic());
    let end = text.find(|c: char| !is_named || !(c.is_ascii_alphanumeric() || c == '_'));
    text.split_at(end.unwrap_or(text.len()))
}

/// What is between a pair of quotes.
pub fn quoted(text: &str) -> Option<&str> {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
}

/// A name, what is in each pair of brackets after it, and the rest of the text.
pub fn with_brackets(text: &str) -> (&str, Vec<&str>, &str) {
    let ((first, mut rest), mut counts) = (name(text), Vec::new());
    while let Some((count, after)) = bracketed(rest, '[') {
        counts.push(count.trim());
        rest = after;
    }
    (first, counts, rest)
}
