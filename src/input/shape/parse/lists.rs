//! Lists of names in a condition, as statements write them: `1 <= a, b <= 9`.
//!
//! The condition holds for each name in turn. A comma makes a list only between bare names that
//! stand where one side of a comparison would, and only if the comparisons around the list point
//! the same way. So the commas of `min(a, b)`, `1 <= a <= 9, 1 <= b <= 9` and `a != b, c != d`
//! make none.

use std::ops::Range;

use crate::solve::moves::expr::{Expr, Op};
use crate::solve::moves::lexer::Token;
use crate::solve::moves::parser::{Grammar, Kind, MOST_SIZE, ParseError, ParseErrorKind, Parser};

/// Reads all the parser's tokens as conditions with commas between, once for each name of each list.
pub fn conditions<'a, G: Grammar<'a, Tree = Expr>>(
    parser: &mut Parser<'a, G>,
) -> Result<Expr, ParseError> {
    if let Some(end) = end_of_bracketed_rule(&parser.tokens) {
        let tokens = std::mem::take(&mut parser.tokens);
        parser.tokens = [&tokens[1..end], &[(Token::End, tokens[end].1.clone())]].concat();
        let inside = conditions(parser)?;
        if tokens[end + 1].0 == Token::End {
            return Ok(inside);
        }
        (parser.tokens, parser.next) = (tokens[end + 2..].to_vec(), 0);
        return both(inside, conditions(parser)?);
    }
    let Some(list) = first_list(&parser.tokens) else {
        let mut all = parser.typed(Kind::Condition, 0)?;
        while parser.eat(",") {
            all = both(all, parser.typed(Kind::Condition, 0)?)?;
        }
        return parser.finish().map(|()| all);
    };
    if is_ambiguous(&parser.tokens, &list) {
        parser.next = list.end;
        return parser.fail_since(list.start, ParseErrorKind::AmbiguousComma);
    }
    let tokens = parser.tokens.clone();
    let mut with_only = |name: usize| {
        parser.tokens = [&tokens[..list.start], &tokens[name..=name], &tokens[list.end..]].concat();
        parser.next = 0;
        conditions(parser)
    };
    let mut others = list.clone().step_by(2).skip(1);
    others.try_fold(with_only(list.start)?, |all, name| both(all, with_only(name)?))
}

/// Where the first bracket closes, if it holds whole conditions, as in `(2 <= M, N <= 9)`.
fn end_of_bracketed_rule(tokens: &[(Token, Range<usize>)]) -> Option<usize> {
    let mut depth = 0;
    let end = tokens.iter().position(|(token, _)| {
        depth += i32::from(*token == Token::Sign("(")) - i32::from(*token == Token::Sign(")"));
        depth <= 0
    })?;
    (end > 0 && matches!(tokens.get(end + 1)?.0, Token::End | Token::Sign(","))).then_some(end)
}

fn both(left: Expr, right: Expr) -> Result<Expr, ParseError> {
    let both = Expr::binary(Op::And, left, right);
    if both.size() > MOST_SIZE {
        return Err(ParseError { kind: ParseErrorKind::TooComplex, span: 0..0 });
    }
    Ok(both)
}

/// The tokens of the first list, from its first name to its last.
fn first_list(tokens: &[(Token, Range<usize>)]) -> Option<Range<usize>> {
    let token = |index: usize| tokens.get(index).map_or(Token::End, |(token, _)| *token);
    let is_name = |index| matches!(token(index), Token::Word(_));
    let mut depth = 0;
    for start in 0..tokens.len() {
        match token(start) {
            Token::Sign("(") => depth += 1,
            Token::Sign(")") => depth -= 1,
            _ => {}
        }
        let mut end = start + 1;
        while token(end) == Token::Sign(",") && is_name(end + 1) {
            end += 2;
        }
        let before = start.checked_sub(1).map_or(Token::End, token);
        if depth == 0 && is_name(start) && end > start + 1 && encloses(before, token(end)) {
            return Some(start..end);
        }
    }
    None
}

/// Whether the list could as well be the end of one condition and the start of the next, as in
/// `S <= F, G <= F`. It could not if only a constant stands before it, as in `1 <= a, b <= N`.
fn is_ambiguous(tokens: &[(Token, Range<usize>)], list: &Range<usize>) -> bool {
    let separates = |token: &Token| matches!(token, Token::End | Token::Sign("," | "and" | "or"));
    let mut before =
        tokens[..list.start].iter().rev().map(|(token, _)| token).take_while(|it| !separates(it));
    before.any(|token| matches!(token, Token::Word(_))) && !separates(&tokens[list.end].0)
}

/// Whether a list can stand between these tokens.
fn encloses(before: Token, after: Token) -> bool {
    use Token::{End, Sign};
    let compares = |token| matches!(token, Sign("<" | "<=" | ">" | ">=" | "==" | "!="));
    let separates = |token| matches!(token, End | Sign("," | "and" | "or"));
    let one_way = matches!(
        (before, after),
        (Sign("<" | "<="), Sign("<" | "<=")) | (Sign(">" | ">="), Sign(">" | ">="))
    );
    one_way || (separates(before) && compares(after)) || (compares(before) && separates(after))
}

#[cfg(test)]
mod tests {
    use super::ParseErrorKind;
    use crate::input::shape::Shape;
    use crate::input::shape::ShapeErrorKind::Formula;
    use crate::input::shape::parse::formula::condition;

    #[test]
    fn a_list_means_each_of_its_names() {
        let (mut shape, view) = (Shape::parse("a b c", &[]).unwrap(), vec![0, 1, 2]);
        let mut parse = |text: &str| condition(&mut shape, text, &view).map_err(|it| it.kind);
        let alike = [
            ("1 <= a, b <= 2", "1 <= a <= 2 and 1 <= b <= 2"),
            ("1 <= a, b, c <= 2", "1 <= min(a, b, c) and max(a, b, c) <= 2"),
            ("1 <= a, b <= c <= 2", "1 <= a <= c and 1 <= b <= c and c <= 2"),
            ("2 >= a, b > 0", "0 < a <= 2 and 0 < b <= 2"),
            ("a, b != 1", "a != 1 and b != 1"),
            ("c < a, b", "c < a and c < b"),
            ("1 <= a <= 2, 0 <= b, c <= 1", "1 <= a <= 2 and 0 <= b <= 1 and 0 <= c <= 1"),
            ("a != b, b != c", "a != b and b != c"),
            ("a <= b, c + 1 <= 2", "a <= b and c <= 1"),
        ];
        for (short, long) in alike {
            let (listed, spelled) = (parse(short).unwrap(), parse(long).unwrap());
            for n in 0..64 {
                let values = [n % 4, n / 4 % 4, n / 16];
                assert_eq!(listed.value(0, &values), spelled.value(0, &values), "{short}");
            }
        }
        for text in ["a <= c, b <= c", "a < b, c < 2", "1 <= a <= c, b <= c"] {
            assert_eq!(parse(text).unwrap_err(), Formula(ParseErrorKind::AmbiguousComma), "{text}");
        }
        let endless = format!("{}a<1", "1<a,b<2 or ".repeat(40));
        assert_eq!(parse(&endless).unwrap_err(), Formula(ParseErrorKind::TooComplex));
    }
}
