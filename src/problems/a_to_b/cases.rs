//! The cases of BOJ 16953. Hardly any random pair is reachable, so pairs are built.

use super::case::{Case, LAST, LAST_SAFE, case, cases, walk, walk_end};
use crate::input::{Rng, smaller_numbers, varied_first};
use crate::solve::a_to_b::Move;

/// Past this, a 32-bit float cannot hold every integer.
const LAST_EXACT_FLOAT: u64 = 1 << 24;

pub fn core() -> Vec<Case> {
    cases([
        (1, 2),
        (1, 3),
        (1, 13),
        (1, 11),
        (2, 3),
        (2, 11),
        (1, 26),
        (1, LAST),
        (477_218_589, 477_218_595),
        (LAST_SAFE + 1, LAST_SAFE + 2),
        (429_496_730, 671_088_640),
        (3, 961),
        (11, 113),
        (3, 13),
        (13, 113),
        (12, 32),
        (1, 1 << 29),
        (1, 111_111_111),
        (LAST / 2, LAST),
        (99_999_999, 999_999_991),
        (LAST - 1, LAST),
        (1, 140_000_000),
    ])
}

/// A reachable pair, or one that a single slip would make reachable.
pub fn random(rng: &mut Rng) -> Option<Case> {
    let a = match rng.below(6) {
        0 => rng.between(1, 12),
        1 => rng.between(LAST_SAFE.into(), LAST.into()),
        _ => rng.spread(1, LAST as i128 / 2),
    } as u64;
    let (appends_one_in, moves) = (rng.pick(&[1, 2, 2, 3, 8, 100]), rng.spread(1, 40));
    let slip_at = if rng.one_in(3) { rng.spread(0, moves.min(8)) } else { -1 };
    let mut b = a;
    for done in 0..moves {
        let next = match rng.one_in(appends_one_in) {
            _ if done == slip_at => {
                let prefixed = b + 10u64.pow(b.max(1).ilog10() + 1);
                rng.pick(&[
                    b * 2 + 1,
                    b * 10,
                    b * 10 + 3,
                    b * 10 + 5,
                    b * 10 + 7,
                    b * 10 + 9,
                    b * 3,
                    b + 1,
                    prefixed,
                ])
            }
            true => b * 10 + 1,
            false => b * 2,
        };
        // A large start moves as 32-bit arithmetic would move it.
        b = [next, next % (1 << 32), b * 2]
            .into_iter()
            .find(|&next| next <= LAST && (next > b || a > LAST_SAFE))
            .unwrap_or(b);
    }
    let nudge = |rng: &mut Rng, value: u64| {
        value.saturating_add_signed(if rng.one_in(8) { rng.pick(&[-1, 1]) } else { 0 })
    };
    case(nudge(rng, a), nudge(rng, b))
}

/// B is a few moves from A or, half of the time, near such a number.
pub fn ordinary(rng: &mut Rng) -> Option<Case> {
    let a = rng.between(2, 99) as u64;
    let moves = 0..rng.between(2, 7);
    let b = moves.fold(a, |x, _| if rng.one_in(3) { x * 10 + 1 } else { x * 2 });
    case(a, if rng.one_in(2) { b } else { b + rng.between(1, 20) as u64 })
}

pub fn sweep(rng: &mut Rng) -> Vec<Case> {
    let mut pool: Vec<Case> = smallest().take_while(|case| case.b <= 44).collect();
    let powers = (2..=9).map(|n| 10u64.pow(n));
    for b in powers
        .chain([1 << 15, 1 << 16, LAST_EXACT_FLOAT, LAST_SAFE, 1 << 29])
        .flat_map(|edge| edge - 9..=edge + 2)
    {
        // Every value on the way back reaches B, and its neighbours nearly do.
        let earlier = std::iter::successors(Some(b), |&value| {
            (value > 1).then(|| value / if value % 2 == 0 { 2 } else { 10 })
        });
        pool.extend(cases(earlier.flat_map(|a| [(a, b), (a + 1, b)]).chain([(1, b), (b - 1, b)])));
    }
    pool.extend(cases(
        (1..=29).flat_map(|n| [(1, 1 << n), (3, 3 << n), (1, (10 << n) + 1), (1, 11 << n)]),
    ));
    pool.extend((0..4000).filter_map(|_| random(rng)));
    rng.shuffle(&mut pool);
    let mut sweep = varied_first(pool, 700, signature);
    sweep.splice(60..60, smallest().take_while(|case| case.b <= 11));
    sweep
}

/// What kind of case it is, in the respects in which programs go wrong.
fn signature(case: &Case) -> [u8; 10] {
    let Case { a, b } = *case;
    let (moves, end) = walk(a, b);
    let code = |action: Option<&Move>| action.map_or(0, |&action| 1 + action as u8);
    let edges = [LAST_EXACT_FLOAT, LAST_SAFE, 2 * LAST_SAFE, LAST - 10, LAST - 1];
    [
        // How the walk ends: on A, near or far below it, or stuck on each digit.
        if end > a { 4 + (end % 10) as u8 } else { (a - end).min(2) as u8 },
        if end == a { moves.len() as u8 } else { 32 + moves.len().min(3) as u8 },
        moves.iter().filter(|&&action| action == Move::AppendOne).count().min(4) as u8,
        code(moves.first()) * 3 + code(moves.get(1)),
        code(moves.last()),
        b.ilog10() as u8 + edges.iter().filter(|&&edge| b > edge).count() as u8,
        if a <= 2 { a as u8 } else { 3 + a.ilog10() as u8 / 2 },
        [a % 2 == 0, a % 10 == 1, a % 10 == 0]
            .iter()
            .map(|&is| u8::from(is))
            .fold(0, |bits, bit| bits * 2 + bit),
        (b % 10) as u8,
        // Whether a slip at the stuck place would go on to reach A.
        [end / 2, end / 10]
            .iter()
            .fold(0, |bits, &next| bits * 2 + u8::from(end > a && walk_end(a, next) == a)),
    ]
}

pub fn smallest() -> impl Iterator<Item = Case> {
    let pairs = |bs: std::ops::Range<u64>, last_a: u64| {
        bs.flat_map(move |b| (1..b.min(last_a + 1)).map(move |a| (a, b)))
    };
    let all = pairs(2..23, 99)
        .chain(pairs(23..100, 9))
        .chain(pairs(23..100, 99))
        .chain(pairs(100..1000, 99));
    all.filter_map(|(a, b)| case(a, b))
}

pub fn steps_down(from: &Case) -> Vec<Case> {
    let Case { a, b } = *from;
    let smaller = |value: u64| smaller_numbers(value.into()).into_iter().map(|value| value as u64);
    // The same moves from a smaller start keep what was special about the route.
    let (moves, end) = walk(a, b);
    let replay = |start: u64, skipped: usize| {
        let kept = moves.iter().enumerate().rev().filter(|&(index, _)| index != skipped);
        kept.fold(start, |x, (_, &action)| if action == Move::Double { x * 2 } else { x * 10 + 1 })
    };
    let restarted =
        smaller(end).flat_map(|start| [start, 1].map(|a| (a, replay(start, usize::MAX))));
    let shortened = (0..moves.len()).map(|skipped| (a, replay(end, skipped)));
    let scaled = [(a / 10, b / 10), (a / 2, b / 2), (a, b / 2), (a, b / 10)];
    let singly = smaller(b).map(|b| (a, b)).chain(smaller(a).map(|a| (a, b)));
    cases(scaled.into_iter().chain(shortened).chain(restarted).chain(singly))
}

/// The most values for a forward search, and the largest table.
pub fn heaviest() -> Vec<Case> {
    cases([(1, LAST)])
}
