//! The shape of a compared problem's input, as it was written or as the samples suggest.

use crate::input::reader::Validation;
use crate::input::shape::guess::{NoGuess, Parameter, guess, guess_call};
use crate::input::shape::{Notation, Shape, ShapeError, ShapeText, each_rule};

/// A shape, and its text.
pub struct Description {
    pub input: String,
    pub rules: Vec<String>,
    pub shape: Shape,
}

/// Refuses a shape of which no input can be generated.
pub fn parse_satisfiable(
    notation: Notation,
    input: &str,
    rules: &[&str],
) -> Result<Shape, ShapeError> {
    let shape = Shape::parse_as(notation, input, rules)?;
    match shape.why_no_input() {
        Some(kind) => Err(ShapeError { kind, part: ShapeText::AllRules, span: 0..0 }),
        None => Ok(shape),
    }
}

impl Description {
    /// Each text of `rules` may hold several. Some input must meet them all.
    pub fn parse(notation: Notation, input: &str, rules: &[&str]) -> Result<Self, ShapeError> {
        Ok(Self::new(input, rules, parse_satisfiable(notation, input, rules)?))
    }

    /// The same where a sample has shown that some input does.
    pub fn of_sampled(notation: Notation, input: &str, rules: &[&str]) -> Result<Self, ShapeError> {
        Ok(Self::new(input, rules, Shape::parse_as(notation, input, rules)?))
    }

    /// This one, after one that also has the `cautious` rules, if there are any that suit it.
    pub fn after_a_cautious_one(self, cautious: &[String]) -> Vec<Self> {
        let rules = Vec::from_iter(self.rules.iter().chain(cautious).map(String::as_str));
        let parse = || Self::parse(self.shape.notation(), &self.input, &rules).ok();
        let first = if cautious.is_empty() { None } else { parse() };
        first.into_iter().chain([self]).collect()
    }

    fn new(input: &str, rules: &[&str], shape: Shape) -> Self {
        let rules = rules.iter().flat_map(|text| each_rule(text)).map(String::from).collect();
        Self { input: input.into(), rules, shape }
    }

    /// What the samples suggest, most cautious first. The user's `tests` are legal too, but may be
    /// laid out freely. With `parameters`, they are those of a function.
    pub fn guess(
        parameters: Option<&[Parameter]>,
        samples: &[String],
        tests: &[String],
    ) -> Result<Vec<Self>, NoGuess> {
        let first = Self::fitting(parameters, samples);
        if tests.is_empty() {
            return first;
        }
        let shape = first.as_ref().ok().and_then(|all| Some(&all.last()?.shape));
        let laid_out = |text: &String| {
            let data = shape.and_then(|it| it.read_all(text.as_bytes(), Validation::Lenient).ok());
            shape.zip(data).map_or_else(|| text.clone(), |(shape, data)| shape.render(&data))
        };
        let all: Vec<String> = samples.iter().cloned().chain(tests.iter().map(laid_out)).collect();
        // A test that fits no shape is reported when it is read.
        Self::fitting(parameters, &all).or(first)
    }

    fn fitting(parameters: Option<&[Parameter]>, samples: &[String]) -> Result<Vec<Self>, NoGuess> {
        let (notation, guess) = match parameters {
            Some(parameters) => (Notation::Call, guess_call(parameters, samples)?),
            None => (Notation::Lines, guess(samples)?),
        };
        let description = |rules: &Vec<String>| {
            let rules: Vec<&str> = rules.iter().map(String::as_str).collect();
            Self::of_sampled(notation, &guess.input, &rules).ok()
        };
        guess.rounds.iter().map(description).collect::<Option<_>>().ok_or(NoGuess::NoneFits)
    }
}
