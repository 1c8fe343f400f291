//! Why a question has no answer. It is never a verdict on a program.

use serde::Serialize;

use super::both::Both;
use crate::check::host::HostError;
use crate::input::reader::{InputError, Place};
use crate::input::words::{RangeSetting, too_large, unanswered};
use crate::problems::SolveError;
use crate::text::{Lang, Phrase, escaped, system_error};

/// It is boxed, so that results stay small.
#[derive(Serialize)]
pub struct Refusal(Box<Details>);

#[derive(Serialize)]
struct Details {
    kind: Kind,
    message: Both<String>,
    place: Option<Fault>,
    /// What to type at a terminal instead.
    command: Option<String>,
}

#[derive(Serialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    BadInput,
    CannotTell,
    Unfinished,
}

#[derive(Serialize)]
struct Fault {
    line: u64,
    before: String,
    fault: String,
    after: String,
}

impl Refusal {
    fn new(kind: Kind, why: &Phrase) -> Self {
        let message = Both::of(|lang| escaped(lang.pick(why)));
        Self(Box::new(Details { kind, message, place: None, command: None }))
    }

    pub fn bad_input(describe: impl Fn(Lang) -> String) -> Self {
        Self::new(Kind::BadInput, &Phrase::of(describe))
    }

    pub fn cannot_tell(why: Phrase) -> Self {
        Self::new(Kind::CannotTell, &why)
    }

    pub fn unfinished(why: Phrase) -> Self {
        Self::new(Kind::Unfinished, &why)
    }

    pub fn unsolved(error: &SolveError, setting: RangeSetting) -> Self {
        Self::unfinished(Phrase::of(|lang| match error {
            SolveError::TooLarge(error) => too_large(error, lang),
            SolveError::Search(why) => unanswered(why, setting, lang),
            SolveError::Output(error) => system_error(error, lang),
        }))
    }

    pub fn at(mut self, place: Option<&Place>) -> Self {
        self.0.place = place.map(|Place { line, text, span }| {
            let [start, end] = [span.start, span.end].map(|at| text.floor_char_boundary(at));
            let [before, fault, after] =
                [&text[..start], &text[start..end], &text[end..]].map(escaped);
            Fault { line: *line, before, fault, after }
        });
        self
    }

    /// Offers the command, if it would do what the browser cannot.
    pub fn with_command(mut self, command: String) -> Self {
        self.0.command = (self.0.kind == Kind::CannotTell).then_some(command);
        self
    }
}

impl From<Box<InputError>> for Refusal {
    fn from(error: Box<InputError>) -> Self {
        Self::bad_input(|lang| error.kind.describe(lang)).at(Some(&error.place))
    }
}

impl From<HostError> for Refusal {
    fn from(error: HostError) -> Self {
        Self::unfinished(error.why)
    }
}
