//! `path`, and problem files.

use std::path::{Path, PathBuf};

use crate::{Run, fewest, in_project, program, write};

#[test]
fn path_answers_with_a_route() {
    let answer = |arguments: &str| {
        fewest(&format!("path {arguments} --json")).run().json()["answer"].clone()
    };
    assert_eq!(answer("2 162 --move x*2 x*10+1"), "4");
    assert_eq!(answer("--move x*2 2 163"), "-1");
    assert_eq!(answer("0 10^18 --move x+1"), "1000000000000000000");
    assert_eq!(answer("3 -4 --move -x --move x+1 --within -9..9"), "2");
    fewest("path 3 -4 --move x-1").run().fails(2, "--within");
    fewest("path 1 2 --move x+y").run().fails(2, "unknown name");
    fewest("path 3 5 --move x*x --move x%2").run().fails(3, "--within");
}

#[test]
fn path_takes_ends_and_moves_as_people_write_them() {
    assert!(fewest("path -10^3 0 --move x+1 --within ..").run().ok().starts_with("1000\n"));
    // Of equal routes, the one whose move was written first wins, with or without its own flag.
    assert_eq!(fewest("path 1 2 --move x-1 2x --move x+1").run().ok(), "1\n1 → 2 (2x)\n");
    fewest("path 1 2 --move *2").run().fails(2, "did you mean x*2?");
    fewest("path --mvoe x+1 1 2").run().fails(2, "--mvoe");
}

#[test]
fn path_notes_a_likely_slip_and_still_answers() {
    let done = fewest("path 8 1 --move -1").run();
    done.fails(0, "write x-1");
    assert!(done.out.starts_with("-1\n"));

    let with_move = |text| fewest("path 1 5 --within 1..9 --move x+4 --move").arg(text).run();
    for text in ["x-1 costs -5", "x-1 costs 0-x", "x-1 costs 2^64", "x-1 costs 1/0"] {
        let done = with_move(text);
        done.fails(0, "the cost of the move x-1 can never be legal");
        assert!(done.out.starts_with("1\n"));
    }
    for text in ["x-1 costs 5-x", "x-1 costs 0", "3"] {
        assert_eq!(with_move(text).err, "");
    }
}

/// A problem file that reads A and B, with these further keys.
fn problem_file(folder: &Path, keys: &str) -> PathBuf {
    let (head, _) = include_str!("../data/a-to-b.toml").split_once("moves = ").unwrap();
    write(folder, "p.toml", format!("{head}{keys}"))
}

#[test]
fn an_error_names_the_limit_that_was_met() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |keys, input| fewest("solve").arg(problem_file(folder.path(), keys)).given(input);
    let counted = "moves = ['x+1', '1+x']\noutput.template = '{ways}'";
    let limits = [
        (fewest("solve 13913 100000000 0").run(), "the best route has 100000000 moves"),
        (solve(counted, "1 200"), "so many best routes"),
        (fewest("path 0 10^38 --move").arg("x+1 costs 9").run(), "its cost or its length"),
        (fewest("path 3 2 --move x^200%7 --within 0..6").run(), "inside a move's formula"),
    ];
    for (done, limit) in limits {
        done.fails(3, limit);
        assert!(!done.err.contains("within"), "{done:?}");
    }
    solve("moves = ['x*x', 'x%2']", "3 5").fails(3, "`within` in the problem file");
}

#[test]
fn a_range_that_fits_an_array_is_searched_whole() {
    let out = fewest("path 0 10^7 --move x+2 --within 0..10^7").run().ok();
    assert!(out.starts_with("5000000\n"));
}

#[test]
fn max_cost_bounds_the_search() {
    let folder = tempfile::tempdir().unwrap();
    let file = problem_file(folder.path(), "moves = ['x+2', 'x-2']\nmax_cost = 5");
    let run = |command, input| fewest(command).arg(&file).given(input).ok();
    assert_eq!(run("solve --batch", "1 2\n1 11\n1 13\n"), "-1\n5\n-1\n");
    assert!(run("explain", "1 2").contains("No route costs 5 or less."));
    assert!(run("explain", "1 13").contains("costs 6, which is over the limit of 5"));
}

#[cfg(unix)]
#[test]
fn a_files_words_are_escaped_only_on_a_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let keys = r#"moves = ["x*2"]
        output.unreachable = "\u001b[2J\u202eNO""#;
    let file = problem_file(folder.path(), keys);
    assert_eq!(fewest("solve").arg(&file).given("1 3").ok(), "\x1b[2J\u{202e}NO\n");

    let on_terminal = |flags: &[&str]| {
        let spawn = "import pty, sys; pty.spawn(sys.argv[1:])";
        let mut python = std::process::Command::new("python3");
        python.args(["-c", spawn, env!("CARGO_BIN_EXE_fewest"), "solve"]);
        python.arg(&file).args(["1", "3"]).args(flags).run()
    };
    assert_eq!(on_terminal(&[]).out.trim_end(), r"\x1b[2J\u{202e}NO");
    let json = on_terminal(&["--json"]);
    assert!(json.out.is_ascii() && json.json()["answer"] == "\x1b[2J\u{202e}NO", "{json:?}");
}

#[test]
fn a_problem_file_works_wherever_an_id_does() {
    let file = in_project("tests/data/a-to-b.toml");
    assert_eq!(fewest("solve").arg(&file).given("100 40021").ok(), "5\n");
    assert!(fewest("show").arg(&file).run().ok().contains("2 s (assumed), 1024 MB (assumed)"));
    let report = fewest("check --json --no-fix")
        .arg(&file)
        .arg(program("boj-16953/counts_from_zero.py"))
        .run()
        .json();
    assert_eq!([&report["mistake"], &report["input"]], ["off-by-one", "1 2\n"]);
}

#[test]
fn a_stored_file_with_a_state_opens() {
    let file = in_project("tests/data/format-2-state.toml");
    assert_eq!(fewest("solve").arg(&file).given("4 2\n4 3 1 2\n").ok(), "3\n");
}

#[test]
fn a_mistake_in_a_problem_file_is_reported_at_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let mistakes = [
        ("format = 1", "format = 99\nnew_key = 1", "line 2: this file has format 99"),
        (
            "format = 1",
            "format = 1\ntime_limits.go = 1",
            "line 3: time_limits is a key of format 2",
        ),
        ("format = 1", "format = 2\ntime_limits.cobol = 1", "line 3: unknown language"),
        ("format = 1", "format = 2\ntime_limits.go = 0", "line 3: time_limit is"),
        ("format = 1", "format = 2\njudge = \"uva\"", "line 3: unknown value `uva`"),
        ("1 <= A < B <= 10^9", "A + B", "line 10: a condition is needed here, such as 1 <= N"),
        ("target = \"B\"", "target = \"x/2 == B\"", "line 12: x cannot be used here"),
        ("format = 1", "format = 2\nmost_cases = 9", "line 3: most_cases needs the key cases"),
        ("a-to-b-file", "../x", "line 3: an id is"),
        ("input = \"A B\"", "input = \"A x\"", "line 9: a field needs"),
        ("1 <= A < B <= 10^9", "1 <= A < B <= 1", "line 10: no input meets"),
        ("1 <= A < B <= 10^9", "1 <= A < B", "line 10: the constraints must give A"),
        ("start =", "strat =", "line 11: unknown key `strat`"),
        ("target = \"B\"", "target = \"C\"", "line 12: unknown name"),
        ("x*10+1", "x*10+", "line 13: a number or a name is missing"),
        ("{cost+1}", "{price}", "line 16: a template may use"),
        ("{cost+1}", "{letters}", "line 16: output.letters"),
        ("2 162", "2 1", "line 19: this sample is not a legal input"),
        ("\"5\"", "\"4\"", "line 20: the file's own rules contradict this sample; they give 5"),
    ];
    for (right, wrong, message) in mistakes {
        let text = include_str!("../data/a-to-b.toml").replacen(right, wrong, 1);
        fewest("show").arg(write(folder.path(), "p.toml", text)).run().fails(2, message);
    }
}

#[test]
fn a_file_in_one_language_shows_what_it_has() {
    let english = fewest("show --lang ko").arg(in_project("tests/data/format-2.toml")).run().ok();
    assert!(english.contains("dial: The dial") && english.contains("언어별 제한"), "{english}");
    let folder = tempfile::tempdir().unwrap();
    let text = include_str!("../data/format-2.toml").replace(".en =", ".ko =");
    let korean = fewest("show").arg(write(folder.path(), "p.toml", text)).run().ok();
    assert!(korean.contains("dial: The dial"), "{korean}");
}

#[test]
fn json_gives_each_instance_of_an_input_its_line() {
    let out = fewest("solve 9019 --json").given("2\n1000 1\n1 16\n").ok();
    let lines: Vec<serde_json::Value> =
        out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!([&lines[0]["answer"], &lines[1]["steps"][0]["times"]], ["L", "4"]);
}
