//! Rules that a statement hints at, or often leaves unsaid, and that every sample obeys.
//!
//! To keep such a rule makes no input illegal, and it may make many legal. It may also hide a fault,
//! so a second hunt goes without it.

use std::collections::BTreeSet;

use super::draft::{Draft, mentions};
use super::lines::is_a_count;
use super::patterns::{Table, regex};
use super::reading::Marked;
use super::sections::{Kind, Sections};
use super::suggestions;
use super::values::{Value, Values};
use crate::input::shape::Shape;

/// Words of a statement, and the guessed rules that they may well be about.
pub static CUES: Table<&[&str]> = Table::new(&[
    ("트리|tree", &["tree("]),
    ("순열|한 번씩|permutation", &["permutation("]),
    ("연결(되|할|된|돼)|갈 수|이동할 수|도달|경로|connected|reach|path|route", &["connected("]),
    (
        "다[르른릅]|고유|중복|겹치|집합|(경우|일)[는은] (없|주어지지)|distinct|differ|unique|no two|twice|same",
        &["distinct(", "different("],
    ),
    ("정렬|순으로|차순|증가|sorted|increasing", &["sorted("]),
    (
        "하나|한 ?개|1개|한 마리|한 번|개수|항상|적어도|exactly|at least|always|one ",
        &["count(", "]["],
    ),
    ("길이가 같|길이.{0,20}같|same length|equal length", &[") == len("]),
    ("먼저|선행|비교|사이클|순환|cycle|acyclic|prerequisite", &["acyclic("]),
    ("가장자리|테두리|외곽|둘러|border|boundary|surround", &["border("]),
]);

/// Parts of the rules that are worth keeping to.
pub struct Hints {
    parts: Vec<&'static str>,
    /// A failure is no verdict anyway, so nothing is lost by keeping to every rule that the samples suggest.
    is_in_doubt: bool,
    has_edges: bool,
    /// Its pairs are points on a map.
    has_places: bool,
}

impl Hints {
    /// `None` if there are none.
    pub fn of(
        sections: &Sections,
        marked: &[Marked],
        unread: &BTreeSet<usize>,
        draft: &Draft,
        values: &Values,
    ) -> Option<Self> {
        let is_in_doubt = !unread.is_empty() || draft.rules.iter().any(|it| it.is_guessed);
        let story = Vec::from_iter(
            [Kind::Story, Kind::Input].into_iter().flat_map(|it| sections.lines(it)),
        )
        .join("\n");
        let telling = regex!(
            "길이가 같|same length|트리|순열|집합|먼저|선행|tree|permutation|서로 다른|모두 다르|고유|distinct|한 번씩|가장자리"
        );
        let unread = unread.iter().map(|&it| marked[it].sentence.text.as_str());
        let doubts = Vec::from_iter(unread.chain(telling.find_iter(&story).map(|it| it.as_str())))
            .join("\n");
        let cues = CUES.iter().filter(|(row, _)| !doubts.is_empty() && row.is_match(&doubts));
        let mut parts = Vec::from_iter(cues.flat_map(|(_, parts)| *parts).copied());

        let is_a_vertex = |end: usize| {
            let mut sides = draft.rules.iter().filter_map(|it| it.text.split_once(" <"));
            sides.any(|(low, high)| {
                mentions(low, values.all[end].name()) && high.contains(char::is_alphabetic)
            })
        };
        let has_edges = values.edges().is_some_and(|ends| ends.into_iter().all(is_a_vertex));
        if !has_edges {
            parts.retain(|&part| part != "acyclic(");
        } else if regex!(
            "간선|도로|길|연결|다리|친구|관계|비교|조합|먼저|edge|road|connect|graph|path"
        )
        .is_match(&story)
            && !marked.iter().any(Marked::allows_repeats)
        {
            parts.push("simple(");
        }
        // A map's start and goal come once.
        parts.extend(values.all.iter().any(|it| it.is_word && is_a_grid(it)).then_some("\") == 1"));
        let has_places =
            has_edges && regex!("위치|좌표|칸|position|coordinate|cell").is_match(&story);
        let has_any = is_in_doubt || has_places || !parts.is_empty();
        has_any.then_some(Self { parts, is_in_doubt, has_edges, has_places })
    }

    /// `guess` has the rules that the samples suggest. None that is kept narrows a bound, so the largest
    /// inputs are still made.
    pub fn rules(&self, draft: &Draft, values: &Values, guess: &[String]) -> Vec<String> {
        let Some(before) = draft.with(&[]) else { return Vec::new() };
        let likely = suggestions::all(draft, values, guess, self.parts.contains(&"different("));
        let is_wanted = |rule: &&String| match self.is_in_doubt {
            true => is_plausible(rule, draft, values, self.has_edges),
            // Two things are seldom at one place.
            false if rule.starts_with("distinct(") && rule.contains(',') && self.has_places => true,
            false => self.parts.iter().any(|part| rule.contains(part)) && !rule.contains('<'),
        };
        let floors =
            Vec::from_iter(suggestions::floors(draft, values).filter(|_| self.is_in_doubt));
        let mut kept: Vec<&str> = Vec::new();
        for rule in likely.iter().filter(is_wanted).chain(&floors) {
            // That the samples' pairs differ is no reason to think that one column may repeat.
            let others =
                kept.iter().copied().filter(|it| *it == rule || !it.starts_with("distinct("));
            let known = Vec::from_iter(draft.rules.iter().map(|it| it.text.as_str()).chain(others));
            let keeps_bounds = |after: Shape| {
                let has_room =
                    !rule.starts_with("distinct(") || after.has_room_to_differ(arguments(rule));
                has_room
                    && before.bounds_by_name().all(|(name, old)| {
                        after.bounds_of(name).is_some_and(|new| new.high >= old.high - 1)
                    })
            };
            if adds_something(rule, &known, values)
                && draft.with(&[&kept[..], &[rule]].concat()).is_some_and(keeps_bounds)
            {
                kept.push(rule);
            }
        }
        kept.into_iter().map(String::from).collect()
    }
}

/// A few small samples obey many rules by chance, and these are the likeliest to be so.
fn is_plausible(rule: &str, draft: &Draft, values: &Values, has_edges: bool) -> bool {
    let about = Vec::from_iter(values.all.iter().filter(|it| mentions(rule, it.name())));
    let counts = about.iter().filter(|it| is_a_count(&draft.layout, it.name())).count();
    let has_seen = |count: usize| {
        about.iter().all(|it| it.seen.words.iter().collect::<BTreeSet<_>>().len() >= count)
    };
    let are_singles = about.iter().all(|it| it.seen.depth == 0);
    match rule.split('(').next().unwrap_or_default() {
        // The statement has done better than the samples' own ranges.
        _ if regex!(r"~|^-?[\d.]+ <|^count\(\w+\) <|^decimals").is_match(rule) => false,
        _ if rule.contains("len(") && !rule.contains(" == ") => false,
        "simple" | "acyclic" => has_edges,
        "sorted" => has_seen(5),
        "permutation" => has_seen(4),
        _ if are_singles => {
            counts == 0 && values.all.iter().filter(|it| it.seen.depth == 0).count() <= 4
        }
        _ => true,
    }
}

fn arguments(rule: &str) -> &str {
    rule.split_once('(').map_or("", |it| it.1.trim_end_matches(')'))
}

fn is_a_grid(value: &Value) -> bool {
    value.seen.depth > 1 || (value.seen.depth == 1 && value.seen.length.is_some())
}

/// A tree is simple and connected already, and in a list of pairs one column may repeat.
fn adds_something(rule: &str, known: &[&str], values: &Values) -> bool {
    let its_value =
        values.all.iter().find(|it| arguments(rule).split(", ").next() == Some(it.name()));
    let stronger: &[&str] = match rule.split('(').next() {
        Some("distinct") if its_value.is_some_and(is_a_grid) => return false,
        Some("distinct") => &["tree(", "permutation(", "simple(", "distinct("],
        Some("simple" | "connected" | "acyclic") => &["tree("],
        Some("count") if !its_value.is_some_and(is_a_grid) => return false,
        _ => &[],
    };
    let covers = |other: &&str| {
        stronger.iter().any(|kind| other.starts_with(kind))
            && arguments(rule).split(", ").all(|name| mentions(other, name))
    };
    let is_said = rule.split_once(" <").is_some_and(|(names, most)| {
        names.split(", ").all(|name| known.contains(&format!("{name} <{most}").as_str()))
    });
    !is_said && !known.contains(&rule) && !known.iter().any(covers)
}
