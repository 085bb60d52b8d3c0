//! A hash table of positions in a list of states.
//!
//! It clones no state, and one table serves searches over any type.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

/// Positions are 32 bits, and the table is at most half full.
pub(super) const MAX_STATES: u64 = 1 << 31;
const FIRST_SLOTS: usize = 64;
/// Below this, memory matters less than moving the slots, so the table grows faster.
const SMALL_SLOTS: usize = 1 << 14;

/// Linear probing. A slot is 0, or 32 bits of a hash above a position counted from 1.
#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    slots: Vec<u64>,
}

impl Table {
    pub(super) fn clear(&mut self) {
        self.slots.clear();
        self.slots.resize(FIRST_SLOTS, 0);
    }

    /// The position of `state` in `states`, or else a free slot for it and its tag.
    #[inline]
    pub(super) fn find<S: Eq + Hash>(
        &self,
        state: &S,
        states: &[S],
    ) -> Result<usize, (usize, u64)> {
        // Linear probing needs better mixed bits than Fx alone gives on regular keys.
        let tag = FxBuildHasher.hash_one(state).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let mask = self.slots.len() - 1;
        let mut at = tag as usize & mask;
        while self.slots[at] != 0 {
            let (slot, position) = (self.slots[at], self.slots[at] as u32 as usize - 1);
            if slot >> 32 == tag && states[position] == *state {
                return Ok(position);
            }
            at = (at + 1) & mask;
        }
        Err((at, tag))
    }

    /// Records that `state` is about to be pushed onto `states`, unless it is there already.
    #[inline]
    pub(super) fn insert<S: Eq + Hash>(&mut self, state: &S, states: &[S]) -> bool {
        let Err((at, tag)) = self.find(state, states) else { return false };
        self.slots[at] = tag << 32 | (states.len() as u64 + 1);
        if states.len() * 2 >= self.slots.len() {
            self.grow();
        }
        true
    }

    #[cold]
    fn grow(&mut self) {
        let factor = if self.slots.len() < SMALL_SLOTS { 4 } else { 2 };
        let mut slots = vec![0; self.slots.len() * factor];
        let mask = slots.len() - 1;
        for &slot in self.slots.iter().filter(|&&slot| slot != 0) {
            let mut at = (slot >> 32) as usize & mask;
            while slots[at] != 0 {
                at = (at + 1) & mask;
            }
            slots[at] = slot;
        }
        self.slots = slots;
    }
}
