//! Turns facts into rules, and lets the samples decide: a rule that one of them breaks was misread,
//! so it is dropped and its sentence counts as unread.

use std::collections::BTreeSet;

use super::facts::{Fact, Found, Sign};
use super::formulas::COUNTER;
use super::gaps::open_sides;
use super::notation::GUESSED_POWER;
use super::patterns::regex;
use super::values::{Quantity, Value, Values};
use super::words::alphabet;
use crate::input::reader::Validation;
use crate::input::shape::guess::declaration;
use crate::input::shape::{MOST_RULES, Notation, Shape};

/// A word is this long at most until its rules have been read.
const ANY_LENGTH: i128 = 10_000_000;
/// A number of more digits is written as a word.
const MOST_DIGITS: usize = 37;

#[derive(Debug, Clone, PartialEq)]
pub struct Rule {
    pub text: String,
    pub is_guessed: bool,
}

/// A layout, and the rules that it has so far. Every sample obeys them.
pub struct Draft<'a> {
    pub notation: Notation,
    pub layout: String,
    pub rules: Vec<Rule>,
    pub samples: &'a [String],
}

/// Whether a rule has this name, as a whole word.
pub fn mentions(rule: &str, name: &str) -> bool {
    let is_part = |it: char| it.is_alphanumeric() || it == '_';
    rule.match_indices(name).any(|(at, _)| {
        !rule[..at].ends_with(is_part) && !rule[at + name.len()..].starts_with(is_part)
    })
}

/// The rule with its guessed powers written as any other.
pub fn restored(rule: &str) -> String {
    regex!(r"‸1\b").replace_all(rule, "").replace(GUESSED_POWER, "^")
}

impl Draft<'_> {
    /// The shape with these rules too, if every sample obeys it.
    pub fn with(&self, more: &[&str]) -> Option<Shape> {
        let rules = Vec::from_iter(
            self.rules.iter().map(|it| it.text.as_str()).chain(more.iter().copied()),
        );
        let shape = Shape::parse_as(self.notation, &self.layout, &rules).ok()?;
        let obeys = |sample: &String| shape.read_all(sample.as_bytes(), Validation::Legal).is_ok();
        self.samples.iter().all(obeys).then_some(shape)
    }

    pub fn has(&self, text: &str) -> bool {
        self.rules.iter().any(|rule| rule.text == text)
    }

    pub fn add(&mut self, text: &str, is_guessed: bool) {
        for text in text.split("; ") {
            if !self.has(text) {
                self.rules.push(Rule { text: text.into(), is_guessed });
            }
        }
    }

    /// Adds the rule if the samples obey it, and says whether they do.
    pub fn try_add(&mut self, text: &str, is_guessed: bool) -> bool {
        let holds =
            self.has(text) || (self.rules.len() < MOST_RULES / 2 && self.with(&[text]).is_some());
        if holds {
            self.add(text, is_guessed);
        }
        holds
    }

    /// Gives each word its characters, and each decimal its places. Lengths come later.
    pub fn declare(&mut self, values: &Values, found: &[Found], given: &[&str]) {
        for (number, value) in values.all.iter().enumerate() {
            let name = value.name();
            let declares = |rule: &&str| match rule.split_once('~') {
                Some((names, _)) => mentions(names, name),
                None => rule.starts_with("decimals") && mentions(rule, name),
            };
            if given.iter().any(declares) {
                continue;
            } else if let Some(digits) = digits_of_a_huge(number, found) {
                self.add(&format!("{name} ~ [1-9][0-9]{{0,{}}}|0", digits - 1), true);
            } else if value.is_word {
                let alphabet = alphabet(number, value, found);
                let pattern = match alphabet.has_whole_words {
                    true => alphabet.text,
                    false if let Some(width) = &value.seen.length => {
                        format!("[{}]{{{width}}}", alphabet.text)
                    }
                    false => format!("[{}]{{0,{ANY_LENGTH}}}", alphabet.text),
                };
                self.rules.push(Rule {
                    text: format!("{name} ~ {pattern}"),
                    is_guessed: alphabet.is_guessed,
                });
            } else if let Some(rule) =
                declaration(&value.seen, false, false).filter(|it| it.starts_with("decimals"))
            {
                self.add(&rule, true);
            }
        }
    }

    /// Adds what the samples obey, and gives the sentences of the rest.
    pub fn adopt(&mut self, values: &Values, found: &[Found]) -> BTreeSet<usize> {
        let mut refuted = BTreeSet::new();
        let mut readings = Vec::from_iter(found.iter().map(|it| (it, readings(it, values, found))));
        // A graph's rules ask whether its vertices count from 0.
        readings.sort_by_key(|(it, _)| {
            (
                matches!(it.fact, Fact::Rule(_)),
                !matches!(it.fact, Fact::Comparison(_, Sign::Equal, _)),
            )
        });
        for (Found { sentence, is_guessed, .. }, readings) in readings {
            let mut add = |text: &String| {
                let is_guessed = *is_guessed || text.contains(GUESSED_POWER);
                let text = restored(text);
                self.try_as_a_length(&text)
                    || self.try_add(&text, is_guessed)
                    || self.try_with_a_counter(&text, values, is_guessed)
            };
            if !readings.is_empty() && !readings.iter().any(&mut add) {
                refuted.insert(*sentence);
            }
        }
        // No part of a sum is greater than the sum.
        for Rule { text, is_guessed } in self.rules.clone() {
            if let Some(found) = regex!(r"^sum\((.+)\) (?:<=|==) (.+)$").captures(&text)
                && self
                    .with(&[])
                    .and_then(|shape| {
                        shape.bounds_of(&found[1]).filter(|_| !open_sides(&shape, &found[1])[1])
                    })
                    .is_none_or(|it| it.high >= ANY_LENGTH && found[1].starts_with("len("))
            {
                self.try_add(&format!("{} <= {}", &found[1], &found[2]), is_guessed);
            }
        }
        refuted
    }

    /// Writes a rule such as `len(b) == len(a)` into a call's layout, so that the lists pair up.
    pub fn try_as_a_length(&mut self, rule: &str) -> bool {
        let Some((a, b)) = rule.split_once(" == ") else { return false };
        [(b, a), (a, b)].into_iter().any(|(length, count)| {
            let Some(found) = regex!(r"^len\((\w+)((?:\[\])*)\)$").captures(length) else {
                return false;
            };
            let before = self.layout.clone();
            let is_it = |argument: &&str| {
                argument.strip_prefix(&found[1]).is_some_and(|it| it.starts_with('['))
            };
            let Some(old) = before.split(", ").find(is_it) else { return false };
            let mut brackets =
                regex!(r"\[(?:[^\[\]]|\[\])*\]").find_iter(old.split(':').next().unwrap_or(old));
            let Some(open) = brackets
                .nth(found[2].len() / 2)
                .filter(|it| it.len() <= 3 && !it.as_str().contains(char::is_alphanumeric))
            else {
                return false;
            };
            let new = format!("{}[{count}]{}", &old[..open.start()], &old[open.end()..]);
            self.layout =
                Vec::from_iter(before.split(", ").map(|it| if it == old { &new } else { it }))
                    .join(", ");
            let holds = !count.contains(',') && self.with(&[]).is_some();
            if !holds {
                self.layout = before;
            }
            holds
        })
    }

    /// For a rule such as `P < i`, the layout must number P's places.
    fn try_with_a_counter(&mut self, rule: &str, values: &Values, is_guessed: bool) -> bool {
        let counted = values.all.iter().find(|it| it.seen.depth > 0 && mentions(rule, it.name()));
        let Some(Value { seen, first_index, .. }) = counted.filter(|_| mentions(rule, COUNTER))
        else {
            return false;
        };
        let before = self.layout.clone();
        let is_it = |&(at, _): &(usize, &str)| {
            mentions(
                &before[at.saturating_sub(1)..(at + seen.name.len() + 1).min(before.len())],
                &seen.name,
            )
        };
        let Some((at, _)) = before.match_indices(&seen.name).find(is_it) else { return false };
        let is_array = before[at + seen.name.len()..].starts_with('[');
        let end = if is_array {
            before[at..].find(']').map(|it| at + it)
        } else {
            before[..at].rfind(':')
        };
        if let Some(end) =
            end.filter(|_| self.notation == Notation::Lines && !mentions(&before, COUNTER))
        {
            self.layout.insert_str(end, &format!(" as {COUNTER}"));
        }
        let shifted = match first_index - 1 {
            0 => rule.into(),
            shift => regex!(r"\bi\b").replace_all(rule, format!("({COUNTER}{shift:+})")),
        };
        let holds = self.try_add(&shifted, is_guessed);
        if !holds {
            self.layout = before;
        }
        holds
    }

    /// Writes each word's length into its pattern, in place of the rules that gave it.
    pub fn settle_lengths(&mut self, values: &Values) {
        for (number, value) in values.all.iter().enumerate() {
            let open = format!("{{0,{ANY_LENGTH}}}");
            let is_its = |rule: &Rule| {
                rule.text.starts_with(&format!("{} ~", value.name())) && rule.text.ends_with(&open)
            };
            let Some(place) = self.rules.iter().position(is_its) else { continue };
            let term = values.text(&Quantity::Length(number));
            let (lengths, is_guessed) = self.lengths(value, &term);
            let before = self.rules.clone();
            let rule = &mut self.rules[place];
            rule.text = rule.text.replace(&open, &format!("{{{lengths}}}")).replace("{1}", "");
            rule.is_guessed |= is_guessed;
            let is_in_pattern = |rule: &Rule| {
                let sides = regex!(" (?:<=?|==) ").split(&rule.text).collect::<Vec<_>>();
                let is_plain = |side: &&str| {
                    *side == term || *side == lengths || !side.contains(char::is_alphabetic)
                };
                sides.contains(&&*term) && sides.iter().all(is_plain)
            };
            // A pattern bounds nothing else, as `k <= len(S)` needs.
            if self.rules.iter().all(|rule| {
                is_in_pattern(rule) || !mentions(&rule.text, &term) || rule.text.starts_with("sum(")
            }) {
                self.rules.retain(|rule| !is_in_pattern(rule));
            }
            if self.with(&[]).is_none() {
                self.rules = before;
                let longest = value.seen.words.iter().map(String::len).max().unwrap_or(0).max(100);
                self.rules[place] = Rule {
                    text: self.rules[place].text.replace(&open, &format!("{{0,{longest}}}")),
                    is_guessed: true,
                };
            }
        }
    }

    /// What goes between a pattern's braces, and whether it is guessed.
    fn lengths(&self, value: &Value, term: &str) -> (String, bool) {
        let own = Vec::from_iter(self.rules.iter().filter(|it| mentions(&it.text, term)));
        let equal = own.iter().find_map(|rule| {
            let (a, b) = rule.text.split_once(" == ")?;
            Some((if a == term { b } else { Some(a).filter(|_| b == term)? }, rule.is_guessed))
                .filter(|it| !it.0.contains("len("))
        });
        if let Some((length, is_guessed)) = equal {
            return (length.into(), is_guessed);
        }
        let bounds = self
            .with(&[])
            .and_then(|shape| shape.bounds_of(term))
            .filter(|it| it.high < ANY_LENGTH);
        let sizes = || value.seen.words.iter().map(|word| word.chars().count());
        match bounds {
            Some(bounds) => {
                let may_be_empty = self.has(&format!("0 <= {term}"));
                let least = bounds.low.max((!may_be_empty).into());
                let lengths = if least == bounds.high {
                    least.to_string()
                } else {
                    format!("{least},{}", bounds.high)
                };
                (lengths, own.iter().any(|it| it.is_guessed))
            }
            _ if sizes().count() > 1 && sizes().all(|it| it == 1) => ("1".into(), false),
            _ if sizes().count() > 2 && sizes().min() == sizes().max() => {
                (sizes().max().unwrap_or(1).to_string(), true)
            }
            _ => {
                let longest = if value.seen.is_text { 100 } else { 20 };
                (
                    format!(
                        "{},{}",
                        sizes().min().unwrap_or(1).min(1),
                        sizes().fold(longest, usize::max)
                    ),
                    true,
                )
            }
        }
    }
}

/// How many digits the number may have, if that is too many for arithmetic.
fn digits_of_a_huge(number: usize, found: &[Found]) -> Option<usize> {
    found.iter().find_map(|it| match &it.fact {
        Fact::Comparison(Quantity::Value(value), _, Quantity::Formula(most))
            if *value == number =>
        {
            most.strip_prefix("10^")?.parse().ok().filter(|&digits| digits > MOST_DIGITS)
        }
        _ => None,
    })
}

/// The rules that a fact could be. None, where a declaration has said it.
fn readings(Found { fact, .. }: &Found, values: &Values, all: &[Found]) -> Vec<String> {
    let is_word = |value: usize| values.all[value].is_word;
    match fact {
        Fact::Rule(readings) => readings.clone(),
        Fact::Comparison(a, sign, b) => {
            let is_huge = |it: &Quantity| matches!(*it, Quantity::Value(it) if digits_of_a_huge(it, all).is_some());
            // A word that is held to a number is that long.
            let side = |it: &Quantity| match *it {
                Quantity::Value(it)
                    if is_word(it)
                        && *sign != Sign::Unequal
                        && (values.all[it].seen.depth == 0 || !values.all[it].is_digits()) =>
                {
                    values.text(&Quantity::Length(it))
                }
                _ => values.text(it),
            };
            if is_huge(a) || is_huge(b) || side(a) == side(b) {
                Vec::new()
            } else {
                vec![format!("{} {} {}", side(a), sign.written(), side(b))]
            }
        }
        &Fact::OneOf(value, ref items) if !is_word(value) => {
            vec![one_of(values.all[value].name(), items)]
        }
        _ => Vec::new(),
    }
}

/// The rule that a number is one of these.
pub fn one_of(name: &str, items: &[String]) -> String {
    let numbers = BTreeSet::from_iter(items.iter().filter_map(|it| it.parse::<i64>().ok()));
    let range = numbers
        .first()
        .zip(numbers.last())
        .filter(|_| items.iter().all(|it| it.parse::<i64>().is_ok()));
    let each = || Vec::from_iter(items.iter().map(|it| format!("{name} == {it}"))).join(" or ");
    match range {
        Some((least, most)) if most.abs_diff(*least) < numbers.len() as u64 => {
            format!("{least} <= {name}; {name} <= {most}")
        }
        Some((least, most)) => format!("{least} <= {name}; {name} <= {most}; {}", each()),
        None => each(),
    }
}

/// Joins `1 <= N` and `N <= 100`, as a person would write them.
pub fn chained(rules: Vec<Rule>) -> Vec<Rule> {
    let mut joined: Vec<Rule> = Vec::new();
    let sides = |rule: &Rule| Vec::from_iter(regex!(" <=? ").split(&rule.text).map(String::from));
    for rule in rules {
        let is_name = |side: &str| side.starts_with(char::is_alphabetic);
        let own = sides(&rule);
        let mut peers = joined.iter_mut().filter(|it| {
            it.is_guessed == rule.is_guessed
                && own.len() == 2
                && !it.text.contains(['~', ','])
                && !it.text.contains(" or ")
        });
        let is_joined = peers.any(|earlier| match &sides(earlier)[..] {
            [_, .., last] if *last == own[0] && is_name(last) => {
                earlier.text += &rule.text[last.len()..];
                true
            }
            [first, _, ..] if *first == own[1] && is_name(first) => {
                earlier.text = format!("{}{}", rule.text, &earlier.text[first.len()..]);
                true
            }
            _ => false,
        });
        if !is_joined {
            joined.push(rule);
        }
    }
    joined
}
