//! The ways to misread moves on one number. Each is a small change to the rules.

use super::program::{Faulty, Width};
use crate::check::general::OVERFLOW;
use crate::check::mistake::{Basis, Mistake, Symptom};
use crate::problems::moves::mistakes::{
    COST_IGNORED, ENDS_SWAPPED, LOST_PRECISION, RANGE_CUT_SHORT, guard_ignored, move_missing,
};
use crate::problems::moves::rules::{NumberRules, Rules};
use crate::solve::moves::Move;
use crate::solve::moves::expr::{Expr, Op};
use crate::text::Phrase;

pub fn misreadings(rules: &NumberRules, move_names: &[Phrase]) -> Vec<Faulty> {
    [of_moves(rules, move_names), of_range(rules), of_width(rules)].concat()
}

fn misread(
    mistake: impl Into<Option<Mistake>>,
    rules: &NumberRules,
    change: impl FnOnce(&mut NumberRules),
) -> Faulty {
    let mut rules = rules.clone();
    change(&mut rules);
    Faulty { rules: Some(Rules::Number(rules.into())), ..Faulty::named(mistake) }
}

fn shifted(expr: &Expr, by: i128) -> Expr {
    Expr::binary(Op::Add, expr.clone(), Expr::Number(by))
}

/// The rules of a program that visits no value above `top`.
pub fn with_top(rules: &NumberRules, top: Expr) -> Rules {
    let mut rules = rules.clone();
    let stated = rules.within[1].take().into_iter();
    rules.within[1] = Some(stated.fold(top, |top, stated| Expr::binary(Op::Min, top, stated)));
    Rules::Number(rules.into())
}

fn of_moves(rules: &NumberRules, move_names: &[Phrase]) -> Vec<Faulty> {
    let is_priced = |action: &&Move| action.constant_cost() != Some(1);
    let mut all = Vec::new();
    for (by, (action, name)) in rules.moves.iter().zip(move_names).enumerate() {
        let with_move = |mistake, changed| misread(mistake, rules, |it| it.moves[by] = changed);
        all.push(with_move(move_missing(name), action.forbidden()));
        if action.guard().is_some() {
            all.push(with_move(guard_ignored(name), action.without_guard()));
        }
        if is_priced(&action) {
            all.push(with_move(COST_IGNORED, action.at_unit_cost()));
        }
    }
    if rules.moves.iter().filter(is_priced).count() > 1 {
        let moves = rules.moves.iter().map(Move::at_unit_cost).collect();
        all.push(misread(COST_IGNORED, rules, |it| it.moves = moves));
    }
    if let Some(most) = &rules.max_cost {
        all.push(misread(None, rules, |it| it.max_cost = Some(shifted(most, -1))));
    }
    let swapped = misread(ENDS_SWAPPED, rules, |it| std::mem::swap(&mut it.start, &mut it.target));
    all.push(Faulty { basis: Basis::Simulation, ..swapped });
    all
}

fn of_range(rules: &NumberRules) -> Vec<Faulty> {
    let of_ends = |op| Expr::binary(op, rules.start.clone(), rules.target.clone());
    let ([low, high], limit) = (&rules.within, rules.largest_target());
    let one_short = Expr::Number(limit.saturating_sub(1));
    let mut tops = vec![of_ends(Op::Max), rules.target.clone()];
    tops.extend(high.as_ref().map(|high| shifted(high, -1)));
    tops.extend([
        Expr::Number(limit),
        one_short.clone(),
        // A table that is one slot short may do no harm where that slot is the start or the target.
        Expr::binary(Op::Max, one_short, of_ends(Op::Max)),
        Expr::Number(limit / 10),
    ]);
    // A program that is merely slow also fails from some size on.
    let below = |top| Faulty {
        rules: Some(with_top(rules, top)),
        when_lost: || Symptom::EndsWrongly,
        ..Faulty::named(RANGE_CUT_SHORT)
    };
    let above = |bottom| misread(RANGE_CUT_SHORT, rules, |it| it.within[0] = Some(bottom));
    let mut all: Vec<Faulty> = tops.into_iter().map(below).collect();
    if let Some(low) = low {
        // A wrong shortcut for the lowest target fails on the same cases, but prints a cost.
        all.push(Faulty { when_lost: || Symptom::FindsNothing, ..above(shifted(low, 1)) });
    }
    all.push(above(of_ends(Op::Min)));
    all
}

fn of_width(rules: &NumberRules) -> Vec<Faulty> {
    let narrow = |mistake, width, rules| Faulty {
        rules: Some(rules),
        width,
        basis: Basis::Simulation,
        when_lost: || Symptom::EndsWrongly,
        ..Faulty::named(mistake)
    };
    let mut all = Vec::new();
    if rules.largest_end() > i32::MAX.into() || rules.can_wrap() {
        let moves = rules.moves.iter().map(Move::in_32_bits).collect();
        let wrapping = NumberRules { moves, ..rules.clone() };
        let wrapping = match rules.target.constant() {
            Some(_) => Rules::Number(wrapping.into()),
            None => with_top(&wrapping, Expr::Number(rules.largest_target())),
        };
        all.push(narrow(OVERFLOW, Width::Bits32, wrapping));
    }
    if rules.largest_end() > 1 << 53 {
        all.push(narrow(LOST_PRECISION, Width::Double, Rules::Number(rules.clone().into())));
    }
    all
}
