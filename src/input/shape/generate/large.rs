//! Large inputs: a ladder of sizes, and then the largest in each style that finds faults.
//!
//! The rungs are a third of the largest size, a tenth, and so on. So any range of sizes that spans a
//! factor of ten holds two of them, and all the rungs together cost less than half of the top one.

use std::iter::successors;

use super::builder::is_size;
use super::style::Palette::{Bottom, Ends, Small, Top, Uniform};
use super::style::Texture::{Falling, Funnel, Mixed, Rising, Same};
use super::style::{Palette, Sizes, Style, Texture};
use crate::input::Rng;
use crate::input::shape::{Data, MOST_GENERATED, Shape};
use crate::solve::moves::interval::Interval;

/// A hunt's own inputs have every size up to this.
const LOWEST_RUNG: usize = 20;
const ROOM: usize = MOST_GENERATED / 10 * 9;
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

    fn draw_each(&self, styles: Vec<Style>, seed: u64) -> impl Iterator<Item = Data> {
        let mut rng = Rng::new(seed);
        styles.into_iter().filter_map(move |style| (0..2).find_map(|_| self.draw(&style, &mut rng)))
    }

    fn large_styles(&self) -> Vec<Style> {
        let counts = self.greatest_counts();
        let top = counts.iter().copied().max().unwrap_or(1);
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
        let rungs = successors(below(&top), below).take_while(|&it| it >= LOWEST_RUNG);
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

    /// The greatest value of each count, number of vertices and length of a word, that can vary.
    fn greatest_counts(&self) -> Vec<usize> {
        let bounds = self.all_bounds();
        let sizes =
            (0..self.names.len()).filter(|&it| self.names[it].is_in_input() && is_size(self, it));
        let free = self.levels.iter().filter(|level| level.count.is_free());
        let lengths = self.names.iter().filter_map(|name| {
            let lengths = name.pattern()?.lengths().filter(|length| length.names.is_empty());
            lengths.map(|length| length.expr.bounds(Interval::ALL, &bounds).high).max()
        });
        let all =
            sizes.map(|it| bounds[it].high).chain(free.map(|it| it.free_count.high)).chain(lengths);
        all.filter(|&it| it > 1).map(|it| it.min(MOST_GENERATED as i128) as usize).collect()
    }
}

fn at_full_size(palette: Palette, texture: Texture) -> Style {
    Style { sizes: Sizes::All(MOST_GENERATED), room: ROOM, palette, texture }
}

fn usual_styles() -> [Style; 4] {
    [(Uniform, Mixed), (Uniform, Rising), (Top(0), Same), (Uniform, Falling)]
        .map(|(palette, texture)| at_full_size(palette, texture))
}
