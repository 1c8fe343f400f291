//! The ways in which a search can be written.

use std::ops::Range;

/// A search that ends when it takes the target from its frontier.
#[derive(Debug, Clone, PartialEq)]
pub struct Search {
    /// The number of the order in which it tries the moves; or all the numbers, if it may have any.
    pub orders: Range<usize>,
    pub frontier: Frontier,
    pub marks: Marks,
    /// It starts from the target, and undoes moves.
    pub backward: bool,
    pub counting: Counting,
    pub stale: Stale,
    pub forgets: Option<Forgetting>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Frontier {
    Heap,
    Queue,
    /// A free move goes to the front.
    Deque,
    Stack,
    /// It keeps one move from each value.
    Greedy(Choice),
}

/// The move that looks best.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Choice {
    /// The first that leads nearer to the goal, or else the first.
    FirstNearer,
    /// The same, but it never passes the goal.
    FirstShortOfGoal,
    /// The one that comes nearest to the goal within this many further moves.
    Nearest(u32),
    /// The first of all, or else one after which that can be made, or else any.
    Favourite,
}

/// When a value is marked as visited.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Marks {
    /// When it is queued, but a cheaper route may queue it again.
    UntilCheaper,
    WhenQueued,
    WhenTaken,
}

/// How best routes are counted.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Counting {
    Routes,
    /// Only the last steps into a value, and not the routes that led to them.
    LastSteps,
    /// Two moves between the same two values count as one.
    OncePerValue,
}

/// What is left over from one instance when the next begins.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Stale {
    Nothing,
    Marks,
    Frontier,
}

/// Its marks leave out a part of the state.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Forgetting {
    pub part: usize,
    /// It does not test the mark before a move that changes only that part, as copying does.
    pub spares_changes: bool,
    /// It marks a place before it tests that part, and so marks walls that it can no longer break.
    pub marks_refused: bool,
}

impl Search {
    /// Dijkstra's search: every switch is off.
    pub const SOUND: Self = Self {
        orders: 0..1,
        frontier: Frontier::Heap,
        marks: Marks::UntilCheaper,
        backward: false,
        counting: Counting::Routes,
        stale: Stale::Nothing,
        forgets: None,
    };
}
