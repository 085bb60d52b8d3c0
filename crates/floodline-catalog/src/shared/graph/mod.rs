//! Undirected graphs, given as edges: `worm`, `dfs-and-bfs` and `components`. Inside, vertices
//! count from 0.

pub mod generate;

use floodline_base::Result;
use floodline_base::words::{Text, counted, say, words};
use floodline_problem::description::Values;
use floodline_problem::story::{Diagram, Ink, Key, Story, some_of};

use crate::method::Case;

/// A vertex that is the newest of its walk.
pub const NEWEST: Key = Key::vertex(words("just reached", "방금 닿은 정점"), Ink::Orange);
pub const TAKEN: Key = Key::arrow(words("edge taken", "타고 간 간선"), Ink::Red);

pub struct Graph {
    pub count: usize,
    /// In the order of the input.
    pub edges: Vec<(usize, usize)>,
}

impl Case for Graph {
    fn take_from(values: &mut Values<'_>) -> Self {
        let edges = values.numbers("u").zip(values.numbers("v")).map(|(u, v)| (u - 1, v - 1));
        Self { count: values.number("N"), edges: edges.collect() }
    }

    fn put_into(self, values: &mut Values<'_>) {
        values.set_number("N", self.count);
        values.set_numbers("u", self.edges.iter().map(|edge| edge.0 + 1));
        values.set_numbers("v", self.edges.iter().map(|edge| edge.1 + 1));
    }
}

impl Graph {
    /// Those of each vertex, in the order of the input.
    pub fn neighbours(&self) -> Vec<Vec<usize>> {
        self.lists(false)
    }

    /// `is_one_way` is the mistake of storing an edge only at its first vertex.
    pub fn lists(&self, is_one_way: bool) -> Vec<Vec<usize>> {
        let mut lists = vec![Vec::new(); self.count];
        for &(one, other) in &self.edges {
            lists[one].push(other);
            lists[other].extend((!is_one_way).then_some(one));
        }
        lists
    }

    /// The lowest first.
    pub fn sorted_neighbours(&self) -> Vec<Vec<usize>> {
        let mut neighbours = self.neighbours();
        neighbours.iter_mut().for_each(|others| others.sort_unstable());
        neighbours
    }

    /// With `top` at the top.
    pub fn diagram(&self, top: usize) -> Diagram {
        Diagram::new(&self.sorted_neighbours(), top)
    }

    /// A story of one panel, with the edges drawn.
    pub fn story(&self) -> Result<(Story, Diagram)> {
        let diagram = self.diagram(0);
        let mut story = Story::on_table(diagram.rows, diagram.columns)?;
        diagram.draw(&mut story, 0);
        story.account.push(self.in_words(&diagram));
        Ok((story, diagram))
    }

    /// For a terminal, which can draw only the short edges.
    pub fn in_words(&self, diagram: &Diagram) -> Text {
        let (count, edges) = (self.edges.len(), counted(self.edges.len(), "edge"));
        let listed = some_of(self.edges.iter().map(|(u, v)| format!("{}-{}", u + 1, v + 1)));
        match count {
            0 => say!("There is no edge.", "간선이 없습니다."),
            _ if diagram.shows_edges() => {
                say!(
                    "The graph has {edges}: {listed}.",
                    "간선은 {count}개입니다: {listed}.",
                    listed
                )
            }
            _ => say!(
                "The graph has {edges}, too many to draw.",
                "간선은 {count}개로, 너무 많아 그리지 않습니다."
            ),
        }
    }
}

/// The first few, as people count them.
pub fn listed(vertices: impl IntoIterator<Item = usize>) -> Text {
    some_of(vertices.into_iter().map(|vertex| vertex + 1))
}
