//! A string with parts, such as `"{h:02}:{m:02}"`, in a call or on a line: how it is made of its
//! values, and taken apart into them.
//!
//! A value ends where the literal after it first occurs. Where another value follows at once, it is
//! as long as it can be. That is linear, and right wherever a program could tell the parts apart.

use super::data::{Data, Row};
use super::decimals::{decimal, scaled};
use super::{Formula, NameId, Shape};
use crate::solve::moves::interval::Interval;

#[derive(Debug, Clone)]
pub enum Segment {
    Literal(String),
    /// A number is filled with zeros to this many digits.
    Value(NameId, usize),
    /// The values of a name, with this between each two.
    Joined(NameId, String),
}

impl Segment {
    pub fn name(&self) -> Option<NameId> {
        match *self {
            Self::Literal(_) => None,
            Self::Value(name, _) | Self::Joined(name, _) => Some(name),
        }
    }

    pub fn literal(&self) -> Option<&str> {
        if let Self::Literal(text) = self { Some(text) } else { None }
    }

    /// Whether its text may have a space.
    pub fn has_spaces(&self, shape: &Shape) -> bool {
        let pattern = self.name().and_then(|name| shape.names[name].pattern());
        matches!(self, Self::Literal(text) | Self::Joined(_, text) if text.contains(' '))
            || pattern.is_some_and(|it| it.has_spaces())
    }
}

/// The string of this row.
pub fn fill(shape: &Shape, data: &Data, segments: &[Segment], row: Row) -> String {
    let text = |segment: &Segment| match segment {
        Segment::Literal(text) => text.clone(),
        &Segment::Value(name, width) => match data.numbers[name].get(row.index) {
            Some(number) if width > 0 => format!("{number:0width$}"),
            _ => bare(shape, data, name, row.index),
        },
        Segment::Joined(name, separator) => {
            let rows = data.rows_in(shape, shape.names[*name].level, row);
            Vec::from_iter(rows.map(|index| bare(shape, data, *name, index))).join(separator)
        }
    };
    segments.iter().map(text).collect()
}

/// A value as it stands in a string.
pub fn bare(shape: &Shape, data: &Data, name: NameId, index: usize) -> String {
    match data.numbers[name].get(index) {
        Some(&number) => decimal(number, shape.names[name].decimals()),
        None => data.words[name][index].iter().collect(),
    }
}

/// The string with names in place of its values, for a message.
pub fn outline(shape: &Shape, segments: &[Segment]) -> String {
    let text = |segment: &Segment| match segment {
        Segment::Literal(text) => text.clone(),
        Segment::Value(name, 0) => format!("{{{}}}", shape.names[*name].text),
        Segment::Value(name, width) => format!("{{{}:0{width}}}", shape.names[*name].text),
        Segment::Joined(name, between) => format!("{{{}[]{between}}}", shape.names[*name].text),
    };
    segments.iter().map(text).collect()
}

/// Whether the text has the literals in their places, and numbers where numbers belong.
pub fn fits(shape: &Shape, segments: &[Segment], text: &str) -> bool {
    let Some(values) = split(shape, segments, text) else { return false };
    let names = segments.iter().filter_map(Segment::name).map(|name| &shape.names[name]);
    names.zip(values).all(|(name, values)| {
        !name.is_number() || values.iter().all(|it| scaled(it, name.decimals()).is_some())
    })
}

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
