//! What stands in for a bound that the input's sections do not give.

use super::super::likely::USUAL_RANGES;
use super::{Case, assert_each_row_is_used, assert_readings, with_input, with_story};

/// The words begin with the story, and a `@`.
fn with_both(words: &str, samples: &str) -> String {
    let (story, input) = words.split_once('@').unwrap();
    with_story(story, input, samples)
}

#[test]
fn a_bound_that_names_no_value_goes_to_one_that_lacks_it() {
    assert_readings(
        &[
            (
                "돌의 무게는 0 이상 700 이하이다.@첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 둘째 줄에 N개의 무게가 주어진다.",
                "2/5 80",
                "N; A[N] | 1 <= N <= 9 | ?0 <= A <= 700",
            ),
            (
                "돌은 최대 40개이고, 무게는 1 이상 700 이하이다.@첫째 줄에 돌의 수, 둘째 줄에 각 돌의 무게가 주어진다.",
                "3/5 80 9",
                "?N; A[N] | ?1 <= N <= 40 | ?1 <= A <= 700",
            ),
            (
                "답은 900 이하이다.@첫째 줄에 N이 주어진다.",
                "12",
                "N | ?1 <= N <= 12 | !답은 900 이하이다.",
            ),
            (
                "문자열 S(2 ≤ S의 길이 ≤ 300)를 뒤집자.@첫째 줄에 문자열 S가 주어진다.",
                "abba",
                "S | ?S ~ [ab]{2,300}",
            ),
            (
                "뒤집자.@첫째 줄에 글 S가 주어진다. 그 길이는 L이다. (1 ≤ L ≤ 300)",
                "abba",
                "S | ?S ~ [ab]{1,300} | !그 길이는 L이다. | !(1 ≤ L ≤ 300)",
            ),
            (
                "한 판은 최대 50초이다.@첫째 줄에 테스트 케이스의 개수 T가 주어진다. 각 테스트 케이스는 한 줄이고, N이 주어진다. (1 ≤ N ≤ 9)",
                "2/4/5",
                "T; T times: N | 1 <= N <= 9 | ?1 <= T <= 20",
            ),
        ],
        with_both,
    );
}

#[test]
fn names_that_no_line_has_are_given_out_in_order() {
    let words = "Dwie liczby A, P (0 ≤ A ≤ 30, 1 ≤ P ≤ 700).";
    assert_readings(&[(words, "4 5", "?N M | 0 <= N <= 30 | 1 <= M <= 700")], with_input);
}

#[test]
fn a_number_with_no_bound_stays_within_an_earlier_size() {
    assert_readings(
        &[
            (
                "첫째 줄에 R과 C가 주어진다. (1 ≤ R, C ≤ 9) 다음 R개의 줄에 C개의 수 A가 주어진다. (0 ≤ A ≤ 5) 마지막 줄에 x와 y가 주어진다.",
                "2 3/1 2 3/4 5 0/2 2",
                "R C; R times: A[C]; x y | 1 <= R <= 9 | 1 <= C <= 9 | 0 <= A <= 5 | ?1 <= x <= R | ?1 <= y <= C",
            ),
            (
                "첫째 줄에 N과 M이 주어진다. (1 ≤ N ≤ 9) 다음 M개의 줄에 u와 v가 주어진다. (1 ≤ u, v ≤ N)",
                "4 2/1 2/3 4",
                "N M; M times: u v | 1 <= N <= 9 | 1 <= u <= N | 1 <= v <= N | ?1 <= M <= N*(N-1)/2",
            ),
            // Only the first of the three happens to stay within N.
            (
                "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 99) 다음 N개의 줄에 세 수가 주어진다.",
                "2/1 70 9/2 8 40",
                "N; N times: a b c | 1 <= N <= 99 | ?1 <= a <= 2 | ?1 <= b <= 70 | ?1 <= c <= 40",
            ),
        ],
        with_input,
    );
}

#[test]
fn a_list_of_parents_is_a_tree() {
    let words = "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 둘째 줄에 각 노드의 부모가 주어진다.";
    assert_readings(
        &[
            (
                words,
                "5/-1 1 1 2 4",
                "N; A[N as i] | 2 <= N <= 9 | ?-1 <= A < i | ?i > 1 or A == -1 | ?i == 1 or 1 <= A",
            ),
            (
                words,
                "5/-1 0 0 1 3",
                "N; A[N as i] | 2 <= N <= 9 | ?-1 <= A < i-1 | ?i > 1 or A == -1 | ?i == 1 or 0 <= A",
            ),
            (words, "5/1 1 2 4", "N; A[N-1 as i] | 2 <= N <= 9 | ?1 <= A <= i"),
        ],
        with_input,
    );
}

const WELL_KNOWN: [Case; 4] = [
    ("첫째 줄에 주사위의 눈이 주어진다.", "3", "N | ?1 <= N <= 6"),
    ("첫째 줄에 시험 점수가 주어진다.", "70", "N | ?0 <= N <= 100"),
    ("첫째 줄에 한 자리 수가 주어진다.", "3", "N | ?0 <= N <= 9"),
    (
        "첫째 줄에 지금 시각이 주어진다.",
        "13:20:05",
        "\"{a:02}:{b:02}:{c:02}\" | ?0 <= a <= 23 | ?0 <= b <= 59 | ?0 <= c <= 59",
    ),
];

#[test]
fn a_list_of_parents_is_a_tree_where_a_command_has_an_i_too() {
    let words = "1 i : i번을 칭찬한다.\n2 : 센다.@첫째 줄에 N과 Q가 주어진다. (2 ≤ N, Q ≤ 9) 둘째 줄에 N명의 상사가 주어진다. 다음 Q개의 줄에 쿼리가 주어진다.";
    let input = super::statement(&with_both(words, "4 3/-1 1 1 3/1 2/2/1 4")).input.unwrap();
    assert_eq!(input.layout, "N Q; A[N as node]; Q times: 1 i | 2");
    assert!(input.rules.iter().any(|it| it.text == "-1 <= A < node"), "{:?}", input.rules);
}

#[test]
fn a_well_known_thing_has_its_usual_range() {
    assert_readings(&WELL_KNOWN, with_input);
    assert_each_row_is_used(&USUAL_RANGES, WELL_KNOWN.map(|it| it.0.into()));
}
