//! The steps out of each cell, as a byte with a bit for each way.
//!
//! The edge, blocked cells, thin walls and the rule for corners are all in that byte, so a search
//! that reads it tests for none of them. The bytes are worked out when first needed, 64 at a time.
//! Whether a cell is open does not change its own byte.

use std::convert::identity;
use std::ops::{BitAnd, BitOr, Not};
use std::sync::OnceLock;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x64};

use super::walls::ThinWalls;
use crate::bits::ones;
use crate::{Cell, CellSet, Direction, Neighbours};

/// The bytes for each kind of neighbours; 0 until worked out. Threads that share a grid may work
/// out the same byte at once, and store the same value.
#[derive(Default)]
pub(super) struct MoveTable([OnceLock<Box<[AtomicU8]>>; 3]);

impl Clone for MoveTable {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl MoveTable {
    #[inline]
    pub(super) fn of<'a>(
        &'a self,
        open: &'a CellSet,
        walls: Option<&'a ThinWalls>,
        neighbours: Neighbours,
    ) -> Moves<'a> {
        let blank = || (0..open.rows() * open.columns()).map(|_| AtomicU8::new(0)).collect();
        Moves { bytes: self.0[neighbours as usize].get_or_init(blank), open, walls, neighbours }
    }

    /// Mends the bytes around a cell that has opened or shut, on a grid with no thin walls.
    pub(super) fn flip(&mut self, cell: Cell, open: &CellSet) {
        let [four, eight, no_cutting] = &mut self.0;
        for (bytes, ways) in [(four, 4), (eight, 8)] {
            let Some(bytes) = bytes.get_mut() else { continue };
            for (way, direction) in Direction::ALL[..ways].iter().enumerate() {
                if let Ok(index) = open.index_of(direction.step_from(cell)) {
                    let moves = bytes[index].get_mut();
                    *moves ^= u8::from(*moves != 0) << Direction::way_back(way);
                }
            }
        }
        forget(no_cutting, cell, open.shape());
    }

    pub(super) fn forget_around(&mut self, cell: Cell, shape: (usize, usize)) {
        self.0.iter_mut().for_each(|bytes| forget(bytes, cell, shape));
    }
}

fn forget(
    bytes: &mut OnceLock<Box<[AtomicU8]>>,
    (row, column): Cell,
    (rows, columns): (usize, usize),
) {
    let Some(bytes) = bytes.get_mut() else { return };
    let around = |middle: usize, end: usize| middle.saturating_sub(1)..end.min(middle + 2);
    for row in around(row, rows) {
        bytes[row * columns..][around(column, columns)].fill_with(AtomicU8::default);
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Moves<'a> {
    bytes: &'a [AtomicU8],
    open: &'a CellSet,
    walls: Option<&'a ThinWalls>,
    neighbours: Neighbours,
}

impl Moves<'_> {
    /// A bit for each way that leads from the cell at `index` to an open cell.
    #[inline(always)]
    pub(crate) fn at(&self, index: usize) -> u8 {
        match self.bytes[index].load(Relaxed) {
            0 => work_out(self.bytes, self.open, self.walls, self.neighbours, index),
            moves => moves,
        }
    }

    /// Each way out of the cell at `index`, and the index that it leads to.
    #[inline(always)]
    pub(crate) fn steps_from(&self, index: usize) -> impl Iterator<Item = (usize, usize)> {
        let strides = self.strides();
        ones(self.at(index).into()).map(move |way| (way, index.wrapping_add_signed(strides[way])))
    }

    /// The cells one step from `cell`.
    #[inline(always)]
    pub(crate) fn onward(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let ways = self.at(cell.0 * self.open.columns() + cell.1);
        ones(ways.into()).map(move |way| Direction::ALL[way].step_from(cell))
    }

    #[inline(always)]
    pub(crate) fn strides(&self) -> [isize; 8] {
        Direction::strides(self.open.columns())
    }

    #[inline(always)]
    pub(crate) fn has_diagonals(&self) -> bool {
        self.neighbours != Neighbours::Four
    }
}

#[cold]
#[inline(never)]
fn work_out(
    bytes: &[AtomicU8],
    open: &CellSet,
    walls: Option<&ThinWalls>,
    neighbours: Neighbours,
    index: usize,
) -> u8 {
    let columns = open.columns();
    let (row, column) = (index / columns, index % columns);
    let moves = dispatch!(Level::new(), simd => {
        moves_in_row(simd, open, walls, neighbours, (row, column / 64)).to_array()
    });
    for (byte, moves) in bytes[index - column % 64..(row + 1) * columns].iter().zip(moves) {
        byte.store(moves, Relaxed);
    }
    moves[column % 64]
}

/// The bytes of a row's cells from column `64 * word` on.
#[inline(always)]
pub(crate) fn moves_in_row<S: Simd>(
    simd: S,
    open: &CellSet,
    walls: Option<&ThinWalls>,
    neighbours: Neighbours,
    (row, word): (usize, usize),
) -> u8x64<S> {
    let walls = match walls {
        Some(walls) => [around(&walls.right, row, word), around(&walls.below, row, word)],
        None => Default::default(),
    };
    let ways = ways_between(around(open, row, word), walls, neighbours);
    let mut moves = u8x64::splat(simd, 0);
    for (way, cells) in ways.into_iter().enumerate() {
        moves = mask8x64::from_bitmask(simd, cells).select(moves | 1_u8 << way, moves);
    }
    moves
}

/// For some cells, whether each of the 3 by 3 cells around is a member of a set.
pub(crate) type Around<Bits> = [[Bits; 3]; 3];

/// For each way, which of the cells have a step that way. The walls are those on the right and below.
#[inline(always)]
pub(crate) fn ways_between<Bits>(
    is_open: Around<Bits>,
    [right, below]: [Around<Bits>; 2],
    neighbours: Neighbours,
) -> [Bits; 8]
where
    Bits: Copy + Not<Output = Bits> + BitAnd<Output = Bits> + BitOr<Output = Bits>,
{
    // Rows and columns count from the neighbour at the top left; the cell itself is at 1, 1.
    // A closure can have an attribute only where it is an argument.
    let diagonal = identity(
        #[inline(always)]
        |row: usize, column: usize| {
            let sideways_first = !right[1][column / 2] & !below[row / 2][column];
            let sideways_last = !below[row / 2][1] & !right[row][column / 2];
            is_open[row][column]
                & match neighbours {
                    Neighbours::Four => !is_open[row][column],
                    Neighbours::Eight => sideways_first | sideways_last,
                    Neighbours::EightNoCutting => {
                        sideways_first & is_open[1][column] & sideways_last & is_open[row][1]
                    }
                }
        },
    );
    [
        is_open[0][1] & !below[0][1],
        is_open[2][1] & !below[1][1],
        is_open[1][0] & !right[1][0],
        is_open[1][2] & !right[1][1],
        diagonal(0, 0),
        diagonal(0, 2),
        diagonal(2, 0),
        diagonal(2, 2),
    ]
}

#[inline(always)]
fn around(cells: &CellSet, row: usize, word: usize) -> Around<u64> {
    [row.wrapping_sub(1), row, row + 1].map(|row| {
        if row >= cells.rows() {
            return [0; 3];
        }
        let middle = cells.row_word(row, word);
        let before = u64::from(cells.contains((row, (64 * word).wrapping_sub(1))));
        let after = u64::from(cells.contains((row, 64 * word + 64)));
        [middle << 1 | before, middle, middle >> 1 | after << 63]
    })
}
