//! Runs a faulty program on an input, and grades what it prints.

use std::borrow::Cow;

use super::memory::{Memory, Stop};
use super::orders::Orders;
use super::program::{Faulty, Method, SkippedChoice, Slip, Width};
use super::search::Search;
use super::unmarked::TOO_MANY;
use super::walker::Walker;
use crate::problems::moves::case::Instance;
use crate::problems::moves::output::{Answer, joined, length};
use crate::problems::moves::problem::MovesProblem;
use crate::problems::moves::question::Question;
use crate::solve::moves::SearchError;
use crate::solve::moves::best::{Best, Want};
use crate::solve::moves::error::Unanswered;

/// An instance with its right answer. Its question has the budget for simulating programs on it.
pub struct Known {
    pub instance: Instance,
    pub question: Question,
    pub answer: Answer,
}

/// What a faulty program does on one input.
pub enum Outcome {
    Right,
    Prints(Vec<Answer>),
    /// Of the best routes under its rules, some may be legal under the real ones and some not.
    RightOrPrints(Vec<Answer>),
    /// It crashes or finds no route. What it prints then is its own affair.
    Fails,
    /// It never ends, or needs far more time or memory than any judge gives.
    BlowsUp,
    Unknown,
}

pub struct Simulator<'a> {
    problem: &'a MovesProblem,
    /// A bound on the values that all its searches have kept so far.
    pub spent: usize,
}

impl Outcome {
    pub fn is_surely_wrong(&self) -> bool {
        matches!(self, Self::Prints(_) | Self::Fails | Self::BlowsUp)
    }
}

impl Known {
    /// `None` if its answer takes more values than `budget`, or it breaks the promise of a route.
    pub fn within(problem: &MovesProblem, instance: &Instance, budget: usize) -> Option<Self> {
        let (question, best) = problem.best_route_within(instance, budget)?;
        let answer = short_answer(problem, &question, best.as_ref())?;
        let is_legal = best.is_some() || !problem.promises_route;
        is_legal.then(|| Self { instance: instance.clone(), question, answer })
    }

    /// The question as this program has it.
    pub(super) fn as_read_by(
        &self,
        problem: &MovesProblem,
        faulty: &Faulty,
    ) -> Result<Cow<'_, Question>, Stop> {
        let Some(rules) = &faulty.rules else { return Ok(Cow::Borrowed(&self.question)) };
        let mut question = rules.bind(&problem.shape, &self.instance).or(Err(Stop::Unknown))?;
        if let Question::Number(it) = &mut question {
            for end in [&mut it.from, &mut it.to] {
                *end = match faulty.width {
                    Width::Enough => *end,
                    Width::Bits32 => i32::try_from(*end).or(Err(Stop::Lost))?.into(),
                    Width::Double => *end as f64 as i128,
                };
            }
        }
        if let (Question::States(it), Some(SkippedChoice { moves, ordinal })) =
            (&mut question, &faulty.lacks)
        {
            it.puzzle
                .moves
                .retain(|action| action.ordinal != *ordinal || !moves.contains(&action.rule));
        }
        Ok(Cow::Owned(question.with_budget(self.question.budget())))
    }
}

/// The answer, unless it would spell out more moves than the question's budget.
fn short_answer(
    problem: &MovesProblem,
    question: &Question,
    best: Option<&Best>,
) -> Option<Answer> {
    let is_long = |best| length(best) > question.budget() as u128;
    if problem.output.spells_route() && best.is_some_and(is_long) {
        return None;
    }
    problem.output.answer(question, best).ok()
}

/// Whether a right search, made one value at a time, needs more than the question's budget.
pub fn is_laborious(question: &Question) -> bool {
    Memory::default().search(&Walker::new(&Search::SOUND, 0, question), &mut 0).is_err()
}

impl<'a> Simulator<'a> {
    pub fn new(problem: &'a MovesProblem) -> Self {
        Self { problem, spent: 0 }
    }

    /// What the program does on an input, with each order of the moves that it may have.
    pub fn outcomes(&mut self, faulty: &Faulty, input: &[Known]) -> impl Iterator<Item = Outcome> {
        let orders = match &faulty.method {
            Method::Search(search) if search.orders.len() > 1 => {
                let counts = input.iter().map(|known| Orders::of(&known.question).count());
                0..counts.max().unwrap_or(1)
            }
            Method::Search(search) => search.orders.clone(),
            _ => 0..1,
        };
        orders.map(move |order| self.outcome(faulty, order, input))
    }

    /// Whether the program fails on the input, whichever of those orders it has.
    pub fn is_exposed(&mut self, faulty: &Faulty, input: &[Known]) -> bool {
        self.outcomes(faulty, input).all(|outcome| outcome.is_surely_wrong())
    }

    /// An order with which it fails on the input. Where a search marks too little, any such order
    /// shows how; any other program must fail with each.
    pub fn failing_order(&mut self, faulty: &Faulty, input: &[Known]) -> Option<usize> {
        let Method::Search(search) = &faulty.method else {
            return self.is_exposed(faulty, input).then_some(0);
        };
        match search.forgets {
            Some(_) => self.outcomes(faulty, input).position(|it| it.is_surely_wrong()),
            None => self.is_exposed(faulty, input).then_some(search.orders.start),
        }
    }

    fn outcome(&mut self, faulty: &Faulty, order: usize, input: &[Known]) -> Outcome {
        if faulty.slip == Slip::FailsOnTarget {
            let fails = input.iter().any(|known| known.question.starts_on_target());
            return if fails { Outcome::Fails } else { Outcome::Right };
        }
        let (mut memory, mut printed, mut is_changed) = (Memory::default(), Vec::new(), false);
        for known in input {
            match self.answer(faulty, order, known, &mut memory) {
                Ok(answer) => {
                    is_changed |= answer.is_some();
                    printed.push(answer.unwrap_or_else(|| known.answer.clone()));
                }
                Err(Stop::BlowsUp) => return Outcome::BlowsUp,
                Err(Stop::Lost) if known.answer.cost.is_some() => return Outcome::Fails,
                Err(Stop::Lost | Stop::Unknown) => return Outcome::Unknown,
            }
        }
        let (output, right) = (&self.problem.output, input.iter().map(|known| &known.answer));
        let only_misreads = faulty.method == Method::Solver && faulty.slip == Slip::None;
        let costs_agree = right.clone().zip(&printed).all(|(a, b)| a.cost == b.cost);
        if is_changed && only_misreads && output.any_best && costs_agree {
            Outcome::RightOrPrints(printed)
        } else if is_changed && output.grade(right, &joined(&printed)).is_some() {
            Outcome::Prints(printed)
        } else {
            Outcome::Right
        }
    }

    /// `None` where its fault plays no part, so that it gives the right answer.
    fn answer(
        &mut self,
        faulty: &Faulty,
        order: usize,
        known: &Known,
        memory: &mut Memory,
    ) -> Result<Option<Answer>, Stop> {
        let (problem, right) = (self.problem, &known.answer);
        let question = &*known.as_read_by(problem, faulty)?;
        let is_read_rightly = match (question, &known.question) {
            (Question::Number(read), Question::Number(asked)) => read == asked,
            _ => faulty.rules.is_none(),
        };
        let mut best = match &faulty.method {
            Method::Solver if is_read_rightly && faulty.slip == Slip::None => return Ok(None),
            Method::Solver if is_read_rightly && problem.output.want() == Want::Cost => {
                right.cost.map(|cost| Best { cost, ways: 1, runs: Vec::new() })
            }
            Method::Solver => self.solve(question)?,
            Method::Search(search) => {
                memory.search(&Walker::new(search, order, question), &mut self.spent)?
            }
            Method::Unmarked(it) => {
                let blows_up =
                    it.exceeds(it.leanest, question, TOO_MANY, question.budget(), &mut self.spent);
                return if blows_up.ok_or(Stop::Unknown)? { Err(Stop::BlowsUp) } else { Ok(None) };
            }
        };
        let cost = best.as_ref().map(|best| best.cost);
        if cost.is_none() && right.cost.is_some() && problem.output.unreachable.is_none() {
            return Err(Stop::Lost);
        }
        if let (Some(best), Slip::Adds(shift)) = (&mut best, faulty.slip) {
            // Where no move is needed, such programs often have a branch of their own.
            let shifted = best.cost.checked_add_signed(shift);
            best.cost = shifted.filter(|_| !question.starts_on_target()).ok_or(Stop::Unknown)?;
        }
        let mut answer = short_answer(problem, question, best.as_ref()).ok_or(Stop::Unknown)?;
        answer.cost = cost;
        if let Slip::OmitsLine { line, only_on_target } = faulty.slip
            && cost.is_some()
            && (!only_on_target || question.starts_on_target())
        {
            let kept = answer.text.lines().enumerate().filter(|&(number, _)| number != line);
            answer.text = kept.map(|(_, text)| text).collect::<Vec<_>>().join("\n");
        }
        Ok(Some(answer))
    }

    fn solve(&mut self, question: &Question) -> Result<Option<Best>, Stop> {
        let problem = self.problem;
        // No program leaves out a target that is the same on every input.
        let target_varies = problem.number_rules().is_some_and(|it| it.target.constant().is_none());
        let found = problem.search_counting(question, problem.output.want(), &mut self.spent);
        found.map_err(|error| match error {
            Unanswered::Stopped { error: SearchError::OutOfRange(end), .. }
                if target_varies && end != question.start() =>
            {
                Stop::Lost
            }
            _ => Stop::Unknown,
        })
    }
}
