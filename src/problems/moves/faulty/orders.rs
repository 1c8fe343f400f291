//! The orders in which a program might try the moves, by number.
//!
//! Moves with the same parameters, as walking and breaking a wall in one direction, are one turn of
//! its loop and stay together. A few turns come in every order. More come in each rotation of the
//! list and of its reverse.

use crate::problems::moves::question::Question;

const MOST_PERMUTED: usize = 5;
/// The moves of a state vary with the input, and so many of their orders are taken: all those of
/// four directions.
pub const STATE_ORDERS: usize = 24;

/// How many orders so many turns have.
pub fn count(turns: usize) -> usize {
    if turns <= MOST_PERMUTED { (1..=turns).product() } else { 2 * turns }
}

pub struct Orders {
    /// The moves of each turn.
    turns: Vec<Vec<usize>>,
    stride: usize,
}

impl Orders {
    pub fn of(question: &Question) -> Self {
        let mut turns = Vec::<Vec<usize>>::new();
        for by in 0..question.move_count() {
            let (_, parameters) = question.origin(by);
            let is_alike =
                |first: usize| !parameters.is_empty() && question.origin(first).1 == parameters;
            match turns.iter_mut().find(|turn| is_alike(turn[0])) {
                Some(turn) => turn.push(by),
                None => turns.push(vec![by]),
            }
        }
        let stride = match question {
            Question::Number(_) => 1,
            Question::States(_) => count(turns.len()).div_ceil(STATE_ORDERS),
        };
        Self { turns, stride }
    }

    pub fn count(&self) -> usize {
        count(self.turns.len()).div_ceil(self.stride)
    }

    /// The moves in one order, of which the first is the file's. Past the last order, they begin again.
    pub fn nth(mut self, number: usize) -> Vec<usize> {
        let mut number = number % self.count() * self.stride;
        let turns = &mut self.turns;
        if turns.len() > MOST_PERMUTED {
            turns.rotate_left(number / 2);
            if number % 2 == 1 {
                turns[1..].reverse();
            }
        } else {
            for place in 0..turns.len() {
                let each = count(turns.len() - place - 1);
                turns[place..].rotate_left(number / each);
                number %= each;
            }
        }
        turns.concat()
    }
}
