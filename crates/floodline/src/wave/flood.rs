//! All that a search reached.

use crate::CellSet;
use crate::task::Ending;

/// The cells that a search reached, from [`Wave::flood`](crate::Wave::flood).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flood {
    pub(super) reached: CellSet,
    pub(super) ending: Ending,
}

impl Flood {
    pub(super) fn empty() -> Self {
        Self { reached: CellSet::placeholder(), ending: Ending::default() }
    }

    /// The cells reached, the sources included.
    pub fn reached(&self) -> &CellSet {
        &self.reached
    }

    /// The distance of the furthest cell; 0 if there were no sources.
    pub fn depth(&self) -> u32 {
        self.ending.depth
    }

    /// Whether the step limit kept the search from a cell that it would have reached.
    pub fn limit_reached(&self) -> bool {
        self.ending.limit_reached
    }
}
