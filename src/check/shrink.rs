//! Makes a counterexample small enough to trace by hand, keeping it legal and its verdict the same.
//!
//! There is one order of "smaller", [`Size`], and one test, that the program fails alike. Three
//! passes offer cases to it: those already run, those one step away, and the problem's smallest.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::budget::Deadline;
use super::evidence::Evidence;
use super::examiner::Examiner;
use super::host::HostError;
use super::pace::Pace;
use super::subject::{Cases, Size, Subject};
use super::trial::Trial;

pub struct Shrinker<'a, S: Subject> {
    examiner: &'a Examiner<'a, S>,
    pace: Pace,
    deadline: Deadline<'a>,
    best: Rc<Trial<S>>,
    size: Size,
    /// Cases of this size or less are known not to fail.
    floor: Option<Size>,
    steps_left: usize,
    restarts: usize,
    /// What else a smaller failure must be like.
    is_alike: &'a dyn Fn(&Trial<S>) -> bool,
}

impl<'a, S: Subject> Shrinker<'a, S> {
    pub fn new(
        examiner: &'a Examiner<'a, S>,
        failure: &Rc<Trial<S>>,
        pace: Pace,
        deadline: Deadline<'a>,
    ) -> Self {
        Self {
            examiner,
            pace,
            deadline,
            best: failure.clone(),
            size: examiner.subject.size(&failure.case),
            floor: None,
            steps_left: examiner.budget.shrink.steps,
            restarts: examiner.budget.shrink.restarts,
            is_alike: &|_| true,
        }
    }

    /// Goes only step by step, through failures that are alike.
    pub fn keeping(self, is_alike: &'a dyn Fn(&Trial<S>) -> bool) -> Self {
        Self { is_alike, restarts: 0, ..self }
    }

    pub fn above(self, floor: Size) -> Self {
        Self { floor: Some(floor), ..self }
    }

    /// The smallest failure found. It is not yet confirmed.
    pub async fn shrink(mut self) -> Result<Rc<Trial<S>>, HostError> {
        self.recall();
        self.step_down().await?;
        // Stepping down can stop at a large case that a small one is not a neighbour of.
        for _ in 0..self.restarts {
            if !self.try_smallest().await? {
                break;
            }
            self.step_down().await?;
        }
        Ok(self.best)
    }

    fn is_smaller(&self, case: &S::Case) -> bool {
        let subject = self.examiner.subject;
        // Creeping down to the very edge of a limit would give a case that fails only sometimes.
        if self.best.is_costly()
            && subject.render(case).len() >= subject.render(&self.best.case).len()
        {
            return false;
        }
        let size = subject.size(case);
        size < self.size
            && subject.may_replace(&self.best.case, case)
            && self.floor.is_none_or(|floor| size > floor)
    }

    fn fails_alike(&self, trial: &Trial<S>) -> bool {
        trial.verdict == self.best.verdict && !trial.is_right() && (self.is_alike)(trial)
    }

    fn accept(&mut self, trial: Rc<Trial<S>>) {
        (self.size, self.best) = (self.examiner.subject.size(&trial.case), trial);
    }

    /// Runs the cases until one fails alike.
    async fn first_failure(
        &self,
        cases: impl Iterator<Item = S::Case>,
    ) -> Result<Option<Rc<Trial<S>>>, HostError> {
        let fails_alike = |trial: &Rc<Trial<S>>| self.fails_alike(trial);
        self.examiner.find(self.deadline.limit(cases), self.pace, fails_alike).await
    }

    /// The first pass: a failure that has already been seen.
    fn recall(&mut self) {
        let manner = self.examiner.manner(self.pace);
        for trial in self.examiner.trials() {
            if self.fails_alike(&trial) && trial.serves_as(manner) && self.is_smaller(&trial.case) {
                self.accept(trial);
            }
        }
    }

    /// The second pass: one step at a time, until no step fails.
    async fn step_down(&mut self) -> Result<(), HostError> {
        let (examiner, subject) = (self.examiner, self.examiner.subject);
        loop {
            let (mut listed, mut new) = (FxHashSet::default(), 0);
            let all = self.deadline.limit(subject.steps_down(&self.best.case));
            let mut steps: Cases<S::Case> =
                Box::new(all.filter(|case| listed.insert(case.clone()) && self.is_smaller(case)));
            if self.best.is_costly() {
                // Cases that pass are quick, so the first that fails should be the smallest.
                let mut bytes = 0;
                let fits = |case: &S::Case| {
                    bytes += subject.render(case).len();
                    bytes <= examiner.budget.kept_bytes
                };
                let mut sorted: Vec<S::Case> = steps.take_while(fits).collect();
                sorted.sort_by_cached_key(|case| subject.size(case));
                steps = Box::new(sorted.into_iter());
            }
            let steps = steps.take_while(|case| {
                new += usize::from(!examiner.has_tried(case));
                new <= self.steps_left
            });
            let tried = examiner.trial_count();
            let found = self.first_failure(steps).await?;
            self.steps_left = self.steps_left.saturating_sub(examiner.trial_count() - tried);
            let Some(failure) = found else { return Ok(()) };
            self.accept(failure);
        }
    }

    /// The third pass: the problem's smallest cases. If a known mistake explains all that has been
    /// seen, only those on which it would fail are worth a run.
    async fn try_smallest(&mut self) -> Result<bool, HostError> {
        let (examiner, budget) = (self.examiner, &self.examiner.budget.shrink);
        if self.size.effort <= 1 || self.deadline.has_passed() {
            return Ok(false);
        }
        let evidence = Evidence::quick(examiner, &self.best);
        let leading = evidence.leading_models();
        let wanted = match leading.is_empty() {
            true if self.size.effort <= budget.small_effort => return Ok(false),
            true => budget.outright,
            false => budget.predicted,
        };

        let smallest = examiner.subject.smallest(&self.best.case).take(budget.considered);
        let mut cases = Vec::new();
        for case in examiner.deadline(budget.considering_time).limit(smallest) {
            if examiner.subject.size(&case).effort >= self.size.effort || !self.is_smaller(&case) {
                continue;
            }
            let is_worth_a_run =
                leading.is_empty() || evidence.any_predicts_failure(&leading, &case).await?;
            cases.extend(is_worth_a_run.then_some(case));
            if cases.len() == wanted {
                break;
            }
        }
        let found = self.first_failure(cases.into_iter()).await?;
        Ok(found.map(|failure| self.accept(failure)).is_some())
    }
}

/// Steps down from a case for as long as `test` finds its fault in a smaller one. It is for faults
/// that one plain run does not show.
pub async fn smallest_where<S: Subject, Fault>(
    examiner: &Examiner<'_, S>,
    mut best: (S::Case, Fault),
    test: impl AsyncFn(&S::Case) -> Result<Option<Fault>, HostError>,
) -> Result<(S::Case, Fault), HostError> {
    let (subject, budget) = (examiner.subject, &examiner.budget.shrink);
    let (deadline, mut tried) = (examiner.deadline(budget.time / 2), FxHashSet::default());
    subject.prepare_to_shrink().await?;
    'smaller: while !deadline.has_passed() {
        let size = subject.size(&best.0);
        for case in subject.steps_down(&best.0).filter(|it| subject.size(it) < size) {
            if deadline.has_passed() || tried.len() >= budget.steps {
                break;
            }
            if tried.insert(case.clone())
                && examiner.answer(&case).await?.is_some()
                && let Some(fault) = test(&case).await?
            {
                best = (case, fault);
                continue 'smaller;
            }
        }
        break;
    }
    Ok(best)
}
