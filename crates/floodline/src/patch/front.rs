//! Moves the cells reached on, by a step in every direction at once.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x8};

use super::depths::MOST_STEPS;
use super::{BAND, Patch, Record, Rows, SIDE};
use crate::bits::low_bits;
use crate::grid::{Around, ways_between};
use crate::task::{Ending, Task};
use crate::{CellSet, Neighbours};

/// A set of cells. With a fixed number of bands it can stay in registers.
type Bands<S, const BANDS: usize> = [u64x8<S>; BANDS];

/// Leaves the cells reached in `rows`.
#[inline]
pub(super) fn spread(
    level: Level,
    patch: Patch,
    task: Task<'_>,
    rows: &mut Rows,
    record: Record<'_>,
) -> Option<Ending> {
    fn with<const BANDS: usize, const PLAIN: bool>(
        level: Level,
        patch: Patch,
        task: Task<'_>,
        rows: &mut Rows,
        record: Record<'_>,
    ) -> Option<Ending> {
        dispatch!(level, simd => run::<_, BANDS, PLAIN>(simd, patch, task, rows, record))
    }
    let run = match (patch.rows.div_ceil(BAND), task.is_plain()) {
        (..=2, true) => with::<2, true>,
        (..=4, true) => with::<4, true>,
        (_, true) => with::<8, true>,
        (..=2, false) => with::<2, false>,
        (..=4, false) => with::<4, false>,
        (_, false) => with::<8, false>,
    };
    run(level, patch, task, rows, record)
}

/// `PLAIN` is [`Task::is_plain`].
#[inline(always)]
fn run<S: Simd, const BANDS: usize, const PLAIN: bool>(
    simd: S,
    patch: Patch,
    task: Task<'_>,
    rows: &mut Rows,
    mut record: Record<'_>,
) -> Option<Ending> {
    let none = u64x8::splat(simd, 0);
    let open = read::<S, BANDS>(simd, patch, task.grid.open_cells(), rows);
    let walls = match task.grid.thin_walls().filter(|_| !PLAIN) {
        Some(walls) => {
            [read(simd, patch, &walls.right, rows), read(simd, patch, &walls.below, rows)]
        }
        None => [[none; BANDS]; 2],
    };
    let (mut ways, mut squares) = ([[none; 8]; BANDS], none);
    let (stack, right, below) = (Stack::of(open), Stack::of(walls[0]), Stack::of(walls[1]));
    for (band, ways) in ways.iter_mut().enumerate() {
        let (open, walls) = (stack.around(band), [right.around(band), below.around(band)]);
        *ways = ways_between(open, walls, task.neighbours);
        squares |= open[1][1] & ways_between(open, walls, Neighbours::EightNoCutting)[7];
    }
    // With no open square of 2 by 2 cells, the map is all corridors.
    if task.step_limit as usize > SIDE && squares.simd_eq(0).all_true() {
        return None;
    }

    let (mut reached, mut layer) = ([none; BANDS], sources::<S, BANDS>(simd, patch, task, rows));
    for depth in 0..=MOST_STEPS {
        match &mut record {
            Record::Nothing => {}
            Record::Depths(depths) => depths.count_step(depth, &reached),
            Record::Cells(lister) => lister.add(&layer),
        }
        for band in 0..BANDS {
            reached[band] |= layer[band];
        }
        let (mut any, stack) = (none, Stack::of(reached));
        for band in 0..BANDS {
            let [above, level, below] = stack.around(band);
            let mut near = above[1] | below[1] | level[0] | level[2];
            if !PLAIN {
                let seen = [
                    above[1], below[1], level[0], level[2], above[0], above[2], below[0], below[2],
                ];
                near = none;
                for (seen, way) in seen.into_iter().zip(ways[band]) {
                    near |= seen & way;
                }
            }
            layer[band] = near & open[band] & !reached[band];
            any |= layer[band];
        }
        let grows = any.simd_ne(0).any_true();
        if !grows || depth == task.step_limit {
            for (band, cells) in reached.into_iter().enumerate() {
                rows.set_band(band, cells);
            }
            return Some(Ending { depth, limit_reached: grows });
        }
    }
    None
}

/// A set, and the same moved down and up by a row. The compiler unrolls only loops as short as these.
struct Stack<S: Simd, const BANDS: usize>([Bands<S, BANDS>; 3]);

impl<S: Simd, const BANDS: usize> Stack<S, BANDS> {
    #[inline(always)]
    fn of(level: Bands<S, BANDS>) -> Self {
        let none = u64x8::splat(level[0].simd, 0);
        let (mut above, mut below) = (level, level);
        (above[0], below[BANDS - 1]) =
            (none.slide::<7>(level[0]), level[BANDS - 1].slide::<1>(none));
        for band in 1..BANDS {
            above[band] = level[band - 1].slide::<7>(level[band]);
        }
        for band in 1..BANDS {
            below[band - 1] = level[band - 1].slide::<1>(level[band]);
        }
        Self([above, level, below])
    }

    #[inline(always)]
    fn around(&self, band: usize) -> Around<u64x8<S>> {
        let (above, level, below) = (self.0[0][band], self.0[1][band], self.0[2][band]);
        [
            [above << 1, above, above >> 1],
            [level << 1, level, level >> 1],
            [below << 1, below, below >> 1],
        ]
    }
}

#[inline(always)]
fn read<S: Simd, const BANDS: usize>(
    simd: S,
    patch: Patch,
    cells: &CellSet,
    scratch: &mut Rows,
) -> Bands<S, BANDS> {
    scratch.0[..BANDS].fill([0; BAND]);
    let inside = low_bits(patch.columns);
    for (word, start) in scratch.words_mut().iter_mut().zip(patch.starts()) {
        *word = cells.bits_from(start) & inside;
    }
    scratch.bands(simd)
}

#[inline(always)]
fn sources<S: Simd, const BANDS: usize>(
    simd: S,
    Patch { top_left: (top, left), .. }: Patch,
    task: Task<'_>,
    scratch: &mut Rows,
) -> Bands<S, BANDS> {
    scratch.0[..BANDS].fill([0; BAND]);
    for (row, column) in task.sources.iter().map(|source| source.cell()) {
        scratch.words_mut()[row - top] |= 1 << (column - left);
    }
    scratch.bands(simd)
}
