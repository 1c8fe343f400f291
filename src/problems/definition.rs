//! What a problem's folder supplies, besides its cases and its mistakes.

use std::iter::once_with;

use super::about::About;
use super::grading;
use super::grading::Difference;
use super::solver::Solver;
use crate::check::Budget;
use crate::check::host::HostError;
use crate::check::subject::{Ask, CaseStream, Inputs, Mismatch, Oracle, Origin, Skip, stream_of};
use crate::input::Rng;
use crate::input::reader::{InputError, Reader, Validation};
use crate::text::Phrase;

/// A problem whose right answers come from a solver of ours.
pub trait Definition: Inputs + Sized {
    /// A right output without its last newline, and whatever else grading needs.
    type Solution: AsRef<str>;

    fn about(&self) -> &About;

    /// A solver that uses this one of [`About::methods`].
    fn solver(&self, method: &str) -> Box<dyn Solver + '_>;

    /// Reads a whole input. The reader holds it to the constraints.
    fn read(&self, reader: &mut Reader) -> Result<Self::Case, Box<InputError>>;

    /// The error says why the solver gave up.
    fn solve(&self, case: &Self::Case) -> Result<Self::Solution, Phrase>;

    fn compare(&self, solution: &Self::Solution, output: &str) -> Option<Difference>;

    /// A few cases that between them expose every known mistake.
    fn core(&self) -> Vec<Self::Case>;

    fn samples(&self) -> impl Iterator<Item = Self::Case> {
        self.about().samples.iter().filter_map(|(input, _)| parse(self, input.as_bytes()).ok())
    }

    /// The samples, and then the core.
    fn opening(&self) -> Vec<(Origin, Self::Case)> {
        let core = self.core().into_iter().map(|case| (Origin::Core, case));
        self.samples().map(|case| (Origin::Sample, case)).chain(core).collect()
    }

    /// The budget that its cases need, in place of the one that is given.
    fn budget(&self, given: Budget) -> Budget {
        given
    }
}

impl<D: Definition> Oracle for D {
    type Answer = D::Solution;

    async fn answer(&self, case: &D::Case, _: Ask) -> Result<Result<D::Solution, Skip>, HostError> {
        Ok(self.solve(case).map_err(Skip::Unsolved))
    }

    async fn grade(
        &self,
        answer: &D::Solution,
        output: &str,
    ) -> Result<Option<Mismatch>, HostError> {
        let is_wrong = |output: &str| self.compare(answer, output).is_some();
        Ok(self.compare(answer, output).map(|difference| Mismatch {
            right_values: grading::right_values(answer.as_ref(), output, is_wrong),
            ..difference.into()
        }))
    }
}

/// Reads an input in any layout, which must meet the constraints.
pub fn parse<D: Definition>(problem: &D, input: &[u8]) -> Result<D::Case, Box<InputError>> {
    problem.read(&mut Reader::new(input, Validation::Legal))
}

/// How many cases a core that is derived from the rules may have.
pub fn core_room(sample_count: usize) -> usize {
    /// The samples and the core together.
    const MOST_OPENING: usize = 30;
    /// The core of a problem with very many samples.
    const LEAST_ROOM: usize = 10;
    MOST_OPENING.saturating_sub(sample_count).max(LEAST_ROOM)
}

/// The opening, the edges that `sweep` lists, and then the `draws`. Each is made when it is reached.
pub fn cases<'a, D: Definition, Edges: IntoIterator<Item = D::Case> + 'a>(
    problem: &'a D,
    seed: u64,
    sweep: impl FnOnce(&mut Rng) -> Edges + 'a,
    draws: impl Iterator<Item = D::Case> + 'a,
) -> CaseStream<'a, D::Case> {
    let opening = once_with(|| problem.opening()).flatten();
    let edges = once_with(move || sweep(&mut Rng::new(seed))).flatten();
    let rest = edges.map(|it| (Origin::Edge, it)).chain(draws.map(|it| (Origin::Random, it)));
    stream_of(vec![Box::new(opening), Box::new(rest)])
}

/// The legal cases that `random` gives.
pub fn draws<Case>(
    seed: u64,
    random: impl Fn(&mut Rng) -> Option<Case>,
) -> impl Iterator<Item = Case> {
    const MOST_MISSES: usize = 2000;
    let mut rng = Rng::new(!seed);
    std::iter::from_fn(move || (0..MOST_MISSES).find_map(|_| random(&mut rng)))
}
