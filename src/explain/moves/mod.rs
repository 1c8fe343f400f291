//! The story of an instance under declared moves: its route, and the search's levels.

mod picture;
mod text;

use rustc_hash::FxHashSet;

use super::Story;
use crate::moves::SearchError;
use crate::moves::searcher::{Method, Searcher, Want};
use crate::page::{Page, folded};
use crate::problem::family::Question;
use crate::problem::{Stop, Trail};
use crate::wording::Lang;

/// The levels are folded once this many values are settled.
const MOST_VALUES: usize = 200_000;
const SHOWN_VALUES: usize = 12;

pub struct MovesStory {
    pub question: Question,
    pub method: Method,
    /// The least cost and the route, even if they are over the problem's limit.
    pub best: Option<(u128, Trail)>,
    pub levels: Vec<Level>,
    pub search_is_whole: bool,
}

pub struct Level {
    pub cost: u128,
    pub count: usize,
    /// A few of its values, the route's first, and whether each is on the route.
    pub values: Vec<(i128, bool)>,
}

fn brief(number: impl ToString) -> String {
    crate::text::brief(number, 20)
}

impl MovesStory {
    pub fn new(question: Question) -> Result<Self, SearchError> {
        let Question { rules, from, to, .. } = &question;
        let mut searcher = Searcher::new(rules.clone());
        let best = searcher.search(*from, *to, Want::Route)?;
        let moves = best
            .iter()
            .flat_map(|best| &best.runs)
            .flat_map(|run| (0..run.times).map(|_| &rules.moves[run.by]));
        let visited = moves
            .take(MOST_VALUES)
            .scan(*from, |value, action| action.apply(*value).ok().inspect(|next| *value = *next));
        let on_route: FxHashSet<i128> = visited.chain(best.as_ref().map(|_| *from)).collect();

        let (mut levels, mut search_is_whole) = (Vec::<Level>::new(), true);
        for (count, settled) in searcher.settled(*from, *to).enumerate() {
            match settled {
                Ok((_, cost)) if best.as_ref().is_some_and(|best| cost > best.cost) => break,
                Ok((value, cost)) if count < MOST_VALUES => {
                    let mut level = levels.pop_if(|level| level.cost == cost).unwrap_or(Level {
                        cost,
                        count: 0,
                        values: Vec::new(),
                    });
                    level.count += 1;
                    level.values.push((value, on_route.contains(&value)));
                    level.values.sort_by_key(|(_, on_route)| !on_route);
                    level.values.truncate(SHOWN_VALUES);
                    levels.push(level);
                }
                // The last level may be unfinished, and its count would mislead.
                _ => {
                    levels.pop();
                    search_is_whole = false;
                    break;
                }
            }
        }
        let best = best.map(|best| (best.cost, Trail::of(&best.route(rules, *from))));
        Ok(Self { method: searcher.method(), question, best, levels, search_is_whole })
    }

    /// The route's runs, with the count of those folded in place of them.
    fn stops(&self) -> Vec<Result<&Stop, usize>> {
        folded(self.best.iter().flat_map(|(_, trail)| &trail.stops).map(Ok).collect(), 9, 6, Err)
    }

    fn shown_levels(&self) -> Vec<Result<&Level, usize>> {
        folded(self.levels.iter().map(Ok).collect(), 14, 5, Err)
    }

    fn outcome(&self, lang: Lang) -> String {
        match (&self.best, self.question.max_cost) {
            (None, _) => lang.no_route(),
            (Some((cost, _)), Some(most)) if !self.question.affords(*cost) => {
                lang.over_limit(cost, most)
            }
            (Some((cost, _)), _) => lang.total_cost(cost),
        }
    }

    fn search_summary(&self, lang: Lang) -> String {
        match &self.best {
            _ if !self.search_is_whole => {
                lang.search_cut(self.levels.iter().map(|level| level.count).sum::<usize>())
            }
            Some((cost, _)) => lang.first_met(cost),
            None => lang.exhausted(),
        }
    }
}

impl Level {
    fn line(&self, columns: usize, lang: Lang) -> String {
        let marked = self.values.iter().map(|&(value, on_route)| {
            if on_route { format!("[{}]", brief(value)) } else { brief(value) }
        });
        super::level_values(marked.collect(), None, self.count, columns, lang)
    }
}

impl Story for MovesStory {
    fn tell(&self, page: &mut Page, lang: Lang) {
        text::tell(self, page, lang);
    }

    fn draw(&self, answer: &str, lang: Lang) -> String {
        picture::draw(self, answer, lang)
    }
}
