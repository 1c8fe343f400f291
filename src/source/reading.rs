//! How a program gets its input: from standard input, from a local file, or as the arguments of a
//! function that the judge calls.

use super::code::Code;
use super::function::Uncallable;
use super::lexer::{Kind, Syntax};
use super::outline::Outline;
use super::{Files, Language};

/// Names that only reading has a use for.
const READING_NAMES: [&str; 6] =
    ["stdin", "Stdin", "STDIN", "fileinput", "readFileSync", "FileDescriptor"];
/// Functions that read, in one language or another.
const READING_CALLS: [&str; 21] = [
    "input",
    "raw_input",
    "scanf",
    "scanf_s",
    "getchar",
    "getchar_unlocked",
    "getc",
    "getc_unlocked",
    "gets",
    "fgets",
    "fread",
    "mmap",
    "syscall",
    "readLine",
    "readln",
    "readlnOrNull",
    "ReadLine",
    "Scan",
    "Scanf",
    "Fscan",
    "createInterface",
];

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

/// It has `solution` or `Solution`, or is a class to design. LeetCode's JavaScript is any function
/// that the file itself does not call.
pub fn is_in_a_site_s_style(files: &Files) -> bool {
    let code = files.code();
    let outline = Outline::of(&code);
    let prints = (0..code.tokens.len()).any(|at| code.at(at) == "console");
    outline.declares("solution")
        || outline.declares("Solution")
        || match files.function(Default::default()) {
            Err(Uncallable::ClassToDesign(_)) => !outline.declares("main"),
            Err(Uncallable::Sql) => true,
            Err(Uncallable::NoFunction) => false,
            _ => {
                files.language == Language::JavaScript && (!prints || code.text.contains("@param"))
            }
        }
}

pub fn reads_input(code: &Code) -> bool {
    let own = Outline::of(code);
    (0..code.tokens.len()).any(|at| match code.at(at) {
        "in" | "`in`" => code.before(at) == "." && code.at(at.wrapping_sub(2)) == "System",
        // `cin.tie(0)` reads nothing.
        "cin" => code.after(at) != "." || !["tie", "sync_with_stdio"].contains(&code.at(at + 2)),
        "open" | "read" => code.after(at) == "(" && code.at(at + 2) == "0",
        "stdin" if code.syntax == Syntax::Python => !is_an_unused_alias(code, at),
        "stdin" if code.syntax == Syntax::JavaScript => code.text.contains("process"),
        name if code.is(at, Kind::Word) => {
            READING_NAMES.contains(&name)
                || (READING_CALLS.contains(&name) && code.after(at) == "(" && !own.declares(name))
        }
        quoted => quoted.contains("input()") || quoted.contains(RELATIVE_STDIN),
    })
}

/// Many begin every file with `input = sys.stdin.readline`.
fn is_an_unused_alias(code: &Code, stdin: usize) -> bool {
    let line = code.tokens[stdin].line;
    let first = code.tokens.partition_point(|token| token.line < line);
    let has_call = (first..code.tokens.len())
        .take_while(|&at| code.tokens[at].line == line)
        .any(|at| code.at(at) == "(");
    let uses = (0..code.tokens.len()).filter(|&at| code.at(at) == code.at(first));
    code.at(first) == "from" || (code.after(first) == "=" && !has_call && uses.count() == 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Language::{C, Java, JavaScript, Kotlin as Other, Python};
    use crate::source::Source;

    fn is_spotted(text: &str, language: Language) -> bool {
        Source::text("", text, language).only_defines_a_function()
    }

    #[test]
    fn a_definition_alone_is_spotted_in_every_language() {
        for (syntax, text) in [
            (Python, "def solution(a, b):\n    already = targets = 0"),
            (Python, "class Solution:\n    def minSteps(self, n): pass"),
            (C, "#include <stdio.h>\nint* solution(int a) { return 0; }"),
            (C, "#include <iostream>\n// Input: a and b\nvector<int> solution(int a) {}"),
            (Java, "/** Reads nothing. */ public class Solution { int[] walk(int a) {} }"),
            (C, "class Solution { int f(int open) { cin.tie(0); return ready(open); } };"),
            (
                Python,
                "import sys\ninput = sys.stdin.readline\ndef solution(input_text): eval(input_text)",
            ),
            (JavaScript, "var twoSum = function(nums, target) {};"),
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
        assert_eq!(input_files(&Code::new(node, Syntax::JavaScript)), ["./input.txt"]);
        assert_eq!(input_files(&Code::new(r"open(r'C:\1.in', 'r')", Syntax::Python)), [r"C:\1.in"]);
    }
}
