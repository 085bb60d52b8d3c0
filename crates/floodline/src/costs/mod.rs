//! Searches in which cells and steps have whole costs.

mod beeline;
mod buckets;
mod field;
mod jump;
mod lanes;
mod request;
mod tariff;
mod terrain;
#[cfg(test)]
mod tests;

pub use self::field::CostField;
use self::jump::Jumper;
use self::request::Request;
pub use self::terrain::Terrain;
use crate::relax::{self, Goal, Relaxer};
use crate::{Cell, CellSet, Error, Neighbours, Outcome, Path, Wave};

/// The greatest cost that a path may have: 2,000,000,000, which fits an `i32` too.
pub const MAX_COST: u32 = relax::MOST;

/// A path, and what it costs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct CostPath {
    /// The cells, from the source on.
    pub path: Path,
    /// The sum of its steps' costs, and of its source's start if that has one.
    pub cost: u32,
}

/// Finds least costs and cheapest paths on a [`Terrain`], from any number of sources.
///
/// A step costs what the cell that it enters does, times a [factor](Self::step_costs) for a side
/// step or for a diagonal one. As with a [`Wave`], keep it for the next search: it keeps its
/// buffers, and lends its fields from them. A near path, or a field with a low cost limit, then
/// takes time only for the cells that it touches.
///
/// ```
/// use floodline::{CostSearch, Neighbours, Terrain};
///
/// // A swamp in the middle, and a diagonal of one and a half steps.
/// let terrain = Terrain::from_fn(3, 3, |cell| if cell == (1, 1) { 9 } else { 1 })?;
/// let mut search = CostSearch::new().neighbours(Neighbours::Eight).step_costs(2, 3);
/// let way = search.path(&terrain, [(0, 0)], (2, 2))?.found().unwrap();
/// assert_eq!((way.cost, way.path.steps()), (2 + 3 + 2, 3));
/// # Ok::<(), floodline::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct CostSearch {
    request: Request,
    field: (Option<CostField>, Relaxer),
    /// The part of a field that the search for a path needs.
    trail: (Option<CostField>, Relaxer),
    jumper: Jumper,
    /// For maps on which all steps cost the same.
    wave: Wave,
}

impl CostSearch {
    /// A search with four neighbours, factors of 1, no cost limit and no buffers yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets which cells are one step apart. The default is [`Neighbours::Four`].
    #[must_use]
    pub fn neighbours(mut self, neighbours: Neighbours) -> Self {
        self.set_neighbours(neighbours);
        self
    }

    /// Sets the factors of a side step and of a diagonal one. 2 and 3 are a rough √2, and 70 and 99
    /// a close one. Neither may be 0. With four neighbours `diagonal` is not used.
    #[must_use]
    pub fn step_costs(mut self, side: u16, diagonal: u16) -> Self {
        self.set_step_costs(side, diagonal);
        self
    }

    /// Leaves the cells that cost more than `cost_limit` unreached. The default is no limit.
    #[must_use]
    pub fn cost_limit(mut self, cost_limit: u32) -> Self {
        self.set_cost_limit(Some(cost_limit));
        self
    }

    /// Changes the [neighbours](Self::neighbours) of a search that is kept.
    pub fn set_neighbours(&mut self, neighbours: Neighbours) {
        self.request.neighbours = neighbours;
    }

    /// Changes the [step costs](Self::step_costs) of a search that is kept.
    pub fn set_step_costs(&mut self, side: u16, diagonal: u16) {
        self.request.step_costs = (side, diagonal);
    }

    /// Changes or lifts the [cost limit](Self::cost_limit) of a search that is kept.
    pub fn set_cost_limit(&mut self, cost_limit: Option<u32>) {
        self.request.cost_limit = cost_limit;
    }

    /// The least cost from a source to each cell. A source's own cell is not paid for.
    ///
    /// ```
    /// use floodline::{CostSearch, Terrain};
    ///
    /// let terrain = Terrain::from_bytes(1, 4, &[7, 1, 5, 2])?;
    /// assert_eq!(CostSearch::new().distances(&terrain, [(0, 0)])?.as_slice(), [0, 1, 6, 8]);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] or [`Error::Blocked`] if a source is not an open cell;
    /// [`Error::FreeStep`]; [`Error::CostOverflow`] if a cell in reach costs more than
    /// [`MAX_COST`], unless the cost limit is at most that.
    pub fn distances(
        &mut self,
        terrain: &Terrain,
        sources: impl IntoIterator<Item = Cell>,
    ) -> Result<&CostField, Error> {
        self.distances_from(terrain, sources.into_iter().map(|cell| (cell, 0)))
    }

    /// As [`distances`](Self::distances), but each source starts at a cost of its own, as in a flee
    /// map.
    ///
    /// ```
    /// use floodline::{CostSearch, Terrain};
    ///
    /// let (terrain, mut search) = (Terrain::from_bytes(1, 4, &[2; 4])?, CostSearch::new());
    /// let lure = search.distances_from(&terrain, [((0, 0), 0), ((0, 3), 1)])?;
    /// assert_eq!(lure.as_slice(), [0, 2, 3, 1]);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`distances`](Self::distances).
    pub fn distances_from(
        &mut self,
        terrain: &Terrain,
        sources: impl IntoIterator<Item = (Cell, u32)>,
    ) -> Result<&CostField, Error> {
        self.request.set_sources(terrain, sources)?;
        self.measure(terrain)
    }

    /// A cheapest path from any source to `goal`. A blocked goal is [`Outcome::Impossible`].
    ///
    /// It is an A*. Where all open cells cost the same and there are no thin walls, it is a jump
    /// point search, for which the terrain is converted once.
    ///
    /// # Errors
    /// [`Error::Outside`] if a source or the goal is not on the terrain; [`Error::Blocked`] if a
    /// source is blocked; [`Error::FreeStep`]; [`Error::CostOverflow`] if the path costs more
    /// than [`MAX_COST`], unless the cost limit is at most that.
    pub fn path(
        &mut self,
        terrain: &Terrain,
        sources: impl IntoIterator<Item = Cell>,
        goal: Cell,
    ) -> Result<Outcome<CostPath>, Error> {
        self.request.set_sources(terrain, sources.into_iter().map(|cell| (cell, 0)))?;
        self.find_path(terrain, goal)
    }

    /// Hands over the latest field without a copy; `None` if there is none left. The next search
    /// allocates a new one.
    pub fn take_distances(&mut self) -> Option<CostField> {
        self.field.0.take()
    }

    fn measure(&mut self, terrain: &Terrain) -> Result<&CostField, Error> {
        let job = self.request.job(terrain)?;
        let (kept, relaxer) = &mut self.field;
        let has_starts = job.sources.iter().any(|&(_, start)| start > 0);
        let (cheapest, dearest) = job.tariff.range(terrain.range());
        let is_unlimited = (job.limit / dearest) as usize >= terrain.as_slice().len();
        if cheapest == dearest && is_unlimited && !has_starts {
            relaxer.forget_field();
            let field = CostField::count_steps(job, kept.take(), &mut self.wave)?;
            return Ok(kept.insert(field));
        }
        let mut field = CostField::measure(self.wave.level(), job, None, kept.take(), relaxer);
        if field.limit_reached && !self.request.is_limited() {
            return Err(Error::CostOverflow);
        }
        if has_starts {
            let joined =
                job.sources.iter().filter(|&&(spot, start)| field.get(spot.cell()) == Some(start));
            let mut sources = CellSet::placeholder();
            sources.assign(
                terrain.grid().open_cells(),
                joined.map(|(spot, _)| (spot.index(field.columns()), 1)),
            );
            field.sources = Some(sources);
        }
        Ok(kept.insert(field))
    }

    fn find_path(&mut self, terrain: &Terrain, goal: Cell) -> Result<Outcome<CostPath>, Error> {
        let (job, grid) = (self.request.job(terrain)?, terrain.grid());
        grid.open_cells().index_of(goal)?;
        if !grid.is_open(goal) {
            return Ok(Outcome::Impossible);
        }
        let level = self.wave.level();
        let mut fewest_steps = |step_limit| {
            self.wave.set_neighbours(job.tariff.neighbours);
            self.wave.set_step_limit(step_limit);
            self.wave.path(grid, job.sources.iter().map(|(spot, _)| spot.cell()), goal)
        };

        let (cheapest, dearest) = job.tariff.range(terrain.range());
        let outcome = if cheapest == dearest {
            let with_cost = |path: Path| CostPath { cost: path.steps() as u32 * cheapest, path };
            let step_limit = (job.limit / cheapest) as usize;
            fewest_steps((step_limit < terrain.as_slice().len()).then_some(step_limit as u32))?
                .map(with_cost)
        } else if Jumper::suits(terrain, job.tariff) {
            self.jumper.path(job, goal)
        } else {
            let (kept, relaxer) = &mut self.trail;
            let estimate = &job.tariff.estimate(terrain.range().0, goal);
            let aim = Some(Goal { cell: goal, estimate });
            let field = CostField::measure(level, job, aim, kept.take(), relaxer);
            kept.insert(field).path_to(terrain, goal)?
        };
        match outcome {
            // With no limit of the caller's, the question is whether there is a path at all.
            Outcome::LimitReached if !self.request.is_limited() => fewest_steps(None)?
                .found()
                .map_or(Ok(Outcome::Impossible), |_| Err(Error::CostOverflow)),
            outcome => Ok(outcome),
        }
    }
}
