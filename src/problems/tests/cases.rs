//! The problems' cases, models and grading.

use std::fmt::Debug;

use crate::check::export::Test;
use crate::check::mistake::{Prediction, Symptom};
use crate::check::plan::planned;
use crate::check::subject::{Inputs, Origin, Subject};
use crate::input::reader::{Reader, Validation};
use crate::problems::a_to_b::AToBProblem;
use crate::problems::definition::{Definition, parse};
use crate::problems::grading::Difference;
use crate::problems::moves::file;
use crate::problems::moves::tests::{built_in, named};
use crate::problems::moving_target::MovingTargetProblem;
use crate::problems::remote::RemoteProblem;
use crate::problems::{Stated, catalog};

const A_TO_B: &str = include_str!("../../../tests/data/a-to-b.toml");

fn grade<D: Definition>(problem: &D, input: &str, output: &str) -> Option<Difference> {
    problem.compare(&problem.solve(&parse(problem, input.as_bytes()).unwrap()).unwrap(), output)
}

#[test]
fn every_problem_file_meets_its_samples_and_is_built_in() {
    for text in catalog::FILES {
        let about = Stated::parse(text).unwrap().about().clone();
        assert!(!about.samples.is_empty());
        for name in about.aliases.iter().chain(&about.url).chain([&about.id]) {
            assert_eq!(catalog::find(&name.to_uppercase()).unwrap().about().id, about.id);
        }
    }
}

#[test]
fn every_case_is_legal_under_strict() {
    fn check<D: Definition<Case: Debug>>(problem: &D) {
        let cases: Vec<D::Case> = planned(problem, 3, 1000).collect();
        assert!(cases.len() == 1000 && problem.opening().len() <= 30);
        let steps = cases.iter().step_by(50).flat_map(|case| problem.steps_down(case));
        for case in cases.iter().cloned().chain(steps).chain(problem.smallest(&cases[0]).take(500))
        {
            let input = problem.render(&case);
            let read = problem.read(&mut Reader::new(input.as_bytes(), Validation::Strict));
            assert_eq!(read.ok(), Some(case), "{}: {input}", problem.about().id);
        }
    }
    check(&RemoteProblem::new());
    check(&AToBProblem::new());
    check(&MovingTargetProblem::new());
    // Those with a state are slower to list, and have a test of their own.
    built_in().filter(|it| it.about().state.is_empty()).for_each(|it| check(&it));
}

#[test]
fn the_core_exposes_every_variant_of_every_known_mistake() {
    fn check<D: Definition<Solution = String> + Subject<Answer = String>>(problem: &D) {
        let mut core = problem.opening();
        core.retain(|(origin, _)| *origin == Origin::Core);
        for (index, model) in problem.models().iter().enumerate() {
            let exposes = |(_, case): &(Origin, D::Case)| {
                let prediction = (model.predict)(case, &problem.solve(case).unwrap());
                matches!(prediction, Prediction::Will(_) | Prediction::Perhaps(_))
            };
            assert!(core.iter().any(exposes), "model {index}, {}", model.mistake.id);
        }
    }
    check(&RemoteProblem::new());
    check(&AToBProblem::new());
    check(&MovingTargetProblem::new());
}

fn some_model_prints<D: Definition<Solution = String> + Subject<Answer = String>>(
    problem: &D,
    mistake: &str,
    input: &str,
    output: &str,
) -> bool {
    let case = parse(problem, input.as_bytes()).unwrap();
    let models = problem.models().into_iter().filter(|model| model.mistake.id == mistake);
    let mut predictions =
        models.map(|model| (model.predict)(&case, &problem.solve(&case).unwrap()));
    predictions.any(|prediction| match prediction {
        Prediction::Will(Symptom::Prints(test)) | Prediction::Perhaps(Symptom::Prints(test)) => {
            test(output)
        }
        _ => false,
    })
}

/// Outputs that real programs with these mistakes gave.
#[test]
fn the_models_print_what_real_programs_printed() {
    let seen = [
        ("1107", "nearest-digit", "80000 2 8 9", "10005"),
        ("1107", "nearest-prefix", "40 3 0 1 2", "5"),
        ("1107", "same-length", "1555 8 0 1 3 4 5 6 7 9", "671"),
        ("1107", "short-scan", "427778 9 0 1 2 3 4 5 6 8 9", "350006"),
        ("1107", "ignores-start", "101 0", "3"),
        ("1107", "nothing-broken-shortcut", "99 0", "2"),
        ("1107", "channel-zero", "0 0", "0"),
        ("1107", "channel-zero", "0 0", "2"),
        ("1107", "counts-target-digits", "6 8 2 3 4 5 6 7 8 9", "5"),
        ("1107", "leading-zeros", "10 1 1", "3"),
        ("1107", "first-found", "10 1 0", "3"),
        ("16953", "off-by-one", "1 2", "1"),
        ("16953", "halves-odd", "1 3", "2"),
        ("16953", "strips-any-odd-digit", "1 13", "2"),
        ("16953", "overflow", "477218589 477218595", "2"),
    ];
    for (problem, mistake, input, output) in seen {
        let is_modelled = match problem {
            "1107" => some_model_prints(&RemoteProblem::new(), mistake, input, output),
            _ => some_model_prints(&AToBProblem::new(), mistake, input, output),
        };
        assert!(is_modelled, "{mistake}");
    }
}

/// Users note down seeds, so a change here should be a decision.
#[test]
fn a_seed_pins_its_cases() {
    let picks = |name, seed| {
        let problem = catalog::find(name).unwrap();
        let mut inputs = Vec::new();
        let take = &mut |test: Test| {
            inputs.push(test.input);
            true
        };
        pollster::block_on(problem.checkable().tests(seed, 1000, take)).unwrap();
        inputs.into_iter().skip(99).step_by(800).collect::<String>()
    };
    assert_eq!(
        ["1107", "16953", "1697"].map(|name| picks(name, 0)),
        [
            "9999\n8\n0 1 2 3 4 7 8 9\n59014\n4\n9 4 3 8\n",
            "5 7\n148 602164488\n",
            "109 3712\n99911 99910\n"
        ]
    );
    assert_ne!(picks("1107", 0), picks("1107", 1));
}

#[test]
fn a_to_b_as_a_file_agrees_with_its_own_solver() {
    let (coded, declared) = (AToBProblem::new(), file::parse(A_TO_B).unwrap());
    for case in planned(&coded, 0, 5000) {
        let input = coded.render(&case);
        assert_eq!(grade(&declared, &input, &coded.solve(&case).unwrap()), None, "{input}");
    }
}

#[test]
fn a_programs_own_route_is_replayed() {
    let graded = [
        ("13913", "5 17", "4\n5 10 9 18 17", None),
        ("13913", "5 17", "4\n5 4 8 16 17", None),
        (
            "13913",
            "5 17",
            "4\n5 10 11 18 17",
            Some(Difference::IllegalStep { number: 3, from: 11, to: "18".into() }),
        ),
        ("13913", "5 17", "5\n5 10 20 19 18 17", Some(Difference::TooHigh)),
        ("13913", "5 17", "3\n5 10 9 18 17", Some(Difference::Miscounted)),
        ("13913", "5 17", "4\n17 16 8 4 5", Some(Difference::WrongStart { start: 5 })),
        ("13913", "5 17", "4\n5 4 8 16", Some(Difference::WrongEnd { end: 16, target: 17 })),
        ("9019", "2 1234 3412 1000 1", "RR\nL", None),
        (
            "9019",
            "2 1234 3412 1000 1",
            "RR\nX",
            Some(Difference::IllegalStep { number: 1, from: 1000, to: "X".into() }),
        ),
        ("9019", "2 1234 3412 1000 1", "RR", Some(Difference::Empty)),
        ("14395", "2 4", "+", Some(Difference::NotFirst)),
        ("727a", "2 162", "NO", Some(Difference::MissesRoute)),
        ("5014", "100 2 1 1 0", "3", Some(Difference::ClaimsRoute)),
    ];
    for (problem, input, output, difference) in graded {
        assert_eq!(grade(&named(problem), input, output), difference, "{output}");
    }
}

#[test]
fn a_path_may_pass_its_target_on_free_moves() {
    let text = A_TO_B
        .replace(r#"["x*2", "x*10+1"]"#, "[\"x+1 costs 0\", \"x-1 costs 0\"]\ncases = \"1..9\"")
        .replace(r#""{cost+1}""#, "\"{path}\"\nany_best = true");
    let problem = file::parse(&text).unwrap();
    assert_eq!(grade(&problem, "2 1 2 1 2", "1 2 3 2\n1 2 3 2\n"), None);
    assert!(grade(&problem, "2 1 2 1 2", "1 2 4 2\n1 2\n").is_some());
}
