//! What a search leaves behind.

use super::Distances;
use crate::task::Ending;
use crate::{Cell, CellSet};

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

/// The nearest source of each cell, from [`Wave::nearest`](crate::Wave::nearest).
#[derive(Clone, Debug)]
pub struct Nearest {
    pub(super) distances: Distances,
    /// Row by row; meaningful only where the cell was reached.
    pub(super) sources: Vec<usize>,
}

impl PartialEq for Nearest {
    fn eq(&self, other: &Self) -> bool {
        let mut cells = self.distances.steps.iter().zip(self.sources.iter().zip(&other.sources));
        self.distances == other.distances
            && cells.all(|(&steps, (ours, theirs))| steps == Distances::UNREACHED || ours == theirs)
    }
}

impl Eq for Nearest {}

impl Nearest {
    pub(super) fn empty() -> Self {
        Self { distances: Distances::empty(), sources: Vec::new() }
    }

    /// The position, among the sources given, of the one nearest to the cell; the lowest if several
    /// are as near. `None` if the cell was not reached.
    pub fn source(&self, cell: Cell) -> Option<usize> {
        self.distances.get(cell).map(|_| self.sources[cell.0 * self.distances.columns() + cell.1])
    }

    /// The distance from each cell to its nearest source.
    pub fn distances(&self) -> &Distances {
        &self.distances
    }
}
