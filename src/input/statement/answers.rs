//! What a statement says of its answers: whether several are right, and how near one must be.

use super::notation::plain;
use super::patterns::{Table, regex};
use super::samples::Sample;
use super::sections::{Kind, Sections};

#[derive(Debug, Default, PartialEq)]
pub struct Answers {
    pub tolerance: Option<f64>,
    pub any_order: bool,
    pub ignore_case: bool,
    /// Several are right, in a way that none of the above covers.
    pub are_many: bool,
    /// Every input has something to print.
    pub are_never_empty: bool,
    pub is_interactive: bool,
}

#[derive(Debug, PartialEq)]
pub enum Freedom {
    AnyOrder,
    AnyCase,
    Many,
    Interactive,
}

pub static FREEDOMS: Table<Freedom> = Table::new(&[
    (r"in any order|순서는 (상관|관계) ?없|아무 순서|임의의 순서", Freedom::AnyOrder),
    (r"in any case|case.insensitive|대소문자.{0,8}(상관|관계) ?없이 출력", Freedom::AnyCase),
    (
        r"아무 ?(거나|것이나|것|방법이나|답이나)|(그 ?중|중에서?) (아무|임의)|어느 것을|어떤 것을 출력|하나만 (출력|return)|스페셜 저지",
        Freedom::Many,
    ),
    (
        r"(print|output|return) any\b|any (one )?of them|any (valid|such|correct|possible) \w+ (is|will)|(multiple|several|many) (possible |valid |correct )?(solutions|answers)",
        Freedom::Many,
    ),
    (r"인터랙티브|this is an interactive (problem|task)", Freedom::Interactive),
]);

pub fn read(sections: &Sections, samples: &[Sample], has_call: bool) -> Answers {
    let lines = [Kind::Story, Kind::Output, Kind::Constraints, Kind::Opening]
        .map(|kind| Vec::from_iter(sections.lines(kind)));
    let text = lines.concat().join("\n").to_lowercase();
    // A story may do things in any order too, so only what is said of the answer counts.
    let of_answers = text.split(['\n', '.']).filter(|it| {
        ["print", "output", "return", "answer", "출력"].iter().any(|word| it.contains(word))
    });
    let of_answers = Vec::from_iter(of_answers).join("\n");
    let says = |wanted: Freedom| {
        let text = if matches!(wanted, Freedom::AnyOrder | Freedom::AnyCase) {
            &of_answers
        } else {
            &text
        };
        FREEDOMS.iter().any(|(row, freedom)| *freedom == wanted && row.is_match(text))
    };
    let outputs = || samples.iter().filter_map(|it| it.output.as_deref());
    let has_decimals = outputs().any(|it| it.contains('.') && regex!(r"\d\.\d").is_match(it));
    let tolerance = lines.concat().into_iter().find_map(tolerance_in);
    let (any_order, ignore_case) = (says(Freedom::AnyOrder), says(Freedom::AnyCase));
    let is_one_value =
        outputs().count() > 0 && outputs().all(|it| it.split_whitespace().count() == 1);
    let may_be_a_list = regex!(
        r"모두|모든|하나씩|마다|각|순서|않는다|않습니다|\b(all|each|every|nothing|empty|string)\b|문자열|단어"
    );
    // A function may answer an empty list with nothing, but never a number.
    let returns_a_value =
        has_call && outputs().count() > 0 && outputs().all(|it| !it.starts_with(['[', 'n']));
    Answers {
        tolerance,
        any_order,
        ignore_case,
        are_many: says(Freedom::Many) && !(tolerance.is_some() && has_decimals),
        are_never_empty: returns_a_value
            || !has_call
                && is_one_value
                && !lines[1].is_empty()
                && !may_be_a_list.is_match(&lines[1].join("\n").to_lowercase()),
        is_interactive: says(Freedom::Interactive),
    }
}

/// The loosest that the line names, since a tighter one could accuse a right program.
fn tolerance_in(line: &str) -> Option<f64> {
    if !["오차", "error", "within", "precision", "accura"].iter().any(|word| line.contains(word))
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
