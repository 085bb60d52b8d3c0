//! Converts between rows of bits and the diamond form, a strip at a time.
//!
//! A strip crosses each row in 64 cells, one column further right in each row. Dealing those out by
//! colour gives a word for each row. Moving bit `i` of every word down by `i` words then turns rows
//! into diagonals:
//!
//! ```text
//!     a a a a        a . . .
//!     b b b b   ->   b a . .      Five passes do it, moving by 1, 2, 4, 8 and 16.
//!     c c c c        c b a .
//!                    . c b a
//! ```
//!
//! The loops are plain ones that the compiler turns into vectors for the level they are dispatched
//! at.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::{HALO, Layout, Strips, TILE, TILE_BITS};
use crate::CellSet;
use crate::bits::low_bits;

/// How far the last bit of a word moves.
const SLANT: usize = 31;
/// Each pass: how far it moves, and which bits.
const PASSES: [(usize, u32); 5] =
    [(1, 0xAAAA_AAAA), (2, 0xCCCC_CCCC), (4, 0xF0F0_F0F0), (8, 0xFF00_FF00), (16, 0xFFFF_0000)];

/// Where a strip crosses the map.
struct Crossing {
    rows: Range<usize>,
    /// The column of the strip's first bit in row 0.
    column: isize,
    /// The words that those rows fall on.
    words: Range<usize>,
}

impl Crossing {
    fn of(layout: &Layout, strip: usize) -> Option<Self> {
        let place = (strip * TILE) as isize - (HALO + layout.shift) as isize;
        let column = 2 * place;
        let clamp = |row: isize| row.clamp(0, layout.rows as isize) as usize;
        let rows = clamp(-63 - column)..clamp(layout.columns as isize - column);
        let first = layout.word(strip, place + rows.start as isize);
        (!rows.is_empty()).then(|| Self { words: first..first + rows.len() + SLANT, rows, column })
    }
}

impl Strips {
    /// A set of a map, with the halo bits.
    pub(super) fn with_halo(level: Level, layout: &Layout, cells: &CellSet) -> Self {
        let mut strips = Self::default();
        strips.clear(layout);
        dispatch!(level, _simd => strips.read_rows(layout, cells, u32::MAX));
        strips
    }

    /// Becomes a set that a search will change.
    pub(crate) fn set_cells(&mut self, level: Level, layout: &Layout, cells: &CellSet) {
        self.clear(layout);
        dispatch!(level, _simd => self.read_rows(layout, cells, TILE_BITS));
    }

    /// Adds the cells to a set of the map's shape.
    pub(crate) fn add_to(&self, level: Level, layout: &Layout, cells: &mut CellSet) {
        dispatch!(level, _simd => self.write_rows(layout, cells));
    }

    #[inline(always)]
    fn read_rows(&mut self, layout: &Layout, cells: &CellSet, kept_bits: u32) {
        let (mut rows, mut words, mut spare) = (Vec::new(), Vec::new(), Vec::new());
        for crossing in (0..layout.strips).filter_map(|strip| Crossing::of(layout, strip)) {
            rows.resize(crossing.rows.len(), 0);
            read_crossing(cells, &crossing, &mut rows);
            for bits in &mut rows {
                *bits = deal(*bits);
            }
            for (colour, strips) in self.0.iter_mut().enumerate() {
                words.clear();
                words.resize(rows.len() + 2 * SLANT, 0);
                for (word, bits) in words[SLANT..].iter_mut().zip(&rows) {
                    *word = (bits >> (32 * colour)) as u32 & kept_bits;
                }
                // Lifting the bits that do not move down comes to the same, given the zeros in
                // front.
                lift(&mut words, &mut spare, u32::MAX);
                strips[crossing.words.clone()].copy_from_slice(&words);
            }
        }
    }

    #[inline(always)]
    fn write_rows(&self, layout: &Layout, cells: &mut CellSet) {
        let (mut rows, mut colours, mut spare) = (Vec::new(), [Vec::new(), Vec::new()], Vec::new());
        for crossing in (0..layout.strips).filter_map(|strip| Crossing::of(layout, strip)) {
            let (even, odd) = (&self.0[0][crossing.words.clone()], &self.0[1][crossing.words]);
            if even.iter().zip(odd).fold(0, |any, (even, odd)| any | even | odd) == 0 {
                continue;
            }
            for (words, strip) in colours.iter_mut().zip([even, odd]) {
                words.clear();
                words.extend_from_slice(strip);
                lift(words, &mut spare, 0);
            }
            rows.resize(crossing.rows.len(), 0);
            for ((bits, &even), &odd) in rows.iter_mut().zip(&colours[0]).zip(&colours[1]) {
                *bits = riffle(u64::from(odd) << 32 | u64::from(even));
            }
            for (&bits, row) in rows.iter().zip(crossing.rows) {
                let column = crossing.column + row as isize;
                cells.add_bits(
                    row * layout.columns + column.max(0) as usize,
                    bits >> (-column).max(0),
                );
            }
        }
    }
}

/// The strip's 64 cells of each row, with 0 for those outside the map.
#[inline(always)]
fn read_crossing(cells: &CellSet, crossing: &Crossing, rows: &mut [u64]) {
    let (columns, top) = (cells.columns(), crossing.rows.start);
    let column = crossing.column + top as isize;
    // The first rows may stick out on the left, and the last ones on the right.
    let (on_left, rest) = rows.split_at_mut(((-column).max(0) as usize).min(rows.len()));
    for (at, bits) in on_left.iter_mut().enumerate() {
        let cells = cells.bits_from((top + at) * columns) & low_bits(columns);
        *bits = cells << -(column + at as isize);
    }
    let (column, mut index) = (column.max(0) as usize, (top + on_left.len()) * columns);
    index += column;
    for bits in rest.iter_mut() {
        (*bits, index) = (cells.bits_from(index), index + columns + 1);
    }
    let within = (columns - column).saturating_sub(63);
    for (at, bits) in rest.iter_mut().enumerate().skip(within) {
        *bits &= low_bits(columns - column - at);
    }
}

/// Moves bit `i` of each word up by `i` words, or by `31 - i` if `flip` is all ones. The last 31
/// words go.
#[inline(always)]
fn lift(words: &mut Vec<u32>, spare: &mut Vec<u32>, flip: u32) {
    for (distance, bits) in PASSES {
        let moving = bits ^ flip;
        spare.resize(words.len() - distance, 0);
        for ((new, here), below) in spare.iter_mut().zip(words.iter()).zip(&words[distance..]) {
            *new = here & !moving | below & moving;
        }
        std::mem::swap(words, spare);
    }
}

/// The exchanges that deal a word out: how far apart the bits are, and the lower bit of each pair.
const EXCHANGES: [(u32, u64); 5] = [
    (1, 0x2222_2222_2222_2222),
    (2, 0x0C0C_0C0C_0C0C_0C0C),
    (4, 0x00F0_00F0_00F0_00F0),
    (8, 0x0000_FF00_0000_FF00),
    (16, 0x0000_0000_FFFF_0000),
];

/// Puts the even bits in the lower half and the odd bits in the upper half.
#[inline(always)]
fn deal(bits: u64) -> u64 {
    EXCHANGES.iter().fold(bits, exchange)
}

/// Undoes [`deal`].
#[inline(always)]
fn riffle(bits: u64) -> u64 {
    EXCHANGES.iter().rev().fold(bits, exchange)
}

#[inline(always)]
fn exchange(bits: u64, &(distance, lower): &(u32, u64)) -> u64 {
    let differing = (bits ^ bits >> distance) & lower;
    bits ^ differing ^ differing << distance
}
