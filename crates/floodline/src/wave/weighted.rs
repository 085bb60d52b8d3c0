//! Distances in which sources start late, or steps are free.

use super::distances::Ends;
use super::scribe::Written;
use super::{Distances, Wave};
use crate::{Cell, CellSet, Error, Grid};

impl Wave {
    /// As [`distances`](Self::distances), but each source starts at a distance of its own. A cell
    /// gets the least sum of a start and the steps from that source, and the step limit bounds that
    /// sum. It takes the cells one at a time, after a quick pass over the grid.
    ///
    /// ```
    /// use floodline::{Grid, Wave};
    ///
    /// let grid = Grid::from_fn(1, 6, |_| true)?;
    /// let mut wave = Wave::new();
    /// let lure = wave.distances_from(&grid, [((0, 0), 0), ((0, 5), 2)])?;
    /// assert_eq!(lure.as_slice(), [0, 1, 2, 3, 3, 2]);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] or [`Error::Blocked`] if a source is not an open cell;
    /// [`Error::BadIndex`] if a start is not below 2^31.
    pub fn distances_from(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = (Cell, u32)>,
    ) -> Result<&Distances, Error> {
        self.engine.stagger(grid, sources)?;
        let (task, (field, scribe)) = (self.request.task(grid), &mut self.distances);
        let field = field.get_or_insert_with(Distances::empty);
        let mut joined = CellSet::placeholder();
        scribe.written = Written::Anywhere;
        let ending = self.engine.staggered_field(task, &mut field.steps, &mut joined);
        field.begin(task, Ends::At(joined)).ending = ending;
        Ok(field)
    }

    /// As [`distances`](Self::distances), but a step into one of the `free` cells costs 0. The step
    /// limit bounds the cost. It takes the cells one at a time.
    ///
    /// ```
    /// use floodline::{CellSet, Grid, Wave};
    ///
    /// // How much rock must be dug through?
    /// let tunnels = CellSet::from_text("..#.##.", |symbol| symbol == '.')?;
    /// let (grid, mut wave) = (Grid::from_fn(1, 7, |_| true)?, Wave::new());
    /// let dug = wave.distances_with_free_cells(&grid, [(0, 0)], &tunnels)?;
    /// assert_eq!(dug.as_slice(), [0, 0, 1, 1, 2, 3, 3]);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Outside`] or [`Error::Blocked`] if a source is not an open cell;
    /// [`Error::ShapeMismatch`] if `free` has another shape than the grid.
    pub fn distances_with_free_cells(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Cell>,
        free: &CellSet,
    ) -> Result<&Distances, Error> {
        grid.check_shape(free)?;
        self.request.set_sources(grid, sources)?;
        let (task, (field, scribe)) = (self.request.task(grid), &mut self.distances);
        let field = field.get_or_insert_with(Distances::empty).begin(task, Ends::ByTrail);
        scribe.wipe(self.engine.level(), field, task, Written::Walked);
        field.ending =
            scribe.walker.distances_with_free_cells(task, free, &mut field.steps, &mut field.trail);
        Ok(field)
    }
}
