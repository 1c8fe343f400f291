//! A problem that is stated on the spot: a reference, and some way to get inputs.

use std::path::{Path, PathBuf};

use super::error::{Error, Text};
use super::files::{FileSystem, MOST_TEST_BYTES};
use super::own_tests::{answers_beside, inputs_under};
use crate::input::shape::ShapeText;
use crate::problems::About;
use crate::problems::compared::{Comparison, Description, Fact, Role, Sample, Setup};
use crate::text::{Phrase, say};

#[derive(Default)]
pub struct Stress<'a> {
    /// Each with its path. The reference is first.
    pub programs: Vec<(Role, String)>,
    /// The input's layout. Without one, the shape is guessed from the samples, if there are any.
    pub layout: Option<&'a str>,
    /// Each may hold several, on one line or more.
    pub rules: &'a [String],
    pub samples: &'a [PathBuf],
    /// `None` unless the user said.
    pub comparison: Option<Comparison>,
    /// The user's own folder of tests and own case, which a guess must allow too.
    pub tests: Option<&'a Path>,
    pub case: Option<&'a str>,
}

impl Stress<'_> {
    pub(super) fn setup(self, files: &impl FileSystem) -> Result<Setup, Error> {
        let samples = texts(self.samples, files)?;
        let descriptions = match self.layout {
            Some(layout) => Fact::stated(vec![self.description(layout)?]),
            None if samples.is_empty() => Fact::stated(Vec::new()),
            None => Fact::guessed(self.guess(&samples, files)?),
        };
        let mut answered = Vec::new();
        for (input, path) in samples.into_iter().zip(self.samples) {
            let output = texts(&answers_beside(path, files), files)?.into_iter().next();
            answered.push(Sample { input, output });
        }
        let about = About::unnamed(answered);
        Ok(Setup::new(about, self.programs, descriptions, self.comparison))
    }

    fn description(&self, layout: &str) -> Result<Description, Error> {
        let rules: Vec<&str> = self.rules.iter().flat_map(|text| text.lines()).collect();
        Description::parse(layout, &rules).map_err(|error| {
            let why = Phrase::of(|lang| error.kind.describe(lang));
            match (error.place(layout, &rules), error.part) {
                (None, _) => Error::BadInput(why),
                (place, ShapeText::Input) => Error::invalid(Text::Layout, why, place),
                (place, _) => Error::invalid(Text::Rules, why, place),
            }
        })
    }

    fn guess(
        &self,
        samples: &[String],
        files: &impl FileSystem,
    ) -> Result<Vec<Description>, Error> {
        if let Some(empty) = samples.iter().position(|sample| sample.trim().is_empty()) {
            let (number, path) = (empty + 1, self.samples[empty].display());
            return Err(Error::bad_input(|lang| {
                say!(
                    lang,
                    "sample {number} is empty ({path})",
                    "{number}번째 예제가 비어 있습니다 ({path})"
                )
            }));
        }
        let mut tests = match self.tests {
            Some(folder) => texts(&inputs_under(folder, files)?, files)?,
            None => Vec::new(),
        };
        tests.extend(self.case.map(String::from));
        Description::guess(samples, &tests).map_err(|why| {
            let reference = files.program(self.programs[0].1.as_ref(), Role::Reference);
            match reference.ok().and_then(|it| it.interaction()) {
                Some(interaction) => Error::NoGuess(Phrase::of(|lang| {
                    format!("{}. {}", lang.pick(&interaction), why.describe(lang))
                })),
                None => Error::NoGuess(Phrase::of(|lang| why.describe(lang))),
            }
        })
    }
}

fn texts(paths: &[PathBuf], files: &impl FileSystem) -> Result<Vec<String>, Error> {
    paths.iter().map(|path| files.read_text(path, MOST_TEST_BYTES)).collect()
}
