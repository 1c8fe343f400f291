//! A right output and a wrong one, with the first line that differs marked in each.

use super::Counterexample;
use super::words::Words as _;
use crate::check::mistake::tokens;
use crate::text::page::{Page, WIDTH};
use crate::text::{Lang, cut, escaped, phrases, width};

/// Of an output, so many lines are shown on each side of the marked one.
const NEAR_LINES: usize = 4;

/// Where a wrong output first differs: its line and the right output's, each from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Marked {
    right: usize,
    wrong: usize,
}

impl Marked {
    pub fn of(run: &Counterexample) -> Option<Self> {
        let (right_values, right) = (run.mismatch.as_ref()?.right_values, run.expected.as_ref()?);
        Self::between(right, &run.execution.output, right_values)
    }

    /// Only if one value can be singled out, and it comes after so many lines.
    pub fn past(lines: usize, run: &Counterexample) -> Option<Self> {
        run.mismatch.as_ref()?.right_values?;
        Self::of(run).filter(|it| it.right.max(it.wrong) >= lines)
    }

    /// The comparison may have said how many values are right, as it alone knows what it allows.
    fn between(right: &str, wrong: &str, right_values: Option<usize>) -> Option<Self> {
        let same_values = || {
            let same = tokens(right).zip(tokens(wrong)).take_while(|(a, b)| a == b).count();
            (!tokens(right).eq(tokens(wrong))).then_some(same)
        };
        if let Some(count) = right_values.or_else(same_values) {
            return Some(Self { right: line_of(right, count), wrong: line_of(wrong, count) });
        }
        let line = right.lines().zip(wrong.lines()).position(|(a, b)| a != b)?;
        Some(Self { right: line, wrong: line })
    }

    /// The right output and then the wrong one, each after its label.
    pub fn show(self, page: &mut Page, labels: [&str; 2], [right, wrong]: [&str; 2], lang: Lang) {
        let marks = ["   <-".to_owned(), format!("   <- {}", lang.first_differs(self.wrong + 1))];
        let outputs = [(right, self.right), (wrong, self.wrong)];
        for ((label, (output, marked)), mark) in labels.into_iter().zip(outputs).zip(marks) {
            let mut lines = Vec::from_iter(output.trim_end().lines().map(escaped));
            lines.resize(lines.len().max(marked + 1), lang.nothing());
            let room = WIDTH.saturating_sub(width(label) + width(&mark));
            lines[marked] = cut(lines[marked].trim_end(), room) + &mark;
            if lines.len() > marked + NEAR_LINES + 2 {
                lines.splice(marked + NEAR_LINES + 1.., ["...".into()]);
            }
            if marked > NEAR_LINES + 1 {
                lines.splice(..marked - NEAR_LINES, ["...".into()]);
            }
            let indent = " ".repeat(width(label));
            for (index, line) in lines.iter().enumerate() {
                page.clipped(&format!("{}{line}", if index == 0 { label } else { &indent }));
            }
        }
    }
}

/// The line of the value that has `count` others before it, or else the line after the last.
fn line_of(output: &str, count: usize) -> usize {
    let mut seen = 0;
    let lacks_it = |line: &&str| {
        seen += tokens(line).count();
        seen <= count
    };
    output.trim_end().lines().take_while(lacks_it).count()
}

phrases! {
    trait MarkWords;
    first_differs(line) => "line {line} is the first to differ", "{line}번째 줄부터 다릅니다";
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(right: &str, wrong: &str, right_values: Option<usize>) -> String {
        let mut page = Page::default();
        let marked = Marked::between(right, wrong, right_values).unwrap();
        marked.show(&mut page, ["R: ", "W: "], [right, wrong], Lang::En);
        page.to_string().replace(" is the first to differ", "")
    }

    #[test]
    fn the_first_line_that_differs_is_marked() {
        assert_eq!(shown("1\n2", "1\r\n3\r\n", None), "R: 1\n   2   <-\nW: 1\n   3   <- line 2\n");
        assert_eq!(shown("1\n2", "1", None), "R: 1\n   2   <-\nW: 1\n   (nothing)   <- line 2\n");
        assert_eq!(
            shown("1", "1\n\n2", None),
            "R: 1\n   (nothing)   <-\nW: 1\n   \n   2   <- line 3\n"
        );
        // The first line is within a tolerance.
        assert_eq!(shown("1.0\n2", "1\n3", Some(1)), "R: 1.0\n   2   <-\nW: 1\n   3   <- line 2\n");
    }

    #[test]
    fn a_long_output_is_shown_around_that_line() {
        let right: String = (1..=100).map(|number| format!("{number}\n")).collect();
        let text = shown(&right, &right.replace("50", &"9".repeat(200)), None);
        assert_eq!(text.lines().count(), 22);
        assert!(text.contains("R: ...\n   46\n") && text.contains("...   <- line 50\n   51\n"));
    }
}
