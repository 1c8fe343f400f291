//! The few small cases that between them expose every usual faulty program.
//!
//! **The idea.** Go through a pool of inputs, smallest first, and run on each the faulty programs
//! that are still hidden. Keep the input if one of them goes wrong. Most fall to the first few
//! inputs, so the work is little more than the pool times the programs that are never wrong. A
//! fault that few inputs show gets a pool of its own. Work is counted, so the cases are the same on
//! every machine, and few for any problem file.
//!
//! **Verified** against a far larger pool: on each built-in problem on one number, and for a state,
//! on the searches that mark too little of it.

use rustc_hash::FxHashSet;

use super::draw::{draw, evenly, flooded};
use super::numbers::Numbers;
use crate::input::Rng;
use crate::input::shape::Data;
use crate::problems::definition::Definition as _;
use crate::problems::moves::case::{Case, Exposure, Instance};
use crate::problems::moves::faulty::{
    Faulty, Known, Method, Pruning, Search, Simulator, Stale, Unmarked, usual,
};
use crate::problems::moves::misreadings::MOVE_MISSING;
use crate::problems::moves::mistakes::{MOVE_ORDER, STATE_TOO_SMALL};
use crate::problems::moves::problem::MovesProblem;

/// How many inputs that expose it are sought for each program. A name needs several.
const WANTED: usize = 5;
/// The most operations spent on one pool.
const MOST_WORK: usize = 200_000_000;
/// The most values of a search that blows up only on a larger number.
const LARGER_SEARCH: usize = 8000;

const SMALLEST: usize = 100;
const DRAWS: usize = 400;
const WALKS: usize = 200;
const GRID_DRAWS: usize = 3000;

struct Hidden {
    faulty: Faulty,
    kind: Kind,
    /// How many inputs are sought for it, and how many have been found.
    wanted: usize,
    found: usize,
    is_exposed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Common,
    /// It may show on one small input in a hundred.
    Rare,
    /// It fails only where best routes tie.
    Tie,
    /// It is right, but blows up where there are many routes.
    Slow,
    /// It fails only after another instance.
    Stale,
}

struct Finder<'a> {
    problem: &'a MovesProblem,
    hidden: Vec<Hidden>,
    found: Vec<Exposure>,
}

pub fn exposures(problem: &MovesProblem) -> &[Exposure] {
    problem.found.exposures.get_or_init(|| find(problem))
}

fn kind(faulty: &Faulty) -> Option<Kind> {
    let id = faulty.mistake.as_ref().map_or("", |mistake| mistake.id);
    Some(match faulty.method {
        // These blow up only on the witnesses of their models.
        Method::Unmarked(Unmarked {
            leanest: Pruning::NeverFurther | Pruning::OnlyDivisions,
            ..
        }) => return None,
        Method::Unmarked(_) => Kind::Slow,
        Method::Search(Search { stale: Stale::Marks | Stale::Frontier, .. }) => Kind::Stale,
        _ if [STATE_TOO_SMALL.id, MOVE_MISSING].contains(&id) => Kind::Rare,
        _ if id == MOVE_ORDER.id => Kind::Tie,
        _ => Kind::Common,
    })
}

fn find(problem: &MovesProblem) -> Vec<Exposure> {
    use Kind::{Common, Rare, Slow, Tie};
    let hide = |faulty| Hidden::new(problem, faulty);
    let hidden = usual(problem).into_iter().filter_map(hide).collect();
    let mut finder = Finder { problem, hidden, found: Vec::new() };
    let (shape, numbers, rng) = (&problem.shape, Numbers::of(problem), &mut Rng::new(0));
    let budget = problem.rules.effort().small_search;
    let draws = |count: usize, most_scale: usize, rng: &mut Rng| -> Vec<Data> {
        (0..count).filter_map(|turn| draw(problem, 3 + turn % (most_scale - 2), rng)).collect()
    };
    let mut small: Vec<Data> = problem.smallest_values().take(SMALLEST).collect();

    finder.run_samples(budget);
    if let Some(numbers) = &numbers {
        small.extend((0..WALKS).filter_map(|turn| numbers.nearby(turn % 8, 0, rng)));
        finder.search(&[Slow], LARGER_SEARCH, numbers.rising());
    } else {
        small.extend(draws(DRAWS, 8, rng));
        if shape.has_grid() {
            finder.search(&[Rare], budget, draws(GRID_DRAWS, 6, rng));
        }
    }
    finder.search(&[Common, Rare, Slow, Tie], budget, small);
    if finder.wants(&[Kind::Stale]) {
        finder.search_inputs(&[Kind::Stale], budget, problem.pairs().into_iter().map(|it| it.0));
    }
    if let Some(numbers) = &numbers {
        finder.search(&[Common, Rare], budget, numbers.large(rng));
        if finder.wants(&[Tie]) {
            finder.search(&[Tie], budget, numbers.powers_of_two());
        }
        return finder.found;
    }
    if finder.wants(&[Rare]) {
        finder.search(&[Rare], budget, (0..DRAWS).map_while(|_| evenly(shape, rng)).collect());
    }
    let roomy: Vec<Data> = (20..50).filter_map(|scale| shape.draw_at(scale, rng)).collect();
    let open =
        roomy.iter().flat_map(|data| [0, 1].map(|rank| flooded(shape, data, rank, 100, rng)));
    finder.search(&[Slow], budget, open.flatten().collect());
    finder.found
}

impl Hidden {
    fn new(problem: &MovesProblem, faulty: Faulty) -> Option<Self> {
        let kind = kind(&faulty)?;
        // Such a mistake has a program for each order, and they find plenty between them.
        let is_one_of_many = problem.number_rules().is_some()
            && kind == Kind::Common
            && matches!(faulty.method, Method::Search(_));
        let wanted = if is_one_of_many { 1 } else { WANTED };
        Some(Self { faulty, kind, wanted, found: 0, is_exposed: false })
    }

    fn is_sought(&self, kinds: &[Kind]) -> bool {
        self.found < self.wanted && kinds.contains(&self.kind)
    }
}

impl Finder<'_> {
    fn wants(&self, kinds: &[Kind]) -> bool {
        self.hidden.iter().any(|it| it.is_sought(kinds))
    }

    /// A program that fails a sample needs no case in the core.
    fn run_samples(&mut self, budget: usize) {
        let instances = self.problem.samples().flat_map(|Case(instances)| instances).take(SMALLEST);
        self.search_inputs(
            &[Kind::Common, Kind::Rare, Kind::Tie],
            budget,
            instances.map(|it| vec![it]),
        );
        self.hidden.iter_mut().for_each(|it| it.found = 0);
        self.found.clear();
    }

    /// Each instance of the pool is an input of its own.
    fn search(&mut self, kinds: &[Kind], budget: usize, mut pool: Vec<Data>) {
        pool.sort_by_cached_key(|data| {
            let measure = self.problem.shape.measure(data);
            (measure.values, measure.magnitude)
        });
        let mut seen = FxHashSet::default();
        let new = pool.into_iter().map(Instance::new).filter(|it| seen.insert(it.clone()));
        self.search_inputs(kinds, budget, new.map(|it| vec![it]));
    }

    /// Keeps the inputs that expose a program of these kinds, while more are wanted for it.
    fn search_inputs(
        &mut self,
        kinds: &[Kind],
        budget: usize,
        pool: impl Iterator<Item = Vec<Instance>>,
    ) {
        let (problem, mut work) = (self.problem, 0);
        for instances in pool {
            if work > MOST_WORK || !self.wants(kinds) {
                break;
            }
            let known = instances.iter().map(|instance| Known::within(problem, instance, budget));
            let Some(input) = known.collect::<Option<Vec<Known>>>() else { continue };
            let (mut simulator, work_per_value) =
                (Simulator::new(problem), input[0].question.work_per_value());
            let (mut exposes, mut is_first) = (false, false);
            for hidden in self.hidden.iter_mut().filter(|it| it.is_sought(kinds)) {
                if work <= MOST_WORK && simulator.is_exposed(&hidden.faulty, &input) {
                    (exposes, is_first) = (true, is_first || !hidden.is_exposed);
                    (hidden.found, hidden.is_exposed) = (hidden.found + 1, true);
                }
                work += std::mem::take(&mut simulator.spent) * work_per_value;
            }
            if exposes && let Some(case) = problem.grouped(&instances) {
                self.found.push(Exposure { case, is_first });
            }
        }
    }
}
