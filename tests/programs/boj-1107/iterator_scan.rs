// expect: AC
// Scans every channel with iterators.
use std::io::{self, Read};

fn presses(channel: i32, broken: &[i32]) -> Option<i32> {
    if broken.contains(&(channel % 10)) {
        None
    } else if channel < 10 {
        Some(1)
    } else {
        presses(channel / 10, broken).map(|count| count + 1)
    }
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let values: Vec<i32> = text.split_whitespace().map(|t| t.parse().unwrap()).collect();
    let n = values[0];
    let best = (0..1_000_000)
        .filter_map(|c| presses(c, &values[2..]).map(|len| len + (c - n).abs()))
        .fold((n - 100).abs(), i32::min);
    println!("{best}");
}
