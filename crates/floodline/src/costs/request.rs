//! The settings of a search with costs, and what its algorithms are given.

use super::tariff::Tariff;
use super::{MAX_COST, Terrain};
use crate::cell::Spot;
use crate::{Cell, Error, Neighbours};

#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) terrain: &'a Terrain,
    pub(super) tariff: Tariff,
    /// At most [`MAX_COST`].
    pub(super) limit: u32,
    /// Open cells, which may repeat, and their starts.
    pub(super) sources: &'a [(Spot, u32)],
}

#[derive(Clone, Debug)]
pub(super) struct Request {
    pub(super) neighbours: Neighbours,
    pub(super) step_costs: (u16, u16),
    pub(super) cost_limit: Option<u32>,
    /// Of the latest search.
    sources: Vec<(Spot, u32)>,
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
            terrain.grid().index_of_open(cell)?;
            self.sources.push((Spot::new(cell), start));
        }
        Ok(())
    }

    #[inline]
    pub(super) fn job<'a>(&'a self, terrain: &'a Terrain) -> Result<Job<'a>, Error> {
        let (neighbours, (side, diagonal)) = (self.neighbours, self.step_costs);
        let used = if neighbours == Neighbours::Four { side } else { diagonal };
        let tariff = Tariff { neighbours, side: side.into(), diagonal: used.into() };
        if side == 0 || used == 0 {
            return Err(Error::FreeStep);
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
