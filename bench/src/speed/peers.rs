//! A distance field by each of the other libraries, in the quickest way that it offers.

use std::time::Duration;

use bracket_pathfinding::prelude::{BaseMap, DijkstraMap, SmallVec};
use floodline::{Cell, CellSet, Distances, Grid, Wave};
use pathfinding::prelude::dijkstra_all;
use petgraph::csr::Csr;
use petgraph::visit::{Bfs, VisitMap, Visitable};

use super::contest::{Contender, interleave, ratio};
use crate::Result;
use crate::timing::wall_time;

pub const NAMES: [&str; 3] = ["bracket", "petgraph", "pathfinding"];
const UNREACHED: u32 = Distances::UNREACHED;

/// The map in each library's form. A cell is `(row + 1) * stride + column`, inside a frame of
/// blocked ones.
pub struct Peers {
    grid: Grid,
    stride: usize,
    is_open: Vec<bool>,
    graph: Csr,
}

impl BaseMap for Peers {
    fn get_available_exits(&self, at: usize) -> SmallVec<[(usize, f32); 10]> {
        let mut exits = SmallVec::new();
        self.around(at).for_each(|next| exits.push((next, 1.0)));
        exits
    }
}

impl Peers {
    pub fn new(open: &CellSet) -> Self {
        let stride = open.columns() + 1;
        let is_open = vec![false; (open.rows() + 2) * stride];
        let mut peers = Self { grid: Grid::new(open.clone()), stride, is_open, graph: Csr::new() };
        open.iter().for_each(|(row, column)| peers.is_open[(row + 1) * stride + column] = true);
        let edges_from = |at: usize| peers.around(at).map(move |next| (at as u32, next as u32));
        // The last edge only gives the graph a node for every cell.
        let last = (peers.is_open.len() as u32 - 1, 0);
        let edges: Vec<_> =
            open.iter().map(|cell| peers.index(cell)).flat_map(edges_from).chain([last]).collect();
        peers.graph = Csr::from_sorted_edges(&edges).expect("the edges are in order");
        peers
    }

    fn index(&self, (row, column): Cell) -> usize {
        (row + 1) * self.stride + column
    }

    fn around(&self, at: usize) -> impl Iterator<Item = usize> {
        [at - self.stride, at - 1, at + 1, at + self.stride]
            .into_iter()
            .filter(|&next| self.is_open[next])
    }

    /// Our speed-up over each peer.
    pub fn race(&self, sources: &[Cell], budget: Duration) -> Result<Vec<String>> {
        let starts: Vec<_> = sources.iter().map(|&source| self.index(source)).collect();
        let mut wave = Wave::default();
        let mut bracket =
            DijkstraMap::new_empty(self.stride, self.is_open.len() / self.stride, f32::MAX);
        let (mut petgraph, mut pathfinding) = (Vec::new(), Default::default());
        let mut contenders: [Contender<'_>; 4] = [
            Box::new(|| wall_time(|| wave.distances(&self.grid, sources.iter().copied()).is_ok())),
            Box::new(|| {
                wall_time(|| {
                    DijkstraMap::clear(&mut bracket);
                    DijkstraMap::build(&mut bracket, &starts, self);
                })
            }),
            Box::new(|| wall_time(|| self.by_petgraph(&starts, &mut petgraph))),
            Box::new(|| {
                // It takes one start, so cell 0 of the frame leads to the sources.
                let onward = |&at: &u32| {
                    let (first, others) =
                        if at == 0 { (&starts[..], None) } else { (&[][..], Some(at as usize)) };
                    first
                        .iter()
                        .copied()
                        .chain(others.into_iter().flat_map(|at| self.around(at)))
                        .map(|next| (next as u32, 1))
                };
                pathfinding = Default::default();
                wall_time(|| pathfinding = dijkstra_all(&0, onward))
            }),
        ];
        let times = interleave(&mut contenders, budget);
        drop(contenders);

        let field = wave.distances(&self.grid, sources.iter().copied())?;
        let agrees = |cell: Cell| {
            let (at, ours) = (self.index(cell), field.get(cell).unwrap_or(UNREACHED));
            let by_pathfinding = pathfinding
                .get(&(at as u32))
                .map_or(UNREACHED, |&(_, steps): &(u32, u32)| steps - 1);
            // bracket-pathfinding does not write 0 at its sources.
            (ours == 0 || bracket.map[at] as u32 == ours)
                && petgraph[at] == ours
                && by_pathfinding == ours
        };
        if !self.grid.open_cells().iter().all(agrees) {
            return Err("a peer's distances differ".into());
        }
        Ok(times[1..].iter().map(|&theirs| ratio(theirs, times[0])).collect())
    }

    /// Its `Bfs` gives no distances, but is far quicker than its `dijkstra`, so they are taken on
    /// the way.
    fn by_petgraph(&self, starts: &[usize], distances: &mut Vec<u32>) {
        distances.clear();
        distances.resize(self.is_open.len(), UNREACHED);
        let mut search = Bfs { stack: Default::default(), discovered: self.graph.visit_map() };
        for &start in starts {
            distances[start] = 0;
            search.stack.extend(search.discovered.visit(start as u32).then_some(start as u32));
        }
        let mut known = search.stack.len();
        while let Some(node) = search.next(&self.graph) {
            let steps = distances[node as usize] + 1;
            search.stack.range(known - 1..).for_each(|&new| distances[new as usize] = steps);
            known = search.stack.len();
        }
    }
}
