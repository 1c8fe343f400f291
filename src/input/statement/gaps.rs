//! Fills what a statement leaves open, from its story and from the samples. All of it is guessed.

use super::draft::{Draft, mentions, open_sides};
use super::facts::{Fact, Found, Sign};
use super::lines;
use super::outline::Outline;
use super::patterns::regex;
use super::reading::{Marked, Place, Setting};
use super::rules::{one_of, restored};
use super::sentence::Sentence;
use super::values::{Argument, Value, Values};

/// Gives each number both its bounds. `guess` has the rules that the samples suggest.
pub fn fill(draft: &mut Draft, values: &Values, story: &[Sentence], guess: &[String]) {
    let marked = Vec::from_iter(story.iter().map(|it| Marked::new(it, Place::Elsewhere)));
    let is_bounded = Vec::from_iter(
        values
            .all
            .iter()
            .map(|it| draft.with(&[]).is_some_and(|shape| !open_sides(&shape, it.name())[1])),
    );
    let outline = Outline::default();
    let facts = marked.iter().flat_map(|it| {
        it.read(Setting { values, outline: &outline, is_bounded: &is_bounded }).facts
    });
    let bound = |(fact, _): (Fact, bool)| match fact {
        Fact::Comparison(a, sign @ (Sign::AtMost | Sign::Less), b) => {
            Some(restored(&format!("{} {} {}", values.text(&a), sign.written(), values.text(&b))))
        }
        _ => None,
    };
    let mut likely = Vec::from_iter(facts.filter_map(bound));
    likely.extend(equal_lengths(values, draft.samples.len()));
    let layout = draft.layout.clone();
    let is_a_size = |name: &str| {
        let is_first = values.all.first().is_some_and(|it| it.name() == name);
        is_first || name.starts_with("len(") || lines::is_a_count(&layout, name)
    };
    let is_a_place = |names: &str| {
        let own = values.all.iter().find(|it| names.split(", ").next() == Some(it.name()));
        names.contains(',')
            || own.is_some_and(|it| {
                regex!("번호|위치|좌표|번째|노드|정점|도시|index|vertex|node")
                    .is_match(&it.description)
            })
    };
    let is_within = |low: &str, high: &str| is_a_size(high) && is_a_place(low);
    let (relations, ranges) = candidates(guess, is_within);
    likely.extend(relations);
    likely.extend(bounds_of_neighbours(draft, values));
    likely.extend(ranges);
    likely.extend(values.all.iter().flat_map(range_in_samples).flatten());
    close_ends(draft, &likely);
}

/// A guessed bound gives way to one of the user's on the same thing.
pub fn drop_replaced_guesses(draft: &mut Draft, given: &[&str]) {
    for rule in draft.rules.clone().into_iter().filter(|it| it.is_guessed && !it.text.contains('~'))
    {
        let Some((low, high)) = rule.text.split_once(" <= ").or(rule.text.split_once(" < ")) else {
            continue;
        };
        let (thing, side) = if low.contains(char::is_alphabetic) { (low, 1) } else { (high, 0) };
        if given.iter().any(|it| mentions(&it.replace(' ', ""), &thing.replace(' ', ""))) {
            let before = draft.rules.clone();
            draft.rules.retain(|it| *it != rule);
            if draft.with(&[]).is_none_or(|shape| open_sides(&shape, thing)[side]) {
                draft.rules = before;
            }
        }
    }
}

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

/// A bound that was read for one of a line's unnamed values was often meant for them all.
fn bounds_of_neighbours(draft: &Draft, values: &Values) -> Vec<String> {
    let Some(shape) = draft.with(&[]) else { return Vec::new() };
    let unnamed = || values.all.iter().filter(|it| !it.is_named && !it.is_word);
    let mut rules = Vec::new();
    for value in unnamed().filter(|it| open_sides(&shape, it.name()) == [false; 2]) {
        let Some(bounds) = shape.bounds_of(value.name()) else { continue };
        for name in unnamed().filter(|it| it.line == value.line).map(Value::name) {
            rules.push(format!("{name} <= {}", bounds.high));
        }
    }
    rules
}

/// The last resort, for a number that the guess took for something else.
fn range_in_samples(value: &Value) -> Option<[String; 2]> {
    let numbers = || value.seen.words.iter().filter_map(|word| word.parse::<i128>().ok());
    let (least, most, name) = (numbers().min()?.min(1), numbers().max()?, value.name());
    Some([format!("{least} <= {name}"), format!("{name} <= {most}")])
}

/// Closes each open end with the first of the `candidates` that does.
fn close_ends(draft: &mut Draft, candidates: &[String]) {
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

/// The rules of a guess that could close an end, as relations and as single bounds.
/// `is_within` tells whether one thing is likely to stay within another.
fn candidates(
    guess: &[String],
    is_within: impl Fn(&str, &str) -> bool,
) -> (Vec<String>, Vec<String>) {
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
            [_] if rule.starts_with("tree(") || rule.starts_with("permutation(") => {
                relations.push(rule.clone())
            }
            _ => {}
        }
    }
    (relations, bounds)
}
