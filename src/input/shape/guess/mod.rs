//! Guesses a shape from samples.
//!
//! `forms` proposes the layouts that one sample could have, and `fit` keeps those that all have.
//! The simplest wins, and of two as simple the more usual. `rules` then proposes rules, and keeps those that
//! every sample meets. A rule that is not the problem's costs a few cases, and a missing one may
//! accuse a right program. So the first round has them all, and later rounds fewer.

mod call;
mod fit;
mod forms;
mod guided;
mod notation;
mod rules;
mod values;

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;

pub use call::{Inner, Parameter, call_layout, guess_call};
use fit::Fit;
use forms::{Amount, Form, Line, Times};
pub use guided::{Guided, Hints, LineHint, Repeats, guided_layout};
use notation::Naming;
pub use notation::{Layout, Seen};
pub use rules::rounds;
pub use values::{Round, are_codes, declaration};

use super::Shape;
use crate::text::{Lang, say};

/// Layouts are proposed from this many of the shortest samples.
const MOST_LEADS: usize = 4;
/// Where there are many examples, a layout is dropped as soon as it fails one of the first so many.
const SIEVES: usize = 12;
const MOST_SIFTED: usize = 20_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Guess {
    pub input: String,
    /// The rules of each round, most cautious first. No two are the same.
    pub rounds: Vec<Vec<String>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NoGuess {
    NoneFits,
    /// The samples have values of different kinds, or of one that no call has, under this name.
    Mixed(String),
}

pub fn guess(samples: &[String]) -> Result<Guess, NoGuess> {
    let lines: Vec<Vec<Line>> = samples.iter().map(|sample| lines_of(sample)).collect();
    let mut leads: Vec<&Vec<Line>> = lines.iter().collect();
    leads.sort_by_key(|lines| lines.iter().map(Vec::len).sum::<usize>());
    let proposed =
        leads.iter().take(MOST_LEADS).flat_map(|it| forms::layouts(it, false, &|_| true));
    let layout = simplest_layouts(proposed, &lines).into_iter().next().ok_or(NoGuess::NoneFits)?;
    let rounds = rules::rounds(&layout, samples, Round::Wide).ok_or(NoGuess::NoneFits)?;
    Ok(Guess { input: layout.text, rounds })
}

/// A shape for inputs that a validator will vet. A wrong guess then costs only time, so any of the
/// simplest layouts will do, a line that fits no other form is a list, and the rules are the fewest.
/// The layouts are proposed from the first of the `examples`.
pub fn guess_loosely(examples: &[String]) -> Option<Shape> {
    let lines: Vec<Vec<Line>> = examples.iter().map(|example| lines_of(example)).collect();
    let shape_of = |layout: Layout| {
        let rules = rules::rounds(&layout, examples, Round::WithoutOrder)?.pop()?;
        let parse = |rules: &[String]| {
            Shape::parse(&layout.text, &Vec::from_iter(rules.iter().map(String::as_str))).ok()
        };
        let shape = parse(&rules)?;
        let ends = ends_of_a_route(&shape);
        let with_ends = if ends.is_empty() { None } else { parse(&[rules, ends].concat()) };
        let fits = |it: &Shape| examples.iter().all(|text| it.read_exactly(text).is_some());
        Some(with_ends.filter(fits).unwrap_or(shape))
    };
    let simplest = |proposed: Vec<Vec<Form>>| {
        simplest_layouts(proposed.into_iter(), &lines)
            .into_iter()
            .take(MOST_LEADS)
            .find_map(shape_of)
    };
    let mut to_the_end = Vec::new();
    for is_loose in [false, true] {
        let (others, counted): (Vec<_>, _) = sifted_layouts(&lines, is_loose)
            .into_iter()
            .partition(|it| runs_to_the_end(it).is_some());
        if let Some(shape) = simplest(counted) {
            return Some(shape);
        }
        to_the_end.extend(others);
    }
    // Lines up to the end fit many texts, and free ones fit any, so they say least of it.
    let is_free =
        |forms: &Vec<Form>| matches!(runs_to_the_end(forms), Some([Form::Text(_) | Form::List(_)]));
    let (free, others) = to_the_end.into_iter().partition(is_free);
    simplest(others).or_else(|| simplest(free))
}

/// The rules that the single values after a graph's edges are vertices.
fn ends_of_a_route(shape: &Shape) -> Vec<String> {
    let of_graph = |[_, last]: [usize; 2]| {
        let size = &shape.names[shape.names[last].ceiling?];
        let singles = shape.names_where(|it| it.is_number() && it.level == size.level);
        let ends = singles.filter(move |&it| it > last && !shape.is_count(it));
        Some(ends.map(|it| format!("{} <= {}", shape.names[it].text, size.text)))
    };
    shape.edge_lists().into_iter().filter_map(of_graph).flatten().collect()
}

/// What the layout repeats until the input ends, if anything.
fn runs_to_the_end(forms: &[Form]) -> Option<&[Form]> {
    match forms.last()? {
        Form::Repeat { times: Times::ToEnd, body } => Some(body),
        _ => None,
    }
}

/// Small values could all be counts, so one input alone suggests thousands of layouts. Of the starts
/// that come equally far in several inputs, with as many single values, only the simplest go on.
fn sifted_layouts(lines: &[Vec<Line>], is_loose: bool) -> Vec<Vec<Form>> {
    let (cheapest, sifted) = (RefCell::new(FxHashMap::default()), Cell::new(0));
    let sieve = |forms: &[Form]| {
        sifted.update(|count| count + 1);
        let start = || Fit::of_start(forms, &lines[..lines.len().min(SIEVES)]);
        let Some((left, cost)) = (sifted.get() <= MOST_SIFTED).then(start).flatten() else {
            return false;
        };
        let singles =
            |form: &Form| if let Form::Line { singles, .. } = form { singles.len() } else { 0 };
        let key = (left, forms.iter().map(singles).sum::<usize>());
        *cheapest.borrow_mut().entry(key).and_modify(|it| *it = cost.min(*it)).or_insert(cost)
            == cost
    };
    lines.iter().take(MOST_LEADS).flat_map(|lead| forms::layouts(lead, is_loose, &sieve)).collect()
}

/// Of those that fit all the samples' `lines`, with the most usual first.
fn simplest_layouts(proposed: impl Iterator<Item = Vec<Form>>, lines: &[Vec<Line>]) -> Vec<Layout> {
    let mut best: Vec<(usize, usize, Layout)> = Vec::new();
    for forms in proposed {
        let Some(fit) = Fit::of(&forms, lines) else { continue };
        let Some(cost) = fit.cost(&forms) else { continue };
        best.retain(|(other, ..)| *other <= cost);
        if best.iter().all(|(other, ..)| *other == cost) {
            let layout = notation::layout(&forms, &fit, Naming::default());
            let is_new = best.iter().all(|(.., other)| other.text != layout.text);
            best.extend(is_new.then_some((cost, rarity(&forms), layout)));
        }
    }
    best.sort_by_key(|&(_, rarity, _)| rarity);
    best.into_iter().map(|(.., layout)| layout).collect()
}

/// A last line of zeros is usually a marker, and a number that could be a count usually is one. The
/// first of two such numbers counts the rows.
fn rarity(forms: &[Form]) -> usize {
    let rarity = |form: &Form| match *form {
        Form::Repeat { times: Times::Marker(_), .. } => 0,
        Form::Repeat { times: Times::Amount(Amount::Of(field, _)), .. } => 1 + field,
        _ => usize::MAX,
    };
    forms.iter().map(rarity).min().unwrap_or(usize::MAX)
}

fn lines_of(sample: &str) -> Vec<Line<'_>> {
    sample.trim().lines().map(|line| line.split_whitespace().collect()).collect()
}

impl NoGuess {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::NoneFits => say!(
                lang,
                "no shape of input was found that fits all the samples",
                "모든 예제에 맞는 입력 형식을 찾지 못했습니다"
            ),
            Self::Mixed(name) => say!(
                lang,
                "the samples' values for {name} are not all numbers, all booleans, all strings or all lists",
                "예제의 {name} 값이 수, 불리언, 문자열, 배열 중 한 종류로 통일되어 있지 않습니다"
            ),
        }
    }
}
