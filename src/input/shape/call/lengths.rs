//! Finds the counts that a call does not write down, from the lengths of its lists and its words.

use crate::input::domain::first_where;
use crate::input::json::Json;
use crate::input::shape::data::{Data, Row};
use crate::input::shape::{Count, Formula, LevelId, MOST_VALUES, NameId, Role, Shape};

/// A list that has been read.
pub struct List<'t> {
    pub level: LevelId,
    pub parent: Row,
    pub length: usize,
    pub json: Json<'t>,
}

impl List<'_> {
    pub fn count<'s>(&self, shape: &'s Shape) -> Option<&'s Formula> {
        if let Count::Stated(count) = &shape.levels[self.level].count { Some(count) } else { None }
    }
}

/// Each gets the least value that makes room for what it counts. Whether the lengths then agree with
/// the counts is for the caller to see.
pub fn fill_in(shape: &Shape, data: &mut Data, lists: &[List]) {
    let unwritten = Vec::from_iter(shape.names_where(|name| name.role == Role::Length));
    for &name in &unwritten {
        let least = shape.names[name].bounds.low.max(0);
        data.numbers[name] = vec![least; data.row_count(shape.names[name].level)];
    }
    for &name in &unwritten {
        let is_last_unknown = |count: &&Formula| {
            count.names.iter().filter(|it| unwritten.contains(it)).max() == Some(&name)
        };
        let mut is_found = vec![false; data.numbers[name].len()];
        for list in lists {
            let Some(count) = list.count(shape).filter(is_last_unknown) else { continue };
            let index = data.holder(shape, list.parent, shape.names[name].level).index;
            if !std::mem::replace(&mut is_found[index], true) {
                let room = |data: &Data| data.value(shape, count, list.parent);
                raise(data, name, index, 0, list.length, room);
            }
        }
        if is_found == [false] {
            fit_to_words(shape, data, name);
        }
    }
}

/// For a name such as the `m` of `board ~ [.#]{m}`.
fn fit_to_words(shape: &Shape, data: &mut Data, name: NameId) {
    for (id, word) in shape.names.iter().enumerate() {
        let Some(pattern) = word.pattern() else { continue };
        if pattern.lengths().any(|length| length.names.contains(&name))
            && let Some(row) = data.rows(word.level).max_by_key(|it| data.words[id][it.index].len())
        {
            let (least, length) = (data.numbers[name][0], data.words[id][row.index].len());
            let room = |data: &Data| Some(pattern.longest(|it| data.value(shape, it, row)));
            raise(data, name, 0, least, length, room);
        }
    }
}

/// Sets one value to the first, from `least`, at which there is `room` for this `length`.
fn raise(
    data: &mut Data,
    name: NameId,
    index: usize,
    least: i128,
    length: usize,
    room: impl Fn(&Data) -> Option<i128>,
) {
    let length = length as i128;
    let mut room_at = |value: i128| {
        data.numbers[name][index] = value;
        room(data).unwrap_or(i128::MAX)
    };
    // Most counts are just the name, and a long list has many.
    let is_plain = least <= length && room_at(length) == length && room_at(length - 1) < length;
    let top = least.max(MOST_VALUES as i128);
    let found = if is_plain { length } else { first_where(least, top, |it| room_at(it) >= length) };
    data.numbers[name][index] = found;
}
