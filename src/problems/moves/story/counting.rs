//! Counts the best routes as a learner would: a value's routes are the sum of those of the values
//! just before it. Only values that lie on a best route to the target are listed.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::levels::{LevelWords as _, MOST_VALUES};
use super::summary::brief;
use crate::problems::moves::question::NumberQuestion;
use crate::problems::story::StoryWords as _;
use crate::solve::moves::Move;
use crate::solve::moves::best::{Best, Want};
use crate::solve::moves::searcher::Searcher;
use crate::text::page::{Page, folded};
use crate::text::{Lang, cut, phrases};

const MOST_TALLIES: usize = 2000;

pub struct Counting {
    pub total: u128,
    /// In order of cost. They stop short of the target if there are too many.
    pub tallies: Vec<Tally>,
    is_whole: bool,
}

pub struct Tally {
    pub cost: u128,
    pub value: i128,
    /// Empty for the start.
    arrivals: Vec<Arrival>,
}

/// The last move of some best routes to a value.
struct Arrival {
    from: i128,
    action: String,
    routes: u128,
}

/// The least cost from a value to the target, where it is known.
type CostsLeft<'a> = Box<dyn FnMut(i128) -> Option<u128> + 'a>;

impl Tally {
    pub fn routes(&self) -> u128 {
        self.arrivals.iter().map(|arrival| arrival.routes).sum::<u128>().max(1)
    }

    fn row(&self, lang: Lang) -> Vec<String> {
        let joined = |part: fn(&Arrival) -> String, between| {
            self.arrivals.iter().map(part).collect::<Vec<_>>().join(between)
        };
        let mut routes = brief(self.routes());
        if self.arrivals.len() > 1 {
            routes = format!("{routes} = {}", joined(|arrival| brief(arrival.routes), " + "));
        }
        let sources = if self.arrivals.is_empty() {
            format!("({})", lang.start())
        } else {
            joined(|it| format!("{} ({})", brief(it.from), cut(&it.action, 16)), ", ")
        };
        vec![brief(self.cost), brief(self.value), cut(&routes, 32), sources]
    }
}

impl Counting {
    pub fn new(question: &NumberQuestion, best: &Best, letters: &[char]) -> Self {
        let NumberQuestion { rules, from, to, .. } = question;
        let mut cost_left = costs_left(question, best.cost);
        let mut waiting = BTreeMap::<(u128, i128), Vec<Arrival>>::new();
        if cost_left(*from).is_some() {
            waiting.insert((0, *from), Vec::new());
        }
        let mut tallies = Vec::new();
        while tallies.len() < MOST_TALLIES
            && let Some(((cost, value), arrivals)) = waiting.pop_first()
        {
            let tally = Tally { cost, value, arrivals };
            for (by, action) in rules.moves.iter().enumerate() {
                if let Some((next, price)) = step(action, value)
                    && cost_left(next).and_then(|left| left.checked_add(price))
                        == Some(best.cost - cost)
                {
                    let action = letters.get(by).map_or(action.to_string(), char::to_string);
                    let arrival = Arrival { from: value, action, routes: tally.routes() };
                    waiting.entry((cost + price, next)).or_default().push(arrival);
                }
            }
            tallies.push(tally);
        }
        let is_whole = tallies.last().is_some_and(|last| last.value == *to);
        Self { total: best.ways, tallies, is_whole }
    }

    pub fn tell(&self, page: &mut Page, lang: Lang) {
        page.heading(&lang.counting());
        if !self.tallies.is_empty() {
            let gap = |words| vec!["...".into(), String::new(), String::new(), words];
            let mut rows: Vec<_> = self.tallies.iter().map(|tally| tally.row(lang)).collect();
            if self.is_whole {
                rows = folded(rows, 8, 6, |count| gap(lang.folded_rows(count)));
            } else {
                rows.truncate(8);
                rows.push(gap(lang.rest_folded()));
            }
            rows.insert(0, vec![lang.cost(), lang.value(), lang.routes(), lang.reached_from()]);
            page.table("  ", &rows);
        }
        page.indented(&lang.counting_key());
        page.indented(&lang.route_count(self.total));
    }
}

/// Where the move leads from `value`, and its cost.
fn step(action: &Move, value: i128) -> Option<(i128, u128)> {
    Some((action.apply(value).ok()?, action.cost_at(value)?.into()))
}

/// The collapsed search is quick enough to ask about each value. Any other would start afresh each
/// time, so one pass back over the settled values marks those on best routes.
fn costs_left(question: &NumberQuestion, least: u128) -> CostsLeft<'_> {
    let NumberQuestion { rules, from, to, .. } = question;
    let mut searcher = Searcher::new(rules.clone());
    if searcher.is_collapsed() {
        return Box::new(move |value| Some(searcher.search(value, *to, Want::Cost).ok()??.cost));
    }
    let settled = searcher.settled(*from, *to).map_while(Result::ok);
    let earlier: Vec<_> = settled.take_while(|&(_, cost)| cost < least).take(MOST_VALUES).collect();
    let mut left = FxHashMap::from_iter([(*to, 0)]);
    if earlier.len() < MOST_VALUES {
        for &(value, cost) in earlier.iter().rev() {
            let mut steps = rules.moves.iter().filter_map(|action| step(action, value));
            if steps.any(|(next, price)| {
                left.get(&next).is_some_and(|rest| cost + price + rest == least)
            }) {
                left.insert(value, least - cost);
            }
        }
    }
    Box::new(move |value| left.get(&value).copied())
}

phrases! {
    pub trait CountingWords;
    route_count(count) => "Best routes in all: {count}.", "최단 경로는 모두 {count}개입니다.";
    counting() => "Counting the best routes", "최단 경로의 수 세기";
    value() => "Value", "값";
    routes() => "Routes", "경로 수";
    reached_from() => "Reached from", "직전 값";
    rest_folded() => "(the rest is folded)", "(나머지 생략)";
    counting_key() => "A value's routes are the sum of the routes of the values that it is reached from. Two different moves count as two, even between the same values.", "어떤 값까지 가는 경로의 수는 직전 값들의 경로 수를 더한 것입니다. 같은 값에서 오더라도 연산이 다르면 다른 경로입니다.";
}
