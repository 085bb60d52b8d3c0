//! The answer of a state search.

/// A shortest way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route<S, M> {
    pub(super) states: Vec<S>,
    pub(super) moves: Vec<M>,
}

impl<S, M> Route<S, M> {
    pub(super) fn reversed(mut self) -> Self {
        self.states.reverse();
        self.moves.reverse();
        self
    }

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
