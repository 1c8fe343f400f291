//! The values that a problem's constraints allow.

use crate::solve::moves::expr::Expr;
use crate::solve::moves::interval::{ENDLESS, Interval};

pub struct Domain {
    /// For each field, an interval that holds all its legal values.
    pub bounds: Vec<Interval>,
    /// For each field, the least value that makes sense whatever the other fields are. Only
    /// this is required of an input that need not meet the constraints.
    pub floors: Vec<i128>,
}

impl Domain {
    /// `bounds` has an interval for each field. `None` if it is proved that nothing in them meets
    /// the constraints.
    pub fn new(constraints: Vec<Expr>, mut bounds: Vec<Interval>) -> Option<Self> {
        let fields = bounds.len();
        let alone: Vec<Interval> = (0..fields)
            .map(|field| narrowed(&constraints, &mut bounds, field))
            .collect::<Option<_>>()?;
        bounds.clone_from(&alone);
        // Each round carries a bound one link along a chain such as A < B < C <= 9.
        for _ in 1..fields {
            let before = bounds.clone();
            for field in 0..fields {
                bounds[field] = narrowed(&constraints, &mut bounds, field)?;
            }
            if bounds == before {
                break;
            }
        }
        let floor = |(alone, all): (&Interval, &Interval)| {
            if alone.low == -ENDLESS { all.low.min(0) } else { alone.low }
        };
        Some(Self { floors: alone.iter().zip(&bounds).map(floor).collect(), bounds })
    }
}

/// Whether some values within the bounds might meet all the constraints.
pub fn may_hold(constraints: &[Expr], bounds: &[Interval]) -> bool {
    constraints.iter().all(|constraint| is_possible(constraint, bounds))
}

fn is_possible(constraint: &Expr, bounds: &[Interval]) -> bool {
    constraint.bounds(Interval::ALL, bounds).high != 0
}

/// A field's interval, less the ends that the other intervals rule out.
pub fn narrowed(constraints: &[Expr], bounds: &mut [Interval], field: usize) -> Option<Interval> {
    if !may_hold(constraints, bounds) {
        return None;
    }
    let whole = bounds[field];
    let own = Vec::from_iter(constraints.iter().filter(|it| it.mentions(&Expr::Field(field))));
    let mut possible = |low, high| {
        bounds[field] = Interval::new(low, high);
        let all_hold = own.iter().all(|constraint| is_possible(constraint, bounds));
        bounds[field] = whole;
        all_hold
    };
    let low = first_where(whole.low, whole.high, |end| possible(whole.low, end));
    Some(Interval::new(low, -first_where(-whole.high, -low, |end| possible(-end, whole.high))))
}

/// The least value from `low` to `high` that passes a test which `high` passes.
pub fn first_where(mut low: i128, mut high: i128, mut passes: impl FnMut(i128) -> bool) -> i128 {
    if passes(low) {
        return low;
    }
    while low + 1 < high {
        let middle = low.midpoint(high);
        if passes(middle) { high = middle } else { low = middle }
    }
    high
}
