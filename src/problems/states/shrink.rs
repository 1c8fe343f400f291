//! The cases that are a step smaller than a failing one, and what smaller means.

use super::anchors::{End, moved};
use super::case::{Case, GROUP, Instance};
use super::cases;
use super::statement::Statement;
use crate::check::subject::Size;
use crate::input::Rng;
use crate::input::shape::Data;
use crate::solve::states::replay;

/// An instance is traced by hand only if it has few values, and its search few states.
const FEW_VALUES: usize = 200;
const FEW_STATES: usize = 3000;
/// What a longer route, or a larger search, counts as.
const LONG_ROUTE: usize = 40;
const LEAPS: usize = 150;

/// Every board has nine numbers, so the route's length counts too.
pub fn size(statement: &Statement, Case(instances): &Case) -> Size {
    let mut size = Size { effort: 0, length: 0, magnitude: 0 };
    for instance in instances {
        let data = statement.data(instance);
        let measure = statement.shape.measure(&data);
        let is_few = measure.values <= FEW_VALUES && instances.len() <= GROUP;
        let solved = is_few.then(|| statement.solved_within(&data, FEW_STATES)).flatten();
        let moves = solved.map_or(LONG_ROUTE, |(posed, best)| {
            best.map_or(0, |best| replay(&posed.puzzle, &best).moves.len().min(LONG_ROUTE))
        });
        size.effort = size.effort.saturating_add((measure.values + moves) as u32 + measure.digits);
        size.length += instance.len() as u64;
        size.magnitude = size.magnitude.saturating_add(measure.magnitude);
    }
    size
}

/// Fewer instances, and then each instance made smaller.
pub fn steps_down(statement: &Statement, Case(instances): Case) -> impl Iterator<Item = Case> {
    let count = instances.len();
    let (first, second) = instances.split_at(count / 2);
    let mut fewer = vec![first.to_vec(), second.to_vec()];
    let few = if count <= GROUP { 0..count } else { 0..0 };
    fewer.extend(few.clone().map(|at| vec![instances[at].clone()]));
    fewer.extend(few.clone().map(|at| [&instances[..at], &instances[at + 1..]].concat()));
    let changed = few.flat_map(move |at| {
        let others = instances.clone();
        smaller(statement, &instances[at])
            .map(move |it| [&others[..at], &[it], &others[at + 1..]].concat())
    });
    fewer.into_iter().chain(changed).filter_map(|instances| statement.grouped(&instances))
}

fn smaller<'a>(
    statement: &'a Statement,
    instance: &Instance,
) -> impl Iterator<Item = Instance> + use<'a> {
    let data = statement.data(instance);
    let shorter = along_the_route(statement, &data).unwrap_or_default();
    let steps = statement.shape.steps_down(data, None).map(|(_, data)| data);
    shorter.into_iter().chain(steps).filter_map(|data| statement.admit(&data))
}

/// The instance with its start further on, or its target sooner.
fn along_the_route(statement: &Statement, data: &Data) -> Option<Vec<Data>> {
    if statement.shape.measure(data).values > FEW_VALUES {
        return None;
    }
    let (posed, best) = statement.solved(data)?;
    let keys = replay(&posed.puzzle, &best?).keys;
    let last = keys.len() - 1;
    let cuts =
        [last.saturating_sub(1), last / 2, 2, 1].into_iter().filter(|cut| (1..=last).contains(cut));
    let ends = cuts.flat_map(|cut| [(End::Start, keys[cut]), (End::Target, keys[last - cut])]);
    Some(ends.filter_map(|(end, key)| moved(statement, data, end, &posed.puzzle, key)).collect())
}

/// Pairs of small instances, for a program that fails only after another instance.
pub fn pairs(statement: &Statement) -> Vec<Case> {
    let spread = cases::smallest(statement).take(200).step_by(11);
    let few: Vec<Instance> = spread.collect();
    let pairs =
        few.iter().flat_map(|first| few.iter().map(|second| [first.clone(), second.clone()]));
    let mut pairs: Vec<Case> = pairs.filter_map(|pair| statement.grouped(&pair)).collect();
    pairs.sort_by_cached_key(|case| size(statement, case));
    pairs
}

/// Cases that are a leap from a failing instance, and then the smallest of all.
pub fn leaps<'a>(
    statement: &'a Statement,
    Case(failing): &Case,
) -> impl Iterator<Item = Case> + use<'a> {
    let (data, mut rng) = (statement.data(&failing[0]), Rng::new(0));
    let count = if statement.shape.measure(&data).values <= FEW_VALUES { LEAPS } else { 0 };
    let leaps =
        (0..count).filter_map(move |_| statement.admit(&statement.shape.mutate(&data, &mut rng)?));
    leaps.chain(cases::smallest(statement)).filter_map(|instance| statement.grouped(&[instance]))
}
