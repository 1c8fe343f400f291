//! Makes a setup of a statement that has been read.

use super::comparison::Comparison;
use super::description::Description;
use super::fact::Fact;
use super::leniency::Leniency;
use super::setup::Setup;
use crate::check::subject::Gaps;
use crate::input::shape::{ShapeError, each_rule};
use crate::input::statement::{Answers, Input, Limits, Statement};
use crate::problems::About;
use crate::problems::allowance::{Extras, Judge};
use crate::source::Language;
use crate::text::Phrase;

impl Setup {
    /// `given` are the user's own rules. An error is in one of those, and counts them from 0.
    pub fn of_statement(
        id: String,
        statement: Statement,
        given: &[&str],
    ) -> Result<Self, ShapeError> {
        let Statement { title, limits, answers, samples, has_call, input, unread } = statement;
        let about = About {
            title: Phrase::of(|_| title.clone().unwrap_or_else(|| id.clone())),
            id,
            ..About::unnamed(samples)
        };
        let descriptions = input.as_ref().map(|it| descriptions(it, given)).transpose()?;
        let Answers { tolerance, is_absolute, any_order, ignore_case, are_many, .. } = answers;
        let comparison = tolerance
            .and_then(Comparison::within)
            .map(|it| if is_absolute && !has_call { it.absolute_only() } else { it });
        let mut setup = Self::new(
            about,
            Vec::new(),
            Fact::stated(descriptions.unwrap_or_default()),
            comparison,
        );
        if let Some(first) = setup.descriptions.value.first() {
            (setup.about.layout, setup.about.constraints) =
                (vec![first.input.clone()], first.rules.clone());
        }
        // Lists inside a list may be in any order too, and the statement does not say.
        let has_inner_lists =
            setup.about.samples.iter().any(|(_, answer)| answer.starts_with("[["));
        setup.has_many_answers = are_many || (any_order && has_inner_lists);
        setup.about.several_answers = setup.has_many_answers || tolerance.is_some();
        setup.allow(Leniency { any_order, ignore_case, ..Leniency::default() });
        (setup.about.time_limit, setup.about.memory_limit_mb) = (limits.time, limits.memory_mb);
        setup.about.extras = Extras { has_call, ..extras(limits) };
        setup.gaps = Some(gaps(input, unread));
        Ok(setup)
    }

    /// Whether it is of a statement that gave samples, but no way to make more inputs.
    pub fn lacks_a_layout(&self) -> bool {
        self.gaps.is_some() && self.descriptions.value.is_empty()
    }
}

/// The first keeps to the cautious rules, if there are any, and the last does not.
fn descriptions(input: &Input, given: &[&str]) -> Result<Vec<Description>, ShapeError> {
    let read = input.rules.iter().map(|rule| rule.text.as_str());
    let rules = Vec::from_iter(given.iter().copied().chain(read));
    let plain = match given.iter().flat_map(|it| each_rule(it)).next() {
        Some(_) => Description::parse(input.notation, &input.layout, &rules)?,
        None => Description::of_sampled(input.notation, &input.layout, &rules)?,
    };
    Ok(plain.after_a_cautious_one(&input.cautious))
}

fn gaps(input: Option<Input>, unread: Vec<String>) -> Gaps {
    let Some(Input { is_layout_guessed, rules, cautious, .. }) = input else {
        return Gaps { unread, ..Gaps::default() };
    };
    let guessed = rules.into_iter().filter(|rule| rule.is_guessed).map(|rule| rule.text).collect();
    Gaps { unread, guessed, is_layout_guessed, cautious }
}

fn extras(limits: Limits) -> Extras {
    Extras {
        judge: if limits.is_baekjoon { Judge::Boj } else { Judge::Other },
        no_extra_time: limits.has_no_extra_time,
        own_times: by_language(limits.own_times),
        own_memories_mb: by_language(limits.own_memories_mb),
        ..Extras::default()
    }
}

/// BOJ names a language with its version, as `Java 11` or `PyPy3`. The first of each counts.
fn by_language<T>(limits: Vec<(String, T)>) -> Vec<(Language, T)> {
    let mut known: Vec<(Language, T)> = Vec::new();
    for (name, limit) in limits {
        let name =
            name.split([' ', '.']).next().unwrap_or_default().trim_end_matches(char::is_numeric);
        let language =
            Language::named(name).filter(|it| known.iter().all(|(other, _)| other != it));
        known.extend(language.map(|language| (language, limit)));
    }
    known
}
