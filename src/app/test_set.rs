//! The cases of a check with their answers, as tests for another tool.

use serde::Serialize;

use super::problem::Built;
pub use crate::check::export::USUAL_COUNT;
use crate::check::export::file_stem;
use crate::check::host::HostError;
use crate::check::skipped_note;
use crate::check::subject::Origin;
use crate::text::Phrase;

/// As JSON, it is a test of Competitive Programming Helper's.
#[derive(Serialize)]
pub struct Test {
    /// What its files are called, such as `007-edge`.
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub origin: Origin,
    pub input: String,
    /// `None` where the problem has no right program.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<String>,
}

#[derive(Default)]
pub struct Tally {
    pub made: usize,
    /// How many of those have no output.
    pub unanswered: usize,
    /// Says that some cases were left out, since no answer to them was found.
    pub note: Option<Phrase>,
}

/// Gives the tests for as long as `take` says so. Each is solved only when it is reached.
pub async fn each(
    problem: &Built<'_>,
    seed: u64,
    count: usize,
    mut take: impl FnMut(Test) -> bool,
) -> Result<Tally, HostError> {
    let (mut made, mut unanswered, mut unsolved, mut first_reason) = (0, 0, 0, None);
    let mut take_solved = |case: crate::check::export::Test| match case.output {
        Ok(output) => {
            made += 1;
            unanswered += usize::from(output.is_none());
            let name = file_stem(made, count, case.origin);
            take(Test {
                name,
                origin: case.origin,
                input: case.input,
                output: output.map(|it| it + "\n"),
            })
        }
        Err(why) => {
            unsolved += 1;
            first_reason.get_or_insert(why);
            true
        }
    };
    problem.checkable().tests(seed, count, &mut take_solved).await?;
    Ok(Tally { made, unanswered, note: first_reason.map(|why| skipped_note(unsolved, &why)) })
}
