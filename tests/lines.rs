//! Programs that crash or never end, each checked through the command line for its line.
//!
//! In a program in `tests/lines/PROBLEM/`, a comment `here: crash` or `here: loop` marks each line
//! that may be named. The programs and their marks are model-written.
//!
//! `cargo test` checks one crash, and the gate all the crashes. Which line a sample of the stack meets is a matter
//! of chance, so a loop gets a second try. This checks them all:
//!
//! ```sh
//! cargo test --release --test lines -- --include-ignored
//! ```

mod common;

use std::path::Path;
use std::process::ExitCode;

use common::{Checked, Sharing, fewest, in_project, sorted};
use libtest_mimic::{Arguments, Failed, Trial};
use serde_json::Value;

fn check(path: &Path, sharing: Sharing) -> Result<(), Failed> {
    let problem = path.parent().and_then(Path::file_name).unwrap();
    let mut check = fewest();
    check.args(["check", "--time-limit", "1"]).arg(problem).arg(path);
    let report: Value = Checked::run(&mut check, sharing).report()?;
    let source = std::fs::read_to_string(path)?;
    let named = report["line"].as_u64().and_then(|line| source.lines().nth(line as usize - 1));
    let mark = format!("here: {}", report["evidence"].as_str().unwrap_or("none"));
    match named {
        Some(line) if line.contains(&mark) => Ok(()),
        _ => Err(format!("wrong line: {report}").into()),
    }
}

/// The report names the queue of a search that marks nothing, and the lines that add to it.
fn check_queue(problem: &str, file: &str, case: &str, lines: &str) -> Result<(), Failed> {
    let mut check = fewest();
    check.args(["check", "--lang", "en", "--no-fix", "--time-limit", "1", "--case", case, problem]);
    let output = check.arg(in_project("tests/lines").join(problem).join(file)).output()?;
    let text = Vec::from_iter(str::from_utf8(&output.stdout)?.split_whitespace()).join(" ");
    let is_named = ["`q` grew to", "items, with only", lines].iter().all(|it| text.contains(it));
    if is_named { Ok(()) } else { Err(text.into()) }
}

/// The example of `docs/too-slow.md`. Its growth is fitted to times, so it needs the machine to itself.
fn check_growth() -> Result<(), Failed> {
    let mut stress = fewest();
    stress.arg("stress").arg(in_project("examples/slow/stairs.py"));
    stress.args(["--input", "N", "--where", "1 <= N <= 90", "--time-limit", "1"]);
    let report: Value = Checked::run(&mut stress, Sharing::Alone).report()?;
    if report["growth"] == "exponential" { Ok(()) } else { Err(report.to_string().into()) }
}

fn main() -> ExitCode {
    let root = in_project("tests/lines");
    let mut trials = Vec::new();
    for path in sorted(&root).iter().flat_map(|folder| sorted(folder)) {
        let crashes = std::fs::read_to_string(&path).unwrap().contains("here: crash");
        let kind = if crashes { "crash" } else { "loop" };
        let name = format!("{kind}::{}", path.strip_prefix(&root).unwrap().display());
        let is_quick = name.ends_with("returns_none.py");
        let sharing = if crashes { Sharing::SideBySide } else { Sharing::Alone };
        let run = move || match check(&path, sharing) {
            Err(first) if !crashes => {
                eprintln!("a second try, after: {first:?}");
                check(&path, sharing)
            }
            result => result,
        };
        trials.push(Trial::test(name, run).with_ignored_flag(!is_quick));
    }
    for (problem, file, case, lines) in [
        ("boj-1697", "never_marks.py", "40 0", "never_marks.py:12: This line adds to `q`"),
        (
            "boj-5014",
            "NeverVisited.java",
            "5 2 1 1 0",
            "NeverVisited.java:26: This line adds to `q`",
        ),
    ] {
        let run = move || check_queue(problem, file, case, lines);
        trials.push(Trial::test(format!("loop::queue::{file}"), run).with_ignored_flag(true));
    }
    trials.push(Trial::test("loop::growth", check_growth).with_ignored_flag(true));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
