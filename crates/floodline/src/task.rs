//! What every kind of grid search is given, and how it ends.

use crate::cell::Spot;
use crate::{Grid, Neighbours};

#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) neighbours: Neighbours,
    pub(crate) step_limit: u32,
    /// Open cells, which may repeat.
    pub(crate) sources: &'a [Spot],
}

impl Task<'_> {
    #[inline]
    pub(crate) fn cells(&self) -> usize {
        self.grid.rows() * self.grid.columns()
    }

    /// Whether all side steps between open cells are allowed, and no others.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.neighbours == Neighbours::Four && self.grid.thin_walls().is_none()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ending {
    /// The greatest distance.
    pub(crate) depth: u32,
    /// Whether the step limit kept the search from a cell.
    pub(crate) limit_reached: bool,
}
