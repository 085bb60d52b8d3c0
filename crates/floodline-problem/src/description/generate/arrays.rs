//! Arrays: filled in some style, and then made to keep their rules.

use std::collections::HashSet;

use itertools::Itertools;

use super::picker::Picker;
use super::{Drawn, Maker, Snag};
use crate::description::array::Array;
use crate::description::evaluate::Evaluator;
use crate::description::expression::{BlockId, Expression, Level, VariableId};
use crate::description::input::Place;
use crate::description::interval::Interval;
use crate::description::layout::Dimension;
use crate::description::rule::{Claim, Relation, Test, claims};
use crate::description::text::SPACE;
use crate::generate::Rng;

impl<'a> Maker<'a> {
    pub(super) fn array(&mut self, id: VariableId, place: Place) -> Drawn {
        let (variable, mut shape) = (&self.layout[id], [1; 3]);
        for (axis, dimension) in variable.axes() {
            shape[axis] = match dimension {
                Dimension::Exactly(length) => self.length(length, id, place)?,
                Dimension::Free => {
                    let target = Expression::Length(id);
                    let room = self.room(id, &target, place)?;
                    let length = self.size(id, room, self.reach);
                    self.steered((id, &target), place, room, length, 0)
                        .try_into()
                        .map_err(|_| Snag::TooLarge)?
                }
            };
        }
        let count = shape.into_iter().fold(1, usize::saturating_mul);
        // A grid with no columns still has its rows.
        self.spend(count.max(shape[0].saturating_mul(shape[1])))?;
        self.store(
            id,
            place,
            Array::new(shape, variable.is_narrow(), std::iter::repeat_n(0, count)),
        );
        if count == 0 {
            return Ok(());
        }
        let room = self.room_for_all(id, place)?;
        let mut values = match self.claim_on(id, Test::Distinct) {
            Some(rule) => self.distinct_values(id, room, count).ok_or(Snag::Rule(rule))?,
            None => self.painted(id, place, shape, room)?,
        };
        let first = self.steered((id, &Expression::Variable(id)), place, room, values[0].into(), 0);
        if variable.set.as_ref().is_none_or(|set| set.contains(first))
            && !values.contains(&(first as i64))
        {
            values[0] = first as i64;
        }
        if self.claim_on(id, Test::Sorted).is_some() {
            values.sort_unstable();
        }
        self.store(id, place, Array::new(shape, variable.is_narrow(), values));
        self.settle_elements(id, place, count)?;
        if let Some(text) =
            self.input.array_mut(self.layout, id, place).filter(|_| variable.is_text())
        {
            text.fill_stray_spaces(variable);
        }
        Ok(())
    }

    /// The rule that makes this claim of the array alone.
    pub(super) fn claim_on(&self, id: VariableId, test: Test) -> Option<usize> {
        self.needs[id.0].all.iter().find(|(_, it)| it.is_within(&test, id)).map(|(rule, _)| *rule)
    }

    pub(super) fn run_of_values(
        &mut self,
        id: VariableId,
        room: Interval,
        count: usize,
    ) -> Vec<i64> {
        let picker = self.picker(id);
        let variable = &self.layout[id];
        // As one character among many, a space would be too rare to make words.
        let spaces =
            match variable.is_text() && variable.set.iter().any(|it| it.contains(SPACE.into())) {
                true => Rng::new(self.style_of(id).bits()).pick(&[0, 3, 20, 20, 50]),
                false => 0,
            };
        let value = |at| match spaces > 0 && self.rng.percent(spaces) {
            true => SPACE,
            false => self.picked(id, picker, room, (at, count)) as i64,
        };
        (0..count).map(value).collect()
    }

    /// `A[y][x] = 0`, where y and x come after A and found no such cell.
    pub(super) fn pin_late_cells(&mut self, block: BlockId, place: Place) {
        let layout = self.layout;
        for claim in claims(&self.description.rules)
            .filter(|it| layout.encloses(Level::rows_of(block), it.level))
        {
            let Some((id, ..)) = pinned_cell(claim) else { continue };
            for at in self.input.places_in(layout, claim.level, block, place) {
                if let Some((element, value)) = self.pin_of(claim, at) {
                    self.input.set(layout, id, at.with_element(element), value);
                }
            }
        }
    }

    /// The element that a claim such as `A[1][1] = 0` is about, and its value.
    pub(super) fn pin_of(&self, claim: &Claim, place: Place) -> Option<(usize, i64)> {
        let ((id, indices, value), evaluator) =
            (pinned_cell(claim)?, Evaluator::new(self.layout, &self.input));
        let value = evaluator
            .value(value, place)
            .filter(|&it| self.layout[id].set.as_ref().is_none_or(|set| set.contains(it)))?;
        Some((evaluator.element(id, indices, place)?, value.try_into().ok()?))
    }

    fn store(&mut self, id: VariableId, place: Place, array: Array) {
        if let Some(slot) = self.input.array_mut(self.layout, id, place) {
            *slot = array;
        }
    }

    /// Whether its elements have bounds of their own: from a sum, or from an array beside it.
    fn differs_by_element(&self, id: VariableId) -> bool {
        self.needs[id.0].bounding.iter().any(|(_, claim)| {
            let is_another_array =
                |&other: &VariableId| other.0 < id.0 && self.layout[other].is_array();
            claim.has_sum_over(self.layout.level_of(id))
                || claim.variables().iter().any(is_another_array)
        })
    }

    fn room_for_all(&mut self, id: VariableId, place: Place) -> Drawn<Interval> {
        if !self.differs_by_element(id) {
            return self.room_of(id, place);
        }
        let room = self.layout[id].range.within(Interval::OF_64_BITS);
        if room.is_empty() { Err(Snag::NoValue(id.0)) } else { Ok(room) }
    }

    fn settle_elements(&mut self, id: VariableId, place: Place, count: usize) -> Drawn {
        let is_each_bounded = self.differs_by_element(id)
            || (self.layout[id].set.is_some() && self.has_moving_bounds(id));
        let elements = if is_each_bounded {
            (0..count).collect()
        } else {
            let evaluator = Evaluator::new(self.layout, &self.input);
            let faults = self.needs[id.0]
                .tested
                .iter()
                .flat_map(|(_, claim)| evaluator.faults(claim, place, 0..count));
            faults.collect_vec()
        };
        self.work += elements.len();
        elements.into_iter().map(|element| place.with_element(element)).try_for_each(|at| {
            self.settle(id, at, self.input.get(self.layout, id, at).map(i128::from))
        })
    }

    fn has_moving_bounds(&self, id: VariableId) -> bool {
        let has_own_bound = |(_, claim): &(usize, &Claim)| {
            claim.level == self.layout.level_of(id) && !claim.on_border
        };
        self.needs[id.0]
            .all
            .iter()
            .filter(|(_, claim)| claim.comparison().is_some())
            .any(has_own_bound)
    }

    fn distinct_values(
        &mut self,
        id: VariableId,
        room: Interval,
        count: usize,
    ) -> Option<Vec<i64>> {
        let mut style = self.style_of(id);
        let (is_close, order) = (style.percent(50), style.below(6));
        let all = match &self.layout[id].set {
            Some(set) if set.len() <= 4 * count as u128 => {
                Some(set.values().filter(|&it| room.contains(it.into())).collect())
            }
            Some(_) => None,
            None if is_close || room.most - room.least < 4 * count as i128 => {
                let least = (-(count as i128)).min(room.most - 2 * count as i128).max(room.least);
                Some(
                    (least..=room.most)
                        .take(count * if is_close { 2 } else { 4 })
                        .map(|it| it as i64)
                        .collect_vec(),
                )
            }
            None => None,
        };
        let mut values = all.map(|all| self.rng.sample(all, count)).unwrap_or_else(|| {
            let (mut seen, picker) = (HashSet::new(), self.picker(id));
            // The style's own values first, as far as they are new.
            let drawn = (0..20 * count).map(|at| {
                self.picked(
                    id,
                    if at < count { picker } else { Picker::ANY },
                    room,
                    (at % count, count),
                )
            });
            drawn
                .map(|value| value as i64)
                .filter(|&value| seen.insert(value))
                .take(count)
                .collect()
        });
        match order {
            0 => values.sort_unstable(),
            1 => values.sort_unstable_by(|one, other| other.cmp(one)),
            _ => {}
        }
        (values.len() == count).then_some(values)
    }
}

/// The array, the indices and the value of `A[y][x] = 0`, whichever way round it is written.
pub fn pinned_cell(claim: &Claim) -> Option<(VariableId, &[Expression], &Expression)> {
    match claim.comparison()? {
        (Expression::Cell(id, indices), Relation::Equal, value)
        | (value, Relation::Equal, Expression::Cell(id, indices)) => Some((*id, indices, value)),
        _ => None,
    }
}
