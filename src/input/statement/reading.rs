//! Reads one sentence into facts, and says whether that was all of it.

use std::ops::Range;

use super::claims::{CLAIMS, Claim, EXPLANATIONS, WARNINGS};
use super::facts::{Fact, Sign};
use super::formulas::{Chain, Formulas, chains, order_of_a_run, within};
use super::outline::{Outline, blank};
use super::patterns::regex;
use super::sentence::Sentence;
use super::subjects::{Aspect, Subject, Subjects};
use super::values::{Quantity, Values};

/// A sentence in which the rows of the table have been found.
pub struct Marked<'s> {
    pub sentence: &'s Sentence,
    place: Place,
    phrases: Vec<Phrase>,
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

struct Phrase {
    claim: Claim,
    span: Range<usize>,
    parts: Vec<String>,
}

impl Phrase {
    fn is_empty(&self) -> bool {
        matches!(self.claim, Claim::Nothing | Claim::Allowance)
    }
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
                    phrases.push(Phrase { claim, span: span.clone(), parts });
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

        let mut rest = self.rest.clone();
        let spans = Vec::from_iter(
            setting.outline.spans.iter().filter(|it| Place::Input(it.0) == self.place),
        );
        spans.iter().for_each(|(_, span)| blank(&mut rest, span.clone()));
        if !reading.facts.is_empty() {
            rest = regex!(r"(?:으?로만|만으로) |항상|보장|가정|guarantee\w*|\bonly\b|(?:is|are) (?:an? )?(?:valid|sorted)|\bin the tree|정렬").replace_all(&rest, " ").into_owned();
        }
        let has_words = rest.contains(char::is_alphabetic);
        let is_plain = !has_words
            || !spans.is_empty()
            || !reading.facts.is_empty()
            || is_of_places
            || EXPLANATIONS.find(&self.sentence.text).is_some()
            || self.phrases.iter().any(|it| it.is_empty() && it.span.len() * 2 > rest.len());
        reading.is_whole &= is_plain && WARNINGS.find(&rest).is_none();
        reading
    }

    fn facts(&self, phrase: &Phrase, setting: Setting) -> Option<(Vec<Fact>, bool)> {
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
        let facts = Self::about(phrase, &subject, formulas);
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

    fn about(phrase: &Phrase, subject: &Subject, formulas: Formulas) -> Option<Vec<Fact>> {
        let Formulas { sentence, values } = formulas;
        let number = |place: usize| formulas.formula(phrase.parts.get(place)?);
        let items = || {
            let items = regex!("{item}").find_iter(phrase.parts.first().map_or("", String::as_str));
            Vec::from_iter(items.map(|it| sentence.spelled(it.as_str())))
        };
        let words = || {
            let word = |it: &Quantity| match *it {
                Quantity::Value(it) | Quantity::Letter(it) | Quantity::Length(it) => {
                    values.all[it].is_word.then_some(it)
                }
                Quantity::Formula(_) => None,
            };
            Some(Vec::from_iter(subject.quantities.iter().filter_map(word)))
                .filter(|all| !all.is_empty())
        };
        let bound = |is_top: bool, sign: Sign, number: String| {
            bounded(subject, values, is_top, sign, &number)
        };
        Some(match phrase.claim {
            Claim::NounBetween => {
                let text = &sentence.text[phrase.span.clone()];
                let mut signs = text
                    .matches(['≤', '<'])
                    .map(|it| if it == "<" { Sign::Less } else { Sign::AtMost });
                [bound(false, signs.next()?, number(0)?)?, bound(true, signs.next()?, number(2)?)?]
                    .concat()
            }
            Claim::Between => {
                [bound(false, Sign::AtMost, number(0)?)?, bound(true, Sign::AtMost, number(1)?)?]
                    .concat()
            }
            Claim::AtLeast => bound(false, Sign::AtMost, number(0)?)?,
            Claim::Above => bound(false, Sign::Less, number(0)?)?,
            Claim::AtMost => bound(true, Sign::AtMost, number(0)?)?,
            Claim::Equal => bound(true, Sign::Equal, number(0)?)?,
            Claim::Below => bound(true, Sign::Less, number(0)?)?,
            Claim::Least(least) => {
                let is_number =
                    |it: &&Quantity| !matches!(**it, Quantity::Value(it) if values.all[it].is_word);
                let least = |it: &Quantity| {
                    Fact::Comparison(Quantity::Formula(least.into()), Sign::AtMost, it.clone())
                };
                subject.quantities.iter().filter(is_number).map(least).collect()
            }
            Claim::Length => {
                let length = Quantity::Formula(number(0)?);
                let has_it = |it: &Quantity| {
                    let (Quantity::Value(value) | Quantity::Length(value)) = *it else {
                        return None;
                    };
                    Some(Fact::Comparison(values.length_of(value)?, Sign::Equal, length.clone()))
                };
                subject.quantities.iter().map(has_it).collect::<Option<_>>()?
            }
            Claim::Rule(rule) => {
                let rule = rule.replace("{n}", &number(0).unwrap_or_default());
                let rule = |it| {
                    Fact::Rule(
                        rule.replace("{x}", &values.text(it))
                            .split(" | ")
                            .map(String::from)
                            .collect(),
                    )
                };
                subject.quantities.iter().map(rule).collect()
            }
            Claim::Distinct => {
                let is_of_a_pair = regex!("^ ?(두|two|양의|정수|자연수)")
                    .is_match(&sentence.text[phrase.span.end..])
                    || regex!("{name} ?[와과] ?{name}|{name} and {name}").is_match(&sentence.text);
                distinct(&subject.quantities, values, is_of_a_pair)?
            }
            Claim::Letters(class) => {
                words()?.into_iter().map(|it| Fact::Letters(it, class.into())).collect()
            }
            Claim::Code | Claim::Quotation | Claim::ListedLetters => {
                // A lone bracket closes a remark.
                let letters =
                    Some(items().concat()).filter(|_| phrase.parts[0] != ")").unwrap_or_default();
                let class = String::from_iter(letters.chars().flat_map(|it| {
                    (!it.is_alphanumeric() && it != ' ').then_some('\\').into_iter().chain([it])
                }));
                words()?.into_iter().map(|it| Fact::Letters(it, class.clone())).collect()
            }
            Claim::OneOf => {
                let one_of = |it: &Quantity| match *it {
                    Quantity::Value(it) | Quantity::Letter(it) => Some(Fact::OneOf(it, items())),
                    _ => {
                        let name = values.text(it);
                        let any = |quote| {
                            Vec::from_iter(
                                items().iter().map(|it| format!("{name} == {quote}{it}{quote}")),
                            )
                            .join(" or ")
                        };
                        Some(Fact::Rule(vec![any(""), any("\"")]))
                    }
                };
                subject.quantities.iter().map(one_of).collect::<Option<_>>()?
            }
            _ => Vec::new(),
        })
    }
}

fn bounded(
    subject: &Subject,
    values: &Values,
    is_top: bool,
    sign: Sign,
    number: &str,
) -> Option<Vec<Fact>> {
    let mut facts = Vec::new();
    for quantity in &subject.quantities {
        let quantity = match (subject.aspect, quantity) {
            (Aspect::Size, _) if is_top => {
                facts.extend(within(quantity, sign, number));
                continue;
            }
            (Aspect::Size, _) => return None,
            (Aspect::Digits, &Quantity::Value(it)) if !values.all[it].is_word => {
                let power = |digits: String| Quantity::Formula(format!("10^{digits}"));
                facts.push(match is_top {
                    true => Fact::Comparison(quantity.clone(), Sign::Less, power(number.into())),
                    false => Fact::Comparison(
                        power(format!("({number}-1)")),
                        Sign::AtMost,
                        quantity.clone(),
                    ),
                });
                continue;
            }
            (Aspect::Sum, &Quantity::Value(it)) if values.all[it].is_word => {
                Quantity::Formula(format!("sum({})", values.text(&Quantity::Length(it))))
            }
            (Aspect::Sum, _) => Quantity::Formula(format!("sum({})", values.text(quantity))),
            (Aspect::Length, &Quantity::Value(it))
                if subject.is_guessed && !values.all[it].is_word =>
            {
                quantity.clone()
            }
            (Aspect::Length, &Quantity::Value(it)) => {
                values.length_of(it).unwrap_or(quantity.clone())
            }
            _ => quantity.clone(),
        };
        let number = Quantity::Formula(number.into());
        facts.push(if is_top {
            Fact::Comparison(quantity, sign, number)
        } else {
            Fact::Comparison(number, sign, quantity)
        });
    }
    Some(facts)
}

/// A list has no value twice; single values differ from each other.
fn distinct(quantities: &[Quantity], values: &Values, is_of_a_pair: bool) -> Option<Vec<Fact>> {
    let value =
        |it: &Quantity| if let Quantity::Value(it) = *it { Some(&values.all[it]) } else { None };
    let all = quantities.iter().map(value).collect::<Option<Vec<_>>>()?;
    let names = Vec::from_iter(all.iter().map(|it| it.name()));
    let pairs = names
        .iter()
        .enumerate()
        .flat_map(|(at, a)| names[at + 1..].iter().map(move |b| format!("{a} != {b}")));
    let pairs = Vec::from_iter(pairs).join("; ");
    let rules = match all[..] {
        [only] if only.seen.depth == 0 => return None,
        _ if all.iter().all(|it| it.seen.depth == 0) => vec![pairs],
        [first, second, ..] if is_of_a_pair && first.line == second.line => {
            vec![format!("{} != {}", names[0], names[1])]
        }
        [first, ..] if all.iter().all(|it| it.line == first.line) => {
            vec![format!("distinct({})", names.join(", "))]
        }
        _ => vec![Vec::from_iter(names.iter().map(|it| format!("distinct({it})"))).join("; ")],
    };
    Some(vec![Fact::Rule(rules)])
}

fn either_differs(marks: &[String], formulas: Formulas) -> Option<Vec<Fact>> {
    let [a, b, c, d] = marks else { return None };
    let sides = [format!("({a},{c})"), format!("({b},{d})")];
    formulas.facts(&Chain {
        span: 0..0,
        sides: sides.iter().map(|side| vec![side.as_str()]).collect(),
        signs: vec!['≠'],
    })
}

fn numbered(first: String, last: String, values: &Values, is_bounded: &[bool]) -> Vec<Fact> {
    let ends = values.edges().into_iter().flatten().filter(|&end| !is_bounded[end]);
    let within = |end| {
        let [first, last] = [&first, &last].map(|it| Quantity::Formula(it.clone()));
        [
            Fact::Comparison(first, Sign::AtMost, Quantity::Value(end)),
            Fact::Comparison(Quantity::Value(end), Sign::AtMost, last),
        ]
    };
    ends.flat_map(within).collect()
}

/// The first value is one of a case's, or else the number of cases.
fn most_cases(most: &str, values: &Values) -> Option<Vec<Fact>> {
    let first = values.all.first()?.name();
    Some(vec![Fact::Rule(vec![format!("count({first}) <= {most}"), format!("{first} <= {most}")])])
}

fn graph(rules: &[&str], values: &Values) -> Option<Vec<Fact>> {
    let [u, v] = values.edges()?.map(|end| &values.all[end]);
    let singles = values
        .all
        .iter()
        .filter(|it| it.seen.depth == 0 && !it.is_word)
        .map(|it| it.name().to_owned());
    let sizes = Vec::from_iter(
        singles.chain(values.aliases.iter().map(|it| values.text(&it.1))).chain([String::new()]),
    );
    let readings = |rule: &&str| {
        let rule =
            rule.replace("{e}", "{u}, {v}").replace("{u}", u.name()).replace("{v}", v.name());
        Fact::Rule(sizes.iter().map(|size| rule.replace("{n}", size)).collect())
    };
    Some(rules.iter().map(readings).collect())
}

/// It is of the latest value that is made of few symbols.
fn code(symbol: &str, values: &Values, line: Option<usize>) -> Option<Fact> {
    let is_near = |&it: &usize| line.is_none() || values.all[it].line <= line;
    let suits = |&it: &usize| {
        let value = &values.all[it];
        let is_short = value.seen.words.iter().all(|word| word.trim_start_matches('-').len() == 1);
        if value.is_word {
            true
        } else {
            is_short && symbol.parse::<i8>().is_ok() && value.seen.depth > 0
        }
    };
    Some(Fact::Code((0..values.all.len()).rev().filter(is_near).find(suits)?, symbol.into()))
}
