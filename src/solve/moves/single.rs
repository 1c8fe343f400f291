//! One move: where it leads, when it can be made, and what it costs.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::expr::{Expr, NoValue, Op};
use super::parser::{Kind, ParseError, Parser};
use super::scope::Scope;
use crate::solve::route::Sealed;
use crate::solve::{Natural, Replay};

/// A move, read from `EXPRESSION [if CONDITION] [costs EXPRESSION]`.
///
/// Expressions have `x`, whole numbers, `+ - * / % ^`, `min`, `max` and `digits`; conditions
/// have comparisons, `and`, `or` and `not`. `/` and `%` round down. `2x`, `×`, `**` and `//` are
/// understood. A move costs 1 unless it says otherwise, and cannot be made where it would divide
/// by zero or raise to a negative power. It is displayed as its expression, without spaces.
///
/// ```
/// use fewest::Replay;
/// use fewest::moves::Move;
///
/// let third: Move = "x / 3 if x % 3 == 0 costs 2".parse()?;
/// assert_eq!(third.to_string(), "x/3");
/// assert_eq!(third.replay(&18, &2.into()), Some(2));
/// assert_eq!(third.replay(&18, &3.into()), None);
/// # Ok::<(), fewest::moves::ParseError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Move(Arc<Parts>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Parts {
    text: Arc<str>,
    to: Expr,
    guard: Option<Expr>,
    cost: Expr,
    /// `(k, b)` if `to` is kx + b, which is quicker to work out.
    linear: Option<(i128, i128)>,
}

impl Move {
    fn new(text: Arc<str>, to: Expr, guard: Option<Expr>, cost: Expr) -> Self {
        Self(Arc::new(Parts { text, linear: to.linear(), to, guard, cost }))
    }

    /// Reads a move that may use these fields. It must be bound before it is searched.
    pub(crate) fn parse(text: &str, fields: &[String]) -> Result<Self, ParseError> {
        let mut parser = Parser::new(text, Scope { x: true, fields })?;
        let to = parser.typed(Kind::Number, 0)?;
        let written: String = text[..parser.offset()].split_whitespace().collect();
        let (mut guard, mut cost) = (None, None);
        for _ in 0..2 {
            if guard.is_none() && parser.eat("if") {
                guard = Some(parser.typed(Kind::Condition, 0)?);
            } else if cost.is_none() && parser.eat("costs") {
                cost = Some(parser.typed(Kind::Number, 0)?);
            }
        }
        parser.finish()?;
        Ok(Self::new(written.into(), to, guard, cost.unwrap_or(Expr::Number(1))))
    }

    pub(crate) fn bind(&self, fields: &[i128]) -> Self {
        let Parts { text, to, guard, cost, .. } = &*self.0;
        let guard = guard.as_ref().map(|guard| guard.bind(fields));
        let guard = guard.filter(|guard| guard.constant() != Some(1));
        Self::new(text.clone(), to.bind(fields), guard, cost.bind(fields))
    }

    pub(crate) fn to(&self) -> &Expr {
        &self.0.to
    }

    pub(crate) fn guard(&self) -> Option<&Expr> {
        self.0.guard.as_ref()
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = &Expr> {
        [&self.0.to, &self.0.cost].into_iter().chain(self.guard())
    }

    /// `(k, b)` if the move is kx + b at every value.
    pub(crate) fn linear(&self) -> Option<(i128, i128)> {
        self.0.linear.filter(|_| self.0.guard.is_none())
    }

    /// `k` if the move is `x/k if x%k==0`.
    pub(crate) fn exact_divisor(&self) -> Option<i128> {
        let Expr::Binary(Op::Div, top, divisor) = self.to() else { return None };
        let (rest, zero) = (Expr::Binary(Op::Rem, top.clone(), divisor.clone()), Expr::Number(0));
        let Expr::Binary(Op::Equal, left, right) = self.guard()? else { return None };
        let divisible = [(&rest, &zero), (&zero, &rest)].contains(&(left, right));
        divisor.constant().filter(|_| divisible && **top == Expr::X)
    }

    pub(crate) fn constant_cost(&self) -> Option<u64> {
        u64::try_from(self.0.cost.constant()?).ok()
    }

    pub(crate) fn cost_at(&self, x: i128) -> Option<u64> {
        u64::try_from(self.0.cost.value(x, &[]).ok()?).ok()
    }

    /// Where the move leads from `x`; [`NoValue::Undefined`] where it cannot be made.
    #[inline(always)]
    pub(crate) fn apply(&self, x: i128) -> Result<i128, NoValue> {
        if let Some(guard) = self.guard()
            && guard.value(x, &[])? == 0
        {
            return Err(NoValue::Undefined);
        }
        match self.0.linear {
            Some((1, b)) => Op::Add.apply(x, b),
            Some((k, b)) => Op::Add.apply(Op::Mul.apply(k, x)?, b),
            None => self.0.to.value(x, &[]),
        }
    }
}

/// What the commands need, to model mistakes and to warn of them.
#[cfg(feature = "cli")]
impl Move {
    /// Another move under the same name.
    pub(crate) fn with(&self, to: Expr, guard: Option<Expr>, cost: Expr) -> Self {
        Self::new(self.0.text.clone(), to, guard, cost)
    }

    /// The move as a program makes it in a signed 32-bit integer.
    pub(crate) fn in_32_bits(&self) -> Self {
        let with = |op, left, number| Expr::binary(op, left, Expr::Number(number));
        let raised = with(Op::Add, self.0.to.clone(), 1 << 31);
        let to = with(Op::Sub, with(Op::Rem, raised, 1 << 32), 1 << 31);
        Self::new(self.0.text.clone(), to, self.0.guard.clone(), self.0.cost.clone())
    }

    pub(crate) fn cost(&self) -> &Expr {
        &self.0.cost
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self::parse(text, &[])?.bind(&[]))
    }
}

impl Sealed for Move {}

impl Replay for Move {
    type Value = i128;

    fn replay(&self, from: &i128, times: &Natural) -> Option<i128> {
        let times = times.to_u128()?;
        match self.linear() {
            Some((1, b @ 0..)) => from.checked_add_unsigned(times.checked_mul(b.unsigned_abs())?),
            Some((1, b)) => from.checked_sub_unsigned(times.checked_mul(b.unsigned_abs())?),
            _ => (0..times).try_fold(*from, |value, _| self.apply(value).ok()),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text)
    }
}
