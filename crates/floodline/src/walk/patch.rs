//! A few steps from one source, all in vector registers.
//!
//! The cells in reach fit in one [`Plane`], a word for each row. A step shifts it four ways, and the
//! bits of each cell's distance are gathered in four more planes. So the map is read, and the
//! result written, a row at a time, and no branch depends on where the walls are.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask32x16, u32x16};

use crate::bits::low_bits;
use crate::cell::UNREACHED;
use crate::plane::Plane;
use crate::task::{Ending, Task};
use crate::{Cell, CellSet, Neighbours};

/// One step more still fits in a plane, and tells whether the limit was reached.
const MOST_STEPS: u32 = 14;
const DEPTH_BITS: usize = 4;
/// The distances that are written at once.
const STROKE: usize = 16;

/// The part of a grid around a source.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patch {
    /// The index of the top left cell, and the distance to the next row.
    corner: usize,
    stride: usize,
    rows: usize,
    columns: usize,
    /// Counted from the corner.
    source: Cell,
}

impl Patch {
    /// `None` unless the task is small enough.
    #[inline]
    pub(crate) fn around(task: Task<'_>) -> Option<Self> {
        let ([source], ..=MOST_STEPS) = (task.sources, task.step_limit) else { return None };
        let ((row, column), reach) = (source.cell(), task.step_limit as usize + 1);
        let (top, left) = (row.saturating_sub(reach), column.saturating_sub(reach));
        Some(Self {
            corner: top * task.grid.columns() + left,
            stride: task.grid.columns(),
            rows: task.grid.rows().min(row + reach + 1) - top,
            columns: task.grid.columns().min(column + reach + 1) - left,
            source: (row - top, column - left),
        })
    }

    pub(crate) fn flood(self, level: Level, task: Task<'_>, reached: &mut CellSet) -> Ending {
        dispatch!(level, simd => {
            let (ending, cells, _) = self.spread(simd, task);
            let rows = (self.corner..).step_by(self.stride).zip(cells.words()).take(self.rows);
            reached.assign(task.grid.open_cells(), rows.map(|(index, bits)| (index, bits.into())));
            ending
        })
    }

    /// All of `steps` must be unreached.
    pub(crate) fn distances(self, level: Level, task: Task<'_>, steps: &mut [u32]) -> Ending {
        dispatch!(level, simd => self.write_distances(simd, task, steps))
    }

    /// Undoes [`distances`](Self::distances).
    #[inline]
    pub(crate) fn wipe(self, steps: &mut [u32]) {
        self.paint(steps, |_, _| [UNREACHED; STROKE]);
    }

    #[inline(always)]
    fn write_distances<S: Simd>(self, simd: S, task: Task<'_>, steps: &mut [u32]) -> Ending {
        let (ending, reached, [ones, twos, fours, eights]) = self.spread(simd, task);
        let reached = reached.words();
        let planes = [ones.words(), twos.words(), fours.words(), eights.words()];
        self.paint(
            steps,
            #[inline(always)]
            |row, column| {
                let cells = |words: &[u32; 32]| u64::from(words[row % 32] >> column);
                let mut depths = mask32x16::from_bitmask(simd, cells(&reached))
                    .select(u32x16::splat(simd, 0), u32x16::splat(simd, UNREACHED));
                for (bit, plane) in planes.iter().enumerate() {
                    let has_bit = mask32x16::from_bitmask(simd, cells(plane));
                    depths = has_bit.select(depths | 1_u32 << bit, depths);
                }
                depths.to_array()
            },
        );
        ending
    }

    /// A stroke may run on into later rows. It leaves their cells unreached, before their own turn.
    #[inline(always)]
    fn paint(self, steps: &mut [u32], stroke: impl Fn(usize, usize) -> [u32; STROKE]) {
        for row in 0..self.rows {
            let start = self.corner + row * self.stride;
            for column in (0..self.columns).step_by(STROKE) {
                let (cells, stroke) = (&mut steps[start + column..], stroke(row, column));
                match cells.first_chunk_mut() {
                    Some(cells) => *cells = stroke,
                    None => cells.copy_from_slice(&stroke[..cells.len()]),
                }
            }
        }
    }

    #[inline(always)]
    fn read<S: Simd>(self, simd: S, cells: &CellSet) -> Plane<S> {
        let (mut words, inside) = ([0; 32], low_bits(self.columns));
        for (row, word) in words[..self.rows].iter_mut().enumerate() {
            *word = (cells.bits_from(self.corner + row * self.stride) & inside) as u32;
        }
        Plane::read(simd, &words, 0)
    }

    /// Returns the cells reached, and the bits of their distances.
    #[inline(always)]
    fn spread<S: Simd>(
        self,
        simd: S,
        task: Task<'_>,
    ) -> (Ending, Plane<S>, [Plane<S>; DEPTH_BITS]) {
        let (none, all) = (Plane::splat(simd, 0), Plane::splat(simd, u32::MAX));
        let mut ways =
            Ways { open: self.read(simd, task.grid.open_cells()), right: all, down: all };
        if let Some(walls) = task.grid.thin_walls() {
            ways.right = all.without(self.read(simd, &walls.right));
            ways.down = all.without(self.read(simd, &walls.below));
        }
        let mut reached = Plane::one_cell(simd, self.source.0, self.source.1);
        let (mut depth, mut bits) = (0, [none; DEPTH_BITS]);
        loop {
            let new = ways.neighbours(reached, task.neighbours).without(reached);
            let grows = new.words_with(u32::MAX) != 0;
            if !grows || depth == task.step_limit {
                return (Ending { depth, limit_reached: grows }, reached, bits);
            }
            (reached, depth) = (reached | new, depth + 1);
            for (bit, plane) in bits.iter_mut().enumerate() {
                *plane = *plane | new & Plane::splat(simd, (depth >> bit & 1).wrapping_neg());
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Ways<S: Simd> {
    open: Plane<S>,
    /// The cells with no thin wall on that side.
    right: Plane<S>,
    down: Plane<S>,
}

impl<S: Simd> Ways<S> {
    #[inline(always)]
    fn neighbours(self, cells: Plane<S>, neighbours: Neighbours) -> Plane<S> {
        let (up, down) = (self.up(cells), self.down(cells));
        let (left, right) = (self.left(cells), self.right(cells));
        let (upright, sideways, open) = (up | down, left | right, self.open);
        open & match neighbours {
            Neighbours::Four => upright | sideways,
            Neighbours::Eight => {
                let turned = self.left(upright) | self.right(upright);
                upright | sideways | turned | self.up(sideways) | self.down(sideways)
            }
            Neighbours::EightNoCutting => {
                let (up, down, left, right) = (up & open, down & open, left & open, right & open);
                let above = self.left(up) & self.up(left) | self.right(up) & self.up(right);
                let below = self.left(down) & self.down(left) | self.right(down) & self.down(right);
                upright | sideways | above | below
            }
        }
    }

    #[inline(always)]
    fn up(self, cells: Plane<S>) -> Plane<S> {
        cells.next_word() & self.down
    }

    #[inline(always)]
    fn down(self, cells: Plane<S>) -> Plane<S> {
        (cells & self.down).previous_word()
    }

    #[inline(always)]
    fn left(self, cells: Plane<S>) -> Plane<S> {
        cells.next_bit() & self.right
    }

    #[inline(always)]
    fn right(self, cells: Plane<S>) -> Plane<S> {
        (cells & self.right).previous_bit()
    }
}
