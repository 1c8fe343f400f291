//! The signs that statements have and moves do not: those of TeX, and more of Unicode's.

use crate::solve::moves::lexer::{Special, Token};

/// Each spelling, and the usual one.
#[rustfmt::skip]
const SIGNS: [(&str, &str); 26] = [
    (r"\le", "<="), (r"\leq", "<="), (r"\leqq", "<="), (r"\leqslant", "<="), ("≦", "<="), ("⩽", "<="),
    (r"\ge", ">="), (r"\geq", ">="), (r"\geqq", ">="), (r"\geqslant", ">="), ("≧", ">="), ("⩾", ">="),
    (r"\lt", "<"), (r"\gt", ">"), (r"\ne", "!="), (r"\neq", "!="),
    (r"\times", "*"), (r"\cdot", "*"), ("⋅", "*"), ("·", "*"), ("∙", "*"), (r"\bmod", "%"),
    ("{", "("), ("}", ")"), (r"\(", "("), (r"\)", ")"),
];
/// These only say how a formula is to be set.
const TYPESETTING: [&str; 5] = ["$", r"\,", r"\ ", r"\left", r"\right"];

/// The character that the text begins with, or TeX's whole command.
fn first_symbol(text: &str) -> &str {
    let command = text.strip_prefix('\\');
    let rest = command.unwrap_or(text);
    let letters = command.map_or(0, |it| it.bytes().take_while(u8::is_ascii_alphabetic).count());
    &text[..text.len() - rest.len() + rest.ceil_char_boundary(letters.max(1))]
}

/// The token of the sign that the text begins with. An unknown command is stray as a whole.
pub fn token(text: &str) -> Special<'static> {
    let symbol = first_symbol(text);
    match SIGNS.iter().find(|(written, _)| *written == symbol) {
        Some((_, usual)) => Some((Token::Sign(usual), symbol.len())),
        None => symbol.starts_with('\\').then_some((Token::Stray, symbol.len())),
    }
}

pub fn is_typesetting(symbol: &str) -> bool {
    TYPESETTING.contains(&symbol)
}

/// The text with each of these signs in its usual spelling. Places in it are not the user's.
pub fn in_usual_spelling(mut text: &str) -> String {
    let mut usual = String::new();
    while !text.is_empty() {
        let symbol = first_symbol(text);
        if !is_typesetting(symbol) {
            usual += SIGNS.iter().find(|it| it.0 == symbol).map_or(symbol, |it| it.1);
        }
        text = &text[symbol.len()..];
    }
    usual
}
