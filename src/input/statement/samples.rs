//! Finds a statement's samples: under headings, in LeetCode's examples, or in Programmers' table.

use std::collections::VecDeque;

use super::markup::Block;
use super::patterns::regex;
use super::sections::{Kind, Section, Sections};
use crate::input::json::{self, Json};

/// An input that comes with the problem.
#[derive(Debug, Clone, PartialEq, serde::Serialize)]
pub struct Sample {
    pub input: String,
    /// `None` where only a reference knows it.
    pub output: Option<String>,
}

/// The examples of a function.
pub struct Calls {
    pub parameters: Vec<String>,
    pub samples: Vec<Sample>,
}

pub fn of_lines(sections: &Sections) -> Vec<Sample> {
    let is_korean = sections.lines(Kind::Output).any(has_hangul_or_kana);
    // Codeforces explains its samples under a heading of their own.
    let may_be_explained = !sections
        .lines(Kind::Story)
        .chain(sections.lines(Kind::Opening))
        .any(|it| it.contains("limit per test"));
    let (mut inputs, mut samples) = (VecDeque::new(), Vec::new());
    for section in &sections.all {
        match section.kind {
            Kind::SampleInput => {
                inputs.push_back(text_of(section, sections.is_plain_text, |_, _| false))
            }
            Kind::SampleOutput => {
                let is_explanation = |line: &str, before: &[&str]| {
                    may_be_explained
                        && is_explanation(line, before, is_korean, sections.has_drawn_formulas)
                };
                let output = Some(text_of(section, sections.is_plain_text, is_explanation));
                samples.extend(inputs.pop_front().map(|input| Sample { input, output }));
            }
            _ => {}
        }
    }
    // After an empty output, copied text has only the words that explain it.
    for sample in samples.iter_mut().filter(|_| sections.has_drawn_formulas) {
        sample.output.take_if(|it| it.split(' ').count() >= 5 && it.ends_with(".\n"));
    }
    // SWEA shows only the start of a long sample.
    let is_cut = |text: &str| {
        sections.is_plain_text
            && regex!(r"\n(\.\.\.|…)\n$")
                .is_match(&text[text.floor_char_boundary(text.len().saturating_sub(8))..])
    };
    samples.retain(|it| {
        !it.output.as_deref().is_some_and(|output| is_cut(output) && is_cut(&it.input))
    });
    samples
}

/// Some of BOJ's statements are in Japanese.
fn has_hangul_or_kana(text: &str) -> bool {
    text.contains(|it| matches!(it, '가'..='힣' | 'ぁ'..='ヿ'))
}

/// Whether a line of copied text begins the words that follow a sample's output.
fn is_explanation(line: &str, before: &[&str], is_korean: bool, has_formulas: bool) -> bool {
    let Some(last) = before.last() else { return false };
    if is_korean {
        let is_sentence = |line: &str| {
            has_hangul_or_kana(line) && (line.split(' ').count() > 2 || line.ends_with("다."))
        };
        return is_sentence(line) && (last.is_empty() || !before.iter().any(|it| is_sentence(it)));
    }
    let words = |line: &'_ str| {
        let words = line.split(|it: char| !it.is_alphabetic()).filter(|word| word.len() > 1);
        Vec::from_iter(words.map(str::to_owned))
    };
    let own = words(line);
    // An output that is itself in words repeats them, or goes on with no empty line.
    let is_wordy = before.iter().any(|it| words(it).len() >= 2);
    let is_repeated = before.iter().take(50).any(|it| words(it).first() == own.first());
    let is_sentence =
        own.len() >= 3 || (!own.is_empty() && line.contains(' ') && line.ends_with(['.', ':']));
    let is_long = own.len() >= 6 && line.ends_with('.') && !last.ends_with('.');
    let is_a_formula = |line: &str| {
        !line.is_ascii() || line.contains(['=', '(']) && line.contains(char::is_numeric)
    };
    (is_sentence && (!is_wordy || ((last.is_empty() || is_long) && !is_repeated)))
        || (is_a_formula(line)
            && !before.iter().any(|it| is_a_formula(it))
            && !is_wordy
            && (has_formulas || last.is_empty()))
}

/// `ends` tells the first line that is no part of it, given those before.
fn text_of(section: &Section, is_plain_text: bool, ends: impl Fn(&str, &[&str]) -> bool) -> String {
    let verbatim = section.blocks.iter().find_map(|block| match block {
        Block::Verbatim(text) => Some(text),
        Block::Line(_) => None,
    });
    let mut lines: Vec<&str> = Vec::new();
    match verbatim {
        Some(text) => lines.extend(text.lines()),
        None => {
            let is_button = |line: &&str| ["", "Copy", "복사"].contains(&line.trim());
            for line in section.lines().skip_while(is_button).map(str::trim_end) {
                let is_file_name =
                    line.len() < 40 && regex!(r"^(sample_)?(in|out)put\.txt").is_match(line);
                if is_file_name || ends(line, &lines[lines.len().saturating_sub(50)..]) {
                    break;
                }
                // SWEA explains its samples in comments.
                lines.push(
                    line.split_once("   //").filter(|_| is_plain_text).map_or(line, |it| it.0),
                );
            }
        }
    }
    let text = String::from_iter(lines.iter().flat_map(|line| [line.trim_end(), "\n"]));
    format!("{}\n", text.trim_matches('\n').replace('\u{a0}', " "))
}

pub fn of_calls(sections: &Sections) -> Option<Calls> {
    let mut examples = sections.all.iter().filter(|it| it.kind == Kind::Examples);
    examples.find_map(table).or_else(|| labelled(sections))
}

/// The value as JSON, where it is written as Python would have it.
fn as_json(text: &str) -> Option<String> {
    let text = text.trim().replace('\u{a0}', " ").replace(['“', '”'], "\"");
    let respelled = text.replace('\'', "\"").replace("True", "true").replace("False", "false");
    let without_commas =
        regex!(r"^\d{1,3}(,\d{3})+$").is_match(&text).then(|| text.replace(',', ""));
    [text, respelled]
        .into_iter()
        .chain(without_commas)
        .find(|it| Json::parse(it).is_some())
        .map(|it| it + "\n")
}

/// A table that is headed by the arguments' names, and whose last column is the answer.
fn table(section: &Section) -> Option<Calls> {
    let mut rows = section.lines().filter(|line| !line.trim().is_empty());
    let header = rows.next().filter(|it| !it.contains(['=', ':']))?;
    let cells = |row: &'_ str| Vec::from_iter(row.split('\t').map(|it| it.trim().to_owned()));
    let mut parameters = match header.contains('\t') {
        true => cells(header),
        false => header.split_whitespace().map(String::from).collect(),
    };
    let sample = |row: &str| {
        let stream =
            serde_json::Deserializer::from_str(row).into_iter::<&serde_json::value::RawValue>();
        let mut values: Vec<String> = match row.contains('\t') {
            true => cells(row).iter().map(|it| as_json(it)).collect::<Option<_>>()?,
            false => stream.map(|it| as_json(it.ok()?.get())).collect::<Option<_>>()?,
        };
        (values.len() == parameters.len())
            .then(|| Sample { output: values.pop(), input: values.concat() })
    };
    let samples = Vec::from_iter(rows.map_while(sample));
    parameters.pop();
    // A heading may be "캐시크기(cacheSize)".
    let name =
        |cell: &String| regex!(r"[A-Za-z]\w*").find(cell).map_or("", |it| it.as_str()).to_owned();
    let parameters = Vec::from_iter(parameters.iter().map(name));
    (!samples.is_empty() && !parameters.is_empty()).then_some(Calls { parameters, samples })
}

/// Examples of the form `Input: nums = [1,2], k = 3` and `Output: 2`.
fn labelled(sections: &Sections) -> Option<Calls> {
    let mut calls = Calls { parameters: Vec::new(), samples: Vec::new() };
    for section in sections.all.iter().filter(|it| it.kind == Kind::Examples) {
        let text = Vec::from_iter(section.lines()).join("\n").replace('\u{a0}', " ");
        let Some((input, output)) =
            text.split_once("Input:").and_then(|it| it.1.split_once("Output:"))
        else {
            continue;
        };
        let input = input.trim();
        let Ok(values) = json::values(input) else { continue };
        let name = |value: &Json| {
            let before = input[..value.text().as_ptr().addr() - input.as_ptr().addr()].trim_end();
            let before = before.strip_suffix('=')?.trim_end();
            Some(before.rsplit(|it: char| !it.is_alphanumeric() && it != '_').next()?.to_owned())
        };
        let Some(names) = values.iter().map(name).collect::<Option<Vec<_>>>() else { continue };
        let mut answers =
            serde_json::Deserializer::from_str(output).into_iter::<&serde_json::value::RawValue>();
        let answer = answers.next().and_then(Result::ok);
        // In `2, nums = [1,2,_]` the answer is not the whole of it.
        let is_whole =
            output[answers.byte_offset()..].lines().next().is_none_or(|it| it.trim().is_empty());
        if calls.samples.is_empty() {
            calls.parameters.clone_from(&names);
        }
        let one_line = |text: &str| format!("{}\n", String::from_iter(text.lines().map(str::trim)));
        calls.samples.extend((names.len() == calls.parameters.len() && !names.is_empty()).then(
            || Sample {
                input: values.iter().map(|it| one_line(it.text())).collect(),
                output: answer.filter(|_| is_whole).map(|it| one_line(it.get())),
            },
        ));
    }
    (!calls.samples.is_empty()).then_some(calls)
}
