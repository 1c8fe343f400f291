//! Edits of one token, or of two that change places.

use super::Editor;
use super::roles::whole_number;
use super::table::{PAIRED, SIGNS, WIDER, has_sign};
use crate::check::mistake::Change;
use crate::source::{Kind, Syntax};

/// How many of the source's other constants, and of the nearest variables, are tried in one place.
const MOST_OTHERS: usize = 12;

pub fn propose(editor: &mut Editor, at: usize) {
    signs(editor, at);
    paired(editor, at);
    number(editor, at);
    quoted(editor, at);
    by_one(editor, at);
    variable(editor, at);
    wider(editor, at);
}

fn signs(editor: &mut Editor, at: usize) {
    let (code, sign) = (editor.code, editor.code.at(at));
    let follows_operand = editor.roles.ends_operand(at.wrapping_sub(1));
    let line = &code.text[code.line_around(code.tokens[at].span.start)];
    if matches!(sign, "<<" | ">>") && (line.contains("cout") || line.contains("cin")) {
        return;
    }
    match sign {
        "-" | "+" if !follows_operand => {
            editor.replace(Change::Operator, 22, at..=at, if sign == "-" { "" } else { "-" });
        }
        "=" if !editor.roles.is_declared(at.wrapping_sub(1)) => {
            for (new, rarity) in [("+=", 28), ("==", 34), ("-=", 40)] {
                editor.replace(Change::Operator, rarity, at..=at, new);
            }
        }
        _ if !follows_operand
            && !matches!(
                code.before(at),
                "++" | "--" | "true" | "false" | "True" | "False" | "None" | "null"
            ) => {}
        _ => {
            let Some(&(_, change, others)) = SIGNS.iter().find(|row| row.0 == sign) else { return };
            let first = if change == Change::Comparison { 10 } else { 14 };
            let known = others.iter().filter(|other| has_sign(code.syntax, other));
            for (rarity, other) in [0, 9, 13, 16, 19, 22].into_iter().zip(known) {
                editor.replace(change, first + rarity, at..=at, *other);
            }
        }
    }
}

fn paired(editor: &mut Editor, at: usize) {
    let (syntax, word) = (editor.code.syntax, editor.code.at(at));
    for (_, row) in PAIRED.iter().filter(|(own, row)| own.contains(&syntax) && row.contains(&word))
    {
        row.iter().for_each(|other| editor.replace(Change::Paired, 14, at..=at, *other));
    }
}

fn number(editor: &mut Editor, at: usize) {
    let code = editor.code;
    let Some((old, suffix)) = whole_number(code, at) else { return };
    let is_large = old >= 100;
    let mut news = vec![
        (Change::ByOne, 15, old + 1),
        (Change::ByOne, if old == 0 { 22 } else { 15 }, old - 1),
        (Change::Constant, if is_large { 17 } else { 34 }, old * 10),
        (Change::Constant, if is_large { 19 } else { 32 }, old * 2),
        (Change::Constant, 27, old / 10),
        (Change::Constant, 29, old / 2),
        (Change::Constant, 30, 0),
        (Change::Constant, 30, 1),
        (Change::Constant, 36, 2),
        (Change::Constant, 36, old + 2),
        (Change::Constant, 36, -old),
    ];
    if is_large {
        // The size of a table that has a slot for the limit itself.
        news.push((Change::Constant, 16, (old - old % 10) * 10 + 1));
        news.push((Change::Constant, 26, old * 100));
    }
    let others = editor.roles.constants_near(old, MOST_OTHERS / 2);
    news.extend(others.iter().map(|&other| (Change::Constant, 38, other)));
    for (change, rarity, new) in news.into_iter().filter(|&(_, _, new)| new != old) {
        // `a - -1` would only be a second way to write `a + 1`.
        if new >= 0 || !matches!(code.before(at), "-" | "+") {
            editor.replace(change, rarity, at..=at, format!("{new}{suffix}"));
        }
    }
    let mut plain: Vec<&str> = Vec::new();
    let near = (at.saturating_sub(20)..at + 20).filter(|&it| editor.roles.is_plain(it));
    near.for_each(|it| plain.extend((!plain.contains(&code.at(it))).then_some(code.at(it))));
    plain.into_iter().for_each(|name| editor.replace(Change::Variable, 50, at..=at, name));
}

/// A short word in quotes becomes another of the source's, or one of the right output's.
fn quoted(editor: &mut Editor, at: usize) {
    let code = editor.code;
    let inside = |at: usize| {
        let inside = code.at(at).strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
        Some(inside.strip_suffix("\\n").unwrap_or(inside))
    };
    let is_short = |word: &&str| {
        (1..=12).contains(&word.len())
            && word.chars().all(|it| it.is_ascii_alphanumeric() || "+-*".contains(it))
    };
    let Some(old) = inside(at).filter(is_short) else { return };
    let expected = editor.clues.expected.iter().map(String::as_str).filter(is_short);
    let others = (0..code.tokens.len()).filter_map(inside).filter(is_short).take(MOST_OTHERS);
    let digit =
        old.parse::<i8>().into_iter().flat_map(|it| [it.saturating_sub(1), it.saturating_add(1)]);
    let news = expected.chain(others).map(str::to_owned).chain(digit.map(|it| it.to_string()));
    for new in news.collect::<Vec<_>>() {
        editor.replace(Change::Constant, 24, at..=at, code.at(at).replacen(old, &new, 1));
    }
}

/// Adds or takes away a `+ 1` or a `- 1` at the end of a value.
fn by_one(editor: &mut Editor, at: usize) {
    let (code, roles) = (editor.code, editor.roles);
    let next = code.after(at);
    let ends_line = code.tokens.get(at + 1).is_none_or(|it| it.begins_line);
    let is_comparison = SIGNS.iter().any(|row| row.0 == next && row.1 == Change::Comparison);
    let ends_value = matches!(next, ")" | "]" | "}" | "," | ";" | ":" | "&&" | "||" | "and" | "or")
        || (is_comparison && !roles.is_fixed(at + 1))
        || (ends_line && matches!(code.syntax, Syntax::Python | Syntax::JavaScript));
    if code.at(at) == "1"
        && matches!(code.before(at), "+" | "-")
        && roles.ends_operand(at.wrapping_sub(2))
    {
        let span = code.tokens[at - 2].span.end..code.tokens[at].span.end;
        editor.splice(Change::ByOne, 12, at, span, String::new());
    } else if ends_value
        && roles.ends_operand(at)
        && !roles.is_declared(at)
        && !is_statement(editor, at)
    {
        let rarity = if code.is(at, Kind::Word) || code.at(at) == "]" { 24 } else { 30 };
        let is_product = code.is(at, Kind::Number) && matches!(code.before(at), "*" | "/" | "//");
        for shift in
            [" + 1", " - 1"].into_iter().filter(|_| is_product || !code.is(at, Kind::Number))
        {
            editor.replace(Change::ByOne, rarity, at..=at, format!("{}{shift}", code.at(at)));
        }
    }
}

/// Whether the token closes a call whose result is not used, or a statement's head.
fn is_statement(editor: &Editor, at: usize) -> bool {
    let code = editor.code;
    let Some(mut first) = code.tokens[at].partner.filter(|_| code.at(at) == ")") else {
        return false;
    };
    while code.is(first.wrapping_sub(1), Kind::Word) && !code.tokens[first].begins_line {
        first -= 1;
        if code.before(first) != "." || first < 2 {
            break;
        }
        first -= 1;
    }
    code.tokens[first].begins_line || matches!(code.before(first), ";" | "{" | ")")
}

fn variable(editor: &mut Editor, at: usize) {
    let (code, roles) = (editor.code, editor.roles);
    for (name, distance) in roles.siblings(at).into_iter().take(MOST_OTHERS) {
        let rarity = 27 + 3 * (distance + 1).ilog2() as i32;
        editor.replace(Change::Variable, rarity, at..=at, name);
    }
    if !roles.is_plain(at) || roles.is_declared(at) {
        return;
    }
    ["0", "1"].into_iter().for_each(|it| editor.replace(Change::Constant, 48, at..=at, it));
    let same_line =
        (at + 1..code.tokens.len()).take_while(|&it| code.tokens[it].line == code.tokens[at].line);
    let later = same_line.filter(|&it| roles.is_plain(it) && code.at(it) != code.at(at));
    for (rarity, other) in [26, 36].into_iter().zip(later) {
        let between = &code.text[code.tokens[at].span.end..code.tokens[other].span.start];
        editor.replace(
            Change::Swap,
            rarity,
            at..=other,
            [code.at(other), between, code.at(at)].concat(),
        );
    }
}

/// Widens one type, or all on the line, or a product.
fn wider(editor: &mut Editor, at: usize) {
    let code = editor.code;
    let widened = |at: usize| {
        let is_whole_type =
            !matches!(code.before(at), "long" | "short") && code.after(at) != "main";
        let row = WIDER.iter().find(|row| (row.0, row.1) == (code.syntax, code.at(at)));
        row.filter(|_| is_whole_type).map(|row| row.2)
    };
    if editor.roles.is_plain(at) && code.after(at) == "*" && !editor.roles.is_declared(at) {
        let one =
            [(Syntax::C, "1LL"), (Syntax::Java, "1L")].into_iter().find(|it| it.0 == code.syntax);
        one.iter().for_each(|it| {
            editor.replace(Change::Wider, 30, at..=at, format!("{} * {}", it.1, code.at(at)))
        });
    }
    let Some(new) = widened(at) else { return };
    editor.replace(Change::Wider, 30, at..=at, new);
    let (mut all, mut last) = (new.to_owned(), at);
    for other in
        (at + 1..code.tokens.len()).take_while(|&it| code.tokens[it].line == code.tokens[at].line)
    {
        let Some(new) = widened(other) else { continue };
        all.extend([&code.text[code.tokens[last].span.end..code.tokens[other].span.start], new]);
        last = other;
    }
    editor.replace(Change::Wider, 29, at..=last, all);
}
