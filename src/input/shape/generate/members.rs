//! Draws a column whose values are taken from another's, as `x in A` and `subset(B, A)` ask.

use super::Drawing;
use super::builder::Slot;
use super::numbers::{Taken, must_be_sorted};
use super::words::is_unlike_its_row;
use crate::input::shape::NameId;
use crate::input::shape::data::Row;

/// After so many random choices, the source is gone through in order.
const TRIES: usize = 20;

impl Drawing<'_> {
    pub(super) fn members(&mut self, name: NameId, source: NameId) -> Option<()> {
        let Self { builder, style, rng, .. } = self;
        let (shape, level) = (builder.shape, builder.shape.names[name].level);
        let (pattern, is_part) = (shape.names[name].pattern(), shape.names[source].is_single());
        let uses_up = shape.memberships().any(|it| it.member == name && it.uses_up);
        let mut slot = Slot::new(builder, name, &[]);
        // With only a few to choose from, they come again and again.
        let few =
            if style.is_free() { rng.pick(&[2, 3, usize::MAX, usize::MAX]) } else { usize::MAX };
        for (_, rows) in builder.data.scopes(shape, name) {
            let (mut taken, mut in_order) = (Taken::new(builder, name), 0..);
            let mut unused = Vec::new();
            for index in rows.clone() {
                let row = Row { level, index };
                let choices = builder.data.beside(shape, source, row);
                let count = Some(choices.len()).filter(|&it| it > 0)?;
                if uses_up && index == rows.start {
                    unused.extend(0..count);
                    rng.shuffle(&mut unused);
                }
                let drawn = Vec::from_iter((0..TRIES).map(|_| rng.below(count.min(few))));
                let mut repeating =
                    drawn.into_iter().chain(in_order.by_ref().take(count).map(|it| it % count));
                let next = || if uses_up { unused.pop() } else { repeating.next() };
                let mut tries = std::iter::from_fn(next).map(|choice| choices.start + choice);
                let Some(pattern) = pattern else {
                    slot.at(builder, row)?;
                    let mut values = tries.map(|it| builder.data.numbers[source][it]);
                    let value = values.find(|&it| {
                        slot.allows(it) && taken.as_mut().is_none_or(|t| t.take(builder, index, it))
                    })?;
                    builder.data.numbers[name].push(value);
                    continue;
                };
                let word = tries.find_map(|choice| {
                    let mut word = &builder.data.words[source][choice][..];
                    let length = |it: &_| builder.data.value(shape, it, row);
                    if is_part {
                        let most = pattern.longest(length).min(word.len() as i128);
                        let length = rng.spread(most.min(1), most) as usize;
                        word = &word[rng.below(word.len() - length + 1)..][..length];
                    }
                    let suits = pattern.matches(word, length)
                        && is_unlike_its_row(builder, name, index, word)
                        && taken.as_mut().is_none_or(|it| it.take(builder, index, word));
                    suits.then(|| word.to_vec())
                })?;
                builder.spend(word.len())?;
                builder.data.words[name].push(word);
            }
            match pattern {
                _ if !must_be_sorted(builder, name) => {}
                Some(_) => builder.data.words[name][rows].sort_unstable(),
                None => builder.data.numbers[name][rows].sort_unstable(),
            }
        }
        Some(())
    }
}
