//! The driver of Java and Kotlin. It goes by reflection, so it needs only the function's name.

use super::{Driven, lacks};
use crate::source::function::{Callee, Parameter};
use crate::source::outline::Outline;
use crate::source::{Code, File, Files, Splice};

/// Each with its path. They are in a package of their own, and the same for every program.
const SHARED: [(&str, &str); 3] = [
    ("fewest/Driver.java", include_str!("Driver.java")),
    ("fewest/Reader.java", include_str!("Reader.java")),
    ("fewest/Writer.java", include_str!("Writer.java")),
];

const IMPORTS: &str = "import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.stream.*; import java.math.*; ";
const SUPPLIED: [(&str, &str); 3] = [
    ("ListNode", include_str!("ListNode.java")),
    ("TreeNode", include_str!("TreeNode.java")),
    ("Pair", include_str!("Pair.java")),
];

pub fn java(files: &Files, code: &Code, callee: &Callee) -> Driven {
    let package = Outline::of(code).package;
    let start = package.as_ref().map_or(0, |it| it.end);
    let imports = if callee.is_for_leetcode() { IMPORTS } else { "" };
    let text = Splice { span: start..start, new: imports.into() }.applied(code.text);

    let is_in_a_part = |name: &str| {
        let declares =
            |file: &File| Outline::of(&Code::new(&file.text, code.syntax)).declares(name);
        files.auxiliary.iter().any(declares)
    };
    let is_needed = |name: &str| {
        (callee.is_for_leetcode() || name != "Pair")
            && lacks(code, callee, name)
            && !is_in_a_part(name)
    };
    let supplied = SUPPLIED.iter().filter(|(name, _)| is_needed(name)).map(|(_, text)| *text);
    let heading = package.map_or(String::new(), |it| format!("package {}; ", it.name));
    let main = main_class(&callee.classes.join("."), callee);
    let start = heading + &[main.as_str()].into_iter().chain(supplied).collect::<String>();
    Driven { text, files: with_shared_classes(start) }
}

/// A function outside any class is in one that is named for its file.
pub fn kotlin(code: &Code, callee: &Callee, path: &str) -> Driven {
    let mut class = match callee.classes.join(".") {
        none if none.is_empty() => path.replace(".kt", "Kt"),
        class => class,
    };
    if code.at(0) == "package" {
        let package =
            (1..code.tokens.len()).take_while(|&at| code.tokens[at].line == code.tokens[0].line);
        class = format!(
            "{}.{class}",
            String::from_iter(package.map(|at| code.at(at))).trim_end_matches(';')
        );
    }
    Driven { text: code.text.into(), files: with_shared_classes(main_class(&class, callee)) }
}

fn main_class(class: &str, callee: &Callee) -> String {
    let name = &callee.name;
    let erased = |it: &Parameter| {
        let class =
            it.spelling.trim_start_matches("final ").split(['<', '[']).next().unwrap_or_default();
        let brackets = it.spelling.rsplit('>').next().unwrap_or_default().matches('[').count();
        let letters = class.rsplit('.').next().unwrap_or_default().matches(char::is_alphanumeric);
        format!(", \"{}{}\"", String::from_iter(letters), "[]".repeat(brackets))
    };
    // Kotlin's `IntArray` is Java's `int[]`.
    let types = String::from_iter(callee.parameters.iter().map(erased)).replace("Array\"", "[]\"");
    let answer_in = callee.answer_in().map_or(-1, |place| place as i64);
    format!(
        "class FewestStart {{ public static void main(String[] words) throws Throwable {{ \
         fewest.Driver.run({class}.class, \"{name}\", {answer_in}{types}); }} }}\n"
    )
}

fn with_shared_classes(start: String) -> Vec<File> {
    let shared = SHARED.map(|(path, text)| File::new(path, text));
    [File::new("FewestStart.java", start)].into_iter().chain(shared).collect()
}
