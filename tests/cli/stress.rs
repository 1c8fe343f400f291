//! `stress`, and problem files that name a reference, with real programs.

use crate::{Run, fewest, in_project, inside, names_in, write};

const ARRAYS: [&str; 4] = ["--input", "N; A[N]", "--where", "1 <= N <= 50; -9 <= A <= 9"];

/// A folder with the example's programs and samples.
fn folder() -> tempfile::TempDir {
    let (folder, example) = (tempfile::tempdir().unwrap(), in_project("examples/stress"));
    for name in names_in(&example) {
        std::fs::copy(example.join(&name), folder.path().join(name)).unwrap();
    }
    folder
}

#[test]
fn the_report_has_no_problem_and_says_when_the_shape_is_a_guess() {
    let folder = folder();
    let stress = || inside(folder.path(), "stress mine.py --against brute.py --json --no-fix");
    let report = stress().args(ARRAYS).arg("--save=saved").run().json();
    assert!(report["problem"].is_null() && report.get("guess").is_none(), "{report}");
    assert_eq!([&report["input"], &report["expected"]], ["1\n-1\n", "-1\n"]);
    assert_eq!(names_in(&folder.path().join("saved")), ["stress-1.in", "stress-1.out"]);

    write(folder.path(), "3.in", "\u{feff}3 \r\n1\t2  -3\r\n\r\n");
    let report = stress().args(["--sample", "1.in", "3.in"]).run().json();
    assert!(
        report["guess"].as_str().unwrap().starts_with("--input 'N; A[N]' --where '"),
        "{report}"
    );
}

#[test]
fn a_users_own_input_is_shrunk() {
    let folder = folder();
    let values: String = (0..10_000).map(|at| format!("{}\n", 1000 + at % 7000)).collect();
    write(folder.path(), "judge/big.in", format!("10000\n{values}"));
    write(folder.path(), "all.py", "print(max(map(int, open(0).read().split()[1:])))");
    write(folder.path(), "most.py", "print(min(7990, max(map(int, open(0).read().split()[1:]))))");
    let stress = || {
        let mut stress = inside(folder.path(), "stress most.py --against all.py --json --no-fix");
        stress.args(["--input", "N; N times: x", "--where", "1 <= N <= 10^5; 1 <= x <= 10^4"]);
        stress
    };
    for report in [stress().arg("--tests=judge").run(), stress().arg("--case=3 5 9000 1").run()] {
        assert_eq!(report.json()["input"], "1\n7991\n");
    }
    stress().arg("--case=1 0").run().fails(2, "1 <= x <= 10^4");
}

#[test]
fn a_generator_a_validator_and_a_checker_get_testlibs_arguments() {
    let folder = folder();
    let programs = [
        (
            "make.py",
            "import sys\nseed = int(sys.argv[1])\nprint(5)\nprint(*[seed * k % 9 - 9 for k in range(5)])",
        ),
        ("legal.py", "n = int(input())\nassert n >= 2 and len(input().split()) == n, 'too short'"),
        (
            "testlib.h",
            "#include <stdio.h>\nint number(char *path) { int n; fscanf(fopen(path, \"r\"), \"%d\", &n); return n; }",
        ),
        (
            "near.c",
            "#include \"testlib.h\"\nint main(int c, char **v) { if (number(v[2]) - number(v[3]) < 3) return 0; fputs(\"too far\", stderr); return 1; }",
        ),
    ];
    for (name, text) in programs {
        write(folder.path(), name, text);
    }
    let stress = |more: &str| {
        inside(
            folder.path(),
            &format!("stress mine.py --against brute.py --generator make.py --no-fix {more}"),
        )
        .run()
    };
    assert!(stress("--json").json()["input"].as_str().unwrap().starts_with("5\n"));
    let done = stress("--validator legal.py --checker near.c");
    assert!(
        done.out.contains("\n2\n-3 -3\n") && done.out.contains("rejects it: too far"),
        "{done:?}"
    );
    inside(
        folder.path(),
        "stress mine.py --against brute.py --generator make.py --validator legal.py",
    )
    .arg("--case=1\n5")
    .run()
    .fails(2, "too short");
}

#[test]
fn what_cannot_be_used_is_refused_with_its_cause() {
    let folder = folder();
    write(folder.path(), "broken.c", "int main( {");
    let stress = |more: &str| inside(folder.path(), &format!("stress mine.py {more}"));
    stress("--against broken.c")
        .args(ARRAYS)
        .run()
        .fails(2, "the reference, broken.c, does not compile");
    stress("--against brute.py --input N;A[M]").run().fails(2, "^");
    stress("--against brute.py --input N --where N%4==2*N+9 --where 1<=N<=9")
        .run()
        .fails(2, "no input");
    stress("--against brute.py --sample 1.in --input N").run().fails(2, "--sample");
    stress("--against brute.py --input N --tolerance 5").run().fails(2, "from 0 to 1");
    stress("--against brute.py --input N --cases 20").run().fails(3, "probably wrong");
}

#[test]
fn a_written_problem_can_be_checked_exported_and_solved_from_anywhere() {
    let folder = folder();
    std::fs::create_dir(folder.path().join("set")).unwrap();
    let stress = || {
        inside(
            folder.path(),
            "stress mine.py --against brute.py --no-fix --write-problem set/run.toml",
        )
    };
    stress().args(ARRAYS).run().fails(1, "the problem is saved");
    stress().args(["--sample", "1.in"]).run().fails(2, "already there");

    let file = folder.path().join("set/run.toml");
    let report =
        fewest("check --json --no-fix").arg(&file).arg(folder.path().join("mine.py")).run().json();
    assert_eq!([&report["problem"], &report["input"]], ["run", "1\n-1\n"]);
    assert_eq!(fewest("solve --batch").arg(&file).given("2 -5 -3\n1 70").ok(), "-3\n70\n");
    fewest("solve --strict").arg(&file).given("1\n70\n").fails(2, "-9 <= A <= 9");
    fewest("explain").arg(&file).given("1 7").fails(2, "nothing to explain");

    inside(folder.path(), "tests set/run.toml --cases 14 --out out").run().ok();
    let names = names_in(&folder.path().join("out"));
    let [input, output] = [26, 27]
        .map(|at| std::fs::read_to_string(folder.path().join("out").join(&names[at])).unwrap());
    assert!(names.len() == 28 && input.starts_with("50\n"), "{names:?}");
    assert_eq!(fewest("solve --strict").arg(&file).given(input).ok(), output);
}

#[test]
fn a_stored_file_opens_and_show_runs_none_of_its_programs() {
    let folder = tempfile::tempdir().unwrap();
    let stored = include_str!("../data/format-2-reference.toml");
    let file = write(folder.path(), "p.toml", stored);
    // Neither program is there yet.
    assert!(fewest("show").arg(&file).run().ok().contains("reference: programs/mean.py"));
    write(folder.path(), "programs/legal.py", "");
    write(
        folder.path(),
        "programs/mean.py",
        "for _ in range(int(input())):\n n = int(input())\n print(sum(map(int, input().split())) / n)",
    );
    assert_eq!(fewest("solve").arg(&file).given("2 1 4 2 1 2").ok(), "4.0\n1.5\n");

    let mistakes = [
        ("format = 2", "format = 1", "is a key of format 2"),
        ("guessed = false", "moves = ['x+1']", "line 12: moves is for a problem with moves"),
        ("guessed = false", "exact = true", "only one of these keys"),
        ("A[N])", "A[M])", "line 9: a count may use"),
        ("1 2\"", "2 2\"", "line 18: this sample is not a legal input"),
    ];
    for (right, wrong, message) in mistakes {
        let file = write(folder.path(), "p.toml", stored.replacen(right, wrong, 1));
        fewest("show").arg(file).run().fails(2, message);
    }
}
