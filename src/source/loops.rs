//! Where a source's loops begin and end.

use std::ops::RangeInclusive;

use super::code::Code;
use super::lexer::Syntax;

/// The lines of a loop, from that of its keyword.
pub type Loop = RangeInclusive<usize>;

impl Code<'_> {
    /// An inner loop comes after the one around it.
    pub fn loops(&self) -> Vec<Loop> {
        let (mut loops, mut tails) = (Vec::new(), Vec::new());
        let mut heads = vec!["for", "while"];
        for (index, token) in self.tokens.iter().enumerate() {
            let last = match (self.syntax, self.at(index)) {
                (Syntax::Python, "for" | "while") if token.begins_line => self.suite_end(index),
                (Syntax::Python, _) => continue,
                // A macro such as `rep(i, n)` is a loop wherever it is used.
                (_, "define") if self.after(self.closed(index + 2)) == "for" => {
                    heads.push(self.after(index));
                    continue;
                }
                (_, word) if word != "do" && !heads.contains(&word) => continue,
                _ if token.is_in_directive || tails.contains(&index) => continue,
                (_, "do") => {
                    tails.push(self.statement_end(index + 1, &heads) + 1);
                    self.statement_end(index, &heads)
                }
                _ => self.statement_end(index, &heads),
            };
            loops.push(token.line..=self.tokens[last.min(self.tokens.len() - 1)].line);
        }
        loops
    }

    /// The last token of the statement that begins here, in a language with braces. `heads` are the
    /// words that begin a loop.
    fn statement_end(&self, first: usize, heads: &[&str]) -> usize {
        let after_head = || self.statement_end(self.closed(first + 1) + 1, heads);
        match self.at(first) {
            "{" => self.closed(first),
            word if word == "switch" || heads.contains(&word) => after_head(),
            "do" => self.closed(self.statement_end(first + 1, heads) + 2),
            "if" => match after_head() {
                last if self.after(last) == "else" => self.statement_end(last + 2, heads),
                last => last,
            },
            _ => {
                let mut last = self.closed(first);
                let ends_with_line = |next: usize| {
                    self.syntax == Syntax::JavaScript && self.tokens[next].begins_line
                };
                while self.at(last) != ";"
                    && !matches!(self.after(last), "" | "}")
                    && !ends_with_line(last + 1)
                {
                    last = self.closed(last + 1);
                }
                last
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_ends_with_its_statement() {
        let c = "for (;;)\n if (a) b();\n else\n  c();\ndo {\n while (x) x--;\n} while (y);\nz();";
        assert_eq!(Code::new(c, Syntax::C).loops(), [1..=4, 5..=7, 6..=6]);
        let with_macro =
            "#define rep(i, n) for (int i = 0; i < n; i++)\nint main() {\nrep(i, 2) {\n}\n}";
        assert_eq!(Code::new(with_macro, Syntax::C).loops(), [3..=4]);
        let js = "while (a)\n  a = f(1,\n 2)\nb()";
        assert_eq!(Code::new(js, Syntax::JavaScript).loops(), [1..=3]);
        let python = "while a:\n  for b in [c for c in (1,\n2)]:\n    d()\n# no\n  e()\nf()";
        assert_eq!(Code::new(python, Syntax::Python).loops(), [1..=6, 2..=4]);
    }
}
