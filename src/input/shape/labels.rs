//! What someone else calls the values of a shape. The names of a guessed shape are our own
//! invention, but a validator knows the statement's.

use super::{NameId, Shape};
use crate::input::reader::Validation;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label {
    pub name: String,
    /// The bounds, where they are known and are the same for each value.
    pub low: Option<i128>,
    pub high: Option<i128>,
}

/// For each of a shape's names, its label if it has one.
pub struct Labels(Vec<Option<Label>>);

impl Labels {
    pub(super) fn of(&self, name: NameId) -> Option<&Label> {
        self.0[name].as_ref()
    }
}

impl Shape {
    pub(super) fn own_labels(&self) -> Labels {
        let label =
            |name: &super::Name| Some(Label { name: name.text.clone(), low: None, high: None });
        Labels(self.names.iter().map(label).collect())
    }

    /// Each example has a label for each of its words. A name gets a label only if the two stand for
    /// the very same values, since "every A is negative" would otherwise be untrue.
    pub fn labels<'a>(&self, examples: impl Iterator<Item = (&'a str, &'a [Label])>) -> Labels {
        let mut seen: Vec<Vec<&Label>> = vec![Vec::new(); self.names.len()];
        for (text, labels) in examples {
            let Ok(data) = self.read_all(text.as_bytes(), Validation::Lenient) else { continue };
            for (name, place) in self.places(&data) {
                seen[name].extend(labels.get(place));
            }
        }
        let label = |own: &Vec<&Label>| {
            let Label { name, low, high } = *own.first()?;
            let everywhere = seen.iter().flatten().filter(|it| it.name == *name).count();
            let is_same = everywhere == own.len() && own.iter().all(|it| it.name == *name);
            (is_same && !name.is_empty()).then(|| Label {
                name: name.clone(),
                low: low.filter(|_| own.iter().all(|it| it.low == *low)),
                high: high.filter(|_| own.iter().all(|it| it.high == *high)),
            })
        };
        Labels(seen.iter().map(label).collect())
    }
}
