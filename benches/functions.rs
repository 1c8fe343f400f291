//! What a case costs when a function is called, against the same function with a `main` that reads
//! standard input.
//!
//! `cargo bench --bench functions` prints the ratio for each language, in wall time. A case's cost is
//! the difference between a check of many cases and one of few, so the builds are left out.

#[expect(dead_code, reason = "shared with the other benchmarks")]
mod common;

use std::process::Stdio;
use std::time::Instant;

use common::timing::{compare, file};
use common::{fewest, scratch};

const CASES: [u32; 2] = [100, 1100];
const RULES: &str = "1 <= n <= 300; -1000 <= A <= 1000";

/// An extension, a function, and what makes it a whole program.
const PROGRAMS: [(&str, &str, &str); 4] = [
    (
        "py",
        "def solution(n, A):\n    return sum(A)\n",
        "print(solution(int(input()), list(map(int, input().split()))))\n",
    ),
    (
        "js",
        "function solution(n, A) { return A.reduce((a, b) => a + b); }\n",
        "const [n, ...A] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s/).map(Number);
        console.log(solution(n, A));\n",
    ),
    (
        "java",
        "import java.io.*;
        class Solution { int solution(int n, int[] A) { int sum = 0; for (int a : A) sum += a; return sum; } }\n",
        "public class Main { public static void main(String[] args) throws IOException {
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
            int[] A = new int[Integer.parseInt(in.readLine())];
            java.util.StringTokenizer words = new java.util.StringTokenizer(in.readLine());
            for (int i = 0; i < A.length; i++) A[i] = Integer.parseInt(words.nextToken());
            System.out.println(new Solution().solution(A.length, A));
        } }\n",
    ),
    (
        "cpp",
        "#include <iostream>\n#include <vector>
        int solution(int n, std::vector<int> A) { int sum = 0; for (int a : A) sum += a; return sum; }\n",
        "int main() { int n; std::cin >> n; std::vector<int> A(n); for (int& a : A) std::cin >> a;
            std::cout << solution(n, A); }\n",
    ),
];

/// The program is its own reference, so this is the time of two runs and of the work between them.
fn seconds_for_a_case(name: &str, layout: [&str; 2]) -> f64 {
    let seconds = |cases: u32| {
        let mut stress =
            fewest(&format!("stress {name} --against {name} --cases {cases} --budget 600"));
        stress.args(layout).args(["--where", RULES]).current_dir(scratch(""));
        stress.env("XDG_CACHE_HOME", scratch("cache"));
        let started = Instant::now();
        assert!(stress.stdout(Stdio::null()).status().unwrap().success());
        started.elapsed().as_secs_f64()
    };
    let [_fills_the_cache, few, many] = [CASES[0], CASES[0], CASES[1]].map(seconds);
    (many - few) / f64::from(CASES[1] - CASES[0])
}

fn main() {
    for (extension, function, main) in PROGRAMS {
        let [called, whole] = ["called", "whole"].map(|it| format!("{it}.{extension}"));
        file(&called, function);
        file(&whole, format!("{function}{main}"));
        compare(
            extension,
            || seconds_for_a_case(&called, ["--call", "n, A[n]"]),
            || seconds_for_a_case(&whole, ["--input", "n; A[n]"]),
        );
    }
}
