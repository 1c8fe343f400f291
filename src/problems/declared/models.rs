//! The models of a declared problem's mistakes. The faulty search foretells what each one does.

use super::case::{Case, MOST_EXAMINED, MOST_SIMULATED};
use super::faulty::{
    Bottom, Choice, Faulty, Frontier, Outcome, Reading, Search, Simulator, Top, Width, parting,
    usual,
};
use super::mistakes::name;
use super::output::{Answer, Answers};
use super::question::Question;
use super::{Declared, unvisited};
use crate::check::mistake::{Basis, Model, Prediction, Symptom};

/// The most values that one simulated search keeps.
const BUDGET: usize = 12_000;
/// A depth-first search goes through most of its table even for ends that are this small.
const SMALL_ENDS: u128 = 20;
const DEPTH_FIRST_BUDGET: usize = 450_000;

pub fn models(problem: &Declared) -> Vec<Model<'_, Case, Answers>> {
    let mut all = usual(problem);
    all.extend(all.iter().flat_map(|faulty| relatives(problem, faulty)).collect::<Vec<_>>());
    // Where two behave alike, the name that is true of both comes first: such a plain queue also
    // marks too early, and such a depth-first search never turns back, so it is greedy.
    all.sort_by_key(|it| has_frontier(it, Frontier::Queue) || has_frontier(it, Frontier::Stack));
    let named = all.into_iter().filter_map(|faulty| model(problem, faulty));
    named.chain(unvisited::models(problem)).collect()
}

/// Programs that the same cases expose as this one, but that print other things on them.
fn relatives(problem: &Declared, faulty: &Faulty) -> Vec<Faulty> {
    let Some(search) = &faulty.search else { return Vec::new() };
    let can_be_tabled = problem.largest_target() < DEPTH_FIRST_BUDGET as i128 / 4;
    match search.frontier {
        // Where the problem sets no top, a table ends at the largest input, or at twice that.
        Frontier::Stack if can_be_tabled && problem.within[1].is_none() => {
            [Top::Limit, Top::TwiceLimit].map(|top| Faulty { top, ..faulty.clone() }).into()
        }
        Frontier::Greedy(Choice::FirstNearer) => {
            let frontier = Frontier::Greedy(Choice::FirstShortOfGoal);
            vec![Faulty { search: Some(Search { frontier, ..search.clone() }), ..faulty.clone() }]
        }
        _ => Vec::new(),
    }
}

fn has_frontier(faulty: &Faulty, frontier: Frontier) -> bool {
    faulty.search.as_ref().is_some_and(|search| search.frontier == frontier)
}

fn model(problem: &Declared, faulty: Faulty) -> Option<Model<'_, Case, Answers>> {
    let (mistake, shown) = (name(problem, &faulty)?, faulty.clone());
    let is_quick = faulty.search.is_none()
        && faulty.width == Width::Enough
        && faulty.reading != Reading::EndsSwapped;
    Some(Model {
        basis: if is_quick { Basis::Rules } else { Basis::Simulation },
        is_suggested_by: if has_frontier(&faulty, Frontier::Queue) {
            has_only_a_queue
        } else {
            |_| false
        },
        divergence: Box::new(move |_, right| {
            let few = right.each.iter().take(MOST_SIMULATED);
            let is_wrong = |it: &Answer| {
                Simulator::new(problem).foretell(&shown, std::slice::from_ref(it)).is_surely_wrong()
            };
            parting(problem, &shown, &few.map(|it| within_budget(&shown, it)).find(is_wrong)?)
        }),
        ..Model::new(mistake, move |_, right: &Answers| predict(problem, &faulty, &right.each))
    })
}

/// It neither puts a value at the front nor keeps a heap.
fn has_only_a_queue(source: &str) -> bool {
    let others =
        ["appendleft", "_front(", "First(", "unshift", "insert(0", "heap", "priority", "Priority"];
    let taken =
        source.replace("pop_front(", "").replace("pollFirst(", "").replace("removeFirst(", "");
    !others.iter().any(|word| taken.contains(word))
}

fn within_budget(faulty: &Faulty, right: &Answer) -> Answer {
    let mut right = right.clone();
    let Question { rules, from, to, .. } = &mut right.question;
    let is_small = from.unsigned_abs().max(to.unsigned_abs()) <= SMALL_ENDS;
    if faulty.search.is_some() {
        let goes_deep = is_small && has_frontier(faulty, Frontier::Stack);
        rules.budget = if goes_deep { DEPTH_FIRST_BUDGET } else { BUDGET };
    }
    right
}

fn predict<'a>(problem: &'a Declared, faulty: &Faulty, right: &[Answer]) -> Prediction<'a> {
    if right.len() > if faulty.search.is_some() { MOST_SIMULATED } else { MOST_EXAMINED } {
        return Prediction::Unknown;
    }
    let prints = |answers: Vec<Answer>| {
        Symptom::Prints(Box::new(move |output| problem.output.is_like(&answers, output)))
    };
    let right: Vec<Answer> = right.iter().map(|it| within_budget(faulty, it)).collect();
    match Simulator::new(problem).foretell(faulty, &right) {
        Outcome::Right => Prediction::Right,
        Outcome::Prints(answers) => Prediction::Will(prints(answers)),
        Outcome::RightOrPrints(answers) => Prediction::RightOr(prints(answers)),
        // A wrong shortcut for the lowest target fails on the same cases, but prints a cost.
        Outcome::Fails if faulty.bottom == Bottom::AboveRange => {
            Prediction::Will(Symptom::FindsNothing)
        }
        // A program that is merely slow also fails from some size on.
        Outcome::Fails if faulty.top != Top::Range || faulty.width != Width::Enough => {
            Prediction::Will(Symptom::EndsWrongly)
        }
        Outcome::Fails => Prediction::Will(Symptom::AnyFailure),
        // Many mistakes go round for ever on the same cases.
        Outcome::BlowsUp => Prediction::Perhaps(Symptom::NeverEnds),
        Outcome::Unknown => Prediction::Unknown,
    }
}
