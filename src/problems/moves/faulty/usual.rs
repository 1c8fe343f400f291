//! The faulty programs that a problem leaves room for. Some may be right on every input.

use super::misread;
use super::orders::{self, STATE_ORDERS};
use super::program::{Faulty, Method, Slip};
use super::search::{Choice, Counting, Forgetting, Frontier, Marks, Search, Stale};
use super::unmarked::{Pruning, Unmarked};
use super::walker::can_be_undone;
use crate::check::general::MISSING_OUTPUT;
use crate::check::mistake::{Mistake, Symptom};
use crate::problems::common::OFF_BY_ONE;
use crate::problems::moves::mistakes::{
    DEPTH_FIRST, GREEDY, MOVE_ORDER, NO_VISITED, PLAIN_QUEUE, START_EQUALS_TARGET, STATE_TOO_SMALL,
    VISITED_TOO_EARLY, VISITED_TOO_LATE, WAYS_MISCOUNTED,
};
use crate::problems::moves::problem::MovesProblem;
use crate::problems::moves::rules::Rules;
use crate::problems::moves::template::{Output, Piece};
use crate::solve::moves::best::Want;
use crate::solve::moves::expr::Expr;

/// The most values that a depth-first search of a whole table is followed through.
pub const DEEP_SEARCH: usize = 450_000;

/// Programs with one mistake each. Where two behave alike, the first is named.
pub fn usual(problem: &MovesProblem) -> Vec<Faulty> {
    let searches = [of_bookkeeping(problem), of_frontiers(problem), unmarked(&problem.rules)];
    [slips(&problem.output), misread::usual(problem)]
        .into_iter()
        .chain(searches)
        .flatten()
        .collect()
}

/// The program, and those that the same cases expose but that print other things on them.
pub fn variants(problem: &MovesProblem, faulty: Faulty) -> Vec<Faulty> {
    let mut all = vec![faulty.clone()];
    let Method::Search(search) = &faulty.method else { return all };
    if let Some(forgets) = search.forgets.filter(|it| !it.spares_changes) {
        let eager = Some(Forgetting { marks_refused: true, ..forgets });
        let others = [
            Search { forgets: eager, ..search.clone() },
            Search { marks: Marks::WhenTaken, ..search.clone() },
        ];
        all.extend(others.map(|search| searching(STATE_TOO_SMALL, search)));
    }
    let Some(rules) = problem.number_rules() else { return all };
    let limit = rules.largest_target();
    match search.frontier {
        // Where the problem sets no top, a table ends at the largest input, or at twice that.
        Frontier::Stack if rules.within[1].is_none() && limit < DEEP_SEARCH as i128 / 4 => {
            all.extend([limit, limit.saturating_mul(2)].map(|top| Faulty {
                rules: Some(misread::with_top(rules, Expr::Number(top))),
                when_lost: || Symptom::EndsWrongly,
                ..faulty.clone()
            }));
        }
        Frontier::Greedy(Choice::FirstNearer) => {
            let frontier = Frontier::Greedy(Choice::FirstShortOfGoal);
            all.push(searching(GREEDY, Search { frontier, ..search.clone() }));
        }
        _ => {}
    }
    all
}

fn searching(mistake: impl Into<Option<Mistake>>, search: Search) -> Faulty {
    Faulty::with_method(mistake, Method::Search(search))
}

fn slips(output: &Output) -> Vec<Faulty> {
    let mut all = vec![(START_EQUALS_TARGET, Slip::FailsOnTarget)];
    if output.template.iter().any(|piece| matches!(piece, Piece::Cost | Piece::CostPlusOne)) {
        all.extend([-1, 1].map(|shift| (OFF_BY_ONE, Slip::Adds(shift))));
    }
    let breaks = output.template.iter().map(|piece| match piece {
        Piece::Text(words) => words.matches('\n').count(),
        _ => 0,
    });
    let lines = breaks.sum::<usize>() + 1;
    for line in (0..lines).filter(|_| lines > 1).take(8) {
        let omit = |only_on_target| (MISSING_OUTPUT, Slip::OmitsLine { line, only_on_target });
        all.extend([false, true].map(omit));
    }
    all.into_iter().map(|(mistake, slip)| Faulty { slip, ..Faulty::named(mistake) }).collect()
}

/// Searches that take the values in the right order, but keep wrong notes of them.
fn of_bookkeeping(problem: &MovesProblem) -> Vec<Faulty> {
    let plain = match problem.rules.costs_are_equal() {
        true => Search { frontier: Frontier::Queue, marks: Marks::WhenQueued, ..Search::SOUND },
        false => Search::SOUND,
    };
    let mut all = Vec::new();
    if problem.output.want() == Want::Ways {
        for counting in [Counting::LastSteps, Counting::OncePerValue] {
            all.push(searching(WAYS_MISCOUNTED, Search { counting, ..Search::SOUND }));
        }
    }
    if problem.counts.high > 1 {
        for stale in [Stale::Marks, Stale::Frontier] {
            all.push(searching(None, Search { stale, ..plain.clone() }));
        }
    }
    if let Rules::States(rules) = &problem.rules
        && rules.parts.len() > 1
    {
        for part in 0..rules.parts.len() {
            let changes_alone = rules
                .moves
                .iter()
                .any(|rule| matches!(rule.changes[..], [(only, _)] if only == part));
            for spares_changes in [false, true].into_iter().filter(|&it| changes_alone || !it) {
                let forgets = Some(Forgetting { part, spares_changes, marks_refused: false });
                let search = Search { forgets, orders: 0..STATE_ORDERS, ..plain.clone() };
                all.push(searching(STATE_TOO_SMALL, search));
            }
        }
    }
    all
}

/// The wrong ways to take the next value. Where two behave alike, the name that is true of both
/// comes first: such a plain queue also marks too early, and such a depth-first search is greedy.
fn wrong_frontiers(problem: &MovesProblem) -> Vec<(Mistake, Frontier, Marks)> {
    use Choice::{Favourite, FirstNearer, Nearest};
    use Frontier::{Deque, Greedy, Heap, Queue, Stack};
    use Marks::{UntilCheaper, WhenQueued, WhenTaken};
    let choices: &[Choice] = match &problem.rules {
        Rules::Number(_) => &[FirstNearer, Nearest(0), Nearest(1), Favourite],
        // Only a state of one number has a distance from its target.
        Rules::States(rules) => match &rules.parts[..] {
            [only] if only.length.is_none() && rules.pins().next().is_some() => &[Nearest(0)],
            _ => &[],
        },
    };
    let mut all =
        Vec::from_iter(choices.iter().map(|&choice| (GREEDY, Greedy(choice), WhenQueued)));
    if !problem.rules.costs_are_equal() {
        all.push((VISITED_TOO_EARLY, Heap, WhenQueued));
        if problem.rules.constant_costs().contains(&Some(0)) {
            all.push((VISITED_TOO_EARLY, Deque, WhenQueued));
        }
        all.extend([WhenQueued, WhenTaken, UntilCheaper].map(|marks| (PLAIN_QUEUE, Queue, marks)));
    } else if problem.output.want() == Want::Route && !problem.output.any_best {
        // The route is a best one, but may not be the first.
        all.push((MOVE_ORDER, Queue, WhenQueued));
    }
    all.extend([WhenQueued, WhenTaken].map(|marks| (DEPTH_FIRST, Stack, marks)));
    all
}

/// Each of those in each order of the moves, and in each direction.
fn of_frontiers(problem: &MovesProblem) -> Vec<Faulty> {
    let number = problem.number_rules();
    let order_count = number.map_or(STATE_ORDERS, |rules| orders::count(rules.moves.len()));
    let is_reversible = number.is_some_and(|rules| rules.moves.iter().all(can_be_undone));
    let mut all = Vec::new();
    for (mistake, frontier, marks) in wrong_frontiers(problem) {
        // A state's orders are only a sample, so one program stands for them all. But what a
        // depth-first search prints depends wholly on its order.
        let together =
            if number.is_none() && frontier != Frontier::Stack { order_count } else { 1 };
        for first in (0..order_count).step_by(together) {
            for backward in [false, true].into_iter().filter(|&it| is_reversible || !it) {
                let orders = first..first + together;
                let search = Search { orders, frontier, marks, backward, ..Search::SOUND };
                all.push(searching(mistake.clone(), search));
            }
        }
    }
    all
}

fn unmarked(rules: &Rules) -> Vec<Faulty> {
    use Frontier::{Queue, Stack};
    use Pruning::{NeverFurther, None, OnlyDivisions, Taken};
    let mut all = vec![(NO_VISITED, Queue, None, None)];
    match rules {
        Rules::Number(_) => all.extend([
            (NO_VISITED, Queue, NeverFurther, None),
            (NO_VISITED, Stack, None, None),
            (NO_VISITED, Stack, OnlyDivisions, OnlyDivisions),
        ]),
        Rules::States(_) if rules.costs_are_equal() => {
            all.push((VISITED_TOO_LATE, Queue, Taken, Taken))
        }
        Rules::States(_) => {}
    }
    let program = |(mistake, frontier, leanest, fullest): (Mistake, _, _, _)| {
        Faulty::with_method(mistake, Method::Unmarked(Unmarked { frontier, leanest, fullest }))
    };
    all.into_iter().map(program).collect()
}
