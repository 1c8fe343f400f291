//! A shape of single whole numbers and conditions on them: all that moves on one number can use.
//! Its fields are its names, in their order.

use super::data::Data;
use super::{Demand, Item, Meaning, Piece, Shape};
use crate::input::domain::Domain;
use crate::solve::moves::interval::Interval;

impl Data {
    pub fn flat_values(&self) -> Vec<i128> {
        self.numbers.concat()
    }
}

impl Shape {
    pub fn is_flat(&self) -> bool {
        let is_value = |piece: &Piece| matches!(piece, Piece::Value(_));
        self.lines().iter().all(|item| matches!(item, Item::Line(it) if it.iter().all(is_value)))
            && self.names.iter().all(|name| matches!(name.meaning, Meaning::Number { decimals: 0 }))
            && self.demands().all(|demand| matches!(demand, Demand::Holds(..)))
    }

    pub fn flat_names(&self) -> Vec<String> {
        self.names.iter().map(|name| name.text.clone()).collect()
    }

    /// The input of these values, if it is legal.
    pub fn of_flat_values(&self, values: &[i128]) -> Option<Data> {
        let mut data = Data::new(self);
        data.numbers = values.iter().map(|&value| vec![value]).collect();
        self.legal(data)
    }

    /// A name that the rules leave without a least or a greatest value.
    pub fn first_unbounded(&self) -> Option<&str> {
        self.names.iter().find(|name| name.is_assumed).map(|name| name.text.as_str())
    }

    /// For each name, the least value that makes sense whatever the others are.
    pub fn floors(&self) -> Vec<i128> {
        let conditions = self.demands().filter_map(|demand| match demand {
            Demand::Holds(condition, _) => Some(condition.expr.clone()),
            _ => None,
        });
        let domain = Domain::new(conditions.collect(), vec![Interval::ALL; self.names.len()]);
        domain.map_or_else(Vec::new, |domain| domain.floors)
    }
}
