//! Where a faulty program leaves the way of a right one, on one instance that it gets wrong.

use super::memory::{Memory, Stop};
use super::program::{Faulty, Method, Slip, Width};
use super::search::{Counting, Frontier, Search};
use super::simulator::Known;
use super::walker::Walker;
use crate::problems::moves::misreadings::{GUARD_IGNORED, MOVE_MISSING, RULE_MISREAD};
use crate::problems::moves::problem::MovesProblem;
use crate::problems::moves::question::{Leg, NumberQuestion, Question};
use crate::solve::moves::best::{Best, Want};
use crate::text::{Lang, Phrase, cut, phrase, say};

/// Only this many steps of a route are looked at.
const MOST_STEPS: usize = 200;

/// `order` is the number of its order of the moves.
pub fn divergence(
    problem: &MovesProblem,
    faulty: &Faulty,
    order: usize,
    known: &Known,
) -> Option<Phrase> {
    if let Slip::OmitsLine { line, .. } = faulty.slip {
        let (number, text) = (line + 1, cut(known.answer.text.lines().nth(line)?, 30));
        return Some(phrase!(
            "Here, line {number} of the answer is missing: {text}",
            "이 입력에서는 답의 {number}번째 줄이 빠졌습니다: {text}"
        ));
    }
    let read = match known.as_read_by(problem, faulty) {
        Err(Stop::Lost) => {
            return Some(Phrase::new(
                "Here, the input itself does not fit in 32 bits.",
                "이 입력은 값 자체가 32비트에 담기지 않습니다.",
            ));
        }
        read => read.ok()?,
    };
    let right = Right { problem, asked: &known.question };
    let Method::Search(search) = &faulty.method else { return right.against_rules(faulty, &read) };
    let (walker, mut memory) = (Walker::new(search, order, &read), Memory::default());
    let found = memory.search(&walker, &mut 0).ok()?;
    match search.frontier {
        _ if search.forgets.is_some() => right.confusion(&walker, &memory),
        _ if search.counting != Counting::Routes => right.miscount(&memory),
        Frontier::Greedy(_) | Frontier::Stack => right.wrong_turn(&found?, search.backward),
        _ if search.backward => None,
        _ => right.early_mark(&memory, &found?),
    }
}

/// The question as it was asked, to hold a program's work against.
struct Right<'a> {
    problem: &'a MovesProblem,
    asked: &'a Question,
}

impl Right<'_> {
    fn best(&self, question: &Question, want: Want) -> Option<Best> {
        self.problem.search_counting(question, want, &mut 0).ok()?
    }

    fn best_legs(&self, question: &Question) -> Option<Vec<Leg>> {
        Some(question.legs(&self.best(question, Want::Route)?).take(MOST_STEPS).collect())
    }

    fn ends(&self, leg: &Leg) -> [String; 2] {
        [leg.from, leg.to].map(|value| self.asked.text(value))
    }

    /// For a program whose search is sound, under rules that are not the problem's.
    fn against_rules(&self, faulty: &Faulty, read: &Question) -> Option<Phrase> {
        let (asked, id) = (self.asked, faulty.mistake.as_ref()?.id);
        let is_illegal = |leg: &Leg| asked.apply(leg.by, leg.from) != Some(leg.to);
        let first_illegal = || self.best_legs(read)?.into_iter().find(is_illegal);
        match (asked, read) {
            (Question::Number(number), _) if faulty.width == Width::Bits32 => {
                let Leg { from, by, to, .. } = first_illegal()?;
                let name = self.problem.move_name(asked, by, Lang::En);
                let real = number.rules.moves[by].apply(from).ok()?;
                Some(phrase!(
                    "Here, the move {name} from {from} gives {real}, which in 32 bits becomes {to}.",
                    "이 입력에서 {from}에 {name} 연산을 한 결과({real})가 32비트에서는 다른 값({to})이 됩니다."
                ))
            }
            _ if id == GUARD_IGNORED => {
                let leg = first_illegal()?;
                let [from, to] = self.ends(&leg);
                Some(Phrase::of(|lang| {
                    let name = self.problem.move_name(asked, leg.by, lang);
                    say!(
                        lang,
                        "Here, such a search goes from {from} to {to}, which the move {name} does not allow.",
                        "이 입력에서 그런 탐색은 {name} 연산의 조건을 어기고 이동합니다 ({from} → {to})."
                    )
                }))
            }
            _ if id == MOVE_MISSING => {
                let is_missing = |leg: &Leg| {
                    let mut same = (0..read.move_count())
                        .filter(|&by| read.origin(by) == asked.origin(leg.by));
                    same.all(|by| read.apply(by, leg.from).is_none())
                };
                let [from, to] = self.ends(&self.best_legs(asked)?.into_iter().find(is_missing)?);
                Some(phrase!(
                    "Here, the best route needs that move to get from {from} to {to}.",
                    "이 입력의 최단 경로에는 그 연산이 필요합니다 ({from} → {to})."
                ))
            }
            _ if id == RULE_MISREAD => self.other_step(read),
            _ => self.other_range(read),
        }
    }

    /// A step of either best route that the two readings of the rules disagree on.
    fn other_step(&self, read: &Question) -> Option<Phrase> {
        let asked = self.asked;
        // Another range packs a state into another key, and other loops number the moves otherwise.
        if read.ranges() != asked.ranges() || read.move_count() != asked.move_count() {
            return None;
        }
        let mut legs = [read, asked].into_iter().filter_map(|it| self.best_legs(it)).flatten();
        let Leg { from, by, .. } =
            legs.find(|leg| read.apply(leg.by, leg.from) != asked.apply(leg.by, leg.from))?;
        let [its, real] = [read, asked].map(|it| Some(asked.text(it.apply(by, from)?)));
        let from = asked.text(from);
        Some(Phrase::of(|lang| {
            let name = self.problem.move_name(asked, by, lang);
            match (&its, &real) {
                (Some(its), Some(real)) => say!(
                    lang,
                    "Here, such a search takes the move {name} from {from} to {its}, but it leads to {real}.",
                    "이 입력에서 그런 탐색은 {name} 연산으로 {from} → {its} 이동을 하지만, 규칙대로라면 {from} → {real}입니다."
                ),
                (Some(its), None) => say!(
                    lang,
                    "Here, such a search goes from {from} to {its}, which the move {name} does not allow.",
                    "이 입력에서 그런 탐색은 {name} 연산의 조건을 어기고 이동합니다 ({from} → {its})."
                ),
                (None, _) => say!(
                    lang,
                    "Here, the best route makes the move {name} from {from}, which such a search does not.",
                    "이 입력의 최단 경로는 {from}에서 {name} 연산을 하는데, 그런 탐색은 하지 않습니다."
                ),
            }
        }))
    }

    /// The first value of a best route that only one of the two readings of the range allows.
    fn other_range(&self, read: &Question) -> Option<Phrase> {
        let stray = |of: &Question, other: &Question| {
            let mut stops = self.best_legs(of)?.into_iter().map(|leg| leg.to);
            let is_outside = |&value: &i128| {
                let mut parts = of.parts(value).into_iter().zip(other.ranges());
                parts.any(|(numbers, range)| numbers.iter().any(|&it| !range.contains(it)))
            };
            stops.find(is_outside).map(|value| of.text(value))
        };
        if let Some(value) = stray(self.asked, read) {
            return Some(phrase!(
                "Here, the best route needs {value}, which such a search never visits.",
                "이 입력의 최단 경로는 그런 탐색이 방문하지 않는 값({value})을 지납니다."
            ));
        }
        let value = stray(read, self.asked)?;
        Some(phrase!(
            "Here, such a search goes by way of {value}, which the problem does not allow.",
            "이 입력에서 그런 탐색은 문제가 허용하지 않는 값({value})을 지납니다."
        ))
    }

    /// The first state of the best route that the search shuts out, and the one that took its mark.
    fn confusion(&self, walker: &Walker, memory: &Memory) -> Option<Phrase> {
        let Question::States(states) = self.asked else { return None };
        // Such a search also makes marks where it has never been.
        if walker.search.forgets?.marks_refused {
            return None;
        }
        let (part, legend) =
            (&states.rules.parts[walker.search.forgets?.part].name, states.legend());
        self.best_legs(self.asked)?.iter().find_map(|leg| {
            let taker = memory.mark(walker.mark(Some(leg.from), leg.to))?.value;
            let [needed, taker] = [leg.to, taker].map(|key| self.asked.text(key));
            (needed != taker).then(|| phrase!(
                "Here the best route needs the state {legend} = {needed}. A search whose marks leave out {part} has already been to {taker}, and takes the two for one.",
                "이 입력의 최단 경로는 {legend} = {needed} 상태를 지나야 합니다. 방문 표시에 {part} 값이 없으면, 먼저 방문한 {taker} 상태와 같은 것으로 보고 건너뜁니다."
            ))
        })
    }

    /// The first value of the best route that the search marked at too high a cost.
    fn early_mark(&self, memory: &Memory, found: &Best) -> Option<Phrase> {
        let best = self.best_legs(self.asked)?;
        let spoilt = best.iter().find_map(|leg| {
            let mark = memory.mark(leg.to).filter(|mark| mark.cost > leg.cost)?;
            Some((leg, self.asked.text(mark.from?), mark.cost))
        });
        let Some((leg, earlier, dearer)) = spoilt else {
            let (dearer, cost) = (found.cost, best.last()?.cost);
            return (dearer > cost).then(|| {
                phrase!(
                    "Here, such a search takes the target from its queue at cost {dearer} and stops, before a route of more moves arrives at cost {cost}.",
                    "이 입력에서 그런 탐색은 목표를 큐에서 꺼내자마자(비용 {dearer}) 멈춥니다. 연산은 더 많지만 더 싼 경로(비용 {cost})는 아직 도착하기 전입니다."
                )
            });
        };
        let ([from, to], cost) = (self.ends(leg), leg.cost);
        Some(Phrase::of(|lang| {
            let name = self.problem.move_name(self.asked, leg.by, lang);
            say!(
                lang,
                "Here, such a search reaches {to} from {earlier} at cost {dearer} and keeps that, so the move {name} from {from}, which reaches it at cost {cost}, comes too late.",
                "이 입력에서 그런 탐색은 {earlier} → {to} 이동(누적 비용 {dearer})을 먼저 확정합니다. 그래서 더 싼 {from} → {to} 이동({name}, 누적 비용 {cost})은 반영되지 않습니다."
            )
        }))
    }

    /// The first step of the route that was found after which the best cost can no longer be had.
    fn wrong_turn(&self, found: &Best, backward: bool) -> Option<Phrase> {
        let asked = self.asked;
        // What is left to do from a value, in the search's direction.
        let rest = |value: i128| match asked {
            Question::Number(it) if backward => {
                Question::Number(NumberQuestion { to: value, max_cost: None, ..it.clone() })
            }
            _ => asked.clone().starting_at(value),
        };
        let cost = |value: i128| Some(self.best(&rest(value), Want::Cost)?.cost);
        let ends = |leg: &Leg| if backward { (leg.to, leg.from) } else { (leg.from, leg.to) };
        let mut legs: Vec<Leg> = asked.legs(found).take(MOST_STEPS).collect();
        if backward {
            legs.reverse();
        }
        let (at, taken, dearer, least) = legs.iter().find_map(|leg| {
            let (at, taken) = ends(leg);
            let step = u128::from(asked.cost(leg.by, leg.from)?);
            let (dearer, least) = (step + cost(taken)?, cost(at)?);
            (dearer > least).then_some((at, taken, dearer, least))
        })?;
        let best = self.best_legs(&rest(at)).filter(|legs| legs.len() < MOST_STEPS)?;
        let (_, better) = ends(if backward { best.last() } else { best.first() }?);
        let [at, taken, better] = [at, taken, better].map(|value| asked.text(value));
        Some(phrase!(
            "Here, such a search goes from {at} to {taken}, which makes the rest of the way from {at} cost at least {dearer}. By way of {better}, it would cost {least}.",
            "이 입력에서 그런 탐색은 {at} → {taken} 이동을 고르는데, 그러면 {at}부터 남은 비용이 {dearer} 이상입니다. {at} → {better} 이동을 고르면 남은 비용은 {least}입니다."
        ))
    }

    /// The first value of the best route to which the search counts too few routes.
    fn miscount(&self, memory: &Memory) -> Option<Phrase> {
        let mut sound = Memory::default();
        sound.search(&Walker::new(&Search::SOUND, 0, self.asked), &mut 0).ok()?;
        self.best_legs(self.asked)?.iter().find_map(|&Leg { to, .. }| {
            let (all, counted) = (sound.mark(to)?.ways, memory.mark(to)?.ways);
            (counted < all).then(|| {
                phrase!(
                    "Here, {all} best routes lead to {to}, and such a search counts {counted}.",
                    "이 입력에서 {to}까지 가는 최단 경로는 {all}개인데, 그런 탐색은 {counted}개만 셉니다."
                )
            })
        })
    }
}
