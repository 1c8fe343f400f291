//! The cases that come with a package. Each is vetted like any other, since a program must never be
//! accused on an input that the validator rejects.

use std::cmp::Reverse;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::Programs;
use crate::check::host::{Ending, HostError, Start};
use crate::check::subject::Origin;
use crate::problems::compared::case::{Case, with_last_newline};
use crate::problems::compared::package::{CaseFiles, CaseKind, Package};
use crate::problems::compared::troubles::Severity;
use crate::text::{Lang, Phrase, phrase, say};

/// A fixed case of more bytes runs last, with the heaviest.
const SHORT: usize = 20_000;
/// The first right program is timed on every case, and the others on so many of its slowest.
const TIMED: usize = 5;

impl CaseFiles {
    fn is_large(&self) -> bool {
        self.kind == CaseKind::Fixed && self.input.as_ref().is_none_or(|it| it.len() > SHORT)
    }
}

impl Programs<'_> {
    pub(super) async fn opening_cases(
        &self,
        package: &Package,
    ) -> Result<Vec<(Origin, Case)>, HostError> {
        if package.has_no_input {
            return Ok(vec![(Origin::Sample, Case { is_given: true, ..Case::of_text("") })]);
        }
        let samples = self.legal_cases(|it| it.kind == CaseKind::Sample).await?;
        let mut fixed = self.legal_cases(|it| it.kind == CaseKind::Fixed && !it.is_large()).await?;
        fixed.sort_by_key(Case::size);
        let samples = samples.into_iter().map(|case| (Origin::Sample, case));
        Ok(samples.chain(fixed.into_iter().map(|case| (Origin::Core, case))).collect())
    }

    pub fn large_case_count(&self) -> usize {
        self.cases.iter().filter(|it| it.is_large()).count()
    }

    pub async fn large_cases(&self) -> Result<Vec<Case>, HostError> {
        self.legal_cases(CaseFiles::is_large).await
    }

    async fn legal_cases(&self, is_wanted: fn(&CaseFiles) -> bool) -> Result<Vec<Case>, HostError> {
        let all = stream::iter(self.cases.iter().filter(|it| is_wanted(it)))
            .map(|it| self.legal_case(it));
        let all: Vec<Option<Case>> = all.buffered(self.jobs).try_collect().await?;
        Ok(all.into_iter().flatten().collect())
    }

    async fn legal_case(&self, files: &CaseFiles) -> Result<Option<Case>, HostError> {
        let name = &files.name;
        let text = match (&files.input, self.fixed_generators.iter().find(|it| it.name == name)) {
            (Some(input), _) => Ok(input.clone()),
            (None, Some(generator)) if self.is_usable(generator).await => {
                generator.generate(None).await?
            }
            (None, _) => return Ok(None),
        };
        let legal = match text {
            Ok(text) if self.has_validator() => self.legal_spelling(&text).await?,
            Ok(text) => Ok(with_last_newline(text)),
            Err(why) => Err(why),
        };
        match legal {
            Ok(text) => {
                if files.input.as_ref().is_some_and(|it| *it != text) && self.has_validator() {
                    let why = phrase!(
                        "the validator accepts {name} only once the spaces and line ends at its ends are tidied",
                        "줄 끝의 공백과 줄바꿈을 정리해야만 검증기를 통과합니다: {name}"
                    );
                    self.troubles.add_quietly(Severity::Fault, name, why);
                }
                files.answer.iter().for_each(|answer| self.give_answer(&text, answer, Some(name)));
                Ok(Some(Case { is_given: true, ..Case::of_text(&text) }))
            }
            Err(why) => {
                let skipped = |lang: Lang| {
                    let why = lang.pick(&why);
                    say!(
                        lang,
                        "the package's case {name} is left out: {why}",
                        "패키지의 케이스({name})를 건너뜁니다: {why}"
                    )
                };
                self.troubles.add(Severity::Fault, name, Phrase::of(skipped));
                Ok(None)
            }
        }
    }

    /// As Kattis finds it: `factor` times the slowest run of a right program, up to a whole second.
    pub(super) async fn time_limit_by_right_programs(
        &self,
        factor: f64,
    ) -> Result<Option<Duration>, HostError> {
        let judged =
            self.cases.iter().filter(|it| matches!(it.kind, CaseKind::Sample | CaseKind::Fixed));
        let mut inputs = Vec::from_iter(judged.filter_map(|it| it.input.as_deref()));
        let builds = stream::iter(&self.other_references).map(|it| self.is_usable(it));
        let usable: Vec<bool> = builds.buffered(self.jobs).collect().await;
        let others = self.other_references.iter().zip(usable).filter(|it| it.1).map(|it| it.0);
        let mut slowest = None;
        // One that the user has named may be a brute force.
        for program in self.reference.iter().chain(others).filter(|it| it.is_secret) {
            let mut times = Vec::new();
            for &input in &inputs {
                let run =
                    program.run(program.job(input, program.allowance.time, Start::Cold)).await?;
                times.push(((run.ending == Ending::SUCCESS).then_some(run.cpu), input));
            }
            times.sort_by_key(|&(time, _)| Reverse(time));
            slowest = slowest.max(times.first().and_then(|&(time, _)| time));
            inputs = times.into_iter().take(TIMED).map(|(_, input)| input).collect();
        }
        Ok(slowest
            .map(|time| Duration::from_secs_f64((time.as_secs_f64() * factor).ceil().max(1.0))))
    }
}
