//! The queue: one cell at a time, for thin fronts.
//!
//! Each cell is a byte, 1 while it is free to enter. A frame of 0s goes around the map, so a
//! neighbour is a fixed offset away and never needs a test for the edge. What follows a row is also
//! the next row's left side.
//!
//! ```text
//!   . . #        0 0 0 0
//!   . # .   ->   0 1 1 0        up: -4   down: +4   left: -1   right: +1
//!                0 1 0 1
//!                0 0 0 0 0
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x64};

use super::frame::{Frame, MARK};
use crate::cell::Spot;
use crate::grid::moves_in_row;
use crate::{Cell, CellSet, Grid, Neighbours};

/// About how many cells [`Queue::run`] takes before it returns; few enough to stay in the fastest
/// cache.
const BATCH: usize = 4096;

#[derive(Clone, Debug, Default)]
pub(crate) struct Queue {
    frame: Frame,
    neighbours: Neighbours,
    free: Vec<u8>,
    /// For each position, a bit for each way out. Empty if any free neighbour may be entered.
    moves: Vec<u8>,
    /// The front is `entries[..width]`; the rest is room to grow into.
    entries: Vec<u32>,
    width: usize,
    depth: u32,
    is_branchless: bool,
}

impl Queue {
    /// Starts at `depth` with an empty front, on the open cells that are not in `reached`.
    pub(crate) fn load(
        &mut self,
        level: Level,
        grid: &Grid,
        neighbours: Neighbours,
        reached: Option<&CellSet>,
        depth: u32,
    ) {
        (self.frame, self.neighbours, self.width, self.depth) =
            (Frame::new(grid.rows(), grid.columns()), neighbours, 0, depth);
        self.is_branchless = false;
        // The last 64 bytes let every row be read and written in whole vectors.
        self.free.resize((grid.rows() + 2) * self.frame.stride() + 1 + 64, 0);
        dispatch!(level, simd => self.unpack(simd, grid.open_cells(), reached));
        if grid.is_guarded(neighbours) {
            self.moves.resize(self.free.len(), 0);
            dispatch!(level, simd => self.note_moves(simd, grid));
        } else {
            self.moves.clear();
        }
    }

    #[inline(always)]
    fn unpack<S: Simd>(&mut self, simd: S, open: &CellSet, reached: Option<&CellSet>) {
        let (one, zero) = (u8x64::splat(simd, 1), u8x64::splat(simd, 0));
        let (frame, (rows, columns)) = (self.frame, open.shape());
        self.free[..=frame.stride()].fill(0);
        for row in 0..rows {
            let start = frame.entry((row, 0)) as usize;
            for column in (0..columns).step_by(64) {
                let index = row * columns + column;
                let bits =
                    open.bits_from(index) & !reached.map_or(0, |reached| reached.bits_from(index));
                let bytes = mask8x64::from_bitmask(simd, bits).select(one, zero);
                bytes.store_slice(&mut self.free[start + column..][..64]);
            }
            self.free[start + columns..start + frame.stride()].fill(0);
        }
        self.free[(rows + 1) * frame.stride()..].fill(0);
    }

    #[inline(always)]
    fn note_moves<S: Simd>(&mut self, simd: S, grid: &Grid) {
        let (open, walls) = (grid.open_cells(), grid.thin_walls());
        for row in 0..grid.rows() {
            let start = self.frame.entry((row, 0)) as usize;
            for word in 0..grid.columns().div_ceil(64) {
                moves_in_row(simd, open, walls, self.neighbours, (row, word))
                    .store_slice(&mut self.moves[start + 64 * word..][..64]);
            }
        }
    }

    /// Adds a cell to the end of the front. `mark` is 0 or [`MARK`].
    #[inline]
    pub(crate) fn push(&mut self, spot: Spot, mark: u32) {
        let entry = self.frame.entry(spot.cell());
        self.free[entry as usize] = 0;
        if self.width == self.entries.len() {
            self.entries.push(0);
        }
        self.entries[self.width] = entry | mark;
        self.width += 1;
    }

    /// Adds an open cell to the front, unless it has been reached.
    #[inline]
    pub(crate) fn push_new(&mut self, spot: Spot) {
        if !self.has_reached(spot.cell()) {
            self.push(spot, 0);
        }
    }

    /// Adds to the front those of `sources` that have not been reached, and returns them. The front
    /// must be at `depth`, or empty.
    pub(super) fn join(&mut self, depth: u32, sources: &[u32]) -> &[u32] {
        let before = self.width;
        if self.entries.len() < before + sources.len() {
            self.entries.resize(before + sources.len(), 0);
        }
        let (entries, free, mut width) = (&mut self.entries[..], &mut self.free[..], before);
        for &source in sources {
            entries[width] = source;
            width += usize::from(std::mem::take(&mut free[source as usize]));
        }
        // Such fronts are ragged.
        (self.width, self.depth, self.is_branchless) = (width, depth, true);
        &self.entries[before..width]
    }

    /// The cell must be open.
    #[inline]
    pub(super) fn has_reached(&self, cell: Cell) -> bool {
        self.free[self.frame.entry(cell) as usize] == 0
    }

    pub(crate) fn frame(&self) -> Frame {
        self.frame
    }

    /// The entries at [`depth`](Self::depth), not yet visited. Empty once the search is over.
    pub(crate) fn front(&self) -> &[u32] {
        &self.entries[..self.width]
    }

    /// The depth of the front, or of the last layer once the search is over.
    pub(crate) fn depth(&self) -> u32 {
        self.depth
    }

    /// Whether there is a layer after the front.
    pub(crate) fn can_grow(&self) -> bool {
        let offsets = &self.frame.offsets()[..self.neighbours.directions().len()];
        self.front().iter().any(|&entry| {
            let position = (entry & !MARK) as usize;
            let moves = self.moves.get(position).unwrap_or(&u8::MAX);
            let mut ways = offsets.iter().enumerate().filter(|(way, _)| moves >> way & 1 == 1);
            ways.any(|(_, &offset)| self.free[position.wrapping_add_signed(offset)] != 0)
        })
    }

    /// Makes `reached` the open cells that are no longer free.
    pub(crate) fn save_reached(&self, level: Level, open: &CellSet, reached: &mut CellSet) {
        reached.reset_like(open);
        dispatch!(level, simd => self.pack(simd, open, reached));
    }

    #[inline(always)]
    fn pack<S: Simd>(&self, simd: S, open: &CellSet, reached: &mut CellSet) {
        let (rows, columns) = open.shape();
        for row in 0..rows {
            let start = self.frame.entry((row, 0)) as usize;
            for column in (0..columns).step_by(64) {
                let taken = u8x64::from_slice(simd, &self.free[start + column..][..64])
                    .simd_eq(0)
                    .to_bitmask();
                reached.add_bits(row * columns + column, taken & open.row_word(row, column / 64));
            }
        }
    }

    /// Takes a batch of whole layers, none at depth `until` or past it, and returns the number of
    /// cells taken. `visit` gets each entry in order, and its depth. `MARKS` is [`MARK`] if any has
    /// it.
    #[inline]
    pub(crate) fn run<const MARKS: u32>(
        &mut self,
        until: u32,
        visit: impl FnMut(u32, u32),
    ) -> usize {
        match (self.neighbours == Neighbours::Four, self.moves.is_empty()) {
            (true, true) if self.is_branchless => {
                self.run_batch::<MARKS, 4, false, true>(until, visit)
            }
            (true, true) => self.run_batch::<MARKS, 4, false, false>(until, visit),
            (true, false) => self.run_batch::<MARKS, 4, true, true>(until, visit),
            (false, true) => self.run_batch::<MARKS, 8, false, false>(until, visit),
            (false, false) => self.run_batch::<MARKS, 8, true, false>(until, visit),
        }
    }

    #[inline(never)]
    fn run_batch<
        const MARKS: u32,
        const WAYS: usize,
        const GUARDED: bool,
        const BRANCHLESS: bool,
    >(
        &mut self,
        until: u32,
        mut visit: impl FnMut(u32, u32),
    ) -> usize {
        // Each layer adds an entry, so one test of the tail keeps to both the batch and the depth.
        let tail_limit = self.width + BATCH.min((until - self.depth) as usize);
        // A layer adds at most WAYS entries for each of its own, and never more than there are
        // cells.
        let room = ((WAYS + 1) * tail_limit).min(self.free.len()) + WAYS;
        if self.entries.len() < room {
            self.entries.resize(room, 0);
        }
        let (entries, free, offsets) =
            (&mut self.entries[..room], &mut self.free[..], self.frame.offsets());
        let (mut head, mut tail, mut depth) = (0, self.width, self.depth);
        while head < tail && tail < tail_limit {
            let layer_end = tail;
            while head < layer_end {
                let entry = entries[head];
                let position = (entry & !MARKS) as usize;
                let moves = if GUARDED { self.moves[position] } else { u8::MAX };
                for (way, &offset) in offsets[..WAYS].iter().enumerate() {
                    // A barred way leads to the cell itself, which is not free.
                    let next = position.wrapping_add_signed(offset * isize::from(moves >> way & 1));
                    // In a maze the branch cannot be predicted: better to write every neighbour and
                    // keep the free.
                    if BRANCHLESS || free[next] != 0 {
                        let was_free = std::mem::take(&mut free[next]);
                        entries[tail] = next as u32 | entry & MARKS;
                        tail += if BRANCHLESS { usize::from(was_free) } else { 1 };
                    }
                }
                visit(entry, depth);
                head += 1;
            }
            depth += 1;
        }
        entries.copy_within(head..tail, 0);
        self.width = tail - head;
        self.depth = if head > 0 && head == tail { depth - 1 } else { depth };
        if tail >= BATCH {
            self.is_branchless = !self.is_in_regular_corridors();
        }
        head
    }

    /// Whether most of a sample of the front has one way on, which runs straight or in even stairs.
    /// There the processor predicts the branches.
    fn is_in_regular_corridors(&self) -> bool {
        let ways = &self.frame.offsets()[..4];
        let is_regular = |entry: &&u32| {
            let position = (**entry & !MARK) as usize;
            let mut onward =
                ways.iter().filter(|&&way| self.free[position.wrapping_add_signed(way)] != 0);
            let (Some(&first), None) = (onward.next(), onward.next()) else { return false };
            ways.iter().filter(|&&second| second != -first).any(|&second| {
                (1..=8).all(|steps| {
                    self.free
                        [position.wrapping_add_signed((steps + 1) / 2 * first + steps / 2 * second)]
                        != 0
                })
            })
        };
        let sample = self.front().iter().step_by(self.width / 4 + 1);
        2 * sample.clone().filter(is_regular).count() > sample.len()
    }
}
