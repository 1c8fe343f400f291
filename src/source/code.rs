//! A file as tokens, with their lines and their matching brackets. That is all the grammar that an
//! outline, a loop or a small edit needs: a compiler has the last word.

use std::collections::BTreeMap;
use std::ops::Range;

use super::lexer::{self, Kind, Syntax};

/// A longer file is not searched for loops or edits.
const MOST_BYTES: usize = 64 << 10;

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
    /// It is part of a line for C's preprocessor.
    pub is_in_directive: bool,
}

pub struct Code<'a> {
    pub text: &'a str,
    pub syntax: Syntax,
    /// Without comments.
    pub tokens: Vec<Token>,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, syntax: Syntax) -> Self {
        let (mut tokens, mut open) = (Vec::<Token>::new(), Vec::<usize>::new());
        let (mut line, mut counted, mut is_in_directive) = (1, 0, false);
        for (kind, span) in lexer::lex(text, syntax) {
            line += text[counted..span.start].matches('\n').count();
            counted = span.start;
            let follows_line_end = tokens.last().is_none_or(|last| {
                &text[last.span.clone()] != "\\" && text[last.span.end..span.start].contains('\n')
            });
            let is_in_brackets = open.last().is_some_and(|&it| {
                syntax == Syntax::Python || &text[tokens[it].span.clone()] != "{"
            });
            let begins_line = follows_line_end && !is_in_brackets;
            if follows_line_end {
                is_in_directive = syntax == Syntax::C && &text[span.clone()] == "#";
            }
            let (index, mut partner) = (tokens.len(), None);
            match &text[span.clone()] {
                "(" | "[" | "{" => open.push(index),
                ")" | "]" | "}" => partner = open.pop(),
                _ => {}
            }
            partner.iter().for_each(|&opener| tokens[opener].partner = Some(index));
            tokens.push(Token { kind, span, line, partner, begins_line, is_in_directive });
        }
        Self { text, syntax, tokens }
    }

    /// Whether loops and edits are sought in it.
    pub fn is_searchable(&self) -> bool {
        self.syntax != Syntax::Other && self.text.len() <= MOST_BYTES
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

    /// Whether each bracket has its other half. If not, the file hardly compiles.
    pub fn is_balanced(&self) -> bool {
        let is_bracket = |at: usize| ["(", "[", "{", ")", "]", "}"].contains(&self.at(at));
        (0..self.tokens.len()).all(|at| !is_bracket(at) || self.tokens[at].partner.is_some())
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

    /// The last token that is indented under this one, or on its line.
    pub(super) fn suite_end(&self, head: usize) -> usize {
        let depth = self.indent(head).len();
        let is_outside =
            |&it: &usize| self.tokens[it].begins_line && self.indent(it).len() <= depth;
        (head + 1..self.tokens.len()).find(is_outside).unwrap_or(self.tokens.len()) - 1
    }

    /// Each line that has a token, with its end, a single space for each gap, and nothing between
    /// its quotes. A phrase that is found in these is in the code itself.
    pub fn bare_lines(&self) -> Vec<String> {
        self.numbered_bare_lines().into_values().collect()
    }

    /// The same, by their numbers in the text.
    pub fn numbered_bare_lines(&self) -> BTreeMap<usize, String> {
        let bare_line = |tokens: &[Token]| {
            let (mut line, mut end) = (String::new(), tokens[0].span.start);
            for Token { kind, span, .. } in tokens {
                if end < span.start {
                    line.push(' ');
                }
                line += if *kind == Kind::Quoted { "\"\"" } else { &self.text[span.clone()] };
                end = span.end;
            }
            (tokens[0].line, line + "\n")
        };
        self.lines().map(bare_line).collect()
    }

    fn lines(&self) -> impl Iterator<Item = &[Token]> {
        self.tokens.chunk_by(|a, b| a.line == b.line)
    }

    /// Where each `#include` names its header, with the quotes or brackets.
    fn includes(&self) -> impl Iterator<Item = Range<usize>> {
        self.lines().filter_map(|line| match line {
            [hash, word, first, ..]
                if hash.is_in_directive && &self.text[word.span.clone()] == "include" =>
            {
                Some(first.span.start..line.last()?.span.end)
            }
            _ => None,
        })
    }

    /// Those that name this header, from whichever folder.
    pub fn includes_of(&self, header: &str) -> Vec<Range<usize>> {
        let is_header = |path: &Range<usize>| {
            let path = self.text[path.clone()].trim_matches(['"', '<', '>']);
            path.rsplit(['/', '\\']).next() == Some(header)
        };
        self.includes().filter(is_header).collect()
    }

    /// The header that is included before anything else, with its quotes or brackets.
    #[cfg(not(target_family = "wasm"))]
    pub fn opening_include(&self) -> Option<&'a str> {
        let first = self.includes().next()?;
        (first.start == self.tokens.get(2)?.span.start).then(|| &self.text[first])
    }

    /// The paths that are included in quotes, which a compiler first seeks beside this file.
    #[cfg(not(target_family = "wasm"))]
    pub fn quoted_includes(&self) -> Vec<&'a str> {
        let unquoted = |path: Range<usize>| self.text[path].strip_prefix('"')?.strip_suffix('"');
        self.includes().filter_map(unquoted).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_include_is_found_however_it_is_written() {
        let text = "#include \"a.h\"\n # include <lib/a.h> // b\n/*\n#include \"a.h\" */\n#include \"ba.h\"";
        let found = Code::new(text, Syntax::C).includes_of("a.h");
        assert_eq!(Vec::from_iter(found.into_iter().map(|it| &text[it])), ["\"a.h\"", "<lib/a.h>"]);
    }
}
