//! The top of a search tree: each value under one from which a best route reaches it.

use rustc_hash::FxHashMap;

use super::summary::Summary;
use crate::problems::moves::question::Question;
use crate::solve::moves::general::settled;
use crate::solve::moves::graph::{Edge, Graph};
use crate::text::canvas::{Anchor, Canvas, MARGIN, Tone, WIDTH, text_width};
use crate::text::{Lang, cut, phrases};

const MOST_LEVELS: usize = 8;
/// The tree is made of this many of the cheapest values.
const MOST_VALUES: usize = 20_000;
/// The room for the nodes of one level, and the least gap between two.
const LEFT: i32 = MARGIN + 40;
const ROOM: i32 = WIDTH - LEFT - MARGIN - 24;
const GAP: i32 = 6;

pub struct Tree {
    levels: Vec<Vec<Node>>,
    /// The first level that has more values than are shown.
    first_thinned: Option<usize>,
}

struct Node {
    value: i128,
    /// Its parent's place in the level above.
    parent: usize,
    label: String,
    is_on_route: bool,
}

impl Node {
    fn width(&self) -> i32 {
        text_width(&self.label) + 16
    }
}

impl Tree {
    /// `None` if no move is drawn.
    pub fn of(summary: &Summary) -> Option<Self> {
        match &summary.question {
            Question::Number(it) => Self::grow(&it.rules, summary),
            Question::States(it) => Self::grow(&it.puzzle, summary),
        }
    }

    fn grow(graph: &impl Graph, summary: &Summary) -> Option<Self> {
        let (start, route) = (summary.question.start(), &summary.route);
        let window = graph.range();
        // A value is taken out once it is in the tree.
        let mut costs: FxHashMap<i128, u128> =
            settled(graph, start, window).map_while(Result::ok).take(MOST_VALUES).collect();
        let known = costs.clone();
        route.iter().chain([&start]).for_each(|value| _ = costs.remove(value));
        let node = |value, parent, is_on_route| Node {
            value,
            parent,
            label: cut(&summary.label(value), 40),
            is_on_route,
        };
        let mut tree =
            Self { levels: vec![vec![node(start, 0, !route.is_empty())]], first_thinned: None };

        let depth = if route.is_empty() { MOST_LEVELS } else { route.len().min(MOST_LEVELS) };
        for level in 1..depth {
            let mut nodes = Vec::new();
            for (place, parent) in tree.levels[level - 1].iter().enumerate() {
                let mut next_on_route = route.get(level).filter(|_| parent.is_on_route);
                for by in 0..graph.move_count() {
                    let Edge::To(child) = graph.edge(by, parent.value, window) else { continue };
                    let cost = known.get(&parent.value).zip(graph.cost(by, parent.value));
                    let cost = cost.map(|(so_far, step)| so_far + u128::from(step));
                    let is_on_route = next_on_route.take_if(|next| **next == child).is_some();
                    if is_on_route || (cost.is_some() && costs.get(&child) == cost.as_ref()) {
                        costs.remove(&child);
                        nodes.push(node(child, place, is_on_route));
                    }
                }
            }
            if thin(&mut nodes) {
                tree.first_thinned.get_or_insert(level);
            }
            if nodes.is_empty() {
                break;
            }
            tree.levels.push(nodes);
        }
        (tree.levels.len() > 1).then_some(tree)
    }

    /// Draws it from this height down, and gives the height after it.
    pub fn draw(&self, canvas: &mut Canvas, top: i32, lang: Lang) -> i32 {
        canvas.text((MARGIN, top), Anchor::Start, Tone::Dim, &lang.search_tree());
        let (mut above, mut y) = (Vec::new(), top - 26);
        for (level, nodes) in self.levels.iter().enumerate() {
            y += 60;
            canvas.text((MARGIN, y), Anchor::Start, Tone::Dim, &level.to_string());
            let gap = (ROOM - nodes.iter().map(Node::width).sum::<i32>()) / nodes.len() as i32;
            let (mut left, mut middles) = (LEFT + gap / 2, Vec::new());
            for node in nodes {
                let (x, tone) = (
                    left + node.width() / 2,
                    if node.is_on_route { Tone::Strong } else { Tone::Plain },
                );
                if let Some(&parent) = above.get(node.parent) {
                    canvas.line((parent, y - 47), (x, y - 13), tone);
                }
                canvas.boxed((x, y), tone, &node.label);
                middles.push(x);
                left += node.width() + gap;
            }
            if self.first_thinned.is_some_and(|first| first <= level) {
                canvas.text((WIDTH - MARGIN, y), Anchor::End, Tone::Dim, "...");
            }
            above = middles;
        }
        canvas.caption(y + 36, &lang.tree_key())
    }
}

/// Drops the nodes farthest from the route until the rest fit. Says whether it dropped any.
fn thin(nodes: &mut Vec<Node>) -> bool {
    let count = nodes.len();
    while nodes.iter().map(|node| node.width() + GAP).sum::<i32>() > ROOM {
        let kept = nodes.iter().position(|node| node.is_on_route).unwrap_or(0);
        nodes.remove(if kept > nodes.len() / 2 { 0 } else { nodes.len() - 1 });
    }
    nodes.len() < count
}

phrases! {
    trait Words;
    search_tree() => "The top of the search tree", "탐색 트리의 윗부분";
    tree_key() => "Each row is one more move from the start, and no value appears twice. The route is in bold.", "한 줄 내려갈 때마다 연산을 한 번 더 한 것이고, 같은 값은 한 번만 나옵니다. 굵은 선이 경로입니다.";
}
