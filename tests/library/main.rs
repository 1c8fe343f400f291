//! The public API, against known answers and independent methods.

mod a_to_b;
mod moves;
mod remote;

use fewest::Natural;
use num_bigint::BigUint;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn natural(number: &BigUint) -> Natural {
    number.to_string().parse().unwrap()
}

/// Values on both sides of each place where the arithmetic changes.
fn word_edges() -> Vec<BigUint> {
    let twos = [31, 32, 63, 64, 127, 128].map(|bits| BigUint::from(2u8).pow(bits));
    let tens = [17, 18, 19, 20, 38, 39].map(|digits| BigUint::from(10u8).pow(digits));
    twos.iter().chain(&tens).flat_map(|edge| (0u8..5).map(move |by| edge + by - 2u8)).collect()
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn numbers_survive_text(digits in prop::collection::vec(0u8..10, 1..2500)) {
        let text: String = digits.iter().map(|digit| char::from(b'0' + digit)).collect();
        let expected: BigUint = text.parse().unwrap();
        prop_assert_eq!(text.parse::<Natural>().unwrap().to_string(), expected.to_string());
    }
}

#[test]
fn only_digits_make_a_number() {
    for text in ["", "-1", "+1", "1.0", "1_000", " 1"] {
        assert!(text.parse::<Natural>().is_err(), "{text:?}");
    }
}
