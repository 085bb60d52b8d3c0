//! An array of up to three dimensions.

use itertools::iproduct;

use crate::Board;

/// Layers, rows and columns. A dimension that the array lacks is 1.
pub type Shape = [usize; 3];

#[derive(Clone, Debug, PartialEq)]
pub struct Array {
    pub shape: Shape,
    pub cells: Cells,
}

/// In reading order.
#[derive(Clone, Debug, PartialEq)]
pub enum Cells {
    /// Each is an `i8`. A map of 2^28 cells must not take eight bytes for each.
    Narrow(Vec<u8>),
    Wide(Vec<i64>),
}

impl Array {
    pub fn new(shape: Shape, is_narrow: bool, values: impl IntoIterator<Item = i64>) -> Self {
        let values = values.into_iter();
        let cells = match is_narrow {
            true => Cells::Narrow(values.map(|value| value as u8).collect()),
            false => Cells::Wide(values.collect()),
        };
        Self { shape, cells }
    }

    pub fn empty() -> Self {
        Self::new([1, 1, 0], false, [])
    }

    pub fn len(&self) -> usize {
        match &self.cells {
            Cells::Narrow(bytes) => bytes.len(),
            Cells::Wide(numbers) => numbers.len(),
        }
    }

    /// The rows of all layers, and the columns.
    pub fn flat_shape(&self) -> (usize, usize) {
        (self.shape[0] * self.shape[1], self.shape[2])
    }

    pub fn get(&self, index: usize) -> Option<i64> {
        match &self.cells {
            Cells::Narrow(bytes) => bytes.get(index).map(|byte| byte.cast_signed().into()),
            Cells::Wide(numbers) => numbers.get(index).copied(),
        }
    }

    pub fn values(&self) -> impl Iterator<Item = i64> {
        (0..self.len()).filter_map(|index| self.get(index))
    }

    pub fn set(&mut self, index: usize, value: i64) {
        match &mut self.cells {
            Cells::Narrow(bytes) => bytes[index] = value as u8,
            Cells::Wide(numbers) => numbers[index] = value,
        }
    }

    pub fn push(&mut self, value: i64) {
        match &mut self.cells {
            Cells::Narrow(bytes) => bytes.push(value as u8),
            Cells::Wide(numbers) => numbers.push(value),
        }
    }

    /// The row within its layer, and the column.
    pub fn cell(&self, index: usize) -> (usize, usize) {
        (index / self.shape[2] % self.shape[1], index % self.shape[2])
    }

    /// The cells west, north, east and south of one, within its layer.
    pub fn around(&self, index: usize) -> [Option<usize>; 4] {
        let ([_, rows, columns], (row, column)) = (self.shape, self.cell(index));
        [
            (column > 0).then(|| index - 1),
            (row > 0).then(|| index - columns),
            (column + 1 < columns).then(|| index + 1),
            (row + 1 < rows).then(|| index + columns),
        ]
    }

    pub fn on_border(&self, index: usize) -> bool {
        self.around(index).contains(&None)
    }

    /// Keeps some of the layers, the rows or the columns.
    pub fn retain(&mut self, axis: usize, is_kept: impl Fn(usize) -> bool) {
        let kept: [Vec<usize>; 3] = std::array::from_fn(|each| {
            (0..self.shape[each]).filter(|&at| each != axis || is_kept(at)).collect()
        });
        let [_, rows, columns] = self.shape;
        let starts =
            iproduct!(&kept[0], &kept[1]).map(|(layer, row)| (layer * rows + row) * columns);
        let indices = starts.flat_map(|start| kept[2].iter().map(move |column| start + column));
        self.cells = match &self.cells {
            Cells::Narrow(bytes) => Cells::Narrow(indices.map(|index| bytes[index]).collect()),
            Cells::Wide(numbers) => Cells::Wide(indices.map(|index| numbers[index]).collect()),
        };
        self.shape[axis] = kept[axis].len();
    }

    /// With the layers one under the other. The values must be narrow.
    pub fn into_board(self) -> Board {
        let (rows, columns) = self.flat_shape();
        let Cells::Narrow(bytes) = self.cells else { panic!("a map needs an `in` rule") };
        Board::from_cells(rows, columns, bytes)
    }
}
