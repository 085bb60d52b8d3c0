//! Moves the cells reached on, by a step in every direction at once.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::depths::MOST_STEPS;
use super::{Patch, Rows, SIDE, Watcher};
use crate::Neighbours;
use crate::grid::ways_between;
use crate::task::{Ending, Task};

#[derive(Clone, Debug, Default)]
pub(super) struct Front {
    pub(super) reached: Rows,
    open: Rows,
    /// The thin walls on the right and below.
    walls: [Rows; 2],
    /// Unless all side steps and no others are allowed: the cells that have a step each way.
    ways: [Rows; 8],
}

impl Front {
    #[inline(always)]
    pub(super) fn spread<S: Simd>(
        &mut self,
        simd: S,
        patch: Patch,
        task: Task<'_>,
        watcher: &mut impl Watcher,
    ) -> Option<Ending> {
        patch.read(task.grid.open_cells(), &mut self.open);
        let is_plain = task.neighbours == Neighbours::Four && task.grid.thin_walls().is_none();
        if !is_plain {
            self.note_ways(patch, task);
        }
        if task.step_limit as usize > SIDE && self.is_all_corridors(patch, is_plain) {
            return None;
        }
        let (none, (top, left)) = (u64x8::splat(simd, 0), patch.top_left);
        (0..patch.bands()).for_each(|band| self.reached.0[band] = [0; _]);
        for (row, column) in task.sources.iter().map(|source| source.cell()) {
            self.reached.words_mut()[row - top] |= 1 << (column - left);
        }
        for band in 0..patch.bands() {
            watcher.see(0, band, none, self.reached.band(simd, band));
        }
        watcher.end_layer();

        for depth in 0..MOST_STEPS {
            let is_last = depth == task.step_limit;
            let grows = match is_plain {
                true => self.step::<S, true>(simd, patch.bands(), depth + 1, is_last, watcher),
                false => self.step::<S, false>(simd, patch.bands(), depth + 1, is_last, watcher),
            };
            if !grows || is_last {
                return Some(Ending { depth, limit_reached: grows });
            }
            watcher.end_layer();
        }
        None
    }

    /// Tells whether there is a layer at `depth`, and adds it unless the step `is_trial`.
    #[inline(always)]
    fn step<S: Simd, const PLAIN: bool>(
        &mut self,
        simd: S,
        bands: usize,
        depth: u32,
        is_trial: bool,
        watcher: &mut impl Watcher,
    ) -> bool {
        let none = u64x8::splat(simd, 0);
        let (mut earlier, mut cells, mut grown) = (none, self.reached.band(simd, 0), none);
        for band in 0..bands {
            let later = if band + 1 < bands { self.reached.band(simd, band + 1) } else { none };
            // What each cell sees when it looks that way.
            let (up, down) = (earlier.slide::<7>(cells), cells.slide::<1>(later));
            let mut near = up | down | cells << 1 | cells >> 1;
            if !PLAIN {
                near = none;
                let seen =
                    [up, down, cells << 1, cells >> 1, up << 1, up >> 1, down << 1, down >> 1];
                for (seen, ways) in seen.into_iter().zip(&self.ways) {
                    near |= seen & ways.band(simd, band);
                }
            }
            let layer = near & self.open.band(simd, band) & !cells;
            if !is_trial {
                watcher.see(depth, band, cells, layer);
                self.reached.set_band(band, cells | layer);
            }
            (earlier, cells, grown) = (cells, later, grown | layer);
        }
        grown.simd_ne(0).any_true()
    }

    #[inline(always)]
    fn note_ways(&mut self, patch: Patch, task: Task<'_>) {
        let walls = task.grid.thin_walls();
        if let Some(walls) = walls {
            patch.read(&walls.right, &mut self.walls[0]);
            patch.read(&walls.below, &mut self.walls[1]);
        }
        for row in 0..patch.rows {
            let around = |rows: &Rows| {
                [row.wrapping_sub(1), row, row + 1].map(|row| {
                    let word = rows.words()[..patch.rows].get(row).copied().unwrap_or(0);
                    [word << 1, word, word >> 1]
                })
            };
            let walls = walls.map(|_| [around(&self.walls[0]), around(&self.walls[1])]);
            let ways = ways_between(around(&self.open), walls.unwrap_or_default(), task.neighbours);
            for (rows, cells) in self.ways.iter_mut().zip(ways) {
                rows.words_mut()[row] = cells;
            }
        }
    }

    /// Whether there is no open square of 2 by 2 cells. A front then has only a few cells.
    #[inline(always)]
    fn is_all_corridors(&self, patch: Patch, is_plain: bool) -> bool {
        let [down, right] = [1, 3].map(|way| &self.ways[way].words()[..patch.rows]);
        let open = &self.open.words()[..patch.rows];
        (1..patch.rows).all(|row| {
            let pairs = open[row - 1] & if is_plain { open[row] } else { down[row - 1] };
            pairs & pairs >> 1 & if is_plain { u64::MAX } else { right[row - 1] & right[row] } == 0
        })
    }
}
