//! A problem's input: its shape, reading it, and tools to make and shrink cases.

pub mod domain;
pub mod json;
mod order;
pub mod reader;
mod rng;
pub mod shape;
mod smaller;
pub mod statement;
pub mod words;
mod zeros;

pub use order::{interleave, varied_first};
pub use rng::Rng;
pub use smaller::smaller_numbers;
pub use zeros::with_zeros_of;
