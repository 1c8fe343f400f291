//! From a statement's sections and samples to the shape of its input.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::claims::PROMISES;
use super::facts::{Fact, Found, Sign};
use super::formulas::{Formulas, chains};
use super::outline::{Outline, name_of};
use super::patterns::regex;
use super::reading::{Marked, Place, Setting};
use super::rules::{Draft, Rule, chained, mentions};
use super::sections::{Kind, Sections};
use super::sentence::{self, Context, IDIOMS, Sentence};
use super::values::{Quantity, Values};
use super::{Additions, calls, format_block, gaps, lines, notation};
use crate::input::shape::guess::{Layout, rounds};
use crate::input::shape::{Notation, each_rule};

/// No more are read of a section, or of a story. Those that are left count as not understood.
const MOST_SENTENCES: usize = 200;

/// The shape of the input, as far as the statement and its samples give it.
#[derive(Debug)]
pub struct Input {
    pub notation: Notation,
    pub layout: String,
    pub is_layout_guessed: bool,
    /// Without those that the user has added.
    pub rules: Vec<Rule>,
    /// Rules that every sample obeys, and that the statement hints at or often leaves unsaid. To keep
    /// them makes no input illegal.
    pub cautious: Vec<String>,
}

/// The sentences that may say something of the input.
struct Sentences {
    input: Vec<Sentence>,
    constraints: Vec<Sentence>,
    promises: Vec<Sentence>,
    /// Those of the story that have a formula or a bound.
    story: Vec<Sentence>,
    left_over: Vec<String>,
}

impl Sentences {
    fn of(sections: &Sections, parameters: &[String]) -> Self {
        let mut known_names = parameters.to_vec();
        let written = |kind| Vec::from_iter(sections.lines(kind).flat_map(sentence::split));
        let [input, constraints, story, output] =
            [Kind::Input, Kind::Constraints, Kind::Story, Kind::Output].map(written);
        let bounded = regex!(r"[≤<] ?([A-Za-z]\w*) ?[≤<,]");
        for line in input
            .iter()
            .chain(&constraints)
            .take(MOST_SENTENCES)
            .filter(|it| it.contains(['≤', '<']))
        {
            known_names.extend(
                bounded.captures_iter(line).map(|it| it[1].to_owned()).filter(|it| it.len() > 1),
            );
        }
        let context =
            Context { known_names: &known_names, may_be_flattened: sections.may_be_flattened };
        let mut seen = BTreeSet::new();
        let mut left_over = Vec::new();
        let mut read = |texts: Vec<&'_ str>, may_repeat: bool| {
            let mut texts =
                texts.into_iter().filter(|&it| seen.insert(it.to_owned()) || may_repeat);
            let sentences = Vec::from_iter(
                texts.by_ref().take(MOST_SENTENCES).map(|it| Sentence::new(it, context)),
            );
            left_over.extend(texts.map(String::from));
            sentences
        };
        let commands = sections
            .lines(Kind::Story)
            .filter(|it| lines::kind(it).is_some())
            .flat_map(sentence::split);
        let commands = commands
            .filter(|it| parameters.is_empty() && it.contains(['≤', '<']) || it.contains("\\le"));
        let (input, constraints) =
            (read(input, true), read(constraints.into_iter().chain(commands).collect(), false));
        let is_promise = |it: &&str| PROMISES.find(it).is_some();
        let promises =
            read(story.iter().chain(&output).copied().filter(is_promise).collect(), false);
        let may_bound = |it: &&str| {
            ["≤", "<", "\\le", "이하", "넘지", "작거나", "최대", " x ", "length", "size"]
                .iter()
                .any(|mark| it.contains(mark))
        };
        // The last subtask is the whole problem.
        let subtasks = written(Kind::Subtasks).into_iter().rev();
        let story = read(
            subtasks.chain(story).filter(may_bound).take(MOST_SENTENCES / 10).collect(),
            false,
        );
        Self { input, constraints, promises, story, left_over }
    }
}

/// The input, if a layout is found; and the sentences that were not understood. `parameters` are a
/// function's, and there are none for standard input.
pub fn read(
    sections: &Sections,
    parameters: &[String],
    samples: &[String],
    additions: &Additions,
) -> (Option<Input>, Vec<String>) {
    let sentences = Sentences::of(sections, parameters);
    let in_input =
        |number| if parameters.is_empty() { Place::Input(number) } else { Place::Constraints };
    let mut marked = Vec::from_iter(
        sentences.input.iter().enumerate().map(|(at, it)| Marked::new(it, in_input(at))),
    );
    marked.extend(sentences.constraints.iter().map(|it| Marked::new(it, Place::Constraints)));
    marked.extend(sentences.promises.iter().map(|it| Marked::new(it, Place::Elsewhere)));
    let found = match parameters {
        [] => of_lines(sections, &sentences, &marked, samples),
        _ => of_a_call(sections, parameters, samples),
    };
    let mut unread = BTreeSet::from_iter(0..marked.len());
    let input = found.and_then(|(layout, mut values, outline, is_certain)| {
        name_the_unnamed(&mut values, &marked, &outline);
        calls::add_named_lengths(&mut values, &sentences.story);
        let (facts, doubtful) = facts(&marked, &mut values, &outline);
        let given = Vec::from_iter(additions.rules.iter().flat_map(|it| it.lines()).flat_map(each_rule));
        let mut draft = Draft { notation: layout.notation, layout: layout.text.clone(), rules: Vec::new(), samples };
        draft.declare(&values, &facts, &given);
        // One that is at fault is reported when the whole shape is read.
        let (declarations, conditions): (Vec<&str>, Vec<&str>) = given.iter().partition(|it| it.contains('~') || it.starts_with("decimals"));
        declarations.iter().for_each(|rule| draft.add(rule, false));
        draft.with(&[]).or_else(|| {
            draft.rules.clear();
            draft.declare(&values, &facts, &[]);
            draft.with(&[])
        })?;
        unread = &doubtful | &draft.adopt(&values, &facts);
        for rule in &conditions {
            draft.try_add(rule, false);
        }
        drop_replaced_guesses(&mut draft, &conditions);
        gaps::adopt_codes(&mut draft, &values, &facts);
        draft.settle_lengths(&values);

        let guesses = LazyCell::new(|| rounds(&layout, samples).filter(|_| !samples.is_empty()).unwrap_or_default());
        if draft.with(&[]).is_some_and(|shape| !shape.assumed().is_empty()) {
            fill_gaps(&mut draft, &values, &sentences.story, &guesses);
        }
        let story = Vec::from_iter([Kind::Story, Kind::Input].into_iter().flat_map(|it| sections.lines(it))).join("\n");
        let cues = regex!("길이가 같|same length|트리|순열|집합|먼저|선행|tree|permutation|서로 다른|distinct|한 번씩|가장자리").find_iter(&story).map(|it| it.as_str());
        let doubts = Vec::from_iter(unread.iter().map(|&it| marked[it].sentence.text.as_str()).chain(cues)).join("\n");
        let is_a_vertex = |end: usize| draft.rules.iter().any(|it| mentions(&it.text, values.all[end].name()) && regex!("<=? (len.*|[A-Za-z]+(-1)?)$").is_match(&it.text));
        let is_a_graph = values.edges().is_some_and(|ends| ends.into_iter().all(is_a_vertex)) && !marked.iter().any(Marked::allows_repeats);
        let has_a_grid = values.all.iter().any(|it| it.is_word && it.seen.depth > 0 && it.seen.length.is_some());
        let is_wary = (is_a_graph || has_a_grid || !doubts.is_empty()) && !additions.has_all_rules;
        let likely = || [gaps::equal_lengths(&values, samples.len()), guesses.first().cloned().unwrap_or_default()].concat();
        let cautious = is_wary.then(|| gaps::cautious(&draft, &values, &likely(), &doubts, is_a_graph));
        let is_given = |rule: &Rule| given.contains(&rule.text.as_str());
        draft.rules.retain(|rule| !is_given(rule));
        let is_layout_guessed = !is_certain && !additions.has_all_rules;
        Some(Input { notation: draft.notation, layout: draft.layout, is_layout_guessed, rules: chained(draft.rules), cautious: cautious.unwrap_or_default() })
    });
    let unread = unread
        .into_iter()
        .map(|it| marked[it].sentence.written.clone())
        .chain(sentences.left_over.iter().cloned());
    (input, unread.filter(|_| !additions.has_all_rules).collect())
}

type Laid = (Layout, Values, Outline, bool);

fn of_lines(
    sections: &Sections,
    sentences: &Sentences,
    marked: &[Marked],
    samples: &[String],
) -> Option<Laid> {
    let outline = format_block::outline(&sentences.input)
        .unwrap_or_else(|| Outline::of_prose(&sentences.input));
    let mut bounded = Vec::new();
    for it in marked {
        let sides = Vec::from_iter(
            chains(&it.with_formulas).into_iter().flat_map(|chain| chain.sides).flatten(),
        );
        bounded.extend(sides.into_iter().flat_map(|side| it.sentence.terms(side)).map(name_of));
    }
    let mut hints = outline.hints(&bounded);
    hints.kinds = [Kind::Input, Kind::Story]
        .into_iter()
        .flat_map(|it| sections.lines(it))
        .filter_map(lines::kind)
        .collect();
    let guided = lines::layout(&hints, samples)?;
    let values = lines::values(
        &guided,
        &outline,
        &hints,
        &Vec::from_iter(marked.iter().map(|it| it.sentence)),
    );
    Some((guided.layout, values, outline, guided.is_certain))
}

fn of_a_call(sections: &Sections, parameters: &[String], samples: &[String]) -> Option<Laid> {
    let plain = |kind| {
        Vec::from_iter(sections.lines(kind).take(MOST_SENTENCES).map(notation::plain)).join("\n")
    };
    let constraints = plain(Kind::Constraints) + "\n" + &plain(Kind::Input);
    let story = plain(Kind::Story) + "\n" + &constraints;
    let layout = calls::layout(parameters, samples, &story, &IDIOMS.rewrite(constraints))?;
    let values = calls::values(&layout, &story);
    Some((layout, values, Outline::default(), true))
}

/// Finds what the formulas' other names stand for: `n` in `n == nums.length`, or a line's one value
/// that the outline has no name for.
fn name_the_unnamed(values: &mut Values, marked: &[Marked], outline: &Outline) {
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
                    let line = it.line_at(chain.span.start, outline);
                    let is_free = |&value: &usize| {
                        !values.all[value].is_named
                            && values.aliases.iter().all(|it| it.1 != Quantity::Value(value))
                    };
                    let free = Vec::from_iter(
                        (0..values.all.len())
                            .filter(is_free)
                            .filter(|&it| line.is_none() || values.all[it].line == line),
                    );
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

/// All the facts, and the sentences that have more in them. A phrase that names no value is about
/// those that no other rule bounds, so the sentences are read twice.
fn facts(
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

/// A guessed bound gives way to one of the user's on the same thing.
fn drop_replaced_guesses(draft: &mut Draft, given: &[&str]) {
    for rule in draft.rules.clone().into_iter().filter(|it| it.is_guessed && !it.text.contains('~'))
    {
        let Some((low, high)) = rule.text.split_once(" <= ").or(rule.text.split_once(" < ")) else {
            continue;
        };
        let (thing, side) = if low.contains(char::is_alphabetic) { (low, 1) } else { (high, 0) };
        if given.iter().any(|it| mentions(&it.replace(' ', ""), &thing.replace(' ', ""))) {
            let before = draft.rules.clone();
            draft.rules.retain(|it| *it != rule);
            if draft.with(&[]).is_none_or(|shape| gaps::open_sides(&shape, thing)[side]) {
                draft.rules = before;
            }
        }
    }
}

/// `guesses` are the rounds of a guess from the samples.
fn fill_gaps(draft: &mut Draft, values: &Values, story: &[Sentence], guesses: &[Vec<String>]) {
    let marked = Vec::from_iter(story.iter().map(|it| Marked::new(it, Place::Elsewhere)));
    let is_bounded =
        Vec::from_iter(values.all.iter().map(|it| {
            draft.with(&[]).is_some_and(|shape| !gaps::open_sides(&shape, it.name())[1])
        }));
    let outline = Outline::default();
    let facts = marked.iter().flat_map(|it| {
        it.read(Setting { values, outline: &outline, is_bounded: &is_bounded }).facts
    });
    let bound = |(fact, _): (Fact, bool)| match fact {
        Fact::Comparison(a, sign @ (Sign::AtMost | Sign::Less), b) => Some(super::rules::restored(
            &format!("{} {} {}", values.text(&a), sign.written(), values.text(&b)),
        )),
        _ => None,
    };
    let mut candidates = Vec::from_iter(facts.filter_map(bound));
    candidates.extend(gaps::equal_lengths(values, draft.samples.len()));
    let layout = draft.layout.clone();
    let is_a_size = |name: &str| {
        let is_first = values.all.first().is_some_and(|it| it.name() == name);
        is_first
            || name.starts_with("len(")
            || layout.contains(&format!("{name} times"))
            || layout.contains(&format!("[{name}]"))
    };
    let is_a_place = |names: &str| {
        let own = values.all.iter().find(|it| names.split(", ").next() == Some(it.name()));
        names.contains(',')
            || own.is_some_and(|it| {
                regex!("번호|위치|좌표|칸|번째|노드|정점|도시|index|vertex|node")
                    .is_match(&it.description)
            })
    };
    let is_within = |low: &str, high: &str| is_a_size(high) && is_a_place(low);
    candidates
        .extend(guesses.first().map(|it| gaps::candidates(it, is_within)).unwrap_or_default());
    candidates.extend(values.all.iter().flat_map(gaps::range_in_samples).flatten());
    gaps::close_ends(draft, &candidates);
}
