//! The values that a plain search reaches, grouped by their least cost.

use rustc_hash::FxHashSet;

use crate::problems::story::{ShownLevel, ShownValue, StoryWords as _, level_values};
use crate::solve::moves::SearchError;
use crate::text::page::{Page, folded};
use crate::text::{Lang, brief, phrases};

/// The levels are folded once this many values are settled.
pub const MOST_VALUES: usize = 200_000;
const SHOWN_VALUES: usize = 12;

pub struct Level {
    pub cost: u128,
    pub count: usize,
    /// A few of its values, the route's first, and whether each is on the route.
    pub values: Vec<(i128, bool)>,
}

/// The levels up to `last_cost`, and whether that is all of them.
pub fn levels(
    settled: impl Iterator<Item = Result<(i128, u128), SearchError>>,
    last_cost: u128,
    on_route: &FxHashSet<i128>,
) -> (Vec<Level>, bool) {
    let mut levels = Vec::<Level>::new();
    for (count, settled) in settled.enumerate() {
        match settled {
            Ok((_, cost)) if cost > last_cost => break,
            Ok((value, cost)) if count < MOST_VALUES => {
                let new = Level { cost, count: 0, values: Vec::new() };
                let mut level = levels.pop_if(|level| level.cost == cost).unwrap_or(new);
                level.count += 1;
                level.values.push((value, on_route.contains(&value)));
                level.values.sort_by_key(|(_, on_route)| !on_route);
                level.values.truncate(SHOWN_VALUES);
                levels.push(level);
            }
            // The last level may be unfinished, and its count would mislead.
            _ => {
                levels.pop();
                return (levels, false);
            }
        }
    }
    (levels, true)
}

impl Level {
    pub fn labelled(&self, label: impl Fn(i128) -> String) -> ShownLevel {
        let shown = |&(value, is_on_route)| ShownValue { label: label(value), is_on_route };
        let values = self.values.iter().map(shown).collect();
        ShownLevel { cost: self.cost.to_string(), count: self.count, values }
    }

    /// `label` gives a value as text.
    pub fn line(&self, columns: usize, label: impl Fn(i128) -> String, lang: Lang) -> String {
        let marked = self.values.iter().map(|&(value, on_route)| {
            if on_route { format!("[{}]", label(value)) } else { label(value) }
        });
        level_values(marked.collect(), None, self.count, columns, lang)
    }
}

/// The levels, with the count of those folded in place of them.
pub fn shown(levels: &[Level]) -> Vec<Result<&Level, usize>> {
    folded(levels.iter().map(Ok).collect(), 14, 5, Err)
}

/// Adds the levels to a page, as a table under a heading.
pub fn tell(levels: &[Level], label: impl Fn(i128) -> String, page: &mut Page, lang: Lang) {
    page.heading(&lang.levels());
    let Some(last) = levels.last() else { return };
    let cost_width = brief(last.cost, 20).len().max(4);
    let mut rows = vec![vec![lang.cost(), lang.count(), lang.values()]];
    rows.extend(shown(levels).into_iter().map(|level| match level {
        Ok(level) => vec![
            brief(level.cost, 20),
            level.count.to_string(),
            level.line(68 - cost_width, &label, lang),
        ],
        Err(count) => vec!["...".into(), String::new(), lang.folded_rows(count)],
    }));
    page.table("  ", &rows);
    page.indented(&lang.levels_key());
}

phrases! {
    pub trait LevelWords;
    cost() => "Cost", "비용";
    count() => "Count", "개수";
    levels() => "The search, level by level", "단계별 탐색";
    levels_key() => "Each row holds the values first reached at that cost; [n] is on the route.", "각 줄은 그 비용으로 처음 도달하는 값입니다. [n] 표시는 경로 위의 값입니다.";
}
