//! `--save`: a counterexample as a test, which `--tests` can read.
//!
//! `--tests` trusts its files. So an input that may be illegal gets a name that it does not read,
//! and an answer that is in doubt is not written.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::app::report::Report;
use crate::cli::interrupt;
use crate::cli::writing::{Draft, holds, is_taken};

/// The extension of an input that may be illegal.
pub const UNSURE: &str = "unsure";

/// Saves the report's input, if it has one, under the first free name, unless the folder holds it
/// already.
pub fn save(folder: &Path, id: &str, report: &Report) -> io::Result<Option<PathBuf>> {
    let Some(found) = report.counterexample() else { return Ok(None) };
    interrupt::not_during(|| {
        let answer = found.expected.as_deref().filter(|_| found.dissent.is_none());
        write(folder, id, &found.input, answer, found.may_be_illegal).map(Some)
    })
}

fn write(
    folder: &Path,
    id: &str,
    input: &str,
    answer: Option<&str>,
    may_be_illegal: bool,
) -> io::Result<PathBuf> {
    let input_extension = if may_be_illegal { UNSURE } else { "in" };
    let mut files = vec![(input_extension, input.to_owned())];
    if let Some(answer) = answer {
        files.push(("out", format!("{answer}\n")));
    }
    for number in 1.. {
        let path = |extension: &str| folder.join(format!("{id}-{number}.{extension}"));
        if files.iter().all(|(extension, text)| holds(&path(extension), text.as_bytes())) {
            return Ok(path(input_extension));
        }
        if ["in", "out", UNSURE].into_iter().any(|extension| is_taken(&path(extension))) {
            continue;
        }
        let draft = |(extension, text): &(&str, String)| {
            Ok((Draft::beside(&path(extension), text.as_bytes())?, path(extension)))
        };
        let drafts = files.iter().map(draft).collect::<io::Result<Vec<_>>>()?;
        match drafts.into_iter().try_for_each(|(draft, path)| draft.create(&path)) {
            // Another check took the name first.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            written => return written.map(|()| path(input_extension)),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

#[cfg(test)]
#[test]
fn nothing_that_is_in_doubt_becomes_a_test() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [("a", Some("1"), true), ("b", None, false), ("c", Some("1"), false)];
    for (input, answer, may_be_illegal) in cases.into_iter().chain([cases[0]]) {
        write(folder.path(), "p", input, answer, may_be_illegal).unwrap();
    }
    let names = folder.path().read_dir().unwrap().map(|it| it.unwrap().file_name());
    let mut names: Vec<_> = names.collect();
    names.sort();
    assert_eq!(names, ["p-1.out", "p-1.unsure", "p-2.in", "p-3.in", "p-3.out"]);
}
