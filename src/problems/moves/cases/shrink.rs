//! The cases to try in place of a failing one.

use rustc_hash::FxHashSet;

use super::ends::{End, moved};
use super::exposures::exposures;
use super::numbers::Numbers;
use super::size::FEW_VALUES;
use crate::input::Rng;
use crate::input::shape::Data;
use crate::problems::moves::case::{Case, GROUP, Instance};
use crate::problems::moves::output::length;
use crate::problems::moves::problem::MovesProblem;
use crate::problems::moves::question::Question;
use crate::solve::Replay as _;
use crate::solve::moves::best::Best;

const MUTATIONS: usize = 150;
/// A route of more moves is cut only where one run of a move gives way to the next.
const MANY_MOVES: u128 = 1000;

/// Fewer instances, and then each instance made smaller.
pub fn steps_down(problem: &MovesProblem, Case(instances): Case) -> impl Iterator<Item = Case> {
    let count = instances.len();
    // Each step copies the case, so a long one is only cut into parts.
    let (parts, few) = if count <= 2 * GROUP { ([2, count], 0..count) } else { ([8, 2], 0..0) };
    let parts = parts.into_iter().flat_map(|parts| instances.chunks(count.div_ceil(parts)));
    let mut fewer: Vec<Vec<Instance>> = parts.map(<[_]>::to_vec).collect();
    fewer.extend(few.clone().map(|at| [&instances[..at], &instances[at + 1..]].concat()));
    let changed = few.flat_map(move |at| {
        let (others, data) = (instances.clone(), &instances[at]);
        let shorter = along_the_route(problem, data).unwrap_or_default();
        let steps = problem.shape.steps_down(Data::clone(data), None).map(|(_, data)| data);
        let smaller = shorter.into_iter().chain(steps).filter_map(|data| problem.instance(data));
        smaller.map(move |it| [&others[..at], &[it], &others[at + 1..]].concat())
    });
    fewer.into_iter().chain(changed).filter_map(|instances| problem.grouped(&instances))
}

/// The instance with its start further on, or its target sooner.
fn along_the_route(problem: &MovesProblem, data: &Data) -> Option<Vec<Data>> {
    if problem.shape.measure(data).values > FEW_VALUES {
        return None;
    }
    let (question, best) = problem.best_route(data)?;
    let stops = cutting_points(&question, &best?);
    let last = stops.len() - 1;
    let cuts =
        [last.saturating_sub(1), last / 2, 2, 1].into_iter().filter(|it| (1..=last).contains(it));
    let ends = cuts.flat_map(|cut| [(End::Start, stops[cut]), (End::Target, stops[last - cut])]);
    let tighten = |data: Data| {
        Numbers::of(problem).and_then(|numbers| numbers.with_least_limit(&data)).unwrap_or(data)
    };
    Some(ends.filter_map(|end| moved(problem, data, &question, &[end])).map(tighten).collect())
}

/// Values along the route, from its start to its end.
fn cutting_points(question: &Question, best: &Best) -> Vec<i128> {
    match question {
        Question::Number(it) if length(best) > MANY_MOVES => {
            let route = best.route(&it.rules, it.from);
            let run_ends = route.steps().iter().scan(it.from, |value, run| {
                *value = run.action().replay(value, run.times())?;
                Some(*value)
            });
            [it.from].into_iter().chain(run_ends).collect()
        }
        _ => question.stops(best).collect(),
    }
}

/// Small cases that known programs fail, then mutations of the failing one, then the smallest.
pub fn smallest<'a>(
    problem: &'a MovesProblem,
    Case(failing): &Case,
) -> impl Iterator<Item = Case> + use<'a> {
    let likeliest = match failing.len() {
        1 => exposures(problem).iter().map(|it| it.case.clone()).collect(),
        _ => problem.pairs(),
    };
    let (shape, first, mut rng) = (&problem.shape, failing[0].clone(), Rng::new(0));
    let count = if shape.measure(&first).values <= FEW_VALUES { MUTATIONS } else { 0 };
    let mutations = (0..count).filter_map(move |_| shape.mutate(&first, &mut rng));
    let short = if problem.prints_letters() { short_routes(problem) } else { Vec::new() };
    let others = mutations.chain(short).chain(problem.smallest_values());
    likeliest.into_iter().chain(others.filter_map(|data| problem.alone(data)))
}

/// From each of the smallest starts, the targets of one move and then of two. Where the answer is
/// its letters these are the smallest cases, since small numbers can be far apart.
fn short_routes(problem: &MovesProblem) -> Vec<Data> {
    let (mut starts, mut once, mut twice) = (FxHashSet::default(), Vec::new(), Vec::new());
    for data in problem.smallest_values().take(400) {
        let Ok(question) = &problem.question(&data) else { continue };
        if starts.len() == 20 || !starts.insert(question.start()) {
            continue;
        }
        let after =
            |value| (0..question.move_count()).filter_map(move |by| question.apply(by, value));
        let aimed_at = |target| moved(problem, &data, question, &[(End::Target, target)]);
        once.extend(after(question.start()).filter_map(aimed_at));
        twice.extend(after(question.start()).flat_map(after).filter_map(aimed_at));
    }
    [once, twice].concat()
}
