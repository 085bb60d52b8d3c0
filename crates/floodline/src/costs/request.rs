//! The settings of a search with costs, and what its algorithms are given.

use super::tariff::Tariff;
use super::{MAX_COST, Terrain};
use crate::{Cell, Error, Neighbours};

/// The ring of buckets grows with the ratio of the two step costs.
pub(crate) const MOST_STEP_RATIO: u32 = 16;

/// A cell, and a cost of getting there.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub(super) index: u32,
    pub(super) cost: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) terrain: &'a Terrain,
    pub(super) tariff: Tariff,
    /// At most [`MAX_COST`], so that one step more cannot overflow.
    pub(super) limit: u32,
    /// Open cells, which may repeat.
    pub(super) sources: &'a [Entry],
}

#[derive(Clone, Debug)]
pub(super) struct Request {
    pub(super) neighbours: Neighbours,
    pub(super) step_costs: (u16, u16),
    pub(super) cost_limit: Option<u32>,
    /// Of the latest search.
    sources: Vec<Entry>,
}

impl Default for Request {
    fn default() -> Self {
        let neighbours = Neighbours::default();
        Self { neighbours, step_costs: (1, 1), cost_limit: None, sources: Vec::new() }
    }
}

impl Request {
    #[inline]
    pub(super) fn set_sources(
        &mut self,
        terrain: &Terrain,
        sources: impl IntoIterator<Item = (Cell, u32)>,
    ) -> Result<(), Error> {
        self.sources.clear();
        for (cell, start) in sources {
            let index = terrain.grid().index_of_open(cell)? as u32;
            // The greatest number would read as unreached, and not as too dear.
            self.sources.push(Entry { index, cost: start.min(MAX_COST + 1) });
        }
        Ok(())
    }

    #[inline]
    pub(super) fn job<'a>(&'a self, terrain: &'a Terrain) -> Result<Job<'a>, Error> {
        let (neighbours, (side, diagonal)) = (self.neighbours, self.step_costs);
        let used = if neighbours == Neighbours::Four { side } else { diagonal };
        let tariff = Tariff { neighbours, side: side.into(), diagonal: used.into() };
        let (cheaper, dearer) = tariff.range((1, 1));
        if cheaper == 0 || dearer > MOST_STEP_RATIO * cheaper {
            return Err(Error::BadStepCosts { side, diagonal });
        }
        let limit = self.cost_limit.map_or(MAX_COST, |limit| limit.min(MAX_COST));
        Ok(Job { terrain, tariff, limit, sources: &self.sources })
    }

    /// Whether a job's limit is the caller's own. If not, to reach it is an overflow.
    #[inline]
    pub(super) fn is_limited(&self) -> bool {
        self.cost_limit.is_some_and(|limit| limit <= MAX_COST)
    }
}
