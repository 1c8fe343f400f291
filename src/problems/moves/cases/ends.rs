//! Moves an instance's start or target, where the input states them.
//!
//! An end is *anchored* if the rules say that it, or some part of it, is just a field of the input.
//! Writing a value into those fields makes an instance whose route is as short or as long as wanted,
//! which a draw almost never gives: nearly every sliding puzzle is twenty moves from its end.

use crate::input::Rng;
use crate::input::shape::Data;
use crate::problems::moves::faulty::undo;
use crate::problems::moves::problem::MovesProblem;
use crate::problems::moves::question::Question;
use crate::problems::moves::rules::Rules;
use crate::solve::moves::expr::Expr;
use crate::solve::states::Term;

/// The farthest state is sought among this many.
const MOST_STATES: usize = 500_000;

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Start,
    Target,
}

/// Each anchored part of the end, and its field. One number is one part.
pub fn anchors(rules: &Rules, end: End) -> Vec<(usize, usize)> {
    let anchor = |(part, term): (usize, &Term)| match term {
        Term::Field(field) => Some((part, *field)),
        _ => None,
    };
    match (rules, end) {
        (Rules::States(it), End::Start) => it.start.iter().enumerate().filter_map(anchor).collect(),
        (Rules::States(it), End::Target) => it.pins().filter_map(anchor).collect(),
        (Rules::Number(it), _) => match if end == End::Start { &it.start } else { &it.target } {
            Expr::Field(field) => vec![(0, *field)],
            _ => Vec::new(),
        },
    }
}

/// The target if it is anchored, or else the start; and its first field.
pub fn free_end(rules: &Rules) -> Option<(End, usize)> {
    [End::Target, End::Start]
        .into_iter()
        .find_map(|end| Some((end, anchors(rules, end).first()?.1)))
}

/// The instance with these ends at these values of its question, if they are anchored or already
/// there, and the shape allows it.
pub fn moved(
    problem: &MovesProblem,
    data: &Data,
    question: &Question,
    ends: &[(End, i128)],
) -> Option<Data> {
    let mut changes = Vec::new();
    for &(end, value) in ends {
        let anchors = anchors(&problem.rules, end);
        let is_there =
            if end == End::Start { value == question.start() } else { question.is_target(value) };
        if anchors.is_empty() && !is_there {
            return None;
        }
        let parts = question.parts(value);
        changes.extend(anchors.into_iter().map(|(part, field)| (field, parts[part].clone())));
    }
    problem.shape.with_values(data, &changes)
}

/// The end that can be moved, and the question that starts at the other.
fn outward(problem: &MovesProblem, data: &Data) -> Option<(End, Question)> {
    let (end, field) = free_end(&problem.rules)?;
    // The free end may lie outside the range, since it is about to be moved.
    let mut question = problem.rules.bind(&problem.shape, data).ok()?;
    let other = if end == End::Start { question.only_target()? } else { question.start() };
    if let (Question::Number(it), Some(rules)) = (&mut question, problem.number_rules()) {
        if !it.rules.range.contains(other) {
            return None;
        }
        it.rules.range = it.rules.range.meet(rules.bounds[field]);
    }
    Some((end, question.starting_at(other)))
}

/// The instance with its free end `miss` away from where a random walk of this many moves leads.
pub fn near(
    problem: &MovesProblem,
    data: &Data,
    moves: usize,
    miss: i128,
    rng: &mut Rng,
) -> Option<Data> {
    let (end, question) = outward(problem, data)?;
    let step = |by: usize, value: i128| match &question {
        Question::Number(it) if end == End::Start => {
            undo(&it.rules.moves[by], value).filter(|&earlier| it.rules.range.contains(earlier))
        }
        // From the target, this helps only if moves can be undone. The instance is legal anyway.
        _ => question.apply(by, value),
    };
    // A number's best route has long runs of one move, so some of its walks favour one.
    let favourite = matches!(question, Question::Number(_))
        .then(|| (rng.below(question.move_count()), rng.pick(&[1, 2, 4, 16])));
    let mut walk = vec![question.start()];
    for place in 0..moves {
        let steps = (0..question.move_count()).filter_map(|by| Some((by, step(by, walk[place])?)));
        let new: Vec<(usize, i128)> = steps.filter(|(_, value)| !walk.contains(value)).collect();
        if new.is_empty() {
            break;
        }
        let loyal = favourite.filter(|&(_, loyalty)| !rng.one_in(loyalty));
        let favoured = loyal.and_then(|(by, _)| new.iter().copied().find(|step| step.0 == by));
        walk.push(favoured.unwrap_or_else(|| rng.pick(&new)).1);
    }
    moved(problem, data, &question, &[(end, walk.pop()?.saturating_add(miss))])
}

/// The instance of a state with its ends as far apart as they can be.
pub fn farthest(problem: &MovesProblem, data: &Data) -> Option<Data> {
    let (end, question) = outward(problem, data)?;
    let Question::States(states) = &question else { return None };
    let (last, _) = states.puzzle.settled().map_while(Result::ok).take(MOST_STATES).last()?;
    moved(problem, data, &question, &[(end, last)])
}
