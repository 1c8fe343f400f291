//! Fills what a statement leaves open, from its story and from the samples. All of it is guessed.

use super::draft::{Draft, Rule, mentions, open_sides};
use super::elsewhere::Elsewhere;
use super::facts::{Fact, Found};
use super::likely;
use super::patterns::regex;
use super::rules::one_of;
use super::values::{Value, Values};

/// Gives each number both its bounds. `guess` has the rules that the samples suggest.
pub fn fill(draft: &mut Draft, values: &Values, elsewhere: &Elsewhere, guess: &[String]) {
    let open =
        Vec::from_iter(values.all.iter().filter(|it| !it.is_word && draft.lacks_most(it.name())));
    open.iter().for_each(|it| draft.guess_parents(it, values));
    let (relations, ranges) = likely::in_a_guess(guess, &draft.layout, values);

    // The likeliest come first.
    let mut bounds = elsewhere.named.clone();
    // The story repeats the bounds of other values, which are easily taken for this one's.
    bounds.sort_by_key(|rule| {
        let most = regex!(r" <=? \d\S*$").find(rule);
        most.is_some_and(|most| draft.has_most(most.as_str()))
    });
    bounds.extend(likely::equal_lengths(values, draft.samples.len()));
    bounds.extend(relations);
    let (places, others): (Vec<&Value>, _) =
        open.iter().partition(|it| it.is_called_a_place() && !it.description.contains("좌표"));
    bounds.extend(places.iter().flat_map(|it| likely::within_sizes(it, draft, values)));
    bounds.extend(open.iter().flat_map(|it| elsewhere.spare_for(it, draft)));
    bounds.extend(open.iter().flat_map(|it| likely::usual_range(it, &draft.layout)).flatten());
    bounds.extend(likely::bounds_of_neighbours(draft, values));
    bounds.extend(open.iter().flat_map(|it| likely::most_edges(it, &draft.layout, values)));
    bounds.extend(others.iter().flat_map(|it| likely::within_sizes(it, draft, values)));
    bounds.extend(ranges);
    bounds.extend(values.all.iter().flat_map(likely::range_in_samples).flatten());
    close_ends(draft, &bounds);
    keep_parts_from_negatives(draft, values);
}

/// The bounds of a sum close the ends of its last part, and may leave it free to be negative.
fn keep_parts_from_negatives(draft: &mut Draft, values: &Values) {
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
        if !codes.is_empty() && (is_whole || value.seen.depth > 1) && draft.lacks_most(value.name())
        {
            codes.extend(value.seen.words.iter().cloned());
            codes.sort();
            codes.dedup();
            draft.try_add(&one_of(value.name(), &codes), !is_whole);
        }
    }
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
