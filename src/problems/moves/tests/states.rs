//! The built-in problems with a state, their cases, and files with a slip.

use super::{case, expose};
use crate::check::plan::planned;
use crate::check::subject::{Inputs, Subject};
use crate::input::Rng;
use crate::input::reader::{Reader, Validation};
use crate::problems::Stated;
use crate::problems::catalog::FILES;
use crate::problems::definition::{Definition, parse};
use crate::problems::grading::Difference;
use crate::problems::moves::cases::draw::ordinary;
use crate::problems::moves::faulty::usual;
use crate::problems::moves::file;
use crate::problems::moves::mistakes::STATE_TOO_SMALL;
use crate::problems::moves::problem::MovesProblem;
use crate::problems::moves::question::Question;
use crate::solve::moves::best::Want;
use crate::text::Lang;

const WALL: &str = include_str!("../../../../problems/boj-2206.toml");
const MAZE: &str = include_str!("../../../../problems/boj-2178.toml");
const PRIMES: &str = include_str!("../../../../problems/boj-1963.toml");
const LADDERS: &str = include_str!("../../../../problems/boj-16928.toml");

fn built_in() -> impl Iterator<Item = (&'static str, MovesProblem)> {
    FILES.iter().copied().zip(super::built_in()).filter(|(_, it)| it.number_rules().is_none())
}

#[test]
fn each_file_is_short_and_meets_its_samples() {
    for (text, problem) in built_in() {
        let rules = text.split("[[samples]]").next().unwrap();
        let lines =
            rules.split(r#""""#).step_by(2).flat_map(str::lines).filter(|it| !it.is_empty());
        let count = lines.filter(|it| !it.starts_with("title") && !it.starts_with("rules")).count();
        assert!(count <= 25 && Stated::parse(text).is_ok(), "{}: {count}", problem.about().id);
    }
}

#[test]
fn every_case_is_legal_under_strict_and_its_route_replays() {
    for (_, problem) in built_in() {
        let planned: Vec<_> = planned(&problem, 3, 1000).step_by(5).take(40).collect();
        assert!(planned.len() == 40 && problem.opening().len() <= 30, "{}", problem.about().id);
        let steps =
            problem.steps_down(&planned[4]).take(10).chain(problem.smallest(&planned[4]).take(10));
        for case in steps.chain(planned.clone()) {
            let input = problem.render(&case);
            let read = problem.read(&mut Reader::new(input.as_bytes(), Validation::Strict));
            assert_eq!(read.ok().as_ref(), Some(&case), "{}: {input}", problem.about().id);

            let Some((question, Some(best))) = problem.best_route_within(&case.0[0], 5000) else {
                continue;
            };
            let Question::States(states) = &question else { panic!("it has a state") };
            let names = problem.all_move_names(&question, Lang::En);
            let route = states.puzzle.route(&best, &names);
            assert!(question.is_target(route.replay().unwrap().key.into()), "{input}");
            let least = problem.search(&question.clone().with_budget(usize::MAX), Want::Cost);
            assert_eq!(route.cost().to_u128(), least.unwrap().map(|best| best.cost));
        }
    }
}

#[test]
fn the_opening_exposes_every_state_that_other_draws_show_to_be_too_small() {
    for (_, problem) in built_in() {
        let mut hidden = usual(&problem);
        hidden.retain(|faulty| faulty.mistake == Some(STATE_TOO_SMALL));
        if hidden.is_empty() {
            continue;
        }
        for instance in problem.opening().into_iter().flat_map(|(_, case)| case.0) {
            expose(&problem, &mut hidden, &[instance], 2500);
        }
        let mut rng = Rng::new(9);
        for data in (0..500).filter_map(|_| ordinary(&problem, &mut rng)) {
            let exposed = expose(&problem, &mut hidden, &[data.into()], 2500);
            assert!(exposed.is_empty(), "{}", problem.about().id);
        }
    }
}

#[test]
fn the_heaviest_cases_hold_many_grids_and_one_that_is_too_large_to_answer() {
    let small = WALL.replace("<= 1000", "<= 30");
    let many = file::parse(&format!("cases = \"1..100\"\n{small}")).unwrap();
    assert_eq!(many.heaviest().iter().map(|case| case.0.len()).max(), Some(100));

    let wide = file::parse(&small.replace("broken in 0..1", "broken in 0..10^18")).unwrap();
    assert!(wide.heaviest().iter().any(|case| wide.solve(case).is_err()));
}

#[test]
fn a_grid_is_sketched_with_its_route() {
    let problem = file::parse(WALL).unwrap();
    let sketch = problem.sketch(&case(&problem, "2 4 0001 0110")).unwrap();
    let rows: Vec<&str> = Lang::En.pick(&sketch).lines().skip(2).take(2).collect();
    assert_eq!(rows, ["  1 |  [0]  [1]  [2]   #", "  2 |   .    #  [#3]  [4]"]);
}

#[test]
fn each_instance_is_graded_on_its_own() {
    let problem = file::parse(PRIMES).unwrap();
    let right = problem.solve(&case(&problem, "2 1033 8179 1033 1033")).unwrap();
    let graded =
        ["6 0", "6\n1", "Impossible\n0", "6", "6 0 0"].map(|it| problem.compare(&right, it));
    let differences =
        [Difference::TooHigh, Difference::MissesRoute, Difference::Empty, Difference::Other];
    assert_eq!((&graded[0], &graded[1..]), (&None, &differences.map(Some)[..]));
}

#[test]
fn an_input_that_breaks_a_rule_is_refused_by_that_rule() {
    let refusals = [
        (MAZE, "2 2 10 01", "reachable"),
        (PRIMES, "1 1033 1035", "prime(A, B)"),
        (LADDERS, "1 1 2 50 50 3", "different(x, y, u, v)"),
    ];
    for (text, input, rule) in refusals {
        let error = parse(&file::parse(text).unwrap(), input.as_bytes()).unwrap_err();
        assert!(error.kind.describe(Lang::En).contains(rule), "{error:?}");
    }
}

#[test]
fn a_slip_in_a_file_is_reported_at_its_place() {
    let slips = [
        ("format = 2", "format = 1", "draw", "format 2"),
        ("step/걷기: r", "r", "r += dr", "begins with its name"),
        ("broken += 1", "borken += 1", "borken", "part"),
        ("r = 1, c = 1, broken = 0", "r = 1, c = 1", "r = 1, c = 1", "every part"),
        ("r in 1..N\", \"c", "r in 2..N\", \"c", "\"\"\"", "the start is outside r in 2..6"),
        ("\"grid\"", "\"board\"", "board", "board[9]"),
        ("{cost+1}", "{path}", "{path}", "cannot have"),
        ("broken in 0..1", "broken in 0..0", "15", "they give -1, since they find no route"),
        ("output = \"15", "output = \"14", "14", "they give 15"),
        ("6 4\n", "06 4\n", "\"\"\"", "the line \"6 4\""),
        ("N M; N times", "N; M; N times", "\"\"\"", "the line \"6\""),
        ("r == N and c", "r == N, c", ",", "like this: r == N and"),
        ("== '1'\",\n]", "== '1' cost 2\",\n]", "cost", "costs 2"),
        ("dr, dc in sides", "dr in range(4)", "range", "for d in 1..6"),
        ("broken in", "벽 in", "벽", "ASCII"),
    ];
    for (right, wrong, at, words) in slips {
        let error = Stated::parse(&WALL.replacen(right, wrong, 1)).err().expect(wrong);
        let (marked, message) =
            (&error.place.text[error.place.span.clone()], error.kind.describe(Lang::En));
        assert!(marked.contains(at) && message.contains(words), "{wrong}: {marked}: {message}");
    }
}

#[test]
fn a_program_that_skips_an_entry_of_the_inputs_list_is_sought() {
    let coins = r#"format = 2
        id = "coins"
        title.en = "Coins"
        rules.en = "Pay K with the fewest coins."
        input = "N K; A[N]"
        constraints = ["1 <= N <= 5", "1 <= K <= 50", "1 <= A <= 20"]
        state = ["paid in 0..K"]
        start = "paid = 0"
        target = "paid == K"
        moves = ["add: paid += d for d in A"]"#;
    let problem = file::parse(coins).unwrap();
    let mut skipping = usual(&problem);
    skipping.retain(|faulty| faulty.lacks.is_some());
    let exposed = expose(&problem, &mut skipping, &case(&problem, "2 4\n1 4\n").0, 1000);
    let ordinals = exposed.iter().filter_map(|faulty| Some(faulty.lacks.as_ref()?.ordinal));
    assert_eq!(Vec::from_iter(ordinals), [1]);
}

#[test]
fn the_heaviest_input_stays_within_reach_of_a_right_program() {
    let knight = include_str!("../../../../problems/boj-7562.toml");
    let lines = knight.lines().filter(|line| !line.starts_with("most_cases"));
    let problem =
        file::parse(&Vec::from_iter(lines).join("\n").replace("\"1..\"", "\"1..10000\"")).unwrap();
    let most = problem.heaviest().iter().map(|case| case.0.len()).max().unwrap();
    assert!((2..=1000).contains(&most), "{most}");
}
