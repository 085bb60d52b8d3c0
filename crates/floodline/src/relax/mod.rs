//! Least costs, a tile at a time.
//!
//! Dijkstra's algorithm takes one cell at a time, from all around the front, so nearly every cell
//! misses the cache. Here the queue holds *tiles* of 14 by 14 cells. A tile and the ring of cells
//! around it make a [`window`], in which all cells are *relaxed* at once: each takes the least of
//! its value and its neighbours' values plus the step, until none changes. If a cell of the ring has
//! changed, the tile that owns it is woken.
//!
//! ```text
//!     +--+----------+--+
//!     |  |   ring   |  |      The first window starts at the map's corner. The ring's cells on the
//!     +--+----------+--+      map's edge have no other tile to wake.
//!     |  |   tile   |  |
//!     +--+----------+--+
//! ```
//!
//! The tile with the least changed value goes first. That value is then final, so a tile has at most
//! as many visits as it has cells, and usually two or three. Sources may start at any value.

mod window;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fearless_simd::{Level, dispatch};

use self::window::{SIDE, Visit};
use crate::bits::ones;
use crate::cell::UNREACHED;
use crate::{Cell, Grid, Neighbours};

/// The greatest value that a search may keep. One step more is still below [`window::BARRED`].
pub(crate) const MOST: u32 = 2_000_000_000;
const TILE: usize = SIDE - 2;

/// What steps cost.
#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) neighbours: Neighbours,
    /// Of entering each cell. Without them, each costs 1.
    pub(crate) costs: Option<&'a [u8]>,
    /// The factors of the two kinds of step. No step may cost more than 2^27.
    pub(crate) side: u32,
    pub(crate) diagonal: u32,
}

impl<'a> Ground<'a> {
    /// Every step costs the same.
    pub(crate) fn level(grid: &'a Grid, neighbours: Neighbours, step: u32) -> Self {
        Self { grid, neighbours, costs: None, side: step, diagonal: step }
    }
}

/// A cell at whose value a search may stop.
#[derive(Clone, Copy)]
pub(crate) struct Goal<'a> {
    pub(crate) cell: Cell,
    /// A lower bound on the cost from a cell to this one.
    pub(crate) estimate: &'a dyn Fn(Cell) -> u64,
}

#[derive(Clone, Copy, Debug)]
struct Tile {
    /// Its key: the least value that has changed since the last visit, plus any estimate.
    due: u32,
    is_written: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Relaxer {
    /// Of the map, and of its tiles.
    shape: (usize, usize),
    tiling: (usize, usize),
    tiles: Vec<Tile>,
    /// The tiles whose windows hold all that has been written.
    written: Vec<usize>,
    /// A tile's key in the upper half, and its number in the lower.
    queue: BinaryHeap<Reverse<u64>>,
}

impl Relaxer {
    /// Makes all of `field` unreached. It must be empty, forgotten, or as the last search left it.
    pub(crate) fn begin(&mut self, grid: &Grid, field: &mut Vec<u32>) {
        let shape @ (rows, columns) = grid.open_cells().shape();
        let idle = Tile { due: UNREACHED, is_written: false };
        if shape == self.shape && !field.is_empty() && self.written.len() < self.tiles.len() / 4 {
            self.each_written_row(field, |cells| cells.fill(UNREACHED));
            self.written.iter().for_each(|&tile| self.tiles[tile] = idle);
        } else {
            field.clear();
            field.resize(rows * columns, UNREACHED);
            let tiles = |cells: usize| cells.saturating_sub(2).div_ceil(TILE).max(1);
            (self.shape, self.tiling) = (shape, (tiles(rows), tiles(columns)));
            self.tiles.clear();
            self.tiles.resize(self.tiling.0 * self.tiling.1, idle);
        }
        self.written.clear();
    }

    /// The next field may hold anything.
    pub(crate) fn forget_field(&mut self) {
        self.shape = (0, 0);
    }

    /// Gives an open cell a value to start at.
    #[inline]
    pub(crate) fn add_source(&mut self, field: &mut [u32], (row, column): Cell, start: u32) {
        // Any start above the most is past the limit, but must not read as unreached.
        let (start, value) = (start.min(MOST + 1), &mut field[row * self.shape.1 + column]);
        *value = start.min(*value);
        let owner = |cell: usize, tiles: usize| (cell.saturating_sub(1) / TILE).min(tiles - 1);
        self.lower(owner(row, self.tiling.0) * self.tiling.1 + owner(column, self.tiling.1), start);
    }

    /// Relaxes the field, and leaves the cells past `limit` unreached. Tells whether there may be
    /// such cells; with no goal, whether there are.
    pub(crate) fn run(
        &mut self,
        level: Level,
        ground: Ground<'_>,
        field: &mut [u32],
        limit: u32,
        goal: Option<Goal<'_>>,
    ) -> bool {
        let (down, across) = self.tiling;
        // A key that does not fit is past the limit anyway.
        let key_of = |(row, column): Cell, value: u32| {
            let Some(Goal { cell, estimate }) = goal else { return value };
            let nearest =
                |goal: usize, tile: usize| goal.clamp(tile * TILE, tile * TILE + SIDE - 1);
            let rest = estimate((nearest(cell.0, row), nearest(cell.1, column)));
            (u64::from(value) + rest).min((MOST + 1).into()) as u32
        };
        let entry = |key: u32, tile: usize| Reverse(u64::from(key) << 32 | tile as u64);
        self.queue.clear();
        self.queue.extend(self.written.iter().map(|&tile| {
            let due = &mut self.tiles[tile].due;
            *due = key_of((tile / across, tile % across), *due);
            entry(*due, tile)
        }));
        let visit =
            match (ground.neighbours != Neighbours::Four, ground.grid.thin_walls().is_some()) {
                (false, false) => visit::<false, false>,
                (false, true) => visit::<false, true>,
                (true, false) => visit::<true, false>,
                (true, true) => visit::<true, true>,
            };

        let (mut greatest, mut is_cut_short) = (0, false);
        while let Some(Reverse(first)) = self.queue.pop() {
            let (key, tile) = ((first >> 32) as u32, first as u32 as usize);
            if key != self.tiles[tile].due {
                continue;
            }
            is_cut_short = key > limit;
            let best = goal.map_or(UNREACHED, |it| field[it.cell.0 * self.shape.1 + it.cell.1]);
            if is_cut_short || key >= best {
                break;
            }
            let (row, column) = (tile / across, tile % across);
            let visit = visit(level, ground, field, (row * TILE, column * TILE));
            greatest = greatest.max(visit.greatest);
            for part in ones(visit.changed_parts.into()) {
                let row = (row + part / 3).saturating_sub(1).min(down - 1);
                let column = (column + part % 3).saturating_sub(1).min(across - 1);
                let (other, key) =
                    (row * across + column, key_of((row, column), visit.least[part]));
                if self.lower(other, key) {
                    self.queue.push(entry(key, other));
                }
            }
            self.tiles[tile].due = UNREACHED;
        }

        let mut has_cut = false;
        if is_cut_short || greatest > limit {
            self.each_written_row(field, |cells| {
                for value in cells {
                    has_cut |= limit < *value && *value != UNREACHED;
                    *value = if limit < *value { UNREACHED } else { *value };
                }
            });
        }
        has_cut || is_cut_short && goal.is_some()
    }

    /// Gives a tile a key, and tells whether that is its least so far.
    #[inline]
    fn lower(&mut self, number: usize, key: u32) -> bool {
        let tile = &mut self.tiles[number];
        if !std::mem::replace(&mut tile.is_written, true) {
            self.written.push(number);
        }
        let is_least = key < tile.due;
        tile.due = tile.due.min(key);
        is_least
    }

    /// Some cells come twice.
    #[inline]
    fn each_written_row(&self, field: &mut [u32], mut change: impl FnMut(&mut [u32])) {
        let (rows, columns) = self.shape;
        for tile in &self.written {
            let (top, left) = (tile / self.tiling.1 * TILE, tile % self.tiling.1 * TILE);
            for row in top..rows.min(top + SIDE) {
                let cells = &mut field[row * columns + left..];
                // To run on into the next row does no harm, and a fixed length is quicker.
                match cells.first_chunk_mut::<SIDE>() {
                    Some(cells) => change(cells),
                    None => change(cells),
                }
            }
        }
    }
}

fn visit<const DIAGONALS: bool, const WALLS: bool>(
    level: Level,
    ground: Ground<'_>,
    field: &mut [u32],
    corner: Cell,
) -> Visit {
    dispatch!(level, simd => window::visit::<_, DIAGONALS, WALLS>(simd, ground, field, corner))
}
