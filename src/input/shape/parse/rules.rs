//! Reads one rule: a pattern, a function such as `distinct`, or a condition.

use super::formula::{self, View};
use super::{Parsed, border, fail, members, pattern, scan};
use crate::input::shape::error::ShapeErrorKind as Wrong;
use crate::input::shape::{
    Count, Demand, Formula, MOST_VALUES, Meaning, Name, NameId, ROOT, Role, Rule, Shape,
};
use crate::solve::moves::expr::{Expr, Op};

const MOST_DECIMALS: u32 = 18;

/// Each function that is a whole rule, as it is called.
const FUNCTIONS: [&str; 12] = [
    "decimals(x, 2)",
    "distinct(A)",
    "different(A, B)",
    "prime(A)",
    "sorted(A)",
    "permutation(P)",
    "simple(u, v)",
    "connected(N, u, v)",
    "tree(N, u, v)",
    "acyclic(u, v)",
    "forest(u, v)",
    border::USAGE,
];

pub struct Call<'t> {
    function: &'t str,
    arguments: &'t str,
    usage: &'static str,
}

impl<'t> Call<'t> {
    fn of(text: &'t str) -> Option<Self> {
        let (function, rest) = scan::name(text);
        let usage = FUNCTIONS.into_iter().find(|usage| scan::name(usage).0 == function)?;
        let (arguments, "") = scan::bracketed(rest.trim_start(), '(')? else { return None };
        Some(Self { function, arguments, usage })
    }

    fn misused<T>(&self) -> Parsed<'t, T> {
        fail(self.arguments, Wrong::Arguments(self.usage))
    }
}

/// What kind of rule a text is.
pub enum Form<'t> {
    /// `a, b ~ pattern`
    Words {
        names: &'t str,
        pattern: &'t str,
    },
    Decimals(Call<'t>),
    /// `a, b in A`, or `subset(B, A)`
    Among(members::Sides<'t>),
    Condition,
    Function(Call<'t>),
}

impl<'t> Form<'t> {
    pub fn of(text: &'t str) -> Self {
        if let Some((names, pattern)) = text.split_once('~')
            && !names.contains(['"', '\''])
        {
            return Self::Words { names, pattern };
        }
        match Call::of(text) {
            Some(call) if call.function == "decimals" => Self::Decimals(call),
            Some(call) => Self::Function(call),
            None => members::sides(text).map_or(Self::Condition, Self::Among),
        }
    }

    /// Rules are read in this order, since each kind depends on those before it.
    pub fn stage(&self) -> u8 {
        match self {
            Self::Words { .. } | Self::Decimals(_) => 0,
            Self::Among(_) => 1,
            Self::Condition => 2,
            Self::Function(_) => 3,
        }
    }
}

pub fn add<'t>(shape: &mut Shape, text: &'t str, form: Form<'t>) -> Parsed<'t, ()> {
    let demands = match form {
        Form::Words { names, pattern } => words(shape, names, pattern)?,
        Form::Decimals(call) => return decimals(shape, &call),
        Form::Among(sides) => {
            let each = views(shape).into_iter().map(|view| members::among(shape, sides, &view));
            each.collect::<Parsed<Vec<_>>>()?.concat()
        }
        Form::Condition => conditions(shape, text)?,
        Form::Function(call) if call.function == "border" => {
            let each =
                views(shape).into_iter().map(|view| border::parse(shape, call.arguments, &view));
            each.map(|border| border.map(Demand::Border)).collect::<Parsed<_>>()?
        }
        Form::Function(call) => {
            let read =
                if matches!(call.function, "prime" | "different") { of_numbers } else { function };
            let each = views(shape).into_iter().map(|view| read(shape, &call, &view));
            each.collect::<Parsed<Vec<_>>>()?.concat()
        }
    };
    shape.rules.extend(demands.into_iter().map(|demand| Rule { text: text.into(), demand }));
    Ok(())
}

/// One view, unless a name is in several kinds of line. Then there is one for each such kind.
fn views(shape: &Shape) -> Vec<View> {
    let all: View = shape.names_where(|name| name.term().is_none()).collect();
    let view = |kind| {
        let preferred = |name: NameId| {
            let namesakes =
                all.iter().filter(|&&it| shape.names[it].text == shape.names[name].text);
            namesakes.min_by_key(|&&it| !shape.encloses(kind, shape.names[it].level))
        };
        all.iter().copied().filter(|&name| preferred(name) == Some(&name)).collect::<View>()
    };
    let kinds =
        (0..shape.levels.len()).filter(|&it| matches!(shape.levels[it].count, Count::OneOf(_)));
    let mut views: Vec<View> = [ROOT].into_iter().chain(kinds).map(view).collect();
    views.sort();
    views.dedup();
    views
}

/// The names that a declaration is about, in every kind of line.
fn undeclared<'t>(shape: &Shape, text: &'t str) -> Parsed<'t, Vec<NameId>> {
    formula::name(shape, text, &views(shape)[0])?;
    let names: Vec<NameId> = shape.names_where(|name| name.text == text).collect();
    let is_plain =
        |name: &Name| name.is_number() && name.decimals() == 0 && name.role == Role::Plain;
    if !names.iter().all(|&it| is_plain(&shape.names[it])) {
        return fail(text, Wrong::TypedTwice);
    }
    Ok(names)
}

fn words<'t>(shape: &mut Shape, names: &'t str, text: &'t str) -> Parsed<'t, Vec<Demand>> {
    let mut demands = Vec::new();
    for written in scan::split(names, &[','])? {
        for name in undeclared(shape, written)? {
            let pattern = pattern::parse(shape, text, shape.names[name].level)?;
            if pattern.has_spaces() && !pattern.is_quoted && !shape.names[name].ends_line {
                return fail(written, Wrong::NotLast);
            }
            shape.names[name].meaning = Meaning::Word(pattern);
            if shape.is_count(name) {
                return fail(written, Wrong::WantNumber);
            }
            demands.push(Demand::Matches(name));
        }
    }
    Ok(demands)
}

fn decimals<'t>(shape: &mut Shape, call: &Call<'t>) -> Parsed<'t, ()> {
    let [ref names @ .., places] = scan::split(call.arguments, &[','])?[..] else {
        return call.misused();
    };
    let places = places.parse().ok().filter(|&places| places <= MOST_DECIMALS);
    let Some(decimals) = places.filter(|_| !names.is_empty()) else { return call.misused() };
    for &written in names {
        for name in undeclared(shape, written)? {
            if shape.is_count(name) {
                return fail(written, Wrong::DecimalArithmetic);
            }
            shape.names[name].meaning = Meaning::Number { decimals };
        }
    }
    Ok(())
}

/// A rule whose names need not repeat alike.
fn of_numbers<'t>(shape: &mut Shape, call: &Call<'t>, view: &View) -> Parsed<'t, Vec<Demand>> {
    let mut names: Vec<NameId> = Vec::new();
    for written in scan::split(call.arguments, &[','])? {
        let id = formula::name(shape, written, view)?;
        let (name, first) = (&shape.names[id], &shape.names[*names.first().unwrap_or(&id)]);
        if !name.is_number() || name.decimals() > 0 || names.contains(&id) {
            return call.misused();
        } else if call.function == "different" && name.scope == name.level {
            return fail(written, Wrong::DoesNotRepeat);
        } else if call.function == "different" && name.scope != first.scope {
            return fail(call.arguments, Wrong::RepeatsApart);
        }
        names.push(id);
    }
    Ok(match call.function {
        "prime" => names.into_iter().map(Demand::Prime).collect(),
        _ => vec![Demand::Different(names)],
    })
}

fn function<'t>(shape: &mut Shape, call: &Call<'t>, view: &View) -> Parsed<'t, Vec<Demand>> {
    let arguments = scan::split(call.arguments, &[','])?;
    let has_size = matches!(call.function, "tree" | "connected");
    let mut names: Vec<NameId> = Vec::new();
    for &written in &arguments[has_size.into()..] {
        let id = formula::name(shape, written, view)?;
        let (name, first) = (&shape.names[id], &shape.names[*names.first().unwrap_or(&id)]);
        let takes_any = matches!(call.function, "distinct" | "sorted");
        if name.scope == name.level {
            return fail(written, Wrong::DoesNotRepeat);
        } else if (name.level, name.scope) != (first.level, first.scope) {
            return fail(call.arguments, Wrong::RepeatsApart);
        } else if name.pattern().is_some() && !takes_any {
            return fail(written, Wrong::WantNumber);
        } else if !name.is_in_input() || names.contains(&id) || (name.decimals() > 0 && !takes_any)
        {
            return call.misused();
        }
        names.push(id);
    }
    // Each of the names is one of `count` labels.
    let within = |shape: &Shape, count: &Expr| {
        let first = names.first().map_or(1, |&name| shape.first_label(name));
        let below = if first == 0 { Op::Less } else { Op::AtMost };
        let ends = |&name: &NameId| {
            let holds = |op, a, b| {
                Demand::Holds(Formula::new(Expr::binary(op, a, b)), shape.names[name].level)
            };
            let name = Expr::Field(name);
            [
                holds(Op::AtMost, Expr::Number(first), name.clone()),
                holds(below, name, count.clone()),
            ]
        };
        names.iter().flat_map(ends).collect::<Vec<_>>()
    };
    Ok(match (call.function, &names[..]) {
        ("distinct", _) => vec![Demand::Distinct(names)],
        ("sorted", &[name]) => vec![Demand::Sorted(name)],
        ("simple", &[u, v]) => vec![Demand::Simple([u, v])],
        ("acyclic", &[u, v]) => vec![Demand::Acyclic([u, v])],
        ("forest", &[u, v]) => vec![Demand::Forest([u, v])],
        ("permutation", &[name]) => {
            let total = shape.total(name).unwrap_or(Expr::Number(MOST_VALUES as i128));
            [vec![Demand::Permutation(name)], within(shape, &total)].concat()
        }
        (_, &[u, v]) if has_size => {
            let size = formula::whole_number(shape, arguments[0], view)?;
            let level = shape.common_level(&size.names);
            if !level.is_some_and(|level| shape.encloses(level, shape.names[u].scope)) {
                return call.misused();
            }
            let ends = within(shape, &size.expr);
            let graph = if call.function == "tree" { Demand::Tree } else { Demand::Connected };
            [ends, vec![graph(size, [u, v])]].concat()
        }
        _ => return call.misused(),
    })
}

/// Each part of an `and` is a rule of its own, since its names may repeat in a way of their own.
fn conditions<'t>(shape: &mut Shape, text: &'t str) -> Parsed<'t, Vec<Demand>> {
    let pairs = views(shape).into_iter().filter_map(|it| members::unlike_words(shape, text, &it));
    let unlike = Vec::from_iter(pairs.map(Demand::Unlike));
    if !unlike.is_empty() {
        return Ok(unlike);
    }
    let mut readings: Vec<Vec<Formula>> = Vec::new();
    for view in views(shape) {
        readings.push(parts_of(formula::condition(shape, text, &view)?));
    }
    let mut demands = Vec::new();
    for part in 0..readings.iter().map(Vec::len).max().unwrap_or(0) {
        let mut formulas: Vec<&Formula> = readings.iter().filter_map(|it| it.get(part)).collect();
        formulas.dedup();
        let holds = |it: &Formula| Some(Demand::Holds(it.clone(), shape.common_level(&it.names)?));
        let before = demands.len();
        demands.extend(formulas.into_iter().filter_map(holds));
        if demands.len() == before {
            return fail(text, Wrong::RepeatsApart);
        }
    }
    Ok(demands)
}

fn parts_of(condition: Expr) -> Vec<Formula> {
    match condition {
        Expr::Binary(Op::And, left, right) => [parts_of(*left), parts_of(*right)].concat(),
        whole => vec![Formula::new(whole)],
    }
}
