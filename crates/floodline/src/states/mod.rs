//! Breadth-first search over any state space.

mod hashed;
mod layer;
mod links;
mod ranked;
mod sweep;

use std::hash::Hash;

use sweep::{Flow, Sweep};

use crate::{Error, Outcome};

/// Hashed states cost tens of bytes each, so this keeps a runaway search near a gigabyte.
const DEFAULT_HASHED_LIMIT: u64 = 20_000_000;

/// Searches a space of states that a closure describes, and keeps its buffers for the next search.
///
/// Every search takes its `starts`, which may be many and may repeat, and `successors`, which gives
/// the `(move, next state)` pairs of a state. Moves need not be reversible. Where the states can be
/// numbered, [`ranked`](Self::ranked) is faster and far smaller than [`hashed`](Self::hashed).
#[derive(Clone, Debug, Default)]
pub struct StateSearch {
    work_limit: Option<u64>,
    table: hashed::Table,
    sweep: Sweep,
}

impl StateSearch {
    /// A search with the default limits and no buffers yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends each search with [`Outcome::LimitReached`] if it needs more than this many distinct
    /// states, the starts and the goal included.
    ///
    /// By default a hashed search stops at 20 million states, and a ranked one is bounded only by
    /// its `count`. A hashed search never passes 2^31 states.
    #[must_use]
    pub fn work_limit(mut self, states: u64) -> Self {
        self.work_limit = Some(states);
        self
    }

    /// A shortest route from any start to a goal, over states of any hashable type.
    ///
    /// ```
    /// use floodline::StateSearch;
    ///
    /// // Measure 4 litres with jugs of 3 and 5.
    /// let moves = |&(small, big): &(u8, u8)| {
    ///     let poured = big.min(3 - small);
    ///     [("fill", (small, 5)), ("pour", (small + poured, big - poured)), ("empty", (0, big))]
    /// };
    /// let route =
    ///     StateSearch::new().hashed([(0, 0)], moves, |&(_, big)| big == 4).found().unwrap();
    /// assert_eq!(route.moves(), ["fill", "pour", "empty", "pour", "fill", "pour"]);
    /// ```
    ///
    /// # Cost
    /// One hash for each move tried. Each state reached is stored once, with its move and 20 to 36
    /// bytes more. The hash is fast, and not meant to withstand states that an adversary picks.
    pub fn hashed<S, M, I>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        successors: impl FnMut(&S) -> I,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Outcome<Route<S, M>>
    where
        S: Clone + Eq + Hash,
        I: IntoIterator<Item = (M, S)>,
    {
        let limit = self.work_limit.unwrap_or(DEFAULT_HASHED_LIMIT);
        hashed::search(&mut self.table, limit, starts, successors, is_goal)
    }

    /// A shortest route from any start to a goal, over states numbered `0..count`.
    ///
    /// No moves are stored: `successors` is called again to rebuild the route, so for a given state
    /// it must always give the same states in the same order.
    ///
    /// ```
    /// use floodline::StateSearch;
    ///
    /// let moves =
    ///     |n: usize| [("+1", n + 1), ("*2", n * 2)].into_iter().filter(|&(_, next)| next < 100);
    /// let route = StateSearch::new().ranked(100, [3], moves, |n| n == 14)?.found().unwrap();
    /// assert_eq!(route.states(), [3, 6, 7, 14]);
    /// assert_eq!(route.moves(), ["*2", "+1", "*2"]);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::TooMany`] if `count` is above 2^32; [`Error::BadIndex`] on meeting a state that is
    /// not below `count`; [`Error::UnstableSuccessors`] if the route cannot be rebuilt.
    ///
    /// # Cost
    /// One bit test for each move tried. Besides the route and some 50 kB, memory is typically one
    /// or two bytes for each of the `count` states, and less in a deep space with few moves. It
    /// passes three only if the layers keep swelling and shrinking around a sixteenth of the space,
    /// or if states have over 100,000 moves.
    pub fn ranked<M, I>(
        &mut self,
        count: usize,
        starts: impl IntoIterator<Item = usize>,
        successors: impl FnMut(usize) -> I,
        is_goal: impl FnMut(usize) -> bool,
    ) -> Result<Outcome<Route<usize, M>>, Error>
    where
        I: IntoIterator<Item = (M, usize)>,
    {
        self.sweep.reset(count, self.work_limit.unwrap_or(u64::MAX))?;
        ranked::search(&mut self.sweep, starts, successors, is_goal)
    }

    /// Calls `visit(depth, state)` once for each state that can be reached, in order of depth, the
    /// starts at depth 0.
    ///
    /// It gives [`Outcome::Found`] with the number of those states, or [`Outcome::LimitReached`].
    ///
    /// ```
    /// use floodline::{Outcome, StateSearch};
    ///
    /// // Spread both ways around a ring of six.
    /// let mut depths = [0; 6];
    /// let moves = |n: usize| [((), (n + 1) % 6), ((), (n + 5) % 6)];
    /// let reached =
    ///     StateSearch::new().ranked_layers(6, [0], moves, |depth, n| depths[n] = depth)?;
    /// assert_eq!((reached, depths), (Outcome::Found(6), [0, 1, 2, 3, 2, 1]));
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::TooMany`] if `count` is above 2^32; [`Error::BadIndex`] on meeting a state that is
    /// not below `count`.
    ///
    /// # Cost
    /// One bit test for each move tried. Memory is from one to seven bits for each of the `count`
    /// states, and 32 kB.
    pub fn ranked_layers<M, I>(
        &mut self,
        count: usize,
        starts: impl IntoIterator<Item = usize>,
        mut successors: impl FnMut(usize) -> I,
        mut visit: impl FnMut(usize, usize),
    ) -> Result<Outcome<usize>, Error>
    where
        I: IntoIterator<Item = (M, usize)>,
    {
        let sweep = &mut self.sweep;
        sweep.reset(count, self.work_limit.unwrap_or(u64::MAX))?;
        let (mut depth, mut reached) = (0, 0);
        let mut arrive = |depth, state| {
            reached += 1;
            visit(depth, state);
            Flow::Continue(())
        };
        let mut flow = sweep.seed(starts, |state| arrive(0, state));
        while flow.is_continue() && sweep.has_next() {
            depth += 1;
            flow = sweep.advance(&mut successors, |arrival| arrive(depth, arrival.state));
        }
        match flow {
            Flow::Continue(()) => Ok(Outcome::Found(reached)),
            Flow::Break(stop) => sweep.explain(stop),
        }
    }
}

/// A shortest way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route<S, M> {
    states: Vec<S>,
    moves: Vec<M>,
}

impl<S, M> Route<S, M> {
    /// The states from the start to the goal, both included.
    pub fn states(&self) -> &[S] {
        &self.states
    }

    /// The moves; `moves()[i]` leads from `states()[i]` to `states()[i + 1]`.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// The number of moves: 0 if a start is a goal.
    pub fn steps(&self) -> usize {
        self.moves.len()
    }
}
