//! `fewest explain`

use super::input::{Input, answers};
use super::{Call, Failure};
use crate::explain::story;
use crate::page::{GOOD, Page};
use crate::problem::reader::Rigour;
use crate::text::{brief, cut, one_line};

/// How many instances of one input are explained.
const MOST: usize = 3;

pub fn run(call: &Call) -> Result<(), Failure> {
    let (problem, lang, unused) = (call.problem()?, call.lang, answers());
    let (mut told, mut count) = (Vec::new(), 0);
    Input::open(call, problem.about(), &unused, Rigour::Lenient)?.each(
        &mut *problem.solver(""),
        false,
        |solver| {
            count += 1;
            if count <= MOST {
                let mut output = Vec::new();
                solver.answer(&mut output).map_err(Failure::Solve)?;
                let answer = one_line(&String::from_utf8_lossy(&output));
                let answer = if answer.bytes().all(|byte| byte.is_ascii_digit()) {
                    brief(answer, 60)
                } else {
                    cut(&answer, 70)
                };
                told.push((answer, story(solver.subject())?));
            }
            Ok(())
        },
    )?;

    if let (Some(path), Some((answer, story))) = (call.path("svg"), told.first()) {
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
    if count > MOST {
        page.gap();
        page.paragraph(&lang.more_cases(count - MOST));
    }
    Ok(page.print()?)
}
