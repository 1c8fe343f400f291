//! Every statement here was written for these tests.

mod bounds;
mod doubts;
mod gaps;
mod layouts;
mod limits;
mod phrases;
mod sites;

use super::patterns::Table;
use super::sentence::{Context, Sentence};
use super::{Additions, Statement, read};

/// A statement with this under its heading of the input. A `/` in a sample ends a line, and ` & ` a sample.
fn with_input(input: &str, samples: &str) -> String {
    let sample = |lines: &str| format!("예제 입력\n{}\n예제 출력\n1\n", lines.replace('/', "\n"));
    let samples = String::from_iter(samples.split(" & ").map(sample));
    format!("문제\n답을 구하자.\n입력\n{input}\n출력\n답을 출력한다.\n{samples}")
}

fn with_story(story: &str, input: &str, samples: &str) -> String {
    with_input(input, samples).replace("답을 구하자.", story)
}

/// A function's statement with one example.
fn with_call(constraints: &str, arguments: &str) -> String {
    format!("Example 1:\nInput: {arguments}\nOutput: 1\nConstraints:\n{constraints}\n")
}

fn statement(text: &str) -> Statement {
    read(text, &Additions::default()).unwrap_or_else(|why| panic!("{why:?}: {text}"))
}

/// The layout and the rules. What is guessed follows a `?`, and a sentence that is unread a `!`.
fn reading(statement: &Statement) -> String {
    let mark = |is_guessed| if is_guessed { "?" } else { "" };
    let mut parts = Vec::new();
    if let Some(input) = &statement.input {
        parts.push(format!("{}{}", mark(input.is_layout_guessed), input.layout));
        parts.extend(input.rules.iter().map(|it| format!("{}{}", mark(it.is_guessed), it.text)));
    }
    parts.extend(statement.unread.iter().map(|it| format!("!{it}")));
    parts.join(" | ")
}

/// Words, samples or arguments, and the [`reading`] of them.
type Case = (&'static str, &'static str, &'static str);

fn assert_readings(cases: &[Case], text: fn(&str, &str) -> String) {
    let misread = |&(words, samples, expected): &Case| {
        let found = reading(&statement(&text(words, samples)));
        (found != expected).then(|| format!("{words}\n   gives {found}\n     not {expected}\n"))
    };
    let misread = String::from_iter(cases.iter().filter_map(misread));
    assert!(misread.is_empty(), "\n{misread}");
}

/// The sentences of some words, as the patterns see them.
fn as_seen(words: &str) -> Vec<String> {
    let context = Context { known_names: &[], may_be_flattened: false };
    let sentences = words.lines().flat_map(super::sentence::split);
    sentences.map(|it| Sentence::new(it, context).text).collect()
}

fn assert_each_row_is_used<T>(table: &Table<T>, texts: impl IntoIterator<Item = String>) {
    let texts = Vec::from_iter(texts);
    let unused = table
        .iter()
        .zip(table.rows)
        .filter(|((row, _), _)| !texts.iter().any(|it| row.is_match(it)));
    let unused = Vec::from_iter(unused.map(|(_, row)| row.0));
    assert!(unused.is_empty(), "no test has a text for {unused:#?}");
}
