//! What is notable about an input, which the inputs that a program fails might share.

use rustc_hash::FxHashSet;

use super::data::Data;
use super::{Label, Labels, ROOT, Role, Shape};
use crate::text::{Phrase, phrase};

impl Shape {
    /// Each is a clause.
    pub fn features(&self, data: &Data) -> Vec<Phrase> {
        self.features_by(data, &self.own_labels())
    }

    /// The same, of the names that have a label.
    pub fn features_by(&self, data: &Data, labels: &Labels) -> Vec<Phrase> {
        let mut features = Vec::new();
        for id in self.names_where(|name| name.is_number() && name.decimals() == 0) {
            if matches!(self.names[id].role, Role::Key | Role::Boolean) {
                continue;
            }
            let Some(Label { name, low, high }) = labels.of(id) else { continue };
            let values = &data.numbers[id];
            // A smaller bound is told by the features below.
            let ends = [low, high].into_iter().flatten().filter(|&&end| !(0..=2).contains(&end));
            for end in ends.filter(|end| values.contains(end)) {
                features.push(match self.names[id].level {
                    ROOT => phrase!("{name} = {end}, its bound", "{name} = {end} (경계값)"),
                    _ => phrase!(
                        "some {name} is {end}, its bound",
                        "{name} 값 중에 경계값({end})이 있음"
                    ),
                });
            }
            if self.names[id].level == ROOT {
                let value = values[0];
                features.extend((value <= 2).then(|| Phrase::of(|_| format!("{name} = {value}"))));
                let passed = [100_000, 1000, 10, 2].into_iter().filter(|&least| value >= least);
                features.extend(passed.map(|least| Phrase::of(|_| format!("{name} >= {least}"))));
                continue;
            }
            let sum = values.iter().fold(0i128, |sum, it| sum.saturating_add(it.abs()));
            let has_ties = FxHashSet::from_iter(values).len() < values.len();
            let is_negative = |value: &i128| *value < 0;
            let notable = [
                (
                    !values.is_empty() && values.iter().all(is_negative),
                    phrase!("every {name} is negative", "{name} 값이 모두 음수임"),
                ),
                (
                    sum > i32::MAX.into(),
                    phrase!(
                        "the sizes of {name} add up to 2^31 or more",
                        "{name} 절댓값의 합이 2^31 이상임"
                    ),
                ),
                (values.contains(&0), phrase!("some {name} is 0", "{name} 값 중에 0이 있음")),
                (
                    values.iter().any(is_negative),
                    phrase!("some {name} is negative", "{name} 값 중에 음수가 있음"),
                ),
                (has_ties, phrase!("two of {name} are equal", "{name} 값 중에 같은 것이 있음")),
            ];
            features
                .extend(notable.into_iter().filter_map(|(holds, words)| holds.then_some(words)));
        }
        features
    }
}
