use std::collections::HashMap;

use fewest::a_to_b::{bfs, reverse};
use num_bigint::BigUint;
use proptest::prelude::*;

use crate::{natural, rows, seeded, word_edges};

fn moves(a: u64, b: u64) -> Option<u64> {
    reverse(a, b).map(|route| route.cost().to_u64().unwrap())
}

#[test]
fn known_answers() {
    for row in rows(include_str!("../data/16953.tsv")) {
        let (a, b) = (row[0].parse().unwrap(), row[1].parse().unwrap());
        assert_eq!(moves(a, b).map_or(-1, |moves| moves as i64 + 1).to_string(), row[2], "{row:?}");
        assert_eq!(bfs(a, b), Ok(reverse(a, b)));
    }
}

#[test]
fn outside_the_judges_constraints() {
    assert_eq!(
        [moves(7, 7), moves(8, 4), moves(0, 0), moves(0, 2)],
        [Some(0), None, Some(0), Some(2)]
    );
    assert_eq!(bfs(0, 2), Ok(reverse(0, 2)));
    assert!(bfs(1, u64::MAX).unwrap_err().to_string().contains("reverse"));
}

#[test]
fn agrees_with_forward_search_on_all_that_a_reaches() {
    const LAST: u64 = 1_000_000_000;
    for a in (1..=120).chain([999, 1_000, 65_536, 214_748_365, 499_999_999]) {
        let (mut reached, mut stack) = (HashMap::new(), vec![(a, 0)]);
        while let Some((value, depth)) = stack.pop() {
            if value <= LAST + 1 {
                assert_eq!(reached.insert(value, depth), None);
                stack.extend([(value * 2, depth + 1), (value * 10 + 1, depth + 1)]);
            }
        }
        for b in reached.keys().flat_map(|&b| b - 1..=b + 1).filter(|&b| b <= LAST) {
            assert_eq!(moves(a, b), reached.get(&b).copied(), "{a} {b}");
        }
    }
}

fn one_step_at_a_time(a: &BigUint, mut b: BigUint) -> Option<u64> {
    let mut moves = 0;
    while b > *a {
        b /= if !b.bit(0) {
            2u8
        } else if &b % 10u8 == 1u8.into() {
            10
        } else {
            return None;
        };
        moves += 1;
    }
    (b == *a).then_some(moves)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn huge_values_agree_with_single_steps(
        a in prop_oneof![(1u32..50).prop_map(BigUint::from), prop::sample::select(word_edges())],
        appends in prop_oneof![prop::collection::vec(any::<bool>(), 0..8), prop::collection::vec(any::<bool>(), 0..900)],
        wrong_digit_at in 0usize..1500,
        nudge in prop_oneof![Just(0u8), 0u8..3],
    ) {
        let b = appends.iter().enumerate().fold(a.clone(), |x, (at, &append)| match append {
            true => x * 10u8 + if at == wrong_digit_at { 7u8 } else { 1 },
            false => x * 2u8,
        });
        let a = a + nudge;
        let route = reverse(natural(&a), natural(&b));
        prop_assert_eq!(route.as_ref().and_then(|route| route.cost().to_u64()), one_step_at_a_time(&a, b.clone()));
        if let Some(route) = &route {
            prop_assert_eq!(route.replay(), Some(natural(&b)));
        }
        if appends.len() < 8 {
            prop_assert_eq!(bfs(natural(&a), natural(&b)), Ok(route));
        }
    }
}
