//! Finds whom a phrase is about. In "학생 수는 3 이상이다" it is the value whose description has
//! those words; in "a positive integer N" it is the name that follows.

use std::ops::Range;

use super::formulas::Formulas;
use super::patterns::{is_among, regex};
use super::sentence::{Sentence, Term};
use super::values::{Cell, Quantity, Value, Values};

/// They stand for any value.
const GENERAL_NOUNS: &str = "수 정수 자연수 값 원소 숫자 성분 문자열 단어 문자 입력 문장 integer number value element string word character item";
/// They say nothing of which value is meant.
const FILLERS: &str = "각 각각 모든 이 그 두 세 어떤 주어지 입력으로 입력되 단 또한 그리고 여기서 모두 있 the all each every of in a an and input given it is that guaranteed these";
const ASPECTS: &str = "길이 절댓값 절대값 범위 크기 합 총합 length absolute size sum total";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aspect {
    Itself,
    Length,
    Digits,
    /// Its distance from 0.
    Size,
    Sum,
}

pub struct Subject {
    pub quantities: Vec<Quantity>,
    pub aspect: Aspect,
    pub is_guessed: bool,
}

/// The quantities, and whether it is a guess that they are meant.
type Meant = (Vec<Quantity>, bool);

pub struct Subjects<'a> {
    pub sentence: &'a Sentence,
    pub text: &'a str,
    /// The same, without its formulas and the phrases that rows have taken.
    pub rest: &'a str,
    pub values: &'a Values,
    /// For each value, whether a rule that names it gives it a greatest value.
    pub is_bounded: &'a [bool],
    /// The line that is being spoken of.
    pub line: Option<usize>,
    /// The sentence is not in a section about the input, so it must say which value it means.
    pub is_aside: bool,
    /// The phrase can only be about words.
    pub wants_words: bool,
}

/// The words without their particles.
fn nouns_in(words: &str) -> Vec<String> {
    let bare = |word| regex!("(?:들?의|들|[에을를는은])$").replace(word, "").into_owned();
    words.split(' ').map(bare).collect()
}

/// What is said of the answer, or of just one of several values, is no rule for any value.
fn has_no_value_as_topic(before: &str) -> bool {
    regex!(
        r"(?:(?:경우|방법)의 수|가짓수|(?:^| )정?답|결과값?|중(?:에서?)? (?:적어도 |최소 )?(?:하나|한 ?[가-힣]+?|일부))[은는이가] [^,은는]*$"
    )
    .is_match(before)
}

fn aspect_in(words: &str) -> Aspect {
    match () {
        () if regex!("절[댓대]값|absolute").is_match(words) => Aspect::Size,
        () if regex!(r"(^|[ 총])합[은이]|\b(sum|total)\b").is_match(words) => Aspect::Sum,
        () if regex!(r"\d ?자리|개의 숫자로|digits").is_match(words) => Aspect::Digits,
        () if regex!(r"길이|\d ?(글자|자)|글자[의 ]|length|characters\W*$").is_match(words) => {
            Aspect::Length
        }
        () => Aspect::Itself,
    }
}

impl Subjects<'_> {
    pub fn of(&self, phrase: Range<usize>) -> Option<Subject> {
        let (before, after) = (&self.rest[..phrase.start], &self.rest[phrase.end..]);
        if let Some(count) = self.count_of_cells(before) {
            let quantities = vec![Quantity::Formula(count.into())];
            return Some(Subject { quantities, aspect: Aspect::Itself, is_guessed: false });
        }
        if has_no_value_as_topic(before) {
            return None;
        }
        let counts_letters = regex!(r"\d ?(글자|자[ 이])").is_match(&self.text[phrase.clone()]);
        if counts_letters && !self.wants_words && self.values.all.iter().any(|it| it.is_word) {
            return Self { wants_words: true, ..*self }.of(phrase);
        }
        let (start, found) = match self.following(after) {
            Some(quantities) => (before.len().saturating_sub(16), Some((quantities, false))),
            None if let Some(remark) = self.before_a_remark(phrase.start) => remark,
            // "1~80글자인 단어" is about the word that follows, whatever the topic.
            None if counts_letters && after.starts_with('인') => {
                (phrase.start, self.in_general().map(|all| (all, false)))
            }
            None if self.sentence.is_korean => self.topic(before),
            None => self.grammatical_subject(before),
        };
        let (quantities, is_guessed) = found?;
        let words = &self.text[self.text.floor_char_boundary(start)..phrase.end];
        let is_compound = regex!("절[댓대]값의 총?합|sum of (the )?absolute").is_match(words);
        (!is_compound).then(|| Subject { quantities, aspect: aspect_in(words), is_guessed })
    }

    /// A remark in brackets is about the name or the noun before it. Gives what [`Self::topic`] does.
    fn before_a_remark(&self, phrase: usize) -> Option<(usize, Option<Meant>)> {
        let before = &self.text[..phrase + usize::from(self.text[phrase..].starts_with('('))];
        let remarked = regex!(
            r"(?:({names})|((?:[가-힣]+ ){0,2}[가-힣]*[가-닣닥-힣])) ?\([^()은는\x{e000}-\x{e7ff}]*$"
        );
        let found = remarked.captures(before)?;
        let meant = match found.get(1) {
            Some(names) => Some((self.named(names.as_str())?, false)),
            // "0 이상 (a의 길이) 미만" and "공백(" ")" have no remark on a value.
            None if !self.text[phrase..]
                .starts_with(|it: char| it == '(' || it.is_ascii_digit())
                || !self.rest[..found.get(2)?.end()].ends_with(&found[2]) =>
            {
                return None;
            }
            None => self.by_nouns(&nouns_in(&found[2])),
        };
        Some((before.len() - found[0].len(), meant))
    }

    /// As in "집의 개수는", where the statement has said which symbol of its grid is a house.
    fn count_of_cells(&self, before: &str) -> Option<&str> {
        // With any more words, such as "각 행의" or "집과", it is some other count.
        let topic = regex!(
            r"(?:^|[,.] )((?:빈 )?(?:{quote}|{name}|\d|[가-힣]+))의 개?수[는은] (?:[ ,]|이[고며])*$"
        );
        let noun = self.sentence.spelled(&topic.captures(before)?[1]);
        let is_it =
            |cell: &&Cell| noun.split(' ').all(|word| cell.names.iter().any(|it| it == word));
        let mut cells = self.values.cells.iter().filter(is_it);
        let count = &cells.next()?.count;
        let is_a_value = self
            .values
            .all
            .iter()
            .any(|it| it.seen.depth == 0 && it.description.contains(&format!("{noun}의 ")));
        (cells.all(|it| it.count == *count) && !is_a_value).then_some(count)
    }

    fn named(&self, names: &str) -> Option<Vec<Quantity>> {
        let terms = Vec::from_iter(self.sentence.terms(names));
        // In "a, b의 길이" both are lengths.
        let is_length = terms.last()?.is_length;
        let resolve = |&term: &&Term| {
            self.values.resolve(&Term { is_length: is_length || term.is_length, ..term.clone() })
        };
        Some(terms.iter().map(resolve).collect::<Option<Vec<_>>>()?.concat())
    }

    fn following(&self, after: &str) -> Option<Vec<Quantity>> {
        let fillers = regex!(
            r"^(?:[ 인의한된진]|이루어진|구성된|으?로만?|[두세네]|개의|정수|자연수|수열|수|문자열|단어|배열|integers?|numbers?|strings?)*({names})(?:[^-+*개번의가-힣]|[이가와과을를에]|$)"
        );
        self.named(&fillers.captures(after)?[1])
    }

    /// Where the topic starts, and what it is.
    fn topic(&self, before: &str) -> (usize, Option<Meant>) {
        let topics = regex!(
            r"({names}) ?(?:\([^)]*\) ?)?(?:의 (?:모든 |각 )?(?:절[댓대]값|범위|크기|문자|총?합) ?| 총합)?(?:에는|[은는도이가])(?:[ ,]|$)|((?:[가-힣]+ ){0,4}[가-힣]+)(?:\([^)]*\))?[은는][ ,]|(이 수)도 "
        );
        let is_verb = regex!(
            "(?:[하되있없않지내넣잇갖오나같작많적높낮받얻에서로또혹드]|부터|시키|이루|걸리|[^추평국단]가)$"
        );
        let mut fallback = 0;
        for found in Vec::from_iter(topics.captures_iter(before)).iter().rev() {
            let start = found.get(0).map_or(0, |it| it.start());
            if let Some(names) = found.get(1) {
                if let Some(formula) = self.formula_around(names.range()) {
                    return (start, self.of_a_formula(formula).map(|all| (all, false)));
                }
                let unnamed =
                    Vec::from_iter(self.candidates().filter(|&it| !self.values.all[it].is_named));
                let only = (unnamed.len() == 1)
                    .then(|| (vec![Quantity::Value(unnamed[0])], self.values.all.len() > 2));
                return (start, self.named(names.as_str()).map(|all| (all, false)).or(only));
            }
            let nouns = found.get(2).or(found.get(3)).map_or("", |it| it.as_str());
            // A clause that ends in 고 or 며 is over.
            let nouns = regex!(r"^.*[고며] ").replace(nouns, "");
            let words = nouns_in(&nouns);
            if is_verb.is_match(&nouns) {
                continue;
            } else if words.iter().all(|word| is_among(ASPECTS, word) || is_among(FILLERS, word))
                && self.described(&words).is_none()
            {
                fallback = start;
                continue;
            }
            return (start, self.by_nouns(&words));
        }
        (fallback, self.in_general().map(|all| (all, false)))
    }

    /// The `A+B` of "A+B는 10 이하", where these names are only its last part.
    fn formula_around(&self, names: Range<usize>) -> Option<Range<usize>> {
        let found = regex!("{number}$").find(self.text[..names.end].trim_end())?;
        // A dash before a name is a list's bullet.
        let has_more = found.start() < names.start && self.text[found.start()..names.start] != *"-";
        has_more.then(|| found.range())
    }

    /// `None` for the last of several, and for a quotient, which a rule would round down.
    fn of_a_formula(&self, place: Range<usize>) -> Option<Vec<Quantity>> {
        let (before, formula) = (&self.text[..place.start], &self.text[place]);
        if formula.contains('/') || regex!(r"(?:{name}|\))\s*[와과,]\s*$").is_match(before) {
            return None;
        }
        Formulas { sentence: self.sentence, values: self.values }.quantities(formula)
    }

    fn grammatical_subject(&self, before: &str) -> (usize, Option<Meant>) {
        let verb = regex!(r"\b(is|are|consists?|has|have|contains?|does|do|will|must|should)\b");
        let start = before.rfind("guaranteed that").map_or(0, |at| at + 15);
        let subject =
            &before[start..verb.find_at(before, start).map_or(before.len(), |it| it.start())];
        // The `n` of "n integers" is no subject.
        let counts = regex!(r"^(-th| +(integers|numbers|lines|characters|strings|pairs))");
        let names = regex!("{names}")
            .find_iter(before)
            .filter(|it| !counts.is_match(&self.rest[it.end()..]));
        if let Some(found) = names.last() {
            let start = before[..found.start()].rfind(" and the ").unwrap_or(0);
            return (start, self.named(found.as_str()).map(|all| (all, false)));
        }
        let words = subject
            .split(|it: char| !it.is_alphabetic())
            .filter(|it| !it.is_empty() && !["line", "first", "next"].contains(it));
        (
            0,
            self.by_nouns(&Vec::from_iter(words.map(|it| {
                it.strip_suffix('s').filter(|it| it.len() > 2).unwrap_or(it).to_owned()
            }))),
        )
    }

    fn by_nouns(&self, words: &[String]) -> Option<Meant> {
        let is_general = |word: &String| {
            [GENERAL_NOUNS, FILLERS, ASPECTS].iter().any(|list| is_among(list, word))
        };
        let is_a_case =
            words.last().is_some_and(|it| is_among("케이스 테스트케이스 데이터 줄 case line", it));
        if is_a_case || words.iter().all(is_general) {
            let is_of_words = words.iter().any(|it| is_among("문자열 단어 문장 string word", it));
            let is_of_all = words.iter().any(|it| it == "모든" || it == "all");
            let subjects = Subjects {
                wants_words: self.wants_words || is_of_words,
                line: self.line.filter(|_| !is_of_all),
                is_aside: self.is_aside && is_a_case,
                ..*self
            };
            return subjects
                .described(words)
                .filter(|_| words.iter().any(|it| is_among("길이 크기", it)) && !is_of_words)
                .or_else(|| subjects.in_general())
                .map(|all| (all, false));
        }
        let is_a_count = words.iter().any(|it| is_among("개수 횟수 갯수 number", it));
        let is_bounded = |it: &Quantity| matches!(*it, Quantity::Value(it) if self.is_bounded[it]);
        let has_a_general_head = words
            .iter()
            .rfind(|it| !is_among(ASPECTS, it))
            .is_some_and(|it| is_among("정수 자연수 값 원소", it));
        match self.each_described(words) {
            // "입력 받는 정수" is not the "입력 받을 정수의 개수", which has its bounds.
            Some(all) if has_a_general_head && !self.wants_words && all.iter().all(is_bounded) => {
                self.in_general().map(|all| (all, false))
            }
            // "가로나 세로" may mean both, or just one.
            Some(all) => Some((all, words.iter().any(|it| it.ends_with('나')))),
            None if is_a_count && !self.wants_words => None,
            None => self.in_general().map(|all| (all, true)),
        }
    }

    fn candidates(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.values.all.len()).filter(|&it| !self.wants_words || self.values.all[it].is_word)
    }

    /// The same for each part of "가로와 세로의 길이".
    fn each_described(&self, words: &[String]) -> Option<Vec<Quantity>> {
        let both = |at: usize| {
            let first = [
                &words[..at],
                &[regex!("^(.+?)(?:[와과]|이?나)$").captures(&words[at])?[1].into()],
            ]
            .concat();
            let (mut all, others) = (self.described(&first)?, self.described(&words[at + 1..])?);
            all.retain(|it| !others.contains(it));
            Some([all, others].concat())
        };
        (0..words.len()).find_map(both).or_else(|| self.described(words))
    }

    /// The values whose descriptions have most of the words.
    fn described(&self, words: &[String]) -> Option<Vec<Quantity>> {
        let telling =
            Vec::from_iter(words.iter().filter(|it| !it.is_empty() && !is_among(FILLERS, it)));
        let head = *telling.last()?;
        let is_open =
            is_among(GENERAL_NOUNS, head) || is_among(ASPECTS, head) || !self.sentence.is_korean;
        let rank = |value: usize| {
            let own = &self.values.all[value];
            let has = |word: &str| {
                own.description.contains(word) || (word == "수" && own.description.contains("개수"))
            };
            let count = telling.iter().filter(|word| has(word)).count();
            let specific =
                telling.iter().filter(|word| has(word) && !is_among(GENERAL_NOUNS, word)).count();
            let is_ahead = own.line > self.line && self.line.is_some();
            ((has(head) || is_open) && specific > 0).then_some((
                !is_ahead,
                self.wants_words || !self.is_bounded[value],
                count,
                own.line.filter(|_| self.is_bounded[value] || self.wants_words),
            ))
        };
        let best = self.candidates().filter_map(rank).max()?;
        let is_a_count = is_among("개수 수 갯수", head) && telling.len() > 1;
        let quantity =
            |value: usize| match self.values.arguments.get(self.values.all[value].seen.place) {
                Some(argument) if is_a_count && argument.lists > 0 => {
                    Quantity::Formula(format!("len({})", argument.name))
                }
                _ => Quantity::Value(value),
            };
        Some(self.candidates().filter(|&it| rank(it) == Some(best)).map(quantity).collect())
    }

    /// The values that lack a bound: those of the line, or else all.
    fn in_general(&self) -> Option<Vec<Quantity>> {
        if self.is_aside {
            return None;
        }
        // What is said of each number is not said of the number of cases.
        let counts_cases = |it: usize| {
            let Value { line, description, .. } = &self.values.all[it];
            it == 0
                && *line != self.line
                && regex!("케이스의 개?수|number of test").is_match(description)
        };
        let is_open = |&it: &usize| self.wants_words || !(self.is_bounded[it] || counts_cases(it));
        let open = self.candidates().filter(is_open);
        let is_here = |&it: &usize| self.line.is_some() && self.values.all[it].line == self.line;
        let here = Vec::from_iter(open.clone().filter(is_here));
        let bounded_here = Vec::from_iter(self.candidates().filter(is_here));
        let earlier = Vec::from_iter(
            open.filter(|&it| self.line.is_none() || self.values.all[it].line <= self.line),
        );
        let found = [here, earlier, bounded_here].into_iter().find(|all| !all.is_empty())?;
        Some(found.into_iter().map(Quantity::Value).collect())
    }
}
