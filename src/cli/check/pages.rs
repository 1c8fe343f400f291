//! `--report`: which files its folder gets.

use std::collections::HashSet;
use std::path::Path;

use crate::app::MOST_TEST_BYTES;
use crate::cli::files::read_file;

pub const INDEX: &str = "index.html";

/// The page, with a last line by which we know it again.
pub fn signed(page: &str) -> String {
    format!("{page}<!-- fewest {:08x} -->\n", crc32fast::hash(page.as_bytes()))
}

/// Whether it is a page of ours as we left it. One that a teacher has added to is theirs.
pub fn is_ours(path: &Path) -> bool {
    let is_page = path.is_file() && path.extension().is_some_and(|it| it == "html");
    let bytes = is_page.then(|| read_file(path, MOST_TEST_BYTES).ok()).flatten();
    let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default();
    text.rsplit_once("<!-- fewest").is_some_and(|(page, _)| signed(page) == text)
}

/// A file name for each of these safe names. No two are the same, even where case is ignored.
pub fn file_names(students: impl Iterator<Item = String>) -> Vec<String> {
    let mut taken = HashSet::from([INDEX.to_owned()]);
    let free_name = |student: String| {
        let numbered = (2..).map(|number| format!("{student} ({number}).html"));
        let mut names = [format!("{student}.html")].into_iter().chain(numbered);
        names.find(|name| taken.insert(name.to_lowercase())).expect("the numbers have no end")
    };
    students.map(free_name).collect()
}

#[cfg(test)]
#[test]
fn no_page_takes_the_place_of_another() {
    let names = file_names(["kim", "Kim", "index", "kim (2)"].map(String::from).into_iter());
    assert_eq!(names, ["kim.html", "Kim (2).html", "index (2).html", "kim (2) (2).html"]);
}
