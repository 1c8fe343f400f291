//! Which signs and words are written for which.

use crate::check::mistake::Change::{self, Comparison, Operator};
use crate::source::Syntax::{self, C, Java, JavaScript, Python};

/// Each sign, and those that may have been meant, likeliest first.
#[rustfmt::skip]
pub const SIGNS: [(&str, Change, &[&str]); 30] = [
    ("<", Comparison, &["<=", ">", "!=", ">=", "=="]),
    ("<=", Comparison, &["<", ">=", "==", ">", "!="]),
    (">", Comparison, &[">=", "<", "!=", "<=", "=="]),
    (">=", Comparison, &[">", "<=", "==", "<", "!="]),
    ("==", Comparison, &["!=", ">=", "<=", "<", ">", "="]),
    ("!=", Comparison, &["==", "<", ">", "<=", ">="]),
    ("===", Comparison, &["!==", "==", ">=", "<=", "<", ">"]),
    ("!==", Comparison, &["===", "!=", "<", ">", "<=", ">="]),
    ("&&", Operator, &["||"]), ("||", Operator, &["&&"]),
    ("and", Operator, &["or"]), ("or", Operator, &["and"]),
    ("+", Operator, &["-", "*", "/", "//", "%"]),
    ("-", Operator, &["+", "*", "/", "//", "%"]),
    ("*", Operator, &["+", "/", "//", "-", "**", "%"]),
    ("/", Operator, &["//", "*", "%", "-", "+"]),
    ("//", Operator, &["%", "*", "/", "-", "+"]),
    ("%", Operator, &["/", "//", "*", "-", "+"]),
    ("**", Operator, &["*"]), ("^", Operator, &["**", "&", "|"]),
    ("&", Operator, &["|", "&&", "^", "%"]), ("|", Operator, &["&", "||", "^"]),
    ("<<", Operator, &[">>", "*"]), (">>", Operator, &["<<", "/"]),
    ("+=", Operator, &["-=", "=", "*=", "/=", "//="]), ("-=", Operator, &["+=", "=", "/=", "//=", "*="]),
    ("*=", Operator, &["+=", "/=", "//=", "=", "-="]), ("%=", Operator, &["/=", "//=", "="]),
    ("/=", Operator, &["//=", "*=", "%=", "-=", "=", "+="]), ("//=", Operator, &["%=", "*=", "-=", "=", "+="]),
];

pub fn has_sign(syntax: Syntax, sign: &str) -> bool {
    match sign {
        "//" | "//=" => syntax == Python,
        "**" => matches!(syntax, Python | JavaScript),
        "&&" | "||" => syntax != Python,
        _ => true,
    }
}

const ALL: &[Syntax] = &[Python, Java, C, JavaScript];
const BRACED: &[Syntax] = &[Java, C, JavaScript];

/// Any word of a row may have been written for any other.
#[rustfmt::skip]
pub const PAIRED: [(&[Syntax], &[&str]); 29] = [
    (ALL, &["min", "max"]), (ALL, &["break", "continue"]), (ALL, &["floor", "ceil", "round"]),
    (BRACED, &["true", "false"]), (BRACED, &["++", "--"]),
    (&[Python], &["True", "False"]), (&[Python], &["any", "all"]),
    (&[Python], &["pop", "popleft"]), (&[Python], &["append", "appendleft"]),
    (&[Python], &["bisect_left", "bisect_right"]), (&[Python], &["find", "rfind"]),
    (&[Python], &["startswith", "endswith"]),
    (&[C], &["front", "back"]), (&[C], &["push_back", "push_front"]),
    (&[C], &["pop_back", "pop_front"]), (&[C], &["emplace_back", "emplace_front"]),
    (&[C], &["first", "second"]), (&[C], &["lower_bound", "upper_bound"]),
    (&[C], &["greater", "less"]), (&[C], &["min_element", "max_element"]),
    (&[Java], &["addFirst", "addLast", "add"]), (&[Java], &["offerFirst", "offerLast", "offer"]),
    (&[Java], &["pollFirst", "pollLast", "poll", "peek"]), (&[Java], &["removeFirst", "removeLast"]),
    (&[Java], &["MAX_VALUE", "MIN_VALUE"]), (&[Java], &["print", "println"]),
    (&[JavaScript], &["shift", "pop"]), (&[JavaScript], &["push", "unshift"]),
    (&[JavaScript], &["some", "every"]),
];

/// Each type, or word that goes with one, and its wider form.
#[rustfmt::skip]
pub const WIDER: [(Syntax, &str, &str); 16] = [
    (C, "int", "long long"), (C, "short", "int"), (C, "char", "int"), (C, "bool", "int"),
    (C, "float", "double"), (C, "stoi", "stoll"), (C, "atoi", "atoll"),
    (Java, "int", "long"), (Java, "short", "int"), (Java, "byte", "int"), (Java, "float", "double"),
    (Java, "Integer", "Long"), (Java, "nextInt", "nextLong"), (Java, "parseInt", "parseLong"),
    (Python, "float", "int"), (JavaScript, "Int32Array", "Float64Array"),
];

/// Words that are no variable, in one language or another.
pub const RESERVED: &str = "and as assert auto bool boolean break byte case catch char cin class \
    console const constexpr continue cout def default define del delete do double elif else endl \
    except false False final finally float for from function global if import in inline input int \
    is lambda let long Math namespace new None nonlocal not null NULL nullptr of or pass private \
    process public return self short signed sizeof static std stdin stdout str string String struct \
    switch sys System template this throw throws true True try typedef typename undefined unsigned \
    using var void while with yield _ __name__";

/// A line that begins with one of these is not edited.
pub const PREAMBLE: [&str; 6] = ["import", "from", "using", "package", "global", "nonlocal"];

/// Words of a line that reads the input. The samples have shown most such lines to be right.
pub const READERS: &str = "input stdin scanf cin readLine nextInt nextLong nextToken readFileSync \
    sync_with_stdio setrecursionlimit BufferedReader Scanner require";
