//! Writes a call's arguments as LeetCode's test box takes them: one on each line.

use super::tree::Tree;
use super::{Call, Part};
use crate::input::json::quoted;
use crate::input::shape::data::{Data, Row};
use crate::input::shape::decimals::decimal;
use crate::input::shape::template;
use crate::input::shape::{LevelId, NameId, Role, Shape};

struct Writer<'a> {
    shape: &'a Shape,
    data: &'a Data,
    text: String,
}

impl Call {
    pub fn render(&self, shape: &Shape, data: &Data) -> String {
        let mut writer = Writer { shape, data, text: String::new() };
        for argument in &self.arguments {
            writer.part(&argument.part, Row::WHOLE);
            writer.text.push('\n');
        }
        writer.text
    }
}

impl Writer<'_> {
    fn rows(&self, level: LevelId, parent: Row) -> impl Iterator<Item = Row> + use<> {
        self.data.rows_in(self.shape, level, parent).map(move |index| Row { level, index })
    }

    fn part(&mut self, part: &Part, row: Row) {
        match part {
            Part::Value(name) => self.value(*name, row.index),
            Part::Constant(value) => self.text += &value.to_string(),
            Part::Text(segments) => {
                self.text += &quoted(&template::fill(self.shape, self.data, segments, row));
            }
            Part::Row(parts) => self.list(parts, |this, part| this.part(part, row)),
            Part::List(level, element) => {
                self.list(self.rows(*level, row), |this, inner| this.part(element, inner));
            }
            &Part::Tree { value, key } => {
                let nodes = self.data.rows_in(self.shape, self.shape.names[value].level, row);
                let tree = Tree::of_keys(&self.data.numbers[key][nodes.clone()]);
                self.list(tree.places(), |this, place| match place {
                    Some(node) => this.value(value, nodes.start + node),
                    None => this.text += "null",
                });
            }
            Part::Choice(kinds) => {
                for (level, kind) in kinds {
                    self.rows(*level, row).for_each(|inner| self.part(kind, inner));
                }
            }
        }
    }

    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, write: impl Fn(&mut Self, T)) {
        self.text.push('[');
        for (place, item) in items.into_iter().enumerate() {
            if place > 0 {
                self.text.push(',');
            }
            write(self, item);
        }
        self.text.push(']');
    }

    fn value(&mut self, id: NameId, index: usize) {
        let name = &self.shape.names[id];
        match self.data.numbers[id].get(index) {
            None => self.text += &quoted(&template::bare(self.shape, self.data, id, index)),
            Some(0) if name.role == Role::Boolean => self.text += "false",
            Some(_) if name.role == Role::Boolean => self.text += "true",
            Some(&number) => self.text += &decimal(number, name.decimals()),
        }
    }
}
