//! `--trace`, held to what programs say of themselves.
//!
//! Each program in `tests/traces` is given `5 17`, and prints lines `name=value`. When it prints one,
//! that must be the last value that the trace has of `name`. One that is named `function` is called
//! with `[3, 1, 2]` instead, and returns its variable `answer`.

use std::collections::HashMap;
use std::process::Command;

use serde_json::Value;

use crate::{Run, fewest, in_project, names_in};

fn command(name: &str) -> Command {
    let (mut command, case) = match name.starts_with("function") {
        true => {
            (fewest("stress --trace --json --call A[] --where 1<=len(A)<=9;0<=A<=9"), "[3, 1, 2]")
        }
        false => (fewest("check 1697 --trace --json"), "5 17"),
    };
    command.arg(in_project("tests/traces").join(name)).args(["--case", case]);
    command
}

/// Gives how many values were compared.
fn compare(name: &str, report: &Value) -> usize {
    let steps = report["trace"].as_array().unwrap_or_else(|| panic!("{name}: {report}"));
    let (mut last, mut unfinished, mut compared) = (HashMap::new(), String::new(), 0);
    for step in steps {
        let values = step["values"].as_object().unwrap();
        last.extend(values.iter().map(|(name, value)| (name.as_str(), value.as_str().unwrap())));
        unfinished += step["printed"].as_str().unwrap_or_default();
        while let Some(end) = unfinished.find('\n') {
            let line = String::from_iter(unfinished.drain(..=end));
            if let Some((variable, value)) = line.trim_end().split_once('=') {
                assert_eq!(last.get(variable), Some(&value), "{name}: {variable} at {step}");
                compared += 1;
            }
        }
    }
    if name.starts_with("function") {
        let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
        let returned = steps.iter().rev().find_map(|step| step["returned"].as_str());
        assert_eq!(returned.map(json), Some(json(last["answer"])), "{name}");
        compared += 1;
    }
    compared
}

fn agrees(name: &str, command: &mut Command) {
    assert!(compare(name, &command.run().json()) > 0, "{name} printed no value");
}

fn all(extension: &str) -> Vec<String> {
    let mut names = names_in(&in_project("tests/traces"));
    names.retain(|name| name.ends_with(&format!(".{extension}")));
    assert!(names.len() >= 10, "{extension}: {names:?}");
    names
}

macro_rules! languages {
    ($($extension:ident),*) => {$(
        mod $extension {
            use super::*;

            #[test]
            fn one_agrees_with_its_prints() {
                let name = all(stringify!($extension)).pop().unwrap();
                agrees(&name, &mut command(&name));
            }

            #[test]
            #[ignore = "slow, so `.ci/full` runs it"]
            fn all_agree_with_their_prints() {
                for name in all(stringify!($extension)) {
                    agrees(&name, &mut command(&name));
                }
            }
        }
    )*};
}

languages!(c, cpp, java, js, py);

/// A folder for the PATH that has links to only these tools, besides a compiler's.
#[cfg(target_os = "linux")]
fn only(tools: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for tool in tools.iter().chain(&["as", "ld"]) {
        std::os::unix::fs::symlink(which::which(tool).unwrap(), folder.path().join(tool)).unwrap();
    }
    folder
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_debugger_it_says_what_to_install() {
    let tools = only(&["gcc"]);
    let mut check = fewest("check 1697 --trace tests/traces/loops.c");
    let done = check.args(["--case", "5 17"]).env("PATH", tools.path()).run();
    let words = Vec::from_iter(done.out.split_whitespace()).join(" ");
    assert!(words.contains("sudo apt install gdb"), "{done:?}");
    assert!(fewest("doctor").env("PATH", tools.path()).run().ok().contains("need gdb or lldb"));
    assert!(fewest("doctor").run().ok().contains("C and C++ run in"));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow, so `.ci/full` runs it"]
fn all_agree_with_their_prints_under_lldb_and_from_clang() {
    for tools in [["gcc", "g++", "lldb"], ["clang", "clang++", "lldb"], ["clang", "clang++", "gdb"]]
    {
        let folder = only(&tools);
        for name in [all("c"), all("cpp")].concat() {
            agrees(&format!("{name} with {tools:?}"), command(&name).env("PATH", folder.path()));
        }
    }
}
