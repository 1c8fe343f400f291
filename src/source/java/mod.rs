//! What Java asks of a program's files: which class is run, and what each file is called.

mod join;

pub use join::{Candidate, Owner, join};

use super::code::Code;
use super::lexer::Syntax;
use super::outline::{Function, Outline};
use super::splice::Splice;
use crate::text::{Phrase, phrase};

/// The class that an online judge runs.
const MAIN: &str = "Main";

/// A file whose class and package names are in ASCII. They become file names, which a JVM cannot
/// write in Hangul under the C locale.
pub struct Portable {
    pub text: String,
    /// The name that `javac` wants the file to have, if it has a public class.
    pub stem: Option<String>,
    /// With its package.
    pub main_class: String,
}

impl Portable {
    /// One of several files `is_part` of a program, and any of its names may be another's class.
    pub fn new(text: &str, is_part: bool) -> Self {
        let code = Code::new(text, Syntax::Java);
        let outline = Outline::of(&code);
        let package = outline.package.as_ref().map_or("", |package| &package.name);
        let is_renamed = |word: &str| {
            let is_class = || outline.classes.iter().any(|class| class.name == word);
            !word.is_ascii()
                && word.starts_with(|it: char| it.is_alphanumeric() || matches!(it, '_' | '$'))
                && (is_part || is_class() || package.split('.').any(|part| part == word))
        };
        let renamings = (0..code.tokens.len())
            .filter(|&at| is_renamed(code.at(at)))
            .map(|at| Splice { span: code.tokens[at].span.clone(), new: in_ascii(code.at(at)) });
        let main_class = format!("{package}.{}", main_class(&outline));
        Self {
            text: Splice::all_applied(renamings, text),
            stem: public_class(&outline).map(in_ascii),
            main_class: in_ascii(main_class.trim_start_matches('.')),
        }
    }
}

/// The file, in this package and no longer in its own.
pub fn moved_to(package: &str, text: &str) -> String {
    let own = Outline::of(&Code::new(text, Syntax::Java)).package;
    format!("package {package}; {}", &text[own.map_or(0, |it| it.end)..])
}

pub(super) fn judge_notes(entry: &Code, has_other_files: bool) -> Vec<Phrase> {
    let (outline, mut notes) = (Outline::of(entry), Vec::new());
    if outline.package.is_some() {
        notes.push(Phrase::new(
            "the online judge would want the `package` line removed",
            "온라인 저지에 제출할 때는 package 줄을 지워야 합니다",
        ));
    }
    let main = main_class(&outline);
    if main != MAIN {
        notes.push(phrase!(
            "the online judge would want the main class named Main, not {main}",
            "온라인 저지에 제출할 때는 클래스 이름({main})을 Main으로 바꿔야 합니다"
        ));
    }
    if has_other_files {
        notes.push(Phrase::new(
            "the online judge would want all its classes in one file",
            "온라인 저지에 제출할 때는 모든 클래스를 한 파일에 넣어야 합니다",
        ));
    }
    notes
}

fn in_ascii(name: &str) -> String {
    name.chars()
        .map(|c| if c.is_ascii() { c.to_string() } else { format!("_{:x}", c as u32) })
        .collect()
}

fn public_class<'a>(outline: &Outline<'a>) -> Option<&'a str> {
    outline.outermost_classes().find(|class| class.is_public).map(|class| class.name)
}

/// Of several with a `main`, it is `Main` or the public one; or else the first.
fn main_class(outline: &Outline) -> String {
    let mains = outline.functions.iter().filter(|function| function.is_java_main());
    let name = |main: &Function| outline.classes_around(main).join("$");
    let (names, public): (Vec<String>, _) = (mains.map(name).collect(), public_class(outline));
    let preferred = names.iter().find(|name| *name == MAIN || Some(name.as_str()) == public);
    preferred.or(names.first()).filter(|name| !name.is_empty()).map_or(MAIN, |name| name).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_do_not_mislead() {
        let text = r#"/* package no; */ package 백준.gold; // class Decoy { void main(
            class Helper { String s = "class X { \" void main("; char c = '{'; Object k = Helper.class; }
            public final class 리모컨 { static class Inner { public static void main(String[] 인자) {} } }"#;
        let file = Portable::new(text, false);
        assert_eq!(file.stem.unwrap(), "_b9ac_baa8_cee8");
        assert_eq!(file.main_class, "_bc31_c900.gold._b9ac_baa8_cee8$Inner");
        assert!(file.text.contains("class _b9ac_baa8_cee8 {") && file.text.contains("인자"));
        assert_eq!(judge_notes(&Code::new(text, Syntax::Java), false).len(), 2);
    }
}
