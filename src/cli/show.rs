//! `fewest list` and `fewest show`

use super::arguments::ShowArguments;
use super::{Call, Failure};
use crate::app::{About, allowance, catalog};
use crate::cli::files::print;
use crate::text::page::{BOLD, Page};
use crate::text::{Lang, phrases, seconds};

pub fn list(call: &Call) -> Result<(), Failure> {
    let lang = call.lang;
    let mut rows = vec![vec![lang.id(), lang.title(), lang.aliases()]];
    for problem in catalog::all() {
        let about = problem.about();
        rows.push(vec![about.id.clone(), lang.pick(&about.title).into(), about.aliases.join(", ")]);
    }
    let mut page = Page::default();
    page.table("", &rows);
    Ok(print(&page)?)
}

pub fn show(call: &Call, arguments: &ShowArguments) -> Result<(), Failure> {
    let (problem, lang, mut page) = (call.problem(&arguments.problem)?, call.lang, Page::default());
    let about = problem.about();
    page.styled(BOLD, &format!("{}: {}", about.id, lang.pick(&about.title)));
    about.url.iter().for_each(|url| page.verbatim(url));
    page.paragraph(&about.limits(lang));
    page.gap();
    lang.pick(&about.rules).trim().lines().for_each(|line| page.paragraph(line));

    let methods = Vec::from_iter((about.methods.len() > 1).then(|| about.methods.join(", ")));
    let sections = [
        (lang.input(), &about.layout),
        (lang.constraints(), &about.constraints),
        (lang.state(), &about.state),
        (lang.moves(), &about.moves),
        (lang.programs(), &about.programs),
        (lang.methods(), &methods),
    ];
    for (heading, lines) in sections.into_iter().filter(|(_, lines)| !lines.is_empty()) {
        page.heading(&heading);
        lines.iter().for_each(|line| page.indented(line));
    }
    let by_language = limits_by_language(about, lang);
    if !by_language.is_empty() {
        page.heading(&lang.by_language());
        page.table("  ", &by_language);
    }
    for (number, (input, output)) in (1..).zip(&about.samples) {
        page.heading(&lang.sample(number));
        input.lines().for_each(|line| page.verbatim(&format!("  {line}")));
        if !output.is_empty() {
            page.paragraph(&lang.output());
        }
        output.lines().for_each(|line| page.verbatim(&format!("  {line}")));
    }
    Ok(print(&page)?)
}

/// A row for each allowance that is not the stated one, with the languages that get it.
fn limits_by_language(about: &About, lang: Lang) -> Vec<Vec<String>> {
    let mut rows: Vec<Vec<String>> = Vec::new();
    for language in allowance::languages() {
        let allowance = about.allowance(Some(language));
        let time = seconds(allowance.time.as_millis() as f64 / 1000.0, lang);
        let row = vec![language.name().to_owned(), time, format!("{} MB", allowance.memory_mb)];
        if let Some(alike) = rows.iter_mut().find(|earlier| earlier[1..] == row[1..]) {
            alike[0] += &format!(", {}", language.name());
        } else if allowance != about.allowance(None) {
            rows.push(row);
        }
    }
    rows
}

phrases! {
    trait Words;
    id() => "Id", "ID";
    title() => "Title", "제목";
    aliases() => "Aliases", "별칭";
    input() => "Input", "입력";
    output() => "Output", "출력";
    constraints() => "Constraints", "제한";
    state() => "State", "상태";
    moves() => "Moves", "연산";
    programs() => "Programs that check, tests and solve will run", "check, tests, solve 명령이 실행하는 프로그램";
    methods() => "Methods", "풀이 방법";
    by_language() => "Limits by language", "언어별 제한";
    sample(number) => "Sample {number}", "예제 {number}";
}
