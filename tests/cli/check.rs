//! Files as learners keep them, and the options of `check` and `tests`.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::{C_WALK, PYTHON_WALK, Run, fewest, names_in, program, write};

fn quick(source: &Path) -> Command {
    let mut command = fewest("check 16953 --cases 0 --no-fix");
    command.arg(source);
    command
}

#[test]
fn java_with_a_package_and_a_hangul_class_runs_under_any_locale() {
    let folder = tempdir().unwrap();
    let source = format!(
        "package 백준.silver;\npublic class 에이비 {{ static class 답 {{ int n; }}\n public static void main(String[] x) {{\n\
         var in = new java.util.Scanner(System.in); long a = in.nextLong(), b = in.nextLong(); {C_WALK}\n\
         답 it = new 답(); it.n = n; System.out.println(it.n); }} }}"
    );
    let path = write(folder.path(), "내 풀이\u{2005}1/에이비.java", source);
    let done = quick(&path).env("LC_ALL", "C").run();
    assert!(
        done.code == 0
            && done.err.contains("`package` line")
            && done.err.contains("Main, not 에이비"),
        "{done:?}"
    );
    assert_eq!(names_in(path.parent().unwrap()).len(), 1);
}

#[test]
fn source_in_cp949_with_crlf_runs_as_the_same_text() {
    let folder = tempdir().unwrap();
    let body = format!(
        "'\nassert word == '\\uc815\\ub2f5'\na, b = map(int, open(0).read().split())\n{PYTHON_WALK}"
    )
    .replace('\n', "\r\n");
    let source =
        [b"# -*- coding: cp949 -*-\r\nimport queue\r\nword = '\xc1\xa4\xb4\xe4", body.as_bytes()]
            .concat();
    quick(&write(folder.path(), "queue.py", source)).run().ok();
    assert_eq!(names_in(folder.path()), ["queue.py"]);
}

#[test]
fn a_local_input_file_is_noticed_and_can_be_supplied() {
    let folder = tempdir().unwrap();
    for name in ["input.txt", "./input/1107.txt", "data/stdin", "../input.txt"] {
        let path = write(
            folder.path(),
            "a.py",
            format!("a, b = map(int, open('{name}').read().split())\n{PYTHON_WALK}"),
        );
        quick(&path).run().fails(1, &format!("--input-file {name}"));
        quick(&path).args(["--input-file", name]).run().ok();
    }
    assert_eq!(names_in(folder.path()), ["a.py"]);
}

#[test]
fn c_gets_the_judges_macro_and_a_large_stack() {
    let folder = tempdir().unwrap();
    let source = format!(
        "#include <bits/stdc++.h>\nint deep(int n) {{ volatile char pad[1000]; pad[0] = 1; return n ? deep(n - 1) + pad[0] : 0; }}\n\
         int main() {{\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n\
         deep(40000); long long a, b; std::cin >> a >> b; {C_WALK} std::cout << n; }}"
    );
    quick(&write(folder.path(), "a.cpp", source)).run().ok();
}

#[test]
fn a_compile_error_is_the_programs_fault_and_a_missing_compiler_is_not() {
    let folder = tempdir().unwrap();
    for name in ["broken.c", "broken.py", "broken.js", "broken.java"] {
        let done = quick(&write(folder.path(), name, "int main( {")).arg("--json").run();
        assert_eq!((done.code, &done.json()["verdict"]), (1, &"CE".into()));
        assert!(done.json()["errors"].as_str().unwrap().contains(name), "{done:?}");
    }
    quick(&folder.path().join("broken.c")).env("PATH", "").run().fails(3, "to install it");
    assert!(fewest("doctor").env("PATH", "").run().ok().contains("to install"));
    assert!(fewest("doctor").run().ok().contains("javac "));
    quick(&write(folder.path(), "a.txt", "")).run().fails(2, "--runtime");
}

#[test]
fn a_hint_hides_the_case_and_a_guess_is_judged_alone() {
    let wrong = program("boj-1107/zero_has_no_digits.c");
    let hinted = fewest("check 1107 --hint").arg(&wrong).run();
    assert!(
        hinted.code == 1
            && hinted.out.contains("In each failure")
            && !hinted.out.contains("Expected"),
        "{hinted:?}"
    );
    assert!(fewest("check 1107 --hint --json").arg(&wrong).run().json()["input"].is_null());

    let guess = |input| fewest("check 1107").arg(&wrong).args(["--case", input]).run();
    assert!(guess("5457 3 6 7 8").ok().contains("gets it right"));
    assert!(guess("0 0").out.contains("breaks the program"));
    guess("600000 0").fails(2, "not a legal input");
}

#[test]
fn saved_counterexamples_overwrite_nothing_and_run_first() {
    let (folder, wrong) = (tempdir().unwrap(), program("boj-16953/else_halves.cpp"));
    let older = write(folder.path(), "boj-16953-1.out", "older");
    for _ in 0..2 {
        fewest("check 16953 --no-fix --save")
            .arg(folder.path())
            .arg(&wrong)
            .run()
            .fails(1, "saved");
    }
    assert_eq!(names_in(folder.path()), ["boj-16953-1.out", "boj-16953-2.in", "boj-16953-2.out"]);
    assert_eq!(fs::read_to_string(older).unwrap(), "older");
    assert_eq!(
        fewest("check 16953 --json --no-fix --tests").arg(folder.path()).arg(&wrong).run().json()["passed"],
        0
    );
}

#[test]
fn a_wrong_published_answer_is_not_held_against_the_program() {
    let folder = tempdir().unwrap();
    write(folder.path(), "blog.in", "6711\r\n2\r\n1 2");
    write(folder.path(), "blog.out", "23\n");
    let done = fewest("check 1107 --cases 0 --tests")
        .arg(folder.path())
        .arg(program("boj-1107/two_sweeps.c"))
        .run();
    done.fails(0, "says 23, but the right answer is 6");
}

#[test]
fn tests_are_exported_in_each_format() {
    let folder = tempdir().unwrap();
    let export = |options: &str| {
        fewest(&format!("tests 16953 --cases 4 {options}")).current_dir(folder.path()).run()
    };
    let read = |path: &str| fs::read_to_string(folder.path().join(path)).unwrap();
    for options in
        ["--out oj", "--out oj", "--out kattis --format kattis", "--out cph --format cph"]
    {
        export(options).ok();
    }
    assert_eq!([read("oj/001-sample.in"), read("oj/004-core.out")], ["2 162\n", "2\n"]);
    assert_eq!(
        [read("kattis/data/sample/002-sample.ans"), read("kattis/data/secret/004-core.in")],
        ["-1\n", "1 2\n"]
    );
    let list: serde_json::Value = serde_json::from_str(&read("cph/boj-16953.json")).unwrap();
    assert_eq!(list[0], serde_json::json!({"input": "2 162\n", "output": "5\n"}));
    write(folder.path(), "oj/001-sample.in", "mine");
    export("--out oj").fails(2, "nothing was written");
}
