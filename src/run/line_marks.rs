//! Makes a program of C or C++ record the lines that it runs, with any compiler.
//!
//! A call goes before each statement, on that statement's line. Where the statement is a body with no
//! braces, it becomes `if (call, 0) {} else STATEMENT`, which is one statement too and takes no `else`
//! from an `if` around it. What is not understood gets no mark, and is not among the lines that could
//! run.

use std::collections::BTreeSet;

use crate::source::{Code, Files, Kind, Outline, Splice};

/// The same program, to be built beside `fewest_coverage.h`.
pub fn marked(files: &Files) -> Files {
    let code = files.code();
    let mut marker = Marker::new(&code);
    for function in Outline::of(&code).functions {
        let Some(body) = function.body.filter(|_| !is_constant(&code, function.at)) else {
            continue;
        };
        marker.block(code.tokens.partition_point(|token| token.span.end < body.start));
    }
    let lines = Vec::from_iter(marker.lines.iter().map(usize::to_string)).join(",");
    let last = marker.lines.last().unwrap_or(&0);
    marker.splices.sort_by_key(|splice| splice.span.start);
    let mut files = files.clone();
    files.entry.text = format!(
        "#define FEWEST_LINES \"{lines}\"\n#define FEWEST_LAST_LINE {last}\n\
         #include \"fewest_coverage.h\"\n#line 1\n{}",
        Splice::all_applied(marker.splices, code.text)
    );
    files
}

/// Whether the compiler may run the function that has this name.
fn is_constant(code: &Code, name: usize) -> bool {
    let mut heading = (0..name).rev().map(|at| code.at(at));
    let first = heading.find(|word| matches!(*word, ";" | "{" | "}" | "constexpr" | "consteval"));
    first.is_some_and(|word| word.starts_with("const"))
}

struct Marker<'a> {
    code: &'a Code<'a>,
    /// For each token, whether it is inside an `#if`, and so may not be compiled.
    is_conditional: Vec<bool>,
    /// The macros that stand for the head of a loop.
    loop_macros: Vec<&'a str>,
    splices: Vec<Splice>,
    lines: BTreeSet<usize>,
    depth: usize,
}

/// Statements that are nested more deeply get no marks, so that no text can use up the stack.
const DEEPEST: usize = 300;

impl<'a> Marker<'a> {
    fn new(code: &'a Code<'a>) -> Self {
        let (mut is_conditional, mut loop_macros, mut open) = (Vec::new(), Vec::new(), 0usize);
        let mut defined = "";
        for (at, token) in code.tokens.iter().enumerate() {
            match (code.before(at), code.at(at)) {
                _ if !token.is_in_directive => {}
                ("#", "if" | "ifdef" | "ifndef") => open += 1,
                ("#", "endif") => open = open.saturating_sub(1),
                ("define", name) => defined = name,
                (")", "for") => {
                    let next = code.tokens.get(code.closed(at + 1) + 1);
                    if next.is_some_and(|it| it.begins_line) {
                        loop_macros.push(defined);
                    }
                }
                _ => {}
            }
            is_conditional.push(open > 0);
        }
        let (splices, lines) = Default::default();
        Self { code, is_conditional, loop_macros, splices, lines, depth: 0 }
    }

    /// Marks what is in the braces that open here, and gives the token after them.
    fn block(&mut self, opening: usize) -> usize {
        let (mut at, closing) = (opening + 1, self.code.closed(opening));
        while at < closing {
            at = self.statement(at, closing, false);
        }
        closing + 1
    }

    /// Gives the token after the statement that starts here. It goes no further than `end`.
    fn statement(&mut self, at: usize, end: usize, is_body: bool) -> usize {
        let at = (at..end).find(|&it| !self.code.tokens[it].is_in_directive).unwrap_or(end);
        if at == end || self.depth == DEEPEST {
            return end;
        }
        self.depth += 1;
        let after = self.by_first_word(at, end, is_body);
        self.depth -= 1;
        after
    }

    fn by_first_word(&mut self, at: usize, end: usize, is_body: bool) -> usize {
        let code = self.code;
        let head = at + 1 + usize::from(code.after(at) == "constexpr");
        let body = code.closed(head) + 1;
        let has_head = code.is(at, Kind::Word) && code.at(head) == "(";
        match code.at(at) {
            "{" => self.block(at),
            ";" => at + 1,
            "else" | "try" => self.statement(at + 1, end, true),
            "catch" => self.statement(body, end, true),
            "do" => {
                let condition = self.statement(at + 1, end, true);
                self.after_semicolon(condition, end)
            }
            word if word == "case" || code.after(at) == ":" => {
                let colon = (at..end).find(|&it| code.at(it) == ":").unwrap_or(end);
                self.statement(colon + 1, end, is_body)
            }
            word if has_head && self.has_body(word, body) => {
                self.mark(at, is_body);
                let after = self.statement(body, end, true);
                match (word, code.at(after)) {
                    ("if", "else") => self.statement(after, end, true),
                    _ => after,
                }
            }
            _ => {
                self.mark(at, is_body);
                self.after_semicolon(at, end)
            }
        }
    }

    fn has_body(&self, word: &str, body: usize) -> bool {
        matches!(word, "if" | "for" | "while" | "switch")
            || self.loop_macros.contains(&word)
            || (self.code.at(body) == "{" && word != "return")
    }

    /// Passes over an expression or a declaration, and marks the lambdas in it.
    fn after_semicolon(&mut self, mut at: usize, end: usize) -> usize {
        let (code, mut brackets_end) = (self.code, at);
        while at < end && (code.at(at) != ";" || at < brackets_end) {
            brackets_end = brackets_end.max(code.closed(at));
            at = self.lambda_body(at, end).map_or(at + 1, |opening| self.block(opening));
        }
        end.min(at + 1)
    }

    /// The opening brace of the lambda that starts here, if one does.
    fn lambda_body(&self, at: usize, end: usize) -> Option<usize> {
        let code = self.code;
        let starts_value = matches!(code.before(at), "=" | "(" | "," | "return");
        let mut next = code.closed(at) + 1;
        if code.at(at) != "[" || !starts_value || !matches!(code.at(next), "(" | "{") {
            return None;
        }
        while next < end && !matches!(code.at(next), "{" | ";") {
            next = code.closed(next) + 1;
        }
        (code.at(next) == "{").then_some(next)
    }

    fn mark(&mut self, at: usize, is_body: bool) {
        if self.is_conditional[at] {
            return;
        }
        let (line, start) = (self.code.tokens[at].line, self.code.tokens[at].span.start);
        let new = match is_body {
            true => format!("if (fewest_ran({line}), 0) {{}} else "),
            false => format!("fewest_ran({line}); "),
        };
        self.splices.push(Splice { span: start..start, new });
        self.lines.insert(line);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{File, Language};

    /// With `@` for a mark before a statement, and `?` for one before a body with no braces.
    fn shown(text: &str) -> String {
        let marked = marked(&Files::new(File::new("a.cpp", text), Language::Cpp)).entry.text;
        let mut marked = marked.split_once("#line 1\n").unwrap().1.to_owned();
        for line in 1..=text.lines().count() {
            marked = marked.replace(&format!("if (fewest_ran({line}), 0) {{}} else "), "?");
            marked = marked.replace(&format!("fewest_ran({line}); "), "@");
        }
        marked
    }

    #[test]
    fn each_statement_gets_a_mark_and_nothing_else_does() {
        for wanted in [
            "int a[] = {1}; void f() { @if (a) ?b(); else ?if (c) { @d(); } else ?for (;;); }",
            "void f() { do ?a++; while (a); @switch (a) { case B::C: default: @break; } end: @return; }",
            "void f() { @struct P { int x; }; @sort(a, b, [&](P p) -> bool { @return p.x; }); @a[i](1); }",
            "#define rep(i, n) for (int i = 0; i < n; i++)\nvoid f() { @rep(i, 3)\n?g(); @SHOW(a) int b; }",
            "void f() {\n#ifdef LOCAL\ng();\n#endif\ntry { @h(); } catch (...) { @i(); } }",
            "constexpr int f() { return 1; } struct A { int x; A() : x{1} { @x++; } };",
        ] {
            assert_eq!(shown(&wanted.replace(['@', '?'], "")), wanted);
        }
    }

    #[test]
    fn no_text_uses_up_the_stack() {
        let deep = format!("void f() {{ {} a(); }}", "if (a) ".repeat(100_000));
        assert_eq!(shown(&deep).matches(['@', '?']).count(), DEEPEST);
    }
}
