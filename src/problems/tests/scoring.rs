//! A program in a class: its score on the common cases, and its time beside other checks.

use std::cell::RefCell;
use std::time::Duration;

use super::{Check, right, walk, walker};
use crate::check::Budget;
use crate::check::pretend::{Act, Attempt, Pretend};

fn in_class() -> Check {
    let check = Check::of("16953");
    Check { budget: check.budget.clone().for_a_class(), ..check }
}

fn score(check: &Check, host: &Pretend) -> (usize, usize) {
    let score = check.run_on(host).report.score.unwrap();
    (score.passed, score.tried)
}

/// The answers to the first 30 cases that a right program is given.
fn common_answers() -> Vec<i64> {
    let answers = RefCell::new(Vec::new());
    let noting = walker(|a, b| {
        answers.borrow_mut().push(walk(a, b));
        None
    });
    Check::of("16953").run_on(&Pretend::new(noting).with_jobs(1));
    answers.into_inner()[..30].to_vec()
}

#[test]
fn every_common_case_counts_after_a_wrong_answer() {
    let reachable = common_answers().iter().filter(|&&answer| answer > 0).count();
    assert!((5..25).contains(&reachable));
    let program = walker(|a, b| (walk(a, b) < 0).then(|| Act::prints(0)));
    assert_eq!(score(&in_class(), &Pretend::new(program)), (reachable, 30));
}

#[test]
fn after_a_timeout_the_rest_count_as_failed() {
    let before = common_answers().iter().position(|&answer| answer < 0).unwrap();
    let program = walker(|a, b| (walk(a, b) < 0).then(Act::hangs));
    assert_eq!(score(&in_class(), &Pretend::new(program)), (before, 30));
}

#[test]
fn running_out_of_memory_fails_one_case_unless_it_takes_long() {
    let answers = common_answers();
    let unreachable = Vec::from_iter((0..30).filter(|&place| answers[place] < 0));
    for (seconds, passed) in [(0.1, 30 - unreachable.len()), (7.0, unreachable[3] - 3)] {
        let hog = Act { memory_mb: 999, ..Act::prints(-1).taking(seconds) };
        let program = walker(|a, b| (walk(a, b) < 0).then(|| hog.clone()));
        assert_eq!(score(&in_class(), &Pretend::new(program)), (passed, 30));
    }
}

#[test]
fn no_budget_cuts_the_common_cases() {
    let check = Check { budget: Budget::new(0, Duration::ZERO).for_a_class(), ..in_class() };
    assert!(check.run(right).report.passed() >= 30);
    assert_eq!(score(&check, &Pretend::new(right)), (30, 30));
    let mut refused = Pretend::new(right);
    refused.compile_error = Some("no");
    assert_eq!(score(&check, &refused), (0, 30));
}

#[test]
fn a_timeout_beside_other_checks_must_show_again_alone() {
    for (alone, verdict) in [(7.0, "AC"), (9.0, "TLE")] {
        let mut host = Pretend::new(|attempt: Attempt| {
            let is_hard = attempt.values() == [2, 162];
            let seconds = if attempt.shares_machine { 2.0 * alone } else { alone };
            right(attempt).taking(if is_hard { seconds } else { 0.001 })
        });
        host.shares_machine = true;
        assert_eq!(in_class().run_on(&host).summary().0, verdict);
    }
}
