use super::orders::Orders;
use super::search::{Choice, Counting, Marks};
use super::walker::can_be_undone;
use super::*;
use crate::problems::moves::output::joined;
use crate::problems::moves::tests::{built_in, case, known, named};

/// Picks one of a problem's usual programs.
enum Pick {
    /// By its mistake, and its place among those with that mistake.
    Nth(&'static str, usize),
    /// By its search, and the order in which it tries the moves.
    Searching(&'static [usize], Search),
}

/// What the program prints, or a word for what else it does.
fn predicted(problem: &str, pick: &Pick, input: &str) -> String {
    let problem = named(problem);
    let input = known(&problem, &case(&problem, input).0, 3_000_000).unwrap();
    let mut all = usual(&problem).into_iter();
    let faulty = match pick {
        Pick::Nth(id, place) => {
            all.filter(|it| it.mistake.as_ref().is_some_and(|it| it.id == *id)).nth(*place)
        }
        Pick::Searching(order, search) => {
            let number =
                (0..120).find(|&it| Orders::of(&input[0].question).nth(it) == *order).unwrap();
            let wanted = Method::Search(Search { orders: number..number + 1, ..search.clone() });
            all.find(|it| it.method == wanted)
        }
    };
    let faulty = faulty.expect("it is among the usual ones");
    match Simulator::new(&problem).outcomes(&faulty, &input).next().unwrap() {
        Outcome::Prints(answers) => joined(&answers),
        Outcome::Right | Outcome::RightOrPrints(_) => "right".into(),
        Outcome::Fails => "fails".into(),
        Outcome::BlowsUp => "blows up".into(),
        Outcome::Unknown => "unknown".into(),
    }
}

fn searching(order: &'static [usize], frontier: Frontier, marks: Marks) -> Pick {
    Pick::Searching(order, Search { frontier, marks, ..Search::SOUND })
}

#[test]
fn with_the_switches_off_it_agrees_with_the_solver() {
    let mut states_compared = 0;
    for problem in built_in() {
        let mut searches = vec![Search::SOUND];
        if problem.number_rules().is_some_and(|rules| rules.moves.iter().all(can_be_undone)) {
            searches.push(Search { backward: true, ..Search::SOUND });
        }
        let mut compared = 0;
        for data in problem.shape.smallest().take(200) {
            let text = problem.shape.render(&data);
            let Some(input) = known(&problem, &[data.into()], 3000) else { continue };
            for search in &searches {
                let program = Faulty::with_method(None, Method::Search(search.clone()));
                match Simulator::new(&problem).outcomes(&program, &input).next().unwrap() {
                    Outcome::Right => compared += 1,
                    Outcome::Unknown => {}
                    _ => panic!("{} {search:?} {text}", problem.about.id),
                }
            }
        }
        // The smallest instances of a state may have no route, or a long one.
        match problem.number_rules() {
            Some(_) => assert!(compared >= 50, "{}: {compared}", problem.about.id),
            None => states_compared += compared,
        }
    }
    assert!(states_compared >= 500, "{states_compared}");
}

#[test]
fn every_order_of_a_few_moves_is_tried() {
    let problem = named("9019");
    let question = problem.question(&case(&problem, "1 1 2").0[0]).ok().unwrap();
    let orders = (0..24).map(|number| Orders::of(&question).nth(number));
    assert_eq!(std::collections::BTreeSet::from_iter(orders).len(), 24);
}

#[test]
fn it_fails_where_published_programs_do() {
    use Frontier::{Deque, Greedy, Queue, Stack};
    use Marks::{WhenQueued, WhenTaken};
    use Pick::Nth;
    let counting = |counting| Pick::Searching(&[0, 1, 2], Search { counting, ..Search::SOUND });
    let omits =
        |line: usize, only_on_target| Nth("missing-output", 2 * line + usize::from(only_on_target));
    let without = |by| Nth("move-missing", by);
    const UNMARKED_QUEUE: Pick = Nth("no-visited", 0);
    const RECURSION: Pick = Nth("no-visited", 2);
    const UP_TO_THE_HIGHER_END: Pick = Nth("range-cut-short", 0);
    const ONE_SLOT_SHORT: Pick = Nth("range-cut-short", 4);
    let rows = [
        ("1697", UNMARKED_QUEUE, "40 0", "blows up"),
        ("1697", UNMARKED_QUEUE, "5 17", "right"),
        ("12851", UNMARKED_QUEUE, "40 0", "blows up"),
        ("12851", UNMARKED_QUEUE, "5 17", "right"),
        ("520b", UNMARKED_QUEUE, "1000 8001", "blows up"),
        ("27440", RECURSION, "2000", "blows up"),
        ("27440", RECURSION, "100", "right"),
        ("13549", searching(&[2, 1, 0], Deque, WhenQueued), "4 6", "2"),
        ("13549", searching(&[2, 0, 1], Deque, WhenQueued), "4 6", "right"),
        ("13549", searching(&[0, 1, 2], Queue, WhenQueued), "0 2", "2"),
        ("12851", counting(Counting::LastSteps), "0 3", "3\n1"),
        ("12851", counting(Counting::OncePerValue), "0 3", "3\n1"),
        ("1463", searching(&[0, 1, 2], Greedy(Choice::Nearest(0)), WhenQueued), "10", "4"),
        ("1463", searching(&[0, 1, 2], Greedy(Choice::Favourite), WhenQueued), "10", "right"),
        ("1463", searching(&[0, 1, 2], Greedy(Choice::Favourite), WhenQueued), "16", "5"),
        ("13913", searching(&[2, 0, 1], Stack, WhenTaken), "2 5", "3\n2 3 4 5"),
        ("9019", searching(&[0, 2, 3, 1], Stack, WhenTaken), "1  10 1", "SSSSSSSSS"),
        ("9019", without(0), "1  1000 1", "right"),
        ("9019", without(0), "1  5000 0", "LSSSSS"),
        ("abc188-f", without(0), "1 1000000000000000000", "82"),
        ("14395", Nth("overflow", 0), "189 58971200", "+*+*"),
        ("12852", omits(1, true), "1", "0"),
        ("12852", omits(1, true), "2", "right"),
        ("727a", omits(1, false), "1 2", "YES\n1 2"),
        ("13549", ONE_SLOT_SHORT, "0 99999", "8"),
        ("13913", ONE_SLOT_SHORT, "0 100000", "right"),
        ("13549", UP_TO_THE_HIGHER_END, "4 7", "2"),
        ("27440", Nth("overflow", 0), "2147483648", "fails"),
    ];
    for (row, (problem, pick, input, outcome)) in rows.into_iter().enumerate() {
        assert_eq!(predicted(problem, &pick, input), outcome, "row {row}: {problem} {input}");
    }
}

#[test]
fn state_that_is_kept_spoils_instances_that_are_right_alone() {
    let keeping = |stale| {
        let (frontier, marks) = (Frontier::Queue, Marks::WhenQueued);
        Pick::Searching(&[0, 1, 2, 3], Search { frontier, marks, stale, ..Search::SOUND })
    };
    for stale in [Stale::Marks, Stale::Frontier] {
        assert_eq!(predicted("9019", &keeping(stale), "1  1 2"), "right");
        assert_eq!(predicted("9019", &keeping(stale), "1  5 10"), "right");
    }
    assert_eq!(predicted("9019", &keeping(Stale::Marks), "2  1 2  5 10"), "fails");
    assert_eq!(predicted("9019", &keeping(Stale::Frontier), "2  1 2  5 10"), "D\nL");
}

#[test]
fn the_first_order_is_the_files_however_many_moves_there_are() {
    for problem in built_in() {
        let Some(data) = problem.smallest_values().next() else { continue };
        let question = problem.question(&data).ok().unwrap();
        // Moves that share a loop are taken together, which is no longer the file's order.
        if problem.move_names.len() == 1 || problem.number_rules().is_some() {
            let order = Orders::of(&question).nth(0);
            assert!(order.is_sorted(), "{}: {order:?}", problem.about.id);
        }
    }
}
