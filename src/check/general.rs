//! The mistakes that every problem shares. Their models need only the right output.

use super::mistake::{Basis, Change, Mistake, Model, Prediction, Symptom, tokens};
use super::subject::Oracle;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::source::Source;
use crate::text::{Phrase, cut, one_line, phrase};

pub const EXTRA_OUTPUT: Mistake = Mistake {
    id: "extra-output",
    mended_by: &[Change::Structure],
    does: Phrase::new("prints more than the answer", "정답 말고 다른 내용도 출력합니다"),
    hint: Phrase::new(
        "The judge reads all that you print, prompts and debugging text included.",
        "채점기는 입력 안내 문구와 디버깅용 출력까지 모두 답으로 읽습니다.",
    ),
};

pub const MISSING_OUTPUT: Mistake = Mistake {
    id: "missing-output",
    mended_by: &[Change::Structure, Change::Comparison],
    does: Phrase::new("leaves out a line of the output", "출력해야 할 줄을 빠뜨립니다"),
    hint: Phrase::new(
        "How many lines does the statement ask for? Does every way through your code print them all?",
        "문제가 요구하는 출력은 몇 줄인가요? 코드가 어느 분기로 가든 그 줄을 모두 출력하나요?",
    ),
};

pub const OVERFLOW: Mistake = Mistake {
    id: "overflow",
    mended_by: &[Change::Wider],
    does: Phrase::new("overflows an integer", "정수 오버플로가 납니다"),
    hint: Phrase::new(
        "How large can a value get, even for a moment, and how much does its type hold?",
        "계산 도중에라도 값이 얼마나 커질 수 있나요? 그 자료형에는 얼마까지 담을 수 있나요?",
    ),
};

pub const LOST_PRECISION: Mistake = Mistake {
    id: "lost-precision",
    mended_by: &[Change::Wider, Change::Operator],
    does: Phrase::new(
        "rounds large whole numbers as floating point does",
        "큰 정수를 부동소수점 수처럼 반올림합니다",
    ),
    hint: Phrase::new(
        "A double holds whole numbers exactly only up to 2^53. How large can the input be?",
        "double은 2^53까지의 정수만 정확히 담습니다. 입력은 얼마나 커질 수 있나요?",
    ),
};

pub const IGNORES_INPUT: Mistake = Mistake {
    id: "ignores-input",
    mended_by: &[],
    does: Phrase::new(
        "prints the same whatever the input is",
        "입력과 상관없이 같은 답을 출력합니다",
    ),
    hint: Phrase::new(
        "Is every value read from standard input, and does it reach what is printed?",
        "입력을 빠짐없이 표준 입력에서 읽나요? 읽은 값이 출력하는 값에 반영되나요?",
    ),
};

const IGNORES_ARGUMENTS: Mistake = Mistake {
    id: "ignores-input",
    mended_by: &[],
    does: Phrase::new(
        "returns the same whatever the arguments are",
        "인자와 상관없이 같은 값을 반환합니다",
    ),
    hint: Phrase::new(
        "Does every way through the function return its answer, and do the arguments reach that?",
        "어느 분기로 가든 답을 return하나요? 인자가 반환하는 값에 반영되나요?",
    ),
};

type Predict = Box<dyn Fn(&str) -> Prediction<'static>>;

pub fn models<'a, O: Oracle>(
    counterexample: &Trial<O>,
    source: &Source,
) -> Vec<Model<'a, O::Case, O::Answer>> {
    let mut all: Vec<(Mistake, Predict)> = vec![(OVERFLOW, Box::new(wrapped))];
    // What a function prints does not count.
    if source.callee().is_none() {
        all.extend(
            PLACES.map(|holds| (EXTRA_OUTPUT, Box::new(move |it: &str| among(it, holds)) as _)),
        );
        all.extend(
            CUTS.map(|kept| (MISSING_OUTPUT, Box::new(move |it: &str| without(it, kept)) as _)),
        );
    }
    let ignores_input = if source.callee().is_some() { IGNORES_ARGUMENTS } else { IGNORES_INPUT };
    let printed = counterexample.execution.output.clone();
    if counterexample.verdict == Verdict::WrongAnswer && !printed.trim().is_empty() {
        all.push((ignores_input, Box::new(move |right| Prediction::prints(&printed, right))));
    }
    let is_silent = source.callee().is_none() && counterexample.execution.output.trim().is_empty();
    let silent = is_silent.then(|| silent_on::<O>(counterexample.expected().trim()));
    let all = all.into_iter().map(|(mistake, predict)| model::<O>(mistake, predict));
    all.chain(silent).collect()
}

fn model<'a, O: Oracle>(mistake: Mistake, predict: Predict) -> Model<'a, O::Case, O::Answer> {
    Model {
        basis: Basis::Output,
        ..Model::new(mistake, move |_, answer: &O::Answer| {
            if O::is_known(answer) { predict(answer.as_ref()) } else { Prediction::Unknown }
        })
    }
}

/// It never prints this one answer, such as the -1 that belongs after a search has run dry.
fn silent_on<'a, O: Oracle>(answer: &str) -> Model<'a, O::Case, O::Answer> {
    let (answer, shown) = (answer.to_owned(), cut(&one_line(answer), 30));
    let predict = move |right: &str| match right.trim() == answer {
        true => Prediction::prints("", right),
        false => Prediction::Right,
    };
    let seen = phrase!(
        "It printed nothing each time that the answer was {shown}.",
        "정답이 다음과 같을 때마다 아무것도 출력하지 않았습니다: {shown}"
    );
    Model {
        divergence: Box::new(move |_, _| Some(seen.clone())),
        ..model::<O>(MISSING_OUTPUT, Box::new(predict))
    }
}

/// The numbers in a text, even where they touch other characters.
pub fn numbers(text: &str) -> Vec<&str> {
    let pieces = text.split(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
    pieces
        .map(|piece| piece.trim_end_matches(['.', '-']))
        .filter(|piece| !piece.is_empty())
        .collect()
}

/// Whether an output holds the right one: at its end, at its start, or on lines of their own.
const PLACES: [fn(&str, &str) -> bool; 3] = [
    |output, right| match numbers(right)[..] {
        [] => output.trim_end().ends_with(right.trim()),
        ref numbers_of_right => numbers(output).ends_with(numbers_of_right),
    },
    |output, right| !numbers(right).is_empty() && numbers(output).starts_with(&numbers(right)),
    |output, right| {
        right.lines().all(|line| output.lines().any(|printed| tokens(printed).eq(tokens(line))))
    },
];

fn among(right: &str, holds: fn(&str, &str) -> bool) -> Prediction<'static> {
    let right = right.to_owned();
    let length = |text: &str| tokens(text).map(str::len).sum::<usize>();
    Prediction::RightOr(Symptom::Chatters(Box::new(move |output| {
        length(output) > length(&right) && holds(output, &right)
    })))
}

/// Whether a line is printed, by its place from 0 and the number of lines: none is, only the first,
/// all but the first, or all but the last.
const CUTS: [fn(usize, usize) -> bool; 4] = [
    |_, _| false,
    |place, _| place == 0,
    |place, count| place > 0 || count == 1,
    |place, count| place + 1 < count || count == 1,
];

fn without(right: &str, is_kept: fn(usize, usize) -> bool) -> Prediction<'static> {
    let count = right.lines().count();
    let kept = right.lines().enumerate().filter(|&(place, _)| is_kept(place, count));
    Prediction::prints(kept.map(|(_, line)| line).collect::<Vec<_>>().join("\n"), right)
}

/// The right output, with each whole number cut to 32 bits.
fn wrapped(right: &str) -> Prediction<'static> {
    let wrap = |token: &str| match token.parse::<i128>() {
        Ok(number) if i32::try_from(number).is_err() => (number as i32).to_string(),
        _ => token.to_owned(),
    };
    Prediction::prints(tokens(right).map(wrap).collect::<Vec<_>>().join(" "), right)
}
