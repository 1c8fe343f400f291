//! The problems that are built in, and how a name finds one.

use super::{About, Solvable, moves};
use crate::text::Lang;

const HAND_WRITTEN: &[fn() -> Solvable] = &[
    || Solvable::Remote(Box::new(super::remote::RemoteProblem::new())),
    || Solvable::AToB(Box::new(super::a_to_b::AToBProblem::new())),
    || Solvable::MovingTarget(Box::new(super::moving_target::MovingTargetProblem::new())),
];

macro_rules! files {
    ($($id:literal)*) => { [$(include_str!(concat!("../../problems/", $id, ".toml"))),*] };
}

pub(super) const FILES: &[&str] = &files![
    "boj-1463" "boj-1697" "boj-5014" "boj-9019" "boj-12851" "boj-12852" "boj-13549" "boj-13913"
    "boj-14395" "boj-16397" "boj-25418" "boj-27440" "cf-520b" "cf-727a"
    "atcoder-abc188-f" "atcoder-abc235-d" "atcoder-agc044-a"
    "boj-1327" "boj-1525" "boj-1600" "boj-1963" "boj-2178" "boj-2206" "boj-7562" "boj-12761"
    "boj-14226" "boj-14867" "boj-16928" "cses-1637"
];

/// The built-in problems whose text passes `wanted`. A file is parsed only when it is reached.
fn built_in(wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = Solvable> {
    // A test parses every file, so none is skipped here.
    let texts = FILES.iter().filter(move |text| wanted(text));
    let files =
        texts.filter_map(|text| Some(Solvable::Moves(Box::new(moves::file::parse(text).ok()?))));
    HAND_WRITTEN.iter().map(|make| make()).chain(files)
}

pub fn all() -> impl Iterator<Item = Solvable> {
    built_in(|_| true)
}

/// A name in lower case, and a URL without the parts that vary.
pub fn plain(name: &str) -> String {
    let name = name.trim().to_lowercase();
    let name = name.split(['?', '#']).next().unwrap_or_default().trim_end_matches('/');
    ["https://", "http://", "www."]
        .iter()
        .fold(name, |name, prefix| name.trim_start_matches(prefix))
        .replace("boj.kr/", "acmicpc.net/problem/")
}

fn names(about: &About) -> impl Iterator<Item = &String> {
    [&about.id].into_iter().chain(&about.aliases).chain(&about.url)
}

/// The problem with this id, alias or URL.
pub fn find(name: &str) -> Option<Solvable> {
    let wanted = plain(name);
    let has_name = |about: &About| names(about).any(|name| plain(name) == wanted);
    built_in(|text| text.to_lowercase().contains(&wanted)).find(|problem| has_name(problem.about()))
}

/// A title in lower case and without its spaces, which people place freely in Korean.
pub fn squeezed(title: &str) -> String {
    title.split_whitespace().collect::<String>().to_lowercase()
}

fn titles(about: &About) -> [&str; 2] {
    [Lang::En, Lang::Ko].map(|lang| lang.pick(&about.title))
}

/// The problem with this title, in either language.
pub fn titled(title: &str) -> Option<Solvable> {
    let wanted = squeezed(title);
    let has_title = |about: &About| titles(about).into_iter().any(|it| squeezed(it) == wanted);
    built_in(|text| squeezed(text).contains(&wanted)).find(|problem| has_title(problem.about()))
}

/// The id of the problem that `name` may be a slip for. Another number is another problem, however
/// alike the two look.
pub fn suggest(name: &str) -> Option<String> {
    let digits = |name: &str| name.chars().filter(char::is_ascii_digit).collect::<String>();
    let wanted = plain(name);
    let number = digits(&wanted);
    let likeness = |about: &About| {
        let known = names(about).map(String::as_str).chain(titles(about)).map(plain);
        known
            .filter(|name| digits(name) == number)
            .map(|name| strsim::normalized_damerau_levenshtein(&name, &wanted))
            .fold(0.0, f64::max)
    };
    let scored = all().map(|problem| (likeness(problem.about()), problem.about().id.clone()));
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.filter(|(score, _)| *score >= 0.5).map(|(_, id)| id)
}
