//! One hunt under one description of the input: the problem as the checker sees it.

mod answers;
mod dissent;
mod shrinking;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use super::case::{Case, with_last_newline};
use super::description::Description;
use super::programs::Programs;
use super::reach::Reach;
use super::setup::Setup;
use super::stream::Sources;
use crate::check::host::HostError;
use crate::check::mistake::{Feature, Model};
use crate::check::report::Report;
use crate::check::subject::{Against, CaseStream, Cases, Dissent, Guessed, Inputs, Size, Subject};
use crate::input::reader::Validation;
use crate::input::shape::{Data, Shape};
use crate::text::{Phrase, cut, one_line, phrase};

pub struct Round<'a> {
    setup: &'a Setup,
    programs: &'a Programs<'a>,
    number: usize,
    seed: u64,
    sources: Sources<'a>,
    reach: RefCell<Reach>,
    /// The reference has printed something, on some case.
    has_printed: Cell<bool>,
    /// A guessed input on which the checker did not accept the reference's own output.
    first_beyond_checker: OnceCell<Rc<str>>,
    heaviest: OnceCell<Vec<Case>>,
    /// A generator's cases are shrunk by a guess at their shape, where a validator can vet each step.
    generators_shape: OnceCell<Option<Description>>,
}

impl<'a> Round<'a> {
    /// `number` is which of the setup's descriptions it uses.
    pub fn new(setup: &'a Setup, programs: &'a Programs<'a>, number: usize, seed: u64) -> Self {
        let shape = setup.descriptions.value.get(number).map(|it| &it.shape);
        Self {
            setup,
            programs,
            number,
            seed,
            sources: Sources::new(programs, shape, seed),
            reach: RefCell::default(),
            has_printed: Cell::new(false),
            first_beyond_checker: OnceCell::new(),
            heaviest: OnceCell::new(),
            generators_shape: OnceCell::new(),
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

    /// Adds what the round knows of why the check could not go on.
    pub fn with_likely_reason(&self, error: HostError) -> HostError {
        let reach = self.reach.borrow();
        let note = self.note_on_reach().filter(|_| reach.fails_most());
        let note = note.or_else(|| self.sources.progress().note());
        let Some(note) = note else { return error };
        HostError {
            why: Phrase::of(|lang| format!("{}. {}", lang.pick(&note), lang.pick(&error.why))),
        }
    }

    fn note_on_reach(&self) -> Option<Phrase> {
        let reach = self.reach.borrow();
        let interaction = self.programs.reference.source.interaction();
        interaction.filter(|_| reach.fails_most()).or_else(|| reach.note())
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
        let beyond_checker = self.first_beyond_checker.get().map(|input| {
            let input = cut(&one_line(input), 60);
            phrase!(
                "on some guessed inputs, such as '{input}', the checker does not accept the reference's own output; those are probably illegal, and were not compared",
                "추측해서 만든 입력 중 일부에서는 체커가 기준 출력도 정답으로 인정하지 않습니다. 제한에 어긋난 입력으로 보고 비교하지 않았습니다 (예: '{input}')"
            )
        });
        [assumed, self.note_on_reach(), self.sources.progress().note(), beyond_checker, unshrunk]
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

    fn cases(&self, seed: u64) -> CaseStream<'_, Case> {
        let samples = self.setup.about.samples.iter().map(|(input, _)| self.given(input)).collect();
        self.sources.stream(samples, seed, |case| !self.reach.borrow_mut().skips(case.measure))
    }

    fn heaviest(&self) -> Vec<Case> {
        let largest = |shape: &'_ Shape| {
            shape
                .large(self.seed)
                .map(|data| Case { is_large: true, ..self.case(shape, &data) })
                .collect()
        };
        self.heaviest.get_or_init(|| self.stated_shape().map(largest).unwrap_or_default()).clone()
    }

    fn heaviest_count(&self) -> Option<usize> {
        self.stated_shape().map(Shape::large_count)
    }

    fn count(&self) -> Option<usize> {
        let is_whole = self.stated_shape()?.assumed().is_empty()
            && self.programs.generators.is_empty()
            && self.reach.borrow().note().is_none();
        let progress = self.sources.progress();
        progress.total.filter(|_| is_whole)?.checked_sub(progress.illegal)
    }

    fn steps_down(&self, case: &Case) -> Cases<'_, Case> {
        self.one_step_smaller(case)
    }

    fn smallest(&self, failing: &Case) -> Cases<'_, Case> {
        self.with_fewer_values(failing)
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

    fn is_surely_legal(&self, case: &Case) -> bool {
        case.is_given || !self.setup.descriptions.is_guessed() || self.programs.has_validator()
    }

    async fn dissent(&self, answer: &Self::Answer) -> Result<Option<Dissent>, HostError> {
        self.find_dissent(answer).await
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
            is_vetted: self.programs.has_validator(),
            is_loosened: self.number > 0,
            broken: failing
                .iter()
                .flat_map(|case| self.broken_guesses(case))
                .map(String::from)
                .collect(),
        });
        let reach = self.reach.borrow();
        let reach = reach.most_values().filter(|_| guess.is_some() || reach.has_limit());
        Some(Against { reference: self.programs.reference.name.into(), guess, reach })
    }
}
