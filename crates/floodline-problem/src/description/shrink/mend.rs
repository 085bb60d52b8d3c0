//! Puts right what an edit broke on the way. Dropping a maze's last row, say, leaves a wall where
//! its goal must be; without mending, that row could never go.

use itertools::Itertools;

use super::Editor;
use super::cut::Orphans;
use super::spans::Gaps;
use crate::description::evaluate::Evaluator;
use crate::description::expression::{BlockId, Expression, Level, VariableId};
use crate::description::input::Place;
use crate::description::layout::Notation;
use crate::description::rule::{Claim, Relation, Test, WALL_BITS, claims};

/// Mending one rule can break another. What takes longer than this is given up.
const MOST_ROUNDS: usize = 4;

impl Editor<'_> {
    /// `None` if a rule is broken that cannot be mended.
    pub(super) fn mend(&mut self) -> Option<()> {
        for _ in 0..MOST_ROUNDS {
            self.follow_selectors()?;
            self.trim()?;
            self.fill_stray_spaces();
            let mut is_whole = true;
            for claim in claims(self.rules) {
                for group in self.input.groups(self.layout, self.layout.run_of(claim.level)) {
                    let faults = self.faults(claim, group);
                    if !faults.is_empty() {
                        is_whole = false;
                        self.mend_claim(claim, group, faults)?;
                    }
                }
            }
            if is_whole {
                break;
            }
        }
        Some(())
    }

    /// The items of one run that break the claim. A fault in an alternative is one of its row.
    fn faults(&self, claim: &Claim, group: Place) -> Vec<usize> {
        let (layout, run) = (self.layout, self.layout.run_of(claim.level));
        let evaluator = Evaluator::new(layout, &self.input);
        if run == claim.level {
            return evaluator.all_faults(claim, group).collect();
        }
        let is_faulty = |row: Place| evaluator.all_faults(claim, row).next().is_some();
        self.items(run, group).into_iter().positions(is_faulty).collect()
    }

    /// Where a selector has changed, its new alternative comes with the simplest numbers.
    fn follow_selectors(&mut self) -> Option<()> {
        let layout = self.layout;
        for selector in
            layout.variable_ids().filter(|&id| layout[id].notation == Notation::Selector)
        {
            for place in self.input.places(layout, layout.level_of(selector)) {
                let chosen = self.input.chosen(layout, selector, place)?;
                if self.input.occurs(layout, chosen, place) {
                    continue;
                }
                self.input.follow_selector(layout, selector, place)?;
                for &id in layout.line_of(chosen).0.iter().filter(|&&id| !layout[id].is_array()) {
                    self.input.set(layout, id, place, layout[id].with_rank(0, 0)?)?;
                }
            }
        }
        Some(())
    }

    fn fill_stray_spaces(&mut self) {
        let layout = self.layout;
        for id in layout.variable_ids().filter(|&id| layout[id].is_text()) {
            for place in self.input.groups(layout, layout.level_of(id)) {
                if let Some(text) = self.input.array_mut(layout, id, place) {
                    text.fill_stray_spaces(&layout[id]);
                }
            }
        }
    }

    /// Cuts the end off whatever is longer than its count now says, as `A[2 * N]` is once N falls.
    fn trim(&mut self) -> Option<()> {
        let layout = self.layout;
        for (extent, length) in layout.extents() {
            for place in self.input.places(layout, layout.home(extent)) {
                let wanted = usize::try_from(self.value(length, place)?).ok()?;
                if self.input.length(layout, extent, place)?.checked_sub(wanted)? > 0 {
                    self.input.retain(layout, extent, place, |index| index < wanted)?;
                }
            }
        }
        Some(())
    }

    fn mend_claim(&mut self, claim: &Claim, group: Place, faults: Vec<usize>) -> Option<()> {
        let (layout, level) = (self.layout, self.layout.run_of(claim.level));
        let mut places = faults.iter().map(|&at| group.item(layout, level, at));
        let is_pinned = claim.comparison().is_some_and(|(left, relation, _)| {
            relation == Relation::Equal
                && matches!(left, Expression::Cell(..) | Expression::Variable(_))
        });
        match claim.test {
            Test::Walls | Test::Closed => {
                places.try_for_each(|place| self.mend_walls(claim, place))
            }
            Test::Connected | Test::Tree => None,
            _ if !is_pinned && self.is_list(level) => self.drop_items(
                level,
                group,
                &Gaps::at(faults.into_iter().map(|at| at as i128).collect()),
            ),
            _ => places.try_for_each(|place| self.mend_comparison(claim, place)),
        }
    }

    /// Whether its items are things that can go, as edges can.
    fn is_list(&self, level: Level) -> bool {
        match level.array {
            Some(array) => self.layout[array].dimensions.len() == 1,
            None => level.block != BlockId::ROOT && Some(level.block) != self.layout.cases(),
        }
    }

    /// Lowers the side that is too large. A number is never raised, since it was lowered on
    /// purpose.
    fn mend_comparison(&mut self, claim: &Claim, place: Place) -> Option<()> {
        let (left, relation, right) = claim.comparison()?;
        let wanted = match relation {
            Relation::Less => self.value(right, place)?.checked_sub(1)?,
            Relation::AtMost | Relation::Equal => self.value(right, place)?,
            Relation::Differs => return None,
        };
        if let Expression::Cell(id, indices) = left {
            let element = Evaluator::new(self.layout, &self.input).element(*id, indices, place)?;
            return self.put(*id, place.with_element(element), wanted);
        }
        let (id, shift) = left.shifted_variable()?;
        let wanted = wanted.checked_sub(shift)?;
        match self.size_of(id).filter(|size| size.is_count) {
            Some(size) => {
                let now = i128::from(self.input.get(self.layout, id, place)?);
                let gaps = Gaps::new(Some((0..now).contains(&wanted).then_some(wanted..now)?));
                self.cut(size, place, [&gaps; 2], Orphans::Dropped)
            }
            None => self.put(id, place, wanted),
        }
    }

    /// The outer wall is built. An inner one stands only if both its cells have it.
    fn mend_walls(&mut self, claim: &Claim, place: Place) -> Option<()> {
        let id = claim.level.array?;
        let around = self.input.array(self.layout, id, place)?.around(place.element);
        for (side, beside) in around.into_iter().enumerate() {
            let walls = self.input.get(self.layout, id, place)?;
            let (own, facing) = (WALL_BITS[side], WALL_BITS[(side + 2) % 4]);
            match beside.map(|element| place.with_element(element)) {
                None if claim.test == Test::Closed => self.put(id, place, (walls | own).into())?,
                Some(beside) if claim.test == Test::Walls => {
                    let theirs = self.input.get(self.layout, id, beside)?;
                    if walls & own == 0 || theirs & facing == 0 {
                        self.put(id, place, (walls & !own).into())?;
                        self.put(id, beside, (theirs & !facing).into())?;
                    }
                }
                _ => {}
            }
        }
        Some(())
    }

    fn value(&self, expression: &Expression, place: Place) -> Option<i128> {
        Evaluator::new(self.layout, &self.input).value(expression, place)
    }

    fn put(&mut self, id: VariableId, place: Place, value: i128) -> Option<()> {
        let is_allowed = self.layout[id].set.as_ref().is_none_or(|set| set.contains(value));
        self.input.set(self.layout, id, place, value.try_into().ok().filter(|_| is_allowed)?)
    }
}
