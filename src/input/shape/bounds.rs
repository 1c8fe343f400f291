//! What follows from the rules: each name's bounds, what bounds it from above, and how many edges
//! or distinct values there can be.

use super::decimals::decimal;
use super::{Count, Demand, Formula, LevelId, MOST_VALUES, Name, NameId, Shape, Term, TermKind};
use crate::input::domain::{Domain, may_hold};
use crate::solve::moves::expr::{Expr, NoValue, Op};
use crate::solve::moves::interval::{ENDLESS, Interval};

/// Where the rules give a name no top.
const USUAL_TOP: i128 = 100;
/// Where they give none to a repetition that has no count.
const USUAL_COUNT: i128 = 20;

/// A number that the rules leave without a bound.
#[derive(Debug, Clone, PartialEq)]
pub struct OpenEnds {
    pub name: String,
    pub lacks_least: bool,
    pub lacks_most: bool,
}

impl Shape {
    /// In order. Each is given assumed bounds before the next is looked for.
    pub fn open_ends(&self) -> &[OpenEnds] {
        &self.open_ends
    }

    /// Of a number, or of a term such as `len(S)` that a rule has.
    pub fn bounds_of(&self, name: &str) -> Option<Interval> {
        Some(self.names.iter().find(|it| it.text == name)?.bounds)
    }

    /// Whether these names, with `, ` between, have as many rows to choose from as their longest list
    /// needs, if each row uses up so many of them.
    pub fn has_room_to_differ(&self, names: &str, each: i128) -> bool {
        let (mut choices, mut most) = (1_i128, 0);
        for name in names.split(", ") {
            let is_it = |it: &Name| it.text == name && it.is_number() && !it.is_assumed;
            let Some(id) = self.names.iter().position(is_it) else { return true };
            let Interval { low, high } = self.names[id].bounds;
            choices = choices.saturating_mul(high.saturating_sub(low).saturating_add(1));
            most = self.total(id).map_or(0, |it| it.bounds(Interval::ALL, &self.all_bounds()).high);
        }
        choices / each >= most
    }

    /// Whether each graph that must be connected may have enough edges for its most vertices.
    pub fn has_edges_for_all(&self) -> bool {
        let most = |it: &Expr| it.bounds(Interval::ALL, &self.all_bounds()).high;
        self.demands().all(|demand| match demand {
            Demand::Connected(vertices, [from, _]) => {
                self.total(*from).is_none_or(|edges| most(&edges) >= most(&vertices.expr) - 1)
            }
            _ => true,
        })
    }

    /// Of the numbers that an input has, or shows by its lengths.
    pub fn bounds_by_name(&self) -> impl Iterator<Item = (&str, Interval)> {
        self.names.iter().filter(|it| it.is_number()).map(|it| (it.text.as_str(), it.bounds))
    }

    /// The error is the first rule that nothing can meet, with those before it.
    pub(super) fn settle_bounds(&mut self) -> Result<(), usize> {
        for name in &mut self.names {
            if let Some(Term {
                kind: TermKind::Count | TermKind::CountOf(_) | TermKind::Length,
                ..
            }) = name.term()
            {
                name.bounds.low = 0;
            }
        }
        loop {
            (0..self.levels.len()).try_for_each(|level| self.narrow(level))?;
            let open = self.names_where(|name| name.is_number() && name.bounds.is_endless());
            let Some(open) = open.min_by_key(|&name| self.source_of(name).is_some()) else { break };
            if let Some(source) = self.source_of(open) {
                self.names[open].bounds = self.names[open].bounds.meet(self.names[source].bounds);
                continue;
            }
            // Only a number past 128 bits could meet the rules, so no bound holds it.
            if self.names[open].is_assumed {
                return Err(self.rules.len() - 1);
            }
            self.assume(open);
        }
        (0..self.levels.len()).for_each(|level| self.settle_free_count(level));
        for name in 0..self.names.len() {
            self.names[name].ceiling = self.ceiling(name);
        }
        let hints = self.demands().filter_map(|demand| self.hint(demand)).map(Formula::new);
        self.hints =
            hints.filter_map(|it| self.common_level(&it.names).map(|at| (it, at))).collect();
        Ok(())
    }

    /// The first rule with a constant past 128 bits, which is then why nothing meets the rules.
    pub(super) fn rule_with_a_huge_number(&self) -> Option<usize> {
        fn has_one(expr: &Expr) -> bool {
            matches!(expr, Expr::Binary(_, left, right) if has_one(left) || has_one(right))
                || expr.value(0, &[]) == Err(NoValue::Overflow)
        }
        self.demands().position(|it| matches!(it, Demand::Holds(rule, _) if has_one(&rule.expr)))
    }

    /// For each name, an interval that holds all its legal values.
    pub fn all_bounds(&self) -> Vec<Interval> {
        self.names.iter().map(|name| name.bounds).collect()
    }

    /// A rule narrows only the names of its own level: an outer name is free where there is no row.
    fn narrow(&mut self, level: LevelId) -> Result<(), usize> {
        let own: Vec<NameId> = self.names_where(|name| name.level == level).collect();
        let mut known = self.all_bounds();
        if let Count::Stated(count) = &self.levels[level].count {
            let most = count.expr.bounds(Interval::ALL, &known).high.max(1);
            let counters = own.iter().filter(|&&it| self.names[it].is_counter());
            counters.for_each(|&counter| known[counter] = Interval::new(1, most));
        }
        let domain = |rules: usize| {
            let conditions = self.demands().take(rules).filter_map(|demand| match demand {
                Demand::Holds(condition, at) if *at == level => Some(condition.expr.clone()),
                _ => None,
            });
            let conditions: Vec<Expr> = conditions.collect();
            Domain::new(conditions.clone(), known.clone())
                .filter(|it| may_hold(&conditions, &it.bounds))
        };
        let Some(Domain { bounds, .. }) = domain(self.rules.len()) else {
            return Err((0..self.rules.len())
                .find(|&rule| domain(rule + 1).is_none())
                .unwrap_or(0));
        };
        own.into_iter().for_each(|name| self.names[name].bounds = bounds[name]);
        Ok(())
    }

    fn assume(&mut self, name: NameId) {
        let name = &mut self.names[name];
        let (Interval { mut low, mut high }, one) = (name.bounds, 10i128.pow(name.decimals()));
        let span = USUAL_TOP * one;
        let (lacks_least, lacks_most) = (low == -ENDLESS, high == ENDLESS);
        self.open_ends.push(OpenEnds { name: name.text.clone(), lacks_least, lacks_most });
        if low == -ENDLESS {
            low = if high >= one { one } else { high.saturating_sub(span).max(1 - ENDLESS) };
        }
        if high == ENDLESS {
            high = if low < span { span } else { low.saturating_mul(10).min(ENDLESS - 1) };
        }
        (name.bounds, name.is_assumed) = (Interval::new(low, high), true);
        let [low, high] = [low, high].map(|end| decimal(end, name.decimals()));
        self.assumed.push(format!("{low} <= {} <= {high}", name.text));
    }

    fn settle_free_count(&mut self, level: LevelId) {
        if !self.levels[level].count.is_free() {
            return;
        }
        let counts = self.names.iter().filter(|name| {
            let counts_it =
                |term: &Term| term.kind == TermKind::Count && self.names[term.of].level == level;
            name.term().is_some_and(counts_it) && name.level == self.levels[level].parent
        });
        let mut count = counts.fold(Interval::new(1, ENDLESS), |all, it| all.meet(it.bounds));
        if count.high == ENDLESS {
            count.high = count.low.max(USUAL_COUNT);
            let name = self.names.iter().find(|name| name.level == level);
            self.assumed.extend(name.map(|name| format!("count({}) <= {}", name.text, count.high)));
        }
        self.levels[level].free_count = count;
    }

    /// The outermost name that a chain such as `u < v <= N` leads up to.
    fn ceiling(&self, name: NameId) -> Option<NameId> {
        let field = |expr: &Expr| match expr {
            Expr::Field(name) => Some(*name),
            Expr::Binary(Op::Add | Op::Sub, left, right) => match (&**left, right.constant()) {
                (Expr::Field(name), Some(_)) => Some(*name),
                _ => None,
            },
            _ => None,
        };
        let step = |demand: &Demand, from: NameId| match demand {
            Demand::Holds(Formula { expr: Expr::Binary(Op::Less | Op::AtMost, a, b), .. }, _) => {
                field(b).filter(|_| field(a) == Some(from))
            }
            _ => None,
        };
        let (mut above, mut seen) = (vec![name], 0);
        while let Some(&from) = above.get(seen) {
            for next in self.demands().filter_map(|demand| step(demand, from)) {
                above.extend((!above.contains(&next)).then_some(next));
            }
            seen += 1;
        }
        let level = |it: NameId| self.names[it].level;
        above.retain(|&it| {
            it != name && self.names[it].is_number() && self.encloses(level(it), level(name))
        });
        above.into_iter().min_by_key(|&it| (level(it), !self.is_count(it)))
    }

    /// How many values the name has in one scope, where the counts say.
    pub(super) fn total(&self, name: NameId) -> Option<Expr> {
        let name = &self.names[name];
        let count = |level: LevelId| match &self.levels[level].count {
            Count::Stated(count) if self.encloses(self.common_level(&count.names)?, name.scope) => {
                Some(count.expr.clone())
            }
            _ => None,
        };
        let counts = self.lineage(name.level).take_while(|&level| level != name.scope).map(count);
        counts.reduce(|a, b| Some(Expr::binary(Op::Mul, a?, b?)))?
    }

    fn hint(&self, demand: &Demand) -> Option<Expr> {
        let less_one = |n: &Expr| Expr::binary(Op::Sub, n.clone(), Expr::Number(1));
        let choices = |name: NameId| {
            let Interval { low, high } = self.names[name].bounds;
            let width = Expr::Number(high.saturating_sub(low).saturating_add(1));
            let outer = |&it: &NameId| self.names[it].level != self.names[name].level && low >= 0;
            self.names[name].ceiling.filter(outer).map_or(width, Expr::Field)
        };
        let pairs = |name| Expr::binary(Op::Mul, choices(name), less_one(&choices(name)));
        Some(match demand {
            // No part of a sum is greater than the sum.
            Demand::Holds(Formula { expr: Expr::Binary(Op::AtMost, sum, most), .. }, _) => {
                let Expr::Field(sum) = **sum else { return None };
                let part = self.names[sum].term().filter(|it| it.kind == TermKind::Sum)?.of;
                let TermKind::Formula(part) = &self.names[part].term()?.kind else { return None };
                Expr::binary(Op::AtMost, part.expr.clone(), (**most).clone())
            }
            Demand::Tree(size, [u, _]) => {
                Expr::binary(Op::Equal, less_one(&size.expr), self.total(*u)?)
            }
            Demand::Connected(size, [u, _]) => {
                Expr::binary(Op::AtMost, less_one(&size.expr), self.total(*u)?)
            }
            &Demand::Forest([u, _]) => Expr::binary(Op::Less, self.total(u)?, choices(u)),
            &Demand::Acyclic([u, v]) => {
                let is_distinct = |it: &Demand| matches!(it, Demand::Distinct(it) if *it == [u, v] || *it == [v, u]);
                let most = if self.demands().any(is_distinct) {
                    Expr::binary(Op::Div, pairs(u), Expr::Number(2))
                } else {
                    // Two vertices have room for any number of edges, and one has room for none.
                    Expr::binary(Op::Mul, less_one(&choices(u)), Expr::Number(MOST_VALUES as i128))
                };
                Expr::binary(Op::AtMost, self.total(u)?, most)
            }
            &Demand::Simple([u, _]) => {
                let most = Expr::binary(Op::Div, pairs(u), Expr::Number(2));
                Expr::binary(Op::AtMost, self.total(u)?, most)
            }
            Demand::Distinct(names) if names.iter().all(|&it| self.names[it].is_number()) => {
                let most =
                    names.iter().map(|&it| choices(it)).reduce(|a, b| Expr::binary(Op::Mul, a, b));
                Expr::binary(Op::AtMost, self.total(names[0])?, most?)
            }
            _ => return None,
        })
    }
}
