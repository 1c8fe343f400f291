//! Reads an input of a shape.

mod text;

use std::ops::Range;

use super::data::{Data, Row};
use super::decimals::{decimal, parse_decimal};
use super::{Count, Formula, Item, Kind, LevelId, MOST_VALUES, NameId, Piece, Shape, template};
use crate::input::reader::{Gap, InputError, InputErrorKind, Place, Reader, Until, Validation};
use crate::text::{Phrase, phrase};

type Read<T> = Result<T, Box<InputError>>;

impl Shape {
    /// Reads one input of lines, and holds it to the rules if the reader asks for that.
    pub fn read(&self, reader: &mut Reader) -> Read<Data> {
        let mut reading = Reading::new(self, reader, &[]);
        reading.items(self.lines(), Row::WHOLE)?;
        reading.begin_line()?;
        reading.finish()
    }

    /// The same up to its last value, where each name has a least value that any reader demands.
    pub fn read_above(&self, floors: &[i128], reader: &mut Reader) -> Read<Data> {
        let mut reading = Reading::new(self, reader, floors);
        reading.items(self.lines(), Row::WHOLE)?;
        reading.finish()
    }

    /// Reads a whole text, in any layout.
    pub fn read_all(&self, text: &[u8], validation: Validation) -> Read<Data> {
        if let Some(call) = self.call() {
            return call.read(self, &String::from_utf8_lossy(text), validation);
        }
        let mut reader = Reader::new(text, validation);
        let data = self.read(&mut reader)?;
        reader.end_input(InputErrorKind::Extra(None)).map(|()| data)
    }

    /// `None` unless the text meets the rules, and is just what this shape would write for its values.
    pub fn read_exactly(&self, text: &str) -> Option<Data> {
        self.read_all(text.as_bytes(), Validation::Legal)
            .ok()
            .filter(|data| self.render(data) == text)
    }
}

struct Reading<'a, 'r> {
    shape: &'a Shape,
    reader: &'a mut Reader<'r>,
    /// For each name, the least value that makes sense. It may be empty.
    floors: &'a [i128],
    data: Data,
    /// What the judge puts before the next value.
    gap: Gap,
    is_in_line: bool,
    room: usize,
    /// For each level and row, the line of its last value. It is kept only to report a broken rule.
    lines: Vec<Vec<u64>>,
}

impl<'a, 'r> Reading<'a, 'r> {
    fn new(shape: &'a Shape, reader: &'a mut Reader<'r>, floors: &'a [i128]) -> Self {
        let is_checked = reader.validation != Validation::Lenient;
        let lines = vec![Vec::new(); if is_checked { shape.levels.len() } else { 0 }];
        let (data, gap) = (Data::new(shape), Gap::Nothing);
        Self { shape, reader, floors, data, gap, is_in_line: false, room: MOST_VALUES, lines }
    }

    fn finish(mut self) -> Read<Data> {
        if self.reader.validation == Validation::Lenient {
            return Ok(self.data);
        }
        let Some(violation) = self.shape.violation(&mut self.data) else { return Ok(self.data) };
        let mut error = self.reader.error(InputErrorKind::Constraint(violation.rule));
        // The reader can point only at what it read last.
        let line = self.lines[violation.row.level].get(violation.row.index);
        if let Some(&line) = line.filter(|&&line| line != 0 && line != error.place.line) {
            error.place = Place { line, ..Place::default() };
        }
        Err(error)
    }

    fn fail<T>(&self, why: Phrase) -> Read<T> {
        Err(self.reader.error(InputErrorKind::Other(why)))
    }

    fn spend(&mut self, values: usize) -> Read<()> {
        let Some(room) = self.room.checked_sub(values) else {
            return self.fail(phrase!(
                "an input may have {MOST_VALUES} values at most",
                "입력 하나에는 값을 {MOST_VALUES}개까지만 넣을 수 있습니다"
            ));
        };
        self.room = room;
        Ok(())
    }

    fn items(&mut self, items: &[Item], row: Row) -> Read<()> {
        for item in items {
            match item {
                Item::Line(pieces) => {
                    self.begin_line()?;
                    self.pieces(pieces, row)?;
                }
                Item::Repeat { level, body } => {
                    self.repeat(*level, row, &mut |this, inner| this.items(body, inner))?
                }
                Item::Choice(kinds) => self.choice(kinds)?,
            }
        }
        Ok(())
    }

    /// Ends the line before, if there is one. Only a strict reader cares where lines end.
    fn begin_line(&mut self) -> Read<()> {
        if std::mem::replace(&mut self.is_in_line, true) {
            let is_strict = self.reader.validation == Validation::Strict;
            if is_strict {
                self.reader.end_line(|| InputErrorKind::Layout(Gap::Line))?;
            }
            self.gap = if is_strict { Gap::Nothing } else { Gap::Line };
        }
        Ok(())
    }

    fn take_gap(&mut self) -> Gap {
        std::mem::replace(&mut self.gap, Gap::Space)
    }

    fn repeat(
        &mut self,
        level: LevelId,
        parent: Row,
        each: &mut dyn FnMut(&mut Self, Row) -> Read<()>,
    ) -> Read<()> {
        let shape = self.shape;
        if let Count::Stated(count) = &shape.levels[level].count {
            let mut rows = self.rows(level, parent, self.count(count, parent)?)?;
            return rows.try_for_each(|index| each(self, Row { level, index }));
        }
        let width = shape.width(level);
        self.data.open(level);
        while self.goes_on(&shape.levels[level].count)? {
            self.spend(width)?;
            let index = self.data.grow(shape, level, 1).start;
            each(self, Row { level, index })?;
        }
        Ok(())
    }

    /// This many rows, unless something that repeats alike has made them already.
    fn rows(&mut self, level: LevelId, parent: Row, count: usize) -> Read<Range<usize>> {
        if let Some(shared) = self.data.rows_of(level, parent.index) {
            return Ok(shared);
        }
        // Rows are paid for in advance, so that a huge count is refused at once.
        self.spend(count.saturating_mul(self.shape.width(level)))?;
        self.data.open(level);
        Ok(self.data.grow(self.shape, level, count))
    }

    fn count(&self, count: &Formula, parent: Row) -> Read<usize> {
        let count = self.data.value(self.shape, count, parent);
        let count = count.ok_or_else(|| self.reader.error(InputErrorKind::NoValue))?;
        if count < 0 {
            return self.fail(phrase!("a count comes to {count}", "개수가 음수가 됩니다: {count}"));
        }
        Ok(usize::try_from(count).unwrap_or(usize::MAX))
    }

    /// Whether another row comes, where no count says. A marker is passed.
    fn goes_on(&mut self, count: &Count) -> Read<bool> {
        let is_lines = *count != Count::ToLineEnd;
        if is_lines {
            self.begin_line()?;
        }
        // An array that begins its line may still have to reach that line.
        let crosses = is_lines || self.gap != Gap::Space;
        let next = self.reader.peek_line(self.gap, crosses)?;
        self.gap = Gap::Nothing;
        match (count, next) {
            (Count::Marker(marker), None) => {
                Err(self.reader.error(InputErrorKind::Missing(format!("\"{marker}\""))))
            }
            (Count::Marker(marker), Some(line))
                if line.split_whitespace().eq(marker.split(' ')) =>
            {
                marker.split(' ').try_for_each(|word| self.literal(word)).map(|()| false)
            }
            (_, next) => {
                self.is_in_line &= !is_lines;
                Ok(next.is_some())
            }
        }
    }

    fn choice(&mut self, kinds: &[Kind]) -> Read<()> {
        self.begin_line()?;
        let shape = self.shape;
        let spelling = |kind: &Kind| match &kind.tag {
            Piece::Literal(word) => word.clone(),
            Piece::Text(segments) => template::outline(shape, segments),
            &(Piece::Value(name) | Piece::Array(name)) => shape.names[name].text.clone(),
        };
        let tags = Vec::from_iter(kinds.iter().map(spelling)).join(" | ");
        let tag = String::from_iter(self.word(&tags, Until::Space)?);
        let is_just = |kind: &&Kind| matches!(&kind.tag, Piece::Literal(it) if *it == tag);
        let fits =
            |kind: &&Kind| matches!(&kind.tag, Piece::Text(it) if template::fits(shape, it, &tag));
        let Some(kind) = kinds.iter().find(is_just).or_else(|| kinds.iter().find(fits)) else {
            return self.expected(&tags);
        };
        kinds.iter().for_each(|kind| self.data.open(kind.level));
        let index = self.data.grow(self.shape, kind.level, 1).start;
        let row = Row { level: kind.level, index };
        if let Piece::Text(segments) = &kind.tag {
            self.parts(segments, &tag, row)?;
        }
        self.pieces(&kind.rest, row)
    }

    fn pieces(&mut self, pieces: &[Piece], row: Row) -> Read<()> {
        pieces.iter().try_for_each(|piece| match piece {
            Piece::Literal(word) => self.literal(word),
            &Piece::Value(name) => self.value(name, row),
            &Piece::Array(name) => {
                let level = self.shape.names[name].level;
                self.repeat(level, row, &mut |this, inner| this.value(name, inner))
            }
            Piece::Text(segments) => self.text(segments, row),
        })
    }

    fn expected<T>(&self, what: &str) -> Read<T> {
        self.fail(phrase!(
            "the shape has {what} here",
            "입력 형식에 따르면 여기에는 다음 값이 와야 합니다: {what}"
        ))
    }

    fn literal(&mut self, literal: &str) -> Read<()> {
        let word = self.word(literal, Until::Space)?;
        if literal.chars().eq(word) { Ok(()) } else { self.expected(literal) }
    }

    fn word(&mut self, name: &str, until: Until) -> Read<Vec<char>> {
        let gap = self.take_gap();
        let word = self.reader.word(name, gap, until, self.room)?;
        self.spend(word.len().saturating_sub(1)).map(|()| word)
    }

    fn value(&mut self, id: NameId, row: Row) -> Read<()> {
        let name = &self.shape.names[id];
        if let Some(pattern) = name.pattern() {
            let until = if pattern.has_spaces() { Until::LineEnd } else { Until::Space };
            let word = self.word(&name.text, until)?;
            self.data.words[id].push(word);
        } else {
            let number = match name.decimals() {
                0 => self.integer(id)?,
                decimals => self.decimal(&name.text, decimals)?,
            };
            self.data.numbers[id].push(number);
        }
        self.note_line(row);
        Ok(())
    }

    fn note_line(&mut self, row: Row) {
        if let Some(lines) = self.lines.get_mut(row.level) {
            lines.resize(lines.len().max(row.index + 1), 0);
            lines[row.index] = self.reader.line();
        }
    }

    fn integer(&mut self, id: NameId) -> Read<i128> {
        let (name, gap) = (&self.shape.names[id].text, self.take_gap());
        let floor = self.floors.get(id).copied().unwrap_or(i128::MIN);
        let number = self.reader.integer(name, gap, floor < 0)?;
        if number < floor {
            return Err(self
                .reader
                .error(InputErrorKind::Impossible(format!("{name} >= {floor}"))));
        }
        Ok(number)
    }

    fn decimal(&mut self, name: &str, decimals: u32) -> Read<i128> {
        let word = String::from_iter(self.word(name, Until::Space)?);
        let scaled = |(number, places): (i128, u32)| {
            number.checked_mul(10i128.pow(decimals.checked_sub(places)?))
        };
        match parse_decimal(&word).and_then(scaled) {
            Some(number) => Ok(number),
            None => self.expected(&format!("{name} ({})", decimal(0, decimals))),
        }
    }
}
