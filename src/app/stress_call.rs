//! Guesses a call from samples, where the reference is a function.

use std::path::PathBuf;

use super::error::{Error, Text};
use crate::input::json::{self, Json};
use crate::input::shape::guess::Parameter;
use crate::input::statement::Sample;
use crate::problems::compared::Unfit;
use crate::source::Files;
use crate::source::function::{self, Type, Uncallable, Wanted};
use crate::text::Phrase;

/// What the reference's signature says of the arguments that each sample has.
pub fn parameters(
    reference: &Files,
    names: &[String],
    samples: &[Sample],
    paths: &[PathBuf],
) -> Result<Vec<Parameter>, Error> {
    let unfit = |trouble| Error::from(Unfit::of(trouble, &reference.entry.name));
    // No sample could suit a class to design, or SQL.
    let found = reference.function(Wanted { names, ..Wanted::default() });
    if let Err(trouble @ (Uncallable::ClassToDesign(_) | Uncallable::Sql)) = found {
        return Err(unfit(trouble));
    }
    let mut first = None;
    for (Sample { input, output }, path) in samples.iter().zip(paths) {
        let values = json::values(input).map_err(|error| Error::input(Text::file(path), *error))?;
        let callee = match reference.function(Wanted {
            names,
            arity: Some(values.len()),
            ..Wanted::default()
        }) {
            Err(trouble @ Uncallable::Arity { .. }) => {
                let place = values.last().map(|last| last.place(input));
                return Err(Error::invalid(
                    Text::file(path),
                    trouble.describe(&reference.entry.name),
                    place,
                ));
            }
            found => found.map_err(unfit)?,
        };
        if output.as_ref().is_some_and(|it| Json::parse(it).is_none()) {
            let why = Phrase::new(
                "the answer beside this sample is not one JSON value, such as 3, [1, 2], \"ab\" or true",
                "이 예제의 답 파일에는 3, [1, 2], \"ab\", true 같은 JSON 값이 하나만 있어야 합니다",
            );
            return Err(Error::invalid(Text::file(path), why, None));
        }
        first.get_or_insert(callee);
    }
    let parameters = first.into_iter().flat_map(|callee| callee.parameters);
    let guessed = |it: function::Parameter| Parameter {
        nodes: (*it.kind.element() == Type::TreeNode).then_some("TreeNode"),
        name: it.name,
        ..Parameter::default()
    };
    Ok(parameters.map(guessed).collect())
}
