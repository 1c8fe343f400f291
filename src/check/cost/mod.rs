//! Looks into a failure of time or memory.

use super::examiner::Examiner;
use super::report::Diagnosis;
use super::subject::Subject;
use super::trial::Trial;

/// The verdict is already certain, so if the host fails now, only these findings are lost.
pub async fn look_into<S: Subject>(
    examiner: &Examiner<'_, S>,
    _failure: &Trial<S>,
    diagnosis: &mut Diagnosis,
) {
    diagnosis.cost.time_grows = examiner.time_grows();
}
