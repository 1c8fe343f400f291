//! An input as the checker holds it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::question::SingleMove;
use crate::input::Rng;
use crate::input::shape::Data;

/// The most instances in one input, unless it is the heaviest or must hold more. Several show what a
/// program forgets to reset between them.
pub const GROUP: usize = 10;

/// Values that the shape and the rules allow.
pub type Instance = Rc<Data>;

/// One instance, unless the input begins with their number.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Case(pub Vec<Instance>);

/// A case on which some faulty program goes wrong.
pub struct Exposure {
    pub case: Case,
    /// No sample and no earlier case exposes that program.
    pub is_first: bool,
}

/// The cases that take a while to find, and that a check asks for more than once.
#[derive(Default)]
pub struct FoundCases {
    pub exposures: OnceCell<Vec<Exposure>>,
    pub core: OnceCell<Vec<Case>>,
    pub heaviest: OnceCell<Vec<Case>>,
    pub every: OnceCell<Option<Vec<Case>>>,
    pub needs: RefCell<Needs>,
}

/// The cases that need a single move, a slice of work at a time, and what the next slice goes on from.
pub struct Needs {
    pub slices: Vec<Vec<Case>>,
    pub needed: FxHashSet<SingleMove>,
    /// How many draws in a row have had no move that is not among those.
    pub quiet_draws: usize,
    pub work: usize,
    pub rng: Rng,
}

impl Default for Needs {
    fn default() -> Self {
        let (slices, needed) = Default::default();
        Self { slices, needed, quiet_draws: 0, work: 0, rng: Rng::new(2) }
    }
}
