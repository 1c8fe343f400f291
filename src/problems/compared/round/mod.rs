//! One hunt under one description of the input: the problem as the checker sees it.

mod answers;

use std::cell::{Cell, OnceCell, RefCell};

use super::case::{Case, with_last_newline};
use super::description::Description;
use super::programs::Programs;
use super::reach::Reach;
use super::setup::Setup;
use super::stock::Stock;
use crate::check::host::{HostError, Runner};
use crate::check::mistake::{Feature, Model};
use crate::check::report::Report;
use crate::check::subject::{Against, Cases, Guessed, Inputs, Origin, Size, Subject};
use crate::input::Rng;
use crate::input::reader::Validation;
use crate::input::shape::{Data, Shape};
use crate::text::{Phrase, phrase};

/// A counterexample of more values than this is not replaced by a small one that is drawn anew.
const MOST_REDRAWN: usize = 200;
/// The fewest and the most smaller cases that are tried for it.
const SMALLER_TRIED: [usize; 2] = [16, 400];

pub struct Round<'a> {
    setup: &'a Setup,
    programs: &'a Programs<'a>,
    /// The one that is being checked, if any is.
    pub program: Option<&'a dyn Runner>,
    has_shared_crash: Cell<bool>,
    number: usize,
    seed: u64,
    stock: Stock<'a>,
    /// How many cases of the stock belong to the opening.
    core: Cell<usize>,
    reach: RefCell<Reach>,
    heaviest: OnceCell<Vec<Case>>,
    /// A generator's cases are shrunk by a guess at their shape, where a validator can vet each step.
    guessed: OnceCell<Option<Description>>,
}

impl<'a> Round<'a> {
    /// `number` is which of the setup's descriptions it uses.
    pub fn new(setup: &'a Setup, programs: &'a Programs<'a>, number: usize, seed: u64) -> Self {
        let shape = setup.descriptions.value.get(number).map(|it| &it.shape);
        Self {
            setup,
            programs,
            program: None,
            has_shared_crash: Cell::new(false),
            number,
            seed,
            stock: Stock::new(programs, shape, seed),
            core: Cell::new(0),
            reach: RefCell::default(),
            heaviest: OnceCell::new(),
            guessed: OnceCell::new(),
        }
    }

    fn shape(&self) -> Option<&'a Shape> {
        Some(&self.setup.descriptions.value.get(self.number)?.shape)
    }

    /// The shape, if it is known to be the problem's. Only then can an input be called the largest.
    fn stated_shape(&self) -> Option<&'a Shape> {
        self.shape().filter(|_| !self.setup.descriptions.is_guessed())
    }

    fn case(&self, shape: &Shape, data: &Data) -> Case {
        let text = shape.render(data);
        if self.shape().is_some() {
            Case::new(&text, shape.measure(data))
        } else {
            Case::of_text(&text)
        }
    }

    /// A sample, or an input that has been admitted.
    pub fn given(&self, text: &str) -> Case {
        let read = |shape: &Shape| {
            Some(self.case(shape, &shape.read_all(text.as_bytes(), Validation::Lenient).ok()?))
        };
        let case = self.shape().and_then(read);
        Case {
            is_given: true,
            ..case.unwrap_or_else(|| Case::of_text(&with_last_newline(text.into())))
        }
    }

    /// The case's values, if it can be taken apart.
    fn taken_apart(&self, case: &Case) -> Option<(&Shape, Data)> {
        let guess = || {
            let made = self.stock.cases.borrow();
            let others: Vec<String> =
                made.iter().rev().take(6).map(|it| it.text.to_string()).collect();
            Description::guess(&[vec![case.text.to_string()], others].concat(), &[]).ok()?.pop()
        };
        let shape = match self.shape() {
            Some(shape) => shape,
            None if self.programs.has_validator() => {
                &self.guessed.get_or_init(guess).as_ref()?.shape
            }
            None => return None,
        };
        Some((shape, shape.read_all(case.text.as_bytes(), Validation::Lenient).ok()?))
    }

    /// The rules of the first guess that the case breaks, where this round has fewer.
    fn broken_guesses(&self, case: &Case) -> Vec<&'a str> {
        let first = self.setup.descriptions.value.first().filter(|_| self.number > 0);
        first.and_then(|it| it.shape.broken_rules(&case.text)).unwrap_or_default()
    }

    /// A smaller case may break no more of those, since any of them may be the problem's own.
    fn as_cautious_as(&self, failing: &Case) -> impl Fn(&Case) -> bool + use<'_, 'a> {
        let allowed = self.broken_guesses(failing);
        move |case| self.broken_guesses(case).iter().all(|rule| allowed.contains(rule))
    }

    /// Makes the first cases, which no budget cuts.
    pub async fn stock_opening(&self) -> Result<(), HostError> {
        while self.stock.cases.borrow().is_empty() && self.restock().await? {}
        self.core.set(self.stock.cases.borrow().len().min(8));
        Ok(())
    }

    /// Adds what the round knows of why the check could not go on.
    pub fn with_likely_reason(&self, error: HostError) -> HostError {
        let reach = self.reach.borrow();
        let note = reach.note().filter(|_| reach.fails_most()).or_else(|| self.stock.note());
        let Some(note) = note else { return error };
        HostError {
            why: Phrase::of(|lang| format!("{}. {}", lang.pick(&note), lang.pick(&error.why))),
        }
    }

    pub fn notes(&self, report: &Report) -> Vec<Phrase> {
        let assumed = self.shape().map(|it| it.assumed().join("; ")).filter(|it| !it.is_empty());
        let assumed = assumed.map(|rules| {
            phrase!(
                "the rules leave some values without bounds, so these were assumed: {rules}",
                "범위가 정해지지 않은 값이 있어서 다음과 같이 가정했습니다: {rules}"
            )
        });
        let is_unshrunk = self.shape().is_none() && !self.programs.has_validator();
        let unshrunk = (is_unshrunk && report.counterexample().is_some()).then_some(Phrase::new(
            "a generator's input is not cut down, since a part of it may be illegal; with --validator it is",
            "생성기가 만든 입력은 일부만 남기면 제한에 어긋날 수 있어서 줄이지 않았습니다. --validator 옵션을 주면 줄입니다",
        ));
        [assumed, self.reach.borrow().note(), self.stock.note(), unshrunk]
            .into_iter()
            .flatten()
            .collect()
    }
}

impl Inputs for Round<'_> {
    type Case = Case;

    fn render(&self, case: &Case) -> String {
        case.text.to_string()
    }

    fn opening(&self) -> Vec<(Origin, Case)> {
        let samples =
            self.setup.about.samples.iter().map(|(input, _)| (Origin::Sample, self.given(input)));
        let core = self.stock.cases.borrow()[..self.core.get()].to_vec();
        samples.chain(core.into_iter().map(|case| (Origin::Core, case))).collect()
    }

    fn further(&self, seed: u64) -> Cases<'_, (Origin, Case)> {
        self.stock.reseed(seed, self.core.get());
        let mut next = self.core.get();
        Box::new(std::iter::from_fn(move || {
            let case = self.stock.cases.borrow().get(next)?.clone();
            next += 1;
            Some((Origin::Random, case))
        }))
    }

    async fn restock(&self) -> Result<bool, HostError> {
        // A generator has only the sizes that it has, and those can still show a crash.
        let is_in_reach =
            |case: &Case| self.shape().is_none() || !self.reach.borrow_mut().skips(case.measure);
        self.stock.refill(is_in_reach).await
    }

    fn heaviest(&self) -> Vec<Case> {
        let largest = |shape: &'_ Shape| {
            shape.largest(self.seed).map(|data| self.case(shape, &data)).collect()
        };
        self.heaviest.get_or_init(|| self.stated_shape().map(largest).unwrap_or_default()).clone()
    }

    fn heaviest_count(&self) -> Option<usize> {
        self.stated_shape().map(|_| Shape::LARGEST)
    }

    fn count(&self) -> Option<usize> {
        let is_whole =
            self.stated_shape()?.assumed().is_empty() && self.reach.borrow().note().is_none();
        self.stock.total().filter(|_| is_whole)
    }

    fn steps_down(&self, case: &Case) -> Cases<'_, Case> {
        let last = case.step;
        let steps = self.taken_apart(case).into_iter().flat_map(move |(shape, data)| {
            let steps = shape.steps_down(data, last);
            steps.map(|(step, data)| Case { step: Some(step), ..self.case(shape, &data) })
        });
        Box::new(steps.filter(self.as_cautious_as(case)))
    }

    /// Cases of fewer values, some near the failing one and some drawn anew. The longer the hunt
    /// took, the rarer the failure is, and the more are tried.
    fn smallest(&self, failing: &Case) -> Cases<'_, Case> {
        let (values, mut rng) =
            (failing.measure.values, Rng::new(self.seed ^ failing.measure.magnitude as u64));
        let Some((shape, data)) = self.taken_apart(failing).filter(|_| values <= MOST_REDRAWN)
        else {
            return Box::new(std::iter::empty());
        };
        let [fewest, most] = SMALLER_TRIED;
        let made = self.stock.cases.borrow().len();
        let wanted = if made == 0 { most } else { (2 * made).clamp(fewest, most) };
        let mut seen = rustc_hash::FxHashSet::default();
        let tries = (0..20 * wanted).filter_map(move |turn| {
            let scale = rng.spread(1, values as i128) as usize;
            let data = if turn % 3 == 0 {
                shape.mutate(&data, &mut rng)
            } else {
                shape.draw_at(scale, &mut rng)
            };
            Some(self.case(shape, &data?))
        });
        Box::new(
            tries
                .filter(self.as_cautious_as(failing))
                .filter(move |case| case.measure.values < values && seen.insert(case.clone()))
                .take(wanted),
        )
    }

    fn size(&self, case: &Case) -> Size {
        case.size()
    }
}

impl Subject for Round<'_> {
    fn models(&self) -> Vec<Model<'_, Case, Self::Answer>> {
        Vec::new()
    }

    fn features(&self, case: &Case) -> Vec<Feature> {
        // The names of a guess at a generator's shape would mean nothing to the user.
        let parts = self.shape().and_then(|_| self.taken_apart(case));
        parts.map(|(shape, data)| shape.features(&data)).unwrap_or_default()
    }

    fn legal(&self, input: &str, from: &Case) -> Option<Case> {
        let shape = self.shape()?;
        let data = shape.read_all(input.as_bytes(), Validation::Legal).ok()?;
        Some(self.case(shape, &data)).filter(self.as_cautious_as(from))
    }

    fn instances(&self, case: &Case) -> Vec<Case> {
        let Some((shape, data)) = self.shape().and_then(|_| self.taken_apart(case)) else {
            return Vec::new();
        };
        shape.instances(&data).iter().map(|alone| self.case(shape, alone)).collect()
    }

    fn route(&self, _: &Case) -> Option<Phrase> {
        None
    }

    fn against(&self, failing: Option<&Case>) -> Option<Against> {
        let description = self
            .setup
            .descriptions
            .value
            .get(self.number)
            .filter(|_| self.setup.descriptions.is_guessed());
        let guess = description.map(|it| Guessed {
            input: it.input.clone(),
            rules: it.rules.clone(),
            is_loosened: self.number > 0,
            broken: failing
                .iter()
                .flat_map(|case| self.broken_guesses(case))
                .map(String::from)
                .collect(),
        });
        Some(Against { reference: self.programs.reference.name.into(), guess })
    }
}
