//! A parsed input. Each repeat is a table with a column for each of its variables, so that a
//! million edges are two lists of numbers:
//!
//! ```text
//! N M          3 2      the whole input, of one row:   N [3]   M [2]   repeat [ ─┐ ]
//! repeat M:    1 2                                                              ▼
//!   u v        1 3                                              u [1, 1]   v [2, 3]
//! ```
//!
//! Looking a value up gives `None` where it is missing, as it is during reading and editing.

use super::array::Array;
use super::expression::{BlockId, Level, VariableId};
use super::layout::{Block, Extent, Layout, MOST_DEPTH};

#[derive(Clone, Debug, PartialEq)]
pub struct Input(Table);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Table {
    pub rows: usize,
    pub numbers: Vec<Vec<i64>>,
    pub arrays: Vec<Vec<Array>>,
    pub repeats: Vec<Vec<Table>>,
}

/// An item of a level: a repetition at each depth, and an element. What lies below that level is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub rows: [usize; MOST_DEPTH + 1],
    pub element: usize,
}

impl Place {
    pub fn with_element(self, element: usize) -> Self {
        Self { element, ..self }
    }

    /// Within this place's array or repeat of `level`, the item at `index`.
    pub fn item(mut self, layout: &Layout, level: Level, index: usize) -> Self {
        match level.array {
            Some(_) => self.element = index,
            None => self.rows[layout[level.block].depth()] = index,
        }
        self
    }

    /// The reverse of [`Place::item`]: the array or the repeat, and the index in it.
    pub fn parted(mut self, layout: &Layout, level: Level) -> (Self, usize) {
        let depth = layout[level.block].depth();
        let index = if level.array.is_some() { self.element } else { self.rows[depth] };
        self.rows[depth + usize::from(level.array.is_some())..].fill(0);
        (Self { element: 0, ..self }, index)
    }
}

impl Table {
    fn empty(block: &Block) -> Self {
        let [numbers, arrays, repeats] = block.slots;
        Self {
            rows: 0,
            numbers: vec![Vec::new(); numbers],
            arrays: vec![Vec::new(); arrays],
            repeats: vec![Vec::new(); repeats],
        }
    }

    /// New rows hold zeros, empty arrays and empty repeats.
    pub fn resize(&mut self, layout: &Layout, block: BlockId, rows: usize) {
        self.rows = rows;
        self.numbers.iter_mut().for_each(|column| column.resize(rows, 0));
        self.arrays.iter_mut().for_each(|column| column.resize_with(rows, Array::empty));
        for (column, inner) in self.repeats.iter_mut().zip(layout[block].repeats()) {
            column.resize_with(rows, || Self::empty(&layout[inner]));
        }
    }

    fn retain(&mut self, is_kept: impl Fn(usize) -> bool) {
        fn retain<T>(columns: &mut [Vec<T>], is_kept: &impl Fn(usize) -> bool) {
            for column in columns {
                let mut rows = 0..;
                column.retain(|_| rows.next().is_some_and(is_kept));
            }
        }
        self.rows = (0..self.rows).filter(|&row| is_kept(row)).count();
        retain(&mut self.numbers, &is_kept);
        retain(&mut self.arrays, &is_kept);
        retain(&mut self.repeats, &is_kept);
    }

    /// `order` has each row once.
    pub fn reorder(&mut self, order: &[usize]) {
        fn reorder<T: Clone>(columns: &mut [Vec<T>], order: &[usize]) {
            for column in columns {
                *column = order.iter().map(|&row| column[row].clone()).collect();
            }
        }
        reorder(&mut self.numbers, order);
        reorder(&mut self.arrays, order);
        reorder(&mut self.repeats, order);
    }

    /// Moves the rows from `at` on to the end of `other`.
    fn move_rows(&mut self, at: usize, other: &mut Self) {
        fn move_rows<T>(from: &mut [Vec<T>], at: usize, to: &mut [Vec<T>]) {
            from.iter_mut().zip(to).for_each(|(from, to)| to.extend(from.drain(at..)));
        }
        move_rows(&mut self.numbers, at, &mut other.numbers);
        move_rows(&mut self.arrays, at, &mut other.arrays);
        move_rows(&mut self.repeats, at, &mut other.repeats);
        (other.rows, self.rows) = (other.rows + self.rows - at, at);
    }
}

impl Input {
    pub(super) fn blank(layout: &Layout) -> Self {
        let mut table = Table::empty(&layout[BlockId::ROOT]);
        table.resize(layout, BlockId::ROOT, 1);
        Self(table)
    }

    /// With one case, where a file holds many.
    pub(super) fn blank_case(layout: &Layout) -> Self {
        let mut input = Self::blank(layout);
        if let Some(cases) = layout.cases() {
            input.0.repeats[0][0].resize(layout, cases, 1);
            input.count_cases();
        }
        input
    }

    pub(super) fn table(&self, block: &Block, place: Place) -> Option<&Table> {
        let mut steps = block.path.iter().zip(place.rows);
        steps.try_fold(&self.0, |table, (&slot, row)| table.repeats[slot].get(row))
    }

    pub(super) fn table_mut(&mut self, block: &Block, place: Place) -> Option<&mut Table> {
        let mut steps = block.path.iter().zip(place.rows);
        steps.try_fold(&mut self.0, |table, (&slot, row)| table.repeats[slot].get_mut(row))
    }

    pub(super) fn array(&self, layout: &Layout, id: VariableId, place: Place) -> Option<&Array> {
        let block = &layout[layout[id].block];
        self.table(block, place)?.arrays[layout[id].slot].get(place.rows[block.depth()])
    }

    pub(super) fn array_mut(
        &mut self,
        layout: &Layout,
        id: VariableId,
        place: Place,
    ) -> Option<&mut Array> {
        let block = &layout[layout[id].block];
        self.table_mut(block, place)?.arrays[layout[id].slot].get_mut(place.rows[block.depth()])
    }

    /// A number, or an array's element.
    pub(super) fn get(&self, layout: &Layout, id: VariableId, place: Place) -> Option<i64> {
        if layout[id].is_array() {
            return self.array(layout, id, place)?.get(place.element);
        }
        let block = &layout[layout[id].block];
        self.table(block, place)?.numbers[layout[id].slot].get(place.rows[block.depth()]).copied()
    }

    pub(super) fn set(
        &mut self,
        layout: &Layout,
        id: VariableId,
        place: Place,
        value: i64,
    ) -> Option<()> {
        if layout[id].is_array() {
            let array = self.array_mut(layout, id, place)?;
            return (place.element < array.len()).then(|| array.set(place.element, value));
        }
        let block = &layout[layout[id].block];
        let column = &mut self.table_mut(block, place)?.numbers[layout[id].slot];
        *column.get_mut(place.rows[block.depth()])? = value;
        Some(())
    }

    /// How many items the array or the repeat of `level` has here.
    pub(super) fn width(&self, layout: &Layout, level: Level, place: Place) -> usize {
        let width = match level.array {
            Some(array) => self.array(layout, array, place).map(Array::len),
            None => self.table(&layout[level.block], place).map(|table| table.rows),
        };
        width.unwrap_or(0)
    }

    /// Where the arrays or the repeats of `level` are, within one repetition of `block`.
    pub(super) fn groups_in(
        &self,
        layout: &Layout,
        level: Level,
        block: BlockId,
        place: Place,
    ) -> Vec<Place> {
        match layout.around(level).filter(|_| level != Level::rows_of(block)) {
            Some(outer) => self.places_in(layout, outer, block, place),
            None => vec![place.parted(layout, level).0],
        }
    }

    /// The items of `level` within one repetition of `block`.
    pub(super) fn places_in(
        &self,
        layout: &Layout,
        level: Level,
        block: BlockId,
        place: Place,
    ) -> Vec<Place> {
        if level == Level::rows_of(block) {
            return vec![place];
        }
        let items = |group: Place| {
            (0..self.width(layout, level, group)).map(move |index| group.item(layout, level, index))
        };
        self.groups_in(layout, level, block, place).into_iter().flat_map(items).collect()
    }

    pub(super) fn groups(&self, layout: &Layout, level: Level) -> Vec<Place> {
        self.groups_in(layout, level, BlockId::ROOT, Place::default())
    }

    pub(super) fn places(&self, layout: &Layout, level: Level) -> Vec<Place> {
        self.places_in(layout, level, BlockId::ROOT, Place::default())
    }

    pub(super) fn length(&self, layout: &Layout, extent: Extent, place: Place) -> Option<usize> {
        match extent {
            Extent::Rows(block) => Some(self.table(&layout[block], place)?.rows),
            Extent::Axis(array, axis) => Some(self.array(layout, array, place)?.shape[axis]),
        }
    }

    /// Leaves the count that goes with the extent as it was.
    pub(super) fn retain(
        &mut self,
        layout: &Layout,
        extent: Extent,
        place: Place,
        is_kept: impl Fn(usize) -> bool,
    ) -> Option<()> {
        match extent {
            Extent::Rows(block) => self.table_mut(&layout[block], place)?.retain(is_kept),
            Extent::Axis(array, axis) => {
                self.array_mut(layout, array, place)?.retain(axis, is_kept)
            }
        }
        Some(())
    }

    /// Sets each count from what it counts.
    pub(super) fn derive_counts(&mut self, layout: &Layout) {
        for (extent, length) in layout.extents() {
            let Some((count, shift)) = length.shifted_variable() else { continue };
            for place in self.places(layout, layout.home(extent)) {
                let length = self.length(layout, extent, place).unwrap_or(0);
                self.set(layout, count, place, (length as i128 - shift) as i64);
            }
        }
    }

    /// Takes the last case out of a file of cases.
    pub(super) fn pop_case(&mut self, layout: &Layout) -> Option<Self> {
        let (mut case, table) = (Self::blank(layout), &mut self.0.repeats[0][0]);
        table.move_rows(table.rows.checked_sub(1)?, &mut case.0.repeats[0][0]);
        case.count_cases();
        Some(case)
    }

    pub(super) fn split(mut self, layout: &Layout) -> Vec<Self> {
        if layout.cases().is_none() {
            return vec![self];
        }
        let mut cases: Vec<_> = std::iter::from_fn(|| self.pop_case(layout)).collect();
        cases.reverse();
        cases
    }

    pub(super) fn join(layout: &Layout, cases: Vec<Self>) -> Self {
        let append = |mut file: Self, mut case: Self| {
            assert!(layout.cases().is_some(), "a file holds one case");
            case.0.repeats[0][0].move_rows(0, &mut file.0.repeats[0][0]);
            file.count_cases();
            file
        };
        cases.into_iter().reduce(append).expect("there is a case")
    }

    /// In a file of cases, the only number outside them is their count.
    fn count_cases(&mut self) {
        let count = self.0.repeats[0][0].rows as i64;
        self.0.numbers.iter_mut().for_each(|column| column[0] = count);
    }
}
