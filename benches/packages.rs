//! What the cache saves on a package, and what a large library costs.
//!
//! `cargo bench --bench packages` prints both, in wall time.

#[expect(dead_code, reason = "shared with the other benchmarks")]
mod common;

use std::fs;
use std::process::{Command, Stdio};
use std::time::Instant;

use common::{fewest, in_project, scratch};

const PROBLEMS: u32 = 8000;

fn seconds(command: &mut Command, code: i32) -> f64 {
    let started = Instant::now();
    assert_eq!(command.stdout(Stdio::null()).status().unwrap().code(), Some(code));
    started.elapsed().as_secs_f64()
}

fn median(command: &mut Command, code: i32) -> f64 {
    let mut times = Vec::from_iter((0..21).map(|_| seconds(command, code)));
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn main() {
    let mut check = fewest("check --no-fix library/testcase/school/101 meetings.py");
    check.current_dir(in_project("examples"));
    let (first, again) = (seconds(&mut check, 1), median(&mut check, 1));
    println!(
        "a check again, against the first: {:.2} ({again:.2} s against {first:.2} s)",
        again / first
    );

    let home = scratch("library");
    let _ = fs::remove_dir_all(&home);
    for number in 100_000..100_000 + PROBLEMS {
        let folder = home.join(format!("lib/testcase/boj/{number}"));
        let link = format!("https://www.acmicpc.net/problem/{number}");
        fs::create_dir_all(&folder).unwrap();
        fs::write(
            folder.join("metadata.yaml"),
            format!("title: 문제{number}\nexternalLink: {link}"),
        )
        .unwrap();
    }
    let at_home = |arguments: &str| {
        let mut command = fewest(arguments);
        command.current_dir(&home).env("XDG_DATA_HOME", home.join("data"));
        command
    };
    println!("adding {PROBLEMS} problems: {:.2} s", seconds(&mut at_home("library add lib"), 0));
    let built_in = median(&mut at_home("show 1107"), 0);
    for name in ["107999", "문제107999", "boj.kr/107999"] {
        let more = median(&mut at_home(&format!("show {name}")), 0) - built_in;
        println!(
            "show {name}: {:.1} ms more than the {:.1} ms of show 1107",
            more * 1e3,
            built_in * 1e3
        );
    }
}
