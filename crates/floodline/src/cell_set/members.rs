//! Lists the members of a set.

use std::iter::FusedIterator;

use crate::Cell;

/// The members of a [`CellSet`](crate::CellSet), row by row.
#[derive(Clone, Debug)]
pub struct Members<'a> {
    words: &'a [u64],
    next_word: usize,
    /// What is left of the word before that.
    bits: u64,
    columns: usize,
    row: usize,
}

impl<'a> Members<'a> {
    #[inline]
    pub(super) fn of(words: &'a [u64], first_word: usize, columns: usize) -> Self {
        Self { words, next_word: first_word, bits: 0, columns, row: 0 }
    }
}

impl Iterator for Members<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.bits == 0 {
            self.bits = *self.words.get(self.next_word)?;
            self.next_word += 1;
        }
        let index = (self.next_word - 1) * 64 + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        if index - self.row * self.columns >= self.columns {
            self.row = index / self.columns;
        }
        Some((self.row, index - self.row * self.columns))
    }
}

impl FusedIterator for Members<'_> {}
