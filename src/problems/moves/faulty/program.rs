//! The places where a learner's program goes wrong.

use super::search::Search;
use super::unmarked::Unmarked;
use crate::check::mistake::{Basis, Mistake, Symptom};
use crate::problems::moves::rules::Rules;

#[derive(Clone)]
pub struct Faulty {
    /// `None` if it only calls for a case: its name, if any, needs no model.
    pub mistake: Option<Mistake>,
    /// The rules as it has them, if they are not the problem's.
    pub rules: Option<Rules>,
    /// A choice of parameters that it never makes, where the choices come from the input.
    pub lacks: Option<SkippedChoice>,
    pub width: Width,
    pub method: Method,
    pub slip: Slip,
    pub basis: Basis,
    /// It is one of the many variants of the rules that few programs have.
    pub is_rare: bool,
    /// What shows where it crashes, or finds no route and has no words for that.
    pub when_lost: fn() -> Symptom<'static>,
}

#[derive(Clone)]
pub struct SkippedChoice {
    /// The moves that share the loop.
    pub moves: Vec<usize>,
    /// Which turn of the loop it is, from 0.
    pub ordinal: usize,
}

/// What it reads the start and the target into.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Width {
    Enough,
    Bits32,
    Double,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Method {
    /// It finds a best route, under the rules as it has them.
    Solver,
    Search(Search),
    Unmarked(Unmarked),
}

/// What goes wrong once the search is over.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Slip {
    None,
    /// It adds this to the cost.
    Adds(i128),
    /// It fails, in one way or another, when the start is the target.
    FailsOnTarget,
    /// It leaves out this line of an answer, counted from 0.
    OmitsLine {
        line: usize,
        only_on_target: bool,
    },
}

impl Faulty {
    /// With every switch off.
    pub fn named(mistake: impl Into<Option<Mistake>>) -> Self {
        Self {
            mistake: mistake.into(),
            rules: None,
            lacks: None,
            width: Width::Enough,
            method: Method::Solver,
            slip: Slip::None,
            basis: Basis::Rules,
            is_rare: false,
            when_lost: || Symptom::AnyFailure,
        }
    }

    pub fn with_method(mistake: impl Into<Option<Mistake>>, method: Method) -> Self {
        Self { method, basis: Basis::Simulation, ..Self::named(mistake) }
    }
}
