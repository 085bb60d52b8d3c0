//! Search over hashable states.
//!
//! States are stored once, in the order of their discovery, so that list is also the queue. The
//! hash table holds only positions in the list: it clones no state, and one table serves searches
//! over any type.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::Route;
use crate::Outcome;

/// Positions are 32 bits, and the table is at most half full.
const MAX_STATES: u64 = 1 << 31;
const FIRST_SLOTS: usize = 64;

/// Linear probing. A slot is 0, or 32 bits of a hash above a position counted from 1.
#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    slots: Vec<u64>,
}

impl Table {
    fn clear(&mut self) {
        self.slots.clear();
        self.slots.resize(FIRST_SLOTS, 0);
    }

    /// Records that `state` is about to be pushed onto `states`, unless it is there already.
    #[inline]
    fn insert<S: Eq + Hash>(&mut self, state: &S, states: &[S]) -> bool {
        // Linear probing needs better mixed bits than Fx alone gives on regular keys.
        let tag = FxBuildHasher.hash_one(state).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let mask = self.slots.len() - 1;
        let mut at = tag as usize & mask;
        while self.slots[at] != 0 {
            let slot = self.slots[at];
            if slot >> 32 == tag && states[slot as u32 as usize - 1] == *state {
                return false;
            }
            at = (at + 1) & mask;
        }
        self.slots[at] = tag << 32 | (states.len() as u64 + 1);
        if states.len() * 2 > mask {
            self.grow();
        }
        true
    }

    #[cold]
    fn grow(&mut self) {
        let mut slots = vec![0; self.slots.len() * 2];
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

pub(super) fn search<S: Clone + Eq + Hash, M, I: IntoIterator<Item = (M, S)>>(
    table: &mut Table,
    limit: u64,
    starts: impl IntoIterator<Item = S>,
    mut successors: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Outcome<Route<S, M>> {
    let limit = limit.min(MAX_STATES) as usize;
    table.clear();
    let mut states = Vec::new();
    for start in starts {
        if table.insert(&start, &states) {
            if states.len() == limit {
                return Outcome::LimitReached;
            }
            if is_goal(&start) {
                return Outcome::Found(Route { states: vec![start], moves: Vec::new() });
            }
            states.push(start);
        }
    }

    // The parent and the move of each state after the starts.
    let mut links = Vec::new();
    let mut parent = 0;
    while parent < states.len() {
        for (step, state) in successors(&states[parent]) {
            if table.insert(&state, &states) {
                if states.len() == limit {
                    return Outcome::LimitReached;
                }
                let is_done = is_goal(&state);
                states.push(state);
                links.push((parent as u32, step));
                if is_done {
                    return Outcome::Found(route_to_last(&states, links));
                }
            }
        }
        parent += 1;
    }
    Outcome::Impossible
}

fn route_to_last<S: Clone, M>(states: &[S], mut links: Vec<(u32, M)>) -> Route<S, M> {
    let starts = states.len() - links.len();
    let mut at = states.len() - 1;
    let mut route = Route { states: vec![states[at].clone()], moves: Vec::new() };
    while at >= starts {
        // Parents come earlier in the list, so the link that this displaces is not needed again.
        let (parent, step) = links.swap_remove(at - starts);
        at = parent as usize;
        route.states.push(states[at].clone());
        route.moves.push(step);
    }
    route.states.reverse();
    route.moves.reverse();
    route
}
