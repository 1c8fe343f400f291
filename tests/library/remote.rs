use fewest::remote::{Digits, Press, Remote};
use num_bigint::BigUint;
use proptest::prelude::*;

use crate::{natural, rows, seeded, word_edges};

fn digits(bits: u16) -> Digits {
    Digits::new((0..10).filter(|digit| bits >> digit & 1 == 1)).unwrap()
}

#[test]
fn known_answers() {
    for row in rows(include_str!("../data/1107.tsv")) {
        let broken = Digits::new(row[1].split_whitespace().map(|digit| digit.parse().unwrap()));
        let (remote, target) = (Remote::new(broken.unwrap()), row[0].parse::<u64>().unwrap());
        let route = remote.nearest(target);
        assert_eq!(route.cost().to_string(), row[2], "{row:?}");
        assert_eq!(remote.scan(target).as_ref(), Ok(&route));
        assert_eq!(remote.product(target), Ok(route));
    }
}

#[test]
fn ties_follow_the_rule() {
    let route = |broken: &[u8], target| {
        Remote::new(Digits::new(broken.iter().copied()).unwrap()).nearest(target).to_string()
    };
    assert_eq!(route(&[], 103), "x+1 (3 times)");
    assert_eq!(route(&[], 10), "type 10");
    assert_eq!(route(&[5], 5), "type 4, x+1");
}

#[test]
fn textbook_methods_refuse_what_they_cannot_prove() {
    let only_1 = Remote::new(Digits::new([1]).unwrap().others());
    assert!(only_1.scan(999_999).unwrap_err().to_string().contains("nearest"));
    assert!(only_1.scan(1_000_001).is_err());
    assert!(Remote::new(Digits::NONE).product(10u64.pow(12)).is_err());
}

/// Counts in base k over the working digits: a way to the neighbours that shares nothing with
/// the solver's.
fn by_bisection(target: &BigUint, working: &[u8]) -> BigUint {
    let distance = |channel: &BigUint| channel.max(target) - channel.min(target);
    let mut best = distance(&100u8.into());
    let length = target.to_string().len();
    for length in
        [1, length - 1, length, length + 1].into_iter().filter(|&n| n > 0 && !working.is_empty())
    {
        let nth = |index: &BigUint| {
            let place = |n| index / BigUint::from(working.len()).pow(n) % working.len();
            let digit = |n| working[usize::try_from(place(n)).unwrap()];
            (0..length as u32).rev().fold(BigUint::ZERO, |sum, n| sum * 10u8 + digit(n))
        };
        let (mut low, mut high) =
            (BigUint::ZERO, BigUint::from(working.len()).pow(length as u32) - 1u8);
        while &low + 1u8 < high {
            let middle: BigUint = (&low + &high) >> 1;
            if nth(&middle) <= *target { low = middle } else { high = middle }
        }
        for channel in [nth(&low), nth(&high)] {
            best = best.min(distance(&channel) + channel.to_string().len());
        }
    }
    best
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn methods_agree(
        broken in 0u16..1024,
        target in prop_oneof![0u64..130, 0u64..12_000, 0u64..=500_000],
        start in prop_oneof![Just(100u64), 0u64..2_000_000],
    ) {
        let remote = Remote::new(digits(broken)).starting_at(start);
        let route = remote.nearest(target);
        prop_assert_eq!(route.replay(), Some(target.into()));
        prop_assert_eq!(&remote.product(target).unwrap(), &route);
        match remote.scan(target) {
            Ok(scanned) => prop_assert_eq!(scanned, route),
            Err(_) => prop_assert_ne!(start, 100),
        }
    }

    #[test]
    fn word_edges_are_exact(broken in 0u16..1024, target in prop::sample::select(word_edges())) {
        let route = Remote::new(digits(broken)).nearest(natural(&target));
        let working: Vec<u8> = digits(broken).others().iter().collect();
        prop_assert_eq!(route.cost(), natural(&by_bisection(&target, &working)));
        prop_assert_eq!(route.replay(), Some(natural(&target)));
        for step in route.steps() {
            let Press::Type(channel) = step.action() else {
                prop_assert_eq!(step.cost(), step.times());
                continue;
            };
            let text = channel.to_string();
            prop_assert!(text.bytes().all(|digit| working.contains(&(digit - b'0'))));
            prop_assert_eq!(step.cost().to_u64(), Some(text.len() as u64));
        }
    }
}
