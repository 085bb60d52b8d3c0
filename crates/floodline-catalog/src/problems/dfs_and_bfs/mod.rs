//! 1260: walk a graph depth first and then breadth first, the lowest neighbour first.
//!
//! ```text
//! 1 - 2      depth first:   1 2 4 3, on from the newest vertex
//! |   |      breadth first: 1 2 3 4, on from the oldest
//! 3 - 4
//! ```

mod generate;
mod story;

use floodline::StateSearch;
use floodline_base::Result;
use floodline_problem::description::Values;
use floodline_problem::story::{Story, View};
use itertools::Itertools;

use self::story::Rule;
use crate::method::{Case, Code, Method, Solution};
use crate::shared::graph::Graph;

pub struct DfsAndBfs;

pub struct Walks {
    graph: Graph,
    start: usize,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    depth_first: Vec<usize>,
    breadth_first: Vec<usize>,
}

pub fn code() -> Code<DfsAndBfs> {
    Code { method: DfsAndBfs, families: generate::FAMILIES, extremes: generate::EXTREMES }
}

impl Case for Walks {
    fn take_from(values: &mut Values<'_>) -> Self {
        Self { start: values.number("V") - 1, graph: Graph::take_from(values) }
    }

    fn put_into(self, values: &mut Values<'_>) {
        values.set_number("V", self.start + 1);
        self.graph.put_into(values);
    }
}

impl Method for DfsAndBfs {
    type Case = Walks;
    type Witness = Witness;
    type Rule = Rule;

    fn solve(&self, Walks { graph, start }: &Walks) -> Result<Solution<Witness>> {
        let (neighbours, mut breadth_first) = (graph.sorted_neighbours(), Vec::new());
        let onward = |&vertex: &usize| neighbours[vertex].iter().map(|&next| ((), next));
        let _ =
            StateSearch::new().hashed_layers([*start], onward, |_, it| breadth_first.push(it + 1));
        let witness = Witness { depth_first: depth_first(&neighbours, *start), breadth_first };
        Ok(Solution { answer: witness.lines(), witness: Some(witness) })
    }

    fn story(&self, walks: &Walks, _: &[Walks], view: View<Rule>) -> Result<Story> {
        story::tell(walks, view.followed())
    }

    fn plain_answers(&self, all: &[Walks], wrong: Option<Rule>) -> Option<Vec<String>> {
        Some(all.iter().map(|walks| story::answer(&story::visits(walks, wrong))).collect())
    }

    #[cfg(test)]
    fn answer_of_witness(&self, walks: &Walks, witness: &Witness) -> Option<String> {
        Some(witness.lines()).filter(|lines| *lines == story::answer(&story::visits(walks, None)))
    }
}

impl Witness {
    fn lines(&self) -> String {
        [&self.depth_first, &self.breadth_first].map(|order| order.iter().join(" ")).join("\n")
    }
}

/// The stack holds what each call of the recursive walk has still to try.
fn depth_first(neighbours: &[Vec<usize>], start: usize) -> Vec<usize> {
    let (first, mut is_visited, mut order) = ([start], vec![false; neighbours.len()], Vec::new());
    let mut stack = vec![first.iter()];
    while let Some(untried) = stack.last_mut() {
        match untried.find(|&&next| !is_visited[next]) {
            Some(&next) => {
                is_visited[next] = true;
                order.push(next + 1);
                stack.push(neighbours[next].iter());
            }
            None => drop(stack.pop()),
        }
    }
    order
}
