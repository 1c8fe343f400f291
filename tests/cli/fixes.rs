//! `check --fix`, in each language whose edits are built in a way of their own.

use crate::{Run, fewest, in_project};

/// Spoils a right program for BOJ 16953, and gives the report with these flags, and the line.
#[track_caller]
fn spoilt(
    name: &str,
    [right, wrong]: [&str; 2],
    flags: &str,
) -> (serde_json::Value, usize, String) {
    let source =
        std::fs::read_to_string(in_project(format!("tests/programs/boj-16953/{name}"))).unwrap();
    let (place, line) = source.lines().enumerate().find(|(_, line)| line.contains(right)).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let (path, text) =
        (folder.path().join(name), source.replacen(right, wrong, 1).replace('\n', "\r\n"));
    std::fs::write(&path, &text).unwrap();
    let report = fewest(&format!("check 16953 --json {flags}")).arg(&path).run().json();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    (report, place + 1, line.into())
}

#[track_caller]
fn is_mended(name: &str, change: [&str; 2]) {
    let (report, line, text) = spoilt(name, change, "--fix --time-limit 1");
    assert_eq!((&report["line"], &report["evidence"]), (&line.into(), &"edit".into()), "{report}");
    assert_eq!(report["fix"], text);
}

#[test]
fn the_line_and_its_new_text_are_found_in_python() {
    is_mended("reverse_walk.py", ["% 10 == 1", "% 10 != 1"]);
}

#[test]
#[ignore = "slow, so `.ci/run` runs it"]
fn the_line_and_its_new_text_are_found_in_java() {
    is_mended("package_and_class.java", ["% 10 != 1", "% 10 == 1"]);
}

#[test]
#[ignore = "slow, so `.ci/run` runs it"]
fn the_line_and_its_new_text_are_found_in_c() {
    is_mended("backward_loop.c", ["% 10 == 1", "% 10 != 1"]);
}

#[test]
#[ignore = "slow, so `.ci/run` runs it"]
fn the_line_and_its_new_text_are_found_in_javascript() {
    is_mended("levels.js", ["<= b", "< b"]);
}

#[test]
fn a_hint_hides_the_line_and_the_fix() {
    let (report, ..) = spoilt("levels.js", ["<= b", "< b"], "--fix --hint");
    assert_eq!(report["verdict"], "WA");
    assert!(["line", "evidence", "fix"].iter().all(|field| report[field].is_null()), "{report}");
}
