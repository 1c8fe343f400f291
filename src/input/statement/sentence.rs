//! Cuts text into sentences, and finds the names and the quotations in each.

use std::ops::Range;

use super::notation;
use super::patterns::{Table, regex};

/// A longer one is not read. It keeps the cost of a sentence bounded.
const LONGEST: usize = 1500;
const FIRST_NAME: u32 = 0xe000;
const FIRST_QUOTE: u32 = 0xe800;
const NO_NAMES: &str = "test case int min max sum abs mod eof id ex cf cm km kg mm ml gcd lcm log to is of in on or an as at be by do if it no so up we";

/// Ways to speak of a list's elements and of a length, as formulas have them.
pub static IDIOMS: Table<&str> = Table::new(&[
    (r"\]의 (?:각 |모든 )?원소", "][j]"),
    (
        r"([A-Za-z][\w\[\]]*)(?: 배열)?의? (?:각 |모든 )?(?:원소|요소)(?:들)?(?:의 (?:크기|값))?",
        "$1[i]",
    ),
    (r"([A-Za-z]\w*)의 모든 (?:수|값|숫자)([은는])", "$1[i]$2"),
    (r"([A-Za-z]\w+) ?(?:배열)?의 크기", "$1.length"),
    (r"([A-Za-z]\w*)의 (?:각 행의|가로|열의?)(?: ?\(열\))? (?:길이|개수)", "$1[i].length"),
    (r"([A-Za-z]\w*)의 (?:세로|행의?)(?: ?\(행\))? (?:길이|개수)", "$1.length"),
    (r"([A-Za-z][\w\[\]]*) ?(?:배열)?의? (?:길이|자릿수)(?:\([가-힣, ]+\))?", "$1.length"),
    (r"\blen\(([\w\[\]]+)\)|\b([\w\[\]]+)\.(?:size|length)\(\)", "$1$2.length"),
    (r"number of nodes (?:in|of) (?:the )?(\w*[Rr]oot\w*|\w+\d)(?: tree)?", "$1.length"),
    (
        r"(?i)(?:total )?number of (?:the )?nodes(?: (?:in|of) (?:the |each |both |this )?(?:given )?(?:binary |linked.)?(?:trees?|lists?))?",
        "Node.length",
    ),
    (r"\|(\w+)\[[01]\]\| ?\+[^≤<=]*\|\w+\[[^\]]+\]\|", "Σ|$1[i]|"),
    (r"\b(\w)\[1\](?:\w\[\d\])*\w\[(\d)\]$", "$1[1]…$1[$2]"),
    (r"\b[Ee]ach node's value|values (?:of|in) the tree", "Node[i]"),
    (r"\b(\w+)\.val\b", "$1[i]"),
]);

/// A name as one place of the statement has it: `N`, `A[i]`, `nums.length`, `A[1], …, A[N]`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Term {
    pub base: String,
    pub indexes: Vec<String>,
    pub is_length: bool,
    pub run: Option<Run>,
}

/// Values from one index to another, with a sign between them.
#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    pub first: String,
    pub last: String,
    /// `,`, ` `, `<`, `≤` or `+`. `None` where they touch, as a word's characters do.
    pub joiner: Option<char>,
}

#[derive(Debug)]
pub struct Sentence {
    /// As the statement has it.
    pub written: String,
    /// In small letters, and with one private character for each term and each quotation. So a
    /// pattern cannot mistake a name for a word.
    pub text: String,
    terms: Vec<Term>,
    quotes: Vec<String>,
    pub is_korean: bool,
}

/// What is needed to tell a name from a word.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub known_names: &'a [String],
    pub may_be_flattened: bool,
}

/// The sentences of a line, as they are written.
pub fn split(line: &str) -> Vec<&str> {
    let ends =
        regex!(r#"([다요자오라]\.\)?)[^.,)]|(\)\.) +[가-힣]|([\w)\]"'$}]\.)[\s\xa0]+[A-Z$(]"#);
    let (mut sentences, mut start, mut from) = (Vec::new(), 0, 0);
    while let Some(end) =
        ends.captures_at(line, from).and_then(|it| it.iter().skip(1).flatten().next())
    {
        from = end.end();
        if !line[..from].ends_with("e.g.") && !line[..from].ends_with("i.e.") {
            sentences.push(line[start..from].trim());
            start = from;
        }
    }
    sentences.push(line[start..].trim());
    let mut sentences = Vec::from_iter(sentences.into_iter().flat_map(after_its_bounds));
    sentences.retain(|it| it.contains(|it: char| !it.is_whitespace() && it != '\u{200b}'));
    sentences
}

/// Bounds in brackets after a full stop are no part of the sentence that follows them.
fn after_its_bounds(sentence: &str) -> [&str; 2] {
    let bounds = regex!(r"^\((?:[^()]|\([^()]*\))*(?:[≤<]|\\le)(?:[^()]|\([^()]*\))*\) +([^(,.])");
    let next = bounds.captures(sentence).and_then(|it| it.get(1));
    let (bounds, rest) = sentence.split_at(next.map_or(0, |it| it.start()));
    [bounds.trim_end(), rest]
}

impl Term {
    /// As the notation can name it: `x1` for `x[1]`.
    pub fn joined(&self) -> String {
        format!("{}{}", self.base, self.indexes.concat())
            .replace(|it: char| !it.is_ascii_alphanumeric() && it != '_', "")
    }

    /// Copying makes `A1` of A₁.
    fn with_index_parted(mut self) -> Self {
        if self.indexes.is_empty() && self.base.len() > 1 {
            self.indexes.push(self.base.split_off(1));
        }
        self
    }
}

impl Sentence {
    pub fn new(written: &str, context: Context) -> Self {
        let written = Vec::from_iter(written.split_whitespace()).join(" ");
        let is_korean = written.contains(|it| ('가'..='힣').contains(&it));
        let mut sentence =
            Self { written, text: String::new(), terms: Vec::new(), quotes: Vec::new(), is_korean };
        if sentence.written.len() > LONGEST {
            return sentence;
        }
        let mut plain = notation::plain(&sentence.written);
        if context.may_be_flattened {
            plain = notation::with_powers_restored(&plain);
        }
        if is_korean
            || plain.contains("ode")
            || plain.contains("val")
            || plain.contains(['(', '|', '['])
        {
            plain = IDIOMS.rewrite(plain);
        }
        // A full stop that stands alone is a character of the input.
        let plain = plain.strip_suffix('.').filter(|it| !it.ends_with(' ')).unwrap_or(&plain);
        sentence.take_apart(plain.trim_start_matches(['•', '∙', ' ']), context);
        sentence.join_runs();
        sentence
    }

    fn take_apart(&mut self, plain: &str, context: Context) {
        let pieces = regex!(
            r#""([^"]{1,24})"|\\?([A-Za-z]\w*(?:\.[a-z]\b)?)((?:\[(?:[^\[\]가-힣]|\[\w+\])+\])*)(\.length)?"#
        );
        let has_words = !self.is_korean
            && regex!(r"[a-z]{2} [a-z]|[a-z] [a-z]{3}|^[A-Z][a-z]{2}| (is|are) ").is_match(plain);
        let mut end = 0;
        for found in pieces.captures_iter(plain) {
            let whole = found.get(0).map_or(0..0, |it| it.range());
            self.text += &plain[std::mem::replace(&mut end, whole.end)..whole.start];
            if let Some(quoted) = found.get(1) {
                self.text.extend(char::from_u32(FIRST_QUOTE + self.quotes.len() as u32));
                self.quotes.push(quoted.as_str().into());
                continue;
            }
            let inside = found[3].strip_prefix('[').and_then(|it| it.strip_suffix(']'));
            let indexes =
                inside.into_iter().flat_map(|it| it.split("][")).map(|it| it.replace(' ', ""));
            let term = Term {
                base: found[2].into(),
                indexes: indexes.collect(),
                is_length: found.get(4).is_some(),
                run: None,
            };
            if is_name(&term, plain, whole, has_words, context) {
                self.add(term);
            } else {
                self.text += &found[0].to_lowercase();
            }
        }
        self.text += &plain[end..];
    }

    fn add(&mut self, term: Term) {
        self.text.extend(char::from_u32(FIRST_NAME + self.terms.len() as u32));
        self.terms.push(term);
    }

    /// Makes one term of `A[1], A[2], …, A[N]`.
    fn join_runs(&mut self) {
        if !self.text.contains('…') {
            return;
        }
        let text = std::mem::take(&mut self.text);
        let runs = regex!(
            r"((?:{name}(?: ?[,<≤+] ?| ?))+)…(?: ?[,<≤+] ?| ?)((?:{name}(?: ?[,<≤+] ?| ?))*{name})(-1\b)?"
        );
        let mut end = 0;
        while let Some(found) = runs.captures_at(&text, end) {
            let side = |group: usize| {
                let start = found.get(group).map_or(0, |it| it.start());
                let terms = found[group]
                    .char_indices()
                    .filter_map(|(at, it)| Some((start + at, self.term(it)?.clone())));
                Vec::from_iter(terms.map(|(at, term)| (at, term.with_index_parted())))
            };
            let (before, after) = (side(1), side(2));
            let base = &after[0].1.base;
            let first = before.iter().rev().take_while(|it| it.1.base == *base).last();
            let last = after.iter().take_while(|it| it.1.base == *base).last();
            let (Some((from, first)), Some((to, last))) = (first, last) else {
                self.text += &text[end..after[0].0];
                end = after[0].0;
                continue;
            };
            let less_one = found
                .get(3)
                .filter(|it| it.start() == to + 3 && !last.indexes.concat().contains('-'));
            let index = |term: &Term| term.indexes.last().cloned().unwrap_or_default();
            // Both indexes of `A_{1W}` are in one pair of braces.
            let shared = usize::from(
                index(first).len() == 2
                    && index(last).len() > 1
                    && index(first)[..].starts_with(|it| index(last).starts_with([it])),
            );
            let joiners = text[from + 3..*to].replace('…', "");
            let run = Run {
                first: index(first).chars().skip(shared).collect(),
                last: index(last)
                    .chars()
                    .skip(shared)
                    .chain(less_one.map_or("", |it| it.as_str()).chars())
                    .collect(),
                joiner: "<≤+,"
                    .chars()
                    .find(|&it| joiners.contains(it))
                    .or(joiners.contains(' ').then_some(' ')),
            };
            let mut indexes = first.indexes.clone();
            indexes.pop();
            indexes.extend(index(first).chars().take(shared).map(String::from).chain(["i".into()]));
            self.text += &text[end..*from];
            end = less_one.map_or(to + 3, |it| it.end());
            self.add(Term { base: first.base.clone(), indexes, is_length: false, run: Some(run) });
        }
        self.text += &text[end..];
    }

    pub fn term(&self, mark: char) -> Option<&Term> {
        self.terms.get(u32::from(mark).checked_sub(FIRST_NAME)? as usize)
    }

    /// Those in a part of its text.
    pub fn terms<'s>(&'s self, part: &'s str) -> impl Iterator<Item = &'s Term> {
        part.chars().filter_map(|mark| self.term(mark))
    }

    /// A part of its text, with the names and the quoted words back in their places.
    pub fn spelled(&self, part: &str) -> String {
        let quote = |mark: char| {
            self.quotes.get(u32::from(mark).checked_sub(FIRST_QUOTE)? as usize).cloned()
        };
        let spell =
            |mark| self.term(mark).map(Term::joined).or_else(|| quote(mark)).unwrap_or(mark.into());
        part.chars().map(spell).collect()
    }
}

/// `has_words` if the sentence is English prose, where most letters are no names.
fn is_name(
    term: &Term,
    text: &str,
    place: Range<usize>,
    has_words: bool,
    context: Context,
) -> bool {
    let (before, after, base) = (&text[..place.start], &text[place.end..], term.base.as_str());
    if text[place].starts_with('\\') {
        return false;
    }
    // Copying makes `an` of the last of a₁, …, aₙ.
    let ends_a_run = base.len() == 2 && before.trim_end_matches([',', ' ']).ends_with('…');
    if term.is_length || !term.indexes.is_empty() || ends_a_run {
        return true;
    }
    let is_sign = |it: char| "≤≥<>=≠*/^+|".contains(it);
    let is_in_formula =
        before.trim_end().ends_with(is_sign) || after.trim_start().starts_with(is_sign);
    let is_article = has_words && ["a", "A", "I"].contains(&base) && !is_in_formula
        && !regex!(r"^($|[,.;:)]| \(| -| (and|or|is|are|has|consists|contains|denot|which|must|will|does|lines|integers|[A-Za-z])\b)").is_match(after);
    let is_ending = before.ends_with('\'') || (has_words && after.starts_with("-th"));
    if is_article
        || is_ending
        || NO_NAMES.split(' ').any(|it| it.eq_ignore_ascii_case(base))
            && !context.known_names.iter().any(|it| it == base)
    {
        return false;
    }
    let is_short =
        base.len() <= 2 || base.contains(|it: char| it.is_ascii_digit() || it == '_' || it == '.');
    is_short
        || is_in_formula
        || context.known_names.iter().any(|it| it == base)
        || (!has_words
            && !["and", "are", "for", "all"].contains(&base)
            && !regex!("^[A-Z]{3,}$").is_match(base))
}
