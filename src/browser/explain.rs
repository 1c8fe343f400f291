//! Solves an input, and says why the answer is the fewest.

use serde::Serialize;

use super::both::Both;
use super::problem::Problem;
use super::refusal::Refusal;
use crate::input::reader::{Reader, Validation};
use crate::input::words::RangeSetting;
use crate::problems::story::ShownLevel;
use crate::problems::{Stated, answer_and_story, read_input};
use crate::text::page::{Page, Part};
use crate::text::say;

/// Nobody steps through more.
const MOST_LEVELS: usize = 1000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    answer: String,
    story: Both<Vec<Part>>,
    picture: Both<String>,
    levels: Vec<ShownLevel>,
    has_more_levels: bool,
    instances: usize,
}

/// Of the input's first instance, which may be larger than the problem allows.
pub fn explain(problem: &Problem, input: &str) -> Result<Explanation, Refusal> {
    let Stated::Solvable(solvable) = problem.stated()? else {
        return Err(Refusal::bad_input(|lang| {
            say!(
                lang,
                "this problem's answers come from its reference program, so there is nothing to explain",
                "이 문제의 답은 기준 프로그램이 구하므로 풀이를 보여 줄 수 없습니다"
            )
        }));
    };
    let (mut reader, mut first) = (Reader::new(input.as_bytes(), Validation::Lenient), None);
    let instances = read_input(&mut *solvable.solver(""), &mut reader, |solver| {
        first.get_or_insert_with(|| answer_and_story(solver));
    })?;
    let nothing = || {
        Refusal::bad_input(|lang| {
            say!(lang, "the input has no case", "입력에 테스트 케이스가 없습니다")
        })
    };
    let setting = match problem {
        Problem::File(_) => RangeSetting::ProblemFile,
        _ => RangeSetting::Fixed,
    };
    let (answer, story) =
        first.ok_or_else(nothing)?.map_err(|error| Refusal::unsolved(&error, setting))?;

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
