//! Shows values, and changes to them, in little room.

use super::Words as _;
use crate::check::trace::{Change, Step, Value};
use crate::text::page::folded;
use crate::text::{Lang, columns, cut, escaped, one_line, width};

/// A list up to this wide is shown whole, whichever of its items changed.
const SHORT_LIST: usize = 24;
/// So is a flat list of which more items changed, as a queue's do.
const FEW_ITEMS: usize = 3;

/// What the steps of one call have changed between them, in the order of each variable's first
/// change. The variables of the calls that they make are left out.
pub fn net_changes(steps: &[Step], depth: usize) -> Vec<Change> {
    let mut net: Vec<Change> = Vec::new();
    for step in steps {
        for change in step.changes.iter().filter(|it| it.is_global || step.depth == depth) {
            match net
                .iter_mut()
                .find(|it| it.name == change.name && it.is_global == change.is_global)
            {
                Some(earlier) => earlier.new = change.new.clone(),
                None => net.push(change.clone()),
            }
        }
    }
    net
}

pub fn printed(steps: &[Step]) -> Option<String> {
    let text = String::from_iter(steps.iter().map(|step| step.printed.as_str()));
    (!text.trim().is_empty()).then(|| one_line(&text[..text.floor_char_boundary(400)]))
}

/// The value on one line. An array that is far larger than its use loses its unused end.
pub fn brief(value: &Value) -> String {
    let Some((items, length)) = value.items() else { return value.to_string() };
    let shown = if items.len() < length { used(items) } else { items.len() };
    let mut texts = Vec::from_iter(items[..shown].iter().map(brief));
    if shown < length {
        texts.push("...".into());
    }
    format!("[{}]", texts.join(", "))
}

/// The text within so many columns. A list keeps its end too, since that is where it grows.
pub fn fitted(text: &str, columns: usize) -> String {
    let text = escaped(text);
    if width(&text) <= columns || !text.ends_with(']') {
        return cut(&text, columns);
    }
    let mut ends = text.match_indices(", ").map(|(at, _)| &text[at..]);
    let end = ends.find(|end| width(end) <= columns / 2).unwrap_or_default();
    cut(&text[..text.len() - end.len()], columns - width(end)) + end
}

/// How many items it takes to reach the first of those that are the same as the last.
fn used<T: PartialEq>(items: &[T]) -> usize {
    items.iter().rposition(|it| Some(it) != items.last()).map_or(1, |at| at + 2).min(items.len())
}

/// The items that changed, if they say more than the whole list would.
fn telling_items(Change { old, new, .. }: &Change) -> Option<Vec<(String, &Value)>> {
    let items = new.changed_items(old.as_ref()?).filter(|it| !it.is_empty())?;
    let is_flat = new.items()?.0.iter().all(|item| item.items().is_none());
    let is_short = matches!(**new, Value::List(_)) && width(&brief(new)) <= SHORT_LIST;
    (!is_flat || (!is_short && items.len() <= FEW_ITEMS)).then_some(items)
}

/// As in `n = 3`, or `d[2] = 5`.
pub fn assignments(change: &Change, lang: Lang) -> Vec<String> {
    let name = &change.name;
    let Some(items) = telling_items(change) else {
        let alike = Grid::of(&change.new).and_then(|grid| grid.in_a_word(lang));
        return vec![format!("{name} = {}", alike.unwrap_or_else(|| brief(&change.new)))];
    };
    items.iter().map(|(at, item)| format!("{name}{at} = {}", brief(item))).collect()
}

/// The same without the name, for a column that has it at its head.
pub fn cell(change: &Change) -> String {
    let Some(items) = telling_items(change) else { return brief(&change.new) };
    Vec::from_iter(items.iter().map(|(at, item)| format!("{at}={}", brief(item)))).join(" ")
}

/// A list of equally long lists.
pub struct Grid {
    /// As much as was recorded.
    rows: Vec<Vec<String>>,
    size: (usize, usize),
}

impl Grid {
    pub fn of(value: &Value) -> Option<Self> {
        let (rows, height) = value.items()?;
        let rows: Vec<_> = rows.iter().map(Value::items).collect::<Option<_>>()?;
        let length = rows.first()?.1;
        if height < 2 || length == 0 || rows.iter().any(|row| row.1 != length) {
            return None;
        }
        let cells = |(row, _): &(&[Value], usize)| {
            row.iter().map(|it| cut(&escaped(&brief(it)), SHORT_LIST)).collect()
        };
        Some(Self { rows: rows.iter().map(cells).collect(), size: (height, length) })
    }

    fn is_whole(&self) -> bool {
        self.size == (self.rows.len(), self.rows[0].len())
    }

    /// Its size and its one value, if all that was recorded of it is the same.
    pub fn in_a_word(&self, lang: Lang) -> Option<String> {
        let first = self.rows[0].first()?;
        let size = format!("{}x{}", self.size.0, self.size.1);
        self.rows.iter().flatten().all(|cell| cell == first).then(|| match self.is_whole() {
            true => lang.all_alike(size, first),
            false => format!("[[{first}, ...], ...]"),
        })
    }

    /// Its rows, with the name before the first.
    pub fn lines(mut self, name: &str, most_rows: usize, lang: Lang) -> Vec<String> {
        let is_whole = self.is_whole();
        if !is_whole {
            self.rows.truncate(used(&self.rows));
            let length = self.rows.iter().map(|row| used(row)).max().unwrap_or(0);
            self.rows.iter_mut().for_each(|row| row.truncate(length));
        }
        let mut lines = folded(columns(&self.rows), most_rows, 0, |count| lang.more_rows(count));
        if !is_whole {
            lines[0] +=
                &format!("  ({})", lang.start_of(format!("{}x{}", self.size.0, self.size.1)));
        }
        let lead = format!("{name} = ");
        let blank = " ".repeat(width(&lead));
        let led = |(index, line)| format!("{}{line}", if index == 0 { &lead } else { &blank });
        lines.into_iter().enumerate().map(led).collect()
    }
}
