//! Shows that generating and shrinking are about linear in the case: `cargo bench --bench shapes`.
//!
//! Each figure is the CPU time of a whole `fewest stress`, less that of the same on a tiny case.

#[expect(dead_code, reason = "shared with the other benchmarks")]
mod common;

use std::fs;
use std::process::Command;

use common::{children_cpu, fewest, rng, scratch};

const CONSTANT: &str = "#include <stdio.h>\nint main(void) { return puts(\"none\") < 0; }";
/// Differs from that one where the input has a `#`, or two numbers of seven digits.
const NOISY: &str = r##"#include <stdio.h>
int main(void) {
    int run = 0, marks = 0;
    for (int c; (c = getchar_unlocked()) != EOF; run = c >= '0' && c <= '9' ? run + 1 : 0)
        marks += c == '#' ? 2 : run == 7 && (c < '0' || c > '9');
    return puts(marks >= 2 ? "found" : "none") < 0;
}"##;

struct Kind {
    name: &'static str,
    input: &'static str,
    /// For a case of about this many values.
    rules: fn(u64) -> String,
    failing: fn(u64) -> String,
    /// The values of the smallest failing case.
    smallest: usize,
}

/// Small, but at two places far apart.
fn weight(at: u64, count: u64) -> u64 {
    if at == count / 3 || at == count - 2 { 2_000_000 } else { 1 + at % 999 }
}

const KINDS: [Kind; 3] = [
    Kind {
        name: "distinct array",
        input: "N; A[N]",
        rules: |values| format!("1 <= N <= {values}; 0 <= A <= 10^7; distinct(A)"),
        failing: |values| {
            let value =
                |at| format!("{} ", if weight(at, values) > 999 { 2_000_000 + at } else { at });
            format!("{values}\n{}", (0..values).map(value).collect::<String>())
        },
        smallest: 3,
    },
    Kind {
        name: "weighted tree",
        input: "N; N-1 times: u v w",
        rules: |values| format!("1 <= N <= {}; tree(N, u, v); 1 <= w <= 10^7", values / 3),
        failing: |values| {
            let (vertices, mut roll) = (values / 3, rng());
            let edge = |at| format!("{} {} {}\n", 1 + roll(at), at + 1, weight(at, vertices));
            format!("{vertices}\n{}", (1..vertices).map(edge).collect::<String>())
        },
        smallest: 7,
    },
    Kind {
        name: "grid",
        input: "N M; N times: row",
        rules: |values| format!("1 <= N, M <= {}; row ~ [.#]{{M}}", values.isqrt()),
        failing: |values| {
            let side = values.isqrt() as usize;
            let mut rows = vec![".".repeat(side); side];
            rows[side / 3].replace_range(side / 2..=side / 2, "#");
            format!("{side} {side}\n{}", rows.join("\n"))
        },
        smallest: 3,
    },
];

/// The least CPU time of three runs, and the report.
fn measure(
    kind: &Kind,
    values: u64,
    program: &str,
    more: impl Fn(&mut Command),
) -> (f64, serde_json::Value) {
    let run = || {
        let mut stress = fewest("stress --json --cases 0 --jobs 1 --against");
        stress.arg(scratch("constant.c")).arg(scratch(program));
        more(stress.args(["--input", kind.input, "--where", &(kind.rules)(values)]));
        let before = children_cpu();
        let report = serde_json::from_slice(&stress.output().unwrap().stdout).unwrap();
        (children_cpu() - before, report)
    };
    (0..3).map(|_| run()).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

fn generating(kind: &Kind, values: u64) -> f64 {
    let (time, report) = measure(kind, values, "constant.c", |_| {});
    assert_eq!(report["verdict"], "AC");
    time
}

fn shrinking(kind: &Kind, values: u64) -> f64 {
    fs::create_dir_all(scratch("failing")).unwrap();
    fs::write(scratch("failing/1.in"), (kind.failing)(values)).unwrap();
    let (time, report) = measure(kind, values, "noisy.c", |stress| {
        stress.arg("--tests").arg(scratch("failing"));
    });
    assert_eq!(report["input"].as_str().unwrap().split_whitespace().count(), kind.smallest);
    time
}

fn main() {
    fs::write(scratch("constant.c"), CONSTANT).unwrap();
    fs::write(scratch("noisy.c"), NOISY).unwrap();
    for kind in &KINDS {
        let works = [
            ("generating the largest cases", generating as fn(&Kind, u64) -> f64),
            ("shrinking", shrinking),
        ];
        for (work, time) in works {
            let [tiny, large, huge] = [30, 100_000, 1_000_000].map(|values| time(kind, values));
            let (large, huge) = (large - tiny, huge - tiny);
            if huge < 1.0 {
                println!("{}, {work}: 10^6 values in under a second, too quick to time", kind.name);
                continue;
            }
            println!(
                "{}, {work}: 10^5 values {large:.2} s, 10^6 values {huge:.2} s, {:.1}x",
                kind.name,
                huge / large
            );
        }
    }
}
