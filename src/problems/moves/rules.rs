//! A file's rules as they are written, and the question that they make of one instance.

use std::rc::Rc;

use super::question::{NumberQuestion, Question, StateQuestion};
use crate::input::reader::InputErrorKind;
use crate::input::shape::{Data, Shape};
use crate::solve::moves::expr::Expr;
use crate::solve::moves::interval::{ENDLESS, Interval};
use crate::solve::moves::{self, Move};
use crate::solve::states::{self, MOST_BITS, MOST_ITEMS, MOST_MOVES, Unbound};
use crate::text::phrase;

#[derive(Clone)]
pub enum Rules {
    Number(Rc<NumberRules>),
    States(Rc<states::Rules>),
}

/// Their input is flat, so a field of theirs is a name of its shape.
#[derive(Clone)]
pub struct NumberRules {
    pub start: Expr,
    pub target: Expr,
    pub within: [Option<Expr>; 2],
    pub moves: Vec<Move>,
    pub max_cost: Option<Expr>,
    /// For each field, an interval that holds all its legal values.
    pub bounds: Vec<Interval>,
}

/// Why an instance makes no question.
pub struct Refusal {
    pub why: InputErrorKind,
    /// The instance makes sense, but exceeds a limit of ours.
    pub is_too_large: bool,
}

impl Rules {
    pub fn bind(&self, shape: &Shape, data: &Data) -> Result<Question, Refusal> {
        Ok(match self {
            Self::Number(rules) => {
                Question::Number(rules.bind(&data.flat_values()).ok_or(InputErrorKind::NoValue)?)
            }
            Self::States(rules) => {
                let tables = shape.tables(data).map_err(InputErrorKind::Other)?;
                let puzzle = rules.bind(&tables)?;
                Question::States(StateQuestion { rules: rules.clone(), tables, puzzle })
            }
        })
    }
}

impl NumberRules {
    /// `None` if the start, the target, the range or the cost limit has no value.
    fn bind(&self, fields: &[i128]) -> Option<NumberQuestion> {
        let value = |expr: &Expr| expr.value(0, fields).ok();
        let [low, high] = &self.within;
        let range = low.as_ref().map_or(Some(-ENDLESS), value)?
            ..=high.as_ref().map_or(Some(ENDLESS), value)?;
        let moves = self.moves.iter().map(|action| action.bind(fields));
        Some(NumberQuestion {
            rules: moves::Rules::new(moves).within(range),
            from: value(&self.start)?,
            to: value(&self.target)?,
            max_cost: self.max_cost.as_ref().map_or(Some(None), |most| value(most).map(Some))?,
        })
    }
}

impl From<InputErrorKind> for Refusal {
    fn from(why: InputErrorKind) -> Self {
        Self { why, is_too_large: false }
    }
}

impl From<Unbound> for Refusal {
    fn from(unbound: Unbound) -> Self {
        let is_too_large = matches!(
            unbound,
            Unbound::TooWide { .. }
                | Unbound::FarEnd(_)
                | Unbound::TooManyMoves
                | Unbound::LongList(_)
        );
        let why = match unbound {
            Unbound::NoValue => phrase!(
                "on this input, a range, a length or the start has no value: it overflows, divides by zero or has an index that is not there",
                "이 입력에서는 범위, 길이 또는 시작 상태를 계산할 수 없습니다. 수가 너무 크거나, 0으로 나누거나, 없는 칸을 가리킵니다"
            ),
            Unbound::TooWide { bits, space } => phrase!(
                "there are too many states: one would take {bits} bits, and the limit is {MOST_BITS} ({space})",
                "상태가 너무 많습니다. 상태 하나에 {bits}비트가 필요한데 {MOST_BITS}비트까지만 쓸 수 있습니다 ({space})"
            ),
            Unbound::FarEnd(part) => phrase!(
                "the range of {part} must lie within -10^18..10^18",
                "{part} 값의 범위는 -10^18..10^18 안에 있어야 합니다"
            ),
            Unbound::TooManyMoves => phrase!(
                "there are more than {MOST_MOVES} moves, with each value of a parameter counted",
                "매개변수의 값마다 하나씩 세면 연산이 {MOST_MOVES}개를 넘습니다"
            ),
            Unbound::LongList(length) => phrase!(
                "a list that is not the input's own may have {MOST_ITEMS} numbers, and one would have {length}",
                "입력의 배열이 아닌 리스트에는 수를 {MOST_ITEMS}개까지 담을 수 있는데 {length}개가 필요합니다"
            ),
            Unbound::Length { part, wanted, found } => phrase!(
                "{part} has {wanted} numbers, but is set to, or compared with, a list of {found}",
                "{part} 리스트의 길이는 {wanted}인데 길이가 {found}인 리스트를 넣거나 그것과 비교하려고 합니다"
            ),
            Unbound::Start { part } => {
                phrase!("the start is outside {part}", "시작 상태가 범위를 벗어납니다: {part}")
            }
        };
        Self { why: InputErrorKind::Other(why), is_too_large }
    }
}
