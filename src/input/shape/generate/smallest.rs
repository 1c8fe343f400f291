//! Lists the legal inputs, simplest first.
//!
//! Building an input is a sequence of choices, where 0 is the simplest. A breadth-first search
//! raises one choice at a time, and never one before the last that it raised. So it meets each
//! sequence once, in the order of their sums. If it runs dry, it has listed every input.

use std::collections::VecDeque;

use super::builder::{Builder, Slot, Task, tasks};
use super::quoted;
use crate::input::shape::data::{Data, Row, Word};
use crate::input::shape::pattern::Pattern;
use crate::input::shape::{Border, Shape, simplest};
use crate::solve::moves::interval::Interval;

/// A larger input is not among the smallest.
const MOST_VALUES: usize = 100;
const MOST_WAITING: usize = 100_000;
/// The attempts that may fail: at first, and more for each that does not.
const FIRST_FAILURES: usize = 2000;
const FAILURES_EACH: usize = 100;

/// The choices that are not 0: each one's place, and what it is.
type Raised = Vec<(usize, i128)>;

pub struct Smallest<'a> {
    shape: &'a Shape,
    tasks: Vec<Task>,
    waiting: VecDeque<Raised>,
    listed: usize,
    failures: usize,
    first_failures: usize,
    has_left_out: bool,
}

struct Choices<'a> {
    raised: &'a [(usize, i128)],
    /// For each choice so far, the greatest that it could be.
    tops: Vec<i128>,
}

impl<'a> Smallest<'a> {
    pub fn new(shape: &'a Shape) -> Self {
        let waiting = VecDeque::from([Raised::new()]);
        // A repetition with no count is never made empty, though that may be legal. Nor can trees be
        // counted by their keys.
        let has_left_out =
            shape.levels.iter().any(|level| level.count.is_free()) || shape.has_keys();
        Self {
            shape,
            tasks: tasks(shape),
            waiting,
            listed: 0,
            failures: 0,
            first_failures: FIRST_FAILURES,
            has_left_out,
        }
    }

    pub fn allowing_failures(self, first_failures: usize) -> Self {
        Self { first_failures, ..self }
    }

    /// How many inputs there are, if all have been listed.
    pub fn total(&self) -> Option<usize> {
        (self.waiting.is_empty() && !self.has_left_out).then_some(self.listed)
    }

    fn attempt(&mut self, raised: &Raised) -> Option<Data> {
        let mut builder = Builder::new(self.shape, MOST_VALUES);
        let mut choices = Choices { raised, tops: Vec::new() };
        let built = self.tasks.iter().try_for_each(|task| choices.perform(task, &mut builder));

        let last = raised.last().map_or(0, |&(place, _)| place);
        for (place, &top) in choices.tops.iter().enumerate().skip(last) {
            let mut next = raised.clone();
            let choice = next.pop_if(|it| it.0 == place).map_or(1, |(_, choice)| choice + 1);
            next.push((place, choice));
            self.waiting.extend((choice <= top).then_some(next));
        }
        self.has_left_out |= builder.is_too_large() || self.waiting.len() > MOST_WAITING;
        self.waiting.truncate(MOST_WAITING);
        built.and_then(|()| self.shape.legal(builder.data))
    }
}

impl Iterator for Smallest<'_> {
    type Item = Data;

    fn next(&mut self) -> Option<Data> {
        while self.failures < self.first_failures + FAILURES_EACH * self.listed {
            let raised = self.waiting.pop_front()?;
            if let Some(data) = self.attempt(&raised) {
                self.listed += 1;
                return Some(data);
            }
            self.failures += 1;
        }
        None
    }
}

impl Choices<'_> {
    /// Goes 0, 1, -1, 2, -2 and so on from the simplest value, as far as the interval allows.
    fn choose(&mut self, from: Interval) -> i128 {
        let raised = self.raised.iter().find(|it| it.0 == self.tops.len());
        let (choice, zero) = (raised.map_or(0, |it| it.1), simplest(from));
        self.tops.push(from.high.saturating_sub(from.low));
        let (below, above) = (zero - from.low, from.high - zero);
        match below.min(above) {
            both if choice - choice / 2 <= both && choice % 2 == 1 => zero + choice / 2 + 1,
            both if choice - choice / 2 <= both => zero - choice / 2,
            both if above > below => zero + choice - both,
            both => zero - (choice - both),
        }
    }

    fn pick<'t, T>(&mut self, items: &'t [T]) -> &'t T {
        &items[self.choose(Interval::new(0, items.len() as i128 - 1)) as usize]
    }

    fn perform(&mut self, task: &Task, builder: &mut Builder) -> Option<()> {
        let name = match *task {
            Task::Rows(level) => return builder.rows(level, |from| self.choose(from)),
            Task::Fill(name) => name,
        };
        let (shape, mut slot) = (builder.shape, Slot::new(builder, name, &[]));
        let border = shape.border_of(name);
        for row in builder.data.rows(shape.names[name].level) {
            let source = shape.source_of(name).filter(|&it| !shape.names[it].is_single());
            if let Some(word) = quoted::demanded(builder, name, row) {
                builder.data.words[name].push(word.clone());
            } else if let Some(source) = source.filter(|&it| shape.names[it].pattern().is_some()) {
                let words = &builder.data.words[source][builder.data.beside(shape, source, row)];
                let word = self.pick(Some(words).filter(|it| !it.is_empty())?).clone();
                builder.data.words[name].push(word);
            } else if let Some(pattern) = shape.names[name].pattern() {
                let word = self.word(pattern, border, row, builder)?;
                builder.data.words[name].push(word);
            } else if let Some(border) = border
                && border.covers(shape, &builder.data, row, 1).all(|is_edge| is_edge)
            {
                builder.data.numbers[name].push(border.value);
            } else {
                let number = self.choose(slot.at(builder, row)?);
                builder.data.numbers[name].push(slot.allows(number).then_some(number)?);
            }
        }
        builder.finish(name);
        Some(())
    }

    fn word(
        &mut self,
        pattern: &Pattern,
        border: Option<Border>,
        row: Row,
        builder: &mut Builder,
    ) -> Option<Word> {
        let Builder { shape, data, .. } = &*builder;
        // The words of a grid have one length, so it is known which of their letters leave no choice.
        let mut fixed = border.map(|border| {
            let length = pattern.longest(|it| data.value(shape, it, row));
            let edge = border.covers(shape, data, row, usize::try_from(length).unwrap_or(0));
            edge.map(move |is_edge| border.letter().filter(|_| is_edge))
        });
        let mut word = Word::new();
        for atom in self.pick(&pattern.alternatives) {
            let lengths = builder.data.lengths(builder.shape, atom, row)?;
            let length = usize::try_from(self.choose(lengths)).unwrap_or(usize::MAX);
            builder.spend(length)?;
            for _ in 0..length {
                let letter = fixed.as_mut().and_then(|it| it.next()?);
                word.push(letter.unwrap_or_else(|| *self.pick(&atom.letters)));
            }
        }
        Some(word)
    }
}
