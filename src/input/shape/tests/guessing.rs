//! Shapes from samples.

use super::lines;
use crate::input::shape::guess::{Guess, NoGuess, guess};

fn of(samples: &[&str]) -> Result<Guess, NoGuess> {
    guess(&samples.iter().map(|sample| lines(sample)).collect::<Vec<_>>())
}

#[test]
fn the_simplest_layout_is_found() {
    let layouts: [(&[&str], &str); 13] = [
        (&["5 17", "0 3"], "N M"),
        (&["3/5 1 4"], "N; A[N]"),
        (&["3 9/5/1/4", "1 7/2"], "N M; N times: a"),
        (&["2 3/1 0 1/0 0 1", "1 2/1 1"], "N M; N times: A[M]"),
        (&["4/1 2/2 3/2 4", "2/2 1"], "N; N-1 times: a b"),
        (&["2/3/1 2 3/1/7", "1/2/4 4"], "T; T times: (N; A[N])"),
        (&["1 2/3 4/0 0", "5 6/0 0"], "until 0 0: a b"),
        (&["1 2/3 4/5 6", "7 8"], "until end: a b"),
        (&["3/7/3 8/8 1 0", "2/1/2 3"], "N; N times as i: A[i]"),
        (&["2/3 7 8 9/1 5", "1/2 4 4"], "N; N times: a A[a]"),
        (&["3/push 1/pop/push 2", "2/pop/pop"], "N; N times: \"pop\" | \"push\" a"),
        (&["3/29/38/12/57/74", "9/8/7/6/5/4"], "6 times: a"),
        (&["to be or not", "so it is"], "S"),
    ];
    for (samples, input) in layouts {
        assert_eq!(of(samples).map(|guess| guess.input), Ok(input.into()), "{samples:?}");
    }
}

#[test]
fn rules_are_guessed_with_caution_and_then_loosened() {
    // The rules that the first round has, and whether the last round keeps each.
    type Rules<'a> = &'a [(&'a str, bool)];
    let guesses: [(&[&str], Rules); 8] = [
        (
            &["3/-5 40 7"],
            &[("-5 <= A <= 40", false), ("distinct(A)", false), ("3 <= N <= 20", false)],
        ),
        (&["4/2 4 1 3", "3/1 3 2"], &[("permutation(A)", true)]),
        (&["4/1 2/3 2/2 4", "2/2 1"], &[("tree(N, a, b)", true)]),
        (
            &["4 2/0 3/2 1", "3 1/1 2"],
            &[("a, b < N", true), ("0 <= b", true), ("simple(a, b)", false)],
        ),
        (&["3/10 50/20 30/7 90"], &[("a <= b", false), ("a != b", false)]),
        (&["4 2/7 5 9 5/1 3/2 4", "3 1/8 6 9/1 2"], &[("a <= b", true), ("a, b <= N", true)]),
        (&["3/0 1/2 1", "4/0 3/3 1/2 0"], &[("tree(N, a, b)", true), ("0 <= a", true)]),
        (
            &["2 3/S.#/..#", "3 2/../#S/.."],
            &[("S ~ [S#.]{M}", true), ("count(S, \"S\") == 1", true)],
        ),
    ];
    for (samples, rules) in guesses {
        let rounds = of(samples).unwrap().rounds;
        for &(rule, is_kept) in rules {
            let has = |round: &Vec<String>| round.iter().any(|it| it == rule);
            assert_eq!(
                [has(&rounds[0]), has(rounds.last().unwrap())],
                [true, is_kept],
                "{rule}: {rounds:?}"
            );
        }
    }
}

#[test]
fn where_none_fits_nothing_is_guessed() {
    assert_eq!(of(&["1 2 3", "4/5 6/7 8 9 1 2/3"]), Err(NoGuess::NoneFits));
    assert!(of(&["#"]).is_ok());
}

#[test]
fn of_two_layouts_that_fit_the_usual_one_is_taken() {
    for (sample, input) in [
        ("2 2/ab/cd", "N M; N times: S"),
        ("3 3/..#/.#./...", "N M; N times: S"),
        ("2/5/8", "N; N times: a"),
        ("2 1/1 2/0", "until 0: a b"),
        ("2 3/2 0 7/5 3 0", "N M; N times: A[M]"),
    ] {
        assert_eq!(of(&[sample]).unwrap().input, input, "{sample}");
    }
}

#[test]
fn values_are_taken_for_what_a_person_would_see() {
    let guesses: [(&[&str], &str, &[&str]); 7] = [
        (&["2/2 0 7/5 3 0"], "N; N times: a b c", &["1 <= a <= 5", "0 <= b <= 3", "0 <= c <= 7"]),
        (&["3 101 7"], "N M K", &["10 <= M <= 101"]),
        (&["Red", "Green"], "S", &["S ~ Green|Red"]),
        (&["9 : 5 : 0"], "N \":\" M \":\" K", &[]),
        (&["2/3,4/10,2"], "N; N times: \"{a},{b}\"", &["1 <= a <= 10", "1 <= b <= 4"]),
        (&["09:30", "12:05"], "\"{a:02}:{b:02}\"", &["5 <= b <= 30"]),
        (&["2/+4 *12"], "N; S[N]", &["S ~ [*+][1-9][0-9]{0,1}"]),
    ];
    for (samples, input, rules) in guesses {
        let guess = of(samples).unwrap();
        assert_eq!(guess.input, input);
        assert!(rules.iter().all(|rule| guess.rounds[0].contains(&rule.to_string())), "{guess:?}");
    }
}

#[test]
fn the_last_round_is_wider_than_any_sample() {
    let last = |samples: &[&str]| of(samples).unwrap().rounds.pop().unwrap();
    assert_eq!(last(&["3/4 17 9"]), ["1 <= N <= 20", "-100 <= A <= 2147483647"]);
    // A fault that needs only large values is shown without negative ones, which are less often legal.
    let rounds = of(&["3/4 17 9"]).unwrap().rounds;
    assert_eq!(rounds[rounds.len() - 2], ["1 <= N <= 20", "1 <= A <= 2147483647"]);
    assert_eq!(last(&["abca", "bc"]), ["S ~ [a-z]{1,20}"]);
}
