//! A map in three dimensions: that of `tomatoes-3d` and of `building`.

use floodline::Grid3;
use floodline_base::Result;
use floodline_problem::Board;
use floodline_problem::description::Values;
use floodline_problem::generate::{Size, Terrain};
use floodline_problem::plain::PlainSearch;

use crate::method::Case;

pub struct Stack {
    /// The layers one under the other, as in the input.
    pub map: Board,
    /// Of one layer.
    pub rows: usize,
}

/// The map is called `A`.
impl Case for Stack {
    fn take_from(values: &mut Values<'_>) -> Self {
        Self { rows: values.rows_of("A"), map: values.take_board("A") }
    }

    fn put_into(self, values: &mut Values<'_>) {
        values.set_layers("A", self.shape()[0], self.map);
    }
}

impl Stack {
    /// One winding way from the first cell, through every other layer.
    pub fn winding(terrain: Terrain, size: Size, layers: usize) -> Self {
        let layer = terrain.staircase(size);
        let ends = [terrain.farthest(&layer, (0, 0)), (0, 0)];
        let map = Board::from_fn(size.rows * layers, size.columns, |(row, column)| {
            match (row / size.rows, (row % size.rows, column)) {
                (level, cell) if level % 2 == 0 => layer[cell],
                (level, cell) if cell == ends[level / 2 % 2] => terrain.floor,
                _ => terrain.wall,
            }
        });
        Self { map, rows: size.rows }
    }

    /// Layers, rows and columns.
    pub fn shape(&self) -> [usize; 3] {
        [self.map.rows() / self.rows, self.rows, self.map.columns()]
    }

    pub fn place(&self, number: usize) -> [usize; 3] {
        let (row, column) = self.map.numbered(number);
        [row / self.rows, row % self.rows, column]
    }

    pub fn symbol(&self, number: usize) -> u8 {
        self.map[self.map.numbered(number)]
    }

    pub fn numbers_of(&self, symbol: u8) -> impl Iterator<Item = usize> {
        self.map.find(symbol).map(|cell| self.map.number(cell))
    }

    /// Back and on along each axis: the layer below and above, up and down, left and right.
    pub fn around(&self, number: usize) -> [Option<usize>; 6] {
        let (place, shape) = (self.place(number), self.shape());
        let strides = [shape[1] * shape[2], shape[2], 1];
        std::array::from_fn(|way| match (way / 2, way % 2) {
            (axis, 0) => (place[axis] > 0).then(|| number - strides[axis]),
            (axis, _) => (place[axis] + 1 < shape[axis]).then(|| number + strides[axis]),
        })
    }

    /// The plain search from each `source`, through all but `wall`.
    pub fn times(&self, source: u8, wall: u8) -> Vec<Option<u32>> {
        let onward =
            |at| self.around(at).into_iter().flatten().filter(|&it| self.symbol(it) != wall);
        PlainSearch::over(self.map.area()).run(self.numbers_of(source), onward).times
    }

    /// For the library.
    pub fn grid(&self, wall: u8) -> Result<Grid3> {
        let [layers, rows, columns] = self.shape();
        let is_open = |(layer, row, column)| self.map[(layer * rows + row, column)] != wall;
        Ok(Grid3::from_fn(layers, rows, columns, is_open)?)
    }
}
