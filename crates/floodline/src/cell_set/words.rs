//! Access by words, and by the index `row * columns + column`.

use super::CellSet;
use crate::bits::low_bits;
use crate::{Cell, Error};

impl CellSet {
    /// Stands in a buffer that has not been used yet, without allocating. It has no cells at all.
    pub(crate) fn placeholder() -> Self {
        Self { rows: 0, columns: 0, words: Vec::new(), used: 0..0 }
    }

    /// Becomes the empty set of `other`'s shape.
    pub(crate) fn reset_like(&mut self, other: &Self) {
        (self.rows, self.columns) = other.shape();
        self.words.clear();
        self.words.resize(other.words.len(), 0);
        self.used = 0..0;
    }

    /// Takes `other`'s shape, and the cells of `pieces`: each an index and the bits from there on.
    /// It passes only over the words from its first member to its last.
    #[inline]
    pub(crate) fn assign(&mut self, other: &Self, pieces: impl Iterator<Item = (usize, u64)>) {
        if self.shape() == other.shape() {
            self.words[self.used.clone()].fill(0);
        } else {
            self.reset_like(other);
        }
        let (mut first, mut end) = (usize::MAX, 0);
        for (index, bits) in pieces {
            self.add_bits(index, bits);
            (first, end) = (first.min(index / 64), end.max(index / 64 + 2));
        }
        self.used = first.min(end)..end;
    }

    #[inline]
    pub(super) fn words_mut(&mut self) -> &mut [u64] {
        self.used = 0..self.words.len();
        &mut self.words
    }

    #[inline]
    pub(crate) fn check_shape(&self, expected: (usize, usize)) -> Result<(), Error> {
        let found = self.shape();
        if expected == found { Ok(()) } else { Err(Error::ShapeMismatch { expected, found }) }
    }

    #[inline]
    pub(crate) fn shape(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    #[inline]
    pub(crate) fn index_of(&self, (row, column): Cell) -> Result<usize, Error> {
        if row < self.rows && column < self.columns {
            Ok(row * self.columns + column)
        } else {
            Err(Error::Outside((row, column)))
        }
    }

    #[inline]
    pub(crate) fn contains_index(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// [`contains`](Self::contains), with all that it needs copied, so that it can stay in registers.
    #[inline]
    pub(crate) fn member_test(&self) -> impl Fn(Cell) -> bool {
        let (rows, columns, words) = (self.rows, self.columns, &self.words[..]);
        move |(row, column)| {
            let index = row.wrapping_mul(columns).wrapping_add(column);
            row < rows && column < columns && words[index / 64] >> (index % 64) & 1 == 1
        }
    }

    /// All cells by index, 64 to a word, lowest bit first. Rows are not padded; the bits past the
    /// last cell are 0.
    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    /// The 64 cells from `index` on, which may run into the following rows.
    #[inline]
    pub(crate) fn bits_from(&self, index: usize) -> u64 {
        let pair = &self.words[index / 64..][..2];
        ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (index % 64)) as u64
    }

    /// Columns `64 * word..` of a row, with 0 past its end. A row has `columns.div_ceil(64)` words.
    #[inline]
    pub(crate) fn row_word(&self, row: usize, word: usize) -> u64 {
        self.bits_from(row * self.columns + word * 64) & low_bits(self.columns - word * 64)
    }

    /// Adds up to 64 cells from `index` on. No bit may lie past the last cell.
    #[inline]
    pub(crate) fn add_bits(&mut self, index: usize, bits: u64) {
        let bits = u128::from(bits) << (index % 64);
        let pair = &mut self.words_mut()[index / 64..][..2];
        pair[0] |= bits as u64;
        pair[1] |= (bits >> 64) as u64;
    }

    /// Replaces `count` cells, at most 64, from `index` on.
    #[inline]
    pub(crate) fn write_bits(&mut self, index: usize, count: usize, bits: u64) {
        let mask = u128::from(low_bits(count)) << (index % 64);
        let pair = &mut self.words_mut()[index / 64..][..2];
        let old = u128::from(pair[1]) << 64 | u128::from(pair[0]);
        let new = old & !mask | u128::from(bits) << (index % 64) & mask;
        (pair[0], pair[1]) = (new as u64, (new >> 64) as u64);
    }
}
