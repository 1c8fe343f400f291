//! What the sandbox costs, and how long a class takes.
//!
//! `cargo bench --bench class [-- WORD]` runs the measures whose names hold the word.

#[expect(dead_code, reason = "shared with the other benchmarks")]
mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use common::timing::compare;
use common::{fewest, in_project, scratch};

/// Python, Java and C++ programs of the corpus for BOJ 16953, by turns: the first ten of each by name,
/// or all and then the first again. `with_hogs` keeps those that run out of time or memory.
fn class_of(size: usize, with_hogs: bool) -> PathBuf {
    let folder = scratch(&format!("class-{size}"));
    let _ = fs::remove_dir_all(&folder);
    let corpus = in_project("tests/programs/boj-16953").read_dir().unwrap();
    let mut corpus: Vec<PathBuf> = corpus.map(|entry| entry.unwrap().path()).collect();
    corpus.retain(|path| !path.to_string_lossy().contains(".pypy."));
    let is_hog = |text: String| text.contains("expect: TLE") || text.contains("expect: MLE");
    corpus.retain(|path| with_hogs || !is_hog(fs::read_to_string(path).unwrap()));
    corpus.sort();
    for number in 0..size {
        let language = ["py", "java", "cpp"][number % 3];
        let programs = corpus.iter().filter(|path| path.extension().unwrap() == language);
        let program = programs.cycle().nth(number % 30 / 3).unwrap();
        let own = folder.join(format!("student-{number:03}"));
        fs::create_dir_all(&own).unwrap();
        fs::copy(program, own.join(program.file_name().unwrap())).unwrap();
    }
    folder
}

/// The seconds that a check of the folder takes, and the peak memory of `fewest` itself in MiB.
fn check(folder: &Path) -> (f64, u64) {
    let (started, mut peak) = (Instant::now(), 0);
    let mut command = fewest("check 16953");
    command.arg(folder).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kib = status.split("VmHWM:").nth(1).and_then(|it| it.split_whitespace().next());
        peak = peak.max(kib.map_or(0, |kib| kib.parse::<u64>().unwrap() >> 10));
        std::thread::sleep(Duration::from_millis(50));
    }
    assert_eq!(child.wait().unwrap().code(), Some(1));
    (started.elapsed().as_secs_f64(), peak)
}

/// The seconds that a check of each of the folder's programs takes, one after another.
fn check_one_by_one(folder: &Path) -> f64 {
    let started = Instant::now();
    for student in folder.read_dir().unwrap() {
        let program = student.unwrap().path().read_dir().unwrap().next().unwrap().unwrap().path();
        let output = fewest("check 16953 --sandbox --no-fix").arg(program).output().unwrap();
        assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
    }
    started.elapsed().as_secs_f64()
}

/// The seconds that each further case adds to the check of a small C program.
fn cost_of_a_case(flag: &str) -> f64 {
    let [few, many] = [1000, 5000].map(|cases| {
        let mut check =
            fewest(&format!("check 16953 --jobs 1 --budget 600 --cases {cases} {flag}"));
        check.arg(in_project("tests/programs/boj-16953/backward_loop.c")).stdout(Stdio::null());
        let started = Instant::now();
        assert!(check.status().unwrap().success());
        started.elapsed().as_secs_f64()
    });
    (many - few) / 4000.0
}

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    if "case".contains(&wanted) {
        compare(
            "a confined case",
            || cost_of_a_case("--sandbox"),
            || cost_of_a_case("--no-sandbox"),
        );
    }
    for (name, with_hogs) in [("plain", false), ("hogs", true)] {
        if name.contains(&wanted) {
            let class = class_of(30, with_hogs);
            let (one_by_one, (time, _)) = (check_one_by_one(&class), check(&class));
            println!(
                "30 programs, {name}: {:.2} of the time ({time:.0} s against {one_by_one:.0} s one by one)",
                time / one_by_one
            );
        }
    }
    if "scale".contains(&wanted) {
        let [(short, little), (long, much)] = [30, 300].map(|size| check(&class_of(size, false)));
        println!(
            "300 programs against 30: {:.1}x the time ({long:.0} s), in {much} MiB against {little}",
            long / short
        );
    }
}
