//! Why a file's function cannot be called.

use super::Callee;
use crate::source::Language;
use crate::text::{Phrase, phrase};

#[derive(Debug, Clone, PartialEq)]
pub enum Uncallable {
    NoFunction,
    /// Each of these names fits.
    Several(Vec<String>),
    Arity {
        callee: Box<Callee>,
        given: usize,
    },
    /// It takes or returns a type of this name.
    Type(String),
    ClassToDesign(String),
    Sql,
    Python2,
    Language(Language),
}

impl Uncallable {
    /// `file` is the program's name.
    pub fn describe(&self, file: &str) -> Phrase {
        match self {
            Self::NoFunction => phrase!(
                "no function was found in {file}; it should define `solution`, or a method of `class Solution`, as the site's template does",
                "함수를 찾지 못했습니다: {file} (사이트의 기본 코드처럼 solution 함수나 Solution 클래스의 메서드가 있어야 합니다)"
            ),
            Self::Several(names) => {
                let names = names.join(", ");
                phrase!(
                    "{file} has several functions that could be the one to call: {names}",
                    "{file}에 호출할 만한 함수가 여러 개 있습니다: {names}"
                )
            }
            Self::Arity { callee, given } => {
                let names = callee.parameters.iter().map(|it| it.name.as_deref().unwrap_or("_"));
                let call = format!("{}({})", callee.name, Vec::from_iter(names).join(", "));
                match *given < callee.parameters.len() {
                    true => phrase!(
                        "too few arguments: {file} has {call}, and the number given is {given}",
                        "인자가 모자랍니다: {file}의 함수는 {call}인데 주어진 인자는 {given}개입니다"
                    ),
                    false => phrase!(
                        "too many arguments: {file} has {call}, and the number given is {given}",
                        "인자가 너무 많습니다: {file}의 함수는 {call}인데 주어진 인자는 {given}개입니다"
                    ),
                }
            }
            Self::Type(name) => phrase!(
                "the function in {file} uses the type {name}; only numbers, booleans, characters, strings, lists, ListNode and TreeNode are supported",
                "{file}의 함수가 지원하지 않는 자료형({name})을 씁니다. 수, 불리언, 문자, 문자열, 배열, ListNode, TreeNode만 쓸 수 있습니다"
            ),
            Self::ClassToDesign(name) => phrase!(
                "{file} is a class to design, {name}, whose methods are called in turn; such problems are not supported",
                "{file} 파일은 여러 메서드를 차례로 호출하는 클래스 설계 문제({name})의 코드입니다. 이 유형은 지원하지 않습니다"
            ),
            Self::Sql => phrase!(
                "{file} is SQL, and problems in SQL are not supported",
                "{file} 파일은 SQL입니다. SQL 문제는 지원하지 않습니다"
            ),
            Self::Python2 => phrase!(
                "{file} has LeetCode's template for Python 2, but would be run with Python 3, where / and xrange differ; write // and range, or if it is Python 3, remove (object)",
                "{file} 파일은 LeetCode의 Python 2 기본 코드인데, 여기서는 / 연산과 xrange가 다른 Python 3로 실행합니다. //와 range로 바꾸거나, Python 3 코드라면 (object)를 지워 주세요"
            ),
            Self::Language(language) => {
                let title = language.title();
                phrase!(
                    "{file} is in {title}, and a function can be called only in Python, Java, C++, JavaScript, C and Kotlin",
                    "{file} 파일은 {title} 코드입니다. 함수 호출은 Python, Java, C++, JavaScript, C, Kotlin만 지원합니다"
                )
            }
        }
    }
}
