//! What the benchmarks share. They read `/proc`, so they run on Linux.

pub mod timing;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

/// Each starts with an empty cache, so that its time includes its builds.
pub fn fewest(arguments: &str) -> Command {
    static MADE: AtomicUsize = AtomicUsize::new(0);
    let number = MADE.fetch_add(1, Ordering::Relaxed);
    if number == 0 {
        let _ = std::fs::remove_dir_all(scratch("empty-caches"));
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.env("XDG_CACHE_HOME", scratch(&format!("empty-caches/{number}")));
    command.env("GOCACHE", scratch("cache/go-build"));
    command.args(arguments.split_whitespace());
    command
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Builds a C program as the online judge would. `None` if it does not compile.
pub fn compile(source: &Path, name: &str, flags: &[&str]) -> Option<PathBuf> {
    let mut gcc = Command::new("gcc");
    gcc.args(["-O2", "-static", "-w"]).args(flags).arg(source).arg("-o").arg(scratch(name));
    gcc.stderr(Stdio::null()).status().expect("gcc is needed").success().then(|| scratch(name))
}

/// A seeded source of numbers below a bound.
pub fn rng() -> impl FnMut(u64) -> u64 {
    let mut generator = Pcg64::new(1, 1);
    move |below| generator.next_u64() % below
}

/// A BOJ 1107 input, in which bit `d` of `broken` breaks digit `d`.
pub fn remote_input(target: u64, broken: u64) -> String {
    let digits: Vec<String> =
        (0..10).filter(|digit| broken >> digit & 1 == 1).map(|digit| digit.to_string()).collect();
    format!("{target}\n{}\n{}\n", digits.len(), digits.join(" ")).replace("\n\n", "\n")
}

/// A BOJ 16953 input: B is built from A, and half the time then nudged.
pub fn a_to_b_input(roll: &mut impl FnMut(u64) -> u64) -> String {
    let digits = 1 + roll(8) as u32;
    let a = 1 + roll(10u64.pow(digits));
    let moves = (0..roll(30)).map(|_| roll(3)).collect::<Vec<_>>();
    let next = |x: u64, kind: &u64| {
        Some(if *kind == 0 { 10 * x + 1 } else { 2 * x }).filter(|&b| b < 999_999_990).unwrap_or(x)
    };
    format!("{a} {}\n", moves.iter().fold(2 * a, next) + roll(2) * roll(10))
}

/// The CPU seconds of all children that have ended, in steps of 0.01.
pub fn children_cpu() -> f64 {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap();
    let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
    fields.skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
