//! Why a printed cost cannot be right, from the answers to inputs that are one move away.
//!
//! A cost is too high if a move and the answer beyond it come to less. It is too low if no first
//! move and the answer beyond it come to so little. A neighbour is the same input with an end moved
//! along a move. It must be legal, and since other rules may depend on that end, the solver must
//! confirm that the answers do add up.

use super::case::Case;
use super::cases::ends::{End, anchors, moved};
use super::problem::MovesProblem;
use super::question::{Leg, Question};
use crate::check::mistake::{Contradiction, tokens};
use crate::input::shape::Data;
use crate::text::{Phrase, phrase, say};

/// A longer route is not walked to its last step.
const MOST_STEPS: usize = 1_000_000;
/// More first moves than this are too many to list.
const MOST_NEIGHBOURS: usize = 4;

struct Instance<'a> {
    problem: &'a MovesProblem,
    data: &'a Data,
    question: Question,
    /// The first word that the program printed.
    printed: &'a str,
}

/// The input with one end moved.
struct Neighbour {
    case: Case,
    /// Where that end now is.
    end: String,
    cost: Option<u128>,
    answer: String,
}

pub fn of(problem: &MovesProblem, case: &Case, output: &str) -> Option<Contradiction<Case>> {
    let [data] = &case.0[..] else { return None };
    let stated = problem.output.stated_cost(output)?;
    let (question, Some(best)) = problem.best_route(data)? else { return None };
    let printed = if stated.is_some() { tokens(output).next()? } else { output.trim() };
    let it = Instance { problem, data, question, printed };
    match stated {
        Some(cost) if cost == best.cost => None,
        Some(cost) if cost < best.cost => it.too_low(best.cost),
        _ => {
            let legs = Vec::from_iter(it.question.legs(&best).take(MOST_STEPS));
            let last = legs.last().filter(|leg| it.question.is_target(leg.to));
            let by_last = last.and_then(|leg| it.too_high(End::Target, leg, best.cost));
            by_last.or_else(|| it.too_high(End::Start, legs.first()?, best.cost))
        }
    }
}

impl Instance<'_> {
    /// The parts of the value that the input states of this end.
    fn text(&self, end: End, value: i128) -> String {
        let (stated, parts) = (anchors(&self.problem.rules, end), self.question.parts(value));
        let numbers = stated.iter().flat_map(|&(part, _)| &parts[part]).map(i128::to_string);
        match (&Vec::from_iter(numbers)[..], stated.len()) {
            (numbers, 1) => numbers.join(" "),
            (numbers, _) => format!("({})", numbers.join(", ")),
        }
    }

    fn neighbour(&self, end: End, value: i128) -> Option<Neighbour> {
        let problem = self.problem;
        let data = moved(problem, self.data, &self.question, &[(end, value)]);
        let data = data.filter(|data| data != self.data)?;
        let answer = problem.answer(&problem.bounded_question(&data).ok()?).ok()?;
        let case = problem.alone(data).filter(|case| case.0.len() == 1)?;
        let text = answer.text.lines().next()?.to_owned();
        Some(Neighbour { case, end: self.text(end, value), cost: answer.cost, answer: text })
    }

    /// `leg` is the step of a best route that touches this end.
    fn too_high(&self, end: End, leg: &Leg, least: u128) -> Option<Contradiction<Case>> {
        let (own, other) = if end == End::Start { (leg.from, leg.to) } else { (leg.to, leg.from) };
        let Neighbour { case, end: near, cost, answer } = self.neighbour(end, other)?;
        let step = self.question.cost(leg.by, leg.from)?;
        if cost? + u128::from(step) != least {
            return None;
        }
        let (own, printed) = (self.text(end, own), self.printed);
        let is_a_cost = printed.parse::<u128>().is_ok();
        let words = Phrase::of(|lang| {
            let name = self.problem.move_name(&self.question, leg.by, lang);
            let price = match step {
                1 => String::new(),
                _ => say!(lang, " at a cost of {step}", "(비용 {step})"),
            };
            let fact = match end {
                End::Target => say!(
                    lang,
                    "You are right for the target {near} (you print {answer}), and one move, {name}, leads from there to {own}{price}.",
                    "목표가 {near}일 때는 맞게 풀고(출력: {answer}), 거기서 {name} 연산 한 번{price}이면 {own}에 도착합니다."
                ),
                End::Start => say!(
                    lang,
                    "You are right for the start {near} (you print {answer}), and one move, {name}, leads there from {own}{price}.",
                    "시작이 {near}일 때는 맞게 풀고(출력: {answer}), {own}에서 {name} 연산 한 번{price}이면 거기에 도착합니다."
                ),
            };
            match is_a_cost {
                true => say!(
                    lang,
                    "{fact} So your {printed} for {own} is too high.",
                    "{fact} 그러므로 {own}일 때 출력한 답({printed})은 너무 큽니다."
                ),
                false => say!(
                    lang,
                    "{fact} So there is a route for {own}, where you print {printed}.",
                    "{fact} 그러므로 {own}일 때도 경로가 있는데, 없다고 출력했습니다({printed})."
                ),
            }
        });
        Some(Contradiction { neighbours: vec![case], words })
    }

    fn too_low(&self, least: u128) -> Option<Contradiction<Case>> {
        let (question, start) = (&self.question, self.question.start());
        let steps = (0..question.move_count())
            .filter_map(|by| Some((question.apply(by, start)?, question.cost(by, start)?)));
        let mut steps = Vec::from_iter(steps.filter(|&(to, _)| to != start));
        steps.sort_unstable();
        steps.dedup();
        let is_whole = anchors(&self.problem.rules, End::Start).len() == question.ranges().len();
        if !is_whole || steps.len() > MOST_NEIGHBOURS || steps.iter().any(|&(_, cost)| cost != 1) {
            return None;
        }
        let near = steps.iter().map(|&(to, _)| self.neighbour(End::Start, to));
        let near: Vec<Neighbour> = near.collect::<Option<_>>()?;
        if near.iter().filter_map(|it| it.cost).min()? + 1 != least {
            return None;
        }
        let list = Vec::from_iter(near.iter().map(|it| format!("{} → {}", it.end, it.answer)));
        let (own, printed, list) = (self.text(End::Start, start), self.printed, list.join("; "));
        let words = phrase!(
            "You are right for every start that is one move from {own} (start → your answer: {list}). A route from {own} takes one move more than one of those, so your {printed} is too low.",
            "{own}에서 연산 한 번으로 가는 값에서 시작하면 모두 맞게 풉니다(시작 → 출력: {list}). {own}에서는 그중 하나보다 연산이 한 번 더 필요하므로, 출력한 답({printed})은 너무 작습니다."
        );
        Some(Contradiction { neighbours: near.into_iter().map(|it| it.case).collect(), words })
    }
}
