//! Reads one sentence into facts, and says whether that was all of it.

use super::claims::{CLAIMS, Claim, EXPLANATIONS, HARMLESS, WARNINGS};
use super::facts::Fact;
use super::formulas::{Formulas, chains, order_of_a_run};
use super::meanings::{
    Match, about, code, either_differs, graph, most_cases, numbered, sum_of_a_line,
};
use super::outline::{self, Outline, blank};
use super::patterns::regex;
use super::sentence::Sentence;
use super::subjects::Subjects;
use super::values::{Quantity, Values};

/// A sentence in which the rows of the table have been found.
pub struct Marked<'s> {
    pub sentence: &'s Sentence,
    place: Place,
    pub phrases: Vec<Match>,
    /// The text in which formulas were looked for.
    pub with_formulas: String,
    /// What no row took.
    rest: String,
}

/// Where a sentence stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// With its number there.
    Input(usize),
    Constraints,
    Elsewhere,
}

#[derive(Default)]
pub struct Reading {
    /// Each with whether it is guessed.
    pub facts: Vec<(Fact, bool)>,
    pub is_whole: bool,
}

/// All that a sentence is read against.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub values: &'a Values,
    pub outline: &'a Outline,
    pub is_bounded: &'a [bool],
}

impl<'s> Marked<'s> {
    pub fn new(sentence: &'s Sentence, place: Place) -> Self {
        let (mut rest, mut phrases, mut with_formulas) =
            (sentence.text.clone(), Vec::new(), String::new());
        for (row, &claim) in CLAIMS.iter() {
            let mut spans = Vec::new();
            if claim == Claim::Formulas {
                with_formulas.clone_from(&rest);
                spans.extend(chains(&rest).into_iter().map(|chain| chain.span));
            } else if rest.contains(|it: char| it.is_alphanumeric() || it >= '\u{e000}') {
                for found in row.captures_iter(&rest) {
                    let span = found.get(0).map_or(0..0, |it| it.range());
                    let parts =
                        found.iter().skip(1).flatten().map(|it| it.as_str().into()).collect();
                    phrases.push(Match { claim, span: span.clone(), parts });
                    spans.push(span);
                }
            }
            spans.into_iter().for_each(|span| blank(&mut rest, span));
        }
        Self { sentence, place, phrases, with_formulas, rest }
    }

    /// The line of the outline that is being spoken of at this place.
    pub fn line_at(&self, place: usize, outline: &Outline) -> Option<usize> {
        let Place::Input(number) = self.place else { return None };
        outline.lines.iter().rposition(|line| line.start <= (number, place))
    }

    /// Only the facts whose sentence names the values that they are about.
    pub fn read_by_names(&self, setting: Setting) -> Vec<Fact> {
        let names = Vec::from_iter(
            self.sentence
                .terms(&self.sentence.text)
                .filter_map(|it| setting.values.resolve(it))
                .flatten(),
        );
        let is_named = |fact: &Fact| {
            match fact {
            Fact::Comparison(Quantity::Value(it) | Quantity::Length(it), ..) | Fact::OneOf(it, _) => {
                names.iter().any(|name| matches!(name, Quantity::Value(named) | Quantity::Length(named) if named == it))
            }
            _ => false,
        }
        };
        self.read(setting).facts.into_iter().map(|it| it.0).filter(is_named).collect()
    }

    pub fn read(&self, setting: Setting) -> Reading {
        let formulas = Formulas { sentence: self.sentence, values: setting.values };
        let mut reading = Reading { facts: Vec::new(), is_whole: !self.sentence.text.is_empty() };
        // What holds only in some case must not narrow all the others.
        let has_condition =
            regex!(r"경우(?:[^만]|$)|[이라다으]면[ ,]|일 때|\b(?:if|when|unless|either|or)\b")
                .is_match(&self.rest);
        let chains = chains(&self.with_formulas);
        let is_of_places = chains.iter().any(|it| formulas.is_about_places(it));
        for chain in chains.iter().filter(|it| !formulas.is_about_places(it)) {
            let is_sure = !has_condition || is_of_places || chain.signs.len() > 1;
            match formulas.facts(chain).filter(|_| is_sure) {
                Some(facts) => reading.facts.extend(facts.into_iter().map(|it| (it, false))),
                None => reading.is_whole = false,
            }
        }
        let runs = self
            .sentence
            .terms(&self.sentence.text)
            .filter_map(|it| order_of_a_run(it, setting.values));
        reading.facts.extend(runs.flatten().map(|it| (it, false)));
        for phrase in self.phrases.iter().filter(|it| !it.is_empty()) {
            match self.facts(phrase, setting) {
                Some((facts, is_guessed)) => {
                    reading.facts.extend(facts.into_iter().map(|it| (it, is_guessed)))
                }
                None => reading.is_whole = false,
            }
        }
        let has_rules = !reading.facts.is_empty();
        reading.is_whole &= self.has_a_harmless_rest(setting.outline, has_rules, is_of_places);
        reading
    }

    /// Whether the words that no row took can be passed over. A false verdict follows if they cannot.
    fn has_a_harmless_rest(&self, outline: &Outline, has_rules: bool, is_of_places: bool) -> bool {
        let mut rest = self.rest.clone();
        let of_lines =
            Vec::from_iter(outline.spans.iter().filter(|it| Place::Input(it.0) == self.place));
        of_lines.iter().for_each(|(_, span)| blank(&mut rest, span.clone()));
        if has_rules {
            let emphasis = regex!(
                r"(?:으?로만|만으로) |항상|보장|가정|guarantee\w*|\bonly\b|(?:is|are) (?:an? )?(?:valid|sorted)|\bin the tree|정렬"
            );
            rest = emphasis.replace_all(&rest, " ").into_owned();
        }
        if WARNINGS.find(&rest).is_some() {
            return false;
        }
        let mut words = rest.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
        if self.place == Place::Constraints && !self.sentence.is_korean {
            return words.all(|word| HARMLESS.split(' ').any(|it| it == word));
        }
        // Elsewhere, words describe the values. They are harmless in a sentence that has some other job.
        let is_mostly_no_rule = |it: &Match| it.is_empty() && it.span.len() * 2 > rest.len();
        words.next().is_none()
            || has_rules
            || is_of_places
            || !of_lines.is_empty()
            || EXPLANATIONS.find(&self.sentence.text).is_some()
            || self.phrases.iter().any(|it| it.claim == Claim::Numbered || is_mostly_no_rule(it))
    }

    fn facts(&self, phrase: &Match, setting: Setting) -> Option<(Vec<Fact>, bool)> {
        let Setting { values, outline, is_bounded } = setting;
        let line = self.line_at(phrase.span.start, outline);
        let formulas = Formulas { sentence: self.sentence, values };
        let number = |place: usize| formulas.formula(&phrase.parts[place]);
        let is_listed =
            regex!("이루어|구성|consist|contain|only|문자").is_match(&self.sentence.text);
        let has_words = values.on_line(line).any(|it| values.all[it].is_word);
        // "숫자" and "digits" are also said of numbers.
        let is_loose = matches!(phrase.claim, Claim::Letters("0-9" | " ") | Claim::Length);
        let nothing = is_loose.then(|| (Vec::new(), false));
        let sure = |facts: Option<Vec<Fact>>| Some((facts?, false));
        match phrase.claim {
            Claim::Graph(rules) => return sure(graph(rules, values)),
            Claim::Numbered => {
                return sure(Some(numbered(number(0)?, number(1)?, values, is_bounded)));
            }
            Claim::EitherDiffers => return sure(either_differs(&phrase.parts, formulas)),
            Claim::Count(how_often) => {
                let symbol = self.sentence.spelled(&phrase.parts[0]);
                let Fact::Code(value, _) = code(&symbol, values, line)? else { return None };
                let (name, quote) =
                    (values.all[value].name(), if values.all[value].is_word { "\"" } else { "" });
                let rule = format!("count({name}, {quote}{symbol}{quote}) {how_often}");
                return sure(Some(vec![Fact::Code(value, symbol), Fact::Rule(vec![rule])]));
            }
            Claim::SumIs => {
                let count = outline::count(self.sentence, &phrase.parts[1]);
                return sure(sum_of_a_line(number(0)?, &count, line, values));
            }
            // "N은 2^K 꼴" says more, where K is in the input.
            Claim::Rule(_)
                if self.sentence.text[phrase.span.clone()].ends_with('꼴')
                    && self
                        .sentence
                        .terms(&self.sentence.text[phrase.span.clone()])
                        .any(|it| values.resolve(it).is_some()) =>
            {
                return None;
            }
            Claim::MostCases => return sure(most_cases(&number(0)?, values)),
            Claim::Code | Claim::Quotation if is_listed && self.has_letters() => {}
            Claim::Code | Claim::Quotation if self.place == Place::Elsewhere => return None,
            Claim::Code | Claim::Quotation => {
                let code = code(
                    &self.sentence.spelled(phrase.parts[0].trim_start_matches([' ', ',', '('])),
                    values,
                    line,
                );
                return sure(
                    code.filter(|_| is_listed || phrase.claim == Claim::Code).map(|it| vec![it]),
                );
            }
            Claim::Letters("0-9" | " ")
                if self.sentence.text[phrase.span.end..].contains("없는") =>
            {
                return None;
            }
            Claim::Letters("0-9" | " ") if !is_listed && !has_words => return nothing,
            _ => {}
        }
        let wants_words = matches!(
            phrase.claim,
            Claim::Letters(_) | Claim::ListedLetters | Claim::Code | Claim::Quotation
        );
        let with_noun;
        let (text, rest, span) = match phrase.claim {
            Claim::NounBetween => {
                with_noun = format!(
                    "{}{} ",
                    phrase.parts[1],
                    if self.sentence.is_korean { "는" } else { " is" }
                );
                (with_noun.as_str(), with_noun.as_str(), with_noun.len()..with_noun.len())
            }
            // The phrase begins with the particle that marks its topic.
            Claim::Equal => {
                let span = phrase.span.start + "는 ".len()..phrase.span.end;
                (self.sentence.text.as_str(), self.sentence.text.as_str(), span)
            }
            _ => (self.sentence.text.as_str(), self.rest.as_str(), phrase.span.clone()),
        };
        let subjects = Subjects {
            sentence: self.sentence,
            text,
            rest,
            values,
            is_bounded,
            line,
            wants_words,
            is_aside: self.place == Place::Elsewhere,
        };
        let Some(subject) = subjects.of(span) else { return nothing };
        let facts = about(phrase, &subject, formulas);
        facts.map(|facts| (facts, subject.is_guessed)).or(nothing)
    }

    pub fn allows_repeats(&self) -> bool {
        self.phrases
            .iter()
            .any(|it| it.claim == Claim::Allowance && !self.sentence.text.contains("아닐"))
    }

    fn has_letters(&self) -> bool {
        self.phrases.iter().any(|it| matches!(it.claim, Claim::Letters(_) | Claim::ListedLetters))
    }
}
