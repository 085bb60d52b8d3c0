//! Breadth-first search over any state space.

mod hashed;
mod layer;
mod links;
mod ranked;
mod route;
mod sweep;
mod table;

use std::hash::Hash;

pub use route::Route;
use sweep::{Flow, Sweep};
use table::{MAX_STATES, Table};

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
    tables: [Table; 2],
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
        let limit = self.hashed_limit();
        hashed::search(&mut self.tables[0], limit, starts, successors, is_goal)
    }

    /// A shortest route from any start to any of `goals`, searched from both ends until they meet.
    /// Where the states multiply with each move, it visits about the square root of what
    /// [`hashed`](Self::hashed) does.
    ///
    /// `predecessors` gives the `(move, earlier state)` pairs of a state: each move leads from the
    /// earlier state to this one. The work limit counts the states of both ends.
    ///
    /// ```
    /// use floodline::StateSearch;
    ///
    /// let onward = |&n: &i64| [("+1", n + 1), ("*2", n * 2)];
    /// let back = |&n: &i64| [("+1", n - 1)].into_iter().chain((n % 2 == 0).then(|| ("*2", n / 2)));
    /// let route = StateSearch::new().bidirectional([3], [14], onward, back).found().unwrap();
    /// assert_eq!(route.moves(), ["*2", "+1", "*2"]);
    /// ```
    pub fn bidirectional<S, M, I, J>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        goals: impl IntoIterator<Item = S>,
        successors: impl FnMut(&S) -> I,
        predecessors: impl FnMut(&S) -> J,
    ) -> Outcome<Route<S, M>>
    where
        S: Eq + Hash,
        I: IntoIterator<Item = (M, S)>,
        J: IntoIterator<Item = (M, S)>,
    {
        let limit = self.hashed_limit();
        hashed::meet(&mut self.tables, limit, (starts, successors), (goals, predecessors))
    }

    /// As [`ranked_layers`](Self::ranked_layers), over states of any hashable type, and at the cost
    /// of [`hashed`](Self::hashed).
    ///
    /// ```
    /// use floodline::{Outcome, StateSearch};
    ///
    /// let shorter = |word: &String| word.get(1..).map(|rest| ((), rest.to_owned()));
    /// let mut seen = Vec::new();
    /// let note = |depth, word: &String| seen.push(format!("{depth}{word}"));
    /// let count = StateSearch::new().hashed_layers(["ab".to_owned()], shorter, note);
    /// assert_eq!((count, seen.join(" ")), (Outcome::Found(3), "0ab 1b 2".into()));
    /// ```
    pub fn hashed_layers<S, M, I>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        successors: impl FnMut(&S) -> I,
        visit: impl FnMut(usize, &S),
    ) -> Outcome<usize>
    where
        S: Eq + Hash,
        I: IntoIterator<Item = (M, S)>,
    {
        let limit = self.hashed_limit();
        hashed::layers(&mut self.tables[0], limit, starts, successors, visit)
    }

    fn hashed_limit(&self) -> usize {
        self.work_limit.unwrap_or(DEFAULT_HASHED_LIMIT).min(MAX_STATES) as usize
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
