//! A sheet as rows of cells, read however it was saved, and written with all that it had.
//!
//! Our columns are found by their headings, so a teacher may move them and add others. The first
//! checksum is followed by one of the whole sheet, which shows that nobody has touched it.

use csv::{QuoteStyle, ReaderBuilder, Terminator, WriterBuilder};

use super::marks::{CHECKSUM_LENGTH, CHECKSUM_START, Column, HEADINGS, Marks};
use crate::text::decode;

/// Without it, Excel reads the file in the system's own code page.
const BOM: &[u8] = b"\xef\xbb\xbf";
/// Every sheet has had the columns before this one. A teacher may have given a later one's name to
/// their own.
const FIRST_ADDED: usize = Column::Doubt as usize;
/// Of the first columns, a sheet of ours still has at least this many.
const LEAST_COLUMNS: usize = 5;

type Cells = Vec<String>;

#[derive(Clone)]
pub struct Table {
    /// A title, say.
    above: Vec<Cells>,
    headings: Cells,
    /// Each is as long as the headings.
    rows: Vec<Cells>,
    /// Where each of our columns is.
    columns: [usize; HEADINGS.len()],
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unread {
    NoSheet,
    Shifted { line: usize },
}

impl Default for Table {
    fn default() -> Self {
        Self::new(Vec::new(), Vec::new(), Vec::new())
    }
}

impl Table {
    /// Adds those of our columns that it lacks.
    fn new(above: Vec<Cells>, mut headings: Cells, mut rows: Vec<Cells>) -> Self {
        let width = rows.iter().map(Vec::len).fold(headings.len(), usize::max);
        headings.resize(width, String::new());
        let has = |column: Column| find(&headings, HEADINGS[column as usize]).next();
        let has_added = has(Column::Checksum).or(has(Column::Doubt).and(has(Column::Problem)));
        let start_of_added = has(Column::Doubt).unwrap_or(0);
        let columns = std::array::from_fn(|column| {
            let named: Vec<usize> = find(&headings, HEADINGS[column]).collect();
            let ours = if column < FIRST_ADDED {
                named.first()
            } else {
                has_added.and(named.iter().find(|&&at| at >= start_of_added).or(named.first()))
            };
            for theirs in named.iter().filter(|&at| Some(at) != ours) {
                headings[*theirs] += " (yours)";
            }
            ours.copied().unwrap_or_else(|| {
                headings.push(HEADINGS[column].into());
                headings.len() - 1
            })
        });
        rows.iter_mut().for_each(|row| row.resize(headings.len(), String::new()));
        Self { above, headings, rows, columns }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Unread> {
        let text = decode(bytes);
        // Excel takes the separator from such a line, and ours may be another.
        let text = text.strip_prefix("sep=").and_then(|it| it.get(1..)).unwrap_or(&text);
        let with_headings = |separator| {
            let records = records(text, separator);
            Some((records.iter().position(|(_, cells)| are_headings(cells))?, records))
        };
        let (at, records) =
            b",;\t".iter().copied().find_map(with_headings).ok_or(Unread::NoSheet)?;
        let (lines, mut above): (Vec<_>, Vec<_>) = records.into_iter().unzip();
        let rows = above.split_off(at + 1);
        let headings = above.remove(at);
        let mut table = Self::new(above, headings, rows);

        let column = table.columns[Column::Checksum as usize];
        for (row, &line) in (0..table.rows.len()).zip(&lines[at + 1..]) {
            let cells = &mut table.rows[row];
            if is_checksum(&cells[column]) {
                cells[column] = cells[column].trim()[..CHECKSUM_LENGTH].into();
            } else if cells[column].contains(CHECKSUM_START)
                || cells.iter().any(|it| is_checksum(it))
            {
                return Err(Unread::Shifted { line });
            }
            table.set(row, table.get(row).restored());
        }
        Ok(table)
    }

    pub fn bytes(&self) -> Vec<u8> {
        let (mut sealed, column) = (self.clone(), self.columns[Column::Checksum as usize]);
        if let Some(first) = sealed.rows.iter_mut().find(|row| is_checksum(&row[column])) {
            first[column] += &format!("-{:08x}", crc32fast::hash(&self.csv()));
        }
        sealed.csv()
    }

    /// Whether these bytes, which it was read from, are just what a check wrote.
    pub fn is_untouched(&self, bytes: &[u8]) -> bool {
        self.all().any(|marks| is_checksum(&marks[Column::Checksum])) && self.bytes() == bytes
    }

    fn csv(&self) -> Vec<u8> {
        let mut writer = WriterBuilder::new()
            .flexible(true)
            .quote_style(QuoteStyle::Always)
            .terminator(Terminator::CRLF)
            .from_writer(BOM.to_vec());
        for row in self.above.iter().chain([&self.headings]).chain(&self.rows) {
            writer.write_record(row).expect("writing to memory cannot fail");
        }
        writer.into_inner().expect("writing to memory cannot fail")
    }

    pub fn get(&self, row: usize) -> Marks {
        Marks(self.columns.map(|column| self.rows[row][column].clone()))
    }

    pub fn all(&self) -> impl Iterator<Item = Marks> {
        (0..self.rows.len()).map(|row| self.get(row))
    }

    /// The teacher's own cells stay.
    pub fn set(&mut self, row: usize, marks: Marks) {
        for (column, cell) in self.columns.into_iter().zip(marks.0) {
            self.rows[row][column] = cell;
        }
    }

    /// It goes in order of name, and above any rows of the teacher's that end the sheet.
    pub fn insert(&mut self, new: Marks) {
        let order = |marks: &Marks| [Column::Student, Column::File].map(|it| marks.text(it));
        let programs: Vec<_> = self.all().enumerate().filter(|it| it.1.is_of_program()).collect();
        let last_before = programs.iter().rfind(|(_, marks)| order(marks) <= order(&new));
        let first = programs.first().map_or(self.rows.len(), |(row, _)| *row);
        let row = last_before.map_or(first, |(row, _)| row + 1);
        self.rows.insert(row, vec![String::new(); self.headings.len()]);
        self.set(row, new);
    }
}

/// Each with the line that it starts on.
fn records(text: &str, separator: u8) -> Vec<(usize, Cells)> {
    let mut builder = ReaderBuilder::new();
    let reader = builder.has_headers(false).flexible(true).delimiter(separator);
    // Text in memory has no errors, where rows may be of any length.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let line = |record: &csv::StringRecord| record.position().map_or(0, |it| it.line() as usize);
    records.map(|it| (line(&it), it.iter().map(String::from).collect())).collect()
}

fn find(headings: &[String], name: &str) -> impl Iterator<Item = usize> {
    (0..headings.len()).filter(move |&at| headings[at].trim().eq_ignore_ascii_case(name))
}

fn are_headings(cells: &[String]) -> bool {
    let has = |name: &&str| find(cells, name).next().is_some();
    HEADINGS[..=Column::File as usize].iter().all(has)
        && HEADINGS[..FIRST_ADDED].iter().copied().filter(has).count() >= LEAST_COLUMNS
}

fn is_checksum(cell: &str) -> bool {
    let is_hash = |it: &str| it.len() == 8 && it.bytes().all(|digit| digit.is_ascii_hexdigit());
    cell.trim().strip_prefix(CHECKSUM_START).is_some_and(|it| it.split('-').all(is_hash))
}
