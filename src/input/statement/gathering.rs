//! Gathers the facts of all the sentences, once it is known what their names stand for.

use std::collections::BTreeSet;

use super::facts::{Fact, Found, Sign};
use super::formulas::{Formulas, chains};
use super::outline::{Outline, name_of};
use super::reading::{Marked, Setting};
use super::values::{Quantity, Values};

/// Finds what the formulas' other names stand for: `n` in `n == nums.length`, or a line's one value
/// that the outline has no name for.
pub fn name_the_unnamed(values: &mut Values, marked: &[Marked], outline: &Outline) {
    for is_last_resort in [false, true] {
        for it in marked {
            for chain in chains(&it.with_formulas) {
                for (place, side) in chain
                    .sides
                    .iter()
                    .enumerate()
                    .flat_map(|(place, all)| all.iter().map(move |side| (place, side)))
                {
                    let formulas = Formulas { sentence: it.sentence, values };
                    let term = formulas.lone_term(side.trim_matches('|')).filter(|term| {
                        !formulas.is_index(term)
                            && values.resolve(term).is_none()
                            && !term.is_length
                    });
                    let Some(name) = term
                        .filter(|term| {
                            values.all.iter().all(|it| !it.is_named || it.name() != term.base)
                        })
                        .map(name_of)
                    else {
                        continue;
                    };
                    let equal = [place.checked_sub(1).map(|at| (at, at)), Some((place, place + 1))]
                        .into_iter()
                        .flatten()
                        .find_map(|(sign, other)| {
                            let other =
                                chain.sides.get(other).filter(|_| chain.signs[sign] == '=')?;
                            let all = formulas.quantities(other[0])?;
                            all.into_iter()
                                .next()
                                .filter(|it| values.text(it).contains(char::is_alphabetic))
                        });
                    let free = values.unnamed(it.line_at(chain.span.start, outline));
                    match (equal, &free[..]) {
                        (Some(quantity), _) => values.aliases.push((name, quantity)),
                        (_, &[only]) if is_last_resort && chain.signs.len() > 1 => {
                            values.aliases.push((name, Quantity::Value(only)))
                        }
                        _ => {}
                    }
                }
            }
        }
    }
}

/// Where as many names are left as values that have none, gives them out in order, and says so.
pub fn name_in_order(values: &mut Values, marked: &[Marked], outline: &Outline) -> bool {
    let mut lines = Vec::from_iter((0..outline.lines.len()).map(Some));
    lines.push(None);
    let before = values.aliases.len();
    for line in lines {
        let mut names: Vec<String> = Vec::new();
        for it in marked {
            let formulas = Formulas { sentence: it.sentence, values };
            let here = chains(&it.with_formulas)
                .into_iter()
                .filter(|chain| line.is_none() || it.line_at(chain.span.start, outline) == line);
            let terms = here
                .flat_map(|chain| chain.sides)
                .flatten()
                .filter_map(|side| formulas.lone_term(side));
            for term in terms.filter(|it| !formulas.is_index(it) && values.resolve(it).is_none()) {
                names.extend(Some(name_of(term)).filter(|it| !names.contains(it)));
            }
        }
        // They are given in the order in which they are first spoken of.
        let spoken = Vec::from_iter(
            marked.iter().flat_map(|it| it.sentence.terms(&it.sentence.text)).map(name_of),
        );
        names.sort_by_key(|name| spoken.iter().position(|it| it == name));
        let free = values.unnamed(line);
        if names.len() == free.len() {
            values.aliases.extend(names.into_iter().zip(free.into_iter().map(Quantity::Value)));
        }
    }
    values.aliases.len() > before
}

/// All the facts, and the sentences that have more in them. A phrase that names no value is about
/// those that no other rule bounds, so the sentences are read twice.
pub fn facts(
    marked: &[Marked],
    values: &mut Values,
    outline: &Outline,
) -> (Vec<Found>, BTreeSet<usize>) {
    let mut is_bounded = vec![false; values.all.len()];
    let note_bounds = |fact: &Fact, is_bounded: &mut Vec<bool>| {
        if let Fact::Comparison(
            Quantity::Value(it) | Quantity::Length(it),
            Sign::AtMost | Sign::Less,
            _,
        )
        | Fact::OneOf(it, _) = *fact
        {
            is_bounded[it] = true;
        }
    };
    let nothing_open = vec![true; values.all.len()];
    for it in marked {
        let named = it.read_by_names(Setting { values, outline, is_bounded: &nothing_open });
        for fact in named {
            note_bounds(&fact, &mut is_bounded);
            if let Fact::Comparison(Quantity::Value(low), Sign::AtMost | Sign::Less, high) = &fact {
                values.all[*low].is_a_place |= values.text(high).contains(char::is_alphabetic);
            }
        }
    }
    let (mut found, mut doubtful) = (Vec::new(), BTreeSet::new());
    for (sentence, it) in marked.iter().enumerate() {
        let reading = it.read(Setting { values, outline, is_bounded: &is_bounded });
        doubtful.extend((!reading.is_whole).then_some(sentence));
        reading.facts.iter().for_each(|(fact, _)| note_bounds(fact, &mut is_bounded));
        found.extend(reading.facts.into_iter().map(|(fact, is_guessed)| Found {
            fact,
            sentence,
            is_guessed,
        }));
    }
    (found, doubtful)
}
