//! A program's source as tokens, with their lines and their matching brackets. That is all the
//! grammar that finding a loop or making a small edit needs: a compiler has the last word.

mod blocks;
mod language;
mod lexer;
pub mod reading;

use std::ops::Range;

pub use blocks::Loop;
pub use language::Language;

/// A longer source is not searched for loops or edits.
pub const MOST_BYTES: usize = 64 << 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Python,
    Java,
    /// C or C++.
    C,
    JavaScript,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    Quoted,
    Sign,
}

#[derive(Debug, Clone)]
pub struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
    /// From 1.
    pub line: usize,
    /// The other half of a bracket.
    pub partner: Option<usize>,
    /// It is the first of its line, and that line does not continue the one before.
    pub begins_line: bool,
}

pub struct Code<'a> {
    pub text: &'a str,
    pub syntax: Syntax,
    /// Without comments.
    pub tokens: Vec<Token>,
}

/// New text for a part of a source.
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
}

impl Syntax {
    /// Of a language that is named as `--runtime` shows it.
    pub fn of(language: &str) -> Option<Self> {
        match language {
            "python" | "pypy" => Some(Self::Python),
            "java" => Some(Self::Java),
            "c" | "c++" => Some(Self::C),
            "javascript" => Some(Self::JavaScript),
            _ => None,
        }
    }
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, syntax: Syntax) -> Self {
        let (mut tokens, mut open) = (Vec::<Token>::new(), Vec::<usize>::new());
        let (mut line, mut counted) = (1, 0);
        for (kind, span) in lexer::lex(text, syntax) {
            line += text[counted..span.start].matches('\n').count();
            counted = span.start;
            let last = tokens.last().map(|it| it.span.clone());
            let is_continued = last.clone().is_some_and(|it| &text[it] == "\\")
                || open.last().is_some_and(|&it| {
                    syntax == Syntax::Python || &text[tokens[it].span.clone()] != "{"
                });
            let begins_line =
                !is_continued && last.is_none_or(|it| text[it.end..span.start].contains('\n'));
            let (index, mut partner) = (tokens.len(), None);
            match &text[span.clone()] {
                "(" | "[" | "{" => open.push(index),
                ")" | "]" | "}" => partner = open.pop(),
                _ => {}
            }
            partner.iter().for_each(|&opener| tokens[opener].partner = Some(index));
            tokens.push(Token { kind, span, line, partner, begins_line });
        }
        Self { text, syntax, tokens }
    }

    /// The token's text, or nothing past either end.
    pub fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| &self.text[token.span.clone()])
    }

    pub fn before(&self, index: usize) -> &'a str {
        self.at(index.wrapping_sub(1))
    }

    pub fn after(&self, index: usize) -> &'a str {
        self.at(index + 1)
    }

    pub fn is(&self, index: usize, kind: Kind) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == kind)
    }

    /// The token that closes this one, or else itself.
    pub fn closed(&self, index: usize) -> usize {
        self.tokens.get(index).and_then(|token| token.partner).unwrap_or(index).max(index)
    }

    /// The whole line that this byte is on, without its end.
    pub fn line_around(&self, byte: usize) -> Range<usize> {
        let start = self.text[..byte].rfind('\n').map_or(0, |end| end + 1);
        start..self.text[byte..].find('\n').map_or(self.text.len(), |end| byte + end)
    }

    /// What stands before the token on its line.
    pub fn indent(&self, index: usize) -> &'a str {
        let start = self.tokens[index].span.start;
        &self.text[self.line_around(start).start..start]
    }
}
