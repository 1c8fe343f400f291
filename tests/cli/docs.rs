//! Every `console` block in the READMEs and the docs is run, and must print what it shows.
//! `TRYCMD=overwrite` brings them up to date.

/// Elsewhere the language comes from the system's settings, and paths print differently.
#[cfg(target_os = "linux")]
#[test]
fn examples_print_what_they_show() {
    let cases = trycmd::TestCases::new();
    cases.env("LANGUAGE", "en").case("README*.md").case("docs/*.md").case("tests/snapshots/*.md");
}

#[test]
fn the_problem_file_shown_is_the_one_that_is_run() {
    assert!(
        include_str!("../../docs/problem-files.md")
            .contains(include_str!("../../examples/frog.toml"))
    );
}

/// In a `console` block, trycmd would take the backslashes for a path's.
#[cfg(unix)]
#[test]
fn the_json_report_shown_is_a_real_one() {
    use crate::{Run, fewest};
    let done = fewest("check 1107 examples/my.py --json").run();
    assert!(
        done.code == 1 && include_str!("../../docs/checking.md").contains(&done.out),
        "{done:?}"
    );
}
