//! The values of a layout, and which of them a statement's name stands for.

use super::outline::name_of;
use super::patterns::regex;
use super::sentence::Term;
use crate::input::shape::guess::Seen;

/// One name of the layout.
pub struct Value {
    pub seen: Seen,
    /// Which line of the outline it is on, or which argument it is in.
    pub line: Option<usize>,
    /// Whether the statement gave it its name.
    pub is_named: bool,
    /// The words that tell what it is.
    pub description: String,
    pub is_word: bool,
    /// A formula keeps it within another value, as a vertex is within N.
    pub is_a_place: bool,
    /// The statement's index for its first element.
    pub first_index: i128,
}

/// What a rule can be about.
#[derive(Debug, Clone, PartialEq)]
pub enum Quantity {
    /// Each of a name's values.
    Value(usize),
    /// The length of each, if they are words.
    Length(usize),
    /// Each character of each.
    Letter(usize),
    /// Anything else, in the notation of rules.
    Formula(String),
}

/// A function's argument.
pub struct Argument {
    pub name: String,
    /// How many lists its values are in. A row of columns is no list.
    pub lists: usize,
    pub has_columns: bool,
    pub has_nodes: bool,
}

/// One symbol of a grid.
pub struct Cell {
    /// The symbol itself, and the words that explain it.
    pub names: Vec<String>,
    /// How often the grid has it, in the notation of rules.
    pub count: String,
}

#[derive(Default)]
pub struct Values {
    pub cells: Vec<Cell>,
    pub all: Vec<Value>,
    /// None, unless it is a call.
    pub arguments: Vec<Argument>,
    /// Names that are not in the input, as the `n` of `n == nums.length`.
    pub aliases: Vec<(String, Quantity)>,
}

/// Whether the index stands for any place.
pub fn is_any_place(index: &str) -> bool {
    index.chars().all(|it| "ijklrcxy".contains(it))
}

impl Value {
    pub fn name(&self) -> &str {
        &self.seen.name
    }

    /// Whether the statement says the same of both, as of the two ends of an edge.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.line, self.is_word, &self.description)
            == (other.line, other.is_word, &other.description)
    }

    /// Whether it is said to tell which or where, and so is within some size.
    pub fn is_called_a_place(&self) -> bool {
        regex!("번호|순위|위치|좌표|번째|노드|정점|도시|두 점|출발|도착|index|vertex|node")
            .is_match(&self.description)
    }

    pub fn is_a_grid(&self) -> bool {
        self.seen.depth > 1 || (self.seen.depth == 1 && self.seen.length.is_some())
    }

    /// What the samples have, if it is a whole number.
    pub fn numbers(&self) -> impl Iterator<Item = i128> + Clone {
        self.seen.words.iter().filter(|_| !self.is_word).filter_map(|word| word.parse().ok())
    }

    pub fn is_digits(&self) -> bool {
        self.seen.words.iter().all(|word| word.bytes().all(|it| it.is_ascii_digit()))
    }
}

impl Values {
    pub fn text(&self, quantity: &Quantity) -> String {
        match *quantity {
            Quantity::Value(value) | Quantity::Letter(value) => self.all[value].name().into(),
            Quantity::Length(value) => {
                let Value { seen, .. } = &self.all[value];
                let is_list = self.arguments.iter().any(|it| it.name == seen.name);
                match &seen.length {
                    Some(width) => width.clone(),
                    None => format!(
                        "len({}{})",
                        seen.name,
                        "[]".repeat(if is_list { seen.depth } else { 0 })
                    ),
                }
            }
            Quantity::Formula(ref text) => text.clone(),
        }
    }

    pub fn on_line(&self, line: Option<usize>) -> impl Iterator<Item = usize> + Clone {
        (0..self.all.len()).filter(move |&it| self.all[it].line == line)
    }

    /// Those that no name of the statement stands for: of one line, or else all.
    pub fn unnamed(&self, line: Option<usize>) -> Vec<usize> {
        let is_free = |&it: &usize| {
            !self.all[it].is_named
                && self.aliases.iter().all(|alias| alias.1 != Quantity::Value(it))
                && (line.is_none() || self.all[it].line == line)
        };
        (0..self.all.len()).filter(is_free).collect()
    }

    /// Two numbers that repeat side by side, and are likeliest to be the ends of a graph's edges.
    pub fn edges(&self) -> Option<[usize; 2]> {
        let is_pair = |pair: &[Value]| {
            pair.iter().all(|it| it.seen.depth == 1 && !it.is_word && it.line == pair[0].line)
        };
        let pairs = self.all.windows(2).enumerate().filter(|(_, pair)| is_pair(pair));
        pairs
            .min_by_key(|(_, pair)| !pair.iter().all(|it| it.is_a_place))
            .map(|(first, _)| [first, first + 1])
    }

    /// The names of those two.
    pub fn edge_names(&self) -> Option<[&str; 2]> {
        self.edges().map(|ends| ends.map(|end| self.all[end].name()))
    }

    /// The value's length: a word's, or that of the list which a function is given.
    pub fn length_of(&self, value: usize) -> Option<Quantity> {
        let Value { seen, is_word, .. } = &self.all[value];
        match self.arguments.get(seen.place) {
            _ if *is_word => Some(Quantity::Length(value)),
            Some(argument) if argument.lists > 0 => {
                Some(Quantity::Formula(format!("len({})", argument.name)))
            }
            _ => None,
        }
    }

    /// Several, where it is about all the columns of a row. None, where the layout says it already.
    pub fn resolve(&self, term: &Term) -> Option<Vec<Quantity>> {
        let is = |name: &str| name == term.base;
        if let Some(place) = self.arguments.iter().position(|it| is(&it.name)) {
            return self.in_argument(place, term);
        } else if is("Node") || is("node") {
            let nodes = (0..self.arguments.len()).filter(|&it| self.arguments[it].has_nodes);
            let all = Vec::from_iter(nodes.filter_map(|it| self.in_argument(it, term)).flatten());
            return (!all.is_empty()).then_some(all);
        }
        let named = |name: &str| self.all.iter().position(|it| it.is_named && it.name() == name);
        let alias = |name: &str| self.aliases.iter().find(|it| it.0 == name).map(|it| it.1.clone());
        let but_for_case = || {
            self.all.iter().position(|it| {
                it.is_named
                    && it.name().eq_ignore_ascii_case(&term.base)
                    && !is_any_place(&term.base)
            })
        };
        let (value, indexes) =
            match (named(&term.joined()), alias(&name_of(term)).or(alias(&term.base))) {
                (Some(value), _) => (value, &[][..]),
                (_, Some(Quantity::Value(value))) => (value, &term.indexes[..]),
                (_, Some(other)) => return Some(vec![other]),
                _ => match named(&term.base).or(named(&name_of(term))).or_else(but_for_case) {
                    Some(value) => (value, &term.indexes[..]),
                    None => return self.product(term).map(|it| vec![it]),
                },
            };
        let Value { seen, is_word, first_index, .. } = &self.all[value];
        let place = |index: &String| match index.parse::<i128>() {
            Ok(place) => Some((place + 1 - first_index).to_string()),
            Err(_) if *first_index == 0 => Some(index.strip_suffix("-1")?.to_owned()),
            Err(_) => named(index).map(|_| index.clone()),
        };
        let count: usize =
            indexes.iter().map(|it| if is_any_place(it) { it.len() } else { 1 }).sum();
        Some(vec![match () {
            () if term.is_length => self.length_of(value)?,
            () if indexes.len() == 2 && indexes[0] == indexes[1] && is_any_place(&indexes[0]) => {
                return None;
            }
            () if !indexes.iter().all(|it| is_any_place(it)) => {
                let places = indexes.iter().map(|it| Some(format!("[{}]", place(it)?)));
                Quantity::Formula(format!("{}{}", seen.name, places.collect::<Option<String>>()?))
            }
            () if *is_word && count > seen.depth => Quantity::Letter(value),
            () => Quantity::Value(value),
        }])
    }

    /// `NM` is N times M.
    fn product(&self, term: &Term) -> Option<Quantity> {
        let is_a_single = |name: &str| {
            self.all
                .iter()
                .any(|it| it.is_named && it.name() == name && it.seen.depth == 0 && !it.is_word)
        };
        let (a, b) = term.base.split_at_checked(1)?;
        let is_product = term.indexes.is_empty()
            && !term.is_length
            && b.len() == 1
            && is_a_single(a)
            && is_a_single(b);
        is_product.then(|| Quantity::Formula(format!("{a}*{b}")))
    }

    fn in_argument(&self, place: usize, term: &Term) -> Option<Vec<Quantity>> {
        let (Argument { name, lists, has_columns, .. }, depth) =
            (&self.arguments[place], term.indexes.len());
        let own = Vec::from_iter(self.on_line(Some(place)));
        let column =
            term.indexes.last().filter(|_| *has_columns).and_then(|it| it.parse::<usize>().ok());
        let own = match column {
            // `edges[0]` is a column on Programmers, and `edges[i][0]` on LeetCode.
            Some(column) if depth > *lists || !term.is_length => vec![*own.get(column)?],
            _ if term.is_length && depth < *lists => {
                return Some(vec![Quantity::Formula(format!("len({name}{})", "[]".repeat(depth)))]);
            }
            // Only the parts of such a string have names.
            _ if term.is_length
                && own.first().is_some_and(|&it| self.all[it].name() != name)
                && !has_columns =>
            {
                return None;
            }
            _ if term.is_length && *has_columns && depth == *lists => return Some(Vec::new()),
            _ if depth == 2
                && term.indexes[0] == term.indexes[1]
                && is_any_place(&term.indexes[0]) =>
            {
                return None;
            }
            _ if term.indexes.iter().all(|it| is_any_place(it)) => own,
            _ => {
                let place = |index: &String| match index.parse::<u16>() {
                    Ok(place) => Some(format!("[{}]", u32::from(place) + 1)),
                    Err(_) => {
                        let count =
                            Term { base: index.strip_suffix("-1")?.into(), ..Term::default() };
                        Some(format!("[{}]", self.text(self.resolve(&count)?.first()?)))
                    }
                };
                let places = term.indexes.iter().map(place).collect::<Option<String>>()?;
                return Some(vec![Quantity::Formula(format!("{name}{places}"))]);
            }
        };
        let quantity = |value: usize| match self.all[value].is_word {
            true if term.is_length => Some(Quantity::Length(value)),
            false if term.is_length && depth > 0 => None,
            true if depth > lists + usize::from(*has_columns) => Some(Quantity::Letter(value)),
            _ => Some(Quantity::Value(value)),
        };
        own.into_iter().map(quantity).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
    }
}
