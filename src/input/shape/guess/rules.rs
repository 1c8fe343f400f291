//! Guesses the rules that tie values together: vertex numbers, order, distinctness, fixed cells.

use std::collections::BTreeSet;

use super::notation::Layout;
use super::values::Round::{self, Cautious, Large, Wide, WithoutDistinctness, WithoutOrder};
use super::values::{self, Role};
use crate::input::reader::Validation;
use crate::input::shape::data::Data;
use crate::input::shape::{self, Count, Edges, MOST_RULES, Name, NameId, Notation, Shape};

const ALWAYS: Round = Wide;

struct Guesser<'a> {
    layout: &'a Layout,
    samples: &'a [String],
    declarations: Vec<String>,
    /// With those rules alone.
    shape: Shape,
    read: Vec<Data>,
    /// Each with the last round that keeps it.
    rules: Vec<(String, Round)>,
    /// The names that say how many vertices there are.
    vertex_counts: Vec<NameId>,
    /// The pairs of vertices, or of indexes.
    pairs: Vec<Edges>,
}

/// The rounds up to the `last`. `None` if the samples cannot be written down as a shape after all.
pub fn rounds(layout: &Layout, samples: &[String], last: Round) -> Option<Vec<Vec<String>>> {
    let declared = |round| -> Vec<String> {
        let is_lines = layout.notation == Notation::Lines;
        let columns = layout.columns.iter();
        columns.filter_map(|seen| values::declaration(seen, is_lines, round)).collect()
    };
    let declarations = declared(WithoutOrder);
    let (shape, read) = read(layout, &declarations, samples)?;
    let mut guesser = Guesser {
        layout,
        samples,
        declarations,
        shape,
        read,
        rules: Vec::new(),
        vertex_counts: Vec::new(),
        pairs: Vec::new(),
    };
    guesser.guess();
    let round = |round: Round| {
        let kept = guesser.rules.iter().filter(|&&(_, last)| round <= last);
        let mut rules = [guesser.bounds(round), declared(round)].concat();
        rules.extend(kept.map(|(rule, _)| rule.clone()));
        rules.truncate(MOST_RULES);
        self::read(layout, &rules, samples).map(|_| rules)
    };
    let mut rounds: Vec<Vec<String>> = [Cautious, WithoutDistinctness, WithoutOrder, Large, Wide]
        .into_iter()
        .filter(|&it| it <= last)
        .filter_map(round)
        .collect();
    rounds.dedup();
    (!rounds.is_empty()).then_some(rounds)
}

/// `None` unless every sample meets the rules.
fn read(layout: &Layout, rules: &[String], samples: &[String]) -> Option<(Shape, Vec<Data>)> {
    let rules = Vec::from_iter(rules.iter().map(String::as_str));
    let shape = Shape::parse_as(layout.notation, &layout.text, &rules).ok()?;
    let data =
        samples.iter().map(|sample| shape.read_all(sample.as_bytes(), Validation::Legal).ok());
    data.collect::<Option<_>>().map(|data| (shape, data))
}

/// A call has settled all that can be said of its booleans, and of a tree's form.
impl Guesser<'_> {
    fn text(&self, name: NameId) -> String {
        self.shape.names[name].text.clone()
    }

    fn values(&self, name: NameId) -> Vec<i128> {
        self.read.iter().flat_map(|data| data.numbers[name].clone()).collect()
    }

    fn pair_of(&self, name: NameId) -> Option<Edges> {
        self.pairs.iter().copied().find(|pair| pair.contains(&name))
    }

    fn is_single(&self, name: NameId) -> bool {
        self.shape.names[name].level == self.shape.names[name].case
    }

    /// Whether the name says how often the other repeats.
    fn counts(&self, name: NameId, other: NameId) -> bool {
        let level = &self.shape.levels[self.shape.names[other].level];
        matches!(&level.count, Count::Stated(count) if count.names.contains(&name))
    }

    fn holds(&self, rule: &str) -> bool {
        read(self.layout, &[&self.declarations[..], &[rule.into()]].concat(), self.samples)
            .is_some()
    }

    /// Keeps the rule if every sample meets it, and says whether they do.
    fn propose(&mut self, rule: String, last: Round) -> bool {
        let holds = self.holds(&rule);
        self.rules.extend(holds.then_some((rule, last)));
        holds
    }

    fn guess(&mut self) {
        let names: Vec<NameId> = self.shape.names_where(Name::takes_rules).collect();
        let pairs = || {
            names.iter().flat_map(|&a| names.iter().filter(move |&&b| a < b).map(move |&b| (a, b)))
        };
        for (a, b) in pairs() {
            let [first, second] = [a, b].map(|name| self.shape.names[name].clone());
            let are_words = first.pattern().is_some() && second.pattern().is_some();
            let is_taken = are_words && (self.is_member(b, a) || self.is_member(a, b));
            if is_taken || first.level != second.level {
                continue;
            }
            match (first.is_number(), second.is_number()) {
                (true, true) if self.is_single(a) => self.order_singles(a, b),
                (true, true) if b == a + 1 && self.pair_of(a).is_none() => self.pair(a, b),
                (false, false) => {
                    let rule = |sign| format!("len({}) {sign} len({})", first.text, second.text);
                    ["==", ">=", "<="].into_iter().any(|sign| self.propose(rule(sign), ALWAYS));
                }
                _ => {}
            }
        }
        for &name in &names {
            if !self.is_single(name) && self.pair_of(name).is_none() {
                self.column(name);
            }
        }
    }

    /// Keeps the rule that one word is taken from a list of others, if the samples of a call meet it.
    fn is_member(&mut self, name: NameId, list: NameId) -> bool {
        let rule = format!("{} in {}", self.text(name), self.text(list));
        self.layout.notation == Notation::Call
            && !self.rules.iter().any(|(rule, _)| rule.contains(" in "))
            && self.propose(rule, WithoutDistinctness)
    }

    /// The single numbers that the name can see, likeliest to be a number of vertices first.
    fn ceilings(&self, name: NameId) -> Vec<NameId> {
        let (shape, this) = (&self.shape, &self.shape.names[name]);
        let is_near = |it: NameId| {
            shape.names[it].level == this.case && (it < name || shape.call().is_some())
        };
        let mut ceilings: Vec<NameId> = shape
            .names_where(|it| it.is_number() && it.takes_rules())
            .filter(|&it| is_near(it))
            .collect();
        ceilings.sort_by_key(|&it| self.counts(it, name));
        ceilings
    }

    /// `< N` if the values count from 0 and stay below N, or else `<= N` if they stay within it.
    fn limit(&self, names: &[NameId], ceiling: NameId) -> Option<String> {
        let least = names.iter().flat_map(|&name| self.values(name)).min().filter(|&it| it >= 0)?;
        let list = names.iter().map(|&name| self.text(name)).collect::<Vec<_>>().join(", ");
        let rules = ["<", "<="].map(|sign| format!("{list} {sign} {}", self.text(ceiling)));
        rules.into_iter().skip((least > 0).into()).find(|rule| self.holds(rule))
    }

    fn order_singles(&mut self, a: NameId, b: NameId) {
        for [low, high] in [[b, a], [a, b]] {
            // Two lengths are seldom in order, and a number within a length is usually a place in it.
            let last = match [low, high].map(|name| self.shape.is_count(name)) {
                [true, _] => Cautious,
                [false, true] => ALWAYS,
                [false, false] => WithoutDistinctness,
            };
            let (low, high) = (self.text(low), self.text(high));
            if self.propose(format!("{low} <= {high}"), last) {
                self.propose(format!("{low} != {high}"), Cautious);
                return;
            }
        }
    }

    /// Two numbers side by side on a repeated line: an edge, a range, or a point.
    fn pair(&mut self, a: NameId, b: NameId) {
        let (u, v) = (self.text(a), self.text(b));
        let is_first = self.shape.names[..a].iter().all(|it| it.level != self.shape.names[a].level);
        let limit = |ceiling| Some((ceiling, self.limit(&[a, b], ceiling)?));
        let limited = self.ceilings(a).into_iter().find_map(limit).filter(|_| is_first);
        let kept_in_order = match limited {
            Some((ceiling, _)) if self.tree(ceiling, [a, b]) => Cautious,
            // What the pair's own count bounds is so by chance.
            Some((ceiling, rule)) if self.counts(ceiling, a) => {
                self.rules.push((rule, Cautious));
                WithoutDistinctness
            }
            // A range of an array never runs backwards.
            Some((ceiling, rule)) if self.shape.is_count(ceiling) => {
                self.rules.push((rule, ALWAYS));
                self.pairs.push([a, b]);
                if !self.holds(&format!("{u} <= {v}")) {
                    self.propose(format!("simple({u}, {v})"), Cautious);
                }
                ALWAYS
            }
            Some((ceiling, rule)) => {
                self.rules.push((rule, ALWAYS));
                self.graph(ceiling, [a, b]);
                Cautious
            }
            None => WithoutDistinctness,
        };
        for (low, high) in [(&u, &v), (&v, &u)] {
            if self.propose(format!("{low} <= {high}"), kept_in_order) {
                self.propose(format!("{low} != {high}"), Cautious);
                break;
            }
        }
        if is_first && self.pair_of(a).is_none() {
            self.propose(format!("distinct({u}, {v})"), Cautious);
        }
    }

    fn tree(&mut self, size: NameId, edges: Edges) -> bool {
        let [n, u, v] = [size, edges[0], edges[1]].map(|name| self.text(name));
        let first = edges.iter().flat_map(|&end| self.values(end)).min().unwrap_or(1).min(1);
        let rule = format!("tree({n}, {u}, {v})");
        let is_tree = self.counts(size, edges[0]) && self.holds(&format!("{first} <= {u}; {rule}"));
        if is_tree {
            self.rules.push((rule, ALWAYS));
            self.vertex_counts.push(size);
            self.pairs.push(edges);
        }
        is_tree
    }

    fn graph(&mut self, size: NameId, edges: Edges) {
        let [n, u, v] = [size, edges[0], edges[1]].map(|name| self.text(name));
        self.vertex_counts.push(size);
        self.pairs.push(edges);
        self.propose(format!("{u} != {v}"), ALWAYS);
        self.propose(format!("connected({n}, {u}, {v})"), WithoutDistinctness);
        self.propose(format!("simple({u}, {v})"), Cautious);
        self.propose(format!("acyclic({u}, {v})"), Cautious);
    }

    /// A name that repeats.
    fn column(&mut self, name: NameId) {
        let (text, values) = (self.text(name), self.values(name));
        let is_grid = self.shape.names[name]
            .pattern()
            .is_some_and(|it| it.lengths().any(|it| !it.names.is_empty()));
        let is_of_digits = self.shape.levels[self.shape.names[name].level].parent
            != self.shape.names[name].case
            && values.iter().all(|it| (0..10).contains(it))
            && 2 * values.iter().filter(|&&it| it == 0).count() > values.len();
        if is_grid || is_of_digits || (!values.is_empty() && values::are_codes(&values)) {
            return self.cells(name);
        }
        let scopes = self.read.iter().flat_map(|data| data.scopes(&self.shape, name));
        let lengths: Vec<usize> = scopes.map(|(_, rows)| rows.len()).collect();
        let has_several = lengths.iter().any(|&length| length >= 3);
        if has_several && self.propose(format!("permutation({text})"), ALWAYS) {
            return;
        }
        self.propose(format!("distinct({text})"), Cautious);
        self.propose(
            format!("sorted({text})"),
            if has_several { WithoutDistinctness } else { Cautious },
        );
        if values.is_empty() {
            return;
        }
        if self.samples.len() > 1 {
            self.propose(format!("{text}[1] == 1"), WithoutDistinctness);
        }
        let limit = |ceiling| {
            let is_size = self.shape.is_count(ceiling) || self.vertex_counts.contains(&ceiling);
            // A weight beside an edge is within the number of vertices only by chance.
            let is_weight = self
                .pairs
                .iter()
                .any(|&[u, _]| self.shape.names[u].level == self.shape.names[name].level);
            // That a list stays within its own length may be chance too, unless many do.
            let is_index = is_size && (!self.counts(ceiling, name) || lengths.len() >= 4);
            let last = match (is_weight, is_index) {
                (true, _) => Cautious,
                (_, true) => ALWAYS,
                _ => WithoutDistinctness,
            };
            Some((self.limit(&[name], ceiling)?, last))
        };
        self.rules.extend(self.ceilings(name).into_iter().find_map(limit));
        for single in self
            .ceilings(name)
            .into_iter()
            .filter(|&it| !self.shape.is_count(it))
            .collect::<Vec<_>>()
        {
            self.propose(format!("{} <= sum({text})", self.text(single)), Cautious);
        }
    }

    /// The cells of a grid: those of which there is always one, and its corners.
    fn cells(&mut self, name: NameId) {
        let (text, is_word) = (self.text(name), self.shape.names[name].pattern().is_some());
        let level = self.shape.names[name].level;
        let cells = self.read.iter().flat_map(|data| data.cells(name, 0..data.row_count(level)));
        let written = |cell| self.shape.names[name].cell_in_a_rule(cell);
        let cells: Vec<String> = cells.collect::<BTreeSet<_>>().into_iter().map(written).collect();
        let count = |level: usize| match &self.shape.levels[level].count {
            Count::Stated(count) => count.names.first().map(|&it| self.text(it)),
            _ => None,
        };
        let length =
            self.layout.columns.iter().find(|it| it.name == text).and_then(|it| it.length.clone());
        let last = match is_word {
            true => count(level).zip(length),
            false => count(self.shape.levels[level].parent).zip(count(level)),
        };
        let corners =
            last.iter().flat_map(|(row, column)| ["[1][1]".into(), format!("[{row}][{column}]")]);
        let corners: Vec<String> = corners.collect();
        // Where no cell comes twice, the grid is of letters, and has no start or goal.
        let is_a_map = cells.len() <= 8
            && self
                .read
                .iter()
                .any(|data| data.cells(name, 0..data.row_count(level)).len() > cells.len());
        for cell in cells.iter().filter(|_| is_a_map) {
            if !self.propose(format!("count({text}, {cell}) == 1"), ALWAYS) {
                self.propose(format!("count({text}, {cell}) >= 1"), Cautious);
            }
            self.propose(format!("border({text}, {cell})"), ALWAYS);
            for corner in &corners {
                self.propose(format!("{text}{corner} == {cell}"), ALWAYS);
            }
        }
    }

    fn role(&self, name: NameId) -> Role {
        let shape = &self.shape;
        let counted: Vec<NameId> =
            shape.names_where(|it| it.is_in_input()).filter(|&it| self.counts(name, it)).collect();
        match counted[..] {
            _ if self.vertex_counts.contains(&name) => Role::Vertices,
            [first, ..] if self.is_single(first) || self.pair_of(first).is_some() => {
                Role::Repetitions
            }
            [_, _, ..] => Role::Records,
            _ if shape.is_count(name) && self.is_single(name) => Role::Length,
            _ if shape.is_count(name) => Role::Repetitions,
            _ if self.is_single(name) => Role::Single,
            _ => Role::Repeated,
        }
    }

    fn bounds(&self, round: Round) -> Vec<String> {
        let (shape, mut rules) = (&self.shape, Vec::new());
        for id in shape.names_where(|name| name.is_number() && name.takes_rules()) {
            let (name, text) = (&shape.names[id], self.text(id));
            if let Some(pair) = self.pair_of(id) {
                // A vertex may be any that there is, and the two ends of an edge are alike.
                let least = pair.iter().flat_map(|&end| self.values(end)).min();
                rules.push(format!("{} <= {text}", least.unwrap_or(1).min(1)));
            } else if !self.rules.iter().any(|(rule, _)| *rule == format!("permutation({text})")) {
                rules.push(values::bounds(
                    &text,
                    &self.values(id),
                    name.decimals(),
                    self.role(id),
                    if name.role == shape::Role::Padded { round.min(WithoutOrder) } else { round },
                ));
            }
        }
        rules.extend(shape.assumed().iter().filter(|rule| rule.starts_with("count(")).map(
            |rule| {
                let (count, _) = rule.split_once(" <= ").unwrap_or_default();
                let rows = |data: &Data| (0..shape.levels.len()).map(|it| data.row_count(it)).max();
                format!("{count} <= {}", self.read.iter().filter_map(rows).fold(10, usize::max))
            },
        ));
        rules
    }
}
