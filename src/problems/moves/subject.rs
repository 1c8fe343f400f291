//! The problem as the commands and the checker see it.

use super::case::{Case, GROUP};
use super::cases::{self, draw, heavy, shrink};
use super::output::Answers;
use super::problem::MovesProblem;
use super::solver::MovesSolver;
use super::{contradiction, features, models, story};
use crate::check::Budget;
use crate::check::mistake::{Contradiction, Exchange, Feature, Model, Part, same_tokens};
use crate::check::subject::{CaseStream, Cases, Inputs, Scale, Size, Subject};
use crate::input::Rng;
use crate::input::reader::{InputError, Reader};
use crate::problems::definition::{self, Definition};
use crate::problems::grading::Difference;
use crate::problems::{About, Solver};
use crate::text::Phrase;

impl Definition for MovesProblem {
    type Solution = Answers;

    fn about(&self) -> &About {
        &self.about
    }

    fn solver(&self, _: &str) -> Box<dyn Solver + '_> {
        Box::new(MovesSolver::new(self))
    }

    fn read(&self, reader: &mut Reader) -> Result<Case, Box<InputError>> {
        MovesSolver::new(self).read_case(reader)
    }

    fn solve(&self, Case(instances): &Case) -> Result<Answers, Phrase> {
        self.answers(instances, Self::bounded_question)
    }

    fn compare(&self, right: &Answers, output: &str) -> Option<Difference> {
        if same_tokens(right.as_ref(), output) {
            return None;
        }
        self.output.grade(&right.each, output)
    }

    fn core(&self) -> Vec<Case> {
        self.found.core.get_or_init(|| cases::core(self)).clone()
    }

    /// An input of a state may have many values to shrink.
    fn budget(&self, given: Budget) -> Budget {
        if self.number_rules().is_some() { given } else { given.for_shapes() }
    }
}

impl Inputs for MovesProblem {
    type Case = Case;

    fn render(&self, case: &Case) -> String {
        if let Some((_, text)) = self.padded_samples.iter().find(|(sample, _)| sample == case) {
            return text.clone();
        }
        let Case(instances) = case;
        let texts = instances.iter().map(|instance| self.shape.render(instance));
        [self.count.render(instances.len())].into_iter().chain(texts).collect()
    }

    fn cases(&self, seed: u64) -> CaseStream<'_, Case> {
        let draws = move || -> Cases<'_, Case> {
            let Some(mut every) = cases::every_case(self).map(Vec::from) else {
                return Box::new(definition::draws(seed, |rng| draw::random(self, rng)));
            };
            // Drawing without putting back comes to every case in the end.
            Rng::new(seed).shuffle(&mut every);
            Box::new(every.into_iter())
        };
        let draws = std::iter::once_with(draws).flatten();
        definition::cases(self, seed, |rng| cases::sweep(self, rng), draws)
    }

    fn heaviest(&self) -> Vec<Case> {
        self.found.heaviest.get_or_init(|| heavy::heaviest(self)).clone()
    }

    fn heaviest_count(&self) -> Option<usize> {
        self.number_rules().is_none().then_some(heavy::COUNT_FOR_A_STATE)
    }

    fn count(&self) -> Option<usize> {
        cases::every_case(self).map(<[Case]>::len)
    }

    fn steps_down(&self, case: &Case) -> Cases<'_, Case> {
        Box::new(shrink::steps_down(self, case.clone()))
    }

    fn smallest(&self, failing: &Case) -> Cases<'_, Case> {
        Box::new(shrink::smallest(self, failing))
    }

    fn size(&self, case: &Case) -> Size {
        self.size_of(case)
    }

    fn scales(&self, Case(instances): &Case) -> Option<Vec<Scale<'_, Case>>> {
        let ([data], shape) = (&instances[..], &self.shape) else { return Some(Vec::new()) };
        let scale = |scaling| {
            let (names, most) =
                (shape.names_of(&scaling, None), shape.limit_of(data, &scaling, None));
            let (size, data) = (scaling.size, data.clone());
            let at = move |size| self.alone(shape.scaled(&data, &scaling, size)?);
            Scale { names, size, most, at: Box::new(at) }
        };
        Some(shape.scalings(data).into_iter().map(scale).collect())
    }
}

impl Subject for MovesProblem {
    fn models(&self) -> Vec<Model<'_, Case, Answers>> {
        models::models(self)
    }

    fn features(&self, case: &Case) -> Vec<Feature> {
        features::features(self, case)
    }

    fn ordinary(&self, seed: u64) -> Option<Cases<'_, Case>> {
        let mut rng = Rng::new(seed);
        Some(Box::new((0..1000).filter_map(move |_| self.alone(draw::ordinary(self, &mut rng)?))))
    }

    fn instances(&self, Case(instances): &Case) -> Vec<Case> {
        let few = instances.chunks(1).filter(|_| instances.len() <= GROUP);
        few.filter_map(|alone| self.grouped(alone)).collect()
    }

    fn legal(&self, input: &str, _: &Case) -> Option<Case> {
        definition::parse(self, input.as_bytes()).ok()
    }

    fn parts(&self) -> Vec<Part<'_, Case>> {
        let part = |(field, name): (usize, String)| Part {
            name: Phrase::of(|_| name.clone()),
            swapped: Box::new(move |Case(instances): &Case, Case(donors): &Case| {
                let change = (field, vec![donors[0].flat_values()[field]]);
                self.alone(self.shape.with_values(&instances[0], &[change])?)
            }),
        };
        let names = self.number_rules().map_or_else(Vec::new, |_| self.shape.flat_names());
        names.into_iter().enumerate().map(part).collect()
    }

    fn exchanges(&self) -> Vec<Exchange<'_, Case>> {
        let fields = self.shape.fields();
        let exchange = |pair: [usize; 2]| Exchange {
            names: pair.map(|field| fields[field].name.clone()),
            turns_a_board: self.shape.has_grid() && self.rules.are_sides(pair),
            has_a_model: self.number_rules().is_some_and(|it| it.are_ends(pair)),
            render: Box::new(move |Case(instances): &Case| {
                let texts = instances.iter().map(|it| self.shape.render_exchanged(it, pair));
                [self.count.render(instances.len())].into_iter().chain(texts).collect()
            }),
        };
        self.shape.exchangeable().into_iter().map(exchange).collect()
    }

    fn contradiction(&self, case: &Case, output: &str) -> Option<Contradiction<Case>> {
        contradiction::of(self, case, output)
    }

    fn route(&self, Case(instances): &Case) -> Option<Phrase> {
        let [only] = &instances[..] else { return None };
        story::route_line(self, only)
    }

    fn sketch(&self, Case(instances): &Case) -> Option<Phrase> {
        let [only] = &instances[..] else { return None };
        story::sketch(self, only)
    }
}
