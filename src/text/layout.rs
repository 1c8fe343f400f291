//! Measures, cuts, wraps and lines up text.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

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

/// Two texts, each cut to `columns`. If that would hide where they differ, their start goes too.
pub fn cut_apart(a: &str, b: &str, columns: usize) -> [String; 2] {
    let plain = [a, b].map(|text| cut(text, columns));
    if plain[0] != plain[1] {
        return plain;
    }
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    let dropped = shared.saturating_sub(columns / 4);
    [a, b].map(|text| {
        cut(&String::from_iter("...".chars().chain(text.chars().skip(dropped))), columns)
    })
}

/// An input or an output on one line.
pub fn one_line(text: &str) -> String {
    text.trim().replace('\n', " / ")
}

/// An input in pieces that make it up again: its values, and each character between them.
pub fn pieces(input: &str) -> Vec<&str> {
    let is_between = |it: char| it.is_whitespace() || ",[]\"".contains(it);
    let mut pieces = Vec::new();
    for piece in input.split_inclusive(is_between) {
        let (value, between) = piece.split_at(piece.find(is_between).unwrap_or(piece.len()));
        pieces.extend([value, between].into_iter().filter(|it| !it.is_empty()));
    }
    pieces
}

/// As much of an input or an output as a message can quote.
pub fn excerpt(text: &str) -> String {
    cut(&one_line(&text[..text.floor_char_boundary(1000)]), 60)
}

/// A number of more than `most` characters as its first and last digits.
pub fn brief(number: impl ToString, most: usize) -> String {
    let kept = brief_end(most);
    match number.to_string() {
        long if long.len() > most => format!("{}...{}", &long[..kept], &long[long.len() - kept..]),
        short => short,
    }
}

/// How many digits [`brief`] keeps at each end.
pub fn brief_end(most: usize) -> usize {
    (most - "...".len()) / 2
}

/// Whether the text shows a number that [`brief`] has folded.
pub fn has_brief(text: &str) -> bool {
    let is_fold = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b'.', b'.', b'.', b'0'..=b'9']);
    text.as_bytes().windows(5).any(is_fold)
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
    rows.iter().map(|row| padded(row, &widths)).collect()
}

/// A line of a table whose columns have these widths. A cell that is wider pushes the rest along.
pub fn padded(cells: &[String], widths: &[usize]) -> String {
    let pad = |(cell, width): (&String, &usize)| {
        format!("{cell}{}", " ".repeat(width.saturating_sub(cell.width()) + 2))
    };
    cells.iter().zip(widths.iter().chain([&0])).map(pad).collect::<String>().trim_end().to_owned()
}
