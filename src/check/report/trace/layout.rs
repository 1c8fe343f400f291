//! Lays out a trace at one degree of folding: lines in order, a loop as a table, a call indented.

use super::values::{Grid, assignments, brief, fitted, net_changes, printed};
use super::{Folding, Words as _, calls, table};
use crate::check::trace::{Change, Kind, Step, Trace};
use crate::source::Loop;
use crate::text::page::{WIDTH, folded};
use crate::text::{Lang, cut, escaped, width};

/// The columns of a line's number and the bar, and those of its code.
const MARGIN: usize = 7;
const CODE_COLUMNS: usize = 38;
const MOST_CODE_INDENT: usize = 8;
/// A line that changed more than this many lines can hold has the rest left out.
const MOST_EFFECT_LINES: usize = 3;

pub struct Layout<'a> {
    trace: &'a Trace,
    folding: Folding,
    lang: Lang,
    indents: usize,
    /// The source's indent at the first line of the function that is being shown.
    margin: usize,
    lines: Vec<String>,
}

impl<'a> Layout<'a> {
    pub fn lines(trace: &'a Trace, folding: Folding, lang: Lang) -> Vec<String> {
        let mut layout = Self { trace, folding, lang, indents: 0, margin: 0, lines: Vec::new() };
        layout.block(&trace.steps, 0, 0);
        layout.lines
    }

    /// Steps of one call, which is this deep, and of the calls that it makes. Only a loop that begins
    /// at the line `first_loop` or later is made a table.
    fn block(&mut self, mut steps: &[Step], depth: usize, first_loop: usize) {
        while let Some(step) = steps.first() {
            let mut loops = self.trace.loops.iter().filter(|it| *it.start() >= first_loop);
            let length = if step.depth > depth {
                let length = calls::length(steps, depth + 1);
                self.call(&steps[..length], depth + 1);
                length
            } else if step.kind == Kind::Line
                && let Some(lines) = loops.find(|it| it.contains(&step.line))
            {
                let is_inside = |it: &&Step| {
                    it.depth > depth
                        || (lines.contains(&it.line) && !matches!(it.kind, Kind::Return(_)))
                };
                let length = steps.iter().take_while(is_inside).count();
                self.repeat(&steps[..length], depth, lines);
                length
            } else {
                // A line's `return` goes beside it.
                let returns = steps.get(1).filter(|it| {
                    it.depth == depth && it.line == step.line && matches!(it.kind, Kind::Return(_))
                });
                let length = 1 + usize::from(returns.is_some());
                self.step(&steps[..length], steps.get(length).is_some_and(|it| it.depth > depth));
                length
            };
            steps = &steps[length..];
        }
    }

    /// Whether the trace ends with these steps.
    fn ends_with(&self, steps: &[Step]) -> bool {
        steps.last().zip(self.trace.steps.last()).is_some_and(|(a, b)| std::ptr::eq(a, b))
    }

    /// One step, and the return that follows it if there is one.
    fn step(&mut self, steps: &[Step], makes_a_call: bool) {
        let (step, lang) = (&steps[0], self.lang);
        let has_grid = |it: &&Change| {
            let is_new = it.old.as_ref().is_none_or(|old| it.new.changed_items(old).is_none());
            is_new && Grid::of(&it.new).is_some_and(|grid| grid.in_a_word(lang).is_none())
        };
        let (grids, plain): (Vec<_>, Vec<_>) = step.changes.iter().partition(has_grid);
        let mut effects = Vec::from_iter(plain.iter().flat_map(|it| assignments(it, lang)));
        effects.extend(printed(steps).map(|text| lang.prints(text)));
        if let Some(Step { kind: Kind::Return(Some(value)), .. }) = steps.last() {
            effects.push(lang.returns(brief(value)));
        }
        let code = self.code(step.line);
        // Nothing is shown of the start-up: the imports and the definitions.
        let is_telling = self.folding.has_idle_lines
            && !self.lines.is_empty()
            && step.kind == Kind::Line
            && !is_definition(&code);
        let is_shown = is_telling || makes_a_call || self.ends_with(steps);
        if step.kind == Kind::Gap {
            self.add_with_effects(None, &lang.gap(), effects);
        } else if is_shown || !effects.is_empty() || !grids.is_empty() {
            self.add_with_effects(Some(step.line), &code, effects);
        }
        grids.into_iter().for_each(|change| self.grid(change));
    }

    fn call(&mut self, steps: &[Step], depth: usize) {
        let first = &steps[0];
        let is_only_call = self.trace.steps.iter().filter(|it| it.kind == first.kind).count() == 1;
        let head = calls::head(first);
        let body = &steps[usize::from(head.is_some())..];
        let is_shallow = self.indents < calls::MOST_INDENTS;
        if is_shallow && (self.folding.opens_calls || is_only_call) {
            // Its `main` is the whole program.
            let is_main = first.kind == Kind::Call("main".into());
            let head = head.filter(|_| !is_main);
            let body = match body {
                [before @ .., Step { kind: Kind::Return(_), .. }] if is_main => before,
                _ => body,
            };
            let indent = usize::from(head.is_some() || first.kind == Kind::Gap);
            self.indents += indent;
            head.iter().for_each(|head| self.add(None, head));
            let (start, margin) = (body.first().unwrap_or(first).line, self.margin);
            self.margin = indent_of(&self.trace.lines[start - 1]);
            // A function may itself stand in a loop, whose head is then two lines or more above.
            self.block(body, depth, start - 1);
            self.margin = margin;
            self.indents -= indent;
            return;
        }
        self.outline(steps, depth);
        if let Some(last) = steps.last().filter(|it| self.ends_with(steps) && it.kind != Kind::Gap)
        {
            self.step(std::slice::from_ref(last), false);
        }
    }

    fn outline(&mut self, steps: &[Step], depth: usize) {
        let (lang, most) = (self.lang, self.folding.most_rows);
        let lines = calls::outline(steps, depth, lang);
        for line in folded(lines, most - most / 3, most / 3, |count| lang.more_rows(count)) {
            self.add(None, &format!("  {line}"));
        }
    }

    /// The steps of one loop, from its first round to its last.
    fn repeat(&mut self, steps: &[Step], depth: usize, lines: &Loop) {
        let (lang, head) = (self.lang, *lines.start());
        let mut rounds = table::rounds(steps, depth, &[lines], &self.trace.loops);
        // The last test of the loop's condition is no round.
        let is_only_a_test = |round: &mut &[Step]| {
            let is_idle =
                |it: &Step| it.printed.is_empty() && (lines.end() > &head || it.changes.is_empty());
            matches!(round, [it] if it.kind == Kind::Line && it.line == head && is_idle(it))
        };
        if !self.ends_with(steps) {
            rounds.pop_if(is_only_a_test);
        }
        let makes_calls = steps.iter().any(|it| it.depth > depth);
        let has_gap = steps.iter().any(|it| it.kind == Kind::Gap);
        if !has_gap && (rounds.len() <= 1 || (makes_calls && self.folding.opens_calls)) {
            return rounds.iter().for_each(|round| self.block(round, depth, head + 1));
        }
        // On one line, a round cannot be told from the test that ends the loop.
        let is_counted = *lines.end() > head;
        let mut effects = Vec::from_iter(match (has_gap, self.ends_with(steps)) {
            (true, _) => Some(lang.many_rounds()),
            _ if !is_counted => None,
            (_, true) => Some(lang.up_to_round(rounds.len())),
            _ => Some(lang.rounds(rounds.len())),
        });
        // The round in which the trace ends is shown line by line. Where that is a gap, so are the
        // two before it, of which one is whole.
        let by_lines = match rounds.last() {
            Some([Step { kind: Kind::Gap, .. }, ..]) if self.ends_with(steps) && is_counted => 3,
            _ => usize::from(self.ends_with(steps)),
        };
        let last = rounds.split_off(rounds.len().saturating_sub(by_lines));
        let steps = &steps[..rounds.iter().map(|round| round.len()).sum()];

        let is_inner = |it: &&Loop| lines.contains(it.start());
        let nest = Vec::from_iter(self.trace.loops.iter().filter(is_inner));
        let inner_rounds = table::rounds(steps, depth, &nest, &self.trace.loops);
        let is_by_inner = self.folding.has_inner_rounds
            && (rounds.len() + 1..=2 * self.folding.most_rows).contains(&inner_rounds.len());
        let rows = if is_by_inner { &inner_rounds } else { &rounds };
        let room = WIDTH - MARGIN - 2 * (self.indents + 1);
        let table = table::lines(
            rows,
            depth,
            if is_counted { &rounds } else { &[] },
            room,
            self.folding,
            lang,
        );

        if table.is_empty() && !rounds.is_empty() {
            effects.push(lang.nothing_changes());
        }
        self.add_with_effects(Some(head), &self.code(head), effects);
        table.iter().for_each(|row| self.add(None, &format!("  {row}")));
        if steps.iter().any(|it| it.depth > depth + 1) {
            self.outline(steps, depth + 1);
        }
        net_changes(steps, depth).iter().for_each(|change| self.grid(change));
        last.iter().for_each(|round| self.block(round, depth, head + 1));
    }

    /// Shows the new value, if it is a grid.
    fn grid(&mut self, Change { name, new, .. }: &Change) {
        let Some(grid) = Grid::of(new) else { return };
        for line in grid.lines(name, self.folding.most_rows, self.lang) {
            self.add(None, &format!("  {line}"));
        }
    }

    /// The line's code, with half of its indent within its function.
    fn code(&self, line: usize) -> String {
        let text = &self.trace.lines[line - 1];
        let indent = indent_of(text).saturating_sub(self.margin) / 2;
        format!("{}{}", " ".repeat(indent.min(MOST_CODE_INDENT)), escaped(text.trim()))
    }

    fn add(&mut self, line: Option<usize>, text: &str) {
        let number = line.map_or_else(String::new, |line| line.to_string());
        let text = format!("{number:>4} | {}{}", "  ".repeat(self.indents), escaped(text));
        self.lines.push(text.trim_end().into());
    }

    /// The effects stand in a column to the right of the code, as many on a line as fit.
    fn add_with_effects(&mut self, line: Option<usize>, code: &str, effects: Vec<String>) {
        let room = WIDTH - MARGIN - CODE_COLUMNS - 1;
        let mut packed: Vec<String> = Vec::new();
        for effect in effects.iter().map(|effect| fitted(effect, room)) {
            match packed.last_mut().filter(|it| width(it) + 2 + width(&effect) <= room) {
                Some(last) => *last += &format!(", {effect}"),
                None => packed.push(effect),
            }
        }
        let packed = folded(packed, MOST_EFFECT_LINES - 1, 0, |_| "...".into());
        let Some((first, rest)) = packed.split_first() else { return self.add(line, code) };
        let columns = CODE_COLUMNS - 2 * self.indents;
        let code = cut(code, columns - 1);
        self.add(line, &format!("{code}{} {first}", " ".repeat(columns - width(&code))));
        rest.iter().for_each(|more| self.add(None, &format!("{} {more}", " ".repeat(columns))));
    }
}

fn indent_of(line: &str) -> usize {
    let blanks = line.chars().take_while(|it| it.is_whitespace());
    blanks.map(|it| if it == '\t' { 4 } else { 1 }).sum()
}

/// Whether the line only gives a name to a module, a function or a class, or closes a block.
fn is_definition(code: &str) -> bool {
    matches!(code.split_whitespace().next(), Some("import" | "from" | "def" | "class" | "}"))
}
