//! `--csv`: a row for each program, for a spreadsheet.

use std::path::Path;

use csv::{QuoteStyle, ReaderBuilder, Terminator, WriterBuilder};
use unicode_normalization::UnicodeNormalization;

use crate::app::MOST_TEST_BYTES;
use crate::app::report::row::Row;
use crate::cli::files::read_file;
use crate::text::escaped;

/// In English whatever the language, since scripts rely on them.
const HEADER: [&str; 9] = [
    "student",
    "file",
    "language",
    "verdict",
    "share",
    "mistake",
    "line",
    "counterexample",
    "reason",
];
/// Without it, Excel reads the file in the system's own code page.
const BOM: &[u8] = b"\xef\xbb\xbf";

pub fn sheet(rows: &[&Row]) -> Vec<u8> {
    written(rows.iter().map(|row| cells(row).map(|cell| as_text(&cell)).into()))
}

/// Whether it is a sheet of ours as we left it. We quote every cell and a spreadsheet does not,
/// so one that a teacher has edited there and saved is theirs.
pub fn is_ours(path: &Path) -> bool {
    let bytes = path.is_file().then(|| read_file(path, MOST_TEST_BYTES).ok()).flatten();
    bytes.is_some_and(|bytes| {
        let records = ReaderBuilder::new().from_reader(&bytes[..]).into_records().flatten();
        let rows = records.map(|record| record.iter().map(String::from).collect::<Vec<_>>());
        written(rows.filter(|row| row.len() == HEADER.len())) == bytes
    })
}

fn written(rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = WriterBuilder::new()
        .quote_style(QuoteStyle::Always)
        .terminator(Terminator::CRLF)
        .from_writer(BOM.to_vec());
    for row in [HEADER.map(String::from).into()].into_iter().chain(rows) {
        writer.write_record(row).expect("each row is as long as the header");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

fn cells(Row { student, file, language, finding }: &Row) -> [String; HEADER.len()] {
    let found = finding.as_ref().ok();
    let score = found.and_then(|it| it.score);
    [
        Some(student.clone()),
        Some(file.nfc().collect()),
        language.map(String::from),
        found.map(|it| it.verdict.code().into()),
        // Excel would take 12/30 for a date.
        score.map(|score| format!("{:.3}", score.passed as f64 / score.tried as f64)),
        found.and_then(|it| Some(it.mistake.as_ref()?.id.into())),
        found.and_then(|it| Some(it.line?.to_string())),
        found.and_then(|it| it.input.clone()),
        finding.as_ref().err().cloned(),
    ]
    .map(Option::unwrap_or_default)
}

/// An apostrophe goes before whatever could start a formula. In some countries, Excel starts a new
/// cell at each semicolon.
fn as_text(cell: &str) -> String {
    let cell = cell.split('\n').map(escaped).collect::<Vec<_>>().join("\n");
    let guarded = |part: &str| match part.trim_start().starts_with(|it| "=+-@＝＋－＠".contains(it))
    {
        true => format!("'{part}"),
        false => part.to_owned(),
    };
    cell.split_inclusive(';').map(guarded).collect()
}

#[cfg(test)]
#[test]
fn no_cell_starts_a_formula() {
    for (cell, safe) in [
        ("=1+1", "'=1+1"),
        ("\t@SUM(A1)", "' @SUM(A1)"),
        ("\n+1", "'\n+1"),
        ("-1 5\n-2", "'-1 5\n-2"),
        ("\r=1", "\\r=1"),
        ("a;=1", "a;'=1"),
        ("김-1", "김-1"),
    ] {
        assert_eq!(as_text(cell), safe);
    }
}
