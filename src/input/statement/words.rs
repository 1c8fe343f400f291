//! Makes a word's pattern from all that was said of it.

use std::collections::BTreeSet;

use super::claims::{ANY_LETTER, BINARY, HEXADECIMAL, OCTAL};
use super::facts::{Fact, Found};
use super::patterns::regex;
use super::values::Value;
use crate::input::shape::guess::Round;
use crate::input::shape::guess::declaration;

/// The characters of a word, or the words that it can be.
pub struct Alphabet {
    /// The inside of a class; or whole words, with `|` between.
    pub text: String,
    pub has_whole_words: bool,
    pub is_guessed: bool,
}

fn escaped(text: &str) -> String {
    let escape = |it: char| {
        (!it.is_alphanumeric() && !" .#".contains(it)).then_some('\\').into_iter().chain([it])
    };
    text.chars().flat_map(escape).collect()
}

/// Those of a class that this module wrote.
fn letters_of(class: &str) -> BTreeSet<char> {
    let mut letters = BTreeSet::new();
    let mut rest = class.to_owned();
    for (range, all) in [("a-z", 'a'..='z'), ("A-Z", 'A'..='Z'), ("0-9", '0'..='9')] {
        if rest.contains(range) {
            letters.extend(all);
            rest = rest.replace(range, "");
        }
    }
    letters.extend(rest.chars().filter(|&it| it != '\\'));
    letters
}

fn class_of(mut letters: BTreeSet<char>) -> String {
    let mut class = String::new();
    for (range, all) in [("a-z", 'a'..='z'), ("A-Z", 'A'..='Z'), ("0-9", '0'..='9')] {
        if all.clone().all(|it| letters.contains(&it)) {
            class += range;
            letters.retain(|it| !all.contains(it));
        }
    }
    class + &escaped(&String::from_iter(letters))
}

/// Those of a number in base 2, 8 or 16, in the case that the samples have.
fn digits_of_a_base(number: usize, value: &Value, found: &[Found]) -> Option<&'static str> {
    let is_said = |base: &str| found.iter().any(|it| it.fact == Fact::Letters(number, base.into()));
    let has_only = |digits: &str| {
        value.seen.words.iter().all(|word| word.chars().all(|it| digits.contains(it)))
    };
    let bases = [
        (BINARY, "01", "01"),
        (OCTAL, "01234567", "0-7"),
        (HEXADECIMAL, "0123456789ABCDEF", "0-9A-F"),
        (HEXADECIMAL, "0123456789abcdef", "0-9a-f"),
    ];
    bases.into_iter().find(|(base, digits, _)| is_said(base) && has_only(digits)).map(|it| it.2)
}

/// `number` is the value's place among all.
pub fn alphabet(number: usize, value: &Value, found: &[Found]) -> Alphabet {
    if let Some(digits) = digits_of_a_base(number, value, found) {
        // Whether it may begin with 0 is seldom said.
        return Alphabet { text: digits.into(), has_whole_words: false, is_guessed: true };
    }
    let (mut letters, mut words, mut is_guessed) = (BTreeSet::new(), BTreeSet::new(), false);
    let (mut has_any_letter, mut listed) = (false, BTreeSet::new());
    for Found { fact, is_guessed: is_unsure, .. } in found {
        match fact {
            Fact::Letters(it, class) if *it == number && class == ANY_LETTER => {
                has_any_letter = true
            }
            Fact::Letters(_, class) if [BINARY, OCTAL, HEXADECIMAL].contains(&class.as_str()) => {
                continue;
            }
            Fact::Letters(it, class) if *it == number => {
                letters.extend(letters_of(class));
                listed.extend(class.chars().filter(|_| !class.contains('-')));
            }
            Fact::OneOf(it, all) if *it == number => {
                words.extend(all.iter().cloned());
                listed.extend(all.iter().filter(|it| it.len() == 1).flat_map(|it| it.chars()));
            }
            Fact::Code(it, word) if *it == number => drop(words.insert(word.clone())),
            _ => continue,
        }
        is_guessed |= is_unsure;
    }
    let seen = &value.seen.words;
    if words.iter().any(|it| it.chars().count() > 1) && seen.iter().all(|it| words.contains(it)) {
        let text = Vec::from_iter(words.iter().map(|it| escaped(it))).join("|");
        return Alphabet { text, has_whole_words: true, is_guessed };
    }
    letters.extend(words.iter().filter(|it| it.chars().count() == 1).flat_map(|it| it.chars()));
    let mut shown = BTreeSet::from_iter(seen.iter().flat_map(|it| it.chars()));
    shown.extend(value.seen.is_text.then_some(' '));
    let is_lacking = |it: &char| it.is_ascii_alphabetic() && !letters.contains(it);
    if has_any_letter
        && (shown.iter().any(is_lacking) || !letters.iter().any(char::is_ascii_alphabetic))
    {
        // "Letters" may mean those of one case, if the samples have no others.
        let cases = [
            ("a-z", char::is_ascii_lowercase as fn(&char) -> bool),
            ("A-Z", char::is_ascii_uppercase),
        ];
        let used = cases
            .into_iter()
            .filter(|(_, is)| shown.iter().any(is) || !shown.iter().any(char::is_ascii_alphabetic));
        let used = Vec::from_iter(used.flat_map(|(class, _)| letters_of(class)));
        is_guessed |= used.len() < 52;
        letters.extend(used);
    }
    // In "the capitals P and A", the list says more than the class.
    if listed.len() > 1
        && listed.iter().all(char::is_ascii_alphabetic)
        && shown.is_subset(&listed)
        && letters.len() == 26
    {
        letters = listed;
    }
    // A maze "of digits" has only those that its story explains.
    if value.seen.length.is_some()
        && letters.len() == 10
        && shown.iter().all(|it| "012".contains(*it))
    {
        letters.clear();
    }
    if letters.is_empty() || !shown.is_subset(&letters) {
        is_guessed = true;
        let guess = declaration(&value.seen, true, Round::WithoutOrder).unwrap_or_default();
        let pattern = guess.split_once(" ~ ").map_or("", |it| it.1);
        if letters.is_empty() && pattern.starts_with(char::is_alphabetic) {
            return Alphabet { text: pattern.into(), has_whole_words: true, is_guessed };
        }
        let ranges = ["a-z", "A-Z", "0-9"].into_iter().filter(|it| pattern.contains(it));
        letters.extend(shown.into_iter().chain(ranges.flat_map(letters_of)));
        letters.extend(letters.is_empty().then(|| letters_of("a-z")).into_iter().flatten());
    }
    // A long number is no string of any digits, since it does not begin with 0.
    is_guessed |= value.is_digits()
        && value.seen.length.is_none()
        && regex!("자연수|정수").is_match(&value.description);
    Alphabet { text: class_of(letters), has_whole_words: false, is_guessed }
}
