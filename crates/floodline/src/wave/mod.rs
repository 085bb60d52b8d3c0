//! Breadth-first search from many sources.

mod distances;
mod flood;
mod layers;
mod nearest;
mod paths;
mod scribe;
#[cfg(test)]
mod tests;
mod weighted;

pub use self::distances::Distances;
use self::distances::Ends;
pub use self::flood::Flood;
pub use self::layers::Layers;
use self::layers::Supply;
pub use self::nearest::Nearest;
use self::scribe::{Scribe, Written};
use crate::cell::Spot;
use crate::engine::Engine;
use crate::patch::{Patch, Patcher};
use crate::relax::Relaxer;
use crate::task::Task;
use crate::walk::{Guide, Walker};
use crate::{Cell, Error, Grid, Neighbours};

/// A walk takes about as long for one cell as the engine does for this many cells of the grid,
/// however few of them it reaches.
const FIELD_CELLS_PER_WALKED: usize = 8;
const FLOOD_CELLS_PER_WALKED: usize = 48;
/// The engine takes at least as long as a walk over this many cells.
const ALWAYS_WALKED: usize = 400;

/// Breadth-first search on a [`Grid`], from any number of sources.
///
/// A wave keeps its buffers, so keep it for the next search, on any grid. Results are lent from
/// those buffers: clone one that you need for longer, or [take](Self::take_distances) it.
///
/// A near path, or a search with a low step limit, costs only the cells that it touches once the
/// buffers are there. In other searches wide fronts move many cells at a time in vector registers,
/// and thin ones go through a queue. The wave chooses as it goes; no result depends on the choice,
/// on the processor or on earlier searches.
///
/// ```
/// use floodline::{Grid, Neighbours, Wave};
///
/// let grid = Grid::from_fn(9, 9, |_| true)?;
/// let mut wave = Wave::new().neighbours(Neighbours::Eight).step_limit(2);
/// assert_eq!(wave.flood(&grid, [(4, 4)])?.reached().len(), 25);
/// # Ok::<(), floodline::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Wave {
    request: Request,
    engine: Engine,
    relaxer: Relaxer,
    patcher: Box<Patcher>,
    guide: Guide,
    goals: Vec<Spot>,

    distances: (Option<Distances>, Scribe),
    nearest: (Option<Nearest>, Scribe),
    flood: Option<Flood>,
    /// For the walks that write no distances.
    trail: (Vec<u8>, Walker),
    layers: (Vec<Cell>, Vec<usize>),
}

/// The settings, and the sources of the latest search.
#[derive(Clone, Debug, Default)]
struct Request {
    neighbours: Neighbours,
    step_limit: Option<u32>,
    sources: Vec<Spot>,
    /// Whether to take the walker or the engine, whatever it costs.
    #[cfg(test)]
    walks: Option<bool>,
}

impl Request {
    #[inline]
    fn set_sources(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Cell>,
    ) -> Result<(), Error> {
        self.sources.clear();
        for cell in sources {
            grid.index_of_open(cell)?;
            self.sources.push(Spot::new(cell));
        }
        Ok(())
    }

    #[inline]
    fn task<'a>(&'a self, grid: &'a Grid) -> Task<'a> {
        let step_limit = self.step_limit.unwrap_or(u32::MAX);
        Task { grid, neighbours: self.neighbours, step_limit, sources: &self.sources }
    }

    #[inline]
    fn patch(&self, grid: &Grid) -> Option<Patch> {
        #[cfg(test)]
        self.walks.is_none().then_some(())?;
        Patch::around(self.task(grid))
    }

    /// Whether the step limit leaves so few cells in reach that a walk beats the engine.
    #[inline]
    fn is_near(&self, grid: &Grid, cells_per_walked: usize) -> bool {
        #[cfg(test)]
        if let Some(walks) = self.walks {
            return walks;
        }
        let Some(limit) = self.step_limit else { return false };
        let side = (limit as usize).saturating_mul(2).saturating_add(1);
        let square = side.saturating_mul(side);
        let each = if self.neighbours == Neighbours::Four { square / 2 + 1 } else { square };
        let affordable = grid.rows() * grid.columns() / cells_per_walked + ALWAYS_WALKED;
        each.saturating_mul(self.sources.len()) <= affordable
    }
}

impl Wave {
    /// A wave with four neighbours, no step limit and no buffers yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets which cells are one step apart. The default is [`Neighbours::Four`].
    #[must_use]
    pub fn neighbours(mut self, neighbours: Neighbours) -> Self {
        self.set_neighbours(neighbours);
        self
    }

    /// Leaves the cells more than `step_limit` steps from every source unreached. The default is no
    /// limit.
    #[must_use]
    pub fn step_limit(mut self, step_limit: u32) -> Self {
        self.set_step_limit(Some(step_limit));
        self
    }

    /// Changes the [neighbours](Self::neighbours) of a wave that is kept.
    pub fn set_neighbours(&mut self, neighbours: Neighbours) {
        self.request.neighbours = neighbours;
    }

    /// Changes or lifts the [step limit](Self::step_limit) of a wave that is kept.
    ///
    /// ```
    /// use floodline::{Grid, Wave};
    ///
    /// let (grid, mut wave) = (Grid::from_fn(1, 9, |_| true)?, Wave::new());
    /// wave.set_step_limit(Some(2));
    /// assert_eq!(wave.flood(&grid, [(0, 0)])?.reached().len(), 3);
    /// wave.set_step_limit(None);
    /// assert_eq!(wave.flood(&grid, [(0, 0)])?.reached().len(), 9);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    pub fn set_step_limit(&mut self, step_limit: Option<u32>) {
        self.request.step_limit = step_limit;
    }

    /// The distance from the nearest source to each cell. Memory grows in step with the grid's
    /// cells, and so does time unless the step limit is low.
    ///
    /// ```
    /// use floodline::{Grid, Wave};
    ///
    /// let grid = Grid::from_fn(1, 5, |_| true)?;
    /// assert_eq!(Wave::new().distances(&grid, [(0, 0), (0, 4)])?.as_slice(), [0, 1, 2, 1, 0]);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] or [`Error::Blocked`] if a source is not an open cell.
    pub fn distances(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Cell>,
    ) -> Result<&Distances, Error> {
        self.request.set_sources(grid, sources)?;
        Ok(self.measure(grid))
    }

    fn measure(&mut self, grid: &Grid) -> &Distances {
        let (task, (field, scribe)) = (self.request.task(grid), &mut self.distances);
        let field = field.get_or_insert_with(Distances::empty).begin(task, Ends::AtZero);
        let level = self.engine.level();
        field.ending = if let Some(patch) = self.request.patch(grid)
            && let Some(ending) = self.patcher.measure(level, patch, task)
        {
            scribe.wipe(level, field, task, Written::In(patch));
            self.patcher.write_distances(level, patch, ending.depth, &mut field.steps);
            ending
        } else if self.request.is_near(grid, FIELD_CELLS_PER_WALKED) {
            scribe.wipe(level, field, task, Written::Walked);
            scribe.walker.distances(task, &mut field.steps, &mut field.trail)
        } else {
            scribe.written = Written::Anywhere;
            self.engine.field(task, &mut field.steps)
        };
        field
    }

    /// The cells that the sources reach, and how many steps that takes. It writes no distances, so
    /// it needs less time and memory than [`distances`](Self::distances).
    ///
    /// ```
    /// use floodline::{Grid, Wave};
    ///
    /// let grid = Grid::from_fn(3, 5, |(_, column)| column != 2)?;
    /// let mut wave = Wave::new();
    /// let flood = wave.flood(&grid, [(0, 0)])?;
    /// assert_eq!((flood.reached().len(), flood.depth()), (6, 3));
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] or [`Error::Blocked`] if a source is not an open cell.
    pub fn flood(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Cell>,
    ) -> Result<&Flood, Error> {
        self.request.set_sources(grid, sources)?;
        Ok(self.cover(grid))
    }

    fn cover(&mut self, grid: &Grid) -> &Flood {
        let (task, (trail, walker)) = (self.request.task(grid), &mut self.trail);
        let flood = self.flood.get_or_insert_with(Flood::empty);
        if let Some(patch) = self.request.patch(grid)
            && let Some(ending) =
                self.patcher.flood(self.engine.level(), patch, task, &mut flood.reached)
        {
            flood.ending = ending;
        } else if self.request.is_near(grid, FLOOD_CELLS_PER_WALKED) {
            flood.ending = walker.spread(task, trail, |_, _, _| {});
            let cells = walker.taken().iter().map(|&index| (index as usize, 1));
            flood.reached.assign(grid.open_cells(), cells);
        } else {
            flood.ending = self.engine.flood(task, &mut flood.reached);
        }
        flood
    }

    /// The search one layer at a time, as for an animation. Unless the step limit is low, starting
    /// it makes one quick pass over the grid.
    ///
    /// ```
    /// use floodline::{Grid, Wave};
    ///
    /// let grid = Grid::from_fn(1, 3, |_| true)?;
    /// let mut wave = Wave::new();
    /// let mut layers = wave.layers(&grid, [(0, 1)])?;
    /// assert_eq!(layers.next_layer(), Some(&[(0, 1)][..]));
    /// assert_eq!(layers.next_layer(), Some(&[(0, 0), (0, 2)][..]));
    /// assert_eq!(layers.next_layer(), None);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] or [`Error::Blocked`] if a source is not an open cell.
    pub fn layers(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Cell>,
    ) -> Result<Layers<'_>, Error> {
        self.request.set_sources(grid, sources)?;
        let (task, (cells, bounds)) = (self.request.task(grid), &mut self.layers);
        let supply = if let Some(patch) = self.request.patch(grid)
            && self.patcher.layers(self.engine.level(), patch, task, cells, bounds).is_some()
        {
            Supply::Listed(bounds)
        } else if self.request.is_near(grid, FLOOD_CELLS_PER_WALKED) {
            let ((trail, walker), columns) = (&mut self.trail, grid.columns() as u32);
            // After a 0, the size of each layer; and then where each ends.
            bounds.clear();
            bounds.resize(2, 0);
            walker.spread(task, trail, |_, _, depth| {
                bounds.resize(depth as usize + 2, 0);
                bounds[depth as usize + 1] += 1;
            });
            let cell_at = |index: &u32| ((index / columns) as usize, (index % columns) as usize);
            cells.clear();
            cells.extend(walker.taken().iter().map(cell_at));
            bounds[1] = cells.len() - bounds.iter().sum::<usize>();
            (1..bounds.len()).for_each(|layer| bounds[layer] += bounds[layer - 1]);
            Supply::Listed(bounds)
        } else {
            Supply::Queue { queue: self.engine.layers(task), step_limit: task.step_limit }
        };
        Ok(Layers { cells, supply, next_depth: 0 })
    }

    /// The next distances are written to `steps`, whatever that holds.
    pub(crate) fn give_buffer(&mut self, steps: Vec<u32>) {
        self.distances.0.get_or_insert_with(Distances::empty).steps = steps;
        self.distances.1.written = Written::Anywhere;
    }

    #[cfg(test)]
    pub(crate) fn at_level(mut self, level: fearless_simd::Level) -> Self {
        use crate::engine::selector::{Policy, Selector};
        *self.engine.selector() = Selector::new(level, Policy::Adaptive);
        self
    }

    pub(crate) fn level(&self) -> fearless_simd::Level {
        self.engine.level()
    }

    /// Hands over the latest distances without a copy; `None` if there are none left. The next
    /// search allocates new ones.
    ///
    /// ```
    /// use floodline::{Grid, Wave};
    ///
    /// let (grid, mut wave) = (Grid::from_fn(1, 3, |_| true)?, Wave::new());
    /// wave.distances(&grid, [(0, 0)])?;
    /// let from_left = wave.take_distances().unwrap();
    /// let from_right = wave.distances(&grid, [(0, 2)])?;
    /// assert_eq!((from_left.get((0, 2)), from_right.get((0, 2))), (Some(2), Some(0)));
    /// # Ok::<(), floodline::Error>(())
    /// ```
    pub fn take_distances(&mut self) -> Option<Distances> {
        self.distances.0.take()
    }

    /// Hands over the latest flood, as [`take_distances`](Self::take_distances) does.
    pub fn take_flood(&mut self) -> Option<Flood> {
        self.flood.take()
    }

    /// Hands over the latest nearest sources, as [`take_distances`](Self::take_distances) does.
    pub fn take_nearest(&mut self) -> Option<Nearest> {
        self.nearest.0.take()
    }
}
