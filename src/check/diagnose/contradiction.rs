//! Where no mistake fits: the move at which the program's own answers contradict each other.
//!
//! The problem says why an output cannot be right if the program is right on some neighbouring
//! cases. Those are run. If one of them is wrong too, the same is asked of that one, and so on along
//! the best route. The words are given only once every neighbour has been seen to pass.

use std::rc::Rc;

use crate::check::examiner::Examiner;
use crate::check::host::HostError;
use crate::check::pace::Pace;
use crate::check::subject::Subject;
use crate::check::trial::Trial;
use crate::check::verdict::Verdict;
use crate::text::Phrase;

/// How many steps from the counterexample are taken.
const MOST_STEPS: usize = 12;

pub async fn find<S: Subject>(
    examiner: &Examiner<'_, S>,
    counterexample: &Rc<Trial<S>>,
) -> Result<Option<Phrase>, HostError> {
    let mut wrong = counterexample.clone();
    for _ in examiner.deadline(examiner.budget.diagnose.other_time).limit(0..MOST_STEPS) {
        if wrong.verdict != Verdict::WrongAnswer {
            break;
        }
        let found = examiner.subject.contradiction(&wrong.case, &wrong.execution.output);
        let Some(found) = found else { break };
        let mut passed = 0;
        let fails = |trial: &Rc<Trial<S>>| {
            passed += usize::from(trial.is_right());
            !trial.is_right()
        };
        match examiner.find(found.neighbours.iter().cloned(), Pace::ToTheLimit, fails).await? {
            Some(neighbour) => wrong = neighbour,
            None => return Ok((passed == found.neighbours.len()).then_some(found.words)),
        }
    }
    Ok(None)
}
