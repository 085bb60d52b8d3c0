//! 11724: count the components of a graph.
//!
//! The usual method searches from each vertex that no search has reached. Here union-find joins the
//! ends of each edge instead, which needs no lists of neighbours.

mod story;

use floodline_base::Result;
use floodline_problem::story::{Story, View};

use self::story::Rule;
use crate::method::{Code, Extreme, Method, Solution};
use crate::shared::graph::Graph;
use crate::shared::graph::generate::{FAMILIES, complete, path, path_backwards, scrambled, star};

const FULL: usize = 1000;

const EXTREMES: &[Extreme<Graph>] = &[
    Extreme { name: "longest-path", make: |_| vec![path(FULL)] },
    Extreme { name: "path-backwards", make: |_| vec![path_backwards(FULL)] },
    Extreme { name: "through-the-last", make: |_| vec![star(FULL)] },
    Extreme {
        name: "clique-and-lone-vertices",
        make: |rng| vec![scrambled(rng, Graph { count: FULL, ..complete(300) })],
    },
    Extreme { name: "most-edges", make: |_| vec![complete(FULL)] },
];

pub struct Components;

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// For each vertex, the lowest of its component.
    lowest: Vec<usize>,
}

pub fn code() -> Code<Components> {
    Code { method: Components, families: FAMILIES, extremes: EXTREMES }
}

impl Method for Components {
    type Case = Graph;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, graph: &Graph) -> Result<Solution<Witness>> {
        let mut parents = joined(graph);
        let lowest: Vec<_> = (0..graph.count).map(|it| root(&mut parents, it) + 1).collect();
        let count = (1..).zip(&lowest).filter(|(vertex, lowest)| vertex == *lowest).count();
        Ok(Solution { answer: count.to_string(), witness: Some(Witness { lowest }) })
    }

    fn story(&self, graph: &Graph, _: &[Graph], view: View<Rule>) -> Result<Story> {
        story::tell(graph, view.followed())
    }

    fn plain_answers(&self, graphs: &[Graph], wrong: Option<Rule>) -> Option<Vec<String>> {
        Some(graphs.iter().map(|graph| story::groups(graph, wrong).len().to_string()).collect())
    }

    fn cases_answering(&self, count: usize) -> Vec<Graph> {
        (count <= FULL)
            .then(|| Graph { count: FULL, ..path(FULL + 1 - count) })
            .into_iter()
            .collect()
    }

    #[cfg(test)]
    fn answer_of_witness(&self, graph: &Graph, Witness { lowest }: &Witness) -> Option<String> {
        let groups = story::groups(graph, None);
        let is_labelled = |group: &Vec<usize>| group.iter().all(|&it| lowest[it] == group[0] + 1);
        groups.iter().all(is_labelled).then(|| groups.len().to_string())
    }
}

/// Each vertex's parent once all edges are joined. The lower of two roots stays one.
fn joined(graph: &Graph) -> Vec<usize> {
    let mut parents: Vec<_> = (0..graph.count).collect();
    for &(one, other) in &graph.edges {
        let [one, other] = [one, other].map(|end| root(&mut parents, end));
        parents[one.max(other)] = one.min(other);
    }
    parents
}

/// All on the way then point straight at it.
fn root(parents: &mut [usize], mut vertex: usize) -> usize {
    let mut root = vertex;
    while parents[root] != root {
        root = parents[root];
    }
    while vertex != root {
        vertex = std::mem::replace(&mut parents[vertex], root);
    }
    root
}
