//! Graphs with a start. They have an edge, and may have one twice.

use floodline_problem::generate::{Rng, Size};

use super::Walks;
use crate::method::{Extreme, Family};
use crate::shared::graph::Graph;
use crate::shared::graph::generate::{complete, dense, forest, path, path_backwards, sparse, star};

const FULL: usize = 1000;
const MOST_EDGES: usize = 10_000;

pub const FAMILIES: &[Family<Walks>] = &[
    Family { name: "sparse", make: |rng, size| started(sparse(rng, size), rng) },
    Family { name: "forest", make: |rng, size| started(forest(rng, size), rng) },
    Family { name: "dense", make: |rng, size| started(dense(rng, size), rng) },
];

pub const EXTREMES: &[Extreme<Walks>] = &[
    Extreme { name: "deepest", make: |_| vec![Walks { graph: path(FULL), start: 0 }] },
    Extreme {
        name: "deepest-from-the-last",
        make: |_| vec![Walks { graph: path_backwards(FULL), start: FULL - 1 }],
    },
    Extreme { name: "widest", make: |_| vec![Walks { graph: star(FULL), start: 0 }] },
    Extreme { name: "clique", make: |_| vec![Walks { graph: complete(141), start: 70 }] },
    Extreme {
        name: "one-edge-many-times",
        make: |_| {
            let mut edges = vec![(FULL - 1, 1); MOST_EDGES - 1];
            edges.push((0, FULL - 1));
            vec![Walks { graph: Graph { count: FULL, edges }, start: 1 }]
        },
    },
    Extreme {
        name: "most-edges",
        make: |rng| {
            let mut graph = dense(rng, Size::square(FULL));
            graph
                .edges
                .resize_with(MOST_EDGES, || (rng.below(FULL / 2), rng.within(FULL / 2..=FULL - 1)));
            vec![Walks { graph, start: rng.below(FULL) }]
        },
    },
];

/// The start mostly has an edge. With one vertex, the only edge that there can be is a loop.
fn started(mut graph: Graph, rng: &mut Rng) -> Walks {
    if graph.edges.is_empty() {
        graph.edges.push((0, graph.count - 1));
    }
    let (one, other) = rng.pick(&graph.edges);
    graph.edges.extend(rng.percent(30).then_some((other, one)));
    let start = if rng.percent(90) { one } else { rng.below(graph.count) };
    Walks { graph, start }
}
