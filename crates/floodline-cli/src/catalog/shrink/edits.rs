//! The edits that problems build their smaller candidates from. Each tries large steps before small
//! ones.
//!
//! A candidate need be neither legal nor simpler: the shrinker checks both.

use std::ops::Range;

use floodline::Cell;

use super::Weight;
use crate::catalog::Board;
use crate::catalog::generate::Terrain;

/// At each scale, at most this many places are tried. Finer scales come within reach as the input
/// shrinks.
const MOST_SPANS: usize = 128;
const MOST_BLOCKS: usize = 2500;

/// Candidates are built only when their turn comes: each may be a megabyte, and most never get a
/// turn.
pub struct Candidates<'a, T>(Vec<Box<dyn Fn() -> T + Sync + 'a>>);

impl<T> Default for Candidates<'_, T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'a, T: 'a> Candidates<'a, T> {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn build(&self, index: usize) -> T {
        self.0[index]()
    }

    pub(super) fn include<U: 'a>(
        &mut self,
        others: Candidates<'a, U>,
        wrap: impl Fn(U) -> T + Sync + Copy + 'a,
    ) {
        others.0.into_iter().for_each(|build| self.offer(move || wrap(build())));
    }

    pub fn offer(&mut self, build: impl Fn() -> T + Sync + 'a) {
        self.0.push(Box::new(build));
    }

    pub fn drop_items<I: Clone + Sync>(
        &mut self,
        items: &'a [I],
        rebuild: impl Fn(Vec<I>) -> T + Sync + Copy + 'a,
    ) {
        for span in spans(items.len()) {
            self.offer(move || rebuild([&items[..span.start], &items[span.end..]].concat()));
        }
    }

    pub fn lower(&mut self, value: usize, rebuild: impl Fn(usize) -> T + Sync + Copy + 'a) {
        for step in halvings(value).filter(|&step| step <= value) {
            self.offer(move || rebuild(value - step));
        }
    }

    /// Drops rows, or columns.
    pub fn crop(&mut self, board: &'a Board, rebuild: impl Fn(Board) -> T + Sync + Copy + 'a) {
        for rows in spans(board.rows()).filter(|rows| rows.len() < board.rows()) {
            self.offer(move || rebuild(without(board, &rows, &(0..0))));
        }
        for columns in spans(board.columns()).filter(|columns| columns.len() < board.columns()) {
            self.offer(move || rebuild(without(board, &(0..0), &columns)));
        }
    }

    /// Drops as many rows as columns.
    pub fn crop_square(
        &mut self,
        board: &'a Board,
        rebuild: impl Fn(Board) -> T + Sync + Copy + 'a,
    ) {
        for (rows, columns) in square_spans(board.rows()) {
            self.offer(move || rebuild(without(board, &rows, &columns)));
        }
    }

    /// Within a block of the board, turns each of `from` into `to`.
    pub fn repaint(
        &mut self,
        board: &'a Board,
        from: &'a [u8],
        to: u8,
        rebuild: impl Fn(Board) -> T + Sync + Copy + 'a,
    ) {
        let (rows, columns) = (board.rows(), board.columns());
        let few_enough =
            |&side: &usize| rows.div_ceil(side) * columns.div_ceil(side) <= MOST_BLOCKS;
        for side in halvings(rows.max(columns)).take_while(few_enough) {
            for (top, left) in (0..rows)
                .step_by(side)
                .flat_map(|top| (0..columns).step_by(side).map(move |left| (top, left)))
            {
                let block = move || {
                    let columns = left..columns.min(left + side);
                    (top..rows.min(top + side))
                        .flat_map(move |row| columns.clone().map(move |column| (row, column)))
                };
                let repainted = move || block().filter(move |&cell| from.contains(&board[cell]));
                if repainted().next().is_some() {
                    self.offer(move || {
                        let mut board = board.clone();
                        repainted().for_each(|cell| board[cell] = to);
                        rebuild(board)
                    });
                }
            }
        }
    }

    /// Moves a `symbol` to a neighbouring `floor` and walls up where it stood, which shortens a way
    /// from its end.
    pub fn advance(
        &mut self,
        board: &'a Board,
        symbol: u8,
        terrain: Terrain,
        rebuild: impl Fn(Board) -> T + Sync + Copy + 'a,
    ) {
        for from in board.find(symbol).take(MOST_SPANS) {
            for to in board.neighbours(from).filter(|&to| board[to] == terrain.floor) {
                self.offer(move || {
                    let mut board = board.clone();
                    (board[from], board[to]) = (terrain.wall, symbol);
                    rebuild(board)
                });
            }
        }
    }
}

/// The area, the cells that are not wall, and of those the ones that are not plain floor.
pub fn board_weight(board: &Board, terrain: Terrain) -> Weight {
    let area = board.rows() * board.columns();
    let open = area - board.count(terrain.wall);
    [area, open, open - board.count(terrain.floor), 0]
}

/// Pairs of equally long spans of a square's rows and columns, short of the whole.
pub fn square_spans(side: usize) -> Vec<(Range<usize>, Range<usize>)> {
    let all: Vec<_> = spans(side).filter(|span| span.len() < side).collect();
    let at_end = |span: &Range<usize>| span.start == 0 || span.end == side;
    let mut pairs = Vec::new();
    for rows in &all {
        let worth_a_run = |columns: &&Range<usize>| {
            side <= 8 || rows == *columns || at_end(rows) || at_end(columns)
        };
        let alike = all.iter().filter(|columns| columns.len() == rows.len());
        pairs.extend(alike.filter(worth_a_run).map(|columns| (rows.clone(), columns.clone())));
    }
    pairs
}

/// `value`, half of it, and so on down to 1.
fn halvings(value: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(value.max(1)), |&value| (value > 1).then(|| value.div_ceil(2)))
}

/// The whole of `0..count`, its halves, its quarters and so on. Of too many, only those near the
/// ends are given.
pub fn spans(count: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(count).filter(move |&length| length <= count).flat_map(move |length| {
        let pieces = count.div_ceil(length);
        let wanted = move |&piece: &usize| pieces <= MOST_SPANS || piece < 2 || piece + 2 >= pieces;
        (0..pieces)
            .rev()
            .filter(wanted)
            .map(move |piece| (piece * length).min(count - length))
            .map(move |at| at..at + length)
    })
}

fn without(board: &Board, rows: &Range<usize>, columns: &Range<usize>) -> Board {
    let skip = |at: usize, gap: &Range<usize>| if at < gap.start { at } else { at + gap.len() };
    Board::from_fn(board.rows() - rows.len(), board.columns() - columns.len(), |(row, column)| {
        board[(skip(row, rows), skip(column, columns))]
    })
}

/// Where a cell is once these rows and columns are dropped, unless it goes with them.
pub fn after_crop(
    (row, column): Cell,
    rows: &Range<usize>,
    columns: &Range<usize>,
) -> Option<Cell> {
    let shift = |at: usize, gap: &Range<usize>| {
        if at < gap.start { Some(at) } else { (at >= gap.end).then(|| at - gap.len()) }
    };
    shift(row, rows).zip(shift(column, columns))
}
