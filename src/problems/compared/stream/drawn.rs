//! A package's inputs from its validator: drawn by running that backwards or, where that gives too
//! few, made from a guess at their shape.

use std::rc::Rc;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::Sources;
use super::source::first_arguments;
use crate::check::host::{HostError, Job};
use crate::check::subject::Origin;
use crate::input::reader::Validation;
use crate::input::shape::guess::guess_loosely;
use crate::input::shape::{Label, Shape};
use crate::problems::compared::backwards::{self, Drawing, Wanted};
use crate::problems::compared::case::Case;

/// With fewer legal inputs than this, drawing has not worked.
const FEW: usize = 12;
/// The stand-in, and a guess at a shape, learn from so many inputs of at most so many values.
const MOST_EXAMPLES: usize = 24;
const EXAMPLE_VALUES: usize = 20_000;
/// A layout shows best in an input that has all its parts, but is quick to try layouts on.
const TELLING_VALUES: usize = 150;
pub const LARGEST_COUNT: usize = 3;

/// The smallest inputs, and what they were drawn with.
#[derive(Default)]
pub struct Smallest {
    /// The legal ones, smallest first, each with a label for each of its words.
    pub inputs: Vec<(Case, Vec<Label>)>,
    /// There are no other legal inputs.
    pub is_whole: bool,
    /// Legal inputs that were not drawn.
    examples: Vec<Case>,
}

impl Smallest {
    pub fn has_worked(&self) -> bool {
        self.is_whole || self.inputs.len() >= FEW
    }

    pub fn cases(&self) -> impl Iterator<Item = Case> {
        self.inputs.iter().map(|(case, _)| case.clone())
    }
}

impl Sources<'_> {
    /// A validator that reads whole lines says little of them. If the package's own cases do not
    /// show enough, its generator is asked for more.
    pub async fn smallest(&self, seed: u64) -> Result<Rc<Smallest>, HostError> {
        if let Some(known) = self.made.0.borrow().smallest.get(&seed) {
            return Ok(known.clone());
        }
        let given = Vec::from_iter(self.programs.opening.iter().map(|(_, case)| case.clone()));
        let mut smallest = self.draw_smallest(seed, given.clone()).await?;
        if !smallest.has_worked()
            && self.programs.has_validator()
            && !self.programs.generators.is_empty()
        {
            let generated = self.generate(0, first_arguments(seed)).await?;
            let examples = [given, self.legal_ones(generated).await?].concat();
            smallest = self.draw_smallest(seed, examples).await?;
        }
        Ok(self.made.0.borrow_mut().smallest.entry(seed).or_insert(Rc::new(smallest)).clone())
    }

    /// Those of the check's own seed, if they have been drawn.
    pub fn smallest_so_far(&self) -> Rc<Smallest> {
        self.made.0.borrow().smallest.get(&self.seed).cloned().unwrap_or_default()
    }

    async fn draw_smallest(
        &self,
        seed: u64,
        mut examples: Vec<Case>,
    ) -> Result<Smallest, HostError> {
        examples.retain(|case| case.measure.values <= EXAMPLE_VALUES);
        examples.sort_by_key(Case::size);
        examples.dedup();
        examples.truncate(MOST_EXAMPLES);
        let Drawing { mut inputs, is_whole } = self.draw(Wanted::Smallest, seed, &examples).await?;
        let count = inputs.len();
        let legal = self.legal_ones(inputs.iter().map(|(case, _)| case.clone()).collect()).await?;
        inputs.retain(|(case, _)| legal.contains(case));
        inputs.sort_by_key(|(case, _)| case.size());
        // With other arguments, the validator may accept more.
        let has_one_way =
            self.programs.setup.package.iter().all(|it| it.validator_arguments.len() <= 1);
        Ok(Smallest {
            is_whole: is_whole && has_one_way && inputs.len() == count,
            inputs,
            examples,
        })
    }

    /// The validator has not seen them.
    pub(super) async fn drawn(&self, seed: u64, batch: u64) -> Result<Vec<Case>, HostError> {
        let smallest = self.smallest(seed).await?;
        if let Some(known) = self.made.0.borrow().drawn.get(&(seed, batch)) {
            return Ok(known.clone());
        }
        let own_seed = seed.wrapping_mul(1_000_003).wrapping_add(batch);
        let drawing = self.draw(Wanted::Random, own_seed, &smallest.examples).await?;
        let cases = Vec::from_iter(drawing.inputs.into_iter().map(|(case, _)| case));
        Ok(self.made.0.borrow_mut().drawn.entry((seed, batch)).or_insert(cases).clone())
    }

    /// The legal ones.
    pub async fn largest(&self) -> Result<Vec<Case>, HostError> {
        let smallest = self.smallest(self.seed).await?;
        // Only a right program can show that the judge might have one so large.
        if smallest.is_whole || !smallest.has_worked() || self.programs.reference.is_none() {
            return Ok(Vec::new());
        }
        let first = self.seed % (1 << 60) * LARGEST_COUNT as u64;
        let seeds = stream::iter((first..).take(LARGEST_COUNT));
        let runs = seeds.map(|seed| self.draw(Wanted::Largest, seed, &smallest.examples));
        let drawings: Vec<Drawing> = runs.buffered(self.programs.jobs).try_collect().await?;
        let inputs = drawings.into_iter().flat_map(|it| it.inputs);
        self.legal_ones(inputs.map(|(case, _)| Case { is_large: true, ..case }).collect()).await
    }

    /// One that does not compile against the stand-in draws nothing, and is no fault of the package.
    async fn draw(
        &self,
        wanted: Wanted,
        seed: u64,
        examples: &[Case],
    ) -> Result<Drawing, HostError> {
        match &self.programs.backwards {
            Some((program, arguments)) if self.programs.wait_for_build(program).await.is_ok() => {
                let (arguments, input) = backwards::request(wanted, seed, examples, arguments);
                let run = program.run(Job { arguments, ..program.helper_job(&input) }).await?;
                Ok(backwards::parse(&run.output))
            }
            _ => Ok(Drawing::default()),
        }
    }

    /// A shape that the legal inputs which have been seen suggest.
    pub fn guess_shape(&self) -> Option<Shape> {
        guess_from(self.examples())
    }

    /// One that this case has too.
    pub fn guess_shape_of(&self, case: &Case) -> Option<Shape> {
        let with = |mut examples: Vec<Case>, case: &Case| {
            examples.push(case.clone());
            guess_from(examples).filter(|shape| shape.read_exactly(&case.text).is_some())
        };
        with(self.examples(), case).or_else(|| with(Vec::new(), case))
    }

    /// That of the samples and the drawn inputs, which are laid out as the statement says.
    pub fn guess_usual_shape(&self, further: Option<Case>) -> Option<Shape> {
        let samples =
            self.programs.opening.iter().filter(|it| it.0 == Origin::Sample).map(|it| it.1.clone());
        guess_from(samples.chain(self.some_of_the_smallest()).chain(further).collect())
    }

    /// The same values, on the lines that the usual shape has them on.
    pub fn laid_out(&self, input: &str) -> Option<String> {
        let shape = self.guess_usual_shape(None)?;
        let text = shape.render(&shape.read_all(input.as_bytes(), Validation::Lenient).ok()?);
        text.split_whitespace().eq(input.split_whitespace()).then_some(text)
    }

    fn some_of_the_smallest(&self) -> Vec<Case> {
        let smallest = self.smallest_so_far();
        smallest.cases().step_by(smallest.inputs.len().div_ceil(MOST_EXAMPLES).max(1)).collect()
    }

    fn examples(&self) -> Vec<Case> {
        let mut examples = self.some_of_the_smallest();
        examples
            .extend(self.smallest_so_far().examples.iter().chain(&self.progress().latest).cloned());
        examples.retain(|it| it.measure.values <= EXAMPLE_VALUES);
        examples
    }
}

fn guess_from(mut examples: Vec<Case>) -> Option<Shape> {
    examples.sort_by_key(|it| it.measure.values.abs_diff(TELLING_VALUES));
    guess_loosely(&Vec::from_iter(examples.iter().map(|it| it.text.to_string())))
}
