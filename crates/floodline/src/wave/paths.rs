//! Shortest paths. A guided walk finds the near and the plain ones, and leaves the rest to the
//! engine.

use super::{FLOOD_CELLS_PER_WALKED, Wave};
use crate::cell::Spot;
use crate::walk::{Tired, Trip};
use crate::{Cell, CellSet, Error, Grid, Outcome, Path};

impl Wave {
    /// A shortest path from any source to `goal`. A near one costs only the cells around it, as in
    /// A*. A blocked goal is [`Outcome::Impossible`].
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
        self.request.set_sources(grid, sources)?;
        self.set_goals(grid, [goal])?;
        Ok(if grid.is_open(goal) { self.find_path(grid) } else { Outcome::Impossible })
    }

    /// A shortest path from any source to any of `goals`. A goal may be blocked, as a closed door or
    /// a chest is: the path then ends on it, with a step that would be allowed if it were open.
    ///
    /// ```
    /// use floodline::{Grid, Wave};
    ///
    /// let grid = Grid::from_text("$....$", |symbol| symbol == '.')?;
    /// let path = Wave::new().path_to_nearest(&grid, [(0, 3)], [(0, 0), (0, 5)])?.found().unwrap();
    /// assert_eq!(path.cells(), [(0, 3), (0, 4), (0, 5)]);
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`path`](Self::path).
    pub fn path_to_nearest(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Cell>,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<Outcome<Path>, Error> {
        self.request.set_sources(grid, sources)?;
        self.set_goals(grid, goals)?;
        Ok(self.find_path(grid))
    }

    #[inline]
    fn set_goals(
        &mut self,
        grid: &Grid,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<(), Error> {
        self.goals.clear();
        for goal in goals {
            grid.open_cells().index_of(goal)?;
            self.goals.push(Spot::new(goal));
        }
        Ok(())
    }

    fn find_path(&mut self, grid: &Grid) -> Outcome<Path> {
        let task = self.request.task(grid);
        if task.sources.is_empty() || self.goals.is_empty() {
            return Outcome::Impossible;
        }
        let has_one_open_goal = matches!(self.goals[..], [goal] if grid.is_open(goal.cell()));
        // A walk can aim at one open cell, and start from any number of any kind.
        let is_forward = has_one_open_goal && task.sources.len() > 1;
        let (starts, ends) = if is_forward {
            (task.sources, &self.goals[..])
        } else {
            (&self.goals[..], task.sources)
        };
        // The engine knows no other kind of goal.
        let budget = if has_one_open_goal { budget } else { |_: &_, _, _| usize::MAX };
        let (neighbours, step_limit) = (task.neighbours, task.step_limit);
        match self.guide.search(&Trip { grid, neighbours, starts, ends, step_limit, budget }) {
            Ok(Some(mut cells)) => {
                if is_forward {
                    cells.reverse();
                }
                Outcome::Found(Path::through(cells))
            }
            Err(Tired) => self.engine.path(task, self.goals[0].cell()),
            Ok(None) if self.is_cut_short(grid) => Outcome::LimitReached,
            Ok(None) => Outcome::Impossible,
        }
    }

    /// Whether the step limit keeps the sources from an open cell, or from a blocked goal.
    fn is_cut_short(&mut self, grid: &Grid) -> bool {
        if self.request.step_limit.is_none() {
            return false;
        }
        let (task, (trail, walker)) = (self.request.task(grid), &mut self.trail);
        let moves = grid.moves(task.neighbours);
        let mut doorsteps = self.goals.iter().flat_map(|goal| moves.onward(goal.cell()));
        if self.request.is_near(grid, FLOOD_CELLS_PER_WALKED) {
            walker.spread(task, trail, |_, _, _| {}).limit_reached
                || doorsteps.any(|(row, column)| trail[row * grid.columns() + column] != 0)
        } else {
            let mut reached = CellSet::placeholder();
            self.engine.flood(task, &mut reached).limit_reached
                || doorsteps.any(|cell| reached.contains(cell))
        }
    }
}

/// The cells that a walk may take in search of a path of `steps`: a part of what the engine would
/// cost. It depends on nothing else, so neither does the path.
fn budget(grid: &Grid, steps: u32, detour: u32) -> usize {
    const CLEARED_FOR_THE_PRICE_OF_A_STEP: usize = 4096;
    let (cells, steps) = (grid.rows() * grid.columns(), steps as usize);
    let within_reach = cells.min(steps.saturating_mul(2 * steps));
    // A walk that has hardly left the straight line is likely to arrive, and so is given longer.
    let share = if detour <= 4 { 32 } else { 512 };
    // The engine is slow to start. But a far walk that strays seldom arrives, and is all waste.
    let head_start = if steps <= 128 { 2500 } else { 400 };
    head_start + cells / CLEARED_FOR_THE_PRICE_OF_A_STEP + within_reach / share
}
