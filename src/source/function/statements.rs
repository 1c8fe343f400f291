//! The outermost statements of a script, and those among them that only try its function out.

use std::ops::Range;

use super::Callee;
use crate::source::code::Code;
use crate::source::lexer::{Kind, Syntax};

/// A line that begins with one of these goes on with the statement before.
const CONTINUATIONS: [&str; 10] =
    ["else", "elif", "except", "finally", "catch", ".", "?", ":", "{", "}"];
const DEFINITIONS: [&str; 7] = ["def", "async", "class", "function", "import", "from", "@"];
const DECLARATIONS: [&str; 3] = ["var", "let", "const"];
/// A statement that begins with one of these only prints, tests or exports.
const OUTWARD: [&str; 5] = ["print", "console", "assert", "module", "exports"];
/// With one of these words and then a call, it reads input.
const INWARD: [&str; 3] = ["stdin", "readFileSync", "createInterface"];

/// The tokens of each, in Python or JavaScript.
pub fn outermost(code: &Code) -> Vec<Range<usize>> {
    let (mut starts, mut at) = (Vec::new(), 0);
    while let Some(token) = code.tokens.get(at) {
        let is_start = match code.syntax {
            Syntax::Python => token.begins_line && code.indent(at).is_empty(),
            _ => {
                let follows_an_end = !code.is(at.wrapping_sub(1), Kind::Sign)
                    || [")", "]", "}", "++", "--"].contains(&code.before(at));
                let is_a_start = !code.is(at, Kind::Sign);
                code.before(at) == ";" || (token.begins_line && follows_an_end && is_a_start)
            }
        };
        if at == 0 || (is_start && !CONTINUATIONS.contains(&code.at(at))) {
            starts.push(at);
        }
        at = code.closed(at) + 1;
    }
    let ends = starts.iter().skip(1).copied().chain([code.tokens.len()]);
    starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
}

/// The bytes of the statements that call the function, read input or print, and of those that need
/// what such a one has made. Run before each case, they could crash, or leave values behind.
pub fn own_trials(code: &Code, callee: &Callee) -> Vec<Range<usize>> {
    let entry = callee.classes.first().unwrap_or(&callee.name).as_str();
    // The functions that lead to a call or to input, and the variables that trials have set.
    let (mut callers, mut results) = (vec![entry, "input"], Vec::new());
    let mut trials = Vec::new();
    for tokens in outermost(code) {
        let is_a_call = |at: usize| code.after(at) == "(";
        let calls = tokens.clone().filter(|&at| is_a_call(at)).any(|at| match code.before(at) {
            "." => code.at(at.wrapping_sub(2)) == entry && code.at(at) == callee.name,
            _ => callers.contains(&code.at(at)),
        });
        if let Some(name) = defined_by(code, &tokens) {
            callers.extend(calls.then_some(name));
            continue;
        }
        let (assigned, rest) = assigned_by(code, &tokens);
        let is_trial = calls
            || OUTWARD.contains(&code.at(tokens.start))
            || rest.clone().skip_while(|&at| !INWARD.contains(&code.at(at))).any(is_a_call)
            || rest.clone().any(|at| results.contains(&code.at(at)) && code.before(at) != ".");
        if is_trial && !assigned.contains(&entry) {
            results.extend(assigned);
            trials.push(code.tokens[tokens.start].span.start..code.tokens[tokens.end - 1].span.end);
        } else {
            results.retain(|name| !assigned.contains(name));
        }
    }
    trials
}

/// The name of what the statement defines, if it runs nothing yet.
fn defined_by<'a>(code: &Code<'a>, tokens: &Range<usize>) -> Option<&'a str> {
    let first = tokens.start + usize::from(code.at(tokens.start) == "export");
    let first = first + usize::from(code.at(first) == "default");
    if DEFINITIONS.contains(&code.at(first)) {
        return Some(if code.at(first) == "async" {
            code.at(first + 2)
        } else {
            code.after(first)
        });
    }
    let sign = tokens.clone().find(|&at| code.at(at) == "=")?;
    let is_function = ["function", "lambda", "class", "async"].contains(&code.after(sign))
        || code.after(code.closed(sign + 1)) == "=>";
    let is_a_head = |at: usize| code.is(at, Kind::Word) || code.at(at) == ".";
    (is_function && (first..sign).all(is_a_head)).then(|| code.before(sign))
}

/// The names before the statement's own `=`, and its other tokens.
fn assigned_by<'a>(code: &Code<'a>, tokens: &Range<usize>) -> (Vec<&'a str>, Range<usize>) {
    let is_an_index = |at: usize| code.at(at) == "[" && !DECLARATIONS.contains(&code.before(at));
    let end =
        tokens.clone().find(|&at| ["=", "(", ":", "."].contains(&code.at(at)) || is_an_index(at));
    let Some(sign) = end.filter(|&at| code.at(at) == "=") else {
        return (Vec::new(), tokens.clone());
    };
    let names = (tokens.start..sign).filter(|&at| code.is(at, Kind::Word)).map(|at| code.at(at));
    (names.filter(|name| !DECLARATIONS.contains(name)).collect(), sign..tokens.end)
}
