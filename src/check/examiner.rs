//! Runs cases for the stages of a check, and remembers every answer and every run.
//!
//! Results come in the order of the cases, and a run that was started too early to be wanted is
//! forgotten. So what a check finds does not depend on the number of jobs.

use std::cell::{Cell, RefCell};
use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::budget::{Budget, Deadline};
use super::cache::Cache;
use super::host::{Allowance, Ending, Execution, Host, HostError, Job, Limits, Runner, Start};
use super::pace::{Caution, Pace, Pacer};
use super::request::Request;
use super::subject::{Ask, Oracle};
use super::trial::{Manner, Trial};
use super::verdict::Verdict;
use crate::source::driver;
use crate::source::function::Callee;
use crate::text::{Phrase, say};

pub struct Examiner<'a, O: Oracle> {
    pub subject: &'a O,
    pub request: &'a Request<'a>,
    pub budget: &'a Budget,
    pub host: &'a dyn Host,
    runner: &'a dyn Runner,
    pacer: Pacer<'a>,
    /// Two fresh runs of one case have been seen, one right and one not.
    pub is_erratic: Cell<bool>,
    started_runs: Cell<usize>,
    /// How many of the oracle's crashes have been looked into.
    crashes_tried: Cell<usize>,
    has_shared_crash: Cell<bool>,
    cache: RefCell<Cache<O>>,
}

const UNREPEATED: Phrase = Phrase::new(
    "it failed a case beside other runs, but never alone; its runs may share a file, or its output may vary",
    "여러 케이스를 동시에 실행할 때 한 번 실패했지만 단독으로 실행하면 실패하지 않았습니다. 실행끼리 같은 파일을 쓰거나, 출력이 실행할 때마다 다를 수 있습니다",
);

const ANSWERED_ONLY_ONCE: Phrase = Phrase::new(
    "the reference answered a case once, but not when it was run again, so there is no verdict",
    "기준 프로그램이 같은 케이스를 다시 실행했을 때는 답하지 못해서 판정할 수 없습니다",
);

impl<'a, O: Oracle> Examiner<'a, O> {
    pub fn new(
        subject: &'a O,
        host: &'a dyn Host,
        runner: &'a dyn Runner,
        request: &'a Request<'a>,
    ) -> Self {
        Self {
            subject,
            request,
            budget: &request.budget,
            host,
            runner,
            pacer: Pacer::new(request, host.jobs(request.allowance)),
            is_erratic: Cell::new(false),
            started_runs: Cell::new(0),
            crashes_tried: Cell::new(0),
            has_shared_crash: Cell::new(false),
            cache: RefCell::new(Cache::new(request.budget.kept_bytes)),
        }
    }

    pub fn deadline(&self, time: Duration) -> Deadline<'a> {
        let is_timed = self.budget.is_timed || time.is_zero();
        Deadline::after(if is_timed { time } else { Duration::MAX }, self.host)
    }

    /// A deadline after this part of the program's time limit.
    pub fn deadline_within_limit(&self, part: f64) -> Deadline<'a> {
        Deadline::after(self.request.allowance.time.mul_f64(part), self.host)
    }

    /// How a case is run now, at this pace.
    pub fn manner(&self, pace: Pace) -> Manner {
        self.pacer.manner(pace, &self.cache.borrow())
    }

    /// How many runs go on at once, at this pace.
    pub fn jobs(&self, pace: Pace) -> usize {
        self.pacer.jobs(pace)
    }

    /// Searching runs have misled, so the later ones take more care, and warm ones are forgotten.
    pub fn distrust(&self, caution: Caution) {
        self.pacer.raise(caution);
        self.cache.borrow_mut().forget_warm();
    }

    /// The latest trial of each case that is remembered, in the order that the cases first ran.
    pub fn trials(&self) -> Vec<Rc<Trial<O>>> {
        self.cache.borrow().trials()
    }

    /// The longest time of a run that ended.
    pub fn slowest(&self) -> Duration {
        self.cache.borrow().slowest()
    }

    /// Whether some run that ended took far longer than most, so that a timeout may be the same growth.
    pub fn time_grows(&self) -> bool {
        let cache = self.cache.borrow();
        let noticeable = self.request.allowance.time / 50;
        cache.typical().is_some_and(|typical| cache.slowest() > noticeable + 10 * typical)
    }

    /// Whether it is a right answer that came late here, and might be in time on the judge.
    pub fn is_close_to_limit(&self, trial: &Trial<O>) -> bool {
        let sure = self.request.allowance.time.mul_f64(self.budget.waits.sure_timeout);
        trial.is_late() && trial.execution.cpu < sure
    }

    pub fn trial_count(&self) -> usize {
        self.cache.borrow().trial_count()
    }

    pub fn has_tried(&self, case: &O::Case) -> bool {
        self.cache.borrow().trial(case).is_some()
    }

    /// Why the oracle gave no answer to some case.
    pub fn why_skipped(&self) -> Option<Phrase> {
        self.cache.borrow().skipped().map(|(_, why)| why.clone())
    }

    pub fn notes(&self) -> Vec<Phrase> {
        let cache = self.cache.borrow();
        let skipped = cache.skipped().map(|(count, why)| skipped_note(count, why));
        let unrepeated = self.pacer.caution() == Caution::ColdAndAlone && !cache.has_failure();
        skipped.into_iter().chain(unrepeated.then_some(UNREPEATED)).collect()
    }

    /// `None` if the oracle has no answer to the case.
    pub async fn answer(&self, case: &O::Case) -> Result<Option<Rc<O::Answer>>, HostError> {
        self.ask(case, Ask { start: Start::Warm, is_deciding: false }).await
    }

    async fn ask(&self, case: &O::Case, ask: Ask) -> Result<Option<Rc<O::Answer>>, HostError> {
        let serves = |known: &Option<Rc<O::Answer>>| {
            ask.start == Start::Warm || !known.as_deref().is_some_and(O::is_warm)
        };
        if let Some(known) = self.cache.borrow().answer(case).filter(serves) {
            return Ok(known);
        }
        let answer = self.subject.answer(case, ask).await?;
        if answer.as_ref().is_ok_and(|it| !O::is_known(it)) && self.shares_a_crash().await? {
            return Ok(None);
        }
        Ok(self.cache.borrow_mut().keep_answer(case, answer))
    }

    /// Whether the program fails a case that the oracle crashed on. If so, they share a limit that
    /// the rules leave out, and a larger case that the oracle has not seen says nothing.
    ///
    /// The program gets the oracle's limits, so that passing a tighter one of its own excuses nothing.
    async fn shares_a_crash(&self) -> Result<bool, HostError> {
        if self.has_shared_crash.get() {
            return Ok(true);
        }
        let tried = self.crashes_tried.get();
        let Some((crashes, allowance)) = self.subject.crashes(tried) else { return Ok(false) };
        let limits = Limits::new(allowance, Verdict::output_limit(None));
        let start = self.manner(Pace::Search).start;
        for case in crashes.iter().rev().take(self.budget.shared_crashes) {
            let run = self.runner.run(self.job(case, Feed::default(), limits, start)).await?;
            if run.ending != Ending::SUCCESS {
                self.has_shared_crash.set(true);
                break;
            }
        }
        // Only now, so that a case that asks meanwhile does not take them for passed.
        self.crashes_tried.set(tried + crashes.len());
        Ok(self.has_shared_crash.get())
    }

    fn job(&self, case: &O::Case, feed: Feed<'_>, limits: Limits, start: Start) -> Job {
        let input = feed.input.map_or_else(|| self.subject.render(case), str::to_owned);
        let input_file = feed.file.or(self.request.input_file).map(str::to_owned);
        Job { input_file, ..Job::new(input, limits, start) }
    }

    /// Runs `input`, whatever is remembered, and grades the output against the case's answer.
    pub async fn run(
        &self,
        case: &O::Case,
        answer: Rc<O::Answer>,
        feed: Feed<'_>,
        manner: Manner,
    ) -> Result<Trial<O>, HostError> {
        let limit = self.request.allowance.time;
        let expected = O::is_known(&answer).then(|| (*answer).as_ref());
        let is_hasty = manner.stop_at < limit;
        let limits = Limits {
            cpu: manner.stop_at,
            asleep: if is_hasty { manner.stop_at } else { limit + self.budget.waits.sleep },
            ..Limits::new(self.request.allowance, Verdict::output_limit(expected))
        };
        let number = self.started_runs.replace(self.started_runs.get() + 1);
        let mut job = self.job(case, feed, limits, manner.start);
        if self.request.source.callee().is_some_and(Callee::returns_no_length) {
            job.files.extend(expected.map(driver::lengths_file));
        }
        let execution = self.runner.run(job).await?;
        let mismatch = match execution.ending {
            Ending::SUCCESS => self.subject.grade(&answer, &execution.output).await?,
            _ => None,
        };
        let rests_on_warm_answer =
            O::is_warm(&answer) && (execution.ending != Ending::SUCCESS || mismatch.is_some());
        let start = if rests_on_warm_answer { Start::Warm } else { execution.start };
        Ok(Trial {
            number,
            case: case.clone(),
            manner: Manner { start, ..manner },
            verdict: Verdict::of(&execution, mismatch.is_some(), expected, limit),
            cut_short: is_hasty && matches!(execution.ending, Ending::OutOfTime | Ending::Asleep),
            answer,
            execution,
            mismatch,
        })
    }

    /// Runs the case fresh, only to see what it costs. No answer is sought, and nothing is remembered.
    pub async fn measure(&self, case: &O::Case, stop_at: Duration) -> Result<Execution, HostError> {
        let allowance = Allowance { time: stop_at, ..self.request.allowance };
        let limits = Limits::new(allowance, Verdict::output_limit(None));
        self.runner.run(self.job(case, Feed::default(), limits, Start::Cold)).await
    }

    /// Runs the trial's case once more, fresh and alone, and remembers nothing of it.
    pub async fn run_again(&self, trial: &Trial<O>, feed: Feed<'_>) -> Result<Trial<O>, HostError> {
        self.run(&trial.case, trial.answer.clone(), feed, self.manner(Pace::InFull)).await
    }

    /// Runs the trial's case up to the limit while no other check goes on, since those may have
    /// slowed it. They stay paused until the host is told to resume them.
    pub async fn run_with_others_paused(&self, trial: &Trial<O>) -> Result<Trial<O>, HostError> {
        self.host.pause_others().await?;
        let manner = self.manner(Pace::ToTheLimit);
        self.run(&trial.case, trial.answer.clone(), Feed::default(), manner).await
    }

    /// A remembered trial that serves, or else a new one.
    async fn recall_or_run(
        &self,
        case: &O::Case,
        pace: Pace,
    ) -> Result<Option<Rc<Trial<O>>>, HostError> {
        let manner = self.manner(pace);
        let known = self.cache.borrow().trial(case);
        if known.as_ref().is_some_and(|trial| trial.serves_as(manner)) {
            return Ok(known);
        }
        // To pass again needs no fresh answer, which may take as long as the run.
        if let Some(passed) = known.filter(|it| it.is_right() && O::is_warm(&it.answer)) {
            let again = self.run(case, passed.answer.clone(), Feed::default(), manner).await?;
            if again.is_right() {
                return Ok(Some(Rc::new(again)));
            }
        }
        let ask = Ask { start: manner.start, is_deciding: pace.is_fresh() };
        let Some(answer) = self.ask(case, ask).await? else { return Ok(None) };
        Ok(Some(Rc::new(self.run(case, answer, Feed::default(), manner).await?)))
    }

    pub fn remember(&self, trial: &Rc<Trial<O>>) {
        self.cache.borrow_mut().keep_trial(trial);
    }

    /// The trial of one case. `None` if the oracle has no answer to it.
    pub async fn trial(
        &self,
        case: &O::Case,
        pace: Pace,
    ) -> Result<Option<Rc<Trial<O>>>, HostError> {
        let trial = self.recall_or_run(case, pace).await?;
        trial.iter().for_each(|trial| self.remember(trial));
        Ok(trial)
    }

    /// The trial's case again, unless the trial itself serves at this pace.
    pub async fn ensure(
        &self,
        trial: &Rc<Trial<O>>,
        pace: Pace,
    ) -> Result<Rc<Trial<O>>, HostError> {
        if trial.serves_as(self.manner(pace)) {
            return Ok(trial.clone());
        }
        self.trial(&trial.case, pace).await?.ok_or(HostError { why: ANSWERED_ONLY_ONCE })
    }

    /// Runs the cases, each of which has a tag, until one is `decisive`.
    pub async fn until<Tag>(
        &self,
        cases: impl Iterator<Item = (Tag, O::Case)>,
        pace: Pace,
        mut decisive: impl FnMut(&Tag, &Rc<Trial<O>>) -> bool,
    ) -> Result<Option<(Tag, Rc<Trial<O>>)>, HostError> {
        let runs = stream::iter(cases)
            .map(async |(tag, case)| (tag, self.recall_or_run(&case, pace).await));
        let mut results = pin!(runs.buffered(self.pacer.jobs(pace)));
        while let Some((tag, result)) = results.next().await {
            let Some(trial) = result? else { continue };
            self.remember(&trial);
            if decisive(&tag, &trial) {
                return Ok(Some((tag, trial)));
            }
        }
        Ok(None)
    }

    /// Runs the cases until a trial is `wanted`.
    pub async fn find(
        &self,
        cases: impl Iterator<Item = O::Case>,
        pace: Pace,
        mut wanted: impl FnMut(&Rc<Trial<O>>) -> bool,
    ) -> Result<Option<Rc<Trial<O>>>, HostError> {
        let found = self.until(cases.enumerate(), pace, |_, trial| wanted(trial)).await?;
        Ok(found.map(|(_, trial)| trial))
    }
}

/// What a run is given, where that is not just its case.
#[derive(Debug, Clone, Copy, Default)]
pub struct Feed<'a> {
    pub input: Option<&'a str>,
    /// A file that also holds the input.
    pub file: Option<&'a str>,
}

pub fn skipped_note(count: usize, why: &Phrase) -> Phrase {
    Phrase::of(|lang| {
        let why = lang.pick(why);
        say!(
            lang,
            "cases left out because no answer to them was found: {count} ({why})",
            "정답을 구하지 못해 건너뛴 케이스: {count}개 ({why})"
        )
    })
}
