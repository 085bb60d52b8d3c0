//! A farm as a board to paint, with the roads between its fields:
//!
//! ```text
//! C | .      fields in the even rows and columns
//! -   .      roads in the others
//! . . C
//! ```

use floodline_problem::description::Values;
use floodline_problem::{Board, Canvas};

use super::Farm;
use crate::method::Case;

const FIELD: u8 = b'.';
const COW: u8 = b'C';
const ROAD: u8 = b'|';

pub const CANVAS: Canvas = Canvas { has_fences: true, take, put };

fn take(values: &mut Values<'_>) -> Board {
    let Farm { side, roads, cows } = Farm::take_from(values);
    let mut board = Board::filled(2 * side - 1, 2 * side - 1, FIELD);
    cows.iter().for_each(|cow| board[(2 * cow.0, 2 * cow.1)] = COW);
    roads.iter().for_each(|(one, other)| board[(one.0 + other.0, one.1 + other.1)] = ROAD);
    board
}

fn put(board: Board, values: &mut Values<'_>) {
    let fields = |(row, column): (usize, usize)| {
        ((row / 2, column / 2), (row.div_ceil(2), column.div_ceil(2)))
    };
    let roads =
        board.find(ROAD).filter(|(row, column)| (row + column) % 2 == 1).map(fields).collect();
    let cows = board.find(COW).map(|cell| fields(cell).0).collect();
    Farm { side: board.rows().div_ceil(2), roads, cows }.put_into(values);
}
