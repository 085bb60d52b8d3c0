//! The value of an expression at a place in an input.

mod column;

use std::cell::RefCell;

use floodline::{CellSet, Grid, Neighbours, Regions};

pub use self::column::Column;
use super::array::{Array, Cells};
use super::expression::{Expression, Level, Operator, Total, TotalKind, VariableId};
use super::input::{Input, Place};
use super::layout::Layout;
use super::rule::{Claim, WALL_BITS};

pub struct Evaluator<'a> {
    pub layout: &'a Layout,
    pub input: &'a Input,
    /// The last value of each total. Without it, `x <= sum(A)` would add up A for every x.
    totals: RefCell<Vec<(*const Total, Place, Option<i128>)>>,
    regions: RefCell<Option<(*const Array, i64, Regions)>>,
}

impl<'a> Evaluator<'a> {
    pub fn new(layout: &'a Layout, input: &'a Input) -> Self {
        Self { layout, input, totals: RefCell::default(), regions: RefCell::default() }
    }

    /// `None` where a value is missing, a cell is outside its array, or a sum has no result.
    pub fn value(&self, expression: &Expression, place: Place) -> Option<i128> {
        match expression {
            Expression::Constant(value) => Some(*value),
            Expression::Variable(id) => self.input.get(self.layout, *id, place).map(i128::from),

            Expression::Cell(id, indices) => {
                self.array(*id, place)?.get(self.element(*id, indices, place)?).map(i128::from)
            }
            Expression::Length(id) => Some(self.array(*id, place)?.len() as i128),
            Expression::Absolute(inner) => self.value(inner, place)?.checked_abs(),
            Expression::Binary(operator, sides) => {
                operator.apply(self.value(&sides[0], place)?, self.value(&sides[1], place)?)
            }
            Expression::Total(total) => self.kept_total(total, place),
        }
    }

    /// What a row is told from the others by, and sorted by. A word gives all its letters.
    pub fn key(&self, claim: &Claim, row: Place) -> Option<Vec<i128>> {
        let mut key = Vec::new();
        for expression in claim.expressions() {
            match self.layout.word(expression) {
                Some(id) => {
                    key.extend(self.array(id, row)?.values().map(i128::from).chain([i128::MIN]))
                }
                None => key.push(self.value(expression, row)?),
            }
        }
        Some(key)
    }

    /// The items of an array or a repeat, but for those where an alternative that the expressions
    /// need does not occur.
    pub fn items_with<'e>(
        &self,
        expressions: impl IntoIterator<Item = &'e Expression>,
        level: Level,
        group: Place,
    ) -> impl Iterator<Item = usize> {
        let (layout, input) = (self.layout, self.input);
        let needed = expressions.into_iter().find_map(|it| layout.alternative_in(level, it));
        (0..input.width(layout, level, group)).filter(move |&at| {
            needed.is_none_or(|block| input.occurs(layout, block, group.item(layout, level, at)))
        })
    }

    pub fn array(&self, id: VariableId, place: Place) -> Option<&'a Array> {
        self.input.array(self.layout, id, place)
    }

    /// Where a cell is in its array's reading order.
    pub fn element(&self, id: VariableId, indices: &[Expression], place: Place) -> Option<usize> {
        let sides = &self.array(id, place)?.shape[3 - indices.len()..];
        indices.iter().zip(sides).try_fold(0, |element, (index, &side)| {
            let index = usize::try_from(self.value(index, place)?).ok()?.checked_sub(1)?;
            (index < side).then_some(element * side + index)
        })
    }

    /// Whether two cells of one grid lie in a region of equal values.
    pub fn are_joined(&self, cells: [&Expression; 2], place: Place) -> Option<bool> {
        let [Expression::Cell(id, one), Expression::Cell(_, other)] = cells else { return None };
        let array = self.array(*id, place)?;
        let [one, other] = [self.element(*id, one, place)?, self.element(*id, other, place)?];
        let (value, mut kept) = (array.get(one)?, self.regions.borrow_mut());
        kept.take_if(|(of, alike, _)| !std::ptr::eq(*of, array) || *alike != value);
        if kept.is_none() {
            *kept = Some((array, value, pieces(array, |other| other == value)?));
        }
        let (.., regions) = kept.as_ref()?;
        Some(regions.label(array.cell(one)) == regions.label(array.cell(other)))
    }

    fn kept_total(&self, total: &Total, place: Place) -> Option<i128> {
        let (group, _) = place.parted(self.layout, total.over);
        let is_kept =
            |kept: &&(*const Total, Place, _)| std::ptr::eq(kept.0, total) && kept.1 == group;
        if let Some(&(.., value)) = self.totals.borrow().iter().find(is_kept) {
            return value;
        }
        let value = self.total(total, group);
        let mut totals = self.totals.borrow_mut();
        totals.retain(|kept| !std::ptr::eq(kept.0, total));
        totals.push((total, group, value));
        value
    }

    fn total(&self, Total { kind, of, over }: &Total, group: Place) -> Option<i128> {
        let items = self.items_with([of], *over, group);
        let column = Column::new(self, of, *over, group);
        let mut values = items.map(|at| column.get(at));
        let array = of.variable().and(over.array).and_then(|id| self.array(id, group));
        let count = match (kind, array) {
            (TotalKind::Fold(operator), _) => {
                let first = if *operator == Operator::Add { 0 } else { values.next()?? };
                return values.try_fold(first, |total, value| operator.apply(total, value?));
            }
            (TotalKind::Count(set), Some(Array { cells: Cells::Narrow(bytes), .. }))
                if set.is_narrow() =>
            {
                set.values().map(|value| memchr::memchr_iter(value as u8, bytes).count()).sum()
            }
            (TotalKind::Count(set), _) => values
                .try_fold(0, |count, value| Some(count + usize::from(set.contains(value?))))?,
            (_, array) if array?.len() == 0 => 0,
            (TotalKind::Pieces(set), array) => {
                pieces(array?, |it| set.contains(it.into()))?.count()
            }
            (TotalKind::Rooms, array) => rooms(array?)?.count(),
        };
        Some(count as i128)
    }
}

pub fn pieces(array: &Array, holds: impl Fn(i64) -> bool) -> Option<Regions> {
    let (rows, columns) = array.flat_shape();
    let is_open = |(row, column)| array.get(row * columns + column).is_some_and(&holds);
    Some(Regions::of(&Grid::from_fn(rows, columns, is_open).ok()?, Neighbours::Four))
}

fn rooms(array: &Array) -> Option<Regions> {
    let (rows, columns) = array.flat_shape();
    let mut grid = Grid::new(CellSet::full(rows, columns).ok()?);
    for (index, walls) in array.values().enumerate() {
        for (beside, bit) in array.around(index).into_iter().zip(WALL_BITS) {
            if let Some(beside) = beside.filter(|_| walls & bit != 0) {
                grid.set_wall(array.cell(index), array.cell(beside), true).ok()?;
            }
        }
    }
    Some(Regions::of(&grid, Neighbours::Four))
}
