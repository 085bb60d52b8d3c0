//! A map as the contest writes it: one symbol for each cell.

use std::collections::VecDeque;
use std::fmt;
use std::ops::{Index, IndexMut};

use floodline::{Cell, CellSet};

use crate::failure::Result;

/// The symbol that is read and written as `-1`.
pub const MINUS_ONE: u8 = b'-';

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board<T = u8> {
    rows: usize,
    columns: usize,
    cells: Vec<T>,
}

/// When a spread reaches each cell.
pub type Times = Board<Option<u32>>;

impl<T: Copy> Board<T> {
    pub fn filled(rows: usize, columns: usize, value: T) -> Self {
        Self::from_cells(rows, columns, vec![value; rows * columns])
    }

    pub fn from_fn(rows: usize, columns: usize, value: impl FnMut(Cell) -> T) -> Self {
        Self::from_cells(rows, columns, all_cells(rows, columns).map(value).collect())
    }

    pub(super) fn from_cells(rows: usize, columns: usize, cells: Vec<T>) -> Self {
        assert_eq!(cells.len(), rows * columns);
        Self { rows, columns, cells }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        all_cells(self.rows, self.columns)
    }

    /// Up, down, left and right, as far as they are on the board.
    pub fn neighbours(&self, (row, column): Cell) -> impl Iterator<Item = Cell> + use<T> {
        let (rows, columns) = (self.rows, self.columns);
        [
            (row.wrapping_sub(1), column),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
        ]
        .into_iter()
        .filter(move |&(row, column)| row < rows && column < columns)
    }

    /// The neighbour in one of those four ways.
    pub fn step(&self, (row, column): Cell, way: usize) -> Option<Cell> {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][way];
        let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        (next.0 < self.rows && next.1 < self.columns).then_some(next)
    }

    pub fn area(&self) -> usize {
        self.cells.len()
    }

    /// A cell's place in reading order.
    pub fn number(&self, (row, column): Cell) -> usize {
        row * self.columns + column
    }

    pub fn numbered(&self, number: usize) -> Cell {
        (number / self.columns, number % self.columns)
    }

    pub fn on_border(&self, (row, column): Cell) -> bool {
        row == 0 || column == 0 || row + 1 == self.rows || column + 1 == self.columns
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.columns, self.rows, |(row, column)| self[(column, row)])
    }

    /// The textbook search, for oracles, wrong rules and generators. `may_step(from, to, time)`
    /// allows a step that arrives at `time`.
    pub fn spread(&self, sources: &[Cell], may_step: impl Fn(Cell, Cell, u32) -> bool) -> Times {
        let mut times = Board::filled(self.rows, self.columns, None);
        sources.iter().for_each(|&source| times[source] = Some(0));
        let mut queue: VecDeque<(Cell, u32)> = sources.iter().map(|&source| (source, 0)).collect();
        while let Some((cell, time)) = queue.pop_front() {
            for next in self.neighbours(cell) {
                if times[next].is_none() && may_step(cell, next, time + 1) {
                    times[next] = Some(time + 1);
                    queue.push_back((next, time + 1));
                }
            }
        }
        times
    }
}

impl Times {
    /// 0 if nothing was reached.
    pub fn latest(&self) -> u32 {
        self.cells.iter().flatten().copied().max().unwrap_or(0)
    }

    /// A shortest way from a source to `end`, which was reached.
    pub fn way_to(&self, end: Cell) -> Vec<Cell> {
        let earlier = |&cell: &Cell| {
            let time = self[cell]?.checked_sub(1)?;
            self.neighbours(cell).find(|&beside| self[beside] == Some(time))
        };
        let mut way: Vec<_> = std::iter::successors(Some(end), earlier).collect();
        way.reverse();
        way
    }
}

impl Board {
    /// The cells that hold `symbol`, in reading order.
    pub fn find(&self, symbol: u8) -> impl Iterator<Item = Cell> {
        memchr::memchr_iter(symbol, &self.cells).map(|at| (at / self.columns, at % self.columns))
    }

    pub fn find_any<'a>(&'a self, symbols: &'a [u8]) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| symbols.contains(&self[cell]))
    }

    /// With each of `from` turned into the symbol at its place in `to`.
    pub fn respelled(mut self, from: &[u8], to: &[u8]) -> Self {
        if !to.starts_with(from) {
            let mut table = [0; 256];
            from.iter().zip(to).for_each(|(&from, &to)| table[usize::from(from)] = to);
            self.cells.iter_mut().for_each(|symbol| *symbol = table[usize::from(*symbol)]);
        }
        self
    }

    pub fn count(&self, symbol: u8) -> usize {
        memchr::memchr_iter(symbol, &self.cells).count()
    }

    /// The cells that hold one of `symbols`, as the library's bits.
    pub fn bits(&self, symbols: &[u8]) -> Result<CellSet> {
        let mut set = CellSet::new(self.rows, self.columns)?;
        for (row, bytes) in self.cells.chunks_exact(self.columns).enumerate() {
            set.set_row(row, bytes, symbols)?;
        }
        Ok(set)
    }

    /// Writes the rows, with `gap` between the symbols.
    pub fn write(&self, gap: &str, out: &mut String) {
        for row in self.cells.chunks_exact(self.columns) {
            for (column, &symbol) in row.iter().enumerate() {
                out.push_str(if column == 0 { "" } else { gap });
                out.push(char::from(symbol));
                out.push_str(if symbol == MINUS_ONE { "1" } else { "" });
            }
            out.push('\n');
        }
    }
}

fn all_cells(rows: usize, columns: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}

impl<T> Index<Cell> for Board<T> {
    type Output = T;

    fn index(&self, (row, column): Cell) -> &T {
        debug_assert!(column < self.columns);
        &self.cells[row * self.columns + column]
    }
}

impl<T> IndexMut<Cell> for Board<T> {
    fn index_mut(&mut self, (row, column): Cell) -> &mut T {
        debug_assert!(column < self.columns);
        &mut self.cells[row * self.columns + column]
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::from("\n");
        self.write("", &mut text);
        formatter.write_str(&text)
    }
}
