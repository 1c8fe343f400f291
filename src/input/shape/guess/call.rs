//! Guesses a call from samples. JSON shows each value's kind, so only this is left to guess: whether
//! lists in a list are rows, a grid or ragged, and whether a string has parts.

use super::notation::{Layout, Seen};
use super::{Guess, NoGuess, Round, rules};
use crate::input::json::{self, Json, Value};
use crate::input::shape::Notation;

/// Lists of numbers that are all this long at most are taken for rows with named columns.
const MOST_COLUMNS: usize = 4;
const MOST_PARTS: usize = 8;
const MOST_DEPTH: usize = 3;
const SEPARATORS: [char; 6] = [' ', ':', '-', '.', '/', ','];
const COLUMNS: &str = "abcdefghpqrstuvw";

/// What a function's signature, or a statement, says of one argument.
#[derive(Default)]
pub struct Parameter {
    pub name: Option<String>,
    /// `ListNode`, `TreeNode` or `BST`, if its innermost lists are nodes.
    pub nodes: Option<&'static str>,
    pub inner: Inner,
    /// Its strings have no parts.
    pub is_plain: bool,
}

/// What the lists in a list are.
#[derive(Default, PartialEq)]
pub enum Inner {
    #[default]
    Unknown,
    /// Rows, with the names of their columns as far as those are known.
    Rows(Vec<String>),
    Grid,
    Ragged,
}

/// Each value, with the number of its sample.
type Values<'t> = Vec<(usize, Json<'t>)>;

#[derive(Default)]
struct Guesser {
    /// Those that are taken.
    names: Vec<String>,
    columns: Vec<Seen>,
    splits_strings: bool,
    /// Which argument is being looked at, and inside how many lists.
    place: usize,
    depth: usize,
}

/// Each sample must be JSON, with a value for each of the parameters.
pub fn guess_call(parameters: &[Parameter], samples: &[String]) -> Result<Guess, NoGuess> {
    for splits_strings in [true, false] {
        let layout = call_layout(parameters, samples, splits_strings)?;
        if let Some(rounds) = rules::rounds(&layout, samples, Round::Wide) {
            return Ok(Guess { input: layout.text, rounds });
        }
    }
    Err(NoGuess::NoneFits)
}

/// A string may be taken apart wrongly, so a second try should not `split_strings`.
pub fn call_layout(
    parameters: &[Parameter],
    samples: &[String],
    split_strings: bool,
) -> Result<Layout, NoGuess> {
    let values = Vec::from_iter(samples.iter().map(|it| json::values(it).unwrap_or_default()));
    let (mut guesser, mut arguments) = (Guesser::default(), Vec::new());
    let names = Vec::from_iter(parameters.iter().map(|it| guesser.name(it.name.as_deref())));
    for (place, (name, parameter)) in names.iter().zip(parameters).enumerate() {
        let own = values.iter().enumerate().filter_map(|(at, it)| Some((at, *it.get(place)?)));
        (guesser.place, guesser.splits_strings) = (place, split_strings && !parameter.is_plain);
        let argument = guesser.argument(name, own.collect(), parameter);
        arguments.push(argument.ok_or_else(|| NoGuess::Mixed(name.clone()))?);
    }
    Ok(Layout { notation: Notation::Call, text: arguments.join(", "), columns: guesser.columns })
}

/// The elements of each, if there are some values and all are lists.
fn lists<'t>(values: &Values<'t>) -> Option<Vec<(usize, Vec<Json<'t>>)>> {
    let elements = |&(sample, json): &(usize, Json<'t>)| match json.value() {
        Value::List(items) => Some((sample, items)),
        _ => None,
    };
    values.iter().map(elements).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
}

fn strings(values: &Values) -> Option<Vec<String>> {
    let text = |(_, json): &(usize, Json)| match json.value() {
        Value::Text(text) => Some(text),
        _ => None,
    };
    values.iter().map(text).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
}

fn is_number(value: &(usize, Json)) -> bool {
    matches!(value.1.value(), Value::Number(_))
}

impl Guesser {
    /// The wanted name, if a call can have it, or else a letter.
    fn name(&mut self, wanted: Option<&str>) -> String {
        let is_usable = |name: &&str| {
            name.starts_with(|it: char| it.is_ascii_alphabetic())
                && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
                && !["and", "or", "not", "if"].contains(name)
        };
        let letters = COLUMNS.chars().map(String::from).chain((1..).map(|it| format!("x{it}")));
        let mut names = wanted.filter(is_usable).map(String::from).into_iter().chain(letters);
        let name = names.find(|name| !self.names.contains(name)).unwrap_or_default();
        self.names.push(name.clone());
        name
    }

    fn see(&mut self, name: &str, words: Vec<String>, is_quoted: bool, length: Option<String>) {
        let (name, place, depth) = (name.into(), self.place, self.depth);
        self.columns.push(Seen { name, words, length, is_text: false, is_quoted, place, depth });
    }

    fn argument(
        &mut self,
        name: &str,
        mut values: Values,
        parameter: &Parameter,
    ) -> Option<String> {
        let mut brackets: Vec<&str> = Vec::new();
        while let Some(lists) = lists(&values).filter(|_| brackets.len() < MOST_DEPTH) {
            let elements = lists.iter().flat_map(|(at, items)| items.iter().map(|&it| (*at, it)));
            let elements: Values = elements.collect();
            let head = format!("{name}{}", brackets.concat());
            self.depth = brackets.len();
            let has_gaps = elements.iter().any(|(_, json)| json.text() == "null");
            if has_gaps || (parameter.nodes.is_some() && elements.iter().all(is_number)) {
                let numbers = elements.iter().filter(|it| is_number(it));
                self.depth += 1;
                self.see(name, numbers.map(|(_, it)| it.text().into()).collect(), false, None);
                return Some(format!("{head}: {}", parameter.nodes.unwrap_or("TreeNode")));
            }
            let width = lists[0].1.len();
            let (is_row, names) = match &parameter.inner {
                Inner::Unknown => (are_rows(&lists, &elements), &[][..]),
                Inner::Rows(names) => (true, &names[..]),
                Inner::Grid | Inner::Ragged => (false, &[][..]),
            };
            let is_row = is_row && (2..=MOST_PARTS).contains(&width) && !brackets.is_empty();
            if is_row && lists.iter().all(|list| list.1.len() == width) {
                let column = |place| lists.iter().map(|(at, row)| (*at, row[place])).collect();
                let columns = (0..width).map(|place| self.column(&column(place), names.get(place)));
                return Some(format!("{head}: {}", columns.collect::<Option<Vec<_>>>()?.join(" ")));
            }
            let is_even =
                lists.windows(2).all(|it| it[0].0 != it[1].0 || it[0].1.len() == it[1].1.len());
            let is_ragged = !is_even || (parameter.inner == Inner::Ragged && !brackets.is_empty());
            brackets.push(if is_ragged { "[*]" } else { "[]" });
            values = elements;
        }
        let head = format!("{name}{}", brackets.concat());
        self.depth = brackets.len();
        if let Some(strings) = strings(&values) {
            let is_grid = brackets.len() == 1
                && parameter.inner != Inner::Ragged
                && (parameter.inner == Inner::Grid || is_grid(&values, &strings));
            if !is_grid && let Some(template) = self.template(&strings) {
                return Some(format!("{head}: {template}"));
            }
            let length = is_grid.then(|| self.name(Some("m")));
            self.see(name, strings, true, length);
        } else if values.iter().all(is_number) {
            self.see(name, values.iter().map(|(_, it)| it.text().into()).collect(), false, None);
        } else {
            let is_boolean = |it: &(usize, Json)| matches!(it.1.value(), Value::Boolean(_));
            return values.iter().all(is_boolean).then(|| format!("{head}: bool"));
        }
        Some(head)
    }

    fn column(&mut self, values: &Values, name: Option<&String>) -> Option<String> {
        let strings = strings(values);
        if let Some(template) = strings.as_ref().and_then(|it| self.template(it)) {
            return Some(template);
        }
        let (name, is_quoted) = (self.name(name.map(String::as_str)), strings.is_some());
        let numbers = || values.iter().map(|(_, json)| json.text().into()).collect();
        let words = strings.or_else(|| values.iter().all(is_number).then(numbers))?;
        self.see(&name, words, is_quoted, None);
        Some(name)
    }

    /// For strings that all have the same separators between their parts, or are words with spaces
    /// between.
    fn template(&mut self, strings: &[String]) -> Option<String> {
        let separators = |text: &String| String::from_iter(text.matches(SEPARATORS));
        let parts = Vec::from_iter(strings.iter().map(|it| Vec::from_iter(it.split(SEPARATORS))));
        let (first, all) = (separators(&strings[0]), parts.concat());
        if !self.splits_strings || all.contains(&"") || all.len() == strings.len() {
            return None;
        }
        let are_alike = strings.len() > 1 && strings.iter().all(|it| separators(it) == first);
        if (are_alike || first.contains(':')) && parts.iter().all(|it| it.len() == parts[0].len()) {
            let column = |place: usize| Vec::from_iter(parts.iter().map(|it| it[place]));
            let ends = first.chars().map(String::from).chain([String::new()]);
            let mut template = String::new();
            for (place, end) in ends.enumerate().filter(|_| first.len() < MOST_PARTS) {
                template += &format!("{{{}}}{end}", self.part(&column(place), true));
            }
            return (!template.is_empty()).then(|| format!("\"{template}\""));
        }
        let words = Vec::from_iter(strings.iter().flat_map(|it| it.split(' ')));
        (words.len() > strings.len()).then(|| format!("\"{{{}[] }}\"", self.part(&words, false)))
    }

    /// A new name for these parts of strings, with their width if they are filled with zeros.
    fn part(&mut self, words: &[&str], may_be_padded: bool) -> String {
        let name = self.name(None);
        let is_digits = |word: &&str| word.len() <= 9 && word.bytes().all(|it| it.is_ascii_digit());
        let has_one_width = words.iter().all(|word| word.len() == words[0].len());
        if may_be_padded && words[0].len() == 2 && has_one_width && words.iter().all(is_digits) {
            return format!("{name}:02");
        }
        let is_whole = |word: &&str| word.parse::<i64>().is_ok_and(|it| it.to_string() == **word);
        let is_quoted = !words.iter().all(is_whole);
        self.see(&name, words.iter().map(|&word| word.into()).collect(), is_quoted, None);
        name
    }
}

/// Whether equally long lists look like rows: short, or of mixed kinds.
fn are_rows(lists: &[(usize, Vec<Json>)], elements: &Values) -> bool {
    let width = lists[0].1.len();
    let rows_of = |sample| lists.iter().filter(|list| list.0 == sample).count();
    let is_square = width > 2 && lists.iter().all(|list| rows_of(list.0) == width);
    let is_letter = |text: &String| text.chars().count() == 1;
    match strings(elements) {
        Some(strings) => width <= MOST_COLUMNS && !strings.iter().all(is_letter),
        None if elements.iter().all(is_number) => width <= MOST_COLUMNS && !is_square,
        None => elements.iter().any(is_number),
    }
}

/// Whether the strings of each sample are several, equally long, and of few letters.
fn is_grid(values: &Values, strings: &[String]) -> bool {
    let rows = Vec::from_iter(
        values.iter().map(|it| it.0).zip(strings.iter().map(|it| it.chars().count())),
    );
    let letters = std::collections::BTreeSet::from_iter(strings.iter().flat_map(|it| it.chars()));
    let samples = rows.chunk_by(|a, b| a.0 == b.0);
    letters.len() <= MOST_PARTS
        && !letters.contains(&' ')
        && !letters.contains(&':')
        && samples.clone().any(|rows| rows.len() > 1 && rows[0].1 > 1)
        && samples.clone().all(|rows| rows.iter().all(|row| row.1 == rows[0].1))
}
