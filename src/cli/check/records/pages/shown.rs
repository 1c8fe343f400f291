//! Reads rows from what pages show, where no data has them: in an index of release 0.1, and on a
//! student's page that no index lists.
//!
//! It is our own markup, in which maud has escaped every `<` of a text, so cutting at tags is exact.

use crate::app::Verdict;
use crate::app::report::html::{Listed, NamedMistake};

/// The id in the page's title, which is `TITLE (ID)` or only the id.
pub fn problem_id(page: &str, is_index: bool) -> Option<String> {
    let title = if is_index { within(page, "<h1>", "<") } else { within(page, "\"dim\">", "<") };
    title.map(|title| text(in_last_brackets(title).unwrap_or(title)))
}

pub fn rows_of_index(index: &str) -> Vec<Listed> {
    let row = |markup: &str| {
        let (page, markup) = markup.split_once("\">")?;
        let cells = markup.split("</tr>").next()?.split("</td>");
        let cells: Vec<&str> = cells.collect();
        let cell = |at: usize| cells.get(at).map(|it| text(it)).filter(|it| !it.is_empty());
        let listed = Listed {
            student: cell(0)?,
            file: cell(1).unwrap_or_default(),
            page: text(page),
            verdict: verdict(&cell(2)?),
            ..Listed::default()
        };
        if listed.verdict.is_none() {
            return Some(Listed { remark: cell(3), ..listed });
        }
        let mistake = within(cells.get(4)?, "<code>", "<").map(|id| {
            let does = within(index, &format!("<code>{id}</code><br>"), "<").unwrap_or_default();
            NamedMistake { id: text(id), does: text(does) }
        });
        let remark = cell(4).filter(|_| mistake.is_none());
        let line = cell(5).and_then(|it| it.parse().ok());
        Some(Listed { score: cell(3), mistake, remark, line, input: cell(6), ..listed })
    };
    index.split("<tr><td><a href=\"./").skip(1).filter_map(row).collect()
}

pub fn row_of_page(name: &str, page: &str) -> Option<Listed> {
    let (badge, score) = within(page, "<span class=\"badge", "</p>")?.split_once("</span>")?;
    // Their order depends on the language.
    let counts = score.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse::<usize>);
    let score = counts.clone().min().zip(counts.max());
    let before_source = page.split_once("</h2><pre class=\"source\">").map(|(before, _)| before);
    let file = before_source.and_then(|it| it.rsplit("<h2>").next()).unwrap_or_default();
    Some(Listed {
        student: text(within(page, "<h1>", "<")?),
        file: text(file),
        page: name.into(),
        verdict: verdict(badge),
        score: score.map(|(passed, tried)| format!("{passed}/{tried}")),
        ..Listed::default()
    })
}

/// The program's text, as a student's page lists it.
pub fn source(page: &str) -> Option<String> {
    within(page, "<pre class=\"source\">", "</main>").map(text)
}

fn verdict(badge: &str) -> Option<Verdict> {
    serde_json::from_value(in_last_brackets(badge)?.into()).ok()
}

fn in_last_brackets(text: &str) -> Option<&str> {
    Some(text.strip_suffix(')')?.rsplit_once('(')?.1)
}

fn within<'a>(markup: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(markup.split_once(start)?.1.split_once(end)?.0)
}

fn text(markup: &str) -> String {
    let text: String =
        markup.split('<').map(|it| it.split_once('>').map_or(it, |it| it.1)).collect();
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}
