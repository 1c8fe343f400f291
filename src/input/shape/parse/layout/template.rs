//! Reads a string with parts, such as `"{h:02}:{m:02}"`.

use super::{NUMBER, Parser};
use crate::input::shape::error::ShapeErrorKind as Wrong;
use crate::input::shape::parse::{Parsed, fail, scan};
use crate::input::shape::template::Segment;
use crate::input::shape::{LevelId, Piece, Role};

/// A part of a string is filled with zeros to this many digits at most.
const MOST_WIDTH: usize = 38;

/// What is between the quotes of a word of a line, if that has parts. A lone brace is a literal.
pub fn of(word: &str) -> Option<&str> {
    let has_part = |text: &&str| {
        text.split('{').skip(1).any(|it| !scan::name(it).0.is_empty() && it.contains('}'))
    };
    scan::quoted(word).filter(has_part)
}

/// Where the next part begins. Of several braces in a row, only the last opens it.
fn next_part(text: &str) -> usize {
    let mut braces = text.match_indices('{').map(|(at, _)| at);
    braces.find(|&at| !text[at + 1..].starts_with('{')).unwrap_or(text.len())
}

/// The segments between the spaces of their literals.
fn words_of(segments: Vec<Segment>) -> Vec<Vec<Segment>> {
    let (mut words, mut word) = (Vec::new(), Vec::new());
    for segment in segments {
        let Segment::Literal(literal) = segment else {
            word.push(segment);
            continue;
        };
        for (place, part) in literal.split(char::is_whitespace).enumerate() {
            if place > 0 {
                words.push(std::mem::take(&mut word));
            }
            if !part.is_empty() {
                word.push(Segment::Literal(part.into()));
            }
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}

impl Parser<'_> {
    /// On a line, a space parts values wherever it is written, so a string may be several pieces.
    pub fn text_pieces<'t>(
        &mut self,
        text: &'t str,
        level: LevelId,
        ends_line: bool,
    ) -> Parsed<'t, Vec<Piece>> {
        let (words, mut pieces) = (words_of(self.segments(text, level)?), Vec::new());
        for (left, word) in (0..words.len()).rev().zip(words) {
            let is_last = ends_line && left == 0;
            if !is_last && word.iter().any(|it| it.has_spaces(self.shape)) {
                return fail(text, Wrong::NotLast);
            }
            for name in word.iter().filter_map(Segment::name) {
                self.shape.names[name].ends_line = is_last;
            }
            pieces.push(match &word[..] {
                [Segment::Literal(literal)] => Piece::Literal(literal.clone()),
                &[Segment::Value(name, 0)] => Piece::Value(name),
                [Segment::Joined(name, between)] if between == " " => Piece::Array(*name),
                _ => Piece::Text(word),
            });
        }
        Ok(pieces)
    }

    pub fn segments<'t>(&mut self, mut rest: &'t str, level: LevelId) -> Parsed<'t, Vec<Segment>> {
        let mut segments = Vec::new();
        while !rest.is_empty() {
            let (literal, braced) = rest.split_at(next_part(rest));
            if !literal.is_empty() {
                segments.push(Segment::Literal(literal.into()));
            }
            let Some(braced) = braced.strip_prefix('{') else { break };
            let Some((inside, after)) = braced.split_once('}') else {
                return fail(&rest[literal.len()..], Wrong::BadTemplate);
            };
            segments.push(self.segment(inside, level)?);
            rest = after;
        }
        Ok(segments)
    }

    /// What is between a pair of braces.
    fn segment<'t>(&mut self, text: &'t str, level: LevelId) -> Parsed<'t, Segment> {
        let (name, counts, rest) = scan::with_brackets(text);
        let width = rest.strip_prefix(":0").and_then(|width| width.parse().ok());
        match (&counts[..], width) {
            _ if name.is_empty() => fail(text, Wrong::BadTemplate),
            ([], None) if rest.is_empty() => Ok(Segment::Value(self.name(name, level, NUMBER)?, 0)),
            ([], Some(width @ 1..=MOST_WIDTH)) => {
                Ok(Segment::Value(self.whole_number(name, level, Role::Padded)?, width))
            }
            (&[count], _) if self.shape.call().is_none() => {
                // A line's reader takes any other blank for a space, or for the line's end.
                if rest.contains(|it: char| it.is_whitespace() && it != ' ') {
                    return fail(text, Wrong::BadTemplate);
                }
                Ok(Segment::Joined(self.array(name, count, level, text)?, rest.into()))
            }
            ([_], _) => {
                self.values(name, &counts, level)?;
                Ok(Segment::Joined(self.shape.names.len() - 1, rest.into()))
            }
            _ => fail(text, Wrong::BadTemplate),
        }
    }
}
