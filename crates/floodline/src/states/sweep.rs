//! The forward pass over ranked states: a bit for each state seen, and two layers.

use std::ops::ControlFlow;

use super::layer::Layer;
use crate::{Error, Outcome};

/// Lists hold states in 32 bits.
const MAX_STATES: u64 = 1 << 32;

pub(super) type Flow = ControlFlow<Stop>;

/// Why a sweep ended before it ran out of states.
#[derive(Clone, Copy, Debug)]
pub(super) enum Stop {
    /// The caller has what it wanted.
    Goal,
    Limit,
    OutOfRange(usize),
}

/// The first sight of a state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub(super) state: usize,
    /// The position of the state that led here, in the layer being expanded.
    pub(super) parent: usize,
    /// This state's place among that one's successors.
    pub(super) ordinal: usize,
    /// Whether the new layer has become a bitset.
    pub(super) is_wide: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sweep {
    count: usize,
    states_left: u64,
    seen: Vec<u64>,
    /// The layer last expanded.
    pub(super) current: Layer,
    /// The layer last discovered.
    pub(super) next: Layer,
}

impl Sweep {
    pub(super) fn reset(&mut self, count: usize, limit: u64) -> Result<(), Error> {
        if count as u64 > MAX_STATES {
            return Err(Error::TooMany { what: "states", count: count as u64, limit: MAX_STATES });
        }
        if count != self.count {
            // A list's capacity decides when it turns wide, and a route must not depend on earlier
            // searches.
            (self.current, self.next) = Default::default();
        }
        (self.count, self.states_left) = (count, limit);
        if count.div_ceil(64) > self.seen.capacity() {
            // Fresh zeros cost nothing until they are touched.
            self.seen = vec![0; count.div_ceil(64)];
        } else {
            self.seen.clear();
            self.seen.resize(count.div_ceil(64), 0);
        }
        self.current.clear();
        self.next.clear();
        Ok(())
    }

    #[inline]
    pub(super) fn has_next(&self) -> bool {
        !self.next.is_empty()
    }

    /// Discovers layer 0.
    pub(super) fn seed(
        &mut self,
        starts: impl IntoIterator<Item = usize>,
        mut arrive: impl FnMut(usize) -> Flow,
    ) -> Flow {
        for state in starts {
            if mark(&mut self.seen, self.count, &mut self.states_left, state)? {
                self.next.push(state, self.count);
                arrive(state)?;
            }
        }
        Flow::Continue(())
    }

    /// Expands the layer last discovered, and so discovers another.
    #[inline]
    pub(super) fn advance<M, I: IntoIterator<Item = (M, usize)>>(
        &mut self,
        successors: &mut impl FnMut(usize) -> I,
        mut arrive: impl FnMut(Arrival) -> Flow,
    ) -> Flow {
        std::mem::swap(&mut self.current, &mut self.next);
        self.next.clear();
        let (seen, next, count) = (self.seen.as_mut_slice(), &mut self.next, self.count);
        let (mut parent, mut states_left) = (0, self.states_left);
        self.current.try_for_each(|from| {
            for (ordinal, (_, state)) in successors(from).into_iter().enumerate() {
                if mark(seen, count, &mut states_left, state)? {
                    next.push(state, count);
                    arrive(Arrival { state, parent, ordinal, is_wide: next.is_wide() })?;
                }
            }
            parent += 1;
            Flow::Continue(())
        })?;
        self.states_left = states_left;
        Flow::Continue(())
    }

    /// The result of a sweep that stopped without a goal.
    pub(super) fn explain<T>(&self, stop: Stop) -> Result<Outcome<T>, Error> {
        match stop {
            Stop::OutOfRange(index) => {
                Err(Error::BadIndex { what: "state", index, count: self.count })
            }
            Stop::Limit | Stop::Goal => Ok(Outcome::LimitReached),
        }
    }
}

/// Marks a state as seen, and tells whether it is new.
#[inline(always)]
fn mark(
    seen: &mut [u64],
    count: usize,
    states_left: &mut u64,
    state: usize,
) -> ControlFlow<Stop, bool> {
    if state >= count {
        return ControlFlow::Break(Stop::OutOfRange(state));
    }
    let (word, bit) = (&mut seen[state / 64], 1 << (state % 64));
    if *word & bit != 0 {
        return ControlFlow::Continue(false);
    }
    if *states_left == 0 {
        return ControlFlow::Break(Stop::Limit);
    }
    *word |= bit;
    *states_left -= 1;
    ControlFlow::Continue(true)
}
