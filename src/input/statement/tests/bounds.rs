//! Bounds that are guessed, and the user's rules that settle them.

use super::super::{Additions, read};
use super::{assert_readings, reading, statement, with_input};

#[test]
fn a_bound_that_is_missing_or_that_a_sample_breaks_is_guessed() {
    assert_readings(
        &[
            (
                "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 99) 둘째 줄에 N명의 번호가 주어진다.",
                "4/2 4 1 3",
                "N; A[N] | 1 <= N <= 99 | ?1 <= A <= N",
            ),
            (
                "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에 빨강, 파랑으로 칠하는 비용이 주어진다. 비용은 500 이하의 자연수이다.",
                "3/20 40/11 30/7 5",
                "N; N times: a b | 1 <= N <= 9 | 1 <= b <= 500 | ?1 <= a <= 500",
            ),
            ("첫째 줄에 N이 주어진다.", "12 & 40", "N | ?1 <= N <= 40"),
            ("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)", "12", "N | 1 <= N | ?N <= 12 | !(1 ≤ N ≤ 9)"),
            (
                "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 둘째 줄에 N개의 수가 주어진다.",
                "3/4 70 9",
                "N; A[N] | 1 <= N <= 9 | ?1 <= A <= 70",
            ),
        ],
        with_input,
    );
}

#[test]
fn a_number_that_copying_may_have_made_of_a_power_is_guessed() {
    assert_readings(
        &[
            ("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 106)", "12", "N | 1 <= N | ?N <= 10^6"),
            ("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 2 × 105)", "12", "N | 1 <= N | ?N <= 2*10^5"),
            ("첫째 줄에 N이 주어진다. (-231 ≤ N ≤ 231 - 1)", "12", "N | ?-2^31 <= N <= 2^31-1"),
            ("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 100)", "12", "N | 1 <= N <= 100"),
            (
                "첫째 줄에 N과 M이 주어진다. (1 ≤ N ≤ 20, 1 ≤ M ≤ N2)",
                "3 7",
                "N M | 1 <= N <= 20 | 1 <= M | ?M <= N^2",
            ),
        ],
        with_input,
    );
}

#[test]
fn a_page_keeps_its_powers_so_nothing_is_guessed() {
    for (bound, read) in [("10<sup>6</sup>", "10^6"), ("106", "106")] {
        let page = format!(
            "<h2>입력</h2><p>첫째 줄에 N이 주어진다. (1 &le; N &le; {bound})</p><h2>예제 입력</h2><pre>12</pre><h2>예제 출력</h2><pre>1</pre>"
        );
        assert_eq!(reading(&statement(&page)), format!("N | 1 <= N <= {read}"));
    }
}

#[test]
fn a_formula_that_mathjax_has_drawn_is_read_once() {
    let drawn = "<mjx-math><mjx-c class=\"mjx-c31\"></mjx-c></mjx-math><mjx-assistive-mml><math><mn>1</mn><mo>≤</mo><mi>N</mi><mo>≤</mo><msup><mn>10</mn><mn>6</mn></msup></math></mjx-assistive-mml>";
    for typed in ["", r#"<span class="no-mathjax mjx-copytext">$1 \le N \le 10^6$</span>"#] {
        let readme = format!(
            "### 입력\n\n<p>첫째 줄에 N이 주어진다. (<mjx-container class=\"MathJax\">{drawn}{typed}</mjx-container>)</p>\n"
        );
        assert_eq!(reading(&statement(&readme)), "?N | 1 <= N <= 10^6");
    }
}

#[test]
fn a_sign_that_looks_like_the_start_of_a_tag_hides_nothing() {
    let text = "### 입력\n\n<p style=\"font:\"Dotum\"\">첫째 줄에 u, v, w가 주어진다. (1 ≤ u<v ≤ 9, 1 <w< 10<sup>2</sup>)</p>\n\n### 예제 입력\n\n```\n1 2 3\n```\n\n### 예제 출력\n\n```\n1\n```\n";
    assert_eq!(reading(&statement(text)), "u v w | 1 <= u < v <= 9 | 1 < w < 10^2");
}

#[test]
fn a_users_rule_settles_only_the_guess_that_it_replaces() {
    let text = with_input(
        "첫째 줄에 A와 B가 주어진다. (1 ≤ A ≤ 106, 1 ≤ B ≤ 109) 답이 있는 경우만 주어진다.",
        "3 4",
    );
    let with = |rule: &str, has_all_rules| {
        let additions = Additions { samples: &[], rules: &[rule.into()], has_all_rules };
        reading(&read(&text, &additions).unwrap())
    };
    assert_eq!(
        with("A <= 10^6", false),
        "A B | 1 <= A | 1 <= B | ?B <= 10^9 | !답이 있는 경우만 주어진다."
    );
    assert_eq!(with("A <= 10^6", true), "A B | 1 <= A | 1 <= B | ?B <= 10^9");
}
