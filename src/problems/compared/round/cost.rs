//! The cases with which a program's cost is looked into: like a given one, but smaller or slower.

use std::rc::Rc;

use super::Round;
use crate::check::subject::{Cases, Scale};
use crate::input::reader::Validation;
use crate::input::shape::{Labels, Shape};
use crate::problems::compared::case::Case;

impl Round<'_> {
    /// What the validator calls the values of a shape that was guessed.
    pub(super) fn labels_for(&self, guess: &Shape) -> Labels {
        let smallest = self.sources.smallest_so_far();
        guess.labels(smallest.inputs.iter().map(|(case, labels)| (&*case.text, &labels[..])))
    }

    pub(super) fn scales_of(&self, case: &Case) -> Vec<Scale<'_, Case>> {
        let Some((shape, data)) = self.taken_apart(case) else { return Vec::new() };
        let labels = self.stated_shape().is_none().then(|| self.labels_for(shape));
        let data = Rc::new(data);
        let scale = |scaling| {
            let (data, names) = (data.clone(), shape.names_of(&scaling, labels.as_ref()));
            // Under a statement that was only partly read, a bound may be a guess.
            let is_sure = self.setup.gaps.as_ref().is_none_or(|it| !it.has_guesses());
            let most = shape.limit_of(&data, &scaling, labels.as_ref());
            let (size, most) = (scaling.size, most.filter(|_| is_sure && !names.is_empty()));
            let at = move |size| Some(self.case(shape, &shape.scaled(&data, &scaling, size)?));
            Scale { names, size, most, at: Box::new(at) }
        };
        shape.scalings(&data).into_iter().map(scale).collect()
    }

    /// Only a stated shape, or a package's validator with a right program, can show that a slower
    /// input is one that the judge might have.
    pub(super) fn heavier_than(&self, case: &Case, least_times: usize) -> Option<Cases<'_, Case>> {
        let programs = self.programs;
        let (shape, labels) = match self.stated_shape() {
            Some(shape) => (shape, None),
            None if programs.is_package()
                && programs.has_validator()
                && programs.reference.is_some() =>
            {
                let guess =
                    || self.sources.guess_usual_shape(None).map(|it| (self.labels_for(&it), it));
                let (labels, shape) = self.usual_shape.get_or_init(guess).as_ref()?;
                (shape, Some(labels))
            }
            None => return None,
        };
        let data = shape.read_all(case.text.as_bytes(), Validation::Lenient).ok()?;
        let changed = shape.heavier(data, labels, least_times);
        let cases = changed.map(|data| Case { is_large: true, ..self.case(shape, &data) });
        Some(Box::new(cases.filter(self.as_cautious_as(case))))
    }
}
