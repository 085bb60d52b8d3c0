//! A search within 64 by 64 cells: a small map, or a few steps on a large one.
//!
//! Each row is one word, and a step shifts all rows at once. So the map is read, and the result
//! written, a row at a time, and no branch depends on where the walls are.

mod depths;
mod front;
mod lister;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x16, u64x8};

use self::depths::Depths;
use self::lister::Lister;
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
    fn bands<S: Simd, const BANDS: usize>(&self, simd: S) -> [u64x8<S>; BANDS] {
        let mut bands = [u64x8::splat(simd, 0); BANDS];
        for (band, words) in bands.iter_mut().enumerate() {
            *words = self.band(simd, band);
        }
        bands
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

    /// The index of each row's first cell.
    #[inline(always)]
    fn starts(self) -> impl Iterator<Item = usize> {
        let (top, left) = self.top_left;
        (top..top + self.rows).map(move |row| row * self.stride + left)
    }
}

/// The buffers. A search gives `None` if its front is so thin that a queue does better.
#[derive(Clone, Debug, Default)]
pub(crate) struct Patcher {
    reached: Rows,
    depths: Depths,
}

impl Patcher {
    pub(crate) fn flood(
        &mut self,
        level: Level,
        patch: Patch,
        task: Task<'_>,
        reached: &mut CellSet,
    ) -> Option<Ending> {
        let ending = front::spread(level, patch, task, &mut self.reached, Record::Nothing)?;
        let rows = patch.starts().zip(self.reached.words().iter().copied());
        reached.assign(task.grid.open_cells(), rows);
        Some(ending)
    }

    /// Finds the distances, for [`write_distances`](Self::write_distances).
    pub(crate) fn measure(&mut self, level: Level, patch: Patch, task: Task<'_>) -> Option<Ending> {
        front::spread(level, patch, task, &mut self.reached, Record::Depths(&mut self.depths))
    }

    /// The rest of `steps` must be unreached.
    pub(crate) fn write_distances(
        &mut self,
        level: Level,
        patch: Patch,
        depth: u32,
        steps: &mut [u32],
    ) {
        dispatch!(level, simd => self.depths.write(simd, patch, depth, &self.reached, steps))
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
        let lister = Lister::new(patch, cells, bounds);
        front::spread(level, patch, task, &mut self.reached, Record::Cells(lister))
    }
}

/// What is kept of each layer. One search serves all kinds, since it is slow to compile.
enum Record<'a> {
    Nothing,
    Depths(&'a mut Depths),
    Cells(Lister<'a>),
}
