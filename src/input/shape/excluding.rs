//! Finds rules that would exclude an input, which a person has called illegal.
//!
//! The usual kinds of rule are proposed for each name and each pair of names. One is kept if the input
//! breaks it and every input that is known to be legal obeys it, so none is offered untried.

use std::collections::BTreeSet;

use super::decimals::decimal;
use super::{Count, Data, LevelId, Name, NameId, Shape};
use crate::input::reader::Validation;

/// Each pair of names is tried, so only the first so many are.
const MOST_PAIRED: usize = 10;
/// With more kinds of cell, a grid is of letters or numbers, and is no map.
const MOST_SYMBOLS: usize = 8;

impl Shape {
    /// The likeliest first. `with` gives this shape with one more rule, if that makes one.
    pub fn rules_that_exclude(
        &self,
        input: &str,
        legal: &[&str],
        with: impl Fn(&str) -> Option<Shape>,
    ) -> Vec<String> {
        let read = |text: &str| self.read_all(text.as_bytes(), Validation::Lenient).ok();
        let Some(illegal) = read(input) else { return Vec::new() };
        let known = Vec::from_iter(legal.iter().filter_map(|text| read(text)));
        let names = Vec::from_iter(self.names_where(Name::takes_rules));

        let mut rules = self.rules_of_graphs();
        rules.extend(names.iter().flat_map(|&name| self.tighter_bounds(name, &illegal, &known)));
        rules.extend(names.iter().flat_map(|&name| self.rules_of_a_list(name)));
        rules.extend(names.iter().flat_map(|&name| self.rules_of_a_map(name, &known)));
        rules.extend(self.comparisons(&names[..names.len().min(MOST_PAIRED)]));
        rules.retain(|rule| {
            let Some(shape) = with(rule) else { return false };
            let breaks =
                |text: &str| shape.broken_rules(text).map(|all| all.contains(&rule.as_str()));
            legal.iter().all(|text| breaks(text) == Some(false)) && breaks(input) == Some(true)
        });
        rules
    }

    fn rules_of_graphs(&self) -> Vec<String> {
        let mut rules = Vec::new();
        for [from, to] in self.edge_lists() {
            let ends = format!("{}, {}", self.names[from].text, self.names[to].text);
            if let Some(size) = self.names[from].ceiling.map(|it| &self.names[it].text) {
                rules.extend(["tree", "connected"].map(|kind| format!("{kind}({size}, {ends})")));
            }
            rules.extend(["simple", "acyclic"].map(|kind| format!("{kind}({ends})")));
        }
        rules
    }

    /// Those that only just exclude the input, and the round ones that statements have.
    fn tighter_bounds(&self, name: NameId, illegal: &Data, known: &[Data]) -> Vec<String> {
        let Name { text, .. } = &self.names[name];
        let lengths =
            |data: &Data| Vec::from_iter(data.words[name].iter().map(|it| it.len() as i128));
        let values = |data: &Data| [data.numbers[name].clone(), lengths(data)].concat();
        let thing =
            if self.names[name].is_number() { text.clone() } else { format!("len({text})") };
        let number = |value| decimal(value, self.names[name].decimals());

        let mut rules = Vec::new();
        if let Some(least) = values(illegal).into_iter().min() {
            let floors = if least < 0 { vec![0, 1] } else { vec![least.saturating_add(1)] };
            rules.extend(floors.into_iter().map(|it| format!("{} <= {thing}", number(it))));
        }
        if let Some(most) = known.iter().flat_map(values).max() {
            let powers = (1..38).map(|exponent| 10i128.pow(exponent));
            let ceilings = powers.filter(|&it| it >= most);
            let below = values(illegal).into_iter().max().unwrap_or(0);
            let ceiling = ceilings.take_while(|&it| it < below).last().unwrap_or(most);
            rules.push(format!("{thing} <= {}", number(ceiling)));
        }
        if self.names[name].is_number() && self.names[name].bounds.low < 0 {
            rules.push(format!("{text} != 0"));
        }
        rules
    }

    fn rules_of_a_list(&self, name: NameId) -> Vec<String> {
        let Name { text, level, .. } = &self.names[name];
        if self.names[name].is_single() {
            return Vec::new();
        }
        let mut rules =
            Vec::from(["distinct", "sorted", "permutation"].map(|kind| format!("{kind}({text})")));
        rules.push(format!("sum({text}) > 0"));
        let next = self.names.get(name + 1).filter(|it| it.level == *level && it.is_written());
        rules.extend(next.map(|it| format!("distinct({text}, {})", it.text)));
        rules
    }

    /// How often each symbol comes, and which is at the edge or in a corner.
    fn rules_of_a_map(&self, name: NameId, known: &[Data]) -> Vec<String> {
        let this = &self.names[name];
        let Name { text, level, .. } = this;
        let cells = known.iter().flat_map(|data| data.cells(name, 0..data.row_count(*level)));
        let cells = BTreeSet::from_iter(cells);
        let width = match this.pattern() {
            Some(pattern) => pattern.lengths().find_map(|it| it.names.first().copied()),
            None => self.counted_by(*level),
        };
        let rows = if this.is_number() { self.levels[*level].parent } else { *level };
        let Some(size) = self.counted_by(rows).zip(width).filter(|_| cells.len() <= MOST_SYMBOLS)
        else {
            return Vec::new();
        };
        let last = format!("[{}][{}]", self.names[size.0].text, self.names[size.1].text);
        let rules_of = |cell: i128| {
            let cell = this.cell_in_a_rule(cell);
            [
                format!("count({text}, {cell}) == 1"),
                format!("count({text}, {cell}) >= 1"),
                format!("{text}[1][1] == {cell}"),
                format!("{text}{last} == {cell}"),
                format!("border({text}, {cell})"),
            ]
        };
        cells.into_iter().flat_map(rules_of).collect()
    }

    fn counted_by(&self, level: LevelId) -> Option<NameId> {
        let Count::Stated(count) = &self.levels[level].count else { return None };
        count.names.first().copied()
    }

    fn comparisons(&self, names: &[NameId]) -> Vec<String> {
        let mut rules = Vec::new();
        for (place, &second) in names.iter().enumerate() {
            for &first in &names[..place] {
                let [first, second] = [first, second].map(|it| &self.names[it]);
                let [a, b] = [&first.text, &second.text];
                match (first.is_number(), second.is_number()) {
                    (true, true) => rules.extend([format!("{a} <= {b}"), format!("{b} <= {a}")]),
                    (false, false) => rules
                        .extend(["==", "<=", ">="].map(|sign| format!("len({a}) {sign} len({b})"))),
                    _ => continue,
                }
                if first.level == second.level {
                    rules.push(format!("{a} != {b}"));
                }
            }
        }
        rules
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offered(layout: &str, rules: &str, input: &str, legal: &str) -> Vec<String> {
        let with = |rule: &str| Shape::parse(layout, &[rules, rule]).ok();
        with("").unwrap().rules_that_exclude(input, &[legal], with)
    }

    #[test]
    fn a_rule_is_offered_if_the_input_breaks_it_and_no_sample_does() {
        let list = |input| offered("N; A[N]", "1 <= N <= 9; -999 <= A <= 999", input, "3 5 2 9");
        assert_eq!(list("1 4"), ["2 <= N"]);
        assert_eq!(list("3 7 7 4"), ["distinct(A)"]);
        assert_eq!(list("3 -5 2 500"), ["0 <= A", "1 <= A", "A <= 100"]);
        assert_eq!(list("3 5 2 9"), [""; 0]);
    }

    #[test]
    fn graphs_maps_and_pairs_have_rules_of_their_own() {
        let edges = ("N M; M times: u v", "2 <= N <= 9; 1 <= M <= 9; 1 <= u, v <= N");
        let rules = offered(edges.0, edges.1, "3 2  1 1  2 3", "3 3  1 2  3 2  1 3");
        for rule in ["connected(N, u, v)", "simple(u, v)", "u != v"] {
            assert!(rules.contains(&rule.into()), "{rule} is not in {rules:?}");
        }
        let map = ("N M; N times: row", "2 <= N, M <= 9; row ~ [.#S]{M}");
        let rules = offered(map.0, map.1, "2 2 SS .#", "2 2 S. #.");
        assert_eq!(rules, ["row[N][M] == \".\"", "count(row, \"S\") == 1"]);
    }
}
