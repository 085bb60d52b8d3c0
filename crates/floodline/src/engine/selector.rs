//! Chooses the strategy, and changes its mind when the front changes.
//!
//! A change converts the whole map, so it is made only once the wrong strategy has wasted about as
//! much as the change will cost. Each look at its front doubles the queue's patience, so no map can
//! make the search flip for ever.
//!
//! ```text
//!              windows have been nearly empty for a while
//!   Diamonds  ------------------------------------------->  Queue
//!             <-------------------------------------------
//!              the patience is used up, and the front is dense
//! ```

use fearless_simd::Level;

use super::queue::Queue;
use crate::diamond::{steps_in_round, tile_of};
use crate::{Grid, Neighbours};

/// Visiting a window takes about as long as the queue takes for this many cells.
const WINDOW_COST: usize = 24;
/// The diamonds count their front once in this many rounds.
const SAMPLE_EVERY: u32 = 4;
/// Below this side, the margins of the diamond form outweigh the map.
const LEAST_SIDE: usize = 32;
/// With fewer neighbours than this to look at, the queue is done before the diamond form is ready.
const LEAST_NEIGHBOURS: usize = 12_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strategy {
    Queue,
    Diamonds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Policy {
    Adaptive,
    /// This strategy wherever it can run.
    Only(Strategy),
    /// A change after every few steps.
    #[cfg(test)]
    Alternate(u32),
}

#[derive(Clone, Debug)]
pub(crate) struct Selector {
    pub(crate) level: Level,
    policy: Policy,
    /// The policy of this search: on small grids only the queue pays.
    current: Policy,
    steps_in_round: usize,
    /// What the diamonds have wasted lately, and what they may waste, in cells of the queue.
    waste: usize,
    allowance: usize,
    /// The cells that the queue has taken since its front was looked at, and how many it takes
    /// before a look.
    queued: usize,
    patience: usize,
    tiles: Vec<(usize, usize)>,
    /// The strategies of this search, in order.
    #[cfg(test)]
    pub(crate) history: Vec<Strategy>,
}

impl Default for Selector {
    fn default() -> Self {
        Self::new(Level::new(), Policy::Adaptive)
    }
}

impl Selector {
    pub(crate) fn new(level: Level, policy: Policy) -> Self {
        Self {
            level,
            policy,
            current: policy,
            steps_in_round: 0,
            waste: 0,
            allowance: 0,
            queued: 0,
            patience: 0,
            tiles: Vec::new(),
            #[cfg(test)]
            history: Vec::new(),
        }
    }

    /// Begins a search, and gives its first strategy.
    pub(crate) fn start(&mut self, grid: &Grid, neighbours: Neighbours) -> Strategy {
        let cells = grid.rows() * grid.columns();
        self.steps_in_round = steps_in_round(neighbours != Neighbours::Four) as usize;
        let least_cells = LEAST_NEIGHBOURS / neighbours.directions().len();
        let is_small = grid.rows().min(grid.columns()) < LEAST_SIDE
            || cells < least_cells
            || cells < 2 * least_cells && grid.open_cells().len() < least_cells;
        let is_pointless = is_small && self.policy == Policy::Adaptive;
        self.current = if is_pointless { Policy::Only(Strategy::Queue) } else { self.policy };
        (self.waste, self.allowance) = (0, cells / 256 + 8 * WINDOW_COST);
        (self.queued, self.patience) = (0, cells / 128);
        #[cfg(test)]
        self.history.clear();
        self.enter(match self.current {
            Policy::Only(strategy) => strategy,
            Policy::Adaptive if is_all_corridors(grid) => Strategy::Queue,
            _ => Strategy::Diamonds,
        })
    }

    /// Gives the strategy that takes over from `old`.
    pub(crate) fn change_from(&mut self, old: Strategy) -> Strategy {
        (self.waste, self.queued) = (0, 0);
        match old {
            Strategy::Diamonds => self.enter(Strategy::Queue),
            Strategy::Queue => {
                // Later changes convert more of the map than the first, which comes when little has
                // been reached.
                self.allowance = self.allowance.saturating_mul(2);
                self.enter(Strategy::Diamonds)
            }
        }
    }

    fn enter(&mut self, strategy: Strategy) -> Strategy {
        #[cfg(test)]
        self.history.push(strategy);
        strategy
    }

    /// Whether to count the front in this round, the first being 1. Counting it every time would
    /// slow the rounds.
    #[inline]
    pub(crate) fn samples(&self, round: u32) -> bool {
        match self.current {
            Policy::Adaptive => round.is_multiple_of(SAMPLE_EVERY),
            Policy::Only(_) => false,
            #[cfg(test)]
            Policy::Alternate(steps) => round * self.steps_in_round as u32 >= steps,
        }
    }

    /// Whether the diamonds should go on, after a sampled round that cost `windows` and ended on
    /// `front` cells.
    pub(crate) fn keeps_diamonds(&mut self, windows: usize, front: usize) -> bool {
        let (cost, gain) = (windows * WINDOW_COST, front * self.steps_in_round);
        self.waste = (self.waste + cost * SAMPLE_EVERY as usize)
            .saturating_sub(gain * SAMPLE_EVERY as usize);
        self.current == Policy::Adaptive && self.waste <= self.allowance
    }

    /// The depth by which the queue must report back.
    pub(crate) fn pause_at(&self, depth: u32) -> u32 {
        let steps = match self.current {
            #[cfg(test)]
            Policy::Alternate(steps) => steps,
            _ => u32::MAX,
        };
        depth.saturating_add(steps)
    }

    /// Whether the queue should go on, after it has taken `cells` more.
    pub(crate) fn keeps_queue(&mut self, cells: usize, queue: &Queue) -> bool {
        if self.current != Policy::Adaptive {
            return self.current == Policy::Only(Strategy::Queue);
        }
        self.queued += cells;
        let front = queue.front();
        if self.queued < self.patience.max(64 * front.len()) {
            return true;
        }
        (self.queued, self.patience) = (0, self.patience.saturating_mul(2));
        self.tiles.clear();
        self.tiles.extend(front.iter().map(|&entry| tile_of(queue.frame().cell(entry))));
        self.tiles.sort_unstable();
        self.tiles.dedup();
        // A tile's cells wake its neighbours too, and the change should be a clear gain.
        front.len() * self.steps_in_round < 3 * WINDOW_COST * self.tiles.len()
    }
}

/// Whether a sample of the map has next to no open square of 2 by 2. Vectors gain nothing there.
fn is_all_corridors(grid: &Grid) -> bool {
    roominess(grid) < 1.0 / 64.0
}

/// In a sample of the map, the open squares of 2 by 2 for each open cell.
pub(crate) fn roominess(grid: &Grid) -> f32 {
    const SAMPLES: usize = 61;
    let open = grid.open_cells();
    let (rows, columns) = open.shape();
    let (mut cells, mut squares) = (0, 0);
    for sample in 0..SAMPLES {
        let (row, word) = (sample * (rows - 1) / SAMPLES, sample % columns.div_ceil(64));
        let next_row = (row + 1).min(rows - 1);
        let upper = open.row_word(row, word);
        let (mut pairs, mut parted) = (upper & open.row_word(next_row, word), 0);
        if let Some(walls) = grid.thin_walls() {
            pairs &= !walls.below.row_word(row, word);
            parted = walls.right.row_word(row, word) | walls.right.row_word(next_row, word);
        }
        (cells, squares) =
            (cells + upper.count_ones(), squares + (pairs & pairs >> 1 & !parted).count_ones());
    }
    squares as f32 / cells as f32
}
