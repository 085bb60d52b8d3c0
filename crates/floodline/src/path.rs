//! A walk across a grid.

use crate::{Cell, Direction};

/// A walk from one cell to another, one step at a time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path {
    cells: Vec<Cell>,
}

impl Path {
    /// The path that ends at `end`. `before` gives the cell before each cell, and `None` at the
    /// start.
    pub(crate) fn walk_back(end: Cell, mut before: impl FnMut(Cell) -> Option<Cell>) -> Self {
        let mut cells: Vec<_> = std::iter::successors(Some(end), |&cell| before(cell)).collect();
        cells.reverse();
        Self { cells }
    }

    /// There must be a cell.
    pub(crate) fn through(cells: Vec<Cell>) -> Self {
        Self { cells }
    }

    pub(crate) fn push(&mut self, cell: Cell) {
        self.cells.push(cell);
    }

    /// The cells in order, both ends included. There is at least one.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The number of steps: one less than the number of cells.
    pub fn steps(&self) -> usize {
        self.cells.len() - 1
    }

    /// The direction of each step.
    pub fn moves(&self) -> impl Iterator<Item = Direction> + '_ {
        self.cells.windows(2).filter_map(|step| Direction::between(step[0], step[1]))
    }
}
