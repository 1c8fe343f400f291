//! What is not understood is handed back.

use super::super::Input;
use super::super::cautious::CUES;
use super::super::claims::{EXPLANATIONS, PROMISES, WARNINGS};
use super::{as_seen, assert_each_row_is_used, statement, with_input, with_story};
use crate::input::shape::Shape;
use crate::input::shape::generate::Generator;

const LIST: &str =
    "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 둘째 줄에 N개의 수 A가 주어진다. (1 ≤ A ≤ 50)";

const RESTRICTIONS: [&str; 9] = [
    "이웃한 두 수의 차는 3을 못 넘는다.",
    "답을 만들 수 없는 입력은 없다.",
    "가장 큰 수는 유일하다.",
    "No three of them make a triangle.",
    "수는 큰 것부터 차례대로 주어진다.",
    "The given integers are coprime.",
    "Constraints\nEach A_i is a happy integer.",
    "gcd(A_1, A_2) = 1",
    "수열은 산 모양을 그린다.",
];
const EXPLAINING: [&str; 2] = ["A는 나무의 키를 의미한다.", "Each number denotes a height."];
const PROMISED: [&str; 11] = [
    "It is known that no runner is in more than three races.",
    "겹치는 깃발은 존재하지 않는다.",
    "두 마을을 잇는 길이 반드시 존재한다.",
    "칸마다 서로 다른 수가 하나씩 적혀 있다.",
    "빨간 공 N/2개와 파란 공 N/2개를 놓았다.",
    "암호문이 주어지면 원래 문장을 구하자.",
    "You are given the times sorted from the fastest.",
    "완주한 사람은 적어도 하나 있다.",
    "답은 항상 존재한다.",
    "It is guaranteed that a winner exists.",
    "You may assume that the race ends.",
];

/// A story, the rest of the input, its samples, and a rule that the first hunt keeps to.
const HINTS: [(&str, &str, &str, &str); 25] = [
    ("길을 닦자.", TREE, "4/1 2/2 3/2 4", "tree("),
    ("집안이 크다.", FAMILY, "4/1 2/2 3/2 4", "distinct(v)"),
    ("집안이 크다.", FAMILY, "4/1 2/2 3/2 4", "1 < v"),
    ("자리를 찾자.", SEAT, "4 3 2/1 2/4 3", "b <= M"),
    ("A board has some different integers on it.", LIST, "4/20 4 11 3", "distinct(A)"),
    ("고래는 항상 두 마리이다.", SEA, "2/9 3/9 2", "count(A, 9) == 2"),
    ("기둥을 세우자.", POSTS, "3/2 4/7 4/5 1", "distinct(L)"),
    ("고래는 항상 한 마리이다.", SEA, "2/1 3/9 2", "count(A, 9) == 1"),
    ("출력하는 명령은 하나 이상 있음이 보장된다.", COMMANDS, "3/1 5/2 7 8/1 4", "count(a) >= 1"),
    ("낱말은 문장보다 짧다고 가정한다.", WORDS, "abcd/de & abc/c", "len(S) >= len(T)"),
    ("점수는 양의 정수나 음의 정수이다.", SIGNED, "3/4 -2 7", "A != 0"),
    ("의석의 합은 과반을 가른다.", SEATS, "3/4 0 7", "sum(A) > 0"),
    ("날짜는 항상 달력에 있다.", DATE, "3 14", "M != 2 or D <= 28"),
    ("답은 항상 있다.", POINTS, "1 2 3 4", "x1 != x2 or y1 != y2"),
    ("빈 자리는 작은 수부터 알려 준다.", LIST, "2/4 7", "sorted(A)"),
    ("돌이 놓인 위치를 안다.", EDGES, "4 3/1 2/1 3/2 2", "distinct(u, v)"),
    ("마을은 트리 모양이다.", TREE, "4/1 2/2 3/2 4 & 3/1 2/1 3", "tree("),
    ("카드는 순열을 이룬다.", CARDS, "4/2 4 1 3 & 3/3 1 2", "permutation("),
    ("어느 마을로든 항상 갈 수 있다.", EDGES, "4 4/1 2/2 3/2 4/3 4 & 3 2/1 2/1 3", "connected("),
    ("키가 겹치는 경우는 없다.", LIST, "4/20 4 11 3", "distinct("),
    ("키는 항상 증가한다.", LIST, "5/2 4 11 30 41 & 4/1 5 7 9", "sorted("),
    ("출구는 항상 하나이다.", GRID, "2 3/..E/#.. & 3 3/.../.#./E.#", "count("),
    ("두 단어는 길이가 같다.", WORDS, "abc/def & ab/cd", "len("),
    ("먼저 끝내야 하는 일의 관계가 있다.", EDGES, "4 4/1 2/2 3/2 4/3 4", "acyclic("),
    ("가장자리는 항상 벽이다.", GRID, "3 4/####/#..#/#### & 4 4/####/#..#/#.##/####", "border("),
];
const SIGNED: &str =
    "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 둘째 줄에 N개의 수 A가 주어진다. (-9 ≤ A ≤ 9)";
const SEATS: &str =
    "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 둘째 줄에 N개의 수 A가 주어진다. (0 ≤ A ≤ 9)";
const DATE: &str = "첫째 줄에 M과 D가 주어진다. (1 ≤ M ≤ 12, 1 ≤ D ≤ 31)";
const POINTS: &str = "첫째 줄에 x1, y1, x2, y2가 주어진다. (0 ≤ x1, y1, x2, y2 ≤ 9)";
const COMMANDS: &str = "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N개의 줄에 명령이 주어진다.";
const SEA: &str = "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N개의 줄에 N개의 수 A가 주어진다. (1 ≤ A ≤ 9) 9는 고래를 의미한다.";
const POSTS: &str = "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에 기둥의 위치 L과 높이 H가 주어진다. (1 ≤ L, H ≤ 50)";
const EDGES: &str = "첫째 줄에 N과 M이 주어진다. (2 ≤ N ≤ 9, 1 ≤ M ≤ 8) 다음 M개의 줄에 u와 v가 주어진다. (1 ≤ u, v ≤ N)";
const TREE: &str =
    "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N-1개의 줄에 u와 v가 주어진다. (1 ≤ u, v ≤ N)";
const FAMILY: &str = "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N-1개의 줄에 u와 v가 주어진다. (1 ≤ u, v ≤ N) u는 v의 부모이다.";
const SEAT: &str =
    "첫째 줄에 N, M, K가 주어진다. (1 ≤ N, M, K ≤ 9) 다음 K개의 줄에 자리의 위치 a, b가 주어진다.";
const CARDS: &str =
    "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 둘째 줄에 N개의 수 A가 주어진다. (1 ≤ A ≤ N)";
const GRID: &str =
    "첫째 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 9) 다음 N개의 줄에 길이가 M인 문자열이 주어진다.";
const WORDS: &str = "첫째 줄에 단어 S, 둘째 줄에 단어 T가 주어진다. 단어는 알파벳 소문자로 이루어져 있고, 길이는 9 이하이다.";

#[test]
fn a_sentence_that_may_restrict_the_input_is_unread() {
    for sentence in RESTRICTIONS {
        let text = with_input(&format!("{LIST}\n{sentence}"), "3/4 7 9");
        assert_eq!(statement(&text).unread, [sentence.trim_start_matches("Constraints\n")]);
    }
}

#[test]
fn a_phrase_that_only_looks_like_a_known_one_is_not_read_as_certain() {
    let town = "첫째 줄에 N이 주어진다. (3 ≤ N ≤ 9) 다음 N개의 줄에 N개의 수로 지도가 주어진다. 0은 빈 칸, 1은 집, 2는 가게를 의미한다.";
    let (map, pair) = ("3/0 1 0/2 0 0/0 0 1", "첫째 줄에 A와 B가 주어진다. (0 ≤ A, B ≤ 99)");
    for (input, sentence, sample) in [
        (town, "집과 가게의 개수는 1 이상이다.", map),
        (town, "집의 개수는 4 이하이고, 가게가 1개 이상 있다.", map),
        (town, "빈 칸이 아닌 칸의 개수는 7 이하이다.", map),
        (town, "각 행에 있는 집의 개수는 2 이하이다.", map),
        (EDGES, "두 도시를 잇는 경로는 최대 하나이다.", "3 2/1 2/2 3"),
        (pair, "A와 B의 절댓값의 합은 100 이하이다.", "3 4"),
        (pair, "A는 타일을 놓는 방법의 수가 50 이하가 되도록 주어진다.", "3 4"),
        (EDGES, "u는 N 이하이며, 주어지는 그래프는 선인장이다.", "3 2/1 2/2 3"),
        (pair, "A와 A+B는 10 이상이다.", "17 5"),
        (pair, "A/B는 3 이하이다.", "10 5"),
        (pair, "A와 B 중 하나는 50보다 크다.", "60 70"),
        (pair, "A가 10을 넘는다면 B는 짝수이다.", "12 4"),
        (pair, "A는 2^B 꼴이다.", "8 3"),
        (pair, "합이 7인 세 정수를 찾을 수 있다.", "3 4"),
        (LIST, "인접한 두 수의 차(≤ 10)는 작다.", "2/3 4"),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)",
            "둘째 줄과 셋째 줄에 각각 수열 A와 B가 주어진다. (1 ≤ A, B ≤ 9)",
            "2/1 2/3 4",
        ),
        (
            "첫째 줄에 자연수 N이 주어진다.",
            "N의 자릿수는 50 이하이다. N은 숫자로만 이루어져 있다.",
            "12",
        ),
    ] {
        let found = super::reading(&statement(&with_input(&format!("{input} {sentence}"), sample)));
        assert!(found.contains('?') || found.contains("| !"), "{sentence}: {found}");
    }
}

#[test]
fn a_sentence_that_only_explains_is_not() {
    for sentence in EXPLAINING {
        let text = with_input(&format!("{LIST} {sentence}"), "3/4 7 9");
        assert_eq!(statement(&text).unread, [""; 0]);
    }
}

#[test]
fn a_promise_in_the_story_is_unread() {
    for sentence in PROMISED {
        let text = with_story(&format!("달리기 대회가 열렸다. {sentence}"), LIST, "3/4 7 9");
        assert_eq!(statement(&text).unread, [sentence]);
    }
}

#[test]
fn a_bound_in_the_story_is_read() {
    let found = super::reading(&statement(&with_story("N은 2 이상이다.", LIST, "3/4 7 9")));
    assert!(found.contains("2 <= N") && !found.contains(['!', '?']), "{found}");
}

#[test]
fn a_story_s_remark_that_compares_two_values_is_read_or_handed_back() {
    let input = "첫째 줄에 D와 R이 주어진다. (-9 ≤ D, R ≤ 9)";
    let found = |story| super::reading(&statement(&with_story(story, input, "4 3")));
    assert!(found("몫과 나머지(R < D)를 안다.").contains("R < D"));
    assert!(found("몫과 나머지(R < |D|)를 안다.").contains("| !몫과"));
    assert_eq!(found("번호가 다른 두 칸(P < Q)을 고른다."), found("고른다."));
}

#[test]
fn a_guarantee_in_a_note_is_unread_too() {
    let text = with_input(LIST, "3/4 7 9") + "힌트\n첫 수는 항상 4였다. 답이 있음이 보장된다.";
    assert_eq!(statement(&text).unread, ["답이 있음이 보장된다."]);
}

#[test]
fn a_hint_that_the_samples_bear_out_is_kept_to_at_first() {
    for (story, input, samples, rule) in HINTS {
        let cautious = statement(&with_story(story, input, samples)).input.unwrap().cautious;
        assert!(cautious.iter().any(|it| it.contains(rule)), "{story}: {cautious:?}");
    }
    let denied = with_story("키가 겹치는 경우는 없다.", LIST, "4/20 4 4 3");
    assert_eq!(statement(&denied).input.unwrap().cautious, [""; 0]);
}

#[test]
fn where_a_failure_is_in_doubt_anyway_the_first_hunt_keeps_to_all_that_the_samples_suggest() {
    let cautious = |story, input, samples| {
        statement(&with_story(story, input, samples)).input.unwrap().cautious
    };
    assert_eq!(cautious("줄을 서자.", LIST, "5/2 4 11 30 41"), [""; 0]);
    assert!(cautious("답은 항상 있다.", LIST, "5/2 4 11 30 41").contains(&"sorted(A)".into()));
    assert_eq!(cautious("줄을 서자.", "첫째 줄에 N이 주어진다.", "734"), ["100 <= N"]);
}

#[test]
fn a_tables_diagonal_and_its_symmetry_are_kept_to_at_first() {
    let table =
        "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N개의 줄에 N개의 수 A가 주어진다. (0 ≤ A ≤ 9)";
    let input = statement(&with_input(table, "3/0 4 5/2 0 7/1 3 0")).input.unwrap();
    assert_eq!(input.layout, "N; N times as row: A[N as column]");
    assert_eq!(input.cautious, ["row != column or A == 0"]);

    let input = statement(&with_input(table, "3/0 4 5/4 0 7/5 7 0")).input.unwrap();
    let shape = with_implied_rules(&input);
    assert_eq!(shape.values_at(9), 82);
    for (_, text) in Generator::new(&shape, 0).take(60) {
        let rows = Vec::from_iter(text.lines().skip(1).map(|it| Vec::from_iter(it.split(' '))));
        let mut places = (0..rows.len()).flat_map(|row| (0..row).map(move |column| (row, column)));
        assert!(places.all(|(row, column)| rows[row][column] == rows[column][row]), "{text}");
    }
}

fn with_implied_rules(input: &Input) -> Shape {
    let rules = input.rules.iter().map(|it| &it.text).chain(&input.cautious);
    Shape::parse(&input.layout, &Vec::from_iter(rules.map(String::as_str))).unwrap()
}

#[test]
fn implied_rules_leave_room_for_the_largest_input() {
    for most in ["N", "9000"] {
        let words = format!(
            "첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 3000) 다음 M개의 줄에 u와 v가 주어진다. (1 ≤ u, v ≤ {most})"
        );
        // Both columns happen to be sorted, and to have no value twice.
        let text = with_story("길은 항상 있다.", &words, "9 5/1 2/2 3/3 5/4 7/5 9");
        let input = statement(&text).input.unwrap();
        assert!(!input.cautious.is_empty());
        let shape = with_implied_rules(&input);
        let most_lines = shape.large(0).map(|it| shape.render(&it).lines().count()).max();
        assert_eq!(most_lines, Some(3001), "{:?}", input.cautious);
    }
}

#[test]
fn a_tree_whose_edges_go_from_parent_to_child_is_drawn_at_every_size() {
    let text = with_input(&FAMILY.replace("≤ 9", "≤ 3000"), "5/1 3/3 2/3 5/1 4");
    let shape = with_implied_rules(&statement(&text).input.unwrap());
    let is_full = |it: &String| it.lines().count() == 3000;
    assert!(shape.large(0).map(|it| shape.render(&it)).filter(is_full).count() >= 4);
}

#[test]
fn a_short_code_is_not_taken_for_any_word_of_its_length() {
    let found = |words| super::reading(&statement(&with_input(words, "ABO")));
    assert_eq!(found("혈액형 3글자가 대문자로 주어진다."), "S | ?S ~ [A-Z]{3}");
    assert_eq!(found("3글자의 단어가 대문자로 주어진다."), "S | S ~ [A-Z]{3}");
}

#[test]
fn every_warning_and_cue_has_a_sentence_here() {
    assert_each_row_is_used(&WARNINGS, RESTRICTIONS.into_iter().flat_map(as_seen));
    assert_each_row_is_used(&EXPLANATIONS, EXPLAINING.into_iter().flat_map(as_seen));
    assert_each_row_is_used(&PROMISES, PROMISED.map(String::from));
    assert_each_row_is_used(&CUES, HINTS.map(|it| it.0.into()));
}
