//! Edits of a statement or a condition as a whole.

use super::Editor;
use crate::check::mistake::Change::Structure;
use crate::source::{Kind, Syntax};

const JOINTS: [&str; 4] = ["&&", "||", "and", "or"];

pub fn propose(editor: &mut Editor, at: usize) {
    keywords(editor, at);
    condition(editor, at);
    if editor.code.tokens[at].begins_line {
        whole_line(editor, at);
    }
}

fn keywords(editor: &mut Editor, at: usize) {
    let code = editor.code;
    let is_python = code.syntax == Syntax::Python;
    match code.at(at) {
        "elif" => editor.replace(Structure, 18, at..=at, "if"),
        "else" if !is_python && at + 1 < code.tokens.len() => {
            let rest = if code.tokens[at + 1].begins_line { at } else { at + 1 };
            editor.replace(Structure, 18, at..=rest, if rest == at { "" } else { code.at(rest) });
        }
        "if" if code.before(at) != "else" => {
            if is_python || matches!(code.before(at), "}" | ";") {
                editor.replace(Structure, 24, at..=at, if is_python { "elif" } else { "else if" });
            }
            editor.replace(Structure, 40, at..=at, "while");
        }
        "while" => editor.replace(Structure, 44, at..=at, "if"),
        "in" if is_python && code.before(at) != "not" => {
            editor.replace(Structure, 26, at..=at, "not in")
        }
        "!" | "not" if at + 1 < code.tokens.len() => {
            editor.replace(Structure, 18, at..=at + 1, code.after(at));
        }
        _ => {}
    }
}

/// Negates a part of a condition, or drops one of two.
fn condition(editor: &mut Editor, at: usize) {
    let code = editor.code;
    let is_python = code.syntax == Syntax::Python;
    let is_head = |at: usize| matches!(code.at(at), "if" | "elif" | "while");
    let opens = match is_python {
        true => is_head(at.wrapping_sub(1)),
        false => code.before(at) == "(" && is_head(at.wrapping_sub(2)),
    };
    if !opens && !JOINTS.contains(&code.before(at)) {
        return;
    }
    let mut last = code.closed(at);
    let ends_part = |next: &str| {
        JOINTS.contains(&next) || matches!(next, "" | ")" | "]" | ":" | ";" | "?" | "else")
    };
    while !ends_part(code.after(last)) {
        last = code.closed(last + 1);
    }
    let compares = (at..=last)
        .any(|it| code.at(it).starts_with(['<', '>', '=']) || code.at(it).starts_with("!="));
    if code.is(at, Kind::Word) && code.at(at) != "not" && !compares {
        let not = if is_python { "not " } else { "!" };
        editor.replace(Structure, 22, at..=at, format!("{not}{}", code.at(at)));
    }
    if !opens && at >= 2 {
        let span = code.tokens[at - 2].span.end..code.tokens[last].span.end;
        editor.splice(Structure, 32, at, span, String::new());
    } else if JOINTS.contains(&code.after(last)) && last + 2 < code.tokens.len() {
        editor.replace(Structure, 32, at..=last + 2, code.at(last + 2));
    }
}

/// Drops a line that is a statement by itself, or in Python moves it into or out of a block.
fn whole_line(editor: &mut Editor, first: usize) {
    let code = editor.code;
    let line = code.tokens[first].line;
    let last = (first..code.tokens.len())
        .take_while(|&it| code.tokens[it].line == line)
        .last()
        .unwrap_or(first);
    let is_closed =
        |at: usize| code.tokens[at].partner.is_none_or(|it| (first..=last).contains(&it));
    let is_whole = match code.syntax {
        Syntax::Python => code.at(last) != ":",
        Syntax::JavaScript => true,
        Syntax::Java | Syntax::C | Syntax::Other => {
            matches!(code.at(last), ";" | "}")
                && last > first
                && !editor.roles.is_declared(first + 1)
        }
    };
    if !is_whole || !(first..=last).all(is_closed) {
        return;
    }
    let whole = code.line_around(code.tokens[first].span.start);
    editor.splice(Structure, 26, first, whole.clone(), String::new());
    if code.syntax != Syntax::Python {
        return;
    }
    if code.before(first) == ":" {
        editor.replace(Structure, 30, first..=last, "pass");
    }
    let earlier = (0..first).rev().filter(|&it| code.tokens[it].begins_line).take(8);
    for indent in earlier.map(|it| code.indent(it)) {
        editor.splice(
            Structure,
            34,
            first,
            whole.start..code.tokens[first].span.start,
            indent.into(),
        );
    }
}
