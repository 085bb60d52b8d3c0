//! An expression over a whole array or repeat. Its variables are looked up once, and not for each
//! of a million items.

use super::Evaluator;
use crate::description::array::Cells;
use crate::description::expression::{Expression, Level, Operator};
use crate::description::input::Place;

pub enum Column<'a> {
    /// The same for each item.
    Fixed(Option<i128>),
    Wide(&'a [i64]),
    Narrow(&'a [u8]),
    Absolute(Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
    Other(Box<dyn Fn(usize) -> Option<i128> + 'a>),
}

impl<'a> Column<'a> {
    /// Over the array or the repeat of `level` that is at `group`.
    pub fn new(
        evaluator: &'a Evaluator<'_>,
        expression: &'a Expression,
        level: Level,
        group: Place,
    ) -> Self {
        let (layout, input) = (evaluator.layout, evaluator.input);
        let part = |part| Self::new(evaluator, part, level, group);
        let varies = layout.level(expression).is_some_and(|own| layout.encloses(level, own));
        match expression {
            _ if !varies => Self::Fixed(evaluator.value(expression, group)),
            Expression::Variable(id) if level.array.is_some() => {
                match evaluator.array(*id, group).map(|array| &array.cells) {
                    Some(Cells::Wide(numbers)) => Self::Wide(numbers),
                    Some(Cells::Narrow(bytes)) => Self::Narrow(bytes),
                    None => Self::Fixed(None),
                }
            }
            Expression::Variable(id) if layout[*id].block == level.block => {
                let table = input.table(&layout[level.block], group);
                Self::Wide(table.map_or(&[], |table| &table.numbers[layout[*id].slot]))
            }
            Expression::Absolute(inner) => Self::Absolute(Box::new(part(inner))),
            Expression::Binary(operator, sides) => {
                Self::Binary(*operator, Box::new(sides.each_ref().map(part)))
            }
            _ => Self::Other(Box::new(move |at| {
                evaluator.value(expression, group.item(layout, level, at))
            })),
        }
    }

    #[inline]
    pub fn get(&self, at: usize) -> Option<i128> {
        match self {
            Self::Fixed(value) => *value,
            Self::Wide(numbers) => numbers.get(at).map(|&number| number.into()),
            Self::Narrow(bytes) => bytes.get(at).map(|byte| byte.cast_signed().into()),
            _ => self.work_out(at),
        }
    }

    fn work_out(&self, at: usize) -> Option<i128> {
        match self {
            Self::Absolute(inner) => inner.get(at)?.checked_abs(),
            Self::Binary(operator, sides) => operator.apply(sides[0].get(at)?, sides[1].get(at)?),
            Self::Other(value) => value(at),
            _ => self.get(at),
        }
    }
}
