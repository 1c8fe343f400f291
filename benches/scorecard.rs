//! How well `check` does at its default settings, on programs whose first line says what they
//! must get.
//!
//! `cargo bench --bench scorecard [-- FOLDER]` reads `FOLDER/PROBLEM/*`, by default under
//! `tests/programs`.

#[expect(dead_code, reason = "shared with the other benchmarks")]
mod common;

use std::fs;
use std::time::Instant;

use common::{fewest, in_project};

fn main() {
    let folder = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let paths = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let (mut right, mut accused, mut wrong, mut caught_after) = (0, 0, 0, Vec::new());
    let (mut listed, mut named, mut misnamed, mut slowest) = (0, 0, 0, (0.0, String::new()));
    for path in paths(folder.map_or(in_project("tests/programs"), Into::into)).flat_map(paths) {
        let source = fs::read_to_string(&path).unwrap();
        let Some((_, label)) = source.lines().next().and_then(|line| line.split_once("expect:"))
        else {
            continue;
        };
        let mistake = label.split_whitespace().nth(1).filter(|&id| id != "none");

        let started = Instant::now();
        let output = fewest("check --json")
            .arg(path.parent().unwrap().file_name().unwrap())
            .arg(&path)
            .output()
            .unwrap();
        let seconds = started.elapsed().as_secs_f64();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let (passed, name) = (report["verdict"] == "AC", report["mistake"].as_str());
        println!(
            "{seconds:5.1} s  {} {}  {}",
            report["verdict"],
            name.unwrap_or("-"),
            path.display()
        );

        if label.trim() == "AC" {
            (right, accused) = (right + 1, accused + usize::from(!passed));
        } else {
            wrong += 1;
            caught_after
                .extend(report["passed"].as_u64().filter(|_| !passed).map(|passed| passed + 1));
        }
        listed += usize::from(mistake.is_some());
        named += usize::from(name.is_some() && name == mistake);
        misnamed += usize::from(name.is_some() && name != mistake);
        if seconds > slowest.0 {
            slowest = (seconds, path.display().to_string());
        }
    }
    caught_after.sort_unstable();
    println!("wrong programs caught: {} of {wrong}", caught_after.len());
    println!("cases to catch the median one: {}", caught_after[caught_after.len() / 2]);
    println!("right programs accused: {accused} of {right}");
    println!("listed mistakes named: {named} of {listed}; wrong names: {misnamed}");
    println!("slowest check: {:.1} s, {}", slowest.0, slowest.1);
}
