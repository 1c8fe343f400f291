//! What a statement says of its answers: whether several are right, and how near one must be.

use super::notation::plain;
use super::patterns::{Table, regex};
use super::samples::Sample;
use super::sections::{Kind, Sections};
use super::sentence::split;

#[derive(Debug, Default, PartialEq)]
pub struct Answers {
    pub tolerance: Option<f64>,
    /// The statement allows an absolute error, and names no relative one.
    pub is_absolute: bool,
    pub any_order: bool,
    pub ignore_case: bool,
    /// Several are right, in a way that none of the above covers.
    pub are_many: bool,
    pub is_interactive: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Freedom {
    AnyOrder,
    AnyCase,
    Many,
}

/// A row sees a sentence about the answer, less what earlier rows have taken. The first two let a
/// different output pass, so they are narrow. The others only withhold a verdict, so they are wide.
pub static FREEDOMS: Table<Freedom> = Table::new(&[
    (
        r"(?:print|output|return|answer)[^.,]*in any order|(?:출력|답|결과)[^.,]{0,12}순서는 (?:상관|관계) ?없|(?:아무|임의의) 순서(?:대?로|이?나)+ (?:출력|return|반환)",
        Freedom::AnyOrder,
    ),
    (
        r"(?:print|output|answer)[^.]*(?:in any case|letter in (?:upper|lower)\S* or|is case.insensitive)|대소문자.{0,8}(?:상관|관계) ?없이 출력",
        Freedom::AnyCase,
    ),
    (
        r"아무 ?(?:거나|것|순서|\S+이?나 )|임의의|어느 것|어떤 것을|중에?서? ?(?:아무|임의)|(?:그 ?중\S{0,2}|여러.{0,16}) (?:하나|한 ?가지)[를만] (?:출력|return|반환)|하나만 (?:출력|return)|순서.{0,4}(?:상관|관계) ?없",
        Freedom::Many,
    ),
    (
        r"(?:print|output|return|choose|pick|select)(?: \w+){0,4} any\b|any (?:one )?of them|any (?:valid|such|correct|possible|order|case)|(?:multiple|several|many) (?:\w+ )?(?:solutions|answers)|case.insensitive",
        Freedom::Many,
    ),
]);

pub fn read(sections: &Sections, samples: &[Sample]) -> Answers {
    let lines = || {
        [Kind::Opening, Kind::Story, Kind::Output, Kind::Constraints]
            .into_iter()
            .flat_map(|kind| sections.lines(kind))
    };
    let freedoms = freedoms(sections);
    let tolerance = lines().find_map(tolerance_in);
    let says = |words: [&str; 2]| lines().any(|line| words.iter().any(|word| line.contains(word)));
    let is_absolute =
        tolerance.is_some() && says(["absolute error", "절대 오차"]) && !says(["elative", "상대"]);
    // BOJ marks each problem that has a checker, and a tolerance is reason enough for one.
    let mut outputs = samples.iter().filter_map(|it| it.output.as_deref());
    let has_decimals = outputs.any(|it| it.contains('.') && regex!(r"\d\.\d").is_match(it));
    let needs_a_checker =
        lines().any(|it| it.contains("스페셜 저지")) && !(tolerance.is_some() && has_decimals);
    let is_interactive = |line: &str| {
        line.contains("인터랙티브") || line.to_lowercase().contains("this is an interactive ")
    };
    Answers {
        tolerance,
        is_absolute,
        any_order: freedoms.contains(&Freedom::AnyOrder),
        ignore_case: freedoms.contains(&Freedom::AnyCase),
        are_many: freedoms.contains(&Freedom::Many) || needs_a_checker,
        is_interactive: lines().any(is_interactive),
    }
}

/// A story may do things in any order too, so only what is said of the answer counts.
fn freedoms(sections: &Sections) -> Vec<Freedom> {
    let sentences = |kind| sections.lines(kind).flat_map(split).map(str::to_lowercase);
    let is_of_the_answer = |sentence: &String| {
        let words = ["print", "output", "return", "answer", "solutions", "출력", "답", "반환"];
        words.iter().any(|word| sentence.contains(word))
    };
    let elsewhere = sentences(Kind::Story).chain(sentences(Kind::Constraints));
    let of_the_output = sentences(Kind::Output).map(|it| (it, true));
    let asides = elsewhere.filter(is_of_the_answer).map(|it| (it, !sections.has(Kind::Output)));
    let mut found = Vec::new();
    for (mut sentence, is_decisive) in of_the_output.chain(asides) {
        for (row, &freedom) in FREEDOMS.iter() {
            if row.is_match(&sentence) {
                found.push(if is_decisive { freedom } else { Freedom::Many });
                sentence = row.replace_all(&sentence, "").into_owned();
            }
        }
    }
    found
}

/// The loosest that the line names, since a tighter one could accuse a right program.
fn tolerance_in(line: &str) -> Option<f64> {
    let cues = ["오차", "차이", "error", "within", "precision", "accura", "differ", "at least"];
    if !cues.iter().any(|word| line.contains(word)) {
        return None;
    } else if let Some(places) =
        regex!(r"at least \W?(\d\d?)\W? (?:digits after|decimal places)").captures(line)
    {
        return format!("1e-{}", &places[1]).parse().ok();
    } else if !regex!("오차|답|출력|error|answer|output|print|precision|accura").is_match(line)
    {
        return None;
    }
    let line = plain(line);
    let found = regex!(r"(?:10 ?\^? ?\(?|1[eE])- ?(\d+)|\b(0\.0*[15])\b").captures_iter(&line);
    let value = |it: regex_lite::Captures| match it.get(1) {
        Some(power) => format!("1e-{}", power.as_str()).parse().ok(),
        None => it[2].parse().ok(),
    };
    found.filter_map(value).filter(|it| *it < 1.0).reduce(f64::max)
}
