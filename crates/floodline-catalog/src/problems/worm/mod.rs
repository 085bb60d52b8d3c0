//! 2606: count the computers that a worm reaches from computer 1.
//!
//! The plainest search there is: a graph given as edges, one start, and no distances.

mod story;

use floodline::StateSearch;
use floodline_base::Result;
use floodline_problem::story::{Story, View};

use self::story::Rule;
use crate::method::{Code, Extreme, Method, Solution};
use crate::shared::graph::Graph;
use crate::shared::graph::generate::{FAMILIES, complete, path, path_backwards, star};

const FULL: usize = 100;

const EXTREMES: &[Extreme<Graph>] = &[
    Extreme { name: "longest-chain", make: |_| vec![path(FULL)] },
    Extreme { name: "chain-backwards", make: |_| vec![path_backwards(FULL)] },
    Extreme { name: "through-the-last", make: |_| vec![star(FULL)] },
    Extreme { name: "most-cables", make: |_| vec![complete(FULL)] },
];

pub struct Worm;

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// The computers' numbers, without 1.
    infected: Vec<usize>,
}

pub fn code() -> Code<Worm> {
    Code { method: Worm, families: FAMILIES, extremes: EXTREMES }
}

impl Method for Worm {
    type Case = Graph;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, graph: &Graph) -> Result<Solution<Witness>> {
        let (neighbours, mut infected) = (graph.neighbours(), Vec::new());
        let onward = |computer: usize| neighbours[computer].iter().map(|&next| ((), next));
        let note = |_, computer| infected.extend((computer > 0).then_some(computer + 1));
        let _ = StateSearch::new().ranked_layers(graph.count, [0], onward, note)?;
        infected.sort_unstable();
        Ok(Solution { answer: infected.len().to_string(), witness: Some(Witness { infected }) })
    }

    fn story(&self, graph: &Graph, _: &[Graph], view: View<Rule>) -> Result<Story> {
        story::tell(graph, view.followed())
    }

    #[cfg(test)]
    fn answer_of_witness(&self, graph: &Graph, Witness { infected }: &Witness) -> Option<String> {
        let mut reached: Vec<_> = story::rounds(graph, None).concat();
        reached.sort_by_key(|&(_, computer)| computer);
        reached
            .iter()
            .map(|it| it.1 + 1)
            .eq(infected.iter().copied())
            .then(|| reached.len().to_string())
    }
}
