//! Keeps the rules `x in A` and `subset(B, A)` true after a step has changed `A`.

use std::hash::Hash;
use std::iter::repeat_n;

use rustc_hash::FxHashMap;

use crate::input::shape::data::Data;
use crate::input::shape::stock::Stock;
use crate::input::shape::{Membership, Shape};

/// A member becomes what its value in the source has become. If that has gone, it becomes the first
/// that is left.
pub fn follow_their_sources(shape: &Shape, old: &Data, new: &mut Data) {
    for rule in shape.memberships().filter(|it| !shape.names[it.source].is_single()) {
        follow(&mut new.numbers, &old.numbers[rule.source], rule);
        follow(&mut new.words, &old.words[rule.source], rule);
    }
}

fn follow<T: Clone + Eq + Hash>(columns: &mut [Vec<T>], old: &[T], rule: Membership) {
    let Ok([members, new]) = columns.get_disjoint_mut([rule.member, rule.source]) else { return };
    if new == old {
        return;
    }
    let pairs = old.iter().zip(&*new).filter(|(before, after)| before != after);
    let becomes = FxHashMap::from_iter(pairs.filter(|_| old.len() == new.len()));
    let mut stock = Stock::of(new.iter().cloned());
    let mut strangers = Vec::new();
    for value in members {
        let changed = becomes.get(&*value).copied();
        match changed.filter(|it| stock.take(it, rule.uses_up)) {
            Some(changed) => *value = changed.clone(),
            None if stock.take(value, rule.uses_up) => {}
            None => strangers.push(value),
        }
    }
    let spare = new.iter().filter(|it| stock.take(it, rule.uses_up));
    let times = if rule.uses_up { 1 } else { usize::MAX };
    for (stranger, value) in strangers.into_iter().zip(spare.flat_map(|it| repeat_n(it, times))) {
        *stranger = value.clone();
    }
}
