//! Makes legal inputs of a shape: the smallest in order, and others in styles that find faults.
//!
//! An input is built a column at a time, counts first. Each value is chosen from what the rules
//! leave to it, given those before. Rules over a whole column are met by construction (`distinct`,
//! `tree`) or mended afterwards (`sum`, `count`). An attempt that still breaks a rule is dropped.

mod aim;
mod builder;
mod graphs;
mod heavier;
mod large;
mod members;
mod mend;
mod numbers;
mod quoted;
mod scaling;
mod sizes;
mod smallest;
mod style;
mod words;

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::data::{Data, Row};
use super::error::ShapeErrorKind;
use super::{MOST_GENERATED, ROOT, Role, Shape};
use crate::input::Rng;
use crate::solve::moves::interval::Interval;
use builder::{Builder, Slot, Task};
use smallest::Smallest;
pub use style::Palette;
use style::Style;

/// The hunt begins with this many of the smallest inputs.
const FIRST_SMALLEST: usize = 4;
/// After those, one input in this many is the next smallest.
const SMALLEST_SHARE: usize = 5;
/// After the first few, one input in this many has values of the next size, in steps of about 3.
const CLIMBING_SHARE: usize = 10;
const FIRST_CLIMBING: usize = 31;
/// This many attempts in a row that give nothing new end the list.
const MOST_MISSES: usize = 400;
const MOST_REPEATS: usize = 50;
/// Draws that only repeat earlier inputs may have this many bytes in a row. Beyond that, each input
/// so far pays for a few more of them, since the next is harder to find the more there have been.
const MOST_REPEATED_BYTES: usize = 500_000;
const REPEATS_EACH: usize = 3;

/// An input that is being drawn in a style.
struct Drawing<'a> {
    builder: Builder<'a>,
    style: &'a Style,
    rng: &'a mut Rng,
    /// The values that it should have at most.
    room: usize,
}

impl Shape {
    /// About how many values its smallest input has.
    fn least_values(&self) -> usize {
        sizes::weight(self, ROOT, &mut self.all_bounds())
    }

    /// Whether different data may have one text.
    fn has_keys(&self) -> bool {
        self.names.iter().any(|name| matches!(name.role, Role::Key | Role::Node))
    }

    fn draw(&self, style: &Style, rng: &mut Rng) -> Option<Data> {
        let least = self.least_values();
        let room = style.room.max(least.saturating_mul(2)).min(MOST_GENERATED);
        // The room is planned from estimates, so it may be passed a little.
        let builder = Builder::new(self, (8 * room).min(MOST_GENERATED));
        let mut drawing = Drawing { builder, style, rng, room };
        for task in builder::tasks(self) {
            match task {
                Task::Rows(level) => drawing.rows(level)?,
                Task::Fill(name) if drawing.builder.is_known(name) => {}
                Task::Fill(name) => {
                    match self.names[name].pattern() {
                        _ if let Some(source) = self.source_of(name) => {
                            drawing.members(name, source)?
                        }
                        Some(pattern) => drawing.words(name, pattern)?,
                        None if builder::is_size(self, name) => drawing.sizes(name)?,
                        None => match drawing.edges_of(name) {
                            Some(edges) => drawing.graphs(edges)?,
                            None => drawing.numbers(name)?,
                        },
                    }
                    if let Some(border) = self.border_of(name) {
                        border.paint(self, &mut drawing.builder.data);
                    }
                    drawing.builder.finish(name);
                    drawing.mend(name);
                }
            }
        }
        self.legal(drawing.builder.data)
    }

    /// Why no input can be generated, if none can.
    pub fn why_no_input(&self) -> Option<ShapeErrorKind> {
        if self.least_values() > MOST_GENERATED {
            return Some(ShapeErrorKind::TooLarge);
        }
        Generator::new(self, 0).next().is_none().then(|| match self.rule_with_a_huge_number() {
            Some(_) => ShapeErrorKind::HugeNumber,
            None => ShapeErrorKind::NoneFound,
        })
    }

    /// The legal inputs, simplest first.
    pub fn smallest(&self) -> impl Iterator<Item = Data> {
        Smallest::new(self)
    }

    /// Every legal input of a flat shape, if its bounds leave room for at most `most`.
    pub fn every_input(&self, most: usize) -> Option<Vec<Data>> {
        self.names.iter().try_fold(most, |left, it| Some(left / it.bounds.count_up_to(left)?))?;
        let mut smallest = Smallest::new(self).allowing_failures(most);
        let all = smallest.by_ref().collect();
        smallest.total().map(|_| all)
    }

    /// An input of a flat shape. Its names are set in this order, each as near as it may be to
    /// what `choose` picks from the values left to it.
    pub fn pick(
        &self,
        order: &[usize],
        mut choose: impl FnMut(usize, Interval) -> i128,
    ) -> Option<Data> {
        let mut builder = Builder::new(self, 0);
        for &name in order {
            let mut slot = Slot::new(&builder, name, &[]);
            let wanted = choose(name, slot.at(&builder, Row::WHOLE)?);
            builder.data.numbers[name].push(slot.nearest(wanted)?);
            builder.finish(name);
        }
        self.legal(builder.data)
    }

    /// A small input with values of this one of the sizes 10, 30, 100 and so on. After the greatest
    /// size that the shape has, they start again.
    fn draw_climbing(&self, step: usize, rng: &mut Rng) -> Option<Data> {
        let numbers = self.names.iter().filter(|name| name.is_number());
        let greatest =
            numbers.map(|it| it.bounds.high.max(it.bounds.low.saturating_neg())).max()?;
        let step = (step % (2 * greatest.max(10).ilog10() as usize)) as u32;
        let size = 10i128.pow(1 + step / 2).saturating_mul(if step % 2 == 1 { 3 } else { 1 });
        self.draw(&Style { palette: Palette::Beyond(size), ..Style::at(3, rng) }, rng)
    }

    /// Some different small inputs, for a person to look at.
    pub fn examples(&self, count: usize) -> Vec<String> {
        const MOST_TRIES: usize = 40;
        let (mut rng, mut texts) = (Rng::new(0), Vec::new());
        let tries = MOST_TRIES.min(MOST_GENERATED / self.least_values());
        let drawn = (0..tries).filter_map(|turn| self.draw_at(3 + turn % 4, &mut rng));
        for text in
            drawn.map(|data| self.render(&data)).chain(Generator::new(self, 0).map(|it| it.1))
        {
            texts.extend((!texts.contains(&text)).then_some(text));
            if texts.len() == count {
                break;
            }
        }
        texts
    }

    /// An input whose counts are about `scale`, in any style.
    pub fn draw_at(&self, scale: usize, rng: &mut Rng) -> Option<Data> {
        let data = self.draw(&Style::at(scale, rng), rng)?;
        let aimed = rng.one_in(3).then(|| self.legal(aim::aimed(self, &data, rng)?));
        aimed.flatten().or(Some(data))
    }
}

/// The inputs of a hunt, with their texts: small ones first, then growing, and none twice.
pub struct Generator<'a> {
    shape: &'a Shape,
    smallest: Smallest<'a>,
    rng: Rng,
    seen: FxHashSet<u64>,
    /// Since the last new input, how many have come again, and their bytes in all.
    repeats: usize,
    repeated_bytes: usize,
}

impl<'a> Generator<'a> {
    pub fn new(shape: &'a Shape, seed: u64) -> Self {
        Self {
            shape,
            smallest: Smallest::new(shape),
            rng: Rng::new(seed),
            seen: FxHashSet::default(),
            repeats: 0,
            repeated_bytes: 0,
        }
    }

    /// How many legal inputs there are, once it is known.
    pub fn total(&self) -> Option<usize> {
        self.smallest.total()
    }

    #[cfg(test)]
    pub(super) fn repeats(&self) -> usize {
        self.repeats
    }

    fn fresh(&mut self, data: Data) -> Option<(Data, String)> {
        let text = self.shape.render(&data);
        if !self.seen.insert(FxBuildHasher.hash_one(&text)) {
            self.repeats += 1;
            self.repeated_bytes = self.repeated_bytes.saturating_add(text.len());
            return None;
        }
        (self.repeats, self.repeated_bytes) = (0, 0);
        Some((data, text))
    }

    /// Whether the inputs are large, and seem to have all been drawn.
    fn only_repeats_itself(&self) -> bool {
        self.repeated_bytes > MOST_REPEATED_BYTES && self.repeats >= REPEATS_EACH * self.seen.len()
    }

    fn next_smallest(&mut self) -> Option<(Data, String)> {
        // Many lists of keys make one tree, so its texts may run out long before the list does.
        let most = if self.shape.has_keys() { MOST_REPEATS } else { usize::MAX };
        for _ in 0..most {
            let data = self.smallest.next()?;
            if let Some(fresh) = self.fresh(data) {
                return Some(fresh);
            }
        }
        None
    }
}

impl Iterator for Generator<'_> {
    type Item = (Data, String);

    fn next(&mut self) -> Option<Self::Item> {
        let turn = self.seen.len();
        let wants_smallest = turn < FIRST_SMALLEST || turn.is_multiple_of(SMALLEST_SHARE);
        if let Some(later) = turn.checked_sub(FIRST_CLIMBING)
            && later.is_multiple_of(CLIMBING_SHARE)
            && let Some(data) = self.shape.draw_climbing(later / CLIMBING_SHARE, &mut self.rng)
            && let Some(found) = self.fresh(data)
        {
            return Some(found);
        }
        // Where each attempt is large, fewer are made.
        let least = self.shape.least_values();
        for miss in 0..MOST_MISSES.min(4 * MOST_GENERATED / least) {
            // Where draws only repeat themselves, the inputs are few, and the list has the rest.
            if (wants_smallest || miss >= 8)
                && let Some(found) = self.next_smallest()
            {
                return Some(found);
            }
            if self.total().is_some() || self.only_repeats_itself() {
                return None;
            }
            let scale = style::scale(turn + miss, &mut self.rng);
            if let Some(found) =
                self.shape.draw_at(scale, &mut self.rng).and_then(|it| self.fresh(it))
            {
                return Some(found);
            }
        }
        None
    }
}
