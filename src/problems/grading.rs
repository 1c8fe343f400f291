//! Compares an output with the right one, and says how they differ.

use crate::check::mistake::{same_tokens, tokens};
use crate::check::subject::Mismatch;
use crate::text::{Lang, Phrase, cut, say};

/// What is wrong with one output.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Difference {
    Empty,
    TooHigh,
    TooLow,
    /// It gives a route, or a cost, where there is none.
    ClaimsRoute,
    /// It says that there is no route where there is one.
    MissesRoute,
    /// Step `number` of its route, counted from 1, is not a move that can be made.
    IllegalStep {
        number: usize,
        from: i128,
        to: String,
    },
    WrongStart {
        start: i128,
    },
    WrongEnd {
        end: i128,
        target: i128,
    },
    /// Its route is a best one, but a number printed with it is not the route's.
    Miscounted,
    /// Its route is a best one, but the problem asks for the first.
    NotFirst,
    Other,
}

/// Compares token by token. `unreachable` is the output that means that there is no route.
pub fn compare(expected: &str, output: &str, unreachable: Option<&str>) -> Option<Difference> {
    if same_tokens(expected, output) {
        return None;
    }
    let means_no_route = |text| unreachable.is_some_and(|words| same_tokens(words, text));
    let (wanted, got): (Vec<_>, Vec<_>) = (tokens(expected).collect(), tokens(output).collect());
    let first_number = |tokens: &[&str]| tokens.first()?.parse::<i128>().ok();
    Some(if got.is_empty() {
        Difference::Empty
    } else if means_no_route(output) {
        Difference::MissesRoute
    } else if means_no_route(expected) {
        let is_a_cost = got.len() == 1 && got[0].parse::<u64>().is_ok();
        if is_a_cost { Difference::ClaimsRoute } else { Difference::Other }
    } else {
        match first_number(&wanted).zip(first_number(&got)).filter(|_| got.len() == wanted.len()) {
            Some((wanted, got)) if got > wanted => Difference::TooHigh,
            Some((wanted, got)) if got < wanted => Difference::TooLow,
            _ => Difference::Other,
        }
    })
}

/// How many values of a wrong output come before the first that differs. A line that differs may be
/// another best route, so it counts only if it `is_wrong` among the right output's other lines.
pub fn right_values(
    expected: &str,
    output: &str,
    is_wrong: impl Fn(&str) -> bool,
) -> Option<usize> {
    let same = tokens(expected).zip(tokens(output)).take_while(|(a, b)| a == b).count();
    let mut lines = Vec::from_iter(expected.lines());
    let differs = |(_, (a, b)): &(usize, (&str, &str))| !same_tokens(a, b);
    let Some((at, (_, line))) = expected.lines().zip(output.lines()).enumerate().find(differs)
    else {
        return Some(same);
    };
    lines[at] = line;
    is_wrong(&lines.join("\n")).then_some(same)
}

impl From<Difference> for Mismatch {
    fn from(difference: Difference) -> Self {
        let words = |lang| difference.describe(lang).unwrap_or_default();
        Self {
            why: (difference != Difference::Other).then(|| Phrase::of(words)),
            advice: difference.advice(),
            ..Self::default()
        }
    }
}

impl Difference {
    fn advice(&self) -> Option<Phrase> {
        Some(match self {
            Self::Other => return None,
            Self::Empty => Phrase::new(
                "On some input it prints nothing. Which way through your code reaches no print?",
                "아무것도 출력하지 않는 입력이 있습니다. 출력하지 않고 끝나는 분기가 어디인가요?",
            ),
            Self::TooHigh => Phrase::new(
                "On some input it misses a better route. Which routes does your code never try, or give up on too soon?",
                "더 짧은 경로를 놓치는 입력이 있습니다. 내 코드가 아예 시도하지 않거나 너무 일찍 포기하는 경로는 무엇인가요?",
            ),
            Self::TooLow => Phrase::new(
                "On some input its answer is lower than any route allows. Which step does your code not count, or allow against the rules?",
                "어떤 경로보다도 작은 답을 내는 입력이 있습니다. 세지 않는 단계나 규칙에 어긋나는데 허용하는 단계가 있나요?",
            ),
            Self::ClaimsRoute => Phrase::new(
                "On some input it finds a route where there is none. How does your code know that it has really reached the target?",
                "경로가 없는데 있다고 답하는 입력이 있습니다. 목표에 실제로 도달했는지 어떻게 확인하나요?",
            ),
            Self::MissesRoute => Phrase::new(
                "On some input it finds no route where there is one. When does your code give up?",
                "경로가 있는데 없다고 답하는 입력이 있습니다. 내 코드는 언제 탐색을 포기하나요?",
            ),
            Self::IllegalStep { .. } | Self::WrongStart { .. } | Self::WrongEnd { .. } => {
                Phrase::new(
                    "On some input the route that it prints cannot be followed. Replay its steps by the statement's rules.",
                    "출력한 경로를 그대로 따라갈 수 없는 입력이 있습니다. 문제의 규칙대로 한 단계씩 따라가 보세요.",
                )
            }
            Self::Miscounted | Self::NotFirst => Phrase::new(
                "On some input it finds a best route, but does not print what is asked. Read the output section again.",
                "최단 경로는 찾지만 요구한 대로 출력하지 않는 입력이 있습니다. 출력 조건을 다시 읽어 보세요.",
            ),
        })
    }

    fn describe(&self, lang: Lang) -> Option<String> {
        Some(match self {
            Self::Other => return None,
            Self::Empty => say!(lang, "It printed nothing.", "아무것도 출력하지 않았습니다."),
            Self::TooHigh => say!(
                lang,
                "Too high: there is a shorter route.",
                "답이 너무 큽니다. 더 짧은 경로가 있습니다."
            ),
            Self::TooLow => say!(
                lang,
                "Impossibly low: no route is that short.",
                "답이 너무 작습니다. 그렇게 짧은 경로는 없습니다."
            ),
            Self::ClaimsRoute => say!(
                lang,
                "It found a route, but there is none.",
                "경로가 없는데 있다고 답했습니다."
            ),
            Self::MissesRoute => say!(
                lang,
                "It found no route, but there is one.",
                "경로가 있는데 없다고 답했습니다."
            ),
            Self::IllegalStep { number, from, to } => {
                let to = cut(to, 40);
                say!(
                    lang,
                    "Step {number} of its route is illegal: from {from}, '{to}' is not a move that can be made.",
                    "경로의 {number}번째 이동이 규칙에 어긋납니다 (현재 값: {from}, 출력한 이동: '{to}')."
                )
            }
            Self::WrongStart { start } => say!(
                lang,
                "Its route does not begin at {start}.",
                "경로가 시작 값({start})에서 출발하지 않습니다."
            ),
            Self::WrongEnd { end, target } => say!(
                lang,
                "Its route ends at {end}, not at {target}.",
                "경로가 목표({target})가 아닌 곳({end})에서 끝납니다."
            ),
            Self::Miscounted => say!(
                lang,
                "Its route is a best one, but what it printed with the route is wrong.",
                "경로는 최단 경로지만 함께 출력한 내용이 틀렸습니다."
            ),
            Self::NotFirst => say!(
                lang,
                "Its route is a best one, but the problem asks for the first in the moves' order.",
                "최단 경로는 맞지만, 문제는 연산 순서상 가장 앞서는 경로를 요구합니다."
            ),
        })
    }
}
