//! A search within 64 by 64 cells: a small map, or a few steps on a large one.
//!
//! Each row is one word, and a step shifts all rows at once. So the map is read, and the result
//! written, a row at a time, and no branch depends on where the walls are.

mod depths;
mod front;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x16, u64x8};

use self::depths::Depths;
use self::front::Front;
use crate::bits::low_bits;
use crate::cell::UNREACHED;
use crate::plane::write;
use crate::task::{Ending, Task};
use crate::{Cell, CellSet};

const SIDE: usize = 64;
/// The rows in a vector.
const BAND: usize = 8;

/// A word for each row.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Rows([[u64; BAND]; SIDE / BAND]);

impl Rows {
    #[inline(always)]
    fn band<S: Simd>(&self, simd: S, band: usize) -> u64x8<S> {
        u64x8::from_slice(simd, &self.0[band % (SIDE / BAND)])
    }

    #[inline(always)]
    fn set_band<S: Simd>(&mut self, band: usize, words: u64x8<S>) {
        words.store_slice(&mut self.0[band % (SIDE / BAND)]);
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        self.0.as_flattened()
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        self.0.as_flattened_mut()
    }
}

/// The part of a grid that a search can reach.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patch {
    top_left: Cell,
    rows: usize,
    columns: usize,
    /// The columns of the grid.
    stride: usize,
}

impl Patch {
    /// `None` unless the task is small enough.
    #[inline]
    pub(crate) fn around(task: Task<'_>) -> Option<Self> {
        // One step more tells whether the limit was reached.
        let reach = (task.step_limit as usize).min(SIDE) + 1;
        let (mut first, mut last) = (task.sources.first()?.cell(), (0, 0));
        for (row, column) in task.sources.iter().map(|source| source.cell()) {
            (first, last) =
                ((first.0.min(row), first.1.min(column)), (last.0.max(row), last.1.max(column)));
        }
        let (top, left) = (first.0.saturating_sub(reach), first.1.saturating_sub(reach));
        let rows = task.grid.rows().min(last.0 + reach + 1) - top;
        let columns = task.grid.columns().min(last.1 + reach + 1) - left;
        let patch = Self { top_left: (top, left), rows, columns, stride: task.grid.columns() };
        (rows <= SIDE && columns <= SIDE).then_some(patch)
    }

    /// Undoes [`Patcher::write_distances`].
    #[inline]
    pub(crate) fn wipe(self, level: Level, steps: &mut [u32]) {
        dispatch!(level, simd => {
            for start in self.starts() {
                for column in (0..self.columns).step_by(16) {
                    write(u32x16::splat(simd, UNREACHED), &mut steps[start + column..]);
                }
            }
        })
    }

    #[inline(always)]
    fn bands(self) -> usize {
        self.rows.div_ceil(BAND)
    }

    /// The index of each row's first cell.
    #[inline(always)]
    fn starts(self) -> impl Iterator<Item = usize> {
        let (top, left) = self.top_left;
        (top..top + self.rows).map(move |row| row * self.stride + left)
    }

    #[inline(always)]
    fn read(self, cells: &CellSet, rows: &mut Rows) {
        let inside = low_bits(self.columns);
        rows.0[self.bands() - 1] = [0; BAND];
        for (word, start) in rows.words_mut().iter_mut().zip(self.starts()) {
            *word = cells.bits_from(start) & inside;
        }
    }
}

/// The buffers. A search gives `None` if its front is so thin that a queue does better.
#[derive(Clone, Debug, Default)]
pub(crate) struct Patcher {
    front: Front,
    depths: Depths,
    layer: Rows,
}

impl Patcher {
    pub(crate) fn flood(
        &mut self,
        level: Level,
        patch: Patch,
        task: Task<'_>,
        reached: &mut CellSet,
    ) -> Option<Ending> {
        let ending = dispatch!(level, simd => self.front.spread(simd, patch, task, &mut ()))?;
        let rows = patch.starts().zip(self.front.reached.words().iter().copied());
        reached.assign(task.grid.open_cells(), rows);
        Some(ending)
    }

    /// Finds the distances, for [`write_distances`](Self::write_distances).
    pub(crate) fn measure(&mut self, level: Level, patch: Patch, task: Task<'_>) -> Option<Ending> {
        dispatch!(level, simd => self.front.spread(simd, patch, task, &mut self.depths))
    }

    /// The rest of `steps` must be unreached.
    pub(crate) fn write_distances(
        &mut self,
        level: Level,
        patch: Patch,
        depth: u32,
        steps: &mut [u32],
    ) {
        dispatch!(level, simd => self.depths.write(simd, patch, depth, &self.front.reached, steps))
    }

    /// Lists the cells, layer after layer, in `cells`. `bounds` gets a 0, and then where each ends.
    pub(crate) fn layers(
        &mut self,
        level: Level,
        patch: Patch,
        task: Task<'_>,
        cells: &mut Vec<Cell>,
        bounds: &mut Vec<usize>,
    ) -> Option<Ending> {
        bounds.clear();
        bounds.push(0);
        cells.resize(cells.len().max(patch.rows * patch.columns + 2), (0, 0));
        let layer = &mut self.layer;
        let mut lister =
            Lister { top_left: patch.top_left, layer, rows: 0, cells, bounds, count: 0 };
        dispatch!(level, simd => self.front.spread(simd, patch, task, &mut lister))
    }
}

/// Is shown each layer of a search, a band at a time. The sources are layer 0.
trait Watcher {
    /// `before` holds the earlier layers.
    #[inline(always)]
    fn see<S: Simd>(&mut self, _depth: u32, _band: usize, _before: u64x8<S>, _layer: u64x8<S>) {}

    /// The layer is whole, and within the step limit.
    #[inline(always)]
    fn end_layer(&mut self) {}
}

impl Watcher for () {}

struct Lister<'a> {
    top_left: Cell,
    layer: &'a mut Rows,
    /// A bit for each row of the layer that has a cell.
    rows: u64,
    cells: &'a mut [Cell],
    count: usize,
    bounds: &'a mut Vec<usize>,
}

impl Watcher for Lister<'_> {
    #[inline(always)]
    fn see<S: Simd>(&mut self, _: u32, band: usize, _: u64x8<S>, layer: u64x8<S>) {
        self.layer.set_band(band, layer);
        self.rows |= layer.simd_ne(0).to_bitmask() << (BAND * band);
    }

    #[inline(always)]
    fn end_layer(&mut self) {
        let ((top, left), mut count) = (self.top_left, self.count);
        for row in crate::bits::ones(std::mem::take(&mut self.rows)) {
            // Most rows have one cell or two. To write two anyway saves a branch.
            let mut columns = self.layer.words()[row];
            while columns != 0 {
                let others = columns & (columns - 1);
                let cell = |bits: u64| (top + row, left + bits.trailing_zeros() as usize);
                self.cells[count..count + 2].copy_from_slice(&[cell(columns), cell(others)]);
                count += 1 + usize::from(others != 0);
                columns = others & others.wrapping_sub(1);
            }
        }
        self.count = count;
        self.bounds.push(count);
    }
}
