//! Checks a program, and tells the page how that is going.

use serde::{Deserialize, Serialize};

use super::both::Both;
use super::outside::Outside;
use super::problem::{Problem, Runnable};
use super::program::Program;
use super::refusal::Refusal;
use super::report::Report;
use super::to_json;
use super::workers::Workers;
use crate::app::report::page::Medium;
use crate::app::report::{self, Outcome};
use crate::app::{About, Built, Checker, Error, Event, Settings, Verdict, traced_lines};
use crate::source::Source;
use crate::text::{Phrase, phrase, say};

const MOST_QUOTED_BYTES: usize = 200;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckTask {
    problem: Problem,
    program: Program,
    hint: bool,
    fix: bool,
    /// The only input to run.
    input: Option<String>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Progress {
    Stage {
        words: Both<String>,
    },
    /// `of` is a guide: a check may end sooner, or go a little past it.
    Passed {
        count: usize,
        of: usize,
    },
    /// The verdict is certain, and the rest is still being worked out.
    Report {
        report: Box<Report>,
    },
}

enum Checked {
    Report(Box<Report>),
    /// There is no verdict, since the program may only be slow here.
    Slow {
        why: Phrase,
        input: String,
    },
}

pub fn usual_settings() -> Settings {
    Settings { medium: Medium::Browser, ..Settings::default() }
}

impl CheckTask {
    pub async fn perform(&self, outside: &dyn Outside) -> Result<Report, Refusal> {
        let host = Workers::new(outside);
        let check = async |problem: &Built, runnable: Runnable| {
            self.check(problem, runnable(self.program.source("main")?)?, &host, outside).await
        };
        let refusal = match self.problem.with_built(&host, check).await {
            Ok(Checked::Report(report)) => return Ok(*report),
            Ok(Checked::Slow { why, input }) => self.slow_on(input, &why),
            Err(error) => match (host.slow_input(&error), error) {
                (Some(input), Error::CannotTell(why)) => self.slow_on(input, &why),
                (_, error) => error.into(),
            },
        };
        Err(refusal)
    }

    /// A short input is quoted, unless it is to be hidden.
    fn slow_on(&self, input: String, why: &Phrase) -> Refusal {
        let is_quoted = input.len() <= MOST_QUOTED_BYTES && !self.hint;
        let words =
            Phrase::of(|lang| match (lang.pick(why), input.trim_end().replace('\n', " / ")) {
                (why, input) if is_quoted => {
                    say!(lang, "{why} The input: {input}", "{why} 입력: {input}")
                }
                (why, _) => why.into(),
            });
        Refusal::from(Error::CannotTell(words)).with_slow_input(input)
    }

    async fn check(
        &self,
        problem: &Built<'_>,
        source: Source,
        host: &Workers<'_>,
        outside: &dyn Outside,
    ) -> Result<Checked, Error> {
        let name = self.program.plain_name("main");
        let Self { hint, fix, .. } = *self;
        let settings = Settings { hint, fix, case: self.input.clone(), ..usual_settings() };
        let checker = Checker::new(problem, &settings, Vec::new()).await?;
        let listener = |event: Event| {
            let progress = match event {
                Event::Began(stage) => {
                    Progress::Stage { words: Both::of(|lang| stage.describe(lang)) }
                }
                Event::Sampled(_) => return,
                Event::Passed(count) => Progress::Passed { count, of: settings.cases },
                Event::Found(report) | Event::Diagnosed(report) => {
                    if report.is_slow_on_a_large_input() {
                        return;
                    }
                    Progress::Report {
                        report: Box::new(Report::unfinished(&checker, &name, report)),
                    }
                }
            };
            outside.tell(to_json(&progress));
        };
        let mut report = checker.check(&source, host, &listener).await?;
        if let Some(found) = report.counterexample().filter(|_| report.is_slow_on_a_large_input()) {
            let (passed, seconds) = (report.passed(), report.allowance.time.as_secs());
            let why = phrase!(
                "It passed {passed} cases, but did not finish a large one in {seconds} s. It is probably too slow, but a browser's times are not the judge's.",
                "케이스 {passed}개는 통과했지만 큰 입력을 {seconds}초 안에 끝내지 못했습니다. 시간 초과일 가능성이 높지만, 브라우저의 실행 시간은 채점 서버와 다릅니다."
            );
            return Ok(Checked::Slow { why, input: found.input.clone() });
        }
        report.notes.extend(memory_note(&report, checker.about(), &self.program));
        let Outcome::NotCompiled(errors) = &report.outcome else {
            return Ok(Checked::Report(Box::new(Report::new(&checker, &name, &report))));
        };
        let line = traced_lines(errors, &name).next();
        report.notes.extend(self.program.doubt());
        let report = Report::new(&checker, &name, &report).with_syntax_error_at(line);
        Ok(Checked::Report(Box::new(report)))
    }
}

/// Why a program that ran out of memory was held to another limit than the problem states.
fn memory_note(report: &report::Report, about: &About, program: &Program) -> Option<Phrase> {
    let found = report.counterexample()?;
    let mut failures = [found].into_iter().chain(&found.diagnosis.others);
    let (stated, given) = (about.memory_limit_mb(), report.allowance.memory_mb);
    let language = program.language().title();
    (given != stated && failures.any(|it| it.verdict == Verdict::MemoryLimit)).then(|| {
        phrase!(
            "The problem says {stated} MB, but the judge gives a {language} program {given} MB, so that is the limit here.",
            "문제의 메모리 제한은 {stated}MB이지만, 채점 서버가 {language} 프로그램에는 {given}MB를 주므로 이를 기준으로 삼았습니다."
        )
    })
}
