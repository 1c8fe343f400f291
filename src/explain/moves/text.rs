//! A story under declared moves, in words.

use super::{MovesStory, brief};
use crate::page::Page;
use crate::text::cut;
use crate::wording::Lang;

pub fn tell(story: &MovesStory, page: &mut Page, lang: Lang) {
    page.paragraph(&story.outcome(lang));
    if story.best.is_some() {
        page.heading(&lang.route());
        let mut rows = vec![vec![brief(story.question.from), format!("({})", lang.start())]];
        rows.extend(story.stops().into_iter().map(|stop| match stop {
            Ok(stop) => {
                vec![brief(&stop.value), lang.run(&cut(&stop.action, 32), brief(&stop.times))]
            }
            Err(count) => vec!["...".into(), lang.folded_steps(count)],
        }));
        page.table("  ", &rows);
    }

    page.heading(&lang.levels());
    let cost_width = story.levels.last().map_or(0, |level| brief(level.cost).len()).max(4);
    let rows = story.shown_levels().into_iter().map(|level| match level {
        Ok(level) => {
            vec![brief(level.cost), level.count.to_string(), level.line(68 - cost_width, lang)]
        }
        Err(count) => vec!["...".into(), String::new(), lang.folded_rows(count)],
    });
    if !story.levels.is_empty() {
        page.table(
            "  ",
            &[vec![lang.cost(), lang.count(), lang.values()]]
                .into_iter()
                .chain(rows)
                .collect::<Vec<_>>(),
        );
        page.indented(&lang.levels_key());
    }
    page.indented(&story.search_summary(lang));
    page.indented(&lang.method(story.method));
}
