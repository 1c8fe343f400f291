//! Tools for making cases: seeded choices, an order by novelty, and smaller numbers.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;
use rustc_hash::FxHashSet;

use super::{Case, Cases, Problem};

/// Seeded choices. Ranges are sampled here, so a seed's cases outlive changes in other crates.
pub struct Dice(Pcg64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), 1107))
    }

    /// A value from `low` to `high`, both included; `low` if there is none.
    pub fn between(&mut self, low: i128, high: i128) -> i128 {
        let span = high.max(low).abs_diff(low).saturating_add(1);
        let roll = match u64::try_from(span) {
            Ok(span) => (u128::from(self.0.next_u64()) * u128::from(span)) >> 64,
            Err(_) => (u128::from(self.0.next_u64()) << 64 | u128::from(self.0.next_u64())) % span,
        };
        low.wrapping_add_unsigned(roll)
    }

    /// Like [`Self::between`], but each order of magnitude above `low` is as likely.
    pub fn spread(&mut self, low: i128, high: i128) -> i128 {
        let bits = high.max(low).abs_diff(low).max(1).ilog2().min(125) + 1;
        let span = 1 << self.between(1, bits.into());
        self.between(low, high.min(low.saturating_add(span)))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.between(0, count as i128 - 1) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Where a case of the suite comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Own,
    Sample,
    Core,
    Sweep,
    Random,
}

/// The user's own cases, the samples, the core, the sweep and then generated cases, without repeats.
pub fn suite<'a>(
    problem: &'a dyn Problem,
    seed: u64,
    own: &'a [Case],
) -> impl Iterator<Item = (Origin, Case)> + Send + 'a {
    let samples = problem.about().samples.iter();
    let samples = samples.filter_map(|(input, _)| problem.parse_case(input.as_bytes()).ok());
    // Most wrong programs fail before the sweep, so it is built only when it is reached.
    let sweep = std::iter::once_with(move || problem.sweep(&mut Dice::new(seed))).flatten();
    let mut dice = Dice::new(!seed);
    let random = std::iter::repeat_with(move || problem.random(&mut dice));
    let tag = |origin| move |case| (origin, Some(case));
    let all = (own.iter().cloned().map(tag(Origin::Own)))
        .chain(samples.map(tag(Origin::Sample)))
        .chain(problem.core().into_iter().map(tag(Origin::Core)))
        .chain(sweep.map(tag(Origin::Sweep)))
        .chain(random.map(|case| (Origin::Random, case)));

    // A problem may have few legal inputs: a long run of repeats ends the list.
    let (mut seen, mut repeats) = (FxHashSet::default(), 0);
    all.map_while(move |(origin, case)| {
        let new = case.filter(|case| seen.insert(case.clone()));
        repeats = if new.is_some() || origin < Origin::Random { 0 } else { repeats + 1 };
        (repeats < 2000).then_some(new.map(|case| (origin, case)))
    })
    .flatten()
}

/// Up to `most` of `pool`, ordered so that each shows many pairs of features not seen before.
///
/// A mistake usually needs one or two things to be true of a case, such as "0 is broken" and
/// "the channel below is shorter". Covering every such pair early is what finds unlisted ones.
/// Each feature is a number under 64.
pub fn telling_first<const N: usize>(
    pool: Vec<Case>,
    most: usize,
    features: impl Fn(&Case) -> [u8; N],
) -> Vec<Case> {
    // Bit b of `seen[i][a][j]`: feature i was a while feature j was b.
    let mut seen = vec![[[0u64; N]; 64]; N];
    let pairs = || (0..N).flat_map(|i| (i..N).map(move |j| (i, j)));
    // Each case keeps its last count of new pairs, which can only fall.
    let mut waiting: Vec<_> = pool.into_iter().map(|case| (features(&case), N * N, case)).collect();
    let mut chosen = Vec::new();
    for wanted in [N * N / 4, N * N / 8, N, N / 2, 3, 2, 1, 0] {
        waiting.retain_mut(|(values, new, case)| {
            if *new >= wanted && chosen.len() < most {
                let unseen = |&(i, j): &(usize, usize)| {
                    seen[i][usize::from(values[i])][j] >> values[j] & 1 == 0
                };
                *new = pairs().filter(unseen).count();
            }
            let taken = *new >= wanted && chosen.len() < most;
            if taken {
                pairs().for_each(|(i, j)| seen[i][usize::from(values[i])][j] |= 1 << values[j]);
                chosen.push(case.clone());
            }
            !taken
        });
    }
    chosen
}

/// Takes one case from each list in turn.
pub fn interleave<'a>(mut lists: Vec<Cases<'a>>) -> impl Iterator<Item = Case> + Send + 'a {
    let round = move || Some(lists.iter_mut().filter_map(Iterator::next).collect::<Vec<_>>());
    std::iter::from_fn(round).take_while(|round| !round.is_empty()).flatten()
}

/// Numbers nearer to 0 than `value`, boldest first: digits dropped, then zeroed, then lowered.
pub fn smaller_numbers(value: i128) -> Vec<i128> {
    let scales: Vec<i128> =
        (0..38).rev().map(|n| 10i128.pow(n)).filter(|&scale| value / scale != 0).collect();
    let digit = |scale: i128| value / scale % 10;
    let mut all = vec![0, 1];
    all.extend(scales.iter().flat_map(|&scale| [value % scale, value / scale]));
    all.extend(scales.iter().map(|&scale| value / scale / 10 * scale + value % scale));
    all.push(value / 2);
    all.extend(
        scales.iter().flat_map(|&scale| [value - value % scale, value - digit(scale) * scale]),
    );
    all.extend(scales.iter().map(|&scale| value - scale * value.signum()));
    let mut seen = FxHashSet::default();
    all.retain(|&number| number.unsigned_abs() < value.unsigned_abs() && seen.insert(number));
    all
}
