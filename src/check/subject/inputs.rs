//! A problem's legal inputs: where they come from, and how large they are.

use std::hash::Hash;
use std::time::Duration;

use futures_util::stream::{self, LocalBoxStream};

use crate::check::host::HostError;
use crate::text::{Lang, say};

pub type Cases<'a, Case> = Box<dyn Iterator<Item = Case> + 'a>;

/// Cases that can be listed without waiting.
pub type Batch<'a, Case> = Cases<'a, (Origin, Case)>;

/// A batch is waited for where programs make or vet its cases. The next is asked for only while
/// nothing else runs, so those programs never slow the one that is being timed.
pub type CaseStream<'a, Case> = LocalBoxStream<'a, Result<Batch<'a, Case>, HostError>>;

/// Inputs like one case, in every size up to its own.
pub struct Scale<'a, Case> {
    /// What the problem calls the size, and then the others that change in step with it. It is empty
    /// if the problem has no name for it.
    pub names: Vec<String>,
    /// That of the case itself.
    pub size: u64,
    /// The greatest that the problem allows, where that is known.
    pub most: Option<u64>,
    /// `None` where it finds no input of this size. One that it gives has yet to be [vetted](Inputs::is_allowed).
    pub at: Box<dyn Fn(u64) -> Option<Case> + 'a>,
}

/// A stream that runs no program.
pub fn stream_of<'a, Case: 'a>(batches: Vec<Batch<'a, Case>>) -> CaseStream<'a, Case> {
    Box::pin(stream::iter(batches.into_iter().map(Ok)))
}

/// Makes legal inputs, and smaller ones from them.
pub trait Inputs {
    /// One whole input.
    type Case: Clone + Eq + Hash + 'static;

    /// The case as the judge would give it.
    fn render(&self, case: &Self::Case) -> String;

    /// The samples; the core, a few cases that between them expose every known mistake; edges; and
    /// generated cases, most telling first. It may repeat itself without end.
    ///
    /// The samples and the core are the *opening*, and the first batch has all of it.
    fn cases(&self, seed: u64) -> CaseStream<'_, Self::Case>;

    /// The few inputs that cost a program most time and memory.
    fn heaviest(&self) -> Vec<Self::Case>;

    /// How many of those there are, if they take so long to make that it is left until they are run.
    fn heaviest_count(&self) -> Option<usize> {
        None
    }

    /// Waits for any programs that make the heaviest inputs. It comes before [`Self::heaviest`].
    async fn make_heaviest(&self) -> Result<(), HostError> {
        Ok(())
    }

    /// The same for what [`Self::steps_down`] needs.
    async fn prepare_to_shrink(&self) -> Result<(), HostError> {
        Ok(())
    }

    /// How long the stream has waited for its programs to be built. A hunt's time leaves that out.
    fn time_building(&self) -> Duration {
        Duration::ZERO
    }

    /// How many legal inputs there are, if [`Self::cases`] can list them all.
    fn count(&self) -> Option<usize> {
        None
    }

    /// Cases near this one, boldest change first. Some may be no smaller.
    fn steps_down(&self, case: &Self::Case) -> Cases<'_, Self::Case>;

    /// Small cases to try in place of `failing`, likeliest first.
    fn smallest(&self, failing: &Self::Case) -> Cases<'_, Self::Case>;

    fn size(&self, case: &Self::Case) -> Size;

    /// The ways in which the case can be scaled down, likeliest to show a program's growth first.
    /// `None` if nothing is known of its parts but that they are numbers.
    fn scales(&self, _: &Self::Case) -> Option<Vec<Scale<'_, Self::Case>>> {
        None
    }

    /// Changes of the case that often make a program slower, likeliest first. One that only makes it
    /// longer is left out unless it does so `least_times`. They have yet to be vetted.
    fn heavier(&self, _: &Self::Case, _least_times: usize) -> Cases<'_, Self::Case> {
        Box::new(std::iter::empty())
    }

    /// Asks the validator, if there is one, and no reference.
    async fn is_allowed(&self, _: &Self::Case) -> Result<bool, HostError> {
        Ok(true)
    }
}

/// How hard a case is to trace by hand. The fields are compared in order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    /// What makes it long work: the digits of its longest number, or how many values it has.
    pub effort: u32,
    /// How much there is to read, among cases of one effort.
    pub length: u64,
    /// How large its values are, among cases of one length.
    pub magnitude: u128,
}

/// Where a case comes from, in the order that they run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    User,
    Sample,
    Core,
    Edge,
    Random,
    Heavy,
}

impl Origin {
    pub fn counted(self, count: usize, lang: Lang) -> String {
        match self {
            Self::User => say!(lang, "{count} yours", "내 케이스 {count}"),
            Self::Sample => say!(lang, "{count} sample", "예제 {count}"),
            Self::Core => say!(lang, "{count} core", "핵심 {count}"),
            Self::Edge => say!(lang, "{count} edge", "경계값 {count}"),
            Self::Random => say!(lang, "{count} generated", "무작위 {count}"),
            Self::Heavy => say!(lang, "{count} heavy", "큰 입력 {count}"),
        }
    }
}
