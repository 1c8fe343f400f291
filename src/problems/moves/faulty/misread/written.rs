//! Moves on one number, as moves on a state whose one part is `x`; and back.

use crate::problems::moves::rules::{NumberRules, Rules};
use crate::solve::moves::Move;
use crate::solve::moves::expr::{Expr, Op};
use crate::solve::moves::interval::ENDLESS;
use crate::solve::moves::parser::Tree as _;
use crate::solve::states::{self, Function, Numeric, Part, Rule, Term};

pub fn written(rules: &Rules) -> states::Rules {
    let rules = match rules {
        Rules::States(rules) => return (**rules).clone(),
        Rules::Number(rules) => rules,
    };
    let end = |at: usize, endless| rules.within[at].as_ref().map_or(Term::Number(endless), term);
    let rule = |action: &Move| Rule {
        sources: Vec::new(),
        parameters: Vec::new(),
        changes: vec![(0, term(action.to()))],
        guard: action.guard().map(term),
        cost: term(action.cost()),
    };
    let (low, high) = (end(0, -ENDLESS), end(1, ENDLESS));
    states::Rules {
        parts: vec![Part { name: "x".into(), length: None, low, high }],
        start: vec![term(&rules.start)],
        target: Term::binary(Op::Equal, Term::Part(0), term(&rules.target)),
        forbidden: None,
        moves: rules.moves.iter().map(rule).collect(),
        max_cost: rules.max_cost.as_ref().map(term),
    }
}

/// The changed rules, in the form that the original has.
pub fn rewritten(original: &Rules, changed: states::Rules) -> Rules {
    let Rules::Number(original) = original else { return Rules::States(changed.into()) };
    let end = |end: &Term| (!is_endless(end)).then(|| expr(end));
    let action = |(action, rule): (&Move, &Rule)| {
        action.with(expr(&rule.changes[0].1), rule.guard.as_ref().map(expr), expr(&rule.cost))
    };
    let rules = NumberRules {
        start: expr(&changed.start[0]),
        target: changed.pins().next().map_or_else(|| original.target.clone(), |it| expr(it.1)),
        within: [end(&changed.parts[0].low), end(&changed.parts[0].high)],
        moves: original.moves.iter().zip(&changed.moves).map(action).collect(),
        max_cost: changed.max_cost.as_ref().map(expr),
        bounds: original.bounds.clone(),
    };
    Rules::Number(rules.into())
}

pub fn is_endless(end: &Term) -> bool {
    matches!(end, Term::Number(number) if number.saturating_abs() == ENDLESS)
}

fn term(expr: &Expr) -> Term {
    match expr {
        Expr::Number(number) => Term::Number(*number),
        Expr::X => Term::Part(0),
        Expr::Field(field) => Term::Field(*field),
        Expr::Digits(inner) => Term::Call(Function::Numeric(Numeric::Digits), vec![term(inner)]),
        Expr::Binary(op, left, right) => Term::binary(*op, term(left), term(right)),
    }
}

fn expr(term: &Term) -> Expr {
    match term {
        Term::Number(number) => Expr::Number(*number),
        Term::Part(_) => Expr::X,
        Term::Field(field) => Expr::Field(*field),
        Term::Call(_, arguments) => Expr::Digits(Box::new(expr(&arguments[0]))),
        Term::Binary(op, both) => Expr::binary(*op, expr(&both[0]), expr(&both[1])),
        _ => unreachable!("no variant brings in a form that one number lacks"),
    }
}
