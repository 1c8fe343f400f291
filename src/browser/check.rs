//! Checks a program, and tells the page how that is going.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::both::Both;
use super::outside::Outside;
use super::problem::Problem;
use super::program::Program;
use super::refusal::Refusal;
use super::report::{Asked, Shown};
use super::to_json;
use super::workers::Workers;
use crate::check::host::Allowance;
use crate::check::report::Outcome;
use crate::check::{Budget, Event, Given, Lines, Request, USUAL_SEED, traced_lines};
use crate::problems::allowance::Judge;
use crate::problems::{self, About, LegalInput};
use crate::source::Source;
use crate::text::phrase;

#[derive(Deserialize)]
pub struct Question {
    problem: Problem,
    program: Program,
    hint: bool,
    fix: bool,
    /// The only input to run.
    input: Option<String>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Progress {
    Stage { words: Both<String> },
    Passed { count: usize, of: usize },
    Report { report: Box<Shown> },
}

/// The command's usual budget, and the judge's allowance, but with time for any run that ends.
pub fn limits(about: &About, source: &Source) -> (Budget, Allowance) {
    let judges = about.allowance(source.language());
    let usual = Budget::new(Budget::USUAL_CASES, Duration::from_secs(Budget::USUAL_SECONDS));
    let (budget, time) = usual.for_hangs_only(judges.time);
    (budget, Allowance { time, ..judges })
}

pub async fn check(question: &Question, outside: &dyn Outside) -> Result<Shown, Refusal> {
    let host = Workers::new(outside);
    let work =
        async |problem: &dyn problems::Problem| question.check(problem, &host, outside).await;
    let result = question.problem.with(&host, work).await;
    result.map_err(|refusal| refusal.with_command(question.problem.command(&question.program)))
}

impl Question {
    async fn check(
        &self,
        problem: &dyn problems::Problem,
        host: &Workers<'_>,
        outside: &dyn Outside,
    ) -> Result<Shown, Refusal> {
        let (source, about) = (self.program.source("main")?, problem.about());
        let given = self.given(problem, host).await?;
        let is_guess = self.input.is_some();
        let asked = Asked {
            is_guess,
            hides_case: self.hint && !is_guess,
            shows_fix: self.fix && !self.hint,
        };
        let listener = |event: Event| {
            let progress = match event {
                Event::Began(stage) => {
                    Progress::Stage { words: Both::of(|lang| stage.describe(lang)) }
                }
                Event::Passed(count) => Progress::Passed { count, of: Budget::USUAL_CASES },
                Event::Found(report) | Event::Diagnosed(report) => {
                    if report.is_slow_on_a_large_input() {
                        return;
                    }
                    Progress::Report { report: Box::new(Shown::unfinished(report, problem, asked)) }
                }
            };
            outside.tell(to_json(&progress));
        };
        let (budget, allowance) = limits(about, &source);
        let request = Request {
            source: &source,
            allowance,
            budget,
            seed: USUAL_SEED,
            cold: false,
            input_file: None,
            minds_leading_space: about.extras.judge == Judge::Boj,
            lines: self.lines(),
            listener: &listener,
        };
        let mut report =
            problem.check(&given, host, &request).await.map_err(|it| host.refusal(it))?;
        if report.is_slow_on_a_large_input() {
            let (passed, seconds) = (report.passed(), allowance.time.as_secs());
            return Err(Refusal::cannot_tell(phrase!(
                "It passed {passed} cases, but did not finish a large one in {seconds} s. It is probably too slow, but a browser's times are not the judge's.",
                "케이스 {passed}개는 통과했지만 큰 입력을 {seconds}초 안에 끝내지 못했습니다. 시간 초과일 가능성이 높지만, 브라우저의 실행 시간은 채점 서버와 다릅니다."
            )));
        }
        let Outcome::NotCompiled(errors) = &report.outcome else {
            return Ok(Shown::new(&report, problem, asked));
        };
        let line = traced_lines(errors, &self.program.plain_name("main")).next();
        report.notes.extend(self.program.doubt());
        Ok(Shown::new(&report, problem, asked).at(line))
    }

    fn lines(&self) -> Lines {
        match self {
            Self { hint: true, .. } => Lines::None,
            Self { fix: true, .. } => Lines::WithTheFix,
            Self { input: Some(_), .. } => Lines::FromTheRun,
            _ => Lines::FromAnEdit,
        }
    }

    async fn given(
        &self,
        problem: &dyn problems::Problem,
        host: &Workers<'_>,
    ) -> Result<Given<LegalInput>, Refusal> {
        let Some(input) = &self.input else { return Ok(Given::Tests(Vec::new())) };
        let guess = problem.admit(input.as_bytes())?;
        match problem.objection(&guess).await.map_err(|error| host.refusal(error))? {
            Some(why) => Err(Refusal::bad_input(|lang| lang.pick(&why).into())),
            None => Ok(Given::Guess(guess)),
        }
    }
}
