//! Joins the rules with one input's values.

use super::function::Function;
use super::puzzle::{Action, Change, Goal, Puzzle, Shift};
use super::rules::{Part, Rule, Rules, Source, Term};
use super::space::{Bits, FARTHEST, MOST_BITS, MOST_ITEMS, Slot};
use super::value::{List, Number, Square, Table};
use crate::solve::moves::expr::{NoValue, Op};

/// With each value of a move's parameters counted as a move.
pub const MOST_MOVES: usize = 1000;

/// Why the rules make no puzzle of an input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unbound {
    /// A range, a length or the start overflows, divides by zero or has an index that is not there.
    NoValue,
    /// A state needs this many bits. `space` has each part with its range.
    TooWide {
        bits: u32,
        space: String,
    },
    /// An end of this part's range is further from 0 than [`FARTHEST`].
    FarEnd(String),
    TooManyMoves,
    LongList(usize),
    /// The part has `wanted` numbers, and its new value or its target has `found`.
    Length {
        part: String,
        wanted: usize,
        found: usize,
    },
    /// The start lies outside this part's range.
    Start {
        part: String,
    },
}

type Bound<T> = Result<T, Unbound>;

struct Binder<'a> {
    rules: &'a Rules,
    fields: &'a [Table],
    slots: Vec<Slot>,
    parameters: Vec<i64>,
}

impl Rules {
    /// `fields` has the values of each name that the rules were read with.
    pub fn bind(&self, fields: &[Table]) -> Bound<Puzzle> {
        let mut binder = Binder { rules: self, fields, slots: Vec::new(), parameters: Vec::new() };
        binder.lay_out()?;
        let mut moves = Vec::new();
        for (rule_number, rule) in self.moves.iter().enumerate() {
            let choices = binder.choices(&rule.sources, MOST_MOVES - moves.len())?;
            for (ordinal, parameters) in choices.into_iter().enumerate() {
                binder.parameters = parameters;
                moves.push(binder.action(rule, rule_number, ordinal)?);
            }
        }
        Ok(Puzzle {
            start: binder.start()?,
            goal: binder.goal()?,
            forbidden: self.forbidden.as_ref().map(|it| binder.number(it)).transpose()?,
            max_cost: self.max_cost.as_ref().map(|it| binder.constant(it)).transpose()?,
            moves,
            space: binder.space(),
            slots: binder.slots,
            budget: usize::MAX,
        })
    }
}

fn declaration(Part { name, .. }: &Part, &Slot { low, high, length, .. }: &Slot) -> String {
    let length = length.map(|length| format!("[{length}]")).unwrap_or_default();
    format!("{name}{length} in {low}..{high}")
}

impl Binder<'_> {
    fn lay_out(&mut self) -> Bound<()> {
        for Part { name, length, low, high } in &self.rules.parts {
            let (low, high) = (self.constant(low)?, self.constant(high)?);
            if ![low, high].iter().all(|end| (-FARTHEST..=FARTHEST).contains(end)) {
                return Err(Unbound::FarEnd(name.clone()));
            }
            let length = length.as_ref().map(|it| self.constant(it)).transpose()?;
            let length = length.map(usize::try_from).transpose().or(Err(Unbound::NoValue))?;
            if let Some(long) = length.filter(|&it| it > MOST_ITEMS) {
                return Err(Unbound::LongList(long));
            }
            self.slots.push(Slot::new(low, high, length));
        }
        let mut bits = 0;
        for slot in self.slots.iter_mut().rev() {
            slot.shift = bits;
            bits += slot.bit_count();
        }
        if bits > MOST_BITS { Err(Unbound::TooWide { bits, space: self.space() }) } else { Ok(()) }
    }

    fn space(&self) -> String {
        let parts = self.rules.parts.iter().zip(&self.slots);
        Vec::from_iter(parts.map(|(part, slot)| declaration(part, slot))).join(", ")
    }

    /// The key with this value for a part. `None` if it is outside the part's range.
    fn pinned(&self, key: u64, part: usize, value: &Term) -> Bound<Option<u64>> {
        let change = self.change(part, value)?;
        change.apply(0, key).or(Err(Unbound::NoValue))
    }

    fn start(&self) -> Bound<u64> {
        self.rules.start.iter().enumerate().try_fold(0, |key, (part, value)| {
            let outside = || declaration(&self.rules.parts[part], &self.slots[part]);
            self.pinned(key, part, value)?.ok_or_else(|| Unbound::Start { part: outside() })
        })
    }

    fn goal(&self) -> Bound<Goal> {
        let mut goal = Goal { mask: 0, bits: 0, rest: Vec::new(), is_out_of_range: false };
        for condition in self.rules.target.conjuncts() {
            let pin = condition.pin().filter(|&(part, _)| goal.mask & self.slots[part].mask() == 0);
            match pin.map(|(part, value)| (part, self.pinned(goal.bits, part, value))) {
                Some((part, Ok(Some(bits)))) => {
                    (goal.mask, goal.bits) = (goal.mask | self.slots[part].mask(), bits)
                }
                Some((_, Err(slip @ Unbound::Length { .. }))) => return Err(slip),
                other => {
                    goal.is_out_of_range |= matches!(other, Some((_, Ok(None))));
                    goal.rest.push(self.number(condition)?);
                }
            }
        }
        Ok(goal)
    }

    /// Every choice of values for the parameters, the last varying fastest.
    fn choices(&mut self, sources: &[Source], most: usize) -> Bound<Vec<Vec<i64>>> {
        let mut choices = vec![Vec::new()];
        for source in sources {
            for earlier in std::mem::take(&mut choices) {
                self.parameters = earlier;
                let rows = self.rows(source)?.into_iter();
                choices.extend(rows.map(|row| [&self.parameters[..], &row].concat()));
                if choices.len() > most {
                    return Err(Unbound::TooManyMoves);
                }
            }
        }
        if choices.len() > most { Err(Unbound::TooManyMoves) } else { Ok(choices) }
    }

    /// What the source runs through, up to one more than any problem may have.
    fn rows(&self, source: &Source) -> Bound<Vec<Vec<i64>>> {
        let singly = |values: &mut dyn Iterator<Item = i64>| {
            values.take(MOST_MOVES + 1).map(|it| vec![it]).collect()
        };
        match source {
            Source::Range(low, high) => {
                Ok(singly(&mut (self.constant(low)?..=self.constant(high)?)))
            }
            Source::List(list) => self
                .list(list)?
                .with(0, |items| singly(&mut items.iter().copied()))
                .or(Err(Unbound::NoValue)),
            Source::Rows(rows) => {
                rows.iter().map(|row| row.iter().map(|it| self.constant(it)).collect()).collect()
            }
        }
    }

    fn action(&self, rule: &Rule, rule_number: usize, ordinal: usize) -> Bound<Action> {
        let (mut shifts, mut changes) = (Vec::new(), Vec::new());
        for (part, value) in &rule.changes {
            let change = self.change(*part, value)?;
            match Shift::of(&change) {
                Some(shift) => shifts.push(shift),
                None => changes.push(change),
            }
        }
        Ok(Action {
            rule: rule_number,
            ordinal,
            parameters: self.parameters.clone(),
            shifts,
            guard: rule.guard.as_ref().map(|it| self.number(it)).transpose()?,
            changes,
            cost: self.number(&rule.cost)?,
        })
    }

    fn change(&self, part: usize, value: &Term) -> Bound<Change> {
        let slot = self.slots[part];
        let Some(wanted) = slot.length else {
            return Ok(Change::Number(slot, self.number(value)?));
        };
        let list = self.list(value)?;
        if list.length() != wanted {
            let part = self.rules.parts[part].name.clone();
            return Err(Unbound::Length { part, wanted, found: list.length() });
        }
        Ok(Change::List(slot, list))
    }

    fn constant(&self, term: &Term) -> Bound<i64> {
        self.number(term)?.constant().ok_or(Unbound::NoValue)
    }

    fn number(&self, term: &Term) -> Bound<Number> {
        let number = match term {
            &Term::Number(number) => {
                return Ok(i64::try_from(number)
                    .map_or(Number::Never(NoValue::Overflow), Number::Constant));
            }
            &Term::Field(field) => return Ok(Number::Constant(self.fields[field].values[0])),
            &Term::Parameter(parameter) => return Ok(Number::Constant(self.parameters[parameter])),
            &Term::Part(part) => return Ok(Number::Part(self.slots[part].bits(0))),
            Term::Binary(op, both) => binary(*op, self.number(&both[0])?, self.number(&both[1])?),
            Term::Choice(all) => Number::Choice(Box::new([
                self.number(&all[0])?,
                self.number(&all[1])?,
                self.number(&all[2])?,
            ])),
            Term::Call(function, arguments) => self.call(*function, arguments)?,
            Term::List(_) => unreachable!("the parser allows no list here"),
        };
        if term.mentions_state() {
            return Ok(number);
        }
        Ok(number.value(0).map_or_else(Number::Never, Number::Constant))
    }

    fn call(&self, function: Function, arguments: &[Term]) -> Bound<Number> {
        let number =
            |at: usize| arguments.get(at).map_or(Ok(Number::Constant(0)), |it| self.number(it));
        let list = |at: usize| self.list(&arguments[at]);
        Ok(match (function, &arguments[0]) {
            (Function::Numeric(it), _) => {
                Number::Numeric(it, Box::new([number(0)?, number(1)?, number(2)?]))
            }
            (Function::Survey(it), _) => Number::Survey(it, Box::new((list(0)?, number(1)?))),
            (Function::Item, _) => Number::Item(Box::new((list(0)?, number(1)?))),
            (Function::Same, _) => Number::Same(Box::new([list(0)?, list(1)?])),
            (Function::Square, &Term::Field(field)) => {
                let grid = self.fields[field].clone();
                Number::Square(Box::new(Square { grid, row: number(1)?, column: number(2)? }))
            }
            _ => unreachable!("the parser allows no list here, and no grid but the input's"),
        })
    }

    fn list(&self, term: &Term) -> Bound<List> {
        let list = match term {
            &Term::Field(field) => return Ok(List::Input(self.fields[field].values.clone())),
            &Term::Part(part) => List::Part(self.slots[part]),
            Term::List(items) => {
                List::Items(items.iter().map(|it| self.number(it)).collect::<Bound<_>>()?)
            }
            Term::Call(Function::Edit(edit), arguments) => {
                let places = [self.number(&arguments[1])?, self.number(&arguments[2])?];
                List::Edited(*edit, Box::new(self.list(&arguments[0])?), places)
            }
            _ => unreachable!("the parser allows only a list here"),
        };
        if list.length() > MOST_ITEMS { Err(Unbound::LongList(list.length())) } else { Ok(list) }
    }
}

/// A constant that is added to a part becomes one with reading it.
fn binary(op: Op, left: Number, right: Number) -> Number {
    let added = match (op, &left, &right) {
        (Op::Add, Number::Part(bits), &Number::Constant(more))
        | (Op::Add, &Number::Constant(more), Number::Part(bits)) => {
            Some((*bits, bits.offset.checked_add(more)))
        }
        (Op::Sub, Number::Part(bits), &Number::Constant(less)) => {
            Some((*bits, bits.offset.checked_sub(less)))
        }
        _ => None,
    };
    match added {
        Some((bits, Some(offset))) if (-FARTHEST..=FARTHEST).contains(&offset) => {
            Number::Part(Bits { offset, ..bits })
        }
        _ => Number::Binary(op, Box::new([left, right])),
    }
}
