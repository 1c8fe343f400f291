//! The ways to misread a problem, derived from its own rules.
//!
//! **The idea.** A learner who misreads a statement solves a slightly different problem correctly.
//! So each variant is the problem's rules with one thing changed: a move or a condition is dropped
//! (`moves`), a bound is moved (`bounds`), or a cost, a constant or a sign is another (`formulas`).
//! Moves on one number are first written as moves on a state of one part (`written`), so that each
//! change is made in one place, and can be quoted in the problem's own notation.
//!
//! **Why it is right.** The real solver answers under a variant's rules, and the variant is named
//! only if it predicts the program's outputs. The *usual* variants are few, and every check has
//! cases for them. The *rare* ones are many, so that one could fit a few outputs by luck: they take
//! more evidence, and never explain only a part of the failures.
//!
//! **Verified** in `problems/tests/misreading.rs`, on programs that solve an edited problem file.

mod bounds;
mod formulas;
mod moves;
#[cfg(test)]
mod tests;
mod written;

pub use bounds::with_top;

use super::program::Faulty;
use crate::check::mistake::{Basis, Mistake};
use crate::problems::moves::problem::MovesProblem;
use crate::solve::moves::expr::Op;
use crate::solve::moves::parser::Tree as _;
use crate::solve::states::{Field, Legend, Rules, Term};

/// A file with very long rules gets no more rare variants than this.
const MOST_RARE: usize = 400;

/// A problem's rules, with all that it takes to change and to quote them.
struct Original<'a> {
    problem: &'a MovesProblem,
    rules: Rules,
    fields: Vec<Field>,
}

pub fn usual(problem: &MovesProblem) -> Vec<Faulty> {
    let it = Original::of(problem);
    let of_moves = [moves::dropped(&it), moves::shorter_loops(&it), moves::wrong_wraps(&it)];
    [of_moves.concat(), bounds::usual(&it), bounds::widths(&it)].concat()
}

/// The likeliest come first.
pub fn rare(problem: &MovesProblem) -> Vec<Faulty> {
    let it = Original::of(problem);
    let listed = [bounds::rare(&it), moves::other_costs(&it)];
    let all = listed.into_iter().flatten().chain(formulas::structural(&it));
    let rare = |faulty| Faulty { is_rare: true, basis: Basis::Simulation, ..faulty };
    all.chain(formulas::slips(&it)).take(MOST_RARE).map(rare).collect()
}

impl<'a> Original<'a> {
    fn of(problem: &'a MovesProblem) -> Self {
        Self { problem, rules: written::written(&problem.rules), fields: problem.shape.fields() }
    }

    /// The program that has the rules with this change.
    fn variant(
        &self,
        mistake: impl Into<Option<Mistake>>,
        change: impl FnOnce(&mut Rules),
    ) -> Faulty {
        let mut rules = self.rules.clone();
        change(&mut rules);
        // The solver for one number is quick enough to guide shrinking.
        let basis = if self.is_number() { Basis::Rules } else { Basis::Simulation };
        let rules = Some(written::rewritten(&self.problem.rules, rules));
        Faulty { rules, basis, ..Faulty::named(mistake) }
    }

    fn is_number(&self) -> bool {
        self.problem.number_rules().is_some()
    }

    /// For the terms of this move, or else for those outside the moves.
    fn legend(&self, rule: Option<usize>) -> Legend<'_> {
        let parameters = rule.map_or(&[][..], |it| &self.rules.moves[it].parameters);
        Legend { fields: &self.fields, parts: &self.rules.parts, parameters }
    }
}

fn shifted(term: &Term, by: i128) -> Term {
    match term {
        Term::Number(number) => Term::Number(number.saturating_add(by)),
        _ => Term::binary(if by < 0 { Op::Sub } else { Op::Add }, term.clone(), by.abs().into()),
    }
}

fn without<T: Clone>(items: &[T], place: usize) -> Vec<T> {
    [&items[..place], &items[place + 1..]].concat()
}

/// Each condition that `and` joins in the term, and what is left without it.
fn each_dropped(term: &Term) -> Vec<(&Term, Option<Term>)> {
    let conditions = term.conjuncts();
    let rest = |place| {
        let others = without(&conditions, place).into_iter().cloned();
        others.reduce(|left, right| Term::binary(Op::And, left, right))
    };
    (0..conditions.len()).map(|place| (conditions[place], rest(place))).collect()
}
