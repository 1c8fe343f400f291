//! Keeps the rule `x in A` true after a step has changed `A`.

use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::input::shape::data::Data;
use crate::input::shape::{Demand, Shape};

/// A member becomes what its value in the source has become. If that has gone, it becomes the first.
pub fn follow_their_sources(shape: &Shape, old: &Data, new: &mut Data) {
    for demand in shape.demands() {
        if let Demand::Among(member, source) = *demand
            && !shape.names[source].is_single()
        {
            follow(&mut new.numbers, &old.numbers[source], member, source);
            follow(&mut new.words, &old.words[source], member, source);
        }
    }
}

fn follow<T: Clone + Eq + Hash>(columns: &mut [Vec<T>], old: &[T], member: usize, source: usize) {
    let Ok([members, new]) = columns.get_disjoint_mut([member, source]) else { return };
    let Some(first) = new.first().filter(|_| new != old) else { return };
    if old.len() == new.len() {
        let becomes = FxHashMap::from_iter(old.iter().zip(&*new));
        for value in members {
            if let Some(&changed) = becomes.get(&*value) {
                *value = changed.clone();
            }
        }
    } else {
        let left = FxHashSet::from_iter(&*new);
        members.iter_mut().filter(|it| !left.contains(&**it)).for_each(|it| *it = first.clone());
    }
}
