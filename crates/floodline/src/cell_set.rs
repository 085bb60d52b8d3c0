//! A set of cells, one bit each.

use std::fmt;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use crate::bits::{low_bits, ones};
use crate::{Cell, Error};

/// The most cells that a [`CellSet`] or a [`Grid`](crate::Grid) may have: 2^28.
pub const MAX_CELLS: usize = 1 << 28;

/// A set of the cells of a rectangle, at one bit a cell.
///
/// ```
/// use floodline::CellSet;
///
/// let mut trees = CellSet::new(2, 4)?;
/// trees.set_row(0, b".T.t", b"Tt")?;
/// trees.insert((1, 0))?;
/// assert_eq!(trees.iter().collect::<Vec<_>>(), [(0, 1), (0, 3), (1, 0)]);
/// # Ok::<(), floodline::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CellSet {
    rows: usize,
    columns: usize,
    /// Bit `row * columns + column`. Rows are not padded, so a thin shape costs no more than a
    /// square one. The bits past the last cell are 0, and include a whole word, so that any 64 bits
    /// can be read at once.
    words: Vec<u64>,
}

impl CellSet {
    /// An empty set.
    ///
    /// # Errors
    /// [`Error::BadShape`] if a side is 0 or there are more than [`MAX_CELLS`] cells.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        match rows.checked_mul(columns) {
            Some(cells @ 1..=MAX_CELLS) => {
                Ok(Self { rows, columns, words: vec![0; cells.div_ceil(64) + 1] })
            }
            _ => Err(Error::BadShape { rows, columns }),
        }
    }

    /// The set of all cells.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn full(rows: usize, columns: usize) -> Result<Self, Error> {
        let mut set = Self::new(rows, columns)?;
        let cells = rows * columns;
        set.words[..cells / 64].fill(u64::MAX);
        set.words[cells / 64] = low_bits(cells % 64);
        Ok(set)
    }

    /// The cells for which `is_member` holds. It is called once for each cell, row by row.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut is_member: impl FnMut(Cell) -> bool,
    ) -> Result<Self, Error> {
        let mut set = Self::new(rows, columns)?;
        for row in 0..rows {
            for first in (0..columns).step_by(64) {
                let count = (columns - first).min(64);
                let bits = (0..count)
                    .fold(0, |bits, bit| bits | u64::from(is_member((row, first + bit))) << bit);
                set.write_bits(row * columns + first, count, bits);
            }
        }
        Ok(set)
    }

    /// The given cells, which may repeat.
    ///
    /// # Errors
    /// As for [`new`](Self::new) and [`insert`](Self::insert).
    pub fn from_cells(
        rows: usize,
        columns: usize,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, Error> {
        let mut set = Self::new(rows, columns)?;
        for cell in cells {
            set.insert(cell)?;
        }
        Ok(set)
    }

    /// The height of the rectangle.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width of the rectangle.
    #[inline]
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Whether the cell is a member. A cell outside the rectangle is not.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.index_of(cell).is_ok_and(|index| self.contains_index(index))
    }

    /// Adds a cell, and tells whether it is new.
    ///
    /// # Errors
    /// [`Error::Outside`] if the cell is outside the rectangle.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> Result<bool, Error> {
        let index = self.index_of(cell)?;
        let is_new = !self.contains_index(index);
        self.words[index / 64] |= 1 << (index % 64);
        Ok(is_new)
    }

    /// Takes a cell out, and tells whether it was a member.
    pub fn remove(&mut self, cell: Cell) -> bool {
        let Ok(index) = self.index_of(cell) else { return false };
        let was_member = self.contains_index(index);
        self.words[index / 64] &= !(1 << (index % 64));
        was_member
    }

    /// The number of members, counted 64 cells at a time.
    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are no members.
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The members, row by row. Gaps are skipped 64 cells at a time.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        let (mut row, mut row_start) = (0, 0);
        let words = self.words.iter().enumerate().filter(|&(_, &word)| word != 0);
        words.flat_map(|(at, &word)| ones(word).map(move |bit| at * 64 + bit)).map(move |index| {
            if index - row_start >= self.columns {
                row = index / self.columns;
                row_start = row * self.columns;
            }
            (row, index - row_start)
        })
    }

    /// Whether `other` contains every member. The shapes may differ.
    pub fn is_subset(&self, other: &Self) -> bool {
        if self.shape() == other.shape() {
            self.words
                .iter()
                .zip(&other.words)
                .fold(0, |extra, (ours, theirs)| extra | ours & !theirs)
                == 0
        } else {
            self.iter().all(|cell| other.contains(cell))
        }
    }

    /// Replaces a row with the columns whose byte is one of `members`. It reads 64 bytes at a time.
    ///
    /// # Errors
    /// [`Error::Outside`] if there is no such row; [`Error::ShapeMismatch`] unless there is a byte
    /// for each column.
    pub fn set_row(&mut self, row: usize, bytes: &[u8], members: &[u8]) -> Result<(), Error> {
        let start = self.index_of((row, 0))?;
        if bytes.len() != self.columns {
            return Err(Error::ShapeMismatch {
                expected: (1, self.columns),
                found: (1, bytes.len()),
            });
        }
        dispatch!(Level::new(), simd => self.write_matches(simd, start, bytes, members));
        Ok(())
    }

    #[inline(always)]
    fn write_matches<S: Simd>(&mut self, simd: S, start: usize, bytes: &[u8], members: &[u8]) {
        if bytes.len() < 64 {
            let mut padded = [0; 64];
            padded[..bytes.len()].copy_from_slice(bytes);
            return self.write_bits(start, bytes.len(), matches(simd, &padded, members));
        }
        // The two ends overlap the middle, which can then be stored as whole words.
        let last = bytes.len() - 64;
        self.write_bits(start, 64, matches(simd, &bytes[..64], members));
        self.write_bits(start + last, 64, matches(simd, &bytes[last..], members));
        let first_word = start.div_ceil(64);
        let middle = bytes[first_word * 64 - start..].chunks_exact(64);
        for (word, chunk) in self.words[first_word..].iter_mut().zip(middle) {
            *word = matches(simd, chunk, members);
        }
    }
}

/// Access by words and by the index `row * columns + column`.
impl CellSet {
    /// Stands in a buffer that has not been used yet, without allocating. It has no cells at all.
    pub(crate) fn placeholder() -> Self {
        Self { rows: 0, columns: 0, words: Vec::new() }
    }

    /// Becomes the empty set of `other`'s shape.
    pub(crate) fn reset_like(&mut self, other: &Self) {
        (self.rows, self.columns) = other.shape();
        self.words.clear();
        self.words.resize(other.words.len(), 0);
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
        let pair = &mut self.words[index / 64..][..2];
        pair[0] |= bits as u64;
        pair[1] |= (bits >> 64) as u64;
    }

    /// Replaces `count` cells, at most 64, from `index` on.
    #[inline]
    pub(crate) fn write_bits(&mut self, index: usize, count: usize, bits: u64) {
        let mask = u128::from(low_bits(count)) << (index % 64);
        let pair = &mut self.words[index / 64..][..2];
        let old = u128::from(pair[1]) << 64 | u128::from(pair[0]);
        let new = old & !mask | u128::from(bits) << (index % 64) & mask;
        (pair[0], pair[1]) = (new as u64, (new >> 64) as u64);
    }
}

/// A bit for each of 64 bytes: whether it is one of `members`.
#[inline(always)]
fn matches<S: Simd>(simd: S, bytes: &[u8], members: &[u8]) -> u64 {
    let bytes = u8x64::from_slice(simd, bytes);
    let mut bits = 0;
    for &member in members {
        bits |= bytes.simd_eq(member).to_bitmask();
    }
    bits
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CellSet({} by {}) ", self.rows, self.columns)?;
        f.debug_set().entries(self.iter()).finish()
    }
}
