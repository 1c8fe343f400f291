//! Every verdict, the exact shrunk input, and why a hunt ends.

use std::time::Duration;

use super::{Check, right, walk, walker};
use crate::check::host::Exit;
use crate::check::pretend::{Act, Attempt, Pretend};
use crate::check::report::{Stopped, json};
use crate::problems::Solvable;
use crate::problems::moves::file;
use crate::source::{Language, Source};

#[test]
fn each_failure_gets_its_verdict_and_its_smallest_case() {
    let nothing = || Act::prints("");
    let failures = [
        (Act::prints(77), "WA", "1 100\n", "It found a route, but there is none"),
        (nothing(), "WA", "1 100\n", "It printed nothing"),
        (Act::crashes("IndexError"), "RE", "1 100\n", "An index was out of range"),
        (Act { exit: Exit::BadAccess, ..nothing() }, "RE", "1 100\n", "segmentation fault"),
        (Act::prints("1".repeat(2 << 20)), "OLE", "1 100\n", "far more than any answer"),
        (Act::crashes("MemoryError"), "MLE", "1 100\n", "more memory than it could get"),
        (Act { memory_mb: 300, ..nothing() }, "MLE", "1 100\n", "more than the limit of 256 MB"),
        (Act::hangs(), "TLE", "1 100\n", "It was stopped after"),
        (Act { asleep: Duration::from_secs(99), ..nothing() }, "TLE", "1 100\n", "It slept"),
    ];
    for (act, verdict, input, reason) in failures {
        let checked = Check::of("16953")
            .run(walker(|a, b| (a == 1 && b >= 100 && b % 100 == 0).then(|| act.clone())));
        assert_eq!(checked.summary(), (verdict, input, None), "{reason}");
        assert_eq!(checked.report.stopped, Stopped::Failure);
        checked.says(reason);
    }
}

#[test]
fn a_compile_error_runs_nothing() {
    let mut host = Pretend::new(right);
    host.compile_error = Some("expected ';'");
    let checked = Check::of("16953").run_on(&host);
    assert_eq!((checked.summary().0, host.log.borrow().len()), ("CE", 0));
    checked.says("expected ';'");
}

#[test]
fn a_right_program_passes_every_case() {
    let checked = Check::of("16953").run(right);
    assert_eq!((checked.report.passed(), checked.report.stopped), (1000, Stopped::Cases));
    checked.says("good evidence");
    assert!(checked.report.notes.is_empty());
}

#[test]
fn a_budget_that_runs_out_spares_the_opening_and_gives_a_thin_pass() {
    let slow = |attempt: Attempt| right(attempt).taking(1.0);
    let checked = Check::of("16953").run_on(&Pretend::new(slow).with_jobs(1));
    assert_eq!((checked.summary().0, checked.report.stopped), ("AC", Stopped::Budget));
    checked.says("3 sample, 22 core, 15 edge");
    checked.says("only 40 cases ran. That is thin evidence");
}

#[test]
fn the_result_does_not_depend_on_the_jobs() {
    let texts = [1, 2, 7].map(|jobs| {
        let program = walker(|a, b| (b % 7 == 3 && a > 200).then(|| Act::prints(0)));
        Check::of("16953").run_on(&Pretend::new(program).with_jobs(jobs)).text
    });
    assert!(texts[0].contains("(WA)") && texts.iter().all(|text| *text == texts[0]), "{texts:#?}");
}

#[test]
fn a_small_failure_is_found_that_no_step_leads_to() {
    let program = walker(|a, b| [(100, 40021), (7, 19)].contains(&(a, b)).then(|| Act::prints(0)));
    assert_eq!(Check::of("16953").run(program).summary(), ("WA", "7 19\n", None));
}

#[test]
fn no_case_is_searched_twice() {
    let halves_odd = walker(|a, b| (b % 10 == 3).then(|| Act::prints(walk(a, b - 1))));
    let host = Pretend::new(halves_odd).with_jobs(1);
    Check::of("16953").run_on(&host);
    let log = host.log.borrow();
    let warm = log.iter().filter(|(_, run)| run.start == crate::check::host::Start::Warm);
    let mut inputs: Vec<&String> = warm.map(|(input, _)| input).collect();
    let count = inputs.len();
    inputs.sort();
    inputs.dedup();
    assert!(count > 30 && inputs.len() == count);
}

#[test]
fn a_problem_file_is_checked_like_any_problem() {
    let declared = file::parse(include_str!("../../../tests/data/a-to-b.toml")).unwrap();
    let counts_moves = walker(|a, b| (walk(a, b) > 0).then(|| Act::prints(walk(a, b) - 1)));
    let checked = Check::on(Solvable::Moves(Box::new(declared))).run(counts_moves);
    assert_eq!(checked.summary(), ("WA", "1 2\n", Some("off-by-one")));
    checked.says("Best route: 1 → 2 (x*2)");
}

#[test]
fn leading_space_passes_with_a_note() {
    for before in ["\n", " "] {
        let checked = Check::of("16953")
            .run(walker(|a, b| Some(Act::prints(format!("{before}{}", walk(a, b))))));
        assert_eq!(checked.summary().0, "AC");
        checked.says("BOJ calls that a format error");
    }
    let after =
        Check::of("16953").run(walker(|a, b| Some(Act::prints(format!("{} \n\n", walk(a, b))))));
    assert!(after.report.notes.is_empty());
}

#[test]
fn a_program_that_never_sees_its_input_gets_the_reason_and_no_counterexample() {
    let reads_file = |attempt: Attempt| match attempt.job.input_file.as_deref() {
        Some("in.txt") => right(attempt),
        _ => Act::prints(0),
    };
    let check =
        |text| Check { source: Source::text("a.py", text, Language::Python), ..Check::of("16953") };
    let checked = check("open('in.txt')").run(reads_file);
    assert_eq!(checked.summary(), ("WA", "", None));
    checked.says("--input-file in.txt");

    let checked = check("def solution(a, b): return 5").run(|_| Act::prints(""));
    assert_eq!(checked.summary(), ("WA", "", None));
    checked.says("reads no input, as is usual on Programmers and LeetCode");
}

#[test]
fn a_lone_solution_that_does_not_build_gets_the_reason_too() {
    let mut host = Pretend::new(right);
    host.compile_error = Some("undefined reference to `main'");
    for (text, notes) in [("int solution(int a) {}", 1), ("int solution() { getchar(); }", 0)] {
        let check = Check { source: Source::text("a.c", text, Language::C), ..Check::of("16953") };
        let report = check.run_on(&host).report;
        assert_eq!((report.verdict().code(), report.notes.len()), ("CE", notes), "{text}");
    }
}

#[test]
fn json_keeps_a_crashs_message_above_a_long_trace() {
    let frames = "    at Module._load (node:internal/modules/cjs/loader:1:1)\n".repeat(200);
    let errors = format!("TypeError: x is undefined\n    at main (a.js:3:9)\n{frames}");
    let checked = Check::of("16953").run(|_| Act::crashes(&errors));
    let line = serde_json::to_value(json::Line::new(Some(""), "", 0, Some(&checked.report), false))
        .unwrap();
    assert_eq!(line["errors"], "TypeError: x is undefined\n    at main (a.js:3:9)\n");
    assert_eq!(line["stopped"], "failure");
}

#[test]
fn a_hunt_that_ran_every_legal_input_says_so() {
    let text = include_str!("../../../tests/data/a-to-b.toml")
        .replace("10^9", "20")
        .replace("2 162", "1 16");
    let mut check = Check::on(Solvable::Moves(Box::new(file::parse(&text).unwrap())));
    let checked = check.run(right);
    assert_eq!((checked.report.passed(), checked.report.stopped), (190, Stopped::Exhausted));
    checked.says("That is every legal input");
    check.budget.cases = 189;
    assert_eq!(check.run(right).report.stopped, Stopped::Cases);
}
