//! Positions in the queue's framed map.

use super::queue::MARK;
use crate::{Cell, Distances};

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
    pub(crate) fn len(self) -> usize {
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
        let down = self.stride as isize;
        [-down, down, -1, 1, -down - 1, -down + 1, down - 1, down + 1]
    }

    /// Moves a field's rows apart, so that an entry is its index. That is cheaper than converting
    /// each entry.
    pub(crate) fn spread_out(self, field: &mut Vec<u32>, is_stale: bool) {
        let columns = self.columns;
        if is_stale {
            field.clear();
        }
        field.resize(self.len(), Distances::UNREACHED);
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
