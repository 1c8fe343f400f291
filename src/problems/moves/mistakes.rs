//! The mistakes of a search that any problem with moves leaves room for, in words.
//!
//! Where different slips in the code give the same outputs, the words say only what they all do.

use crate::check::mistake::{Change, Mistake};
use crate::text::Phrase;

pub const STATE_TOO_SMALL: Mistake = Mistake {
    id: "state-too-small",
    mended_by: &[Change::Variable],
    does: Phrase::new(
        "marks only a part of the state as visited, and so takes different states for one",
        "상태의 일부만으로 방문 표시를 해서 서로 다른 상태를 같은 것으로 봅니다",
    ),
    hint: Phrase::new(
        "Two routes reach the same place. What else decides how each can go on? Does your visited mark hold that too?",
        "두 경로가 같은 곳에 도착했을 때, 앞으로 할 수 있는 일도 똑같을까요? 그 차이가 방문 표시에 들어 있나요?",
    ),
};

pub const VISITED_TOO_LATE: Mistake = Mistake {
    id: "visited-too-late",
    mended_by: &[Change::Structure],
    does: Phrase::new(
        "queues the same cell or state more than once",
        "같은 칸이나 상태를 큐에 여러 번 넣습니다",
    ),
    hint: Phrase::new(
        "While a state waits in the queue, what stops its other neighbours from adding it again?",
        "어떤 상태가 큐에서 기다리는 동안, 다른 이웃이 그 상태를 또 넣는 것을 무엇이 막아 주나요?",
    ),
};

pub const START_EQUALS_TARGET: Mistake = Mistake {
    id: "start-equals-target",
    mended_by: &[],
    does: Phrase::new(
        "fails when the start is already the target",
        "시작과 목표가 같은 경우를 처리하지 못합니다",
    ),
    hint: Phrase::new(
        "What should be printed when no move is needed?",
        "연산이 하나도 필요 없을 때는 무엇을 출력해야 할까요?",
    ),
};

pub const NO_VISITED: Mistake = Mistake {
    id: "no-visited",
    mended_by: &[],
    does: Phrase::new(
        "works on the same value again and again",
        "같은 값을 몇 번이고 다시 탐색합니다",
    ),
    hint: Phrase::new(
        "How many routes lead to the same value? What keeps your code from going on from it a second time: a visited mark, or a memo?",
        "같은 값에 도달하는 경로는 몇 개나 될까요? 그 값에서 다시 탐색하지 않도록 방문 표시나 메모이제이션이 막아 주고 있나요?",
    ),
};

pub const VISITED_TOO_EARLY: Mistake = Mistake {
    id: "visited-too-early",
    mended_by: &[Change::Paired, Change::Structure],
    does: Phrase::new(
        "marks a value as visited before its cheapest route is known",
        "최소 비용이 확정되기 전에 방문 표시를 합니다",
    ),
    hint: Phrase::new(
        "When moves differ in cost, is the first route to put a value in the queue always the cheapest?",
        "연산마다 비용이 다를 때, 어떤 값을 큐에 처음 넣은 경로가 항상 가장 쌀까요?",
    ),
};

pub const PLAIN_QUEUE: Mistake = Mistake {
    id: "plain-queue",
    mended_by: &[Change::Paired],
    does: Phrase::new(
        "searches with a plain queue, though the moves differ in cost",
        "연산마다 비용이 다른데 일반 큐로 탐색합니다",
    ),
    hint: Phrase::new(
        "A queue gives values back in order of the number of moves. Is that the order of their cost?",
        "큐에서는 연산 횟수가 적은 값부터 나옵니다. 그 순서가 비용이 적은 순서와 같을까요?",
    ),
};

pub const DEPTH_FIRST: Mistake = Mistake {
    id: "depth-first",
    mended_by: &[Change::Paired],
    does: Phrase::new(
        "takes the first route that a depth-first search finds",
        "깊이 우선 탐색으로 처음 찾은 경로를 답으로 냅니다",
    ),
    hint: Phrase::new(
        "In what order must values be taken, for the first route to the target to be a shortest one?",
        "목표에 처음 닿은 경로가 최단 경로가 되려면 값을 어떤 순서로 꺼내야 할까요?",
    ),
};

pub const GREEDY: Mistake = Mistake {
    id: "greedy",
    mended_by: &[],
    does: Phrase::new(
        "always makes the move that looks best, and tries no other",
        "당장 가장 좋아 보이는 연산만 고르고 다른 연산은 시도하지 않습니다",
    ),
    hint: Phrase::new(
        "Can a move that gains little now open the way to larger gains later?",
        "지금은 손해인 연산이 나중에 더 큰 이득으로 이어질 수도 있지 않을까요?",
    ),
};

pub const WAYS_MISCOUNTED: Mistake = Mistake {
    id: "ways-miscounted",
    mended_by: &[Change::Operator, Change::Comparison],
    does: Phrase::new("counts only some of the best routes", "최단 경로 중 일부만 셉니다"),
    hint: Phrase::new(
        "When two best routes meet at a value on the way, do both still count at the target?",
        "최단 경로 둘이 도중에 같은 값에서 만나면, 목표에 도착했을 때도 둘 다 세고 있나요?",
    ),
};

pub const MOVE_ORDER: Mistake = Mistake {
    id: "move-order",
    mended_by: &[Change::Swap],
    does: Phrase::new(
        "picks another of the best routes than the problem asks for",
        "최단 경로가 여럿일 때 문제가 정한 것과 다른 경로를 고릅니다",
    ),
    hint: Phrase::new(
        "Of several best routes, which one must be printed, and which does your search reach first?",
        "최단 경로가 여럿일 때 어느 것을 출력해야 하나요? 내 탐색은 어느 것을 먼저 찾나요?",
    ),
};
