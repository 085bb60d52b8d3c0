//! Maps that are drawn to measure: a way of an exact length, and the widest front.

use floodline::Cell;

use super::Terrain;
use crate::Board;

/// An H-tree's shortest arm. Any less, and its branches would touch.
const LEAST_ARM: usize = 2;

impl Terrain {
    /// A small map whose one way from the top left corner to the bottom right takes just `steps`.
    /// Each tooth adds twice its length, between walls that are `thickness` thick:
    ///
    /// ```text
    /// ....#
    /// ###.#      a tooth of 3, so 8 + 6 steps
    /// ....#
    /// .####
    /// .....
    /// ```
    pub fn exact_way(self, steps: usize, thickness: usize, most_side: usize) -> Option<Board> {
        let pitch = thickness + 1;
        let fit = |columns: usize| {
            // Only a way of the same parity as the straight one can join the corners.
            let rows = columns - steps % 2;
            let teeth_length = steps.checked_sub(rows + columns - 2)? / 2;
            (teeth_length <= (rows - 1) / (2 * pitch) * (columns - 1)).then_some((
                rows,
                columns,
                teeth_length,
            ))
        };
        let (rows, columns, mut left) = (3..=most_side).find_map(fit)?;
        let mut board = Board::filled(rows, columns, self.wall);
        let mut top = 0;
        while left > 0 {
            let (length, back) = (left.min(columns - 1), top + pitch);
            self.dig(&mut board, &[(top, 0), (top, length), (back, length), (back, 0)]);
            (left, top) = (left - length, back + pitch);
            self.dig(&mut board, &[(back, 0), (top, 0)]);
        }
        self.dig(&mut board, &[(top, 0), (rows - 1, 0), (rows - 1, columns - 1)]);
        Some(board)
    }

    /// An H-tree about the middle cell. All its ends are as far from there, so a front reaches one
    /// cell in 17 at once, where on open ground it is only a line.
    ///
    /// ```text
    /// .###.
    /// .###.      and a smaller H about each of the four ends
    /// .....
    /// .###.
    /// .###.
    /// ```
    pub fn h_tree(self, side: usize) -> Board {
        let mut board = Board::filled(side, side, self.wall);
        // The tree may overhang, as long as its second H is on the board.
        let arm = 1 << ((side - 1) / 3).max(LEAST_ARM).ilog2();
        self.branch(&mut board, (side / 2, side / 2), arm);
        board
    }

    /// The way from corner to corner leads through an H-tree, and is still far from its end when
    /// the front is at its widest. It leaves the tree in the third of the rows numbered `exit`: a
    /// queue that overflows loses only a part of the front, and the way must lie in that part.
    pub fn through_h_tree(self, side: usize, exit: usize) -> Board {
        let (tree, last) = (self.h_tree(side - 2), side - 1);
        let mut board = Board::from_fn(side, side, |(row, column)| {
            if row >= 2 && column < side - 2 { tree[(row - 2, column)] } else { self.wall }
        });
        let candidates = board.find(self.floor).filter(|&(row, _)| row >= exit * side / 3);
        let rightmost = candidates.min_by_key(|&(row, column)| (last - column, row));
        let (exit, middle) = (rightmost.expect("the tree has cells"), (side - 2) / 2);
        self.dig(&mut board, &[(0, 0), (0, middle), (middle + 2, middle)]);
        self.dig(&mut board, &[exit, (exit.0, last), (last, last)]);
        board
    }

    /// The one way from corner to corner runs along the rim, and a dead end beside it has a front
    /// of one cell in 8. The way's cell waits in the queue behind that whole front, so a queue that
    /// overflows loses it.
    ///
    /// ```text
    /// ....#####
    /// .##.#####
    /// .#TTTTT##      T is an H-tree, whose root is so near to the start that the front is at
    /// .#TTTTT##      its widest before the way ends
    /// .########
    /// .........
    /// ```
    ///
    /// The tree's ends open into rooms that are `room_depth` steps deep, and widest after 3.
    pub fn beside_h_tree(self, side: usize, room_depth: u32) -> Board {
        const MARGIN: usize = 2;
        let (inner, last) = (side - 2 * MARGIN, side - 1);
        let (mut tree, arm) = (Board::filled(inner, inner, self.wall), 1 << (inner / 3).ilog2());
        self.branch(&mut tree, (arm, arm), arm);
        self.dig(&mut tree, &[(0, arm), (arm, arm)]);
        self.open_ends(&mut tree, (0, arm), room_depth);
        let mut board = self.enclose(&self.enclose(&tree));
        self.dig(&mut board, &[(MARGIN, MARGIN + arm), (0, MARGIN + arm), (0, 0)]);
        self.dig(&mut board, &[(0, 0), (last, 0), (last, last)]);
        board
    }

    /// Takes the last steps off a tree, and lets its front spread from there into every wall that
    /// makes no short cut. That doubles its width.
    fn open_ends(self, tree: &mut Board, entrance: Cell, depth: u32) {
        const STEPS_TAKEN_OFF: u32 = 3;
        let mut times = tree.spread(&[entrance], |_, to| tree[to] == self.floor);
        let stump = times.latest() - STEPS_TAKEN_OFF;
        times.cells().for_each(|cell| times[cell] = times[cell].filter(|&time| time <= stump));
        for now in stump..stump + depth {
            let is_next = |&cell: &Cell| {
                let beside = times.neighbours(cell).filter_map(|it| times[it]);
                times[cell].is_none() && beside.min() == Some(now)
            };
            let next: Vec<Cell> = times.cells().filter(is_next).collect();
            next.into_iter().for_each(|cell| times[cell] = Some(now + 1));
        }
        for cell in tree.cells() {
            tree[cell] = if times[cell].is_some() { self.floor } else { self.wall };
        }
    }

    /// Draws what leads to an end that is on the board, and says whether anything does.
    fn branch(self, board: &mut Board, centre: Cell, arm: usize) -> bool {
        let (side, mut has_an_end) = (board.rows(), false);
        let both_ways =
            |at: usize| [at.wrapping_sub(arm), at + arm].into_iter().filter(move |&to| to < side);
        for end in itertools::iproduct!(both_ways(centre.0), both_ways(centre.1)) {
            if arm == LEAST_ARM || self.branch(board, end, arm / 2) {
                self.dig(board, &[centre, (centre.0, end.1), end]);
                has_an_end = true;
            }
        }
        has_an_end
    }

    /// Straight from each corner to the next.
    fn dig(self, board: &mut Board, corners: &[Cell]) {
        for leg in corners.windows(2) {
            let (from, to) = (leg[0].min(leg[1]), leg[0].max(leg[1]));
            for cell in itertools::iproduct!(from.0..=to.0, from.1..=to.1) {
                board[cell] = self.floor;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::Times;

    const TERRAIN: Terrain = Terrain { floor: b'.', wall: b'#' };

    /// From the first corner: the times, and that of the last corner.
    fn walked(board: &Board) -> (Times, u32) {
        let times = board.spread(&[(0, 0)], |_, to| board[to] == TERRAIN.floor);
        let last = times[(board.rows() - 1, board.columns() - 1)].unwrap();
        (times, last)
    }

    #[test]
    fn a_way_is_as_long_as_was_asked() {
        for (steps, thickness) in itertools::iproduct!(20..600, 1..=2) {
            let board = TERRAIN.exact_way(steps, thickness, 50).unwrap();
            assert_eq!(walked(&board).1 as usize, steps);
            assert_eq!(board.count(TERRAIN.floor), steps + 1);
        }
        assert_eq!(TERRAIN.exact_way(2000, 1, 50), None);
    }

    #[test]
    fn the_widest_front_comes_before_the_goal() {
        for (side, least_width) in [(99, 570), (100, 570), (998, 60_000), (1000, 60_000)] {
            for exit in 0..3 {
                let (times, goal) = walked(&TERRAIN.through_h_tree(side, exit));
                let widths = times.cells().filter_map(|cell| times[cell]).counts();
                let (&time, &width) = widths.iter().max_by_key(|(_, width)| **width).unwrap();
                assert!(width >= least_width && time < goal, "{side}: {width} at {time} of {goal}");
            }
        }
    }

    #[test]
    fn the_front_beside_the_way_is_widest_before_the_goal() {
        for room_depth in 3..=6 {
            let (times, goal) = walked(&TERRAIN.beside_h_tree(100, room_depth));
            let widths = times.cells().filter_map(|cell| times[cell]).counts();
            assert!(widths.iter().any(|(&time, &width)| width > 1200 && time < goal));
        }
    }
}
