//! The two ways to move a front, and the choice between them.
//!
//! [`diamond`] moves hundreds of cells with one instruction, but pays for a whole window however
//! few cells of the front are in it. [`queue`] pays for each cell. The [`selector`] watches the
//! front and changes between them. Both the wave and the escape are built from these parts.

pub(crate) mod diamond;
mod frame;
pub(crate) mod queue;
pub(crate) mod selector;

pub(crate) use frame::Frame;

use crate::CellSet;

/// A search between two layers, in the form that one strategy hands to the other.
#[derive(Clone, Debug)]
pub(crate) struct Handover {
    /// The cells within `depth` steps. At depth 0 these are just the front, and the set is not
    /// kept.
    pub(crate) reached: CellSet,
    /// The cells at exactly `depth` steps. Dead ends may be left out.
    pub(crate) front: Vec<Spot>,
    pub(crate) depth: u32,
}

impl Default for Handover {
    fn default() -> Self {
        Self { reached: CellSet::placeholder(), front: Vec::new(), depth: 0 }
    }
}

impl Handover {
    /// The cells reached, unless they are just the front.
    pub(crate) fn behind(&self) -> Option<&CellSet> {
        (self.depth > 0).then_some(&self.reached)
    }
}

/// A cell of a front, at half the size of a [`Cell`](crate::Cell).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    row: u32,
    column: u32,
}

impl Spot {
    #[inline]
    pub(crate) fn new((row, column): crate::Cell) -> Self {
        Self { row: row as u32, column: column as u32 }
    }

    #[inline]
    pub(crate) fn cell(self) -> crate::Cell {
        (self.row as usize, self.column as usize)
    }

    /// The cell's colour on a chessboard. Every step between four neighbours changes it.
    #[inline]
    pub(crate) fn is_odd(self) -> bool {
        (self.row + self.column) % 2 == 1
    }
}
