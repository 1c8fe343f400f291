//! The drivers of C and C++. Each includes the learner's file, and then has the real `main`.
//!
//! Reading and writing are in a file that is compiled apart, so the system's headers and the learner's
//! names never meet.

use std::fmt::Write;

use super::{Driven, lacks, mentions};
use crate::source::function::{Callee, Type};
use crate::source::{Code, File, Splice};

const VALUES_HEADER: (&str, &str) = ("fewest_values.h", include_str!("fewest_values.h"));
const VALUES: &str = include_str!("fewest_values.c");
const CPP_HEADERS: [(&str, &str); 2] = [
    ("fewest_driver.hpp", include_str!("fewest_driver.hpp")),
    ("fewest_nodes.hpp", include_str!("fewest_nodes.hpp")),
];
const ALL_HEADERS: &str = "#include <bits/stdc++.h>\n";

pub fn cpp(code: &Code, callee: &Callee, path: &str) -> Driven {
    let mut driver = String::new();
    // As the first line, it can be precompiled.
    if callee.is_for_leetcode() || code.text.trim_start().starts_with(ALL_HEADERS) {
        driver += ALL_HEADERS;
    }
    for (class, name) in [("ListNode", "LIST"), ("TreeNode", "TREE")] {
        if lacks(code, callee, class) {
            let _ = writeln!(driver, "#define FEWEST_{name}_NODE");
        }
    }
    driver += "#include \"fewest_driver.hpp\"\n";
    if mentions(code, "ListNode") || mentions(code, "TreeNode") {
        driver += "#include \"fewest_nodes.hpp\"\n";
    }
    if callee.is_for_leetcode() {
        driver += "using namespace std;\n";
    }
    let mut body = String::new();
    for (place, parameter) in callee.parameters.iter().enumerate() {
        let kind = &parameter.spelling;
        let _ = writeln!(body, "    std::decay_t<{kind}> fewest_{place} = fewest::read<{kind}>();");
    }
    let passed =
        callee.parameters.iter().enumerate().map(|(place, it)| match it.spelling.contains('&') {
            false if Some(place) != callee.answer_in() => format!("std::move(fewest_{place})"),
            _ => format!("fewest_{place}"),
        });
    let owner = match callee.classes.join("::") {
        none if none.is_empty() => String::new(),
        class => format!("(new class {class}())->"),
    };
    let call = format!("{owner}{}({})", callee.name, Vec::from_iter(passed).join(", "));
    let _ = match (&callee.returns, callee.answer_in()) {
        (_, Some(place)) => writeln!(body, "    {call};\n    fewest::write(fewest_{place});"),
        (Type::Nothing, None) => writeln!(body, "    {call};\n    fewest_put(\"null\");"),
        _ => writeln!(body, "    fewest::write({call});"),
    };
    let text = Splice::all_applied(recursive_lambdas(code), code.text);
    driven(text, "cpp", driver + &around(path, &body), &CPP_HEADERS)
}

/// LeetCode's compiler takes `[&](this auto&& self)`, which GCC does only since version 14. Two macros
/// of `fewest_driver.hpp` make such a lambda work without it.
fn recursive_lambdas(code: &Code) -> Vec<Splice> {
    let before = |at: usize, new: &str| {
        let start = code.tokens[at].span.start;
        Splice { span: start..start, new: new.into() }
    };
    let mut splices = Vec::new();
    for at in 2..code.tokens.len() {
        let opening = [at - 2, at - 1, at, at + 1].map(|it| code.at(it));
        let (["]", "(", "this", "auto"], Some(first)) = (opening, code.tokens[at - 2].partner)
        else {
            continue;
        };
        splices.push(before(first, "FEWEST_RECURSIVE "));
        splices.push(Splice { span: code.tokens[at].span.clone(), new: "FEWEST_THIS".into() });
        let body = code.closed(at - 1) + 1;
        let returns_a_value = |at: usize| code.at(at) == "return" && code.after(at) != ";";
        if code.at(body) == "{" && !(body..code.closed(body)).any(returns_a_value) {
            splices.push(before(body, "-> void "));
        }
    }
    splices.sort_by_key(|splice| splice.span.start);
    splices
}

pub fn c(code: &Code, callee: &Callee, path: &str) -> Driven {
    let (mut body, mut passed) = (String::new(), Vec::new());
    for (place, parameter) in callee.parameters.iter().enumerate() {
        let ((kind, element), depth) = (in_c(&parameter.kind), parameter.kind.depth());
        let variable = if depth == 0 { element } else { "void *" };
        let _ = writeln!(
            body,
            "    {variable} fewest_{place};\n    size_t fewest_lengths_{place}[{}] = {{0}};\n    \
             fewest_read_c({kind}, {depth}, &fewest_{place}, fewest_lengths_{place});",
            depth + 1
        );
        passed.push(format!("fewest_{place}"));
        passed
            .extend((0..parameter.lengths).map(|level| format!("fewest_lengths_{place}[{level}]")));
    }
    let call = format!("{}({})", callee.name, passed.join(", "));
    let ((kind, element), depth) = (in_c(&callee.returns), callee.returns.depth());
    let variable = if depth == 0 { element } else { "const void *" };
    let _ = match callee.returns {
        Type::Nothing => writeln!(body, "    {call};\n    fewest_put(\"null\");"),
        _ => writeln!(
            body,
            "    {variable} fewest_answer = {call};\n    fewest_write_c({kind}, {depth}, &fewest_answer);"
        ),
    };
    driven(code.text.into(), "c", around(path, &body), &[])
}

/// What `fewest_values.h` calls the type's elements, and what C does.
fn in_c(kind: &Type) -> (&'static str, &'static str) {
    match kind.element() {
        Type::Whole(range) if *range.end() > u32::MAX.into() => ("FEWEST_LONG", "long long"),
        Type::Decimal => ("FEWEST_DOUBLE", "double"),
        Type::Boolean => ("FEWEST_BOOL", "_Bool"),
        Type::Character => ("FEWEST_CHAR", "char"),
        Type::Text => ("FEWEST_TEXT", "const char *"),
        _ => ("FEWEST_INT", "int"),
    }
}

/// The learner's file, whose own `main` is never called, and then ours. `signed` outlives a
/// `#define int long long`.
fn around(path: &str, body: &str) -> String {
    format!(
        "#include \"fewest_values.h\"\n#define main fewest_unused_main\n#include \"{path}\"\n#undef main\n\
         signed main() {{\n{body}    fewest_finish();\n}}\n"
    )
}

fn driven(text: String, extension: &str, driver: String, headers: &[(&str, &str)]) -> Driven {
    let mut files = vec![
        File::new(format!("fewest_driver.{extension}"), driver),
        File::new(format!("fewest_values.{extension}"), VALUES),
    ];
    files.extend([VALUES_HEADER].iter().chain(headers).map(|&(name, text)| File::new(name, text)));
    Driven { text, files }
}
