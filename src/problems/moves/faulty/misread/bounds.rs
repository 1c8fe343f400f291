//! Variants of the range that a value stays in, and of the width of its type.

use super::written::is_endless;
use super::{Original, shifted};
use crate::check::general::{LOST_PRECISION, OVERFLOW};
use crate::check::mistake::{Basis, Symptom};
use crate::problems::moves::faulty::program::{Faulty, Width};
use crate::problems::moves::misreadings::{RANGE_CUT_SHORT, RANGE_TOO_WIDE};
use crate::problems::moves::rules::{NumberRules, Rules};
use crate::solve::moves::Move;
use crate::solve::moves::expr::{Expr, Op};
use crate::solve::moves::parser::Tree as _;
use crate::solve::states::{Part, Term};

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Low,
    High,
}

/// One bound of one part, somewhere else.
struct Moved {
    part: usize,
    side: Side,
    to: Term,
    is_narrower: bool,
    is_usual: bool,
}

pub fn usual(it: &Original) -> Vec<Faulty> {
    every(it).into_iter().filter(|moved| moved.is_usual).map(|moved| variant(it, moved)).collect()
}

pub fn rare(it: &Original) -> Vec<Faulty> {
    every(it).into_iter().filter(|moved| !moved.is_usual).map(|moved| variant(it, moved)).collect()
}

fn every(it: &Original) -> Vec<Moved> {
    use Side::{High, Low};
    let (rules, is_number, mut all) = (&it.rules, it.is_number(), Vec::new());
    let numbers = rules.parts.iter().enumerate().filter(|(_, part)| part.length.is_none());
    for (part, Part { low, high, .. }) in numbers {
        let narrower = |side, to, is_usual| Moved { part, side, to, is_narrower: true, is_usual };
        // A number with no top has a bottom only so that its search ends.
        let is_stated = !is_endless(high);
        let wider = |side, to| Moved { part, side, to, is_narrower: false, is_usual: is_stated };
        let target = rules.pins().find(|(pinned, _)| *pinned == part).map(|it| it.1.clone());
        let of_ends = |op| Some(Term::binary(op, rules.start[part].clone(), target.clone()?));
        let [low, high] = [low, high].map(|end| Some(end).filter(|end| !is_endless(end)));

        // It never passes the target.
        all.extend(of_ends(Op::Max).map(|top| narrower(High, top, true)));
        all.extend(target.clone().map(|top| narrower(High, top, is_number)));
        all.extend(high.map(|high| narrower(High, shifted(high, -1), true)));
        if let Some(limit) = it.problem.number_rules().map(NumberRules::largest_target) {
            let one_short = Term::Number(limit.saturating_sub(1));
            // A table that is one slot short may do no harm where that slot is an end.
            let but_ends =
                of_ends(Op::Max).map(|end| Term::binary(Op::Max, one_short.clone(), end));
            let tops = [Some(limit.into()), Some(one_short), but_ends, Some((limit / 10).into())];
            all.extend(tops.into_iter().flatten().map(|top| narrower(High, top, true)));
        }
        all.extend(low.map(|low| narrower(Low, shifted(low, 1), true)));
        all.extend(of_ends(Op::Min).map(|bottom| narrower(Low, bottom, is_number)));
        all.extend(high.map(|high| wider(High, shifted(high, 1))));
        all.extend(low.map(|low| wider(Low, shifted(low, -1))));
        // It lets a number begin with zeros.
        if matches!(low, Some(Term::Number(2..))) {
            all.push(wider(Low, Term::Number(0)));
        }
    }
    all
}

fn variant(it: &Original, Moved { part, side, to, is_narrower, .. }: Moved) -> Faulty {
    let is_above_lowest = side == Side::Low && to == shifted(&it.rules.parts[part].low, 1);
    let mistake = if is_narrower { RANGE_CUT_SHORT } else { RANGE_TOO_WIDE };
    let mut faulty = it.variant(mistake, |new| {
        let Part { low, high, .. } = &mut new.parts[part];
        match side {
            Side::High if is_narrower && !is_endless(high) => {
                *high = Term::binary(Op::Min, to, high.clone())
            }
            Side::High => *high = to,
            Side::Low => *low = to,
        }
    });
    if it.is_number() && is_narrower && side == Side::High {
        // A program that is merely slow also fails from some size on.
        faulty.when_lost = || Symptom::EndsWrongly;
    } else if it.is_number() && is_above_lowest {
        // A wrong shortcut for the lowest target fails on the same cases, but prints a cost.
        faulty.when_lost = || Symptom::FindsNothing;
    }
    faulty
}

/// The rules of a program that visits no value above `top`.
pub fn with_top(rules: &NumberRules, top: Expr) -> Rules {
    let mut rules = rules.clone();
    let stated = rules.within[1].take().into_iter();
    rules.within[1] = Some(stated.fold(top, |top, stated| Expr::binary(Op::Min, top, stated)));
    Rules::Number(rules.into())
}

pub fn widths(it: &Original) -> Vec<Faulty> {
    let Some(rules) = it.problem.number_rules() else { return Vec::new() };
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
