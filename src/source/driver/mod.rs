//! The code that calls a function: it reads the arguments from standard input, one JSON value on each
//! line, and prints the answer as one more. What the function itself prints goes nowhere.
//!
//! So to a host, a called function is a program like any other. No line of the learner's moves, and of
//! their text only names and types get into a driver. Each language's part that is the same for every
//! function is a file in this folder.

mod java;
mod native;
mod scripts;

use super::function::{Callee, Type};
use super::lexer::Syntax;
use super::outline::Outline;
use super::{Code, File, Files, Language};
use crate::text::{Phrase, excerpt, phrase};

/// What is built in place of a program whose function is called.
pub struct Driven {
    /// The entry point's text, with every line in its place.
    pub text: String,
    /// The program starts in the first of these, if there is one.
    pub files: Vec<File>,
}

impl Files {
    /// `path` is what its entry point is called beside the driver's files.
    pub fn driven(&self, path: &str) -> Driven {
        let code = self.code();
        let Some(callee) = &self.callee else {
            return Driven { text: self.entry.text.clone(), files: Vec::new() };
        };
        match code.syntax {
            Syntax::Python => scripts::python(&code, callee),
            Syntax::JavaScript => scripts::javascript(&code, callee),
            Syntax::C if self.language == Language::C => native::c(&code, callee, path),
            Syntax::C => native::cpp(&code, callee, path),
            Syntax::Java => java::java(self, &code, callee),
            Syntax::Other => java::kotlin(&code, callee, path),
        }
    }
}

/// What LeetCode has and this machine may lack: the words of the error, and its name.
const LACKED: [(&str, &str); 9] = [
    ("name 'Sorted", "sortedcontainers (pip install sortedcontainers)"),
    ("'sortedcontainers'", "sortedcontainers (pip install sortedcontainers)"),
    ("ReferenceError: _ is not", "lodash"),
    ("ReferenceError: MinPriorityQueue is not", "MinPriorityQueue"),
    ("ReferenceError: MaxPriorityQueue is not", "MaxPriorityQueue"),
    ("ReferenceError: PriorityQueue is not", "PriorityQueue"),
    ("ReferenceError: Queue is not", "Queue"),
    ("ReferenceError: Deque is not", "Deque"),
    ("sorry, unimplemented", "Clang"),
];

/// Why the function could not be called here, if a run's or a compiler's errors show that. It is no
/// fault of the function.
pub fn why_not_called(callee: &Callee, errors: &str, file: &str) -> Option<Phrase> {
    if let Some(value) = errors.lines().find_map(|line| line.strip_prefix("fewest-misfit ")) {
        let value = excerpt(value);
        return Some(phrase!(
            "the value {value} does not fit the type that {file} takes it as, so the description allows too much",
            "{file}의 함수가 받는 자료형에 맞지 않는 값({value})이 있습니다. 인자 설명을 확인해 주세요"
        ));
    }
    let (_, name) =
        LACKED.iter().find(|(words, _)| callee.is_for_leetcode() && errors.contains(words))?;
    Some(phrase!(
        "{file} needs something that LeetCode has, and that is missing here: {name}",
        "{file} 파일에 필요한 기능이 LeetCode에는 있지만 여기에는 없습니다: {name}"
    ))
}

/// A file for a run's working folder, from which a driver of C learns how long each list of the right
/// answer is, in the order that they begin. It holds none of their values.
pub fn lengths_file(answer: &str) -> (String, String) {
    fn note(value: &serde_json::Value, lengths: &mut String) {
        if let Some(items) = value.as_array() {
            *lengths += &format!("{} ", items.len());
            items.iter().for_each(|item| note(item, lengths));
        }
    }
    let mut lengths = String::new();
    note(&serde_json::from_str(answer).unwrap_or_default(), &mut lengths);
    ("fewest-lengths".into(), lengths)
}

/// Whether the site would supply a class of this name, which the file uses and does not declare.
fn lacks(code: &Code, callee: &Callee, class: &str) -> bool {
    let kinds = callee.parameters.iter().map(|it| it.kind.element());
    let is_passed = kinds.map(node_name).any(|name| name == Some(class));
    (is_passed || mentions(code, class)) && !Outline::of(code).declares(class)
}

fn mentions(code: &Code, word: &str) -> bool {
    (0..code.tokens.len()).any(|at| code.at(at) == word)
}

fn node_name(kind: &Type) -> Option<&'static str> {
    match kind {
        Type::ListNode => Some("ListNode"),
        Type::TreeNode => Some("TreeNode"),
        _ => None,
    }
}
