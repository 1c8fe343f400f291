//! Learners' programs, each checked through the command line.
//!
//! A program in `tests/programs/PROBLEM/` says on its first line what it must get:
//! `expect: AC`, or `expect: VERDICT MISTAKE DIGITS`. `MISTAKE` is an id or `none`, and `DIGITS`
//! is the most digits that its counterexample may have in all. It is `any` for a program whose time
//! grows with the case, since the machine's speed then decides; `src/problems/tests/waiting.rs`
//! bounds that on a virtual clock. `A|B` allows either verdict, or either mistake.
//!
//! `cargo test` runs the first [`Pass`]. Each of the others is asked for by its name:
//!
//! ```sh
//! cargo test --release --test corpus -- --ignored default::
//! ```

mod common;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use common::{Checked, Sharing, fewest, in_project, sorted};
use libtest_mimic::{Arguments, Failed, Trial};
use serde_json::Value;

/// Between them, every language that needs no more than the README asks for.
const FEW: [&str; 13] = [
    "boj-1107/built_from_digits.c",
    "boj-1107/digit_by_digit.py",
    "boj-1107/scan_from_one.js",
    "boj-1107/tokenizes_null.java",
    "boj-1107/zero_has_no_digits.c",
    "boj-12852/illegal_step_in_route.c",
    "boj-13549/never_passes_target.py",
    "boj-1463/never_halves.c",
    "boj-16953/package_and_class.java",
    "boj-16953/readline_bigint.js",
    "boj-16953/reverse_walk.py",
    "boj-16953/wrapping_i32.rs",
    "boj-9019/keeps_its_queue.cpp",
];
/// A right and a wrong program that take about a second for each case.
const SLOW: [&str; 2] = ["boj-1107/full_scan.py", "boj-1107/slow_scan_with_shortcut.py"];
const HAS_WARM_RUNNER: [&str; 4] = ["py", "java", "kt", "js"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// The [`FEW`].
    Few,
    /// Every right program, [`one_of_each_kind`] of the wrong, and the [`SLOW`]. The right ones among
    /// the [`FEW`] have several jobs, whose runs could disturb each other.
    Gate,
    /// Every program, at the default settings. This is what `docs/performance.md` measures.
    Default,
    /// Every program, with `--no-sandbox`.
    Unconfined,
    /// Every program whose language has a warm runner, with `--cold`.
    Cold,
}

#[derive(Clone)]
struct Program {
    /// The problem's id, a slash and the file's name.
    name: String,
    path: PathBuf,
    verdicts: Vec<String>,
    mistakes: Vec<String>,
    most_digits: usize,
}

/// What one check at the default settings came to.
struct Score {
    name: String,
    time: Duration,
    /// The place of the case that caught it.
    caught_by: Option<u64>,
    is_named: bool,
}

static SCORES: Mutex<Vec<Score>> = Mutex::new(Vec::new());

impl Program {
    fn read(problem: &str, path: PathBuf) -> Self {
        let name = format!("{problem}/{}", path.file_name().unwrap().display());
        let source = std::fs::read_to_string(&path).unwrap();
        let (_, label) = source.lines().next().unwrap().split_once("expect:").expect(&name);
        let (verdicts, mistakes, most_digits) = match label.split_whitespace().collect::<Vec<_>>()[..]
        {
            ["AC"] => ("AC", "none", 0),
            [verdicts, mistakes, "any"] => (verdicts, mistakes, usize::MAX),
            [verdicts, mistakes, digits] => (verdicts, mistakes, digits.parse().expect(&name)),
            _ => panic!("{name}: the label is not `AC` or `VERDICT MISTAKE DIGITS`"),
        };
        let [verdicts, mistakes] =
            [verdicts, mistakes].map(|either| either.split('|').map(String::from).collect());
        Self { name, path, verdicts, mistakes, most_digits }
    }

    fn problem(&self) -> &str {
        self.name.split_once('/').unwrap().0
    }

    fn is_right(&self) -> bool {
        self.verdicts == ["AC"]
    }

    fn is_slow(&self) -> bool {
        SLOW.contains(&self.name.as_str())
    }

    /// Whether it runs into a limit, so that what runs beside it could change its verdict.
    fn meets_a_limit(&self) -> bool {
        self.verdicts.iter().any(|verdict| ["TLE", "MLE", "OLE"].contains(&verdict.as_str()))
    }

    fn sharing(&self, pass: Pass) -> Sharing {
        let is_quick = !self.meets_a_limit() && !self.is_slow();
        match pass {
            Pass::Gate if self.is_right() && FEW.contains(&self.name.as_str()) => Sharing::Alone,
            Pass::Few | Pass::Gate if is_quick => Sharing::SideBySide,
            Pass::Unconfined | Pass::Cold if is_quick && !self.is_right() => Sharing::SideBySide,
            _ => Sharing::Alone,
        }
    }

    fn command(&self, pass: Pass) -> Command {
        let mut check = fewest();
        check.args(["check", self.problem()]).arg(&self.path);
        if self.name.ends_with(".pypy.py") {
            check.args(["--runtime", "pypy"]);
        }
        if pass == Pass::Unconfined {
            check.arg("--no-sandbox");
        }
        let flags: &[&str] = match pass {
            Pass::Few | Pass::Gate if self.is_slow() => &["--cases", "0"],
            Pass::Few | Pass::Gate if self.is_right() => &["--cases", "300"],
            // Fresh runs get through fewer cases in the default time.
            Pass::Cold if self.is_right() => &["--cold", "--budget", "1"],
            Pass::Cold => &["--cold", "--budget", "600"],
            _ => &[],
        };
        check.args(flags);
        check
    }

    fn check(&self, pass: Pass) -> Result<(), Failed> {
        let checked = Checked::run(&mut self.command(pass), self.sharing(pass));
        let report: Value = checked.report()?;
        let input = report["input"].as_str();
        let digits = input.map_or(0, |input| input.bytes().filter(u8::is_ascii_digit).count());
        let named = report["mistake"].as_str().unwrap_or("none");
        let faults = [
            (!self.verdicts.iter().any(|verdict| report["verdict"] == *verdict), "verdict"),
            (!self.mistakes.iter().any(|mistake| named == mistake), "mistake"),
            // Fresh runs shrink less far in the same time.
            (digits > self.most_digits && pass != Pass::Cold, "size"),
            (input.is_some_and(|input| !is_legal(self.problem(), input)), "input"),
        ];
        if let Some((_, part)) = faults.iter().find(|(is_wrong, _)| *is_wrong) {
            return Err(format!("wrong {part}: {report}").into());
        }
        if pass == Pass::Default {
            SCORES.lock().unwrap().push(Score {
                name: self.name.clone(),
                time: checked.time,
                caught_by: input.and(report["passed"].as_u64()).map(|passed| passed + 1),
                is_named: named != "none",
            });
        }
        Ok(())
    }
}

fn is_legal(problem: &str, input: &str) -> bool {
    let mut solve = fewest();
    solve.args(["solve", "--strict", problem]).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut child = solve.spawn().unwrap();
    let is_written = child.stdin.take().unwrap().write_all(input.as_bytes()).is_ok();
    child.wait().unwrap().success() && is_written
}

fn programs() -> Vec<Program> {
    let mut programs = Vec::new();
    for folder in sorted(&in_project("tests/programs")) {
        // A problem's id has a hyphen. The other folders hold programs for other tests.
        let problem = folder.file_name().unwrap().to_str().unwrap();
        if problem.contains('-') {
            programs.extend(sorted(&folder).into_iter().map(|path| Program::read(problem, path)));
        }
    }
    programs
}

/// The names of one program for each verdict and each mistake. Problems have their own models of a
/// mistake, so each problem has one too, unless that would have to wait for a limit.
fn one_of_each_kind(programs: &[Program]) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    let mut add_one = |is_of_kind: &dyn Fn(&Program) -> bool| {
        // One that is sure to show it is preferred, and then one that is quick to fail.
        let cost = |it: &&Program| {
            (it.verdicts.len() * it.mistakes.len(), it.meets_a_limit(), it.most_digits)
        };
        let best = programs.iter().filter(|it| is_of_kind(it) && !it.is_slow()).min_by_key(cost);
        names.extend(best.map(|it| it.name.as_str()));
    };
    for program in programs {
        for verdict in &program.verdicts {
            add_one(&|it| it.verdicts.contains(verdict));
        }
        for mistake in &program.mistakes {
            add_one(&|it| it.mistakes.contains(mistake));
            add_one(&|it| {
                it.mistakes.contains(mistake)
                    && it.problem() == program.problem()
                    && !it.meets_a_limit()
            });
        }
    }
    names
}

/// The figures in `docs/performance.md`, of the programs that got what they must.
fn print_scores() {
    let scores = SCORES.lock().unwrap();
    let mut caught_by: Vec<u64> = scores.iter().filter_map(|score| score.caught_by).collect();
    caught_by.sort_unstable();
    let slowest = scores.iter().max_by_key(|score| score.time);
    let (Some(median), Some(slowest)) = (caught_by.get(caught_by.len() / 2), slowest) else {
        return;
    };
    let (wrong, named) = (caught_by.len(), scores.iter().filter(|score| score.is_named).count());
    println!("right programs passed: {}", scores.len() - wrong);
    println!("wrong programs caught: {wrong}, the median one by case {median}; named: {named}");
    println!("slowest check: {:.1?}, {}", slowest.time, slowest.name);
}

fn main() -> ExitCode {
    let programs = programs();
    assert!(FEW.iter().chain(&SLOW).all(|name| programs.iter().any(|it| it.name == *name)));
    let kinds = one_of_each_kind(&programs);
    let mut checks = Vec::new();
    for program in &programs {
        let name = program.name.as_str();
        let is_warm = HAS_WARM_RUNNER.iter().any(|it| program.path.extension().unwrap() == *it);
        let passes = [
            ("few", Pass::Few, FEW.contains(&name)),
            ("gate", Pass::Gate, program.is_right() || program.is_slow() || kinds.contains(name)),
            ("default", Pass::Default, true),
            ("unconfined", Pass::Unconfined, cfg!(target_os = "linux")),
            ("cold", Pass::Cold, is_warm),
        ];
        for (prefix, pass, _) in passes.into_iter().filter(|&(.., applies)| applies) {
            checks.push((format!("{prefix}::{name}"), pass, program.clone()));
        }
    }
    // A check that waits to be alone keeps the later ones waiting too.
    checks.sort_by_key(|(_, pass, program)| program.sharing(*pass));
    let trials = checks.into_iter().map(|(name, pass, program)| {
        Trial::test(name, move || program.check(pass)).with_ignored_flag(pass != Pass::Few)
    });
    let conclusion = libtest_mimic::run(&Arguments::from_args(), trials.collect());
    print_scores();
    conclusion.exit_code()
}
