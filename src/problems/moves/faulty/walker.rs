//! The steps that a simulated search takes from one value.

use super::orders::Orders;
use super::search::{Choice, Forgetting, Frontier, Search};
use crate::problems::moves::question::{NumberQuestion, Question};
use crate::solve::moves::Move;
use crate::solve::moves::interval::{ENDLESS, Interval};

#[derive(Clone, Copy)]
pub struct Step {
    pub by: usize,
    pub to: i128,
    /// What the program notes as visited. In a sound search, that is `to`.
    pub mark: i128,
    pub cost: u64,
}

/// One question's values and moves, as one search sees them.
pub struct Walker<'a> {
    pub search: &'a Search,
    pub question: &'a Question,
    order: Vec<usize>,
    table: Interval,
    /// The bits of a value that its mark keeps.
    marked_bits: i128,
    pub start: i128,
    /// Where only one value is.
    pub goal: Option<i128>,
}

impl<'a> Walker<'a> {
    /// `order` is the number of its order of the moves.
    pub fn new(search: &'a Search, order: usize, question: &'a Question) -> Self {
        let (start, goal) = match question.only_target() {
            Some(target) if search.backward => (target, Some(question.start())),
            target => (question.start(), target),
        };
        let (table, forgotten_bits) = match question {
            Question::Number(it) => (table(it), 0),
            Question::States(it) => {
                let mask = |Forgetting { part, .. }| it.puzzle.slots[part].mask();
                (Interval::ALL, search.forgets.map_or(0, mask))
            }
        };
        let (order, marked_bits) = (Orders::of(question).nth(order), !i128::from(forgotten_bits));
        Self { search, question, order, table, marked_bits, start, goal }
    }

    pub fn is_goal(&self, value: i128) -> bool {
        self.goal.map_or_else(|| self.question.is_target(value), |goal| value == goal)
    }

    /// A state that is one number has a key that is as near to the goal's as it is.
    pub fn distance(&self, value: i128) -> u128 {
        self.goal.map_or(0, |goal| value.abs_diff(goal))
    }

    pub fn mark(&self, from: Option<i128>, to: i128) -> i128 {
        let mark = to & self.marked_bits;
        let spares = self.search.forgets.is_some_and(|it| it.spares_changes);
        // A spared state gets a mark of its own, which no other can have.
        if spares && from.is_some_and(|from| from & self.marked_bits == mark) {
            -1 - to
        } else {
            mark
        }
    }

    /// Replaces `steps` with those that the program takes from `value`, in its order.
    pub fn steps(&self, value: i128, steps: &mut Vec<Step>) {
        steps.clear();
        match self.search.frontier {
            Frontier::Greedy(choice) => steps.extend(self.choose(value, choice)),
            _ => steps.extend(self.possible(value)),
        }
    }

    /// The steps that it marks without taking them: those that the start's value of the part which
    /// its marks leave out would allow.
    pub fn refused(&self, value: i128) -> impl Iterator<Item = Step> {
        let fresh = value & self.marked_bits | self.start & !self.marked_bits;
        let is_eager = self.search.forgets.is_some_and(|it| it.marks_refused);
        let steps = is_eager.then(|| self.possible(fresh)).into_iter().flatten();
        steps.filter(move |step| self.step(value, step.by).is_none())
    }

    fn possible(&self, value: i128) -> impl Iterator<Item = Step> {
        self.order.iter().filter_map(move |&by| self.step(value, by))
    }

    fn step(&self, value: i128, by: usize) -> Option<Step> {
        let (to, made_at) = match self.question {
            Question::Number(it) if self.search.backward => {
                undo(&it.rules.moves[by], value).map(|earlier| (earlier, earlier))?
            }
            _ => (self.question.apply(by, value)?, value),
        };
        let cost = self.question.cost(by, made_at).filter(|_| self.table.contains(to))?;
        Some(Step { by, to, mark: self.mark(Some(value), to), cost })
    }

    fn choose(&self, value: i128, choice: Choice) -> Option<Step> {
        let preferred = match choice {
            Choice::FirstNearer => {
                self.possible(value).find(|step| self.distance(step.to) < self.distance(value))
            }
            Choice::FirstShortOfGoal => {
                let way = value.min(self.goal?)..=value.max(self.goal?);
                self.possible(value).find(|step| step.to != value && way.contains(&step.to))
            }
            Choice::Nearest(ahead) => self
                .possible(value)
                .min_by_key(|step| (self.nearest(step.to, ahead), self.distance(step.to))),
            Choice::Favourite => {
                let favourite = *self.order.first()?;
                let prepares = |step: &Step| self.step(step.to, favourite).is_some();
                self.step(value, favourite).or_else(|| self.possible(value).find(prepares))
            }
        };
        preferred.or_else(|| self.possible(value).next())
    }

    /// The least distance from the goal within this many moves.
    fn nearest(&self, value: i128, ahead: u32) -> u128 {
        let here = self.distance(value);
        let Some(ahead) = ahead.checked_sub(1) else { return here };
        self.possible(value).map(|step| self.nearest(step.to, ahead)).fold(here, u128::min)
    }
}

/// Where the range has no end, a program's table ends just past twice the start or the target.
fn table(NumberQuestion { rules, from, to, .. }: &NumberQuestion) -> Interval {
    let reach = from.saturating_abs().max(to.saturating_abs()).saturating_add(1);
    let end = |end: i128| match end.abs() {
        ENDLESS => reach.saturating_mul(2) * end.signum(),
        _ => end,
    };
    Interval::new(end(rules.range.low), end(rules.range.high))
}

/// Whether a learner could run the move backwards: it is kx + b, or an exact division.
pub fn can_be_undone(action: &Move) -> bool {
    action.exact_divisor().is_some() || action.to().linear().is_some_and(|(k, _)| k != 0)
}

/// The value from which such a move leads to `value`.
pub fn undo(action: &Move, value: i128) -> Option<i128> {
    let earlier = match action.to().linear() {
        Some((k, b)) => value.checked_sub(b)?.checked_div(k)?,
        None => value.checked_mul(action.exact_divisor()?)?,
    };
    (action.apply(earlier) == Ok(value)).then_some(earlier)
}
