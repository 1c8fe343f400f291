//! An input as the checker holds it.

use std::cell::OnceCell;
use std::rc::Rc;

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
}
