//! The words and the samples settle the layout together.

use super::super::outline::ANCHORS;
use super::{Case, as_seen, assert_each_row_is_used, assert_readings, with_input};

const IN_WORDS: [Case; 21] = [
    (
        "첫째 줄에 S가 둘째 줄에 T가 주어진다. (1 ≤ S, T ≤ 9)",
        "1/2",
        "S; T | 1 <= S <= 9 | 1 <= T <= 9",
    ),
    (
        "첫째 줄에 N, M, K가 주어진다. (1 ≤ N, M, K ≤ 9) 둘째 줄부터 M+K+1번째 줄까지 X가 주어진다. (1 ≤ X ≤ 9)",
        "3 1 2/7/8/9",
        "N M K; M+K times: X | 1 <= N <= 9 | 1 <= M <= 9 | 1 <= K <= 9 | 1 <= X <= 9",
    ),
    (
        "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 이어 N개의 정수 K_i가 주어진다. (1 ≤ K_i ≤ 9)",
        "2/7 8",
        "N; K[N] | 1 <= N <= 9 | 1 <= K <= 9",
    ),
    (
        "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 이어지는 N개의 행에 X와 Y가 주어진다. (1 ≤ X, Y ≤ 9)",
        "2/7 8/1 2",
        "N; N times: X Y | 1 <= N <= 9 | 1 <= X <= 9 | 1 <= Y <= 9",
    ),
    (
        "입력은 T개의 테스트 케이스로 이루어져 있다. 각 테스트 케이스는 한 줄이고, N이 주어진다. (1 ≤ T, N ≤ 9)",
        "2/5/8",
        "T; T times: N | 1 <= T <= 9 | 1 <= N <= 9",
    ),
    (
        "첫째 줄에 테스트 케이스의 수 T가 주어진다. 각 테스트 케이스는 2줄에 걸쳐 X가 주어진다. (1 ≤ T, X ≤ 9)",
        "1/5/8",
        "T; T times: (2 times: X) | 1 <= T <= 9 | 1 <= X <= 9",
    ),
    (
        "다섯 개의 줄에 9 이하의 자연수가 다섯 개씩 주어진다.",
        "1 2 3 4 5/1 2 3 4 5/1 2 3 4 5/1 2 3 4 5/1 2 3 4 5",
        "5 times: A[5] | 1 <= A <= 9",
    ),
    (
        "여러 줄에 걸쳐 X가 주어진다. (1 ≤ X ≤ 50) 999를 받으면 종료한다.",
        "7/8/999",
        "until \"999\": X | 1 <= X <= 50 | ?count(X) <= 10 | !999를 받으면 종료한다.",
    ),
    (
        "첫째 줄에 A, 둘째 줄에 B가 주어진다. (1 ≤ A, B ≤ 9)",
        "1/2",
        "A; B | 1 <= A <= 9 | 1 <= B <= 9",
    ),
    (
        "첫째 줄과 둘째 줄에 단어가 하나씩 주어진다. 단어는 알파벳 소문자로 이루어져 있고, 길이는 최대 9이다.",
        "ab/cde",
        "2 times: S | S ~ [a-z]{1,9}",
    ),
    (
        "첫째 줄부터 셋째 줄까지 한 줄에 하나씩 9 이하의 자연수가 주어진다.",
        "2/5/8",
        "3 times: a | 1 <= a <= 9",
    ),
    (
        "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 둘째 줄부터 N개의 줄에 9 이하의 자연수가 하나씩 주어진다.",
        "2/5/8",
        "N; N times: a | 1 <= N <= 9 | 1 <= a <= 9",
    ),
    (
        "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에 X가 주어진다. 마지막 줄에 K가 주어진다. (1 ≤ X, K ≤ 9)",
        "2/5/8/3",
        "N; N times: X; K | 1 <= N <= 9 | 1 <= X <= 9 | 1 <= K <= 9",
    ),
    // Only the words tell which number counts the rows.
    (
        "첫째 줄에 W와 H가 주어진다. (1 ≤ W, H ≤ 9) 다음 H개의 줄에 W개의 수 A가 주어진다. (0 ≤ A ≤ 5)",
        "2 2/1 2/3 4",
        "W H; H times: A[W] | 1 <= W <= 9 | 1 <= H <= 9 | 0 <= A <= 5",
    ),
    (
        "첫째 줄에 H와 W가 주어진다. (1 ≤ W, H ≤ 9) 다음 H개의 줄에 W개의 수 A가 주어진다. (0 ≤ A ≤ 5)",
        "2 2/1 2/3 4",
        "H W; H times: A[W] | 1 <= W <= 9 | 1 <= H <= 9 | 0 <= A <= 5",
    ),
    (
        "첫째 줄에 T가 주어진다. (1 ≤ T ≤ 5) 각 테스트 케이스의 첫째 줄에 N이, 둘째 줄에 N개의 수 A가 주어진다. (1 ≤ N, A ≤ 9)",
        "2/1/7/3/4 5 6",
        "T; T times: (N; A[N]) | 1 <= T <= 5 | 1 <= N <= 9 | 1 <= A <= 9",
    ),
    (
        "입력은 여러 개의 테스트 케이스로 이루어져 있다. 각 테스트 케이스는 한 줄이고, A와 B가 주어진다. (1 ≤ A, B ≤ 9) 마지막 줄에는 0이 두 개 주어진다.",
        "1 2/3 4/0 0",
        "?until 0 0: A B | 1 <= A <= 9 | 1 <= B <= 9 | ?count(A) <= 10 | !마지막 줄에는 0이 두 개 주어진다.",
    ),
    (
        "The first line has n and q (1 ≤ n, q ≤ 50). The second line has n integers a_1, a_2, …, a_n (1 ≤ a_i ≤ 9). Each of the next q lines has l and r (1 ≤ l ≤ r ≤ n).",
        "3 2/4 5 6/1 2/3 3",
        "n q; a[n]; q times: l r | 1 <= n <= 50 | 1 <= q <= 50 | 1 <= a <= 9 | 1 <= l <= r <= n",
    ),
    (
        "Input is given in this format:\nN K\nA_1 A_2 … A_N\nConstraints\n1 ≤ K ≤ N ≤ 9\n0 ≤ A_i ≤ 5",
        "3 3/1 2 3",
        "N K; A[N] | 1 <= K <= N <= 9 | 0 <= A <= 5",
    ),
    (
        "Input is given in this format:\nN\nX_1 Y_1\n⋮\nX_N Y_N\nConstraints\n1 ≤ N ≤ 9\n0 ≤ X_i < Y_i ≤ 5",
        "2/1 2/3 4",
        "N; N times: X Y | 1 <= N <= 9 | 0 <= X < Y <= 5",
    ),
    // The words say K lines, and the sample has N.
    (
        "첫째 줄에 N과 K가 주어진다. (1 ≤ N, K ≤ 9) 다음 K개의 줄에 X가 주어진다. (1 ≤ X ≤ 9)",
        "2 5/7/8",
        "?N K; N times: X | 1 <= N <= 9 | 1 <= K <= 9 | 1 <= X <= 9",
    ),
];

#[test]
fn the_layout_fits_both_the_words_and_the_samples() {
    assert_readings(&IN_WORDS, with_input);
}

#[test]
fn every_way_to_name_a_line_has_a_sentence_here() {
    assert_each_row_is_used(&ANCHORS, IN_WORDS.iter().flat_map(|it| as_seen(it.0)));
}
