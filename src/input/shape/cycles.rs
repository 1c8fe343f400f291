//! Finds cycles among edges, whose vertices may be any numbers.

use rustc_hash::FxHashMap;

use super::components::Components;

/// Numbers the vertices from 0, as they are met.
#[derive(Default)]
struct Vertices(FxHashMap<i128, usize>);

impl Vertices {
    fn number(&mut self, vertex: i128) -> usize {
        let next = self.0.len();
        *self.0.entry(vertex).or_insert(next)
    }
}

/// Undirected edges with no cycle.
#[derive(Default)]
pub struct Forest {
    vertices: Vertices,
    trees: Components,
}

impl Forest {
    /// Adds the edge, unless it would close a cycle.
    pub fn add(&mut self, edge: [i128; 2]) -> bool {
        let [a, b] = edge.map(|end| self.vertices.number(end));
        self.trees.grow_to(self.vertices.0.len());
        self.trees.join(a, b)
    }
}

/// The place of an edge that lies on a directed cycle. A depth-first search meets one as an edge back
/// to a vertex of its own path. Linear, and with a stack of its own, since a path may be long.
pub fn edge_on_a_cycle(edges: impl Iterator<Item = [i128; 2]>) -> Option<usize> {
    let mut vertices = Vertices::default();
    let edges = Vec::from_iter(edges.map(|edge| edge.map(|end| vertices.number(end))));
    let count = vertices.0.len();
    // Each vertex has a linked list of the edges from it that are yet to be followed.
    let mut first = vec![None; count];
    let next = Vec::from_iter((0..edges.len()).map(|edge| first[edges[edge][0]].replace(edge)));

    let (mut is_on_path, mut path) = (vec![false; count], Vec::new());
    for start in 0..count {
        path.push(start);
        while let Some(&vertex) = path.last() {
            is_on_path[vertex] = first[vertex].is_some();
            let Some(edge) = first[vertex] else {
                path.pop();
                continue;
            };
            first[vertex] = next[edge];
            let [_, to] = edges[edge];
            if is_on_path[to] {
                return Some(edge);
            }
            path.push(to);
        }
    }
    None
}
