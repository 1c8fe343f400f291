//! Slow programs: how their time is said to grow, and the search for a slower input.

use super::Stress;
use crate::check::pretend::{Act, Attempt};
use crate::check::report::Law;
use crate::check::verdict::Verdict;

fn quick(_: Attempt) -> Act {
    Act::prints(0)
}

#[test]
fn a_growth_is_carried_to_the_greatest_size() {
    let cubic = |it: Attempt| Act::prints(0).taking(1e-3 + (it.values()[0] as f64).powi(3) * 1e-7);
    let report = Stress::arrays().run(cubic, quick).unwrap();
    let growth = report.counterexample().unwrap().diagnosis.cost.growth.clone().unwrap();
    let forecast = growth.forecast.unwrap();
    assert!(matches!(growth.law, Law::Power(it) if (it - 3.0).abs() < 0.05), "{growth:?}");
    assert_eq!((&growth.names[..], forecast.size), (&["N".to_owned()][..], 5000));
    assert!((forecast.cost / 12_500.0 - 1.0).abs() < 0.05, "{growth:?}");
}

#[test]
fn many_cases_that_are_all_large_are_tried_before_a_pass() {
    // No input of the hunt's own has both.
    let linear = |it: Attempt| Act::prints(0).taking(it.values().len() as f64 * 5e-4);
    let verdict = |most_cases: usize| {
        let rules = format!("1 <= T <= {most_cases}; 1 <= N <= 1000; 0 <= A <= 9");
        Stress::of("T; T times: (N; A[N])", &rules).run(linear, quick).unwrap().verdict()
    };
    assert_eq!([1, 50].map(verdict), [Verdict::Accepted, Verdict::TimeLimit]);
}
