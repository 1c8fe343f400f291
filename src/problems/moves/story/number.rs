//! A route of one number. Its picture has the route on the left, the levels on the right, and the
//! search tree below.

use super::counting::{Counting, CountingWords as _};
use super::levels::{Level, LevelWords as _, shown};
use super::summary::{Summary, brief};
use super::tree::Tree;
use crate::problems::moves::question::NumberQuestion;
use crate::problems::story::StoryWords as _;
use crate::problems::trail::{TrailWords as _, repeated};
use crate::problems::{Stop, Trail};
use crate::solve::moves::Move;
use crate::solve::moves::best::Best;
use crate::text::canvas::{Anchor, Canvas, MARGIN, Tone, text_width};
use crate::text::page::{Page, folded};
use crate::text::{Lang, cut};

const LEVELS_LEFT: i32 = 340;
const LONGEST_BAR: i32 = 70;

pub struct NumberRoute {
    pub to: i128,
    pub trail: Option<Trail>,
    pub counting: Option<Counting>,
}

/// The route, with each move under its letter if it has one.
pub fn trail(
    NumberQuestion { rules, from, .. }: &NumberQuestion,
    best: &Best,
    letters: &[char],
) -> Trail {
    Trail::named(&best.route(rules, *from), |action: &Move| {
        let letter = rules.moves.iter().zip(letters).find(|(listed, _)| *listed == action);
        letter.map_or(action.to_string(), |(_, letter)| letter.to_string())
    })
}

impl NumberRoute {
    /// The route's runs, with the count of those folded in place of them.
    fn stops(&self) -> Vec<Result<&Stop, usize>> {
        folded(self.trail.iter().flat_map(|trail| &trail.stops).map(Ok).collect(), 9, 6, Err)
    }

    pub fn tell(&self, summary: &Summary, page: &mut Page, lang: Lang) {
        page.paragraph(&summary.outcome(lang));
        let Some(trail) = &self.trail else { return };
        page.heading(&lang.route());
        let mut rows = vec![vec![brief(&trail.start), format!("({})", lang.start())]];
        rows.extend(self.stops().into_iter().map(|stop| match stop {
            Ok(stop) => {
                vec![brief(&stop.value), repeated(&cut(&stop.action, 32), brief(&stop.times), lang)]
            }
            Err(count) => vec!["...".into(), lang.folded_steps(count)],
        }));
        page.table("  ", &rows);
    }

    pub fn draw(&self, summary: &Summary, answer: &str, lang: Lang) -> String {
        let title =
            lang.route_title(brief(summary.question.start()), brief(self.to), cut(answer, 40));
        let (mut canvas, top) = Canvas::new(&title);
        let left = self.draw_stops(&mut canvas, top, lang);
        let right = draw_levels(&summary.levels, &mut canvas, top, lang);
        let mut lines = vec![summary.outcome(lang), lang.levels_key(), summary.conclusion(lang)];
        lines.extend(self.counting.as_ref().map(|counting| lang.route_count(counting.total)));
        let mut bottom = lines.iter().fold(left.max(right) + 34, |y, line| canvas.caption(y, line));
        if let Some(tree) = Tree::of(summary) {
            bottom = tree.draw(&mut canvas, bottom + 16, lang);
        }
        lines.extend(self.trail.as_ref().map(|trail| trail.line(12, lang)));
        canvas.finish(bottom + 6, &lines.join(" "))
    }

    /// Draws them from this height down, and gives the height after them.
    fn draw_stops(&self, canvas: &mut Canvas, top: i32, lang: Lang) -> i32 {
        canvas.text((MARGIN, top), Anchor::Start, Tone::Dim, &lang.route());
        let mut y = top + 32;
        let value_box = |canvas: &mut Canvas, y, value: &str| {
            canvas.boxed((MARGIN + 10 + text_width(value) / 2, y), Tone::Strong, value)
        };
        match &self.trail {
            Some(trail) => value_box(canvas, y, &brief(&trail.start)),
            None => canvas.text((MARGIN, y), Anchor::Start, Tone::Plain, &lang.none()),
        }
        for stop in self.stops() {
            let (tone, label, value) = match stop {
                Ok(stop) => {
                    let times = crate::text::brief(&stop.times, 11);
                    let label = repeated(&cut(&stop.action, 31 - times.len()), times, lang);
                    (Tone::Plain, label, brief(&stop.value))
                }
                Err(count) => (Tone::Dim, lang.folded_steps(count), "...".into()),
            };
            canvas.arrow((MARGIN + 14, y + 15), (MARGIN + 14, y + 41), tone);
            canvas.text((MARGIN + 28, y + 28), Anchor::Start, tone, &label);
            y += 56;
            value_box(canvas, y, &value);
        }
        y + 16
    }
}

/// Draws them from this height down, and gives the height of the last.
fn draw_levels(levels: &[Level], canvas: &mut Canvas, top: i32, lang: Lang) -> i32 {
    let cost = |level: &Level| crate::text::brief(level.cost, 11);
    let bars = LEVELS_LEFT + levels.last().map_or(0, |last| text_width(&cost(last))).max(36) + 10;
    let values = bars + LONGEST_BAR + 10;
    for (x, heading) in [(LEVELS_LEFT, lang.cost()), (bars, lang.count()), (values, lang.values())]
    {
        canvas.text((x, top), Anchor::Start, Tone::Dim, &heading);
    }
    let widest = levels.iter().map(|level| level.count).max().unwrap_or(1);
    let mut y = top + 6;
    for level in shown(levels) {
        y += 26;
        match level {
            Ok(level) => {
                let length = 2 * (level.count * LONGEST_BAR as usize / widest / 2).max(1) as i32;
                let line = level.line((776 - values) as usize * 2 / 15, brief, lang);
                canvas.text((LEVELS_LEFT, y), Anchor::Start, Tone::Plain, &cost(level));
                canvas.shape((bars + length / 2, y), (length, 14), 0, Tone::Plain);
                canvas.text((values, y), Anchor::Start, Tone::Plain, &line);
            }
            Err(count) => {
                canvas.text((values, y), Anchor::Start, Tone::Dim, &lang.folded_rows(count))
            }
        }
    }
    y
}
