//! The phrases that give rules, each in a sentence.

use super::super::claims::CLAIMS;
use super::super::notation::plain;
use super::super::sentence::IDIOMS;
use super::{
    Case, as_seen, assert_each_row_is_used, assert_readings, reading, statement, with_call,
    with_input,
};

/// What the input's section says after that of the one number N, which is 12 in the sample.
const OF_A_NUMBER: [(&str, &str); 30] = [
    ("N은 구간 [2, 70]에 속한다.", "2 <= N <= 70"),
    ("N은 -5~50의 범위를 갖는다.", "-5 <= N <= 50"),
    ("N is in the range 3 ... 80.", "3 <= N <= 80"),
    ("N은 5를 넘는다. N은 60을 넘지않는다.", "5 < N <= 60"),
    ("-N은 2 이상 50 이하이다.", "2 <= N <= 50"),
    ("N은 min(10^9, 50^2)보다 작거나 같은 자연수이다.", "N <= min(10^9, 50^2) | 1 <= N"),
    ("N은 [3, 90] 범위의 정수이다.", "3 <= N <= 90"),
    ("N은 자연수이고, 최대 백만이다.", "1 <= N <= 1000000"),
    ("N은 2 이상 50 이하이다.", "2 <= N <= 50"),
    ("N은 3부터 40 사이의 정수이다.", "3 <= N <= 40"),
    ("N is between 4 and 90, inclusive.", "4 <= N <= 90"),
    ("N은 5보다 크거나 같고, 70보다 작거나 같다.", "5 <= N <= 70"),
    ("N은 5보다 크고 70보다 작다.", "5 < N < 70"),
    ("N is at least 2 and does not exceed 99.", "2 <= N <= 99"),
    ("N은 1,000을 넘지 않는 자연수이다.", "1 <= N <= 1000"),
    ("N은 10만 이하의 음이 아닌 정수이다.", "0 <= N <= 100000"),
    ("N은 int 범위의 정수이다.", "-2^31 <= N <= 2^31-1"),
    ("(1 ≤ N ≤ 30) N은 짝수이다.", "1 <= N <= 30 | N % 2 == 0"),
    ("(1 ≤ N ≤ 30) N은 3의 배수이다.", "1 <= N <= 30 | N % 3 == 0"),
    ("(1 ≤ N ≤ 30) N은 7이 아니다.", "1 <= N <= 30 | N != 7"),
    ("N은 4, 8, 12 중 하나이다.", "4 <= N <= 12 | N == 4 or N == 8 or N == 12"),
    ("N = 12 or 24", "12 <= N <= 24 | N == 12 or N == 24"),
    ("N은 항상 12이다.", "N == 12"),
    ("(1 ≤ N ≤ 30) 모든 입력은 정수이다.", "1 <= N <= 30"),
    ("(1 ≤ N ≤ 30) 예를 들어 N이 3이면 답은 0이 아니다.", "1 <= N <= 30"),
    ("$1 \\le N \\le 2 \\times 10^5$", "1 <= N <= 2*10^5"),
    ("1 ≤ N ≤ 2⋅10^5", "1 <= N <= 2*10^5"),
    ("1 ≤ N ≤ 10⁹", "1 <= N <= 10^9"),
    ("1 <= N <= 1e9", "1 <= N <= 10^9"),
    ("30 ≥ N ≥ 1", "1 <= N <= 30"),
];

const OF_LINES: [Case; 59] = [
    (
        "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 90) A+B는 100 이하이다. A*B는 3의 배수이다.",
        "3 4",
        "A B | 1 <= A <= 90 | 1 <= B <= 90 | A+B <= 100 | A*B % 3 == 0",
    ),
    (
        "첫째 줄에 L, R, X가 주어진다. (1 ≤ L, R, X ≤ 9) 이는 [L, R] 구간에 X를 더한다는 뜻이다.",
        "2 7 4",
        "L R X | 1 <= L <= 9 | 1 <= R <= 9 | 1 <= X <= 9",
    ),
    (
        "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 둘째 줄에 70을 넘지 않는 N-1개의 자연수가 주어진다.",
        "3/40 5",
        "N; A[N-1] | 2 <= N <= 9 | 1 <= A <= 70",
    ),
    (
        "첫째 줄에 N과 K가 주어진다. (1 ≤ N, K ≤ 9) 다음 N개의 줄에 서로 다른 수 A가 K개씩 주어진다. (1 ≤ A ≤ 50)",
        "2 3/1 2 3/3 2 7",
        "N K; N times: (A[K]) | 1 <= N <= 9 | 1 <= K <= 9 | 1 <= A <= 50 | distinct(A)",
    ),
    ("첫째 줄에 8진수가 주어진다. 수의 길이는 30을 넘지 않는다.", "314", "N | ?N ~ [0-7]{1,30}"),
    (
        "첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 900, NM ≤ 2000)",
        "3 4",
        "N M | 1 <= N <= 900 | 1 <= M <= 900 | N*M <= 2000",
    ),
    (
        "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에 공의 정보 r, c, m이 주어진다. (1 ≤ r, c ≤ N, 1 ≤ m ≤ 50) 위치가 같은 경우는 없다.",
        "2/1 1 5/2 1 5",
        "N; N times: r c m | 1 <= N <= 9 | 1 <= r <= N | 1 <= c <= N | 1 <= m <= 50 | distinct(r, c)",
    ),
    (
        "첫째 줄에 N과 Q가 주어진다. (2 ≤ N, Q ≤ 9) 다음 Q개의 줄에 출발지와 도착지가 주어진다. 출발지와 도착지는 서로 다르다.",
        "5 3/1 2/4 3/5 1",
        "N Q; Q times: a b | 2 <= N <= 9 | 2 <= Q <= 9 | a != b | ?1 <= a | ?a, b <= N | ?1 <= b",
    ),
    (
        "첫째 줄에 N이 주어진다. N은 최대 10^3개의 숫자로 구성되어 있다.",
        "30",
        "N | ?N ~ [1-9][0-9]{0,999}",
    ),
    (
        "첫째 줄에 자연수 N(≤ 100000)과 자연수 K(≤ 10)가 주어진다.",
        "3 4",
        "N K | 1 <= N <= 100000 | 1 <= K <= 10",
    ),
    (
        "The first line contains two positive integers N (≤ 100000) and K (≤ 10).",
        "3 4",
        "N K | 1 <= N <= 100000 | 1 <= K <= 10",
    ),
    (
        "첫째 줄에 N(900 이하의 자연수)과 정수 K(10 이하의 자연수)가 주어진다.",
        "3 4",
        "N K | 1 <= N <= 900 | 1 <= K <= 10",
    ),
    (
        "첫째 줄에 16진수 H가 주어진다. H의 길이는 6 이하이다. H는 알파벳 소문자와 숫자로 이루어져 있다.",
        "3f",
        "H | ?H ~ [0-9a-f]{1,6}",
    ),
    (
        "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 둘째 줄에 N개의 수 A가 주어진다. (1 ≤ A ≤ 50) 수의 합은 짝수이다.",
        "2/4 6",
        "N; A[N] | 1 <= N <= 9 | 1 <= A <= 50 | sum(A) % 2 == 0",
    ),
    ("첫째 줄에 N이 주어진다. (0 < N ≤ 10^60)", "12", "N | ?N ~ [1-9][0-9]{0,59}"),
    (
        "Input is given in this format:\nS\nConstraints\nS is a binary string.\n|S| = 3",
        "101",
        "S | S ~ [01]{3}",
    ),
    (
        "첫째 줄에 수가 주어진다(≤ 50). 둘째 줄에도 수가 주어진다(<10).",
        "12/3",
        "N; M | N <= 50 | M < 10 | ?1 <= N | ?1 <= M",
    ),
    (
        "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 64) N은 2의 거듭제곱이다.",
        "8",
        "N | 1 <= N <= 64 | 2^63 % N == 0",
    ),
    (
        "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 둘째 줄에는 합이 N-1인 두 정수 P, Q가 주어진다. (0 ≤ P, Q ≤ 9)",
        "4/1 2",
        "N; P Q | P+Q == N-1 | 2 <= N <= 9 | 0 <= P <= 9 | 0 <= Q <= 9",
    ),
    ("첫째 줄에 16진수 H가 주어진다. H의 길이는 6 이하이다.", "3F", "H | ?H ~ [0-9A-F]{1,6}"),
    (
        "첫째 줄에 두 이진수 A, B가 주어진다. A, B의 자릿수는 50을 넘지 않는다.",
        "101 11",
        "A B | ?A ~ [01]{1,50} | ?B ~ [01]{1,50}",
    ),
    ("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 10^60)", "12", "N | ?N ~ [1-9][0-9]{0,59}"),
    ("첫째 줄에 N이 주어진다. (-10^60 ≤ N ≤ 10^60)", "12", "N | ?N ~ \\-?[1-9][0-9]{0,59}|0"),
    (
        "첫째 줄에 회원의 나이와 이름이 주어진다. 나이는 200 이하의 자연수이고, 이름은 알파벳 소문자로 이루어져 있고, 길이가 30 이하이다.",
        "21 kim",
        "N S | S ~ [a-z]{1,30} | 1 <= N <= 200",
    ),
    (
        "첫째 줄에 이름 S(알파벳 소문자 10자 이하)와 가격 P(1 ≤ P ≤ 500)가 주어진다.",
        "kim 7",
        "S P | S ~ [a-z]{1,10} | 1 <= P <= 500",
    ),
    (
        "첫째 줄에 종이의 가로와 세로의 길이가 주어진다. 가로와 세로의 길이는 100 이하의 자연수이다.",
        "10 8",
        "N M | 1 <= N <= 100 | 1 <= M <= 100",
    ),
    (
        "첫째 줄에 점의 좌표 a, b가 주어진다. 각 좌표의 절댓값은 500을 넘지 않는다.",
        "1 -2",
        "a b | -500 <= a <= 500 | -500 <= b <= 500",
    ),
    (
        "첫째 줄에 도로를 나타내는 A, B, C가 주어진다. (1 ≤ A, B ≤ 9) 길이가 C인 도로가 있다는 뜻이다. 도로의 길이는 800 이하의 자연수이다.",
        "1 2 30",
        "A B C | 1 <= A <= 9 | 1 <= B <= 9 | 1 <= C <= 800",
    ),
    (
        "첫째 줄에 입력 받을 정수의 개수 N이 주어진다. (2 ≤ N ≤ 99) 둘째 줄에 N개의 정수가 주어진다. 입력 받는 정수들의 범위는 0 이상 50 이하이다.",
        "3/2 3 4",
        "N; A[N] | 2 <= N <= 99 | 0 <= A <= 50",
    ),
    (
        "첫째 줄에 N이 주어진다. (3 ≤ N ≤ 9) 다음 N개의 줄에 N개의 수로 지도가 주어진다. 0은 빈 칸, 1은 집, 2는 가게를 의미한다. 가게의 개수는 1 이상 4 이하이다. 1의 개수는 N 이하이다.",
        "3/0 1 0/2 0 0/0 0 1",
        "N; N times: A[N] | 3 <= N <= 9 | 1 <= count(A, 2) | count(A, 2) <= 4 | count(A, 1) <= N | 0 <= A <= 2 | !1의 개수는 N 이하이다.",
    ),
    (
        "첫째 줄에 A와 B가 주어진다(1 ≤ A ≤ 9, 1 ≤ B ≤ 8). 두 수는 같을 수도 있다.",
        "1 2",
        "A B | 1 <= A <= 9 | 1 <= B <= 8",
    ),
    (
        "첫째 줄에 문자열 S가 주어진다. S는 대문자 'P'와 'Q'로만 이루어져 있고, 길이는 최대 9이다.",
        "PQP",
        "S | S ~ [PQ]{1,9}",
    ),
    ("첫째 줄에 알파벳 9자 이내의 문자열 S가 주어진다.", "ABC", "S | ?S ~ [A-Z]{1,9}"),
    ("첫째 줄에 홀수 N이 주어진다. (1 ≤ N ≤ 99)", "7", "N | 1 <= N <= 99 | N % 2 == 1"),
    ("첫째 줄에 소수 P가 주어진다. (2 ≤ P ≤ 97)", "7", "P | 2 <= P <= 97 | prime(P)"),
    (
        "첫째 줄에 A와 B가 공백으로 구분되어 주어진다. (1 ≤ A, B ≤ 9) A와 B는 같을 수도 있다.",
        "1 2",
        "A B | 1 <= A <= 9 | 1 <= B <= 9",
    ),
    (
        "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 9) A와 B는 서로 다르다.",
        "1 2",
        "A B | 1 <= A <= 9 | 1 <= B <= 9 | A != B",
    ),
    ("첫째 줄에 사탕의 개수가 주어진다. (1 ≤ 사탕의 개수 ≤ 500)", "8", "N | 1 <= N <= 500"),
    (
        "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 50) 둘째 줄에 1번부터 N번까지 차례대로 점수 N개가 오름차순으로 주어진다. 점수는 100 이하의 자연수이다.",
        "3/4 4 9",
        "N; A[N] | 1 <= N <= 50 | 1 <= A <= 100 | sorted(A)",
    ),
    (
        "The first line has N (1 ≤ N ≤ 50). The second line has N integers A_i (0 ≤ A_i ≤ 99) in strictly increasing order.",
        "3/1 5 9",
        "N; A[N] | 1 <= N <= 50 | 0 <= A <= 99 | sorted(A) | distinct(A)",
    ),
    (
        "The first line has N (1 ≤ N ≤ 50). The second line has N integers P_i. P is a permutation of 1 to N.",
        "3/2 3 1",
        "N; P[N] | 1 <= N <= 50 | permutation(P)",
    ),
    (
        "The first line has N (1 ≤ N ≤ 50). The second line has N integers A_i.\n0 ≤ A_i ≤ 9 for each i = 1, 2, …, N",
        "3/2 3 1",
        "N; A[N] | 1 <= N <= 50 | 0 <= A <= 9",
    ),
    (
        "The first line has N (1 ≤ N ≤ 9). Each of the next N lines has X_i and Y_i (0 ≤ X_i, Y_i ≤ 9).\nX_i ≠ X_j or Y_i ≠ Y_j",
        "2/1 2/1 3",
        "N; N times: X Y | 1 <= N <= 9 | 0 <= X <= 9 | 0 <= Y <= 9 | distinct(X, Y)",
    ),
    (
        "첫째 줄에 문자열 S가 주어진다. S는 알파벳 소문자로만 이루어져 있고, 길이는 최대 100이다.",
        "cab",
        "S | S ~ [a-z]{1,100}",
    ),
    (
        "첫째 줄에 문자열 S가 주어진다. S는 알파벳 대문자와 숫자로 이루어져 있고, 길이는 100 이하이다.",
        "A1B",
        "S | S ~ [A-Z0-9]{1,100}",
    ),
    (
        "첫째 줄에 문자열 S가 주어진다. S는 알파벳 대소문자와 공백으로 이루어져 있고, 길이는 100 이하이다.",
        "Go on",
        "S | S ~ [a-zA-Z ]{1,100}",
    ),
    ("첫째 줄에 알파벳으로 된 길이가 4인 문자열 S가 주어진다.", "Abcd", "S | S ~ [a-zA-Z]{4}"),
    (
        "첫째 줄에 0부터 9까지의 숫자로 이루어진 문자열 S가 주어진다. S의 길이는 80 이하이다. S는 0으로 시작하지 않는다.",
        "120",
        "S | S ~ [0-9]{1,80} | len(S) <= 80 | S[1] != \"0\" or len(S) == 1",
    ),
    ("The only line has a binary string S of length 6.", "010011", "S | S ~ [01]{6}"),
    (
        "The only line has a string S (1 ≤ |S| ≤ 20). S consists of \"o\" and \"x\". S contains at least one \"o\".",
        "xox",
        "S | S ~ [ox]{1,20} | count(S, \"o\") >= 1",
    ),
    (
        "The only line has a string S (1 ≤ |S| ≤ 20). S consists of \"o\" and \"x\". S contains exactly one \"o\".",
        "xox",
        "S | S ~ [ox]{1,20} | count(S, \"o\") == 1",
    ),
    (
        "첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9) 다음 N개의 줄에 M개의 수가 주어진다. 0은 땅이고, 1은 물이다.",
        "2 3/0 1 0/1 1 0",
        "N M; N times: A[M] | 1 <= N <= 9 | 1 <= M <= 9 | 0 <= A <= 1",
    ),
    (
        "첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9) 다음 N개의 줄에 길이가 M인 문자열이 주어진다. '.'은 땅, '#'은 벽이다.",
        "2 3/.#./##.",
        "N M; N times: S | S ~ [#.]{M} | 1 <= N <= 9 | 1 <= M <= 9",
    ),
    (
        "첫째 줄에 테스트 케이스의 수 T가 주어진다. 입력은 30개 이하의 테스트 케이스로 이루어져 있다. 각 테스트 케이스는 한 줄이고, N이 주어진다. (1 ≤ N ≤ 9)",
        "2/5/8",
        "T; T times: N | 1 <= N <= 9 | T <= 30 | ?1 <= T",
    ),
    (
        "첫째 줄에 N과 M이 주어진다. (2 ≤ N ≤ 9, 1 ≤ M ≤ 9) 다음 M개의 줄에 길의 양 끝 마을 u와 v가 주어진다. 마을은 1번부터 N번까지 번호가 붙어 있다.",
        "3 2/1 2/2 3",
        "N M; M times: u v | 2 <= N <= 9 | 1 <= M <= 9 | 1 <= u <= N | 1 <= v <= N",
    ),
    (
        "The first line has N (2 ≤ N ≤ 9). Each of the next N-1 lines has u and v (1 ≤ u, v ≤ N). The graph is a tree.",
        "3/1 2/2 3",
        "N; N-1 times: u v | 2 <= N <= 9 | 1 <= u <= N | 1 <= v <= N | tree(N, u, v)",
    ),
    (
        "The only line has two integers H and W (1 ≤ H, W ≤ 100, H × W ≤ 500).",
        "3 4",
        "H W | 1 <= H <= 100 | 1 <= W <= 100 | H*W <= 500",
    ),
    ("The only line has A, B and C (1 ≤ A < B < C ≤ 20).", "3 4 9", "A B C | 1 <= A < B < C <= 20"),
    (
        "The first line has T (1 ≤ T ≤ 10). Each test case has one line with N (1 ≤ N ≤ 500). The sum of N over all test cases does not exceed 500.",
        "2/5/8",
        "T; T times: N | 1 <= T <= 10 | 1 <= N <= 500 | sum(N) <= 500",
    ),
];

/// What is said of M edges `u v` between N vertices.
const OF_A_GRAPH: [(&str, &str); 8] = [
    ("The graph is a forest.", "forest(u, v)"),
    ("주어지는 그래프는 포레스트이다.", "forest(u, v)"),
    ("The graph is simple.", "simple(u, v)"),
    ("There are no repeated edges.", "simple(u, v)"),
    ("There are no self-loops.", "u != v"),
    ("The graph is connected.", "connected(N, u, v)"),
    ("The graph has no cycles.", "acyclic(u, v)"),
    ("The graph may not be simple.", ""),
];

const OF_CALLS: [Case; 13] = [
    (
        "sides의 길이는 2입니다.\nsides의 원소는 9 이하의 자연수입니다.",
        "sides = [3,1]",
        "sides[2] | 1 <= sides <= 9",
    ),
    (
        "1 <= nums.length <= 50\n0 <= nums[i] <= 99\nAll the values of nums are unique.",
        "nums = [3,1]",
        "nums[] | 1 <= len(nums) <= 50 | 0 <= nums <= 99 | distinct(nums)",
    ),
    (
        "1 <= A.length <= 50\n0 <= A[i] <= 99\nx is an element of A",
        "A = [3,1], x = 3",
        "A[], x | 1 <= len(A) <= 50 | 0 <= A <= 99 | x in A",
    ),
    (
        "1 <= len(nums) <= 50\n0 <= nums[i] <= 99",
        "nums = [3,1]",
        "nums[] | 1 <= len(nums) <= 50 | 0 <= nums <= 99",
    ),
    (
        "scores의 길이는 1 이상 50 이하입니다.\nscores의 각 원소는 0 이상 99 이하입니다.",
        "scores = [3,1]",
        "scores[] | 1 <= len(scores) <= 50 | 0 <= scores <= 99",
    ),
    (
        "scores 배열의 크기는 1 이상 50 이하입니다.\nscores의 모든 수는 99 이하의 자연수입니다.",
        "scores = [3,1]",
        "scores[] | 1 <= len(scores) <= 50 | 1 <= scores <= 99",
    ),
    (
        "board의 세로 길이는 1 이상 5 이하입니다.\nboard의 가로 길이는 1 이상 7 이하입니다.\nboard[i]의 원소는 0 또는 1입니다.",
        "board = [[0,1],[1,1]]",
        "board[][] | 1 <= len(board) <= 5 | 1 <= len(board[]) <= 7 | 0 <= board <= 1",
    ),
    (
        "m == grid.length\nn == grid[i].length\n1 <= m, n <= 20\ngrid[i][j] is 0 or 1.",
        "grid = [[0,1],[1,1]]",
        "grid[][] | 1 <= len(grid) <= 20 | 1 <= len(grid[]) <= 20 | 0 <= grid <= 1",
    ),
    (
        "The number of nodes in the tree is in the range [1, 40].\n-9 <= Node.val <= 9",
        "root = [1,null,2]",
        "root: TreeNode | 1 <= len(root) <= 40 | -9 <= root <= 9",
    ),
    (
        "The number of nodes in root is at most 40.\nEach node's value is between 0 and 9.",
        "root = [1,null,2]",
        "root: TreeNode | len(root) <= 40 | 0 <= root <= 9 | ?1 <= len(root)",
    ),
    (
        "1 <= s.length <= 30\ns consists of lowercase English letters.",
        "s = \"abc\"",
        "s | s ~ [a-z]{1,30}",
    ),
    (
        "1 <= words.length <= 9\n1 <= words[i].length <= 5\nwords[i] consists of lowercase English letters.",
        "words = [\"ab\",\"c\"]",
        "words[] | words ~ [a-z]{1,5} | 1 <= len(words) <= 9",
    ),
    (
        "2 <= n <= 9\nedges.length == n - 1\nedges[i].length == 2\n0 <= edges[i][j] < n\nedges represents a valid tree.",
        "n = 3, edges = [[0,1],[1,2]]",
        "n, edges[n-1]: a b | 2 <= n <= 9 | 0 <= a < n | 0 <= b < n | tree(n, a, b)",
    ),
];

const IDIOMS_OF_LINES: [Case; 2] = [
    (
        "The first line has N (1 ≤ N ≤ 9). Each of the next N lines has a string S_i of lowercase letters.\n1 ≤ |S_i|\n|S_1| + |S_2| + … + |S_N| ≤ 100",
        "2/ab/c",
        "N; N times: S | S ~ [a-z]{1,100} | 1 <= N <= 9 | sum(len(S)) <= 100",
    ),
    (
        "Input is given in this format:\nS_{1}S_{2}S_{3}\nConstraints\nS_i is 0 or 1.\n|S| = 3",
        "101",
        "S | S ~ [01]{3}",
    ),
];

#[test]
fn a_number_has_the_bounds_and_the_kind_that_the_words_give() {
    for (words, rules) in OF_A_NUMBER {
        let found =
            reading(&statement(&with_input(&format!("첫째 줄에 N이 주어진다.\n{words}"), "12")));
        assert_eq!(found, format!("N | {rules}"), "{words}");
    }
}

#[test]
fn lists_words_and_grids_have_their_rules() {
    assert_readings(&[&OF_LINES[..], &IDIOMS_OF_LINES].concat(), with_input);
}

#[test]
fn a_graph_has_its_rules() {
    let edges = "The first line has N and M (2 ≤ N ≤ 9, 1 ≤ M ≤ 8). Each of the next M lines has u and v (1 ≤ u, v ≤ N).";
    for (words, rule) in OF_A_GRAPH {
        let found = reading(&statement(&with_input(&format!("{edges} {words}"), "3 2/1 2/2 3")));
        let bounds = "N M; M times: u v | 2 <= N <= 9 | 1 <= M <= 8 | 1 <= u <= N | 1 <= v <= N";
        assert_eq!(found, format!("{bounds} | {rule}").trim_end_matches([' ', '|']), "{words}");
    }
}

#[test]
fn arguments_have_their_rules() {
    assert_readings(&OF_CALLS, with_call);
}

#[test]
fn every_phrase_and_idiom_has_a_sentence_here() {
    let short = OF_A_NUMBER.iter().chain(&OF_A_GRAPH).map(|it| it.0);
    let all = short
        .chain([&OF_LINES[..], &OF_CALLS, &IDIOMS_OF_LINES].concat().into_iter().map(|it| it.0));
    let all = Vec::from_iter(all);
    assert_each_row_is_used(&CLAIMS, all.iter().flat_map(|it| as_seen(it)));
    assert_each_row_is_used(&IDIOMS, all.iter().flat_map(|it| it.lines()).map(plain));
}
