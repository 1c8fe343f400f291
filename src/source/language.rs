//! The languages, as one table: what each is called, and how it is told from the others.

use serde::{Deserialize, Serialize};

use super::lexer::Syntax;

/// In JSON, it is its [name](Self::name).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Language {
    CSharp,
    Swift,
    Ruby,
    Go,
    Rust,
    Kotlin,
    Java,
    Cpp,
    C,
    JavaScript,
    Python,
    /// Python with other tools and another allowance. Only the user's choice makes a source this.
    PyPy,
}

pub(super) struct Row {
    pub language: Language,
    /// What `--runtime` takes. The first is the one that is shown.
    names: &'static [&'static str],
    title: &'static str,
    /// The usual one is first.
    extensions: &'static [&'static str],
    syntax: Syntax,
    /// What a line of it may begin with, and no line of a language further down the table does.
    pub openings: &'static [&'static str],
    /// The same, anywhere in a line.
    pub marks: &'static [&'static str],
}

#[rustfmt::skip]
pub(super) static TABLE: [Row; 12] = [
    Row { language: Language::CSharp, names: &["c#"], title: "C#", extensions: &["cs"], syntax: Syntax::Other,
        openings: &["using System"], marks: &["Console.ReadLine("] },
    Row { language: Language::Swift, names: &["swift"], title: "Swift", extensions: &["swift"], syntax: Syntax::Other,
        openings: &["import Foundation"], marks: &["readLine()!.", "readLine()!)"] },
    Row { language: Language::Ruby, names: &["ruby"], title: "Ruby", extensions: &["rb"], syntax: Syntax::Other,
        openings: &[], marks: &[".to_i\n", "&:to_i"] },
    Row { language: Language::Go, names: &["go", "golang"], title: "Go", extensions: &["go"], syntax: Syntax::Other,
        openings: &["package main\n", "func main("], marks: &[] },
    Row { language: Language::Rust, names: &["rust", "rs", "rustc"], title: "Rust", extensions: &["rs"], syntax: Syntax::Other,
        openings: &["fn main(", "use std::", "impl Solution"], marks: &[] },
    Row { language: Language::Kotlin, names: &["kotlin", "kt"], title: "Kotlin", extensions: &["kt"], syntax: Syntax::Other,
        openings: &["fun main(", "fun solution("], marks: &[] },
    Row { language: Language::Java, names: &["java"], title: "Java", extensions: &["java"], syntax: Syntax::Java,
        openings: &["import java.", "public class ", "public int"], marks: &["static void main("] },
    Row { language: Language::Cpp, names: &["c++", "cpp", "g++"], title: "C++", extensions: &["cpp", "cc", "cxx", "c++"], syntax: Syntax::C,
        openings: &["using namespace ", "#include <cstd", "#include<cstd"], marks: &["std::", "<iostream>", "<bits/"] },
    Row { language: Language::C, names: &["c", "gcc"], title: "C", extensions: &["c"], syntax: Syntax::C,
        openings: &["#include <", "#include<", "int main("], marks: &[] },
    Row { language: Language::JavaScript, names: &["javascript", "node", "js", "nodejs"], title: "JavaScript", extensions: &["js", "mjs", "cjs"], syntax: Syntax::JavaScript,
        openings: &["const ", "let ", "var ", "function "], marks: &["console.log(", "process.stdout", "readFileSync("] },
    Row { language: Language::Python, names: &["python", "python3", "py"], title: "Python", extensions: &["py"], syntax: Syntax::Python,
        openings: &[], marks: &[] },
    Row { language: Language::PyPy, names: &["pypy", "pypy3"], title: "PyPy", extensions: &["py"], syntax: Syntax::Python,
        openings: &[], marks: &[] },
];

fn extension(file_name: &str) -> Option<&str> {
    Some(file_name.rsplit_once('.')?.1)
}

impl Language {
    /// By any of its names, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let has = |row: &&Row| row.names.iter().any(|it| it.eq_ignore_ascii_case(name));
        TABLE.iter().find(has).map(|row| row.language)
    }

    /// By the file's extension, in either case.
    pub fn of_file(file_name: &str) -> Option<Self> {
        let extension = extension(file_name)?;
        let has = |row: &&Row| row.extensions.iter().any(|it| it.eq_ignore_ascii_case(extension));
        TABLE.iter().find(has).map(|row| row.language)
    }

    fn row(self) -> &'static Row {
        TABLE.iter().find(|row| row.language == self).expect("each language has a row")
    }

    /// As flags, problem files and JSON have it.
    pub fn name(self) -> &'static str {
        self.row().names[0]
    }

    /// As people write it.
    pub fn title(self) -> &'static str {
        self.row().title
    }

    pub fn syntax(self) -> Syntax {
        self.row().syntax
    }

    /// The file's own extension if it is one of this language's, and else the usual one.
    pub fn extension_for(self, file_name: &str) -> &'static str {
        let extensions = self.row().extensions;
        extensions.iter().find(|&&it| extension(file_name) == Some(it)).unwrap_or(&extensions[0])
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.name()
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name).ok_or(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_and_extension_leads_to_its_own_language() {
        for Row { language, names, extensions, .. } in &TABLE {
            assert!(names.iter().all(|name| Language::named(name) == Some(*language)), "{names:?}");
            let owner = if *language == Language::PyPy { Language::Python } else { *language };
            for extension in *extensions {
                let name = format!("a.b.{extension}");
                assert_eq!(Language::of_file(&name.to_uppercase()), Some(owner));
                assert_eq!(language.extension_for(&name), *extension);
            }
            assert_eq!(language.extension_for("a.txt"), extensions[0]);
        }
    }
}
