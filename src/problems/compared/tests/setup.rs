//! What a check makes of a setup's facts.

use super::*;
use crate::problems::Stated;
use crate::problems::compared::file::{Particulars, write};

#[test]
fn only_a_stated_shape_is_run_at_its_largest() {
    let too_short: Program = |it| if array(&it).len() > 4999 { Act::crashes("") } else { sum(it) };
    let stated = Stress::arrays().run(too_short, sum).unwrap();
    assert!(summary(&stated).0 == "RE" && stated.against.unwrap().guess.is_none());

    let descriptions = Fact::guessed(Stress::arrays().descriptions.value);
    let guessed = Stress { descriptions, ..Stress::arrays() }.run(too_short, sum).unwrap();
    assert!(summary(&guessed).0 == "AC" && guessed.against.unwrap().guess.is_some());
}

#[test]
fn a_tolerance_is_suggested_only_where_no_comparison_was_stated() {
    let suggests = |comparison| {
        let stress = Stress { comparison, ..Stress::arrays() };
        let report = stress.run(|_| Act::prints("0.501"), |_| Act::prints("0.5")).unwrap();
        let why = &report.counterexample().unwrap().mismatch.as_ref().unwrap().why;
        why.as_ref().is_some_and(|why| Lang::En.pick(why).contains("--tolerance"))
    };
    assert!(suggests(None) && !suggests(Some(Comparison::Tokens)));
}

#[test]
fn samples_run_first_and_keep_their_outputs_in_a_problem_file() {
    let samples = || {
        let answered = Sample { input: "2\n40 2\n".into(), output: Some("42\n".into()) };
        vec![answered, unanswered("1\n77\n".into())]
    };
    let runs = Stress { samples: samples(), ..Stress::arrays() }.watch(sum, sum).runs("mine");
    assert_eq!([&runs[0].0, &runs[1].0], ["2\n40 2\n", "1\n77\n"]);

    let programs = vec![(Role::Reference, "sum.py".to_owned())];
    let about = About::unnamed(samples());
    let setup = Setup::new(about, programs.clone(), Stress::arrays().descriptions, None);
    let particulars =
        Particulars { id: "sum", title: "Sum", programs, time_limit: None, memory_limit: None };
    let read = Stated::parse(&write(&setup, &particulars)).unwrap();
    assert_eq!(read.about().samples, setup.about.samples);
    assert_eq!([&read.about().samples[0].1, &read.about().samples[1].1], ["42\n", ""]);
}

#[test]
fn both_programs_are_given_a_sample_with_its_leading_zeros() {
    let input = "2\n040 02\n";
    for name in ["mine", "reference0"] {
        let samples = vec![Sample { input: input.into(), output: Some("42\n".into()) }];
        let runs = Stress { samples, ..Stress::arrays() }.watch(sum, sum).runs(name);
        assert_eq!(runs[0].0, input);
    }
}

#[test]
fn a_wrong_answer_stands_unless_another_reference_contradicts_the_first() {
    let with = |second: Program| Stress::arrays().with(Role::Reference, second);
    for second in [sum as Program, |_| Act::crashes("")] {
        assert_eq!(summary(&with(second).run(sum_without_twins, sum).unwrap()), ("WA", "2\n1 1\n"));
    }
    let report = with(sum).run(sum, sum_without_twins).unwrap();
    let dissent = report.counterexample().unwrap().dissent.clone().unwrap();
    assert_eq!(
        (summary(&report).0, &*dissent.reference, dissent.output.as_deref()),
        ("UNSURE", "reference1", Some("2"))
    );
    assert_eq!(with(sum).watch(sum, sum).runs("reference1"), []);
}
