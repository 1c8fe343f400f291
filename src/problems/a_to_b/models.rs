//! Learners' mistakes in BOJ 16953, each as a prediction of what it would do.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;

use super::case::{Case, LAST, LAST_SAFE, answer, cases, overflows, walk_end};
use super::mistakes::{ARRAY_OF_SIZE_B, HALVES_ODD, OVERFLOW, STRIPS_ANY_ODD_DIGIT, STUCK_ON_ODD};
use crate::check::mistake::{self, Basis, Mistake, Prediction, Symptom, same_tokens};
use crate::problems::common::OFF_BY_ONE;

type Model<'a> = mistake::Model<'a, Case, String>;

/// The largest B that a search can rule out without overflowing: it starts from [`LAST_SAFE`].
const LAST_SAFE_B: u64 = 2 * LAST_SAFE - 1;

/// A backward walk that undoes moves by `undo`, which gives `None` where the program gives up.
fn walker<'a>(mistake: Mistake, undo: impl Fn(u64) -> Option<u64> + 'a) -> Model<'a> {
    Model::new(mistake, move |case, right| {
        let Case { a, b } = *case;
        let mut values = std::iter::successors(Some(b), |&value| undo(value).filter(|_| value > a));
        let printed = values.position(|value| value == a).map_or(-1, |moves| moves as i64 + 1);
        Prediction::prints(printed, right)
    })
}

fn without_digit(value: u64, find: fn(&str) -> Option<usize>) -> Option<u64> {
    let mut text = value.to_string();
    text.remove(find(&text)?);
    Some(text.parse().unwrap_or(0))
}

fn stuck_on_odd<'a>(case: &Case, _: &String) -> Prediction<'a> {
    let Case { a, b } = *case;
    match walk_end(a, b).cmp(&a) {
        Ordering::Greater => Prediction::Will(Symptom::NeverEnds),
        Ordering::Equal => Prediction::Right,
        // A loop that runs until B equals A goes on below A, and sticks there.
        Ordering::Less => Prediction::RightOr(Symptom::NeverEnds),
    }
}

pub fn models<'a>() -> Vec<Model<'a>> {
    let half = |value: u64| value.is_multiple_of(2).then_some(value / 2);
    let mut all = vec![Model::new(OFF_BY_ONE, |case, expected| match answer(case.a, case.b) {
        -1 => Prediction::RightOr(Symptom::Prints(Box::new(|output| same_tokens(output, "-2")))),
        right => Prediction::prints(right - 1, expected),
    })];
    // Some programs test the last digit of B itself, but not of the values on the way.
    for tests_b in [false, true] {
        let unless_tested = |model: Model<'a>| {
            let unless = Model::new(model.mistake, move |case: &Case, right| match case.b {
                b if tests_b && b % 2 == 1 && b % 10 != 1 => Prediction::Right,
                _ => (model.predict)(case, right),
            });
            Model { witnesses: model.witnesses, ..unless }
        };
        let models = [
            // A forward search with no bound also hangs where there is no route, but not only there.
            Model { witnesses: cases([(1, 1 << 29)]), ..Model::new(STUCK_ON_ODD, stuck_on_odd) },
            walker(HALVES_ODD, |value| Some(if value % 10 == 1 { value / 10 } else { value / 2 })),
            walker(STRIPS_ANY_ODD_DIGIT, move |value| half(value).or(Some(value / 10))),
        ];
        all.extend(models.map(unless_tested));
    }
    // Programs that look for a 1 anywhere, or anywhere after the first digit, drop the last digit,
    // the first 1 or the last 1.
    let finders: [fn(&str) -> Option<usize>; 6] = [
        |text| text[1..].find('1').map(|_| text.len() - 1),
        |text| text[1..].find('1').map(|at| at + 1),
        |text| text[1..].rfind('1').map(|at| at + 1),
        |text| text.find('1').map(|_| text.len() - 1),
        |text| text.find('1'),
        |text| text.rfind('1'),
    ];
    for find in finders {
        all.push(walker(STRIPS_ANY_ODD_DIGIT, move |value| {
            half(value).or(without_digit(value, find))
        }));
        all.push(walker(STRIPS_ANY_ODD_DIGIT, move |value| {
            without_digit(value, find).or(half(value))
        }));
    }

    // What a program does after an overflow cannot be predicted. What tells is where it starts to
    // fail: on a small B that overflows but not on a larger one that does not, or on a pair that
    // only wrapping round can join.
    let mut overflow = Model::new(OVERFLOW, |case, _| match (case.a, case.b) {
        (a, b) if !overflows(a, b) => Prediction::Right,
        (a, b) if answer(a, b) != -1 => Prediction::Unknown,
        (_, ..=LAST_SAFE_B) => Prediction::Perhaps(Symptom::AnyFailure),
        (a, b) if wraps_to(a, b) => Prediction::Perhaps(Symptom::Prints(Box::new(|output| {
            output.trim().parse::<u8>().is_ok()
        }))),
        _ => Prediction::Unknown,
    });
    let safe = [
        (LAST_SAFE, LAST_SAFE_B),
        (LAST_SAFE, LAST_SAFE_B + 1),
        (LAST_SAFE - 1, LAST_SAFE + 2),
        (1, LAST_SAFE),
    ];
    let unsafe_pairs =
        [(LAST_SAFE + 1, LAST_SAFE + 2), (300_000_001, 400_000_000), (429_496_731, 503_316_480)];
    overflow.witnesses = cases(safe.into_iter().chain(unsafe_pairs));

    // A table runs out of memory from some size on: the variants put that on each side of
    // LAST_SAFE_B. Its slots start at 0, or at A.
    let sizes = [(100_000, LAST_SAFE_B), (LAST_SAFE_B + 1, 990_000_000)];
    for ((fits, too_large), starts_at_a) in
        sizes.into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let mut table = Model::new(ARRAY_OF_SIZE_B, move |case, _| {
            match case.b - if starts_at_a { case.a } else { 0 } {
                slots if slots <= fits => Prediction::Right,
                slots if slots >= too_large => Prediction::Will(Symptom::OutOfMemory),
                _ => Prediction::Perhaps(Symptom::OutOfMemory),
            }
        });
        table.witnesses = cases([
            (LAST_SAFE, LAST_SAFE_B),
            (LAST_SAFE + 1, LAST_SAFE + 2),
            (LAST / 2 + 1, LAST - 1),
        ]);
        all.push(table);
    }
    all.push(overflow);
    let wraps = Model::new(OVERFLOW, |case, right| doubles_without_end(case, right));
    all.push(Model { basis: Basis::Simulation, ..wraps });
    all
}

/// A forward search that holds only appending to B. Doubling wraps round to 0, and goes on from there.
fn doubles_without_end<'a>(&Case { a, b }: &Case, right: &str) -> Prediction<'a> {
    const MOST_SEEN: usize = 20_000;
    let (mut level, mut seen) = (vec![a as i32], FxHashSet::default());
    for printed in 1.. {
        if level.contains(&(b as i32)) {
            return Prediction::prints(printed, right);
        } else if level.is_empty() || seen.len() > MOST_SEEN {
            break;
        }
        let next = level.iter().flat_map(|&value| {
            let appended = Some(i64::from(value) * 10 + 1).filter(|it| (1..=b as i64).contains(it));
            appended.map(|it| it as i32).into_iter().chain([value.wrapping_mul(2)])
        });
        level = next.filter(|&value| seen.insert(value)).collect();
    }
    if level.is_empty() { Prediction::prints(-1, right) } else { Prediction::Unknown }
}

/// Whether appending to `a` wraps round 32 bits to a value that reaches `b`.
fn wraps_to(a: u64, b: u64) -> bool {
    answer((a * 10 + 1) % (1 << 32), b) != -1
}
