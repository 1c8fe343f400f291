//! For each single move, a small instance whose answer needs it.
//!
//! A *single move* is one of the file's moves with one choice of its parameters, such as the knight's
//! jump two up and one left. Almost no drawn maze needs that one, since it leads away from the target.
//!
//! **The idea.** Plant a route that makes the move, and bend the instance around it: put an end of
//! the instance beside the move, or else wall off every cell that the route does not visit. That is
//! only a guess. An instance is kept if the solver, with the move taken away, finds nothing as cheap.
//!
//! Some moves no input needs, so the work is counted. It is done a slice at a time, between the
//! hunt's other cases, and a program that fails early does not wait for it.
//!
//! **Verified** on each built-in problem, by solving the early cases without each move in turn.

use super::draw::{draw, evenly};
use super::planting::planted;
use crate::input::shape::Data;
use crate::problems::definition::Definition as _;
use crate::problems::moves::case::{Case, Needs};
use crate::problems::moves::problem::MovesProblem;
use crate::problems::moves::question::Question;
use crate::solve::moves::best::Want;

const SLICES: usize = 30;
/// In operations: a slice, and making one instance.
const SLICE_WORK: usize = 5_000_000;
const INSTANCE_WORK: usize = 5000;
/// Which moves there are can depend on the input. So many draws with no new one end the search.
const QUIET_DRAWS: usize = 300;

/// The cases of each slice. They are the same for every seed.
pub fn slices(problem: &MovesProblem) -> impl Iterator<Item = Vec<Case>> {
    (0..SLICES).map(|number| {
        let mut needs = problem.found.needs.borrow_mut();
        if needs.slices.len() == number {
            needs.add_slice(problem);
        }
        needs.slices[number].clone()
    })
}

impl Needs {
    fn add_slice(&mut self, problem: &MovesProblem) {
        if self.slices.is_empty() {
            for instance in problem.opening().into_iter().flat_map(|(_, case)| case.0) {
                self.needs_a_new_move(problem, &instance);
            }
            self.work = 0;
        }
        let mut found = Vec::new();
        while self.work < (self.slices.len() + 1) * SLICE_WORK && self.quiet_draws < QUIET_DRAWS {
            let candidates = self.candidates(problem);
            found.extend(candidates.into_iter().filter(|it| self.needs_a_new_move(problem, it)));
        }
        self.slices.push(problem.groups(found));
    }

    /// Instances that may need one of the moves that are left.
    fn candidates(&mut self, problem: &MovesProblem) -> Vec<Data> {
        let rng = &mut self.rng;
        (self.work, self.quiet_draws) = (self.work + INSTANCE_WORK, self.quiet_draws + 1);
        let even = rng.one_in(2).then(|| evenly(&problem.shape, rng)).flatten();
        let drawn = even.or_else(|| draw(problem, rng.between(4, 14) as usize, rng));
        let Some(data) = drawn else { return Vec::new() };
        let Ok(question) = problem.question(&data) else { return Vec::new() };
        let is_left = |&by: &usize| !self.needed.contains(&question.single_move(by));
        let left: Vec<usize> = (0..question.move_count()).filter(is_left).collect();
        if left.is_empty() {
            return Vec::new();
        }
        self.quiet_draws = 0;
        planted(problem, data, &question, rng.pick(&left), rng, &mut self.work)
    }

    /// Notes the moves that the instance needs. Only those of one best route can be such.
    fn needs_a_new_move(&mut self, problem: &MovesProblem, data: &Data) -> bool {
        self.work += INSTANCE_WORK;
        // Small instances get the first chance.
        let budget = problem.rules.effort().small_search * (1 + self.slices.len());
        let Ok(question) = problem.question(data) else { return false };
        let question = question.with_budget(budget);
        let mut search = |question: &Question, want| {
            let mut kept = 0;
            let found = problem.search_counting(question, want, &mut kept);
            self.work += kept * question.work_per_value();
            found
        };
        let Ok(Some(best)) = search(&question, Want::Route) else { return false };
        let mut used: Vec<usize> = best.runs.iter().map(|run| run.by).collect();
        used.sort_unstable();
        used.dedup();
        let known = self.needed.len();
        for by in used {
            let (single, mut lesser) = (question.single_move(by), question.clone().without(by));
            // Where the output only says whether there is a route, a dearer one is as good.
            if problem.output.shows_cost() {
                lesser = lesser.costing_at_most(best.cost);
            }
            if !self.needed.contains(&single) && matches!(search(&lesser, Want::Cost), Ok(None)) {
                self.needed.insert(single);
            }
        }
        self.needed.len() > known
    }
}
