//! Spots a program that may not read standard input: it names a local file, or it is in the style
//! of Programmers and LeetCode, and defines `solution` for the judge to call.
//!
//! It goes by words alone, in any language, and errs on the side of silence: a word that might
//! read input counts even in a string, or in a comment that follows code.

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
    "system.in",
    "filedescriptor",
    "mmap",
    "syscall",
];
/// Names that read input, or could hide that, but are parts of harmless words too.
const READING_WORDS: &[&str] =
    &["cin", "wcin", "getc", "getch", "fgetc", "gets", "fgets", "fgetws", "eval", "exec", "asm"];
/// Harmless words that hold a stem.
const HARMLESS: &[&str] = &["already", "spread", "thread", "breadth"];

/// The first few quoted names that look like local input files.
pub fn input_files(text: &str) -> impl Iterator<Item = &str> {
    let looks_like_input = |name: &&str| {
        let endings = [".txt", ".in", ".inp", ".dat", "stdin", "input"];
        endings.iter().any(|end| name.ends_with(end)) && name.len() < 200 && *name != "/dev/stdin"
    };
    let quoted = text.lines().flat_map(|line| line.split(['"', '\'', '`']).skip(1).step_by(2));
    quoted.filter(looks_like_input).take(4)
}

/// `comment` is what begins a comment in the language.
pub fn only_defines_solution(text: &str, comment: &str) -> bool {
    let code: Vec<&str> =
        text.lines().filter(|line| !line.trim_start().starts_with(comment)).collect();
    code.iter().any(|line| defines_solution(line)) && !code.iter().any(|line| may_read(line))
}

fn in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn defines_solution(line: &str) -> bool {
    ["solution", "Solution"].iter().flat_map(|name| line.match_indices(name)).any(|(at, name)| {
        let (before, after) = (&line[..at], &line[at + name.len()..]);
        if before.ends_with(in_name) || after.starts_with(in_name) {
            return false;
        }
        let (before, after) = (before.trim_end(), after.trim_start());
        match before.rsplit(|it| !in_name(it)).next() {
            Some("class" | "impl" | "object") => true,
            Some("const" | "let" | "var") => after.contains("=>") || after.contains("function"),
            Some("return") => false,
            // A keyword such as `def`, or the end of a type.
            _ => {
                after.starts_with('(') && before.ends_with(|it| in_name(it) || ">]*&".contains(it))
            }
        }
    })
}

fn may_read(line: &str) -> bool {
    let line = HARMLESS.iter().fold(line.to_lowercase(), |line, word| line.replace(word, " "));
    READING_STEMS.iter().any(|stem| line.contains(stem))
        || line.split(|it: char| !it.is_alphanumeric()).any(|word| READING_WORDS.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::only_defines_solution;

    #[test]
    fn a_definition_alone_is_spotted_in_every_language() {
        for text in [
            "def solution(a, b):\n    already = targets = 0",
            "class Solution:\n    def minSteps(self, n): pass",
            "#include <stdio.h>\nint* solution(int a) { return 0; }",
            "#include <iostream>\n// Input: a and b\nvector<int> solution(int a) {}",
            "public class Solution { int[] walk(int a) {} }",
            "function solution(a, b) {}",
            "const solution = (a, b) => 1;",
            "impl Solution { pub fn steps(a: i32) -> i32 { a } }",
            "func solution(a int) int { return a }",
            "fun solution(a: Int): Int = a",
        ] {
            assert!(only_defines_solution(text, "//"), "{text}");
        }
    }

    #[test]
    fn any_way_of_reading_rules_it_out() {
        for reading in [
            "a = input()",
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
            let text = format!("int solution(int a) {{}}\n{reading}");
            assert!(!only_defines_solution(&text, "//"), "{reading}");
        }
    }

    #[test]
    fn a_mere_mention_is_no_definition() {
        for text in [
            "# def solution(a):",
            "solution = 5",
            "let solution = 5;",
            "def my_solution(a): pass",
            "def solutions(a): pass",
            "print(solution(2))",
        ] {
            assert!(!only_defines_solution(text, "#"), "{text}");
        }
    }
}
