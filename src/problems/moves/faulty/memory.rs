//! A learner's search, step by step.
//!
//! A queue, a deque, a stack and a heap differ only in which waiting value is taken next, so one
//! priority queue plays them all.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::search::{Counting, Frontier, Marks, Search, Stale};
use super::walker::{Step, Walker};
use crate::solve::moves::best::{Best, Run};

/// Why a simulated program gives no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// It crashes, or finds no route and has no words for that.
    Lost,
    BlowsUp,
    /// The simulation cannot tell.
    Unknown,
}

/// A value, as one route reaches it.
#[derive(Clone, Copy)]
struct Visit {
    value: i128,
    mark: i128,
    cost: u128,
    ways: u128,
    /// The visit before it, and the step from there.
    origin: Option<(usize, Step)>,
}

pub struct Mark {
    /// The value that made the mark.
    pub value: i128,
    pub cost: u128,
    pub ways: u128,
    /// The value that it came from.
    pub from: Option<i128>,
}

/// The least is taken first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    cost: u128,
    /// The visit's number, negated if it was put at the front.
    turn: isize,
}

/// The program's variables, which last from one instance to the next.
#[derive(Default)]
pub struct Memory {
    visits: Vec<Visit>,
    /// For each mark, the visit that made it.
    marks: FxHashMap<i128, usize>,
    frontier: BinaryHeap<Reverse<Place>>,
}

impl Memory {
    /// The route that the program finds, unless it keeps more values than its question's budget.
    /// Adds those to `spent`.
    pub fn search(&mut self, walker: &Walker, spent: &mut usize) -> Result<Option<Best>, Stop> {
        let Walker { search, question, .. } = walker;
        if search.stale != Stale::Marks {
            self.marks.clear();
        }
        if search.stale != Stale::Frontier {
            self.frontier.clear();
        }
        let before = self.visits.len();
        let found = self.run(walker, before.saturating_add(question.budget()));
        *spent += self.visits.len() - before;
        let best = found?.map(|last| self.route(last, search.backward));
        Ok(best.filter(|best| question.affords(best.cost)))
    }

    /// The visit with which the search ends on its goal.
    fn run(&mut self, walker: &Walker, most: usize) -> Result<Option<usize>, Stop> {
        let (search, value, mark) = (walker.search, walker.start, walker.mark(None, walker.start));
        self.queue(search, Visit { value, mark, cost: 0, ways: 1, origin: None });
        let mut steps = Vec::new();
        while let Some(Reverse(place)) = self.frontier.pop() {
            let taken = place.turn.unsigned_abs();
            let Visit { value, mark, .. } = self.visits[taken];
            if walker.is_goal(value) {
                return Ok(Some(taken));
            }
            if *self.marks.entry(mark).or_insert(taken) != taken && search.stale == Stale::Nothing {
                continue;
            }
            if self.visits.len() > most {
                return Err(Stop::Unknown);
            }
            let first_new = self.visits.len();
            walker.steps(value, &mut steps);
            for (index, &step) in steps.iter().enumerate() {
                let repeats = || steps[..index].iter().any(|earlier| earlier.to == step.to);
                if !(search.counting == Counting::OncePerValue && repeats()) {
                    self.offer(search, taken, step)?;
                }
            }
            for step in walker.refused(value) {
                self.marks.entry(step.mark).or_insert(taken);
            }
            // A stack may bury the goal for long, but its route is fixed once it is marked.
            if (search.frontier, search.marks) == (Frontier::Stack, Marks::WhenQueued)
                && let Some(goal) =
                    (first_new..self.visits.len()).find(|&it| walker.is_goal(self.visits[it].value))
            {
                return Ok(Some(goal));
            }
        }
        Ok(None)
    }

    /// Queues the value that a step leads to, unless its mark forbids that.
    fn offer(&mut self, search: &Search, parent: usize, step: Step) -> Result<(), Stop> {
        let cost = self.visits[parent].cost + u128::from(step.cost);
        let ways =
            if search.counting == Counting::LastSteps { 1 } else { self.visits[parent].ways };
        if let Some(&marked) = self.marks.get(&step.mark) {
            // A greedy program has no marks: back at an earlier value, it goes round for ever.
            if matches!(search.frontier, Frontier::Greedy(_)) {
                return Err(Stop::BlowsUp);
            }
            let earlier = &mut self.visits[marked];
            if cost == earlier.cost {
                earlier.ways = earlier.ways.saturating_add(ways);
            }
            if cost >= earlier.cost || search.marks != Marks::UntilCheaper {
                return Ok(());
            }
        }
        self.queue(
            search,
            Visit { value: step.to, mark: step.mark, cost, ways, origin: Some((parent, step)) },
        );
        Ok(())
    }

    fn queue(&mut self, search: &Search, visit: Visit) {
        let number = self.visits.len();
        let at_the_front = match search.frontier {
            Frontier::Stack => true,
            Frontier::Deque => visit.origin.is_some_and(|(_, step)| step.cost == 0),
            Frontier::Heap | Frontier::Queue | Frontier::Greedy(_) => false,
        };
        self.frontier.push(Reverse(Place {
            cost: if search.frontier == Frontier::Heap { visit.cost } else { 0 },
            turn: if at_the_front { -(number as isize) } else { number as isize },
        }));
        if search.marks != Marks::WhenTaken {
            self.marks.insert(visit.mark, number);
        }
        self.visits.push(visit);
    }

    /// How the last search came to make this mark, if it did.
    pub fn mark(&self, mark: i128) -> Option<Mark> {
        let Visit { value, cost, ways, origin, .. } = self.visits[*self.marks.get(&mark)?];
        Some(Mark { value, cost, ways, from: origin.map(|(parent, _)| self.visits[parent].value) })
    }

    fn route(&self, last: usize, backward: bool) -> Best {
        let Visit { cost, ways, origin, .. } = self.visits[last];
        let origins = std::iter::successors(origin, |&(parent, _)| self.visits[parent].origin);
        let run = |step: Step| Run { by: step.by, times: 1, cost: step.cost.into() };
        let mut runs: Vec<Run> = origins.map(|(_, step)| run(step)).collect();
        if !backward {
            runs.reverse();
        }
        Best { cost, ways, runs }
    }
}
