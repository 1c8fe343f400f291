//! The stream of cases, and its sources.

use rustc_hash::FxHashSet;

use super::*;
use crate::check::subject::Origin;

fn seed(attempt: &Attempt) -> u64 {
    attempt.job.arguments[0].parse().unwrap()
}

fn one_value(attempt: Attempt) -> Act {
    Act::prints(format!("1\n{}", seed(&attempt)))
}

fn two_equal_values(attempt: Attempt) -> Act {
    Act::prints(format!("2\n{0} {0}", seed(&attempt)))
}

fn one_input(_: Attempt) -> Act {
    Act::prints("1\n0")
}

#[test]
fn the_samples_come_first_then_the_core_and_the_heavy_cases_last() {
    let samples = vec![unanswered("2\n40 2\n".into())];
    let report = Stress { samples, ..Stress::arrays() }.run(sum, sum).unwrap();
    let [sample, core, (Origin::Random, _), (Origin::Heavy, _)] = report.passed[..] else {
        panic!("{:?}", report.passed)
    };
    assert_eq!([sample, core], [(Origin::Sample, 1), (Origin::Core, 8)]);
}

#[test]
fn generators_take_turns() {
    let both = || Stress::generated(one_value).with(Role::Generator, two_equal_values);
    let report = both().run(sum_without_twins, sum).unwrap();
    assert_eq!((summary(&report), report.passed()), (("WA", "2\n1 1\n"), 24));

    let watched = both().watch(sum, sum);
    let [first, second] = ["generator1", "generator2"].map(|name| watched.runs(name).len());
    assert_eq!((first, second, watched.report.unwrap().passed()), (7 * 24, 6 * 24, 300));
}

#[test]
fn a_generator_adds_to_a_shapes_cases() {
    let few = Stress::of("N; A[N]", "N == 1; 0 <= A <= 3").with(Role::Generator, two_equal_values);
    assert_eq!(summary(&few.run(sum_without_twins, sum).unwrap()).0, "WA");
}

#[test]
fn a_generator_that_repeats_itself_is_given_up_and_the_others_go_on() {
    let alone = Stress::generated(one_input).run(sum, sum).unwrap();
    has_note(&alone, "keeps repeating itself (different inputs: 1)");

    let watched = Stress::generated(one_input).with(Role::Generator, one_value).watch(sum, sum);
    assert_eq!(watched.runs("generator1").len(), 4 * 24);
    let report = watched.report.unwrap();
    assert_eq!((report.passed(), report.notes.len()), (300, 0));
}

#[test]
fn the_diagnosis_reads_the_stream_again_without_making_or_vetting_a_case_twice() {
    let odd: Program = |it| if array(&it)[0] % 2 == 1 { sum(it) } else { Act::crashes("even") };
    let stress = Stress::generated(one_value).with(Role::Validator, odd);
    let watched = stress.watch(|_| Act::prints(0), sum);
    for name in ["generator1", "validator2"] {
        let runs = watched.runs(name);
        assert_eq!(runs.iter().collect::<FxHashSet<_>>().len(), runs.len(), "{name}");
    }
    let report = watched.report.unwrap();
    assert_eq!(report.counterexample().unwrap().diagnosis.rate.as_ref().unwrap().tried, 20);
}

#[test]
fn a_diagnosis_asks_the_reference_about_few_cases_that_the_hunt_did_not_reach() {
    let chatty: Program = |it| Act::prints(format!("sum: {}", sum(it).output));
    let asked = Stress::arrays().watch(chatty, sum).runs("reference0").len();
    assert!(asked < 50, "{asked}");
}
