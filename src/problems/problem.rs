//! All that the commands know of a problem. A case is text here.

use std::future::ready;

use super::about::About;
use super::definition::{Definition, parse};
use super::solver::{Solver, answer_and_story};
use crate::check::export::{self, Taker};
use crate::check::host::{Host, Pending};
use crate::check::report::Report;
use crate::check::subject::{Inputs, Size, Subject};
use crate::check::{self, Given, Request};
use crate::input::reader::{InputError, Reader, Validation};
use crate::text::{Lang, Phrase};

pub trait Problem {
    fn about(&self) -> &About;

    /// Reads an input in any layout, which must meet the constraints.
    fn admit(&self, input: &[u8]) -> Result<LegalInput, Box<InputError>>;

    /// What the problem's validator, if it has one, says against an input that was admitted.
    fn objection<'a>(&'a self, _: &'a LegalInput) -> Pending<'a, Option<Phrase>> {
        Box::pin(ready(Ok(None)))
    }

    /// The right output, if `output` is known to be wrong.
    fn correction<'a>(
        &'a self,
        input: &'a LegalInput,
        output: &'a str,
    ) -> Pending<'a, Option<String>>;

    /// An SVG picture of why the answer is right, for an input of one instance.
    fn picture(&self, _input: &str, _: Lang) -> Option<String> {
        None
    }

    /// Gives the cases that a check of `count` cases runs, with their answers.
    fn tests<'a>(&'a self, seed: u64, count: usize, take: Taker<'a>) -> Pending<'a, ()>;

    fn check<'a>(
        &'a self,
        given: &'a Given<LegalInput>,
        host: &'a dyn Host,
        request: &'a Request,
    ) -> Pending<'a, Report>;
}

/// The page first loads a core that is built without the checker, which is most of the code. A
/// method of a trait object is kept even if nothing calls it, so those that check must be emptied.
const HAS_CHECKER: bool = !cfg!(explainer);

/// A problem that a solver of ours answers, at any size and with its reasons.
pub trait Solvable: Problem {
    /// A solver that uses this one of [`About::methods`].
    fn solver(&self, method: &str) -> Box<dyn Solver + '_>;

    /// Its place in the order by which a counterexample is shrunk.
    fn size(&self, input: &LegalInput) -> Size;
}

/// An input that its problem has admitted, as the judge would give it.
pub struct LegalInput(pub(super) String);

impl<D: Definition + Subject> Problem for D {
    fn about(&self) -> &About {
        Definition::about(self)
    }

    fn admit(&self, input: &[u8]) -> Result<LegalInput, Box<InputError>> {
        Ok(LegalInput(self.render(&parse(self, input)?)))
    }

    fn correction<'a>(
        &'a self,
        input: &'a LegalInput,
        output: &'a str,
    ) -> Pending<'a, Option<String>> {
        Box::pin(async move { export::correction(self, &input.case(self), output).await })
    }

    fn picture(&self, input: &str, lang: Lang) -> Option<String> {
        let mut solver = Definition::solver(self, "");
        let mut reader = Reader::new(input.as_bytes(), Validation::Lenient);
        solver.count(&mut reader).ok().filter(|&count| count == 1)?;
        solver.read(&mut reader).ok()?;
        let (answer, story) = answer_and_story(&mut *solver).ok()?;
        Some(story.draw(&answer, lang))
    }

    fn tests<'a>(&'a self, seed: u64, count: usize, take: Taker<'a>) -> Pending<'a, ()> {
        if !HAS_CHECKER {
            unreachable!();
        }
        Box::pin(export::export(self, seed, count, take))
    }

    fn check<'a>(
        &'a self,
        given: &'a Given<LegalInput>,
        host: &'a dyn Host,
        request: &'a Request,
    ) -> Pending<'a, Report> {
        if !HAS_CHECKER {
            unreachable!();
        }
        Box::pin(async move {
            let request = Request { budget: self.budget(request.budget.clone()), ..*request };
            check::check(self, given.map(|input| input.case(self)), host, &request).await
        })
    }
}

impl<D: Definition + Subject> Solvable for D {
    fn solver(&self, method: &str) -> Box<dyn Solver + '_> {
        Definition::solver(self, method)
    }

    fn size(&self, input: &LegalInput) -> Size {
        Inputs::size(self, &input.case(self))
    }
}

impl LegalInput {
    pub fn text(&self) -> &str {
        &self.0
    }

    fn case<D: Definition>(&self, problem: &D) -> D::Case {
        parse(problem, self.0.as_bytes()).expect("a problem reads what it has rendered")
    }
}
