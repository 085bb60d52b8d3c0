//! Which source is nearest.
//!
//! A cell's distance and its source make one number, with the source in the low bits. The least such
//! number has the least distance and then the lowest source, so a search for least costs finds both.
//! That is the tiles where there is room for them, and the queue elsewhere. A near search is a walk.

use fearless_simd::dispatch;

use super::distances::Ends;
use super::scribe::Written;
use super::{Distances, FIELD_CELLS_PER_WALKED, Wave};
use crate::cell::UNREACHED;
use crate::engine::Engine;
use crate::engine::selector::roominess;
use crate::relax::{Ground, MOST, Relaxer};
use crate::task::{Ending, Task};
use crate::{Cell, Error, Grid};

/// With more bits for the source, too few would be left for the distance.
const MOST_SOURCE_BITS: u32 = 24;
/// Below this, as with a quarter of the cells blocked, the queue is faster than the tiles.
const LEAST_ROOMINESS: f32 = 0.4;

/// The nearest source of each cell, from [`Wave::nearest`].
#[derive(Clone, Debug)]
pub struct Nearest {
    distances: Distances,
    /// Row by row; meaningful only where the cell was reached, and only in the bits of the mask.
    sources: Vec<u32>,
    mask: u32,
}

impl PartialEq for Nearest {
    fn eq(&self, other: &Self) -> bool {
        let mut cells = self.distances.steps.iter().zip(self.sources.iter().zip(&other.sources));
        self.distances == other.distances
            && cells.all(|(&steps, (ours, theirs))| {
                steps == UNREACHED || ours & self.mask == theirs & other.mask
            })
    }
}

impl Eq for Nearest {}

impl Nearest {
    /// The position, among the sources given, of the one nearest to the cell; the lowest if several
    /// are as near. `None` if the cell was not reached.
    #[inline]
    pub fn source(&self, cell: Cell) -> Option<usize> {
        self.distances.get(cell)?;
        Some((self.sources[cell.0 * self.distances.columns() + cell.1] & self.mask) as usize)
    }

    /// The distance from each cell to its nearest source.
    pub fn distances(&self) -> &Distances {
        &self.distances
    }

    /// `None` if a distance and a source do not fit in one number.
    fn pack(
        &mut self,
        task: Task<'_>,
        engine: &mut Engine,
        relaxer: &mut Relaxer,
    ) -> Option<Ending> {
        let (bits, level) = (task.sources.len().next_power_of_two().ilog2(), engine.level());
        (bits <= MOST_SOURCE_BITS).then_some(())?;
        self.mask = (1 << bits) - 1;
        let step_limit = task.step_limit.min((MOST >> bits) - 1);
        let limit_reached = if task.is_plain() && roominess(task.grid) < LEAST_ROOMINESS {
            engine.owners(Task { step_limit, ..task }, 1 << bits, &mut self.sources)
        } else {
            relaxer.forget_field();
            relaxer.begin(task.grid, &mut self.sources);
            for (position, source) in (0..).zip(task.sources) {
                relaxer.add_source(&mut self.sources, source.cell(), position);
            }
            let ground = Ground::level(task.grid, task.neighbours, 1 << bits);
            relaxer.run(level, ground, &mut self.sources, step_limit << bits | self.mask, None)
        };
        (!limit_reached || step_limit == task.step_limit).then_some(())?;

        let (steps, mut depth) = (&mut self.distances.steps, 0);
        steps.resize(task.cells(), 0);
        dispatch!(level, _simd => {
            // As a signed number an unreached cell is -1, which the shift keeps.
            for (steps, both) in steps.iter_mut().zip(&self.sources) {
                let distance = both.cast_signed() >> bits;
                (*steps, depth) = (distance.cast_unsigned(), depth.max(distance));
            }
        });
        Some(Ending { depth: depth.cast_unsigned(), limit_reached })
    }
}

impl Wave {
    /// The nearest source of each cell, and its distance. On open maps it takes about four times as
    /// long as [`distances`](Self::distances).
    ///
    /// ```
    /// use floodline::{Grid, Wave};
    ///
    /// let grid = Grid::from_fn(1, 5, |_| true)?;
    /// let mut wave = Wave::new();
    /// let nearest = wave.nearest(&grid, [(0, 4), (0, 0)])?;
    /// assert_eq!(nearest.source((0, 1)), Some(1));
    /// assert_eq!(nearest.source((0, 2)), Some(0), "a tie goes to the earlier source");
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] or [`Error::Blocked`] if a source is not an open cell; [`Error::TooMany`]
    /// if there are 2^32 sources or more.
    pub fn nearest(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Cell>,
    ) -> Result<&Nearest, Error> {
        self.request.set_sources(grid, sources)?;
        let (count, limit) = (self.request.sources.len() as u64, u32::MAX.into());
        if count > limit {
            return Err(Error::TooMany { what: "sources", count, limit });
        }
        Ok(self.label(grid))
    }

    fn label(&mut self, grid: &Grid) -> &Nearest {
        let (task, level, (nearest, scribe)) =
            (self.request.task(grid), self.engine.level(), &mut self.nearest);
        let empty = || Nearest { distances: Distances::empty(), sources: Vec::new(), mask: 0 };
        let nearest = nearest.get_or_insert_with(empty);
        nearest.distances.begin(task, Ends::AtZero);
        let walks = self.request.is_near(grid, FIELD_CELLS_PER_WALKED);
        nearest.distances.ending = if !walks
            && let Some(ending) = nearest.pack(task, &mut self.engine, &mut self.relaxer)
        {
            scribe.written = Written::Anywhere;
            ending
        } else {
            let Nearest { distances: field, sources, mask } = nearest;
            scribe.wipe(level, field, task, Written::Walked);
            sources.resize(task.cells(), 0);
            *mask = u32::MAX;
            scribe.walker.nearest(task, &mut field.steps, &mut field.trail, sources)
        };
        nearest
    }
}
