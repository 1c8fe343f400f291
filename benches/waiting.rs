//! How long a learner waits for a verdict, beside the same check with `--cold`.
//!
//! `cargo bench --bench waiting [-- WORD]` runs the measures whose names hold the word.

#[expect(dead_code, reason = "shared with the other benchmarks")]
mod common;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use common::{children_cpu, fewest, in_project};
use serde_json::Value;

const WARM: &str = "";
const COLD: &str = "--cold";

/// Small and right.
const RIGHT: [&str; 9] = [
    "boj-16953/reverse_walk.py",
    "boj-16953/package_and_class.java",
    "boj-16953/readline_bigint.js",
    "boj-16953/divides_back.pypy.py",
    "boj-16953/queue_of_pairs.kt",
    "boj-16953/backward_loop.c",
    "boj-16953/recursive_reverse.cpp",
    "boj-16953/match_last_digit.rs",
    "boj-16953/switch_backwards.go",
];

/// Small and wrong: for each language, two with a known mistake and one without.
const WRONG: [&str; 9] = [
    "boj-16953/floor_halves.py",
    "boj-1107/digit_by_digit.py",
    "boj-16953/strips_all_ones.py",
    "boj-16953/odd_drops_digit.java",
    "boj-1107/digit_by_digit_upper.java",
    "boj-16953/odd_exit_keeps_count.java",
    "boj-16953/shift_halves.js",
    "boj-1107/keeps_leading_zero.js",
    "boj-16953/compares_text.js",
];

/// Each with its time limit in seconds.
const HANGING: [(&str, f64); 5] = [
    ("boj-1107/endless_outward.c", 2.0),
    ("boj-16953/no_else.py", 8.0),
    ("boj-16953/loop_without_exit.java", 5.0),
    ("boj-16953/loop_without_exit.js", 8.0),
    ("cf-727a/stuck_on_odd.py", 1.0),
];

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let measures: [(&str, fn()); 4] =
        [("case", one_case), ("depth", depth), ("wrong", wrong), ("hang", hang)];
    for (_, measure) in measures.iter().filter(|(name, _)| name.contains(&wanted)) {
        measure();
    }
}

fn check(flags: &str, program: &str) -> Command {
    let (problem, _) = program.split_once('/').unwrap();
    let mut command = fewest(&format!("check --lang en --no-fix {problem} {flags}"));
    command.arg(in_project("tests/programs").join(program));
    if program.ends_with(".pypy.py") {
        command.args(["--runtime", "pypy"]);
    }
    command.stderr(Stdio::null());
    command
}

fn passed(command: &mut Command) -> f64 {
    let report: Value =
        serde_json::from_slice(&command.arg("--json").output().unwrap().stdout).unwrap();
    assert_eq!(report["verdict"], "AC", "{report}");
    report["passed"].as_f64().unwrap()
}

/// The CPU seconds that each further case adds to a check, all its processes counted.
fn cost_of_a_case(flags: &str, program: &str, cases: usize) -> f64 {
    let [(few, little), (many, much)] = [0, cases].map(|cases| {
        let before = children_cpu();
        let count =
            passed(check(flags, program).args(["--budget", "600", "--cases", &cases.to_string()]));
        (count, children_cpu() - before)
    });
    (much - little) / (many - few)
}

fn one_case() {
    for program in &RIGHT[..3] {
        let (warm, fresh) =
            (cost_of_a_case(WARM, program, 1000), cost_of_a_case(COLD, program, 150));
        println!(
            "a case of {program}: {:.1}x less ({:.2} ms against {:.1} ms)",
            fresh / warm,
            warm * 1e3,
            fresh * 1e3
        );
    }
}

fn depth() {
    for program in RIGHT {
        let started = Instant::now();
        let (warm, time) = (passed(&mut check(WARM, program)), started.elapsed());
        println!(
            "cases passed by {program}: {warm} in {time:.1?}, against {}",
            passed(&mut check(COLD, program))
        );
    }
}

/// The seconds until the counterexample is printed.
fn until_shown(flags: &str, program: &str) -> f64 {
    let started = Instant::now();
    let mut child = check(flags, program).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Expected:")), "{program}");
    let seconds = started.elapsed().as_secs_f64();
    lines.for_each(drop);
    child.wait().unwrap();
    seconds
}

fn wrong() {
    for program in WRONG {
        let (warm, cold) = (until_shown(WARM, program), until_shown(COLD, program));
        println!(
            "until {program} is refuted: {:.2} of the time ({warm:.2} s against {cold:.2} s)",
            warm / cold
        );
    }
}

fn hang() {
    for (program, limit) in HANGING {
        let time = until_shown(WARM, program);
        println!(
            "until the hang of {program} is shown, compiling included: {:.2} time limits ({time:.1} s)",
            time / limit
        );
    }
}
