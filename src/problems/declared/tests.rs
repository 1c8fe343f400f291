use super::cases::{nearby, random_instance, small_instances};
use super::faulty::{Simulator, usual};
use super::*;
use crate::check::plan::planned;
use crate::check::subject::Origin;
use crate::input::Rng;
use crate::problems::catalog::FILES;

const DIAL: &str = include_str!("../../../tests/data/format-2.toml");

pub fn built_in() -> impl Iterator<Item = Declared> {
    FILES.iter().map(|text| file::parse(text).unwrap())
}

pub fn named(alias: &str) -> Declared {
    built_in().find(|problem| problem.about.aliases.iter().any(|it| it == alias)).unwrap()
}

fn opening_texts(problem: &Declared) -> Vec<String> {
    problem.opening().iter().map(|(_, case)| problem.render(case)).collect()
}

/// The pool here is many times the derivation's, has other seeds, and allows longer searches.
#[test]
fn the_opening_exposes_every_usual_faulty_search_that_a_small_input_does() {
    let frog = include_str!("../../../examples/frog.toml");
    let mut missed = Vec::new();
    for problem in built_in().chain([DIAL, frog].map(|text| file::parse(text).unwrap())) {
        let (mut hidden, mut simulator) = (usual(&problem), Simulator::new(&problem));
        let mut expose = |instances: &[Instance], budget| -> Vec<_> {
            let Some(right) = problem.answers_within(instances, budget) else { return Vec::new() };
            let is_wrong = |faulty: &mut _| simulator.foretell(faulty, &right).is_surely_wrong();
            hidden.extract_if(.., is_wrong).collect()
        };
        let opening = problem.opening();
        assert!(opening.len() <= 30);
        let caught: usize = opening.iter().map(|(_, it)| expose(&it.instances, 10_000).len()).sum();
        assert!(caught >= 10, "{}", problem.about.id);

        let rng = &mut Rng::new(77);
        let mut pool: Vec<Instance> = small_instances(&problem).take(1200).collect();
        pool.extend((0..600).filter_map(|n| nearby(&problem, rng, n % 12, n % 3 - 1)));
        let drawn = (0..600).filter_map(|_| random_instance(&problem, rng));
        pool.extend(drawn.filter(|instance| instance.iter().all(|value| value.abs() <= 200)));
        let pairs = pool.windows(2).step_by(10).filter(|_| problem.count.is_some());
        for input in pool.chunks(1).chain(pairs) {
            let id = &problem.about.id;
            missed.extend(expose(input, 1500).iter().map(|it| format!("{id} {input:?} {it:?}")));
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn a_search_that_blows_up_meets_a_small_case_before_a_huge_one() {
    for (name, small, huge) in
        [("13913", "40 0\n", "100000 0\n"), ("27440", "1000\n", "1000000000000000000\n")]
    {
        let texts = opening_texts(&named(name));
        let place = |input| texts.iter().position(|text| text == input).expect(input);
        assert!(place(small) < place(huge));
    }
}

#[test]
fn the_opening_needs_the_last_slot_of_a_table() {
    let problem = named("16397");
    let climbs_to_the_top = |(_, case): &(Origin, Case)| {
        let is_reached = problem.solve(case).unwrap().each[0].cost.is_some_and(|cost| cost > 0);
        is_reached && case.instances[0][2] == 99_999
    };
    assert!(problem.opening().iter().any(climbs_to_the_top));
}

#[test]
fn a_short_export_holds_the_telling_cases_the_smallest_and_the_heaviest() {
    let problem = named("13549");
    let cases = planned(&problem, 0, 100);
    let texts: Vec<String> = cases.map(|case| problem.render(&case)).collect();
    let smallest = (0..25).map(|n| format!("{} {}\n", n / 5, n % 5));
    for input in smallest.chain(["4 6\n", "0 100000\n", "100000 0\n"].map(String::from)) {
        assert!(texts.contains(&input), "{input}");
    }
}

#[test]
fn the_heaviest_input_has_as_many_instances_as_are_known_to_be_given() {
    let most = |problem: Declared| problem.heaviest().iter().map(|it| it.instances.len()).max();
    assert_eq!(most(named("9019")), Some(10_000));
    assert_eq!(most(named("agc044-a")), Some(10));
    assert_eq!(most(file::parse(DIAL).unwrap()), Some(500));
    let few = file::parse(&DIAL.replace("most_cases = 500", "most_cases = 3")).unwrap();
    assert_eq!(planned(&few, 0, 100).map(|case| case.instances.len()).max(), Some(3));
    let unstated = DIAL.replace("most_cases = 500", "");
    assert_eq!(most(file::parse(&unstated).unwrap()), Some(10));
    assert_eq!(most(file::parse(&unstated.replace("\"1..\"", "\"1..300\"")).unwrap()), Some(300));
    let lift = named("5014").heaviest();
    assert!(matches!(lift[0].instances[0][..], [1_000_000, 1, 1_000_000, 1, _]), "{lift:?}");
}

#[test]
fn a_problem_with_few_inputs_lists_them_all() {
    let text = include_str!("../../../examples/frog.toml")
        .replace("1 <= S <= 1000", "-20 <= S < G")
        .replace("1 <= G <= 1000", "1 <= G <= 60")
        .replace("1..1000", "-20..1000");
    let problem = file::parse(&text).unwrap();
    let count = (1..=60).map(|target| target + 20).sum();
    assert_eq!(problem.count(), Some(count));
    assert_eq!(planned(&problem, 5, usize::MAX).count(), count);
    assert_eq!([named("1697").count(), named("9019").count()], [None, None]);
}

#[test]
fn a_short_route_is_smaller_than_small_numbers() {
    let problem = named("9019");
    let case = |from, to| Case { instances: vec![vec![from, to]] };
    assert!(problem.size(&case(1234, 3412)) < problem.size(&case(0, 1)));
    let mut steps = problem.steps_down(&case(0, 1));
    assert!(steps.any(|step| problem.solve(&step).unwrap().as_ref().len() == 1));
    assert!(problem.smallest(&case(0, 1)).take(100).any(|it| it == case(1, 1000)));
}
