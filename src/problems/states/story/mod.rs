//! The story of an instance with a state: its route, drawn as the file asks, and the search's levels.

mod frames;
mod grid;

use rustc_hash::FxHashSet;

use super::case::Instance;
use super::statement::{Posed, Statement};
use crate::problems::Trail;
use crate::problems::file::schema::Drawing;
use crate::problems::levels::{self, Level, LevelWords as _, levels};
use crate::problems::story::{Search, Story, StoryWords as _};
use crate::problems::template::Piece;
use crate::problems::tree::Tree;
use crate::solve::moves::best::Want;
use crate::solve::moves::error::Unanswered;
use crate::solve::states::{Puzzle, Walk, replay};
use crate::text::canvas::Canvas;
use crate::text::page::Page;
use crate::text::{Lang, Phrase, cut, one_line, phrases};
use frames::Frames;
use grid::Grid;

pub struct StatesStory {
    puzzle: Puzzle,
    answer: String,
    cost: Option<u128>,
    counts_start: bool,
    legend: String,
    frames: Frames,
    grid: Option<Grid>,
    has_tree: bool,
    /// The states on the best route, if there is one.
    keys: Vec<i128>,
    levels: Vec<Level>,
    search_is_whole: bool,
}

/// A best route on one line.
pub fn route(statement: &Statement, instance: &Instance) -> Option<Phrase> {
    let (Posed { puzzle, .. }, best) = statement.solved(&statement.data(instance))?;
    let best = best?;
    Some(Phrase::of(|lang| {
        let line =
            Trail::of(&puzzle.route(&best, &statement.action_names(&puzzle, lang))).line(8, lang);
        if puzzle.slots.len() > 1 { format!("{} = {line}", statement.legend()) } else { line }
    }))
}

/// The instance's grid with a best route on it, if it fits a page.
pub fn sketch(statement: &Statement, instance: &Instance) -> Option<Phrase> {
    if statement.drawing != Drawing::Grid {
        return None;
    }
    let (posed, best) = statement.solved(&statement.data(instance))?;
    let walk = best.map(|best| replay(&posed.puzzle, &best));
    let grid = Some(Grid::new(statement, &posed, walk.as_ref())).filter(Grid::is_whole)?;
    Some(Phrase::of(|lang| grid.sketch(lang)))
}

impl StatesStory {
    pub fn new(statement: &Statement, posed: &Posed) -> Result<Self, Unanswered> {
        let puzzle = posed.puzzle.clone();
        let best = statement.search(&puzzle, Want::Route)?;
        let (cost, walk) =
            (best.as_ref().map(|best| best.cost), best.map(|best| replay(&puzzle, &best)));
        let keys: Vec<i128> =
            walk.iter().flat_map(|walk: &Walk| &walk.keys).map(|&key| key.into()).collect();
        let last_cost =
            cost.or(puzzle.max_cost.map(|most| most.max(0) as u128)).unwrap_or(u128::MAX);
        let (levels, search_is_whole) =
            levels(puzzle.settled(), last_cost, &FxHashSet::from_iter(keys.iter().copied()));
        let grid = || Grid::new(statement, posed, walk.as_ref()).with_distances(&puzzle);
        Ok(Self {
            answer: cut(&one_line(&statement.text(&puzzle, cost)), 70),
            cost,
            counts_start: statement.output.template.contains(&Piece::CostPlusOne),
            legend: statement.legend(),
            frames: Frames::new(statement, posed, walk.as_ref()),
            grid: (statement.drawing == Drawing::Grid).then(grid),
            has_tree: statement.drawing == Drawing::Tree,
            keys,
            levels,
            search_is_whole,
            puzzle,
        })
    }

    fn outcome(&self, lang: Lang) -> String {
        match (self.cost, self.puzzle.max_cost) {
            (Some(cost), _) if self.counts_start => {
                format!("{} {}", lang.total_cost(cost), lang.plus_one())
            }
            (Some(cost), _) => lang.total_cost(cost),
            (None, Some(most)) => lang.none_within(most),
            (None, None) => lang.no_route(),
        }
    }

    fn search_summary(&self, lang: Lang) -> String {
        let count = self.levels.iter().map(|level| level.count).sum::<usize>();
        match self.cost {
            _ if !self.search_is_whole => lang.search_cut(count),
            Some(cost) => lang.first_met(cost),
            None if self.puzzle.max_cost.is_some() => lang.exhausted_within(),
            None => lang.all_states(count),
        }
    }
}

/// A state in one word, so that a row of them can be read.
fn label(puzzle: &Puzzle, key: i128) -> String {
    let state = puzzle.state(key as u64);
    let list = |part: &Vec<i64>| {
        let joint = if part.iter().all(|item| (0..10).contains(item)) { "" } else { "/" };
        Vec::from_iter(part.iter().map(i64::to_string)).join(joint)
    };
    let parts = Vec::from_iter(state.parts.iter().map(list)).join(",");
    if state.parts.len() == 1 { parts } else { format!("({parts})") }
}

impl Story for StatesStory {
    fn answer(&self) -> Option<String> {
        Some(self.answer.clone())
    }

    fn tell(&self, page: &mut Page, lang: Lang) {
        page.paragraph(&self.outcome(lang));
        if self.puzzle.slots.len() > 1 {
            page.paragraph(&lang.a_state_is(&self.legend));
        }
        if let Some(grid) = &self.grid {
            grid.tell(page, lang);
        }
        if self.cost.is_some() {
            page.heading(&lang.route());
            self.frames.tell(page, lang);
        }
        levels::tell(&self.levels, |key| label(&self.puzzle, key), page, lang);
        page.indented(&self.search_summary(lang));
        if !self.puzzle.starts_on_target() {
            page.indented(&if self.puzzle.same_cost().is_some() {
                lang.breadth_first()
            } else {
                lang.dijkstra()
            });
        }
    }

    fn draw(&self, answer: &str, lang: Lang) -> String {
        let (mut canvas, top) =
            Canvas::new(&lang.title(self.puzzle.state(self.puzzle.start), cut(answer, 40)));
        let mut y = match &self.grid {
            Some(grid) => grid.draw(&mut canvas, top, lang),
            None => self.frames.draw(&mut canvas, top, lang),
        };
        let legend = (self.puzzle.slots.len() > 1).then(|| lang.a_state_is(&self.legend));
        let summary = self.search_is_whole.then(|| self.search_summary(lang));
        let lines: Vec<String> =
            legend.into_iter().chain([self.outcome(lang)]).chain(summary).collect();
        y = lines.iter().fold(y, |y, line| canvas.caption(y, line));
        let puzzle = &self.puzzle;
        if self.has_tree
            && let Some(tree) =
                Tree::grow(puzzle, puzzle.start.into(), &self.keys, |key| label(puzzle, key))
        {
            y = tree.draw(&mut canvas, y + 16, lang);
        }
        canvas.finish(y + 6, &lines.join(" "))
    }

    fn search(&self) -> Option<Search<'_>> {
        let levels = self.levels.iter().map(|level| level.labelled(|key| label(&self.puzzle, key)));
        Some(Search { levels: Box::new(levels), is_whole: self.search_is_whole })
    }
}

phrases! {
    trait Words;
    title(start, answer) => "From {start}: the answer is {answer}", "시작: {start}, 정답: {answer}";
    a_state_is(legend) => "A state is {legend}.", "상태: {legend}";
    plus_one() => "The problem counts the start too, so the answer is one more.", "이 문제는 시작한 곳도 세므로 답은 그보다 1 큽니다.";
    all_states(count) => "The states that can be reached are {count} in all, and none is the target.", "갈 수 있는 상태는 모두 {count}개이고, 그중에 목표는 없습니다.";
}
