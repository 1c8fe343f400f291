//! Runs a program that has passed under the sanitizers, on some cases of each size.
//!
//! A stray index often does no harm here, and does on the judge. An overflow is another matter where
//! the answer is known: that answer was right, and many a hash overflows on purpose.

use std::collections::BTreeMap;

use futures_util::{StreamExt, stream};

use super::Locator;
use super::faults::{Fault, findings};
use crate::check::host::{HostError, Instrument};
use crate::check::pace::Pace;
use crate::check::passed::Passed;
use crate::check::report::{Seen, Spot};
use crate::check::shrink::smallest_where;
use crate::check::subject::{Inputs, Subject};

/// An input of fewer bytes is as large as its values are, and a longer one as its length.
const SHORT: usize = 128;
/// Where no answer is known, no stray index shows as a wrong one, so these are all run too.
const FIRST_CASES: usize = 60;

impl<S: Subject> Locator<'_, S> {
    /// The smallest of those cases on which they find a fault, and its line.
    pub async fn undefined_behaviour(
        &self,
        passed: &[Passed<S::Case>],
    ) -> Result<Option<(S::Case, Spot)>, HostError> {
        let Some(runner) = self.runner(Instrument::Sanitizers).await? else { return Ok(None) };
        let time = self.examiner.budget.locate.sanitized_time;
        let fault_on = async |case: &S::Case, is_compared: bool| {
            let run = self.run_for(time, &*runner, case).await?;
            let mut found = findings(&run.errors, &self.files.entry.name).into_iter();
            let found = found.find(|finding| match finding.fault {
                Fault::Index => true,
                Fault::Overflow => !is_compared,
                _ => false,
            });
            Ok(found.and_then(|finding| {
                let what = finding.fault.describe();
                self.spot(finding.line, Seen::Sanitized { what, may_be_harmless: false })
            }))
        };
        let subject = self.examiner.subject;
        let first = passed.iter().take(if subject.has_answers() { 0 } else { FIRST_CASES });
        let runs = stream::iter(first.chain(of_each_size(subject, passed)))
            .map(async |passed| (passed, fault_on(&passed.case, passed.is_compared).await));
        let mut runs = Box::pin(runs.buffered(self.examiner.jobs(Pace::Search)));
        while let Some((passed, spot)) = runs.next().await {
            let Some(spot) = spot? else { continue };
            drop(runs);
            let found = (passed.case.clone(), spot);
            // A smaller case may have an answer, and an overflow there says nothing.
            if subject.has_answers() {
                return Ok(Some(found));
            }
            let test = async |case: &S::Case| fault_on(case, false).await;
            return smallest_where(self.examiner, found, test).await.map(Some);
        }
        Ok(None)
    }
}

/// The case with the greatest values in each class of sizes, and the slowest of all. Smallest first.
fn of_each_size<'p, I: Inputs>(
    inputs: &I,
    passed: &'p [Passed<I::Case>],
) -> Vec<&'p Passed<I::Case>> {
    let mut sized: Vec<_> = passed.iter().map(|it| (inputs.size(&it.case), it)).collect();
    sized.sort_by_key(|(size, _)| size.magnitude);
    let mut classes = BTreeMap::new();
    for &(size, passed) in &sized {
        let class = match inputs.render(&passed.case).len() {
            ..SHORT => (0, size.magnitude.max(1).ilog10()),
            bytes => (bytes.ilog(4), 0),
        };
        classes.insert(class, (size, passed));
    }
    let mut chosen: Vec<_> = classes.into_values().collect();
    chosen.extend(sized.iter().max_by_key(|(_, passed)| passed.cpu));
    chosen.sort_by_key(|(size, _)| *size);
    chosen.dedup_by(|a, b| a.1.case == b.1.case);
    chosen.into_iter().map(|(_, passed)| passed).collect()
}
