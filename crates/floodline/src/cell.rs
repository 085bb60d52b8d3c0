//! Cells, and the steps between them.

/// A place on a grid: `(row, column)`, both from 0 at the top left.
pub type Cell = (usize, usize);

/// A place on a grid of three dimensions: `(layer, row, column)`, each from 0.
pub type Cell3 = (usize, usize, usize);

/// The distance of a cell that a search did not reach.
pub(crate) const UNREACHED: u32 = u32::MAX;

/// Which cells are one step apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Neighbours {
    /// The cells that share an edge.
    #[default]
    Four,
    /// The cells that share an edge or a corner, like a king in chess.
    ///
    /// A diagonal step may pass between two blocked cells. Thin walls stop it only if they cut both
    /// of the two-step ways around the corner.
    Eight,
    /// As [`Eight`](Self::Eight), but a diagonal step needs both of the two-step ways around the
    /// corner to be clear of blocked cells and thin walls.
    EightNoCutting,
}

impl Neighbours {
    /// The steps, in the order in which paths prefer them.
    #[inline]
    pub(crate) fn directions(self) -> &'static [Direction] {
        match self {
            Self::Four => &Direction::ALL[..4],
            Self::Eight | Self::EightNoCutting => &Direction::ALL,
        }
    }
}

/// One step. Row 0 is at the top, so `Up` lowers the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the row before.
    Up,
    /// To the row after.
    Down,
    /// To the column before.
    Left,
    /// To the column after.
    Right,
    /// Up and left at once.
    UpLeft,
    /// Up and right at once.
    UpRight,
    /// Down and left at once.
    DownLeft,
    /// Down and right at once.
    DownRight,
}

impl Direction {
    /// A direction's place in this list is its *way*.
    pub(crate) const ALL: [Self; 8] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::UpLeft,
        Self::UpRight,
        Self::DownLeft,
        Self::DownRight,
    ];

    pub(crate) const OFFSETS: [(isize, isize); 8] =
        [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

    /// What the step adds to the row and to the column.
    #[inline]
    pub fn offset(self) -> (isize, isize) {
        Self::OFFSETS[self as usize]
    }

    /// What each step adds to a position, where rows are `stride` apart.
    #[inline]
    pub(crate) fn strides(stride: usize) -> [isize; 8] {
        let down = stride as isize;
        [-down, down, -1, 1, -down - 1, -down + 1, down - 1, down + 1]
    }

    /// The way that undoes `way`.
    #[inline]
    pub(crate) fn way_back(way: usize) -> usize {
        way ^ if way < 4 { 1 } else { 3 }
    }

    /// The cell one step away. Past row or column 0 it wraps around, to a cell that is outside
    /// every grid.
    #[inline]
    pub(crate) fn step_from(self, (row, column): Cell) -> Cell {
        let (down, right) = self.offset();
        (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
    }

    pub(crate) fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.step_from(from) == to)
    }
}

/// A cell of a front, at half the size of a [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    row: u32,
    column: u32,
}

impl Spot {
    #[inline]
    pub(crate) fn new((row, column): Cell) -> Self {
        Self { row: row as u32, column: column as u32 }
    }

    #[inline]
    pub(crate) fn cell(self) -> Cell {
        (self.row as usize, self.column as usize)
    }

    #[inline]
    pub(crate) fn index(self, columns: usize) -> usize {
        self.row as usize * columns + self.column as usize
    }

    /// The cell's colour on a chessboard. Every step between four neighbours changes it.
    #[inline]
    pub(crate) fn is_odd(self) -> bool {
        (self.row + self.column) % 2 == 1
    }
}
