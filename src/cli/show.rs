//! `fewest list` and `fewest show`

use std::io::{self, Write};

use rustc_hash::FxHashSet;

use super::arguments::ShowArguments;
use super::{Call, Failure, libraries, problem_file};
use crate::app::{About, Problem, Settings, Setup, allowance, catalog, library, overview};
use crate::cli::files::{Disk, print};
use crate::text::page::{BOLD, Page};
use crate::text::{Lang, escaped_json, phrases, seconds};

/// A library's thousands are listed only for a search.
pub fn list(call: &Call, words: &[String]) -> Result<(), Failure> {
    let (lang, mut page) = (call.lang, Page::default());
    let mut rows = vec![vec![lang.id(), lang.title(), lang.aliases()]];
    let mut ids = FxHashSet::default();
    for problem in catalog::all() {
        let About { id, aliases, title, .. } = problem.about();
        let titles = [Lang::En, Lang::Ko].map(|it| it.pick(title));
        let names = [id].into_iter().chain(aliases).map(String::as_str).chain(titles);
        if ids.insert(id.clone()) && library::mentions(names, words) {
            rows.push(vec![id.clone(), lang.pick(title).into(), aliases.join(", ")]);
        }
    }
    let mut entries = libraries::entries()?;
    entries.retain(|entry| ids.insert(entry.id.clone()));
    for entry in entries.iter().filter(|entry| !words.is_empty() && entry.mentions(words)) {
        let alias = entry.aliases.iter().min_by_key(|alias| alias.len());
        rows.push(vec![
            entry.id.clone(),
            entry.title(lang).into(),
            alias.cloned().unwrap_or_default(),
        ]);
    }
    match rows.len() {
        1 => page.paragraph(&lang.none_found(words.join(" "))),
        _ => page.table("", &rows),
    }
    if words.is_empty() && !entries.is_empty() {
        page.gap();
        page.paragraph(&lang.more_in_libraries(entries.len()));
    }
    Ok(print(&page)?)
}

pub fn show(call: &Call, arguments: &ShowArguments) -> Result<(), Failure> {
    let ShowArguments { problem: name, additions, json } = arguments;
    let problem = call.problem_with(name, additions.additions())?;
    problem_file::write(call, &problem, &Settings::default(), additions.write_problem.as_deref())?;
    if *json {
        return print_json(call, &problem);
    }
    let (about, lang, mut page) = (problem.about(), call.lang, Page::default());
    let title = lang.pick(&about.title);
    let is_id_worth_showing = problem.statement().is_none() && title != about.id;
    page.styled(
        BOLD,
        &if is_id_worth_showing { format!("{}: {title}", about.id) } else { title.into() },
    );
    about.url.iter().for_each(|url| page.verbatim(url));
    page.paragraph(&about.limits(lang));
    let texts = [about.rules.clone()].into_iter().chain(problem.why_unsupported());
    for text in texts.filter(|text| !lang.pick(text).is_empty()) {
        page.gap();
        lang.pick(&text).trim().lines().for_each(|line| page.paragraph(line));
    }
    let left_out = problem.package().into_iter().flat_map(|(package, _)| &package.left_out);
    let left_out = Vec::from_iter(left_out.map(|it| lang.pick(&it.why).to_owned()));
    let bounds = problem.validators_bounds(&Disk)?;

    let methods = Vec::from_iter((about.methods.len() > 1).then(|| about.methods.join(", ")));
    let read = problem.setup().filter(|it| it.gaps.is_some());
    read.inspect(|setup| overview::describe_input(&mut page, setup, lang));
    let as_written = |lines: &Vec<String>| if read.is_some() { Vec::new() } else { lines.clone() };
    let sections = [
        (
            if about.extras.has_call { lang.arguments() } else { lang.input() },
            &as_written(&about.layout),
        ),
        (lang.constraints(), &as_written(&about.constraints)),
        (lang.bounds(), &bounds),
        (lang.state(), &about.state),
        (lang.moves(), &about.moves),
        (lang.programs(), &about.programs),
        (lang.left_out(), &left_out),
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

/// `fewest stress --preview`
pub fn preview(
    call: &Call,
    problem: &Problem,
    setup: &Setup,
    is_json: bool,
) -> Result<(), Failure> {
    if is_json {
        return print_json(call, problem);
    }
    let mut page = Page::default();
    overview::describe_input(&mut page, setup, call.lang);
    Ok(print(&page)?)
}

fn print_json(call: &Call, problem: &Problem) -> Result<(), Failure> {
    let json = serde_json::to_string(&problem.overview(call.lang)).map_err(io::Error::from)?;
    Ok(writeln!(io::stdout(), "{}", escaped_json(&json))?)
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
    arguments() => "Arguments", "인자";
    input() => "Input", "입력";
    output() => "Output", "출력";
    constraints() => "Constraints", "제한";
    bounds() => "The validator's bounds (it may have further rules)", "검증기가 확인하는 범위 (다른 조건이 더 있을 수 있습니다)";
    left_out() => "Programs that cannot be run", "실행할 수 없는 프로그램";
    none_found(words) => "No problem has '{words}' in its id or title.", "id나 제목에 '{words}' 검색어가 들어간 문제가 없습니다.";
    more_in_libraries(count) => "Your libraries have {count} more. `fewest list WORD` searches them all.", "라이브러리에 {count}개가 더 있습니다. `fewest list 검색어` 명령으로 찾을 수 있습니다.";
    state() => "State", "상태";
    moves() => "Moves", "연산";
    programs() => "Programs that check, tests and solve will run", "check, tests, solve 명령이 실행하는 프로그램";
    methods() => "Methods", "풀이 방법";
    by_language() => "Limits by language", "언어별 제한";
    sample(number) => "Sample {number}", "예제 {number}";
}
