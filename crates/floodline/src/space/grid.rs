//! A box of cells, stored in bricks of 4 by 4 by 4: one word each.

use std::fmt;

use crate::{Cell3, Error, MAX_CELLS};

/// The side of a brick.
pub(super) const SIDE: usize = 4;

/// A box of open and blocked cells, for a [`Wave3`](crate::Wave3).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid3 {
    layers: usize,
    rows: usize,
    columns: usize,
    /// A cell is bit `16 * layer + 4 * row + column`, counted within its brick. Along each side the
    /// bricks reach at least one cell past the box, so a step that wraps around meets a blocked cell.
    pub(super) bricks: Vec<u64>,
}

impl Grid3 {
    /// A grid whose open cells are those for which `is_open` holds. It is called once for each cell,
    /// layer by layer and row by row.
    ///
    /// # Errors
    /// [`Error::BadShape3`] if a side is 0 or there are more than [`MAX_CELLS`] cells.
    pub fn from_fn(
        layers: usize,
        rows: usize,
        columns: usize,
        mut is_open: impl FnMut(Cell3) -> bool,
    ) -> Result<Self, Error> {
        if !(1..=MAX_CELLS).contains(&layers.saturating_mul(rows).saturating_mul(columns)) {
            return Err(Error::BadShape3((layers, rows, columns)));
        }
        let mut grid = Self { layers, rows, columns, bricks: Vec::new() };
        grid.bricks = vec![0; (layers / SIDE + 1) * grid.brick_strides()[0]];
        for layer in 0..layers {
            for row in 0..rows {
                let (first, shift) = grid.place((layer, row, 0));
                for column in 0..columns {
                    let bit = u64::from(is_open((layer, row, column)));
                    grid.bricks[first + column / SIDE] |= bit << (shift + column % SIDE);
                }
            }
        }
        Ok(grid)
    }

    /// The number of layers.
    pub fn layers(&self) -> usize {
        self.layers
    }

    /// The height of a layer.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width of a layer.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Whether the cell is on the grid and not blocked.
    #[inline]
    pub fn is_open(&self, cell: Cell3) -> bool {
        self.locate(cell).is_ok_and(|(brick, bit)| self.bricks[brick] >> bit & 1 == 1)
    }

    /// Opens or blocks a cell.
    ///
    /// # Errors
    /// [`Error::Outside3`] if the cell is not on the grid.
    pub fn set_open(&mut self, cell: Cell3, open: bool) -> Result<(), Error> {
        let (brick, bit) = self.locate(cell)?;
        self.bricks[brick] = self.bricks[brick] & !(1 << bit) | u64::from(open) << bit;
        Ok(())
    }

    /// From a brick to the next along the layers, the rows and the columns.
    #[inline]
    pub(super) fn brick_strides(&self) -> [usize; 3] {
        let across = self.columns / SIDE + 1;
        [(self.rows / SIDE + 1) * across, across, 1]
    }

    #[inline]
    pub(super) fn locate(&self, cell: Cell3) -> Result<(usize, usize), Error> {
        let is_inside = cell.0 < self.layers && cell.1 < self.rows && cell.2 < self.columns;
        if is_inside { Ok(self.place(cell)) } else { Err(Error::Outside3(cell)) }
    }

    /// The brick that holds a cell, and its bit there.
    #[inline]
    pub(super) fn place(&self, (layer, row, column): Cell3) -> (usize, usize) {
        let [deep, across, _] = self.brick_strides();
        let brick = layer / SIDE * deep + row / SIDE * across + column / SIDE;
        (brick, (layer % SIDE * SIDE + row % SIDE) * SIDE + column % SIDE)
    }
}

impl fmt::Debug for Grid3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid3({} by {} by {})", self.layers, self.rows, self.columns)
    }
}
