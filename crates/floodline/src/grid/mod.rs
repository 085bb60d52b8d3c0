//! The map that searches run on.

mod clearance;
mod edition;
mod moves;
mod walls;

use std::fmt;
use std::sync::OnceLock;

use fearless_simd::Level;

pub(crate) use self::edition::Edition;
use self::moves::MoveTable;
pub(crate) use self::moves::{Around, Moves, moves_in_row, ways_between};
pub(crate) use self::walls::ThinWalls;
use crate::bits::ones;
use crate::cell::Spot;
use crate::cell_set::draw;
use crate::diamond;
use crate::{Cell, CellSet, Direction, Error, Neighbours};

/// A rectangle of open and blocked cells, with optional thin walls between cells.
///
/// ```
/// use floodline::{Grid, Neighbours};
///
/// let mut grid = Grid::from_text("..#\n...", |symbol| symbol == '.')?;
/// grid.set_wall((0, 1), (1, 1), true)?;
/// assert_eq!(grid.neighbours((0, 1), Neighbours::Four).collect::<Vec<_>>(), [(0, 0)]);
/// # Ok::<(), floodline::Error>(())
/// ```
///
/// Searches convert the grid to forms of their own, which it keeps. An edit takes constant time,
/// and mends those forms in place.
#[derive(Clone)]
pub struct Grid {
    open: CellSet,
    walls: Option<ThinWalls>,
    diamonds: OnceLock<diamond::Map>,
    moves: MoveTable,
    edition: Edition,
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.open == other.open && self.thin_walls() == other.thin_walls()
    }
}

impl Eq for Grid {}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("open", &self.open)
            .field("walls", &self.thin_walls())
            .finish_non_exhaustive()
    }
}

/// A line for each row, with `.` for an open cell and `#` for a blocked one. If there are thin
/// walls, the cells are set apart, with `|` and `-` for the walls.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |cell| if self.is_open(cell) { '.' } else { '#' };
        let Some(walls) = self.thin_walls() else { return draw(f, self.open.shape(), symbol) };
        draw(f, (2 * self.rows() - 1, 2 * self.columns() - 1), |(row, column)| {
            let cell = (row / 2, column / 2);
            match (row % 2, column % 2) {
                (0, 0) => symbol(cell),
                (0, 1) if walls.right.contains(cell) => '|',
                (1, 0) if walls.below.contains(cell) => '-',
                _ => ' ',
            }
        })
    }
}

impl Grid {
    /// A grid on which the given cells are open and the rest are blocked.
    pub fn new(open: CellSet) -> Self {
        Self {
            open,
            walls: None,
            diamonds: OnceLock::new(),
            moves: MoveTable::default(),
            edition: Edition::default(),
        }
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

    /// A grid whose open cells are those whose byte passes a test, as in
    /// [`CellSet::from_bytes`].
    ///
    /// # Errors
    /// As there.
    pub fn from_bytes(
        rows: usize,
        columns: usize,
        bytes: &[u8],
        is_open: impl Fn(u8) -> bool,
    ) -> Result<Self, Error> {
        CellSet::from_bytes(rows, columns, bytes, is_open).map(Self::new)
    }

    /// A grid whose open cells are those whose character passes a test, as in
    /// [`CellSet::from_text`].
    ///
    /// # Errors
    /// As there.
    pub fn from_text(text: &str, is_open: impl Fn(char) -> bool) -> Result<Self, Error> {
        CellSet::from_text(text, is_open).map(Self::new)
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
        if self.open.contains_index(index) != open {
            self.edition = Edition::default();
            self.open.write_bits(index, 1, open.into());
            match self.thin_walls() {
                None => self.moves.flip(cell, &self.open),
                Some(_) => self.moves.forget_around(cell, self.open.shape()),
            }
            if let Some(map) = self.diamonds.get_mut() {
                map.set_open(Spot::new(cell), open);
            }
        }
        Ok(())
    }

    /// Puts up or takes down the thin wall between two cells. It stops steps both ways.
    ///
    /// # Errors
    /// [`Error::Outside`] if a cell is not on the grid; [`Error::NotAdjacent`] unless the two share
    /// an edge.
    pub fn set_wall(&mut self, a: Cell, b: Cell, present: bool) -> Result<(), Error> {
        self.open.index_of(a)?;
        self.open.index_of(b)?;
        if !share_an_edge(a, b) {
            return Err(Error::NotAdjacent(a, b));
        }
        if self.has_wall(a, b) == present {
            return Ok(());
        }
        self.edition = Edition::default();
        let (cell, is_below) = (a.min(b), a.0 != b.0);
        self.walls.get_or_insert_with(|| ThinWalls::none(&self.open)).set(cell, is_below, present);
        for end in [a, b] {
            self.moves.forget_around(end, self.open.shape());
        }
        if let Some(map) = self.diamonds.get_mut() {
            map.set_wall(Spot::new(cell), is_below, present);
        }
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

    /// The open cells one step from `cell`; none if it is blocked or outside. [`Neighbours`] gives
    /// the rules for diagonal steps.
    pub fn neighbours(
        &self,
        cell: Cell,
        neighbours: Neighbours,
    ) -> impl Iterator<Item = Cell> + '_ {
        let ways = self.ways_out(cell, neighbours);
        ones(ways.into()).map(move |way| Direction::ALL[way].step_from(cell))
    }

    /// A bit for each way to one of those cells.
    #[inline]
    pub(crate) fn ways_out(&self, cell: Cell, neighbours: Neighbours) -> u8 {
        let directions = if self.is_open(cell) { neighbours.directions() } else { &[] };
        let is_guarded = self.is_guarded(neighbours);
        directions.iter().rev().fold(0, |ways, direction| {
            let next = direction.step_from(cell);
            let leads_on =
                self.is_open(next) && (!is_guarded || self.allows(cell, next, neighbours));
            ways << 1 | u8::from(leads_on)
        })
    }

    /// Whether there is a step between two open cells that share an edge or a corner.
    #[inline]
    fn allows(&self, from: Cell, to: Cell, neighbours: Neighbours) -> bool {
        // For a straight step each corner is one of the ends, and both ways are the step itself.
        let mut corners = [(from.0, to.1), (to.0, from.1)].into_iter();
        let has_no_wall = |corner| !self.has_wall(from, corner) && !self.has_wall(corner, to);
        match neighbours {
            Neighbours::EightNoCutting => {
                corners.all(|corner| self.is_open(corner) && has_no_wall(corner))
            }
            _ => corners.any(has_no_wall),
        }
    }

    /// For each cell, row by row, the steps to the nearest blocked cell: 0 if it is blocked itself,
    /// and `u32::MAX` if no cell is. Thin walls and the edge of the grid do not count, and both
    /// kinds of eight neighbours give the same. It takes two sweeps, and no search.
    ///
    /// ```
    /// use floodline::{Grid, Neighbours};
    ///
    /// let grid = Grid::from_text("#..\n...", |symbol| symbol == '.')?;
    /// assert_eq!(grid.clearance(Neighbours::Four), [0, 1, 2, 1, 2, 3]);
    /// assert_eq!(grid.clearance(Neighbours::Eight), [0, 1, 2, 1, 1, 2]);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    pub fn clearance(&self, neighbours: Neighbours) -> Vec<u32> {
        clearance::measure(&self.open, neighbours != Neighbours::Four)
    }

    /// A copy without the diamond form, which each vector level should build for itself.
    #[cfg(test)]
    pub(crate) fn unconverted(&self) -> Self {
        Self { diamonds: OnceLock::new(), ..self.clone() }
    }

    #[inline]
    pub(crate) fn edition(&self) -> &Edition {
        &self.edition
    }

    /// `None` if there is none.
    #[inline]
    pub(crate) fn thin_walls(&self) -> Option<&ThinWalls> {
        self.walls.as_ref().filter(|walls| !walls.is_empty())
    }

    /// Whether some step between two open cells may be barred.
    #[inline]
    pub(crate) fn is_guarded(&self, neighbours: Neighbours) -> bool {
        neighbours == Neighbours::EightNoCutting || self.thin_walls().is_some()
    }

    pub(crate) fn diamonds(&self, level: Level) -> &diamond::Map {
        self.diamonds.get_or_init(|| {
            let walls = self.thin_walls().map(|walls| [&walls.right, &walls.below]);
            diamond::Map::new(level, &self.open, walls)
        })
    }

    #[inline]
    pub(crate) fn moves(&self, neighbours: Neighbours) -> Moves<'_> {
        self.moves.of(&self.open, self.walls.as_ref(), neighbours)
    }

    /// The index of a cell that must be open.
    #[inline]
    pub(crate) fn index_of_open(&self, cell: Cell) -> Result<usize, Error> {
        let index = self.open.index_of(cell)?;
        if self.open.contains_index(index) { Ok(index) } else { Err(Error::Blocked(cell)) }
    }

    /// Checks that a set has the grid's shape.
    pub(crate) fn check_shape(&self, set: &CellSet) -> Result<(), Error> {
        set.check_shape(self.open.shape())
    }
}

#[inline]
fn share_an_edge(a: Cell, b: Cell) -> bool {
    matches!((a.0.abs_diff(b.0), a.1.abs_diff(b.1)), (0, 1) | (1, 0))
}
