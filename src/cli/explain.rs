//! `fewest explain`

use super::arguments::ExplainArguments;
use super::input::{Input, answers};
use super::{Call, Failure};
use crate::app::answer_and_story;
use crate::cli::files::print;
use crate::input::reader::Validation;
use crate::text::page::{GOOD, Page};
use crate::text::{has_brief, phrases};

/// How many instances of one input are explained.
const MOST: usize = 3;

pub fn run(call: &Call, arguments: &ExplainArguments) -> Result<(), Failure> {
    let ExplainArguments { instances, svg } = arguments;
    let (problem, lang, unused) = (call.problem(&instances.problem)?, call.lang, answers());
    let mut solver = problem.solvable()?.solver("");
    let (mut told, mut count) = (Vec::new(), 0);
    Input::open(&instances.input, problem.about(), &unused, Validation::Lenient, lang)?.each(
        &mut *solver,
        false,
        |solver| {
            count += 1;
            if count <= MOST {
                told.push(answer_and_story(solver).map_err(|error| problem.unsolved(error))?);
            }
            Ok(())
        },
    )?;

    if let (Some(path), Some((answer, story))) = (svg, told.first()) {
        call.write_file(path, &story.draw(answer, lang))?;
        if count > 1 {
            call.note(&lang.picture_of_first());
        }
    }
    let mut page = Page::default();
    for (number, (answer, story)) in (1..).zip(&told) {
        if number > 1 {
            page.gap();
        }
        let case =
            if count > 1 { format!(" ({})", lang.case_number(number)) } else { String::new() };
        page.styled(GOOD, &(lang.answer(answer) + &case));
        story.tell(&mut page, lang);
    }
    if has_brief(&page.to_string()) {
        page.gap();
        page.paragraph(&lang.long_numbers());
    }
    if count > MOST {
        page.gap();
        page.paragraph(&lang.more_cases(count - MOST));
    }
    Ok(print(&page)?)
}

phrases! {
    trait Words;
    answer(answer) => "Answer: {answer}", "정답: {answer}";
    case_number(number) => "Case {number}", "{number}번째 테스트 케이스";
    more_cases(count) => "Further cases, folded: {count}. Give one alone to see it.", "나머지 테스트 케이스 {count}개는 생략했습니다. 하나씩 넣으면 볼 수 있습니다.";
    long_numbers() => "Long numbers are folded to their first and last digits.", "긴 수는 처음과 끝 몇 자리만 적었습니다.";
    picture_of_first() => "the picture shows the first case", "그림은 첫 번째 테스트 케이스입니다";
}
