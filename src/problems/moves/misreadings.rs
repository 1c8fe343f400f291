//! The misread rules, in words. Each quotes the rule as the problem's file has it.

use crate::check::mistake::{Change, Mistake};
use crate::text::{Phrase, phrase, say};

pub const MOVE_MISSING: &str = "move-missing";
pub const GUARD_IGNORED: &str = "guard-ignored";
pub const RULE_MISREAD: &str = "rule-misread";

pub const COST_IGNORED: Mistake = Mistake {
    id: "cost-ignored",
    mended_by: &[Change::ByOne],
    does: Phrase::new(
        "counts moves instead of adding up their costs",
        "비용을 더하지 않고 연산 횟수를 셉니다",
    ),
    hint: Phrase::new("Do all the moves cost the same?", "모든 연산의 비용이 같나요?"),
};

pub const RANGE_CUT_SHORT: Mistake = Mistake {
    id: "range-cut-short",
    mended_by: &[Change::Comparison, Change::ByOne, Change::Constant],
    does: Phrase::new("searches too narrow a range", "탐색 범위가 너무 좁습니다"),
    hint: Phrase::new(
        "How low and how high can a best route go, even past the target? Can your code visit both?",
        "최단 경로는 목표를 지나칠 수도 있습니다. 얼마나 작은 값과 큰 값까지 갈 수 있고, 내 코드가 둘 다 방문할 수 있나요?",
    ),
};

pub const RANGE_TOO_WIDE: Mistake = Mistake {
    id: "range-too-wide",
    mended_by: &[Change::Comparison, Change::ByOne, Change::Constant],
    does: Phrase::new("goes past a bound that the problem sets", "문제가 정한 범위를 벗어납니다"),
    hint: Phrase::new(
        "What are the least and the greatest value that the statement allows on the way? Does your code stop at both?",
        "도중에 허용되는 가장 작은 값과 가장 큰 값은 무엇인가요? 내 코드는 양쪽 끝에서 모두 멈추나요?",
    ),
};

pub const ENDS_SWAPPED: Mistake = Mistake {
    id: "ends-swapped",
    mended_by: &[Change::Swap],
    does: Phrase::new(
        "makes the moves from the target to the start",
        "목표에서 시작 쪽으로 연산을 그대로 적용합니다",
    ),
    hint: Phrase::new(
        "Which value is the start? To search from the other end, what must each move become?",
        "어느 값이 시작인가요? 반대쪽에서 탐색하려면 각 연산을 어떻게 바꿔야 할까요?",
    ),
};

/// Where in the rules a formula stands: in a move, or at a part of the state, by their names.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    Result(&'a Phrase, &'a str),
    Condition(&'a Phrase),
    Cost(&'a Phrase),
    LastChoice(&'a Phrase),
    Start(&'a str),
    Top(&'a str),
    Target,
    Forbidden,
    MaxCost,
}

/// Words about a move, whose name they have as `{name}`.
macro_rules! of_move {
    ($name:ident, $en:literal, $ko:literal) => {
        Phrase::of(|lang| {
            let $name = lang.pick($name);
            say!(lang, $en, $ko)
        })
    };
}

fn missing(does: Phrase) -> Mistake {
    Mistake {
        id: MOVE_MISSING,
        mended_by: &[Change::Operator, Change::Comparison, Change::Constant],
        does,
        hint: Phrase::new(
            "Compare the statement's moves with those that your code can make, and when.",
            "문제의 연산을 내 코드가 하는 연산, 그리고 그 조건과 비교해 보세요.",
        ),
    }
}

/// Altogether, or with one choice of its parameters.
pub fn move_missing(name: &Phrase, choice: Option<&str>) -> Mistake {
    missing(match choice {
        None => of_move!(name, "never uses the move {name}", "{name} 연산을 쓰지 않습니다"),
        Some(choice) => of_move!(
            name,
            "never makes the move {name} with {choice}",
            "{name} 연산에서 {choice}인 경우를 빠뜨립니다"
        ),
    })
}

pub fn choice_missing(name: &Phrase) -> Mistake {
    missing(of_move!(
        name,
        "leaves out one of the ways to make the move {name}",
        "{name} 연산의 경우 중 하나를 빠뜨립니다"
    ))
}

pub fn guard_ignored(name: &Phrase, condition: &str) -> Mistake {
    Mistake {
        id: GUARD_IGNORED,
        mended_by: &[Change::Comparison],
        does: of_move!(
            name,
            "ignores the rule \"{condition}\" of the move {name}",
            "{name} 연산을 할 때 \"{condition}\" 조건을 확인하지 않습니다"
        ),
        hint: Phrase::new(
            "Read again when that move may be made.",
            "그 연산을 언제 쓸 수 있는지 다시 읽어 보세요.",
        ),
    }
}

fn unchecked(does: Phrase) -> Mistake {
    Mistake {
        id: GUARD_IGNORED,
        mended_by: &[Change::Comparison, Change::Constant],
        does,
        hint: Phrase::new(
            "Read again where a move may end. Does your code test that before each one?",
            "어디로 이동할 수 있는지 다시 읽어 보세요. 이동할 때마다 그 조건을 확인하나요?",
        ),
    }
}

pub fn guards_ignored(conditions: &str) -> Mistake {
    unchecked(phrase!(
        "checks none of the rules on when a move may be made ({conditions})",
        "연산의 조건({conditions})을 하나도 확인하지 않습니다"
    ))
}

pub fn forbidden_entered(condition: &str) -> Mistake {
    unchecked(phrase!(
        "goes where the problem forbids it to ({condition})",
        "갈 수 없는 곳({condition})으로도 이동합니다"
    ))
}

fn misread(does: Phrase) -> Mistake {
    Mistake {
        id: RULE_MISREAD,
        mended_by: &[Change::Constant, Change::ByOne, Change::Comparison, Change::Variable],
        does,
        hint: Phrase::new(
            "Read the statement's rules again, one at a time, and find each in your code. Is every number and condition the same?",
            "문제의 규칙을 하나씩 다시 읽으며 내 코드에서 찾아보세요. 수와 조건이 모두 똑같나요?",
        ),
    }
}

pub fn costs_otherwise(names: &Phrase, count: usize, old: &str, new: &str) -> Mistake {
    let moves = if count == 1 { "the move" } else { "each of the moves" };
    misread(Phrase::of(|lang| {
        let names = lang.pick(names);
        say!(
            lang,
            "counts {new} for {moves} {names}, where the problem counts {old}",
            "{names} 연산의 비용을 {old} 대신 {new}만큼 셉니다"
        )
    }))
}

pub fn with_also(first: Mistake, second: &Mistake) -> Mistake {
    let does = Phrase::of(|lang| {
        let [first, second] = [&first.does, &second.does].map(|it| lang.pick(it));
        say!(lang, "{first}, and {second}", "{first}. 또 {second}")
    });
    Mistake { does, ..first }
}

/// The move gives `result` from one value, or else wherever it should give 0.
pub fn wraps_wrongly(name: &Phrase, from: Option<&str>, result: &str) -> Mistake {
    misread(match from {
        Some(from) => of_move!(
            name,
            "wraps round wrongly in the move {name}, and takes {from} to {result}",
            "{name} 연산에서 범위의 끝을 잘못 처리합니다({from} → {result})"
        ),
        None => of_move!(
            name,
            "wraps round wrongly in the move {name}, and gets {result} in place of 0",
            "{name} 연산에서 범위의 끝을 잘못 처리해 0 대신 {result} 값을 얻습니다"
        ),
    })
}

pub fn change_dropped(name: &Phrase, part: &str) -> Mistake {
    misread(of_move!(
        name,
        "leaves {part} as it is in the move {name}, which must change it",
        "{name} 연산을 하고도 {part} 값을 바꾸지 않습니다"
    ))
}

pub fn target_widened(condition: &str) -> Mistake {
    misread(phrase!(
        "stops without checking the target's condition {condition}",
        "목표의 {condition} 조건을 확인하지 않고 멈춥니다"
    ))
}

pub fn target_narrowed(condition: &str) -> Mistake {
    misread(phrase!(
        "accepts the target only when {condition}, which the problem does not ask for",
        "문제에 없는 {condition} 조건까지 맞아야 도착한 것으로 봅니다"
    ))
}

pub fn limit_ignored(most: &str) -> Mistake {
    misread(phrase!(
        "ignores that a route may cost at most {most}",
        "비용이 {most} 이하여야 한다는 제한을 확인하지 않습니다"
    ))
}

pub fn other_formula(place: Place, old: &str, new: &str) -> Mistake {
    let place = &match place {
        Place::Result(name, part) => {
            of_move!(name, "{part} after the move {name}", "{name} 연산 뒤의 {part} 값")
        }
        Place::Condition(name) => {
            of_move!(name, "the condition of the move {name}", "{name} 연산의 조건")
        }
        Place::Cost(name) => of_move!(name, "the cost of the move {name}", "{name} 연산의 비용"),
        Place::LastChoice(name) => {
            of_move!(name, "the largest choice in the move {name}", "{name} 연산에서 고르는 최댓값")
        }
        Place::Start(part) => phrase!("{part} at the start", "{part}의 시작 값"),
        Place::Top(part) => phrase!("the largest {part}", "{part}의 최댓값"),
        Place::Target => Phrase::new("the target", "목표 조건"),
        Place::Forbidden => Phrase::new("where no move may end", "갈 수 없는 곳의 조건"),
        Place::MaxCost => Phrase::new("the most that a route may cost", "비용 제한"),
    };
    misread(of_move!(
        place,
        "takes {place} to be {new}, where the problem has {old}",
        "{place} 자리에 {old} 대신 {new} 식을 씁니다"
    ))
}
