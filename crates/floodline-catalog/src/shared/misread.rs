//! A map as a program sees it that takes the width for the height.

use floodline_problem::Board;
use floodline_problem::story::Key;

/// The entry of a legend for what [`squared`] adds.
pub const OFF_THE_MAP: (u8, Key) = (u8::MAX, Key::GAP);

/// The same numbers in the same order, cut into rows of the wrong length.
pub fn with_sides_swapped(map: &Board) -> Board {
    Board::from_cells(map.columns(), map.rows(), map.cells().map(|cell| map[cell]).collect())
}

/// On a board that holds it either way, since two stories in step need boards of one size.
pub fn squared(map: &Board) -> Board {
    let side = map.rows().max(map.columns());
    Board::from_fn(side, side, |cell| if map.holds(cell) { map[cell] } else { OFF_THE_MAP.0 })
}
