//! Mends what copying does to the formulas that KaTeX draws, as on AtCoder.
//!
//! Each formula begins a line, and each power and index has a line of its own. Some pages also give
//! every formula twice: first a symbol on each line, and then whole.

use super::patterns::regex;

/// A formula is looked for in so many lines at most.
const MOST_SYMBOLS: usize = 80;

/// Whether the text came from such a page.
pub fn has_drawn_formulas(text: &str) -> bool {
    text.contains("\n\u{200b}")
        || text.contains(is_italic)
        || (text.contains(" \n") && text.contains("Score : \n"))
}

fn is_italic(letter: char) -> bool {
    ('\u{1d434}'..='\u{1d467}').contains(&letter) || letter == 'ℎ'
}

/// The letters and digits of a text, upright.
fn symbols(text: &str) -> String {
    let upright = |letter: char| match u32::from(letter).checked_sub(0x1d434) {
        Some(place @ ..26) => char::from(b'A' + place as u8),
        Some(place @ ..52) => char::from(b'a' + place as u8 - 26),
        _ if letter == 'ℎ' => 'h',
        _ => letter,
    };
    text.chars()
        .map(upright)
        .filter(|it| !it.is_whitespace() && !"^_{}\u{200b}\u{2061}".contains(*it))
        .take(4 * MOST_SYMBOLS)
        .collect()
}

/// The lines as they were shown. In a `sample`, only a line with words or signs is taken for a formula's.
pub fn as_shown(lines: &[&str], is_doubled: bool, is_a_sample: bool) -> Vec<String> {
    let text = lines.join("\n") + "\n";
    let text = regex!("(\\S) \n(.{1,20})\n\u{200b}\\s?\n ").replace_all(&text, "${1}_{$2}");
    let text = regex!(r"([\w)}]) \n(\S{1,12})\n ").replace_all(&text, "${1}^{$2}");
    let text = regex!("\n*\u{e020}\n*=").replace_all(&text, "≠");
    let lines = Vec::from_iter(text.lines());
    let is_prose = |line: &str| {
        let has_words = line.contains(' ') && line.contains(char::is_lowercase);
        !is_a_sample
            || has_words
            || !line.is_ascii()
            || (line.contains(['=', ',', '(']) && line.contains(char::is_alphanumeric))
    };
    let (mut shown, mut at, mut goes_on) = (Vec::<String>::new(), 0, false);
    while at < lines.len() {
        let (mut said, mut doubled) = (String::new(), 0);
        for (count, symbol) in (1..=MOST_SYMBOLS)
            .zip(&lines[at..])
            .take_while(|(_, it)| is_doubled && !it.trim().contains(' '))
        {
            said += &symbols(symbol);
            let is_whole = |line: &&&str| {
                !said.is_empty() && symbols(line).starts_with(&said) && is_prose(line)
            };
            doubled = lines.get(at + count).filter(is_whole).map_or(doubled, |_| count);
        }
        let line = lines[at + doubled];
        match shown.last_mut().filter(|_| goes_on) {
            Some(start) => start.push_str(line),
            None => shown.push(line.into()),
        }
        (at, goes_on) = (
            at + doubled + 1,
            line.ends_with([' ', '(']) && !line.trim().is_empty() && is_prose(line),
        );
    }
    shown
}

pub fn is_doubled(text: &str) -> bool {
    text.contains(is_italic)
}
