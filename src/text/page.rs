//! Text in blocks. It displays as a terminal shows it, 80 columns wide, with styles that are dropped
//! where they cannot be shown.

use std::fmt::{self, Display};

use anstyle::{AnsiColor, Style};

use crate::text::{columns, cut, escaped, width, wrapped};

pub const WIDTH: usize = 80;
pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Everything that is added is escaped, so no text from outside can drive the terminal.
#[derive(Default)]
pub struct Page(Vec<Block>);

enum Block {
    Gap,
    Styled(Style, String),
    /// Its first line starts with `lead`, and the others line up after that.
    Paragraph {
        lead: String,
        text: String,
    },
    /// It is never wrapped.
    Line(Style, String),
}

/// A page as a browser shows it, which wraps text by itself.
#[derive(serde::Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Part {
    Heading(String),
    Paragraph(String),
    /// Lines that follow each other stay together, since their columns line up.
    Lines(String),
}

impl Page {
    /// One empty line, however often it is asked for.
    pub fn gap(&mut self) {
        if !matches!(self.0.last(), Some(Block::Gap)) {
            self.0.push(Block::Gap);
        }
    }

    /// Leaves out a last empty line, since the part that is printed next brings its own.
    pub fn trim_end(&mut self) {
        self.0.pop_if(|it| matches!(it, Block::Gap));
    }

    pub fn styled(&mut self, style: Style, text: &str) {
        self.0.push(Block::Styled(style, escaped(text)));
    }

    pub fn heading(&mut self, text: &str) {
        self.gap();
        self.styled(BOLD, text);
    }

    pub fn paragraph(&mut self, text: &str) {
        self.hanging("", text);
    }

    pub fn indented(&mut self, text: &str) {
        self.hanging("  ", text);
    }

    /// Wrapped text whose first line starts with `lead`, and whose others line up after it.
    pub fn hanging(&mut self, lead: &str, text: &str) {
        self.0.push(Block::Paragraph { lead: lead.into(), text: escaped(text) });
    }

    /// One line, whole, so that it can be pasted.
    pub fn verbatim(&mut self, line: &str) {
        self.styled_line(Style::new(), line);
    }

    pub fn styled_line(&mut self, style: Style, line: &str) {
        self.0.push(Block::Line(style, escaped(line)));
    }

    /// One line, cut to the page.
    pub fn clipped(&mut self, line: &str) {
        self.0.push(Block::Line(Style::new(), cut(&escaped(line), WIDTH)));
    }

    pub fn table(&mut self, indent: &str, rows: &[Vec<String>]) {
        let safe: Vec<Vec<String>> =
            rows.iter().map(|row| row.iter().map(|cell| escaped(cell)).collect()).collect();
        columns(&safe).iter().for_each(|line| self.clipped(&format!("{indent}{line}")));
    }

    pub fn parts(&self) -> Vec<Part> {
        let is_laid_out = |block: &Block| match block {
            // An item of a list is prose, and lines up with nothing.
            Block::Paragraph { lead, .. } => !matches!(lead.trim(), "" | "-"),
            other => matches!(other, Block::Line(..)),
        };
        let part = |run: &[Block]| match &run[0] {
            first if is_laid_out(first) => {
                Some(Part::Lines(run.iter().map(Block::to_string).collect()))
            }
            Block::Styled(_, text) => Some(Part::Heading(text.clone())),
            Block::Paragraph { text, .. } => Some(Part::Paragraph(text.clone())),
            _ => None,
        };
        self.0.chunk_by(|a, b| is_laid_out(a) && is_laid_out(b)).filter_map(part).collect()
    }
}

impl Display for Page {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|block| block.fmt(out))
    }
}

impl Display for Block {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Gap => writeln!(out),
            Self::Styled(style, text) => wrapped(text, WIDTH)
                .iter()
                .try_for_each(|line| writeln!(out, "{style}{line}{style:#}")),
            Self::Paragraph { lead, text } => {
                let blank = " ".repeat(width(lead));
                for (index, line) in wrapped(text, WIDTH - blank.len()).iter().enumerate() {
                    let line = format!("{}{line}", if index == 0 { lead } else { &blank });
                    writeln!(out, "{}", line.trim_end())?;
                }
                Ok(())
            }
            Self::Line(style, line) => writeln!(out, "{style}{line}{style:#}"),
        }
    }
}

/// The first `head` and last `tail` lines as one harmless text, each cut to `columns`.
pub fn abridged(lines: Vec<&str>, head: usize, tail: usize, columns: usize) -> String {
    let lines = folded(lines, head, tail, |_| "...");
    Vec::from_iter(lines.into_iter().map(|line| cut(&escaped(line), columns))).join("\n")
}

/// The first `head` and last `tail` items, with what `fold` makes of the count between them.
pub fn folded<T>(
    mut items: Vec<T>,
    head: usize,
    tail: usize,
    fold: impl FnOnce(usize) -> T,
) -> Vec<T> {
    if let Some(hidden @ 2..) = items.len().checked_sub(head + tail) {
        items.splice(head..head + hidden, [fold(hidden)]);
    }
    items
}
