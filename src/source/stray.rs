//! Finds the characters that a web page or a word processor leaves in copied code. They cannot be
//! seen, or look like a space, a quote or a sign, so a compiler's words about them are a riddle.

use std::ops::RangeInclusive;

use super::code::Code;
use super::lexer::{Kind, Syntax};
use super::{File, Files};
use crate::text::{Phrase, say};

const SPACE: Phrase = Phrase::new("it looks like a space", "공백처럼 보이는 문자");
const INVISIBLE: Phrase = Phrase::new("it cannot be seen", "눈에 보이지 않는 문자");
const QUOTE: Phrase = Phrase::new("a curly quote", "둥근 따옴표");
const DASH: Phrase = Phrase::new("it looks like a minus sign", "빼기 기호처럼 보이는 문자");
const WIDE: Phrase = Phrase::new("a full-width sign", "전각 기호");

static LOOKALIKES: [(RangeInclusive<char>, Phrase); 19] = [
    ('\u{a0}'..='\u{a0}', SPACE),
    ('\u{ad}'..='\u{ad}', INVISIBLE),
    ('\u{2000}'..='\u{200a}', SPACE),
    ('\u{200b}'..='\u{200f}', INVISIBLE),
    ('\u{2010}'..='\u{2015}', DASH),
    ('\u{2018}'..='\u{201f}', QUOTE),
    ('\u{2028}'..='\u{2029}', SPACE),
    ('\u{202a}'..='\u{202e}', INVISIBLE),
    ('\u{202f}'..='\u{202f}', SPACE),
    ('\u{205f}'..='\u{205f}', SPACE),
    ('\u{2060}'..='\u{2069}', INVISIBLE),
    ('\u{2212}'..='\u{2212}', DASH),
    ('\u{3000}'..='\u{3000}', SPACE),
    ('\u{3164}'..='\u{3164}', INVISIBLE),
    ('\u{feff}'..='\u{feff}', INVISIBLE),
    ('\u{ff01}'..='\u{ff0f}', WIDE),
    ('\u{ff1a}'..='\u{ff20}', WIDE),
    ('\u{ff3b}'..='\u{ff3e}', WIDE),
    ('\u{ff5b}'..='\u{ff5e}', WIDE),
];

/// The first such character of a file that stands outside its strings and comments.
pub struct Stray<'a> {
    file: &'a str,
    character: char,
    look: &'static Phrase,
    /// Both from 1. The column counts characters.
    line: usize,
    column: usize,
    /// How many more the file has.
    others: usize,
}

impl<'a> Stray<'a> {
    pub(super) fn first_in(files: &'a Files) -> Option<Self> {
        let mut all = [&files.entry].into_iter().chain(&files.auxiliary);
        all.find_map(|file| Self::in_file(file, files.language.syntax()))
    }

    fn in_file(File { name, text }: &'a File, syntax: Syntax) -> Option<Self> {
        let code = Code::new(text, syntax);
        // The lexer takes every character outside ASCII for a part of a word.
        let words = (0..code.tokens.len()).filter(|&at| code.is(at, Kind::Word));
        let characters = words.flat_map(|at| {
            let start = code.tokens[at].span.start;
            code.at(at).char_indices().map(move |(byte, it)| (at, start + byte, it))
        });
        let mut strays = characters.filter_map(|(at, byte, character)| {
            let (_, look) = LOOKALIKES.iter().find(|(range, _)| range.contains(&character))?;
            let is_allowed = match character {
                '\u{feff}' => byte == 0 || syntax == Syntax::JavaScript,
                _ => *look == SPACE && syntax == Syntax::JavaScript,
            };
            (!is_allowed).then_some((at, byte, character, look))
        });
        let (at, byte, character, look) = strays.next()?;
        let column = text[code.line_around(byte).start..byte].chars().count() + 1;
        let line = code.tokens[at].line;
        Some(Self { file: name, character, look, line, column, others: strays.count() })
    }

    fn code_point(&self) -> String {
        format!("U+{:04X}", u32::from(self.character))
    }

    /// The compiler's words, and then the character's place in their manner.
    pub fn after(&self, errors: &str) -> String {
        let (Self { file, line, column, .. }, character) = (self, self.code_point());
        format!(
            "{}\n{file}:{line}:{column}: note: stray character {character}\n",
            errors.trim_end()
        )
    }

    pub fn note(&self) -> Phrase {
        let (Self { file, line, column, others, .. }, character) = (self, self.code_point());
        Phrase::of(|lang| {
            let look = lang.pick(self.look);
            let more = match others {
                0 => String::new(),
                _ => say!(
                    lang,
                    "; the file has {others} more",
                    ". 이런 문자가 {others}개 더 있습니다"
                ),
            };
            say!(
                lang,
                "{file} has the character {character} ({look}) at line {line}, column {column}, as code that was copied from a web page often does; delete it, and type that part again{more}",
                "{file}의 {line}번째 줄 {column}번째 칸에 {look}({character})가 있습니다. 웹 페이지에서 복사한 코드에 자주 섞이는 문자이니, 지우고 그 부분을 직접 입력하세요{more}"
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Syntax::{C, Java, JavaScript, Other, Python};

    fn found(text: &str, syntax: Syntax) -> Option<(char, usize, usize, usize)> {
        let file = File::new("a", text);
        Stray::in_file(&file, syntax).map(|it| (it.character, it.line, it.column, it.others))
    }

    #[test]
    fn the_first_is_given_with_its_line_and_its_column_in_characters() {
        for syntax in [C, Java, JavaScript, Other, Python] {
            assert_eq!(found("a = '''\n'''\n값 = 1\u{200b}", syntax), Some(('\u{200b}', 3, 6, 0)));
            assert_eq!(found("f(“a”)", syntax), Some(('“', 1, 3, 1)));
        }
        assert_eq!(found("if a:\n\u{a0}\u{a0}b", Python), Some(('\u{a0}', 2, 1, 1)));
        assert_eq!(found("int a;\n\u{feff}int\u{3000}b；", C), Some(('\u{feff}', 2, 1, 2)));
        assert_eq!(found("a = b / 2 – c / 3", JavaScript), Some(('–', 1, 11, 0)));
        assert_eq!(found("s.split(/“/)\u{200b}", JavaScript), Some(('\u{200b}', 1, 13, 0)));
    }

    #[test]
    fn one_that_does_no_harm_is_not_blamed() {
        for (syntax, text) in [
            (Python, "\u{feff}이름 = '\u{a0}' # “a”\n\"\"\"\n\u{200b}\"\"\""),
            (C, "/* \u{a0}\n\u{a0} */ puts(\"“a”\"); // \u{3000}"),
            (JavaScript, "let\u{a0}a\u{feff}=\u{3000}`\n\u{200b}`.replace(/\\/[“”]/g, '')"),
        ] {
            assert_eq!(found(text, syntax), None, "{text}");
        }
    }
}
