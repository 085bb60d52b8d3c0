//! Makes values simpler, and leaves their number as it is.
//!
//! A value's rank is how far it is from its variable's simplest: the first that its `in` rule
//! lists, or else the one nearest to 0.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use super::Editor;
use super::spans::Span;
use crate::description::array::Cells;
use crate::description::expression::{Level, VariableId};
use crate::description::input::{Input, Place};
use crate::description::layout::{Layout, Variable};
use crate::description::rule::claims;

#[derive(Clone, Copy)]
pub enum Lowering {
    ToSimplest,
    Halved,
    By(u128),
    /// To the simplest values that keep their order.
    Packed,
}

/// A square of a grid, and what its cells become.
pub struct Patch {
    pub corner: (usize, usize),
    pub side: usize,
    pub from_ranks: RangeInclusive<u128>,
    pub to_rank: u128,
}

impl Variable {
    fn simplest(&self) -> i128 {
        self.range.least.max(0).min(self.range.most)
    }

    pub(super) fn rank(&self, value: i64) -> u128 {
        let by_size = || i128::from(value).abs_diff(self.simplest());
        self.set.as_ref().map_or_else(by_size, |set| set.rank(value).unwrap_or(set.len()))
    }

    /// The value of this rank, on the same side of the simplest as `old`.
    pub(super) fn with_rank(&self, old: i64, rank: u128) -> Option<i64> {
        if let Some(set) = &self.set {
            return set.nth(rank);
        }
        let side = if i128::from(old) < self.simplest() { -1 } else { 1 };
        (self.simplest() + side * rank as i128).try_into().ok()
    }
}

/// How many values a variable has in the whole input, and the sum of their ranks.
pub fn count_and_ranks(layout: &Layout, input: &Input, id: VariableId) -> (u128, u128) {
    let (variable, mut count, mut ranks) = (&layout[id], 0, 0);
    let mut add = |value: i64, times: usize| {
        count += times as u128;
        ranks += variable.rank(value) * times as u128;
    };
    for place in input.places(layout, Level::rows_of(variable.block)) {
        match variable
            .is_array()
            .then(|| input.array(layout, id, place))
            .flatten()
            .map(|it| &it.cells)
        {
            Some(Cells::Narrow(bytes)) => {
                for value in variable.set.iter().flat_map(|set| set.values()) {
                    add(value, memchr::memchr_iter(value as u8, bytes).count());
                }
            }
            Some(Cells::Wide(numbers)) => numbers.iter().for_each(|&value| add(value, 1)),
            None => input.get(layout, id, place).into_iter().for_each(|value| add(value, 1)),
        }
    }
    (count, ranks)
}

impl Editor<'_> {
    /// Lowers the variables, which are of one level, at some items of one array or repeat.
    pub(super) fn lower(
        &mut self,
        ids: &[VariableId],
        group: Place,
        items: &Span,
        how: Lowering,
    ) -> Option<()> {
        let (layout, level) = (self.layout, self.layout.run_of(self.layout.level_of(ids[0])));
        let mut old = Vec::new();
        for &id in ids {
            let fixed = self.fixed_symbols(id);
            for place in items.clone().map(|at| group.item(layout, level, at as usize)) {
                let value = self.input.get(layout, id, place).filter(|it| !fixed.contains(it));
                old.extend(value.map(|value| (id, place, value)));
            }
        }
        let mut ranks = Vec::new();
        if let Lowering::Packed = how {
            ranks.extend(
                old.iter().map(|&(id, _, value)| layout[id].rank(value)).sorted_unstable().dedup(),
            );
        }
        let mut has_changed = false;
        for (id, place, value) in old {
            let rank = layout[id].rank(value);
            let lowered = match how {
                Lowering::ToSimplest => 0,
                Lowering::Halved => rank / 2,
                Lowering::By(step) => rank.checked_sub(step)?,
                Lowering::Packed => ranks.partition_point(|&other| other < rank) as u128,
            };
            has_changed |= lowered != rank;
            self.input.set(layout, id, place, layout[id].with_rank(value, lowered)?)?;
        }
        has_changed.then_some(())
    }

    pub(super) fn lower_by_one(&mut self, id: VariableId, place: Place) -> Option<()> {
        let (variable, value) = (&self.layout[id], self.input.get(self.layout, id, place)?);
        let lowered = variable.with_rank(value, variable.rank(value).checked_sub(1)?)?;
        self.input.set(self.layout, id, place, lowered)
    }

    pub(super) fn repaint(&mut self, id: VariableId, place: Place, patch: &Patch) -> Option<()> {
        let (variable, fixed) = (&self.layout[id], self.fixed_symbols(id));
        let array = self.input.array_mut(self.layout, id, place)?;
        let ((rows, columns), (top, left)) = (array.flat_shape(), patch.corner);
        let mut has_changed = false;
        for (row, column) in
            iproduct!(top..rows.min(top + patch.side), left..columns.min(left + patch.side))
        {
            let value = array.get(row * columns + column)?;
            if patch.from_ranks.contains(&variable.rank(value)) && !fixed.contains(&value) {
                array.set(row * columns + column, variable.with_rank(value, patch.to_rank)?);
                has_changed = true;
            }
        }
        has_changed.then_some(())
    }

    /// Moves a symbol to the next cell and leaves the simplest behind, which shortens a way from
    /// its end.
    pub(super) fn advance(
        &mut self,
        id: VariableId,
        place: Place,
        [from, to]: [usize; 2],
    ) -> Option<()> {
        let array = self.input.array_mut(self.layout, id, place)?;
        let symbol = array.get(from)?;
        array.set(to, symbol);
        array.set(from, self.layout[id].with_rank(symbol, 0)?);
        Some(())
    }

    /// The values whose number a rule fixes, such as the one start of a maze.
    fn fixed_symbols(&self, id: VariableId) -> Vec<i64> {
        claims(self.rules)
            .filter_map(|claim| claim.fixed_count(id))
            .map(|(value, _)| value)
            .collect()
    }
}
