//! The cases of BOJ 1107.

use super::case::{Case, LAST_TARGET, only, set};
use super::instance::Instance;
use crate::input::{Rng, interleave, smaller_numbers, varied_first};
use crate::solve::remote::nearest::neighbours;
use crate::solve::remote::{Digits, START, length};

/// Small cases come first, and large ones have few working keys, so that slow programs fail soon.
pub fn core() -> Vec<Case> {
    vec![
        Case::new(99, Digits::NONE),
        Case::new(0, Digits::NONE),
        Case::new(10, set(&[0])),
        Case::new(10, set(&[1])),
        Case::new(6, only(&[0, 1])),
        Case::new(LAST_TARGET, only(&[8])),
        Case::new(1555, only(&[2, 8])),
        Case::new(0, Digits::ALL),
        Case::new(0, only(&[9])),
        Case::new(1, set(&[0, 1, 2])),
        Case::new(40, set(&[0, 1, 2])),
        Case::new(102, Digits::NONE),
        Case::new(98, only(&[8, 9])),
        Case::new(104, set(&[3])),
        Case::new(99_999, set(&[9])),
        Case { target: 2719, listed: vec![9, 2, 7, 0] },
        Case::new(LAST_TARGET, Digits::ALL),
        Case::new(LAST_TARGET, only(&[0])),
        Case::new(LAST_TARGET, set(&[5])),
    ]
}

/// The sets with at most `most` keys broken, or at most that many working.
fn extreme_sets(most: usize) -> impl Iterator<Item = Digits> + Clone {
    let with =
        |count| (0..1024).map(Digits::from_bits).filter(move |set| set.iter().count() == count);
    (0..=most).flat_map(with).flat_map(|set| [set, set.others()])
}

/// Each side of each length and of the start, small targets, and the limit.
fn edge_targets() -> Vec<u64> {
    let lengths = [1000, 10_000, 100_000].into_iter().flat_map(|power| power - 1..=power + 1);
    lengths.chain(96..=105).chain(0..=12).chain([LAST_TARGET - 1, LAST_TARGET]).collect()
}

/// A target about as far from one way of reaching it as from another.
fn close_call(rng: &mut Rng, broken: Digits) -> u64 {
    let around = rng.spread(0, LAST_TARGET.into()) as u64;
    let [below, above] =
        neighbours(around, broken.others()).map(|channel| channel.unwrap_or(START));
    let other = if rng.one_in(4) { START } else { below };
    ((other + above) / 2).saturating_add_signed(rng.between(-3, 3) as i64)
}

pub fn random(rng: &mut Rng) -> Case {
    let mut digits: Vec<u8> = Digits::ALL.iter().collect();
    rng.shuffle(&mut digits);
    digits.truncate(rng.pick(&[0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 8, 9, 9]));
    if rng.one_in(2) {
        digits.sort_unstable();
    }
    let target = match rng.below(5) {
        0 => rng.between(0, LAST_TARGET.into()) as u64,
        1 => rng.spread(0, LAST_TARGET.into()) as u64,
        // Runs of 0 and 9 make carries.
        2 => {
            (0..=rng.below(6)).fold(0, |sum, _| sum * 10 + rng.pick(&[0, 0, 9, 9, 1, 4, 5, 8]))
                % LAST_TARGET
        }
        _ => close_call(rng, set(&digits)).min(LAST_TARGET),
    };
    Case { target, listed: digits }
}

/// A target of three to six digits, and a few broken keys.
pub fn ordinary(rng: &mut Rng) -> Case {
    let mut digits: Vec<u8> = Digits::ALL.iter().collect();
    rng.shuffle(&mut digits);
    let top = rng.pick(&[999, 9999, 99_999, LAST_TARGET]);
    Case::new(rng.between(200, top.into()) as u64, set(&digits[..=rng.below(6)]))
}

pub fn sweep(rng: &mut Rng) -> Vec<Case> {
    let edges = edge_targets();
    let at_edges = |broken| edges.iter().map(move |&target| Case::new(target, broken));
    let mut pool: Vec<Case> = extreme_sets(2).flat_map(at_edges).collect();
    pool.extend((0..3000).map(|_| random(rng)));
    rng.shuffle(&mut pool);
    let varied = varied_first(pool, 680, |case| signature(case, &edges));
    // Counting digits, and shortcuts for "no key" and "every key", go wrong on single targets.
    let shortcuts: Vec<Case> = extreme_sets(0).flat_map(at_edges).collect();
    interleave([varied, shortcuts]).collect()
}

/// What kind of case it is, in the respects in which programs go wrong.
fn signature(case: &Case, edges: &[u64]) -> [u8; 11] {
    let it = Instance::of(case);
    let [below, above] = it.neighbours();
    let presses =
        |channel: Option<u64>| channel.map_or(u64::MAX / 4, |c| it.typed(c).presses) as i64;
    let margin = |a: i64, b: i64| ((a - b).clamp(-2, 2) + 2) as u8;
    // How the channel differs from the target: in length, or from which place on.
    let shape = |channel: Option<u64>| match channel {
        None => 0,
        Some(0) => 1,
        Some(channel) if length(channel) != length(it.target) => 2,
        Some(channel) => {
            3 + (0..7).filter(|&n| channel / 10u64.pow(n) != it.target / 10u64.pow(n)).count() as u8
        }
    };
    let broken = it.working.others();
    [
        edges.iter().position(|&edge| edge == it.target).map_or(63, |index| index as u8),
        length(it.target) as u8,
        broken.iter().count() as u8,
        it.working.lowest().unwrap_or(10),
        it.working.highest().unwrap_or(10),
        shape(below),
        shape(above),
        margin(presses(below), presses(above)),
        margin(presses(below).min(presses(above)), it.walk().presses as i64),
        it.right().channel.map_or(10, |channel| (channel / 100_000) as u8),
        u8::from(case.listed.is_sorted()),
    ]
}

pub fn smallest(failing: &Case) -> impl Iterator<Item = Case> + use<> {
    let listed = failing.listed.clone();
    let same_keys = (0..=110).map(move |target| Case { target, listed: listed.clone() });
    let cross = |targets: std::ops::RangeInclusive<u64>, most| {
        extreme_sets(most)
            .flat_map(move |broken| targets.clone().map(move |target| Case::new(target, broken)))
    };
    let (one_digit, more): (Vec<_>, Vec<_>) = same_keys.partition(|case| case.target < 10);
    // A run of broken keys round the target is how a one-digit target gets far from a channel.
    let runs = (0..10)
        .flat_map(|low| (low + 3..=10).map(move |end| Digits::from_bits((1 << end) - (1 << low))));
    (one_digit.into_iter().chain(cross(0..=11, 1)).chain(more).chain(cross(0..=9, 2)))
        .chain(runs.flat_map(|broken| (0..=9).map(move |target| Case::new(target, broken))))
        .chain(cross(10..=110, 1))
        .chain(cross(0..=99, 5))
}

pub fn steps_down(from: &Case) -> Vec<Case> {
    let nearer = smaller_numbers(from.target.into()).into_iter();
    let nearer = nearer.map(|target| Case { target: target as u64, listed: from.listed.clone() });
    let mended = (0..from.listed.len()).map(|index| {
        let mut case = from.clone();
        case.listed.remove(index);
        case
    });
    let plain = [Digits::NONE, from.broken()].map(|broken| Case::new(from.target, broken));
    plain.into_iter().chain(nearer).chain(mended).collect()
}

/// The most channels to build, and the longest walk outwards.
pub fn heaviest() -> Vec<Case> {
    vec![Case::new(LAST_TARGET, set(&[5])), Case::new(LAST_TARGET, only(&[0]))]
}
