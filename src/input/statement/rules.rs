//! Turns facts into rules. One that a sample breaks was misread, so it is dropped and its sentence
//! counts as not understood.

use std::collections::BTreeSet;

use super::declarations::{ANY_LENGTH, digits_of_a_huge};
use super::draft::{Draft, Rule, open_sides};
use super::facts::{Fact, Found, Sign};
use super::notation::GUESSED_POWER;
use super::patterns::regex;
use super::values::{Quantity, Values};

/// The rule with its guessed powers written as any other.
pub fn restored(rule: &str) -> String {
    regex!(r"‸1\b").replace_all(rule, "").replace(GUESSED_POWER, "^")
}

impl Draft<'_> {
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
                    || self.try_in_each_line(&text, is_guessed)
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
