//! New text for a part of a file.

use std::ops::Range;

/// The default changes nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Splice {
    pub span: Range<usize>,
    pub new: String,
}

impl Splice {
    /// This part of the text, which holds the span, with the change made.
    pub fn within(&self, text: &str, part: Range<usize>) -> String {
        [&text[part.start..self.span.start], &self.new, &text[self.span.end..part.end]].concat()
    }

    pub fn applied(&self, text: &str) -> String {
        self.within(text, 0..text.len())
    }

    /// The text with several changes, which are in order and do not overlap.
    pub fn all_applied(splices: impl IntoIterator<Item = Self>, text: &str) -> String {
        let (mut changed, mut copied) = (String::new(), 0);
        for Self { span, new } in splices {
            changed.extend([&text[copied..span.start], &new]);
            copied = span.end;
        }
        changed + &text[copied..]
    }
}
