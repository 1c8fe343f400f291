//! Rules that an input may well have, though its statement was not seen to say so. `cautious` picks
//! among them, and tries each on the samples.

use super::draft::{Draft, mentions};
use super::likely::{equal_lengths, within_sizes};
use super::lines::is_a_count;
use super::patterns::regex;
use super::values::{Value, Values};
use crate::input::shape::{Notation, Shape};

/// The stronger rules come first. `guess` has those of a guess from the samples alone.
pub fn all(draft: &Draft, shape: &Shape, values: &Values, guess: &[String]) -> Vec<String> {
    let mut rules = Vec::from_iter(guess.iter().filter(|it| it.starts_with("tree(")).cloned());
    rules.extend(of_edges(draft, values));
    rules.extend(equal_lengths(values, draft.samples.len()));
    // That two sizes differ in the samples is chance.
    let is_of_singles =
        |rule: &str| values.all.iter().all(|it| it.seen.depth == 0 || !mentions(rule, it.name()));
    rules.extend(guess.iter().filter(|it| !(it.contains(" != ") && is_of_singles(it))).cloned());
    for cell in
        values.cells.iter().filter(|cell| !guess.iter().any(|it| it.starts_with(&cell.count)))
    {
        rules.extend(["== 1", ">= 1"].map(|count| format!("{} {count}", cell.count)));
    }
    rules.extend(values.cells.iter().map(|cell| format!("{} == 2", cell.count)));
    rules.extend(of_places(draft, values));
    rules.extend(of_lists(values));
    rules.extend(of_neighbours(draft, values));
    rules.extend(of_points(values));
    rules.extend(of_dates(shape, values));
    for value in &values.all {
        let name = value.name();
        let is_of_a_command = draft.is_of_a_command(name) && value.seen.depth > 0;
        rules.extend(is_of_a_command.then(|| format!("count({name}) >= 1")));
        if value.is_word
            && value.is_digits()
            && !value.is_a_grid()
            && regex!("자연수|정수|진수").is_match(&value.description)
        {
            rules.push(format!("{name}[1] != \"0\""));
        }
        match shape.bounds_of(name).filter(|_| !value.is_word).map(|it| it.low) {
            Some(..0) => rules.push(format!("{name} != 0")),
            Some(0) if value.seen.depth == 1 => rules.push(format!("sum({name}) > 0")),
            _ => {}
        }
    }
    rules
}

fn of_edges(draft: &Draft, values: &Values) -> Vec<String> {
    let Some([from, to]) = values.edge_names() else {
        return Vec::new();
    };
    // So few edges are most likely what is left of a tree.
    let forest = draft.layout.contains("-2 times").then_some("forest");
    let kinds = forest.into_iter().chain(["simple", "acyclic", "distinct"]);
    let mut rules = Vec::from_iter(kinds.map(|kind| format!("{kind}({from}, {to})")));
    let ceiling = regex!(r"^([\w, ]+) <=? (\w+)(?:-1)?$");
    let mut ceilings = draft.rules.iter().filter_map(|it| ceiling.captures(&it.text));
    let vertices = ceilings.find(|it| mentions(&it[1], to)).map(|it| it[2].to_owned());
    rules.extend(vertices.map(|it| format!("connected({it}, {from}, {to})")));
    rules
}

/// That each child has one parent, and the first vertex none.
pub fn of_parents(shape: &Shape, values: &Values) -> Vec<String> {
    let Some([_, child]) = values.edge_names() else {
        return Vec::new();
    };
    let is_no_root = shape.bounds_of(child).map(|it| format!("{} < {child}", it.low));
    [format!("distinct({child})")].into_iter().chain(is_no_root).collect()
}

/// Where it was guessed which size a place is within, it is safer within each that the samples allow.
fn of_places(draft: &Draft, values: &Values) -> Vec<String> {
    let is_guessed =
        |name: &str| draft.keeps_within_another(name) && !draft.was_read_within_another(name);
    let places = values.all.iter().filter(|it| !it.is_word && is_guessed(it.name()));
    // A count of lines says nothing of places, unless the lines are a grid's.
    let has_a_grid = values.all.iter().any(Value::is_a_grid);
    let is_of_a_size = |rule: &String| {
        has_a_grid || rule.rsplit(' ').next().is_some_and(|it| !is_a_count(&draft.layout, it))
    };
    places.flat_map(|it| within_sizes(it, draft, values)).filter(is_of_a_size).collect()
}

/// That values differ: two alike on a line, or all of an input that has no list.
fn of_neighbours(draft: &Draft, values: &Values) -> Vec<String> {
    let is_flat =
        values.all.len() <= 4 && values.all.iter().all(|it| it.seen.depth == 0 && !it.is_word);
    let mut rules = Vec::new();
    for (place, second) in values.all.iter().enumerate() {
        let is_alike = |first: &&Value| {
            let are_ends = second.seen.depth == 0
                && [first, second].iter().all(|it| {
                    it.line == second.line
                        && !is_a_count(&draft.layout, it.name())
                        && draft.keeps_within_another(it.name())
                });
            let on_line = values.on_line(first.line).count();
            (first.is_like(second) && on_line <= 3)
                || (are_ends && !second.name().ends_with(char::is_numeric))
        };
        let earlier = values.all[..place].iter().filter(|it| is_flat || is_alike(it));
        rules.extend(earlier.map(|first| format!("{} != {}", first.name(), second.name())));
    }
    rules
}

/// That no two of the points `x1 y1`, `x2 y2` and so on are the same.
fn of_points(values: &Values) -> Vec<String> {
    let is_a_point = |pair: &&[Value]| {
        pair[0].name().contains('x') && pair[0].name().replace('x', "y") == pair[1].name()
    };
    let points = Vec::from_iter(values.all.windows(2).filter(is_a_point));
    let mut rules = Vec::new();
    for (place, point) in points.iter().enumerate() {
        for other in points[..place].iter().filter(|it| it[0].seen.depth == point[0].seen.depth) {
            let [a, b, c, d] = [&other[0], &point[0], &other[1], &point[1]].map(Value::name);
            rules.push(format!("{a} != {b} or {c} != {d}"));
        }
    }
    rules
}

/// That a day is one of its month's.
fn of_dates(shape: &Shape, values: &Values) -> Vec<String> {
    let up_to = |most| {
        let is_it =
            |name: &&str| shape.bounds_of(name).is_some_and(|it| (it.low, it.high) == (1, most));
        values.all.iter().map(Value::name).find(is_it)
    };
    let Some((month, day)) = up_to(12).zip(up_to(31)) else { return Vec::new() };
    let shorter = [(2, 28), (4, 30), (6, 30), (9, 30), (11, 30)];
    shorter.map(|(number, days)| format!("{month} != {number} or {day} <= {days}")).into()
}

fn of_lists(values: &Values) -> Vec<String> {
    let is_alone = |it: &&Value| it.seen.depth == 1 && values.on_line(it.line).count() == 1;
    let mut rules = Vec::from_iter(
        values.all.iter().filter(is_alone).map(|it| format!("distinct({})", it.name())),
    );
    let is_long = |it: &&Value| it.seen.depth > 0 && !it.is_word && it.seen.words.len() >= 2;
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
        let least = value.numbers().min()?;
        let is_open =
            draft.rules.iter().any(|it| it.is_guessed && it.text == format!("1 <= {name}"));
        let floor = match is_a_count(&draft.layout, name) {
            true => 2,
            false => 10_i128.pow(least.checked_ilog10()?).max(2),
        };
        (is_open && !draft.keeps_within_another(name) && floor <= least)
            .then(|| format!("{floor} <= {name}"))
    })
}
