//! A function's type is a promise too: the site has no case whose answer it could not return.

use super::Round;
use super::width::Overflow;
use crate::check::doubt::Doubt;
use crate::check::general::numbers;
use crate::problems::compared::round::answers::Answer;
use crate::source::function::{Callee, Type};

impl Round<'_> {
    pub(super) fn doubt_of_a_type(&self, answer: &Answer, output: Option<&str>) -> Option<Doubt> {
        // A sample's answer shows that the site does want a wider type than the template's.
        let is_too_wide = |callee: Option<&Callee>, value: &str| {
            let mut samples = self.setup.about.samples.iter();
            overflows(callee, value) && !samples.any(|(_, answer)| overflows(callee, answer))
        };
        if is_too_wide(self.callee, answer.as_ref()) {
            return Some(Doubt::WideAnswer);
        }
        let reference = self.programs.reference.as_ref()?.source.callee();
        let texts = [answer.as_ref(), output?, &answer.input].map(|it| numbers(it).join(" "));
        let overflow = Overflow::between(&texts[0], &texts[1], &texts[2]);
        (is_too_wide(reference, output?) && overflow.is_some_and(|it| it.is_the_reference_s))
            .then_some(Doubt::Reference)
    }
}

fn overflows(callee: Option<&Callee>, value: &str) -> bool {
    let Some(Type::Whole(range)) = callee.map(|it| it.returns.element()) else { return false };
    let is_outside = |number: &str| match number.parse::<i128>() {
        Ok(number) => !range.contains(&number),
        Err(_) => *range.end() < i128::MAX && number.len() > 38 && !number.contains('.'),
    };
    numbers(value).into_iter().any(is_outside)
}
