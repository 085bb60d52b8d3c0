//! The thin walls of a grid.

use crate::{Cell, CellSet};

/// Each thin wall, recorded at the cell above it or to its left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ThinWalls {
    /// The cells with a wall on their right edge.
    pub(crate) right: CellSet,
    /// The cells with a wall on their lower edge.
    pub(crate) below: CellSet,
    count: usize,
}

impl ThinWalls {
    pub(super) fn none(cells: &CellSet) -> Self {
        let mut none = CellSet::placeholder();
        none.reset_like(cells);
        Self { right: none.clone(), below: none, count: 0 }
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Puts up a wall that is missing, or takes down one that stands.
    pub(super) fn set(&mut self, (row, column): Cell, is_below: bool, is_present: bool) {
        let side = if is_below { &mut self.below } else { &mut self.right };
        side.write_bits(row * side.columns() + column, 1, is_present.into());
        self.count = if is_present { self.count + 1 } else { self.count - 1 };
    }
}
