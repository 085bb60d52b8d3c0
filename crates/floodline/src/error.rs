use crate::{Cell, Cell3, MAX_CELLS, MAX_COST};

/// An argument that the library cannot work with.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side is 0, or there are more than [`MAX_CELLS`] cells.
    #[error("a grid must have from 1 to {MAX_CELLS} cells, but this one is {rows} by {columns}")]
    BadShape {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        columns: usize,
    },
    /// Two arguments that must have the same shape do not.
    #[error(
        "expected {} by {} cells, but found {} by {}",
        expected.0, expected.1, found.0, found.1
    )]
    ShapeMismatch {
        /// The rows and columns needed.
        expected: (usize, usize),
        /// The rows and columns given.
        found: (usize, usize),
    },
    /// The cell is not on the grid.
    #[error("cell {0:?} is outside the grid")]
    Outside(Cell),
    /// The cell must be open, but is blocked.
    #[error("cell {0:?} is blocked")]
    Blocked(Cell),
    /// A thin wall needs two cells that share an edge.
    #[error("cells {0:?} and {1:?} do not share an edge")]
    NotAdjacent(Cell, Cell),
    /// A hazard starts in a cell that it may never enter.
    #[error("cell {0:?} is a shelter, so the hazard cannot start there")]
    BurningShelter(Cell),
    /// There are more of something than can be handled.
    #[error("too many {what}: {count}, where the limit is {limit}")]
    TooMany {
        /// What was counted, in words for people.
        what: &'static str,
        /// How many there are.
        count: u64,
        /// How many there may be.
        limit: u64,
    },
    /// A number is not in `0..count`.
    #[error("{what} {index} is out of range: it must be below {count}")]
    BadIndex {
        /// What the number stands for, in words for people.
        what: &'static str,
        /// The number given.
        index: usize,
        /// The least number that is too large.
        count: usize,
    },
    /// A modulus is not prime.
    #[error("the modulus must be prime, but is {0}")]
    NotPrime(u8),
    /// A closure gave different successors for one state, or gave them in another order.
    #[error("the successors of a state changed between two calls")]
    UnstableSuccessors,
    /// The lines of a map differ in length.
    #[error("line {line} has {found} characters, but the first has {expected}")]
    UnevenLines {
        /// Counted from 1.
        line: usize,
        /// The characters of the first line.
        expected: usize,
        /// The characters of this one.
        found: usize,
    },
    /// Distances lead through this cell to no source, so they were measured on another grid.
    #[error("the grid has changed since the search: there is no way back from cell {0:?}")]
    GridChanged(Cell),
    /// In three dimensions, a side is 0 or there are more than [`MAX_CELLS`] cells.
    #[error("a grid must have from 1 to {MAX_CELLS} cells, but this one's sides are {0:?}")]
    BadShape3((usize, usize, usize)),
    /// The cell is not on the three-dimensional grid.
    #[error("cell {0:?} is outside the grid")]
    Outside3(Cell3),
    /// The cell of a three-dimensional grid must be open, but is blocked.
    #[error("cell {0:?} is blocked")]
    Blocked3(Cell3),
    /// The factor of a side step, or of a diagonal one, is 0.
    #[error("a step must cost at least 1")]
    FreeStep,
    /// A cell in reach costs more than [`MAX_COST`].
    #[error("a path costs more than {MAX_COST}: use lower costs, or set a cost limit")]
    CostOverflow,
}
