//! The map that searches run on.

use std::fmt;
use std::sync::OnceLock;

use fearless_simd::Level;

use crate::strategy::diamond::{Layout, Strips};
use crate::{Cell, CellSet, Direction, Error, Neighbours};

/// A rectangle of open and blocked cells, with optional thin walls between cells.
///
/// ```
/// use floodline::{Grid, Neighbours};
///
/// let map = [b"..#", b"..."];
/// let mut grid = Grid::from_fn(2, 3, |(row, column)| map[row][column] == b'.')?;
/// grid.set_wall((0, 1), (1, 1), true)?;
/// assert_eq!(grid.neighbours((0, 1), Neighbours::Four).collect::<Vec<_>>(), [(0, 0)]);
/// # Ok::<(), floodline::Error>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    open: CellSet,
    /// `None` exactly when there is no thin wall, so that equal maps compare equal.
    walls: Option<ThinWalls>,
    /// The open cells in diamond form, kept from the first search that needs them until a cell
    /// changes.
    strips: OnceLock<Strips>,
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.open == other.open && self.walls == other.walls
    }
}

impl Eq for Grid {}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("open", &self.open)
            .field("walls", &self.walls)
            .finish_non_exhaustive()
    }
}

/// Each thin wall, recorded at the cell above it or to its left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ThinWalls {
    /// The cells with a wall on their right edge.
    pub(crate) right: CellSet,
    /// The cells with a wall on their lower edge.
    pub(crate) below: CellSet,
    count: usize,
}

impl Grid {
    /// A grid on which the given cells are open and the rest are blocked.
    pub fn new(open: CellSet) -> Self {
        Self { open, walls: None, strips: OnceLock::new() }
    }

    /// A grid whose open cells are those for which `is_open` holds.
    ///
    /// # Errors
    /// [`Error::BadShape`] if a side is 0 or there are more than [`MAX_CELLS`](crate::MAX_CELLS)
    /// cells.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        is_open: impl FnMut(Cell) -> bool,
    ) -> Result<Self, Error> {
        CellSet::from_fn(rows, columns, is_open).map(Self::new)
    }

    /// The height.
    #[inline]
    pub fn rows(&self) -> usize {
        self.open.rows()
    }

    /// The width.
    #[inline]
    pub fn columns(&self) -> usize {
        self.open.columns()
    }

    /// The cells that are not blocked.
    #[inline]
    pub fn open_cells(&self) -> &CellSet {
        &self.open
    }

    /// Whether the cell is on the grid and not blocked.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.contains(cell)
    }

    /// Opens or blocks a cell.
    ///
    /// # Errors
    /// [`Error::Outside`] if the cell is not on the grid.
    pub fn set_open(&mut self, cell: Cell, open: bool) -> Result<(), Error> {
        let index = self.open.index_of(cell)?;
        self.open.write_bits(index, 1, open.into());
        self.strips.take();
        Ok(())
    }

    /// Puts up or takes down the thin wall between two cells. It stops steps both ways.
    ///
    /// # Errors
    /// [`Error::Outside`] if a cell is not on the grid; [`Error::NotAdjacent`] unless the two share
    /// an edge.
    pub fn set_wall(&mut self, a: Cell, b: Cell, present: bool) -> Result<(), Error> {
        let index = self.open.index_of(a)?.min(self.open.index_of(b)?);
        if !share_an_edge(a, b) {
            return Err(Error::NotAdjacent(a, b));
        }
        if self.has_wall(a, b) == present {
            return Ok(());
        }
        let mut walls = match self.walls.take() {
            Some(walls) => walls,
            None => {
                let none = CellSet::new(self.rows(), self.columns())?;
                ThinWalls { right: none.clone(), below: none, count: 0 }
            }
        };
        let side = if a.0 == b.0 { &mut walls.right } else { &mut walls.below };
        side.write_bits(index, 1, present.into());
        walls.count = if present { walls.count + 1 } else { walls.count - 1 };
        self.walls = (walls.count > 0).then_some(walls);
        Ok(())
    }

    /// Whether a thin wall stands between the two cells. Never, unless they share an edge.
    #[inline]
    pub fn has_wall(&self, a: Cell, b: Cell) -> bool {
        self.walls.as_ref().is_some_and(|walls| {
            let side = if a.0 == b.0 { &walls.right } else { &walls.below };
            share_an_edge(a, b) && side.contains(a.min(b))
        })
    }

    /// The open cells one step from `cell`; none if it is blocked or outside. [`Neighbours::Eight`]
    /// gives the rule for diagonal steps.
    pub fn neighbours(
        &self,
        cell: Cell,
        neighbours: Neighbours,
    ) -> impl Iterator<Item = Cell> + '_ {
        let directions: &[Direction] =
            if self.is_open(cell) { neighbours.directions() } else { &[] };
        let around = directions.iter().map(move |direction| direction.step_from(cell));
        around.filter(move |&next| self.is_open(next) && !self.walls_stop(cell, next))
    }

    /// Whether thin walls stop the step between two cells that share an edge or a corner.
    #[inline]
    pub(crate) fn walls_stop(&self, from: Cell, to: Cell) -> bool {
        // For a straight step each corner is one of the ends, and both ways are the step itself.
        let is_cut = |corner| self.has_wall(from, corner) || self.has_wall(corner, to);
        self.walls.is_some() && is_cut((from.0, to.1)) && is_cut((to.0, from.1))
    }

    #[inline]
    pub(crate) fn thin_walls(&self) -> Option<&ThinWalls> {
        self.walls.as_ref()
    }

    pub(crate) fn open_strips(&self, level: Level, layout: &Layout) -> &Strips {
        self.strips.get_or_init(|| {
            let mut strips = Strips::default();
            strips.set_open(level, layout, &self.open);
            strips
        })
    }

    /// The index of a cell that must be open.
    #[inline]
    pub(crate) fn index_of_open(&self, cell: Cell) -> Result<usize, Error> {
        let index = self.open.index_of(cell)?;
        if self.open.contains_index(index) { Ok(index) } else { Err(Error::Blocked(cell)) }
    }

    /// Checks that a set has the grid's shape.
    pub(crate) fn check_shape(&self, set: &CellSet) -> Result<(), Error> {
        let (expected, found) = (self.open.shape(), set.shape());
        if expected == found { Ok(()) } else { Err(Error::ShapeMismatch { expected, found }) }
    }
}

#[inline]
fn share_an_edge(a: Cell, b: Cell) -> bool {
    matches!((a.0.abs_diff(b.0), a.1.abs_diff(b.1)), (0, 1) | (1, 0))
}
