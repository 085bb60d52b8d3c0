//! A castle's walls: for each cell, a bit for each side that has one.

use floodline::Cell;
use floodline_problem::Board;
use floodline_problem::description::Values;
use floodline_problem::generate::Size;

use crate::method::Case;

/// In the order of [`Board::step`]: north, south, west and east.
pub const SIDES: [u8; 4] = [2, 8, 1, 4];

/// Two cells that share an edge, the upper or left one first.
pub type Edge = (Cell, Cell);

pub struct Plan {
    pub masks: Board,
}

impl Plan {
    /// Walled in all round. `has_wall` sees each inner edge once.
    pub fn new(size: Size, mut has_wall: impl FnMut(Edge) -> bool) -> Self {
        let mut masks = Board::filled(size.rows, size.columns, 15);
        for cell in masks.cells() {
            for way in [1, 3] {
                if let Some(next) = masks.step(cell, way).filter(|&next| !has_wall((cell, next))) {
                    masks[cell] -= SIDES[way];
                    masks[next] -= SIDES[way - 1];
                }
            }
        }
        Self { masks }
    }

    pub fn size(&self) -> Size {
        Size { rows: self.masks.rows(), columns: self.masks.columns() }
    }

    pub fn has_wall(&self, (one, other): Edge) -> bool {
        self.masks[one] & SIDES[if one.0 < other.0 { 1 } else { 3 }] != 0
    }

    /// The inner ones.
    pub fn walls(&self) -> impl Iterator<Item = Edge> {
        let edges = move |cell| {
            self.masks
                .neighbours(cell)
                .filter(move |&next| next > cell)
                .map(move |next| (cell, next))
        };
        self.masks.cells().flat_map(edges).filter(|&edge| self.has_wall(edge))
    }
}

impl Case for Plan {
    fn take_from(values: &mut Values<'_>) -> Self {
        Self { masks: Board::take_from(values) }
    }

    fn put_into(self, values: &mut Values<'_>) {
        self.masks.put_into(values);
    }
}
