//! The cases of a hunt with their answers, for other tools.

use super::host::{HostError, Start};
use super::plan::Plan;
use super::subject::{Ask, Oracle, Origin, Skip};
use crate::text::Phrase;

pub struct Test {
    pub origin: Origin,
    pub input: String,
    /// Without its last newline. `None` if the problem has no way to find one, and the error says why
    /// a search for it failed.
    pub output: Result<Option<String>, Phrase>,
}

/// Takes a test, and says whether it wants more.
pub type Taker<'a> = &'a mut dyn FnMut(Test) -> bool;

/// How many tests are written, unless the user says.
pub const USUAL_COUNT: usize = 100;

pub const DECIDING: Ask = Ask { start: Start::Cold, is_deciding: true };

/// Gives the cases that a check of `count` cases runs, each solved only when it is reached.
pub async fn export<O: Oracle>(
    oracle: &O,
    seed: u64,
    count: usize,
    take: Taker<'_>,
) -> Result<(), HostError> {
    oracle.make_heaviest().await?;
    let mut plan = Plan::new(oracle, Vec::new(), seed, count).await?;
    let mut place = 0;
    while place < count
        && let Some((origin, case)) = plan.get(place).await?
    {
        if !give(oracle, origin, &case, take).await? {
            return Ok(());
        }
        place += 1;
    }
    // The largest come last.
    let heavy = plan.heavy();
    for case in &heavy[heavy.len().saturating_sub(count - place)..] {
        if !give(oracle, Origin::Heavy, case, take).await? {
            break;
        }
    }
    Ok(())
}

/// Whether more are wanted.
async fn give<O: Oracle>(
    oracle: &O,
    origin: Origin,
    case: &O::Case,
    take: Taker<'_>,
) -> Result<bool, HostError> {
    let output = match oracle.answer(case, DECIDING).await? {
        Ok(answer) if O::is_known(&answer) => Ok(Some(answer.as_ref().to_owned())),
        Ok(_) if !oracle.has_answers() => Ok(None),
        Err(Skip::Unsolved(why)) => Err(why),
        Ok(_) | Err(Skip::Unwanted) => return Ok(true),
    };
    Ok(take(Test { origin, input: oracle.render(case), output }))
}

/// What the files of one of `count` tests are called, such as `007-edge`.
pub fn file_stem(number: usize, count: usize, origin: Origin) -> String {
    let kind = match origin {
        Origin::User | Origin::Sample => "sample",
        Origin::Core => "core",
        Origin::Edge => "edge",
        Origin::Random => "random",
        Origin::Heavy => "heavy",
    };
    let digits = count.to_string().len().max(3);
    format!("{number:0digits$}-{kind}")
}
