//! `check` and `show` on a statement, and checks with no second program.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::{Run, in_project, inside, names_in, write};

const READ: &str = "n = int(input())\na = list(map(int, input().split()))\n";

/// A folder with the statements of one problem, whose answer is the greatest of some numbers.
fn folder() -> tempfile::TempDir {
    let (folder, saved) = (tempfile::tempdir().unwrap(), in_project("tests/data/statements"));
    for name in names_in(&saved) {
        std::fs::copy(saved.join(&name), folder.path().join(name)).unwrap();
    }
    for (name, end) in [
        ("right.py", "print(max(a))"),
        ("wrong.py", "print(max(a[:-1] or a))"),
        ("crash.py", "print(max(a[0], max(a[1:])))"),
    ] {
        write(folder.path(), name, format!("{READ}{end}\n"));
    }
    folder
}

fn check(folder: &Path, arguments: &str) -> Command {
    inside(folder, &format!("check {arguments} --json --no-fix --cases 150"))
}

fn outcome(command: &mut Command) -> Value {
    let report = command.run().json();
    json!([report["verdict"], report["doubt"], report["input"]])
}

fn edit(folder: &Path, name: &str, old: &str, new: &str) {
    let text = std::fs::read_to_string(folder.join(name)).unwrap();
    assert!(text.contains(old));
    write(folder, name, text.replace(old, new));
}

#[test]
fn a_reference_gives_a_verdict_on_each_sites_statement() {
    let folder = folder();
    for statement in ["boj.html", "atcoder.html", "codeforces.txt", "cses.md"] {
        let against = |program| format!("{statement} {program} --against right.py");
        let wrong = outcome(&mut check(folder.path(), &against("wrong.py")));
        assert_eq!(wrong, json!(["WA", null, "2\n0 1\n"]), "{statement}");
    }
    let right = outcome(&mut check(folder.path(), "boj.html right.py --against right.py"));
    assert_eq!(right, json!(["AC", null, null]));
}

#[test]
fn a_statement_may_be_pasted() {
    let folder = folder();
    let pasted = std::fs::read(folder.path().join("atcoder.txt")).unwrap();
    let report = check(folder.path(), "- crash.py").given(pasted).json();
    assert_eq!([&report["verdict"], &report["input"]], ["RE", "1\n0\n"]);
    assert_eq!(report["line"], 3);
}

#[test]
fn a_function_is_called_with_the_statements_arguments() {
    let folder = folder();
    write(folder.path(), "f.py", "def solution(bags):\n    return max(bags[0], max(bags[1:]))\n");
    let found = outcome(&mut check(folder.path(), "programmers.txt f.py"));
    assert_eq!(found, json!(["RE", null, "[0]\n"]));
}

#[test]
fn with_no_reference_only_the_samples_answers_are_checked() {
    let folder = folder();
    for program in ["right.py", "wrong.py"] {
        let found = outcome(&mut check(folder.path(), &format!("boj.html {program}")));
        assert_eq!(found, json!(["UNSURE", "no-reference", null]));
    }
    write(folder.path(), "least.py", format!("{READ}print(min(a))"));
    let found = outcome(&mut check(folder.path(), "boj.txt least.py"));
    assert_eq!(found, json!(["WA", null, "3\n4 9 2\n"]));
}

#[test]
fn faults_that_need_no_answer_are_found_and_shrunk() {
    let folder = folder();
    for (end, verdict, doubt) in [
        ("while n == 1: pass\nprint(max(a))", "TLE", None),
        ("if n > 1: print(max(a))", "UNSURE", Some("no-reference")),
        ("import random\nprint(max(a) if n > 1 else random.random())", "WA", None),
    ] {
        write(folder.path(), "my.py", format!("{READ}{end}"));
        let found = outcome(&mut check(folder.path(), "boj.html my.py --time-limit 1"));
        assert_eq!(found, json!([verdict, doubt, "1\n0\n"]), "{end}");
    }
}

#[test]
fn a_crash_is_shown_before_an_empty_output_which_may_be_right() {
    let folder = folder();
    write(folder.path(), "my.py", format!("{READ}assert n < 5\nif n > 1: print(max(a))"));
    let report = check(folder.path(), "boj.txt my.py").run().json();
    assert_eq!([&report["doubt"], &report["input"]], ["guessed-input", "5\n0 1 2 3 4\n"]);
}

#[test]
fn an_absolute_error_is_not_a_relative_one() {
    let folder = folder();
    edit(folder.path(), "cses.md", "Print one integer.", "The absolute error may be up to 0.01.");
    write(folder.path(), "far.py", format!("{READ}print(max(a) * 1.001)"));
    for problem in ["cses.md --write-problem cses.toml", "cses.toml"] {
        assert_eq!(
            check(folder.path(), &format!("{problem} far.py --against right.py")).run().code,
            1
        );
    }
    edit(folder.path(), "cses.md", "absolute error", "absolute or relative error");
    assert_eq!(check(folder.path(), "cses.md far.py --against right.py").run().code, 0);
}

#[test]
fn a_tolerance_can_be_added() {
    let folder = folder();
    write(folder.path(), "near.py", format!("{READ}print(max(a) + 0.001)"));
    let near = |more| check(folder.path(), &format!("boj.html near.py --against right.py {more}"));
    assert_eq!(near("").run().code, 1);
    assert_eq!(near("--tolerance 0.01").run().code, 0);
}

#[test]
fn an_overflow_is_located_with_no_answer() {
    let folder = folder();
    let source = "#include <stdio.h>\nint main(void) {\n  int n, x, most = 0;\n  scanf(\"%d\", &n);\n  while (n-- && scanf(\"%d\", &x))\n    if (x * 3 > most) most = x * 3;\n  printf(\"%d\\n\", most / 3);\n}\n";
    write(folder.path(), "my.c", source);
    let report = check(folder.path(), "boj.html my.c").run().json();
    assert_eq!([&report["verdict"], &report["doubt"]], ["UNSURE", "undefined-behaviour"]);
    assert_eq!(report["line"], 6);
}

#[test]
fn a_guessed_bound_leaves_a_doubt_until_it_is_given() {
    let folder = folder();
    let crash = |more| outcome(&mut check(folder.path(), &format!("boj.txt crash.py {more}")));
    assert_eq!(crash(""), json!(["UNSURE", "guessed-input", "1\n0\n"]));
    assert_eq!(crash("--all-rules-given"), json!(["UNSURE", "guessed-input", "1\n0\n"]));
    assert_eq!(crash("--where A<=10^9"), json!(["RE", null, "1\n0\n"]));
}

#[test]
fn an_unread_sentence_is_quoted_until_all_rules_are_given() {
    let (folder, promise) = (folder(), "이웃한 봉지는 항상 있다.");
    edit(folder.path(), "boj.html", "놓여 있다.", &format!("놓여 있다. {promise}"));
    let crash = |more| check(folder.path(), &format!("boj.html crash.py {more}")).run().json();
    for report in [crash(""), crash("--where A>=0")] {
        assert_eq!([&report["verdict"], &report["doubt"]], ["UNSURE", "unread-statement"]);
        assert_eq!(report["unread"], json!([promise]));
    }
    assert_eq!(crash("--all-rules-given")["verdict"], "RE");
    assert_eq!(crash("--where N>=2 --all-rules-given")["doubt"], "no-reference");
    let told = inside(folder.path(), "check boj.html crash.py").run();
    assert!(told.code == 4 && told.out.contains(promise), "{told:?}");
}

#[test]
fn another_answer_is_no_verdict_where_several_are_right() {
    let folder = folder();
    edit(folder.path(), "cses.md", "Print one integer.", "If there are several, print any.");
    write(folder.path(), "least.py", format!("{READ}print(min(a))"));
    let report = check(folder.path(), "cses.md least.py").run().json();
    assert_eq!([&report["verdict"], &report["doubt"]], ["UNSURE", "many-answers"]);
}

#[test]
fn a_sample_and_its_answer_can_be_added() {
    let folder = folder();
    write(folder.path(), "1.in", "2\n3 8\n");
    write(folder.path(), "1.out", "8\n");
    let found = outcome(&mut check(folder.path(), "baekjoonhub.md wrong.py --sample 1.in"));
    assert_eq!([&found[0], &found[2]], ["WA", "2\n3 8\n"]);
}

#[test]
fn a_written_problem_keeps_what_was_read_and_what_was_not() {
    let folder = folder();
    edit(folder.path(), "boj.txt", "놓여 있다.", "놓여 있다. \"답\"은 항상 \\ 있다.");
    let show = |what: &str| inside(folder.path(), &format!("show {what} --json")).run().json();
    let read = show("boj.txt --write-problem boj.toml");
    assert_eq!(read["unread"], json!(["\"답\"은 항상 \\ 있다."]));
    assert_eq!(read["guessed"], json!(["A <= 10^9", "distinct(A)"]));
    assert_eq!(read["examples"].as_array().unwrap().len(), 3);
    assert_eq!(show("boj.toml"), read);
    assert_eq!(check(folder.path(), "boj.toml crash.py").run().json()["unread"], read["unread"]);
}

#[test]
fn a_statements_text_stays_text() {
    let folder = folder();
    edit(folder.path(), "boj.txt", "놓여 있다.", "놓여 있다. 답은 항상 \x1b[2J<b>$(id) 있다.");
    let shown = inside(folder.path(), "show boj.txt").run().ok();
    assert!(shown.contains("<b>$(id)") && !shown.contains('\x1b'), "{shown}");
}

#[test]
fn what_cannot_be_used_is_refused_with_its_cause() {
    let folder = folder();
    let show = |arguments| inside(folder.path(), &format!("show {arguments}")).run();
    show("right.py").fails(2, "no heading such as Input");
    show("boj.html --where N<=2").fails(2, "sample 1 does not obey");
    show("boj.html --where K<=2").fails(2, "K");
    write(folder.path(), "bad.in", "3\n1 x\n\n7 7 7 7\n");
    show("boj.html --sample bad.in").fails(2, "--sample");
    show("1107 --where N<=2").fails(2, "statement");
}

#[test]
fn stress_needs_no_reference_and_can_show_its_inputs() {
    let folder = folder();
    let stress = |more| {
        let mut stress = inside(folder.path(), &format!("stress --json {more}"));
        stress.args(["--input", "N; A[N]", "--where", "1 <= N <= 9; 3 <= A <= 5"]);
        stress
    };
    assert_eq!(outcome(&mut stress("crash.py")), json!(["RE", null, "1\n3\n"]));
    for preview in ["--preview", "missing.py --preview"] {
        assert_eq!(stress(preview).run().json()["examples"].as_array().unwrap().len(), 3);
    }
    stress("").run().fails(2, "SOURCE");
}

#[test]
fn a_last_hunt_goes_past_what_the_samples_show() {
    let folder = folder();
    write(folder.path(), "1.in", "3\n4 17 9\n");
    write(folder.path(), "2.in", "2\n30 1\n");
    write(folder.path(), "zero.py", format!("{READ}print(max(0, *a))"));
    let arguments = "stress zero.py --against right.py --sample 1.in 2.in --json --cases 100";
    let found = outcome(&mut inside(folder.path(), arguments));
    assert_eq!([&found[0], &found[1]], ["UNSURE", "guessed-input"]);
    assert!(found[2].as_str().unwrap().contains("-1"), "{found}");

    // A reference that refuses those inputs leaves the earlier hunts' pass as it was.
    write(
        folder.path(),
        "right.py",
        format!("{READ}assert 0 < min(a) <= max(a) <= 100\nprint(max(a))"),
    );
    let passed = inside(folder.path(), arguments).run();
    assert!(passed.code == 0 && passed.json()["passed"].as_u64() >= Some(100), "{passed:?}");
}
