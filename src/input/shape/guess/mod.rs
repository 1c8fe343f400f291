//! Guesses a shape from samples.
//!
//! `forms` proposes the layouts that one sample could have, and `fit` keeps those that all have.
//! The simplest wins, unless two are as simple. `rules` then proposes rules, and keeps those that
//! every sample meets. A rule that is not the problem's costs a few cases, and a missing one may
//! accuse a right program. So the first round has them all, and later rounds fewer.

mod fit;
mod forms;
mod notation;
mod rules;
mod values;

use fit::Fit;
use forms::Line;
use notation::Layout;

use super::Shape;
use crate::text::{Lang, say, shell_word};

/// Layouts are proposed from this many of the shortest samples.
const MOST_LEADS: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Guess {
    pub input: String,
    /// The rules of each round, most cautious first. No two are the same.
    pub rounds: Vec<Vec<String>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NoGuess {
    NoneFits,
    TwoFit([String; 2]),
}

pub fn guess(samples: &[String]) -> Result<Guess, NoGuess> {
    let lines: Vec<Vec<Line>> = samples.iter().map(|sample| lines_of(sample)).collect();
    let mut leads: Vec<&Vec<Line>> = lines.iter().collect();
    leads.sort_by_key(|lines| lines.iter().map(Vec::len).sum::<usize>());
    match &simplest_layouts(&leads, &lines, false)[..] {
        [] => Err(NoGuess::NoneFits),
        [only] => {
            let rounds = rules::rounds(only, samples).ok_or(NoGuess::NoneFits)?;
            Ok(Guess { input: only.text.clone(), rounds })
        }
        [first, second, ..] => Err(NoGuess::TwoFit([first, second].map(|it| it.text.clone()))),
    }
}

/// A shape for inputs that a validator will vet. A wrong guess then costs only time, so any of the
/// simplest layouts will do, a line that fits no other form is a list, and the rules are the fewest.
/// The layouts are proposed from the first of the `examples`.
pub fn guess_loosely(examples: &[String]) -> Option<Shape> {
    let lines: Vec<Vec<Line>> = examples.iter().map(|example| lines_of(example)).collect();
    let shape_of = |layout: Layout| {
        let rules = rules::rounds(&layout, examples)?.pop()?;
        Shape::parse(&layout.text, &Vec::from_iter(rules.iter().map(String::as_str))).ok()
    };
    [false, true].into_iter().find_map(|has_lists| {
        let layouts = simplest_layouts(&Vec::from_iter(&lines), &lines, has_lists);
        layouts.into_iter().take(MOST_LEADS).find_map(shape_of)
    })
}

/// Of those that the first `leads` suggest, and that fit all the samples' `lines`.
fn simplest_layouts(leads: &[&Vec<Line>], lines: &[Vec<Line>], has_lists: bool) -> Vec<Layout> {
    let mut best: Vec<(usize, Layout)> = Vec::new();
    for forms in leads.iter().take(MOST_LEADS).flat_map(|lead| forms::layouts(lead, has_lists)) {
        let Some(fit) = Fit::of(&forms, lines) else { continue };
        let Some(cost) = fit.cost(&forms) else { continue };
        best.retain(|(other, _)| *other <= cost);
        if best.iter().all(|(other, _)| *other == cost) {
            let layout = notation::layout(&forms, &fit);
            let is_new = best.iter().all(|(_, other)| other.text != layout.text);
            best.extend(is_new.then_some((cost, layout)));
        }
    }
    best.into_iter().map(|(_, layout)| layout).collect()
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
            Self::TwoFit([a, b]) => {
                let (a, b) = (shell_word(a), shell_word(b));
                say!(
                    lang,
                    "two shapes fit the samples equally well: {a} and {b}",
                    "예제에 똑같이 들어맞는 입력 형식이 두 가지입니다: {a}, {b}"
                )
            }
        }
    }
}
