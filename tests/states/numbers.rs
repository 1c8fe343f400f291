//! Problems whose state is one or two numbers.

use std::sync::LazyLock;

use crate::{Problem, Rng, counted, fewest_moves, integers, joined, leading, or_minus_one, pairs};

fn stones(input: &str) -> String {
    let [a, b, from, to] = leading(input);
    let next = |&x: &i32| {
        let moves = [x - 1, x + 1, x - a, x + a, x - b, x + b, x * a, x * b];
        moves.into_iter().filter(|x| (0..=100_000).contains(x))
    };
    or_minus_one(fewest_moves(from, next, |&x| x == to))
}

#[test]
fn boj_12761_stones() {
    let mut inputs = Vec::new();
    for (a, b) in pairs(2..=5) {
        inputs.extend(pairs(0..=12).map(|(from, to)| format!("{a} {b} {from} {to}")));
    }
    let mut rng = Rng::seeded();
    for most in [1000, 100_000].repeat(20) {
        inputs.push(joined([2..=30, 2..=30, 0..=most, 0..=most].map(|of| rng.within(of)), " "));
    }
    inputs.extend(["2 2 100000 0", "30 30 0 100000", "2 7 50001 100000"].map(String::from));
    let samples = &[("2 3 1 20", "4"), ("3 7 2 98500", "10")];
    Problem { id: "boj-12761", plain: stones, samples }.agrees_on(&inputs);
}

/// The rules set no largest screen, so this search sets none.
fn icons(input: &str) -> String {
    let [wanted] = leading(input);
    let next = |&(screen, clipboard): &(i32, i32)| {
        [(screen, screen), (screen + clipboard, clipboard), ((screen - 1).max(0), clipboard)]
    };
    or_minus_one(fewest_moves((1, 0), next, |&(screen, _)| screen == wanted))
}

#[test]
fn boj_14226_icons() {
    let mut rng = Rng::seeded();
    let larger = (0..30).map(|_| rng.within(201..=1000));
    let inputs: Vec<_> = (2..=200).chain(larger).chain(997..=1000).map(|s| s.to_string()).collect();
    let samples = &[("2", "2"), ("6", "5")];
    Problem { id: "boj-14226", plain: icons, samples }.agrees_on(&inputs);
}

fn jugs(input: &str) -> String {
    let [a, b, c, d] = leading(input);
    let next = |&(x, y): &(i32, i32)| {
        let (right, left) = (x.min(b - y), y.min(a - x));
        [(a, y), (x, b), (0, y), (x, 0), (x - right, y + right), (x + left, y - left)]
    };
    or_minus_one(fewest_moves((0, 0), next, |&held| held == (c, d)))
}

#[test]
fn boj_14867_jugs() {
    let mut inputs = Vec::new();
    for (a, b) in pairs(1..=9).filter(|(a, b)| a < b) {
        let targets = pairs(0..=b).filter(|&(c, _)| c <= a);
        inputs.extend(targets.map(|(c, d)| format!("{a} {b} {c} {d}")));
    }
    let mut rng = Rng::seeded();
    for most in [[1000; 20].as_slice(), &[100_000; 2]].concat() {
        let b = rng.within(2..=most);
        let a = rng.within(1..=b - 1);
        let (c, d) = (rng.within(0..=a), rng.within(0..=b));
        // Only targets with a full or an empty jug can be reached.
        let targets = [(c, d), (0, d), (a, d), (c, 0), (c, b)];
        inputs.extend(targets.map(|(c, d)| format!("{a} {b} {c} {d}")));
    }
    inputs.extend(["99999 100000 50000 0", "1 100000 1 50000"].map(String::from));
    let samples = &[("3 7 3 2", "9"), ("3 5 2 4", "-1")];
    Problem { id: "boj-14867", plain: jugs, samples }.agrees_on(&inputs);
}

/// Lists every position that can be held at each second, with no appeal to parity.
fn moving_target(input: &str) -> String {
    const LAST: i32 = 500_000;
    let [start, mut target] = leading(input);
    let mut listed_at = vec![0; LAST as usize + 1];
    let mut positions = vec![start];
    let mut second = 0;
    while target <= LAST {
        if positions.contains(&target) {
            return second.to_string();
        }
        second += 1;
        target += second;
        for x in std::mem::take(&mut positions) {
            for y in [x - 1, x + 1, 2 * x] {
                if (0..=LAST).contains(&y) && listed_at[y as usize] != second {
                    listed_at[y as usize] = second;
                    positions.push(y);
                }
            }
        }
    }
    or_minus_one(None)
}

#[test]
fn boj_17071_moving_target() {
    let both_ends = pairs(0..=20).chain(pairs(499_990..=500_000));
    let mut inputs: Vec<_> = both_ends.map(|(n, k)| format!("{n} {k}")).collect();
    let mut rng = Rng::seeded();
    for most in [[1000, 1000], [1000, 500_000], [500_000, 1000], [500_000, 500_000]].repeat(6) {
        inputs.push(joined(most.map(|most| rng.within(0..=most)), " "));
    }
    let extremes = ["500000 0", "0 500000", "0 499000", "250000 499999", "250001 499999"];
    inputs.extend(extremes.map(String::from));
    let samples = &[("5 17", "2"), ("17 5", "4")];
    Problem { id: "boj-17071", plain: moving_target, samples }.agrees_on(&inputs);
}

static PRIMES: LazyLock<Vec<i32>> =
    LazyLock::new(|| (1000..=9999).filter(|n| (2..100).all(|d| n % d != 0)).collect());

fn prime_paths(input: &str) -> String {
    let next = |&x: &i32| {
        let changed = [1, 10, 100, 1000]
            .into_iter()
            .flat_map(move |place| (0..10).map(move |digit| x + (digit - x / place % 10) * place));
        changed.filter(|y| PRIMES.binary_search(y).is_ok())
    };
    let answer = |case: &[i32]| {
        fewest_moves(case[0], next, |&x| x == case[1])
            .map_or("Impossible".to_owned(), |changes| changes.to_string())
    };
    joined(integers(input)[1..].chunks(2).map(answer), "\n")
}

#[test]
fn boj_1963_prime_paths() {
    let small = pairs(0..=19).map(|(a, b)| joined([a, b].map(|nth| PRIMES[nth as usize]), " "));
    let mut inputs = counted(&small.collect::<Vec<_>>(), 1);
    let mut rng = Rng::seeded();
    let any: Vec<_> =
        (0..250).map(|_| format!("{} {}", rng.pick(&PRIMES), rng.pick(&PRIMES))).collect();
    inputs.extend(counted(&any, 100));
    let samples = &[("3\n1033 8179\n1373 8017\n1033 1033", "6\n7\n0")];
    Problem { id: "boj-1963", plain: prime_paths, samples }.agrees_on(&inputs);
}

fn removing_digits(input: &str) -> String {
    let [start] = leading(input);
    let next = |&x: &i32| {
        let prefixes = std::iter::successors(Some(x), |&rest| (rest > 9).then_some(rest / 10));
        prefixes.map(move |prefix| x - prefix % 10)
    };
    or_minus_one(fewest_moves(start, next, |&x| x == 0))
}

#[test]
fn cses_1637_removing_digits() {
    let mut rng = Rng::seeded();
    let larger = [10_000, 100_000, 1_000_000].repeat(3).into_iter().map(|n| rng.within(1..=n));
    let inputs: Vec<_> =
        (1..=1200).chain(larger).chain([1_000_000]).map(|n| n.to_string()).collect();
    let samples = &[("27", "5")];
    Problem { id: "cses-1637", plain: removing_digits, samples }.agrees_on(&inputs);
}
