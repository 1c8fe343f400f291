//! Reads a string with parts that stands on a line.

use super::{Read, Reading};
use crate::input::reader::{Until, Validation};
use crate::input::shape::data::Row;
use crate::input::shape::decimals::scaled;
use crate::input::shape::template::{self, Segment};
use crate::input::shape::{Count, NameId};
use crate::text::phrase;

/// No input is longer.
const MOST_LETTERS: usize = 128 << 20;

impl Reading<'_, '_> {
    pub(super) fn text(&mut self, segments: &[Segment], row: Row) -> Read<()> {
        let shape = self.shape;
        if segments.iter().all(|it| self.is_empty_list(it, row)) {
            let mut levels = segments.iter().filter_map(|it| Some(shape.names[it.name()?].level));
            return levels.try_for_each(|level| self.rows(level, row, 0).map(drop));
        }
        let has_spaces = segments.iter().any(|it| it.has_spaces(shape));
        let until = if has_spaces { Until::LineEnd } else { Until::Space };
        let first = segments.iter().find_map(Segment::name).map_or("", |it| &shape.names[it].text);
        let gap = self.take_gap();
        let text = String::from_iter(self.reader.word(first, gap, until, MOST_LETTERS)?);
        self.parts(segments, &text, row)
    }

    fn is_empty_list(&self, segment: &Segment, row: Row) -> bool {
        let &Segment::Joined(name, _) = segment else { return false };
        let count = &self.shape.levels[self.shape.names[name].level].count;
        matches!(count, Count::Stated(it) if self.data.value(self.shape, it, row) == Some(0))
    }

    /// Takes the values out of a text that has just been read.
    pub(super) fn parts(&mut self, segments: &[Segment], text: &str, row: Row) -> Read<()> {
        let shape = self.shape;
        let Some(values) = template::split(shape, segments, text) else {
            return self.expected(&template::outline(shape, segments));
        };
        let holes = segments.iter().filter_map(|it| Some((it, it.name()?)));
        for ((segment, name), values) in holes.zip(values) {
            let first = match segment {
                Segment::Joined(..) => self.list(name, row, values.len())?,
                _ => row.index,
            };
            for (index, value) in (first..).zip(values) {
                if !self.part(name, value)? {
                    return self.expected(&template::outline(shape, segments));
                }
                self.note_line(Row { level: shape.names[name].level, index });
            }
        }
        if self.reader.validation == Validation::Strict
            && template::fill(shape, &self.data, segments, row) != text
        {
            return self.expected(&template::outline(shape, segments));
        }
        Ok(())
    }

    /// The first of the rows for a list of this length.
    fn list(&mut self, name: NameId, parent: Row, length: usize) -> Read<usize> {
        let (level, name) = (self.shape.names[name].level, &self.shape.names[name].text);
        if let Count::Stated(count) = &self.shape.levels[level].count {
            let count = self.count(count, parent)?;
            if count != length {
                return self.fail(phrase!(
                    "the length of {name} is {length} here, and the shape makes it {count}",
                    "{name} 값이 {count}개여야 하는데 {length}개입니다"
                ));
            }
        }
        Ok(self.rows(level, parent, length)?.start)
    }

    /// Whether the text is a value of the name.
    fn part(&mut self, id: NameId, text: &str) -> Read<bool> {
        let name = &self.shape.names[id];
        if name.pattern().is_some() {
            self.spend(text.chars().count().saturating_sub(1))?;
            self.data.words[id].push(text.chars().collect());
            return Ok(true);
        }
        let number = scaled(text, name.decimals());
        self.data.numbers[id].extend(number);
        Ok(number.is_some())
    }
}
