//! An instance's story: built once as data from the solvers' own results, then drawn as
//! terminal text or as a picture.

mod a_to_b;
mod canvas;
mod moves;
mod remote;

use crate::moves::SearchError;
use crate::page::Page;
use crate::problem::Subject;
use crate::wording::Lang;

pub trait Story {
    /// Adds the explanation to a page that already gives the answer.
    fn tell(&self, page: &mut Page, lang: Lang);

    /// A self-contained SVG file. `answer` is the judge's output, on one line.
    fn draw(&self, answer: &str, lang: Lang) -> String;
}

pub fn story(subject: Subject) -> Result<Box<dyn Story>, SearchError> {
    Ok(match subject {
        Subject::Remote { target, broken } => Box::new(remote::RemoteStory::new(target, broken)),
        Subject::AToB { a, b } => Box::new(a_to_b::AToBStory::new(a, b)),
        Subject::Moves(question) => Box::new(moves::MovesStory::new(question)?),
    })
}

/// As many of a level's values as fit in `columns`, and how many more it has. `keep` is the
/// index of one that must be among them.
fn level_values(
    mut values: Vec<String>,
    keep: Option<usize>,
    total: usize,
    columns: usize,
    lang: Lang,
) -> String {
    let mut keep = keep.unwrap_or(0);
    loop {
        let more = (total > values.len()).then(|| lang.more(total - values.len()));
        let line = values.iter().cloned().chain(more).collect::<Vec<_>>().join(" ");
        if values.len() <= 1 || crate::text::width(&line) <= columns {
            return line;
        }
        let gone = values.len() - 1 - usize::from(keep == values.len() - 1);
        values.remove(gone);
        keep -= usize::from(gone < keep);
    }
}

#[cfg(test)]
mod tests;
