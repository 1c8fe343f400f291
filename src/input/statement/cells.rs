//! The symbols of a grid, and what the statement calls them. So "집의 개수" can be a count of cells.

use super::patterns::regex;
use super::sentence::Sentence;
use super::values::{Cell, Values};

/// Those that the sentences explain, as in "0은 빈 칸, 1은 집" or "벽은 1로".
pub fn explained<'s>(sentences: impl Iterator<Item = &'s Sentence>, values: &Values) -> Vec<Cell> {
    let Some(grid) = values.all.iter().find(|it| it.is_a_grid()) else { return Vec::new() };
    let quote = if grid.is_word { "\"" } else { "" };
    let symbol_first = regex!(r"({quote}|\b\d|{name})[은는:] ([가-힣 ]+)");
    let symbol_last = regex!(r"([가-힣]+)[은는] ({quote}|\d|{name})(?:,|으?로|이다)");
    let mut cells = Vec::new();
    for sentence in sentences.filter(|it| it.is_korean) {
        let mut add = |symbol: &str, words: &str| {
            let symbol = sentence.spelled(symbol);
            if grid.seen.words.iter().any(|it| it.contains(&symbol)) {
                let stem =
                    |word| regex!("(?:[을를이가의]|이[다고며])$").replace(word, "").into_owned();
                cells.push(Cell {
                    count: format!("count({}, {quote}{symbol}{quote})", grid.name()),
                    names: words.split(' ').map(stem).chain([symbol]).collect(),
                });
            }
        };
        symbol_first.captures_iter(&sentence.text).for_each(|it| add(&it[1], &it[2]));
        symbol_last.captures_iter(&sentence.text).for_each(|it| add(&it[2], &it[1]));
    }
    cells
}
