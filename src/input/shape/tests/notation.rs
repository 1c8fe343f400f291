//! Reading shapes, and inputs of them.

use super::{lines, read, shape};
use crate::input::reader::Validation;
use crate::input::shape::{Shape, ShapeText};
use crate::text::Lang;

#[test]
fn a_fault_is_pointed_at_with_its_remedy() {
    let deep = format!("{}x", "2 times: ".repeat(9));
    let faults = [
        ("N; A[M]", "", "M", "name this one first"),
        ("T times: (N; A[N])", "", "T", "name this one first"),
        ("N, M", "", "N,", "separate values with spaces"),
        ("N; A[N", "", "[", "never closed"),
        ("N; A[N])", "", ")", "closes nothing"),
        ("N M; A[N][M]", "", "[M]", "N times: A[M]"),
        ("M; M times u v", "", "times", "a colon is missing"),
        ("M; M: u v", "", "M", "before a colon"),
        ("a b; a", "", "a", "a name of its own"),
        ("until end: a; b", "", "b", "nothing can follow"),
        ("Q; Q times: 1 a | 1 b", "", "1", "of its own"),
        (&deep, "", "2 times", "8 levels"),
        ("N; A[N]", "1 <= n <= 9", "n", "the names are N, A"),
        ("N; A[N]", "unique(A)", "unique", "may be distinct"),
        ("N; A[N]", "distinct(N)", "N", "a name that repeats"),
        ("N; A[N]", "tree(A)", "A", "tree(N, u, v)"),
        ("N M; A[N]; B[M]", "A <= B", "A <= B", "do not repeat together"),
        ("N", "1 <= N <= 9; N > 20", "N > 20", "no input meets this rule"),
        ("N M", "1<=N<=10,100<=M", "10,100", "could mark thousands"),
        ("x", "0 <= x <= 9.5", "0 <= x <= 9.5", "decimals(x, 2)"),
        ("N; A[N]", "1 <= A[i] <= 9", "i", "leave it out"),
        ("N; A[N]", "A[0] == 1", "0", "a place from 1"),
        ("N; A[N]", "A ~ [1,100]", "[1,100]", "a range of numbers"),
        ("N; A[N]", "A ~ 1..100", "1..100", "a range of numbers"),
        ("N; a b", "1 <= a != b <= N <= 9", "1 <= a != b <= N <= 9", "on one side only"),
        ("N M", "max(M, 1) == 10^99", "max(M, 1) == 10^99", "as a word"),
        ("N M", "M <= -10^99; N <= 5", "M <= -10^99", "as a word"),
        ("K; A[3]", "200 <= A <= K", "200 <= A <= K", "assumed, 1 <= K <= 100"),
        ("T; T times: (N; A[N])", "sum(A[1][1]) <= 5", "A[1][1]", "a name that repeats"),
        ("S", "S ~ [ab]{9}; count(S, c) == 1", "c", "add it there"),
        ("N; A[N]", "|A| <= 5", "|", "-5 <= A <= 5"),
        ("T; T times: N; A[N]", "", "N", "in parentheses"),
        ("S", "S ~ [a-z]+", "+", "a greatest length"),
        ("S", "S ~ \\d{3}", "\\", "a pattern looks like"),
        ("S", "S ~ [ab]{9}; S <= 9", "S <= 9", "len(S)"),
        ("S", "S ~ [ab]{9}; S[1] == a", "a", "double quotes"),
        ("S n", "S ~ [a ]{1,9}", "S", "nothing can follow"),
        ("A[as i] n", "", "A[as i]", "nothing can follow"),
        ("'[{A[], }]' n", "", "[{A[], }]", "nothing can follow"),
        ("'{h:2}'", "", "h:2", "{hour:02}"),
        ("Q; Q times: '+{x}' | '+{y}'", "", "'+{y}'", "of its own"),
        ("Q; Q times: '{x}' | '+{y}'", "", "'{x}'", "of its own"),
        ("S", "S ~ [ab]{2}; S == 'ac'", "'ac'", "add it there"),
        ("S", "S ~ [ab]{2}; S[1] == 'ab'", "'ab'", "a character can only"),
        ("n", "n == 'ab'", "n == 'ab'", "a number is needed"),
        ("N; A[N]", "border(A, 1)", "A", "not a grid"),
        ("N; N times: r", "r ~ [.#]{1,9}; border(r, '#')", "r", "not a grid"),
        ("N; N times: r", "r ~ [.#]{N}; border(r, '*')", "'*'", "add it there"),
        ("N; A[N]", "forest(A)", "A", "forest(u, v)"),
        ("n", r"1 < n \less 9", r"\less", "does not belong"),
        ("N M", r"1\le N\le 10,100\le M", "10,100", "could mark thousands"),
    ];
    for (input, rules, at, remedy) in faults {
        let error = Shape::parse(input, &[rules]).expect_err(input);
        let text = if error.part == ShapeText::Input { input } else { rules };
        let message = error.kind.describe(Lang::En);
        assert!(
            &text[error.span.clone()] == at && message.contains(remedy),
            "{input} {rules}: {error:?}"
        );
    }
}

#[test]
fn no_text_makes_the_parser_or_the_generator_panic() {
    let rng = &mut crate::input::Rng::new(4);
    let marks: Vec<&str> =
        "( ) [ ] { } ; : | ~ , ' \" \\ $ - 0 9 N A 가 ≤ . e".split(' ').chain([" ", ""]).collect();
    let mut parsed = 0;
    for recipe in super::recipes::RECIPES.iter().cycle().take(3000) {
        let mut texts = [recipe.input, recipe.rules].map(String::from);
        let text = &mut texts[rng.below(2)];
        let at = rng.below(text.len());
        text.replace_range(at..at + rng.below(2), rng.pick(&marks));
        match Shape::parse(&texts[0], &[&texts[1]]) {
            Ok(shape) => {
                parsed += 1;
                shape.draw_at(4, rng).into_iter().for_each(|data| {
                    let again = read(&shape, &shape.render(&data));
                    shape.steps_down(again, None).take(5).for_each(drop);
                });
            }
            Err(error) => {
                assert!(
                    texts[usize::from(error.part != ShapeText::Input)].get(error.span).is_some()
                )
            }
        }
    }
    assert!(parsed > 300, "{parsed}");
}

#[test]
fn bounds_that_are_left_out_are_assumed_only_for_generating() {
    let shape = shape("N; A[N]", "N <= 5; A >= -3");
    assert_eq!(shape.assumed(), ["1 <= N <= 5", "-3 <= A <= 100"]);
    read(&shape, "1\n5000\n");
}

#[test]
fn an_input_reads_the_same_however_it_was_saved() {
    let shape = shape("N x; N times: 1 S | 2; until 0 0: a b", "S ~ [a-z가 ]{1,9}; decimals(x, 2)");
    let clean = "2 1.50\n1 a 가\n2\n0 5\n0 0\n";
    let saved = [
        "\u{feff}2 1.5\r\n1 a 가 \r\n2\r\n0\t5\r\n0  0",
        "\n2\u{a0}1.50\n\n1  a 가\n2 0 5 0 0\n\n",
    ];
    for text in saved {
        assert_eq!(shape.render(&read(&shape, text)), clean);
        assert!(shape.read_all(text.as_bytes(), Validation::Strict).is_err());
    }
    assert!(shape.read_all(clean.as_bytes(), Validation::Strict).is_ok());
}

#[test]
fn a_rule_means_what_a_statement_would() {
    let legal_and_not = [
        ("T; T times: S", "S ~ [ab]{1,9}; count(S, 'a') == count(S, 'b')", "2/ab/ba", "2/a/b"),
        ("N; N times: S", "S ~ [ab]{2}; count(S, 'a') == 1", "2/ab/bb", "2/ab/ba"),
        ("N; N-1 times: u v", "tree(N, u, v); 0 <= u, v < N", "3/0 1/2 0", "3/1 2/2 3"),
        ("N; P[N]", "permutation(P); 0 <= P < N", "2/1 0", "2/1 2"),
        ("T; T times: N M", "sum(N*M) <= 10", "2/2 3/2 2", "2/2 3/5 1"),
        ("T; T times: S", "S ~ a{1,9}; sum(len(S)) <= 3", "2/a/aa", "2/aa/aa"),
        ("N; N times as i: a", "i == 1 or a[i-1] < a", "2/1 2", "2/2 2"),
        ("until 0: x", "decimals(x, 2)", "0.50/0", "0.00/0"),
        ("S", "S ~ [01]{3}; S[1] != 0", "100", "001"),
        ("S; T", "S, T ~ a{1,9}; 2 <= len(S), len(T) <= 3", "aa/aaa", "aa/a"),
        ("N; N times as i: A[i as j]", "1 <= A[i][j] <= j", "2/1/1 2", "2/1/2 1"),
        ("s; 2 times: a", "s, a ~ [ab]{2}; s != a", "ab/ba/ba", "ab/ba/ab"),
        ("'[{A[],}]'", "2 <= len(A) <= 3", "[1,2]", "[1]"),
        ("a b", "a, b ~ [ab]{2}; a != b", "ab ba", "ab ab"),
        ("a b", r"a, b ~ [ab]{2}; $a \neq b$", "ab ba", "ab ab"),
        ("a b", "a, b ~ [ab]{1,2}; a, b != 'a'", "ab b", "ab a"),
        ("a", "a ~ [A-Z]{3}; 'ICN' == a", "ICN", "ICA"),
        ("2 times: a", "a ~ [ab]{2}; a[1] == 'a'", "ab/aa", "ab/ba"),
        ("'{' n '}'", "1 <= n <= 9", "{ 1 }", "{1}"),
        ("N; '[{A[N],}]'", "1 <= A <= 9", "2/[1,2]", "2/[1,2,3]"),
        ("'{a},{b}'", "a, b ~ [a-z ]{1,9}", "new york,paris", "new york"),
        ("3 times: c[3]", "c ~ [.#]; border(c, '#')", "# # #/# . #/# # #", "# # #/. . #/# # #"),
        ("M; M times: u v", "acyclic(u, v)", "3/1 2/1 3/2 3", "3/1 2/3 1/2 3"),
        ("M; M times: u v", "forest(u, v)", "2/1 2/3 4", "2/1 2/2 1"),
        ("M", "M <= max(1,100)", "100", "101"),
        ("M N", "M <= min(N, 1,000) and N <= 1,000", "5 9", "9 5"),
    ];
    for (input, rules, legal, illegal) in legal_and_not {
        let shape = shape(input, rules);
        read(&shape, &lines(legal));
        assert!(shape.read_all(lines(illegal).as_bytes(), Validation::Legal).is_err(), "{rules}");
        assert_eq!(shape.why_no_input(), None, "{rules}");
    }
}

#[test]
fn a_rule_may_be_pasted_from_a_statement() {
    let alike = [
        ("1 ≤ n ≤ 2⋅10^5; 1 ≤ m ≤ 2·10^5", "1 <= n, m <= 200000"),
        (r"1 \le n \leq 2 \cdot 10^{5}; 0\lt m\lt3\times10^4", "1 <= n <= 200000; 0 < m < 30000"),
        (r"$9 \ge n \geq 2$; $2^{4}-1 \gt m \gt n$", "2 <= n <= 9; n < m < 15"),
        (r"$1 \le n, m \le 9$; n \ne 1; m \neq 9", "2 <= n <= 9; 1 <= m <= 8"),
        ("(2 ≤ m,n ≤ 1,000)", "2 <= n, m <= 1000"),
        (r"($2 \le n, m \le 100\,000$)", "2 <= n, m <= 100000"),
        (r"\(1 \le n \le 1{,}000\), $(3 \le m \le 5)$", "1 <= n <= 1000; 3 <= m <= 5"),
        ("(1 <= n <= 9) and (n + 1) * 2 == m", "1 <= n <= 9; 4 <= m <= 20"),
    ];
    for (pasted, plain) in alike {
        assert_eq!(shape("n m", pasted).all_bounds(), shape("n m", plain).all_bounds(), "{pasted}");
    }
}

#[test]
fn only_a_strict_reader_minds_the_zeros_of_a_part() {
    let shape = shape("'{h:02}:{m:02}'", "0 <= h, m <= 23");
    assert_eq!(shape.render(&read(&shape, "9:5")), "09:05\n");
    assert!(shape.read_all(b"9:5\n", Validation::Strict).is_err());
    assert!(shape.read_all(b"09:05\n", Validation::Strict).is_ok());
}

#[test]
fn a_bad_input_is_refused_at_its_line() {
    let shape = shape("M; M times: u v; until 0: x", "1 <= u < v <= 9");
    let refusals = [
        ("3/1 2/5 4/1 3/0", 3, "constraint 1 <= u < v <= 9"),
        ("2/1 2", 2, "ends before u"),
        ("1/1 2/7", 3, "ends before \"0\""),
        ("1/1 2/0/5", 4, "too many values"),
        ("-1/0", 1, "a count comes to -1"),
        ("99999999999/1 2", 1, "20000000 values at most"),
    ];
    for (text, line, why) in refusals {
        let error = shape.read_all(lines(text).as_bytes(), Validation::Legal).unwrap_err();
        assert!(
            error.place.line == line && error.kind.describe(Lang::En).contains(why),
            "{text}: {error:?}"
        );
    }
}

#[test]
fn a_pattern_matches_as_trying_every_split_does() {
    type Atoms<'a> = &'a [(&'a str, usize, usize)];
    fn matches(atoms: Atoms, word: &str) -> bool {
        let [(letters, least, most), rest @ ..] = atoms else { return word.is_empty() };
        (*least..=word.len().min(*most)).any(|end| {
            word[..end].chars().all(|it| letters.contains(it)) && matches(rest, &word[end..])
        })
    }
    let rng = &mut crate::input::Rng::new(5);
    for _ in 0..200 {
        let atom = |_| (rng.pick(&["a", "b", "ab"]), rng.below(3), 2 + rng.below(2));
        let atoms: Vec<_> = (0..3).map(atom).collect();
        let pattern: String =
            atoms.iter().map(|(it, least, most)| format!("[{it}]{{{least},{most}}}")).collect();
        let shape = shape("S", &format!("S ~ {pattern}"));
        for bits in 2..256u32 {
            let word: String =
                (0..bits.ilog2()).map(|at| if bits >> at & 1 == 1 { 'a' } else { 'b' }).collect();
            let is_read = shape.read_all(word.as_bytes(), Validation::Legal).is_ok();
            assert_eq!(is_read, matches(&atoms, &word), "{pattern} {word}");
        }
    }
}
