//! Bounds that a number may well have, where its statement gives none. `gaps` tries them on the samples.

use super::draft::{Draft, mentions, open_sides};
use super::lines::is_a_count;
use super::patterns::{Table, regex};
use super::values::{Argument, Quantity, Value, Values};
use crate::input::shape::guess::are_codes;

/// Words of a value's description, and its least and greatest.
pub static USUAL_RANGES: Table<[u8; 2]> = Table::new(&[
    ("주사위|\\bdie\\b|dice", [1, 6]),
    ("점수|성적|score", [0, 100]),
    ("숫자판|한 자리|digit", [0, 9]),
]);

/// That a list is as long as an earlier one, or as a number says, or always equally long. One sample
/// could show any of these by chance.
pub fn equal_lengths(values: &Values, samples: usize) -> Vec<String> {
    let mut sizes = Vec::from_iter(
        values
            .all
            .iter()
            .filter(|it| it.seen.depth == 0 && !it.is_word)
            .map(|it| it.name().to_owned()),
    );
    let mut rules = Vec::new();
    for Argument { name, lists, .. } in
        values.arguments.iter().filter(|it| !it.has_nodes && samples > 1)
    {
        for length in (0..*lists).map(|depth| format!("len({name}{})", "[]".repeat(depth))) {
            let constants = (2..=4).map(|it| it.to_string()).filter(|_| length.contains('['));
            rules.extend(
                sizes.iter().cloned().chain(constants).map(|size| format!("{length} == {size}")),
            );
            sizes.push(length);
        }
    }
    rules
}

/// The rules of a guess from the samples that could close an end: the relations, and the single bounds.
pub fn in_a_guess(guess: &[String], layout: &str, values: &Values) -> (Vec<String>, Vec<String>) {
    let is_a_size = |name: &str| {
        let is_first = values.all.first().is_some_and(|it| it.name() == name);
        is_first || name.starts_with("len(") || is_a_count(layout, name)
    };
    let are_places = |names: &str| {
        names.contains(',')
            || values.all.iter().any(|it| it.name() == names && it.is_called_a_place())
    };
    let (mut relations, mut bounds) = (Vec::new(), Vec::new());
    for rule in guess.iter().filter(|it| !it.contains('~')) {
        match regex!(" <=? ").split(rule).collect::<Vec<_>>()[..] {
            [least, name, most] => {
                // 0 or 1 is seldom illegal, and a sample's own least value seldom the least.
                let least = if least.parse::<u64>().is_ok_and(|it| it > 1) { "1" } else { least };
                bounds.extend([format!("{least} <= {name}"), format!("{name} <= {most}")]);
            }
            [least, _] if least.parse::<i64>().is_ok() => relations.insert(0, rule.clone()),
            [low, high] if (are_places(low) && is_a_size(high)) || low.starts_with("count(") => {
                relations.push(rule.clone())
            }
            [_] if rule.starts_with("tree(") => relations.push(rule.clone()),
            _ => {}
        }
    }
    (relations, bounds)
}

/// The bounds of what everyone knows, such as a clock or a die.
pub fn usual_range(value: &Value, layout: &str) -> Option<[String; 2]> {
    let name = value.name();
    let clocks = regex!(r#"\{\w+(:02)?\}(:\{\w+(:02)?\})+|\w+( ":" \w+)+"#);
    let [least, most] = match clocks.find_iter(layout).find(|it| mentions(it.as_str(), name)) {
        Some(clock) if clock.as_str().split(':').next().is_some_and(|it| mentions(it, name)) => {
            [0, 23]
        }
        Some(_) => [0, 59],
        None if regex!("순위|등수|번호").is_match(&value.description) => return None,
        None => *USUAL_RANGES.find(&value.description)?,
    };
    Some([format!("{least} <= {name}"), format!("{name} <= {most}")])
}

/// A bound that was read for one of a line's unnamed values was often meant for them all.
pub fn bounds_of_neighbours(draft: &Draft, values: &Values) -> Vec<String> {
    let Some(shape) = draft.with(&[]) else { return Vec::new() };
    let unnamed = || values.all.iter().filter(|it| !it.is_named && !it.is_word);
    let mut rules = Vec::new();
    for value in unnamed().filter(|it| open_sides(&shape, it.name()) == [false; 2]) {
        let Some(bounds) = shape.bounds_of(value.name()) else { continue };
        for name in unnamed().filter(|it| it.line == value.line).map(Value::name) {
            rules.push(format!("{name} <= {}", bounds.high));
        }
    }
    rules
}

/// The values that come before this one, on other lines, and could be the size of something.
fn earlier_sizes(value: &Value, layout: &str, values: &Values) -> Vec<String> {
    let counts_cases = |name: &str| layout.contains(&format!("{name} times: ("));
    let earlier = values.all.iter().enumerate().take_while(|(_, it)| it.name() != value.name());
    let size = |(number, it): (usize, &Value)| {
        let is_a_size = it.seen.depth == 0 && !counts_cases(it.name());
        let size = if it.is_word { Quantity::Length(number) } else { Quantity::Value(number) };
        (is_a_size && (it.line != value.line || is_a_count(layout, value.name())))
            .then(|| values.text(&size))
    };
    earlier.filter_map(size).collect()
}

/// A graph has at most an edge for each pair of its vertices.
pub fn most_edges(value: &Value, layout: &str, values: &Values) -> Option<String> {
    let (name, [from, _]) = (value.name(), values.edges()?);
    let vertices = earlier_sizes(value, layout, values).into_iter().next()?;
    let are_points = regex!("좌표|위치|coordinate").is_match(&values.all[from].description);
    (layout.contains(&format!("{name} times: {} ", values.all[from].name())) && !are_points)
        .then(|| format!("{name} <= {vertices}*({vertices}-1)/2"))
}

/// A number that nothing bounds is most often a place in something, and so within an earlier size.
pub fn within_sizes(value: &Value, draft: &Draft, values: &Values) -> Vec<String> {
    let (name, layout) = (value.name(), draft.layout.as_str());
    let is_a_code = (value.seen.depth > 0 && are_codes(&Vec::from_iter(value.numbers())))
        || regex!("방향|종류|상태|성별|색").is_match(&value.description);
    let least = value.numbers().min().unwrap_or(-1);
    let mut sizes = earlier_sizes(value, layout, values);
    // Of three dice, one may stay within N by chance.
    let fits = |other: &Value| {
        sizes.iter().any(|size| draft.with(&[&format!("{} <= {size}", other.name())]).is_some())
    };
    let mut alike = values.all.iter().filter(|it| it.is_like(value) && !it.is_named);
    if least < 0
        || is_a_code
        || is_a_count(layout, name)
        || !(layout.contains('|') || alike.all(fits))
    {
        return Vec::new();
    }
    // On a map, a row and a column take turns. A list's own length is the least likely.
    let place =
        values.on_line(value.line).position(|it| values.all[it].name() == name).unwrap_or(0);
    let side = sides_of_the_grid(layout, values).map(|sides| sides[place % 2]);
    sizes.sort_by_key(|it| (side != Some(it), layout.contains(&format!("{it} times: {name}"))));
    let signs = if least == 0 { &["<", "<="][..] } else { &["<="] };
    sizes
        .iter()
        .flat_map(|size| signs.iter().map(move |sign| format!("{name} {sign} {size}")))
        .collect()
}

/// The names of its height and its width.
fn sides_of_the_grid<'a>(layout: &'a str, values: &'a Values) -> Option<[&'a str; 2]> {
    let grid = values.all.iter().find(|it| it.is_a_grid())?;
    let mut rows = regex!(r"(\w+) times: (\w+)(?:\[(\w+)\])?").captures_iter(layout);
    let rows = rows.find(|it| it[2] == *grid.name())?;
    Some([
        rows.get(1)?.as_str(),
        rows.get(3).map(|it| it.as_str()).or(grid.seen.length.as_deref())?,
    ])
}

/// The last resort, for a number that the guess took for something else.
pub fn range_in_samples(value: &Value) -> Option<[String; 2]> {
    let (least, most, name) = (value.numbers().min()?.min(1), value.numbers().max()?, value.name());
    Some([format!("{least} <= {name}"), format!("{name} <= {most}")])
}
