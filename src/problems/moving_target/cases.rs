//! The cases of BOJ 17071, and the smaller ones near a failure.

use super::case::Case;
use super::models::FAULTY;
use super::search::LAST;
use crate::input::Rng;

/// How many cases that expose it each known mistake gets in the core.
const EXPOSURES: usize = 3;

fn case((seeker, runner): (u32, u32)) -> Case {
    Case { seeker, runner }
}

/// By the larger of the two places.
pub fn smallest() -> impl Iterator<Item = Case> {
    (0..=LAST)
        .flat_map(|top| {
            (0..=top).flat_map(move |other| {
                [(other, top), (top, other)].into_iter().take(1 + usize::from(other < top))
            })
        })
        .map(case)
}

/// Those that expose the known mistakes, and those that meet at an end of the line or just miss it.
pub fn core() -> Vec<Case> {
    let exposing = FAULTY.into_iter().flat_map(|(_, meets)| {
        smallest().filter(move |case| case.output(meets) != case.answer()).take(EXPOSURES)
    });
    let ends = [
        (LAST, LAST),
        (LAST - 1, LAST - 1),
        (LAST - 1, LAST),
        (LAST / 2, LAST - 1),
        (LAST - 2, LAST - 3),
        (LAST, LAST - 6),
        (0, LAST),
        (1, LAST - 300),
        (1000, 1),
    ];
    smallest().take(4).chain(exposing).chain(ends.map(case)).collect()
}

pub fn sweep(_: &mut Rng) -> Vec<Case> {
    let mirrored = smallest().take(100).map(|it| case((LAST - it.seeker, LAST - it.runner)));
    smallest().take(150).chain(mirrored).collect()
}

pub fn random(rng: &mut Rng) -> Option<Case> {
    let mut place = || match rng.below(4) {
        0 => rng.between(0, LAST.into()) as u32,
        1 => LAST - rng.spread(0, LAST.into()) as u32,
        _ => rng.spread(0, LAST.into()) as u32,
    };
    Some(case((place(), place())))
}

/// The longest pursuits, and one in which the seeker reaches every place and still misses.
pub fn heaviest() -> Vec<Case> {
    [(LAST, 0), (0, LAST - 500), (LAST / 2 + 1, 1)].map(case).into()
}

pub fn steps_down(&Case { seeker, runner }: &Case) -> Vec<Case> {
    let lower = |place: u32| {
        [
            0,
            place / 10,
            place / 2,
            place - place / 10,
            place.saturating_sub(2),
            place.saturating_sub(1),
        ]
    };
    let both = lower(seeker).into_iter().zip(lower(runner));
    both.chain(lower(seeker).map(|it| (it, runner)))
        .chain(lower(runner).map(|it| (seeker, it)))
        .map(case)
        .collect()
}
