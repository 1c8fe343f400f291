//! Reads a call's arguments.

use super::lengths::{self, List};
use super::tree::Tree;
use super::{Call, Part};
use crate::input::json::{self, Json, Value};
use crate::input::reader::{InputError, InputErrorKind, Place, Validation};
use crate::input::shape::data::{Data, Row};
use crate::input::shape::decimals::scaled;
use crate::input::shape::template::{self, Segment};
use crate::input::shape::{LevelId, MOST_VALUES, NameId, Role, Shape};
use crate::text::{Lang, Phrase, phrase, phrases};

type Read<T> = Result<T, Box<InputError>>;

struct Reading<'a, 't> {
    shape: &'a Shape,
    /// The whole text.
    text: &'t str,
    data: Data,
    lists: Vec<List<'t>>,
    /// How many more values there may be.
    room: usize,
}

impl Shape {
    /// The calls that follow each other in a text. Lines make none.
    pub fn read_calls(&self, text: &str, validation: Validation) -> Read<Vec<Data>> {
        let (Some(call), values) = (self.call(), json::values(text)?) else {
            return Ok(Vec::new());
        };
        let calls = values.chunks(call.arguments.len());
        calls.map(|values| call.read_values(self, text, values, validation)).collect()
    }
}

impl Call {
    pub fn read(&self, shape: &Shape, text: &str, validation: Validation) -> Read<Data> {
        self.read_values(shape, text, &json::values(text)?, validation)
    }

    fn read_values<'t>(
        &self,
        shape: &Shape,
        text: &'t str,
        values: &[Json<'t>],
        validation: Validation,
    ) -> Read<Data> {
        let (data, lists) = (Data::new(shape), Vec::new());
        let mut reading = Reading { shape, text, data, lists, room: MOST_VALUES };
        let names = || Vec::from_iter(self.arguments.iter().map(|it| &*it.name)).join(", ");
        if let Some(&extra) = values.get(self.arguments.len()) {
            return reading.fail(extra, |lang| lang.too_many_arguments(names()));
        }
        if let Some(missing) = self.arguments.get(values.len()) {
            let why = Phrase::of(|lang| lang.too_few_arguments(&missing.name, names()));
            let place = values.last().map_or(Place::within(text, 0..0), |it| it.place(text));
            return Err(Box::new(InputError { kind: InputErrorKind::Other(why), place }));
        }
        for (argument, &value) in self.arguments.iter().zip(values) {
            reading.part(&argument.part, value, Row::WHOLE)?;
        }
        reading.match_counts()?;

        let mut data = reading.data;
        let is_checked = validation != Validation::Lenient;
        let Some(violation) = is_checked.then(|| shape.violation(&mut data)).flatten() else {
            return Ok(data);
        };
        let words =
            Vec::from_iter(violation.rule.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let of_its_level = reading.lists.iter().find(|list| list.level == violation.row.level);
        let named = self.arguments.iter().position(|it| words.contains(&it.name.as_str()));
        let place = of_its_level.map_or(values[named.unwrap_or(0)], |list| list.json).place(text);
        Err(Box::new(InputError { kind: InputErrorKind::Constraint(violation.rule), place }))
    }
}

impl<'t> Reading<'_, 't> {
    fn fail<T>(&self, json: Json, why: impl Fn(Lang) -> String) -> Read<T> {
        let kind = InputErrorKind::Other(Phrase::of(why));
        Err(Box::new(InputError { kind, place: json.place(self.text) }))
    }

    fn spend(&mut self, values: usize, json: Json) -> Read<()> {
        match self.room.checked_sub(values) {
            Some(room) => self.room = room,
            None => self.fail(json, |lang| lang.too_many_values(MOST_VALUES))?,
        }
        Ok(())
    }

    fn part(&mut self, part: &Part, json: Json<'t>, row: Row) -> Read<()> {
        let shape = self.shape;
        match (part, json.value()) {
            (&Part::Value(name), value) => self.value(name, value, json),
            (Part::Constant(_), _) if is_of_kind(shape, part, json) => Ok(()),
            (Part::Constant(value), _) => self.fail(json, |lang| lang.should_be(value)),
            (Part::Text(segments), Value::Text(text)) => self.text(segments, &text, json, row),
            (Part::Text(_), _) => self.fail(json, |lang| lang.want_a_string()),
            (Part::Row(parts), Value::List(items)) if items.len() == parts.len() => {
                parts.iter().zip(items).try_for_each(|(part, item)| self.part(part, item, row))
            }
            (Part::Row(parts), _) => self.fail(json, |lang| lang.want_a_row(parts.len())),
            (Part::List(level, element), Value::List(items)) => {
                let rows = self.rows(*level, row, items.len(), json)?;
                rows.zip(items).try_for_each(|(inner, item)| self.part(element, item, inner))
            }
            (&Part::Tree { value, key }, Value::List(items)) => {
                self.tree([value, key], items, json, row)
            }
            (Part::List(..) | Part::Tree { .. }, _) => self.fail(json, |lang| lang.want_a_list()),
            (Part::Choice(kinds), _) => {
                let Some((level, kind)) = kinds.iter().find(|it| is_of_kind(shape, &it.1, json))
                else {
                    return self.fail(json, |lang| lang.of_no_kind());
                };
                kinds.iter().for_each(|(level, _)| self.data.open(*level));
                let index = self.data.grow(shape, *level, 1).start;
                self.part(kind, json, Row { level: *level, index })
            }
        }
    }

    /// Those for a list of this length. An earlier list of the same count may have made them.
    fn rows(
        &mut self,
        level: LevelId,
        parent: Row,
        length: usize,
        json: Json<'t>,
    ) -> Read<impl Iterator<Item = Row> + use<>> {
        self.spend(length, json)?;
        let rows = self.data.rows_of(level, parent.index).unwrap_or_else(|| {
            self.data.open(level);
            self.data.grow(self.shape, level, length)
        });
        if rows.len() != length {
            return self.fail(json, |lang| lang.wrong_length(length, rows.len()));
        }
        self.lists.push(List { level, parent, length, json });
        Ok(rows.map(move |index| Row { level, index }))
    }

    fn match_counts(&mut self) -> Read<()> {
        lengths::fill_in(self.shape, &mut self.data, &self.lists);
        for list in &self.lists {
            let count = list.count(self.shape);
            let count = count.and_then(|it| self.data.value(self.shape, it, list.parent));
            if count != Some(list.length as i128) {
                let count = count.map_or("?".into(), |it| it.to_string());
                return self.fail(list.json, |lang| lang.wrong_length(list.length, &count));
            }
        }
        Ok(())
    }

    fn value(&mut self, id: NameId, value: Value, json: Json) -> Read<()> {
        let name = &self.shape.names[id];
        let (is_word, is_boolean) = (name.pattern().is_some(), name.role == Role::Boolean);
        match value {
            Value::Text(text) if is_word => self.bare(id, &text, json),
            Value::Boolean(value) if is_boolean => {
                self.bare(id, if value { "1" } else { "0" }, json)
            }
            Value::Number(digits) if !is_word && !is_boolean => self.bare(id, digits, json),
            _ if is_word => self.fail(json, |lang| lang.want_a_string()),
            _ if is_boolean => self.fail(json, |lang| lang.want_a_boolean()),
            Value::Text(_) => self.fail(json, |lang| lang.needs_a_pattern(&name.text)),
            _ => self.fail(json, |lang| lang.want_a_number(&name.text)),
        }
    }

    /// A value without its quotes.
    fn bare(&mut self, id: NameId, text: &str, json: Json) -> Read<()> {
        let name = &self.shape.names[id];
        if name.pattern().is_some() {
            self.spend(text.len(), json)?;
            self.data.words[id].push(text.chars().collect());
            return Ok(());
        }
        match scaled(text, name.decimals()) {
            Some(number) => self.data.numbers[id].push(number),
            None if name.decimals() == 0 => self.fail(json, |lang| lang.want_whole(&name.text))?,
            None => self.fail(json, |lang| lang.want_places(&name.text, name.decimals()))?,
        }
        Ok(())
    }

    fn text(&mut self, segments: &[Segment], text: &str, json: Json<'t>, row: Row) -> Read<()> {
        let Some(values) = template::split(self.shape, segments, text) else {
            return self.fail(json, |lang| lang.lacks_parts());
        };
        let holes = segments.iter().filter(|it| !matches!(it, Segment::Literal(_)));
        for (segment, values) in holes.zip(values) {
            let (&Segment::Value(name, _) | &Segment::Joined(name, _)) = segment else { continue };
            if let Segment::Joined(..) = segment {
                drop(self.rows(self.shape.names[name].level, row, values.len(), json)?);
            }
            values.into_iter().try_for_each(|value| self.bare(name, value, json))?;
        }
        Ok(())
    }

    fn tree(
        &mut self,
        [value, key]: [NameId; 2],
        items: Vec<Json<'t>>,
        json: Json<'t>,
        row: Row,
    ) -> Read<()> {
        let is_node = |item: &Json| item.text() != "null";
        let keys = match Tree::of_places(items.iter().map(is_node)) {
            Ok(tree) => tree.keys(),
            Err(place) => return self.fail(items[place], |lang| lang.has_no_parent()),
        };
        drop(self.rows(self.shape.names[value].level, row, keys.len(), json)?);
        let first = self.data.numbers[value].len();
        for item in items.into_iter().filter(is_node) {
            self.value(value, item.value(), item)?;
        }
        if key != value {
            self.data.numbers[key].extend(keys);
        } else if Tree::of_keys(&self.data.numbers[value][first..]).keys() != keys {
            let kind = InputErrorKind::Other(phrase!(
                "this is no search tree",
                "이진 탐색 트리가 아닙니다"
            ));
            return Err(Box::new(InputError { kind, place: json.place(self.text) }));
        }
        Ok(())
    }
}

/// Whether the value has the part's constants and literals in their places.
fn is_of_kind(shape: &Shape, part: &Part, json: Json) -> bool {
    match (part, json.value()) {
        (Part::Constant(value), _) => scaled(json.text(), 0) == Some(*value),
        (Part::Text(segments), Value::Text(text)) => {
            template::split(shape, segments, &text).is_some()
        }
        (Part::Row(parts), Value::List(items)) => {
            parts.len() == items.len()
                && parts.iter().zip(items).all(|(part, item)| is_of_kind(shape, part, item))
        }
        (Part::Text(_) | Part::Row(_), _) => false,
        _ => true,
    }
}

phrases! {
    trait Words;
    too_few_arguments(name, all) => "too few arguments: {name} is missing, of {all}", "인자가 모자랍니다: {name} 값이 없습니다 (필요한 인자: {all})";
    too_many_arguments(all) => "too many arguments: the call has only {all}", "인자가 너무 많습니다 (필요한 인자: {all})";
    too_many_values(most) => "an input may have {most} values at most", "입력 하나에는 값을 {most}개까지만 넣을 수 있습니다";
    should_be(value) => "the call has {value} here", "여기에는 다음 값이 와야 합니다: {value}";
    want_a_string() => "the call has a string here", "여기에는 문자열이 와야 합니다";
    want_a_boolean() => "the call has true or false here", "여기에는 true 또는 false가 와야 합니다";
    want_a_number(name) => "the call has a number here, {name}", "여기에는 수({name})가 와야 합니다";
    want_whole(name) => "{name} is a whole number, and this is not", "{name} 값은 정수여야 합니다";
    want_places(name, places) => "{name} is a number with {places} decimal places at most, and this is not", "{name} 값은 소수 {places}째 자리까지의 수여야 합니다";
    needs_a_pattern(name) => "this is a string, but {name} is a number until a rule such as {name} ~ [a-z]{{1,100}} makes it one", "문자열이 왔지만 {name} 값은 수입니다. 문자열이라면 {name} ~ [a-z]{{1,100}} 같은 제한을 추가해 주세요";
    want_a_list() => "the call has a list here", "여기에는 배열이 와야 합니다";
    want_a_row(length) => "the call has a list of length {length} here", "여기에는 길이가 {length}인 배열이 와야 합니다";
    wrong_length(length, count) => "the length of this is {length}, and the call makes it {count}", "길이가 {count}이어야 하는데 {length}입니다";
    of_no_kind() => "this is of none of the kinds that the call lists", "나열한 종류 중 어느 것과도 맞지 않습니다";
    lacks_parts() => "this string does not have the parts that the call gives it", "문자열이 정해 둔 형식과 맞지 않습니다";
    has_no_parent() => "no node of the tree has a place for this one", "트리에서 이 노드의 부모가 없습니다";
}
