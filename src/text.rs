//! Text from outside: decoding it, and showing it so that it stays text.

use std::fmt::Write;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::moves::interval::{ENDLESS, Interval};

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let is_cp949 = || EUC_KR.decode_without_bom_handling_and_without_replacement(bytes).is_some();
    if std::str::from_utf8(bytes).is_err() && is_cp949() { EUC_KR } else { UTF_8 }
}

/// What a program wrote, in UTF-8 or else CP949. A BOM stays, since a judge would see it.
pub fn decode_output(bytes: &[u8]) -> String {
    guess_encoding(bytes).decode_without_bom_handling(bytes).0.into_owned()
}

/// A file's text with LF line ends. Its encoding is its BOM's, else UTF-8, else CP949.
pub fn decode(bytes: &[u8]) -> String {
    guess_encoding(bytes).decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// A file's bytes, or an error if there are more than `most`.
pub fn read_file(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let count = File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
    if count > most {
        Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("{} KiB", most / 1024)))
    } else {
        Ok(bytes)
    }
}

/// The text with every character that could move the cursor or hide written as an escape.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        let hides = matches!(character, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
        let _ = match character {
            '\t' => write!(safe, " "),
            '\n' | '\r' => write!(safe, "{}", character.escape_default()),
            '\0'..='\x1f' | '\x7f' => write!(safe, "\\x{:02x}", character as u32),
            _ if hides || character.is_control() => write!(safe, "{}", character.escape_unicode()),
            _ => write!(safe, "{character}"),
        };
    }
    safe
}

/// The columns that the text takes in the terminals that draw `→` and `×` widest.
pub fn width(text: &str) -> usize {
    text.width_cjk()
}

/// The text, cut to `columns` with `...` in place of the rest.
pub fn cut(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut used = 3;
    let fits = |character: &char| {
        used += character.width_cjk().unwrap_or(0);
        used <= columns
    };
    text.chars().take_while(fits).chain("...".chars()).collect()
}

/// An input or an output on one line.
pub fn one_line(text: &str) -> String {
    text.trim().replace('\n', " / ")
}

/// A number of more than `most` characters as its first and last digits.
pub fn brief(number: impl ToString, most: usize) -> String {
    let kept = (most - 3) / 2;
    match number.to_string() {
        long if long.len() > most => format!("{}...{}", &long[..kept], &long[long.len() - kept..]),
        short => short,
    }
}

/// The lines that `text` fills within `columns`. It breaks only at spaces where it can, which
/// is also how Korean is set.
pub fn wrapped(text: &str, columns: usize) -> Vec<String> {
    // textwrap counts `→` and `×` as one column, so they are doubled while it measures.
    let stand_ins = [('→', '＞'), ('×', '＊')];
    let widened = stand_ins
        .iter()
        .fold(text.to_owned(), |text, (sign, wide)| text.replace(*sign, &wide.to_string()));
    let options =
        textwrap::Options::new(columns).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let restore = |line: &str| {
        stand_ins
            .iter()
            .fold(line.to_owned(), |line, (sign, wide)| line.replace(*wide, &sign.to_string()))
    };
    textwrap::wrap(&widened, options).iter().map(|line| restore(line)).collect()
}

/// Lines in which the columns of `rows` line up.
pub fn columns(rows: &[Vec<String>]) -> Vec<String> {
    let widest = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0)
    };
    let widths: Vec<usize> =
        (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(widest).collect();
    let pad = |(cell, width): (&String, &usize)| {
        format!("{cell}{}", " ".repeat(width - cell.width() + 2))
    };
    rows.iter()
        .map(|row| row.iter().zip(&widths).map(pad).collect::<String>().trim_end().to_owned())
        .collect()
}

/// A range as `--within` takes it.
pub fn range(range: Interval) -> String {
    let end = |end: i128| if end.abs() == ENDLESS { String::new() } else { end.to_string() };
    format!("{}..{}", end(range.low), end(range.high))
}

/// The text as one word of a shell command.
pub fn shell_word(text: &str) -> String {
    let plain =
        |c: char| c.is_alphanumeric() || "-_./:".contains(c) || (cfg!(windows) && c == '\\');
    match escaped(text) {
        word if !word.is_empty() && word.chars().all(plain) => word,
        // PowerShell doubles a quote inside quotes.
        word => format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" })),
    }
}
