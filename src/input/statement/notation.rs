//! Writes formulas one way, whether they came as TeX, as markup or as typed: `1 ≤ A[i] ≤ 2*10^5`.

use regex_lite::Captures;

use super::patterns::{Table, regex};

/// Groups inside groups are left as they are, past this depth.
const MOST_DEPTH: usize = 12;
/// It stands for `^` in a power that copying may have flattened.
pub const GUESSED_POWER: char = '‸';

/// TeX's commands, and what each is written as. Any other keeps its backslash.
const COMMANDS: [(&str, &str); 12] = [
    ("le leq leqq leqslant", "≤"),
    ("ge geq geqq geqslant", "≥"),
    ("ne neq", "≠"),
    ("lt", "<"),
    ("gt", ">"),
    ("times cdot ast", "*"),
    ("dots ldots cdots vdots", "…"),
    ("min", "min"),
    ("max", "max"),
    ("vert lvert rvert mid", "|"),
    ("quad qquad", " "),
    (
        "left right big displaystyle limits text textrm textit textbf texttt mathrm mathit mathbf mathtt operatorname rm it bf tt lfloor rfloor",
        "",
    ),
];

const SIGNS: [(&str, &str); 11] = [
    ("＜", "<"),
    ("＞", ">"),
    ("≦⩽", "≤"),
    ("≧⩾", "≥"),
    ("×⋅·∗", "*"),
    ("−–", "-"),
    ("⋯⋮", "…"),
    ("∣", "|"),
    ("∑", "Σ"),
    ("‘’“”`", "\""),
    ("$\u{200b}\u{2061}\u{feff}‸", ""),
];

static SPELLINGS: Table<&str> = Table::new(&[
    (r"<=|=<", "≤"),
    (r">=", "≥"),
    (r"!=|\\not ?=", "≠"),
    (r"==+", "="),
    (r"\.( ?\.){2,}|…( ?…)+|\B\.\.\B", "…"),
    (r"(^|[^A-Za-z])'([^']{1,12})'", "$1\"$2\""),
    (r"(\d) ?x ?(10\^)", "$1*$2"),
    (r"\b1[eE](\d+)\b", "10^$1"),
    (r"\s+", " "),
]);

pub fn plain(text: &str) -> String {
    let text =
        SPELLINGS.rewrite(without_tex(&text.replace("}_{", "").replace("dots", "dots{}"), 0));
    let grouped = regex!("\\b\\d{1,3}(?:[,\u{2009}]\\d{3}|(?:, |[ ~])000)+\\b");
    let text =
        grouped.replace_all(&text, |it: &Captures| it[0].replace([',', '\u{2009}', ' ', '~'], ""));
    let in_words = regex!(
        r"(\d+|십|백|천)(만|억)(\s?(?:이[하상다며고]|입니|보다|미만|개|글?자|[을를이] 넘|까지))"
    );
    let text = in_words.replace_all(&text, |it: &Captures| {
        let zeros = ["십", "백", "천"].iter().position(|word| *word == &it[1]);
        let first =
            zeros.map_or_else(|| it[1].to_owned(), |zeros| format!("10{}", "0".repeat(zeros)));
        format!("{first}{}{}", if &it[2] == "만" { "0000" } else { "00000000" }, &it[3])
    });
    let text = regex!(r"\b(\d+)\.(\d) ?\* ?10\^(\d)\b").replace_all(&text, "($1$2*10^$3/10)");
    text.replace('\u{2009}', " ").trim().to_owned()
}

/// Reads `106` as 10⁶, `231` as 2³¹ and `N2` as N², and marks every number that may be such a power.
pub fn with_powers_restored(text: &str) -> String {
    let suspect =
        regex!(r"(^|[^\w.^\[])(?:10([2-9]|1[0-8])|2(3[0-2]|53|6[0-4])|(21[056]|22[04-9]))\b");
    let restored = suspect.replace_all(text, |it: &Captures| match (it.get(2), it.get(3)) {
        (Some(power), _) => format!("{}10{GUESSED_POWER}{}", &it[1], power.as_str()),
        (_, Some(power)) => format!("{}2{GUESSED_POWER}{}", &it[1], power.as_str()),
        _ => format!("{}{}{GUESSED_POWER}1", &it[1], &it[4]),
    });
    if regex!(r"\b[NMn]1\b").is_match(text) {
        return restored.into_owned();
    }
    regex!(r"([≤<] ?[NMn])2\b")
        .replace_all(&restored, format!("${{1}}{GUESSED_POWER}2"))
        .into_owned()
}

/// What is in the braces that the text begins with, or else its first character; and the rest.
fn group(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(' ');
    let Some(inside) = text.strip_prefix('{') else {
        return text.split_at(text.chars().next().map_or(0, char::len_utf8));
    };
    let mut depth = 1;
    let is_end = |it: char| {
        depth += i32::from(it == '{') - i32::from(it == '}');
        depth == 0
    };
    inside.split_once(is_end).unwrap_or((inside, ""))
}

fn without_tex<'t>(mut rest: &'t str, depth: usize) -> String {
    if depth > MOST_DEPTH {
        return rest.into();
    }
    let inner = |text: &str| without_tex(text, depth + 1).trim().to_owned();
    let mut out = String::new();
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let (word, after_word) = after
            .split_at(after.find(|it: char| !it.is_ascii_alphanumeric()).unwrap_or(after.len()));
        rest = match first {
            '\\' => {
                let (command, after) = after.split_at(
                    after.find(|it: char| !it.is_ascii_alphabetic()).unwrap_or(after.len()),
                );
                match (
                    command,
                    COMMANDS.iter().find(|row| row.0.split(' ').any(|it| it == command)),
                ) {
                    ("", _) => escaped(after, &mut out),
                    ("frac" | "dfrac" | "tfrac", _) => {
                        let (above, after) = group(after);
                        let (below, after) = group(after);
                        out += &format!("({})/({})", inner(above), inner(below));
                        after
                    }
                    ("sum", _) => {
                        out.push('Σ');
                        let past_limit = |text: &'t str, mark| {
                            text.strip_prefix(mark).map_or(text, |it| group(it).1)
                        };
                        past_limit(past_limit(after, '_'), '^')
                    }
                    ("hspace" | "phantom", _) => group(after).1,
                    ("alpha" | "beta" | "theta" | "lambda" | "ell", _) => {
                        out += command;
                        after
                    }
                    ("over", _) => return format!("({})/({})", out.trim(), inner(after)),
                    (_, Some((_, written))) => {
                        out += written;
                        after
                    }
                    (_, None) => {
                        out.extend(["\\", command]);
                        after
                    }
                }
            }
            // In `my_string` it is a part of the name.
            '_' if after.starts_with('{')
                || word.len() == 1
                || (!word.is_empty() && word.bytes().all(|it| it.is_ascii_digit())) =>
            {
                let (index, after) =
                    if word.is_empty() { group(after) } else { (word, after_word) };
                out.extend(inner(index).split(',').map(|it| format!("[{}]", it.replace(' ', ""))));
                after
            }
            '^' if after.starts_with('{') => {
                let (power, after) = group(after);
                let power = inner(power);
                out += &if power.chars().all(char::is_alphanumeric) {
                    format!("^{power}")
                } else {
                    format!("^({power})")
                };
                after
            }
            '{' if !out.ends_with(['"', '\'']) => {
                let (inside, after) = group(rest);
                out += &inner(inside);
                after
            }
            _ => {
                write_sign(first, rest, &mut out);
                after
            }
        };
    }
    out
}

/// Writes what a backslash before a sign stands for, and gives the rest.
fn escaped<'t>(text: &'t str, out: &mut String) -> &'t str {
    let mut chars = text.chars();
    match chars.next() {
        Some(',' | '!') => {
            out.push('\u{2009}');
            return chars.as_str().trim_start();
        }
        Some('_') => return text,
        Some('(' | ')' | '[' | ']') | None => {}
        Some(';' | ':' | '\\') => out.push(' '),
        Some(sign) => out.push(sign),
    }
    chars.as_str()
}

fn write_sign(sign: char, rest: &str, out: &mut String) {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    if let Some(digit) = RAISED.chars().position(|it| it == sign) {
        let goes_on = out.trim_end_matches(|it: char| it.is_ascii_digit()).ends_with('^');
        *out += &format!("{}{digit}", if goes_on { "" } else { "^" });
    } else if let Some((_, usual)) =
        SIGNS.iter().find(|row| !rest.is_empty() && row.0.contains(sign))
    {
        *out += usual;
    } else if sign.is_whitespace() {
        out.push(' ');
    } else if !('\u{e000}'..='\u{f8ff}').contains(&sign) {
        out.push(sign);
    }
}
