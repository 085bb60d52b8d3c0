//! The open cells four times over, so that a look in any straight direction is a look along a word.
//!
//! Each copy is a row of bits for each *lane*: a row or a column of the map, forwards or backwards.
//! A blocked frame ends every lane, and lies beside the first and the last.

use crate::{Cell, CellSet};

/// The bits of a word that are sure to be cells, when it is read from any bit of a byte.
pub(super) const SIGHT: usize = 57;

/// By way: up, down, left and right.
#[derive(Clone, Debug)]
pub(super) struct Lanes([Lane; 4]);

#[derive(Clone, Debug)]
pub(super) struct Lane {
    bytes: Vec<u8>,
    /// The bits from one lane to the next.
    stride: usize,
    /// A cell's bit is `origin + row * factors.0 + column * factors.1`, all wrapping around.
    origin: usize,
    factors: (usize, usize),
}

impl Lanes {
    pub(super) fn new(open: &CellSet) -> Self {
        let (rows, columns) = open.shape();
        let (mut right, mut down) = (Lane::blank(rows, columns), Lane::blank(columns, rows));
        down.factors = (down.factors.1, down.factors.0);
        for top in (0..rows).step_by(64) {
            for left in (0..columns).step_by(64) {
                let mut block = [0; 64];
                for (row, word) in (top..rows).zip(&mut block) {
                    *word = open.row_word(row, left / 64);
                    right.add((row, left), *word);
                }
                transpose(&mut block);
                (left..columns).zip(block).for_each(|(column, word)| down.add((top, column), word));
            }
        }
        Self([down.reversed(), down, right.reversed(), right])
    }

    #[inline(always)]
    pub(super) fn along(&self, way: usize) -> &Lane {
        &self.0[way % 4]
    }

    pub(super) fn set_open(&mut self, cell: Cell, is_open: bool) {
        for lane in &mut self.0 {
            let bit = lane.bit_of(cell);
            let byte = &mut lane.bytes[bit / 8];
            *byte = *byte & !(1 << (bit % 8)) | u8::from(is_open) << (bit % 8);
        }
    }
}

impl Lane {
    fn blank(lanes: usize, length: usize) -> Self {
        let stride = (length + 1).next_multiple_of(8);
        // A word may be read at either end.
        let bytes = vec![0; 8 + (lanes + 2) * stride / 8 + 8];
        Self { bytes, stride, origin: 64 + stride, factors: (stride, 1) }
    }

    /// Opens the cells from one that starts a byte on.
    fn add(&mut self, cell: Cell, cells: u64) {
        let bit = self.bit_of(cell);
        let word = self.word_from(bit) | cells;
        self.bytes[bit / 8..][..8].copy_from_slice(&word.to_le_bytes());
    }

    fn reversed(&self) -> Self {
        Self {
            bytes: self.bytes.iter().rev().map(|byte| byte.reverse_bits()).collect(),
            stride: self.stride,
            origin: 8 * self.bytes.len() - 1 - self.origin,
            factors: (self.factors.0.wrapping_neg(), self.factors.1.wrapping_neg()),
        }
    }

    #[inline(always)]
    pub(super) fn bit_of(&self, (row, column): Cell) -> usize {
        let offset =
            row.wrapping_mul(self.factors.0).wrapping_add(column.wrapping_mul(self.factors.1));
        self.origin.wrapping_add(offset)
    }

    /// The cells from `bit` on, between those of the lanes on either side.
    #[inline(always)]
    pub(super) fn view(&self, bit: usize) -> [u64; 3] {
        [self.word_from(bit - self.stride), self.word_from(bit), self.word_from(bit + self.stride)]
    }

    #[inline(always)]
    pub(super) fn word_from(&self, bit: usize) -> u64 {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&self.bytes[bit / 8..bit / 8 + 8]);
        u64::from_le_bytes(bytes) >> (bit % 8)
    }
}

/// Bit `i` of word `j` becomes bit `j` of word `i`, by swapping ever smaller squares.
fn transpose(words: &mut [u64; 64]) {
    for width in [32, 16, 8, 4, 2, 1] {
        let lower_halves = u64::MAX / ((1 << width) + 1);
        for group in words.chunks_exact_mut(2 * width) {
            let (first, second) = group.split_at_mut(width);
            for (a, b) in first.iter_mut().zip(second) {
                let differing = (*a >> width ^ *b) & lower_halves;
                (*a, *b) = (*a ^ differing << width, *b ^ differing);
            }
        }
    }
}
