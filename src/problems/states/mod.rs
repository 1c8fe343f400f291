//! A problem whose file declares a state: several numbers, or a short list.

mod anchors;
mod case;
mod cases;
mod faulty;
mod features;
pub mod file;
mod heavy;
mod models;
mod shrink;
mod solver;
mod statement;
mod story;
mod telling;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use super::about::About;
use super::definition::{self, Definition};
use super::grading::{Difference, compare};
use super::solver::{Solver, read_input};
use crate::check::Budget;
use crate::check::mistake::{Feature, Model, tokens};
use crate::check::subject::{CaseStream, Cases, Inputs, Size, Subject};
use crate::input::Rng;
use crate::input::reader::{InputError, Reader};
use crate::text::Phrase;
use case::{Answers, Case, Instance};
use solver::StatesSolver;
use statement::Statement;

/// How many inputs that expose it are sought for each faulty program. A name needs several.
const EXPOSURES: usize = 5;

pub struct States {
    statement: Statement,
    /// These take a while to find, and a check asks for them more than once.
    core: OnceCell<Vec<Case>>,
    telling: OnceCell<Vec<Instance>>,
}

impl States {
    fn new(statement: Statement) -> Self {
        Self { statement, core: OnceCell::new(), telling: OnceCell::new() }
    }

    fn telling(&self) -> Vec<Case> {
        let found = self.telling.get_or_init(|| telling::telling(&self.statement, EXPOSURES));
        found.chunks(1).filter_map(|alone| self.statement.grouped(alone)).collect()
    }
}

impl Definition for States {
    type Solution = Answers;

    fn about(&self) -> &About {
        &self.statement.about
    }

    fn solver(&self, _: &str) -> Box<dyn Solver + '_> {
        Box::new(StatesSolver::new(&self.statement))
    }

    fn read(&self, reader: &mut Reader) -> Result<Case, Box<InputError>> {
        read_input(&mut StatesSolver::new(&self.statement), reader, |solver| solver.instance())
            .map(Case)
    }

    fn core(&self) -> Vec<Case> {
        self.core.get_or_init(|| telling::core(&self.statement)).clone()
    }

    fn solve(&self, case: &Case) -> Result<Answers, Phrase> {
        self.statement.answers(case)
    }

    /// The difference in the first instance that has one.
    fn compare(&self, right: &Answers, output: &str) -> Option<Difference> {
        let (mut printed, unreachable) = (tokens(output), self.statement.output.unreachable());
        (1..).zip(&right.each).find_map(|(number, answer)| {
            let is_last = number == right.each.len();
            let length = if is_last { usize::MAX } else { tokens(&answer.text).count() };
            let own = Vec::from_iter(printed.by_ref().take(length)).join(" ");
            compare(&answer.text, &own, Some(unreachable))
        })
    }

    fn budget(&self, given: Budget) -> Budget {
        given.for_shapes()
    }
}

impl Inputs for States {
    type Case = Case;

    fn render(&self, Case(instances): &Case) -> String {
        self.statement.count.render(instances.len()) + &instances.concat()
    }

    fn cases(&self, seed: u64) -> CaseStream<'_, Case> {
        let edges = |_: &mut Rng| [self.telling(), cases::sweep(&self.statement)].concat();
        definition::cases(
            self,
            seed,
            edges,
            definition::draws(seed, |rng| cases::random(&self.statement, rng)),
        )
    }

    fn heaviest(&self) -> Vec<Case> {
        heavy::heaviest(&self.statement)
    }

    fn heaviest_count(&self) -> Option<usize> {
        Some(heavy::COUNT)
    }

    fn steps_down(&self, case: &Case) -> Cases<'_, Case> {
        Box::new(shrink::steps_down(&self.statement, case.clone()))
    }

    fn smallest(&self, failing: &Case) -> Cases<'_, Case> {
        let first =
            if failing.0.len() > 1 { shrink::pairs(&self.statement) } else { self.telling() };
        Box::new(first.into_iter().chain(shrink::leaps(&self.statement, failing)))
    }

    fn size(&self, case: &Case) -> Size {
        shrink::size(&self.statement, case)
    }
}

impl Subject for States {
    fn models(&self) -> Vec<Model<'_, Case, Answers>> {
        models::models(&self.statement)
    }

    fn features(&self, case: &Case) -> Vec<Feature> {
        features::features(&self.statement, case)
    }

    fn ordinary(&self, seed: u64) -> Option<Cases<'_, Case>> {
        let (statement, mut rng) = (&self.statement, Rng::new(seed));
        let draws = (0..1000).filter_map(move |_| cases::ordinary(statement, &mut rng));
        Some(Box::new(draws.filter_map(|instance| statement.grouped(&[instance]))))
    }

    fn instances(&self, Case(instances): &Case) -> Vec<Case> {
        let few = instances.chunks(1).filter(|_| instances.len() <= case::GROUP);
        few.filter_map(|alone| self.statement.grouped(alone)).collect()
    }

    fn legal(&self, input: &str, _: &Case) -> Option<Case> {
        definition::parse(self, input.as_bytes()).ok()
    }

    fn route(&self, Case(instances): &Case) -> Option<Phrase> {
        let [only] = &instances[..] else { return None };
        story::route(&self.statement, only)
    }

    fn sketch(&self, Case(instances): &Case) -> Option<Phrase> {
        let [only] = &instances[..] else { return None };
        story::sketch(&self.statement, only)
    }
}
