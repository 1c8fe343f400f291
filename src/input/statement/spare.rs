//! Bounds that a statement has, where it was not understood whose they are. A value that lacks a bound
//! may well be the one that was meant.

use super::claims::Claim;
use super::draft::Draft;
use super::facts::Fact;
use super::formulas::{Formulas, chains};
use super::patterns::{is_among, regex};
use super::reading::Marked;
use super::rules::restored;
use super::values::{Quantity, Values};

/// The starts of words that any description may have.
const COMMON: &str =
    "주어 에는 다음 개의 공백 구분 입력 정수 자연 개수 line contains integer integers";

pub struct Spare {
    /// What goes before the name, as `1 <=`.
    least: Option<String>,
    /// What goes after it, as `< 100`.
    most: String,
    pub sentence: String,
}

/// Those of a sentence that none of its `facts` has taken.
pub fn in_sentence(marked: &Marked, facts: &[&Fact], values: &Values) -> Vec<Spare> {
    let sentence = marked.sentence;
    if regex!("답[은이을]|출력|결과|(경우|방법)의 수|answer|output").is_match(&sentence.text)
    {
        return Vec::new();
    }
    let constant = |text: &str| {
        Formulas { sentence, values }
            .formula(text)
            .filter(|it| !regex!(r"[A-Za-z]|\b0\d").is_match(it))
    };
    let sign = |it: char| if it == '<' { "<" } else { "<=" };
    let mut ranges = Vec::new();
    for chain in chains(&marked.with_formulas) {
        if let Some(&last) = chain.signs.last().filter(|it| "≤<".contains(**it)) {
            let least = constant(chain.sides[0][0]).map(|it| (it, sign(chain.signs[0])));
            ranges.push((least, constant(chain.sides[chain.signs.len()][0]), sign(last)));
        }
    }
    let number = |claim: Claim| {
        let phrase = marked.phrases.iter().find(|it| it.claim == claim)?;
        constant(phrase.parts.first()?)
    };
    let by_kind = marked.phrases.iter().find_map(|it| match it.claim {
        Claim::Least(least) => Some((least.to_owned(), "<=")),
        _ => None,
    });
    let least = (number(Claim::AtLeast).map(|it| (it, "<=")))
        .or(number(Claim::Above).map(|it| (it, "<")))
        .or(by_kind);
    for phrase in &marked.phrases {
        let part = |place: usize| constant(phrase.parts.get(place)?);
        ranges.extend(match phrase.claim {
            Claim::Between => Some((part(0).map(|it| (it, "<=")), part(1), "<=")),
            Claim::NounBetween => Some((part(0).map(|it| (it, "<=")), part(2), "<=")),
            Claim::AtMost => Some((least.clone(), part(0), "<=")),
            Claim::Below => Some((least.clone(), part(0), "<")),
            _ => None,
        });
    }
    let is_taken = |most: &String| {
        let is_it = |fact: &&Fact| matches!(fact, Fact::Comparison(.., Quantity::Formula(it)) if it == most);
        facts.iter().any(is_it)
    };
    let is_of_a_size = regex!(r"절[댓대]값|absolute").is_match(&sentence.text);
    let spare = |(least, most, sign): (Option<(String, &str)>, Option<String>, &str)| {
        let most = most.filter(|it| !is_taken(it))?;
        let least = least.or(is_of_a_size.then(|| (format!("-{most}"), sign)));
        Some(Spare {
            least: least.map(|(least, sign)| restored(&format!("{least} {sign}"))),
            most: restored(&format!("{sign} {most}")),
            sentence: sentence.written.clone(),
        })
    };
    ranges.into_iter().filter_map(spare).collect()
}

/// The rules that the likeliest of them gives to a `term`, which has this `description`. Best is one
/// that no other value has, then one whose sentence has most of those words, and then the narrowest.
pub fn likeliest<'s>(
    spares: impl Iterator<Item = &'s Spare>,
    term: &str,
    description: &str,
    draft: &Draft,
) -> Vec<String> {
    let stems = regex!("[가-힣]{2}|[a-z]{4,}");
    let stems = Vec::from_iter(
        description
            .split(' ')
            .filter_map(|it| Some(stems.find(it)?.as_str()))
            .filter(|it| !is_among(COMMON, it)),
    );
    let ranked = |spare: &Spare| {
        let shared = stems.iter().filter(|it| spare.sentence.contains(**it)).count();
        let mut rules = vec![format!("{term} {}", spare.most)];
        rules.extend(spare.least.iter().map(|least| format!("{least} {term}")));
        let shape = draft.with(&Vec::from_iter(rules.iter().map(String::as_str)))?;
        let is_new = !draft.has_most(&spare.most);
        Some(((is_new, shared, -shape.bounds_of(term)?.high), rules))
    };
    spares.filter_map(ranked).max_by_key(|it| it.0).map(|it| it.1).unwrap_or_default()
}
