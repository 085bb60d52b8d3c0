//! One case by the names in its description, for a built-in problem's own code. A name that the
//! description lacks is a fault in that code, and panics.

use super::array::{Array, Cells};
use super::expression::VariableId;
use super::input::{Input, Place, Table};
use super::layout::Layout;
use crate::Board;

pub struct Values<'a> {
    layout: &'a Layout,
    case: Input,
}

impl<'a> Values<'a> {
    pub(super) fn new(layout: &'a Layout, case: Input) -> Self {
        Self { layout, case }
    }

    /// A number that the description keeps from being negative.
    pub fn number(&self, name: &str) -> usize {
        self.numbers(name).next().expect("a number outside a repeat has one value")
    }

    /// Its value in each repetition.
    pub fn numbers(&self, name: &str) -> impl Iterator<Item = usize> {
        let id = self.id(name);
        self.table(id).numbers[self.layout[id].slot].iter().map(|&number| number as usize)
    }

    /// An array's values in each repetition.
    pub fn lists(&self, name: &str) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        let id = self.id(name);
        let arrays = self.table(id).arrays[self.layout[id].slot].iter();
        arrays.map(|array| array.values().map(|value| value as usize))
    }

    /// Those of one layer of a map.
    pub fn rows_of(&mut self, name: &str) -> usize {
        self.array_mut(name).shape[1]
    }

    /// A map's layers lie one under the other.
    pub fn take_board(&mut self, name: &str) -> Board {
        std::mem::replace(self.array_mut(name), Array::empty()).into_board()
    }

    pub fn set_number(&mut self, name: &str, number: usize) {
        self.set_numbers(name, [number]);
    }

    /// Gives the variable's repeat as many repetitions as there are numbers.
    pub fn set_numbers(&mut self, name: &str, numbers: impl IntoIterator<Item = usize>) {
        let (id, layout) = (self.id(name), self.layout);
        let column: Vec<_> = numbers.into_iter().map(|number| number as i64).collect();
        let table = self.resized_table(id, column.len());
        table.numbers[layout[id].slot] = column;
    }

    pub fn set_lists<List>(&mut self, name: &str, lists: impl IntoIterator<Item = List>)
    where
        List: ExactSizeIterator<Item = usize>,
    {
        let (id, layout) = (self.id(name), self.layout);
        let array = |list: List| {
            Array::new([1, 1, list.len()], layout[id].is_narrow(), list.map(|value| value as i64))
        };
        let column: Vec<_> = lists.into_iter().map(array).collect();
        let table = self.resized_table(id, column.len());
        table.arrays[layout[id].slot] = column;
    }

    pub fn set_board(&mut self, name: &str, board: Board) {
        self.set_layers(name, 1, board);
    }

    pub fn set_layers(&mut self, name: &str, layers: usize, board: Board) {
        let shape = [layers, board.rows() / layers, board.columns()];
        *self.array_mut(name) = Array { shape, cells: Cells::Narrow(board.into_cells()) };
    }

    /// Counts need not be set: each follows from what it counts.
    pub fn into_input(mut self) -> Input {
        self.case.derive_counts(self.layout);
        self.case
    }

    fn id(&self, name: &str) -> VariableId {
        self.layout.named(name).unwrap_or_else(|| panic!("the description has no {name}"))
    }

    fn table(&self, id: VariableId) -> &Table {
        let block = &self.layout[self.layout[id].block];
        self.case.table(block, Place::default()).expect("the variable is in the case")
    }

    fn resized_table(&mut self, id: VariableId, rows: usize) -> &mut Table {
        let block = self.layout[id].block;
        let table = self.case.table_mut(&self.layout[block], Place::default());
        let table = table.expect("the variable is in the case");
        table.resize(self.layout, block, rows);
        table
    }

    fn array_mut(&mut self, name: &str) -> &mut Array {
        let id = self.id(name);
        self.case.array_mut(self.layout, id, Place::default()).expect("the array is in the case")
    }
}
