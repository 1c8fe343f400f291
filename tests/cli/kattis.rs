//! Packages in the Kattis format.

use crate::Run;
use crate::packages::{FROM_ZERO, Package, READ, RIGHT};

const VALIDATOR: &str = "import sys\nn, a, end = sys.stdin.read().split('\\n')\n\
                         a = [int(word) for word in a.split(' ')]\n\
                         sys.exit(42 if len(a) == int(n) and max(map(abs, a)) <= int(sys.argv[1]) else 43)";

fn legacy() -> Package {
    Package::new(&[
        ("problem.yaml", "name: Tallest"),
        ("data/testdata.yaml", "input_validator_flags: '50'"),
        ("data/sample/1.in", "3\n4 9 2\n"),
        ("data/sample/1.ans", "9\n"),
        ("data/secret/1.in", "6\n-40 -9 -27 -33 -12 -50\n"),
        ("data/secret/1.ans", "-9\n"),
        ("data/secret/2.in", "1\n50\n"),
        ("data/secret/2.ans", "50\n"),
        ("input_validators/check.py", VALIDATOR),
        ("submissions/accepted/a.py", &format!("{READ}{RIGHT}")),
    ])
}

#[test]
fn with_no_testlib_inputs_come_from_a_guess_that_the_validator_vets() {
    let package = legacy();
    assert_eq!(package.judge(FROM_ZERO), ["WA", "1\n-1\n"]);
    assert_eq!(package.judge("print(max(a) + (a[:2] == [1, 1]))"), ["WA", "2\n1 1\n"]);
    assert_eq!(package.check("print(min(max(a), 50))", "--cases 40").code, 0);
}

#[test]
fn one_validator_that_cannot_run_leaves_only_the_package_s_own_cases() {
    let package = legacy().with(&[("input_validators/more.ctd", "")]);
    assert_eq!(package.judge(FROM_ZERO), ["WA", "6\n-40 -9 -27 -33 -12 -50\n"]);
    package.check(RIGHT, "").fails(4, "more.ctd, is not used");
}

#[test]
fn an_output_validator_is_called_as_the_format_says() {
    let checker = "import os, sys\n_, given, answer, feedback, flag = sys.argv\n\
                   open(feedback + 'judgemessage.txt', 'w')\nassert flag == '{{flag}}' == 'near'\n\
                   sys.exit(42 if abs(float(input()) - float(open(answer).read())) < 1 else 43)";
    let package = legacy().without("data/testdata.yaml").with(&[
        (
            "problem.yaml",
            "problem_format_version: 2025-09\nlimits: {time_limit: 2}\nconstants: {flag: near}",
        ),
        (
            "data/secret/test_group.yaml",
            "input_validator_args: [50]\noutput_validator_args: [near]",
        ),
        ("output_validator/check.py", checker),
        ("data/invalid_input/1.in", "1\n50\n"),
        ("data/invalid_output/1.in", "1\n5\n"),
        ("data/invalid_output/1.ans", "5\n"),
        ("data/invalid_output/1.out", "5.5\n"),
    ]);
    assert_eq!(package.check("print(max(a) + 0.5)", "--cases 5").code, 0);
    assert_eq!(package.judge(FROM_ZERO), ["WA", "1\n-1\n"]);
    let done = package.with(&[("input_validators/more.ctd", "")]).command("verify p").run();
    assert!(done.code == 1 && done.out.contains("data/invalid_output/1.in"), "{done:?}");
}

#[test]
fn an_answer_file_need_not_be_an_output() {
    let checker = "import sys\nright = max(map(int, open(sys.argv[1]).read().split()[1:]))\n\
                   sys.exit(42 if sys.stdin.read().split() == [str(right)] else 43)";
    let files = ["data/sample/1.ans", "data/secret/1.ans", "data/secret/2.ans"].map(|it| (it, ""));
    let package = legacy().with(&files).with(&[
        ("problem.yaml", "validation: custom"),
        ("output_validators/check.py", checker),
        ("input_validators/more.ctd", ""),
    ]);
    let report = package.check("", "--json").json();
    assert_eq!((&report["verdict"], &report["expected"]), (&"WA".into(), &"9\n".into()));
}

#[test]
fn a_case_whose_long_line_is_broken_up_is_cut_down_too() {
    let by_words = "import sys\nn, *a = map(int, sys.stdin.read().split())\nsys.exit(42 if 0 < n == len(a) else 43)";
    let read = "a = list(map(int, open(0).read().split()))[1:]\n";
    let case = format!("304\n{}1 2 777 3\n", "1 5 9 3 5 7 2 4 6 8\n".repeat(30));
    let package = legacy().with(&[
        ("input_validators/check.py", by_words),
        ("submissions/accepted/a.py", &format!("{read}{RIGHT}")),
        ("data/secret/3.in", &case),
    ]);
    let report = package.check_whole(&format!("{read}print(max(a) + (777 in a))"), "--json").json();
    assert_eq!(report["input"], "1\n777\n");
}

#[test]
fn a_time_limit_that_is_not_stated_follows_the_right_programs() {
    let slow =
        format!("import time\n{READ}while a == [50] and time.process_time() < 0.5: pass\n{RIGHT}");
    let package = legacy().with(&[("submissions/accepted/b.py", &slow)]);
    assert!(package.check(RIGHT, "--cases 3").out.contains("of 3 s"));
}

#[test]
fn an_interactive_problem_is_nobody_s_fault() {
    let package = legacy().with(&[("problem.yaml", "validation: custom interactive")]);
    package.check(RIGHT, "").fails(3, "does not support this kind of problem: it is interactive");
    assert!(package.command("show p").run().ok().contains("interactive"));
    assert_eq!(package.command("verify p").run().code, 4);
}
