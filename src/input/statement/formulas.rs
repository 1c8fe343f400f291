//! Reads the formulas of a sentence, such as `1 ≤ u < v ≤ N, |w| ≤ 10^9`.

use std::ops::Range;

use super::facts::{Fact, Sign};
use super::patterns::regex;
use super::sentence::{Sentence, Term};
use super::values::{Quantity, Values, is_any_place};

const COMPARATORS: [char; 6] = ['≤', '<', '≥', '>', '=', '≠'];
/// The row's number, in a rule such as `P[i] < i`.
pub const COUNTER: &str = "i";

/// Comparisons that follow each other. Each side is a list, as in `1 ≤ a, b ≤ 9`.
#[derive(Debug, Default)]
pub struct Chain<'t> {
    pub span: Range<usize>,
    pub sides: Vec<Vec<&'t str>>,
    pub signs: Vec<char>,
}

/// The parts of a text between the separators that no bracket hides, with their places.
fn split<'t>(text: &'t str, start: usize, separators: &[char]) -> Vec<(usize, &'t str)> {
    let (mut parts, mut from, mut depth) = (Vec::new(), 0, 0);
    for (at, sign) in text.char_indices().chain([(text.len(), separators[0])]) {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        if depth == 0 && separators.contains(&sign) {
            parts.push((start + from, &text[from..at]));
            from = at + sign.len_utf8();
        }
    }
    parts
}

pub fn chains(text: &str) -> Vec<Chain<'_>> {
    let mut chains = Vec::new();
    if !text.contains(COMPARATORS) && !text.contains(|it: char| !it.is_ascii()) {
        return chains;
    }
    for run in
        regex!(r"(?:[-+*/^‸%()|,. ≤≥<>=≠Σ\d]|{name}|\b(?:min|max|sum|abs)\b)+").find_iter(text)
    {
        for (start, piece) in pieces(run.as_str()) {
            let start = run.start() + start;
            chains.extend(chains_in(&text[start..start + piece], start));
        }
    }
    chains
}

/// The starts and lengths of what lies between the brackets that are no part of a formula.
fn pieces(run: &str) -> Vec<(usize, usize)> {
    let (mut parted, mut open) = (run.to_owned(), Vec::new());
    let mut part = |at: usize| parted.replace_range(at..=at, ";");
    for (at, sign) in run.char_indices() {
        match (sign, open.last()) {
            ('(', _) => open.push(at),
            (')', None) => part(at),
            (')', Some(&start)) => {
                open.pop();
                if run[start..at].contains(COMPARATORS) {
                    [start, at].into_iter().for_each(&mut part);
                }
            }
            _ => {}
        }
    }
    open.into_iter().for_each(part);
    split(&parted, 0, &[';']).into_iter().map(|(start, piece)| (start, piece.len())).collect()
}

fn chains_in(piece: &str, start: usize) -> Vec<Chain<'_>> {
    let is_constant = |side: &str| !side.contains(|it| it >= '\u{e000}');
    let mut chains: Vec<Chain> = Vec::new();
    for (start, item) in split(piece, start, &[',']) {
        let sides = Vec::from_iter(item.split(COMPARATORS).map(|it| it.trim_matches([' ', '.'])));
        let signs = item.chars().filter(|it| COMPARATORS.contains(it));
        // After `1 ≤ a` a name goes on with the list, and a number begins another chain.
        let awaits_more = |chain: &&mut Chain| match chain.signs[..] {
            [] => chain.sides[0].iter().all(|it| !is_constant(it)),
            ['≤' | '<'] => {
                is_constant(chain.sides[0][0])
                    || chain.sides[0][0].starts_with('-')
                    || chain.sides[1].len() > 1
            }
            _ => false,
        };
        match chains.last_mut().filter(|_| !is_constant(sides[0])).filter(awaits_more) {
            Some(chain) => {
                chain.sides.last_mut().into_iter().for_each(|list| list.push(sides[0]));
                chain.sides.extend(sides[1..].iter().map(|&side| vec![side]));
                chain.signs.extend(signs);
                chain.span.end = start + item.len();
            }
            None => chains.push(Chain {
                span: start..start + item.len(),
                sides: sides.into_iter().map(|side| vec![side]).collect(),
                signs: signs.collect(),
            }),
        }
    }
    chains.retain(|it| {
        !it.signs.is_empty() && it.sides.iter().flatten().all(|side| !side.is_empty())
    });
    chains
}

/// What formulas are read with.
#[derive(Clone, Copy)]
pub struct Formulas<'a> {
    pub sentence: &'a Sentence,
    pub values: &'a Values,
}

/// What a run such as `A[1] < … < A[N]` says by itself.
pub fn order_of_a_run(term: &Term, values: &Values) -> Option<Vec<Fact>> {
    let joiner = term.run.as_ref()?.joiner.filter(|it| "<≤".contains(*it))?;
    let name = values.text(values.resolve(term)?.first()?);
    let rules = ["sorted"].into_iter().chain((joiner == '<').then_some("distinct"));
    Some(rules.map(|rule| Fact::Rule(vec![format!("{rule}({name})")])).collect())
}

/// That a number is within so much of 0.
pub fn within(quantity: &Quantity, sign: Sign, most: &str) -> [Fact; 2] {
    let least = if most.contains(['+', '-']) { format!("-({most})") } else { format!("-{most}") };
    [
        Fact::Comparison(Quantity::Formula(least), sign, quantity.clone()),
        Fact::Comparison(quantity.clone(), sign, Quantity::Formula(most.into())),
    ]
}

impl Formulas<'_> {
    /// The term, if the side is nothing else.
    pub fn lone_term(&self, side: &str) -> Option<&Term> {
        let mut marks = side.chars();
        self.sentence.term(marks.next()?).filter(|_| marks.next().is_none())
    }

    /// Whether it only counts places, as the `i` of `(1 ≤ i ≤ N)`.
    pub fn is_index(&self, term: &Term) -> bool {
        term.indexes.is_empty()
            && term.base.len() == 1
            && "ijk".contains(&term.base)
            && self.values.resolve(term).is_none()
    }

    pub fn is_about_places(&self, chain: &Chain) -> bool {
        let terms = || chain.sides.iter().flatten().flat_map(|side| self.sentence.terms(side));
        terms().any(|it| self.is_index(it)) && terms().all(|it| it.indexes.is_empty())
    }

    pub fn facts(&self, chain: &Chain) -> Option<Vec<Fact>> {
        let mut facts = Vec::new();
        for (place, &sign) in chain.signs.iter().enumerate() {
            // In `1 ≤ a ≠ b ≤ N` both are within the bounds.
            let beside = |from: usize, other: Option<usize>| {
                let is_tied = sign != '≠'
                    && other.is_some_and(|it| chain.signs.get(it.min(from)) == Some(&'≠'));
                let further = other.filter(|_| is_tied).map(|it| chain.sides[it].clone());
                [chain.sides[from].clone(), further.unwrap_or_default()].concat()
            };
            let (mut left, mut right) =
                (beside(place, place.checked_sub(1)), beside(place + 1, Some(place + 2)));
            if "≥>".contains(sign) {
                std::mem::swap(&mut left, &mut right);
            }
            let sign = match sign {
                '≤' | '≥' => Sign::AtMost,
                '<' | '>' => Sign::Less,
                '=' => Sign::Equal,
                _ => Sign::Unequal,
            };
            for (a, b) in left.iter().flat_map(|a| right.iter().map(move |b| (a, b))) {
                facts.extend(self.between_rows(a, sign, b).or_else(|| self.compared(a, sign, b))?);
            }
        }
        // In `a ≤ X[i] ≤ b` nothing else would hold a within b.
        for sides in
            chain.sides.windows(3).filter(|_| chain.signs.iter().all(|it| "≤<".contains(*it)))
        {
            let is_single =
                |side: &Vec<&str>| self.lone_term(side[0]).is_some_and(|it| it.indexes.is_empty());
            if is_single(&sides[0]) && is_single(&sides[2]) && !is_single(&sides[1]) {
                facts.extend(
                    self.compared(sides[0][0], Sign::AtMost, sides[2][0]).unwrap_or_default(),
                );
            }
        }
        Some(facts)
    }

    /// A rule about two places of one list: `A[i] ≠ A[j]`, `t[i] < t[i+1]`, `(u[i], v[i]) ≠ (v[j], u[j])`.
    fn between_rows(&self, left: &str, sign: Sign, right: &str) -> Option<Vec<Fact>> {
        let is_tuple = |side: &str| {
            side.chars().all(|it| "(), ".contains(it) || self.sentence.term(it).is_some())
        };
        let [a, b] = [left, right].map(|side| Vec::from_iter(self.sentence.terms(side)));
        let names = |terms: &[&Term]| {
            let anywhere = |term: &&Term| Term {
                indexes: vec!["i".into(); term.indexes.len().max(1)],
                ..(*term).clone()
            };
            let name =
                |term| Some(self.values.text(self.values.resolve(&anywhere(term))?.first()?));
            terms.iter().map(name).collect::<Option<Vec<_>>>()
        };
        let place =
            |term: &Term| term.indexes.last().cloned().or(term.base.get(1..).map(String::from));
        let (first, second) = (place(a.first()?)?, place(b.first()?)?);
        let (own, other) = (names(&a)?, names(&b)?);
        let is_about_rows =
            is_tuple(left) && is_tuple(right) && first != second && first.contains(['i', 'j']);
        let rules: &[&str] = match sign {
            _ if !is_about_rows => return None,
            Sign::Unequal if own == other && is_any_place(&second) => &["distinct"],
            Sign::Unequal if own.len() == 2 && own.iter().rev().eq(&other) => &["simple"],
            _ if own != other || own.len() > 1 || first.contains('+') || second.contains('-') => {
                return None;
            }
            Sign::Less => &["sorted", "distinct"],
            Sign::AtMost => &["sorted"],
            _ => return None,
        };
        Some(
            rules
                .iter()
                .map(|rule| Fact::Rule(vec![format!("{rule}({})", own.join(", "))]))
                .collect(),
        )
    }

    fn compared(&self, left: &str, sign: Sign, right: &str) -> Option<Vec<Fact>> {
        if let (Some(own), Some(other), Sign::Unequal) = (tuple(left), tuple(right), sign) {
            let differs = |(a, b): (&str, &str)| {
                Some(format!("{} != {}", self.formula(a)?, self.formula(b)?))
            };
            let each = own.into_iter().zip(other).map(differs).collect::<Option<Vec<_>>>()?;
            return Some(vec![Fact::Rule(vec![each.join(" or ")])]);
        }
        let size = |side: &str| {
            let inside = regex!(r"^(?:\||abs\() ?([^|]+?) ?[|)]$").captures(side)?;
            Some(self.quantities(&inside[1]))
                .flatten()
                .filter(|all| !all.iter().any(|it| self.is_word(it)))
        };
        let mut facts = Vec::new();
        match (size(left), size(right)) {
            (Some(all), None) if matches!(sign, Sign::AtMost | Sign::Less) => {
                let most = self.formula(right)?;
                facts.extend(all.iter().flat_map(|it| within(it, sign, &most)));
            }
            (None, Some(all)) if sign == Sign::AtMost && ["0", "1"].contains(&left) => {
                let is_not_zero =
                    |it| Fact::Comparison(it, Sign::Unequal, Quantity::Formula("0".into()));
                facts.extend(all.into_iter().filter(|_| left == "1").map(is_not_zero));
            }
            (None, None) => {
                let (all, others) = (self.quantities(left)?, self.quantities(right)?);
                for (a, b) in all.iter().flat_map(|a| others.iter().map(move |b| (a, b))) {
                    facts.extend((a != b).then(|| Fact::Comparison(a.clone(), sign, b.clone())));
                }
            }
            _ => return None,
        }
        Some(facts)
    }

    fn is_word(&self, quantity: &Quantity) -> bool {
        matches!(*quantity, Quantity::Value(it) if self.values.all[it].is_word)
    }

    /// What one side of a comparison stands for.
    pub fn quantities(&self, side: &str) -> Option<Vec<Quantity>> {
        let barred = side.strip_prefix('|').and_then(|it| self.lone_term(it.strip_suffix('|')?));
        match (self.lone_term(side), barred) {
            (Some(term), _) if !self.is_index(term) && !is_sum(term) => self.values.resolve(term),
            (_, Some(term)) => self.values.resolve(&Term { is_length: true, ..term.clone() }),
            _ => Some(vec![Quantity::Formula(self.formula(side)?)]),
        }
    }

    /// The side in the notation of rules.
    pub fn formula(&self, side: &str) -> Option<String> {
        let side = regex!(r"Σ ?(\|?{name}\|?)").replace_all(side.trim(), "sum($1)");
        let (mut text, mut is_barred) = (String::new(), false);
        for mark in side.chars().filter(|&it| it != ' ') {
            let ends_a_number =
                text.ends_with(|it: char| it.is_ascii_alphanumeric() || it == ')' || it == ']');
            let is_call = ["min", "max", "sum"].iter().any(|it| text.ends_with(it));
            let term = self.sentence.term(mark);
            if ends_a_number && !is_call && (term.is_some() || mark == '(') {
                text.push('*');
            }
            match term {
                Some(term) if self.is_index(term) => text += COUNTER,
                Some(term) => {
                    let term = Term { is_length: term.is_length || is_barred, ..term.clone() };
                    let [quantity] = &self.values.resolve(&term)?[..] else { return None };
                    let name = self.values.text(quantity);
                    text += &if is_sum(&term) { format!("sum({name})") } else { name };
                }
                None if mark == '|' => is_barred = !is_barred,
                None if mark == ',' => text += ", ",
                None => text.push(mark),
            }
        }
        Some(text)
    }
}

fn tuple(side: &str) -> Option<Vec<&str>> {
    let parts = split(side.strip_prefix('(')?.strip_suffix(')')?, 0, &[',']);
    (parts.len() > 1).then(|| parts.into_iter().map(|(_, part)| part).collect())
}

fn is_sum(term: &Term) -> bool {
    term.run.as_ref().is_some_and(|run| run.joiner == Some('+'))
}
