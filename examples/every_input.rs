//! Checks `Remote::nearest` on all 512,001,024 legal inputs of BOJ 1107.
//!
//! Run it with `cargo run --release --example every_input`.

use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use fewest::remote::{Digits, Remote};

const LAST_TARGET: usize = 500_000;
const LAST_CHANNEL: usize = 1_000_000;

/// Every target's answer, by a method that shares nothing with the library: price each channel
/// that can be typed, then let `+` and `-` carry the prices up and down the dial.
fn sweep(broken: u32, digits_used: &[(u32, u32)]) -> Vec<u32> {
    let price =
        |&(used, length): &(u32, u32)| if used & broken == 0 { length } else { u32::MAX / 2 };
    let mut presses: Vec<u32> = digits_used.iter().map(price).collect();
    presses[100] = 0;
    for channel in 1..=LAST_CHANNEL {
        presses[channel] = presses[channel].min(presses[channel - 1] + 1);
    }
    for channel in (0..LAST_CHANNEL).rev() {
        presses[channel] = presses[channel].min(presses[channel + 1] + 1);
    }
    presses.truncate(LAST_TARGET + 1);
    presses
}

fn main() {
    let digits_used: Vec<(u32, u32)> = (0..=LAST_CHANNEL)
        .map(|channel| channel.to_string())
        .map(|text| {
            (text.bytes().fold(0, |used, digit| used | 1 << (digit - b'0')), text.len() as u32)
        })
        .collect();
    let next_set = AtomicU32::new(0);
    let work = || {
        let (mut inputs, mut sum) = (0u64, 0u64);
        while let broken @ 0..1024 = next_set.fetch_add(1, Ordering::Relaxed) {
            let digits =
                Digits::new((0..10).filter(|digit| broken >> digit & 1 == 1)).expect("digits");
            let remote = Remote::new(digits);
            for (expected, target) in sweep(broken, &digits_used).into_iter().zip(0u64..) {
                assert_eq!(
                    remote.nearest(target).cost(),
                    u64::from(expected),
                    "{target} without {digits:?}"
                );
                inputs += 1;
                sum += u64::from(expected);
            }
        }
        (inputs, sum)
    };
    let (inputs, sum) = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        let totals = workers.into_iter().map(|worker| worker.join().expect("the methods disagree"));
        totals.fold((0, 0), |all, part| (all.0 + part.0, all.1 + part.1))
    });
    assert_eq!((inputs, sum), (512_001_024, 16_494_332_541_391));
    println!("{inputs} inputs agree; the answers sum to {sum}");
}
