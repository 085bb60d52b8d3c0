//! Lists the cells of each layer.
//!
//! A pass takes the lowest cell that is left in each of a band's eight rows, and packs those side by
//! side. A layer has about two cells in a row, so it needs few passes.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::{BAND, Patch};
use crate::Cell;

pub(super) struct Lister<'a> {
    top_left: Cell,
    /// Those from `count` on are room to write in.
    cells: &'a mut [Cell],
    count: usize,
    bounds: &'a mut Vec<usize>,
}

impl<'a> Lister<'a> {
    #[inline]
    pub(super) fn new(patch: Patch, cells: &'a mut Vec<Cell>, bounds: &'a mut Vec<usize>) -> Self {
        bounds.clear();
        bounds.push(0);
        cells.resize(cells.len().max(patch.rows * patch.columns + BAND), (0, 0));
        Self { top_left: patch.top_left, cells, count: 0, bounds }
    }

    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, layer: &[u64x8<S>]) {
        let ((top, left), mut count) = (self.top_left, self.count);
        for (band, &(mut words)) in layer.iter().enumerate() {
            let rows = u64x8::from_slice(words.simd, &[0, 1, 2, 3, 4, 5, 6, 7])
                + (top + band * BAND) as u64;
            while words.simd_ne(0).any_true() {
                let (has_cell, others) = (words.simd_ne(0), words - 1);
                let columns = (others & !words).count_ones() + left as u64;
                let (rows, columns) = (rows.compress(has_cell), columns.compress(has_cell));
                let pairs = [rows.zip_low(columns).to_array(), rows.zip_high(columns).to_array()];
                let pairs = pairs.as_flattened().as_chunks().0;
                for (cell, &[row, column]) in self.cells[count..count + BAND].iter_mut().zip(pairs)
                {
                    *cell = (row as usize, column as usize);
                }
                count += has_cell.to_bitmask().count_ones() as usize;
                words &= others;
            }
        }
        self.count = count;
        self.bounds.push(count);
    }
}
