//! Jump point search (Harabor and Grastien, 2011): A* for a map on which all cells cost the same,
//! and a diagonal step costs more than one side step but less than two.
//!
//! Many shortest paths differ only in the order of their steps, so it tries only those that go
//! diagonally first. Such a path leaves a straight line only at the end of a wall. So a straight
//! step *jumps* to the next such place, and finds it with a few operations on the [`Lanes`].
//!
//! ```text
//!     . . # # . .
//!     S - - - J .      With no cutting of corners, the jump from S ends at J, where a path may
//!     . . . . . .      turn up.
//! ```
//!
//! A jump goes at most a word of cells, and a diagonal step only one cell. So the search does not
//! look across a large open map for the sake of a near goal.

use super::beeline::Beeline;
use super::buckets::Buckets;
use super::lanes::{Lanes, SIGHT};
use super::request::Job;
use super::tariff::Tariff;
use super::{CostPath, Terrain};
use crate::bits::ones;
use crate::cell::{Spot, UNREACHED};
use crate::{Cell, Direction, Neighbours, Outcome, Path};

/// The end of a wall shows one cell further on.
const LONGEST_JUMP: usize = SIGHT - 2;
/// Stands for the way by which a source was entered.
const NO_WAY: usize = 8;

#[derive(Clone, Copy, Debug)]
struct Node {
    spot: Spot,
    cost: u32,
    /// A source is its own.
    parent: u32,
    way: u8,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Jumper {
    /// The least cost of a node on each cell. All unreached between two searches.
    costs: Vec<u32>,
    nodes: Vec<Node>,
    buckets: Buckets,
    beeline: Beeline,
}

impl Jumper {
    pub(super) fn suits(terrain: &Terrain, Tariff { side, diagonal, .. }: Tariff) -> bool {
        let (least, most) = terrain.range();
        least == most
            && (side + 1..2 * side).contains(&diagonal)
            && terrain.grid().thin_walls().is_none()
    }

    /// The sources must start at 0.
    pub(super) fn path(&mut self, job: Job<'_>, goal: Cell) -> Outcome<CostPath> {
        let cuts_corners = job.tariff.neighbours == Neighbours::Eight;
        if let [(source, _)] = job.sources
            && let Ok(cost) =
                job.tariff.estimate(job.terrain.range().0, goal)(source.cell()).try_into()
            && cost <= job.limit
            && let Some(path) =
                self.beeline.path(job.terrain.lanes(), cuts_corners, source.cell(), goal)
        {
            return Outcome::Found(CostPath { path, cost });
        }
        let (cells, columns) = (job.terrain.as_slice().len(), job.terrain.grid().columns());
        if self.costs.len() < cells {
            self.costs = vec![UNREACHED; cells];
        }
        let found = if cuts_corners {
            self.search::<true>(job, goal)
        } else {
            self.search::<false>(job, goal)
        };
        let path = found.map(|last| self.way_to(last));
        self.nodes.drain(..).for_each(|node| self.costs[node.spot.index(columns)] = UNREACHED);
        path
    }

    /// Finds the node on the goal.
    fn search<const CUTS: bool>(&mut self, job: Job<'_>, goal: Cell) -> Outcome<usize> {
        let Job { terrain, tariff, limit, sources } = job;
        let Self { costs, nodes, buckets, .. } = self;
        let (costs, columns, cell_cost) =
            (&mut costs[..], terrain.grid().columns(), terrain.range().0);
        let (moves, lanes) = (terrain.grid().moves(tariff.neighbours), terrain.lanes());
        let estimate = tariff.estimate(cell_cost, goal);
        let (mut arrival, mut limit_reached) = (None, false);
        // The key of the node, unless it is of no use.
        let mut add = |nodes: &mut Vec<Node>, costs: &mut [u32], node: Node| {
            let known = &mut costs[node.spot.index(columns)];
            (node.cost < *known).then_some(())?;
            let key = u64::from(node.cost) + estimate(node.spot.cell());
            if key > limit.into() {
                limit_reached = true;
                return None;
            }
            if key == node.cost.into() {
                arrival = Some(nodes.len());
            }
            *known = node.cost;
            nodes.push(node);
            Some((key as u32, nodes.len() as u32 - 1))
        };

        let sources = sources.iter().filter_map(|&(spot, _)| {
            let parent = nodes.len() as u32;
            add(nodes, costs, Node { spot, cost: 0, parent, way: NO_WAY as u8 })
        });
        buckets.begin(2 * LONGEST_JUMP as u32 * cell_cost * tariff.side, sources);

        // A bucket is not sorted, so a cell is taken again if a cheaper way to it turns up.
        let goal_index = Spot::new(goal).index(columns);
        while let Some((key, parent)) = buckets.pop()
            && key < costs[goal_index]
        {
            let Node { spot, cost, way, .. } = nodes[parent as usize];
            let (cell @ (row, column), index) = (spot.cell(), spot.index(columns));
            if costs[index] < cost {
                continue;
            }
            let onward = ONWARD[usize::from(CUTS)][usize::from(way)][usize::from(moves.at(index))];
            for way in ones(onward.into()) {
                let steps = if way < 4 { jump::<CUTS>(lanes, cell, way, goal) } else { 1 };
                if steps == 0 {
                    continue;
                }
                let (down, right) = Direction::OFFSETS[way % 8];
                let spot = Spot::new((
                    row.wrapping_add_signed(down * steps as isize),
                    column.wrapping_add_signed(right * steps as isize),
                ));
                let cost = cost + steps as u32 * cell_cost * tariff.of_way(way);
                if let Some((key, node)) =
                    add(nodes, costs, Node { spot, cost, parent, way: way as u8 })
                {
                    buckets.push(key, node);
                }
            }
        }
        match arrival {
            Some(last) => Outcome::Found(last),
            None if limit_reached => Outcome::LimitReached,
            None => Outcome::Impossible,
        }
    }

    fn way_to(&self, last: usize) -> CostPath {
        let mut node = self.nodes[last];
        let path = Path::walk_back(node.spot.cell(), |cell| {
            let parent = self.nodes[node.parent as usize];
            if cell == parent.spot.cell() {
                node = parent;
            }
            let way = Some(usize::from(node.way)).filter(|&way| way != NO_WAY)?;
            Some(Direction::ALL[Direction::way_back(way)].step_from(cell))
        });
        CostPath { path, cost: self.nodes[last].cost }
    }
}

/// The steps to the next cell that must be a node; 0 if a blocked cell comes first.
#[inline(always)]
fn jump<const CUTS: bool>(lanes: &Lanes, from: Cell, way: usize, goal: Cell) -> usize {
    let lane = lanes.along(way);
    let bit = lane.bit_of(from);
    let [before, open, after] = lane.view(bit);
    // A path that cuts corners turns beside a wall's last cell, and any other a step later.
    let wall_ends = |side: u64| if CUTS { !side & side >> 1 } else { side & !(side << 1) };
    let last = 1 << lane.bit_of(goal).wrapping_sub(bit).min(LONGEST_JUMP);
    let stops = !open | wall_ends(before) | wall_ends(after) | last;
    let steps = (stops & !1 | 1 << LONGEST_JUMP).trailing_zeros() as usize;
    steps * (open >> steps & 1) as usize
}

/// The ways that a path may take from a cell: by whether it cuts corners, by the way that it came,
/// and by the cell's moves.
static ONWARD: [[[u8; 256]; NO_WAY + 1]; 2] = {
    let (mut table, mut at) = ([[[0; 256]; NO_WAY + 1]; 2], 0);
    while at < 2 * (NO_WAY + 1) * 256 {
        let (cuts, way, moves) = (at / 256 / (NO_WAY + 1), at / 256 % (NO_WAY + 1), at % 256);
        table[cuts][way][moves] = moves as u8 & sensible_ways(cuts == 1, way, moves as u8);
        at += 1;
    }
    table
};

/// The ways to the cells that the cell before this one has no better way to.
const fn sensible_ways(cuts: bool, came_by: usize, moves: u8) -> u8 {
    if came_by == NO_WAY {
        return u8::MAX;
    }
    let (down, right) = Direction::OFFSETS[came_by];
    if came_by >= 4 {
        let mut ways = bit(down, right) | bit(down, 0) | bit(0, right);
        if cuts && moves & bit(-down, 0) == 0 {
            ways |= bit(-down, right);
        }
        if cuts && moves & bit(0, -right) == 0 {
            ways |= bit(down, -right);
        }
        return ways;
    }
    bit(down, right)
        | turns(cuts, moves, (down, right), (right, down))
        | turns(cuts, moves, (down, right), (-right, -down))
}

/// The ways around the end of a wall on one side of a straight step.
const fn turns(cuts: bool, moves: u8, ahead: (isize, isize), side: (isize, isize)) -> u8 {
    let (aside, slanting) = (bit(side.0, side.1), bit(ahead.0 + side.0, ahead.1 + side.1));
    let behind = bit(side.0 - ahead.0, side.1 - ahead.1);
    match cuts {
        true if moves & aside == 0 => slanting,
        false if moves & behind == 0 => aside | slanting,
        _ => 0,
    }
}

/// The bit of the way with this offset.
const fn bit(down: isize, right: isize) -> u8 {
    let mut way = 0;
    while Direction::OFFSETS[way].0 != down || Direction::OFFSETS[way].1 != right {
        way += 1;
    }
    1 << way
}
