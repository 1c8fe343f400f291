//! The zeros of a sample. Reading forgets them, but a program may tell `007` from `7`, and a sample's
//! answer is for the sample as it is written.

/// An input that was laid out anew, with each number spelled as in the `sample` that it was read from.
/// What only pasting brings, such as CRLF or the comma of `1,000`, does not come back.
pub fn with_zeros_of(sample: &str, laid_out: &str) -> String {
    let bare = |word: &str| word.replace(['0', '.'], "");
    let mut written = sample.trim_start_matches('\u{feff}').split_whitespace();
    let mut text = String::with_capacity(sample.len());
    for spaced in laid_out.split_inclusive(char::is_whitespace) {
        let (word, blank) = spaced.split_at(spaced.trim_end().len());
        if !word.is_empty() {
            let Some(its_own) = written.next() else { return laid_out.into() };
            text += if bare(its_own) == bare(word) { its_own } else { word };
        }
        text += blank;
    }
    if written.next().is_some() { laid_out.into() } else { text }
}

#[cfg(test)]
mod tests {
    use super::with_zeros_of;

    #[test]
    fn zeros_come_back_and_nothing_else_does() {
        let texts = [
            ("007 -05\n1.5 09:05\n", "7 -5\n1.50 9:5\n", "007 -05\n1.5 09:05\n"),
            ("\u{feff}02 \r\n1,000 00", "2\n\n1000 0\n", "02\n\n1000 00\n"),
            ("07 \u{200b} 70", "7 70\n", "7 70\n"),
        ];
        for (sample, laid_out, given) in texts {
            assert_eq!(with_zeros_of(sample, laid_out), given);
        }
    }
}
