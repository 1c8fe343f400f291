//! Runs a testlib validator backwards, so that it makes inputs.
//!
//! The validator is compiled against the `testlib.h` in this folder. There, `inf.readInt(1, n, "u")`
//! *draws* a value from 1 to n and writes it down, and a failed `ensuref` ends only one attempt. So
//! whatever gets to the validator's end is an input that it would accept, with each value's name and
//! bounds. The stand-in may be unlike the real header in places, so the true validator still vets each.
//!
//! The program takes what is [`Wanted`] and a seed as its arguments, and then the validator's own.
//! It reads examples of legal inputs, and prints the inputs that it has drawn. Each of those is its
//! lines after `>`; then, if it is short, `=LOW HIGH NAME` for each of its words; and then `.`. A last
//! line `all` says that there are no other inputs.

use super::case::Case;
use crate::input::shape::Label;
use crate::source::{File, Files, Source, TESTLIB, validator};

const STAND_IN: [(&str, &str); 7] = [
    (TESTLIB, include_str!("testlib.h")),
    ("fewest_attempt.h", include_str!("fewest_attempt.h")),
    ("fewest_draw.h", include_str!("fewest_draw.h")),
    ("fewest_main.h", include_str!("fewest_main.h")),
    ("fewest_pattern.h", include_str!("fewest_pattern.h")),
    ("fewest_read.h", include_str!("fewest_read.h")),
    ("fewest_search.h", include_str!("fewest_search.h")),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wanted {
    Smallest,
    /// Of many sizes, with ties and extremes.
    Random,
    /// One input. Three seeds in a row give it random values, the greatest, and rising ones.
    Largest,
}

#[derive(Default)]
pub struct Drawing {
    /// Each with a label for each of its words, unless it is long.
    pub inputs: Vec<(Case, Vec<Label>)>,
    /// There are no other legal inputs.
    pub is_whole: bool,
}

/// `None` unless the validator is written with testlib.
pub fn source(validator: &Source) -> Option<Source> {
    let files = validator.files()?;
    let function = validator::as_function(files, "fewest_validate", "fewest_exit")?;
    let entry = File::new("backwards.cpp", function + "\nFEWEST_RUN_BACKWARDS(fewest_validate)\n");
    let own_headers = files.auxiliary.iter().filter(|header| !header.name.ends_with(TESTLIB));
    let stand_in = STAND_IN.map(|(name, text)| File::new(name, text));
    Some(Source::Files(Files {
        entry,
        auxiliary: own_headers.cloned().chain(stand_in).collect(),
        callee: None,
        ..*files
    }))
}

/// The program's arguments and its input.
pub fn request(
    wanted: Wanted,
    seed: u64,
    examples: &[Case],
    own_arguments: &[String],
) -> (Vec<String>, String) {
    let mut input = String::new();
    for example in examples {
        example.text.lines().for_each(|line| input.extend([">", line, "\n"]));
        input += ".\n";
    }
    let arguments = [format!("{wanted:?}").to_lowercase(), seed.to_string()];
    ([&arguments, own_arguments].concat(), input)
}

/// A validator may crash on an input that is half made, and then gives those that it had drawn.
pub fn parse(printed: &str) -> Drawing {
    let (mut drawing, mut text, mut labels) = (Drawing::default(), String::new(), Vec::new());
    for line in printed.lines() {
        match line.split_at_checked(1) {
            Some((">", line)) => text.extend([line, "\n"]),
            Some(("=", label)) => labels.push(parse_label(label)),
            Some((".", "")) => {
                let case = Case::of_text(&std::mem::take(&mut text));
                drawing.inputs.push((case, std::mem::take(&mut labels)));
            }
            _ => drawing.is_whole = line == "all",
        }
    }
    drawing
}

fn parse_label(line: &str) -> Label {
    let mut parts = line.splitn(3, ' ');
    // The ends of a type are what a read has where it has no bounds.
    let no_bounds = [i32::MIN.into(), i32::MAX.into(), i64::MIN, i64::MAX];
    let mut bound =
        || parts.next()?.parse().ok().filter(|it| !no_bounds.contains(it)).map(i128::from);
    let (low, high) = (bound(), bound());
    let name = parts.next().unwrap_or_default().replace("[]", "");
    Label { name: name.trim_end_matches(['_', ' ']).into(), low, high }
}
