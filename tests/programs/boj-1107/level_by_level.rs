// expect: AC
// Builds all channels of each length from those one digit shorter.
use std::io;

fn line() -> Vec<i64> {
    let mut s = String::new();
    io::stdin().read_line(&mut s).unwrap();
    s.split_whitespace().map(|x| x.parse().unwrap()).collect()
}

fn main() {
    let n = line()[0];
    let broken = if line()[0] > 0 { line() } else { vec![] };
    let keys: Vec<i64> = (0..10).filter(|d| !broken.contains(d)).collect();
    let mut best = (n - 100).abs();
    let mut level = vec![0];
    for len in 1..=6 {
        level = level.iter().flat_map(|v| keys.iter().map(move |k| v * 10 + k)).collect();
        for channel in &level {
            best = best.min(len + (channel - n).abs());
        }
    }
    println!("{}", best);
}
