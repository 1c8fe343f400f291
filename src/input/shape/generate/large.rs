//! Large inputs: a ladder of sizes, and then the largest in each style that finds faults.
//!
//! The rungs are a third of the largest size, a tenth, and so on. So any range of sizes that spans a
//! factor of ten holds two of them, and all the rungs together cost less than half of the top one.

use std::iter::successors;
use std::ops::RangeInclusive;

use super::builder::is_size;
use super::style::Palette::{Bottom, Ends, Small, Top, Uniform};
use super::style::Texture::{Falling, Funnel, Mixed, Rising, Same};
use super::style::{Palette, Sizes, Style, Texture};
use crate::input::Rng;
use crate::input::shape::{Data, MOST_GENERATED, Shape};
use crate::solve::moves::interval::Interval;

/// A hunt's own inputs have every size up to this.
const LOWEST_RUNG: usize = 20;
pub(super) const ROOM: usize = MOST_GENERATED / 10 * 9;
/// The values that an input may have, however low its rung.
const LEAST_ROOM: usize = 2000;

impl Shape {
    /// Inputs of growing size, up to the largest.
    pub fn large(&self, seed: u64) -> impl Iterator<Item = Data> {
        self.draw_each(self.large_styles(), seed)
    }

    /// How many inputs [`Self::large`] gives at most.
    pub fn large_count(&self) -> usize {
        self.large_styles().len()
    }

    /// Only a few of the largest size, for a problem that knows what else is slow.
    pub fn largest(&self, seed: u64) -> impl Iterator<Item = Data> {
        self.draw_each(usual_styles().into(), seed)
    }

    /// How many values an input has whose counts are `scale`, as far as the rules allow. 0 if none is found.
    pub fn values_at(&self, scale: usize) -> usize {
        let style =
            Style { sizes: Sizes::All(scale), room: LEAST_ROOM, palette: Uniform, texture: Mixed };
        self.draw_each(vec![style], 0).next().map_or(0, |data| self.measure(&data).values)
    }

    fn draw_each(&self, styles: Vec<Style>, seed: u64) -> impl Iterator<Item = Data> {
        let mut rng = Rng::new(seed);
        styles.into_iter().filter_map(move |style| (0..2).find_map(|_| self.draw(&style, &mut rng)))
    }

    fn large_styles(&self) -> Vec<Style> {
        let counts = self.count_ranges();
        let top = counts.iter().map(|it| *it.end()).max().unwrap_or(1);
        // A rung that no count can come down to would be one more input of the least size.
        let lowest = counts.iter().map(|it| *it.start()).min().unwrap_or(0).max(LOWEST_RUNG);
        let has_cases = self.levels.iter().any(|level| level.is_case);
        let has_two_counts = counts.len() > 1 + usize::from(has_cases);
        let has_edges = !self.edge_lists().is_empty();
        let has_negatives = self.names.iter().any(|it| it.is_number() && it.bounds.low < 0);
        // Where counts share the room, each takes its turn at being large.
        let other_counts = |scale, room| {
            let style = |sizes| Style { sizes, room, palette: Uniform, texture: Mixed };
            let thin = has_two_counts.then(|| style(Sizes::AllButFirst(scale)));
            thin.into_iter().chain(has_cases.then(|| style(Sizes::Cases(scale))))
        };

        let below = |&size: &usize| Some(size * 316 / 1000);
        let rungs = successors(below(&top), below).take_while(|&it| it >= lowest);
        let mut styles = Vec::new();
        for scale in Vec::from_iter(rungs).into_iter().rev() {
            let share = (ROOM as u64 * scale as u64 / top as u64) as usize;
            let room = share.max(8 * scale).clamp(LEAST_ROOM, ROOM);
            for (palette, texture) in [(Uniform, Mixed), (Top(0), Same)] {
                styles.push(Style { sizes: Sizes::All(scale), room, palette, texture });
            }
            styles.extend(other_counts(scale, room));
        }
        styles.extend(other_counts(MOST_GENERATED, ROOM));
        styles.extend(usual_styles());
        styles.push(at_full_size(Small(0), Same));
        if has_negatives {
            styles.push(at_full_size(Bottom(0), Same));
        }
        styles.push(if has_edges {
            at_full_size(Uniform, Funnel)
        } else {
            at_full_size(Ends, Mixed)
        });
        styles
    }

    /// The range of each count, number of vertices and length of a word, that can be more than 1.
    fn count_ranges(&self) -> Vec<RangeInclusive<usize>> {
        let sizes =
            (0..self.names.len()).filter(|&it| self.names[it].is_in_input() && is_size(self, it));
        let free = self.levels.iter().filter(|level| level.count.is_free());
        let lengths = self.names.iter().filter_map(|name| {
            let lengths = name.pattern()?.lengths().filter_map(|length| length.expr.constant());
            let lengths = Vec::from_iter(lengths);
            Some(Interval::new(*lengths.iter().min()?, *lengths.iter().max()?))
        });
        let all = sizes.map(|it| self.names[it].bounds).chain(free.map(|it| it.free_count));
        let end = |count: i128| count.clamp(0, MOST_GENERATED as i128) as usize;
        all.chain(lengths).filter(|it| it.high > 1).map(|it| end(it.low)..=end(it.high)).collect()
    }
}

fn at_full_size(palette: Palette, texture: Texture) -> Style {
    Style { sizes: Sizes::All(MOST_GENERATED), room: ROOM, palette, texture }
}

fn usual_styles() -> [Style; 4] {
    [(Uniform, Mixed), (Uniform, Rising), (Top(0), Same), (Uniform, Falling)]
        .map(|(palette, texture)| at_full_size(palette, texture))
}
