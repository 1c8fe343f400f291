//! Programs that define a function, as on Programmers and LeetCode.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::{Run, in_project, inside, names_in, write};

const EVERY_TYPE: [&str; 2] = [
    "n, big, x, flag: bool, s, A[], words[], grid[r][c]",
    r#"-9 <= n, A, grid <= 9; 0 <= big <= 10^15; decimals(x, 2); -9 <= x <= 9; s, words ~ [a가"\\ ]{0,5}
    0 <= len(A), len(words) <= 5; 1 <= r, c <= 4"#,
];
const LIST: [&str; 2] = ["A[]", "1 <= len(A) <= 9; 0 <= A <= 9"];
const RIGHT_SUM: &str = "def solution(A):\n    return sum(A)\n";

/// A folder with the programs of `tests/functions`, and these.
fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let (folder, programs) = (tempfile::tempdir().unwrap(), in_project("tests/functions"));
    for name in names_in(&programs) {
        std::fs::copy(programs.join(&name), folder.path().join(name)).unwrap();
    }
    for (name, text) in [("sum.py", RIGHT_SUM)].iter().chain(files) {
        write(folder.path(), name, text);
    }
    folder
}

fn stress(folder: &Path, arguments: &str, [call, rules]: [&str; 2]) -> Command {
    let mut command = inside(folder, &format!("stress {arguments} --cases 60"));
    command.args(["--call", call, "--where", rules]);
    command
}

fn report(folder: &Path, arguments: &str, call: [&str; 2]) -> Value {
    stress(folder, &format!("{arguments} --json --no-fix"), call).run().json()
}

/// Each program counts its calls, prints, and has a trial of its own.
fn every_type_is_passed_in(extension: &str) {
    let (folder, name) = (folder(&[]), format!("programmers.{extension}"));
    let right = report(folder.path(), &format!("{name} --against programmers.py"), EVERY_TYPE);
    assert_eq!(right["verdict"], "AC", "{right}");

    let text = std::fs::read_to_string(folder.path().join(&name)).unwrap();
    write(folder.path(), &name, text.replace("* 100", "* 99"));
    let reference = if extension == "py" { "programmers.js" } else { "programmers.py" };
    let wrong = report(folder.path(), &format!("{name} --against {reference}"), EVERY_TYPE);
    assert_eq!(wrong["verdict"], "WA", "{wrong}");
}

#[test]
fn every_type_is_passed_in_the_scripts() {
    ["py", "js"].into_iter().for_each(every_type_is_passed_in);
}

#[test]
fn every_type_is_passed_in_the_compiled_languages() {
    ["java", "cpp", "c"].into_iter().for_each(every_type_is_passed_in);
}

#[test]
#[ignore = "slow, so `.ci/run` runs it"]
fn every_type_is_passed_in_kotlin() {
    every_type_is_passed_in("kt");
}

/// The answers are written out, so that a fault that all the drivers share would show.
fn leetcode_s_types_are_supplied_in(extension: &str) {
    let folder = folder(&[]);
    for (function, call, input, answer) in [
        ("mirror", "root: TreeNode", "[1,2,3,null,4,5]", "[1,3,2,null,5,4]"),
        ("heads", "lists[]: ListNode", "[[1,2],[],[3]]", "[3,1]"),
        ("turn", "board[][]", r#"[["a","b"],["c","\""]]"#, r#"[["c","\""],["a","b"]]"#),
        ("deepest", "cube[][*][*]", "[[[1],[]],[],[[2,3]]]", "[[[2,3]],[],[[1],[]]]"),
    ] {
        let name = call.split([':', '[']).next().unwrap();
        let rule = if name == "board" { "~ [a-c\"]" } else { "<= 9" };
        let file = format!(
            "format = 3\nid = 'p'\ntitle.en = ''\nrules.en = ''\nreference = 'leetcode.{extension}'
            functions = ['{function}']\ncall = '{call}'\nconstraints = ['{name} {rule}']"
        );
        write(folder.path(), "p.toml", file);
        assert_eq!(inside(folder.path(), "solve p.toml").given(input).ok().trim(), answer);
    }
}

#[test]
fn leetcode_s_types_are_supplied() {
    ["py", "js", "java"].into_iter().for_each(leetcode_s_types_are_supplied_in);
}

#[test]
#[ignore = "slow, so `.ci/run` runs it"]
fn leetcode_s_types_are_supplied_in_cpp() {
    leetcode_s_types_are_supplied_in("cpp");
}

#[test]
fn a_crash_and_a_loop_are_found_on_the_learners_own_line() {
    let programs = [
        (
            "a.py",
            "import sys\n\ndef solution(A):\n    BODY\n    return sum(A)\n",
            "A[1]",
            "while A[0] == 0: pass",
        ),
        (
            "a.js",
            "\nfunction solution(A) {\n\n  BODY\n  return A.reduce((a, b) => a + b);\n}",
            "A[1].toString();",
            "while (A[0] == 0);",
        ),
        (
            "a.java",
            "class Solution {\n  public int solution(int[] A) {\n    int sum = 0;\n    BODY\n    for (int a : A) sum += a;\n    return sum;\n  }\n}",
            "sum = 0 * A[1];",
            "while (A[0] == 0) sum = 0;",
        ),
        (
            "a.cpp",
            "#include <vector>\nint solution(std::vector<int> A) {\n  volatile int sum = 0;\n  BODY\n  for (int a : A) sum = sum + a;\n  return sum;\n}",
            "sum = 0 * A.at(1);",
            "while (A[0] == 0) sum = 0;",
        ),
    ];
    let folder = folder(&[]);
    for (name, text, crash, endless) in programs {
        for (body, verdict) in [(crash, "RE"), (endless, "TLE")] {
            write(folder.path(), name, text.replace("BODY", body));
            let found =
                report(folder.path(), &format!("{name} --against sum.py --time-limit 0.5"), LIST);
            assert_eq!(
                [&found["verdict"], &found["input"], &found["line"]],
                [&json!(verdict), &json!("[0]\n"), &json!(4)],
                "{found}"
            );
            assert!(!found["errors"].to_string().to_lowercase().contains("driver"), "{found}");
        }
    }
}

#[test]
#[ignore = "slow, so `.ci/run` runs it"]
fn an_edit_is_found_in_each_language() {
    let body = "int sum = 0;\nfor (int i = 1; i < SIZE; i++) sum += A[i];\nreturn sum;\n}";
    let programs = [
        ("a.py", "def solution(A):\n    sum = 0\n    for i in range(1, len(A)):\n        sum += A[i]\n    return sum\n".into()),
        ("a.js", format!("function solution(A) {{\n{}", body.replace("int", "let").replace("SIZE", "A.length"))),
        ("a.java", format!("class Solution {{ int solution(int[] A) {{\n{}}}", body.replace("SIZE", "A.length"))),
        ("a.cpp", format!("class Solution {{ public: int total(vector<int>& A) {{\n{}}};", body.replace("SIZE", "A.size()"))),
        ("a.c", format!("int solution(int A[], int A_len) {{\n{}", body.replace("SIZE", "A_len"))),
    ];
    let folder = folder(&[]);
    for (name, text) in programs {
        write(folder.path(), name, text);
        let arguments = format!("{name} --against sum.py --json --fix");
        let found = stress(folder.path(), &arguments, LIST).run().json();
        assert_eq!([&found["line"], &found["evidence"]], [&json!(3), &json!("edit")], "{found}");
    }
}

#[test]
fn an_array_of_c_is_read_as_far_as_the_right_answer_goes() {
    let c = "#include <stdlib.h>\nint* solution(int A[], size_t A_len) {\n  int* answer = malloc(40);\n  for (int i = 0; i < A_len; i++) answer[i] = A[i] % MODULUS;\n  return answer;\n}";
    let folder = folder(&[
        ("same.py", "def solution(A): return A"),
        ("right.c", &c.replace("MODULUS", "10")),
        ("wrong.c", &c.replace("MODULUS", "9")),
    ]);
    assert_eq!(report(folder.path(), "right.c --against same.py", LIST)["verdict"], "AC");
    let wrong = report(folder.path(), "wrong.c --against same.py", LIST);
    assert_eq!([&wrong["expected"], &wrong["output"]], ["[9]\n", "[0]\n"]);
    stress(folder.path(), "same.py --against right.c", LIST).run().fails(2, "how long it is");
}

#[test]
fn samples_give_a_call_with_the_signatures_names() {
    let folder = folder(&[
        ("first.py", "def solution(numbers):\n    return numbers[0] + sum(numbers[2:]) + 1"),
        ("1.txt", "\u{feff}A = [4, 1, 3]\r\n"),
        ("2.txt", "[2,1]"),
    ]);
    let run = || {
        inside(folder.path(), "stress first.py --against sum.py --sample 1.txt 2.txt --json").run()
    };
    let found = run().json();
    assert!(found["guess"].as_str().unwrap().starts_with("--call 'A[]' --where "), "{found}");
    assert_eq!([&found["verdict"], &found["doubt"]], ["UNSURE", "guessed-input"]);

    for (name, text, code, saying) in [
        ("2.txt", "[2,\n1 1]", 2, "2.txt, line 2: this is not JSON"),
        ("2.txt", "[2, 1]\n3", 2, "too many arguments"),
        ("2.txt", "[2, 1]", 4, ""),
        ("2.out", "three", 2, "not one JSON value"),
        ("2.out", "4", 3, "sum.py"),
        ("2.out", "3.0", 4, ""),
    ] {
        write(folder.path(), name, text);
        run().fails(code, saying);
    }
}

#[test]
fn what_cannot_be_called_is_refused_by_name() {
    for (name, text, saying) in [
        ("a.py", "x = 1", "no function was found in a.py"),
        ("a.py", "def solution(A, k): return k", "too few arguments: a.py has solution(A, k)"),
        (
            "a.py",
            "print(sum(map(int, input().split())))",
            "a.py reads input and prints its answer, but sum.py is a function",
        ),
        (
            "a.py",
            "class Cache:\n def __init__(self, n): pass\n def get(self, k): pass",
            "a class to design, Cache",
        ),
        ("a.py", "def one(A): return 1\ndef two(A): return 2", "one, two"),
        ("a.sql", "SELECT name FROM animals;", "SQL"),
        (
            "a.java",
            "class Solution { int solution(String[] A) { return 0; } }",
            "takes A as String[]",
        ),
        ("a.java", "class Solution { public int size(Node root) { return 0; } }", "the type Node"),
    ] {
        let folder = folder(&[(name, text)]);
        stress(folder.path(), &format!("{name} --against sum.py"), LIST).run().fails(2, saying);
    }
}

#[test]
fn a_value_that_a_signature_cannot_hold_is_no_fault_of_the_program() {
    let java =
        "class Solution { int solution(int[] A) { return java.util.Arrays.stream(A).sum(); } }";
    let folder = folder(&[("a.java", java)]);
    let wide = ["A[]", "1 <= len(A) <= 9; 0 <= A <= 10^10"];
    stress(folder.path(), "a.java --against sum.py", wide).run().fails(2, "let A be 10000000000");
    let found =
        report(folder.path(), "a.java --against sum.py", ["A[]", "len(A) == 3; 0 <= A <= 10^9"]);
    assert_eq!([&found["verdict"], &found["doubt"]], ["UNSURE", "wide-answer"]);
}

#[test]
fn a_driver_gets_in_no_programs_way() {
    let programs = [
        (
            "a.js",
            "const console = require('console');\nconst solution = (A) => (console.log(A), A.reduce((a, b) => a + b));",
        ),
        (
            "a.java",
            "class Solution { public int solution(int[] A) { return solution(java.util.Arrays.stream(A).boxed().toArray()); }\npublic int solution(Object[] A) { int sum = 0; for (Object a : A) sum += (Integer) a; return sum; } }",
        ),
        (
            "a.cpp",
            "#include <vector>\nint index;\nint solution(std::vector<int> A) { for (int a : A) index += a; return index; }",
        ),
    ];
    let folder = folder(&programs);
    for (name, _) in programs {
        let found = report(folder.path(), &format!("{name} --against sum.py"), LIST);
        assert_eq!(found["verdict"], "AC", "{found}");
    }
}

#[test]
fn an_input_for_which_the_reference_returns_nothing_is_left_out() {
    let folder = folder(&[
        ("some.py", "def solution(A):\n    if sum(A) > 3: return sum(A)"),
        ("none.py", "def solution(A):\n    print(sum(A))"),
    ]);
    let done = stress(folder.path(), "sum.py --against some.py", LIST).run();
    done.fails(0, "some.py, returned nothing for '[");
    stress(folder.path(), "sum.py --against none.py", LIST).run().fails(3, "returned nothing");
}

#[test]
fn with_input_a_file_is_run_from_its_start() {
    let text = format!("{RIGHT_SUM}print(solution(map(int, input().split())) OFF)");
    let folder =
        folder(&[("a.py", &text.replace("OFF", "+ 1")), ("b.py", &text.replace("OFF", ""))]);
    write(folder.path(), "1.txt", "1 2");
    for inputs in ["--input A[2]", "--sample 1.txt"] {
        let arguments = format!("stress a.py --against b.py --json --no-fix {inputs}");
        assert_eq!(inside(folder.path(), &arguments).run().json()["verdict"], "WA");
    }
    assert_eq!(report(folder.path(), "a.py --against b.py", LIST)["verdict"], "AC");
}

#[test]
fn a_call_becomes_a_problem_for_a_class_and_for_tests() {
    let folder = folder(&[
        ("class/ana.js", "const solution = (A) => A.reduce((a, b) => a + b);"),
        ("class/bo.py", "def solution(A):\n    print(sum(A))"),
        ("class/cy.py", "print(input())"),
    ]);
    stress(folder.path(), "sum.py --against sum.py --write-problem sum.toml", LIST).run().ok();
    let marks = inside(folder.path(), "check sum.toml class --cases 60 --json --no-fix").run().out;
    let mut rows = Vec::from_iter(marks.lines().map(|it| it.parse::<Value>().unwrap()));
    rows.sort_by_key(|row| row["student"].to_string());
    let verdicts = Vec::from_iter(rows.iter().map(|row| row["verdict"].as_str()));
    assert_eq!(verdicts, [Some("AC"), Some("WA"), None], "{marks}");

    inside(folder.path(), "tests sum.toml --out tests --cases 5").run().ok();
    let tests = folder.path().join("tests");
    let read = |name: &String| std::fs::read_to_string(tests.join(name)).unwrap();
    let texts = Vec::from_iter(names_in(&tests).iter().map(read));
    assert_eq!(texts.len(), 10);
    for pair in texts.chunks(2) {
        let values: Vec<i32> = serde_json::from_str(&pair[0]).unwrap();
        assert_eq!(pair[1], format!("{}\n", values.iter().sum::<i32>()));
    }
}
