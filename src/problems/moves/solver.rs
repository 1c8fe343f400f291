//! Reads a problem's instances, and answers them.

use std::io::Write;

use super::case::{Case, Instance};
use super::problem::{Leniency, MovesProblem, REACHABLE};
use super::question::Question;
use super::story::MovesStory;
use crate::input::reader::{InputError, InputErrorKind, Reader, Validation};
use crate::input::shape::Data;
use crate::problems::story::Story;
use crate::problems::{SolveError, Solver, json, read_input};
use crate::solve::moves::best::Want;
use crate::solve::moves::error::Unanswered;
use crate::text::Lang;

pub struct MovesSolver<'a> {
    problem: &'a MovesProblem,
    last: Option<(Instance, Question)>,
}

impl<'a> MovesSolver<'a> {
    pub fn new(problem: &'a MovesProblem) -> Self {
        Self { problem, last: None }
    }

    pub fn read_case(&mut self, reader: &mut Reader) -> Result<Case, Box<InputError>> {
        read_input(self, reader, |solver| solver.last().0.clone()).map(Case)
    }

    fn last(&self) -> &(Instance, Question) {
        self.last.as_ref().expect("an instance is read before it is used")
    }

    fn read_values(&self, reader: &mut Reader) -> Result<Data, Box<InputError>> {
        match &self.problem.leniency {
            Leniency::Floors(floors) => self.problem.shape.read_above(floors, reader),
            Leniency::Shape(shape) if reader.validation == Validation::Lenient => {
                reader.validation = Validation::Legal;
                let data = shape.read_above(&[], reader);
                reader.validation = Validation::Lenient;
                data
            }
            Leniency::Shape(_) => self.problem.shape.read_above(&[], reader),
        }
    }
}

impl Solver for MovesSolver<'_> {
    fn count(&mut self, reader: &mut Reader) -> Result<u64, Box<InputError>> {
        self.problem.count.read(reader)
    }

    fn read(&mut self, reader: &mut Reader) -> Result<(), Box<InputError>> {
        let (problem, data) = (self.problem, self.read_values(reader)?);
        let question = problem.question(&data).map_err(|refusal| reader.error(refusal.why))?;
        let needs_route = problem.promises_route && reader.validation != Validation::Lenient;
        if needs_route && matches!(problem.search(&question, Want::Cost), Ok(None)) {
            return Err(reader.error(InputErrorKind::Constraint(REACHABLE.into())));
        }
        self.last = Some((data.into(), question));
        Ok(())
    }

    fn answer(&mut self, out: &mut dyn Write) -> Result<(), SolveError> {
        Ok(writeln!(out, "{}", self.problem.answer(&self.last().1)?.text)?)
    }

    fn json(&mut self, out: &mut dyn Write) -> Result<(), SolveError> {
        let (problem, question) = (self.problem, &self.last().1);
        let best = problem.search(question, problem.output.want_with_route())?;
        let answer = problem.output.answer(question, best.as_ref())?.text;
        let id = Some(problem.about.id.as_str());
        match question {
            Question::Number(it) => {
                let route = best.map(|best| best.route(&it.rules, it.from));
                json::write(out, id, &answer, &it.from, route.as_ref())?;
            }
            Question::States(it) => {
                let names = problem.all_move_names(question, Lang::En);
                let route = best.map(|best| it.puzzle.route(&best, &names));
                json::write(out, id, &answer, &it.puzzle.state(it.puzzle.start), route.as_ref())?;
            }
        }
        Ok(())
    }

    fn story(&self) -> Result<Box<dyn Story>, Unanswered> {
        Ok(Box::new(MovesStory::new(self.problem, &self.last().1)?))
    }
}
