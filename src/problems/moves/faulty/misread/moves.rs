//! Variants of whole moves: one is dropped, loses a condition, costs otherwise or wraps wrongly.

use super::{Original, each_dropped, shifted, without};
use crate::check::mistake::Basis;
use crate::problems::moves::faulty::program::{Faulty, SkippedChoice};
use crate::problems::moves::misreadings::{
    COST_IGNORED, ENDS_SWAPPED, choice_missing, costs_otherwise, forbidden_entered, guard_ignored,
    guards_ignored, move_missing, with_also, wraps_wrongly,
};
use crate::solve::moves::expr::Op;
use crate::solve::moves::parser::Tree as _;
use crate::solve::states::{Legend, Rule, Rules, Source, Term};
use crate::text::Phrase;

/// A slip in a table of directions leaves out one. No table that is typed out is longer.
const MOST_DIRECTIONS: usize = 8;

pub fn dropped(it: &Original) -> Vec<Faulty> {
    let (rules, mut all) = (&it.rules, Vec::new());
    let is_priced = |rule: &&Rule| rule.cost != Term::Number(1);
    for (at, (rule, name)) in rules.moves.iter().zip(&it.problem.move_names).enumerate() {
        let with_guard = |mistake, guard| it.variant(mistake, |new| new.moves[at].guard = guard);
        if rules.moves.len() > 1 {
            all.push(with_guard(move_missing(name, None), Some(Term::Number(0))));
        }
        for (condition, rest) in rule.guard.iter().flat_map(each_dropped) {
            all.push(with_guard(guard_ignored(name, &it.legend(Some(at)).text(condition)), rest));
        }
        if rule.guard.as_ref().is_some_and(|guard| guard.conjuncts().len() > 1) {
            let whole = rule.guard.iter().map(|guard| it.legend(Some(at)).text(guard));
            all.push(with_guard(guard_ignored(name, &String::from_iter(whole)), None));
        }
        if is_priced(&rule) {
            all.push(it.variant(COST_IGNORED, |new| new.moves[at].cost = Term::Number(1)));
        }
    }
    let guards = rules.moves.iter().enumerate();
    let guards =
        guards.filter_map(|(at, rule)| Some(it.legend(Some(at)).text(rule.guard.as_ref()?)));
    if let guards @ [_, _, ..] = &Vec::from_iter(guards)[..] {
        let drop_all = |new: &mut Rules| new.moves.iter_mut().for_each(|rule| rule.guard = None);
        all.push(it.variant(guards_ignored(&guards.join("; ")), drop_all));
    }
    if let Some(forbidden) = &rules.forbidden {
        let mistake = forbidden_entered(&it.legend(None).text(forbidden));
        all.push(it.variant(mistake, |new| new.forbidden = None));
    }
    if rules.moves.iter().filter(is_priced).count() > 1 {
        let count = |new: &mut Rules| new.moves.iter_mut().for_each(|it| it.cost = Term::Number(1));
        all.push(it.variant(COST_IGNORED, count));
    }
    if let Some(most) = &rules.max_cost {
        all.push(it.variant(None, |new| new.max_cost = Some(shifted(most, -1))));
    }
    if let Some((_, target)) = rules.pins().next().filter(|_| it.is_number()) {
        let swapped = it.variant(ENDS_SWAPPED, |new| {
            new.target = Term::binary(Op::Equal, Term::Part(0), rules.start[0].clone());
            new.start[0] = target.clone();
        });
        all.push(Faulty { basis: Basis::Simulation, ..swapped });
    }
    all
}

/// Moves whose parameters run through the same values are one loop in a program, and share its slips.
pub fn shorter_loops(it: &Original) -> Vec<Faulty> {
    let (rules, mut all) = (&it.rules, Vec::new());
    for (first, (rule, name)) in rules.moves.iter().zip(&it.problem.move_names).enumerate() {
        if rules.moves[..first].iter().any(|earlier| earlier.sources == rule.sources) {
            continue;
        }
        let (legend, mut names) = (it.legend(Some(first)), &rule.parameters[..]);
        for (place, source) in rule.sources.iter().enumerate() {
            let own;
            (own, names) = names.split_at(source.width());
            for (shorter, left_out) in one_short(source) {
                let mistake = move_missing(name, Some(&choice(legend, own, &left_out)));
                all.push(it.variant(mistake, |new| {
                    let alike = new.moves.iter_mut().filter(|other| other.sources == rule.sources);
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
                ..it.variant(choice_missing(name), |_| {})
            }));
        }
    }
    all
}

/// `dr = 0, dc = -1`.
fn choice(legend: Legend, names: &[String], values: &[Term]) -> String {
    let each = names.iter().zip(values).map(|(name, it)| format!("{name} = {}", legend.text(it)));
    Vec::from_iter(each).join(", ")
}

/// What a loop runs through if it misses an end of its range or an entry of its table, and that turn.
fn one_short(source: &Source) -> Vec<(Source, Vec<Term>)> {
    let places = |count: usize| 0..count.min(MOST_DIRECTIONS);
    match source {
        Source::Range(low, high) => vec![
            (Source::Range(shifted(low, 1), high.clone()), vec![low.clone()]),
            (Source::Range(low.clone(), shifted(high, -1)), vec![high.clone()]),
        ],
        Source::Rows(rows) => places(rows.len())
            .map(|it| (Source::Rows(without(rows, it)), rows[it].clone()))
            .collect(),
        Source::List(Term::List(items)) => places(items.len())
            .map(|it| (Source::List(Term::List(without(items, it))), vec![items[it].clone()]))
            .collect(),
        Source::List(_) => Vec::new(),
    }
}

/// One move costs one more or one less; or all but one do, as the ladders and the snakes.
pub fn other_costs(it: &Original) -> Vec<Faulty> {
    let (moves, mut all) = (&it.rules.moves, Vec::new());
    let every = Vec::from_iter(0..moves.len());
    let mut groups = Vec::from_iter(every.chunks(1).map(Vec::from));
    if moves.len() > 2 {
        groups.extend(every.iter().map(|&spared| without(&every, spared)));
    }
    for group in groups {
        let cost = &moves[group[0]].cost;
        if group.iter().any(|&at| moves[at].cost != *cost) {
            continue;
        }
        let names = Phrase::of(|lang| {
            Vec::from_iter(group.iter().map(|&at| lang.pick(&it.problem.move_names[at]))).join(", ")
        });
        for other in [shifted(cost, 1), shifted(cost, -1)] {
            // At a cost of 1 it is the usual variant that counts moves.
            if !matches!(other, Term::Number(cost) if cost < 0 || cost == 1) {
                let [old, new] = [cost, &other].map(|term| it.legend(Some(group[0])).text(term));
                let mistake = costs_otherwise(&names, group.len(), &old, &new);
                let reprice = |new: &mut Rules| {
                    group.iter().for_each(|&at| new.moves[at].cost = other.clone());
                };
                all.push(it.variant(mistake.clone(), reprice));
                // Where a ladder is a move of its own, one may also stop at its foot.
                let spared =
                    every.iter().find(|at| !group.contains(at)).filter(|_| group.len() > 1);
                if let Some((&at, guard)) =
                    spared.and_then(|at| Some((at, moves[*at].guard.as_ref()?)))
                {
                    let guard = it.legend(Some(at)).text(guard);
                    let both =
                        with_also(mistake, &guard_ignored(&it.problem.move_names[at], &guard));
                    all.push(it.variant(both, |new| {
                        reprice(new);
                        new.moves[at].guard = None;
                    }));
                }
            }
        }
    }
    all
}

/// A move that is taken modulo a number is often written with an `if`, which is wrong at one value.
pub fn wrong_wraps(it: &Original) -> Vec<Faulty> {
    let mut all = Vec::new();
    for (at, (rule, name)) in it.rules.moves.iter().zip(&it.problem.move_names).enumerate() {
        for (place, (part, value)) in rule.changes.iter().enumerate() {
            let Term::Binary(Op::Rem, both) = value else { continue };
            let (legend, zero, top) = (it.legend(Some(at)), Term::Number(0), shifted(&both[1], -1));
            let wrongs = [
                (None, top.clone()),
                (Some(&zero), zero.clone()),
                (Some(&zero), Term::Number(1)),
                (Some(&zero), shifted(&top, -1)),
                (Some(&top), top.clone()),
            ];
            for (from, result) in wrongs {
                let text = from.map(|it| legend.text(it));
                let mistake = wraps_wrongly(name, text.as_deref(), &legend.text(&result));
                let condition = match from {
                    Some(from) => Term::binary(Op::Equal, Term::Part(*part), from.clone()),
                    None => Term::binary(Op::Equal, value.clone(), zero.clone()),
                };
                // A condition is 1 or 0, so this is the result where it holds, and else the value.
                let difference = Term::binary(Op::Sub, result, value.clone());
                let patch = Term::binary(Op::Mul, condition, difference);
                let patched = Term::binary(Op::Add, value.clone(), patch);
                let faulty = it.variant(mistake, |new| new.moves[at].changes[place].1 = patched);
                all.push(Faulty { basis: Basis::Simulation, ..faulty });
            }
        }
    }
    all
}
