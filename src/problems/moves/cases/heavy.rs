//! The inputs that cost a program most.
//!
//! One instance is heavy if a plain search of it keeps many values, or its route is long. An input
//! is heavy if it has as many instances as the judge gives. Those are drawn evenly, as a judge's
//! are: thousands of worst cases could fail a program that the judge accepts.

use super::draw::{any_largest, flooded, winding};
use super::ends::farthest;
use super::numbers::Numbers;
use crate::input::Rng;
use crate::input::shape::Data;
use crate::problems::moves::case::{Case, Instance};
use crate::problems::moves::faulty::is_laborious;
use crate::problems::moves::problem::MovesProblem;
use crate::problems::moves::question::Question;
use crate::problems::moves::rules::NumberRules;
use crate::solve::moves::Rules;
use crate::solve::moves::best::Want;
use crate::solve::moves::expr::Expr;
use crate::solve::moves::interval::ENDLESS;
use crate::solve::moves::searcher::Searcher;

/// How many there usually are for a state, whose candidates must each be searched whole.
pub const COUNT_FOR_A_STATE: usize = 3;
/// How many instances at the ends of the constraints are compared, for one number.
const CANDIDATES: usize = 150;
/// A search that keeps more values than this is long.
const LONG_SEARCH: usize = 500;
/// About how many values the solver keeps where it needs no value-by-value walk.
const SHORT_SEARCH: usize = 1000;
/// In the input of many instances, whatever the problem allows. The work is that of answering it.
const MOST_WORK: usize = 1_000_000_000;
const MOST_VALUES: usize = 2 << 20;

struct Weighed {
    instance: Instance,
    /// About how many values the solver keeps, and how many operations it spends.
    kept: usize,
    work: usize,
    outcome: Outcome,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Illegal,
    Unanswered,
    /// The least cost, if a search has found a route.
    Answered(Option<u128>),
}

pub fn heaviest(problem: &MovesProblem) -> Vec<Case> {
    let (chosen, spare) = match Numbers::of(problem) {
        Some(numbers) => (farthest_apart(problem, &numbers), None),
        None => widest_and_longest(problem),
    };
    let alone = |instance: Instance| problem.grouped(&[instance]);
    chosen.into_iter().filter_map(alone).chain(many(problem).or_else(|| alone(spare?))).collect()
}

/// The heaviest instance whose target is above its start, and the heaviest whose target is below.
fn farthest_apart(problem: &MovesProblem, numbers: &Numbers) -> Vec<Instance> {
    let rng = &mut Rng::new(0);
    // A step of 1 makes a longer search than a step of 0.
    let at_ends =
        |_| numbers.draw(rng, |it, rng| rng.pick(&[it.low, it.low.max(1), it.high, it.high]));
    let mut candidates: Vec<Data> = (0..CANDIDATES).filter_map(at_ends).collect();
    candidates.sort_by_cached_key(Data::flat_values);
    candidates.dedup();
    let heaviest = |direction: i128| {
        let weighed = candidates.iter().filter_map(|data| {
            let question = problem.question(data).ok()?.with_budget(LONG_SEARCH);
            let rise = question.only_target()?.saturating_sub(question.start());
            (rise.signum() == direction)
                .then(|| (is_laborious(&question), rise.unsigned_abs(), data))
        });
        let (.., data) = weighed.max_by_key(|&(is_long, distance, _)| (is_long, distance))?;
        Some(data.clone().into())
    };
    [1, -1].into_iter().filter_map(heaviest).collect()
}

/// The instances with the most states and with the longest route, and then the next best. Where
/// some candidate is too large to answer, one such is added, so that the check says so.
fn widest_and_longest(problem: &MovesProblem) -> (Vec<Instance>, Option<Instance>) {
    let (mut all, rest): (Vec<_>, Vec<_>) =
        candidates(problem).map(|data| weigh(problem, data)).partition(Weighed::is_answered);
    all.sort_by_key(|it| it.kept);
    let widest = all.pop();
    let longest = (0..all.len()).max_by_key(|&it| &all[it].outcome).map(|it| all.remove(it));
    let too_large = rest.into_iter().find(|it| it.outcome == Outcome::Unanswered);
    let chosen = [too_large, widest, longest].into_iter().flatten().map(|it| it.instance);
    (chosen.collect(), all.pop().map(|it| it.instance))
}

fn candidates(problem: &MovesProblem) -> Box<dyn Iterator<Item = Data> + '_> {
    let shape = &problem.shape;
    let mut largest = shape.largest(0);
    if !shape.has_grid() {
        return Box::new(largest.flat_map(|data| [farthest(problem, &data), Some(data)]).flatten());
    }
    let Some(grid) = largest.next() else { return Box::new(largest) };
    let mut rng = Rng::new(0);
    let paints =
        [0, 1].into_iter().flat_map(|open| [(open, Some(100)), (open, Some(70)), (open, None)]);
    let painted = paints.filter_map(move |(open, percent)| match percent {
        Some(percent) => flooded(shape, &grid, open, percent, &mut rng),
        None => winding(shape, &grid, open, 0),
    });
    Box::new(painted.chain(largest))
}

/// As many instances as the judge gives, if the file says, and if answering them stays quick.
fn many(problem: &MovesProblem) -> Option<Case> {
    let stated = Some(problem.counts.high).filter(|&high| high != ENDLESS);
    let count = problem.most_cases.or(stated).unwrap_or(problem.group_size() as i128);
    let effort = problem.rules.effort();
    let count =
        Some(count.min(effort.most_instances as i128) as usize).filter(|&count| count > 1)?;
    let (mut rng, mut work, mut kept, mut values) = (Rng::new(0), 0, 0, 0);
    let draws = (0..4 * count.max(1000)).map_while(|_| any_largest(&problem.shape, &mut rng));
    let affordable = draws.map(|data| weigh(problem, data)).take_while(|it| {
        (work, kept) = (it.work.saturating_add(work), it.kept.saturating_add(kept));
        values += problem.shape.measure(&it.instance).values;
        work <= MOST_WORK && kept <= effort.most_kept && values <= MOST_VALUES
    });
    let answered = affordable.filter(Weighed::is_answered).take(count);
    problem.grouped(&Vec::from_iter(answered.map(|it| it.instance)))
}

impl Weighed {
    fn is_answered(&self) -> bool {
        matches!(self.outcome, Outcome::Answered(_))
    }
}

fn weigh(problem: &MovesProblem, data: Data) -> Weighed {
    let (question, mut kept) = (problem.bounded_question(&data), 0);
    let outcome = match (&question, problem.number_rules()) {
        (Err(refusal), _) if refusal.is_too_large => Outcome::Unanswered,
        (Err(_), _) => Outcome::Illegal,
        (Ok(Question::Number(it)), Some(written)) => {
            kept = values_kept(written, &it.rules);
            Outcome::Answered(None)
        }
        (Ok(question), _) => match problem.search_counting(question, Want::Cost, &mut kept) {
            Ok(None) if problem.promises_route => Outcome::Illegal,
            Ok(best) => Outcome::Answered(best.map(|best| best.cost)),
            Err(_) => Outcome::Unanswered,
        },
    };
    let work = question.map_or(0, |question| kept.saturating_mul(question.work_per_value()));
    Weighed { instance: data.into(), kept, work, outcome }
}

/// About how many values the solver for one number keeps, for each of many such instances.
fn values_kept(written: &NumberRules, rules: &Rules) -> usize {
    let mut parts =
        written.moves.iter().flat_map(|it| it.parts()).chain(written.within.iter().flatten());
    let mentions_a_field =
        |part: &Expr| (0..written.bounds.len()).any(|it| part.mentions(&Expr::Field(it)));
    let range = rules.range.count_up_to(1 << 20).unwrap_or(1 << 20);
    let searcher = Searcher::new(rules.clone());
    if searcher.is_collapsed() {
        SHORT_SEARCH
    } else if searcher.costs_are_equal() && range <= 1 << 15 && !parts.any(mentions_a_field) {
        // All the instances share one table of the moves, and are searched from both ends.
        range.div_ceil(16)
    } else {
        range
    }
}
