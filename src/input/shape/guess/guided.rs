//! Finds the layout that fits the samples and strays least from what a statement says of each line.
//!
//! Words alone seldom settle a layout ("the next N lines hold the map"), and one sample fits many.
//! So a layout is grown a form at a time, cheapest first. A form costs nothing where it is what the
//! words say, and more the less they say so. A start that some sample does not have is dropped.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::fit::Fit;
use super::forms::{Amount, Field, Form, Law, Line, MOST_SINGLES, Times, is_marker};
use super::lines_of;
use super::notation::{self, Layout, Naming};

/// The search ends after it has looked at so many lines of the samples, or grown so many starts.
const MOST_LINES_READ: usize = 60_000;
const MOST_GROWN: usize = 300;
/// The cost of a form that the words leave open, of one that they contradict, and of a line that
/// they or the samples lack.
const UNSAID: usize = 2;
const CONTRARY: usize = 5;
const STRAY: usize = 6;

/// What a statement says of the input's lines.
#[derive(Debug, Default, Clone)]
pub struct Hints {
    pub lines: Vec<LineHint>,
    /// The first of the lines that each case has.
    pub cases_from: Option<usize>,
    /// The first line is said to be the number of cases.
    pub are_cases_counted: bool,
    /// Commands, such as `1 i v`: the first word, and the names after it.
    pub kinds: Vec<(String, Vec<String>)>,
    /// What it says of how the input ends.
    pub ending: String,
    /// It speaks of the end of the file.
    pub has_eof: bool,
    /// All the names that it uses.
    pub reserved: Vec<String>,
}

#[derive(Debug, Default, Clone)]
pub struct LineHint {
    pub repeats: Repeats,
    pub names: Vec<String>,
    /// Those of the names that are surely values, since the statement bounds them.
    pub bounded_names: Vec<String>,
    /// Those that it calls a number of things, or a length.
    pub counts: Vec<String>,
    /// How many values the line has, or its array. It is written as a layout would have it.
    pub width: Option<String>,
    /// Its last name has an index.
    pub is_indexed: bool,
    /// It is called a table, a map or the like.
    pub is_grid: bool,
    /// It has no name, and is called a number of things.
    pub is_count: bool,
    /// It has something for each of some things.
    pub is_list: bool,
    /// It is called a query, a command or the like.
    pub is_command: bool,
    /// It may be no more than the marker that ends the input.
    pub may_be_marker: bool,
}

#[derive(Debug, Default, Clone, PartialEq)]
pub enum Repeats {
    #[default]
    Once,
    Often,
    Times(String),
}

pub struct Guided {
    pub layout: Layout,
    /// For each field, the hint that it answers to.
    pub hints: Vec<Option<usize>>,
    /// The words contradict none of it, and no other layout fits them as well.
    pub is_certain: bool,
}

#[derive(Clone, Default)]
struct Start {
    forms: Vec<Form>,
    /// Where in the forms a case begins, and how the cases repeat.
    cases: Option<(usize, Times)>,
    /// For each field, its name and its hint.
    fields: Vec<(Option<String>, Option<usize>)>,
    /// The fields that could be counts, with their values in the longest sample.
    singles: Vec<(Field, usize)>,
    /// Those of them that the statement calls counts, and that count nothing yet.
    idle_counts: Vec<Field>,
    next_hint: usize,
    cost: usize,
    has_strayed: bool,
}

/// A reading of a line as some single values and an array.
#[derive(Clone, Copy)]
struct Array {
    amount: Amount,
    /// Of that amount.
    cost: usize,
    /// All the values of the line in the sample, and the single ones among them.
    length: usize,
    singles: usize,
    /// How often the line repeats.
    times: Option<Amount>,
}

pub fn guided_layout(hints: &Hints, samples: &[String]) -> Option<Guided> {
    let lines = Vec::from_iter(samples.iter().map(|sample| lines_of(sample)));
    let lead = (0..lines.len()).rev().max_by_key(|&it| lines[it].len())?;
    let most_tried = MOST_LINES_READ / lines.iter().map(Vec::len).sum::<usize>().max(10);
    let (mut starts, mut queue) = (vec![Start::default()], BinaryHeap::from([Reverse((0, 0))]));
    let (mut found, mut grown) = (Vec::<(usize, usize, Guided)>::new(), 0);
    for _ in 0..most_tried.max(MOST_GROWN) {
        let Some(Reverse((cost, number))) = queue.pop() else { break };
        if found.first().is_some_and(|best| best.0 < cost) {
            break;
        }
        let start = std::mem::take(&mut starts[number]);
        let Some((left, _)) = Fit::of_start(&start.forms, &lines) else { continue };
        if let Some((simplicity, guided)) = start.finished(hints, &lines) {
            found.push((cost, simplicity, guided));
        } else if grown < MOST_GROWN {
            grown += 1;
            let rest = &lines[lead][lines[lead].len() - left[lead]..];
            for next in start.next_steps(hints, rest) {
                queue.push(Reverse((next.cost, starts.len())));
                starts.push(next);
            }
        }
    }
    found.sort_by_key(|&(_, simplicity, _)| simplicity);
    let mut found = found.into_iter().map(|(_, _, guided)| guided);
    let mut best = found.next()?;
    best.is_certain &= found.all(|other| other.layout.text == best.layout.text);
    Some(best)
}

impl Start {
    /// The layout, and how simple it is, if this accounts for all the hints and all the samples.
    fn finished(&self, hints: &Hints, lines: &[Vec<Line>]) -> Option<(usize, Guided)> {
        let mut forms = self.forms.clone();
        if let Some((first, times)) = self.cases.clone() {
            let body = Some(forms.split_off(first)).filter(|body| !body.is_empty())?;
            forms.push(Form::Repeat { times, body });
        }
        let is_whole = self.next_hint == hints.lines.len() && !self.fields.is_empty();
        let fit = is_whole.then(|| Fit::of(&forms, lines))??;
        let named = |(field, (name, _)): (Field, &(Option<String>, _))| {
            Some(((field, None), name.clone().filter(|_| !fit.kinds.contains_key(&field))?))
        };
        let mut names = BTreeMap::from_iter(self.fields.iter().enumerate().filter_map(named));
        for (&field, kinds) in &fit.kinds {
            let outer = Vec::from_iter(names.values().cloned());
            for (&tag, &count) in kinds {
                let told = hints.kinds.iter().find(|it| it.0 == tag && it.1.len() == count);
                let own = told.into_iter().flat_map(|(_, names)| names.iter().enumerate());
                let own = own.filter(|(_, name)| !outer.contains(name));
                names.extend(own.map(|(at, name)| ((field, Some((tag, at))), name.clone())));
            }
        }
        let is_told = |tag: &&str| hints.kinds.iter().any(|it| it.0 == *tag);
        let guided = Guided {
            layout: notation::layout(&forms, &fit, Naming { names, reserved: &hints.reserved }),
            hints: self.fields.iter().map(|&(_, hint)| hint).collect(),
            is_certain: !self.has_strayed && fit.kinds.values().all(|it| it.keys().all(is_told)),
        };
        Some((fit.cost(&forms)?, guided))
    }

    fn paying(&self, cost: usize) -> Self {
        let has_strayed = self.has_strayed || cost >= CONTRARY;
        Self { cost: self.cost + cost, has_strayed, ..self.clone() }
    }

    /// `rest` is what the longest sample has left.
    fn next_steps(&self, hints: &Hints, rest: &[Line]) -> Vec<Self> {
        let (hint, mut steps) = (hints.lines.get(self.next_hint), Vec::new());
        if let Some(hint) = hint {
            let is_marker = hint.may_be_marker && matches!(self.cases, Some((_, Times::Marker(_))));
            let cost = if is_marker { 0 } else { STRAY };
            steps.push(Self { next_hint: self.next_hint + 1, ..self.paying(cost) });
        }
        let Some(line) = rest.first() else { return steps };
        let are_cases_due = self.cases.is_none() && hints.cases_from == Some(self.next_hint);
        if self.cases.is_none() {
            let often = hint.is_some_and(|it| it.repeats == Repeats::Often);
            let cost = if are_cases_due {
                0
            } else if often {
                UNSAID + 1
            } else {
                CONTRARY
            };
            let counted = self.singles.first().map(|it| Times::Amount(Amount::Of(it.0, Law::Same)));
            let is_told = |line: &Line| matches!(line[..], [word] if word.len() > 1 && hints.ending.contains(word));
            let marked = rest
                .last()
                .filter(|it| is_marker(it) || is_told(it))
                .map(|it| Times::Marker(it.join(" ")));
            for (rank, times) in
                [counted, marked, Some(Times::ToEnd)].into_iter().flatten().enumerate()
            {
                // Lines up to the end fit any sample, so the words must give a reason for them.
                let is_unfounded = matches!(times, Times::ToEnd)
                    && (hints.are_cases_counted || (!are_cases_due && !often));
                let is_announced = matches!(&times, Times::Marker(it) if hints.ending.contains(it));
                let cost = if is_announced { cost.saturating_sub(UNSAID) } else { cost };
                // The number of cases counts nothing within one.
                let counts_cases = matches!(times, Times::Amount(_));
                steps.push(Self {
                    singles: self.singles[usize::from(counts_cases)..].to_vec(),
                    cases: Some((self.forms.len(), times)),
                    ..self.paying(cost + rank + STRAY * usize::from(is_unfounded && !hints.has_eof))
                });
            }
        }
        if line.is_empty() {
            steps.push(self.clone().with(Form::Line { singles: Vec::new(), array: None }));
            return steps;
        }
        if let Some(hint) = hint {
            let is_fixed = matches!(&hint.repeats, Repeats::Times(it) if it.parse::<u32>().is_ok());
            let is_put_off = are_cases_due && (hint.repeats == Repeats::Once || is_fixed);
            let start = self.paying(if is_put_off { CONTRARY } else { 0 });
            let start = Self { next_hint: self.next_hint + 1, ..start };
            steps.extend(start.with_lines(hints, hint, Some(self.next_hint), rest));
        }
        steps.extend(self.paying(STRAY).with_lines(hints, &LineHint::default(), None, rest));
        steps
    }

    fn with(mut self, form: Form) -> Self {
        if let Form::Repeat { times: Times::Amount(Amount::Of(field, _)), .. }
        | Form::Line { array: Some((_, Amount::Of(field, _))), .. } = form
        {
            self.idle_counts.retain(|&it| it != field);
        }
        self.forms.push(form);
        self
    }

    /// The amount that a hint writes so, if its names are in sight.
    fn amount(&self, text: &str) -> Option<Amount> {
        let name = |field: Field| self.fields[field].0.as_deref().unwrap_or_default();
        let laws = Law::USUAL.into_iter().chain([Law::LessTwo, Law::Triple, Law::PowerOfTwo]);
        let of_one = |&(field, _): &(Field, usize)| {
            Some(Amount::Of(field, laws.clone().find(|law| law.written(name(field)) == text)?))
        };
        let of_two = |sign: char| {
            let field =
                |part: &str| self.singles.iter().map(|it| it.0).find(|&it| name(it) == part);
            text.split_once(sign).and_then(|(a, b)| field(a).zip(field(b)))
        };
        (text.parse().ok().map(Amount::Fixed))
            .or_else(|| self.singles.iter().find_map(of_one))
            .or_else(|| of_two('+').map(|(a, b)| Amount::Sum(a, b)))
            .or_else(|| of_two('*').map(|(a, b)| Amount::Product(a, b)))
    }

    /// Each amount that could stand here, with its cost. `seen` is what the sample has.
    fn amounts(&self, said: Option<Amount>, seen: usize) -> Vec<(Amount, usize)> {
        let other = if said.is_some() { CONTRARY } else { UNSAID };
        let laws = [(Law::Same, 0), (Law::LessOne, 1), (Law::Double, 2)];
        let of = |&(field, _): &(Field, usize)| {
            laws.map(|(law, rarity)| (Amount::Of(field, law), other + rarity))
        };
        let fixed = (seen > 1).then_some((Amount::Fixed(seen), other + 2));
        let others = self.singles.iter().rev().take(6).flat_map(of).chain(fixed);
        said.map(|it| (it, 0)).into_iter().chain(others.filter(|it| Some(it.0) != said)).collect()
    }

    /// This start with one more line, or one more run of like lines.
    fn with_lines(
        &self,
        hints: &Hints,
        hint: &LineHint,
        number: Option<usize>,
        rest: &[Line],
    ) -> Vec<Self> {
        let width = hint.width.as_deref().and_then(|text| self.amount(text));
        let (said, once_cost, repeat_cost) = match &hint.repeats {
            _ if hints.lines.is_empty() => (None, 0, 0),
            // "N numbers follow" may well mean one on each line.
            Repeats::Once if width.is_some() || hint.is_indexed => (width, 0, 1),
            Repeats::Once => (None, 0, CONTRARY),
            Repeats::Often if self.cases.is_some() => (None, 0, 0),
            Repeats::Often => (width.filter(|_| rest[0].len() == 1), CONTRARY, 0),
            Repeats::Times(text) if self.cases.is_some() && self.amount(text).is_none() => {
                (None, 0, 0)
            }
            Repeats::Times(text) => (self.amount(text), CONTRARY + UNSAID, 0),
        };
        let mut starts = Vec::new();
        for (start, row) in self.rows(hint, number, &rest[0], None) {
            starts.push(start.paying(once_cost).with(row));
        }
        let alike = rest.iter().take_while(|line| line.len() == rest[0].len()).count();
        let has_a_tag = |line: &Line| matches!(line[..], ["0" | "1" | "2" | "3", _, ..]);
        let is_a_command = (hint.is_command && rest[..alike].iter().all(has_a_tag))
            || (hint.names.len() != rest[0].len() || hint.is_command)
                && hints
                    .kinds
                    .iter()
                    .any(|it| it.0 == rest[0][0] && it.1.len() + 1 == rest[0].len());
        for (amount, cost) in self.amounts(said, alike) {
            if amount.value(&self.singles, 0).is_none_or(|count| count > rest.len()) {
                continue;
            }
            // With no words to go by, a first line that counts the others is likelier than one like them.
            let is_unfounded = hints.lines.is_empty() && matches!(amount, Amount::Fixed(_));
            let cost = cost + STRAY * usize::from(is_unfounded);
            let mut rows = self.rows(hint, number, &rest[0], Some(amount));
            rows.iter_mut().for_each(|(start, _)| start.cost += usize::from(is_a_command));
            let kinds = self.naming(&LineHint::default(), number, 1).paying(if is_a_command {
                0
            } else if alike < 3 {
                CONTRARY - 1
            } else {
                STRAY
            });
            rows.push((kinds, Form::Kinds(self.fields.len())));
            for (start, row) in rows {
                let start =
                    Self { singles: self.singles.clone(), ..start.paying(repeat_cost + cost) };
                starts.push(
                    start.with(Form::Repeat { times: Times::Amount(amount), body: vec![row] }),
                );
            }
        }
        starts
    }

    /// The forms that the line could have, each with its fields added. `times` it repeats.
    fn rows(
        &self,
        hint: &LineHint,
        number: Option<usize>,
        line: &Line,
        times: Option<Amount>,
    ) -> Vec<(Self, Form)> {
        let (first, mut rows) = (self.fields.len(), Vec::new());
        let said = hint.width.as_deref().and_then(|text| self.amount(text));
        let counts = |count| {
            (first..)
                .zip(&line[..count])
                .filter_map(|(field, word)| Some((field, word.parse().ok()?)))
        };
        if line.len() <= MOST_SINGLES {
            let (mut start, singles) =
                (self.naming(hint, number, line.len()), first..first + line.len());
            start.singles.extend(counts(line.len()));
            let is_named = hint.names.len() == line.len() && !(hint.is_indexed && times.is_none());
            let cost = match said {
                // A grid's row is one word, as long as the grid is wide.
                _ if line.len() == 1
                    && (times.is_some() || line[0].len() > 1 && said.is_some()) =>
                {
                    0
                }
                Some(Amount::Fixed(5..)) if hint.names.is_empty() => CONTRARY - 1,
                Some(Amount::Fixed(count)) if count == line.len() => 0,
                Some(_) if is_named && line.len() > 1 => 0,
                Some(_) => CONTRARY,
                None if is_named || line.len() == 1 => 0,
                // Rows of many unnamed values are more often a grid's.
                None if hint.is_grid || line.len() > 3 => CONTRARY - 1,
                None => line.len() - 1,
            };
            rows.push((start.paying(cost), Form::Line { singles: singles.collect(), array: None }));
        }
        for count in 0..line.len().min(3) {
            let first_named = LineHint { repeats: Repeats::Once, ..hint.clone() };
            let mut start =
                self.naming(if hint.is_indexed { hint } else { &first_named }, number, count + 1);
            start.singles.extend(counts(count));
            let said = hint.width.as_deref().and_then(|text| start.amount(text));
            let triangle =
                (times.is_some() && line.len() == 1).then_some((Amount::Counter, CONTRARY - 1));
            let seen = if count == 0 { line.len() } else { 0 };
            for (amount, cost) in start.amounts(said, seen).into_iter().chain(triangle) {
                if amount.value(&start.singles, 1) != Some(line.len() - count) {
                    continue;
                }
                let array = Array { amount, cost, length: line.len(), singles: count, times };
                let cost = self.array_cost(&array, &start, hint, said.is_some());
                let singles = (first..first + count).collect();
                rows.push((
                    start.paying(cost),
                    Form::Line { singles, array: Some((first + count, amount)) },
                ));
            }
        }
        // "N numbers" where the input has no N.
        if said.is_none()
            && hint.width.as_ref().is_some_and(|it| it.len() == 1 && !hint.names.contains(it))
        {
            rows.push((self.naming(hint, number, 1).paying(UNSAID + 1), Form::List(first)));
        }
        if line.iter().any(|word| word.parse::<f64>().is_err()) {
            let is_all_words = line.iter().all(|word| word.parse::<f64>().is_err());
            let cost = if line.len() > 1 && hint.names.len() < 2 && is_all_words {
                UNSAID - 1
            } else {
                UNSAID + 1
            };
            rows.push((
                self.naming(hint, number, 1).paying(cost + usize::from(times.is_some())),
                Form::Text(first),
            ));
        }
        rows
    }

    /// `start` is this one with the array's line named. `has_width` if the words say how long it is.
    fn array_cost(&self, array: &Array, start: &Self, hint: &LineHint, has_width: bool) -> usize {
        let Array { amount, cost, length, singles, times } = *array;
        let is_few = matches!(amount, Amount::Fixed(..=MOST_SINGLES));
        let is_square = cost > 0 && times == Some(amount) && self.singles.len() > 1;
        // Lists come in the order of their counts.
        let turn = start.idle_counts.iter().position(|&it| amount == Amount::Of(it, Law::Same));
        let cost = match turn {
            Some(turn) if !has_width => usize::from(times.is_some() || turn > 0),
            _ => cost,
        };
        let is_unsaid = cost > 0 || is_few;
        // Values before an array are there to say how long it is.
        let is_counted_here = matches!(amount, Amount::Of(field, _) if field >= self.fields.len());
        let has_strangers = singles > 0 && is_unsaid && !is_counted_here;
        let is_expected = turn.is_some()
            || hint.is_grid
            || (hint.is_list && times.is_none() && !is_few)
            || (hint.is_indexed && (times.is_none() || cost == 0));
        // A few values are more often single ones.
        let is_short = length <= 4 && is_unsaid && !is_expected;
        cost + singles.min(1)
            + usize::from(is_few)
            + usize::from(is_square)
            + UNSAID * (usize::from(is_short) + usize::from(has_strangers))
    }

    /// This start with so many more fields, which get the hint's names.
    fn naming(&self, hint: &LineHint, number: Option<usize>, count: usize) -> Self {
        let is_bounded = hint.names.len() > count && hint.bounded_names.len() >= count;
        let names = if is_bounded { &hint.bounded_names } else { &hint.names };
        let mut names = Vec::from_iter(names.iter().cloned().map(Some));
        let mut start = self.paying(match names.len() {
            0 => 0,
            named if named == count => 0,
            named if named > count && hint.bounded_names.len() <= count => UNSAID,
            named if named < count => UNSAID,
            _ => CONTRARY,
        });
        start.has_strayed |= (1..count).contains(&names.len()) && count > 2;
        // On a first line the sizes are named, and on a repeated one the weight that ends it.
        if hint.repeats == Repeats::Once && names.len() < count {
            names.resize(count, None);
        }
        names.reverse();
        names.resize(count, None);
        for name in names.into_iter().rev() {
            let is_free = |name: &String| start.fields.iter().all(|it| it.0.as_ref() != Some(name));
            // By custom, these two are counts even where the words do not say so.
            let is_a_size =
                |it: &String| hint.counts.contains(it) || ["N", "M"].contains(&&*it.to_uppercase());
            let is_count = name.as_ref().map_or(hint.is_count && count == 1, is_a_size);
            start.idle_counts.extend(is_count.then_some(start.fields.len()));
            start.fields.push((name.filter(is_free), number));
        }
        start
    }
}
