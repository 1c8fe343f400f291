//! Writes text so that a spreadsheet shows it as it is, and reads it back.
//!
//! CSV has no types, and a spreadsheet guesses one even for a quoted cell. It runs `=1+1`, drops the
//! zeros of `00123`, and makes a date of `3-1`.

use crate::text::escaped;

/// Excel shows a longer number with an exponent, and saves what it shows.
const MOST_DIGITS: usize = 11;
/// Of a text in a formula of Excel's.
const MOST_QUOTED: usize = 255;
const MONTHS: &str =
    "january february march april may june july august september october november december";
/// The other words that a number, a date or a time may have.
const UNITS: &str = "e t a p am pm 년 월 일 시 분 초 오전 오후";

/// What would be taken for a value becomes `="00123"`. It has no quote of its own, so that formula
/// can only be the text. Elsewhere, an apostrophe goes before whatever could start a formula.
pub fn guarded(text: &str) -> String {
    let text = text.split('\n').map(escaped).collect::<Vec<_>>().join("\n");
    if is_taken_for_a_value(&text) && !starts_formula(&text) {
        let fits = text.len() <= MOST_QUOTED;
        return if fits { format!("=\"{text}\"") } else { format!("'{text}") };
    }
    let part = |it: &str| if starts_formula(it) { format!("'{it}") } else { it.to_owned() };
    // In some countries, Excel starts a new cell at each semicolon.
    text.split_inclusive(';').map(part).collect()
}

/// The text that [`guarded`] was given.
pub fn unguarded(cell: &str) -> String {
    let quoted = cell.strip_prefix("=\"").and_then(|it| it.strip_suffix('"'));
    if let Some(text) = quoted.or(cell.strip_prefix('\'')).filter(|it| is_taken_for_a_value(it)) {
        return text.into();
    }
    let parts = cell.split_inclusive(';');
    parts.map(|it| it.strip_prefix('\'').filter(|it| starts_formula(it)).unwrap_or(it)).collect()
}

fn starts_formula(text: &str) -> bool {
    text.trim_start().starts_with(|it| "=+-@＝＋－＠".contains(it))
}

/// Whether a spreadsheet may read it as a number, a date or a truth, and show it otherwise.
pub fn is_taken_for_a_value(text: &str) -> bool {
    let lower = text.trim().to_lowercase();
    if lower.chars().all(|it| it.is_ascii_digit() || it == ' ') {
        let is_kept = text.len() <= MOST_DIGITS && (text == "0" || text.starts_with(is_not_zero));
        return !(lower.is_empty() || lower.contains(' ') || is_kept);
    }
    let is_of_a_value = |word: &str| {
        let is_month = word.len() >= 3 && MONTHS.split(' ').any(|it| it.starts_with(word));
        word.is_empty() || is_month || UNITS.split(' ').any(|it| it == word)
    };
    let is_value = lower.contains(char::is_numeric)
        && lower.chars().all(|it| it.is_alphanumeric() || " +-.,/:%()$₩€£¥".contains(it))
        && lower.split(|it: char| !it.is_alphabetic()).all(is_of_a_value);
    is_value || lower == "true" || lower == "false"
}

fn is_not_zero(digit: char) -> bool {
    ('1'..='9').contains(&digit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_a_formula_of_its_own() {
        for (text, cell) in [
            ("=1+1", "'=1+1"),
            ("\t@SUM(A1)", "' @SUM(A1)"),
            ("\n+1", "'\n+1"),
            ("-1 5\n-2", "'-1 5\n-2"),
            ("-5", "'-5"),
            ("\r=1", "\\r=1"),
            ("a;=1", "a;'=1"),
            ("01;=1", "01;'=1"),
            ("01\"&E1&\"", "01\"&E1&\""),
            ("=\"007\"", "'=\"007\""),
        ] {
            assert_eq!(guarded(text), cell);
            assert_eq!(guarded(&unguarded(cell)), cell);
        }
    }

    #[test]
    fn only_what_a_spreadsheet_would_change_is_quoted() {
        let changed = "00123|202312345678|1e5|3-1|1/2|1.50|12:30|mar1|3월 1일|true|(5)|１２";
        for text in changed.split('|') {
            assert_eq!(guarded(text), format!("=\"{text}\""));
            assert_eq!(unguarded(&guarded(text)), text);
        }
        for text in ["", "0", "20231234", "1 3", "2\n01", "김-1", "00123_kim", "may", "a/1.py"] {
            assert_eq!(guarded(text), text);
        }
        let long = "9".repeat(300);
        assert_eq!((guarded(&long), unguarded(&guarded(&long))), (format!("'{long}"), long));
    }
}
