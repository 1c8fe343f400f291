//! Fills what a statement leaves open, from its story and from the samples. All of it is guessed.

use super::facts::{Fact, Found};
use super::patterns::{Table, regex};
use super::rules::{Draft, mentions, one_of};
use super::values::{Argument, Value, Values};
use crate::input::shape::Shape;
use crate::solve::moves::interval::Interval;

/// Words of a statement, and the guessed rules that they may well be about.
pub static CUES: Table<&[&str]> = Table::new(&[
    ("트리|tree", &["tree("]),
    ("순열|한 번씩|permutation", &["permutation("]),
    ("연결(되|할|된|돼)|갈 수|이동할 수|도달|경로|connected|reach|path|route", &["connected("]),
    (
        "다[르른릅]|중복|겹치|집합|(경우|일)[는은] (없|주어지지)|distinct|differ|unique|no two|twice|same",
        &["distinct(", "different("],
    ),
    ("정렬|순으로|차순|증가|sorted|increasing", &["sorted("]),
    (
        "하나|한 ?개|1개|한 마리|한 번|개수|항상|적어도|exactly|at least|always|one ",
        &["count(", "]["],
    ),
    ("길이가 같|길이.{0,20}같|same length|equal length", &[") == len("]),
    ("먼저|선행|비교|사이클|순환|cycle|acyclic|prerequisite", &["acyclic("]),
    ("가장자리|테두리|외곽|둘러|border|boundary|surround", &["border("]),
]);

/// The numbers whose every value the statement has explained, as in "0 is a road, and 1 a wall".
pub fn adopt_codes(draft: &mut Draft, values: &Values, found: &[Found]) {
    for (number, value) in values.all.iter().enumerate().filter(|it| !it.1.is_word) {
        let code = |it: &Found| match &it.fact {
            Fact::Code(value, code) if *value == number => Some(code.clone()),
            _ => None,
        };
        let mut codes = Vec::from_iter(found.iter().filter_map(code));
        let is_whole = value.seen.words.iter().all(|word| codes.contains(word));
        if !codes.is_empty()
            && (is_whole || value.seen.depth > 1)
            && draft.with(&[]).is_some_and(|shape| open_sides(&shape, value.name())[1])
        {
            codes.extend(value.seen.words.iter().cloned());
            codes.sort();
            codes.dedup();
            draft.try_add(&one_of(value.name(), &codes), !is_whole);
        }
    }
}

/// Whether it lacks a least value, and a greatest.
pub fn open_sides(shape: &Shape, name: &str) -> [bool; 2] {
    let ends = shape.open_ends().iter().find(|it| it.name == name);
    ends.map_or([false; 2], |it| [it.lacks_least, it.lacks_most])
}

/// Those of the guessed `rules` that the `doubts` point to. None narrows a bound, so the largest
/// inputs are still made.
pub fn cautious(
    draft: &Draft,
    values: &Values,
    rules: &[String],
    doubts: &str,
    is_a_graph: bool,
) -> Vec<String> {
    let mut cues = Vec::from_iter(
        CUES.iter().filter(|(row, _)| row.is_match(doubts)).flat_map(|(_, marks)| *marks).copied(),
    );
    cues.extend(["simple(", "\") == 1"].into_iter().skip((!is_a_graph).into()));
    let (mut kept, Some(before)) = (Vec::<&str>::new(), draft.with(&[])) else { return Vec::new() };
    for rule in rules.iter().filter(|rule| {
        cues.iter().any(|mark| rule.contains(mark)) && !rule.contains('<') && !draft.has(rule)
    }) {
        let names = rule.split_once('(').map_or("", |it| it.1.trim_end_matches(')'));
        // A tree is connected and simple, and in a list of pairs one column may repeat.
        let is_covered =
            draft.rules.iter().map(|it| it.text.as_str()).chain(kept.iter().copied()).any(|it| {
                let is_stronger = ["tree(", "permutation(", "simple(", "distinct("]
                    .iter()
                    .any(|kind| it.starts_with(kind));
                is_stronger && names.split(", ").all(|name| mentions(it, name))
            });
        let is_covered =
            is_covered && (rule.starts_with("simple(") || rule.starts_with("distinct("));
        let keeps_bounds = |after: Shape| {
            let keeps = |(name, old): (&str, Interval)| {
                after.bounds_of(name).is_some_and(|new| new.high >= old.high - 1)
            };
            before.bounds_by_name().all(keeps)
                && (!rule.starts_with("distinct(") || after.has_room_to_differ(names))
        };
        let is_of_a_grid = |value: &Value| {
            names.starts_with(&format!("{}, ", value.name()))
                && value.seen.depth + usize::from(value.is_word) > 1
        };
        let is_idle =
            is_covered || rule.starts_with("count(") && !values.all.iter().any(is_of_a_grid);
        if !is_idle && draft.with(&[&kept[..], &[rule]].concat()).is_some_and(keeps_bounds) {
            kept.push(rule);
        }
    }
    kept.into_iter().map(String::from).collect()
}

/// That a list is as long as an earlier one, or as a number says, or always equally long. One sample
/// could show any of these by chance.
pub fn equal_lengths(values: &Values, samples: usize) -> Vec<String> {
    let mut sizes = Vec::from_iter(
        values
            .all
            .iter()
            .filter(|it| it.seen.depth == 0 && !it.is_word)
            .map(|it| it.name().to_owned()),
    );
    let mut rules = Vec::new();
    for Argument { name, lists, .. } in
        values.arguments.iter().filter(|it| !it.has_nodes && samples > 1)
    {
        for length in (0..*lists).map(|depth| format!("len({name}{})", "[]".repeat(depth))) {
            let constants = (2..=4).map(|it| it.to_string()).filter(|_| length.contains('['));
            rules.extend(
                sizes.iter().cloned().chain(constants).map(|size| format!("{length} == {size}")),
            );
            sizes.push(length);
        }
    }
    rules
}

/// The last resort, for a number that the guess took for something else.
pub fn range_in_samples(value: &Value) -> Option<[String; 2]> {
    let numbers = || value.seen.words.iter().filter_map(|word| word.parse::<i128>().ok());
    let (least, most, name) = (numbers().min()?.min(1), numbers().max()?, value.name());
    Some([format!("{least} <= {name}"), format!("{name} <= {most}")])
}

/// Closes each open end with the first of the `candidates` that does.
pub fn close_ends(draft: &mut Draft, candidates: &[String]) {
    let mut left_open: Vec<String> = Vec::new();
    while let Some(shape) = draft.with(&[]) {
        let Some(open) = shape.open_ends().iter().find(|it| !left_open.contains(&it.name)) else {
            for assumed in shape.assumed() {
                let is_alike = |rule: &&String| {
                    rule.starts_with("count(")
                        && rule.split(' ').next() == assumed.split(' ').next()
                };
                candidates
                    .iter()
                    .filter(is_alike)
                    .chain([assumed])
                    .any(|rule| draft.try_add(rule, true));
            }
            return;
        };
        let before = open_sides(&shape, &open.name);
        let closes = |rule: &&String| {
            mentions(rule, &open.name)
                && !draft.has(rule)
                && draft.with(&[rule]).is_some_and(|it| open_sides(&it, &open.name) != before)
        };
        match candidates.iter().find(closes) {
            Some(rule) => draft.add(rule, true),
            None => left_open.push(open.name.clone()),
        }
    }
}

/// The rules of a guess that could close an end, with each pair of bounds parted, and the bounds last.
/// `is_within` tells whether one thing is likely to stay within another.
pub fn candidates(guess: &[String], is_within: impl Fn(&str, &str) -> bool) -> Vec<String> {
    let (mut relations, mut bounds) = (Vec::new(), Vec::new());
    for rule in guess.iter().filter(|it| !it.contains('~')) {
        match regex!(" <=? ").split(rule).collect::<Vec<_>>()[..] {
            [least, name, most] => {
                // 0 or 1 is seldom illegal, and a sample's own least value seldom the least.
                let least = if least.parse::<u64>().is_ok_and(|it| it > 1) { "1" } else { least };
                bounds.extend([format!("{least} <= {name}"), format!("{name} <= {most}")]);
            }
            [least, _] if least.parse::<i64>().is_ok() => relations.insert(0, rule.clone()),
            [low, high] if is_within(low, high) || low.starts_with("count(") => {
                relations.push(rule.clone())
            }
            [_] if rule.starts_with("tree(") => relations.push(rule.clone()),
            _ => {}
        }
    }
    [relations, bounds].concat()
}
