//! Draws the two columns of a list of edges: paths, stars, parts apart, parallel edges.

use rustc_hash::FxHashSet;

use super::Drawing;
use super::builder::Slot;
use super::style::Texture;
use crate::input::Rng;
use crate::input::shape::cycles::Forest;
use crate::input::shape::data::Row;
use crate::input::shape::{Demand, Edges, NameId, Shape};
use crate::solve::moves::expr::{Expr, Op};

/// What the rules ask of a graph.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
struct Wanted {
    is_connected: bool,
    is_simple: bool,
    /// No edge comes twice in one direction.
    is_distinct: bool,
    is_acyclic: bool,
    is_forest: bool,
    /// No vertex is the second end of two edges, as when each goes from a parent to its child.
    is_rooted: bool,
}

impl Wanted {
    fn of(shape: &Shape, edges: Edges) -> Self {
        let is_about =
            |names: &[NameId]| names.len() == 2 && edges.iter().all(|it| names.contains(it));
        let mut wanted = Self::default();
        for demand in shape.demands() {
            match demand {
                Demand::Tree(_, it) | Demand::Connected(_, it) => {
                    wanted.is_connected |= is_about(it)
                }
                Demand::Simple(it) => wanted.is_simple |= is_about(it),
                Demand::Distinct(it) if it[..] == edges[1..] => wanted.is_rooted = true,
                Demand::Distinct(it) => wanted.is_distinct |= is_about(it),
                Demand::Acyclic(it) => wanted.is_acyclic |= is_about(it),
                Demand::Forest(it) => wanted.is_forest |= is_about(it),
                _ => {}
            }
        }
        wanted
    }
}

/// Whether a rule such as `u < v` says which way each edge points.
fn is_ordered(shape: &Shape, [u, v]: Edges) -> bool {
    let states = |op, a, b| shape.states(&Expr::binary(op, Expr::Field(a), Expr::Field(b)));
    [Op::Less, Op::AtMost].into_iter().any(|op| states(op, u, v) || states(op, v, u))
}

impl Drawing<'_> {
    /// The edges that the name is an end of, unless it is better drawn as plain numbers.
    pub(super) fn edges_of(&mut self, name: NameId) -> Option<Edges> {
        let shape = self.builder.shape;
        let is_next = |edges: &Edges| {
            edges.contains(&name) && !edges.iter().any(|&it| self.builder.is_known(it))
        };
        let edges = shape.edge_lists().into_iter().find(is_next)?;
        let wanted = Wanted::of(shape, edges);
        let is_graph =
            shape.names[name].ceiling.is_some_and(|it| super::builder::is_size(shape, it));
        let is_bound =
            wanted.is_connected || wanted.is_simple || wanted.is_acyclic || wanted.is_forest;
        // The pairs may as well be ranges, which the largest styles should draw at random.
        let is_plain = self.style.texture == Texture::Mixed && self.rng.one_in(2);
        let has_a_distinct_end = shape.demands().any(
            |demand| matches!(demand, Demand::Distinct(it) if it.len() == 1 && edges.contains(&it[0])),
        );
        (is_bound || (is_graph && !is_plain && !has_a_distinct_end)).then_some(edges)
    }

    pub(super) fn graphs(&mut self, [u, v]: Edges) -> Option<()> {
        let Self { builder, style, rng, .. } = self;
        let (shape, texture) = (builder.shape, style.texture(rng));
        let wanted = Wanted::of(shape, [u, v]);
        let is_a_rooted_tree = wanted.is_rooted && wanted.is_connected;
        let is_slow_style =
            !style.is_free() && matches!(texture, Texture::Rising | Texture::Funnel);
        let is_directed = is_slow_style && !is_a_rooted_tree;
        // Edges that all rise make no cycle, however the vertices are then labelled.
        let must_rise = wanted.is_acyclic && !wanted.is_forest && !is_ordered(shape, [u, v]);
        let [mut from, mut to] = [u, v].map(|end| Slot::new(builder, end, &[]));
        for (_, rows) in builder.data.scopes(shape, u).into_iter().filter(|it| !it.1.is_empty()) {
            let last = Row { level: shape.names[u].level, index: rows.end - 1 };
            let (starts, ends) = (from.at(builder, last)?, to.at(builder, last)?);
            let low = starts.low.min(ends.low);
            let vertices = starts.high.max(ends.high).saturating_sub(low).min(1 << 30) as usize + 1;

            // Of very many vertices, the edges touch only a few, and those need no shuffling.
            let mut labels: Vec<usize> = (0..vertices.min(4 * rows.len() + 64)).collect();
            let is_tidy = rng.one_in(3) || is_directed || from.varies_by_row(shape);
            if !is_tidy {
                // A vertex that no edge may end at is the root.
                rng.shuffle(&mut labels[usize::from(wanted.is_rooted && ends.low > low)..]);
            }
            let label = |vertex: usize| low + labels.get(vertex).copied().unwrap_or(vertex) as i128;
            let (mut list, mut seen) = (Vec::new(), FxHashSet::default());
            let mut forest = Forest::default();
            let first =
                if is_directed { directed(vertices, rows.len(), texture) } else { Vec::new() };
            for [a, b] in
                first.into_iter().chain(candidates(vertices, rows.len(), wanted, texture, rng))
            {
                let is_turned = if must_rise {
                    a > b
                } else {
                    !is_tidy && !wanted.is_rooted && (a + b) % 3 == 0
                };
                let [a, b] = if is_turned { [b, a] } else { [a, b] }.map(label);
                let is_allowed =
                    |&[a, b]: &[i128; 2]| from.allows_beside(a, v, b) && to.allows_beside(b, u, a);
                let mut ways = [[a, b], [b, a]].into_iter().take(if must_rise { 1 } else { 2 });
                let Some([a, b]) = ways.find(is_allowed) else { continue };
                let is_new = match wanted {
                    Wanted { is_forest: true, .. } => forest.add([a, b]),
                    Wanted { is_acyclic: true, .. } if a == b => false,
                    Wanted { is_simple: true, .. } => a != b && seen.insert([a.min(b), a.max(b)]),
                    Wanted { is_distinct, .. } => !is_distinct || seen.insert([a, b]),
                };
                list.extend(is_new.then_some([a, b]));
                if list.len() == rows.len() {
                    break;
                }
            }
            if list.len() < rows.len() {
                return None;
            }
            if !is_tidy {
                rng.shuffle(&mut list);
            }
            builder.data.numbers[u].extend(list.iter().map(|edge| edge[0]));
            builder.data.numbers[v].extend(list.iter().map(|edge| edge[1]));
        }
        [u, v].into_iter().for_each(|end| builder.finish(end));
        Some(())
    }
}

/// Edges that are slow to search from the first vertex: a funnel, or else a path with no long shortcut.
pub fn directed(vertices: usize, count: usize, texture: Texture) -> Vec<[usize; 2]> {
    if texture == Texture::Funnel && vertices > 2 {
        let outward = (vertices - 2).max(count / 2).min(count - 1);
        let from_hub = (2..vertices).cycle().take(outward).map(|to| [1, to]);
        return std::iter::repeat_n([0, 1], count - outward).chain(from_hub).collect();
    }
    let steps = (1..vertices).flat_map(|step| (step..vertices).map(move |to| [to - step, to]));
    steps.take(count).collect()
}

/// More edges than the `count` that is needed, since the rules may refuse some. A tree comes first.
fn candidates(
    vertices: usize,
    count: usize,
    wanted: Wanted,
    texture: Texture,
    rng: &mut Rng,
) -> impl Iterator<Item = [usize; 2]> {
    let has_tree = wanted.is_connected || !matches!(texture, Texture::Mixed | Texture::Falling);
    let parent = |child: usize, rng: &mut Rng| match texture {
        Texture::Rising => child - 1,
        Texture::Same | Texture::Funnel => 0,
        Texture::Mirrored => (child - 1) / 2,
        Texture::Periodic => child.saturating_sub(1 + rng.below(3)),
        Texture::Mixed | Texture::Falling => rng.below(child),
    };
    // A forest is some of the edges of one tree. Most random pairs would close a cycle.
    let is_thinned = wanted.is_forest && vertices <= 4 * count && (!has_tree || rng.one_in(2));
    let children = match (is_thinned, has_tree) {
        (true, _) => 1..vertices,
        (false, true) => 1..vertices.min(count + 1),
        (false, false) => 1..1,
    };
    let mut first: Vec<[usize; 2]> = children.map(|child| [parent(child, rng), child]).collect();
    if is_thinned {
        rng.shuffle(&mut first);
    }

    // Random pairs would take long to find the last free places of a dense graph.
    if (wanted.is_simple || wanted.is_distinct) && vertices.saturating_mul(vertices) < 4 * count {
        let pairs = (0..vertices).flat_map(|a| (0..vertices).map(move |b| [a, b]));
        let tree = first.len();
        first.extend(pairs);
        rng.shuffle(&mut first[tree..]);
    }
    let (is_parted, has_parallels) = (texture == Texture::Falling, rng.one_in(3));
    let mut last = first.last().copied();
    let random = (0..20 * count + 20).map(move |attempt| {
        let (a, b) = (rng.below(vertices), rng.below(vertices));
        let edge = match last {
            Some([a, b]) if has_parallels && rng.one_in(3) => rng.pick(&[[a, b], [b, a]]),
            // Odd and even vertices stay apart, while that can be done.
            _ if is_parted && attempt < 4 * count && (a + b) % 2 == 1 => [a, b.abs_diff(1)],
            _ => [a, b],
        };
        *last.insert(edge)
    });
    first.into_iter().chain(random)
}
