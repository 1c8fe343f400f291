//! Lays a layout over the samples, line by line, and says how simple an account of them it is.

use std::collections::BTreeMap;

use super::forms::{Amount, Field, Form, Law, Line, Times};

const MOST_KINDS: usize = 8;
/// What one value adds to a layout's cost. The other costs are in proportion.
const VALUE: usize = 10;

/// A field, or one place in one of its kinds of line.
pub type Key<'a> = (Field, Option<(&'a str, usize)>);

#[derive(Default)]
pub struct Column<'a> {
    pub words: Vec<&'a str>,
    /// The fields whose value was each word's length.
    pub lengths: Vec<Field>,
}

#[derive(Default)]
pub struct Fit<'a> {
    pub columns: BTreeMap<Key<'a>, Column<'a>>,
    /// For each field that is a kind of line, how many values follow each tag.
    pub kinds: BTreeMap<Field, BTreeMap<&'a str, usize>>,
    lines: &'a [Line<'a>],
    /// The single values in sight that could be counts.
    counts: Vec<(Field, usize)>,
}

/// The sign that all the words are, if it only stands between values.
pub fn separator<'a>(words: &[&'a str]) -> Option<&'a str> {
    let first =
        *words.first().filter(|it| [":", ",", "/", "=", "->", "-", "|", ";"].contains(it))?;
    words.iter().all(|&word| word == first).then_some(first)
}

impl<'a> Fit<'a> {
    pub fn of(forms: &[Form], samples: &'a [Vec<Line<'a>>]) -> Option<Self> {
        let mut fit = Self::default();
        for lines in samples {
            fit.lines = lines;
            fit.forms(forms, 0).filter(|()| fit.lines.is_empty())?;
        }
        Some(fit)
    }

    /// Lays the forms over the first lines of each sample. Gives how many lines each has left, and
    /// what the forms cost.
    pub fn of_start(forms: &[Form], samples: &'a [Vec<Line<'a>>]) -> Option<(Vec<usize>, usize)> {
        let (mut fit, mut left) = (Self::default(), Vec::new());
        for lines in samples {
            fit.lines = lines;
            fit.forms(forms, 0)?;
            left.push(fit.lines.len());
        }
        Some((left, fit.cost(forms)?))
    }

    /// `number` is which repetition this is.
    fn forms(&mut self, forms: &[Form], number: usize) -> Option<()> {
        let in_sight = self.counts.len();
        forms.iter().try_for_each(|form| self.form(form, number))?;
        self.counts.truncate(in_sight);
        Some(())
    }

    fn form(&mut self, form: &Form, number: usize) -> Option<()> {
        match form {
            Form::Line { singles, array } => {
                let length = |fit: &Self| {
                    array.map_or(Some(0), |(_, amount)| amount.value(&fit.counts, number))
                };
                // An empty line may be left out, above all at the end.
                if singles.is_empty() && length(self)? == 0 {
                    let is_there = self.lines.split_off_first().is_none_or(Vec::is_empty);
                    return is_there.then_some(());
                }
                let (own, rest) = self.lines.split_off_first()?.split_at_checked(singles.len())?;
                for (&field, word) in singles.iter().zip(own) {
                    self.keep((field, None), word);
                    self.counts.extend(word.parse().ok().map(|value| (field, value)));
                }
                length(self).filter(|&length| length == rest.len())?;
                array.iter().for_each(|&(field, _)| {
                    rest.iter().for_each(|it| self.keep((field, None), it))
                });
            }
            &Form::Text(field) | &Form::List(field) => {
                let line = self.lines.split_off_first().filter(|line| !line.is_empty())?;
                line.iter().for_each(|word| self.keep((field, None), word));
            }
            &Form::Kinds(field) => {
                let (&tag, rest) = self.lines.split_off_first()?.split_first()?;
                let kinds = self.kinds.entry(field).or_default();
                if *kinds.entry(tag).or_insert(rest.len()) != rest.len() || kinds.len() > MOST_KINDS
                {
                    return None;
                }
                self.keep((field, None), tag);
                (0..)
                    .zip(rest)
                    .for_each(|(place, word)| self.keep((field, Some((tag, place))), word));
            }
            Form::Repeat { times: Times::Amount(amount), body } => {
                let count = amount
                    .value(&self.counts, number)
                    .filter(|&count| count <= self.lines.len())?;
                (1..=count).try_for_each(|number| self.forms(body, number))?;
            }
            Form::Repeat { times, body } => {
                let marker = if let Times::Marker(marker) = times { Some(marker) } else { None };
                while self.lines.first().map(|line| line.join(" ")).as_ref() != marker {
                    let before = self.lines.len();
                    self.forms(body, 0).filter(|()| self.lines.len() < before)?;
                }
                self.lines.split_off_first();
            }
        }
        Some(())
    }

    fn keep(&mut self, key: Key<'a>, word: &'a str) {
        let column = self.columns.entry(key).or_default();
        let is_length = |&(_, value): &(Field, usize)| value == word.chars().count();
        let fields = self.counts.iter().filter(|it| is_length(it)).map(|it| it.0);
        let is_first = column.words.is_empty();
        column.lengths =
            fields.filter(|field| is_first || column.lengths.contains(field)).collect();
        column.words.push(word);
    }

    fn words(&self, field: Field) -> Option<&[&'a str]> {
        Some(&self.columns.get(&(field, None))?.words)
    }

    /// The less, the simpler. `None` if the samples give no reason for one of the forms.
    pub fn cost(&self, forms: &[Form]) -> Option<usize> {
        forms.iter().map(|form| self.form_cost(form, false)).sum()
    }

    /// Numbers among words are most likely two things that have been taken for one.
    fn value_cost(&self, field: Field) -> Option<usize> {
        let words = self.words(field)?;
        if separator(words).is_some() {
            return Some(0);
        }
        let numbers = words
            .iter()
            .filter(|word| word.parse::<f64>().is_ok() && !word.starts_with('+'))
            .count();
        Some(if (1..words.len()).contains(&numbers) { 3 * VALUE } else { VALUE })
    }

    /// `is_row` if it is a line that repeats by itself.
    fn form_cost(&self, form: &Form, is_row: bool) -> Option<usize> {
        Some(match form {
            Form::Line { singles, array: None } => {
                singles.iter().map(|&field| self.value_cost(field)).sum::<Option<_>>()?
            }
            &Form::Line { ref singles, array: Some((field, amount)) } => {
                let beside = if singles.is_empty() { 0 } else { VALUE * singles.len() + 4 };
                let is_plain = !is_row && matches!(amount, Amount::Of(_, Law::Same));
                self.value_cost(field)?
                    + beside
                    + self.amount_cost(amount, if is_plain { 2 } else { 4 })
            }
            Form::Text(field) => self.words(*field).map(|_| 4 * VALUE + 1)?,
            Form::List(field) => self.words(*field).map(|_| 5 * VALUE)?,
            Form::Kinds(field) => self.kinds_cost(*field)?,
            // It is seldom chance that one value is a table's height, and another its width.
            Form::Repeat { times: Times::Amount(Amount::Of(height, Law::Same)), body }
                if let [
                    Form::Line { singles, array: Some((field, Amount::Of(width, Law::Same))) },
                ] = &body[..]
                    && singles.is_empty()
                    && width != height
                    && self.words(*width)?.iter().all(|&it| !["1", "2"].contains(&it))
                    && self.words(*width) != self.words(*height) =>
            {
                self.value_cost(*field)?
            }
            Form::Repeat { times, body } => {
                let own = match times {
                    Times::Amount(amount) => self.amount_cost(*amount, 2),
                    Times::Marker(_) => 9,
                    Times::ToEnd => 4 * VALUE + 5,
                };
                own + if let [row] = &body[..] {
                    self.form_cost(row, true)?
                } else {
                    self.cost(body)?
                }
            }
        })
    }

    /// A count that never varies, and is `few` or less, is no simpler than that many values.
    fn amount_cost(&self, amount: Amount, few: usize) -> usize {
        let Amount::Of(field, law) = amount else {
            return if amount == Amount::Counter { 4 } else { 2 * VALUE + 5 };
        };
        let constant = self.words(field).filter(|words| words.iter().all(|it| *it == words[0]));
        let constant = constant.and_then(|words| law.apply(words[0].parse().ok()?));
        let law = match law {
            Law::Same => 0,
            Law::LessOne => 3,
            Law::Double => 6,
            Law::PlusOne => 7,
            Law::Square | Law::LessTwo | Law::Triple | Law::PowerOfTwo => 8,
        };
        law + constant
            .filter(|&count| count <= few)
            .map_or(0, |count| VALUE * count.saturating_sub(1))
    }

    /// Lines are of kinds if their lengths follow from their first words, or those are clearly codes.
    fn kinds_cost(&self, field: Field) -> Option<usize> {
        let (kinds, lines) = (self.kinds.get(&field)?, self.words(field)?.len());
        let (shortest, longest) = (*kinds.values().min()?, *kinds.values().max()?);
        let is_plain = |tag: &&str| match tag.parse::<i128>() {
            Ok(_) => tag.len() == 1,
            Err(_) => tag.len() <= 20 && tag.chars().all(|c| c.is_ascii_graphic() && c != '"'),
        };
        let are_codes = kinds.keys().eq(["1", "2"].iter()) || kinds.keys().eq(["0", "1"].iter());
        match kinds.keys().all(is_plain) && lines > kinds.len() {
            true if shortest < longest => Some(3 * VALUE + kinds.len()),
            true if are_codes && longest >= 2 && lines >= 6 => Some(VALUE * longest + 9),
            // Plain values are simpler, so only a statement's words can be a reason for this.
            true if kinds.len() > 1 => Some(VALUE * (longest + 4)),
            _ => None,
        }
    }
}
