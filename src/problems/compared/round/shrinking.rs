//! Smaller cases than a failing one, each as sure to be legal as that one is.

use super::Round;
use crate::check::host::HostError;
use crate::check::subject::{Cases, Inputs, Subject};
use crate::input::Rng;
use crate::input::reader::Validation;
use crate::input::shape::{Data, Shape};
use crate::problems::compared::case::Case;

/// A counterexample of more values than this is not replaced by a small one that is drawn anew.
const MOST_REDRAWN: usize = 200;
/// The fewest and the most smaller cases that are tried for it.
const SMALLER_TRIED: [usize; 2] = [16, 400];

pub struct GuessedShape {
    pub shape: Shape,
    /// It also serves for a case that has its values on other lines.
    takes_any_lines: bool,
}

impl GuessedShape {
    fn read(&self, text: &str) -> Option<Data> {
        match self.takes_any_lines {
            true => self.shape.read_all(text.as_bytes(), Validation::Legal).ok(),
            false => self.shape.read_exactly(text),
        }
    }
}

impl<'a> Round<'a> {
    /// The case's values, if it can be taken apart.
    pub(super) fn taken_apart(&self, case: &Case) -> Option<(&Shape, Data)> {
        if let Some(shape) = self.shape() {
            return Some((shape, shape.read_all(case.text.as_bytes(), Validation::Lenient).ok()?));
        }
        for guess in self.guesses.iter().filter(|_| self.programs.has_validator()) {
            let is_new = guess.get().is_none();
            let guess = guess.get_or_init(|| self.guess_for(case)).as_ref();
            let parts = guess.and_then(|it| Some((&it.shape, it.read(&case.text)?)));
            if parts.is_some() || is_new {
                return parts;
            }
        }
        None
    }

    /// A case whose lines follow no count may be a usual one, with a long line broken into several.
    fn guess_for(&self, case: &Case) -> Option<GuessedShape> {
        let own = self.sources.guess_shape_of(case);
        if own.as_ref().is_none_or(Shape::has_uncounted_part)
            && let Some(text) =
                self.sources.laid_out(&case.text).filter(|text| **text != *case.text)
            && let Some(shape) = self.sources.guess_usual_shape(Some(Case::of_text(&text)))
        {
            return Some(GuessedShape { shape, takes_any_lines: true });
        }
        Some(GuessedShape { shape: own?, takes_any_lines: false })
    }

    /// The same values on the lines that a package's inputs have, if that is a legal input.
    pub async fn laid_out(&self, input: &str) -> Result<Option<String>, HostError> {
        self.prepare_to_shrink().await?;
        let Some(text) = self.sources.laid_out(input) else { return Ok(None) };
        Ok(self.programs.legal_spelling(&text).await?.ok())
    }

    /// The rules of the first guess that the case breaks, where this round has fewer.
    pub(super) fn broken_guesses(&self, case: &Case) -> Vec<&'a str> {
        let first = self.setup.descriptions.value.first().filter(|_| self.number > 0);
        first.and_then(|it| it.shape.broken_rules(&case.text)).unwrap_or_default()
    }

    /// A smaller case may break no more of those, since any of them may be the problem's own.
    pub(super) fn as_cautious_as(&self, failing: &Case) -> impl Fn(&Case) -> bool + use<'_, 'a> {
        let allowed = self.broken_guesses(failing);
        move |case| self.broken_guesses(case).iter().all(|rule| allowed.contains(rule))
    }

    /// Whether a case that is made from this one is any less sure to be legal.
    fn is_only_legal_as_given(&self, case: &Case) -> bool {
        !self.may_replace(case, &Case { is_given: false, ..case.clone() })
    }

    pub(super) fn one_step_smaller(&self, case: &Case) -> Cases<'_, Case> {
        if self.is_only_legal_as_given(case) {
            return Box::new(std::iter::empty());
        }
        // One of the smallest inputs may fail too, which spares all the steps down to it.
        let (last, failing) = (case.step, case.clone());
        let smallest = Vec::from_iter(self.sources.smallest_so_far().cases());
        let parts = std::iter::once_with(move || self.taken_apart(&failing)).flatten();
        let steps = parts.flat_map(move |(shape, data)| {
            let steps = shape.steps_down(data, last);
            steps.map(|(step, data)| Case { step: Some(step), ..self.case(shape, &data) })
        });
        Box::new(smallest.into_iter().chain(steps.filter(self.as_cautious_as(case))))
    }

    /// Cases of fewer values, some near the failing one and some drawn anew. The longer the hunt
    /// took, the rarer the failure is, and the more are tried.
    pub(super) fn with_fewer_values(&self, failing: &Case) -> Cases<'_, Case> {
        let (values, mut rng) =
            (failing.measure.values, Rng::new(self.seed ^ failing.measure.magnitude as u64));
        let Some((shape, data)) = self.taken_apart(failing).filter(|_| values <= MOST_REDRAWN)
        else {
            return Box::new(std::iter::empty());
        };
        let [fewest, most] = SMALLER_TRIED;
        let made = self.sources.progress().legal;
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
}
