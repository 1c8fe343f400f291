//! One instance with its values put into the rules, and the solver that answers it.

use std::rc::Rc;

use crate::solve::moves::best::{Best, Want};
use crate::solve::moves::error::Unanswered;
use crate::solve::moves::graph::Graph as _;
use crate::solve::moves::interval::Interval;
use crate::solve::moves::{self, searcher};
use crate::solve::states::{self, Puzzle, Slot, Table};

/// A *value* is the number, or the key that a state is packed into. A move is given by its place.
#[derive(Clone)]
pub enum Question {
    Number(NumberQuestion),
    States(StateQuestion),
}

#[derive(Debug, Clone, PartialEq)]
pub struct NumberQuestion {
    pub rules: moves::Rules,
    pub from: i128,
    pub to: i128,
    pub max_cost: Option<i128>,
}

#[derive(Clone)]
pub struct StateQuestion {
    /// What the puzzle was made of.
    pub rules: Rc<states::Rules>,
    pub tables: Vec<Table>,
    pub puzzle: Puzzle,
}

/// One of the file's moves, and which of its choices of parameters. It means the same in each instance.
pub type SingleMove = (usize, usize);

/// One step of a route.
#[derive(Clone, Copy)]
pub struct Leg {
    pub from: i128,
    pub by: usize,
    pub to: i128,
    /// Of the route up to here, this step included.
    pub cost: u128,
}

impl Question {
    pub fn start(&self) -> i128 {
        match self {
            Self::Number(it) => it.from,
            Self::States(it) => it.puzzle.start.into(),
        }
    }

    /// The target, if only one value is.
    pub fn only_target(&self) -> Option<i128> {
        match self {
            Self::Number(it) => Some(it.to),
            Self::States(it) => it.puzzle.only_target().map(i128::from),
        }
    }

    pub fn is_target(&self, value: i128) -> bool {
        match self {
            Self::Number(it) => value == it.to,
            Self::States(it) => it.puzzle.is_target(value as u64) == Ok(true),
        }
    }

    pub fn starts_on_target(&self) -> bool {
        match self {
            Self::Number(it) => it.from == it.to,
            Self::States(it) => it.puzzle.starts_on_target(),
        }
    }

    pub fn move_count(&self) -> usize {
        match self {
            Self::Number(it) => it.rules.moves.len(),
            Self::States(it) => it.puzzle.moves.len(),
        }
    }

    /// Which of the file's moves this one is, and the values of its parameters.
    pub fn origin(&self, by: usize) -> (usize, &[i64]) {
        match self {
            Self::Number(_) => (by, &[]),
            Self::States(it) => (it.puzzle.moves[by].rule, &it.puzzle.moves[by].parameters),
        }
    }

    pub fn single_move(&self, by: usize) -> SingleMove {
        match self {
            Self::Number(_) => (by, 0),
            Self::States(it) => (it.puzzle.moves[by].rule, it.puzzle.moves[by].ordinal),
        }
    }

    pub fn without(mut self, by: usize) -> Self {
        match &mut self {
            Self::Number(it) => drop(it.rules.moves.remove(by)),
            Self::States(it) => drop(it.puzzle.moves.remove(by)),
        }
        self
    }

    pub fn costing_at_most(mut self, cost: u128) -> Self {
        match &mut self {
            Self::Number(it) => it.max_cost = cost.try_into().ok(),
            Self::States(it) => it.puzzle.max_cost = cost.try_into().ok(),
        }
        self
    }

    /// Where the move leads, if it can be made.
    pub fn apply(&self, by: usize, from: i128) -> Option<i128> {
        match self {
            Self::Number(NumberQuestion { rules, .. }) => {
                rules.moves[by].apply(from).ok().filter(|&to| rules.range.contains(to))
            }
            Self::States(it) => it.puzzle.apply(by, from as u64).ok().map(i128::from),
        }
    }

    pub fn cost(&self, by: usize, from: i128) -> Option<u64> {
        match self {
            Self::Number(it) => it.rules.cost(by, from),
            Self::States(it) => it.puzzle.cost(by, from),
        }
    }

    /// The steps of a route that was found. There may be very many.
    pub fn legs(&self, best: &Best) -> impl Iterator<Item = Leg> {
        let moves = best.runs.iter().flat_map(|run| (0..run.times).map(|_| run.by));
        moves.scan((self.start(), 0), |(value, cost), by| {
            let from = *value;
            *value = self.apply(by, from)?;
            *cost += u128::from(self.cost(by, from)?);
            Some(Leg { from, by, to: *value, cost: *cost })
        })
    }

    /// The values on that route, the start first.
    pub fn stops(&self, best: &Best) -> impl Iterator<Item = i128> {
        [self.start()].into_iter().chain(self.legs(best).map(|leg| leg.to))
    }

    /// A route that costs more than this does not count.
    pub fn max_cost(&self) -> Option<i128> {
        match self {
            Self::Number(it) => it.max_cost,
            Self::States(it) => it.puzzle.max_cost.map(i128::from),
        }
    }

    /// How far a search need go.
    pub fn last_cost(&self) -> u128 {
        self.max_cost().map_or(u128::MAX, |most| most.max(0).unsigned_abs())
    }

    pub fn affords(&self, cost: u128) -> bool {
        self.max_cost().is_none_or(|most| i128::try_from(cost).is_ok_and(|cost| cost <= most))
    }

    /// The most values that a search may keep.
    pub fn budget(&self) -> usize {
        match self {
            Self::Number(it) => it.rules.budget,
            Self::States(it) => it.puzzle.budget,
        }
    }

    pub fn with_budget(mut self, budget: usize) -> Self {
        match &mut self {
            Self::Number(it) => it.rules.budget = budget,
            Self::States(it) => it.puzzle.budget = budget,
        }
        self
    }

    /// The same moves and target from another start, at any cost.
    pub fn starting_at(mut self, value: i128) -> Self {
        match &mut self {
            Self::Number(it) => (it.from, it.max_cost) = (value, None),
            Self::States(it) => (it.puzzle.start, it.puzzle.max_cost) = (value as u64, None),
        }
        self
    }

    /// The numbers of each part of the value. One number is one part.
    pub fn parts(&self, value: i128) -> Vec<Vec<i128>> {
        let Self::States(it) = self else { return vec![vec![value]] };
        let numbers = |slot: &Slot| slot.read(value as u64).map(i128::from).collect();
        it.puzzle.slots.iter().map(numbers).collect()
    }

    /// The range of each part.
    pub fn ranges(&self) -> Vec<Interval> {
        let range = |slot: &Slot| Interval::new(slot.low.into(), slot.high.into());
        match self {
            Self::Number(it) => vec![it.rules.range],
            Self::States(it) => it.puzzle.slots.iter().map(range).collect(),
        }
    }

    /// `17`, `3 1 2` or `(4, 5, 0)`.
    pub fn text(&self, value: i128) -> String {
        match self {
            Self::Number(_) => value.to_string(),
            Self::States(it) => it.puzzle.state(value as u64).to_string(),
        }
    }
}

impl StateQuestion {
    /// `n`, or `(r, c, broken)`.
    pub fn legend(&self) -> String {
        let names = Vec::from_iter(self.rules.parts.iter().map(|part| part.name.as_str()));
        if let [only] = names[..] { only.into() } else { format!("({})", names.join(", ")) }
    }
}

/// The two solvers. Each keeps its last search, which serves the next question with the same moves.
#[derive(Default)]
pub struct Searcher {
    number: Option<searcher::Searcher>,
    states: states::Searcher,
}

impl Searcher {
    pub fn search(&mut self, question: &Question, want: Want) -> Result<Option<Best>, Unanswered> {
        match question {
            Question::Number(NumberQuestion { rules, from, to, .. }) => {
                self.number.take_if(|kept| kept.rules != *rules);
                let searcher =
                    self.number.get_or_insert_with(|| searcher::Searcher::new(rules.clone()));
                let best = searcher.search_up_to(*from, *to, want, question.last_cost())?;
                Ok(best.filter(|best| question.affords(best.cost)))
            }
            Question::States(it) => self.states.search(&it.puzzle, want),
        }
    }
}
