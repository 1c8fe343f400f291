//! Text for people: the two languages, pages, pictures, and text from outside.

pub mod canvas;
mod decode;
mod escape;
mod lang;
mod layout;
pub mod page;
mod system;

pub use decode::{decode, decode_output};
pub use escape::{escaped, escaped_json, shell_word};
pub use lang::{Lang, Phrase, counted, seconds};
pub(crate) use lang::{phrase, phrases, say};
pub use layout::{
    brief, brief_end, columns, cut, cut_apart, excerpt, has_brief, one_line, padded, pieces, width,
    wrapped,
};

pub use system::system_error;
