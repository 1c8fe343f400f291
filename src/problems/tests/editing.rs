//! An edit is believed only after a whole hunt, and is shown only when it is asked for.

use super::{Check, Checked, walk};
use crate::check::Lines;
use crate::check::pretend::{Act, Attempt};
use crate::source::{Language, Source};

/// Checks a program for BOJ 16953 that adds what `error` gives for its source, A and B.
fn check(text: &str, lines: Lines, error: impl Fn(&str, u64, u64) -> Option<i64>) -> Checked {
    let source = Source::text("a.py", text, Language::Python);
    Check { source, lines, ..Check::of("16953") }.run(|attempt: Attempt| {
        let [a, b] = attempt.values()[..] else { panic!("not a pair") };
        error(attempt.source, a, b).map_or(Act::crashes(""), |it| Act::prints(walk(a, b) + it))
    })
}

fn fix(checked: &Checked) -> Option<(usize, Option<&str>)> {
    let fix = checked.report.counterexample()?.diagnosis.fix()?;
    Some((fix.line, fix.new.as_deref()))
}

const TWO_LINES: &str = "if a < b: f()\nif c > d: g()\n";

/// The likelier edit of the first line mends all but a few large inputs.
fn nearly(source: &str, _: u64, b: u64) -> Option<i64> {
    match source {
        TWO_LINES => Some(1),
        _ if source.contains("a <= b") => Some((b > 1000 && b % 97 == 5).into()),
        _ => source.contains("c != d").then_some(0),
    }
}

#[test]
fn an_edit_that_mends_only_the_known_cases_is_passed_over() {
    let checked = check(TWO_LINES, Lines::WithTheFix, nearly);
    assert_eq!(fix(&checked), Some((2, Some("if c != d: g()"))));
    checked.says("Changing line 2 makes every case pass");
}

#[test]
fn by_default_only_the_line_is_told() {
    let checked = check(TWO_LINES, Lines::FromAnEdit, nearly);
    assert_eq!(fix(&checked), Some((2, None)));
    assert!(!checked.text.contains("!="), "{}", checked.text);
    assert_eq!(fix(&check(TWO_LINES, Lines::FromTheRun, nearly)), None);
}

#[test]
fn an_edit_that_moves_the_fault_to_another_input_is_no_fix() {
    let wrong_at = |source: &str, a, b| {
        let special: u64 = source.strip_prefix("special(")?.strip_suffix(")")?.parse().ok()?;
        Some(((a, b) == (100, special)).into())
    };
    let checked = check("special(40021)", Lines::WithTheFix, |source, a, b| {
        // Below 101, the special case would be no legal input, and so a true fix.
        wrong_at(source, a, b).filter(|_| source.len() > "special(100)".len())
    });
    assert_eq!((checked.summary().1, fix(&checked)), ("100 40021\n", None));
}

#[test]
fn a_hunt_that_the_time_cuts_short_proves_no_edit() {
    let is_fixed = [0.001, 1.0].map(|seconds| {
        let source = Source::text("a.py", "a < b", Language::Python);
        let mut check = Check { source, lines: Lines::WithTheFix, ..Check::of("16953") };
        check.budget.repair.full_time *= 100;
        check.budget.repair.known = 2;
        fix(&check.run(|attempt| {
            let [a, b] = attempt.values()[..] else { panic!("not a pair") };
            Act::prints(walk(a, b) + i64::from(attempt.source != "a <= b")).taking(seconds)
        }))
        .is_some()
    });
    assert_eq!(is_fixed, [true, false]);
}

#[test]
fn no_edit_of_a_program_that_deletes_files_is_run() {
    let checked = check("os.remove(a < b)", Lines::WithTheFix, |source, _, _| {
        assert_eq!(source, "os.remove(a < b)");
        Some(1)
    });
    checked.says("No edit was tried");
}
