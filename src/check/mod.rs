//! Checks a learner's program. It knows no process and no problem: a [`Host`] runs the program,
//! and a [`Subject`] supplies the cases, their answers and the known mistakes.
//!
//! 1. `hunt` runs cases quickly, until one looks like a failure.
//! 2. `pursue` makes it small, and confirms it in a fresh process, alone.
//! 3. The counterexample is announced.
//! 4. `diagnose` names the mistake, if the evidence allows, and `locate` finds the line of a crash
//!    or a hang.
//! 5. `repair` looks for a small edit that makes the program right.
//! 6. In a class, `score` counts how many of the first cases it passes.
//!
//! Every limit is in the [`Budget`]. A stage that is cut short may withhold a claim, never grant one.

mod budget;
mod cache;
mod diagnose;
pub mod doubt;
mod evidence;
mod examiner;
pub mod export;
pub mod general;
pub mod host;
mod hunt;
mod ignored_input;
mod locate;
pub mod mistake;
mod pace;
pub mod plan;
#[cfg(test)]
pub mod pretend;
mod pursue;
mod repair;
pub mod report;
mod request;
mod score;
mod shrink;
pub mod subject;
mod trial;
pub mod verdict;

use std::rc::Rc;

pub use budget::Budget;
use examiner::Examiner;
pub use examiner::skipped_note;
use host::{Build, Host, HostError};
use hunt::Hunt;
use locate::Locator;
pub use locate::trace::lines as traced_lines;
use plan::Plan;
use report::{
    Cause, Counterexample, Diagnosis, Outcome, Repair, Report, Score, Stopped, Variation,
};
pub use request::{Event, Given, Lines, Request, Stage, USUAL_SEED};
use subject::Subject;
use trial::Trial;
use verdict::Verdict;

use crate::text::{Phrase, say};

const LEADING_SPACE: Phrase = Phrase::new(
    "its output has a blank first line or spaces before an answer; BOJ calls that a format error (출력 형식이 잘못되었습니다)",
    "출력의 첫 줄이 비어 있거나 답 앞에 공백이 있습니다. 백준에서는 \"출력 형식이 잘못되었습니다\"가 나옵니다",
);

pub async fn check<S: Subject>(
    subject: &S,
    given: Given<S::Case>,
    host: &dyn Host,
    request: &Request<'_>,
) -> Result<Report, HostError> {
    examine(subject, given, &build(host, request).await?, host, request).await
}

pub async fn build<'a>(host: &'a dyn Host, request: &Request<'a>) -> Result<Build<'a>, HostError> {
    (request.listener)(Event::Began(Stage::Building));
    host.build(request.source, request.allowance).await
}

/// Checks a program that has been built.
pub async fn examine<S: Subject>(
    subject: &S,
    given: Given<S::Case>,
    build: &Build<'_>,
    host: &dyn Host,
    request: &Request<'_>,
) -> Result<Report, HostError> {
    let mut report = Report {
        allowance: request.allowance,
        passed: Vec::new(),
        score: None,
        stopped: Stopped::Failure,
        notes: [request.source.judge_notes(), build.notes.clone()].concat(),
        against: subject.against(None),
        doubt: None,
        outcome: Outcome::NotCompiled(String::new()),
    };
    let common = match &given {
        Given::Tests(tests) if request.budget.common > 0 => {
            score::common_cases(plan(subject, tests, request).await?, &request.budget).await?
        }
        _ => Vec::new(),
    };
    let runner = match &build.runner {
        Ok(runner) => &**runner,
        Err(errors) => {
            if request.source.only_defines_solution() {
                report.notes.push(ignored_input::ONLY_SOLUTION);
            }
            let score = Score::of(0, common.len());
            return Ok(Report { outcome: Outcome::NotCompiled(errors.clone()), score, ..report });
        }
    };

    let mut examiner = Examiner::new(subject, host, runner, request);
    let mut hunt = run_hunt(&examiner, &given).await?;
    let timeout = hunt.failure.clone().filter(|it| it.verdict == Verdict::TimeLimit);
    if let Some(timeout) = timeout.filter(|_| host.shares_machine()) {
        if examiner.run_with_others_paused(&timeout).await?.verdict != Verdict::TimeLimit {
            examiner = Examiner::new(subject, host, runner, request);
            hunt = run_hunt(&examiner, &given).await?;
        }
        host.resume_others();
    }

    let is_guess = matches!(given, Given::Guess(_));
    let mut report = conclude(report, &examiner, &hunt, is_guess).await?;
    if report.doubt.is_some() {
        return Ok(report);
    }
    match score::score(&examiner, &common, hunt.failure.as_deref()).await {
        Ok(score) => report.score = score,
        // The verdict is certain all the same.
        Err(error) => report.notes.push(score::unscored(&error.why)),
    }
    Ok(report)
}

async fn plan<'a, S: Subject>(
    subject: &'a S,
    tests: &[S::Case],
    request: &Request<'_>,
) -> Result<Plan<'a, S>, HostError> {
    let Budget { cases, common, .. } = request.budget;
    Ok(Plan::new(subject, tests.to_vec(), request.seed, cases).await?.with_at_least(common))
}

async fn run_hunt<S: Subject>(
    examiner: &Examiner<'_, S>,
    given: &Given<S::Case>,
) -> Result<Hunt<S>, HostError> {
    (examiner.request.listener)(Event::Began(Stage::Hunting));
    match given {
        Given::Guess(case) => Hunt::one_case(examiner, case).await,
        Given::Start(case) => Hunt::one_case_shrunk(examiner, case).await,
        Given::Tests(tests) => {
            Hunt::run(examiner, plan(examiner.subject, tests, examiner.request).await?).await
        }
    }
}

/// Adds to the report what the hunt came to.
async fn conclude<S: Subject>(
    mut report: Report,
    examiner: &Examiner<'_, S>,
    hunt: &Hunt<S>,
    is_guess: bool,
) -> Result<Report, HostError> {
    let Examiner { subject, request, .. } = *examiner;
    (report.passed, report.stopped) = (hunt.tally(), hunt.stopped);
    report.notes.extend(examiner.notes());

    let Some(failure) = &hunt.failure else {
        if let Some(why) = examiner.why_skipped().filter(|_| hunt.passed.is_empty()) {
            return Err(HostError { why: nothing_ran(&why) });
        }
        let has_leading_space = hunt.passed.iter().any(|passed| passed.has_leading_space);
        report
            .notes
            .extend((has_leading_space && request.minds_leading_space).then_some(LEADING_SPACE));
        return Ok(Report { outcome: hunt.worst_use(), ..report });
    };
    if hunt.passed.is_empty()
        && let Some(why) = ignored_input::reason(examiner, failure).await?
    {
        report.notes.push(why);
        let (verdict, errors) = (failure.verdict, failure.execution.errors.clone());
        return Ok(Report { outcome: Outcome::IgnoresInput { verdict, errors }, ..report });
    }

    report.against = subject.against(Some(&failure.case));
    Ok(announce_and_diagnose(report, examiner, failure, is_guess).await)
}

/// Announces the counterexample, and adds what can be found out about it. The verdict is already
/// certain, so if the host fails now, only that is lost.
async fn announce_and_diagnose<S: Subject>(
    mut report: Report,
    examiner: &Examiner<'_, S>,
    failure: &Rc<Trial<S>>,
    is_guess: bool,
) -> Report {
    let Request { source, lines, listener, .. } = *examiner.request;
    let found = |diagnosis: &Diagnosis| {
        let diagnosis = diagnosis.clone();
        Outcome::Failed(Box::new(Counterexample {
            diagnosis,
            ..Counterexample::of(examiner.subject, failure)
        }))
    };
    let mut diagnosis = Diagnosis::default();
    report.outcome = found(&diagnosis);
    // A right answer that came late has no mistake to name.
    if failure.is_right() {
        return report;
    }
    listener(Event::Found(&report));
    listener(Event::Began(Stage::Diagnosing));
    if !is_guess {
        diagnosis = diagnose::diagnose(examiner, failure, report.passed()).await;
    }
    let may_name_it = diagnosis.cause.is_none() && !failure.is_costly();
    if (lines >= Lines::FromTheRun || (lines == Lines::ForTheCause && may_name_it))
        && let Some(locator) = Locator::new(examiner, source)
        && let Ok(Some(located)) = locator.locate(failure).await
    {
        diagnosis.spot = Some(located.spot);
        if located.overflow_explains_it {
            diagnosis.cause.get_or_insert(Cause::of(general::OVERFLOW));
        }
    }
    report.outcome = found(&diagnosis);

    // Where the program is sometimes right as it is, any edit may seem to work.
    let is_erratic = diagnosis.variation == Some(Variation::SometimesRight);
    if lines >= Lines::FromAnEdit && !is_erratic {
        listener(Event::Diagnosed(&report));
        listener(Event::Began(Stage::Editing));
        let repair = repair::repair(examiner, failure, &diagnosis).await;
        diagnosis.repair = Some(repair.unwrap_or(Repair::Unable));
        report.outcome = found(&diagnosis);
    }
    report
}

fn nothing_ran(why: &Phrase) -> Phrase {
    Phrase::of(|lang| {
        let why = lang.pick(why);
        say!(
            lang,
            "no case could be solved, so nothing was run: {why}",
            "풀 수 있는 케이스가 없어서 아무것도 실행하지 않았습니다: {why}"
        )
    })
}
