//! Where the cases of a compared problem come from. Each source gives them a batch at a time.

use rustc_hash::FxHashSet;

use super::Sources;
use crate::check::host::HostError;
use crate::check::subject::Origin;
use crate::input::shape::Shape;
use crate::input::shape::generate::Generator;
use crate::problems::compared::case::Case;

const SHAPE_BATCH: usize = 8;
/// A generator's cases come in any size, and each batch is run smallest first.
const GENERATOR_BATCH: u64 = 24;
/// A generator that repeats itself is given up sooner, since each of its runs is a fresh process.
const REPEAT_WEIGHT: usize = 6;

pub enum CaseSource<'a> {
    /// The inputs that come with the problem.
    Given(Vec<Case>),
    Shape(&'a Shape, Box<Generator<'a>>),
    Generator {
        /// Its place among the problem's generators.
        number: usize,
        next_argument: u64,
        seen: FxHashSet<Case>,
    },
}

/// What a source gave when it was asked once.
pub struct Offer {
    /// Those that are new and worth running. The validator has not seen them.
    pub cases: Vec<Case>,
    /// The work that they took, counted in draws from a shape. 0 once the source has no more.
    pub cost: usize,
}

impl<'a> CaseSource<'a> {
    pub fn shape(shape: &'a Shape, seed: u64) -> Self {
        Self::Shape(shape, Box::new(Generator::new(shape, seed)))
    }

    pub fn generator(number: usize, seed: u64) -> Self {
        // Generators read it into an `int`.
        let next_argument = seed % 2000 * 1_000_003 + seed / 2000 % 1_000_003 + 1;
        Self::Generator { number, next_argument, seen: FxHashSet::default() }
    }

    pub fn origin(&self) -> Origin {
        if matches!(self, Self::Given(_)) { Origin::Sample } else { Origin::Random }
    }

    /// How many inputs there are, once it has made them all.
    pub fn total(&self) -> Option<usize> {
        if let Self::Shape(_, generator) = self { generator.total() } else { None }
    }

    /// A generator's cases need not be `in_reach` of the reference: it has only the sizes that it
    /// has, and those can still show a crash.
    pub async fn next(
        &mut self,
        sources: &Sources<'_>,
        in_reach: impl Fn(&Case) -> bool,
    ) -> Result<Offer, HostError> {
        match self {
            Self::Given(cases) => Ok(Offer { cases: std::mem::take(cases), cost: 0 }),
            Self::Shape(shape, generator) => {
                let made = generator.by_ref().take(SHAPE_BATCH);
                let mut cases: Vec<Case> =
                    made.map(|(data, text)| Case::new(&text, shape.measure(&data))).collect();
                let cost = cases.len();
                cases.retain(in_reach);
                Ok(Offer { cases, cost })
            }
            Self::Generator { number, next_argument, seen } => {
                let arguments = *next_argument..*next_argument + GENERATOR_BATCH;
                *next_argument = arguments.end;
                let mut cases = sources.generate(*number, arguments).await?;
                cases.sort_by_key(Case::size);
                cases.retain(|case| seen.insert(case.clone()));
                let weight = if cases.is_empty() { REPEAT_WEIGHT } else { 1 };
                Ok(Offer { cases, cost: GENERATOR_BATCH as usize * weight })
            }
        }
    }
}
