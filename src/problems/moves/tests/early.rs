//! What the first cases of a hunt ask of a program.

use std::collections::BTreeMap;

use super::{built_in, named};
use crate::check::plan::planned;
use crate::problems::definition::Definition as _;
use crate::problems::moves::case::{Case, Instance};
use crate::problems::moves::file;
use crate::problems::moves::problem::MovesProblem;
use crate::solve::moves::best::Want;
use crate::text::Lang;

/// A program that takes a tenth of a second for each gets through these in a default hunt.
const EARLY: usize = 120;

fn early(problem: &MovesProblem) -> Vec<Case> {
    planned(problem, 0, 1000).take(EARLY).collect()
}

/// The names of the single moves without which every early case keeps its least cost.
fn unneeded(problem: &MovesProblem) -> Vec<String> {
    let instances: Vec<Instance> = early(problem).into_iter().flat_map(|case| case.0).collect();
    let mut is_needed = BTreeMap::new();
    for budget in [3000, 1_100_000] {
        for instance in &instances {
            let question = problem.question(instance).ok().unwrap().with_budget(budget);
            let mut best = None;
            for by in 0..question.move_count() {
                let name = || (problem.move_name(&question, by, Lang::En), false);
                let (_, is_needed) = is_needed.entry(question.single_move(by)).or_insert_with(name);
                if *is_needed {
                    continue;
                }
                let search = || problem.search_counting(&question, Want::Route, &mut 0);
                let Ok(Some(best)) = best.get_or_insert_with(search) else { break };
                if best.runs.iter().any(|run| run.by == by) {
                    let lesser = question.clone().without(by).costing_at_most(best.cost);
                    *is_needed = problem.search_counting(&lesser, Want::Cost, &mut 0) == Ok(None);
                }
            }
        }
    }
    is_needed.into_values().filter(|(_, is_needed)| !is_needed).map(|(name, _)| name).collect()
}

/// A plain search for BOJ 1600, with one of its twelve moves left out or none.
fn monkey(input: &[i32], left_out: Option<usize>) -> Option<usize> {
    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    let jumps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
    let [most, width, height, ref map @ ..] = input[..] else { panic!("{input:?}") };
    let (mut level, mut seen) = (vec![(0, 0, 0)], rustc_hash::FxHashSet::default());
    for distance in 0.. {
        if level.is_empty() || level.iter().any(|&(r, c, _)| (r, c) == (height - 1, width - 1)) {
            return (!level.is_empty()).then_some(distance);
        }
        for (r, c, used) in std::mem::take(&mut level) {
            for (number, (dr, dc)) in steps.into_iter().chain(jumps).enumerate() {
                let next @ (r, c, used) = (r + dr, c + dc, used + i32::from(number >= 4));
                let is_open = (0..height).contains(&r)
                    && (0..width).contains(&c)
                    && map[(r * width + c) as usize] == 0;
                if is_open && used <= most && Some(number) != left_out && seen.insert(next) {
                    level.push(next);
                }
            }
        }
    }
    None
}

#[test]
fn a_monkey_that_lacks_any_one_step_or_jump_fails_an_early_case() {
    let problem = named("1600");
    let numbers = |Case(instances): &Case| -> Vec<i32> {
        let text = problem.shape.render(&instances[0]);
        text.split_whitespace().map(|word| word.parse().unwrap()).collect()
    };
    let inputs: Vec<Vec<i32>> = early(&problem).iter().map(numbers).collect();
    for left_out in 0..12 {
        let fails = |input: &Vec<i32>| monkey(input, Some(left_out)) != monkey(input, None);
        assert!(inputs.iter().filter(|input| input.len() < 200).any(fails), "move {left_out}");
    }
}

#[test]
#[ignore = "slow, so `.ci/run` runs it"]
fn each_single_move_that_an_input_can_need_is_needed_early() {
    // No prime of four digits begins with 0, or ends in an even digit or 5.
    let primes = [(1, 0), (1, 2), (1, 4), (1, 5), (1, 6), (1, 8), (4, 0)];
    let primes = primes.map(|(place, digit)| format!("change({place}, {digit})"));
    let mut left = BTreeMap::new();
    for problem in built_in() {
        left.insert(problem.about().id.to_string(), unneeded(&problem));
    }
    left.retain(|_, names| !names.is_empty());
    let never = [
        // The move s - s leads to 0, which no move leaves.
        ("boj-14395".to_string(), vec!["-".to_string()]),
        ("boj-1963".to_string(), primes.to_vec()),
    ];
    assert_eq!(left, BTreeMap::from(never));
}

fn problem_file(rules: &str) -> MovesProblem {
    file::parse(&format!("format = 2\nid = \"a\"\ntitle.en = \"A\"\nrules.en = \"A\"\n{rules}"))
        .unwrap()
}

#[test]
fn a_king_that_states_its_column_first_needs_all_eight_directions() {
    let problem = problem_file(
        r#"input = "H W; H times: map"
        constraints = ["1 <= H, W <= 50", "map ~ [.#]{W}", "map[1][1] == '.'"]
        state = ["x in 1..W", "y in 1..H"]
        start = "x = 1, y = 1"
        target = "x == W and y == H"
        forbidden = "map[y][x] == '#'"
        moves = ["step: x += dx, y += dy for dx in -1..1 for dy in -1..1"]"#,
    );
    assert_eq!(unneeded(&problem), ["step(0, 0)"]);
}

#[test]
fn a_move_on_one_number_is_needed_however_seldom_it_can_be_made() {
    let problem = problem_file(
        r#"input = "A B"
        constraints = ["0 <= A, B <= 5000"]
        start = "A"
        target = "B"
        within = "0..5000"
        moves = ["x+1", "x*2", "x-7 if x%97==53"]"#,
    );
    assert_eq!(unneeded(&problem), [""; 0]);
}

#[test]
fn an_answer_that_is_cached_without_any_one_field_fails_an_early_case_in_both_orders() {
    let several = built_in().filter(|problem| problem.counts.high > 1);
    let several: Vec<MovesProblem> = several.collect();
    assert_eq!(several.len(), 4);
    for problem in &several {
        let words = |instance: &Instance| -> Vec<String> {
            problem.shape.render(instance).split_whitespace().map(String::from).collect()
        };
        let cases = early(problem);
        let is_wrong_for = |answered: &Instance, asked: &Instance| {
            let [cached, right] =
                [answered, asked].map(|it| problem.solve(&Case(vec![it.clone()])).unwrap());
            problem.compare(&right, cached.as_ref()).is_some()
        };
        for field in 0..problem.shape.fields().len() {
            let is_twins = |Case(instances): &Case| {
                let [a, b] = &instances[..] else { return false };
                let differs = words(a).into_iter().zip(words(b)).map(|(a, b)| a != b);
                differs.enumerate().all(|(at, differs)| differs == (at == field))
                    && is_wrong_for(a, b)
                    && is_wrong_for(b, a)
                    && cases.contains(&Case(vec![b.clone(), a.clone()]))
            };
            assert!(cases.iter().any(is_twins), "{}: field {field}", problem.about().id);
        }
    }
}
