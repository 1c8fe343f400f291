//! Every program under `tests/programs` gets the verdict and the mistake on its first line.

use std::path::Path;

use crate::{Run, fewest, names_in, program};

/// Checks the programs in this language, and gives what went wrong.
fn check_all(extension: &str) {
    let mut checked = 0;
    let mut faults = Vec::new();
    for problem in names_in(&program("")).into_iter().filter(|name| name.contains('-')) {
        let paths =
            names_in(&program(&problem)).into_iter().map(|name| program(&problem).join(name));
        for path in paths.filter(|path| path.extension().is_some_and(|it| it == extension)) {
            faults.extend(fault(&problem, &path));
            checked += 1;
        }
    }
    assert!(checked > 0 && faults.is_empty(), "{faults:#?}");
}

fn fault(problem: &str, path: &Path) -> Option<String> {
    let source = std::fs::read_to_string(path).unwrap();
    let mut label =
        source.lines().next().unwrap().split_once("expect:").unwrap().1.split_whitespace();
    let (verdicts, mistake) = (label.next().unwrap(), label.next().filter(|&id| id != "none"));
    // Counts, unlike the time budget, do not depend on how busy the machine is.
    let cases = if verdicts == "AC" { 60 } else { 1000 };
    let report = fewest(&format!("check {problem} --json --budget 600 --cases {cases}"))
        .arg(path)
        .run()
        .json();
    let is_right = verdicts.split('|').any(|verdict| report["verdict"] == verdict)
        && report["mistake"].as_str() == mistake;
    if let Some(input) = report["input"].as_str() {
        fewest(&format!("solve {problem} --strict")).given(input).ok();
    }
    (!is_right).then(|| report.to_string())
}

macro_rules! languages {
    ($($extension:ident)*) => { $(#[test] fn $extension() { check_all(stringify!($extension)) })* };
}

languages!(c cpp java js py rs);
