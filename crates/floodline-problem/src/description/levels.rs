//! Where in a layout an expression has its values: at which level, and from which moment.

use super::expression::{BlockId, Expression, Level, VariableId};
use super::layout::{Dimension, Layout, Moment};

impl Layout {
    pub fn level_of(&self, id: VariableId) -> Level {
        Level { block: self[id].block, array: self[id].is_array().then_some(id) }
    }

    /// The level whose items make one run of values. An alternative occurs at most once, so its
    /// values run over the rows around it.
    pub fn run_of(&self, level: Level) -> Level {
        let is_alternative = level.array.is_none() && self[level.block].is_alternative();
        self.around(level).filter(|_| is_alternative).unwrap_or(level)
    }

    /// The alternative without which the expression has no value at an item of `run`.
    pub fn alternative_in(&self, run: Level, expression: &Expression) -> Option<BlockId> {
        let block = self.level(expression)?.block;
        (self[block].is_alternative() && self.around(Level::rows_of(block)) == Some(run))
            .then_some(block)
    }

    /// The level that has one array or one repeat of `level` for each of its own items.
    pub fn around(&self, level: Level) -> Option<Level> {
        match level.array {
            Some(_) => Some(Level::rows_of(level.block)),
            None => self[level.block].parent.map(Level::rows_of),
        }
    }

    /// Whether `outer` has one value for each item of `inner`. Arrays of one shape go side by side.
    pub fn encloses(&self, outer: Level, inner: Level) -> bool {
        let Some(array) = outer.array else {
            return self[inner.block].path.starts_with(&self[outer.block].path);
        };
        let dimensions = &self[array].dimensions;
        let is_alike = |other: VariableId| {
            self[other].dimensions == *dimensions && !dimensions.contains(&Dimension::Free)
        };
        outer.block == inner.block && inner.array.is_some_and(|it| it == array || is_alike(it))
    }

    /// The innermost level of the expressions, unless they have no level in common.
    pub fn common_level<'a>(&self, all: impl IntoIterator<Item = &'a Expression>) -> Option<Level> {
        all.into_iter().try_fold(Level::ROOT, |level, it| self.inner_of(level, self.level(it)?))
    }

    pub fn level(&self, expression: &Expression) -> Option<Level> {
        match expression {
            Expression::Constant(_) => Some(Level::ROOT),
            Expression::Variable(id) => Some(self.level_of(*id)),
            Expression::Length(id) => Some(Level::rows_of(self[*id].block)),
            Expression::Cell(id, indices) => {
                self.inner_of(Level::rows_of(self[*id].block), self.common_level(indices)?)
            }
            Expression::Absolute(inner) => self.level(inner),
            Expression::Binary(_, sides) => self.common_level(&**sides),
            Expression::Total(total) => self.around(total.over),
        }
    }

    fn inner_of(&self, one: Level, other: Level) -> Option<Level> {
        if self.encloses(other, one) {
            Some(one)
        } else {
            self.encloses(one, other).then_some(other)
        }
    }

    /// The moment from which the expression has a value.
    pub fn moment(&self, expression: &Expression) -> Moment {
        let mut moment = 0;
        expression.walk(&mut |part| {
            moment = moment.max(match part {
                Expression::Variable(id) | Expression::Cell(id, _) | Expression::Length(id) => {
                    self[*id].moment
                }
                Expression::Total(total) if total.over.array.is_none() => {
                    self[total.over.block].end
                }
                _ => 0,
            });
        });
        moment
    }
}
