//! Bends an instance so that its best route is likely to make a given move.

use rustc_hash::FxHashSet;

use super::ends::{End, moved};
use crate::input::Rng;
use crate::input::shape::Data;
use crate::problems::moves::problem::MovesProblem;
use crate::problems::moves::question::Question;

/// How many walks are tried on one instance, and the most moves of each.
const WALKS: usize = 10;
const MOST_MOVES: usize = 20;
/// The percentage of walls in a grid that is walked through, since a move may need one.
const FEW_WALLS: usize = 15;

/// A row and a column, from 0.
type Cell = [usize; 2];

/// Legal values that may need the move `by`. Adds the operations that it took to `work`.
pub fn planted(
    problem: &MovesProblem,
    data: Data,
    question: &Question,
    by: usize,
    rng: &mut Rng,
    work: &mut usize,
) -> Vec<Data> {
    let mut planter = Planter { problem, data: &data, question, by, rng, visited: 0 };
    let mut bent = planter.with_ends_beside_the_move();
    let cells = Cells::of(problem, &data, question);
    bent.extend(cells.as_ref().and_then(|cells| planter.with_corridor(cells)));
    *work += planter.visited * question.work_per_value();
    // What cannot be bent is left to chance.
    if bent.is_empty() && cells.is_none() { vec![data] } else { bent }
}

/// The two parts of the state that seem to be its row and its column.
struct Cells<'a> {
    question: &'a Question,
    parts: [usize; 2],
}

impl<'a> Cells<'a> {
    /// They are the first that have as many values as the grid has rows, and columns.
    fn of(problem: &MovesProblem, data: &Data, question: &'a Question) -> Option<Self> {
        let (Question::States(states), [rows, columns]) =
            (question, problem.shape.grid_size(data)?)
        else {
            return None;
        };
        let slots = &states.puzzle.slots;
        let spans = |part: usize, count| slots[part].high - slots[part].low + 1 == count as i64;
        let row = (0..slots.len()).find(|&part| spans(part, rows))?;
        let column = (0..slots.len()).find(|&part| part != row && spans(part, columns))?;
        Some(Self { question, parts: [row, column] })
    }

    fn at(&self, value: i128) -> Cell {
        let Question::States(states) = self.question else { return [0, 0] };
        self.parts.map(|part| {
            let slot = &states.puzzle.slots[part];
            slot.read(value as u64).next().map_or(0, |it| it.abs_diff(slot.low) as usize)
        })
    }
}

struct Planter<'a> {
    problem: &'a MovesProblem,
    data: &'a Data,
    question: &'a Question,
    by: usize,
    rng: &'a mut Rng,
    /// From how many values every move has been tried.
    visited: usize,
}

impl Planter<'_> {
    fn steps(&mut self, question: &Question, value: i128) -> Vec<(usize, i128)> {
        self.visited += 1;
        let step = |by| Some((by, question.apply(by, value)?));
        (0..question.move_count()).filter_map(step).collect()
    }

    /// Walks at random until the move can be made, and puts the ends that are free around it.
    fn with_ends_beside_the_move(&mut self) -> Vec<Data> {
        let (mut from, least) = (self.question.start(), self.rng.spread(0, 16) as usize);
        for made in 0..MOST_MOVES {
            let to = self.question.apply(self.by, from).filter(|&to| made >= least && to != from);
            if let Some(to) = to {
                let (start, target) = ((End::Start, from), (End::Target, to));
                // The last is for a walk that set out from the target, with a move that undoes itself.
                let ways = [&[start, target][..], &[target], &[start], &[(End::Start, to)]];
                let bend = |ends: &[_]| moved(self.problem, self.data, self.question, ends);
                return ways.into_iter().filter_map(bend).collect();
            }
            let steps = self.steps(self.question, from);
            if steps.is_empty() {
                break;
            }
            from = self.rng.pick(&steps).1;
        }
        Vec::new()
    }

    /// The grid with all but a route's cells walled off.
    fn with_corridor(&mut self, cells: &Cells) -> Option<Data> {
        let (problem, start) = (self.problem, cells.at(self.question.start()));
        // Either of a grid's two simplest values may be the wall. Rules often fix its ends.
        let wall = self.rng.below(2);
        let is_end =
            |cell, [rows, columns]: [usize; 2]| cell == start || cell == [rows - 1, columns - 1];
        let mut with_walls = |percent| {
            let data = problem.shape.painted(self.data, |cell, size| {
                let rank = if self.rng.below(100) < percent { wall } else { 1 - wall };
                (!is_end(cell, size)).then_some(rank)
            })?;
            Some((problem.question(&data).ok()?, data))
        };
        let ((open, data), (walled, _)) = (with_walls(FEW_WALLS)?, with_walls(100)?);
        let route = (0..WALKS).find_map(|_| self.route(cells, &open, &walled))?;
        problem.shape.painted(&data, |cell, _| (!route.contains(&cell)).then_some(wall))
    }

    /// The cells of a random walk, the move, and a way on to the target that the walk cannot reach
    /// by other moves: neither at once, nor through a wall where the rules allow that.
    fn route(&mut self, cells: &Cells, open: &Question, walled: &Question) -> Option<Vec<Cell>> {
        let (by, mut value) = (self.by, open.start());
        let mut walk = vec![cells.at(value)];
        let mut beside = FxHashSet::from_iter(walk.clone());
        let mut behind_a_wall = FxHashSet::default();
        for _ in 0..MOST_MOVES {
            let (made, mut steps): (Vec<_>, Vec<_>) =
                self.steps(open, value).into_iter().partition(|step| step.0 == by);
            if steps.iter().any(|&(_, to)| open.is_target(to)) {
                return None;
            }
            // A walk that keeps clear of itself gets further, and leaves more room.
            steps.retain(|&(_, to)| beside.insert(cells.at(to)));
            for (other, within) in self.steps(walled, value) {
                if other != by && !walk.contains(&cells.at(within)) {
                    behind_a_wall.extend(self.steps(open, within).iter().map(|it| cells.at(it.1)));
                }
            }
            if let Some(&(_, after)) = made.iter().find(|it| !beside.contains(&cells.at(it.1))) {
                let shunned = beside.union(&behind_a_wall).copied().collect();
                if let Some(rest) = self.way_on(cells, open, after, shunned) {
                    return Some([walk, rest].concat());
                }
            }
            value = steps.get(self.rng.below(steps.len()))?.1;
            walk.push(cells.at(value));
        }
        None
    }

    /// The cells of a short route from this value to the target, last first.
    fn way_on(
        &mut self,
        cells: &Cells,
        open: &Question,
        from: i128,
        mut shunned: FxHashSet<Cell>,
    ) -> Option<Vec<Cell>> {
        // Each value, with the place of the one that led to it.
        let mut queue = vec![(from, None::<usize>)];
        for place in 0.. {
            let (value, _) = *queue.get(place)?;
            if open.is_target(value) {
                let places = std::iter::successors(Some(place), |&it| queue[it].1);
                return Some(places.map(|it| cells.at(queue[it].0)).collect());
            }
            let new =
                self.steps(open, value).into_iter().filter(|it| shunned.insert(cells.at(it.1)));
            queue.extend(new.map(|(_, to)| (to, Some(place))));
        }
        None
    }
}
