//! What all problem files share. A mistake in one is reported at its line.
//! `docs/problem-files.md` is the format's manual.

mod error;
mod limits;
pub mod schema;

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::about::About;
use crate::input::reader::Place;
use crate::input::shape::{Shape, ShapeError, ShapeText};
pub use error::{FileError, FileErrorKind};
use limits::Limits;
use schema::{
    FORMAT, File, LATER_KEYS, LATER_REFERENCE_KEYS, List, MOVES_KEYS, REFERENCE_KEYS, STATE_KEYS,
    Text,
};

pub const MOST_BYTES: usize = 256 * 1024;

pub struct FileText<'a>(pub &'a str);

fn items(list: &Option<List>) -> impl Iterator<Item = &Text> {
    list.iter().flat_map(|list| list.as_ref())
}

impl FileText<'_> {
    pub fn fail<T>(&self, span: Range<usize>, kind: FileErrorKind) -> Result<T, FileError> {
        Err(FileError { kind, place: Place::within(self.0, span) })
    }

    /// Fails at these bytes of `part`, if the value at `span` has it as written.
    pub fn fail_inside<T>(
        &self,
        span: Range<usize>,
        part: &str,
        bytes: Range<usize>,
        kind: FileErrorKind,
    ) -> Result<T, FileError> {
        let start = self
            .0
            .get(span.clone())
            .and_then(|written| written.find(part))
            .map(|at| span.start + at);
        self.fail(start.map_or(span, |start| start + bytes.start..start + bytes.end), kind)
    }

    pub fn file(&self) -> Result<File, FileError> {
        #[derive(Deserialize)]
        struct Version {
            format: Spanned<i64>,
        }
        let toml_error = |error: toml::de::Error| FileError {
            kind: FileErrorKind::Toml(error.message().into()),
            place: Place::within(self.0, error.span().unwrap_or(0..0)),
        };
        // The version comes first: a later format's keys are no mistake of its writer's.
        let Version { format } = toml::from_str(self.0).map_err(toml_error)?;
        if !(1..=FORMAT).contains(format.as_ref()) {
            return self.fail(format.span(), FileErrorKind::Format(*format.as_ref()));
        }
        let keys: BTreeMap<Text, IgnoredAny> = toml::from_str(self.0).map_err(toml_error)?;
        let among = |list: &[&str]| keys.keys().find(|key| list.contains(&key.as_ref().as_str()));
        for &(later, since) in LATER_KEYS.iter().filter(|(_, since)| since > format.as_ref()) {
            if let Some(key) = among(later) {
                return self.fail(key.span(), FileErrorKind::LaterKey(key.as_ref().clone(), since));
            }
        }
        let has_moves = among(&["moves", "start"]).is_some();
        let has_reference =
            schema::is_compared(*format.as_ref(), among(&["reference"]).is_some(), has_moves);
        let of_references = || among(REFERENCE_KEYS).or(among(LATER_REFERENCE_KEYS));
        let of_moves = || among(MOVES_KEYS).or(among(STATE_KEYS));
        if let Some(key) = if has_reference { of_moves() } else { of_references() } {
            let kind = FileErrorKind::OtherKind { key: key.as_ref().clone(), has_reference };
            return self.fail(key.span(), kind);
        }
        if let (Some(key), None) = (among(STATE_KEYS), among(&["state"])) {
            return self.fail(key.span(), FileErrorKind::NeedsState(key.as_ref().clone()));
        }
        toml::from_str(self.0).map_err(toml_error)
    }

    pub fn required<'v, T>(
        &self,
        value: &'v Option<T>,
        key: &'static str,
    ) -> Result<&'v T, FileError> {
        value.as_ref().map_or_else(|| self.fail(0..0, FileErrorKind::Missing(key)), Ok)
    }

    /// What `input` and `constraints` say. `make` may ask more of it than that it parses.
    pub fn shape(
        &self,
        file: &File,
        make: impl Fn(&str, &[&str]) -> Result<Shape, ShapeError>,
    ) -> Result<Shape, FileError> {
        let (input, rules) =
            (*self.required(&file.layout(), "input")?, Vec::from_iter(items(&file.constraints)));
        let texts: Vec<&str> = rules.iter().map(|rule| rule.as_ref().as_str()).collect();
        make(input.as_ref(), &texts).or_else(|ShapeError { kind, part, span }| {
            let (text, kind) = match (part, FileErrorKind::Shape(kind)) {
                (ShapeText::Input, kind) => (input, kind),
                (ShapeText::Rules(index), kind) => (rules[index], kind),
                (ShapeText::AllRules, kind) => {
                    return self
                        .fail(file.constraints.as_ref().map_or(input.span(), Spanned::span), kind);
                }
            };
            self.fail_inside(text.span(), text.as_ref(), span, kind)
        })
    }

    pub fn about(&self, file: &File) -> Result<About, FileError> {
        let id = file.id.as_ref();
        // The id becomes part of file names.
        if !(1..=64).contains(&id.len())
            || id.starts_with('-')
            || !id.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        {
            return self.fail(file.id.span(), FileErrorKind::Id);
        }
        let limits = Limits::of(file).or_else(|bad| self.fail(bad.span(), bad.into_inner()))?;
        let texts = |list: &Option<List>| items(list).map(|text| text.as_ref().clone()).collect();
        let line = |text: &Text| format!("{}\n", text.as_ref().trim());
        let lines = file.layout().into_iter().flat_map(|input| input.as_ref().trim().lines());
        let mut layout: Vec<String> = lines.map(str::to_owned).collect();
        if file.cases.is_some() {
            layout = [vec!["T".into()], layout, vec!["...".into()]].concat();
        }
        Ok(About {
            id: id.clone(),
            aliases: file.aliases.clone(),
            url: file.url.clone(),
            title: file.title.0.clone(),
            rules: file.rules.0.clone(),
            layout,
            constraints: texts(&file.constraints),
            state: Vec::new(),
            moves: texts(&file.moves),
            programs: Vec::new(),
            time_limit: limits.time,
            memory_limit_mb: limits.memory_mb,
            extras: limits.extras,
            samples: file
                .samples
                .iter()
                .map(|sample| {
                    (line(&sample.input), sample.output.as_ref().map(line).unwrap_or_default())
                })
                .collect(),
            several_answers: file.output.any_best,
            methods: &["auto"],
        })
    }
}
