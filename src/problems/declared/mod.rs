//! A problem that is declared in a file.

mod case;
mod cases;
mod edges;
mod extent;
mod faulty;
mod features;
pub mod file;
mod heavy;
mod mistakes;
mod models;
mod opening;
mod output;
mod question;
mod shrink;
mod solver;
pub mod story;
mod sweep;
mod telling;
mod unvisited;

use std::cell::RefCell;

use super::about::About;
use super::common::gave_up;
use super::definition::{self, Definition};
use super::grading::Difference;
use super::solver::{Solver, read_input};
use super::template::Output;
use crate::check::mistake::{Feature, Model, Part, same_tokens};
use crate::check::subject::{CaseStream, Cases, Inputs, Size, Subject};
use crate::input::Rng;
use crate::input::reader::{InputError, Reader};
use crate::input::shape::Flat;
use crate::solve::moves::best::{Best, Want};
use crate::solve::moves::error::Unanswered;
use crate::solve::moves::expr::Expr;
use crate::solve::moves::interval::{ENDLESS, Interval};
use crate::solve::moves::{Move, Rules};
use crate::text::Phrase;
use case::{Case, Instance};
use output::{Answer, Answers};
use question::Engine;
pub use question::Question;
use solver::DeclaredSolver;

pub struct Declared {
    about: About,
    shape: Flat,
    /// How many instances an input may hold, if it begins with their number.
    count: Option<Interval>,
    /// How many the judge's largest input holds, if the file says.
    most_cases: Option<i128>,
    start: Expr,
    target: Expr,
    within: [Option<Expr>; 2],
    moves: Vec<Move>,
    max_cost: Option<Expr>,
    output: Output,
    engine: RefCell<Engine>,
}

impl Declared {
    /// `None` if the start, the target, the range or the cost limit has no value.
    fn question(&self, fields: &[i128]) -> Option<Question> {
        let value = |expr: &Expr| expr.value(0, fields).ok();
        let [low, high] = &self.within;
        let range = low.as_ref().map_or(Some(-ENDLESS), value)?
            ..=high.as_ref().map_or(Some(ENDLESS), value)?;
        Some(Question {
            rules: Rules::new(self.moves.iter().map(|action| action.bind(fields))).within(range),
            from: value(&self.start)?,
            to: value(&self.target)?,
            max_cost: self.max_cost.as_ref().map_or(Some(None), |most| value(most).map(Some))?,
        })
    }

    /// The case's instances, with the budget that keeps the judge's own memory small.
    fn questions<'a>(&'a self, case: &'a Case) -> impl Iterator<Item = Question> + 'a {
        case.instances.iter().filter_map(|fields| self.question(fields)).map(|mut question| {
            question.rules.budget =
                if question.rules.range.count_up_to(1 << 20).is_some() { 1 << 20 } else { 450_000 };
            question
        })
    }

    /// The move's letter, if it has one, or else its formula.
    fn move_name(&self, by: usize) -> String {
        self.output.letters.get(by).map_or_else(|| self.moves[by].to_string(), char::to_string)
    }

    fn search(&self, question: &Question, want: Want) -> Result<Option<Best>, Unanswered> {
        self.engine.borrow_mut().search(question, want)
    }

    fn answer(&self, question: Question) -> Result<Answer, Unanswered> {
        let best = self.search(&question, self.output.want())?;
        self.output.answer(question, best)
    }

    /// The answer, unless it would spell out more moves than the question's budget.
    fn short_answer(&self, question: Question, best: Option<Best>) -> Option<Answer> {
        let runs = best.iter().flat_map(|best| &best.runs);
        let moves = runs.map(|run| run.times).fold(0, u128::saturating_add);
        let is_long = self.output.spells_route() && moves > question.rules.budget as u128;
        if is_long { None } else { self.output.answer(question, best).ok() }
    }

    /// The right answers, unless one of them takes more values than `budget`.
    fn answers_within(&self, instances: &[Instance], budget: usize) -> Option<Vec<Answer>> {
        let answer = |instance: &Instance| {
            let mut question = self.question(instance)?;
            question.rules.budget = budget;
            let best = self.search(&question, self.output.want()).ok()?;
            self.short_answer(question, best)
        };
        instances.iter().map(answer).collect()
    }
}

impl Definition for Declared {
    type Solution = Answers;

    fn about(&self) -> &About {
        &self.about
    }

    fn solver(&self, _: &str) -> Box<dyn Solver + '_> {
        Box::new(DeclaredSolver::new(self))
    }

    fn read(&self, reader: &mut Reader) -> Result<Case, Box<InputError>> {
        Ok(Case {
            instances: read_input(&mut DeclaredSolver::new(self), reader, |solver| {
                solver.instance()
            })?,
        })
    }

    fn core(&self) -> Vec<Case> {
        opening::core(self)
    }

    fn solve(&self, case: &Case) -> Result<Answers, Phrase> {
        let each: Result<_, _> =
            self.questions(case).map(|question| self.answer(question)).collect();
        each.map(Answers::new).map_err(|error| gave_up(&error))
    }

    fn compare(&self, right: &Answers, output: &str) -> Option<Difference> {
        if same_tokens(right.as_ref(), output) {
            None
        } else {
            self.output.grade(&right.each, output)
        }
    }
}

impl Inputs for Declared {
    type Case = Case;

    fn render(&self, case: &Case) -> String {
        self.shape.render(&case.instances)
    }

    fn cases(&self, seed: u64) -> CaseStream<'_, Case> {
        let edges = |rng: &mut Rng| sweep::sweep(self, rng);
        let draws = move || -> Cases<'_, Case> {
            let Some(mut every) = cases::every_case(self) else {
                return Box::new(definition::draws(seed, |rng| cases::random(self, rng)));
            };
            // Drawing without putting back comes to every case in the end.
            Rng::new(seed).shuffle(&mut every);
            Box::new(every.into_iter())
        };
        definition::cases(self, seed, edges, std::iter::once_with(draws).flatten())
    }

    fn heaviest(&self) -> Vec<Case> {
        heavy::heaviest(self)
    }

    fn count(&self) -> Option<usize> {
        cases::every_case(self).map(|every| every.len())
    }

    fn steps_down(&self, case: &Case) -> Cases<'_, Case> {
        Box::new(shrink::steps_down(self, case).into_iter())
    }

    fn smallest(&self, _: &Case) -> Cases<'_, Case> {
        Box::new(shrink::smallest(self))
    }

    fn size(&self, case: &Case) -> Size {
        shrink::size(self, case)
    }
}

impl Subject for Declared {
    fn models(&self) -> Vec<Model<'_, Case, Answers>> {
        models::models(self)
    }

    fn features(&self, case: &Case) -> Vec<Feature> {
        features::features(self, case)
    }

    fn ordinary(&self, seed: u64) -> Option<Cases<'_, Case>> {
        let mut rng = Rng::new(seed);
        let draws = (0..1000).filter_map(move |_| cases::ordinary(self, &mut rng));
        Some(Box::new(draws.filter_map(|instance| cases::grouped(self, &[instance]))))
    }

    fn instances(&self, case: &Case) -> Vec<Case> {
        let few =
            case.instances.chunks(1).filter(|_| case.instances.len() <= cases::GROUP as usize);
        few.filter_map(|alone| cases::grouped(self, alone)).collect()
    }

    fn legal(&self, input: &str, _: &Case) -> Option<Case> {
        definition::parse(self, input.as_bytes()).ok()
    }

    fn parts(&self) -> Vec<Part<'_, Case>> {
        let part = |(field, name): (usize, &String)| Part {
            name: Phrase::of(|_| name.clone()),
            swapped: Box::new(move |case: &Case, donor: &Case| {
                let mut values = case.instances[0].clone();
                values[field] = donor.instances[0][field];
                cases::grouped(self, &[cases::legal(self, values)?])
            }),
        };
        self.shape.names.iter().enumerate().map(part).collect()
    }

    fn route(&self, case: &Case) -> Option<Phrase> {
        let question = self.questions(case).next().filter(|_| case.instances.len() == 1)?;
        let best = self.search(&question, Want::Route).ok()??;
        Some(self.output.presentation().trail(&best, &question).in_brief())
    }
}

#[cfg(test)]
mod tests;
