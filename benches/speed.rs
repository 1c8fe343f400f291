//! Speed and memory, each against a yardstick measured in the same run.
//!
//! `cargo bench --bench speed [-- WORD]` runs the measures whose names hold the word.

mod common;

use std::fs::{self, File};
use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use common::timing::{compare, cpu, file};
use common::{a_to_b_input, children_cpu, compile, fewest, in_project, remote_input, rng};
use fewest::remote::{Digits, Remote};
use num_bigint::BigUint;

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let measures: [(&str, fn()); 6] = [
        ("query", one_query),
        ("batch", batches),
        ("startup", startup),
        ("digits", digits),
        ("engine", engine),
        ("judge", judge),
    ];
    measures.iter().filter(|(name, _)| name.contains(&wanted)).for_each(|(_, measure)| measure());
}

fn one_query() {
    let mut roll = rng();
    let mut remote =
        || (Remote::new(Digits::new((0..10).filter(|_| roll(2) == 0)).unwrap()), roll(500_001));
    let queries: Vec<(Remote, u64)> = (0..200).map(|_| remote()).collect();
    let mean = |rounds: usize, solve: &dyn Fn(&Remote, u64)| {
        let started = Instant::now();
        (0..rounds).for_each(|_| {
            queries.iter().for_each(|(remote, target)| solve(black_box(remote), black_box(*target)))
        });
        started.elapsed().as_secs_f64() / (rounds * queries.len()) as f64
    };
    compare(
        "1107, nearest against scan",
        || mean(10_000, &|remote, target| drop(black_box(remote.nearest(target)))),
        || mean(1, &|remote, target| drop(black_box(remote.scan(target)))),
    );
}

fn batches() {
    let mut roll = rng();
    let remotes: String = (0..1_000_000).map(|_| remote_input(roll(500_001), roll(1024))).collect();
    let built: String = (0..1_000_000).map(|_| a_to_b_input(&mut roll)).collect();
    let uniform: String = (0..1_000_000)
        .map(|_| format!("{} {}\n", 1 + roll(1000), 1001 + roll(999_999_000)))
        .collect();
    for (problem, kind, text) in
        [("1107", "uniform", remotes), ("16953", "built", built), ("16953", "uniform", uniform)]
    {
        let (input, solve) = (file("batch", &text), || fewest(&format!("solve {problem} --batch")));
        let words = || cpu(Command::new("wc").arg("-w").env("LC_ALL", "C"), &input);
        compare(
            &format!("{problem}, 1,000,000 {kind} instances against wc -w"),
            || cpu(&mut solve(), &input),
            words,
        );

        let mut child = solve().stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        (0..10).for_each(|_| child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap());
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        println!(
            "  after 10,000,000: {}",
            status.lines().find(|line| line.starts_with("VmHWM")).unwrap()
        );
        child.wait().unwrap();
    }
}

fn startup() {
    let input = file("small", "5457\n3\n6 7 8\n");
    let cat = || cpu(Command::new("cat").env("LC_ALL", "C").env_remove("LD_LIBRARY_PATH"), &input);
    compare(
        "one small instance against cat",
        || cpu(fewest("solve 1107").env_remove("LD_LIBRARY_PATH"), &input),
        cat,
    );
}

fn digits() {
    /// `moves` random moves as the map x -> m x + c.
    fn compose(moves: usize, roll: &mut impl FnMut(u64) -> u64) -> (BigUint, BigUint) {
        if moves == 1 {
            return if roll(2) == 0 { (2u8.into(), 0u8.into()) } else { (10u8.into(), 1u8.into()) };
        }
        let ((m, c), (then_m, then_c)) =
            (compose(moves / 2, roll), compose(moves - moves / 2, roll));
        (m * &then_m, c * then_m + then_c)
    }
    let mut roll = rng();
    let remote = [999_000, 99_900]
        .map(|n| (0..n).map(|_| (1 + roll(9)).to_string()).collect::<String>() + " 2 3 7");
    // A move adds 0.65 digits on average.
    let a_to_b = [1_534_000, 153_400]
        .map(|moves| compose(moves, &mut roll))
        .map(|(m, c)| format!("1 {}", m + c));
    for (problem, [large, small]) in [("1107", remote), ("16953", a_to_b)] {
        let (large, small, solve) =
            (file("large", large), file("small", small), || fewest(&format!("solve {problem}")));
        assert_ne!(solve().arg(&large).output().unwrap().stdout, b"-1\n");
        compare(
            &format!("{problem}, 1,000,000 digits against 100,000"),
            || cpu(&mut solve(), &large),
            || cpu(&mut solve(), &small),
        );
    }
}

fn engine() {
    let mut roll = rng();
    let seek: String =
        (0..2000).map(|_| format!("{} {}\n", roll(100_001), roll(100_001))).collect();
    let pair = |_| Some(roll(10_000)).map(|a| format!("{a} {}\n", (a + 1 + roll(9999)) % 10_000));
    let dslr = format!("10000\n{}", (0..10_000).filter_map(pair).collect::<String>());
    for (problem, flag, text) in [("1697", "-DSEEK", seek), ("9019", "-DDSLR", dslr)] {
        let (input, plain) =
            (file("batch", text), compile(&in_project("benches/bfs.c"), "bfs", &[flag]).unwrap());
        let (mut ours, mut theirs) =
            (fewest(&format!("solve {problem} --batch")), Command::new(plain));
        let [a, b] = [&mut ours, &mut theirs]
            .map(|command| command.stdin(File::open(&input).unwrap()).output().unwrap().stdout);
        assert!(a == b, "the two disagree on {problem}");
        compare(
            &format!("{problem}, a batch against array BFS in C"),
            || cpu(&mut ours, &input),
            || cpu(&mut theirs, &input),
        );
    }
}

fn judge() {
    let program =
        compile(&in_project("tests/programs/boj-16953/backward_loop.c"), "walk", &[]).unwrap();
    let input = file("small", "2 162\n");
    let own_cpu = || {
        fs::read_to_string("/proc/self/schedstat")
            .unwrap()
            .split(' ')
            .next()
            .unwrap()
            .parse::<f64>()
            .unwrap()
            / 1e9
    };
    // Starting a program costs its parent some time too.
    let bare = || {
        let before = own_cpu() + children_cpu();
        for _ in 0..3000 {
            Command::new(&program)
                .stdin(File::open(&input).unwrap())
                .stdout(Stdio::null())
                .status()
                .unwrap();
        }
        (own_cpu() + children_cpu() - before) / 3000.0
    };
    compare(
        "check, for each case, against a bare spawn",
        || cpu(fewest("check 16953 --").arg(&program), &input) / 1000.0,
        bare,
    );
}
