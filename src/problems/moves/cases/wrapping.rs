//! Targets that a move on one number reaches only by wrapping round 32 bits.

use crate::input::Rng;
use crate::input::shape::Data;
use crate::problems::moves::extent::work_per_value;
use crate::problems::moves::problem::MovesProblem;
use crate::problems::moves::rules::NumberRules;
use crate::solve::moves::expr::Expr;
use crate::solve::moves::interval::Interval;

/// The most operations spent in search of them.
const MOST_WORK: usize = 30_000_000;
const LONGEST_WALK: usize = 16;

pub fn wrapped(
    problem: &MovesProblem,
    rules: &NumberRules,
    rng: &mut Rng,
) -> impl Iterator<Item = Data> {
    let tries = MOST_WORK / (LONGEST_WALK * work_per_value(&rules.moves));
    let tries = if rules.can_wrap() { tries } else { 0 };
    (0..tries).filter_map(move |_| problem.shape.of_flat_values(&wrapping_walk(rules, rng)?))
}

/// Most tries fail, so the fields are drawn each by itself, and only a success is validated.
fn wrapping_walk(rules: &NumberRules, rng: &mut Rng) -> Option<Vec<i128>> {
    let (&Expr::Field(field), bounds) = (&rules.target, &rules.bounds) else { return None };
    let draw = |&Interval { low, high }: &Interval| match rng.one_in(2) {
        true => rng.spread(low, high),
        false => rng.between(low, high),
    };
    let mut values: Vec<i128> = bounds.iter().map(draw).collect();
    let mut from = rules.start.value(0, &values).ok()?;
    // Programs drop values above the target, so the way there must stay below it.
    let mut highest = from;
    values[field] = (0..LONGEST_WALK).find_map(|_| {
        let action = &rules.moves[rng.below(rules.moves.len())];
        let is_allowed = action.guard().is_none_or(|guard| guard.value(from, &values) == Ok(1));
        let next = action.to().value(from, &values).ok().filter(|_| is_allowed)?;
        from = if bounds[field].contains(next) { next } else { from };
        highest = highest.max(from);
        let wrapped = i128::from(next as i32);
        (wrapped != next && wrapped > highest && bounds[field].contains(wrapped)).then_some(wrapped)
    })?;
    Some(values)
}
