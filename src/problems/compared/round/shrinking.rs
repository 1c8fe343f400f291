//! Smaller cases than a failing one, each as sure to be legal as that one is.

use super::Round;
use crate::check::subject::{Cases, Subject};
use crate::input::Rng;
use crate::input::reader::Validation;
use crate::input::shape::{Data, Shape};
use crate::problems::compared::case::Case;
use crate::problems::compared::description::Description;

/// A counterexample of more values than this is not replaced by a small one that is drawn anew.
const MOST_REDRAWN: usize = 200;
/// The fewest and the most smaller cases that are tried for it.
const SMALLER_TRIED: [usize; 2] = [16, 400];

impl<'a> Round<'a> {
    /// The case's values, if it can be taken apart.
    pub(super) fn taken_apart(&self, case: &Case) -> Option<(&Shape, Data)> {
        let guess = || {
            let progress = self.sources.progress();
            let examples = [case].into_iter().chain(&progress.latest);
            Description::guess(&Vec::from_iter(examples.map(|it| it.text.to_string())), &[])
                .ok()?
                .pop()
        };
        let shape = match self.shape() {
            Some(shape) => shape,
            None if self.programs.has_validator() => {
                &self.generators_shape.get_or_init(guess).as_ref()?.shape
            }
            None => return None,
        };
        Some((shape, shape.read_all(case.text.as_bytes(), Validation::Lenient).ok()?))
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
        let last = case.step;
        let steps = self.taken_apart(case).into_iter().flat_map(move |(shape, data)| {
            let steps = shape.steps_down(data, last);
            steps.map(|(step, data)| Case { step: Some(step), ..self.case(shape, &data) })
        });
        Box::new(steps.filter(self.as_cautious_as(case)))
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
