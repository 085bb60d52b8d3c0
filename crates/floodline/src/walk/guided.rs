//! A* for steps that all cost 1, with no heap.
//!
//! A cell's *level* is its steps from a start plus those that it would need to the end on an empty
//! map. A step raises the level by 0, 1 or 2, according to where the end lies. The search dives
//! along the steps that keep the level, and comes back for the others when their level is due. So
//! each cell is taken once, by a shortest way, and on open ground only the path is taken.
//!
//! ```text
//!     6 6 6 6 6
//!     4 4 # 6 6      the levels with four neighbours; the way runs along the lower row
//! ```

use super::compass::Compass;
use crate::cell::Spot;
use crate::grid::Moves;
use crate::{Cell, Direction, Grid, Neighbours};

const TAKEN: u8 = 1;
const END: u8 = 2;

/// A way to find, from any start to any end. A start may be blocked.
pub(crate) struct Trip<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) neighbours: Neighbours,
    pub(crate) starts: &'a [Spot],
    pub(crate) ends: &'a [Spot],
    pub(crate) step_limit: u32,
    /// The most cells to take, given the level and how far it has risen.
    pub(crate) budget: fn(&Grid, u32, u32) -> usize,
}

/// The trip ran out of budget.
pub(crate) struct Tired;

#[derive(Clone, Copy, Debug)]
struct Node {
    index: u32,
    /// From the cell that the search aims at.
    down: i32,
    right: i32,
    /// The node before it on the way; a start is its own.
    parent: u32,
    /// Its ways, by how much they raise the level.
    ways: [u8; 4],
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Guide {
    /// All 0 between two searches.
    marks: Vec<u8>,
    /// In the order of their levels.
    nodes: Vec<Node>,
    /// The nodes of a dive that have ways left to try, and those ways.
    forks: Vec<(u32, u8)>,
    /// The starts that are not yet due, and their levels; the lowest last.
    waiting: Vec<(u32, Spot)>,
}

impl Guide {
    /// The cells of a shortest way within the limit, from its end back to its start.
    pub(crate) fn search(&mut self, trip: &Trip<'_>) -> Result<Option<Vec<Cell>>, Tired> {
        let (columns, cells) = (trip.grid.columns(), trip.grid.rows() * trip.grid.columns());
        if self.marks.len() < cells {
            self.marks = vec![0; cells];
        }
        trip.ends.iter().for_each(|end| self.marks[end.index(columns)] = END);
        let compass = Compass::new(trip.ends, trip.neighbours);
        self.nodes.clear();
        self.forks.clear();
        self.waiting.clear();
        self.waiting.extend(trip.starts.iter().map(|&start| (compass.level(start), start)));
        if self.waiting.len() > 1 {
            self.waiting.sort_by_key(|&(level, _)| level);
            self.waiting.reverse();
        }

        let found = if compass.is_straight() {
            self.climb::<true>(trip, &compass)
        } else {
            self.climb::<false>(trip, &compass)
        };
        self.nodes.iter().for_each(|node| self.marks[node.index as usize] = 0);
        trip.ends.iter().for_each(|end| self.marks[end.index(columns)] = 0);
        Ok(found?.map(|steps| {
            let mut at = self.nodes.len() - 1;
            let way = (0..=steps).map(|_| {
                let node = self.nodes[at];
                at = node.parent as usize;
                compass.cell(node.down, node.right)
            });
            way.collect()
        }))
    }

    /// Goes up the levels. If it finds a way, that has as many steps as it returns, and ends at the
    /// last node.
    fn climb<const STRAIGHT: bool>(
        &mut self,
        trip: &Trip<'_>,
        compass: &Compass,
    ) -> Result<Option<u32>, Tired> {
        let moves = trip.grid.moves(trip.neighbours);
        // The first nodes of the two levels below.
        let (mut level, mut firsts) = (0, [0, 0]);
        let straight = self.waiting.last().map_or(0, |&(lowest, _)| lowest);
        loop {
            if firsts[1] == self.nodes.len() {
                let Some(&(lowest, _)) = self.waiting.last() else { return Ok(None) };
                level = lowest;
            }
            if level > trip.step_limit {
                return Ok(None);
            }
            let (first, budget) =
                (self.nodes.len(), (trip.budget)(trip.grid, level, level - straight));
            let mut dive = Dive::<STRAIGHT> {
                marks: &mut self.marks,
                nodes: &mut self.nodes,
                forks: &mut self.forks,
                moves,
                compass,
                budget,
            };
            while let Some((_, start)) = self.waiting.pop_if(|&mut (due, _)| due == level) {
                if dive.start_at(start, trip.grid.columns())? {
                    return Ok(Some(level));
                }
            }
            // The latest nodes tend to be the nearest to the end.
            for (rise, nodes) in [(1, firsts[0]..first), (2, firsts[1]..firsts[0])] {
                for root in nodes.rev().take_while(|_| compass.has_rise(rise)) {
                    if dive.from(root, rise)? {
                        return Ok(Some(level));
                    }
                }
            }
            (level, firsts) = (level + 1, [first, firsts[0]]);
        }
    }
}

/// The search within one level. Its methods tell whether they got to an end.
struct Dive<'a, const STRAIGHT: bool> {
    marks: &'a mut [u8],
    nodes: &'a mut Vec<Node>,
    forks: &'a mut Vec<(u32, u8)>,
    moves: Moves<'a>,
    compass: &'a Compass,
    budget: usize,
}

impl<const STRAIGHT: bool> Dive<'_, STRAIGHT> {
    #[inline(always)]
    fn start_at(&mut self, start: Spot, columns: usize) -> Result<bool, Tired> {
        let (index, root) = (start.index(columns), self.nodes.len());
        let mark = std::mem::replace(&mut self.marks[index], TAKEN);
        if mark == TAKEN {
            return Ok(false);
        }
        self.nodes.push(self.node(index, self.compass.offset(start), root, u8::MAX));
        Ok(mark == END || self.from(root, 0)?)
    }

    /// Takes the root's steps that raise the level by `rise`, and then all that keep it.
    #[inline(always)]
    fn from(&mut self, root: usize, rise: usize) -> Result<bool, Tired> {
        let (mut at, mut node) = (root, self.nodes[root]);
        let (mut ways, strides) = (node.ways[rise], self.moves.strides());
        loop {
            // A branch for each way lets the processor run ahead, where counting bits would not.
            let is_free = |way: usize| {
                ways >> way & 1 == 1
                    && self.marks[(node.index as usize).wrapping_add_signed(strides[way])] != TAKEN
            };
            let Some(way) = (0..if STRAIGHT { 4 } else { 8 }).find(|&way| is_free(way)) else {
                let Some(fork) = self.forks.pop() else { return Ok(false) };
                (at, node, ways) = (fork.0 as usize, self.nodes[fork.0 as usize], fork.1);
                continue;
            };
            ways &= !1 << way;
            let next = (node.index as usize).wrapping_add_signed(strides[way]);
            let mark = std::mem::replace(&mut self.marks[next], TAKEN);
            if ways != 0 {
                self.forks.push((at as u32, ways));
            }
            let (down, right) = Direction::OFFSETS[way];
            let offset = (node.down + down as i32, node.right + right as i32);
            node = self.node(next, offset, at, !(1 << Direction::way_back(way)));
            (at, ways) = (self.nodes.len(), node.ways[0]);
            self.nodes.push(node);
            if mark == END {
                return Ok(true);
            }
            if at > self.budget {
                return Err(Tired);
            }
        }
    }

    #[inline(always)]
    fn node(&self, index: usize, (down, right): (i32, i32), parent: usize, onward: u8) -> Node {
        let moves = u32::from_ne_bytes([self.moves.at(index) & onward; 4]);
        let ways =
            (moves & u32::from_ne_bytes(self.compass.rises::<STRAIGHT>(down, right))).to_ne_bytes();
        Node { index: index as u32, down, right, parent: parent as u32, ways }
    }
}
