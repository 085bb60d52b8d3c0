//! A field of costs, and the ways down it.

use fearless_simd::Level;

use super::request::Job;
use super::tariff::Tariff;
use super::{CostPath, Terrain};
use crate::bits::ones;
use crate::cell::UNREACHED;
use crate::relax::{Goal, Ground, Relaxer};
use crate::{Cell, CellSet, Direction, Distances, Error, Outcome, Path, Wave};

/// The least cost from a source to each cell, from
/// [`CostSearch::distances`](crate::CostSearch::distances).
#[derive(Clone, Debug)]
pub struct CostField {
    pub(super) costs: Vec<u32>,
    pub(super) shape: (usize, usize),
    pub(super) tariff: Tariff,
    /// The sources that no other got to more cheaply. `None` if all started at 0.
    pub(super) sources: Option<CellSet>,
    pub(super) limit_reached: bool,
}

impl PartialEq for CostField {
    fn eq(&self, other: &Self) -> bool {
        let summary = |field: &Self| (field.shape, field.tariff, field.limit_reached);
        summary(self) == summary(other) && self.costs == other.costs
    }
}

impl Eq for CostField {}

impl CostField {
    /// Stands in [`as_slice`](Self::as_slice) for a cell that the search did not reach.
    pub const UNREACHED: u32 = UNREACHED;

    /// Uses the buffer of `old`, which `relaxer` must have made.
    pub(super) fn measure(
        level: Level,
        Job { terrain, tariff, limit, sources }: Job<'_>,
        goal: Option<Goal<'_>>,
        old: Option<Self>,
        relaxer: &mut Relaxer,
    ) -> Self {
        let (grid, mut costs) = (terrain.grid(), old.map(Self::into_vec).unwrap_or_default());
        relaxer.begin(grid, &mut costs);
        sources
            .iter()
            .for_each(|&(spot, start)| relaxer.add_source(&mut costs, spot.cell(), start));
        let Tariff { neighbours, side, diagonal } = tariff;
        let ground = Ground { grid, neighbours, costs: Some(terrain.as_slice()), side, diagonal };
        let limit_reached = relaxer.run(level, ground, &mut costs, limit, goal);
        Self { costs, shape: grid.open_cells().shape(), tariff, sources: None, limit_reached }
    }

    /// For a job whose steps all cost the same, and which has no starts and no limit in reach.
    pub(super) fn count_steps(
        Job { terrain, tariff, sources, .. }: Job<'_>,
        old: Option<Self>,
        wave: &mut Wave,
    ) -> Result<Self, Error> {
        let (grid, step) = (terrain.grid(), terrain.range().0 * tariff.side);
        wave.set_neighbours(tariff.neighbours);
        wave.set_step_limit(None);
        wave.give_buffer(old.map(Self::into_vec).unwrap_or_default());
        wave.distances(grid, sources.iter().map(|(spot, _)| spot.cell()))?;
        let mut costs = wave.take_distances().map(Distances::into_vec).unwrap_or_default();
        if step > 1 {
            costs.iter_mut().for_each(|cost| *cost = cost.saturating_mul(step));
        }
        let shape = grid.open_cells().shape();
        Ok(Self { costs, shape, tariff, sources: None, limit_reached: false })
    }

    /// The cost of a cell; `None` if it is blocked, outside, cut off or past the cost limit.
    #[inline]
    pub fn get(&self, (row, column): Cell) -> Option<u32> {
        let is_inside = row < self.rows() && column < self.columns();
        is_inside
            .then(|| self.costs[row * self.columns() + column])
            .filter(|&cost| cost != UNREACHED)
    }

    /// All costs, row by row: a cell is at `row * columns + column`.
    #[inline]
    pub fn as_slice(&self) -> &[u32] {
        &self.costs
    }

    /// The same, without a copy.
    pub fn into_vec(self) -> Vec<u32> {
        self.costs
    }

    /// The height of the terrain.
    #[inline]
    pub fn rows(&self) -> usize {
        self.shape.0
    }

    /// The width of the terrain.
    #[inline]
    pub fn columns(&self) -> usize {
        self.shape.1
    }

    /// Whether the cost limit kept the search from a cell that it would have reached.
    pub fn limit_reached(&self) -> bool {
        self.limit_reached
    }

    /// The cell before `cell` on a cheapest path from a source, in constant time. A straight step
    /// comes before a diagonal one. `None` if the path starts at the cell, if the cell was not
    /// reached, or if `terrain` has since barred every such step or changed its cost.
    ///
    /// ```
    /// use floodline::{CostSearch, Terrain};
    ///
    /// let terrain = Terrain::from_bytes(2, 2, &[1, 9, 1, 1])?;
    /// let mut search = CostSearch::new();
    /// let to_player = search.distances(&terrain, [(0, 0)])?;
    /// assert_eq!(to_player.downhill(&terrain, (1, 1))?, Some((1, 0)));
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::ShapeMismatch`] if the terrain has another shape; [`Error::Outside`] if the cell is
    /// not on it.
    #[inline]
    pub fn downhill(&self, terrain: &Terrain, cell: Cell) -> Result<Option<Cell>, Error> {
        self.check(terrain, cell)?;
        Ok(self.get(cell).and_then(|_| self.before(terrain, cell)))
    }

    /// A cheapest path from a source to `goal`, in time proportional to its length: the way
    /// [`downhill`](Self::downhill), reversed.
    ///
    /// # Errors
    /// [`Error::ShapeMismatch`] if the terrain has another shape; [`Error::Outside`] if the goal is
    /// not on it; [`Error::GridChanged`] if an edit since the search has cut the way or changed its
    /// cost. A goal that the search found blocked is [`Outcome::Impossible`].
    pub fn path_to(&self, terrain: &Terrain, goal: Cell) -> Result<Outcome<CostPath>, Error> {
        self.check(terrain, goal)?;
        let Some(cost) = self.get(goal) else {
            let may_be_further = self.limit_reached && terrain.cost(goal) != 0;
            return Ok(if may_be_further { Outcome::LimitReached } else { Outcome::Impossible });
        };
        let path = Path::walk_back(goal, |cell| self.before(terrain, cell));
        let first = path.cells()[0];
        let is_source = match &self.sources {
            Some(sources) => sources.contains(first),
            None => self.get(first) == Some(0),
        };
        if is_source && terrain.cost(first) != 0 {
            Ok(Outcome::Found(CostPath { path, cost }))
        } else {
            Err(Error::GridChanged(first))
        }
    }

    #[inline]
    fn check(&self, terrain: &Terrain, cell: Cell) -> Result<(), Error> {
        terrain.grid().open_cells().check_shape(self.shape)?;
        terrain.grid().open_cells().index_of(cell).map(drop)
    }

    /// The cell must have been reached.
    #[inline]
    fn before(&self, terrain: &Terrain, cell @ (row, column): Cell) -> Option<Cell> {
        let (index, moves) =
            (row * self.columns() + column, terrain.grid().moves(self.tariff.neighbours));
        let to_enter = Some(u32::from(terrain.as_slice()[index])).filter(|&cost| cost != 0)?;
        let way = ones(moves.at(index).into()).find(|&way| {
            let before = self.costs[index.wrapping_add_signed(moves.strides()[way])];
            self.costs[index].checked_sub(to_enter * self.tariff.of_way(way)) == Some(before)
        })?;
        Some(Direction::ALL[way].step_from(cell))
    }
}
