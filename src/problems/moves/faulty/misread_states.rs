//! The ways to misread moves on a state. Each is a small change to the rules.

use super::program::{Faulty, SkippedChoice};
use crate::check::mistake::{Basis, Mistake};
use crate::problems::moves::mistakes::{
    COST_IGNORED, FORBIDDEN_ENTERED, RANGE_CUT_SHORT, RANGE_TOO_WIDE, choice_missing,
    guard_ignored, move_missing,
};
use crate::problems::moves::rules;
use crate::solve::moves::expr::Op;
use crate::solve::moves::parser::Tree as _;
use crate::solve::states::{Rules, Source, Term};
use crate::text::Phrase;

/// A slip in a table of directions leaves out one. No table that is typed out is longer.
const MOST_DIRECTIONS: usize = 8;

pub fn misreadings(rules: &Rules, move_names: &[Phrase]) -> Vec<Faulty> {
    [of_moves(rules, move_names), of_loops(rules, move_names), of_ranges(rules)].concat()
}

fn misread(mistake: Mistake, rules: &Rules, change: impl FnOnce(&mut Rules)) -> Faulty {
    let mut rules = rules.clone();
    change(&mut rules);
    let rules = Some(rules::Rules::States(rules.into()));
    Faulty { rules, basis: Basis::Simulation, ..Faulty::named(mistake) }
}

fn shifted(end: &Term, by: i128) -> Term {
    Term::binary(Op::Add, end.clone(), Term::Number(by))
}

fn without<T: Clone>(items: &[T], place: usize) -> Vec<T> {
    [&items[..place], &items[place + 1..]].concat()
}

fn of_moves(rules: &Rules, move_names: &[Phrase]) -> Vec<Faulty> {
    let mut all = Vec::new();
    for (rule, (written, name)) in rules.moves.iter().zip(move_names).enumerate() {
        let with_guard =
            |mistake, guard| misread(mistake, rules, |it| it.moves[rule].guard = guard);
        if rules.moves.len() > 1 {
            all.push(with_guard(move_missing(name), Some(Term::Number(0))));
        }
        let conditions = written.guard.as_ref().map_or_else(Vec::new, Term::conjuncts);
        for ignored in 0..conditions.len() {
            let others = without(&conditions, ignored).into_iter().cloned();
            let guard = others.reduce(|left, right| Term::binary(Op::And, left, right));
            all.push(with_guard(guard_ignored(name), guard));
        }
    }
    if rules.moves.iter().filter(|rule| rule.guard.is_some()).count() > 1 {
        let drop_guards = |it: &mut Rules| it.moves.iter_mut().for_each(|rule| rule.guard = None);
        all.push(misread(FORBIDDEN_ENTERED, rules, drop_guards));
    }
    if rules.forbidden.is_some() {
        all.push(misread(FORBIDDEN_ENTERED, rules, |it| it.forbidden = None));
    }
    if rules.moves.iter().any(|rule| rule.cost != Term::Number(1)) {
        let drop_costs =
            |it: &mut Rules| it.moves.iter_mut().for_each(|rule| rule.cost = Term::Number(1));
        all.push(misread(COST_IGNORED, rules, drop_costs));
    }
    all
}

/// Moves whose parameters run through the same values are one loop in a program, and share its slips.
fn of_loops(rules: &Rules, move_names: &[Phrase]) -> Vec<Faulty> {
    let mut all = Vec::new();
    for (first, (rule, name)) in rules.moves.iter().zip(move_names).enumerate() {
        if rules.moves[..first].iter().any(|earlier| earlier.sources == rule.sources) {
            continue;
        }
        for (place, source) in rule.sources.iter().enumerate() {
            for shorter in one_short(source) {
                all.push(misread(choice_missing(name), rules, |it| {
                    let alike = it.moves.iter_mut().filter(|other| other.sources == rule.sources);
                    alike.for_each(|other| other.sources[place] = shorter.clone());
                }));
            }
        }
        // A list from the input has no entries to leave out until an instance is given.
        let is_from_input =
            |it: &Source| matches!(it, Source::List(list) if !matches!(list, Term::List(_)));
        if rule.sources.iter().any(is_from_input) {
            let is_alike = |other: &usize| rules.moves[*other].sources == rule.sources;
            let moves: Vec<usize> = (0..rules.moves.len()).filter(is_alike).collect();
            all.extend((0..MOST_DIRECTIONS).map(|ordinal| Faulty {
                lacks: Some(SkippedChoice { moves: moves.clone(), ordinal }),
                ..misread(choice_missing(name), rules, |_| {})
            }));
        }
    }
    all
}

/// What a loop runs through if it misses an end of its range, or one entry of its table.
fn one_short(source: &Source) -> Vec<Source> {
    let places = |count: usize| 0..count.min(MOST_DIRECTIONS);
    match source {
        Source::Range(low, high) => vec![
            Source::Range(shifted(low, 1), high.clone()),
            Source::Range(low.clone(), shifted(high, -1)),
        ],
        Source::Rows(rows) => {
            places(rows.len()).map(|it| Source::Rows(without(rows, it))).collect()
        }
        Source::List(Term::List(items)) => {
            places(items.len()).map(|it| Source::List(Term::List(without(items, it)))).collect()
        }
        Source::List(_) => Vec::new(),
    }
}

fn of_ranges(rules: &Rules) -> Vec<Faulty> {
    let mut all = Vec::new();
    for (at, part) in rules.parts.iter().enumerate().filter(|(_, part)| part.length.is_none()) {
        let low = |mistake, low| misread(mistake, rules, |it| it.parts[at].low = low);
        let high = |mistake, high| misread(mistake, rules, |it| it.parts[at].high = high);
        all.extend([
            high(RANGE_CUT_SHORT, shifted(&part.high, -1)),
            low(RANGE_CUT_SHORT, shifted(&part.low, 1)),
            high(RANGE_TOO_WIDE, shifted(&part.high, 1)),
            low(RANGE_TOO_WIDE, shifted(&part.low, -1)),
        ]);
        // It never passes the target, or lets a number begin with zeros.
        for (_, target) in rules.pins().filter(|(pinned, _)| *pinned == at) {
            let higher_end = Term::binary(Op::Max, rules.start[at].clone(), target.clone());
            all.push(high(RANGE_CUT_SHORT, higher_end));
        }
        if matches!(part.low, Term::Number(2..)) {
            all.push(low(RANGE_TOO_WIDE, Term::Number(0)));
        }
    }
    all
}
