//! Takes a string apart into the values that it was made of.
//!
//! A value ends where the literal after it first occurs. Where another value follows at once, it is
//! as long as it can be. That is linear, and right wherever a program could tell the parts apart.

use super::Segment;
use crate::input::shape::{Formula, NameId, Shape};
use crate::solve::moves::interval::Interval;

/// The values of each segment that is no literal. `None` if the text is not made so.
pub fn split<'t>(shape: &Shape, segments: &[Segment], text: &'t str) -> Option<Vec<Vec<&'t str>>> {
    let (mut all, mut rest) = (Vec::new(), text);
    for (place, segment) in segments.iter().enumerate() {
        let (name, width) = match segment {
            Segment::Literal(literal) => {
                rest = rest.strip_prefix(literal)?;
                continue;
            }
            Segment::Value(name, width) => (*name, *width),
            Segment::Joined(name, _) => (*name, 0),
        };
        let end = match (&segments[place + 1..], segment) {
            ([], _) => rest.len(),
            ([Segment::Literal(last)], _) => rest.strip_suffix(last)?.len(),
            ([Segment::Literal(next), ..], Segment::Value(..)) if shape.names[name].is_number() => {
                // The literal may be a minus sign, or a decimal point.
                let number = longest(shape, name, rest);
                number + rest[number..].find(next)?
            }
            ([Segment::Literal(next), ..], _) => rest.find(next)?,
            _ if width > 0 => width,
            _ => longest(shape, name, rest),
        };
        let own;
        (own, rest) = rest.split_at_checked(end)?;
        all.push(match segment {
            Segment::Joined(..) if own.is_empty() => Vec::new(),
            Segment::Joined(_, separator) if separator.is_empty() => one_by_one(shape, name, own)?,
            Segment::Joined(_, separator) => own.split(separator).collect(),
            _ => vec![own],
        });
    }
    rest.is_empty().then_some(all)
}

fn one_by_one<'t>(shape: &Shape, name: NameId, mut text: &'t str) -> Option<Vec<&'t str>> {
    let mut values = Vec::new();
    while !text.is_empty() {
        let value;
        (value, text) = text.split_at(Some(longest(shape, name, text)).filter(|&it| it > 0)?);
        values.push(value);
    }
    Some(values)
}

/// The bytes of the longest value of this name that the text may begin with.
fn longest(shape: &Shape, name: NameId, text: &str) -> usize {
    let name = &shape.names[name];
    let Some(pattern) = name.pattern() else {
        let sign = usize::from(text.starts_with('-'));
        let greatest = name.bounds.high.max(name.bounds.low.saturating_neg()).max(1);
        let most = match name.decimals() {
            0 if !name.is_assumed => greatest.ilog10() as usize + 1,
            _ => usize::MAX,
        };
        let digits = text[sign..].bytes().take(most).take_while(u8::is_ascii_digit).count();
        let fraction = if name.decimals() > 0 { 1 + name.decimals() as usize } else { 0 };
        return text.floor_char_boundary(sign + digits + fraction);
    };
    let bounds = shape.all_bounds();
    let most = |length: &Formula| Some(length.expr.bounds(Interval::ALL, &bounds).high);
    let start = Vec::from_iter(text.chars().take(pattern.longest(most) as usize));
    start[..pattern.longest_start(&start, most)].iter().map(|it| it.len_utf8()).sum()
}
