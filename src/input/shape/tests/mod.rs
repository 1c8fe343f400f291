//! Shapes, held to validators that know nothing of them.

mod calls;
mod guessing;
mod making;
mod notation;
mod recipes;
mod scaling;

use super::{Data, Shape};
use crate::input::reader::Validation;

#[track_caller]
fn shape(input: &str, rules: &str) -> Shape {
    Shape::parse(input, &[rules]).unwrap_or_else(|error| panic!("{input}: {error:?}"))
}

/// A text with `/` for each line end.
fn lines(text: &str) -> String {
    text.split('/').flat_map(|line| [line.trim(), "\n"]).collect()
}

#[track_caller]
fn read(shape: &Shape, text: &str) -> Data {
    shape
        .read_all(text.as_bytes(), Validation::Legal)
        .unwrap_or_else(|error| panic!("{text}: {error:?}"))
}
