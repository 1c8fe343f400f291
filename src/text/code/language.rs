//! Which language a source is in: by its file's name, or by its text where it was pasted.

pub struct Language {
    /// As `--runtime` shows it.
    pub name: &'static str,
    /// As people write it.
    pub title: &'static str,
    /// The usual one is first.
    pub extensions: &'static [&'static str],
    /// What a line of it may begin with, and no line of a language further down the table does.
    openings: &'static [&'static str],
    /// The same, anywhere in a line.
    marks: &'static [&'static str],
}

/// A text with no mark of another language is taken for the last.
#[rustfmt::skip]
const LANGUAGES: [Language; 11] = [
    Language { name: "c#", title: "C#", extensions: &["cs"], openings: &["using System"], marks: &["Console.ReadLine("] },
    Language { name: "swift", title: "Swift", extensions: &["swift"], openings: &["import Foundation"], marks: &["readLine()!.", "readLine()!)"] },
    Language { name: "ruby", title: "Ruby", extensions: &["rb"], openings: &[], marks: &[".to_i\n", "&:to_i"] },
    Language { name: "go", title: "Go", extensions: &["go"], openings: &["package main\n", "func main("], marks: &[] },
    Language { name: "rust", title: "Rust", extensions: &["rs"], openings: &["fn main(", "use std::", "impl Solution"], marks: &[] },
    Language { name: "kotlin", title: "Kotlin", extensions: &["kt"], openings: &["fun main(", "fun solution("], marks: &[] },
    Language { name: "java", title: "Java", extensions: &["java"], openings: &["import java.", "public class ", "public int"], marks: &["static void main("] },
    Language { name: "c++", title: "C++", extensions: &["cpp", "cc", "cxx", "c++"], openings: &["using namespace ", "#include <cstd", "#include<cstd"], marks: &["std::", "<iostream>", "<bits/"] },
    Language { name: "c", title: "C", extensions: &["c"], openings: &["#include <", "#include<", "int main("], marks: &[] },
    Language { name: "javascript", title: "JavaScript", extensions: &["js", "mjs", "cjs"], openings: &["const ", "let ", "var ", "function "], marks: &["console.log(", "process.stdout", "readFileSync("] },
    Language { name: "python", title: "Python", extensions: &["py"], openings: &[], marks: &[] },
];

impl Language {
    pub fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.name == name)
    }

    pub fn of_extension(extension: &str) -> Option<&'static Self> {
        let has = |it: &&Self| it.extensions.iter().any(|it| it.eq_ignore_ascii_case(extension));
        LANGUAGES.iter().find(has)
    }

    pub fn of_text(text: &str) -> &'static Self {
        let is_include = |line: &str| line.starts_with("#include") && line.ends_with('>');
        let is_comment = |line: &str| line.starts_with('#') && !is_include(line);
        // In Python, `var = 1`, `var *= 2` and `var , b = 1, 2` are no declarations.
        let is_assignment = |line: &str| {
            let rest = line.split_once(' ').map_or("", |(_, rest)| rest.trim_start());
            rest.starts_with(['=', ',', '+', '-', '*', '/', '%'])
        };
        let text = without_blocks(text);
        let lines = text.lines().map(str::trim).filter(|line| !is_comment(line));
        let lines: Vec<String> = lines.map(|line| format!("{line}\n")).collect();
        let shows = |language: &Self, line: &str| {
            (language.openings.iter().any(|it| line.starts_with(it)) && !is_assignment(line))
                || language.marks.iter().any(|it| line.contains(it))
        };
        let [marked @ .., last] = &LANGUAGES;
        marked.iter().find(|it| lines.iter().any(|line| shows(it, line))).unwrap_or(last)
    }
}

/// Learners keep old attempts, in any language, in comments and long strings.
fn without_blocks(mut text: &str) -> String {
    const BLOCKS: [(&str, &str); 4] =
        [("\"\"\"", "\"\"\""), ("'''", "'''"), ("/*", "*/"), ("//", "\n")];
    let mut kept = String::new();
    while let Some(letter) = text.chars().next() {
        let after_block = BLOCKS.iter().find_map(|(opening, closing)| {
            Some(text.strip_prefix(opening)?.split_once(closing).map_or("", |(_, after)| after))
        });
        kept.push(if after_block.is_some() { '\n' } else { letter });
        text = after_block.unwrap_or(&text[letter.len_utf8()..]);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    #[expect(clippy::disallowed_methods, reason = "it reads the corpus")]
    fn every_learner_s_program_is_recognised_without_its_name() {
        let corpus = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs"));
        let mut count = 0;
        for file in corpus.into_iter().map(|entry| entry.unwrap().into_path()) {
            let named = file.extension().and_then(|it| Language::of_extension(it.to_str()?));
            let text = std::fs::read_to_string(&file).unwrap_or_default();
            let Some(named) = named.filter(|_| text.contains("expect:")) else { continue };
            // C++ that keeps to C's library is C, as far as its text shows.
            let found = Language::of_text(&text).name;
            assert!(
                found == named.name || (found, named.name) == ("c", "c++"),
                "{file:?}: {found}"
            );
            count += 1;
        }
        assert!(count > 200);
    }

    #[test]
    fn a_word_of_another_language_does_not_mislead() {
        for (text, name) in [
            ("var = 1\nlet += 2\nprint(var)", "python"),
            ("# like std::queue\nprint(input())", "python"),
            ("var *= 2\nlet , b = 1, 2", "python"),
            ("\"\"\"\nconst fs = require('fs');\n\"\"\"\nprint(1)", "python"),
            ("#include <iostream> 를 옮김\nprint(1)", "python"),
            ("/*\nint main() {}\n*/\nconsole.log(1)", "javascript"),
            ("#include <stdio.h> // printf\nint main() {}", "c"),
            ("//*** input\nconsole.log(1)", "javascript"),
            ("", "python"),
            ("fun main() { val a = readLine()!!.toInt() }", "kotlin"),
            ("let a = Int(readLine()!)!", "swift"),
            ("a = gets.to_i\nputs a", "ruby"),
            ("using System;\npublic class A { static void Main() {} }", "c#"),
        ] {
            assert_eq!(Language::of_text(text).name, name, "{text}");
        }
    }
}
