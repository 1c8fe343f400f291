//! The facts that each kind of phrase gives, once it is known whom the phrase is about.

use std::ops::Range;

use super::claims::Claim;
use super::facts::{Fact, Sign};
use super::formulas::{Chain, Formulas, within};
use super::patterns::regex;
use super::subjects::{Aspect, Subject};
use super::values::{Quantity, Value, Values};

/// A part of a sentence that a row of the table has matched.
pub struct Match {
    pub claim: Claim,
    pub span: Range<usize>,
    pub parts: Vec<String>,
}

impl Match {
    pub fn is_empty(&self) -> bool {
        matches!(self.claim, Claim::Nothing | Claim::Allowance)
    }
}

pub fn about(phrase: &Match, subject: &Subject, formulas: Formulas) -> Option<Vec<Fact>> {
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
    let bound =
        |is_top: bool, sign: Sign, number: String| bounded(subject, values, is_top, sign, &number);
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
            let about = |it: &Quantity| match subject.aspect {
                Aspect::Sum => format!("sum({})", values.text(it)),
                _ => values.text(it),
            };
            let readings =
                |it| rule.replace("{x}", &about(it)).split(" | ").map(String::from).collect();
            subject.quantities.iter().map(|it| Fact::Rule(readings(it))).collect()
        }
        Claim::Distinct => {
            let is_of_a_pair = regex!("^ ?(두|양의|정수|자연수)")
                .is_match(&sentence.text[phrase.span.end..])
                || regex!(
                    "{name} ?[와과,] ?{name}|{name} and {name}|^[가-힣]+[와과] [가-힣]+[은는] 서로"
                )
                .is_match(&sentence.text);
            // Of a row's several values, only two say where the thing is.
            let place = values.edges().filter(|_| {
                subject.quantities.len() > 2 && regex!("위치|좌표").is_match(&sentence.text)
            });
            let place = place.map(|pair| pair.map(Quantity::Value)).filter(|pair| {
                subject.quantities.contains(&pair[0])
                    && sentence.terms(&sentence.text).next().is_none()
            });
            distinct(place.as_ref().map_or(&subject.quantities, |it| it), values, is_of_a_pair)?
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

fn bounded(
    subject: &Subject,
    values: &Values,
    is_top: bool,
    sign: Sign,
    number: &str,
) -> Option<Vec<Fact>> {
    let mut facts = Vec::new();
    if subject.aspect == Aspect::Sum
        && let Some(sum) = sum_of_singles(&subject.quantities, values)
    {
        let total = Subject { quantities: vec![sum], aspect: Aspect::Itself, ..*subject };
        return bounded(&total, values, is_top, sign, number);
    }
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

/// The sum of these, if each is a single number.
fn sum_of_singles(terms: &[Quantity], values: &Values) -> Option<Quantity> {
    let name = |it: &Quantity| {
        let Quantity::Value(it) = *it else { return None };
        Some(&values.all[it]).filter(|it| it.seen.depth == 0 && !it.is_word).map(Value::name)
    };
    Some(Quantity::Formula(terms.iter().map(name).collect::<Option<Vec<_>>>()?.join("+")))
}

/// `None` unless the line has just `count` values.
pub fn sum_of_a_line(
    total: String,
    count: &str,
    line: Option<usize>,
    values: &Values,
) -> Option<Vec<Fact>> {
    let terms = Vec::from_iter(values.on_line(line).map(Quantity::Value));
    let sum = sum_of_singles(&terms, values).filter(|_| terms.len().to_string() == count)?;
    Some(vec![Fact::Comparison(sum, Sign::Equal, Quantity::Formula(total))])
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
        _ if all.iter().all(|it| it.seen.depth == 0) => vec![Some(pairs).filter(|_| is_of_a_pair)?],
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

pub fn either_differs(marks: &[String], formulas: Formulas) -> Option<Vec<Fact>> {
    let [a, b, c, d] = marks else { return None };
    let sides = [format!("({a},{c})"), format!("({b},{d})")];
    formulas.facts(&Chain {
        span: 0..0,
        sides: sides.iter().map(|side| vec![side.as_str()]).collect(),
        signs: vec!['≠'],
    })
}

pub fn numbered(first: String, last: String, values: &Values, is_bounded: &[bool]) -> Vec<Fact> {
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
pub fn most_cases(most: &str, values: &Values) -> Option<Vec<Fact>> {
    let first = values.all.first()?.name();
    Some(vec![Fact::Rule(vec![format!("count({first}) <= {most}"), format!("{first} <= {most}")])])
}

pub fn graph(rules: &[&str], values: &Values) -> Option<Vec<Fact>> {
    let [u, v] = values.edges()?.map(|end| &values.all[end]);
    let singles = values
        .all
        .iter()
        .filter(|it| it.seen.depth == 0 && !it.is_word && !it.name().eq_ignore_ascii_case("t"))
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
pub fn code(symbol: &str, values: &Values, line: Option<usize>) -> Option<Fact> {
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
