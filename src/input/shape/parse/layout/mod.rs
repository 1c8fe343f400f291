//! Reads the layout: lines, arrays, repetitions and kinds of line.

mod template;

use super::{KEYWORDS, Parsed, SOFT_KEYWORDS, fail, formula, offset, scan};
use crate::input::shape::error::ShapeErrorKind as Wrong;
use crate::input::shape::{
    Count, Item, Kind, Layout, Level, LevelId, MOST_DEPTH, Meaning, Name, NameId, Piece, ROOT,
    Segment, Shape,
};

pub const NUMBER: Meaning = Meaning::Number { decimals: 0 };

pub fn parse<'t>(shape: &mut Shape, text: &'t str) -> Parsed<'t, ()> {
    shape.layout = Layout::Lines(Parser::new(shape).items(text, ROOT)?);
    if shape.names.is_empty() { fail(text, Wrong::Empty) } else { Ok(()) }
}

pub struct Parser<'s> {
    pub shape: &'s mut Shape,
    /// The groups in brackets that are open.
    pub cases: Vec<LevelId>,
    /// `until end` has been read.
    has_ended: bool,
}

impl<'s> Parser<'s> {
    pub fn new(shape: &'s mut Shape) -> Self {
        Self { shape, cases: vec![ROOT], has_ended: false }
    }

    fn items<'t>(&mut self, text: &'t str, level: LevelId) -> Parsed<'t, Vec<Item>> {
        let mut parts = scan::split(text, &[';', '\n'])?;
        parts.retain(|part| !part.is_empty());
        if parts.is_empty() {
            return fail(text, Wrong::Empty);
        }
        parts.into_iter().map(|part| self.item(part, level)).collect()
    }

    fn item<'t>(&mut self, text: &'t str, level: LevelId) -> Parsed<'t, Item> {
        if self.has_ended {
            return fail(text, Wrong::NotLast);
        }
        if let Some((colon, _)) = scan::outside(text)?.into_iter().find(|&(_, it)| it == ':') {
            return self.repeat(text[..colon].trim(), text[colon + 1..].trim(), level);
        }
        let line = match &scan::split(text, &['|'])?[..] {
            [line] => self.pieces(&scan::words(line)?, level).map(Item::Line),
            kinds => self.choice(kinds, level),
        };
        let keyword = scan::words(text)?.into_iter().find(|it| ["times", "until"].contains(it));
        line.or_else(|wrong| keyword.map_or(Err(wrong), |it| fail(it, Wrong::MissingColon)))
    }

    fn repeat<'t>(&mut self, head: &'t str, body: &'t str, parent: LevelId) -> Parsed<'t, Item> {
        let before = |word: &str| &head[..offset(word, head)];
        let (count, counter) = match scan::words(head)?[..] {
            ["until", "end"] if parent == ROOT => (Count::ToInputEnd, None),
            ["until", "end"] => return fail(head, Wrong::NotLast),
            ["until", ref marker @ ..] => (Count::Marker(marker_of(marker, head)?), None),
            [_, .., times @ "times"] => (self.count(before(times), parent)?, None),
            [_, .., times @ "times", "as", counter] => {
                (self.count(before(times), parent)?, Some(counter))
            }
            _ => return fail(head, Wrong::BadHeader),
        };
        let ends_input = count == Count::ToInputEnd;
        let level = self.level(parent, count, head)?;
        if let Some(counter) = counter {
            self.counter(counter, level)?;
        }
        let body = match scan::bracketed(body, '(') {
            Some((lines, "")) => {
                self.shape.levels[level].is_case = true;
                self.cases.push(level);
                let items = self.items(lines, level)?;
                self.cases.pop();
                items
            }
            _ => self.items(body, level)?,
        };
        self.has_ended |= ends_input;
        Ok(Item::Repeat { level, body })
    }

    fn count<'t>(&mut self, text: &'t str, parent: LevelId) -> Parsed<'t, Count> {
        formula::count(self.shape, text, parent).map(Count::Stated)
    }

    /// What repeats alike shares a level.
    pub fn level<'t>(&mut self, parent: LevelId, count: Count, at: &'t str) -> Parsed<'t, LevelId> {
        let shape = &mut *self.shape;
        if shape.lineage(parent).count() > MOST_DEPTH {
            return fail(at, Wrong::TooComplex);
        }
        let is_alike =
            |&it: &LevelId| matches!(count, Count::Stated(_)) && shape.levels[it].count == count;
        if let Some(shared) = shape.children(parent).find(is_alike) {
            return Ok(shared);
        }
        shape.levels.push(Level::new(parent, count));
        Ok(shape.levels.len() - 1)
    }

    pub fn kind_levels<'t>(
        &mut self,
        kinds: &[&'t str],
        parent: LevelId,
    ) -> Parsed<'t, Vec<LevelId>> {
        let levels = kinds.iter().map(|kind| self.level(parent, Count::OneOf(Vec::new()), kind));
        let levels = levels.collect::<Parsed<Vec<_>>>()?;
        for &level in &levels {
            self.shape.levels[level].count = Count::OneOf(levels.clone());
        }
        Ok(levels)
    }

    fn choice<'t>(&mut self, lines: &[&'t str], parent: LevelId) -> Parsed<'t, Item> {
        let (levels, mut kinds) = (self.kind_levels(lines, parent)?, Vec::<Kind>::new());
        for (&line, level) in lines.iter().zip(levels) {
            let words = scan::words(line)?;
            let Some((&first, others)) = words.split_first() else {
                return fail(line, Wrong::SameTag);
            };
            let mut rest = match template::of(first) {
                Some(text) => self.text_pieces(text, level, others.is_empty())?,
                // A shell may have taken the quotes away.
                None => vec![Piece::Literal(scan::quoted(first).unwrap_or(first).into())],
            };
            let tag = rest.remove(0);
            let is_taken = kinds.iter().any(|kind| marks(&kind.tag) == marks(&tag));
            if is_taken || !self.make_a_tag(&tag) {
                return fail(first, Wrong::SameTag);
            }
            rest.extend(self.pieces(others, level)?);
            kinds.push(Kind { level, tag, rest });
        }
        Ok(Item::Choice(kinds))
    }

    /// Whether the piece can be a tag: one word, with a literal to know it by. It stays one word.
    fn make_a_tag(&mut self, piece: &Piece) -> bool {
        match piece {
            Piece::Literal(word) => !word.is_empty() && !word.contains(char::is_whitespace),
            Piece::Text(segments) => {
                for name in segments.iter().filter_map(Segment::name) {
                    self.shape.names[name].ends_line = false;
                }
                segments.iter().any(|it| it.literal().is_some())
                    && !segments.iter().any(|it| it.has_spaces(self.shape))
            }
            Piece::Value(_) | Piece::Array(_) => false,
        }
    }

    fn pieces<'t>(&mut self, words: &[&'t str], level: LevelId) -> Parsed<'t, Vec<Piece>> {
        let mut pieces = Vec::new();
        for (left, &word) in (0..words.len()).rev().zip(words) {
            if let Some(text) = template::of(word) {
                pieces.extend(self.text_pieces(text, level, left == 0)?);
                continue;
            }
            if let Some(literal) = literal(word) {
                pieces.extend(literal.split_whitespace().map(|it| Piece::Literal(it.into())));
                continue;
            }
            let (name, rest) = scan::name(word);
            pieces.push(match scan::bracketed(rest, '[') {
                _ if name.is_empty() => return fail(word, Wrong::BadPiece),
                None if rest.is_empty() => {
                    let name = self.name(name, level, NUMBER)?;
                    self.shape.names[name].ends_line = left == 0;
                    Piece::Value(name)
                }
                Some((count, "")) if left > 0 && with_counter(count)?.0.is_empty() => {
                    return fail(word, Wrong::NotLast);
                }
                Some((count, "")) => Piece::Array(self.array(name, count, level, word)?),
                Some((_, more)) if more.starts_with('[') => return fail(more, Wrong::TwoCounts),
                _ => return fail(word, Wrong::BadPiece),
            });
        }
        Ok(pieces)
    }

    /// `brackets` is what stands between those after the name: `N`, `N as i`, or nothing.
    pub fn array<'t>(
        &mut self,
        name: &'t str,
        brackets: &'t str,
        parent: LevelId,
        at: &'t str,
    ) -> Parsed<'t, NameId> {
        let (count, counter) = with_counter(brackets)?;
        let count = if count.is_empty() { Count::ToLineEnd } else { self.count(count, parent)? };
        let level = self.level(parent, count, at)?;
        if let Some(counter) = counter {
            self.counter(counter, level)?;
        }
        self.name(name, level, NUMBER)
    }

    /// Things that repeat alike may each name their one counter, as in `A[N as i]; B[N as i]`.
    pub fn counter<'t>(&mut self, text: &'t str, level: LevelId) -> Parsed<'t, ()> {
        let is_it = |name: &Name| name.is_counter() && name.level == level && name.text == text;
        if !self.shape.names.iter().any(is_it) {
            self.name(text, level, Meaning::Counter)?;
        }
        Ok(())
    }

    pub fn name<'t>(
        &mut self,
        text: &'t str,
        level: LevelId,
        meaning: Meaning,
    ) -> Parsed<'t, NameId> {
        let shape = &*self.shape;
        let is_taken = |other: &Name| other.text == text && !are_rivals(shape, other.level, level);
        if scan::name(text).0 != text
            || KEYWORDS.contains(&text)
            || (SOFT_KEYWORDS.contains(&text) && shape.call().is_none())
            || shape.names.iter().any(is_taken)
        {
            return fail(text, Wrong::BadName);
        }
        self.shape.add_name(self.new_name(text.into(), level, meaning), text)
    }

    pub fn new_name(&self, text: String, level: LevelId, meaning: Meaning) -> Name {
        let holds_it = |&case: &LevelId| self.shape.encloses(case, level);
        let mut cases = self.cases.iter().rev().copied().filter(holds_it);
        let case = cases.clone().next().unwrap_or(ROOT);
        let scope = cases.find(|&case| case != level).unwrap_or(ROOT);
        Name { case, scope, ..Name::new(text, level, meaning) }
    }
}

/// The `N` and the `i` of `N as i`.
pub fn with_counter(text: &str) -> Parsed<'_, (&str, Option<&str>)> {
    Ok(match scan::words(text)?[..] {
        [.., word @ "as", counter] => (text[..offset(word, text)].trim(), Some(counter)),
        _ => (text.trim(), None),
    })
}

/// What tells a tag from others: its literals, and where among them its values are.
fn marks(tag: &Piece) -> Vec<Option<&str>> {
    match tag {
        Piece::Literal(word) => vec![Some(word)],
        Piece::Text(segments) => segments.iter().map(Segment::literal).collect(),
        Piece::Value(_) | Piece::Array(_) => vec![None],
    }
}

/// Whether the levels are in different kinds of one line, where a name may be used again.
fn are_rivals(shape: &Shape, a: LevelId, b: LevelId) -> bool {
    shape.lineage(a).any(|kind| {
        let Count::OneOf(kinds) = &shape.levels[kind].count else { return false };
        kinds.iter().any(|&other| other != kind && shape.encloses(other, b))
    })
}

/// A word in quotes, or a whole number.
fn literal(word: &str) -> Option<&str> {
    scan::quoted(word).or(word.parse::<i128>().ok().map(|_| word))
}

fn marker_of<'t>(words: &[&'t str], head: &'t str) -> Parsed<'t, String> {
    // A shell may have taken the quotes away.
    let words = words.iter().flat_map(|word| scan::quoted(word).unwrap_or(word).split_whitespace());
    match words.collect::<Vec<_>>().join(" ") {
        marker if (1..=100).contains(&marker.len()) => Ok(marker),
        _ => fail(head, Wrong::BadHeader),
    }
}
