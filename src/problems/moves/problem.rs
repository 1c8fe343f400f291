//! What a problem's file says, and the answers that follow from it.

use std::cell::RefCell;

use super::case::{Case, FoundCases, Instance};
use super::output::{Answer, Answers};
use super::question::{NumberQuestion, Question, Searcher};
use super::rules::{NumberRules, Refusal, Rules};
use super::template::Output;
use crate::input::reader::InputErrorKind;
use crate::input::shape::{Data, InstanceCount, Shape};
use crate::problems::About;
use crate::problems::common::gave_up;
use crate::problems::file::schema::Drawing;
use crate::solve::moves::best::{Best, Want};
use crate::solve::moves::error::Unanswered;
use crate::solve::moves::interval::Interval;
use crate::solve::states::Term;
use crate::text::{Lang, Phrase};

/// The constraint that the target can be reached.
pub const REACHABLE: &str = "reachable";

pub struct MovesProblem {
    pub(super) about: About,
    /// Of one instance.
    pub(super) shape: Shape,
    pub(super) leniency: Leniency,
    pub(super) count: InstanceCount,
    /// How many instances an input may hold, and how many the judge's largest does.
    pub(super) counts: Interval,
    pub(super) most_cases: Option<i128>,
    pub(super) promises_route: bool,
    pub(super) rules: Rules,
    /// One for each of the file's moves.
    pub(super) move_names: Vec<Phrase>,
    pub(super) output: Output,
    pub(super) drawing: Drawing,
    /// The cells that a grid shows as walls.
    pub(super) wall: Option<Term>,
    /// The samples whose numbers have leading zeros, each with the text that programs are given.
    pub(super) padded_samples: Vec<(Case, String)>,
    pub(super) searcher: RefCell<Searcher>,
    pub(super) found: FoundCases,
}

/// What is still asked of an instance that need not meet the constraints.
pub enum Leniency {
    /// Each number has a least value that makes sense.
    Floors(Vec<i128>),
    /// A grid with a stray letter, or a board with a tile twice, has no meaning. So it must fit
    /// this shape, which has every rule but the tops.
    Shape(Box<Shape>),
}

impl MovesProblem {
    /// `None` if it has a state.
    pub(super) fn number_rules(&self) -> Option<&NumberRules> {
        if let Rules::Number(rules) = &self.rules { Some(rules) } else { None }
    }

    pub(super) fn question(&self, data: &Data) -> Result<Question, Refusal> {
        let question = self.rules.bind(&self.shape, data)?;
        if let Question::Number(NumberQuestion { rules, from, to, .. }) = &question
            && let Some(stray) = [*from, *to].into_iter().find(|&end| !rules.range.contains(end))
        {
            return Err(InputErrorKind::OutOfRange(stray, rules.range).into());
        }
        Ok(question)
    }

    /// The same, with the budget that keeps the checker's own memory small.
    pub(super) fn bounded_question(&self, data: &Data) -> Result<Question, Refusal> {
        let question = self.question(data)?;
        let budget = match &question {
            Question::Number(it) if it.rules.range.count_up_to(1 << 20).is_some() => 1 << 20,
            Question::Number(_) => 450_000,
            Question::States(_) => 1 << 22,
        };
        Ok(question.with_budget(budget))
    }

    /// The shape's smallest values that make a question, which may be few of them.
    pub(super) fn smallest_values(&self) -> impl Iterator<Item = Data> {
        const MOST_TRIED: usize = 200_000;
        self.shape.smallest().take(MOST_TRIED).filter(|data| self.question(data).is_ok())
    }

    pub(super) fn search(
        &self,
        question: &Question,
        want: Want,
    ) -> Result<Option<Best>, Unanswered> {
        self.searcher.borrow_mut().search(question, want)
    }

    /// A search with a budget of its own. Adds a bound on the values that it keeps to `spent`.
    pub(super) fn search_counting(
        &self,
        question: &Question,
        want: Want,
        spent: &mut usize,
    ) -> Result<Option<Best>, Unanswered> {
        let (best, kept) = match question {
            // A kept search of states would go on under the budget that it began with.
            Question::States(it) => match it.puzzle.search(want) {
                Ok(found) => (Ok(found.best), found.seen),
                Err(error) => (Err(error), question.budget()),
            },
            Question::Number(_) => (self.search(question, want), question.budget()),
        };
        *spent = spent.saturating_add(kept);
        best
    }

    /// An instance's question and its best route, unless the checker cannot find out.
    pub(super) fn best_route(&self, data: &Data) -> Option<(Question, Option<Best>)> {
        let question = self.bounded_question(data).ok()?;
        let best = self.search(&question, Want::Route).ok()?;
        Some((question, best))
    }

    /// The same, unless the search needs more values than `budget`.
    pub(super) fn best_route_within(
        &self,
        data: &Data,
        budget: usize,
    ) -> Option<(Question, Option<Best>)> {
        let question = self.question(data).ok()?.with_budget(budget);
        let best = self.search_counting(&question, self.output.want_with_route(), &mut 0).ok()?;
        Some((question, best))
    }

    pub(super) fn answer(&self, question: &Question) -> Result<Answer, Unanswered> {
        self.output.answer(question, self.search(question, self.output.want())?.as_ref())
    }

    /// `ask` makes the question of each instance.
    pub(super) fn answers(
        &self,
        instances: &[Instance],
        ask: fn(&Self, &Data) -> Result<Question, Refusal>,
    ) -> Result<Answers, Phrase> {
        let answer = |instance: &Instance| {
            let question = ask(self, instance)
                .map_err(|refusal| Phrase::of(|lang| refusal.why.describe(lang)))?;
            self.answer(&question).map_err(|error| gave_up(&error))
        };
        instances.iter().map(answer).collect::<Result<_, _>>().map(Answers::new)
    }

    /// `x*2`, `L`, `fill A` or `step(0, 1)`.
    pub(super) fn move_name(&self, question: &Question, by: usize, lang: Lang) -> String {
        let (rule, parameters) = question.origin(by);
        let name = lang.pick(&self.move_names[rule]);
        if parameters.is_empty() {
            return name.into();
        }
        format!("{name}({})", Vec::from_iter(parameters.iter().map(i64::to_string)).join(", "))
    }

    pub(super) fn all_move_names(&self, question: &Question, lang: Lang) -> Vec<String> {
        (0..question.move_count()).map(|by| self.move_name(question, by, lang)).collect()
    }
}
