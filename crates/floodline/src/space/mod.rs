//! Grids in three dimensions.

mod bricks;
mod grid;

use self::bricks::Bricks;
pub use self::grid::Grid3;
use crate::cell::UNREACHED;
use crate::task::Ending;
use crate::{Cell3, Error};

/// Breadth-first search on a [`Grid3`], between cells that share a face. Like a
/// [`Wave`](crate::Wave), it keeps its buffers and lends its result.
///
/// ```
/// use floodline::{Grid3, Wave3};
///
/// // Two floors, and one hole between them.
/// let grid = Grid3::from_fn(3, 2, 2, |cell| cell.0 != 1 || cell == (1, 1, 1))?;
/// let mut wave = Wave3::new();
/// let distances = wave.distances(&grid, [(0, 0, 0)])?;
/// assert_eq!(distances.get((2, 0, 0)), Some(6));
/// assert_eq!(distances.downhill((2, 1, 1)), Some((1, 1, 1)));
/// # Ok::<(), floodline::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Wave3 {
    step_limit: Option<u32>,
    bricks: Bricks,
    sources: Vec<Cell3>,
    distances: Option<Distances3>,
}

impl Wave3 {
    /// A wave with no step limit and no buffers yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Leaves the cells more than `step_limit` steps from every source unreached. The default is no
    /// limit.
    #[must_use]
    pub fn step_limit(mut self, step_limit: u32) -> Self {
        self.set_step_limit(Some(step_limit));
        self
    }

    /// Changes or lifts the step limit of a wave that is kept.
    pub fn set_step_limit(&mut self, step_limit: Option<u32>) {
        self.step_limit = step_limit;
    }

    /// The distance from the nearest source to each cell. Time and memory grow in step with the
    /// grid's cells.
    ///
    /// # Errors
    /// [`Error::Outside3`] or [`Error::Blocked3`] if a source is not an open cell.
    pub fn distances(
        &mut self,
        grid: &Grid3,
        sources: impl IntoIterator<Item = Cell3>,
    ) -> Result<&Distances3, Error> {
        self.sources.clear();
        for cell in sources {
            if !grid.is_open(cell) {
                return Err(grid.locate(cell).err().unwrap_or(Error::Blocked3(cell)));
            }
            self.sources.push(cell);
        }
        let mut steps = self.take_distances().map(|old| old.steps).unwrap_or_default();
        let step_limit = self.step_limit.unwrap_or(u32::MAX);
        let ending = self.bricks.spread(grid, &self.sources, step_limit, &mut steps);
        let sides = (grid.layers(), grid.rows(), grid.columns());
        Ok(self.distances.insert(Distances3 { steps, sides, ending }))
    }

    /// Hands over the latest distances without a copy; `None` if there are none left.
    pub fn take_distances(&mut self) -> Option<Distances3> {
        self.distances.take()
    }
}

/// The steps from the nearest source to each cell, from [`Wave3::distances`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances3 {
    steps: Vec<u32>,
    sides: (usize, usize, usize),
    ending: Ending,
}

impl Distances3 {
    /// The distance of a cell; `None` if it is blocked, outside, cut off or past the step limit.
    #[inline]
    pub fn get(&self, (layer, row, column): Cell3) -> Option<u32> {
        let (layers, rows, columns) = self.sides;
        (layer < layers && row < rows && column < columns)
            .then(|| self.steps[(layer * rows + row) * columns + column])
            .filter(|&steps| steps != UNREACHED)
    }

    /// All distances: a cell is at `(layer * rows + row) * columns + column`, and is
    /// [`Distances::UNREACHED`](crate::Distances::UNREACHED) if it has none.
    #[inline]
    pub fn as_slice(&self) -> &[u32] {
        &self.steps
    }

    /// The greatest distance; 0 if there were no sources.
    pub fn depth(&self) -> u32 {
        self.ending.depth
    }

    /// Whether the step limit kept the search from a cell that it would have reached.
    pub fn limit_reached(&self) -> bool {
        self.ending.limit_reached
    }

    /// The next cell on a shortest way from `cell` to a source, on the grid as it was searched.
    /// `None` at a source, and at a cell that was not reached.
    pub fn downhill(&self, cell: Cell3) -> Option<Cell3> {
        let (nearer, (layer, row, column)) = (self.get(cell)?.checked_sub(1)?, cell);
        let around = [
            (layer.wrapping_sub(1), row, column),
            (layer + 1, row, column),
            (layer, row.wrapping_sub(1), column),
            (layer, row + 1, column),
            (layer, row, column.wrapping_sub(1)),
            (layer, row, column + 1),
        ];
        around.into_iter().find(|&next| self.get(next) == Some(nearer))
    }
}
