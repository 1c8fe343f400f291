//! `fewest list` and `fewest show`

use super::{Call, Failure};
use crate::page::{BOLD, Page};
use crate::problem::catalog;

pub fn list(call: &Call) -> Result<(), Failure> {
    let lang = call.lang;
    let mut rows = vec![vec![lang.id(), lang.title(), lang.aliases()]];
    for problem in catalog::all() {
        let about = problem.about();
        rows.push(vec![about.id.clone(), lang.pick(&about.title).into(), about.aliases.join(", ")]);
    }
    let mut page = Page::default();
    page.table("", &rows);
    Ok(page.print()?)
}

pub fn show(call: &Call) -> Result<(), Failure> {
    let (problem, lang, mut page) = (call.problem()?, call.lang, Page::default());
    let about = problem.about();
    page.styled(BOLD, &format!("{}: {}", about.id, lang.pick(&about.title)));
    about.url.iter().for_each(|url| page.verbatim(url));
    let limit = |text: String, is_known: bool| if is_known { text } else { lang.assumed(text) };
    let time = limit(lang.seconds(about.time_limit().as_secs_f64()), about.time_limit.is_some());
    let memory = limit(format!("{} MB", about.memory_limit_mb()), about.memory_limit_mb.is_some());
    page.paragraph(&lang.limits(time, memory));
    page.gap();
    lang.pick(&about.rules).trim().lines().for_each(|line| page.paragraph(line));

    let methods = Vec::from_iter((about.methods.len() > 1).then(|| about.methods.join(", ")));
    let sections = [
        (lang.input(), &about.layout),
        (lang.constraints(), &about.constraints),
        (lang.moves(), &about.moves),
        (lang.methods(), &methods),
    ];
    for (heading, lines) in sections.into_iter().filter(|(_, lines)| !lines.is_empty()) {
        page.heading(&heading);
        lines.iter().for_each(|line| page.indented(line));
    }
    for (number, (input, output)) in (1..).zip(&about.samples) {
        page.heading(&lang.sample(number));
        input.lines().for_each(|line| page.verbatim(&format!("  {line}")));
        page.paragraph(&lang.output());
        output.lines().for_each(|line| page.verbatim(&format!("  {line}")));
    }
    Ok(page.print()?)
}
