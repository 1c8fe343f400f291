//! A program that solves a slightly different problem is told which rule it has otherwise.

use super::{Check, Checked, solved};
use crate::check::pretend::{Act, Attempt};
use crate::problems::catalog::FILES;
use crate::problems::definition::{Definition as _, parse};
use crate::problems::moves::file;

/// Checks a program that is right for the problem's file with these edits.
fn check_edited(id: &str, edits: &[(&str, &str)]) -> Checked {
    let text = FILES.iter().find(|text| text.contains(&format!("id = \"boj-{id}\""))).unwrap();
    let edit = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    };
    let edited = file::parse(&edits.iter().fold(text.to_string(), edit)).unwrap();
    Check::of(id).run(|attempt| {
        let case = parse(&edited, attempt.job.input.as_bytes()).ok();
        match case.and_then(|case| edited.solve(&case).ok()) {
            Some(answers) => Act::prints(answers.as_ref()),
            None => Act::crashes("index out of range"),
        }
    })
}

#[track_caller]
fn is_told(id: &str, edits: &[(&str, &str)], mistake: &str, words: &str) {
    let checked = check_edited(id, edits);
    assert_eq!(checked.summary().2, Some(mistake), "{}", checked.text);
    checked.says(words);
}

#[test]
fn a_changed_cost_is_named() {
    let edits = [("at + d)] for d in 1..6", "at + d)] for d in 1..6 costs 2")];
    let words = "counts 2 for each of the moves roll to a ladder, roll to a snake";
    is_told("16928", &edits, "rule-misread", words);
}

#[test]
fn a_changed_constant_is_named() {
    is_told(
        "25418",
        &[("\"x*2\"", "\"x*3\"")],
        "rule-misread",
        "to be x*3, where the problem has x*2",
    );
    is_told("16928", &[("1..6", "1..7")], "rule-misread", "to be 7, where the problem has 6");
}

#[test]
fn a_changed_bound_is_shown_on_the_route() {
    is_told("5014", &[("1..F", "0..F")], "range-too-wide", "goes by way of 0");
    is_told(
        "12761",
        &[("x in 0..100000", "x in 0..max(N, M)")],
        "range-cut-short",
        "the best route needs",
    );
}

#[test]
fn a_dropped_condition_is_quoted() {
    is_told(
        "1463",
        &[(" if x%2==0", "")],
        "guard-ignored",
        "ignores the rule \"x%2 == 0\" of the move x/2",
    );
    is_told("1600", &[("forbidden =", "wall =")], "guard-ignored", "(map[r][c] == 1)");
    is_told("14867", &[("A == c and B == d", "A == c")], "rule-misread", "condition B == d");
}

#[test]
fn a_counter_that_is_never_raised_is_named() {
    is_told(
        "1600",
        &[(", jumps += 1", "")],
        "rule-misread",
        "leaves jumps as it is in the move jump",
    );
}

#[test]
fn two_fields_in_the_other_order_are_named() {
    // Going up by D and down by U is going from the target to the start.
    is_told("5014", &[("F S G U D", "F S G D U")], "ends-swapped", "the same if it takes U for D");
    is_told("16397", &[("\"N T G\"", "\"N G T\"")], "fields-swapped", "takes T for G, and G for T");
    is_told("1600", &[("K; W H;", "K; H W;")], "fields-swapped", "a board read sideways");
}

#[test]
fn two_fields_that_change_places_in_one_rule_are_named() {
    let edits = [("r == H and c == W", "r == W and c == H")];
    is_told("1600", &edits, "rule-misread", "r == W and c == H");
}

type IsWrong = fn(&[u64]) -> bool;

/// It is `by` off wherever `is_wrong` holds of the input's values.
fn check_off(id: &str, by: i64, is_wrong: IsWrong) -> Checked {
    let problem = Check::of(id).problem;
    Check::of(id).run(|attempt| {
        let right: i64 = solved(&problem, &attempt).trim().parse().unwrap();
        Act::prints(if is_wrong(&attempt.values()) { right + by } else { right })
    })
}

#[test]
fn a_fault_that_no_rule_explains_gets_a_contradiction_and_no_name() {
    let rows: [(_, _, IsWrong, _); 3] = [
        (
            "14226",
            2,
            |it| it[0] % 50 == 23,
            "You are right for the target 24 (you print 9), and one move, delete, leads from there to 23. So your 12 for 23 is too high.",
        ),
        (
            "1463",
            1,
            |it| it[0] % 7 == 3 && it[0] > 3,
            "You are right for the start 9 (you print 2), and one move, x-1, leads there from 10. So your 4 for 10 is too high.",
        ),
        (
            "1463",
            -1,
            |it| it[0] % 7 == 3 && it[0] > 3,
            "(start → your answer: 5 → 3; 9 → 2). A route from 10 takes one move more than one of those, so your 2 is too low.",
        ),
    ];
    for (id, by, is_wrong, words) in rows {
        let checked = check_off(id, by, is_wrong);
        assert_eq!(checked.summary().2, None, "{}", checked.text);
        checked.says(words);
    }
}

#[test]
fn no_neighbour_is_called_right_that_is_wrong_too() {
    let checked = check_off("1463", 3, |_| true);
    assert!(!checked.text.contains("You are right"), "{}", checked.text);
}

#[test]
fn a_fault_on_huge_numbers_is_called_rounding_only_if_it_is() {
    let problem = Check::of("27440").problem;
    let program = |attempt: Attempt| {
        let right: u64 = solved(&problem, &attempt).trim().parse().unwrap();
        Act::prints(right + u64::from(attempt.values()[0] > 1 << 53))
    };
    assert_eq!(Check::of("27440").run(program).summary().2, None);
}
