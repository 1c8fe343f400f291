//! Guesses what one name is by itself: a word and its letters, or a number and its bounds.

use std::collections::BTreeSet;

use super::notation::Seen;
use crate::input::shape::decimals::decimal;
use crate::input::shape::decimals::parse_decimal;
use crate::solve::moves::expr::digit_count;

/// Lengths may grow to this, however short the samples are.
const LEAST_TOP_LENGTH: i128 = 20;
const MOST_KEYWORDS: usize = 6;

/// The hunts under a guess. Each is made only if the one before found nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Round {
    /// Every rule that the samples meet, and no value that is outside theirs by much.
    Cautious,
    /// Values may be equal, and reach the next power of ten.
    WithoutDistinctness,
    /// Values may be in any order, and sizes as small as 1.
    WithoutOrder,
    /// Numbers may be as large as an `int` holds.
    Large,
    /// They may be negative, and a word may have any letter.
    Wide,
}

/// How a number is used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It counts cases, edges or queries, of which one is surely enough.
    Repetitions,
    /// It counts lines of several values.
    Records,
    /// It counts anything else.
    Length,
    Vertices,
    /// It is one of a kind in its input or case.
    Single,
    Repeated,
}

/// The rule that makes the name a word or a decimal, unless it is a whole number.
pub fn declaration(seen: &Seen, may_be_bits: bool, round: Round) -> Option<String> {
    let Seen { name, words, .. } = seen;
    let longest = words.iter().map(|word| word.chars().count()).max().unwrap_or(0);
    let is_whole = |word: &String| word.parse::<i64>().is_ok_and(|it| it.to_string() == *word);
    if seen.is_quoted {
        return Some(format!("{name} ~ {}", pattern(seen, longest, round)));
    }
    // That a lone number is as long as another says is more often chance.
    let is_one_length = seen.depth == 0 && words.iter().all(|word| word.len() == longest);
    let is_bits = may_be_bits
        && longest >= 5
        && words.iter().all(|word| word.bytes().all(|it| b"01".contains(&it)));
    if !seen.is_text
        && words.iter().all(is_whole)
        && !is_bits
        && (seen.length.is_none() || longest < 3 || is_one_length)
    {
        return None;
    }
    let places = |word: &String| match word.split_once('.') {
        Some((whole, _)) if whole == "-0" || is_whole(&whole.into()) => {
            Some(parse_decimal(word)?.1)
        }
        _ => is_whole(word).then_some(0),
    };
    let places: Option<Vec<u32>> = words.iter().map(places).collect();
    Some(match places.and_then(|all| all.into_iter().max()) {
        Some(places @ 1..=9) if !seen.is_text => format!("decimals({name}, {places})"),
        _ => format!("{name} ~ {}", pattern(seen, longest, round)),
    })
}

fn pattern(seen: &Seen, longest: usize, round: Round) -> String {
    let distinct: BTreeSet<&String> = seen.words.iter().collect();
    let is_capitalised = |word: &&String| {
        word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase)
    };
    let are_capitalised = distinct.iter().all(is_capitalised);
    let are_keywords = distinct.len() <= MOST_KEYWORDS
        && (2 * seen.words.len() >= 3 * distinct.len() || (are_capitalised && round < Round::Wide))
        && distinct
            .iter()
            .all(|word| word.len() > 1 && word.bytes().all(|it| it.is_ascii_alphabetic()));
    if are_keywords && seen.length.is_none() && !seen.is_text {
        return distinct.into_iter().cloned().collect::<Vec<_>>().join("|");
    }
    if let Some(pattern) = signed_numbers(&seen.words).filter(|_| !seen.is_text) {
        return pattern;
    }
    let letters: BTreeSet<char> = seen.words.iter().flat_map(|word| word.chars()).collect();
    let shortest = seen.words.iter().map(|word| word.chars().count()).min().unwrap_or(0);
    let top = power_of_ten(longest as i128).max(LEAST_TOP_LENGTH);
    let letters = if letters.is_empty() { BTreeSet::from(['a']) } else { letters };
    let class = class(&letters, seen.is_text, round);
    let is_long_number = letters.iter().all(char::is_ascii_digit)
        && letters.len() > 2
        && !distinct.iter().any(|word| word.starts_with('0'));
    match &seen.length {
        _ if seen.is_text => format!("{class}{{1,100}}"),
        Some(length) => format!("{class}{{{length}}}"),
        None if seen.is_quoted && (shortest, longest) == (1, 1) => class,
        None if shortest == longest && longest > 0 && seen.words.len() >= 4 => {
            format!("{class}{{{longest}}}")
        }
        None if is_long_number => format!("[1-9][0-9]{{0,{}}}", top - 1),
        None => format!(
            "{class}{{{},{top}}}",
            shortest.min(if round < Round::WithoutOrder { 3 } else { 1 })
        ),
    }
}

/// The pattern of words such as `+4` and `*12`.
fn signed_numbers(words: &[String]) -> Option<String> {
    let (mut signs, mut most_digits) = (BTreeSet::new(), 0);
    for word in words {
        let sign = word.chars().next().filter(char::is_ascii_punctuation)?;
        word[1..].parse::<u64>().ok().filter(|&it| it > 0 && it.to_string() == word[1..])?;
        signs.insert(sign);
        most_digits = most_digits.max(word.len() - 1);
    }
    let signs = class(&signs, false, Round::Cautious);
    Some(format!("{signs}[1-9][0-9]{{0,{}}}", most_digits.checked_sub(1)?))
}

/// The letters that were seen. Many of one alphabet stand for all of it, and in later rounds fewer do.
fn class(letters: &BTreeSet<char>, has_spaces: bool, round: Round) -> String {
    let (mut class, mut rest) = (String::from("["), letters.clone());
    for (first, last) in [('a', 'z'), ('A', 'Z'), ('0', '9')] {
        let seen = letters.range(first..=last).count();
        let enough = match round {
            // A few capitals are more often codes than a part of the alphabet.
            Round::Wide if first == 'a' => 1,
            Round::Wide => 3,
            Round::WithoutOrder | Round::Large => 7,
            _ => (first..=last).count().min(12),
        };
        if seen >= enough {
            class.extend([first, '-', last]);
            rest.retain(|letter| !(first..=last).contains(letter));
        }
    }
    let (plain, signs): (Vec<char>, Vec<char>) =
        rest.into_iter().partition(|it| it.is_alphanumeric());
    class.extend(plain);
    for sign in signs {
        class.extend("[]\\-^".contains(sign).then_some('\\').into_iter().chain([sign]));
    }
    class + if has_spaces { " ]" } else { "]" }
}

/// The least power of ten that is no less.
fn power_of_ten(value: i128) -> i128 {
    if value <= 1 { 1 } else { 10i128.pow(digit_count(value - 1) as u32) }
}

/// Whether the values are likely the only ones there are, as the 0 and 1 of a grid are.
pub fn are_codes(values: &[i128]) -> bool {
    let distinct: BTreeSet<i128> = values.iter().copied().collect();
    distinct.iter().all(|value| (-1..=3).contains(value)) && values.len() >= 2 * distinct.len() + 2
}

/// Many problems need a size of 2 or 3 at least, and one whose samples all have 10 may need that.
pub fn bounds(name: &str, values: &[i128], decimals: u32, role: Role, round: Round) -> String {
    let least = values.iter().copied().min().unwrap_or(0);
    let most = values.iter().copied().max().unwrap_or(0);
    // A program's integers are no wider than the samples need.
    let widths = [i32::MAX.into(), (1 << 53) - 1, i64::MAX.into()].into_iter();
    let widest = widths.filter(|_| decimals == 0).find(|&it| most.max(-1 - least) <= it);
    let top = power_of_ten(most.max(-least)).min(widest.unwrap_or(i128::MAX));
    let floor = match (role, round) {
        (Role::Repetitions | Role::Repeated, _) => 1,
        (Role::Vertices, _) if round >= Round::WithoutOrder => 2,
        _ if round >= Round::WithoutOrder => 1,
        (Role::Single, Round::Cautious) => 10,
        (Role::Length, _) if least >= 10 => 10,
        (Role::Records, _) => 2,
        _ => 3,
    };
    let (low, high) = match (role, round) {
        (Role::Repetitions, _) => (least.min(floor), top.max(10)),
        (Role::Records | Role::Length | Role::Vertices, _) => {
            (least.min(floor), top.max(LEAST_TOP_LENGTH))
        }
        (Role::Repeated, _) if are_codes(values) => (least, most),
        (_, Round::Cautious) => (least.min(floor), most),
        (_, Round::Wide) if decimals == 0 => (least.min(-top), top.max(i32::MAX.into())),
        (_, Round::Large) if decimals == 0 && least >= 0 => {
            (least.min(floor), top.max(i32::MAX.into()))
        }
        _ if least < 0 => (least.min(-top), if most < 0 { -1 } else { top }),
        // They may be digits.
        (_, Round::WithoutDistinctness) if (2..10).contains(&most) => (least.min(floor), 9),
        _ => (least.min(floor), top),
    };
    format!("{} <= {name} <= {}", decimal(low, decimals), decimal(high, decimals))
}
