//! The layout and the values of a problem that reads standard input.

use regex_lite::Regex;

use super::draft::mentions;
use super::outline::{Line, Outline, is_indexed, name_of};
use super::patterns::regex;
use super::sentence::Sentence;
use super::values::{Quantity, Value, Values};
use crate::input::shape::Notation;
use crate::input::shape::guess::Round;
use crate::input::shape::guess::{
    Guided, Hints, Layout, Repeats, Seen, declaration, guided_layout,
};

/// The command that a line explains, such as `1 i v : …`: its first word, and its names.
pub fn kind(line: &str) -> Option<(String, Vec<String>)> {
    let start = &line[..line.floor_char_boundary(60)];
    if start.chars().take(3).any(|it| ('가'..='힣').contains(&it)) {
        return None;
    }
    let start = super::notation::plain(start);
    let found =
        regex!(r#"^\W*(\d|[A-Za-z_]+)((?: [A-Za-z]\w?(?:\[\w\])?)*)"?(?: ?[:-]|[가의]| ?\(|$)"#)
            .captures(&start)?;
    let name = |word: &str| word.replace("[i]", "").replace(['[', ']'], "");
    Some((found[1].to_owned(), found[2].split_whitespace().map(name).collect())).filter(
        |it: &(String, Vec<String>)| !it.1.is_empty() || !it.0.starts_with(char::is_numeric),
    )
}

pub fn layout(hints: &Hints, samples: &[String]) -> Option<Guided> {
    if samples.is_empty() {
        return from_words_alone(hints);
    }
    // What follows the layout in a statement may have been taken for more lines of it.
    let with_fewer_lines = |count: usize| {
        let fewer = Hints { lines: hints.lines.get(..count)?.to_vec(), ..hints.clone() };
        Some(Guided { is_certain: false, ..guided_layout(&fewer, samples)? })
    };
    guided_layout(hints, samples).or_else(|| with_fewer_lines(3)).or_else(|| with_fewer_lines(1))
}

/// With no sample, each line must have names or a width.
fn from_words_alone(hints: &Hints) -> Option<Guided> {
    let (mut lines, mut columns, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
    let mut spare = ('A'..='Z').map(String::from).filter(|it| !hints.reserved.contains(it));
    for (number, hint) in hints.lines.iter().enumerate() {
        let mut names = hint.names.clone();
        let count =
            hint.width.as_ref().and_then(|it| it.parse::<usize>().ok()).filter(|&it| it <= 8);
        let width = hint.width.as_ref().filter(|_| count.is_none());
        if names.is_empty() {
            names.extend(spare.by_ref().take(count.or(width.map(|_| 1))?));
        }
        let repeats = usize::from(hint.repeats != Repeats::Once);
        for (place, name) in names.iter().enumerate() {
            let depth = repeats + usize::from(width.is_some() && place + 1 == names.len());
            let (name, place) = (name.clone(), columns.len());
            columns.push(Seen {
                name,
                words: Vec::new(),
                length: None,
                is_text: false,
                is_quoted: false,
                place,
                depth,
            });
            numbers.push(Some(number));
        }
        let line = names.join(" ") + &width.map(|it| format!("[{it}]")).unwrap_or_default();
        lines.push(match &hint.repeats {
            Repeats::Once => line,
            Repeats::Times(count) => format!("{count} times: {line}"),
            Repeats::Often => {
                format!("{} times: {line}", columns.first().filter(|_| number > 0)?.name)
            }
        });
    }
    if hints.cases_from == Some(1) && lines.len() > 1 && !lines[1].contains(':') {
        let case = lines.split_off(1).join("; ");
        lines.push(format!("{} times: ({case})", columns[0].name));
    } else if hints.cases_from == Some(0) || lines.is_empty() {
        return None;
    }
    let layout = Layout { notation: Notation::Lines, text: lines.join("; "), columns };
    Some(Guided { layout, hints: numbers, is_certain: false })
}

pub fn values(
    guided: &Guided,
    outline: &Outline,
    hints: &Hints,
    sentences: &[&Sentence],
) -> Values {
    let mut values = Values::default();
    for seen in &guided.layout.columns {
        if values.all.iter().any(|it| it.name() == seen.name)
            || !mentions(&guided.layout.text, &seen.name)
        {
            continue;
        }
        let number = guided.hints[seen.place];
        let line = number.map(|it| &outline.lines[it]);
        let told = line.and_then(|line| line.names.iter().find(|it| name_of(&it.0) == seen.name));
        let beside = Vec::from_iter(
            guided.layout.columns.iter().filter(|it| guided.hints[it.place] == number),
        );
        let description = match (told, line) {
            (Some((_, words)), Some(line)) => {
                if beside.len() == 1 {
                    line.words.clone()
                } else {
                    words.clone()
                }
            }
            (_, Some(line)) => share_of(
                line,
                beside.iter().position(|it| it.name == seen.name).unwrap_or(0),
                beside.len(),
            ),
            _ => String::new(),
        };
        let description = description + &explanations(&seen.name, sentences);
        let is_a_command_s = hints.kinds.iter().any(|it| it.1.contains(&seen.name));
        let first = told
            .and_then(|it| it.0.run.as_ref()?.first.parse().ok())
            .or(line.and_then(|it| it.first_index));
        let mut value = Value {
            seen: seen.clone(),
            line: number,
            is_named: told.is_some() || is_a_command_s,
            description,
            is_word: false,
            is_a_place: false,
            first_index: first.unwrap_or(1),
        };
        let touches = told.is_some_and(|it| {
            it.0.run.as_ref().is_some_and(|run| run.joiner.is_none()) && is_indexed(&it.0)
        });
        value.is_word = is_word(
            &value,
            touches,
            beside.len() == 1 && !guided.layout.text.contains(&format!("{}[", seen.name)),
            sentences,
        );
        let said =
            line.and_then(|it| it.width.clone()).filter(|_| value.is_word && beside.len() == 1);
        value.seen.length = width(&value, said.as_deref(), &values, &guided.layout.text);
        let is_new = |name: &String| {
            name.len() == 1
                && name.starts_with(char::is_alphabetic)
                && values.all.iter().all(|it| it.name() != name)
        };
        if let Some(name) = said.filter(is_new) {
            values.aliases.push((name, Quantity::Length(values.all.len())));
        }
        if guided.layout.text.contains(&format!("{}[]", seen.name)) {
            let count = Quantity::Formula(format!("count({})", seen.name));
            values.aliases.extend(line.and_then(|it| Some((it.width.clone()?, count))));
        }
        values.all.push(value);
    }
    values
}

/// What other sentences call the value, as in "c는 굴의 길이이다" and "길이가 c인 도로".
fn explanations(name: &str, sentences: &[&Sentence]) -> String {
    let explains = regex!(r"({names})[은는] ([가-힣 ]+)|([가-힣]+)[이가] ({name})인");
    let mut words = String::new();
    for sentence in sentences.iter().filter(|it| it.is_korean) {
        for found in explains.captures_iter(&sentence.text) {
            if sentence.terms(&found[0]).any(|it| name_of(it) == name && !it.is_length) {
                words.extend([" ", found.get(2).or(found.get(3)).map_or("", |it| it.as_str())]);
            }
        }
    }
    words
}

pub fn is_a_count(layout: &str, name: &str) -> bool {
    layout.contains(&format!("{name} times")) || layout.contains(&format!("[{name}]"))
}

/// The earlier value that is the word's length. That they are equal in the samples may be chance.
fn width(word: &Value, said: Option<&str>, values: &Values, layout: &str) -> Option<String> {
    let named = |name: &str| values.all.iter().find(|it| it.name() == name);
    let (said, Seen { length, words, .. }) = (said.and_then(named), &word.seen);
    let Some(seen) = length.as_deref().and_then(named) else {
        return said.filter(|_| words.is_empty()).map(|it| it.name().into());
    };
    let width = said.filter(|it| it.seen.words == seen.seen.words);
    let is_a_size = regex!("길이|의 수|개수|length").is_match(&seen.description)
        && !is_a_count(layout, seen.name());
    let are_names = word.seen.depth > 0
        && (regex!("문자열|단어|이름|원소").is_match(&word.description)
            || words.iter().all(|it| it.bytes().all(|it| it.is_ascii_lowercase())))
        && is_a_count(layout, seen.name());
    let are_rows = words.len() > 1 && !are_names && !word.description.contains("진수");
    let is_likely = is_a_size || word.is_digits() || are_rows;
    width.or(is_likely.then_some(seen)).filter(|_| word.is_word).map(|it| it.name().into())
}

/// The part of what was said of a line that is about one of its `count` values. In "두 도시와 걸리는
/// 시간", the last noun is the last value's.
fn share_of(line: &Line, place: usize, count: usize) -> String {
    let parts_of =
        |clause| Vec::from_iter(regex!(r"[와과,] +(?:그리고 )?| 그리고 | and ").split(clause));
    let mut lists = line.clauses.iter().map(|it| parts_of(it));
    let Some(first) = lists.clone().next().filter(|_| count > 1) else { return line.words.clone() };
    let parts = lists.find(|parts| parts.len() == count).unwrap_or(first);
    match parts.len() {
        length if length == count => parts[place].into(),
        2.. if place + 1 == count => parts[parts.len() - 1].into(),
        length @ 2.. => parts[..length - 1].join(" "),
        _ => line.words.clone(),
    }
}

/// Digits are a number unless the statement calls them a string, or they are the rows of a grid.
fn is_word(value: &Value, touches: bool, is_alone: bool, sentences: &[&Sentence]) -> bool {
    let Seen { words, length, depth, name, .. } = &value.seen;
    let is_whole = |word: &String| word.parse::<i128>().is_ok_and(|it| it.to_string() == *word);
    if !words.iter().all(is_whole) {
        return declaration(&value.seen, true, Round::WithoutOrder)
            .is_some_and(|it| it.contains('~'));
    }
    let has_it = |sentence: &Sentence, pattern: &Regex| {
        pattern.find_iter(&sentence.text).any(|it| {
            sentence.terms(it.as_str()).any(|term| name_of(term) == *name && !term.is_length)
        })
    };
    if !touches && sentences.iter().any(|it| has_it(it, regex!("[≤<] ?{names}|{names} ?[≤<]")))
    {
        return false;
    }
    let is_called_so = |sentence: &&Sentence| {
        has_it(
            sentence,
            regex!(
                r"(?:문자열|string|단어) {name}|{names}(?: (?:is|are) .{0,16}string| consist|[은는].{0,30}(?:로만? 이루어|문자열[이입]))|\|{name}\| ?=|haracters? (?:in|of) {name}"
            ),
        )
    };
    let has_a_length = |sentence: &&Sentence| {
        regex!("{names}").find_iter(&sentence.text).any(|list| {
            let terms = Vec::from_iter(sentence.terms(list.as_str()));
            terms.last().is_some_and(|it| it.is_length) && terms.iter().any(|it| it.base == *name)
        })
    };
    let is_grid = length.is_some()
        && *depth == 1
        && is_alone
        && words.iter().any(|it| it.len() > 1)
        && words.len() > 1;
    let is_as_long_as_said = length.is_some() && *depth == 0 && words.iter().any(|it| it.len() > 2);
    touches
        || is_grid
        || is_as_long_as_said
        || sentences.iter().any(is_called_so)
        || (*depth == 0 && sentences.iter().any(has_a_length))
        || regex!(r"(?:\b[28]|이)진수(?:[가를]| *$)|문자열[이가을]? *(?:하나 )?주어|문자열 *$")
            .is_match(&value.description)
}
