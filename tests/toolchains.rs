//! Programs under newer compilers and interpreters than the system's, confined and not.
//!
//! ```sh
//! FEWEST_TOOLCHAINS=$(scripts/more-toolchains) cargo test --test toolchains -- --ignored
//! ```
//!
//! Kotlin must be on the PATH too: see `scripts/more-languages`.

#![cfg(target_os = "linux")]

mod common;

use std::path::{Path, PathBuf};

use common::{Checked, Sharing, fewest, in_project};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

const C_COMPILERS: [&str; 3] = ["gcc14", "gcc15", "clang"];
const PYTHONS: [&str; 2] = ["python3.12", "python3.13"];
const CONFINEMENTS: [&str; 2] = ["--sandbox", "--no-sandbox"];
/// One case of BOJ 16953, whose answer is 5.
const ONE_CASE: [&str; 3] = ["16953", "--case", "2 162"];

fn command(toolchain: &str, source: &Path, arguments: &[&str]) -> std::process::Command {
    let all = std::env::var_os("FEWEST_TOOLCHAINS").expect("see scripts/more-toolchains");
    let bin = Path::new(&all).join(toolchain).join("bin");
    assert!(bin.is_dir(), "{} is missing", bin.display());
    let mut check = fewest();
    check.args(["--lang", "en", "check"]).args(arguments).arg(source);
    check.env("PATH", format!("{}:{}", bin.display(), std::env::var("PATH").unwrap()));
    check.env("LC_ALL", "C").env_remove("JAVA_HOME");
    check
}

/// The report, with the notes as one more field.
fn check(toolchain: &str, source: &Path, arguments: &[&str]) -> Value {
    let checked = Checked::run(&mut command(toolchain, source, arguments), Sharing::SideBySide);
    let mut report: Value = checked.report().unwrap();
    report["notes"] = String::from_utf8_lossy(&checked.output.stderr).into();
    report
}

/// Checks it confined and not.
#[track_caller]
fn assert_reports(
    toolchain: &str,
    source: &Path,
    arguments: &[&str],
    holds: impl Fn(&Value) -> bool,
) {
    for confinement in CONFINEMENTS {
        let report = check(toolchain, source, &[&[confinement], arguments].concat());
        assert!(holds(&report), "{toolchain} {confinement}: {report}");
    }
}

fn passes(report: &Value) -> bool {
    report["verdict"] == "AC"
}

fn write(folder: &TempDir, name: &str, text: &str) -> PathBuf {
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    path
}

const OLD_C: &str = "#include <stdio.h>
#include <stdlib.h>
int cmp(int *a, int *b) { return *a - *b; }
void nothing() { return 0; }
twice(n) { return 2 * n; }
main() {
    int a[2] = {9, 2}, zero = NULL, bool = strlen(\"a\");
    qsort(a, 2, sizeof(int), cmp);
    printf(\"%d\", twice(a[0]) + zero + bool);
}";

#[test]
#[ignore = "`.ci/full` installs its toolchains"]
fn c_that_was_only_warned_of_still_compiles_and_a_real_error_is_all_that_is_shown() {
    let folder = tempdir().unwrap();
    let (right, broken) = (write(&folder, "a.c", OLD_C), OLD_C.replace("+ zero", "+ none"));
    let broken = write(&folder, "b.c", &broken);
    for toolchain in C_COMPILERS {
        assert_reports(toolchain, &right, &ONE_CASE, passes);
        assert_reports(toolchain, &broken, &ONE_CASE, |report| {
            report["errors"].as_str().is_some_and(|it| it.matches("error:").count() == 1)
        });
    }
}

#[test]
#[ignore = "`.ci/full` installs its toolchains"]
fn such_c_is_also_sanitized_and_edited() {
    let folder = tempdir().unwrap();
    let crashes = OLD_C.replace("    qsort", "    *(volatile int *)0 = 1;\n    qsort");
    let crashes = write(&folder, "a.c", &crashes);
    let wrong = "int cmp(int *a, int *b) { return *a - *b; }
        main() { int v[2], n = 0; scanf(\"%d %d\", v, v + 1); qsort(v, 2, 4, cmp);
            for (; v[1] > v[0] && (v[1] % 2 == 0 || v[1] % 10 == 1); n++) v[1] /= v[1] % 2 ? 10 : 2;
            printf(\"%d\", v[0] == v[1] ? n : -1); return 0; }";
    let wrong = write(&folder, "b.c", &format!("#include <stdlib.h>\n{wrong}"));
    for toolchain in C_COMPILERS {
        assert_reports(toolchain, &crashes, &ONE_CASE, |report| report["line"] == 8);
        let mut fix = command(toolchain, &wrong, &["16953", "--fix", "--json"]);
        let output = fix.env("FEWEST_COUNTS_ONLY", "1").output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(report["fix"].is_string(), "{toolchain}: {report}");
    }
}

#[test]
#[ignore = "`.ci/full` installs its toolchains"]
fn what_gccs_library_has_compiles_with_libcxx() {
    let folder = tempdir().unwrap();
    let (all, two) = ("#include <bits/stdc++.h>", "#include <algorithm>\n#include <iostream>");
    for (headers, body) in [
        (all, "cout << __gcd(-6, -9) + std::__gcd(10LL, 15LL) + __lg(9) + __lg(1ULL);"),
        (all, "register long n = 5; int a[]{n}; random_shuffle(a, a + 1); cout << *a;"),
        (all, "int a[5]; cout << span<int>(a).size();"),
        (all, "for (int it : views::iota(5, 6)) cout << it * popcount(4u) * int(numbers::phi);"),
        (two, "int a[]{10}; random_shuffle(a, a + 1); cout << __gcd(*a, 15);"),
    ] {
        let text = format!("{headers}\nusing namespace std;\nint main() {{ {body} }}");
        let source = write(&folder, "a.cpp", &text);
        assert_reports("clang", &source, &ONE_CASE, passes);
        assert!(passes(&check("gcc15", &source, &ONE_CASE)), "{body}");
    }
}

const HANGUL_PROBLEM: &str = r#"format = 1
id = "count"
title.en = "Count"
rules.en = "Count up to N."
input = "N"
constraints = ["1 <= N <= 60"]
start = "0"
target = "N"
moves = ["x+1"]
output.template = "정답 {cost}"
"#;

/// Each writes how it was started to `LOG`, where it may.
const COUNTERS: [(&str, &str, &str); 4] = [
    (
        "jdk21",
        "Main.java",
        r#"import java.io.*;
        public class Main { public static void main(String[] words) {
            System.out.println("정답 " + new java.util.Scanner(System.in).nextInt());
            try (var log = new FileWriter("LOG", true)) {
                log.write(System.getProperty("java.class.path"));
            } catch (IOException refused) {} } }"#,
    ),
    (
        "jdk21",
        "a.kt",
        r#"fun main() { println("정답 " + readLine())
            runCatching { java.io.File("LOG").appendText(System.getProperty("java.class.path")) } }"#,
    ),
    (PYTHONS[0], "a.py", PYTHON_COUNTER),
    (PYTHONS[1], "a.py", PYTHON_COUNTER),
];
const PYTHON_COUNTER: &str = "print('정답', input())
try: open('LOG', 'a').write(open('/proc/self/cmdline').read())
except OSError: pass";

#[test]
#[ignore = "`.ci/full` installs its toolchains"]
fn hangul_is_printed_under_any_locale_fresh_and_warm() {
    for (toolchain, name, text) in COUNTERS {
        let folder = tempdir().unwrap();
        let (problem, log) = (write(&folder, "a.toml", HANGUL_PROBLEM), write(&folder, "log", ""));
        let source = write(&folder, name, &text.replace("LOG", log.to_str().unwrap()));
        assert_reports(toolchain, &source, &[problem.to_str().unwrap()], passes);
        // One warm run with a wrong output would have made all the rest fresh.
        let warm_runs = std::fs::read_to_string(log).unwrap().matches("warm-runner").count();
        assert!(warm_runs >= 30, "{toolchain} {name}: {warm_runs}");
    }
}

#[test]
#[ignore = "`.ci/full` installs its toolchains"]
fn the_versions_limit_on_recursion_is_named_only_when_it_was_met() {
    let folder = tempdir().unwrap();
    for (limit, cache, verdict, is_named) in [
        (1_000_000, "@lru_cache(None)", "RE", true),
        (300, "@lru_cache(None)", "RE", false),
        (15_000, "", "RE", false),
        (1_000_000, "", "AC", false),
    ] {
        let text = format!(
            "import sys\nfrom functools import lru_cache\nsys.setrecursionlimit({limit})\n\
             {cache}\ndef down(n): return down(n - 1) if n else 5\nprint(down(20000))"
        );
        let source = write(&folder, "a.py", &text);
        for toolchain in PYTHONS {
            let note = format!("this version, Python {}", &toolchain["python".len()..]);
            assert_reports(toolchain, &source, &ONE_CASE, |report| {
                report["verdict"] == verdict
                    && report["notes"].as_str().unwrap().contains(&note) == is_named
            });
        }
    }
}

/// A right and a wrong program of `tests/programs`, and one of `tests/lines` that crashes.
const NATIVE: [&str; 4] = [
    "programs/boj-16953/map_bfs.cpp",
    "programs/boj-16953/odd_drops_digit.c",
    "lines/boj-16953/int_overflow.c",
    "lines/boj-16953/stoi_empty.cpp",
];
const JAVA: [&str; 3] = [
    "programs/boj-16953/package_and_class.java",
    "programs/boj-1107/tokenizes_null.java",
    "lines/boj-16953/ParseTooBig.java",
];
const PYTHON: [&str; 3] = [
    "programs/boj-16953/reverse_walk.py",
    "programs/boj-1107/digit_by_digit.py",
    "lines/boj-16953/returns_none.py",
];

#[test]
#[ignore = "`.ci/full` installs its toolchains"]
fn programs_of_the_corpus_get_their_verdicts_and_their_lines() {
    let groups = [(&C_COMPILERS[..], &NATIVE[..]), (&["jdk21"], &JAVA), (&PYTHONS, &PYTHON)];
    for (toolchains, programs) in groups {
        for program in programs {
            let (path, problem) = (in_project("tests").join(program), program.split('/').nth(1));
            let text = std::fs::read_to_string(&path).unwrap();
            let is_as_labelled = |report: &Value| match text.split_once("expect: ") {
                Some((_, label)) => label.starts_with(report["verdict"].as_str().unwrap()),
                None => (report["line"].as_u64())
                    .and_then(|line| text.lines().nth(line as usize - 1))
                    .is_some_and(|line| line.contains("here: crash")),
            };
            for toolchain in toolchains {
                let arguments = [problem.unwrap(), "--cases", "100"];
                assert_reports(toolchain, &path, &arguments, is_as_labelled);
            }
        }
    }
}
