//! Spots a program that may not read standard input: it names a local file, or it is in the style
//! of Programmers and LeetCode, and defines `solution` for the judge to call.
//!
//! It goes by words alone, in any language, and errs on the side of silence: a word that might
//! read input counts even in a string.

use super::code::Code;
use super::lexer::Kind;
use super::outline::Outline;

/// Parts of the names that read input, in lower case.
const READING_STEMS: &[&str] = &[
    "stdin",
    "input",
    "read",
    "scan",
    "getchar",
    "getwc",
    "getline",
    "getdelim",
    "open",
    "fstream",
    "filedescriptor",
    "mmap",
    "syscall",
];
/// Names that read input, or could hide that, but are parts of harmless words too.
const READING_WORDS: &[&str] =
    &["cin", "wcin", "getc", "getch", "fgetc", "gets", "fgets", "fgetws", "eval", "exec", "asm"];
/// Harmless words that hold a stem.
const HARMLESS: &[&str] = &["already", "spread", "thread", "breadth"];

/// BOJ runs a program in the root folder, so there this path too is its standard input.
pub const RELATIVE_STDIN: &str = "dev/stdin";

const INPUT_ENDINGS: [&str; 6] = [".txt", ".in", ".inp", ".dat", "stdin", "input"];
const MOST_INPUT_FILES: usize = 4;

pub fn input_files<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let looks_like_input = |name: &&str| {
        INPUT_ENDINGS.iter().any(|end| name.ends_with(end))
            && name.len() < 200
            && *name != "/dev/stdin"
            && name.trim_start_matches("./") != RELATIVE_STDIN
    };
    let quoted = (0..code.tokens.len()).filter(|&at| code.is(at, Kind::Quoted));
    let names = quoted.filter_map(|at| code.at(at).split(['"', '\'', '`']).nth(1));
    names.filter(looks_like_input).take(MOST_INPUT_FILES).collect()
}

pub fn only_defines_solution(code: &Code) -> bool {
    let outline = Outline::of(code);
    (outline.declares("solution") || outline.declares("Solution"))
        && !(0..code.tokens.len()).any(|at| may_read(code, at))
}

fn may_read(code: &Code, at: usize) -> bool {
    let text = HARMLESS.iter().fold(code.at(at).to_lowercase(), |it, word| it.replace(word, " "));
    let is_system_in = code.before(at) == "." && text == "in";
    is_system_in
        || READING_STEMS.iter().any(|stem| text.contains(stem))
        || text.split(|it: char| !it.is_alphanumeric()).any(|word| READING_WORDS.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::lexer::Syntax::{self, C, Java, JavaScript, Other, Python};

    fn is_spotted(text: &str, syntax: Syntax) -> bool {
        only_defines_solution(&Code::new(text, syntax))
    }

    #[test]
    fn a_definition_alone_is_spotted_in_every_language() {
        for (syntax, text) in [
            (Python, "def solution(a, b):\n    already = targets = 0"),
            (Python, "class Solution:\n    def minSteps(self, n): pass"),
            (C, "#include <stdio.h>\nint* solution(int a) { return 0; }"),
            (C, "#include <iostream>\n// Input: a and b\nvector<int> solution(int a) {}"),
            (Java, "/** Reads nothing. */ public class Solution { int[] walk(int a) {} }"),
            (JavaScript, "function solution(a, b) {}"),
            (JavaScript, "const solution = (a, b) => 1;"),
            (Other, "impl Solution { pub fn steps(a: i32) -> i32 { a } }"),
            (Other, "func solution(a int) int { return a }"),
            (Other, "fun solution(a: Int): Int = a"),
        ] {
            assert!(is_spotted(text, syntax), "{text}");
        }
    }

    #[test]
    fn any_way_of_reading_rules_it_out() {
        for reading in [
            "a = input()",
            "print(f'{input()}')",
            "print(solution(*map(int, open(0))))",
            "for line in sys.stdin: pass",
            "os.read(0, 99)",
            "#define GET(x) scanf(\"%d\", &x)",
            "std::cin>>a;",
            "c = getchar_unlocked();",
            "c = getc_unlocked(in);",
            "new StreamTokenizer(System.in)",
            "require('fs').readFileSync(0)",
            "fmt.Fscan(in, &a)",
            "val a = readln()",
        ] {
            assert!(!is_spotted(&format!("int solution(int a) {{}}\n{reading}"), C), "{reading}");
        }
    }

    #[test]
    fn a_mere_mention_is_no_definition() {
        for (syntax, text) in [
            (Python, "# def solution(a):"),
            (Python, "solution = 5"),
            (JavaScript, "let solution = 5;"),
            (Python, "def my_solution(a): pass"),
            (Python, "def solutions(a): pass"),
            (Python, "print(solution(2))"),
        ] {
            assert!(!is_spotted(text, syntax), "{text}");
        }
    }

    #[test]
    fn an_input_file_is_a_quoted_name_in_the_code() {
        let node = "read(isLinux ? '/dev/stdin' : './input.txt') // or 'old.txt'";
        assert_eq!(input_files(&Code::new(node, JavaScript)), ["./input.txt"]);
        assert_eq!(input_files(&Code::new(r"open(r'C:\1.in', 'r')", Python)), [r"C:\1.in"]);
    }
}
