//! Splits the text of a move into tokens, in every spelling that people use.

use std::ops::Range;

use winnow::ascii::digit1;
use winnow::combinator::{alt, preceded, repeat};
use winnow::stream::LocatingSlice;
use winnow::token::{any, one_of, take_while};
use winnow::{Parser, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Number(&'a str),
    Word(&'a str),
    /// An operator or a bracket, in its usual spelling.
    Sign(&'static str),
    Stray,
    End,
}

/// Each spelling and the usual one, longer spellings first.
#[rustfmt::skip]
const SIGNS: [(&str, &str); 26] = [
    ("**", "^"), ("//", "/"), ("==", "=="), ("!=", "!="), ("<=", "<="), (">=", ">="),
    ("&&", "and"), ("||", "or"), ("+", "+"), ("-", "-"), ("−", "-"), ("*", "*"), ("×", "*"),
    ("/", "/"), ("÷", "/"), ("%", "%"), ("^", "^"), ("<", "<"), (">", ">"), ("=", "=="),
    ("≤", "<="), ("≥", ">="), ("≠", "!="), ("(", "("), (")", ")"), (",", ","),
];
const KEYWORDS: [&str; 5] = ["and", "or", "not", "if", "costs"];

type Input<'a> = LocatingSlice<&'a str>;

/// A token that only one grammar has, if the text begins with one; and its length.
pub(crate) type Special<'a> = Option<(Token<'a>, usize)>;

/// The tokens and their places; the last is always `End`.
pub(super) fn tokens<'a>(
    text: &'a str,
    mut special: impl FnMut(&'a str) -> Special<'a>,
) -> Vec<(Token<'a>, Range<usize>)> {
    let token = |input: &mut Input<'a>| match special(**input) {
        Some((token, length)) => (&(**input)[..length]).value(token).parse_next(input),
        None => token(input),
    };
    let spaced = preceded(take_while(0.., char::is_whitespace), token.with_span());
    let all: Result<Vec<_>> = repeat(0.., spaced).parse_next(&mut LocatingSlice::new(text));
    let mut all = all.unwrap_or_default();
    all.push((Token::End, text.len()..text.len()));
    all
}

/// The character in quotes that the text begins with.
#[cfg(feature = "cli")]
pub(crate) fn letter(text: &str) -> Option<char> {
    let mut chars = text.chars();
    match [chars.next()?, chars.next()?, chars.next()?] {
        [quote @ ('"' | '\''), letter, end] if end == quote => Some(letter),
        _ => None,
    }
}

fn token<'a>(input: &mut Input<'a>) -> Result<Token<'a>> {
    if let Some((written, usual)) = SIGNS.iter().find(|(written, _)| input.starts_with(written)) {
        return (*written).value(Token::Sign(usual)).parse_next(input);
    }
    let rest = take_while(0.., |c: char| c.is_ascii_alphanumeric() || c == '_');
    let word = (one_of(|c: char| c.is_ascii_alphabetic()), rest).take().map(|word| {
        KEYWORDS
            .iter()
            .find(|keyword| **keyword == word)
            .map_or(Token::Word(word), |k| Token::Sign(k))
    });
    alt((digit1.map(Token::Number), word, any.value(Token::Stray))).parse_next(input)
}
