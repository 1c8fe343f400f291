//! The story of an instance under declared moves: its route, and the search's levels.

mod counting;
mod picture;
mod text;
mod words;

use rustc_hash::FxHashSet;

use crate::problems::declared::Question;
use crate::problems::levels::{Level, LevelWords as _, MOST_VALUES, levels};
use crate::problems::story::StoryWords as _;
use crate::problems::story::{Search, Story};
use crate::problems::{Stop, Trail};
use crate::solve::moves::best::{Best, Want};
use crate::solve::moves::error::Unanswered;
use crate::solve::moves::searcher::Searcher;
use crate::solve::moves::{Move, Rules};
use crate::text::Lang;
use crate::text::page::{Page, folded};
use counting::Counting;
use words::Words as _;

/// What a problem's output adds to its story.
#[derive(Default)]
pub struct Presentation {
    /// What the problem calls its moves, in their order. Empty if it has no names for them.
    pub letters: Vec<char>,
    pub counts_routes: bool,
}

pub struct MovesStory {
    pub question: Question,
    /// The least cost and the route. If they are over the problem's limit, they are here only if
    /// they were quick to find.
    pub best: Option<(u128, Trail)>,
    pub counting: Option<Counting>,
    pub remark: Option<Remark>,
    pub levels: Vec<Level>,
    /// The values on the best route, if there is one.
    pub route: Vec<i128>,
    pub search_is_whole: bool,
    /// The levels leave out values above this.
    pub ceiling: Option<i128>,
}

/// How a learner could find the answer.
#[derive(Clone, Copy)]
pub enum Remark {
    BreadthFirst,
    Dijkstra,
    NearestMultiples,
}

fn brief(number: impl ToString) -> String {
    crate::text::brief(number, 20)
}

impl Presentation {
    pub fn name(&self, action: &Move, rules: &Rules) -> String {
        let place = rules.moves.iter().position(|listed| listed == action);
        place.and_then(|place| self.letters.get(place)).map_or(action.to_string(), char::to_string)
    }

    pub fn trail(&self, best: &Best, Question { rules, from, .. }: &Question) -> Trail {
        Trail::named(&best.route(rules, *from), |action| self.name(action, rules))
    }
}

impl MovesStory {
    pub fn new(question: Question, presentation: Presentation) -> Result<Self, Unanswered> {
        let Question { rules, from, to, max_cost } = &question;
        let mut searcher = Searcher::new(rules.clone());
        let want = if presentation.counts_routes { Want::Ways } else { Want::Route };
        let mut best = searcher.search_up_to(*from, *to, want, question.most_cost())?;
        if best.is_none() && max_cost.is_some() {
            let mut brief_search = Searcher::new(Rules { budget: MOST_VALUES, ..rules.clone() });
            best = brief_search.search(*from, *to, Want::Route).unwrap_or(None);
        }
        let route = best.as_ref().map_or_else(Vec::new, |best| visited(best, &question));
        let on_route = FxHashSet::from_iter(route.iter().copied());

        let last_cost = best.as_ref().map_or(question.most_cost(), |best| best.cost);
        let settle =
            |searcher: &Searcher| levels(searcher.settled(*from, *to), last_cost, &on_route);
        let (mut levels, mut search_is_whole) = settle(&searcher);
        // A free move can make even the first level endless, so it is shown up to a ceiling.
        let highest = on_route.iter().max().filter(|_| levels.is_empty());
        let ceiling =
            highest.map(|highest| highest.saturating_abs().saturating_mul(2).min(rules.range.high));
        if let Some(ceiling) = ceiling {
            let bounded = Searcher::new(rules.clone().within(rules.range.low..=ceiling));
            (levels, search_is_whole) = settle(&bounded);
        }
        let counted =
            best.as_ref().filter(|best| presentation.counts_routes && question.affords(best.cost));
        let counting =
            counted.map(|best| Counting::new(&mut searcher, &question, best, &presentation));
        let remark = (from != to).then(|| remark(&searcher, search_is_whole));
        let best = best.map(|best| (best.cost, presentation.trail(&best, &question)));
        Ok(Self { question, route, best, counting, remark, levels, search_is_whole, ceiling })
    }

    /// The route's runs, with the count of those folded in place of them.
    fn stops(&self) -> Vec<Result<&Stop, usize>> {
        folded(self.best.iter().flat_map(|(_, trail)| &trail.stops).map(Ok).collect(), 9, 6, Err)
    }

    fn outcome(&self, lang: Lang) -> String {
        match (&self.best, self.question.max_cost) {
            (None, None) => lang.no_route(),
            (None, Some(most)) => lang.none_within(most),
            (Some((cost, _)), Some(most)) if !self.question.affords(*cost) => {
                lang.over_limit(cost, most)
            }
            (Some((cost, _)), _) => lang.total_cost(cost),
        }
    }

    fn search_summary(&self, lang: Lang) -> String {
        let summary = match &self.best {
            _ if !self.search_is_whole => {
                lang.search_cut(self.levels.iter().map(|level| level.count).sum::<usize>())
            }
            Some((cost, _)) => lang.first_met(cost),
            None if self.question.max_cost.is_some() => lang.exhausted_within(),
            None => lang.exhausted(),
        };
        match self.ceiling {
            Some(ceiling) => format!("{summary} {}", lang.ceiling(ceiling)),
            None => summary,
        }
    }
}

/// The values on the route, or on the first part of a very long one.
fn visited(best: &Best, Question { rules, from, .. }: &Question) -> Vec<i128> {
    let moves = best.runs.iter().flat_map(|run| (0..run.times).map(|_| &rules.moves[run.by]));
    let values = moves.take(MOST_VALUES).scan(*from, |value, action| {
        *value = action.apply(*value).ok()?;
        Some(*value)
    });
    [*from].into_iter().chain(values).collect()
}

fn remark(searcher: &Searcher, search_is_whole: bool) -> Remark {
    let is_step = |action: &Move| matches!(action.linear(), Some((1, _)));
    let moves = &searcher.rules.moves;
    let steps_and_scales = moves.iter().any(is_step) && !moves.iter().all(is_step);
    if searcher.is_collapsed() && steps_and_scales && !search_is_whole {
        Remark::NearestMultiples
    } else if searcher.costs_are_equal() {
        Remark::BreadthFirst
    } else {
        Remark::Dijkstra
    }
}

impl Story for MovesStory {
    fn tell(&self, page: &mut Page, lang: Lang) {
        text::tell(self, page, lang);
    }

    fn draw(&self, answer: &str, lang: Lang) -> String {
        picture::draw(self, answer, lang)
    }

    fn search(&self) -> Option<Search<'_>> {
        let levels = Box::new(self.levels.iter().map(|level| level.labelled(brief)));
        Some(Search { levels, is_whole: self.search_is_whole })
    }
}

#[cfg(test)]
mod tests;
