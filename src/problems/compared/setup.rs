//! All that is stated of a compared problem. Nothing here runs a program.

use super::case::with_last_newline;
use super::comparison::Comparison;
use crate::input::reader::{InputError, Reader, Validation};
use crate::input::shape::guess::{NoGuess, guess};
use crate::input::shape::{Shape, ShapeError, ShapeText, each_rule};
use crate::problems::about::About;
use crate::problems::problem::LegalInput;
use crate::text::{Lang, Phrase, decode, say};

pub struct Setup {
    pub about: About,
    /// Those of a guess, most cautious first; the one that was given; or none, with a generator.
    pub descriptions: Vec<Description>,
    pub is_guessed: bool,
    /// Each with its path, as the user wrote it. The reference is first.
    pub programs: Vec<(Role, String)>,
    pub comparison: Comparison,
}

/// A shape, and its text.
pub struct Description {
    pub input: String,
    pub rules: Vec<String>,
    pub shape: Shape,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Reference,
    Validator,
    Checker,
    Generator,
}

impl Role {
    /// In a problem file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Reference => "reference",
            Self::Validator => "validator",
            Self::Checker => "checker",
            Self::Generator => "generator",
        }
    }

    /// As `show` lists them.
    pub fn listed(programs: &[(Self, String)]) -> Vec<String> {
        programs.iter().map(|(role, path)| format!("{}: {path}", role.key())).collect()
    }

    pub fn describe(self, lang: Lang) -> String {
        match self {
            Self::Reference => say!(lang, "the reference", "기준 프로그램"),
            Self::Validator => say!(lang, "the validator", "검증기"),
            Self::Checker => say!(lang, "the checker", "체커"),
            Self::Generator => say!(lang, "the generator", "생성기"),
        }
    }
}

/// A shape that inputs can be generated from.
pub fn described(input: &str, rules: &[&str]) -> Result<Shape, ShapeError> {
    let shape = Shape::parse(input, rules)?;
    shape
        .barren()
        .map_or(Ok(shape), |kind| Err(ShapeError { kind, part: ShapeText::AllRules, span: 0..0 }))
}

impl Setup {
    /// A problem that no file states. With `samples`, the descriptions are a guess from them.
    pub fn unnamed(
        programs: Vec<(Role, String)>,
        descriptions: Vec<Description>,
        samples: Vec<String>,
        comparison: Comparison,
    ) -> Self {
        Self {
            is_guessed: !samples.is_empty(),
            about: About { programs: Role::listed(&programs), ..About::unnamed("stress", samples) },
            descriptions,
            programs,
            comparison,
        }
    }

    /// The inputs in a text: one, or with `batch` any number.
    pub fn inputs(
        &self,
        bytes: &[u8],
        validation: Validation,
        batch: bool,
    ) -> Result<Vec<LegalInput>, Box<InputError>> {
        let text = decode(bytes);
        // The last description allows the most.
        let Some(Description { shape, .. }) = self.descriptions.last() else {
            return Ok(vec![LegalInput(with_last_newline(text))]);
        };
        let bytes = if validation == Validation::Strict { bytes } else { text.as_bytes() };
        if !batch {
            return Ok(vec![LegalInput(shape.render(&shape.read_all(bytes, validation)?))]);
        }
        let (mut reader, mut inputs) = (Reader::new(bytes, validation), Vec::new());
        while reader.has_more()? {
            inputs.push(LegalInput(shape.render(&shape.read(&mut reader)?)));
        }
        Ok(inputs)
    }
}

impl Description {
    pub fn new(input: &str, rules: &[&str], shape: Shape) -> Self {
        let rules = rules.iter().flat_map(|text| each_rule(text)).map(String::from).collect();
        Self { input: input.into(), rules, shape }
    }

    /// What the samples suggest. The user's `own` cases are legal too, but may be laid out freely.
    pub fn guessed(samples: &[String], own: &[String]) -> Result<Vec<Self>, NoGuess> {
        let first = Self::fitting(samples);
        if own.is_empty() {
            return first;
        }
        let shape = first.as_ref().ok().and_then(|all| Some(&all.last()?.shape));
        let laid_out = |text: &String| {
            let data = shape.and_then(|it| it.read_all(text.as_bytes(), Validation::Lenient).ok());
            shape.zip(data).map_or_else(|| text.clone(), |(shape, data)| shape.render(&data))
        };
        let all: Vec<String> = samples.iter().cloned().chain(own.iter().map(laid_out)).collect();
        // An own case that fits no shape is reported when it is read.
        Self::fitting(&all).or(first)
    }

    fn fitting(samples: &[String]) -> Result<Vec<Self>, NoGuess> {
        let guess = guess(samples)?;
        let description = |rules: &Vec<String>| {
            let rules: Vec<&str> = rules.iter().map(String::as_str).collect();
            Some(Self::new(&guess.input, &rules, Shape::parse(&guess.input, &rules).ok()?))
        };
        guess.rounds.iter().map(description).collect::<Option<_>>().ok_or(NoGuess::NoneFits)
    }
}

impl About {
    /// A problem of which only the samples are known.
    pub fn unnamed(id: &str, samples: Vec<String>) -> Self {
        let nothing = Phrase::new("", "");
        Self {
            id: id.into(),
            aliases: Vec::new(),
            url: None,
            title: nothing.clone(),
            rules: nothing,
            layout: Vec::new(),
            constraints: Vec::new(),
            state: Vec::new(),
            moves: Vec::new(),
            programs: Vec::new(),
            time_limit: None,
            memory_limit_mb: None,
            extras: Default::default(),
            samples: samples.into_iter().map(|input| (input, String::new())).collect(),
            several_answers: false,
            methods: &["auto"],
        }
    }
}
