//! A mistake is named when the evidence allows, and only then.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::time::Duration;

use super::waiting::is_stuck;
use super::{Check, Checked, solved, walk, walker};
use crate::check::pretend::{Act, Attempt};
use crate::problems::remote::instance::Instance;
use crate::problems::remote::models::behaviours;
use crate::solve::remote::Digits;

fn remote(attempt: &Attempt) -> Instance {
    let values = attempt.values();
    let broken = Digits::new(values[2..].iter().map(|&digit| digit as u8)).unwrap();
    Instance { target: values[0], working: broken.others() }
}

fn check_remote(presses: impl Fn(Instance) -> u64) -> Checked {
    Check::of("1107").run(|attempt| Act::prints(presses(remote(&attempt))))
}

fn types_when_nothing_is_broken(it: Instance) -> u64 {
    if it.working == Digits::ALL { it.typed(it.target).presses } else { it.right().presses }
}

#[test]
fn every_variant_of_a_mistake_gets_its_own_name() {
    for (index, (mistake, behaviour)) in behaviours().into_iter().enumerate() {
        let checked = check_remote(|it| behaviour(it).unwrap_or(it.right()).presses);
        assert_eq!(checked.summary().2, Some(mistake.id), "variant {index}: {}", checked.text);
    }
}

#[test]
fn a_mistake_that_only_resembles_a_known_one_gets_no_name() {
    let lookalikes: [fn(Instance) -> bool; 3] = [
        |it| it.target == 99,
        |it| it.target == 0 && it.working.contains(1),
        |it| it.right().channel.is_some_and(|channel| channel > it.target),
    ];
    for is_wrong in lookalikes {
        let checked = check_remote(|it| it.right().presses + u64::from(is_wrong(it)));
        assert_eq!((checked.summary().0, checked.summary().2), ("WA", None));
    }
}

#[test]
fn of_two_mistakes_the_one_that_the_counterexample_shows_is_named() {
    let checked = Check::of("1107").run(|attempt| match remote(&attempt) {
        it if it.working == Digits::NONE => Act::crashes("min() of an empty list"),
        it => Act::prints(types_when_nothing_is_broken(it)),
    });
    assert_eq!(checked.summary(), ("WA", "99\n0\n", Some("nothing-broken-shortcut")));
}

#[test]
fn what_the_failures_share_is_told() {
    check_remote(types_when_nothing_is_broken)
        .says("that was seen, no key is broken and using only + or - is best");
}

#[test]
fn a_prompt_beside_the_answer_is_named() {
    let checked =
        Check::of("16953").run(walker(|a, b| Some(Act::prints(format!("A B? {}", walk(a, b))))));
    assert_eq!(checked.summary(), ("WA", "1 2\n", Some("extra-output")));
}

#[test]
fn an_answer_that_is_never_printed_is_named() {
    let silent = |a, b| (walk(a, b) < 0).then(|| Act::prints(""));
    let checked = Check::of("16953").run(walker(silent));
    assert_eq!(checked.summary().2, Some("missing-output"));
    checked.says("nothing each time that the answer was -1");
    let only_some = |a, b| (walk(a, b) < 0 && b % 2 == 1).then(|| Act::prints(""));
    assert_eq!(Check::of("16953").run(walker(only_some)).summary().2, None);
}

#[test]
fn another_problems_program_gets_no_name_from_one_output_that_happens_to_fit() {
    let checked = Check::of("12852").run(|attempt| Act::prints(attempt.job.input.trim()));
    assert_eq!(checked.summary(), ("WA", "1\n", None));
}

fn off_by_one(a: u64, b: u64) -> Option<Act> {
    (walk(a, b) > 0).then(|| Act::prints(walk(a, b) - 1))
}

#[test]
fn a_diagnosis_that_is_cut_short_never_grants_a_name() {
    // It is off by one like the known mistake, but only on short routes.
    let lookalike = |a, b| off_by_one(a, b).filter(|_| walk(a, b) < 6);
    let is_named = [0, 1, 3, 10, 30, 10_000].map(|milliseconds| {
        let mut check = Check::of("16953");
        check.budget.diagnose.time = Duration::from_millis(milliseconds);
        assert_eq!(check.run(walker(lookalike)).summary(), ("WA", "1 2\n", None));
        check.run(walker(off_by_one)).summary().2.is_some()
    });
    assert_eq!(is_named, [false, false, false, false, false, true]);
}

#[test]
fn a_slow_case_is_waited_for_since_it_may_refute_the_name() {
    for (is_lookalike, name) in [(true, None), (false, Some("off-by-one"))] {
        let program = walker(|a, b| match b {
            536_870_912 if is_lookalike => Some(Act::prints(walk(a, b)).taking(5.0)),
            536_870_912 => off_by_one(a, b).map(|act| act.taking(5.0)),
            _ => off_by_one(a, b),
        });
        assert_eq!(Check::of("16953").run(program).summary(), ("WA", "1 2\n", name));
    }
}

#[test]
fn a_test_counts_however_many_passes_came_before() {
    let mut check = Check::of("16953");
    (check.budget.diagnose.first_passes, check.budget.diagnose.last_passes) = (0, 0);
    let lookalike = walker(|a, b| off_by_one(a, b).filter(|_| b != 536_870_912));
    assert_eq!(check.run(lookalike).summary().2, None);
    assert_eq!(check.run(walker(off_by_one)).summary().2, Some("off-by-one"));
}

#[test]
fn one_predicted_failure_is_enough_where_the_whole_pool_has_no_more() {
    // BOJ 1463 has one input whose start is its target.
    let problem = Check::of("1463").problem;
    let program = |attempt: Attempt| match attempt.values()[0] {
        1 => Act::crashes(""),
        _ => Act::prints(solved(&problem, &attempt)),
    };
    assert_eq!(
        Check::of("1463").run(program).summary(),
        ("RE", "1\n", Some("start-equals-target"))
    );
}

/// How many values a search for Codeforces 520B queues if it marks none, where that is few.
fn unmarked_visits(from: u64, to: u64) -> f64 {
    let (mut level, mut visits) = (BTreeMap::from([(from, 1.0)]), 0.0);
    while !level.contains_key(&to) && visits < 1e8 {
        if level.len() > 100 && visits > 1e5 {
            return 1e8;
        }
        for (value, count) in std::mem::take(&mut level) {
            let steps = [(value < to).then_some(2 * value), (value > 1).then_some(value - 1)];
            for next in steps.into_iter().flatten() {
                *level.entry(next).or_insert(0.0) += count;
                visits += count;
            }
        }
    }
    visits
}

#[test]
#[ignore = "slow, so `.ci/run` runs it"]
fn a_search_with_no_marks_gets_its_name_whichever_limit_it_meets_first() {
    let problem = Check::of("cf-520b").problem;
    for (per_second, verdict) in [(1e5, "TLE"), (3e6, "MLE")] {
        let checked = Check::of("cf-520b").run(|attempt| {
            let [from, to] = attempt.values()[..] else { panic!("not a pair") };
            let (visits, room) = (unmarked_visits(from, to), 5e6);
            let act = Act::prints(solved(&problem, &attempt)).taking(visits.min(room) / per_second);
            let is_full = visits > room && act.cpu <= attempt.job.limits.cpu;
            Act { memory_mb: if is_full { 999 } else { 1 }, ..act }
        });
        assert_eq!((checked.summary().0, checked.summary().2), (verdict, Some("no-visited")));
    }
}

#[test]
fn a_run_that_was_only_slow_does_not_take_the_name_from_a_hang() {
    for stalled_run in [0, 3, 8, 15, 25, 35] {
        let (runs, has_hung) = (Cell::new(0), Cell::new(false));
        let checked = Check::of("16953").run(|attempt| {
            let [a, b] = attempt.values()[..] else { panic!("not a pair") };
            if is_stuck(a, b) {
                has_hung.set(true);
                return Act::hangs();
            }
            let is_stalled = has_hung.get() && runs.replace(runs.get() + 1) == stalled_run;
            Act::prints(walk(a, b)).taking(if is_stalled { 0.5 } else { 0.001 })
        });
        assert_eq!(checked.summary().2, Some("stuck-on-odd"), "run {stalled_run}");
    }
}

#[test]
fn debugging_text_is_named_beside_a_wrong_answer_too() {
    let program = walker(|a, b| Some(Act::prints(format!("queue: {a}\n{}", walk(a, b) + 40))));
    assert_eq!(Check::of("16953").run(program).summary().2, Some("extra-output"));
    let only_wrong = walker(|a, b| Some(Act::prints(format!("{} {}", b + 40, a + 40))));
    assert_eq!(Check::of("16953").run(only_wrong).summary().2, None);
}

#[test]
fn a_slow_program_is_run_on_fewer_cases_and_gets_the_same_name() {
    for (by, name) in [(-1, Some("off-by-one")), (7, None)] {
        let [quick, slow] = [0.001, 2.0].map(|seconds| {
            let runs = Cell::new(0);
            let checked = Check::of("16953").run(walker(|a, b| {
                runs.set(runs.get() + 1);
                let printed = walk(a, b) + if walk(a, b) > 0 { by } else { 0 };
                Some(Act::prints(printed).taking(seconds))
            }));
            assert_eq!((checked.summary().0, checked.summary().2), ("WA", name));
            runs.get()
        });
        assert!(slow + 25 <= quick, "{by}: {slow} runs, and {quick} of a quick one");
    }
}
