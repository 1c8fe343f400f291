//! Says which values are words or decimals, and how long each word is.

use super::draft::{Draft, Rule, mentions};
use super::facts::{Fact, Found, Sign};
use super::patterns::regex;
use super::values::{Quantity, Value, Values};
use super::words::alphabet;
use crate::input::shape::guess::{Round, declaration};

/// A word is this long at most until its rules have been read.
pub const ANY_LENGTH: i128 = 10_000_000;
/// A number of more digits is written as a word.
const MOST_DIGITS: usize = 37;

impl Draft<'_> {
    /// Gives each word its characters, and each decimal its places. Lengths come later. A rule that
    /// the user has `given` comes first.
    pub fn declare(&mut self, values: &Values, found: &[Found], given: &[&str]) {
        for (number, value) in values.all.iter().enumerate() {
            let name = value.name();
            let declares = |rule: &&&str| match rule.split_once('~') {
                Some((names, _)) => mentions(names, name),
                None => rule.starts_with("decimals") && mentions(rule, name),
            };
            if let Some(rule) = given.iter().find(declares) {
                self.add(rule, false);
            } else if let Some(digits) = digits_of_a_huge(number, found) {
                let mut pattern = format!("[1-9][0-9]{{0,{}}}", digits - 1);
                match least_of(number, found) {
                    Some("0") => pattern += "|0",
                    Some(least) if least.starts_with('-') => pattern = format!("\\-?{pattern}|0"),
                    _ if value.seen.words.iter().any(|it| it == "0") => pattern += "|0",
                    _ => {}
                }
                self.add(&format!("{name} ~ {pattern}"), true);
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
            } else if let Some(rule) = declaration(&value.seen, false, Round::WithoutOrder)
                .filter(|it| it.starts_with("decimals"))
            {
                self.add(&rule, true);
            }
        }
    }

    /// The term for each word's length, where nothing bounds that yet.
    pub fn open_lengths<'v>(&self, values: &'v Values) -> Vec<(&'v Value, String)> {
        let open = |(number, value): (usize, &'v Value)| {
            let term = values.text(&Quantity::Length(number));
            self.place_of_open_pattern(value)?;
            let is_bounded = |rule: &Rule| {
                mentions(&rule.text, &term)
                    && !rule.text.ends_with(&format!(" <= {term}"))
                    && !rule.text.ends_with(&format!(" < {term}"))
            };
            (!self.rules.iter().any(is_bounded)).then_some((value, term))
        };
        values.all.iter().enumerate().filter_map(open).collect()
    }

    fn place_of_open_pattern(&self, value: &Value) -> Option<usize> {
        let (start, end) = (format!("{} ~", value.name()), format!("{{0,{ANY_LENGTH}}}"));
        self.rules.iter().position(|it| it.text.starts_with(&start) && it.text.ends_with(&end))
    }

    /// Writes each word's length into its pattern, in place of the rules that gave it.
    pub fn settle_lengths(&mut self, values: &Values) {
        for (number, value) in values.all.iter().enumerate() {
            let open = format!("{{0,{ANY_LENGTH}}}");
            let Some(place) = self.place_of_open_pattern(value) else { continue };
            let term = values.text(&Quantity::Length(number));
            let (lengths, is_guessed) = self.lengths(value, &term, values);
            let before = self.rules.clone();
            let rule = &mut self.rules[place];
            rule.text = rule.text.replace(&open, &format!("{{{lengths}}}")).replace("{1}", "");
            // A few letters that are not called a word are more often a code, which the story explains.
            let is_a_code = lengths.parse().is_ok_and(|it: u8| it > 1)
                && value.seen.depth == 0
                && !value.is_named
                && !regex!("문자열|단어|string|word").is_match(&value.description);
            rule.is_guessed |= is_guessed || is_a_code;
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
    fn lengths(&self, value: &Value, term: &str, values: &Values) -> (String, bool) {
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
            _ if let Some(size) = size_in_samples(value, values) => (size.into(), true),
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

/// The earlier number that a single word is as long as, in every sample.
fn size_in_samples<'v>(word: &Value, values: &'v Values) -> Option<&'v str> {
    /// A shorter word often has some number's length by chance.
    const TELLING: i128 = 6;
    let lengths = Vec::from_iter(word.seen.words.iter().map(|it| it.chars().count() as i128));
    let is_telling = word.seen.depth == 0 && lengths.iter().any(|&it| it >= TELLING);
    let mut earlier = values.all.iter().take_while(|it| it.name() != word.name());
    let size = earlier.find(|it| it.seen.depth == 0 && it.numbers().eq(lengths.iter().copied()));
    size.filter(|_| is_telling).map(Value::name)
}

/// How many digits the number may have, if that is too many for arithmetic.
pub fn digits_of_a_huge(number: usize, found: &[Found]) -> Option<usize> {
    found.iter().find_map(|it| match &it.fact {
        Fact::Comparison(Quantity::Value(value), _, Quantity::Formula(most))
            if *value == number =>
        {
            let power = regex!(r"^10\^\(?(\d+)(?:\^(\d))?\)?$").captures(most)?;
            let exponent = power.get(2).map_or(Some(1), |it| it.as_str().parse().ok())?;
            power[1]
                .parse::<usize>()
                .ok()?
                .checked_pow(exponent)
                .filter(|&digits| digits > MOST_DIGITS)
        }
        _ => None,
    })
}

fn least_of(number: usize, found: &[Found]) -> Option<&str> {
    found.iter().find_map(|it| match &it.fact {
        Fact::Comparison(Quantity::Formula(least), sign, Quantity::Value(value))
            if *value == number =>
        {
            Some(if least == "0" && *sign == Sign::Less { "1" } else { least })
        }
        _ => None,
    })
}
