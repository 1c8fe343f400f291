//! Reads what the input section says of each line: how often it comes, and what its values are
//! called. It need not be exact, since the samples have the last word.

use std::ops::Range;

use super::patterns::{Table, regex};
use super::sentence::{Sentence, Term};
use crate::input::shape::guess::{Hints, LineHint, Repeats};

const MOST_LINES: usize = 24;
const NUMERALS: [&str; 10] = [
    "한 하나 첫 one single",
    "두 둘 two",
    "세 셋 three",
    "네 넷 four",
    "다섯 five",
    "여섯 six",
    "일곱 seven",
    "여덟 eight",
    "아홉 nine",
    "열 ten",
];

/// Words that say which lines are spoken of.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Anchor {
    Next,
    Last,
    /// From some line on.
    Onward,
    /// With their number.
    Counted,
    /// From one numbered line to another.
    Through,
    /// The lines that were just spoken of, or else the only ones.
    Same,
    EachCase,
}

/// An earlier row wins where two overlap.
pub static ANCHORS: Table<Anchor> = Table::new(&[
    (
        r"각(?:각의)? ?(?:테스트 ?(?:케이스|데이터)?|test ?case|케이스|데이터 ?세트)|테스트 ?(?:케이스|데이터)(?:의 첫|마다)|여러 (?:개의 )?테스트|(?:each|every) (?:test ?case|test|case|data ?set|problem set)|(?:multiple|several) test",
        Anchor::EachCase,
    ),
    (r"첫 ?(?:번 ?)?째 ?줄과 ([둘두]) ?(?:번 ?)?째 ?줄|첫 ([두세]) 줄", Anchor::Counted),
    (
        r"({number}|[가-힣]{1,2}?) ?(?:번 ?)?째 ?줄 ?(?:부터|과) ({number}|[가-힣]{1,2}?) ?(?:번 ?)?(?:째? ?줄 ?까지|째 ?줄에)|^\W*lines ({number}) ?(?:\.\.|…) ?({number})",
        Anchor::Through,
    ),
    (
        r"(?:{number}|[가-힣]+) ?(?:번 ?)?째 ?줄 ?(?:부터|까지)|(?:다음|첫|마지막|{number}) ?줄 ?(?:부터|까지)|여러 (?:개의 )?줄|그 수만큼|(?:several|multiple|following|next) lines",
        Anchor::Onward,
    ),
    (r"({number}) ?개의 (?:각|각각의) 줄", Anchor::Counted),
    (
        r"(?:{name}|\({number}\)|{name} ?\+ ?\d) ?번째 ?줄|(?:각|한|하나의|매) ?(?:줄|행)|(?:each|every|per|th|a|one|single|only) (?:input )?line\b|each of (?:them|these lines)",
        Anchor::Same,
    ),
    (r"마지막 ?(?:줄|행)|(?:last|final) (?:input )?line", Anchor::Last),
    (
        r"(?:[첫둘셋넷두세네]|다섯|여섯|일곱|\d) ?(?:번 ?)?째 ?(?:줄|행|라인)|[둘셋넷]째에는|^(?:이어서?|이후|다음으로)[ ,]|^\W*line {number}:|^line \d\b|^\d행에|첫 ?(?:줄|행)|다음 ?줄|(?:first|second|third|fourth|fifth|next|following) (?:input )?line\b",
        Anchor::Next,
    ),
    (
        r"({number}|[두세네열]|다섯|여섯|일곱|여덟|아홉) ?(?:(?:개의?)? ?(?:각 |입력 )?(?:줄|라인)|개의 행에)|({number}|two|three|four|five) (?:input |following |subsequent )?(?:lines|rows)\b",
        Anchor::Counted,
    ),
]);

/// What a statement says of one line, or of a run of like lines.
#[derive(Debug, Default)]
pub struct Line {
    pub repeats: Repeats,
    pub width: Option<String>,
    /// Each with the words that tell what it is.
    pub names: Vec<(Term, String)>,
    /// All that was said of it.
    pub words: String,
    /// The same, by clause, each up to its verb.
    pub clauses: Vec<String>,
    pub is_last: bool,
    /// The words may be read another way.
    pub is_unsure: bool,
    /// The index of its first row, where that is shown.
    pub first_index: Option<i128>,
    /// The sentence in which it is first spoken of, and where.
    pub start: (usize, usize),
}

#[derive(Debug, Default)]
pub struct Outline {
    pub lines: Vec<Line>,
    pub cases_from: Option<usize>,
    /// The parts of sentences that have been understood as layout, by sentence.
    pub spans: Vec<(usize, Range<usize>)>,
}

/// A count as a layout writes it.
pub fn count(sentence: &Sentence, text: &str) -> String {
    if let Some(place) = NUMERALS.iter().position(|words| words.split(' ').any(|it| it == text)) {
        return (place + 1).to_string();
    }
    tidy_count(&sentence.spelled(text))
}

pub fn tidy_count(text: &str) -> String {
    let text = text.replace([' ', '(', ')'], "");
    let text = regex!(r"^(\w+)\*2$|^2([A-Za-z])$").replace(&text, "2*$1$2").replace("3N", "3*N");
    regex!(r"^([A-Za-z])\^2$").replace(&text, "$1*$1").into_owned()
}

/// The name that a term gives to a value.
pub fn name_of(term: &Term) -> String {
    let is_one_value =
        term.run.is_none() && !term.indexes.iter().any(|it| it.contains(['i', 'j', 'k', 'r', 'c']));
    let name = if is_one_value { term.joined() } else { term.base.replace('.', "") };
    // Copying makes `Ai` of Aᵢ.
    regex!("^([A-Za-z])(?:i|j|ij)$").replace(&name, "$1").into_owned()
}

pub fn is_indexed(term: &Term) -> bool {
    name_of(term).len() < term.joined().replace('.', "").len()
}

impl Line {
    /// As in "둘째 줄과 셋째 줄에 각각 A와 B가", where the two lines need not be alike.
    fn is_two_lines(&self) -> bool {
        self.repeats == Repeats::Times("2".into())
            && regex!("각각.*[와과] |[와과] .*각각").is_match(&self.words)
    }

    /// Makes a line of each name, if it is two such lines.
    fn parted(self) -> Vec<Self> {
        if !self.is_two_lines() || self.names.len() != 2 || self.width.is_some() {
            return vec![self];
        }
        let own = |name: &(Term, String)| Self {
            names: vec![name.clone()],
            words: name.1.clone(),
            start: self.start,
            is_unsure: true,
            ..Self::default()
        };
        self.names.iter().map(own).collect()
    }
}

impl Outline {
    pub fn of_prose(sentences: &[Sentence]) -> Self {
        let mut outline = Self::default();
        for (number, sentence) in sentences.iter().enumerate() {
            outline.read(number, sentence);
        }
        outline.lines.truncate(MOST_LINES);
        outline
    }

    fn read(&mut self, number: usize, sentence: &Sentence) {
        let text = &without_formulas(&sentence.text);
        let gives = regex!(
            r"주어 ?[지진집져질]|입력(된|됩|받|으로|한|되)|들어[온옵오]|나[온옵]|으?로 시작하며|적혀|표시|이루어|구성|contain|give[ns]|consist|follow|\bha(s|ve)\b|with|will be|there (is|are)"
        );
        let mut anchors: Vec<(Range<usize>, Anchor, Option<String>)> = Vec::new();
        for (row, &anchor) in ANCHORS.iter() {
            for found in row.captures_iter(text) {
                let span = found.get(0).map_or(0..0, |it| it.range());
                // "The first line" begins inside "테스트 케이스의 첫".
                let span = span.start
                    ..span.end - if found[0].ends_with('첫') { '첫'.len_utf8() } else { 0 };
                if anchors
                    .iter()
                    .all(|(other, ..)| other.end <= span.start || span.end <= other.start)
                {
                    let mut counts =
                        found.iter().skip(1).flatten().map(|it| count(sentence, it.as_str()));
                    let counted = match (anchor, counts.next(), counts.next()) {
                        (Anchor::Through, Some(first), Some(last)) => lines_through(&first, &last),
                        (_, count, _) => count,
                    };
                    anchors.push((span, anchor, counted));
                }
            }
        }
        anchors.sort_by_key(|(span, ..)| span.start);
        self.spans.extend(anchors.iter().map(|(span, ..)| (number, span.clone())));

        let is_about_format = regex!(
            r"표준 ?입력|다음과 같이 구성|개의 테스트|테스트 ?(케이스|데이터)로|standard input|test cases\W*$"
        )
        .is_match(text);
        if anchors.is_empty() {
            let cases =
                regex!("({name}) ?개의 테스트").captures(text).filter(|_| self.lines.is_empty());
            if let Some(count) = cases.and_then(|it| sentence.terms(&it[1]).next().cloned()) {
                self.lines.push(Line {
                    names: vec![(count, String::new())],
                    words: "테스트 케이스의 수".into(),
                    ..Line::default()
                });
                return;
            }
            let awaits_a_line = self.lines.len() == self.cases_from.unwrap_or(0);
            if awaits_a_line && gives.is_match(text) && !is_about_format {
                self.begin((number, 0));
            }
            let has_a_list = regex!(r"{name},? ?[와과,] ?{name}|{name} {name}|{name} and {name}")
                .is_match(text)
                && !text.contains(['≤', '<'])
                && !text.contains("않");
            if !is_about_format
                && self.lines.last().is_some_and(|it| it.names.is_empty())
                && ((gives.is_match(text) && !text.contains("않")) || has_a_list)
            {
                self.describe(number, sentence, text, 0..text.len());
            }
            return;
        }
        // Anchors with nothing given between them speak of the same lines.
        let (mut is_open, mut from) = (false, 0);
        for (place, (span, anchor, counted)) in anchors.iter().enumerate() {
            let end = anchors.get(place + 1).map_or(text.len(), |it| it.0.start);
            let clause = &text[span.end..end];
            // In "첫째 줄에 S가 둘째 줄에 T가 주어진다", the verb comes last.
            let is_one_of_a_series = anchors.get(place + 1).is_some_and(|it| it.1 == Anchor::Next)
                && regex!(r"{name} *[이가] *$").is_match(clause);
            let says_something = gives.is_match(clause)
                || is_one_of_a_series
                || regex!(r"{name} *[이가]?,|[가-힣)], *$").is_match(clause);
            let last = self.lines.last().filter(|_| self.cases_from != Some(self.lines.len()));
            let is_new = match anchor {
                Anchor::EachCase => {
                    let is_first = self.cases_from.is_none()
                        && !is_open
                        && !regex!("^(의|.?) ?(개수|수)").is_match(clause);
                    let is_header_next =
                        self.lines.is_empty() && text[span.clone()].contains(['여', 'm', 'v']);
                    if is_first {
                        self.cases_from = Some(self.lines.len());
                    }
                    is_first
                        && says_something
                        && end == text.len()
                        && !is_about_format
                        && !is_header_next
                }
                _ if is_open => false,
                Anchor::Same => {
                    last.is_none_or(|it| {
                        it.repeats == Repeats::Once
                            && !it.names.is_empty()
                            && !text[..span.start].contains('그')
                    }) && !is_only_a_count(clause)
                }
                Anchor::Counted if is_only_a_count(clause) => false,
                Anchor::Counted
                    if regex!("(consists?|comprised|composed) of $")
                        .is_match(&text[..span.start])
                        && clause.is_empty() =>
                {
                    false
                }
                // "이후 T개의 테스트 케이스가 주어진다" only announces their lines.
                Anchor::Next if is_about_format && text.starts_with("이") && anchors.len() == 1 => {
                    false
                }
                _ => !text.starts_with('즉'),
            };
            // "입력은 총 5줄이다" may come before the lines are gone through.
            let begins_again = text[span.clone()].starts_with('첫') && self.cases_from.is_none();
            if is_new
                && begins_again
                && self.lines.len() == 1
                && self.lines[0].names.is_empty()
                && !regex!("의 수|개수").is_match(&self.lines[0].words)
            {
                self.lines.clear();
            }
            // A second "first line" is that of each case.
            if is_new
                && begins_again
                && regex!("의 수|개수").is_match(self.lines.first().map_or("", |it| &it.words))
            {
                self.lines.truncate(1);
                self.cases_from = Some(1);
            }
            if is_new {
                self.begin((
                    number,
                    if place == 0 && !text.starts_with(' ') { 0 } else { span.start },
                ));
                is_open = true;
            }
            let Some(line) = self.lines.last_mut() else { continue };
            match (anchor, counted) {
                (_, Some(count)) if is_open || text.starts_with('즉') => {
                    line.repeats = Repeats::Times(count.clone())
                }
                (Anchor::Onward | Anchor::Through, _)
                    if is_open && line.repeats == Repeats::Once =>
                {
                    line.repeats = Repeats::Often
                }
                (Anchor::Same, _)
                    if is_new && regex!("^(각|매|each|every)").is_match(&text[span.clone()]) =>
                {
                    line.repeats = Repeats::Often
                }
                (Anchor::Last, _) if is_new => line.is_last = true,
                _ => {}
            }
            if (says_something || end == text.len()) && !is_only_a_count(clause) {
                if is_open || (line.names.is_empty() && self.cases_from != Some(self.lines.len())) {
                    self.describe(number, sentence, text, from..end);
                }
                (is_open, from) = (false, end);
            }
        }
    }

    fn begin(&mut self, start: (usize, usize)) {
        self.lines.push(Line { start, ..Line::default() });
    }

    /// Takes the last line's width and names from a part of the sentence.
    fn describe(&mut self, number: usize, sentence: &Sentence, text: &str, part: Range<usize>) {
        let mut clause = text[part.clone()].to_owned();
        for (_, span) in self.spans.iter().filter(|it| it.0 == number && part.contains(&it.1.start))
        {
            blank(&mut clause, span.start - part.start..span.end.min(part.end) - part.start);
        }
        let widths = regex!(
            r"({number}|[두세네열]|다섯|여섯|일곱|여덟|아홉) *(?:개|장|명의|글자)|([두세네]|다섯) (?:정수|자연수|수|양의|실수)|길이가? ({number})[의인]|({number}|two|three|four|five|six) (?:[a-z-]+ ){0,2}?(?:integers|numbers|characters|values)|of length ({number})"
        );
        let mut width = None;
        for found in widths.captures_iter(&clause.clone()) {
            let Some(counted) = found.iter().skip(1).flatten().next() else { continue };
            if regex!("^ ?(개|장)? ?(이[하상]|의? ?테스트)").is_match(&clause[counted.end()..])
                || clause[..counted.start()].ends_with('~')
            {
                continue;
            }
            let counted_text = count(sentence, counted.as_str());
            // "두 정수와 N개의 수" has N, and "세 수, 처음 두 수는" has three.
            let is_a_name = |text: &String| text.parse::<u32>().is_err();
            width = width
                .filter(|it| is_a_name(it) || !is_a_name(&counted_text))
                .or(Some(counted_text));
            self.spans.push((number, part.start + counted.start()..part.start + counted.end()));
            blank(&mut clause, counted.range());
        }
        let width_of_a_pair = clause.contains("한 쌍씩").then(|| "2".to_owned());
        let earlier =
            Vec::from_iter(self.lines.iter().flat_map(|it| &it.names).map(|it| name_of(&it.0)));
        let Some(line) = self.lines.last_mut() else { return };
        let refers = regex!(
            r"^[^ -~이가와과은는도로으명\u{e000}-\u{f000}]|^ ?([-+*] ?\S+ ?)?(의|를|을|에|번|행|열|보다|이[하상]|부터|까지|좌표|축|초|층|자리|-?th\b|-좌표|[*^]|[가-힣]{2,}(의|에|을|를) )"
        );
        let (mut from, mut has_verb) = (0, false);
        for (at, mark) in clause.char_indices() {
            has_verb |=
                sentence.is_korean && !line.names.is_empty() && clause[at..].starts_with("주어");
            let Some(term) = sentence.term(mark).filter(|_| !has_verb) else { continue };
            let (name, after) = (name_of(term), &clause[at + mark.len_utf8()..]);
            if let Some(run) = &term.run {
                width = Some(run_length(&run.first, &run.last));
            }
            let is_given_as = after.trim_start().starts_with("의 형")
                || regex!("^ ?[을를] (입력|순서대로|차례)").is_match(after);
            let is_listed =
                from > 0 && clause[from..at].trim() == "," && after.starts_with(['의', '을', '를']);
            let is_reference = term.is_length
                || (refers.is_match(after) && !is_given_as && !is_listed)
                || clause[..at].ends_with(['*', '^', '+', '-']);
            let is_known =
                earlier.contains(&name) || line.names.iter().any(|it| name_of(&it.0) == name);
            let is_a_word =
                term.indexes.is_empty() && regex!("^[A-Za-z][a-z]{3,}$").is_match(&name);
            // As in "공 i (1 ≤ i ≤ N)의 무게", where the formula has been blanked.
            let is_an_index =
                ["i", "j"].contains(&&*name) && after.trim_start().starts_with(['의', '번']);
            if !is_reference && !is_known && !is_a_word && !is_an_index {
                let told = if sentence.is_korean { &clause[from..at] } else { &clause[..] };
                // In "좌표 x, y" the noun is for both.
                let shared = line.names.last().filter(|_| regex!("^[ ,와과]*$").is_match(told));
                let told = shared.map_or_else(|| sentence.spelled(told), |it| it.1.clone());
                line.names.push((term.clone(), told));
                from = at + mark.len_utf8();
            }
        }
        // In "M개의 쌍이 한 줄에 한 쌍씩" it is the lines that are counted.
        if let Some(count) =
            width.take_if(|_| width_of_a_pair.is_some() && line.repeats == Repeats::Once)
        {
            line.repeats = Repeats::Times(count);
        }
        line.width = width.or(line.width.take()).or(width_of_a_pair);
        let words = sentence.spelled(&clause);
        line.clauses.extend(words.split("주어진").next().map(String::from));
        line.words += &words;
    }

    /// Parts each [`Line::is_two_lines`] into a line for each name, unless the samples have two lines of two values.
    pub fn part_lines(&mut self, samples: &[String]) {
        let has_two_pairs = |sample: &String| {
            let widths = Vec::from_iter(sample.lines().map(|it| it.split_whitespace().count()));
            widths.windows(2).any(|it| it == [2, 2])
        };
        if !samples.iter().any(has_two_pairs) {
            self.lines =
                std::mem::take(&mut self.lines).into_iter().flat_map(Line::parted).collect();
        }
    }

    pub fn is_ambiguous(&self) -> bool {
        self.lines.iter().any(|it| it.is_unsure || it.is_two_lines())
    }

    pub fn hints(&self, bounded: &[String]) -> Hints {
        let is_a_count = |(_, words): &&(Term, String)| {
            regex!(r"(개수|의 수|길이|크기)\S*( 나타내는)?( 정수)? *$").is_match(words)
        };
        let hint = |line: &Line| {
            let names = Vec::from_iter(line.names.iter().map(|it| name_of(&it.0)));
            LineHint {
                repeats: line.repeats.clone(),
                bounded_names: names.iter().filter(|it| bounded.contains(it)).cloned().collect(),
                names,
                counts: line.names.iter().filter(is_a_count).map(|it| name_of(&it.0)).collect(),
                width: line.width.clone(),
                is_indexed: line.names.last().is_some_and(|it| is_indexed(&it.0)),
                is_grid: regex!("표에|행렬|지도|격자|맵|보드|배열|판|그림|matrix|grid")
                    .is_match(&line.words),
                is_count: regex!("(개수|의 수)[가는]").is_match(&line.words),
                is_list: line.names.is_empty() && regex!("각 |each ").is_match(&line.words),
                is_command: regex!("가 [012]인 경우").is_match(&line.words)
                    || (line.names.is_empty()
                        || line.names.len() > 2 && !bounded.contains(&name_of(&line.names[0].0)))
                        && regex!("쿼리|명령|연산|질의|함수|작업|quer|operation|command")
                            .is_match(&line.words),
                may_be_marker: line.is_last,
            }
        };
        let lines = Vec::from_iter(self.lines.iter().map(hint));
        let reserved = lines.iter().flat_map(|it| &it.names).chain(bounded).cloned().collect();
        let is_header = |line: &Line| {
            regex!(r"(테스트|케이스|데이터|case).{0,8}수|number of (test|case|data|problem set)")
                .is_match(&line.words)
        };
        let after_header = self.lines.first().is_some_and(is_header).then_some(1);
        Hints {
            lines,
            cases_from: after_header.or(self.cases_from),
            are_cases_counted: after_header.is_some(),
            reserved,
            ..Hints::default()
        }
    }
}

/// As in "각 테스트 케이스는 두 줄로 이루어져 있다", which gives nothing.
fn is_only_a_count(clause: &str) -> bool {
    regex!(r"^ ?(로 ?(이루어|구성)\S*( 있\S*)?|이[며다]\S*|로,) *$").is_match(clause)
}

/// How many lines there are from one to another, where each is a sum such as `N+2`.
fn lines_through(first: &str, last: &str) -> Option<String> {
    let mut names = Vec::from_iter(last.split('+').filter(|it| it.parse::<i64>().is_err()));
    let mut more =
        1 + last.split('+').filter_map(|it| it.parse::<i32>().ok()).map(i64::from).sum::<i64>();
    for term in first.split('+') {
        match term.parse::<i32>() {
            Ok(number) => more -= i64::from(number),
            Err(_) => drop(names.remove(names.iter().position(|it| *it == term)?)),
        }
    }
    Some(match (names.join("+"), more) {
        (names, 0) => names,
        (names, _) if names.is_empty() => more.to_string(),
        (names, _) => format!("{names}{more:+}"),
    })
}

/// How many values there are from one index to another.
pub fn run_length(first: &str, last: &str) -> String {
    match (first, last.strip_suffix("-1")) {
        ("0", Some(count)) => tidy_count(count),
        ("0", None) => {
            last.parse::<u16>().map_or(format!("{last}+1"), |it| (u32::from(it) + 1).to_string())
        }
        ("2", _) => format!("{last}-1"),
        _ => tidy_count(last),
    }
}

/// Puts spaces there, so that no place in the text moves.
pub fn blank(text: &mut String, span: Range<usize>) {
    text.replace_range(span.clone(), &" ".repeat(span.len()));
}

fn without_formulas(text: &str) -> String {
    let (mut rest, mut open) = (text.to_owned(), Vec::new());
    for (at, sign) in text.char_indices() {
        match sign {
            '(' => open.push(at),
            ')' if let Some(start) =
                open.pop().filter(|&it| text[it..at].contains(['≤', '<', '≥', '>', '=', '≠'])) =>
            {
                blank(&mut rest, start..at + 1);
            }
            _ => {}
        }
    }
    rest
}
