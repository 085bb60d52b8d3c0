//! Positions in the queue's framed map.

use crate::cell::UNREACHED;
use crate::{Cell, Direction};

/// A bit of an entry that the cells reached from it inherit. No position in the frame is this
/// large.
pub(super) const MARK: u32 = 1 << 31;

/// Converts between cells and entries, which are positions in the framed map.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Frame {
    rows: usize,
    columns: usize,
    stride: usize,
    /// 2^64 / stride, rounded up: multiplying by it divides exactly, at a fraction of the cost.
    reciprocal: u64,
}

impl Frame {
    pub(crate) fn new(rows: usize, columns: usize) -> Self {
        // A long row of distances takes an odd number of cache lines, or a column would crowd into
        // a few sets.
        let stride =
            if columns < 256 { columns + 1 } else { (columns + 17).next_multiple_of(32) - 16 };
        Self { rows, columns, stride, reciprocal: u64::MAX / stride as u64 + 1 }
    }

    #[inline]
    pub(super) fn stride(self) -> usize {
        self.stride
    }

    /// The positions up to the last cell.
    fn len(self) -> usize {
        (self.rows + 1) * self.stride
    }

    #[inline]
    pub(crate) fn entry(self, (row, column): Cell) -> u32 {
        ((row + 1) * self.stride + column + 1) as u32
    }

    #[inline]
    pub(crate) fn cell(self, entry: u32) -> Cell {
        let position = (entry & !MARK) as usize;
        let framed_row = ((position as u128 * u128::from(self.reciprocal)) >> 64) as usize;
        (framed_row - 1, position - framed_row * self.stride - 1)
    }

    /// `row * columns + column`.
    #[inline]
    pub(crate) fn index(self, entry: u32) -> usize {
        let (row, column) = self.cell(entry);
        row * self.columns + column
    }

    /// The offset of each neighbour, in the order of
    /// [`Neighbours::directions`](crate::Neighbours::directions).
    #[inline]
    pub(super) fn offsets(self) -> [isize; 8] {
        Direction::strides(self.stride)
    }

    /// Gives a field a place for each cell, and room to be spread out. A field of this grid keeps
    /// its values.
    pub(super) fn fit(self, field: &mut Vec<u32>) {
        if field.capacity() < self.len() {
            // Fresh zeros come from the system without being written.
            *field = vec![0; self.len()];
        }
        field.resize(self.rows * self.columns, 0);
    }

    /// Moves a field's rows apart, so that an entry is its index. That is cheaper than converting
    /// each entry.
    pub(crate) fn spread_out(self, field: &mut Vec<u32>, is_stale: bool) {
        let columns = self.columns;
        if is_stale {
            field.clear();
            field.reserve_exact(self.len());
        }
        field.resize(self.len(), UNREACHED);
        for row in (0..self.rows).rev().filter(|_| !is_stale) {
            field.copy_within(row * columns..(row + 1) * columns, self.entry((row, 0)) as usize);
        }
    }

    /// Undoes [`spread_out`](Self::spread_out).
    pub(crate) fn close_up(self, field: &mut Vec<u32>) {
        let columns = self.columns;
        for row in 0..self.rows {
            let start = self.entry((row, 0)) as usize;
            field.copy_within(start..start + columns, row * columns);
        }
        field.truncate(self.rows * columns);
    }
}
