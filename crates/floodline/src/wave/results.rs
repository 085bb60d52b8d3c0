//! What a search leaves behind.

use crate::strategy::Frame;
use crate::{Cell, CellSet, Error, Grid, Neighbours, Outcome, Path};

/// The steps from the nearest source to each cell, from
/// [`Wave::distances`](crate::Wave::distances).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    pub(super) steps: Vec<u32>,
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) neighbours: Neighbours,
    pub(super) depth: u32,
    pub(super) limit_reached: bool,
}

impl Distances {
    /// Stands in [`as_slice`](Self::as_slice) for a cell that the search did not reach.
    pub const UNREACHED: u32 = u32::MAX;

    pub(super) fn empty() -> Self {
        Self {
            steps: Vec::new(),
            rows: 0,
            columns: 0,
            neighbours: Neighbours::Four,
            depth: 0,
            limit_reached: false,
        }
    }

    /// Fits the field to a grid, and leaves its values as they are.
    pub(super) fn reshape(&mut self, grid: &Grid, neighbours: Neighbours) {
        (self.rows, self.columns, self.neighbours) = (grid.rows(), grid.columns(), neighbours);
        // With room for the queue to spread the rows out.
        let room = Frame::new(self.rows, self.columns).len();
        if self.steps.capacity() < room {
            // Fresh zeros come from the system without being written.
            self.steps = vec![0; room];
        }
        self.steps.resize(self.rows * self.columns, 0);
    }

    /// The distance of a cell; `None` if it is blocked, outside, cut off or past the step limit.
    #[inline]
    pub fn get(&self, (row, column): Cell) -> Option<u32> {
        let is_inside = row < self.rows && column < self.columns;
        is_inside
            .then(|| self.steps[row * self.columns + column])
            .filter(|&steps| steps != Self::UNREACHED)
    }

    /// All distances, row by row: a cell is at `row * columns + column`.
    #[inline]
    pub fn as_slice(&self) -> &[u32] {
        &self.steps
    }

    /// The height of the grid.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width of the grid.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The greatest distance; 0 if there were no sources.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Whether the step limit kept the search from a cell that it would have reached.
    pub fn limit_reached(&self) -> bool {
        self.limit_reached
    }

    /// A shortest path from a nearest source to `goal`, in time proportional to its length. It is
    /// the path that [`Wave::path`](crate::Wave::path) gives. `grid` must be the one that was
    /// searched.
    ///
    /// ```
    /// use floodline::{Grid, Wave};
    ///
    /// let grid = Grid::from_fn(3, 3, |cell| cell != (1, 1))?;
    /// let mut wave = Wave::new();
    /// let path = wave.distances(&grid, [(0, 0)])?.path_to(&grid, (1, 2))?.found().unwrap();
    /// assert_eq!(path.cells(), [(0, 0), (0, 1), (0, 2), (1, 2)]);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::ShapeMismatch`] if the grid has another shape; [`Error::Outside`] if the goal is
    /// not on it. A blocked goal is [`Outcome::Impossible`].
    pub fn path_to(&self, grid: &Grid, goal: Cell) -> Result<Outcome<Path>, Error> {
        let (expected, found) = ((self.rows, self.columns), grid.open_cells().shape());
        if expected != found {
            return Err(Error::ShapeMismatch { expected, found });
        }
        grid.open_cells().index_of(goal)?;
        if self.get(goal).is_none() {
            let may_be_further = self.limit_reached && grid.is_open(goal);
            return Ok(if may_be_further { Outcome::LimitReached } else { Outcome::Impossible });
        }
        Ok(Outcome::Found(Path::walk_back(goal, |cell| {
            let one_less = self.get(cell)?.checked_sub(1)?;
            grid.neighbours(cell, self.neighbours)
                .find(|&before| self.get(before) == Some(one_less))
        })))
    }
}

/// The cells that a search reached, from [`Wave::flood`](crate::Wave::flood).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flood {
    pub(super) reached: CellSet,
    pub(super) depth: u32,
    pub(super) limit_reached: bool,
}

impl Flood {
    /// The cells reached, the sources included.
    pub fn reached(&self) -> &CellSet {
        &self.reached
    }

    /// The distance of the furthest cell; 0 if there were no sources.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Whether the step limit kept the search from a cell that it would have reached.
    pub fn limit_reached(&self) -> bool {
        self.limit_reached
    }
}

/// The nearest source of each cell, from [`Wave::nearest`](crate::Wave::nearest).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nearest {
    pub(super) distances: Distances,
    /// Row by row; meaningful only where the cell was reached.
    pub(super) sources: Vec<usize>,
}

impl Nearest {
    /// The position, among the sources given, of the one nearest to the cell; the lowest if several
    /// are as near. `None` if the cell was not reached.
    pub fn source(&self, cell: Cell) -> Option<usize> {
        self.distances.get(cell).map(|_| self.sources[cell.0 * self.distances.columns + cell.1])
    }

    /// The distance from each cell to its nearest source.
    pub fn distances(&self) -> &Distances {
        &self.distances
    }
}
