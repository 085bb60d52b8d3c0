//! The bounds that a problem's tests should reach, and how near they have come.

use itertools::Itertools;

use super::Description;
use super::evaluate::{Column, Evaluator};
use super::expression::{BlockId, Expression, Level, Operator, Total, TotalKind};
use super::generate::Scale;
use super::input::Input;
use super::interval::Interval;
use super::layout::{Dimension, Extent, Notation};
use super::rule::{Relation, claims};

/// How often an open repeat runs at the most, where no rule bounds it.
const MOST_UNBOUNDED_ROWS: i128 = 2000;

/// One end of a number, a length, a total or another sum that a rule bounds.
#[derive(Clone, PartialEq)]
pub(super) struct Extreme {
    pub expression: Expression,
    pub value: i128,
    pub is_upper: bool,
}

/// For each of a description's extremes, how far the nearest input so far has stayed from it.
#[derive(Default)]
pub struct Shortfalls(Vec<(Extreme, u128)>);

impl Shortfalls {
    pub fn new(description: &Description) -> Self {
        Self(description.extremes().into_iter().map(|it| (it, u128::MAX)).collect())
    }

    /// One for each extreme. With `is_light`, the inputs stay small even if they then fall short.
    pub fn scales(&self, is_light: bool) -> impl Iterator<Item = Scale> + use<> {
        (0..self.0.len()).map(move |extreme| Scale::Toward { extreme, is_light, reach: 1 })
    }

    /// Whether the scale aims at an extreme that an input has had.
    pub fn is_reached(&self, scale: Scale) -> bool {
        matches!(scale, Scale::Toward { extreme, .. } if self.0[extreme].1 == 0)
    }

    /// Returns whether the input has come nearer to some extreme than any before it.
    pub fn note(&mut self, description: &Description, input: &Input) -> bool {
        let (evaluator, mut is_nearer) = (Evaluator::new(&description.layout, input), false);
        for (extreme, shortfall) in self.0.iter_mut().filter(|(_, shortfall)| *shortfall > 0) {
            if let Some(less) = extreme.shortfall(&evaluator).filter(|it| it < shortfall) {
                (*shortfall, is_nearer) = (less, true);
            }
        }
        is_nearer
    }
}

impl Extreme {
    fn shortfall(&self, evaluator: &Evaluator<'_>) -> Option<u128> {
        let Evaluator { layout, input, .. } = *evaluator;
        let level = layout.level(&self.expression)?;
        let values = input.groups(layout, level).into_iter().flat_map(|group| {
            let column = Column::new(evaluator, &self.expression, level, group);
            (0..input.width(layout, level, group)).filter_map(move |at| column.get(at))
        });
        values.map(|value| value.abs_diff(self.value)).min()
    }
}

impl Description {
    /// Whether a rule bounds a sum of a size over the cases.
    pub fn bounds_its_total(&self) -> bool {
        let cases = self.layout.cases().map(Level::rows_of);
        let is_of_a_size = |total: &Total| {
            let mut found = false;
            total.of.walk(&mut |part| {
                found |= matches!(part, Expression::Length(_))
                    || part.variable().is_some_and(|id| self.growing().contains(&id));
            });
            found
        };
        let sides = claims(&self.rules).filter_map(|it| it.comparison());
        let mut bounded = sides
            .flat_map(|(left, relation, right)| match relation {
                Relation::Less | Relation::AtMost => vec![left],
                Relation::Equal => vec![left, right],
                Relation::Differs => Vec::new(),
            })
            .flat_map(Expression::totals);
        bounded.any(|total| Some(total.over) == cases && total.is_sum() && is_of_a_size(total))
    }

    /// Totals come last: an input with one size at its bound often fills them too.
    pub(super) fn extremes(&self) -> Vec<Extreme> {
        let (layout, mut all) = (&self.layout, Vec::new());
        let mut add = |expression: &Expression, range: Interval, is_upper| {
            let value = if is_upper { range.most } else { range.least };
            let extreme = Extreme { expression: expression.clone(), value, is_upper };
            if value.unsigned_abs() < Interval::FAR as u128 && !all.contains(&extreme) {
                all.push(extreme);
            }
        };
        for id in layout.variable_ids() {
            let (variable, length) = (&layout[id], Expression::Length(id));
            let is_number = matches!(variable.notation, Notation::Plain | Notation::Decimal(_))
                && !variable.has_letters();
            let mut range = variable.range;
            for (extent, count) in layout.extents() {
                let level = match extent {
                    Extent::Rows(block) => Level::rows_of(block),
                    Extent::Axis(array, _) => layout.level_of(array),
                };
                if let Some((_, shift)) = count.shifted_variable().filter(|(it, _)| *it == id) {
                    range.most = range.most.min(self.most_items(level).saturating_sub(shift));
                }
            }
            for is_upper in [true, false] {
                if is_number {
                    add(&Expression::Variable(id), range, is_upper);
                }
                if variable.dimensions == [Dimension::Free] {
                    add(&length, self.ranges.of(&length), is_upper);
                }
            }
        }
        for block in layout.block_ids().filter(|&it| layout[it].is_open()) {
            add(&Expression::rows_of(block), Interval::new(1, self.most_rows(block)), true);
        }
        for (left, relation, right) in claims(&self.rules).filter_map(|it| it.comparison()) {
            for (side, other, is_upper) in [(left, right, true), (right, left, false)] {
                let is_sum = side.shifted_variable().is_none() && side.constant().is_none();
                let is_bound = matches!(relation, Relation::Less | Relation::AtMost);
                if is_sum && is_bound && other.constant().is_some() {
                    add(side, self.ranges.of(side), is_upper);
                }
            }
        }
        all
    }

    /// Of a repeat that runs until a closing line or the end.
    pub(super) fn most_rows(&self, block: BlockId) -> i128 {
        let most = self.most_items(Level::rows_of(block));
        if most < Interval::FAR { most.max(1) } else { MOST_UNBOUNDED_ROWS }
    }

    /// How many items the bounds on the totals over an array or a repeat leave room for.
    pub(super) fn most_items(&self, level: Level) -> i128 {
        let totals =
            claims(&self.rules).flat_map(|it| it.expressions()).flat_map(Expression::totals);
        let is_of_each = |total: &&Total| {
            total.over == level && self.layout.alternative_in(level, &total.of).is_none()
        };
        let room = |total: &Total| {
            let each = self.ranges.of(&total.of);
            let least = match &total.kind {
                TotalKind::Fold(Operator::Add) => each.least,
                TotalKind::Count(set) => set.covers(each).into(),
                _ => 0,
            };
            let most = self.ranges.of(&Expression::Total(Box::new(total.clone()))).most;
            (least > 0 && most < Interval::FAR).then(|| most / least)
        };
        totals.filter(is_of_each).filter_map(room).min().unwrap_or(Interval::FAR)
    }
}
