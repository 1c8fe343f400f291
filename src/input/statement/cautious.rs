//! Rules that a statement hints at, or often leaves unsaid, and that every sample obeys.
//!
//! To keep such a rule makes no input illegal, and it may make many legal. It may also hide a fault,
//! so a second hunt goes without it.

use std::collections::BTreeSet;

use super::draft::{Draft, mentions};
use super::lines::is_a_count;
use super::patterns::{Table, regex};
use super::reading::Marked;
use super::sections::{self, Sections};
use super::suggestions;
use super::values::{Value, Values};
use crate::input::shape::Shape;

/// The counts of the input that is drawn to see whether a rule leaves room for large ones.
const TRIAL_SCALE: usize = 40;

/// What a suggested rule says.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    Tree,
    Forest,
    Connected,
    Simple,
    Acyclic,
    Permutation,
    Sorted,
    /// No value of a list, or no row, comes twice.
    Distinct,
    /// Two values differ.
    Unequal,
    NotZero,
    /// A grid has a symbol just once.
    Once,
    Twice,
    /// A grid has a symbol at all, or at some place.
    Symbol,
    Border,
    /// Each kind of line comes at least once.
    Present,
    SameLength,
    Shorter,
    /// A list's sum is large enough.
    Total,
    NotAllZero,
    /// The samples' own range of numbers or letters.
    Range,
    Other,
}

use Kind::*;

/// Rules come as text, from the samples' guess too. An earlier row wins.
static KINDS: Table<Kind> = Table::new(&[
    (r"^tree\(", Tree),
    (r"^forest\(", Forest),
    (r"^connected\(", Connected),
    (r"^simple\(", Simple),
    (r"^acyclic\(", Acyclic),
    (r"^permutation\(", Permutation),
    (r"^sorted\(", Sorted),
    (r"^distinct\(", Distinct),
    (r"^border\(", Border),
    (r"~|^-?[\d.]+ <|^count\(\w+\) <|^decimals", Range),
    (r"^count\(\w+\) >= 1$", Present),
    (r"^count\(.* == 1$", Once),
    (r"^count\(.* == 2$", Twice),
    (r"^count\(|^\w+\[.*\]\[", Symbol),
    (r"^len\(.* == ", SameLength),
    (r"len\(", Shorter),
    (r"^\w+ != 0$", NotZero),
    (r"^\w+ != \w+( or \w+ != \w+)?$", Unequal),
    (r"^sum\(\w+\) > 0$", NotAllZero),
    (r"sum\(", Total),
]);

/// Words of a statement, and the rules that they may well be about.
pub static CUES: Table<&[Kind]> = Table::new(&[
    ("트리|tree", &[Tree]),
    ("순열|한 번씩|permutation", &[Permutation]),
    ("연결(되|할|된|돼)|갈 수|이동할 수|도달|경로|connected|reach|path|route", &[Connected]),
    (
        "다[르른릅]|고유|중복|겹치|집합|(경우|일)[는은] (없|주어지지)|distinct|differ|unique|no two|twice|same",
        &[Distinct, Unequal],
    ),
    ("정렬|순으로|차순|증가|작은 수부터|날짜 순|sorted|increasing", &[Sorted]),
    (
        "하나|한 ?개|1개|한 마리|한 번|개수|항상|적어도|exactly|at least|always|one ",
        &[Once, Symbol],
    ),
    ("같은 길이|길이.{0,20}같[다고으습은]|same length|equal length", &[SameLength]),
    (r"보다 (짧|길)|\| ?≤ ?\||(shorter|longer) than", &[Shorter]),
    ("먼저|선행|비교|사이클|순환|cycle|acyclic|prerequisite", &[Acyclic]),
    ("가장자리|테두리|외곽|둘러|border|boundary|surround", &[Border]),
    ("(하나|[한1] ?[번개]) 이상|적어도|at least (one|once)", &[Present]),
    ("(두|2) ?(개|명|마리|번)|exactly two", &[Twice]),
    ("음의 정수|0이 아닌|나누는 수|non.?zero", &[NotZero]),
    ("합|적어도|sum|total|at least", &[Total, NotAllZero]),
    ("항상|가능|always", &[Total]),
]);

/// The kinds of rule that are worth keeping to.
pub struct Hints {
    cued: Vec<Kind>,
    /// A failure is no verdict anyway, so nothing is lost by keeping to every rule that the samples suggest.
    is_in_doubt: bool,
    has_edges: bool,
    /// Its pairs are points on a map.
    has_places: bool,
    /// Its edges may go from a parent to its child.
    has_parents: bool,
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
        let story = [sections::Kind::Story, sections::Kind::Input];
        let story = Vec::from_iter(story.into_iter().flat_map(|it| sections.lines(it))).join("\n");
        let telling = regex!(
            "길이[가는] 같[다고은]|같은 길이|same length|의 합은|트리|순열|집합|먼저|선행|비교|tree|permutation|서로 다른|모두 다르|중복되지 않|고유|distinct|different (integers|numbers|elements)|한 번씩|가장자리|음의 정수|0이 아닌|나누는 수|작은 수부터"
        );
        let unread = unread.iter().map(|&it| marked[it].sentence.text.as_str());
        let doubts = Vec::from_iter(unread.chain(telling.find_iter(&story).map(|it| it.as_str())))
            .join("\n");
        let cues = CUES.iter().filter(|(row, _)| !doubts.is_empty() && row.is_match(&doubts));
        let mut cued = Vec::from_iter(cues.flat_map(|(_, kinds)| *kinds).copied());

        let has_edges = values
            .edge_names()
            .is_some_and(|ends| ends.iter().all(|end| draft.keeps_within_another(end)));
        if !has_edges {
            cued.retain(|kind| ![Acyclic, Connected].contains(kind));
        } else if regex!(
            "간선|도로|길|연결|다리|친구|관계|비교|조합|먼저|edge|road|connect|graph|path"
        )
        .is_match(&story)
            && !marked.iter().any(Marked::allows_repeats)
        {
            cued.push(Simple);
        }
        // N-1 edges between N vertices are seldom anything else.
        cued.extend((has_edges && draft.layout.contains("-1 times")).then_some(Tree));
        // A map's start and goal come once.
        cued.extend(values.all.iter().any(|it| it.is_word && it.is_a_grid()).then_some(Once));
        let has_places =
            has_edges && regex!("위치|좌표|칸|position|coordinate|cell").is_match(&story);
        let is_a_graph = has_edges || draft.rules.iter().any(|it| kind_of(&it.text) == Tree);
        let has_parents = is_a_graph && marked.iter().any(|it| it.sentence.text.contains("부모"));
        let has_any = is_in_doubt
            || has_places
            || has_parents
            || values.all.iter().any(is_a_position)
            || !cued.is_empty();
        has_any.then_some(Self { cued, is_in_doubt, has_edges, has_places, has_parents })
    }

    /// `guess` has the rules that the samples suggest, and `in_story` the story's bounds. None that is
    /// kept lowers a bound, other than a place's, so the largest inputs are still made.
    pub fn rules(
        &self,
        draft: &Draft,
        values: &Values,
        guess: &[String],
        in_story: &[String],
    ) -> Vec<String> {
        let Some(before) = draft.with(&[]) else { return Vec::new() };
        let size = std::cell::LazyCell::new(|| before.values_at(TRIAL_SCALE));
        let mut likely = suggestions::all(draft, &before, values, guess);
        likely.retain(|rule| self.wants(rule, draft, values));
        if self.is_in_doubt {
            // The story also compares names to tell what happens, and numbers in its examples.
            let is_a_bound = |it: &&String| {
                regex!(r"^[^A-Za-z]+<=? [A-Za-z]|^[A-Za-z].* <[^A-Za-z]+$").is_match(it)
            };
            likely.extend(in_story.iter().filter(is_a_bound).cloned());
            likely.extend(suggestions::floors(draft, values));
        }
        let of_parents =
            if self.has_parents { suggestions::of_parents(&before, values) } else { Vec::new() };
        likely.extend(of_parents.iter().cloned());
        // With `a <= b`, a strict order is easier to draw than `a != b`.
        let is_likely = |rule: String| draft.has(&rule) || likely.contains(&rule);
        let strict = |rule: &String| match rule.split_once(" != ") {
            Some((a, b)) if is_likely(format!("{a} <= {b}")) => format!("{a} < {b}"),
            Some((a, b)) if is_likely(format!("{b} <= {a}")) => format!("{b} < {a}"),
            _ => rule.clone(),
        };
        let likely = Vec::from_iter(likely.iter().map(strict));
        let mut kept: Vec<&str> = Vec::new();
        for rule in &likely {
            let leaves_room = |after: Shape| {
                keeps_bounds(rule, &before, &after, values)
                    && 2 * after.values_at(TRIAL_SCALE) >= *size
            };
            // A tree does not say which way its edges point.
            let is_of_parents = of_parents.contains(rule) && !kept.contains(&rule.as_str());
            if (is_of_parents || adds_something(rule, draft, &kept, values))
                && draft.with(&[&kept[..], &[rule]].concat()).is_some_and(leaves_room)
            {
                kept.push(rule);
            }
        }
        let is_outdone =
            |rule: &str| rule.contains(" <= ") && kept.contains(&&*rule.replace(" <= ", " < "));
        kept.iter().filter(|it| !is_outdone(it)).map(|it| it.to_string()).collect()
    }

    /// A few small samples obey many rules by chance. So the less likely a rule is, the more reason it needs.
    fn wants(&self, rule: &str, draft: &Draft, values: &Values) -> bool {
        let about = Vec::from_iter(values.all.iter().filter(|it| mentions(rule, it.name())));
        let is_a_telling_list = |count: usize| {
            let has_seen = |it: &Value| BTreeSet::from_iter(&it.seen.words).len() >= count;
            about.iter().all(|it| has_seen(it))
        };
        let singles = |it: &&Value| it.seen.depth == 0;
        let kind = kind_of(rule);
        match kind {
            // The statement has done better than the samples' own ranges.
            Range => false,
            // Two things are seldom at one place.
            Distinct if rule.contains(',') && self.has_places => true,
            Distinct if about.iter().all(|it| is_a_position(it)) => true,
            _ if self.cued.contains(&kind) => true,
            _ if !self.is_in_doubt => false,
            Shorter | Total | NotAllZero | NotZero | Present | Twice => false,
            Simple | Acyclic | Connected | Forest => self.has_edges,
            Sorted => is_a_telling_list(5),
            Permutation => is_a_telling_list(4),
            Other if rule.contains('<') && !rule.contains(" or ") && about.iter().all(singles) => {
                !about.iter().any(|it| is_a_count(&draft.layout, it.name()))
                    && values.all.iter().filter(singles).count() <= 4
            }
            Unequal => !about.iter().any(|it| is_a_count(&draft.layout, it.name())),
            _ => true,
        }
    }
}

/// Whether the greatest values and counts are still allowed once the rule is added.
fn keeps_bounds(rule: &str, before: &Shape, after: &Shape, values: &Values) -> bool {
    let has_room = match kind_of(rule) {
        Distinct => after.has_room_to_differ(arguments(rule), 1),
        Simple => after.has_room_to_differ(arguments(rule), 2),
        Connected => after.has_edges_for_all(),
        _ => true,
    };
    // "All numbers are at most 10,000" is also true of the numbers of N towns.
    let value = |name: &str| values.all.iter().find(|it| it.name() == name);
    let ceiling = regex!(r"^[\w, ]+ <=? (\w+)$").captures(rule).and_then(|it| value(&it[1]));
    let counts_places = ceiling.is_some_and(|it| {
        it.seen.depth == 0 && regex!("의 개?수|number of").is_match(&it.description)
    });
    let is_an_end = |name: &str| values.edge_names().is_some_and(|ends| ends.contains(&name));
    let may_fall = |name: &str| {
        let is_a_place = value(name).is_some_and(|it| it.seen.depth > 0 && it.is_called_a_place());
        (counts_places && is_a_place) || (kind_of(rule) == Tree && is_an_end(name))
    };
    has_room
        && before.bounds_by_name().all(|(name, old)| {
            may_fall(name)
                || after
                    .bounds_of(name)
                    .is_some_and(|new| new.high >= old.high - (old.high / 100).max(1))
        })
}

/// Whether it says where each of some things is.
fn is_a_position(value: &Value) -> bool {
    value.seen.depth == 1 && !value.is_word && value.description.contains("위치")
}

fn kind_of(rule: &str) -> Kind {
    KINDS.find(rule).copied().unwrap_or(Other)
}

fn arguments(rule: &str) -> &str {
    rule.split_once('(').map_or("", |it| it.1.trim_end_matches(')'))
}

/// A tree is simple and connected already, and in a list of pairs one column may repeat.
fn adds_something(rule: &str, draft: &Draft, kept: &[&str], values: &Values) -> bool {
    let its_value =
        values.all.iter().find(|it| arguments(rule).split(", ").next() == Some(it.name()));
    let is_of_a_grid = its_value.is_some_and(Value::is_a_grid);
    let is_of_a_command = its_value.is_some_and(|it| draft.is_of_a_command(it.name()));
    let stronger: &[Kind] = match kind_of(rule) {
        Distinct if is_of_a_grid || is_of_a_command => return false,
        Distinct => &[Tree, Permutation, Simple, Distinct],
        Simple | Connected | Acyclic | Forest => &[Tree],
        Once | Twice | Symbol if rule.starts_with("count(") && !is_of_a_grid => return false,
        _ => &[],
    };
    // That the samples' pairs differ is no reason to think that one column may repeat.
    let kept = kept.iter().copied().filter(|&it| it == rule || kind_of(it) != Distinct);
    let known = Vec::from_iter(draft.rules.iter().map(|it| it.text.as_str()).chain(kept));
    let covers = |other: &&str| {
        stronger.contains(&kind_of(other))
            && arguments(rule).split(", ").all(|name| mentions(other, name))
    };
    let is_said = rule.split_once(" <").is_some_and(|(names, most)| {
        // That a pair stays within one size is chance, where the statement gives each its own.
        let has_its_size = |name| names.contains(',') && draft.was_read_within_another(name);
        names
            .split(", ")
            .all(|name| known.contains(&format!("{name} <{most}").as_str()) || has_its_size(name))
    });
    let is_turned = rule.split_once(" != ").is_some_and(|(a, b)| {
        let is_it = |other: &&str| {
            [format!("{b} != {a}"), format!("{a} < {b}"), format!("{b} < {a}")]
                .contains(&other.to_string())
                || [Tree, Simple].contains(&kind_of(other))
                    && mentions(other, a)
                    && mentions(other, b)
        };
        known.iter().any(is_it)
    });
    !is_said && !is_turned && !known.contains(&rule) && !known.iter().any(covers)
}
