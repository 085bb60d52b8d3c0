//! Breadth-first search from many sources.

mod diamonds;
mod layers;
mod results;
mod search;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub use layers::Layers;
pub use results::{Distances, Flood, Nearest};
use search::{Ending, Field, Job, Search};

use crate::{Cell, CellSet, Error, Grid, Neighbours, Outcome, Path};

/// Breadth-first search on a [`Grid`], from any number of sources.
///
/// A wave keeps its buffers, so keep it for the next search, on any grid. Results are lent from
/// those buffers: clone the ones that you need for longer.
///
/// With four neighbours and no thin walls, wide fronts move many cells at a time in vector
/// registers, and thin ones go through a queue. The wave chooses as it goes; no result depends on
/// the choice, or on the processor.
///
/// ```
/// use floodline::{Grid, Neighbours, Wave};
///
/// let grid = Grid::from_fn(9, 9, |_| true)?;
/// let mut wave = Wave::new().neighbours(Neighbours::Eight).step_limit(2);
/// assert_eq!(wave.flood(&grid, [(4, 4)])?.reached().len(), 25);
/// # Ok::<(), floodline::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Wave {
    neighbours: Neighbours,
    step_limit: u32,
    search: Search,
    /// Its distances also serve the searches that need no sources named.
    nearest: Nearest,
    flood: Flood,
    layer: Vec<Cell>,
}

impl Default for Wave {
    fn default() -> Self {
        Self {
            neighbours: Neighbours::Four,
            step_limit: u32::MAX,
            search: Search::default(),
            nearest: Nearest { distances: Distances::empty(), sources: Vec::new() },
            flood: Flood { reached: CellSet::placeholder(), depth: 0, limit_reached: false },
            layer: Vec::new(),
        }
    }
}

impl Wave {
    /// A wave with four neighbours, no step limit and no buffers yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets which cells are one step apart. The default is [`Neighbours::Four`].
    #[must_use]
    pub fn neighbours(self, neighbours: Neighbours) -> Self {
        Self { neighbours, ..self }
    }

    /// Leaves the cells more than `step_limit` steps from every source unreached. The default is no
    /// limit.
    #[must_use]
    pub fn step_limit(self, step_limit: u32) -> Self {
        Self { step_limit, ..self }
    }

    /// The distance from the nearest source to each cell. Time and memory grow in step with the
    /// grid's cells.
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
        self.search.set_sources(grid, sources)?;
        Ok(self.measure(grid, None))
    }

    /// The cells that the sources reach, and how many steps that takes. Time and memory grow in
    /// step with the grid's cells, but it writes no distances, so it needs less of both than
    /// [`distances`](Self::distances).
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
        self.search.set_sources(grid, sources)?;
        let job = Job {
            grid,
            neighbours: self.neighbours,
            step_limit: self.step_limit,
            field: None,
            goal: None,
        };
        Ending { depth: self.flood.depth, limit_reached: self.flood.limit_reached } =
            self.search.run(job);
        std::mem::swap(&mut self.flood.reached, &mut self.search.handover.reached);
        Ok(&self.flood)
    }

    /// The search one layer at a time, as for an animation. Starting it makes one quick pass over
    /// the grid.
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
        self.start_queue(grid, sources, |_| {})?;
        Ok(Layers {
            queue: &mut self.search.queue,
            cells: &mut self.layer,
            step_limit: self.step_limit,
            next_depth: 0,
        })
    }

    /// The nearest source of each cell, and its distance. Time and memory grow in step with the
    /// grid's cells; it takes them one at a time, so on open maps it is slower than
    /// [`distances`](Self::distances).
    ///
    /// ```
    /// use floodline::{Grid, Wave};
    ///
    /// let grid = Grid::from_fn(1, 5, |_| true)?;
    /// let mut wave = Wave::new();
    /// let nearest = wave.nearest(&grid, [(0, 4), (0, 0)])?;
    /// assert_eq!(nearest.source((0, 1)), Some(1));
    /// assert_eq!(nearest.source((0, 2)), Some(0), "a tie goes to the earlier source");
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] or [`Error::Blocked`] if a source is not an open cell.
    pub fn nearest(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Cell>,
    ) -> Result<&Nearest, Error> {
        // The source of each entry of the queue. They stay in order, so a tie goes to the lowest.
        let mut owners = VecDeque::new();
        self.start_queue(grid, sources, |position| owners.push_back(position))?;
        let (Nearest { distances, sources }, queue) = (&mut self.nearest, &mut self.search.queue);
        distances.reshape(grid, self.neighbours);
        distances.steps.fill(Distances::UNREACHED);
        sources.clear();
        sources.resize(distances.steps.len(), 0);
        let frame = queue.frame();
        let mut visit = |entry, depth, children| {
            let (index, owner) = (frame.index(entry), owners.pop_front().unwrap_or_default());
            (distances.steps[index], sources[index]) = (depth, owner);
            (0..children).for_each(|_| owners.push_back(owner));
        };
        while queue.run::<0>(self.step_limit, &mut visit) > 0 {}
        queue.front().iter().for_each(|&entry| visit(entry, queue.depth(), 0));
        (distances.depth, distances.limit_reached) = (queue.depth(), queue.can_grow());
        Ok(&self.nearest)
    }

    /// A shortest path from any source to `goal`. The search stops soon after it reaches the goal,
    /// but always makes a quick pass over the grid. A blocked goal is [`Outcome::Impossible`].
    ///
    /// ```
    /// use floodline::{Direction, Grid, Wave};
    ///
    /// let grid = Grid::from_fn(2, 2, |cell| cell != (0, 1))?;
    /// let path = Wave::new().path(&grid, [(0, 0)], (1, 1))?.found().unwrap();
    /// assert_eq!(path.moves().collect::<Vec<_>>(), [Direction::Down, Direction::Right]);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] if a source or the goal is not on the grid; [`Error::Blocked`] if a
    /// source is blocked.
    pub fn path(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Cell>,
        goal: Cell,
    ) -> Result<Outcome<Path>, Error> {
        self.search.set_sources(grid, sources)?;
        if !grid.open_cells().contains_index(grid.open_cells().index_of(goal)?) {
            return Ok(Outcome::Impossible);
        }
        self.measure(grid, Some(goal)).path_to(grid, goal)
    }

    fn measure(&mut self, grid: &Grid, goal: Option<Cell>) -> &Distances {
        let distances = &mut self.nearest.distances;
        distances.reshape(grid, self.neighbours);
        let field = Some(Field { steps: &mut distances.steps, is_stale: true });
        let job =
            Job { grid, neighbours: self.neighbours, step_limit: self.step_limit, field, goal };
        Ending { depth: distances.depth, limit_reached: distances.limit_reached } =
            self.search.run(job);
        distances
    }

    /// Puts the sources in the queue, and tells `on_new` the position of each that is not a repeat.
    fn start_queue(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Cell>,
        mut on_new: impl FnMut(usize),
    ) -> Result<(), Error> {
        self.search.set_sources(grid, sources)?;
        let Search { queue, selector, sources, .. } = &mut self.search;
        queue.load(selector.level, grid, self.neighbours, None, 0);
        for (position, &source) in sources.iter().enumerate() {
            if queue.push_new(source) {
                on_new(position);
            }
        }
        Ok(())
    }
}
