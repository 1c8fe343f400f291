//! Picks the sentences of a statement that may say something of its input.

use std::collections::BTreeSet;

use super::claims::PROMISES;
use super::patterns::regex;
use super::reading::{Marked, Place};
use super::sections::{Kind, Sections};
use super::sentence::{self, Context, Sentence};
use super::{lines, notation};

/// No more are read of a section. Those that are left count as not understood.
pub const MOST_SENTENCES: usize = 200;

pub struct Sentences {
    pub input: Vec<Sentence>,
    pub constraints: Vec<Sentence>,
    pub promises: Vec<Sentence>,
    /// Those of the story that have a formula or a bound.
    pub story: Vec<Sentence>,
    pub left_over: Vec<String>,
}

impl Sentences {
    pub fn of(sections: &Sections, parameters: &[String]) -> Self {
        let mut known_names = parameters.to_vec();
        let written = |kind| Vec::from_iter(sections.lines(kind).flat_map(sentence::split));
        let [input, constraints, story, output] =
            [Kind::Input, Kind::Constraints, Kind::Story, Kind::Output].map(written);
        let bounded = regex!(r"[≤<] ?((?:[A-Za-z]\w*, ?)*[A-Za-z]\w*) ?[≤<,]");
        let has_a_bound = |line: &&&str| line.contains(['≤', '<']) || line.contains("\\le");
        for line in input.iter().chain(&constraints).take(MOST_SENTENCES).filter(has_a_bound) {
            for list in bounded.captures_iter(&notation::plain(line)) {
                let names = list[1].split([',', ' ']).filter(|it| it.len() > 1);
                known_names.extend(names.map(String::from));
            }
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
        let is_promise = |it: &&str| PROMISES.find(it).is_some() || compares_values(it, &input);
        // A note says "always" of its samples too.
        let is_guarantee = |it: &&str| regex!("보장|(?i)guaranteed").is_match(it);
        let noted = written(Kind::Note).into_iter().filter(is_guarantee);
        let promises = story.iter().chain(&output).copied().filter(is_promise).chain(noted);
        let promises = read(promises.collect(), false);
        let may_bound = |it: &&str| {
            regex!(r"[≤<]|\\le|이하|미만|넘지|작거나|최대|\d ?(부터|에서|~) ?\d| x |length|size")
                .is_match(it)
        };
        // The last subtask is the whole problem.
        let subtasks = written(Kind::Subtasks).into_iter().rev();
        let story = read(
            subtasks.chain(story).filter(may_bound).take(MOST_SENTENCES / 10).collect(),
            false,
        );
        Self { input, constraints, promises, story, left_over }
    }

    /// All but the story's, with the table's phrases found in them. A call has no lines to outline.
    pub fn marked(&self, has_call: bool) -> Vec<Marked<'_>> {
        let place = |number| if has_call { Place::Constraints } else { Place::Input(number) };
        let input =
            self.input.iter().enumerate().map(|(number, it)| Marked::new(it, place(number)));
        let constraints = self.constraints.iter().map(|it| Marked::new(it, Place::Constraints));
        let promises = self.promises.iter().map(|it| Marked::new(it, Place::Elsewhere));
        input.chain(constraints).chain(promises).collect()
    }
}

/// Whether a remark in brackets compares two names that the `input` has, as "(0 ≤ r < d)" does.
fn compares_values(written: &str, input: &[Sentence]) -> bool {
    let is_a_value = |name: &str| {
        let mut terms = input.iter().flat_map(|it| it.terms(&it.text));
        !["i", "j", "k"].contains(&name) && terms.any(|it| it.base == name)
    };
    let remark = regex!(r"\([^()]*\b([A-Za-z]) ?[≤<] ?\|?([A-Za-z])\b[^()]*\)");
    let may_compare = written.contains(['≤', '<']) || written.contains("\\l");
    may_compare
        && remark
            .captures_iter(&notation::plain(written))
            .any(|it| is_a_value(&it[1]) && is_a_value(&it[2]))
}
