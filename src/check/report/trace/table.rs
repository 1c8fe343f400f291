//! A loop as a table: a row for each round, and a column for each variable that changes.

use super::values::{cell, fitted, net_changes, printed};
use super::{Folding, Words as _, calls};
use crate::check::trace::{Change, Kind, Step};
use crate::source::Loop;
use crate::text::page::folded;
use crate::text::{Lang, columns, escaped, width};

/// Cells are cut to each of these widths in turn. If that is not enough, columns are left out.
const CELL_COLUMNS: [usize; 3] = [48, 28, 18];

/// Splits the steps of a loop, which are this deep, at each round of one of the `loops`.
///
/// A round begins at the loop's head. Some languages have no step at that of `while (true)`, so a
/// jump back that no inner loop explains begins one too.
pub fn rounds<'a>(
    steps: &'a [Step],
    depth: usize,
    loops: &[&Loop],
    all: &[Loop],
) -> Vec<&'a [Step]> {
    let (mut rounds, mut start, mut previous) = (Vec::new(), 0, None);
    for (at, step) in steps.iter().enumerate() {
        let is_line = step.depth == depth && step.kind == Kind::Line;
        let begins_round = |previous: usize| {
            let around = all.iter().rfind(|it| it.contains(&previous) && it.contains(&step.line));
            match step.line == previous {
                true => loops.iter().any(|it| *it.start() == previous),
                false => step.line < previous && around.is_some_and(|it| loops.contains(&it)),
            }
        };
        let is_at_gap = at > 0 && (step.kind == Kind::Gap || steps[at - 1].kind == Kind::Gap);
        if is_at_gap || (is_line && previous.is_some_and(begins_round)) {
            rounds.push(&steps[start..at]);
            start = at;
        }
        previous = if is_line { Some(step.line) } else { previous };
    }
    rounds.extend((!steps.is_empty()).then(|| &steps[start..]));
    rounds
}

/// The cells of a round, each with the head of its column.
type Row = Vec<(String, String)>;

/// A global that has the name of one of the `locals` is marked.
fn row(round: &[Step], depth: usize, locals: &[&String], lang: Lang) -> Row {
    let head = |it: &Change| match it.is_global && locals.contains(&&it.name) {
        true => lang.global(&it.name),
        false => it.name.clone(),
    };
    let changes = net_changes(round, depth);
    let mut row = Vec::from_iter(changes.iter().map(|it| (head(it), cell(it))));
    let starts = (0..round.len()).filter(|&at| round[at].depth == depth + 1);
    let made = Vec::from_iter(starts.filter_map(|at| calls::with_result(&round[at..])).take(4));
    if !made.is_empty() {
        row.push((lang.calls_column(), made.join(", ")));
    }
    row.extend(printed(round).map(|text| (lang.prints_column(), text)));
    row
}

/// A table no wider than `room`. A round that changed nothing has no row. A row that begins one of
/// the `numbered` rounds has its number, up to the first gap.
pub fn lines(
    rounds: &[&[Step]],
    depth: usize,
    numbered: &[&[Step]],
    room: usize,
    Folding { most_rows, .. }: Folding,
    lang: Lang,
) -> Vec<String> {
    let label = |round: &[Step]| {
        let mut before_a_gap = numbered.iter().take_while(|it| it[0].kind != Kind::Gap);
        match before_a_gap.position(|it| std::ptr::eq(&it[0], &round[0])) {
            Some(index) => (index + 1).to_string(),
            None if round[0].kind == Kind::Gap => "...".into(),
            None => String::new(),
        }
    };
    let own = rounds.iter().copied().flatten().filter(|step| step.depth == depth);
    let mut locals = Vec::from_iter(
        own.flat_map(|it| &it.changes).filter(|it| !it.is_global).map(|it| &it.name),
    );
    locals.sort_unstable();
    locals.dedup();
    let mut rows =
        Vec::from_iter(rounds.iter().map(|it| (label(it), row(it, depth, &locals, lang))));
    repeat_the_loops_variables(&mut rows, rounds);
    let rows = Vec::from_iter(rows.into_iter().filter(|(_, row)| !row.is_empty()).map(Ok));
    let rows = folded(rows, most_rows - most_rows / 3, most_rows / 3, Err);

    let mut heads: Vec<&String> = Vec::new();
    for (head, _) in rows.iter().flatten().flat_map(|(_, row)| row) {
        if !heads.contains(&head) {
            heads.push(head);
        }
    }
    let laid_out = |heads: &[&String], widest: usize| {
        let first = if numbered.is_empty() { String::new() } else { lang.round_column() };
        let mut table =
            vec![Vec::from_iter([first].into_iter().chain(heads.iter().map(|it| escaped(it))))];
        for (label, row) in rows.iter().flatten() {
            let text = |head: &&String| {
                let found = row.iter().find(|(name, _)| name == *head);
                found.map_or_else(String::new, |(_, text)| fitted(text, widest))
            };
            table.push([label.clone()].into_iter().chain(heads.iter().map(text)).collect());
        }
        columns(&table)
    };
    let fits = |lines: &Vec<String>| lines.iter().all(|line| width(line) <= room);
    let mut left_out = Vec::new();
    let mut lines = loop {
        if heads.is_empty() {
            break Vec::new();
        }
        match CELL_COLUMNS.iter().map(|&widest| laid_out(&heads, widest)).find(fits) {
            Some(lines) => break lines,
            None => left_out.push(heads.remove(least_telling(&heads, rounds, depth)).as_str()),
        }
    };
    if let Some((at, Err(count))) = rows.iter().enumerate().find(|(_, row)| row.is_err())
        && at < lines.len()
    {
        lines.insert(1 + at, lang.more_rows(count));
    }
    if !left_out.is_empty() {
        lines.push(format!("({})", lang.also_changes(left_out.join(", "))));
    }
    lines
}

/// What the head of a loop sets on its first round, it sets on each, if only to the same again.
fn repeat_the_loops_variables(rows: &mut [(String, Row)], rounds: &[&[Step]]) {
    let Some(head) = rounds.first().map(|round| &round[0]) else { return };
    for Change { name, .. } in head.changes.iter().filter(|it| it.new.items().is_none()) {
        let mut last = None;
        for ((_, row), round) in rows.iter_mut().zip(rounds) {
            match row.iter().find(|(it, _)| it == name) {
                Some(cell) => last = Some(cell.clone()),
                None if round[0].kind == Kind::Gap => last = None,
                None if row.is_empty() && round[0].line != head.line => {}
                None => row.extend(last.clone()),
            }
        }
    }
}

/// The column that can best be spared: that of the number that changes most often within a round,
/// such as an inner loop's counter, of which a row shows only the last value. Else it is the last.
fn least_telling(heads: &[&String], rounds: &[&[Step]], depth: usize) -> usize {
    let changes_within_rounds = |&index: &usize| {
        let changes_it = |step: &&Step| {
            let mut changes = step.changes.iter().filter(|it| it.new.items().is_none());
            step.depth == depth && changes.any(|it| it.name == *heads[index])
        };
        let again = |round: &&[Step]| round.iter().filter(changes_it).count().saturating_sub(1);
        rounds.iter().map(again).sum::<usize>()
    };
    (0..heads.len()).max_by_key(changes_within_rounds).unwrap_or(0)
}
