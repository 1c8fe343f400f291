//! Where the cases of a compared problem come from. Each source gives them a batch at a time.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::Sources;
use crate::check::host::HostError;
use crate::check::subject::Origin;
use crate::input::shape::Shape;
use crate::input::shape::generate::Generator;
use crate::problems::compared::case::Case;

const SHAPE_BATCH: usize = 8;
/// A generator's cases come in any size, and each batch is run smallest first.
pub const GENERATOR_BATCH: u64 = 24;
/// A generator that repeats itself is given up sooner, since each of its runs is a fresh process.
const REPEAT_WEIGHT: usize = 6;
/// A generator knows the problem, so after this many batches from the validator it has the hunt to itself.
const DRAWN_BESIDE_GENERATORS: u64 = 4;
const DRAWN_COST: usize = 150;

pub enum CaseSource<'a> {
    /// The inputs that come with the problem.
    Given(Vec<(Origin, Case)>),
    Shape(&'a Shape, Box<Generator<'a>>),
    /// The validator, run backwards: once for its smallest inputs, and then for more.
    Smallest {
        seed: u64,
    },
    Drawn {
        seed: u64,
        batch: u64,
        seen: FxHashSet<Case>,
    },
    Generator {
        /// Its place among the problem's generators.
        number: usize,
        next_arguments: Range<u64>,
        seen: FxHashSet<Case>,
    },
}

/// What a source gave when it was asked once.
#[derive(Default)]
pub struct Offer {
    /// Those that are new and worth running. The validator may not have seen them.
    pub cases: Vec<(Origin, Case)>,
    /// The work that they took, counted in draws from a shape. 0 once the source has no more.
    pub cost: usize,
    /// How many inputs there are, once it has made them all.
    pub total: Option<usize>,
}

impl Offer {
    fn random(cases: impl IntoIterator<Item = Case>, cost: usize) -> Self {
        Self {
            cases: cases.into_iter().map(|case| (Origin::Random, case)).collect(),
            cost,
            total: None,
        }
    }
}

/// Those of a generator's first batch.
pub fn first_arguments(seed: u64) -> Range<u64> {
    // Generators read it into an `int`.
    let first = seed % 2000 * 1_000_003 + seed / 2000 % 1_000_003 + 1;
    first..first + GENERATOR_BATCH
}

pub fn following(arguments: &Range<u64>) -> Range<u64> {
    arguments.end..arguments.end + GENERATOR_BATCH
}

impl<'a> CaseSource<'a> {
    pub fn shape(shape: &'a Shape, seed: u64) -> Self {
        Self::Shape(shape, Box::new(Generator::new(shape, seed)))
    }

    pub fn of_validator(seed: u64) -> [Self; 2] {
        [Self::Smallest { seed }, Self::Drawn { seed, batch: 0, seen: FxHashSet::default() }]
    }

    pub fn generator(number: usize, seed: u64) -> Self {
        Self::Generator {
            number,
            next_arguments: first_arguments(seed),
            seen: FxHashSet::default(),
        }
    }

    /// A generator's cases need not be `in_reach` of the reference: it has only the sizes that it
    /// has, and those can still show a crash.
    pub async fn next(
        &mut self,
        sources: &'a Sources<'a>,
        in_reach: impl Fn(&Case) -> bool,
    ) -> Result<Offer, HostError> {
        match self {
            Self::Given(cases) => Ok(Offer { cases: std::mem::take(cases), ..Offer::default() }),
            Self::Shape(shape, generator) => {
                let made = generator.by_ref().take(SHAPE_BATCH);
                let cases =
                    Vec::from_iter(made.map(|(data, text)| sources.case(shape, &data, &text)));
                let (cost, total) =
                    (cases.len(), generator.total().filter(|_| sources.shape.is_some()));
                Ok(Offer { total, ..Offer::random(cases.into_iter().filter(in_reach), cost) })
            }
            Self::Smallest { seed } => {
                let smallest = sources.smallest(*seed).await?;
                let cases = smallest.cases().map(|case| (Origin::Edge, case)).collect();
                Ok(Offer {
                    cases,
                    cost: 0,
                    total: smallest.is_whole.then_some(smallest.inputs.len()),
                })
            }
            Self::Drawn { seed, batch, seen } => {
                let smallest = sources.smallest(*seed).await?;
                if smallest.is_whole {
                    return Ok(Offer::default());
                }
                if !smallest.has_worked() {
                    let Some(shape) = sources.guessed.get_or_init(|| sources.guess_shape()) else {
                        return Ok(Offer::default());
                    };
                    *self = Self::shape(shape, *seed);
                    return Ok(Offer { cost: 1, ..Offer::default() });
                }
                *batch += 1;
                let mut cases = sources.drawn(*seed, *batch).await?;
                cases.sort_by_key(Case::size);
                cases.retain(|case| seen.insert(case.clone()) && in_reach(case));
                let is_last = *batch == DRAWN_BESIDE_GENERATORS && sources.has_generated();
                Ok(Offer::random(cases, if is_last { 0 } else { DRAWN_COST }))
            }
            Self::Generator { number, next_arguments, seen } => {
                let arguments = std::mem::replace(next_arguments, following(next_arguments));
                let mut cases = sources.generate(*number, arguments).await?;
                cases.sort_by_key(Case::size);
                cases.retain(|case| seen.insert(case.clone()));
                let weight = if cases.is_empty() { REPEAT_WEIGHT } else { 1 };
                Ok(Offer::random(cases, GENERATOR_BATCH as usize * weight))
            }
        }
    }
}
