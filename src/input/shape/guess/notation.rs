//! Writes a layout that fits in the notation of shapes, and gives its values names.

use std::collections::BTreeMap;

use super::fit::{Fit, Key, separator};
use super::forms::{Amount, Field, Form, Times};
use crate::input::shape::Notation;

const HEADS: &[&str] = &["N", "M", "K", "Q", "L", "R"];
const ARRAYS: &[&str] = &["A", "B", "C", "D", "E", "F"];
const WORDS: &[&str] = &["S", "P", "W"];
const OTHERS: &[&str] = &["a", "b", "c", "d", "p", "q", "r", "s", "t", "u", "v", "w"];

pub struct Layout {
    pub notation: Notation,
    pub text: String,
    pub columns: Vec<Seen>,
}

/// What the samples have under one name.
#[derive(Clone)]
pub struct Seen {
    pub name: String,
    pub words: Vec<String>,
    /// The name whose value was each word's length.
    pub length: Option<String>,
    /// Its words are parts of lines of free text.
    pub is_text: bool,
    /// Its words stood in quotes, so they are no numbers whatever they look like.
    pub is_quoted: bool,
    /// The number of its field in the layout, or of its argument in a call.
    pub place: usize,
    /// How many lists it is in, within its case.
    pub depth: usize,
}

/// The names that a statement has for some values, and further ones that no other may take.
#[derive(Default)]
pub struct Naming<'a> {
    pub names: BTreeMap<Key<'a>, String>,
    pub reserved: &'a [String],
}

struct Writer<'a> {
    fit: &'a Fit<'a>,
    names: BTreeMap<Key<'a>, String>,
    texts: Vec<Field>,
    counts: Vec<Field>,
    reserved: &'a [String],
    /// The numbers inside words, each with its field and its name.
    parts: Vec<(Field, String, Vec<String>)>,
}

/// The signs, and the columns of numbers that they part, where all the words are like `3,4` or `09:30`.
fn parted<'a>(words: &[&'a str]) -> Option<(String, Vec<Vec<&'a str>>)> {
    const SIGNS: [char; 5] = [',', ':', '/', '-', '.'];
    let signs = String::from_iter(words.first()?.matches(SIGNS));
    if signs.matches('.').count() == 1 {
        return None;
    }
    let mut columns = vec![Vec::new(); signs.len() + 1];
    for word in words {
        let is_alike =
            String::from_iter(word.matches(SIGNS)) == signs && (1..=3).contains(&signs.len());
        for (column, part) in columns.iter_mut().zip(word.split(SIGNS)) {
            let is_number = part
                .parse::<u32>()
                .is_ok_and(|it| it.to_string() == part || format!("{it:02}") == part);
            column.push(Some(part).filter(|_| is_alike && is_number)?);
        }
    }
    Some((signs, columns))
}

/// How many lists each field is in. Cases of several lines are none.
fn depths(forms: &[Form], depth: usize, all: &mut BTreeMap<Field, usize>) {
    for form in forms {
        match form {
            Form::Line { singles, array } => {
                all.extend(singles.iter().map(|&field| (field, depth)));
                all.extend(array.map(|(field, _)| (field, depth + 1)));
            }
            Form::Text(field) | Form::Kinds(field) => drop(all.insert(*field, depth)),
            Form::List(field) => drop(all.insert(*field, depth + 1)),
            Form::Repeat { body, .. } => depths(body, depth + usize::from(body.len() == 1), all),
        }
    }
}

pub fn layout<'a>(forms: &[Form], fit: &'a Fit<'a>, naming: Naming<'a>) -> Layout {
    let Naming { names, reserved } = naming;
    let mut writer =
        Writer { fit, names, texts: Vec::new(), counts: Vec::new(), reserved, parts: Vec::new() };
    let mut depth_of = BTreeMap::new();
    depths(forms, 0, &mut depth_of);
    if let [
        Form::Line { singles, .. },
        Form::Repeat { times: Times::Amount(Amount::Of(count, _)), body },
    ] = forms
        && singles.len() == 1
        && body.len() > 1
    {
        writer.name((*count, None), &["T"]);
    }
    let text = writer.forms(forms, HEADS);
    let seen = |(key, name): (&Key, &String)| {
        let column = &fit.columns[key];
        // The rows of a grid are counted by one name, and its columns most likely by another.
        let length = column.lengths.iter().min_by_key(|it| writer.counts.contains(it));
        Seen {
            name: name.clone(),
            words: column.words.iter().map(|&word| word.into()).collect(),
            length: length.and_then(|&field| writer.names.get(&(field, None)).cloned()),
            is_text: writer.texts.contains(&key.0),
            is_quoted: false,
            place: key.0,
            depth: depth_of[&key.0],
        }
    };
    let part = |(field, name, words): &(Field, String, Vec<String>)| Seen {
        name: name.clone(),
        words: words.clone(),
        length: None,
        is_text: false,
        is_quoted: false,
        place: *field,
        depth: depth_of[field],
    };
    let columns = writer.names.iter().map(seen).chain(writer.parts.iter().map(part)).collect();
    Layout { notation: Notation::Lines, text, columns }
}

impl<'a> Writer<'a> {
    fn name(&mut self, key: Key<'a>, pool: &[&str]) -> String {
        let is_word = |word: &&str| {
            word.parse::<f64>().is_err() || word.starts_with("00") || word.starts_with("01")
        };
        let has_words = self.fit.columns.get(&key).is_some_and(|it| it.words.iter().any(is_word));
        let pool = if has_words { WORDS } else { pool };
        let name = self.free_name(pool);
        self.names.entry(key).or_insert(name).clone()
    }

    /// A name; a separator; or numbers with what parts them, as `"{a},{b}"`.
    fn single(&mut self, field: Field, pool: &[&str], is_among_others: bool) -> String {
        let key = (field, None);
        let words = self.fit.columns.get(&key).map_or(&[][..], |it| &it.words);
        if let Some(sign) =
            separator(words).filter(|_| is_among_others && !self.names.contains_key(&key))
        {
            return format!("\"{sign}\"");
        }
        let Some((signs, columns)) = parted(words) else { return self.name(key, pool) };
        self.names.remove(&key);
        // A clock is padded, though its samples need not show it.
        let has_a_zero =
            |words: &Vec<&str>| words.iter().any(|it| it.len() == 2 && it.starts_with('0'));
        let has_zeros = columns.iter().any(has_a_zero)
            || (signs.contains(':') && columns[0].iter().all(|it| it.len() == 2));
        let mut template = String::new();
        for (words, sign) in
            columns.into_iter().zip(signs.chars().map(String::from).chain([String::new()]))
        {
            let name = self.free_name(OTHERS);
            let is_padded = has_zeros && words.iter().all(|word| word.len() == 2);
            template += &format!("{{{name}{}}}{sign}", if is_padded { ":02" } else { "" });
            let number = |word: &&str| word.parse::<u32>().unwrap_or(0).to_string();
            self.parts.push((field, name, words.iter().map(number).collect()));
        }
        format!("\"{template}\"")
    }

    fn free_name(&self, pool: &[&str]) -> String {
        let taken = || self.names.values().chain(self.parts.iter().map(|it| &it.1));
        let free = pool.iter().find(|&name| taken().chain(self.reserved).all(|it| it != name));
        free.map_or_else(|| format!("x{}", taken().count()), |&name| name.into())
    }

    fn forms(&mut self, forms: &[Form], pool: &[&str]) -> String {
        forms.iter().map(|form| self.form(form, pool)).collect::<Vec<_>>().join("; ")
    }

    fn form(&mut self, form: &Form, pool: &[&str]) -> String {
        match form {
            Form::Line { singles, array } => {
                let mut words: Vec<String> =
                    singles.iter().map(|&it| self.single(it, pool, singles.len() > 2)).collect();
                if let &Some((field, amount)) = array {
                    words.push(format!(
                        "{}[{}]",
                        self.name((field, None), ARRAYS),
                        self.amount(amount)
                    ));
                }
                if words.is_empty() { "\"\"".into() } else { words.join(" ") }
            }
            &Form::Text(field) => {
                self.texts.push(field);
                self.name((field, None), WORDS)
            }
            &Form::List(field) => format!("{}[]", self.name((field, None), ARRAYS)),
            &Form::Kinds(field) => {
                let fit = self.fit;
                let kind = |(&tag, &values): (&&'a str, &usize)| {
                    let written =
                        if tag.parse::<u64>().is_ok() { tag.into() } else { format!("\"{tag}\"") };
                    let names =
                        (0..values).map(|place| self.name((field, Some((tag, place))), OTHERS));
                    [written].into_iter().chain(names).collect::<Vec<_>>().join(" ")
                };
                fit.kinds[&field].iter().map(kind).collect::<Vec<_>>().join(" | ")
            }
            Form::Repeat { times, body } => {
                let is_triangle =
                    matches!(body[..], [Form::Line { array: Some((_, Amount::Counter)), .. }]);
                let head = match times {
                    Times::Amount(amount) if is_triangle => {
                        format!("{} times as i", self.amount(*amount))
                    }
                    Times::Amount(amount) => format!("{} times", self.amount(*amount)),
                    Times::Marker(marker) if marker.contains(['0', '1']) => {
                        format!("until {marker}")
                    }
                    Times::Marker(marker) => format!("until \"{marker}\""),
                    Times::ToEnd => "until end".into(),
                };
                match body[..] {
                    [Form::Repeat { .. }] | [_, _, ..] => {
                        format!("{head}: ({})", self.forms(body, HEADS))
                    }
                    _ => format!("{head}: {}", self.forms(body, OTHERS)),
                }
            }
        }
    }

    fn amount(&mut self, amount: Amount) -> String {
        let mut name = |field: Field| {
            self.counts.push(field);
            self.name((field, None), HEADS)
        };
        match amount {
            Amount::Of(field, law) => law.written(&name(field)),
            Amount::Sum(a, b) => format!("{}+{}", name(a), name(b)),
            Amount::Product(a, b) => format!("{}*{}", name(a), name(b)),
            Amount::Fixed(count) => count.to_string(),
            Amount::Counter => "i".into(),
        }
    }
}
