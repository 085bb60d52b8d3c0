//! An input that reaches one extreme, and is otherwise as small as it can be. To give `l` its
//! greatest value under `l <= r <= N`, the ranges are worked out again as if it had that value.
//! They then say that N must be at its bound too, and each value is steered into its new range.

use super::{Maker, Scale};
use crate::description::Description;
use crate::description::expression::{Expression, Level, Operator, TotalKind, VariableId};
use crate::description::extremes::Extreme;
use crate::description::input::Place;
use crate::description::interval::Interval;
use crate::description::layout::{Count, Dimension, Layout};
use crate::description::ranges::Ranges;

/// A light input has no size steered past this.
pub const LIGHT_SIZE: usize = 50;

pub struct Aim {
    /// The extreme, and what must be there to hold it.
    wishes: Vec<(Expression, Interval)>,
    ranges: Ranges,
    /// A total takes all its items. For anything else, the first will do.
    pub steers_all: bool,
}

impl Aim {
    /// As near to the extreme as the rules seem to allow. Under `a <= b` and `a + b <= 10`, the
    /// range of a ends at 9, but no value past 5 leaves b one.
    pub fn at(description: &Description, extreme: &Extreme) -> Self {
        let aim = |value| Self::exactly(description, &Extreme { value, ..extreme.clone() });
        let range = description.ranges.of(&extreme.expression);
        let mut allowed = if extreme.is_upper { range.least } else { range.most };
        let (mut refused, mut next) = (extreme.value, extreme.value);
        while next != allowed {
            *(if aim(next).ranges.is_contradiction() { &mut refused } else { &mut allowed }) = next;
            next = allowed + (refused - allowed) / 2;
        }
        aim(allowed)
    }

    fn exactly(description: &Description, extreme: &Extreme) -> Self {
        let Description { layout, rules, ranges, .. } = description;
        let bound = match extreme.is_upper {
            true => at_least(extreme.value),
            false => Interval::new(-Interval::FAR, extreme.value),
        };
        let (mut wishes, mut inner) =
            (vec![(extreme.expression.clone(), bound)], &extreme.expression);
        let mut wanted = bound.least;
        while let Expression::Total(total) = inner {
            let each = match total.kind {
                TotalKind::Fold(Operator::Add) => ranges.of(&total.of).most.max(1),
                TotalKind::Fold(_) => Interval::FAR,
                _ => 1,
            };
            let items = (wanted.max(1) - 1) / each + 1;
            wishes.push((items_of(layout, total.over), at_least(items)));
            (inner, wanted) = (&total.of, wanted.min(each));
            if matches!(inner, Expression::Total(_)) {
                wishes.push((inner.clone(), at_least(wanted)));
            }
        }
        let filled = layout.level(inner).unwrap_or(Level::ROOT);
        for level in std::iter::successors(Some(filled), |&level| layout.around(level)) {
            wishes.push(match (level.array, &layout[level.block].count) {
                (None, &Count::Chosen(selector, value)) => {
                    (Expression::Variable(selector), Interval::new(value.into(), value.into()))
                }
                _ => (items_of(layout, level), at_least(1)),
            });
        }
        let ranges = ranges.assuming(layout, rules, &wishes, filled);
        Self { wishes, ranges, steers_all: !extreme.expression.totals().is_empty() }
    }
}

fn at_least(least: i128) -> Interval {
    Interval::new(least, Interval::FAR)
}

/// How many items an array or a repeat has.
fn items_of(layout: &Layout, level: Level) -> Expression {
    let Some(array) = level.array else {
        return match &layout[level.block].count {
            Count::Once => Expression::Constant(1),
            Count::Times(count) => count.clone(),
            _ => Expression::rows_of(level.block),
        };
    };
    let side = |dimension: &Dimension| match dimension {
        Dimension::Exactly(side) => side.clone(),
        Dimension::Free => Expression::Length(array),
    };
    let product = |one, other| Expression::Binary(Operator::Multiply, Box::new([one, other]));
    layout[array].dimensions.iter().map(side).reduce(product).unwrap_or(Expression::Constant(1))
}

impl Maker<'_> {
    /// The value nearest to `drawn` that the aim asks of `target`, as far as `room` allows. Later
    /// tries are a `step` beside that, as they must be where it has to be odd.
    pub(super) fn steered(
        &mut self,
        (id, target): (VariableId, &Expression),
        place: Place,
        room: Interval,
        drawn: i128,
        step: usize,
    ) -> i128 {
        let Some(aim) = self.aim.filter(|aim| aim.steers_all || place == Place::default()) else {
            return drawn;
        };
        let mut wanted = aim.ranges.of(target);
        for (expression, bound) in &aim.wishes {
            wanted = wanted.within(self.bound_from(expression, *bound, id, target, place));
        }
        let is_size = target.variable().is_none() || self.description.size_of(id).is_some();
        if is_size && matches!(self.scale, Scale::Toward { is_light: true, .. }) {
            wanted.least = wanted.least.min(LIGHT_SIZE as i128);
        }
        let value = drawn.max(wanted.least).min(wanted.most).min(room.most).max(room.least);
        let beside = [value - step as i128, value + step as i128];
        beside.into_iter().find(|&it| room.contains(it)).unwrap_or(value)
    }
}
