//! The values that a rule `x in A` or `subset(B, A)` takes from.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// How many are left of each value.
pub struct Stock<T>(FxHashMap<T, usize>);

impl<T: Eq + Hash> Stock<T> {
    pub fn of(values: impl IntoIterator<Item = T>) -> Self {
        let mut counts = FxHashMap::default();
        values.into_iter().for_each(|value| *counts.entry(value).or_default() += 1);
        Self(counts)
    }

    /// Whether one was left. With `uses_up`, there is then one less.
    pub fn take(&mut self, value: &T, uses_up: bool) -> bool {
        let left = self.0.get_mut(value).filter(|left| **left > 0);
        left.map(|left| *left -= usize::from(uses_up)).is_some()
    }
}
