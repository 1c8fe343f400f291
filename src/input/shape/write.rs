//! Writes an input as the judge would give it.

use super::data::{Data, Row};
use super::decimals::decimal;
use super::{Count, Item, LevelId, NameId, Piece, Shape, template};

impl Shape {
    pub fn render(&self, data: &Data) -> String {
        if let Some(call) = self.call() {
            return call.render(self, data);
        }
        let mut writer = Writer::new(self, data);
        writer.items(self.lines(), Row::WHOLE);
        writer.text
    }

    /// The name of each value, with how many words of the input come before it.
    pub(super) fn places(&self, data: &Data) -> Vec<(NameId, usize)> {
        let mut writer = Writer { starts: Some(Vec::new()), ..Writer::new(self, data) };
        writer.items(self.lines(), Row::WHOLE);
        let words_before = |start| writer.text[..start].split_whitespace().count();
        writer.starts.iter().flatten().map(|&(name, start)| (name, words_before(start))).collect()
    }

    /// A row of an end-marked level whose first line would be taken for the marker.
    pub(super) fn false_end<'a>(
        &'a self,
        data: &Data,
        items: &'a [Item],
    ) -> Option<(&'a str, Row)> {
        items.iter().find_map(|item| {
            let Item::Repeat { level, body } = item else { return None };
            if let Count::Marker(marker) = &self.levels[*level].count {
                for row in data.rows(*level) {
                    let mut writer = Writer::new(self, data);
                    writer.items(body, row);
                    if writer
                        .text
                        .trim_start()
                        .lines()
                        .next()
                        .is_some_and(|it| reads_as(it, marker))
                    {
                        return Some((marker.as_str(), row));
                    }
                }
            }
            self.false_end(data, body)
        })
    }
}

/// Whether a program could take the line for the marker. `0.00` is 0.
fn reads_as(line: &str, marker: &str) -> bool {
    let plain = |word| match str::split_once(word, '.') {
        Some((whole, zeros)) if !zeros.is_empty() && zeros.bytes().all(|it| it == b'0') => whole,
        _ => word,
    };
    line.split(' ').map(plain).eq(marker.split(' ').map(plain))
}

struct Writer<'a> {
    shape: &'a Shape,
    data: &'a Data,
    text: String,
    /// Where in the text each value starts, if that is wanted.
    starts: Option<Vec<(NameId, usize)>>,
}

impl<'a> Writer<'a> {
    fn new(shape: &'a Shape, data: &'a Data) -> Self {
        Self { shape, data, text: String::new(), starts: None }
    }

    fn rows(&self, level: LevelId, parent: Row) -> impl Iterator<Item = Row> + use<> {
        self.data.rows_in(self.shape, level, parent).map(move |index| Row { level, index })
    }

    fn items(&mut self, items: &[Item], row: Row) {
        for item in items {
            match item {
                Item::Line(pieces) => self.line(pieces, row),
                Item::Repeat { level, body } => {
                    self.rows(*level, row).for_each(|inner| self.items(body, inner));
                    if let Count::Marker(marker) = &self.shape.levels[*level].count {
                        self.text.extend([marker, "\n"]);
                    }
                }
                Item::Choice(kinds) => {
                    for kind in kinds {
                        for inner in self.rows(kind.level, row) {
                            self.piece(&kind.tag, inner);
                            self.line(&kind.rest, inner);
                        }
                    }
                }
            }
        }
    }

    /// Each value is followed by a space, and the last of those becomes the line's end.
    fn line(&mut self, pieces: &[Piece], row: Row) {
        pieces.iter().for_each(|piece| self.piece(piece, row));
        if self.text.ends_with(' ') {
            self.text.pop();
        }
        self.text.push('\n');
    }

    fn piece(&mut self, piece: &Piece, row: Row) {
        match piece {
            Piece::Literal(word) => self.text.extend([word, " "]),
            &Piece::Value(name) => self.value(name, row),
            &Piece::Array(name) => {
                let rows = self.rows(self.shape.names[name].level, row);
                rows.for_each(|inner| self.value(name, inner));
            }
            Piece::Text(segments) => {
                let text = template::fill(self.shape, self.data, segments, row);
                if !text.is_empty() {
                    self.text.extend([&text, " "]);
                }
            }
        }
    }

    fn value(&mut self, name: NameId, row: Row) {
        if let Some(starts) = &mut self.starts {
            starts.push((name, self.text.len()));
        }
        match (self.data.numbers[name].get(row.index), self.shape.names[name].decimals()) {
            (Some(&number), 0) => self.text.push_str(itoa::Buffer::new().format(number)),
            (Some(&number), decimals) => self.text.push_str(&decimal(number, decimals)),
            (None, _) => self.text.extend(&self.data.words[name][row.index]),
        }
        self.text.push(' ');
    }
}
