//! The ranked states of one depth.

use std::ops::ControlFlow;

use crate::bits::{low_bits, ones};

/// Lists this short are cheap however small the space is.
const ALWAYS_NARROW: usize = 4096;

/// A list in the order of discovery while narrow; a bitset, read in ascending order, once wide.
///
/// A state's *position* is its place in that order.
#[derive(Clone, Debug, Default)]
pub(super) struct Layer {
    list: Vec<u32>,
    /// Empty while the layer is narrow.
    bits: Vec<u64>,
}

impl Layer {
    #[inline]
    pub(super) fn is_wide(&self) -> bool {
        !self.bits.is_empty()
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty() && !self.is_wide()
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.list.clear();
        if self.is_wide() {
            self.bits = Vec::new();
        }
    }

    /// Adds a new state of a space of `count` states.
    #[inline]
    pub(super) fn push(&mut self, state: usize, count: usize) {
        if self.list.len() == self.list.capacity() && !self.is_wide() {
            self.make_room(count);
        }
        if self.is_wide() {
            self.bits[state / 64] |= 1 << (state % 64);
        } else {
            self.list.push(state as u32);
        }
    }

    /// Grows the list, or gives it up at twice the size of a bitset: a route is dearer to trace
    /// through a bitset.
    #[cold]
    fn make_room(&mut self, count: usize) {
        let (len, longest) = (self.list.len(), (count / 16).max(ALWAYS_NARROW));
        if len < longest {
            return self.list.reserve_exact((len / 2).max(64).min(longest - len));
        }
        self.bits = vec![0; count.div_ceil(64)];
        for state in std::mem::take(&mut self.list) {
            self.bits[state as usize / 64] |= 1 << (state % 64);
        }
    }

    /// Visits the states in order until `visit` breaks.
    #[inline]
    pub(super) fn try_for_each<B>(
        &self,
        mut visit: impl FnMut(usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (mut listed, mut words) = (self.list.iter(), self.bits.iter().enumerate());
        let (mut first, mut word) = (0, 0_u64);
        // One loop for both forms leaves one call of `visit`, which is then inlined.
        loop {
            let state = if let Some(&state) = listed.next() {
                state as usize
            } else {
                while word == 0 {
                    let Some((at, &next)) = words.next() else { return ControlFlow::Continue(()) };
                    (first, word) = (at * 64, next);
                }
                let bit = word.trailing_zeros() as usize;
                word &= word - 1;
                first + bit
            };
            visit(state)?;
        }
    }

    pub(super) fn state_at(&self, mut position: usize) -> Option<usize> {
        for (at, &word) in self.bits.iter().enumerate() {
            match position.checked_sub(word.count_ones() as usize) {
                Some(rest) => position = rest,
                None => return ones(word).nth(position).map(|bit| at * 64 + bit),
            }
        }
        self.list.get(position).map(|&state| state as usize)
    }

    /// Whether the layer is wide and holds the state.
    pub(super) fn has_bit(&self, state: usize) -> bool {
        self.bits.get(state / 64).is_some_and(|word| word >> (state % 64) & 1 == 1)
    }

    /// The position of a state for which [`has_bit`](Self::has_bit) holds.
    pub(super) fn position_of_bit(&self, state: usize) -> usize {
        let before: usize =
            self.bits[..state / 64].iter().map(|word| word.count_ones() as usize).sum();
        before + (self.bits[state / 64] & low_bits(state % 64)).count_ones() as usize
    }
}
