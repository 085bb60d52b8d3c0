//! Floors and walls in the shapes that break programs.

use floodline::Cell;

use super::{Rng, Size};
use crate::Board;

/// A problem's symbols for floor and wall.
#[derive(Clone, Copy, Debug)]
pub struct Terrain {
    pub floor: u8,
    pub wall: u8,
}

impl Terrain {
    fn draw(self, size: Size, mut is_wall: impl FnMut(Cell) -> bool) -> Board {
        Board::from_fn(
            size.rows,
            size.columns,
            |cell| if is_wall(cell) { self.wall } else { self.floor },
        )
    }

    pub fn open(self, size: Size) -> Board {
        self.draw(size, |_| false)
    }

    pub fn noise(self, rng: &mut Rng, size: Size, wall_percent: usize) -> Board {
        self.draw(size, |_| rng.percent(wall_percent))
    }

    /// Rooms with a door in each wall between two of them.
    pub fn rooms(self, rng: &mut Rng, size: Size) -> Board {
        let pitch = rng.within(3..=3 + size.rows.max(size.columns) / 8);
        let on_wall = |at: usize| at % pitch == pitch - 1;
        let mut board = self.draw(size, |(row, column)| on_wall(row) || on_wall(column));
        for top in (0..size.rows).step_by(pitch) {
            for left in (0..size.columns).step_by(pitch) {
                let (down, across) =
                    ((pitch - 1).min(size.rows - top), (pitch - 1).min(size.columns - left));
                let doors = [
                    (top + pitch - 1, left + rng.below(across)),
                    (top + rng.below(down), left + pitch - 1),
                ];
                for door in doors
                    .into_iter()
                    .filter(|&(row, column)| row < size.rows && column < size.columns)
                {
                    board[door] = self.floor;
                }
            }
        }
        board
    }

    /// A maze without loops, dug depth first from the top left corner.
    pub fn maze(self, rng: &mut Rng, size: Size) -> Board {
        let mut board = self.draw(size, |cell| cell != (0, 0));
        let mut trail = vec![(0, 0)];
        while let Some(&(row, column)) = trail.last() {
            let beyond = |(near_row, near_column): Cell| {
                ((2 * near_row).wrapping_sub(row), (2 * near_column).wrapping_sub(column))
            };
            let undug =
                |far: Cell| far.0 < size.rows && far.1 < size.columns && board[far] == self.wall;
            let ways: Vec<Cell> =
                board.neighbours((row, column)).filter(|&near| undug(beyond(near))).collect();
            if ways.is_empty() {
                trail.pop();
            } else {
                let near = rng.pick(&ways);
                (board[near], board[beyond(near)]) = (self.floor, self.floor);
                trail.push(beyond(near));
            }
        }
        board
    }

    /// One corridor from the top left corner, through half of the cells.
    ///
    /// ```text
    /// .....
    /// ####.
    /// .....
    /// .####
    /// ```
    pub fn corridor(self, size: Size) -> Board {
        self.draw(size, |(row, column)| {
            row % 2 == 1 && column != if row % 4 == 1 { size.columns - 1 } else { 0 }
        })
    }

    /// One corridor from the top left corner that winds diagonally, and so takes two thirds of the
    /// cells.
    ///
    /// ```text
    /// .....#
    /// .#..#.
    /// #..#..
    /// ..#..#
    /// ```
    pub fn staircase(self, size: Size) -> Board {
        self.draw(size, |(row, column)| {
            let diagonal = row + column;
            let upper_end = row == 0 || column + 1 == size.columns;
            let lower_end = column == 0 || row + 1 == size.rows;
            diagonal % 3 == 2 && !if diagonal % 6 == 2 { upper_end } else { lower_end }
        })
    }

    /// Puts a ring of wall around `inside`.
    pub fn enclose(self, inside: &Board) -> Board {
        Board::from_fn(inside.rows() + 2, inside.columns() + 2, |(row, column)| {
            let within =
                (1..=inside.rows()).contains(&row) && (1..=inside.columns()).contains(&column);
            if within { inside[(row - 1, column - 1)] } else { self.wall }
        })
    }

    /// The cell that takes longest to reach from `start`.
    pub fn farthest(self, board: &Board, start: Cell) -> Cell {
        let times = board.spread(&[start], |_, to| board[to] != self.wall);
        times.cells().max_by_key(|&cell| times[cell]).unwrap_or(start)
    }
}

/// Turns `count` random cells that hold `from` into `to`, or all of them if there are fewer.
pub fn scatter(rng: &mut Rng, board: &mut Board, from: u8, to: u8, count: usize) {
    let (mut left, mut wanted) = (board.count(from), count);
    for cell in board.cells() {
        if wanted > 0 && board[cell] == from {
            if rng.below(left) < wanted {
                board[cell] = to;
                wanted -= 1;
            }
            left -= 1;
        }
    }
}
