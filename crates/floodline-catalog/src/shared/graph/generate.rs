//! Graphs with no loop and no edge twice. The size is the number of vertices.

use floodline_problem::generate::{Rng, Size};
use itertools::Itertools;

use super::Graph;
use crate::method::Family;

pub const FAMILIES: &[Family<Graph>] = &[
    Family { name: "sparse", make: sparse },
    Family { name: "forest", make: forest },
    Family { name: "paths", make: paths },
    Family { name: "dense", make: dense },
];

/// About as many edges as vertices, where a graph has components of all sizes.
pub fn sparse(rng: &mut Rng, Size { rows: count, .. }: Size) -> Graph {
    let draws = rng.within(count / 2..=count + count / 2);
    let edges = (0..draws).map(|_| (rng.below(count), rng.below(count))).collect();
    scrambled(rng, Graph { count, edges })
}

pub fn forest(rng: &mut Rng, Size { rows: count, .. }: Size) -> Graph {
    let joined = rng.pick(&[60, 85, 100]);
    let to_a_parent = |vertex| rng.percent(joined).then(|| (rng.below(vertex), vertex));
    let edges = (1..count).filter_map(to_a_parent).collect();
    scrambled(rng, Graph { count, edges })
}

/// One path, cut in a few places.
pub fn paths(rng: &mut Rng, Size { rows: count, .. }: Size) -> Graph {
    let (cuts, whole) = (rng.below(3), path(count).edges);
    let kept = whole.len().saturating_sub(cuts);
    let edges = rng.sample(whole, kept);
    scrambled(rng, Graph { count, edges })
}

/// Up to eight edges for each vertex, within up to three groups.
pub fn dense(rng: &mut Rng, Size { rows: count, .. }: Size) -> Graph {
    let (groups, draws) = (rng.within(1..=3), count * count.min(8));
    let pairs = (0..draws).map(|_| (rng.below(count), rng.below(count)));
    let edges = pairs.filter(|(one, other)| one % groups == other % groups).collect();
    scrambled(rng, Graph { count, edges })
}

/// From the first vertex to the last.
pub fn path(count: usize) -> Graph {
    Graph { count, edges: (1..count).map(|vertex| (vertex - 1, vertex)).collect() }
}

/// The same, with its edges listed from the far end, and each pointing back.
pub fn path_backwards(count: usize) -> Graph {
    Graph { count, edges: (1..count).rev().map(|vertex| (vertex, vertex - 1)).collect() }
}

/// Its middle is the last vertex.
pub fn star(count: usize) -> Graph {
    Graph { count, edges: (0..count - 1).map(|vertex| (vertex, count - 1)).collect() }
}

pub fn complete(count: usize) -> Graph {
    Graph {
        count,
        edges: itertools::iproduct!(0..count, 0..count).filter(|it| it.0 < it.1).collect(),
    }
}

/// Without loops and repeats; with the vertices renamed, and the edges in any order and direction.
pub fn scrambled(rng: &mut Rng, Graph { count, edges }: Graph) -> Graph {
    let names = rng.shuffled((0..count).collect());
    let simple = edges
        .into_iter()
        .filter(|it| it.0 != it.1)
        .unique_by(|it| (it.0.min(it.1), it.0.max(it.1)));
    let turned =
        simple.map(|(one, other)| if rng.percent(50) { (one, other) } else { (other, one) });
    let edges = turned.map(|(one, other)| (names[one], names[other])).collect();
    Graph { count, edges: rng.shuffled(edges) }
}
