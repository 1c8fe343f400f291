//! Fills what a statement leaves open, from its story and from the samples. All of it is guessed.

use super::draft::{Draft, Rule, mentions, open_sides};
use super::facts::{Fact, Found, Sign};
use super::lines;
use super::outline::Outline;
use super::patterns::{Table, regex};
use super::reading::{Marked, Place, Setting};
use super::rules::{one_of, restored};
use super::sentence::Sentence;
use super::spare::{self, Spare};
use super::values::{Argument, Quantity, Value, Values};
use crate::input::shape::guess::are_codes;

/// Words of a value's description, and its least and greatest.
pub static USUAL_RANGES: Table<[u8; 2]> = Table::new(&[
    ("주사위|\\bdie\\b|dice", [1, 6]),
    ("점수|성적|score", [0, 100]),
    ("숫자판|한 자리|digit", [0, 9]),
]);

/// What the statement has besides the rules of its input.
pub struct Elsewhere {
    /// The bounds that the story gives to the input's names.
    pub named: Vec<String>,
    spares: Vec<Spare>,
}

impl Elsewhere {
    /// `found` are the facts of the `marked` sentences.
    pub fn of(
        draft: &Draft,
        values: &Values,
        story: &[Sentence],
        marked: &[Marked],
        found: &[Found],
    ) -> Self {
        let mut spares = Vec::new();
        for (number, it) in marked.iter().enumerate() {
            let own = found.iter().filter(|it| it.sentence == number).map(|it| &it.fact);
            spares.extend(spare::in_sentence(it, &Vec::from_iter(own), values));
        }
        let shape = draft.with(&[]);
        let is_bounded =
            |it: &Value| shape.as_ref().is_some_and(|shape| !open_sides(shape, it.name())[1]);
        let is_bounded = Vec::from_iter(values.all.iter().map(is_bounded));
        let setting = Setting { values, outline: &Outline::default(), is_bounded: &is_bounded };
        let mut named = Vec::new();
        for sentence in story {
            let marked = Marked::new(sentence, Place::Elsewhere);
            let facts = marked.read(setting).facts;
            let facts = Vec::from_iter(facts.iter().map(|it| &it.0));
            spares.extend(spare::in_sentence(&marked, &facts, values));
            for fact in facts {
                if let Fact::Comparison(a, sign @ (Sign::AtMost | Sign::Less), b) = fact {
                    let [a, b] = [a, b].map(|it| values.text(it));
                    named.push(restored(&format!("{a} {} {b}", sign.written())));
                }
            }
        }
        Self { named, spares }
    }

    /// Bounds the words whose length the input's sections leave open.
    pub fn bound_lengths(&self, draft: &mut Draft, values: &Values) {
        for (word, term) in draft.open_lengths(values) {
            let mut rules =
                Vec::from_iter(self.named.iter().filter(|it| mentions(it, &term)).cloned());
            if rules.is_empty() {
                let of_lengths = self.spares.iter().filter(|it| {
                    values.all.len() == 1
                        || regex!(r"길이|크기|글자|length|\|").is_match(&it.sentence)
                });
                rules = spare::likeliest(of_lengths, &term, &word.description, draft);
            }
            for rule in rules {
                draft.try_add(&rule, true);
            }
        }
    }
}

/// Gives each number both its bounds. `guess` has the rules that the samples suggest.
pub fn fill(draft: &mut Draft, values: &Values, elsewhere: &Elsewhere, guess: &[String]) {
    let shape = draft.with(&[]);
    let lacks_most =
        |it: &&Value| shape.as_ref().is_some_and(|shape| open_sides(shape, it.name())[1]);
    let open = Vec::from_iter(values.all.iter().filter(lacks_most));
    open.iter().for_each(|it| draft.guess_parents(it, values));
    let mut likely = elsewhere.named.clone();
    likely.extend(equal_lengths(values, draft.samples.len()));
    let layout = draft.layout.clone();
    let is_a_size = |name: &str| {
        let is_first = values.all.first().is_some_and(|it| it.name() == name);
        is_first || name.starts_with("len(") || lines::is_a_count(&layout, name)
    };
    let is_a_place = |names: &str| {
        let own = values.all.iter().find(|it| names.split(", ").next() == Some(it.name()));
        names.contains(',') || own.is_some_and(Value::is_called_a_place)
    };
    let is_within = |low: &str, high: &str| is_a_size(high) && is_a_place(low);
    let (relations, ranges) = candidates(guess, is_within);
    likely.extend(relations);
    // Few statements bound their cases, and those that do name them.
    for value in open.iter().filter(|it| {
        !regex!("테스트|케이스|test ?case").is_match(&it.description)
            || !lines::is_a_count(&layout, it.name())
    }) {
        likely.extend(spare::likeliest(
            elsewhere.spares.iter(),
            value.name(),
            &value.description,
            draft,
        ));
    }
    likely.extend(open.iter().flat_map(|it| usual_range(it, &layout)).flatten());
    likely.extend(bounds_of_neighbours(draft, values));
    likely.extend(within_sizes(draft, values));
    likely.extend(ranges);
    likely.extend(values.all.iter().flat_map(range_in_samples).flatten());
    close_ends(draft, &likely);
    // A sum's bounds leave its parts free to be negative.
    for value in values.all.iter().filter(|it| it.numbers().min() >= Some(0)) {
        let has_least = |rule: &Rule| {
            regex!(r" <=? (\w+)$").captures(&rule.text).is_some_and(|it| it[1] == *value.name())
        };
        let is_in_a_sum =
            |rule: &Rule| rule.text.contains('+') && mentions(&rule.text, value.name());
        if draft.rules.iter().any(is_in_a_sum) && !draft.rules.iter().any(has_least) {
            draft.try_add(&format!("0 <= {}", value.name()), true);
        }
    }
}

/// A guessed bound gives way to one of the user's on the same thing.
pub fn drop_replaced_guesses(draft: &mut Draft, given: &[&str]) {
    for rule in draft.rules.clone().into_iter().filter(|it| it.is_guessed && !it.text.contains('~'))
    {
        let Some((low, high)) = rule.text.split_once(" <= ").or(rule.text.split_once(" < ")) else {
            continue;
        };
        let (thing, side) = if low.contains(char::is_alphabetic) { (low, 1) } else { (high, 0) };
        if given.iter().any(|it| mentions(&it.replace(' ', ""), &thing.replace(' ', ""))) {
            let before = draft.rules.clone();
            draft.rules.retain(|it| *it != rule);
            if draft.with(&[]).is_none_or(|shape| open_sides(&shape, thing)[side]) {
                draft.rules = before;
            }
        }
    }
}

/// The numbers whose every value the statement has explained, as in "0 is a road, and 1 a wall".
pub fn adopt_codes(draft: &mut Draft, values: &Values, found: &[Found]) {
    for (number, value) in values.all.iter().enumerate().filter(|it| !it.1.is_word) {
        let code = |it: &Found| match &it.fact {
            Fact::Code(value, code) if *value == number => Some(code.clone()),
            _ => None,
        };
        let mut codes = Vec::from_iter(found.iter().filter_map(code));
        let is_whole = value.seen.words.iter().all(|word| codes.contains(word));
        if !codes.is_empty()
            && (is_whole || value.seen.depth > 1)
            && draft.with(&[]).is_some_and(|shape| open_sides(&shape, value.name())[1])
        {
            codes.extend(value.seen.words.iter().cloned());
            codes.sort();
            codes.dedup();
            draft.try_add(&one_of(value.name(), &codes), !is_whole);
        }
    }
}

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

/// A bound that was read for one of a line's unnamed values was often meant for them all.
fn bounds_of_neighbours(draft: &Draft, values: &Values) -> Vec<String> {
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

/// A number that nothing bounds is most often a place in something, and so within an earlier size. The
/// edges of a graph are at most all its pairs.
fn within_sizes(draft: &Draft, values: &Values) -> Vec<String> {
    let layout = draft.layout.as_str();
    let has_cases = layout.split("; ").nth(1).is_some_and(|it| it.contains("times: ("));
    let grid = regex!(r"(\w+) times: \w+(?:\[(\w+)\])?(?:;|\)|$)").captures(layout);
    let width =
        values.all.iter().find(|it| it.is_a_grid()).and_then(|it| it.seen.length.as_deref());
    let sides =
        grid.and_then(|it| Some([it.get(1)?.as_str(), it.get(2).map(|it| it.as_str()).or(width)?]));
    let mut rules = Vec::new();
    for (number, value) in values.all.iter().enumerate() {
        let name = value.name();
        let is_a_code = (value.seen.depth > 0 && are_codes(&Vec::from_iter(value.numbers())))
            || regex!("방향|종류|상태|성별|색").is_match(&value.description);
        let Some(least) = value.numbers().min().filter(|&it| it >= 0 && !is_a_code) else {
            continue;
        };
        let earlier = (usize::from(has_cases)..number)
            .filter(|&it| values.all[it].seen.depth == 0 && values.all[it].line != value.line);
        let size = |it: usize| {
            values.text(&if values.all[it].is_word {
                Quantity::Length(it)
            } else {
                Quantity::Value(it)
            })
        };
        let mut sizes = Vec::from_iter(earlier.map(size));
        if lines::is_a_count(layout, name) {
            let edges = values
                .edges()
                .map(|[from, _]| format!("{name} times: {} ", values.all[from].name()));
            let vertices =
                values.all[usize::from(has_cases)..].first().filter(|it| it.name() != name);
            let vertices =
                vertices.filter(|_| edges.is_some_and(|it| layout.contains(&it))).map(Value::name);
            rules.extend(vertices.map(|it| format!("{name} <= {it}*({it}-1)/2")));
            continue;
        }
        // On a map, a row and a column take turns.
        let place = values.on_line(value.line).position(|it| it == number).unwrap_or(0);
        sizes.sort_by_key(|it| {
            (
                sides.is_none_or(|sides| sides[place % 2] != it),
                layout.contains(&format!("{it} times: {name}")),
            )
        });
        // Of three dice, one may stay within N by chance.
        let fits = |other: &Value| {
            sizes.iter().any(|size| draft.with(&[&format!("{} <= {size}", other.name())]).is_some())
        };
        let mut alike = values.all.iter().filter(|it| it.is_like(value) && !it.is_named);
        if !layout.contains('|') && !alike.all(fits) {
            continue;
        }
        for size in sizes {
            rules.extend((least == 0).then(|| format!("{name} < {size}")));
            rules.push(format!("{name} <= {size}"));
        }
    }
    rules
}

/// The bounds of what everyone knows, such as a clock or a die.
fn usual_range(value: &Value, layout: &str) -> Option<[String; 2]> {
    let name = value.name();
    let clock = regex!(r#"\{(\w+)[:02]*\}:\{|(\w+) ":""#).captures_iter(layout);
    let is_on_a_clock =
        layout.contains(&format!("}}:{{{name}")) || layout.contains(&format!("\":\" {name}"));
    let [least, most] = match () {
        () if is_on_a_clock => [0, 59],
        () if clock.into_iter().any(|it| mentions(&it[0], name)) => [0, 23],
        () => *USUAL_RANGES.find(&value.description)?,
    };
    Some([format!("{least} <= {name}"), format!("{name} <= {most}")])
}

/// The last resort, for a number that the guess took for something else.
fn range_in_samples(value: &Value) -> Option<[String; 2]> {
    let (least, most, name) = (value.numbers().min()?.min(1), value.numbers().max()?, value.name());
    Some([format!("{least} <= {name}"), format!("{name} <= {most}")])
}

/// Closes each open end with the first of the `candidates` that does.
fn close_ends(draft: &mut Draft, candidates: &[String]) {
    let mut left_open: Vec<String> = Vec::new();
    while let Some(shape) = draft.with(&[]) {
        let Some(open) = shape.open_ends().iter().find(|it| !left_open.contains(&it.name)) else {
            for assumed in shape.assumed() {
                let is_alike = |rule: &&String| {
                    rule.starts_with("count(")
                        && rule.split(' ').next() == assumed.split(' ').next()
                };
                candidates
                    .iter()
                    .filter(is_alike)
                    .chain([assumed])
                    .any(|rule| draft.try_add(rule, true));
            }
            return;
        };
        let before = open_sides(&shape, &open.name);
        let closes = |rule: &&String| {
            mentions(rule, &open.name)
                && !draft.has(rule)
                && draft.with(&[rule]).is_some_and(|it| open_sides(&it, &open.name) != before)
        };
        match candidates.iter().find(closes) {
            Some(rule) => draft.add(rule, true),
            None => left_open.push(open.name.clone()),
        }
    }
}

/// The rules of a guess that could close an end, as relations and as single bounds.
/// `is_within` tells whether one thing is likely to stay within another.
fn candidates(
    guess: &[String],
    is_within: impl Fn(&str, &str) -> bool,
) -> (Vec<String>, Vec<String>) {
    let (mut relations, mut bounds) = (Vec::new(), Vec::new());
    for rule in guess.iter().filter(|it| !it.contains('~')) {
        match regex!(" <=? ").split(rule).collect::<Vec<_>>()[..] {
            [least, name, most] => {
                // 0 or 1 is seldom illegal, and a sample's own least value seldom the least.
                let least = if least.parse::<u64>().is_ok_and(|it| it > 1) { "1" } else { least };
                bounds.extend([format!("{least} <= {name}"), format!("{name} <= {most}")]);
            }
            [least, _] if least.parse::<i64>().is_ok() => relations.insert(0, rule.clone()),
            [low, high] if is_within(low, high) || low.starts_with("count(") => {
                relations.push(rule.clone())
            }
            [_] if rule.starts_with("tree(") => relations.push(rule.clone()),
            _ => {}
        }
    }
    (relations, bounds)
}
