//! Rules that an input may well have, though its statement was not seen to say so. `cautious` picks
//! among them, and tries each on the samples.

use super::draft::{Draft, mentions};
use super::gaps::equal_lengths;
use super::lines::is_a_count;
use super::patterns::regex;
use super::values::{Value, Values};
use crate::input::shape::Notation;

/// The stronger rules come first. `guess` has those of a guess from the samples alone.
pub fn all(draft: &Draft, values: &Values, guess: &[String], may_differ: bool) -> Vec<String> {
    let mut rules = Vec::from_iter(guess.iter().filter(|it| it.starts_with("tree(")).cloned());
    if let Some(ends) = values.edges() {
        let ends = ends.map(|end| values.all[end].name()).join(", ");
        rules.extend(["simple", "acyclic", "distinct"].map(|kind| format!("{kind}({ends})")));
    }
    rules.extend(equal_lengths(values, draft.samples.len()));
    rules.extend(guess.iter().cloned());
    rules.extend(of_lists(values));
    if may_differ && values.all.iter().all(|it| it.seen.depth == 0 && !it.is_word) {
        let names = Vec::from_iter(values.all.iter().map(Value::name));
        let differ = |(at, a)| names[..at].iter().map(move |b| format!("{b} != {a}"));
        rules.extend(names.iter().enumerate().flat_map(differ));
    }
    rules
}

fn of_lists(values: &Values) -> Vec<String> {
    let is_alone = |it: &&Value| it.seen.depth == 1 && values.on_line(it.line).count() == 1;
    let mut rules = Vec::from_iter(
        values.all.iter().filter(is_alone).map(|it| format!("distinct({})", it.name())),
    );
    let is_long = |it: &&Value| it.seen.depth > 0 && !it.is_word && it.seen.words.len() >= 4;
    let lists = Vec::from_iter(values.all.iter().filter(is_long));
    for (place, list) in lists.iter().enumerate() {
        let name = list.name();
        let is_alike =
            |it: &&&Value| it.line != list.line && it.seen.words.len() == list.seen.words.len();
        rules.extend([format!("permutation({name})"), format!("sorted({name})")]);
        rules.extend(
            lists[..place]
                .iter()
                .filter(is_alike)
                .map(|it| format!("subset({name}, {})", it.name())),
        );
    }
    rules
}

/// Where a least value is only guessed, one nearer to the samples' is safer.
pub fn floors<'a>(draft: &'a Draft, values: &'a Values) -> impl Iterator<Item = String> + 'a {
    values.all.iter().filter_map(|value| {
        let (name, words) = (value.name(), &value.seen.words);
        let is_guessed =
            |start: &str| draft.rules.iter().any(|it| it.is_guessed && it.text.contains(start));
        if value.is_word {
            let is_open = value.seen.length.is_none()
                && draft.notation == Notation::Lines
                && is_guessed(&format!("{name} ~"));
            return (is_open && words.iter().all(|it| it.len() > 1))
                .then(|| format!("2 <= len({name})"));
        }
        let least = words.iter().filter_map(|it| it.parse::<i128>().ok()).min()?;
        let is_open =
            draft.rules.iter().any(|it| it.is_guessed && it.text == format!("1 <= {name}"));
        let is_a_place = draft.rules.iter().any(|it| {
            it.text.split_once(" <").is_some_and(|(low, high)| {
                mentions(low, name) && high.contains(char::is_alphabetic)
            })
        });
        let floor = match is_a_count(&draft.layout, name) {
            true => 2,
            false => 10_i128.pow(least.checked_ilog10()?).max(2),
        };
        (is_open && !is_a_place && floor <= least).then(|| format!("{floor} <= {name}"))
    })
}

/// The rule that a square table has one number all along its diagonal, as one of distances has. If the
/// samples bear that out, the layout is changed to name the places.
pub fn diagonal(draft: &mut Draft, values: &Values) -> Option<String> {
    let table = regex!(r"(\w+) times: (\w+)\[(\w+)\]")
        .captures(&draft.layout)
        .filter(|it| it[1] == it[3])?;
    let (size, name) = (&table[1], &table[2]);
    let cells = &values.all.iter().find(|it| it.name() == name)?.seen.words;
    let is_rare = |cell: &&str| {
        cells.len() >= 9 && 3 * cells.iter().filter(|it| it == cell).count() <= 2 * cells.len()
    };
    let layout =
        draft.layout.replace(&table[0], &format!("{size} times as row: {name}[{size} as column]"));
    let placed = Draft { layout, rules: draft.rules.clone(), ..*draft };
    let mut rules =
        ["0", "1"].into_iter().filter(is_rare).map(|it| format!("row != column or {name} == {it}"));
    let rule = rules.find(|it| placed.with(&[it]).is_some())?;
    *draft = placed;
    Some(rule)
}
