//! Where a comparison cannot tell, and where it must not pass.

use std::cell::Cell;

use super::*;
use crate::check::doubt::Doubt;
use crate::input::Rng;

const SAMPLES: [&str; 2] = ["3\n5 1 40\n", "4\n9 7 12 3\n"];

fn error(result: Result<Report, HostError>) -> String {
    Lang::En.pick(&result.err().unwrap().why).into()
}

#[test]
fn a_failure_on_a_guessed_input_is_in_doubt_unless_a_validator_vets_it() {
    let report = Stress::from_samples(&SAMPLES).run(sum_without_twins, sum).unwrap();
    assert_eq!(
        (summary(&report), report.doubt),
        (("UNSURE", "3\n1 1 1\n"), Some(Doubt::GuessedInput))
    );
    let diagnosis = &report.counterexample().unwrap().diagnosis;
    assert!(diagnosis.cause.is_none() && diagnosis.repair.is_none());

    let vetted = Stress::from_samples(&SAMPLES).with(Role::Validator, |_| Act::prints(""));
    assert_eq!(summary(&vetted.run(sum_without_twins, sum).unwrap()), ("WA", "3\n1 1 1\n"));
}

#[test]
fn a_failure_on_a_sample_is_a_verdict_on_that_very_input() {
    let failures: [(Program, &str); 3] = [
        (|it| Act::prints(array(&it)[0]), "WA"),
        (|_| Act::crashes(""), "RE"),
        // Its wrong answers, on inputs that may be illegal, must not take the place of the hang.
        (|it| if array(&it) == [5, 1, 40] { Act::hangs() } else { sum_without_twins(it) }, "TLE"),
    ];
    for (mine, verdict) in failures {
        let report = Stress::from_samples(&SAMPLES).run(mine, sum).unwrap();
        assert_eq!(summary(&report), (verdict, SAMPLES[0]));
        assert!(report.counterexample().unwrap().diagnosis.others.is_empty());
    }
}

/// Each pair is right wherever a promise holds that the samples keep, and no guess could know.
#[test]
fn no_right_program_is_accused_from_samples_alone() {
    thread_local! {
        static PROMISE: Cell<(usize, u64)> = const { Cell::new((0, 0)) };
        static BREACH: Cell<usize> = const { Cell::new(0) };
    }
    fn is_promised(values: &[u64]) -> bool {
        let (kind, number) = PROMISE.get();
        match kind {
            0 => values.iter().sum::<u64>() % number == 0,
            1 => values.iter().all(|&it| it != number),
            2 => values.contains(&number),
            _ => values.len() as u64 % number != 1,
        }
    }
    let trusting: Program = |it| match BREACH.get() {
        _ if is_promised(&array(&it)) => sum(it),
        0 => Act::prints(-1),
        1 => Act::crashes("IndexError"),
        2 => Act::hangs(),
        3 => Act { memory_mb: 9999, ..sum(it) },
        _ => Act::prints("0 ".repeat(1 << 20)),
    };
    let (rng, mut doubted) = (&mut Rng::new(20), 0);
    for round in 0..40 {
        PROMISE.set((round % 4, rng.between(2, 7) as u64));
        BREACH.set(round % 5);
        let mut sample = || {
            let mut draw =
                || Vec::from_iter((0..rng.between(3, 6)).map(|_| rng.between(1, 30) as u64));
            let values = std::iter::repeat_with(&mut draw).find(|it| is_promised(it)).unwrap();
            format!(
                "{}\n{}\n",
                values.len(),
                Vec::from_iter(values.iter().map(u64::to_string)).join(" ")
            )
        };
        let samples = [sample(), sample()];
        let report = Stress::from_samples(&[&samples[0], &samples[1]]).run(trusting, sum).unwrap();
        assert!(
            ["AC", "UNSURE"].contains(&summary(&report).0),
            "{samples:?}: {:?}",
            summary(&report)
        );
        doubted += usize::from(report.doubt == Some(Doubt::GuessedInput));
    }
    assert!(doubted >= 30, "{doubted}");
}

#[test]
fn a_pass_on_few_answers_is_in_doubt_unless_there_are_no_more() {
    let picky: Program = |it| if array(&it) == [0] { sum(it) } else { Act::crashes("") };
    assert_eq!(Stress::arrays().run(picky, picky).unwrap().doubt, Some(Doubt::FewCases));

    let own_case = Stress { case: Some("1 5".into()), ..Stress::arrays() };
    assert_eq!(own_case.run(sum, sum).unwrap().verdict().code(), "AC");

    let few = || Stress::of("N; A[N]", "1 <= N <= 2; 0 <= A <= 1");
    for stress in [few(), few().with(Role::Validator, only_odd_lengths)] {
        assert_eq!(stress.run(sum, sum).unwrap().verdict().code(), "AC");
    }
}

#[test]
fn a_reference_that_never_prints_passes_and_accuses_nobody() {
    let silent: Program = |_| Act::prints("");
    for mine in [silent, sum] {
        for stress in [Stress::arrays(), Stress::of("N; A[N]", "N == 1; 0 <= A <= 3")] {
            assert!(error(stress.run(mine, silent)).contains("printed nothing"));
        }
    }
    let terse: Program = |it| if array(&it).len() > 4 { sum(it) } else { Act::prints("") };
    assert_eq!(summary(&Stress::arrays().run(terse, terse).unwrap()).0, "AC");
    assert_eq!(summary(&Stress::arrays().run(sum, terse).unwrap()).0, "WA");
}

#[test]
fn a_reference_whose_output_varies_accuses_nobody() {
    thread_local!(static RUNS: Cell<u64> = const { Cell::new(0) });
    let garbage: Program = |it| match array(&it).len() {
        1 => Act::prints(-1 - RUNS.replace(RUNS.get() + 1) as i64),
        _ => sum(it),
    };
    // A warm runtime keeps its order of hashes, and each fresh one has its own.
    let by_process: Program = |it| match it.is_warm() {
        true => Act::prints(-1),
        false => Act::prints(-2 - (RUNS.replace(RUNS.get() + 1) / 3 % 2) as i64),
    };
    for reference in [garbage, by_process] {
        assert_eq!(Stress::arrays().run(sum, reference).unwrap().doubt, Some(Doubt::Reference));
    }
}

#[test]
fn the_reference_is_held_to_a_samples_answer() {
    let with = |output: &str| {
        let samples = vec![Sample { input: "2\n40 2\n".into(), output: Some(output.into()) }];
        Stress { samples, ..Stress::arrays() }
    };
    assert_eq!(summary(&with(" 42 \r\n").run(sum, sum).unwrap()).0, "AC");
    assert!(error(with("43").run(sum, sum)).contains("fails sample 1: the answer given is '43'"));
    assert!(error(with("42").run(sum, |_| Act::crashes("EOFError"))).contains("EOFError"));

    // Where it is too slow to say, the answer is the sample's.
    let slow: Program = |it| if array(&it) == [40, 2] { Act::hangs() } else { sum(it) };
    assert_eq!(summary(&with("43").run(sum, slow).unwrap()), ("WA", "2\n40 2\n"));
}

#[test]
fn a_looser_guess_neither_hides_an_error_nor_undoes_a_pass() {
    fn has_twins(it: &Attempt) -> bool {
        array(it).windows(2).any(|pair| pair[0] == pair[1])
    }
    let crashes_on_twins: Program = |it| match has_twins(&it) {
        true => Act { exit: Exit::BadAccess, ..Act::prints("") },
        false => sum(it),
    };
    let vetted = Stress::from_samples(&SAMPLES).with(Role::Validator, crashes_on_twins);
    assert!(error(vetted.run(sum, sum)).contains("the validator, validator1, failed"));
    assert_eq!(
        summary(&Stress::from_samples(&SAMPLES).run(sum, crashes_on_twins).unwrap()).0,
        "AC"
    );
}

#[test]
fn a_checker_does_not_let_a_worse_reference_past_a_sample() {
    let as_low: Program = |it| {
        let [output, answer] = [1, 2].map(|at| it.job.files[at].1.trim().parse::<u64>().unwrap());
        Act { exit: Exit::Code((output > answer).into()), ..Act::prints("") }
    };
    let samples = vec![Sample { input: "2\n40 2\n".into(), output: Some("41".into()) }];
    let stress = Stress { samples, ..Stress::arrays() }.with(Role::Checker, as_low);
    assert!(error(stress.run(sum, sum)).contains("fails sample 1"));
}

#[test]
fn a_checker_that_rejects_the_reference_is_an_error_only_on_a_legal_input() {
    // Where two values are equal, it rejects every output, or says that it has failed itself.
    let wants_no_twins: Program = |it| {
        let words = it.job.files[0].1.split_whitespace().skip(1);
        let mut values = Vec::from_iter(words.map(|word| word.trim_start_matches('-')));
        let count = values.len();
        values.sort_unstable();
        values.dedup();
        let code = match values.len() < count {
            true => 1 + 2 * (count as i32 % 2),
            false => (it.job.files[1].1.trim() != it.job.files[2].1.trim()).into(),
        };
        Act { exit: Exit::Code(code), ..Act::prints("") }
    };
    let guessed = |checker| Stress::from_samples(&SAMPLES).with(Role::Checker, checker);
    let report = guessed(wants_no_twins).run(sum_without_twins, sum).unwrap();
    assert_eq!(summary(&report).0, "AC");
    assert!(report.notes.iter().any(|it| Lang::En.pick(it).contains("were not compared")));

    let stated = Stress::arrays().with(Role::Checker, wants_no_twins);
    assert!(error(stated.run(sum_without_twins, sum)).contains("the checker, checker1"));
    let rejects_all: Program = |_| Act { exit: Exit::Code(1), ..Act::prints("") };
    let why = error(guessed(rejects_all).run(sum_without_twins, sum));
    assert!(why.contains("rejects the reference's own output"), "{why}");
}

#[test]
fn a_validator_that_crashes_is_an_error() {
    let crashes: Program = |it| match array(&it).len() {
        1 => Act::prints(""),
        _ => Act { exit: Exit::BadAccess, ..Act::prints("") },
    };
    let stress = Stress::arrays().with(Role::Validator, crashes);
    assert!(error(stress.run(sum, sum)).contains("the validator, validator1, failed"));
}

#[test]
fn answers_are_compared_as_far_as_a_quadratic_reference_goes() {
    let quadratic: Program = |it| {
        let seconds = 1e-8 * (array(&it).len() as f64).powi(2);
        sum(it).taking(seconds.max(1e-3))
    };
    let wrong: Program = |it| if array(&it).len() > 5000 { Act::prints(-1) } else { sum(it) };
    let report = Stress::of("N; A[N]", "1 <= N <= 30000; A == 1").run(wrong, quadratic).unwrap();
    let (verdict, input) = summary(&report);
    assert_eq!((verdict, input.lines().next()), ("WA", Some("5001")));
}

#[test]
fn order_and_letter_case_count_unless_they_are_allowed() {
    use crate::problems::compared::Leniency;
    let [strict, order, case, both] = [(false, false), (true, false), (false, true), (true, true)]
        .map(|(any_order, ignore_case)| Leniency { any_order, ignore_case, ..Leniency::default() });
    let tokens = Fact::guessed(Comparison::Tokens);
    // With what it is allowed, or `None` if it is not, and what is said without that.
    let rows = [
        ("1 2 3", "3 1 2", Some(order), "--any-order"),
        ("1 2 3", "3\n1\n2", Some(order), "--any-order"),
        ("1 2\n3 4", "3 4\n\n1  2\n", Some(order), "--any-order"),
        ("YES", "Yes", Some(case), "--ignore-case"),
        ("A b", "B a", Some(both), "--any-order and --ignore-case"),
        ("1 2\n3 4", "2 1\n4 3", None, "within its lines"),
        ("1 2\n3 4", "1 3\n2 4", None, "first differ"),
        ("1 1 2 2", "1 2 2 2", None, "first differ"),
    ];
    for (expected, output, allowed, said) in rows {
        let mismatch = strict.compare(tokens, expected, output).unwrap();
        assert!(Lang::En.pick(&mismatch.why.unwrap()).contains(said), "{output}");
        assert_eq!(mismatch.is_only_form, said != "first differ", "{output}");
        for leniency in [order, case, both] {
            let is_allowed = allowed.is_some_and(|it| leniency.or(it) == leniency);
            assert_eq!(
                leniency.compare(tokens, expected, output).is_none(),
                is_allowed,
                "{output}"
            );
        }
    }
    let inner = Leniency { any_inner_order: true, ..strict };
    assert!(inner.compare(tokens, "1 2\n3 4", "2 1\n4 3").is_none());
    assert!(inner.compare(tokens, "1 2\n3 4", "4 3\n2 1").is_some());
    assert!(inner.or(order).compare(tokens, "1 2\n3 4", "4 3\n2 1").is_none());
    let near = Fact::stated(Comparison::Within(1e-3));
    assert!(order.compare(near, "10.0 9.5 0.5", "0.5000 9.9999 9.5").is_none());
}

#[test]
fn no_mistake_is_named_for_what_only_looks_like_it() {
    fn lines(mut values: Vec<String>, by_number: bool) -> Act {
        values.sort_by_key(|it| (if by_number { it.len() } else { 0 }, it.clone()));
        Act::prints(values.join("\n"))
    }
    fn words(it: &Attempt) -> Vec<String> {
        array(it).iter().map(u64::to_string).collect()
    }
    for input in ["N; A[N]", "N; N times: A"] {
        let sorting = Stress::of(input, "1 <= N <= 9; 1 <= A <= 99");
        let report =
            sorting.run(|it| lines(words(&it), false), |it| lines(words(&it), true)).unwrap();
        assert_eq!((summary(&report).0, mistake(&report)), ("WA", None));
    }

    fn primes(from: u64, it: Attempt) -> Act {
        let is_prime = |&n: &u64| (2..n).all(|by| !n.is_multiple_of(by));
        Act::prints(
            (from..=it.values()[0])
                .filter(is_prime)
                .map(|it| format!("{it}\n"))
                .collect::<String>(),
        )
    }
    let numbers = || Stress::of("N", "2 <= N <= 99");
    assert_eq!(mistake(&numbers().run(|it| primes(1, it), |it| primes(2, it)).unwrap()), None);

    let is_even: Program = |it| Act::prints(["YES", "NO"][it.values()[0] as usize % 2]);
    let prompts: Program = |it| Act::prints(["n? YES", "n? NO"][it.values()[0] as usize % 2]);
    assert_eq!(mistake(&numbers().run(prompts, is_even).unwrap()), Some("extra-output"));
}
