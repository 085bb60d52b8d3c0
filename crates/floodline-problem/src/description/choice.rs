//! `one of`: which alternative a line is, and which one an input holds.

use std::ops::RangeInclusive;

use super::expression::{BlockId, Level, VariableId};
use super::input::{Input, Place};
use super::layout::{Count, Layout, Variable};
use crate::reader::Decimal;

impl Variable {
    /// Whether a legal input may have this token for it.
    fn may_be(&self, token: &str) -> bool {
        match (self.literal(), &self.alphabet) {
            (Some(word), _) => word == token,
            (_, Some(alphabet)) => {
                (self.is_array() || token.len() == 1)
                    && token.bytes().all(|code| alphabet.symbol(&[code]).is_some())
            }
            _ => {
                Decimal::parse(token).and_then(|it| it.digits_at(self.places())).is_some_and(|it| {
                    self.range.contains(it) && self.set.as_ref().is_none_or(|set| set.contains(it))
                })
            }
        }
    }
}

impl Layout {
    /// The one with the line's literals. Of several, it is the one that the rest fits best.
    pub fn alternative_of(&self, alternatives: &[BlockId], tokens: &[&str]) -> Option<BlockId> {
        let has_literals = |&block: &BlockId| {
            let mut literals = self.head(block).map(Variable::literal).enumerate();
            literals.all(|(at, word)| word.is_none() || word == tokens.get(at).copied())
        };
        let misfit = |&block: &BlockId| {
            let fits = self.head(block).zip(tokens).all(|(it, token)| it.may_be(token));
            (!self.token_counts(block).contains(&tokens.len()), !fits)
        };
        alternatives.iter().copied().filter(has_literals).min_by_key(misfit)
    }

    /// Whether a literal or the number of tokens always tells the two apart.
    pub fn are_unlike(&self, one: BlockId, other: BlockId) -> bool {
        let excludes =
            |one: &Variable, other: &Variable| one.literal().is_some_and(|it| !other.may_be(it));
        let [ones, others] = [one, other].map(|it| self.token_counts(it));
        ones.end() < others.start()
            || others.end() < ones.start()
            || self.head(one).zip(self.head(other)).any(|(a, b)| excludes(a, b) || excludes(b, a))
    }

    /// The variables whose token is always at the same place. Each literal is among them.
    fn head(&self, alternative: BlockId) -> impl Iterator<Item = &Variable> {
        self.line_of(alternative).0.iter().map(|&id| &self[id]).take_while(|it| it.is_one_token())
    }

    fn token_counts(&self, alternative: BlockId) -> RangeInclusive<usize> {
        let variables = self.line_of(alternative).0;
        let least = variables.iter().filter(|&&id| self[id].is_never_empty()).count();
        least..=if self.head(alternative).count() == variables.len() { least } else { usize::MAX }
    }
}

impl Input {
    /// The alternative that the selector names.
    pub(super) fn chosen(
        &self,
        layout: &Layout,
        selector: VariableId,
        place: Place,
    ) -> Option<BlockId> {
        let value = self.get(layout, selector, place)?;
        layout.alternatives(selector).find(|(_, it)| *it == value).map(|(block, _)| block)
    }

    /// Whether an alternative has its row at this row of the block around it.
    pub(super) fn occurs(&self, layout: &Layout, alternative: BlockId, place: Place) -> bool {
        self.width(layout, Level::rows_of(alternative), place) > 0
    }

    /// Whether an alternative has one row if its selector names it, and otherwise none.
    pub(super) fn is_as_selected(&self, layout: &Layout, block: BlockId, place: Place) -> bool {
        let Count::Chosen(selector, value) = layout[block].count else { return true };
        let is_chosen = self.get(layout, selector, place) == Some(value);
        self.width(layout, Level::rows_of(block), place) == usize::from(is_chosen)
    }

    /// Leaves one row, in the alternative that the selector names. A new one is blank.
    pub(super) fn follow_selector(
        &mut self,
        layout: &Layout,
        selector: VariableId,
        place: Place,
    ) -> Option<BlockId> {
        let chosen = self.chosen(layout, selector, place)?;
        for (block, _) in layout.alternatives(selector) {
            self.table_mut(&layout[block], place)?.resize(
                layout,
                block,
                usize::from(block == chosen),
            );
        }
        Some(chosen)
    }
}
