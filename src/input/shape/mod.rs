//! The shape of an input: one description from which it is read, validated, generated and shrunk.
//! `docs/shapes.md` is the notation's manual.
//!
//! A shape is a tree of *levels*. The whole input is level 0, and whatever repeats is a level below
//! the one that holds it. Each level is a table, with a *row* for each repetition and a column for
//! each name. `N; N times: k A[k]` has three:
//!
//! ```text
//! 2              level 0   N = 2
//! 2 7 8          level 1   k = 2    k = 1
//! 1 9            level 2   A = 7 8  A = 9
//! ```
//!
//! Things that repeat alike, as `A[N]` and `B[N]` do, share a level. So a rule is checked once for
//! each row of its level, and dropping a row drops all that belongs with it.
//!
//! A function's arguments are laid out over the same levels, by `call/`.
//!
//! Whatever is generated or shrunk is validated before it is given out, so a weak heuristic can
//! lose a case but never make an illegal one. `tests/` holds that to independent validators.

mod border;
mod bounds;
mod call;
mod components;
mod count;
mod cycles;
mod data;
mod decimals;
mod error;
mod excluding;
mod features;
mod fields;
mod flat;
pub mod generate;
pub mod guess;
mod labels;
mod parse;
mod pattern;
mod read;
pub mod shrink;
mod stock;
mod template;
mod terms;
#[cfg(test)]
mod tests;
mod validate;
mod write;

use border::Border;
pub use bounds::OpenEnds;
pub use call::Contents;
pub use count::InstanceCount;
pub use data::{Data, Measure};
pub use error::{ShapeError, ShapeErrorKind, ShapeText};
pub use labels::{Label, Labels};
pub use parse::{each_rule, layout_in_words, rule_in_words};
use pattern::Pattern;
use template::Segment;

use crate::solve::moves::expr::{Expr, Op};
use crate::solve::moves::interval::Interval;

/// Names, with the terms such as `sum(A)` that rules use.
pub const MOST_NAMES: usize = 64;
pub const MOST_DEPTH: usize = 8;
pub const MOST_RULES: usize = 128;
/// In the shape, and in each text of rules.
pub const MOST_BYTES: usize = 8192;
/// In one input. Each character of a word counts as a value.
pub const MOST_VALUES: usize = 20_000_000;
/// In one input that is generated.
pub const MOST_GENERATED: usize = 3_000_000;

type NameId = usize;
type LevelId = usize;
const ROOT: LevelId = 0;

#[derive(Debug, Clone)]
pub struct Shape {
    layout: Layout,
    /// A level comes after its parent.
    levels: Vec<Level>,
    /// [`Expr::Field`] counts in these.
    names: Vec<Name>,
    rules: Vec<Rule>,
    /// Conditions that follow from rules such as `tree`, or nearly. They only guide generating.
    hints: Vec<(Formula, LevelId)>,
    /// The bounds that the rules left open and generating needs, written as rules.
    assumed: Vec<String>,
    open_ends: Vec<OpenEnds>,
}

/// How a shape's layout is written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Notation {
    /// As `N; A[N]`, for standard input.
    #[default]
    Lines,
    /// As `n, A[]`, for a function's arguments.
    Call,
}

#[derive(Debug, Clone)]
enum Layout {
    Lines(Vec<Item>),
    Call(call::Call),
}

#[derive(Debug, Clone)]
enum Item {
    Line(Vec<Piece>),
    Repeat {
        level: LevelId,
        body: Vec<Item>,
    },
    /// A line that is one of several kinds.
    Choice(Vec<Kind>),
}

#[derive(Debug, Clone)]
struct Kind {
    /// It has one row where the line is of this kind, and otherwise none.
    level: LevelId,
    /// What the line begins with: a literal, or a text that has one.
    tag: Piece,
    rest: Vec<Piece>,
}

#[derive(Debug, Clone)]
enum Piece {
    Literal(String),
    Value(NameId),
    Array(NameId),
    /// Values and literals with no space between. If it can hold a space, it ends its line.
    Text(Vec<Segment>),
}

#[derive(Debug, Clone)]
struct Level {
    parent: LevelId,
    count: Count,
    /// It is a group in brackets: a case of its own.
    is_case: bool,
    /// How many rows are generated for each row of the parent, where no formula says.
    free_count: Interval,
}

/// How many rows a level has for one row of its parent.
#[derive(Debug, Clone, PartialEq)]
enum Count {
    Once,
    Stated(Formula),
    /// Until a line that is this marker.
    Marker(String),
    ToInputEnd,
    /// In a string with parts, to the end of its part.
    ToLineEnd,
    /// One of these levels has a row, and the others have none.
    OneOf(Vec<LevelId>),
}

#[derive(Debug, Clone)]
struct Name {
    text: String,
    level: LevelId,
    /// The innermost case that holds it, or the whole input.
    case: LevelId,
    /// The innermost such level within which it repeats. "All its values" are those of one row there.
    scope: LevelId,
    /// Nothing follows it on its line.
    ends_line: bool,
    meaning: Meaning,
    role: Role,
    /// Holds all the values that are generated.
    bounds: Interval,
    /// Its bounds are in part not the rules'.
    is_assumed: bool,
    /// The name that bounds it from above, as N does a vertex.
    ceiling: Option<NameId>,
}

#[derive(Debug, Clone)]
enum Meaning {
    /// It is held as a whole number of its last decimal place.
    Number {
        decimals: u32,
    },
    Word(Pattern),
    /// The number of its row, from 1. Like a term, it is not in the input.
    Counter,
    Term(Term),
}

/// What a call has made of a name. Any but a plain one stays a whole number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    Plain,
    /// It is 0 or 1.
    Boolean,
    /// It is filled with zeros, in a string.
    Padded,
    /// It is the value of a node.
    Node,
    /// It is not written, and shows only in the length of something.
    Length,
    /// It is not written, and says where a node is in its tree.
    Key,
}

/// A number that a rule derives from the values of a name.
#[derive(Debug, Clone, PartialEq)]
struct Term {
    of: NameId,
    kind: TermKind,
}

#[derive(Debug, Clone, PartialEq)]
enum TermKind {
    Sum,
    Count,
    /// How many values, or characters, are this one.
    CountOf(i128),
    Length,
    /// What a sum is of, where that is more than a name.
    Formula(Formula),
    /// A value by its places, from 1. The last place in a word is a character's.
    At(Vec<Formula>),
    /// 1 if the word at these places is this one, and otherwise 0. With no place, it is the row's own.
    Is(Vec<Formula>, data::Word),
}

#[derive(Debug, Clone, PartialEq)]
struct Formula {
    expr: Expr,
    /// Those that it mentions.
    names: Vec<NameId>,
}

#[derive(Debug, Clone)]
struct Rule {
    /// As the user wrote it. Several rules may come of one text.
    text: String,
    demand: Demand,
}

#[derive(Debug, Clone)]
enum Demand {
    /// For each row of the level.
    Holds(Formula, LevelId),
    Matches(NameId),
    Distinct(Vec<NameId>),
    /// No value is in two places, of one name or of two.
    Different(Vec<NameId>),
    Among(Membership),
    /// Two words are not the same, in any row of the inner one.
    Unlike([NameId; 2]),
    Prime(NameId),
    Sorted(NameId),
    Permutation(NameId),
    Simple(Edges),
    Connected(Formula, Edges),
    Tree(Formula, Edges),
    /// No edges lead round in a cycle, each from its first end to its second.
    Acyclic(Edges),
    /// The same, in whichever direction they are taken.
    Forest(Edges),
    Border(Border),
}

/// Each value of `member` is one of `source`'s; or a part of it, if that is a single word.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Membership {
    member: NameId,
    source: NameId,
    /// No value is taken more often than the source has it.
    uses_up: bool,
}

/// The two ends of each edge.
type Edges = [NameId; 2];

impl Formula {
    fn new(expr: Expr) -> Self {
        let names = (0..MOST_NAMES).filter(|&name| expr.mentions(&Expr::Field(name))).collect();
        Self { expr, names }
    }
}

impl Name {
    fn is_in_input(&self) -> bool {
        matches!(self.meaning, Meaning::Number { .. } | Meaning::Word(_))
    }

    /// Whether a rule may be proposed for it.
    fn takes_rules(&self) -> bool {
        self.is_in_input() && !matches!(self.role, Role::Boolean | Role::Key)
    }

    /// A cell of its grid, as a rule has it.
    fn cell_in_a_rule(&self, cell: i128) -> String {
        match char::from_u32(cell as u32).filter(|_| self.pattern().is_some()) {
            Some(letter) => format!("\"{letter}\""),
            None => cell.to_string(),
        }
    }

    /// Whether a reader sees its values.
    fn is_written(&self) -> bool {
        self.is_in_input() && !matches!(self.role, Role::Length | Role::Key)
    }

    /// Whether it has one value in its scope.
    fn is_single(&self) -> bool {
        self.scope == self.level
    }

    fn is_number(&self) -> bool {
        matches!(self.meaning, Meaning::Number { .. })
    }

    fn is_counter(&self) -> bool {
        matches!(self.meaning, Meaning::Counter)
    }

    fn pattern(&self) -> Option<&Pattern> {
        if let Meaning::Word(pattern) = &self.meaning { Some(pattern) } else { None }
    }

    fn term(&self) -> Option<&Term> {
        if let Meaning::Term(term) = &self.meaning { Some(term) } else { None }
    }

    fn decimals(&self) -> u32 {
        if let Meaning::Number { decimals } = self.meaning { decimals } else { 0 }
    }
}

impl Count {
    /// Whether no formula and no other level decides it.
    fn is_free(&self) -> bool {
        matches!(self, Self::Marker(_) | Self::ToInputEnd | Self::ToLineEnd)
    }
}

impl Demand {
    fn edges(&self) -> Option<Edges> {
        match self {
            Self::Simple(edges) | Self::Connected(_, edges) | Self::Tree(_, edges) => Some(*edges),
            Self::Acyclic(edges) | Self::Forest(edges) => Some(*edges),
            _ => None,
        }
    }
}

/// The value that looks smallest: 0, or the end that is nearest to it.
fn simplest(bounds: Interval) -> i128 {
    0.max(bounds.low).min(bounds.high)
}

impl Shape {
    pub fn assumed(&self) -> &[String] {
        &self.assumed
    }

    pub fn notation(&self) -> Notation {
        if self.call().is_some() { Notation::Call } else { Notation::Lines }
    }

    /// A call has none.
    fn lines(&self) -> &[Item] {
        if let Layout::Lines(items) = &self.layout { items } else { &[] }
    }

    fn memberships(&self) -> impl Iterator<Item = Membership> {
        self.demands().filter_map(|it| if let Demand::Among(it) = *it { Some(it) } else { None })
    }

    /// The name that this one takes its values from.
    fn source_of(&self, name: NameId) -> Option<NameId> {
        Some(self.memberships().find(|it| it.member == name)?.source)
    }

    /// Whether something in it runs to the end of its line or of the input.
    pub fn has_uncounted_part(&self) -> bool {
        self.levels.iter().any(|it| matches!(it.count, Count::ToInputEnd | Count::ToLineEnd))
    }

    /// The level and those that hold it, innermost first.
    fn lineage(&self, level: LevelId) -> impl Iterator<Item = LevelId> {
        std::iter::successors(Some(level), |&it| (it != ROOT).then(|| self.levels[it].parent))
    }

    /// Whether `outer` is `inner`, or holds it.
    fn encloses(&self, outer: LevelId, inner: LevelId) -> bool {
        self.lineage(inner).any(|level| level == outer)
    }

    /// The innermost level of these names, if the others hold it.
    fn common_level(&self, names: &[NameId]) -> Option<LevelId> {
        let levels = || names.iter().map(|&name| self.names[name].level);
        let innermost = levels().max().unwrap_or(ROOT);
        levels().all(|level| self.encloses(level, innermost)).then_some(innermost)
    }

    fn children(&self, level: LevelId) -> impl Iterator<Item = LevelId> {
        (level + 1..self.levels.len()).filter(move |&it| self.levels[it].parent == level)
    }

    fn names_where(&self, wanted: impl Fn(&Name) -> bool) -> impl Iterator<Item = NameId> {
        (0..self.names.len()).filter(move |&name| wanted(&self.names[name]))
    }

    /// How many values a row of the level has of its own. An empty row counts as one.
    fn width(&self, level: LevelId) -> usize {
        self.names_where(|name| name.level == level && name.is_in_input()).count().max(1)
    }

    fn demands(&self) -> impl Iterator<Item = &Demand> {
        self.rules.iter().map(|rule| &rule.demand)
    }

    /// The number of the first vertex, or the least of a permutation: 0 if a rule says `0 <= u`.
    fn first_label(&self, name: NameId) -> i128 {
        let from_zero = Expr::binary(Op::AtMost, Expr::Number(0), Expr::Field(name));
        (!self.states(&from_zero)).into()
    }

    fn states(&self, condition: &Expr) -> bool {
        self.demands().any(|demand| matches!(demand, Demand::Holds(it, _) if it.expr == *condition))
    }

    fn is_permutation(&self, name: NameId) -> bool {
        self.demands().any(|demand| matches!(demand, Demand::Permutation(it) if *it == name))
    }

    /// Whether a count, or the length of a word, depends on the name.
    fn is_count(&self, name: NameId) -> bool {
        let counts = self.levels.iter().filter_map(|level| match &level.count {
            Count::Stated(count) => Some(count),
            _ => None,
        });
        let lengths = self.names.iter().filter_map(Name::pattern).flat_map(Pattern::lengths);
        counts.chain(lengths).any(|formula| formula.names.contains(&name))
    }

    /// The pairs of names that are edges: by a rule, or because they stand side by side on
    /// repeated lines and one number bounds both.
    fn edge_lists(&self) -> Vec<Edges> {
        let mut lists: Vec<Edges> = self.demands().filter_map(Demand::edges).collect();
        for (second, pair) in (1..).zip(self.names.windows(2)) {
            let [u, v] = [&pair[0], &pair[1]];
            let is_outer = |ceiling: NameId| self.names[ceiling].level != u.level;
            let is_pair = u.is_number()
                && v.is_written()
                && v.is_number()
                && (u.level, u.ceiling) == (v.level, v.ceiling)
                && u.ceiling.is_some_and(is_outer);
            if is_pair && !lists.as_flattened().iter().any(|it| (second - 1..=second).contains(it))
            {
                lists.push([second - 1, second]);
            }
        }
        lists.dedup();
        lists
    }
}
