//! Solves an input, and says why the answer is the fewest.

use serde::Serialize;

use super::both::Both;
use crate::app::story::ShownLevel;
use crate::app::{Error, Problem, Text, answer_and_story, read_input};
use crate::input::reader::{Reader, Validation};
use crate::text::page::{Page, Part};
use crate::text::say;

/// Nobody steps through more.
const MOST_LEVELS: usize = 1000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Explanation {
    /// On one short line.
    answer: String,
    story: Both<Vec<Part>>,
    /// A whole SVG file, 800 wide, on its own white paper.
    picture: Both<String>,
    /// Empty where the answer is not found by a search.
    levels: Vec<ShownLevel>,
    /// Whether the search went on past the last of `levels`.
    has_more_levels: bool,
    /// How many instances the input holds. The rest is of the first.
    instances: usize,
}

/// Of the input's first instance, which may be larger than the problem allows.
pub fn explain(problem: &Problem, input: &str) -> Result<Explanation, Error> {
    let (mut reader, mut first) = (Reader::new(input.as_bytes(), Validation::Lenient), None);
    let instances = read_input(&mut *problem.solvable()?.solver(""), &mut reader, |solver| {
        first.get_or_insert_with(|| answer_and_story(solver));
    });
    let instances = instances.map_err(|error| Error::input(Text::Case, *error))?;
    let no_case = |lang| say!(lang, "the input has no case", "입력에 테스트 케이스가 없습니다");
    let first = first.ok_or_else(|| Error::bad_input(no_case))?;
    let (answer, story) = first.map_err(|error| problem.unsolved(error))?;

    let (mut levels, mut has_more_levels) = (Vec::new(), false);
    if let Some(mut search) = story.search() {
        levels.extend(search.levels.by_ref().take(MOST_LEVELS));
        has_more_levels = !search.is_whole || search.levels.next().is_some();
    }
    Ok(Explanation {
        story: Both::of(|lang| {
            let mut page = Page::default();
            story.tell(&mut page, lang);
            page.parts()
        }),
        picture: Both::of(|lang| story.draw(&answer, lang)),
        answer,
        levels,
        has_more_levels,
        instances: instances.len(),
    })
}
