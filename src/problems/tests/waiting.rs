//! Hangs and slow programs: what they are told, and how long that takes.

use super::{Check, LIMIT, right, solved, walk, walker};
use crate::check::doubt::Doubt;
use crate::check::host::Start;
use crate::check::pretend::{Act, Attempt, Pretend};
use crate::problems::catalog;

pub fn is_stuck(a: u64, b: u64) -> bool {
    b > a
        && if b.is_multiple_of(2) { is_stuck(a, b / 2) } else { b % 10 != 1 || is_stuck(a, b / 10) }
}

#[test]
fn a_hang_is_waited_for_in_full_once_and_shown_within_three_time_limits() {
    let hangs: [fn(u64, u64) -> bool; 4] =
        [is_stuck, |_, _| true, |_, b| b > 1000, |a, b| walk(a, b) == -1];
    for (index, hangs) in hangs.into_iter().enumerate() {
        let host = Pretend::new(walker(|a, b| hangs(a, b).then(Act::hangs))).with_jobs(1);
        let checked = Check::of("16953").run_on(&host);
        assert_eq!(checked.summary().0, "TLE");
        assert!(checked.found_at.unwrap() <= 3 * LIMIT, "{index}: {:?}", checked.found_at);
        let log = host.log.borrow();
        let in_full: Vec<_> = log.iter().filter(|(_, run)| run.cpu >= LIMIT).collect();
        let [(input, run)] = in_full[..] else { panic!("{index}: {in_full:?}") };
        assert_eq!((input.as_str(), run.start), (checked.summary().1, Start::Cold));
    }
}

#[test]
fn a_hang_is_named() {
    let checked = Check::of("16953").run(walker(|a, b| is_stuck(a, b).then(Act::hangs)));
    assert_eq!(checked.summary(), ("TLE", "1 3\n", Some("stuck-on-odd")));
}

#[test]
fn a_smaller_case_that_is_only_slow_is_no_counterexample() {
    // Each digit of B takes ten times as long: 3 s for four digits, and 30 s for five.
    let program =
        walker(|a, b| Some(Act::prints(walk(a, b)).taking(3e-3 * 10f64.powi(b.ilog10() as i32))));
    let checked = Check::of("16953").run(program);
    let (verdict, input, _) = checked.summary();
    let b: u64 = input.split_whitespace().nth(1).unwrap().parse().unwrap();
    assert_eq!((verdict, b.ilog10() + 1), ("TLE", 5));
}

#[test]
#[ignore = "slow, so `.ci/run` runs it"]
fn a_time_that_grows_with_the_case_is_shrunk_on_a_machine_of_any_speed() {
    let problem = catalog::find("27440").unwrap();
    // Recursion with no memo makes about n^0.79 calls if it only divides, and far more if it
    // also subtracts.
    let slow: fn(f64) -> f64 = |n| n.powf(0.79);
    let hopeless: fn(f64) -> f64 = |n| n.powf(n.ln() / 2.0);
    for (calls, most_digits) in [(slow, 16), (hopeless, 4)] {
        for calls_a_second in [3e7, 1e8, 3e8, 1e9, 3e9] {
            let checked = Check::of("27440").run(|attempt| {
                let seconds = calls(attempt.values()[0] as f64) / calls_a_second;
                Act::prints(solved(&problem, &attempt)).taking(seconds.clamp(1e-3, 1e9))
            });
            let (verdict, input, _) = checked.summary();
            assert_eq!(verdict, "TLE");
            assert!(input.trim().len() <= most_digits, "{calls_a_second}: {input}");
        }
    }
}

#[test]
fn a_slow_program_within_its_limit_passes() {
    let checked = Check::of("16953").run(|attempt| right(attempt).taking(7.0));
    assert_eq!(checked.summary().0, "AC");
    checked.says("Worst time: 7.000 s of 8 s");
}

#[test]
fn a_budget_of_counts_alone_runs_as_many_cases_of_a_slow_program_as_of_a_fast_one() {
    let passed = |is_timed, seconds| {
        let mut check = Check::of("16953");
        check.budget.is_timed = is_timed;
        check.run(|attempt| right(attempt).taking(seconds)).report.passed()
    };
    assert!(passed(true, 1.0) < passed(true, 0.001));
    assert_eq!(passed(false, 1.0), passed(true, 0.001));
}

#[test]
fn the_wait_grows_with_the_runs_that_ended() {
    let host = Pretend::new(walker(|a, b| {
        Some(Act::prints(walk(a, b)).taking(if b < 1000 { 1.5 } else { 2.5 }))
    }));
    assert_eq!(Check::of("16953").run_on(&host).summary().0, "AC");
    assert!(host.log.borrow().iter().all(|(_, run)| !run.output.is_empty()));
}

#[test]
fn a_wrong_answer_outranks_slowness() {
    for (seconds, verdict, said) in
        [(11.0, "UNSURE", "right, but late"), (1000.0, "TLE", "stopped")]
    {
        let slow = move |a, b| (b == 42).then(|| Act::prints(walk(a, b)).taking(seconds));
        let late = Check::of("16953").run(walker(slow));
        assert_eq!(late.summary(), (verdict, "4 42\n", None));
        late.says(said);
        let wrong = walker(|a, b| slow(a, b).or((b == 26).then(|| Act::prints(0))));
        assert_eq!(Check::of("16953").run(wrong).summary(), ("WA", "1 26\n", None));
    }
}

#[test]
fn a_late_answer_is_a_timeout_only_at_twice_the_limit_or_under_a_limit_that_was_set() {
    let taking = |sample: f64, largest: f64| {
        walker(move |a, b| {
            let seconds = [(42, sample), (1_000_000_000, largest)].into_iter().find(|it| it.0 == b);
            Some(Act::prints(walk(a, b)).taking(seconds?.1))
        })
    };
    let close = Check::of("16953").run(taking(9.0, 15.0));
    assert_eq!(close.report.doubt, Some(Doubt::CloseToLimit));
    close.says("It took 15.00 s");
    close.says("--time-limit 8");

    // The smaller case is late too, but would not settle it.
    let far = Check::of("16953").run(taking(9.0, 17.0));
    assert!(far.summary().0 == "TLE" && far.summary().1.ends_with(" 1000000000\n"), "{}", far.text);

    let mut set = Check::of("16953");
    set.budget = set.budget.for_a_set_limit();
    assert_eq!(set.run(taking(9.0, 1.0)).summary(), ("TLE", "4 42\n", None));
}

#[test]
fn a_time_that_grows_is_not_put_down_to_a_special_case() {
    let checked = Check::of("16953")
        .run(walker(|a, b| Some(Act::prints(walk(a, b)).taking(1e-3 + b as f64 * 1e-4))));
    checked.says(
        "its time grows like B, or B log B. At B = 1,000,000,000 that would be about 30 hours",
    );
    assert!(
        !checked.text.contains("ordinary") && !checked.text.contains("In each failure"),
        "{}",
        checked.text
    );
}

#[test]
fn a_growth_is_claimed_only_where_the_times_show_one() {
    let growth = |seconds: fn(f64) -> f64| {
        let program =
            walker(|a, b| Some(Act::prints(walk(a, b)).taking(seconds(b as f64).min(1e9))));
        let checked = Check::of("16953").run(program);
        checked.report.counterexample().unwrap().diagnosis.cost.growth().map(|it| it.to_string())
    };
    assert_eq!(growth(|b| 1e-3 + b * b * 1e-9).as_deref(), Some("2.0"));
    assert_eq!(growth(|b| 1e-3 + b.min(200.0).exp2() * 1e-7).as_deref(), Some("\"exponential\""));
    assert_eq!(growth(|b| if b > 500.0 { 1e9 } else { 1e-3 }), None);
    // It does grow, but not enough to be why it is stopped.
    assert_eq!(growth(|b| if b > 1e6 { 1e9 } else { 1e-3 + b * 1e-6 }), None);
}

#[test]
fn a_case_that_is_late_only_beside_others_is_forgiven() {
    let program = |attempt: Attempt| {
        let is_slowed = attempt.values() == [4, 42] && !attempt.is_alone;
        right(attempt).taking(if is_slowed { 11.0 } else { 0.001 })
    };
    let checked = Check { cold: true, ..Check::of("16953") }.run(program);
    assert_eq!((checked.summary().0, checked.report.passed()), ("AC", 1000));
}

#[test]
fn a_guess_that_never_ends_is_not_called_right() {
    let checked = Check { guess: Some("2 162"), ..Check::of("16953") }.run(|_| Act::hangs());
    assert_eq!(checked.summary(), ("TLE", "2 162\n", None));
    checked.says("It was stopped after 16.00 s");
    assert!(!checked.text.contains("was right"));
}
