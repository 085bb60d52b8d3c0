//! Cells, and the steps between them.

/// A place on a grid: `(row, column)`, both from 0 at the top left.
pub type Cell = (usize, usize);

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
}

impl Neighbours {
    /// The steps, in the order in which paths prefer them.
    pub(crate) fn directions(self) -> &'static [Direction] {
        match self {
            Self::Four => &Direction::ALL[..4],
            Self::Eight => &Direction::ALL,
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
    const ALL: [Self; 8] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::UpLeft,
        Self::UpRight,
        Self::DownLeft,
        Self::DownRight,
    ];

    /// What the step adds to the row and to the column.
    pub fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }

    /// The cell one step away. Past row or column 0 it wraps around, to a cell that is outside
    /// every grid.
    pub(crate) fn step_from(self, (row, column): Cell) -> Cell {
        let (down, right) = self.offset();
        (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
    }

    pub(crate) fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.step_from(from) == to)
    }
}
