//! Checks an edited program as if it had been handed in, and then more strictly.
//!
//! Of hundreds of edits, some only move the fault to inputs that a hunt is unlikely to meet, or
//! read past an array and get away with it. So the hunt begins with the inputs that differ from the
//! counterexample as the edit differs from the source, and C and C++ must satisfy the sanitizers.

use std::rc::Rc;

use super::edits::Edit;
use crate::check::examiner::Examiner;
use crate::check::host::HostError;
use crate::check::hunt::Hunt;
use crate::check::locate::Locator;
use crate::check::plan::{Plan, opening};
use crate::check::report::{Diagnosis, Fix, Seen, Stopped};
use crate::check::request::{Lines, Request};
use crate::check::subject::Subject;
use crate::check::trial::Trial;
use crate::source::{Files, Source, Syntax};

/// Only this many of a counterexample's numbers are changed.
const MOST_CHANGED: usize = 10;

pub enum Confirmation<S: Subject> {
    Passed(Fix),
    Failed(Rc<Trial<S>>),
    Unproven,
}

pub struct Confirmer<'a, S: Subject> {
    examiner: &'a Examiner<'a, S>,
    counterexample: &'a Trial<S>,
    files: &'a Files,
    /// The line at which the sanitizers found what seems to be the cause.
    faulty_line: Option<usize>,
    hunts: u64,
}

impl<'a, S: Subject> Confirmer<'a, S> {
    pub fn new(
        examiner: &'a Examiner<'a, S>,
        counterexample: &'a Trial<S>,
        files: &'a Files,
        diagnosis: &Diagnosis,
    ) -> Self {
        let spot = diagnosis.spot.as_ref();
        let cause =
            spot.filter(|it| matches!(it.seen, Seen::Sanitized { may_be_harmless: false, .. }));
        Self { examiner, counterexample, files, faulty_line: cause.map(|spot| spot.line), hunts: 0 }
    }

    /// `failed` are the cases that the original or an earlier edit failed.
    pub async fn confirm(
        &mut self,
        edit: &Edit,
        failed: Vec<S::Case>,
    ) -> Result<Confirmation<S>, HostError> {
        let Examiner { subject, host, request, budget, .. } = *self.examiner;
        let source = Source::Files(self.files.edited(&edit.splice));
        let Ok(runner) = host.build(&source, request.allowance).await?.runner else {
            return Ok(Confirmation::Unproven);
        };
        self.hunts += 1;
        let seed = request.seed.wrapping_add(self.hunts);
        let is_shown = request.lines == Lines::WithTheFix;
        let time =
            if is_shown { budget.repair.full_hunt_time } else { budget.repair.brief_hunt_time };
        let edited = Request {
            source: &source,
            budget: budget.for_an_edit(time),
            seed,
            listener: &|_| {},
            ..*request
        };
        let examiner = Examiner::new(subject, host, &*runner, &edited);

        let first = failed.into_iter().chain(self.neighbours(&edit.splice.new)).collect();
        let plan = Plan::new(subject, first, seed, edited.budget.cases).await?;
        let hunt = Hunt::run(&examiner, plan).await?;
        let alone = Hunt::one_case(&examiner, &self.counterexample.case).await?;
        if let Some(failure) = hunt.failure.or(alone.failure) {
            return Ok(Confirmation::Failed(failure));
        }
        let cases = hunt.passed.len();
        let is_thin = hunt.stopped == Stopped::Budget && cases < budget.repair.least_cases;
        if is_thin || self.is_right_by_luck(&source).await? {
            return Ok(Confirmation::Unproven);
        }
        let (text, line) =
            (&self.files.entry.text, self.files.code().line_around(edit.splice.span.start));
        Ok(Confirmation::Passed(Fix {
            line: edit.line,
            old: text[line.clone()].to_owned(),
            new: is_shown.then(|| edit.splice.within(text, line)),
            cases,
            reach: subject.against(None).and_then(|against| against.reach),
        }))
    }

    /// The legal inputs with one number changed, or two swapped. `new` is the text of the edit.
    fn neighbours(&self, new: &str) -> Vec<S::Case> {
        let subject = self.examiner.subject;
        let input = subject.render(&self.counterexample.case);
        let is_separator = |it: char| it.is_whitespace() || "[,]".contains(it);
        let words: Vec<&str> = input.split_inclusive(is_separator).collect();
        let number = |at: usize| {
            Some((at, i128::from(words[at].trim_matches(is_separator).parse::<i64>().ok()?)))
        };
        let numbers: Vec<(usize, i128)> =
            (0..words.len()).filter_map(number).take(MOST_CHANGED).collect();
        let with = |changes: &[(usize, i128)]| {
            let mut changed: Vec<String> = words.iter().map(|&word| word.into()).collect();
            for &(at, value) in changes {
                changed[at] =
                    words[at].replace(words[at].trim_matches(is_separator), &value.to_string());
            }
            subject.legal(&changed.concat(), &self.counterexample.case)
        };
        let constant = new.parse::<i64>().ok().map(i128::from);
        let mut cases = Vec::new();
        for &(at, old) in numbers.iter().filter(|_| words.len() <= 10 * MOST_CHANGED) {
            let near_constant = constant.into_iter().flat_map(|it| [it - 1, it, it + 1]);
            let values = [old - 1, old + 1, old - 2, old + 2].into_iter().chain(near_constant);
            cases.extend(values.filter_map(|value| with(&[(at, value)])));
            let later = numbers.iter().filter(|(other, _)| *other > at).take(2);
            cases.extend(later.filter_map(|&(other, value)| with(&[(at, value), (other, old)])));
        }
        cases
    }

    /// Whether the sanitizers still find the cause, or find a fault that the original does not have.
    async fn is_right_by_luck(&self, edited: &Source) -> Result<bool, HostError> {
        let (examiner, subject) = (self.examiner, self.examiner.subject);
        let locators =
            Locator::new(examiner, examiner.request.source).zip(Locator::new(examiner, edited));
        let Some((before, after)) = locators.filter(|_| self.files.language.syntax() == Syntax::C)
        else {
            return Ok(false);
        };
        let mut cases = opening(subject, examiner.request.seed).await?;
        cases.push(self.counterexample.case.clone());
        let lines = after.faulty_lines(&cases).await?;
        if lines.is_empty() || self.faulty_line.is_some_and(|line| lines.contains(&line)) {
            return Ok(!lines.is_empty());
        }
        let old = before.faulty_lines(&cases).await?;
        Ok(lines.iter().any(|line| !old.contains(line)))
    }
}
