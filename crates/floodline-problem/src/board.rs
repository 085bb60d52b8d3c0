//! A map, with a byte for each cell: a letter's code, or a small number as an `i8`.

use std::ops::{Index, IndexMut};

use floodline::{Cell, CellSet};
use floodline_base::Result;

use crate::plain::PlainSearch;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

    /// `cells` is in reading order.
    pub fn from_cells(rows: usize, columns: usize, cells: Vec<T>) -> Self {
        assert_eq!(cells.len(), rows * columns);
        Self { rows, columns, cells }
    }

    pub fn into_cells(self) -> Vec<T> {
        self.cells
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

    /// Where those moves, each down and right, lead on the board.
    pub fn moves<'a>(
        &self,
        (row, column): Cell,
        moves: &'a [(isize, isize)],
    ) -> impl Iterator<Item = Cell> + use<'a, T> {
        let (rows, columns) = (self.rows, self.columns);
        let ends = moves
            .iter()
            .map(move |it| (row.wrapping_add_signed(it.0), column.wrapping_add_signed(it.1)));
        ends.filter(move |&(row, column)| row < rows && column < columns)
    }

    pub fn holds(&self, (row, column): Cell) -> bool {
        row < self.rows && column < self.columns
    }

    /// The neighbour up, down, left or right: `way` is from 0 to 3.
    pub fn step(&self, (row, column): Cell, way: usize) -> Option<Cell> {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][way];
        let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        self.holds(next).then_some(next)
    }

    pub fn shape(&self) -> (usize, usize) {
        (self.rows, self.columns)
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

    /// The plain search on a board. `may_step(from, to)` allows a step between two neighbours.
    pub fn spread(&self, sources: &[Cell], may_step: impl Fn(Cell, Cell) -> bool) -> Times {
        self.spread_by_turns(sources, sources.len().max(1), may_step)
    }

    /// The mistake of a whole search from each source in turn. A cell keeps its first time.
    pub fn spread_one_at_a_time(
        &self,
        sources: &[Cell],
        may_step: impl Fn(Cell, Cell) -> bool,
    ) -> Times {
        self.spread_by_turns(sources, 1, may_step)
    }

    fn spread_by_turns(
        &self,
        sources: &[Cell],
        at_a_time: usize,
        may_step: impl Fn(Cell, Cell) -> bool,
    ) -> Times {
        let may_step = &may_step;
        let onward = |number| {
            let from = self.numbered(number);
            self.neighbours(from).filter(move |&to| may_step(from, to)).map(|to| self.number(to))
        };
        let mut search = PlainSearch::over(self.area());
        sources.iter().for_each(|&source| search.times[self.number(source)] = Some(0));
        for turn in sources.chunks(at_a_time) {
            search = search.run(turn.iter().map(|&source| self.number(source)), onward);
        }
        Board::from_cells(self.rows, self.columns, search.times)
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

    /// The cells that hold one of `symbols`, as the library's bits. There may be one to four.
    pub fn bits(&self, symbols: &[u8]) -> Result<CellSet> {
        assert!((1..=4).contains(&symbols.len()));
        // A fixed number of comparisons compiles to vector code.
        let four: [u8; 4] = std::array::from_fn(|at| symbols[at % symbols.len()]);
        let is_one = |cell: u8| four.iter().fold(false, |is_one, &it| is_one | (cell == it));
        Ok(CellSet::from_bytes(self.rows, self.columns, &self.cells, is_one)?)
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
