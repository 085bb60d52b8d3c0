//! Connected regions.
//!
//! The unit of work is the *run*, a stretch of connected cells in one row. Runs are found 64 cells
//! at a time, numbered in row-major order, and joined to the runs that they touch in the row above:
//!
//! ```text
//! ..#...#.      1 1 # 2 2 2 # 3      0 0 # 0 0 0 # 1
//! #...####      # 4 4 4 # # # #      # 0 0 0 # # # #
//!   map              runs                regions
//! ```

mod extent;
mod forest;
mod image;
mod scan;

use fearless_simd::{Level, dispatch};

use crate::bits::low_bits;
use crate::{Cell, Grid, Neighbours};

/// The connected regions of a grid's open cells, numbered from 0 in the row-major order of their
/// first cells.
///
/// ```
/// use floodline::{Grid, Neighbours, Regions};
///
/// let map = [b"..#.", b"##.."];
/// let grid = Grid::from_fn(2, 4, |(row, column)| map[row][column] == b'.')?;
/// let regions = Regions::of(&grid, Neighbours::Four);
/// assert_eq!(regions.sizes(), [2, 3]);
/// assert_eq!(regions.label((1, 2)), Some(1));
/// assert_eq!(Regions::of(&grid, Neighbours::Eight).count(), 1);
/// # Ok::<(), floodline::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Regions {
    columns: usize,
    /// `columns.div_ceil(64)` for each row.
    spans: Vec<Span>,
    /// The region of each run.
    run_labels: Vec<u32>,
    sizes: Vec<usize>,
}

/// The runs of 64 cells of a row.
#[derive(Clone, Copy, Debug, Default)]
struct Span {
    open: u64,
    /// The first cell of each run.
    starts: u64,
    /// The last run to start before these cells. Runs count from 1.
    run_before: u32,
}

impl Span {
    /// The run of the last open cell among the first `cells`.
    #[inline(always)]
    fn run_within(self, cells: usize) -> u32 {
        self.run_before + (self.starts & low_bits(cells)).count_ones()
    }

    /// The cells that share a run with the cell to their left.
    #[inline(always)]
    fn continuations(self) -> u64 {
        self.open & !self.starts
    }

    /// The first and the last cell that each run has here.
    #[inline(always)]
    fn ends(self) -> (u64, u64) {
        (self.starts | self.open & 1, self.open & !(self.continuations() >> 1))
    }
}

impl Regions {
    /// Stands in [`labels`](Self::labels) for a blocked cell.
    pub const BLOCKED: u32 = u32::MAX;

    /// Finds the regions. Two cells are in one region if steps of [`Grid::neighbours`] join them,
    /// so thin walls count.
    ///
    /// # Cost
    /// Nearly linear in the number of runs (unbroken stretches of a row), plus a step for every 64
    /// cells. Memory is three bits a cell, with rows rounded up to 64 cells, and four bytes a run.
    pub fn of(grid: &Grid, neighbours: Neighbours) -> Self {
        // There are no vectors here, but each level brings the processor's bit-counting
        // instructions.
        dispatch!(Level::new(), _simd => scan::regions(grid, neighbours))
    }

    /// The number of regions.
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// The number of cells in each region.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The region of a cell, in constant time; `None` if it is blocked or outside.
    #[inline]
    pub fn label(&self, (row, column): Cell) -> Option<usize> {
        if column >= self.columns {
            return None;
        }
        let row_start = row.checked_mul(self.columns.div_ceil(64))?;
        let span = self.spans.get(row_start..)?.get(column / 64)?;
        let bit = column % 64;
        (span.open >> bit & 1 == 1)
            .then(|| self.run_labels[span.run_within(bit + 1) as usize] as usize)
    }

    /// Builds the image of all labels: a cell is at `row * columns + column`, and is
    /// [`BLOCKED`](Self::BLOCKED) if it has no region.
    pub fn labels(&self) -> Vec<u32> {
        dispatch!(Level::new(), simd => image::paint(simd, self))
    }
}
