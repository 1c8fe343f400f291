//! Looks for bounds beyond the rules of the input: in the story, and in sentences that were not understood.

use super::draft::{Draft, mentions};
use super::facts::{Fact, Found, Sign};
use super::lines::is_a_count;
use super::outline::Outline;
use super::patterns::regex;
use super::reading::{Marked, Place, Setting};
use super::rules::restored;
use super::sentence::Sentence;
use super::spare::{self, Spare};
use super::values::{Value, Values};

pub struct Elsewhere {
    /// The bounds that the story gives to the input's names.
    pub named: Vec<String>,
    spares: Vec<Spare>,
}

impl Elsewhere {
    /// `found` are the facts of the `marked` sentences.
    pub fn of(
        draft: &Draft,
        values: &Values,
        story: &[Sentence],
        marked: &[Marked],
        found: &[Found],
    ) -> Self {
        let mut spares = Vec::new();
        for (number, it) in marked.iter().enumerate() {
            let own = found.iter().filter(|it| it.sentence == number).map(|it| &it.fact);
            spares.extend(spare::in_sentence(it, &Vec::from_iter(own), values));
        }
        let is_bounded = Vec::from_iter(values.all.iter().map(|it| !draft.lacks_most(it.name())));
        let setting = Setting { values, outline: &Outline::default(), is_bounded: &is_bounded };
        let mut named = Vec::new();
        for sentence in story {
            let marked = Marked::new(sentence, Place::Elsewhere);
            let facts = marked.read(setting).facts;
            let facts = Vec::from_iter(facts.iter().map(|it| &it.0));
            spares.extend(spare::in_sentence(&marked, &facts, values));
            for fact in facts {
                if let Fact::Comparison(a, sign @ (Sign::AtMost | Sign::Less), b) = fact {
                    let [a, b] = [a, b].map(|it| values.text(it));
                    named.push(restored(&format!("{a} {} {b}", sign.written())));
                }
            }
        }
        Self { named, spares }
    }

    /// The likeliest of the spare bounds, for a number.
    pub fn spare_for(&self, value: &Value, draft: &Draft) -> Vec<String> {
        // Few statements bound their cases, and those that do name them.
        let counts_cases = is_a_count(&draft.layout, value.name())
            && regex!("테스트|케이스|test ?case").is_match(&value.description);
        let spares = self.spares.iter().filter(|_| !counts_cases);
        spare::likeliest(spares, value.name(), &value.description, draft)
    }

    /// Bounds the words whose length the input's sections leave open.
    pub fn bound_lengths(&self, draft: &mut Draft, values: &Values) {
        for (word, term) in draft.open_lengths(values) {
            let mut rules =
                Vec::from_iter(self.named.iter().filter(|it| mentions(it, &term)).cloned());
            if rules.is_empty() {
                let of_lengths = self.spares.iter().filter(|it| {
                    values.all.len() == 1
                        || regex!(r"길이|크기|글자|length|\|").is_match(&it.sentence)
                });
                rules = spare::likeliest(of_lengths, &term, &word.description, draft);
            }
            for rule in rules {
                draft.try_add(&rule, true);
            }
        }
    }
}
