//! The models of a problem's mistakes. Each faulty program predicts what one with its mistake does.

use std::cell::OnceCell;
use std::rc::Rc;

use super::case::{Case, GROUP};
use super::cases::numbers::Numbers;
use super::faulty::{
    DEEP_SEARCH, Faulty, Frontier, Known, Method, Outcome, Simulator, Slip, TOO_MANY, Unmarked,
    divergence, rare, usual, variants,
};
use super::mistakes::{DEPTH_FIRST, MOVE_ORDER, PLAIN_QUEUE};
use super::output::{Answer, Answers};
use super::problem::MovesProblem;
use super::question::Question;
use crate::check::mistake::{Basis, Mistake, Model, Prediction, Symptom};
use crate::text::Phrase;

/// The most values that one simulated search keeps, and the most that its instance may have.
const BUDGET: usize = 12_000;
const MOST_VALUES: usize = 6000;
/// The most instances of a case on which the solver for one number stands in for a program.
const MOST_SOLVED: usize = 1000;
/// A depth-first search goes through most of its table even for ends that are this small.
const SMALL_ENDS: u128 = 20;
/// For how many values the visits of a search with no marks are counted, on a witness.
const WITNESS_BUDGET: usize = 400_000;

type MovesModel<'a> = Model<'a, Case, Answers>;

pub fn models(problem: &MovesProblem) -> Vec<MovesModel<'_>> {
    let all = usual(problem).into_iter().flat_map(|faulty| variants(problem, faulty));
    let model = |faulty: Faulty| {
        let mistake = faulty.mistake.clone()?;
        Some(match faulty.method {
            Method::Unmarked(unmarked) => unmarked_model(problem, mistake, unmarked),
            _ => simulated_model(problem, mistake, faulty.into()),
        })
    };
    all.chain(rare(problem)).filter_map(model).collect()
}

fn simulated_model(problem: &MovesProblem, mistake: Mistake, faulty: Rc<Faulty>) -> MovesModel<'_> {
    let shown = faulty.clone();
    let is_of_a_queue = mistake == PLAIN_QUEUE || mistake == MOVE_ORDER;
    Model {
        basis: faulty.basis,
        is_rare: faulty.is_rare,
        is_suggested_by: if is_of_a_queue { has_only_a_queue } else { |_| false },
        divergence: Box::new(move |case, right| {
            let known = known(problem, &shown, case, right)?;
            let (order, known) = known.chunks(1).take(GROUP).find_map(|alone| {
                Some((Simulator::new(problem).failing_order(&shown, alone)?, &alone[0]))
            })?;
            divergence(problem, &shown, order, known)
        }),
        ..Model::new(mistake, move |case, right| match known(problem, &faulty, case, right) {
            Some(known) => predict(problem, &faulty, &known),
            None => Prediction::Unknown,
        })
    }
}

/// It neither puts a value at the front nor keeps a heap.
fn has_only_a_queue(source: &str) -> bool {
    let others =
        ["appendleft", "_front(", "First(", "unshift", "insert(0", "heap", "priority", "Priority"];
    let taken =
        source.replace("pop_front(", "").replace("pollFirst(", "").replace("removeFirst(", "");
    !others.iter().any(|word| taken.contains(word))
}

/// The instances' questions, unless one is too long to simulate a program on.
fn questions(problem: &MovesProblem, Case(instances): &Case) -> Option<Vec<Question>> {
    let is_short = instances.iter().all(|it| problem.shape.measure(it).values <= MOST_VALUES);
    is_short.then(|| instances.iter().map(|it| problem.bounded_question(it).ok()).collect())?
}

/// The case's instances, each with the budget that this program gets on it.
fn known(
    problem: &MovesProblem,
    faulty: &Faulty,
    case: &Case,
    right: &Answers,
) -> Option<Vec<Known>> {
    // The solver for one number is quick at any size.
    let is_quick =
        problem.number_rules().is_some() && faulty.method == Method::Solver && !faulty.is_rare;
    if case.0.len() > if is_quick { MOST_SOLVED } else { GROUP } {
        return None;
    }
    let budget = |question: &Question| match question {
        _ if is_quick => question.budget(),
        Question::Number(it)
            if faulty.mistake == Some(DEPTH_FIRST)
                && it.from.unsigned_abs().max(it.to.unsigned_abs()) <= SMALL_ENDS =>
        {
            DEEP_SEARCH
        }
        _ => BUDGET,
    };
    let each = case.0.iter().zip(questions(problem, case)?).zip(&right.each);
    let known = each.map(|((instance, question), answer)| {
        let budget = budget(&question);
        Known {
            instance: instance.clone(),
            question: question.with_budget(budget),
            answer: answer.clone(),
        }
    });
    Some(known.collect())
}

/// Where a program may have one of several orders of the moves, it does what one of them does.
fn predict<'a>(problem: &'a MovesProblem, faulty: &Faulty, known: &[Known]) -> Prediction<'a> {
    let (mut outputs, mut is_lost) = (Vec::<Vec<Answer>>::new(), false);
    let (mut may_fail, mut must_fail) = (false, true);
    for outcome in Simulator::new(problem).outcomes(faulty, known) {
        may_fail |= outcome.is_surely_wrong();
        must_fail &= outcome.is_surely_wrong();
        match outcome {
            Outcome::Right => {}
            Outcome::Prints(answers) | Outcome::RightOrPrints(answers) => outputs.push(answers),
            Outcome::Fails => is_lost = true,
            // Many mistakes go round for ever on the same cases.
            Outcome::BlowsUp => return Prediction::Perhaps(Symptom::NeverEnds),
            Outcome::Unknown => return Prediction::Unknown,
        }
    }
    let symptom = if is_lost {
        (faulty.when_lost)()
    } else if outputs.is_empty() {
        return Prediction::Right;
    } else {
        let omission = match (faulty.slip, known) {
            (Slip::OmitsLine { line, .. }, [only]) => Some((line, only.answer.clone())),
            _ => None,
        };
        Symptom::Prints(Box::new(move |output| {
            let lacks_only =
                |(line, right): &(usize, Answer)| problem.output.lacks_only(*line, right, output);
            outputs.iter().any(|answers| problem.output.is_like(answers, output))
                || omission.as_ref().is_some_and(lacks_only)
        }))
    };
    match (may_fail, must_fail) {
        (_, true) => Prediction::Will(symptom),
        (true, false) => Prediction::Perhaps(symptom),
        (false, false) => Prediction::RightOr(symptom),
    }
}

/// Such a search is right, until it blows up.
fn unmarked_model(problem: &MovesProblem, mistake: Mistake, unmarked: Unmarked) -> MovesModel<'_> {
    let witnesses = Numbers::of(problem).map_or_else(Vec::new, |numbers| numbers.long_climbs());
    let witnesses: Vec<Case> = witnesses.into_iter().filter_map(|it| problem.alone(it)).collect();
    // These take long to count, and are asked about again and again.
    let counted_further: Vec<_> =
        witnesses.iter().map(|it| (it.clone(), OnceCell::new())).collect();
    let budget = problem.rules.effort().counted_values;
    let first_few =
        |Case(all): &Case| questions(problem, &Case(all[..all.len().min(GROUP)].into()));
    let blows_up = move |questions: &[Question], budget| {
        let exceeds = |it| unmarked.exceeds(unmarked.leanest, it, TOO_MANY, budget, &mut 0);
        questions.iter().any(|it| exceeds(it) == Some(true))
    };
    let predict = move |case: &Case, _: &Answers| {
        let Some(questions) = first_few(case) else { return Prediction::Unknown };
        let will_blow_up = match counted_further.iter().find(|(witness, _)| witness == case) {
            Some((_, known)) => *known.get_or_init(|| blows_up(&questions, WITNESS_BUDGET)),
            None => blows_up(&questions, budget),
        };
        if will_blow_up {
            // A recursion that runs out of stack or memory would do so with a memo too.
            let recurses = unmarked.frontier == Frontier::Stack;
            Prediction::Will(if recurses { Symptom::OutOfTime } else { Symptom::NeverEnds })
        } else if case.0.len() <= GROUP
            && questions.iter().all(|it| unmarked.is_harmless(it, budget))
        {
            Prediction::Right
        } else {
            Prediction::Perhaps(Symptom::NeverEnds)
        }
    };
    let words = match problem.number_rules() {
        Some(_) => Phrase::new(
            "Here, such a search makes over a billion visits, where one with marks visits each value once.",
            "이 입력에서 그런 탐색은 10억 번 넘게 방문합니다. 방문 표시를 하면 값마다 한 번이면 됩니다.",
        ),
        None => Phrase::new(
            "Here, such a search makes over a billion visits, where one that marks a state as it queues it visits each once.",
            "이 입력에서 그런 탐색은 10억 번 넘게 방문합니다. 큐에 넣을 때 방문 표시를 하면 상태마다 한 번이면 됩니다.",
        ),
    };
    Model {
        basis: Basis::Simulation,
        witnesses,
        divergence: Box::new(move |case, _| {
            blows_up(&first_few(case)?, WITNESS_BUDGET).then(|| words.clone())
        }),
        ..Model::new(mistake, predict)
    }
}
