//! A field of distances, and the ways down it.

use std::hint::select_unpredictable;

use crate::cell::UNREACHED;
use crate::grid::Edition;
use crate::task::{Ending, Task};
use crate::walk::SOURCE;
use crate::{Cell, CellSet, Direction, Error, Grid, MAX_CELLS, Neighbours, Outcome, Path};

/// The steps from the nearest source to each cell, from
/// [`Wave::distances`](crate::Wave::distances).
#[derive(Clone, Debug)]
pub struct Distances {
    pub(super) steps: Vec<u32>,
    /// Of the last walk.
    pub(super) trail: Vec<u8>,
    ends: Ends,
    rows: usize,
    columns: usize,
    neighbours: Neighbours,
    /// Of the grid, if the search had four neighbours and no thin walls.
    plain_edition: u64,
    pub(super) ending: Ending,
}

/// Where the ways downhill end.
#[derive(Clone, Debug)]
pub(super) enum Ends {
    AtZero,
    At(CellSet),
    /// At the trail's sources. It also leads over level ground.
    ByTrail,
}

impl PartialEq for Distances {
    fn eq(&self, other: &Self) -> bool {
        let summary = |field: &Self| (field.rows, field.columns, field.neighbours, field.ending);
        summary(self) == summary(other) && self.steps == other.steps
    }
}

impl Eq for Distances {}

impl Distances {
    /// Stands in [`as_slice`](Self::as_slice) for a cell that the search did not reach.
    pub const UNREACHED: u32 = UNREACHED;

    pub(super) fn empty() -> Self {
        Self {
            steps: Vec::new(),
            trail: Vec::new(),
            ends: Ends::AtZero,
            rows: 0,
            columns: 0,
            neighbours: Neighbours::Four,
            plain_edition: Edition::OF_NO_GRID,
            ending: Ending::default(),
        }
    }

    /// Notes which search fills the buffers.
    #[inline]
    pub(super) fn begin(&mut self, task: Task<'_>, ends: Ends) -> &mut Self {
        (self.rows, self.columns) = (task.grid.rows(), task.grid.columns());
        (self.neighbours, self.ends) = (task.neighbours, ends);
        self.plain_edition =
            if task.is_plain() { task.grid.edition().number() } else { Edition::OF_NO_GRID };
        self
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

    /// The same, without a copy.
    pub fn into_vec(self) -> Vec<u32> {
        self.steps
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
        self.ending.depth
    }

    /// Whether the step limit kept the search from a cell that it would have reached.
    pub fn limit_reached(&self) -> bool {
        self.ending.limit_reached
    }

    /// The next cell on a shortest way from `cell` to a source, in constant time. A straight step
    /// comes before a diagonal one. `None` if the way ends at the cell, if the cell was not reached,
    /// or if `grid` has since barred every such step.
    ///
    /// ```
    /// use floodline::{Grid, Wave};
    ///
    /// let grid = Grid::from_fn(1, 3, |_| true)?;
    /// let mut wave = Wave::new();
    /// let to_player = wave.distances(&grid, [(0, 0)])?;
    /// assert_eq!(to_player.downhill(&grid, (0, 2))?, Some((0, 1)));
    /// assert_eq!(to_player.downhill(&grid, (0, 0))?, None);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::ShapeMismatch`] if the grid has another shape; [`Error::Outside`] if the cell is
    /// not on it.
    #[inline]
    pub fn downhill(&self, grid: &Grid, cell: Cell) -> Result<Option<Cell>, Error> {
        match self.plain_step_down(grid, cell) {
            None => self.any_step_down(grid, cell),
            next => Ok(next),
        }
    }

    fn any_step_down(&self, grid: &Grid, cell: Cell) -> Result<Option<Cell>, Error> {
        grid.open_cells().check_shape((self.rows, self.columns))?;
        let index = grid.open_cells().index_of(cell)?;
        let way = self.way_down(index, grid.moves(self.neighbours).at(index));
        Ok(way.map(|way| way.step_from(cell)))
    }

    /// The usual case, in which the distances alone show the way: the grid is still the plain one
    /// that was searched, and the cell is not on its edge.
    #[inline(always)]
    fn plain_step_down(&self, grid: &Grid, (row, column): Cell) -> Option<Cell> {
        let (above, before) = (row.wrapping_sub(1), column.wrapping_sub(1));
        // Numbers this short cannot overflow, so the compiler checks the bounds only once.
        let short = |number: usize| number % MAX_CELLS;
        let (inner_rows, inner_columns) =
            (short(self.rows.saturating_sub(2)), short(self.columns.saturating_sub(2)));
        let is_same = grid.edition().is(self.plain_edition);
        (is_same && above < inner_rows && before < inner_columns).then_some(())?;
        let columns = inner_columns + 2;
        let corner = above * columns + before;
        let around = self.steps.get(corner..corner + 2 * columns + 2)?;
        let [down, up, right, left, here] =
            [2 * columns + 1, 1, columns + 2, columns, columns + 1].map(|at| around[at]);
        let (upright, sideways) = (up.min(down), left.min(right));
        let next = select_unpredictable(
            upright <= sideways,
            (above + 2 * usize::from(down < up), column),
            (row, before + 2 * usize::from(right < left)),
        );
        (u64::from(upright.min(sideways)) + 1 == here.into()).then_some(next)
    }

    /// The first of `moves` that leads towards a source.
    #[inline(always)]
    fn way_down(&self, index: usize, moves: u8) -> Option<Direction> {
        let (here, strides) = (self.steps[index], Direction::strides(self.columns));
        let nearer = u64::from(here).wrapping_sub(1);
        // All ways are compared, since a branch on the slope could not be predicted.
        let lower = |ways: std::ops::Range<usize>| {
            ways.rfold(0_u8, |lower, way| {
                let steps = self.steps.get(index.wrapping_add_signed(strides[way]));
                2 * lower + u8::from(steps.is_some_and(|&steps| u64::from(steps) == nearer))
            })
        };
        let diagonals = if self.neighbours == Neighbours::Four { 0 } else { lower(4..8) << 4 };
        let mut ways = moves & (lower(0..4) | diagonals);
        if matches!(self.ends, Ends::ByTrail) && ways == 0 && self.trail[index] != SOURCE {
            ways = moves & self.trail[index];
        }
        Direction::ALL.get(ways.trailing_zeros() as usize).copied()
    }

    /// A shortest path from a nearest source to `goal`, in time proportional to its length: the way
    /// [`downhill`](Self::downhill), reversed.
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
    /// not on it; [`Error::GridChanged`] if an edit since the search has cut the way. A goal that
    /// the search found blocked is [`Outcome::Impossible`].
    pub fn path_to(&self, grid: &Grid, goal: Cell) -> Result<Outcome<Path>, Error> {
        grid.open_cells().check_shape((self.rows, self.columns))?;
        grid.open_cells().index_of(goal)?;
        if self.get(goal).is_none() {
            let may_be_further = self.ending.limit_reached && grid.is_open(goal);
            return Ok(if may_be_further { Outcome::LimitReached } else { Outcome::Impossible });
        }
        let index_of = |(row, column): Cell| row * self.columns + column;
        let path = Path::walk_back(goal, |cell| {
            let way = self.way_down(index_of(cell), grid.ways_out(cell, self.neighbours))?;
            Some(way.step_from(cell))
        });
        let (first, index) = (path.cells()[0], index_of(path.cells()[0]));
        let is_source = match &self.ends {
            Ends::AtZero => self.steps[index] == 0,
            Ends::At(sources) => sources.contains_index(index),
            Ends::ByTrail => self.trail[index] == SOURCE,
        };
        if is_source && grid.is_open(first) {
            Ok(Outcome::Found(path))
        } else {
            Err(Error::GridChanged(first))
        }
    }
}
