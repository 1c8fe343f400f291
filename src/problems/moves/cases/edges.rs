//! The sweep of a problem on one number, for the mistakes that no faulty program has.

use super::numbers::Numbers;
use super::wrapping::wrapped;
use crate::input::shape::Data;
use crate::input::shape::generate::Palette;
use crate::input::{Rng, interleave, varied_first};
use crate::problems::moves::question::{Question, Searcher};
use crate::solve::moves::best::Want;
use crate::solve::moves::interval::Interval;

/// The most values that are searched only to rank an instance.
const RANKING_BUDGET: usize = 300;
/// How many inputs are made of edges, and how many of those are ranked.
const EDGES: usize = 700;
const RANKED: usize = 100;

/// A value at or near an end, a half or a third of the top, or a round number.
fn edge_value(left: Interval, rng: &mut Rng) -> i128 {
    match rng.below(8) {
        0..5 => Palette::Ends.draw(left, rng).saturating_add(rng.pick(&[0, 0, 0, -1, 1])),
        5 => left.high / rng.pick(&[2, 2, 3]) + rng.between(-1, 1),
        _ => Palette::Round.draw(left, rng),
    }
}

fn any_value(left: Interval, rng: &mut Rng) -> i128 {
    use Palette::{Ends, Small, Spread, Uniform};
    rng.pick(&[Ends, Uniform, Spread, Spread, Small(20), Small(20)]).draw(left, rng)
}

impl Numbers<'_> {
    /// Edges of every kind, by turns with those that differ most from each other.
    pub fn edges(&self, rng: &mut Rng) -> Vec<Data> {
        let corners =
            (0..1 << self.rules.bounds.len().min(5)).filter_map(|it| self.corner(it, None));
        let walk = |rng: &mut Rng| {
            let (moves, miss) = (rng.spread(0, 120) as usize, rng.pick(&[0, 0, 0, -1, 1]));
            self.aimed(&self.draw(rng, any_value)?, moves, miss, rng)
        };
        let power =
            |left: Interval, rng: &mut Rng| 1 << rng.between(0, left.high.max(1).ilog2().into());
        let lists: [Vec<Data>; 6] = [
            self.problem.smallest_values().take(500).collect(),
            corners.chain((0..500).filter_map(|_| self.draw(rng, edge_value))).collect(),
            (0..500).filter_map(|_| walk(rng)).collect(),
            (0..500).filter_map(|_| self.draw(rng, power)).collect(),
            self.magnitudes(),
            wrapped(self.problem, self.rules, rng).take(30).collect(),
        ];
        let (all, group) = (Vec::from_iter(interleave(lists)), self.problem.group_size());
        let ranked = varied_first(all.clone(), RANKED * group, |data| self.signature(data));
        interleave([ranked, all]).take(EDGES * group).collect()
    }

    /// The look of an instance's best route, and the sizes of its ends.
    fn signature(&self, data: &Data) -> [u8; 7] {
        let Ok(Question::Number(mut number)) = self.problem.question(data) else { return [0; 7] };
        number.rules.budget = RANKING_BUDGET;
        let runs =
            |it| Some(Searcher::default().search(&Question::Number(it), Want::Route).ok()??.runs);
        let size = |value: i128| {
            (value.unsigned_abs().max(1).ilog10() * 2 + u32::from(value.count_ones() == 1)).min(63)
                as u8
        };
        let (from, to, route) = (number.from, number.to, runs(number.clone()).unwrap_or_default());
        // Where the moves' order picks another route, there is a tie for a program to break wrongly.
        number.rules.moves.reverse();
        let rival = if route.is_empty() { None } else { runs(number) };
        [
            route.first().map_or(63, |run| run.by as u8),
            rival.and_then(|runs| Some(runs.first()?.by as u8)).unwrap_or(63),
            route.last().map_or(63, |run| run.by as u8),
            route.iter().fold(0, |used, run| used | 1 << (run.by % 6)),
            route.len().min(9) as u8,
            size(from) / 2,
            size(to),
        ]
    }
}
